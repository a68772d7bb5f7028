//! The rules on bitboards. Nothing here checks its arguments: that is left to `move_check`.

use super::bits::{Bits, Fences};
use super::route::Wavefronts;
use super::{Fence, Move, Orientation, Side, Square};

/// The squares along each side of the usual board.
pub(super) const USUAL_SIZE: u8 = 9;

/// A move as a kind and a bit index, which means something only to boards of one stride.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step(pub u16);

impl Step {
    pub(super) const PAWN: u16 = 0;
    pub(super) const HORIZONTAL: u16 = 1;
    pub(super) const VERTICAL: u16 = 2;
    pub(super) const PASS: Self = Self::new(3, 0);

    #[inline(always)]
    pub(super) const fn new(kind: u16, index: u8) -> Self {
        Self(kind << 8 | index as u16)
    }

    #[inline(always)]
    pub(super) fn pawn(index: u8) -> Self {
        Self::new(Self::PAWN, index)
    }

    #[inline(always)]
    pub(super) fn kind(self) -> u16 {
        self.0 >> 8
    }

    #[inline(always)]
    pub(super) fn index(self) -> u8 {
        self.0 as u8
    }

    #[inline(always)]
    pub(super) fn is_fence(self) -> bool {
        matches!(self.kind(), Self::HORIZONTAL | Self::VERTICAL)
    }
}

impl<B: Bits> Fences<B> {
    #[inline(always)]
    pub(super) fn has(&self, step: Step) -> bool {
        match step.kind() {
            Step::HORIZONTAL => self.horizontal.has(step.index()),
            Step::VERTICAL => self.vertical.has(step.index()),
            _ => false,
        }
    }

    #[inline(always)]
    pub(super) fn steps(self) -> impl Iterator<Item = Step> {
        let horizontal = self.horizontal.indices().map(|slot| Step::new(Step::HORIZONTAL, slot));
        horizontal.chain(self.vertical.indices().map(|slot| Step::new(Step::VERTICAL, slot)))
    }
}

/// A position without its history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Board<B> {
    pub fences: Fences<B>,
    /// The squares with an open way north.
    pub north: B,
    /// The squares with an open way east.
    pub east: B,
    /// The squares that can name a fence.
    pub slots: B,
    /// With two players the spare entries are zero.
    pub pawns: [u8; 4],
    pub hands: [u8; 4],
    pub size: u8,
    pub players: u8,
    pub turn: u8,
}

impl<B: Bits> Board<B> {
    /// The opening position.
    pub(super) fn new(size: u8, players: u8, fences_each: u8) -> Self {
        let last = size - 1;
        let squares = (0..last).flat_map(|file| (0..last).map(move |rank| Square { file, rank }));
        let slots = squares.fold(B::EMPTY, |slots, square| slots | B::bit(Self::index(square)));
        let mut board = Self {
            fences: Fences::NONE,
            north: slots | slots.east(),
            east: slots | slots.north(),
            slots,
            pawns: [0; 4],
            hands: [0; 4],
            size,
            players,
            turn: 0,
        };
        for seat in board.seats() {
            let (file, rank) = match board.goal_side(seat) {
                Side::Top => (last / 2, 0),
                Side::Right => (0, last / 2),
                Side::Bottom => (last / 2, last),
                Side::Left => (last, last / 2),
            };
            board.pawns[seat] = Self::index(Square { file, rank });
            board.hands[seat] = fences_each;
        }
        board
    }

    /// The same position on other bitboards, which must be large enough.
    pub(super) fn convert<C: Bits>(&self) -> Board<C> {
        let mut board = Board::<C>::new(self.size, self.players, 0);
        for step in self.fences.steps() {
            board.place(Board::<C>::step(Self::notation(step)));
        }
        for seat in self.seats() {
            board.pawns[seat] = Board::<C>::index(Self::square(self.pawns[seat]));
        }
        Board { hands: self.hands, turn: self.turn, ..board }
    }

