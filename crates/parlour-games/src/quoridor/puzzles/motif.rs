//! What a winning move does, as a theme and in words.

use crate::exercise::Theme;
use crate::quoridor::bits::{Narrow, Wide};
use crate::quoridor::board::Board;
use crate::quoridor::coach::is_jump;
use crate::quoridor::prover::nearest_moves;
use crate::quoridor::{Fence, Foul, Move, Position, Prover};
use crate::session::Game;
use crate::text::count;

const RUN: Theme =
    Theme::new("run", "Run for it", "This is no time for a fence. Which step is safe?");
const BLOCK: Theme =
    Theme::new("block", "The long way round", "Find the fence that sends the other pawn farthest.");
const GUARD: Theme = Theme::new(
    "guard",
    "Take their spot",
    "Find the fence that would hurt you most, and leave no room for it.",
);
const SEAL: Theme = Theme::new(
    "seal",
    "Fence behind yourself",
    "No fence may close your last route. Could the short way become your only one?",
);
const TRAP: Theme =
    Theme::new("trap", "One, two", "Think of two fences together. The first prepares the second.");
const RESTRAINT: Theme = Theme::new(
    "restraint",
    "Less is more",
    "The fence that adds the most steps is not the one that wins.",
);
const QUIET: Theme = Theme::new(
    "quiet",
    "The quiet fence",
    "The winning fence adds no step yet. Look at where the routes will run later.",
);
const DETOUR: Theme = Theme::new(
    "detour",
    "The safer road",
    "Your shortest route runs into a fence. Look for another.",
);
const JUMP: Theme =
    Theme::new("jump", "Who jumps whom", "The pawns will meet. Count who gets the jump.");

pub(super) const THEMES: [Theme; 9] =
    [RUN, BLOCK, GUARD, SEAL, TRAP, RESTRAINT, QUIET, DETOUR, JUMP];

/// The most rounds of a plain walk that are searched for what goes wrong with it.
const WALK_ROUNDS: usize = 12;

/// What a winning move does that can be seen on the board.
pub(super) enum Motif {
    /// It heads straight for the goal.
    Run,
    /// It leaves the shortest route, which runs into these fences.
    Detour(Vec<Fence>),
    /// It leaves the shortest route, on which the pawn would be jumped.
    Dodge,
    /// It leaves the shortest route for some other reason.
    Wait,
    /// It lies in the way of a fence that beats a plain walk.
    Guard(Fence),
    /// With it, the fences that beat a plain walk would seal a pawn off.
    Seal(Vec<Fence>),
    /// It lets a second fence add more than any could before, and make the route this long.
    Trap(Move, usize),
    /// It lengthens the other route.
    Block,
    /// It is a fence that does none of these.
    Quiet,
}

impl Motif {
    pub(super) fn of(prover: &mut Prover, position: &Position, step: Move) -> Self {
        if nearest_moves(position).contains(&step) {
            return Self::Run;
        } else if matches!(step, Move::Fence(_)) && is_obvious(position, step) {
            return Self::Block;
        }
        let (threats, is_jumped) = perils_of_walking(prover, position);
        let (rival, next) = (position.to_move() ^ 1, position.after(step));
        if !matches!(step, Move::Fence(_)) {
            return match (threats.is_empty(), is_jumped) {
                (false, _) => Self::Detour(threats),
                (true, true) => Self::Dodge,
                (true, false) => Self::Wait,
            };
        }
        let (mut with, mut without) = (next.board, position.board);
        for (place, &threat) in threats.iter().enumerate() {
            if without.check_fence(threat).is_err() {
                break;
            }
            match with.check_fence(threat) {
                Err(Foul::RouteSealed(_)) => return Self::Seal(threats[..=place].to_vec()),
                Err(_) => return Self::Guard(threat),
                Ok(()) => [&mut with, &mut without].into_iter().for_each(|board| {
                    board.place(Board::<Wide>::step(Move::Fence(threat)));
                }),
            }
        }
        let most_added = |position: &Position| {
            let longest =
                fence_lengths(position, rival ^ 1).max_by_key(|(_, lengths)| lengths[rival]);
            longest.map(|(fence, lengths)| (fence, lengths[rival] - position.route_length(rival)))
        };
        match (most_added(position), most_added(&next)) {
            (Some((_, before)), Some((second, added))) if added > before => {
                Self::Trap(second, next.route_length(rival) + added)
            }
            _ if next.route_length(rival) > position.route_length(rival) => Self::Block,
            _ => Self::Quiet,
        }
    }

