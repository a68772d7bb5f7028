//! Bouton's solution of Nim.

pub(super) fn nim_sum(rows: &[usize]) -> usize {
    rows.iter().fold(0, |sum, row| sum ^ row)
}

/// Misère play differs only once no row has more than one piece.
pub(super) fn is_misere_ending(rows: &[usize], last_wins: bool) -> bool {
    !last_wins && rows.iter().all(|&row| row <= 1)
}

/// Whether the player to move loses against best play.
pub(super) fn is_lost(rows: &[usize], last_wins: bool) -> bool {
    (nim_sum(rows) == 0) != is_misere_ending(rows, last_wins)
}
