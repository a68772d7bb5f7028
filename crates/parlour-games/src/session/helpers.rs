//! Shares a study's judgements among the worker and its helpers, and acts on what they find.

use super::coach::Stance;
use super::judgements::Task;
use super::scheduler::Job;
use super::study::{Finding, Purpose};
use super::{Answer, Effect, Game, Session, Ticket, commentary};

impl<G: Game> Session<G> {
    /// Says how many more workers the host can put to a review, by [`Effect::AskHelper`].
    #[doc(hidden)]
    pub fn offer_helpers(&mut self, helpers: usize) {
        self.scheduler.helpers_offered = helpers;
    }

    pub(super) fn finish_task(&mut self, ticket: Ticket, answer: Answer<G>) {
        if let Some(task) = self.scheduler.take_task(ticket) {
            let finding = self.lines.line_mut().continue_study(task, answer);
            self.act_on(finding);
        }
    }

    /// Gives every idle worker the most pressing task that nobody has.
    pub(super) fn share_out_study(&mut self) {
        let (line, scheduler) = (self.lines.line(), &mut self.scheduler);
        let is_shared = line.study.can_be_shared() && !scheduler.has_lost_helper;
        let helpers = if is_shared { scheduler.helpers_offered } else { 0 };
        let tasks = line.tasks_due(helpers + 1);
        let helpers = if tasks.is_empty() { 0 } else { helpers };
        scheduler.has_lost_helper &= !tasks.is_empty();
        scheduler.helpers.resize(helpers, None);
        if std::mem::replace(&mut scheduler.has_helpers, helpers > 0) && helpers == 0 {
            scheduler.effects.push(Effect::DismissHelpers);
        }
        for task in tasks {
            let has_it = |duty: &Option<(Ticket, Task)>| duty.is_some_and(|duty| duty.1 == task);
            if scheduler.job() == Some(Job::Study(task)) || scheduler.helpers.iter().any(has_it) {
                continue;
            }
            if scheduler.job().is_none() {
                scheduler.ask(Job::Study(task), &line.record.keys(task.ply));
            } else if let Some(helper) = scheduler.helpers.iter().position(Option::is_none) {
                scheduler.ask_helper(helper, task, &line.record.keys(task.ply));
            }
        }
    }

    pub(super) fn act_on(&mut self, finding: Option<Finding>) {
        match finding {
            None => {}
            Some(Finding::Reviewed(Purpose::Reopen(stance))) => {
                self.take_stance(stance, self.ply())
            }
            Some(Finding::Reviewed(purpose)) => {
                self.show_deciding_move();
                self.coach.rescue_remark =
                    (purpose == Purpose::Rescue).then(|| commentary::NO_RESCUE.to_owned());
            }
            Some(Finding::Revised) if self.coach.follows_review && !self.is_retrying() => {
                self.show_deciding_move();
            }
            Some(Finding::Revised) => {}
            Some(Finding::Winnable { ply, unjudged }) => {
                let remark = commentary::rescue(self.line(), ply, unjudged);
                self.go_to_target(Some(ply));
                self.coach.rescue_remark = Some(remark);
            }
        }
    }

    fn show_deciding_move(&mut self) {
        match self.review().and_then(|review| review.deciding()) {
            Some(ply) if ply == self.ply() && self.coach.showing_better => {}
            Some(ply) => self.take_stance(Stance::SeeingBetter, ply),
            None if self.coach.follows_review => self.browse_to(self.head()),
            None => {}
        }
        self.coach.follows_review = true;
    }
}