    /// The theme of a puzzle whose first move this is. `has_jump` if the solver jumps later.
    pub(super) fn theme(&self, is_obvious: bool, has_jump: bool) -> Theme {
        match self {
            Self::Run => RUN,
            Self::Block if is_obvious => BLOCK,
            Self::Dodge | Self::Wait => JUMP,
            Self::Detour(_) => DETOUR,
            Self::Guard(_) => GUARD,
            Self::Seal(_) => SEAL,
            Self::Trap(..) => TRAP,
            Self::Block => RESTRAINT,
            Self::Quiet if has_jump => JUMP,
            Self::Quiet => QUIET,
        }
    }

    pub(super) fn words(&self, position: &Position, step: Move) -> String {
        let (seat, next) = (position.to_move(), position.after(step));
        let (from, to) = (position.route_length(seat ^ 1), next.route_length(seat ^ 1));
        let own = count(next.route_length(seat), "step", "steps");
        let also = if to > from {
            format!(" It also takes the other route from {from} to {to} steps.")
        } else {
            String::new()
        };
        match self {
            Self::Run if next.outcome.is_some() => format!("{step} reaches your goal."),
            Self::Run => format!("{step} leaves you {own} to go, against {to}."),
            Self::Detour(fences) => format!("The shortest way runs into {}.", named(fences)),
            Self::Dodge => "Walking straight on would give the other pawn a jump.".to_owned(),
            Self::Wait => format!("{step} is not the shortest way, but it keeps the win."),
            Self::Guard(threat) if step == Move::Fence(*threat) => {
                format!(
                    "Walking on runs into a fence at {threat}. Placed now, and by you, it wins.{also}"
                )
            }
            Self::Guard(threat) => {
                format!(
                    "Walking on runs into a fence at {threat}, and {step} leaves no room for it.{also}"
                )
            }
            Self::Seal(fences) => format!(
                "Walking on runs into {}. After {step} that would close a pawn’s last route, which is not allowed.{also}",
                named(fences)
            ),
            Self::Trap(second, length) => format!(
                "{step} prepares {second}. Together they would take the other route from {from} to {length} steps."
            ),
            Self::Block => {
                format!(
                    "{step} takes the other route from {from} to {to} steps, and you need {own}."
                )
            }
            Self::Quiet => {
                format!("{step} adds no step yet, but changes where pawns and fences can go later.")
            }
        }
    }
}

/// Whether a move is a step along a shortest route, or a fence that adds as much as any, whether
/// or not its cost to the mover is counted.
pub(super) fn is_obvious(position: &Position, step: Move) -> bool {
    let (seat, next) = (position.to_move(), position.after(step));
    if !matches!(step, Move::Fence(_)) {
        let is_nearer = next.route_length(seat) < position.route_length(seat);
        return is_nearer || nearest_moves(position).contains(&step);
    }
    let lengths = |position: &Position| [0, 1].map(|seat| position.route_length(seat));
    [0, 1].into_iter().any(|weight| {
        let worth = |lengths: [usize; 2]| lengths[seat ^ 1] as i32 - weight * lengths[seat] as i32;
        let most = fence_lengths(position, seat).map(|(_, lengths)| worth(lengths)).max();
        most == Some(worth(lengths(&next))) && most > Some(worth(lengths(position)))
    })
}

/// Each fence that a seat could place if it were to move, with the two routes' lengths after it.
fn fence_lengths(position: &Position, seat: usize) -> impl Iterator<Item = (Move, [usize; 2])> {
    let board = Board { turn: seat as u8, ..position.board.convert::<Narrow>() };
    board.legal_fences().steps().map(move |fence| {
        let length = |seat| board.after(fence).distance(seat).map_or(0, usize::from);
        (Board::<Narrow>::notation(fence), [0, 1].map(length))
    })
}

/// The fences that beat the mover if it just walks, and whether its pawn is jumped on the way.
fn perils_of_walking(prover: &mut Prover, position: &Position) -> (Vec<Fence>, bool) {
    let (mut now, mut fences, mut is_jumped) = (position.clone(), Vec::new(), false);
    for _ in 0..WALK_ROUNDS {
        let Some(&step) = nearest_moves(&now).first() else { break };
        now = now.after(step);
        let Some(reply) = prover.any_winning_move(&now) else { break };
        is_jumped |= is_jump(&now, reply);
        if let Move::Fence(fence) = reply {
            fences.push(fence);
        }
        now = now.after(reply);
        if now.outcome.is_some() {
            break;
        }
    }
    (fences, is_jumped)
}

/// "a fence at e3h", or "fences at e3h and c3v".
fn named(fences: &[Fence]) -> String {
    let names: Vec<String> = fences.iter().map(Fence::to_string).collect();
    match names.split_last() {
        Some((last, rest @ [_, ..])) => format!("fences at {} and {last}", rest.join(", ")),
        _ => format!("a fence at {}", names.concat()),
    }
}
