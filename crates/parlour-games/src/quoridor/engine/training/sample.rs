use crate::quoridor::Setup;
use crate::quoridor::Square;
use crate::quoridor::bits::{Bits, Fences, Narrow, Wide};
use crate::quoridor::board::{Board, Step};
use crate::quoridor::engine::network::FormatError;
use crate::quoridor::engine::puct_policy::Shares;

/// A position from self-play, with what the search made of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    fences: Fences<Wide>,
    size: u8,
    players: u8,
    turn: u8,
    pawns: [u8; 4],
    hands: [u8; 4],
    /// The mover's own square, where the search was too short to say.
    pub(super) best: Step,
    /// Each seat's chances by this position's search, in 255ths.
    pub(super) searched: [u8; 4],
    /// The same, blended with the searches that followed and the game's result.
    pub(super) hindsight: [u8; 4],
}

const FIRST_HEADER: &[u8] = b"parlour samples 1\n";
const FIRST_BYTES: usize = 25;
/// The bytes that hold the largest board's slots.
const SLOT_BYTES: usize = 20;

impl Sample {
    /// What a shard begins with. Each sample's [`Sample::to_bytes`] follows.
    pub const SHARD_HEADER: &[u8] = b"parlour samples 2\n";
    /// The length of one sample in a shard.
    pub const BYTES: usize = 21 + 2 * SLOT_BYTES;

    pub(super) fn new(
        board: &Board<Wide>,
        best: Option<Step>,
        searched: Shares,
        hindsight: Shares,
    ) -> Self {
        let [searched, hindsight] =
            [searched, hindsight].map(|shares| shares.map(|it| (it * 255.0).round() as u8));
        let Board { fences, size, players, turn, pawns, hands, .. } = *board;
        let best = best.unwrap_or(Step::pawn(pawns[board.mover()]));
        Self { fences, size, players, turn, pawns, hands, best, searched, hindsight }
    }

    pub(super) fn has_move(&self) -> bool {
        self.best != Step::pawn(self.pawns[usize::from(self.turn)])
    }

    /// The size of its board, and the number of players.
    pub fn game(&self) -> (u8, usize) {
        (self.size, self.players.into())
    }

