//! The openings that players have names for. `docs/quoridor.md` gives their sources.

use super::{Layout, Move, Position, Square};
use crate::session::Record;

/// A line for each name, with one order of moves that reaches it on 9×9. `|` parts moves that do
/// equally, and `*` is any move. The first that fits a position names it.
const OPENINGS: &str = include_str!("named_openings.txt");
/// No order of moves takes longer to reach an opening, unless the pawns go to and fro.
const LATEST_PLY: usize = 30;
const SIZE: u8 = super::board::USUAL_SIZE;

/// The name of the last known opening that a game passed through in its first `ply` moves. It goes
/// by position, so the order of moves does not matter, and nor does left or right.
pub fn opening_name(record: &Record<Position>, ply: usize) -> Option<&'static str> {
    if !record.setup().board().is_usual() {
        return None;
    }
    (0..=ply.min(LATEST_PLY)).rev().find_map(|ply| {
        let layout = record.position(ply).layout();
        let images = [mirrored(&layout), layout];
        let fits = |line: &str| images.iter().any(|layout| is_reached_by(layout, line));
        let mut openings = OPENINGS.split('\n').filter_map(|row| row.split_once(':'));
        openings.find(|(_, line)| fits(line.trim())).map(|(name, _)| name)
    })
}

fn mirrored(layout: &Layout) -> Layout {
    Layout {
        pawns: layout.pawns.iter().map(|&pawn| pawn.reflected(SIZE)).collect(),
        fences: layout.fences.iter().map(|fence| fence.reflected(SIZE)).collect(),
        ..layout.clone()
    }
}

fn is_reached_by(layout: &Layout, line: &str) -> bool {
    let mut pawns = [0, SIZE - 1].map(|rank| Square { file: SIZE / 2, rank });
    let (mut placed, mut free_moves, mut seat) = ([0; 2], [0; 2], 0);
    for word in line.split(' ') {
        let is_there =
            |step: &Move| !matches!(step, Move::Fence(it) if !layout.fences.contains(it));
        match word.split('|').filter_map(|word| word.parse().ok()).find(is_there) {
            Some(Move::Pawn(square)) => pawns[seat] = square,
            Some(_) => placed[seat] += 1,
            None if word == "*" => free_moves[seat] += 1,
            None => return false,
        }
        seat = 1 - seat;
    }
    // Any other fences, and any other steps, must have been the free moves.
    let (other_fences, free) = (layout.fences.len() - placed[0] - placed[1], free_moves[1].min(1));
    placed[free] += other_fences;
    let fences_at_start = |seat: usize| usize::from(layout.hands[seat]) + placed[seat];
    let has_stepped = other_fences < free_moves[free];
    layout.to_move == seat
        && other_fences <= free_moves[free]
        && fences_at_start(0) == fences_at_start(1)
        && (0..2).all(|seat| layout.pawns[seat] == pawns[seat] || (seat == free && has_stepped))
}