    pub(super) fn index(square: Square) -> u8 {
        square.rank * B::STRIDE + square.file
    }

    #[inline(always)]
    pub(super) fn square(index: u8) -> Square {
        Square { file: index % B::STRIDE, rank: index / B::STRIDE }
    }

    pub(super) fn step(notation: Move) -> Step {
        match notation {
            Move::Pawn(square) => Step::pawn(Self::index(square)),
            Move::Fence(Fence { square, orientation: Orientation::Horizontal }) => {
                Step::new(Step::HORIZONTAL, Self::index(square))
            }
            Move::Fence(Fence { square, .. }) => Step::new(Step::VERTICAL, Self::index(square)),
            Move::Pass => Step::PASS,
        }
    }

    pub(super) fn notation(step: Step) -> Move {
        let square = Self::square(step.index());
        match step.kind() {
            Step::PAWN => Move::Pawn(square),
            Step::HORIZONTAL => Move::Fence(Fence { square, orientation: Orientation::Horizontal }),
            Step::VERTICAL => Move::Fence(Fence { square, orientation: Orientation::Vertical }),
            _ => Move::Pass,
        }
    }

    #[inline(always)]
    pub(super) fn seats(&self) -> std::ops::Range<usize> {
        0..usize::from(self.players)
    }

    #[inline(always)]
    pub(super) fn mover(&self) -> usize {
        usize::from(self.turn & 3)
    }

    /// Whether it is 9×9 for two, the board on which opponents are rated and openings named.
    pub(super) fn is_usual(&self) -> bool {
        (self.size, self.players) == (USUAL_SIZE, 2)
    }

    #[inline(always)]
    pub(super) fn goal_side(&self, seat: usize) -> Side {
        match if self.players == 2 { seat * 2 } else { seat } {
            0 => Side::Top,
            1 => Side::Right,
            2 => Side::Bottom,
            _ => Side::Left,
        }
    }

    #[inline(always)]
    pub(super) fn goal(&self, seat: usize) -> B {
        let (wide, tall) = (self.slots | self.slots.east(), self.slots | self.slots.north());
        match self.goal_side(seat) {
            Side::Top => wide.north() & !wide,
            Side::Right => tall.east() & !tall,
            Side::Bottom => wide & !wide.north(),
            Side::Left => tall & !tall.east(),
        }
    }

    /// The seat whose pawn has arrived.
    pub(super) fn winner(&self) -> Option<usize> {
        self.seats().find(|&seat| self.goal(seat).has(self.pawns[seat]))
    }

    #[inline(always)]
    pub(super) fn occupied(&self) -> B {
        let pair = |seat: usize| B::bit(self.pawns[seat]) | B::bit(self.pawns[seat + 1]);
        if self.players == 2 { pair(0) } else { pair(0) | pair(2) }
    }

    /// The squares one step from any of `from`, whatever stands on them.
    #[inline(always)]
    pub(super) fn neighbours(&self, from: B) -> B {
        (from & self.north).north()
            | (from.south() & self.north)
            | (from & self.east).east()
            | (from.west() & self.east)
    }

    /// The squares one step from `from` towards a side.
    #[inline(always)]
    pub(super) fn towards(&self, from: B, side: Side) -> B {
        match side {
            Side::Top => (from & self.north).north(),
            Side::Right => (from & self.east).east(),
            Side::Bottom => from.south() & self.north,
            Side::Left => from.west() & self.east,
        }
    }

    /// Where the mover's pawn may go.
    #[inline(always)]
    pub(super) fn pawn_targets(&self) -> B {
        let (pawn, occupied) = (B::bit(self.pawns[self.mover()]), self.occupied());
        let mut targets = self.neighbours(pawn);
        if (targets & occupied).any() {
            for side in Side::ALL {
                let jumped = self.towards(pawn, side) & occupied;
                let behind = self.towards(jumped, side) & !occupied;
                targets = targets | if behind.any() { behind } else { self.neighbours(jumped) };
            }
        }
        targets & !occupied
    }

