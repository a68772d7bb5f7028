//! Position classes. Colour the holes in three repeating stripes, so that every jump touches one
//! hole of each colour. A jump then flips all three counts between odd and even, which fixes the
//! colour of the last ball.

use super::{Finish, Hole, Position};
use crate::text::list;

/// A colouring: which way the stripes slant.
#[derive(Clone, Copy)]
struct Stripes(i32);

impl Stripes {
    fn colour(self, hole: Hole) -> usize {
        (hole.column() + self.0 * hole.row()).rem_euclid(3) as usize
    }

    fn counts(self, position: &Position) -> [usize; 3] {
        let mut counts = [0; 3];
        position.balls().for_each(|ball| counts[self.colour(ball)] += 1);
        counts
    }

    /// The colour whose count differs from the other two in being odd or even.
    fn odd_one_out(self, position: &Position) -> Option<usize> {
        let parity = self.counts(position).map(|count| count % 2);
        (0..3).find(|&c| parity[c] != parity[(c + 1) % 3] && parity[c] != parity[(c + 2) % 3])
    }
}

impl Position {
    fn colourings(&self) -> &'static [Stripes] {
        if self.board().is_triangular() { &[Stripes(1)] } else { &[Stripes(1), Stripes(-1)] }
    }

    /// The holes where the position's class allows a last ball. It may not be able to get there.
    pub fn possible_finishes(&self) -> Vec<Hole> {
        let mut holes: Vec<Hole> = self.board().holes().collect();
        for stripes in self.colourings() {
            let colour = stripes.odd_one_out(self);
            holes.retain(|&hole| Some(stripes.colour(hole)) == colour);
        }
        holes
    }

    /// One sentence on what the position's class forbids, if it forbids a win.
    pub fn ruled_out(&self) -> Option<String> {
        let possible = self.possible_finishes();
        match self.finish() {
            _ if possible.is_empty() => Some("No play from here can end in one ball.".to_owned()),
            Finish::On(hole) if !possible.contains(&hole) => Some(format!(
                "The last ball can never end on {hole}: at best it ends on {}.",
                list(possible, "or")
            )),
            _ => None,
        }
    }

    /// The colouring that forbids a win, if one does.
    fn ruling_stripes(&self) -> Option<Stripes> {
        self.colourings().iter().copied().find(|stripes| {
            let colour = stripes.odd_one_out(self);
            let mut holes = self.board().holes();
            !holes.any(|hole| self.finish().allows(hole) && Some(stripes.colour(hole)) == colour)
        })
    }

    /// The colours that [`Position::why_ruled_out`] argues from: 0, 1 or 2 for each hole, in the
    /// board's order. No jump changes them.
    pub fn ruling_colours(&self) -> Option<Vec<usize>> {
        let stripes = self.ruling_stripes()?;
        Some(self.board().holes().map(|hole| stripes.colour(hole)).collect())
    }

    /// The argument behind [`Position::ruled_out`], for someone who has never met it.
    pub fn why_ruled_out(&self) -> Option<String> {
        let stripes = self.ruling_stripes()?;
        let counts = stripes.counts(self);
        let ending = match stripes.odd_one_out(self) {
            None => "These are all odd or all even, and so they stay. One ball alone would make \
                     them 1, 0 and 0."
                .to_owned(),
            Some(colour) => format!(
                "The colour with {} will always be the odd one out, so the last ball must stand \
                 on it, and {} has another colour.",
                counts[colour],
                self.finish()
            ),
        };
        Some(format!(
            "Paint the holes in three colours by turns, so that any three in a line all differ. \
             A jump empties two colours’ holes and fills the third’s, so each colour’s count of \
             balls flips between odd and even. Here the counts are {}. {ending}",
            list(counts, "and")
        ))
    }
}
