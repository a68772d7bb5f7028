use super::{Hole, Jump};
use crate::session::{Ticket, Tickets};

/// Plays a solution as timed clicks: one to pick a ball up, and one for each of its jumps.
///
/// Its host shows the position after [`Playback::played`] jumps, and keeps the timer that
/// [`Playback::timer`] asks for.
#[derive(Clone, Debug)]
pub struct Playback {
    jumps: Vec<Jump>,
    played: usize,
    held: Option<Hole>,
    click_ms: u32,
    /// The timer that is awaited. There is one exactly while it plays.
    awaited: Option<Ticket>,
    tickets: Tickets,
}

impl Playback {
    /// The usual time between clicks.
    pub const CLICK_MS: u32 = 300;

    /// A playback that is paused after `played` of the jumps.
    pub fn new(jumps: Vec<Jump>, played: usize) -> Self {
        let (played, tickets) = (played.min(jumps.len()), Tickets::default());
        Self { jumps, played, held: None, click_ms: Self::CLICK_MS, awaited: None, tickets }
    }

    /// The whole solution.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// How many jumps have been played.
    pub fn played(&self) -> usize {
        self.played
    }

    /// The ball that is selected.
    pub fn held(&self) -> Option<Hole> {
        self.held
    }

    /// While it plays, the ticket for [`Playback::tick`] and the milliseconds to wait.
    pub fn timer(&self) -> Option<(Ticket, u32)> {
        Some((self.awaited?, self.click_ms))
    }

    /// Plays on, or from the start if it has ended.
    pub fn play(&mut self) {
        if self.played == self.jumps.len() {
            self.seek(0);
        }
        self.wait();
    }

    /// Stops where it is.
    pub fn pause(&mut self) {
        self.awaited = None;
    }

    /// Pauses after this many jumps, or after the last.
    pub fn seek(&mut self, played: usize) {
        (self.played, self.held, self.awaited) = (played.min(self.jumps.len()), None, None);
    }

    /// Sets the time between clicks, starting with the one that is awaited.
    pub fn set_click_ms(&mut self, ms: u32) {
        self.click_ms = ms;
        if self.awaited.is_some() {
            self.wait();
        }
    }

    /// Makes the next click, unless this timer was cancelled.
    pub fn tick(&mut self, ticket: Ticket) {
        if self.awaited != Some(ticket) {
            return;
        }
        let jump = self.jumps[self.played];
        let jumps = self.held == Some(jump.from);
        self.held = Some(if jumps { jump.to } else { jump.from });
        self.played += usize::from(jumps);
        self.wait();
    }

    fn wait(&mut self) {
        self.awaited = (self.played < self.jumps.len()).then(|| self.tickets.issue());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solitaire::Demo;

    fn playing() -> Playback {
        let mut playback = Playback::new(Demo::all()[0].jumps(), 0);
        playback.play();
        playback
    }

    /// Fires the timers that fall due within `ms`, and returns when the last one did.
    fn run(playback: &mut Playback, ms: u32) -> u32 {
        let mut now = 0;
        while let Some((ticket, wait)) = playback.timer().filter(|&(_, wait)| now + wait <= ms) {
            now += wait;
            playback.tick(ticket);
        }
        now
    }

    #[test]
    fn it_clicks_once_for_each_move_and_once_for_each_jump() {
        let mut playback = playing();
        run(&mut playback, 599);
        assert_eq!((playback.played(), playback.held()), (0, Hole::named("d2")));
        assert_eq!(run(&mut playback, 60_000), (18 + 31 - 1) * 300);
        assert_eq!((playback.played(), playback.timer()), (31, None));
    }

    #[test]
    fn a_timer_does_nothing_after_a_pause_a_step_or_a_change_of_speed() {
        let interruptions: [fn(&mut Playback); 4] = [
            Playback::pause,
            |playback| playback.seek(0),
            |playback| playback.set_click_ms(100),
            |playback| {
                playback.pause();
                playback.play();
            },
        ];
        for interrupt in interruptions {
            let mut playback = playing();
            let (late, _) = playback.timer().unwrap();
            interrupt(&mut playback);
            playback.tick(late);
            assert_eq!((playback.played(), playback.held()), (0, None));
        }
    }

    #[test]
    fn it_resumes_from_any_step_at_any_speed_and_replays_from_the_end() {
        let mut playback = playing();
        playback.seek(30);
        playback.set_click_ms(100);
        assert_eq!(playback.timer(), None);
        playback.play();
        assert_eq!((run(&mut playback, 60_000), playback.played()), (200, 31));
        playback.seek(99);
        playback.play();
        assert!(playback.played() == 0 && playback.timer().is_some());
    }
}