    /// The fences that neither overlap nor cross another.
    #[inline(always)]
    pub(super) fn free_fences(&self) -> Fences<B> {
        let Fences { horizontal, vertical } = self.fences;
        let free = self.slots & !(horizontal | vertical);
        Fences {
            horizontal: free & !(horizontal.east() | horizontal.west()),
            vertical: free & !(vertical.north() | vertical.south()),
        }
    }

    /// The slots at whose middle some fence lies or ends.
    #[inline(always)]
    pub(super) fn joints(&self) -> B {
        let Fences { horizontal, vertical } = self.fences;
        let ends = horizontal.east() | horizontal.west() | vertical.north() | vertical.south();
        (horizontal | vertical | ends) & self.slots
    }

    /// The fences that touch a fence or the rim at two of their three points. No other can divide
    /// the board.
    #[inline(always)]
    pub(super) fn closing_fences(&self) -> Fences<B> {
        let middle = self.joints();
        let clear = self.slots & !middle;
        let two = |one: B, other: B| (one & other) | (middle & (one | other));
        Fences {
            horizontal: two(!clear.east(), !clear.west()),
            vertical: two(!clear.north(), !clear.south()),
        }
    }

    /// The mover's legal fences.
    pub(super) fn legal_fences(&self) -> Fences<B> {
        self.legal_fences_in(&mut Wavefronts::new())
    }

    pub(super) fn legal_fences_in(&self, wavefronts: &mut Wavefronts<B>) -> Fences<B> {
        if self.hands[self.mover()] == 0 {
            return Fences::NONE;
        }
        let mut legal = self.free_fences();
        let closing = legal & self.closing_fences();
        if closing == Fences::NONE {
            return legal;
        }
        // A pawn that gets through with all of them placed at once is sealed off by none.
        let crowded = Self {
            north: self.north & !(closing.horizontal | closing.horizontal.east()),
            east: self.east & !(closing.vertical | closing.vertical.north()),
            ..*self
        };
        for seat in self.seats().filter(|&seat| crowded.distance(seat).is_none()) {
            let Some(route) = self.route_in(seat, wavefronts) else { continue };
            for step in (closing & route.cuts).steps() {
                let mut after = Self { fences: Fences::NONE, ..*self };
                after.place(step);
                if after.distance(seat).is_none() {
                    legal = legal & !after.fences;
                }
            }
        }
        legal
    }

    /// Every legal move of an unfinished game.
    pub(super) fn legal_steps(&self) -> impl Iterator<Item = Step> + use<B> {
        let (targets, fences) = (self.pawn_targets(), self.legal_fences());
        let pass = (!targets.any() && fences == Fences::NONE).then_some(Step::PASS);
        targets.indices().map(Step::pawn).chain(fences.steps()).chain(pass)
    }

    /// Stands a fence on the board, from nobody's hand.
    #[inline(always)]
    pub(super) fn place(&mut self, fence: Step) {
        let slot = B::bit(fence.index());
        if fence.kind() == Step::HORIZONTAL {
            self.fences.horizontal = self.fences.horizontal | slot;
            self.north = self.north & !(slot | slot.east());
        } else {
            self.fences.vertical = self.fences.vertical | slot;
            self.east = self.east & !(slot | slot.north());
        }
    }

    #[inline(always)]
    pub(super) fn play(&mut self, step: Step) {
        let mover = self.mover();
        if step.is_fence() {
            self.place(step);
            self.hands[mover] -= 1;
        } else if step != Step::PASS {
            self.pawns[mover] = step.index();
        }
        self.turn = (self.turn + 1) & (self.players - 1);
    }

    #[inline(always)]
    pub(super) fn after(&self, step: Step) -> Self {
        let mut next = *self;
        next.play(step);
        next
    }
}