    /// The sample as a shard holds it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![self.size, self.players, self.turn];
        bytes.extend(self.best.0.to_le_bytes());
        bytes.extend([self.pawns, self.hands, self.searched, self.hindsight].as_flattened());
        for slots in [self.fences.horizontal, self.fences.vertical] {
            bytes.extend(&slots.words().map(u64::to_le_bytes).as_flattened()[..SLOT_BYTES]);
        }
        bytes
    }

    /// The length of each sample in a shard that begins with these bytes.
    ///
    /// # Errors
    /// If they are no shard's header.
    pub fn bytes_after(header: &[u8]) -> Result<usize, FormatError> {
        match header {
            Self::SHARD_HEADER => Ok(Self::BYTES),
            FIRST_HEADER => Ok(FIRST_BYTES),
            _ => Err(FormatError("shard")),
        }
    }

    /// Reads a shard of any release. One that was cut short gives the samples that are whole.
    ///
    /// # Errors
    /// If the header is wrong, or a sample is out of range.
    pub fn read_shard(bytes: &[u8]) -> Result<Vec<Self>, FormatError> {
        let samples = if let Some(body) = bytes.strip_prefix(FIRST_HEADER) {
            body.as_chunks().0.iter().map(Self::read_first_version).collect()
        } else {
            let body = bytes.strip_prefix(Self::SHARD_HEADER);
            body.and_then(|body| body.as_chunks().0.iter().map(Self::read).collect())
        };
        samples.ok_or(FormatError("shard"))
    }

    fn read(record: &[u8; Self::BYTES]) -> Option<Self> {
        let [size, players, turn, index, kind, ref rest @ ..] = *record;
        let four = |place: usize| rest.as_chunks().0[place];
        let [pawns, hands, searched, hindsight] = [0, 1, 2, 3].map(four);
        let [horizontal, vertical] = [0, 1].map(|half| {
            let mut bytes = [0; 24];
            bytes[..SLOT_BYTES].copy_from_slice(&rest[16 + half * SLOT_BYTES..][..SLOT_BYTES]);
            Wide([0, 1, 2].map(|word| u64::from_le_bytes(bytes.as_chunks().0[word])))
        });
        let (fences, best) = (Fences { horizontal, vertical }, Step::new(kind.into(), index));
        Self { fences, size, players, turn, pawns, hands, best, searched, hindsight }.checked()
    }

    /// These are all of 9×9 for two, with a byte for each rank of fences and the mover's chances.
    fn read_first_version(record: &[u8; FIRST_BYTES]) -> Option<Self> {
        let [ranks @ .., first, second, one, other, index, kind, turn, searched, hindsight] =
            *record;
        let spread = |ranks: &[u8]| {
            let below = |slots: Wide, &rank| slots.north() | Wide([u64::from(rank), 0, 0]);
            ranks.iter().rev().fold(Wide::EMPTY, below)
        };
        let widen = |index: u8| Board::<Wide>::index(Board::<Narrow>::square(index.min(81)));
        let shares = |mine: u8| if turn == 0 { [mine, !mine, 0, 0] } else { [!mine, mine, 0, 0] };
        let sample = Self {
            fences: Fences { horizontal: spread(&ranks[..8]), vertical: spread(&ranks[8..]) },
            size: 9,
            players: 2,
            turn,
            pawns: [widen(first), widen(second), 0, 0],
            hands: [one, other, 0, 0],
            best: Step::new(kind.into(), widen(index)),
            searched: shares(searched),
            hindsight: shares(hindsight),
        };
        sample.checked()
    }

    fn checked(self) -> Option<Self> {
        let lies_within = |index: u8, side: u8| {
            let Square { file, rank } = Board::<Wide>::square(index);
            file.max(rank) < side
        };
        let pawns = self.pawns.get(..self.players.into())?;
        let fits = Setup::SIZES.contains(&self.size)
            && matches!(self.players, 2 | 4)
            && self.turn < self.players
            && self.best.kind() <= Step::VERTICAL
            && lies_within(self.best.index(), self.size)
            && self.fences.steps().all(|fence| lies_within(fence.index(), self.size - 1))
            && pawns
                .iter()
                .enumerate()
                .all(|(seat, pawn)| lies_within(*pawn, self.size) && !pawns[..seat].contains(pawn));
        fits.then_some(self)
    }

    /// The same sample with its files reversed, which for two players is as true as the original.
    /// For four it would reverse the order of play.
    pub(super) fn mirrored(&self) -> Self {
        let flip = |index: u8, last: u8| {
            let file = index % Wide::STRIDE;
            index - file + last.saturating_sub(file)
        };
        let (last, [first, second, ..]) = (self.size - 1, self.pawns);
        let slots = |slots: Wide| {
            slots.indices().fold(Wide::EMPTY, |all, slot| all | Wide::bit(flip(slot, last - 1)))
        };
        let Fences { horizontal, vertical } = self.fences;
        let best = flip(self.best.index(), last - u8::from(self.best.is_fence()));
        Self {
            fences: Fences { horizontal: slots(horizontal), vertical: slots(vertical) },
            pawns: [flip(first, last), flip(second, last), 0, 0],
            best: Step::new(self.best.kind(), best),
            ..*self
        }
    }

    /// The position, built on an `empty` board of its game.
    #[inline(always)]
    pub(super) fn board(&self, empty: &Board<Wide>) -> Board<Wide> {
        let Self { fences, pawns, hands, turn, .. } = *self;
        Board {
            north: empty.north & !(fences.horizontal | fences.horizontal.east()),
            east: empty.east & !(fences.vertical | fences.vertical.north()),
            fences,
            pawns,
            hands,
            turn,
            ..*empty
        }
    }
}
