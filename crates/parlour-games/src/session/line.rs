use super::coach::Stance;
use super::study::Study;
use super::{Game, Record, Refusal, Seat, Variations, resignation};

/// A record with a place in it. Steps past the head have been undone and can be redone.
#[derive(Clone, Debug)]
pub(super) struct Line<G: Game> {
    pub(super) record: Record<G>,
    pub(super) head: usize,
    /// The ply that is shown, when that is before the head.
    pub(super) looking_at: Option<usize>,
    /// A review belongs to its line, so it waits there while something else is on the board.
    pub(super) study: Study<G>,
    /// What a person was doing with that review when they turned to something else.
    pub(super) left_in: Stance,
    /// The seat whose resignation after the last step has been undone.
    pub(super) undone_resignation: Option<usize>,
    /// How many steps there were when the coach was sent away on this page.
    pub(super) agreed_after: Option<usize>,
    /// Free play from the game's own start shares the game's, and leaves its own empty.
    pub(super) variations: Variations,
    /// The reviewed side line that this one was begun from.
    pub(super) branched_from: Option<Box<Self>>,
    /// The reviewed line that an accepted retry took the place of, at the step that was retried.
    pub(super) before_retry: Option<Box<Self>>,
}

impl<G: Game> Line<G> {
    /// A line at the end of `record`, with as much of `redo` ahead of it as can be played.
    pub(super) fn new(mut record: Record<G>, redo: &[String]) -> Self {
        let head = record.steps().len();
        let redo = if record.resigned.is_some() { &[] } else { redo };
        let undone = (0..2).find(|&seat| redo.last() == Some(&resignation::word(seat)));
        let steps = redo.iter().take(redo.len() - usize::from(undone.is_some()));
        // A redo list that no longer fits is no reason to refuse the game itself.
        let fits = record.replay(&steps.map(String::as_str).collect::<Vec<_>>()).is_ok();
        Self {
            record,
            head,
            looking_at: None,
            study: Study::None,
            left_in: Stance::Reading,
            undone_resignation: undone.filter(|_| fits),
            agreed_after: None,
            variations: Variations::default(),
            branched_from: None,
            before_retry: None,
        }
    }

    /// A line beside the game, after `head` of its steps. No computer plays in it.
    pub(super) fn beside(mut record: Record<G>, head: usize) -> Self {
        record.forget_players();
        Self { head: head.min(record.steps().len()), ..Self::new(record, &[]) }
    }

    /// How many steps lead to the position that is shown.
    pub(super) fn ply(&self) -> usize {
        self.looking_at.unwrap_or(self.head)
    }

    pub(super) fn look_at(&mut self, ply: usize) {
        self.looking_at = Some(ply).filter(|&ply| ply < self.head);
    }

    /// Shows a ply of a side line, and goes on past the head unless a review ends there.
    pub(super) fn step_to(&mut self, ply: usize) {
        if ply > self.head && !self.study.is_active() {
            self.move_head(ply);
        } else {
            self.look_at(ply);
        }
    }

    /// Closes any review, and shows the position at a new head.
    pub(super) fn move_head(&mut self, ply: usize) {
        (self.head, self.looking_at) = (ply.min(self.record.steps().len()), None);
        self.study.close();
        if self.head < self.record.steps().len() {
            self.undo_resignation();
        }
    }

    /// Forgets all that could be redone.
    pub(super) fn drop_undone(&mut self) {
        (self.study, self.undone_resignation) = (Study::None, None);
        self.record.truncate(self.head);
    }

    pub(super) fn is_over(&self) -> bool {
        self.record.outcome(self.head).is_some()
    }

    pub(super) fn is_persons_turn(&self, ply: usize) -> bool {
        self.record.seat_to_move(ply) == Seat::Human
    }

    /// Where Undo leads: a person's latest turn before the head.
    pub(super) fn undo_target(&self) -> Option<usize> {
        (0..self.head).rfind(|&ply| self.is_persons_turn(ply))
    }

    /// Where Redo leads: a person's next turn, or the end.
    pub(super) fn redo_target(&self) -> Option<usize> {
        let end = self.record.steps().len();
        (self.head + 1..=end).find(|&ply| ply == end || self.is_persons_turn(ply))
    }

    /// Plays all of `steps` from the position shown, or none. Repeating an undone step keeps the
    /// rest to redo.
    pub(super) fn play(&mut self, steps: &[G::Move]) -> Result<(), Refusal> {
        self.record.preview(self.ply(), steps)?;
        self.move_head(self.ply());
        for &step in steps {
            if self.record.steps().get(self.head) != Some(&step) {
                self.drop_undone();
                self.record.push(step)?;
            }
            self.head += 1;
        }
        Ok(())
    }
}
