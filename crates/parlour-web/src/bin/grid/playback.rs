//! When the grid's next generation is due.

/// Time that was lost to a hidden tab or a slow frame is not made up beyond this.
const LONGEST_GAP_MS: f64 = 100.0;

pub(crate) struct Playback {
    /// Generations a second.
    pub(crate) speed: u32,
    pub(crate) is_playing: bool,
    /// Whether the last step changed nothing, so that no frame is needed until someone paints.
    pub(crate) is_settled: bool,
    last_frame: Option<f64>,
    /// The part of a generation that has gone by since the last.
    owed: f64,
}

impl Playback {
    pub(crate) fn new(speed: u32) -> Self {
        Self { speed, is_playing: false, is_settled: false, last_frame: None, owed: 0.0 }
    }

    /// Play takes its first step at once.
    pub(crate) fn set_playing(&mut self, is_playing: bool) {
        (self.is_playing, self.last_frame, self.owed) = (is_playing, None, 1.0);
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.is_playing && !self.is_settled
    }

    /// How many steps the frame at this time should take.
    pub(crate) fn steps_due(&mut self, now_ms: f64) -> u32 {
        if !self.is_moving() {
            return 0;
        }
        let gap = self.last_frame.replace(now_ms).map_or(0.0, |last| now_ms - last);
        self.owed += gap.min(LONGEST_GAP_MS) * f64::from(self.speed) / 1_000.0;
        let steps = self.owed as u32;
        self.owed -= f64::from(steps);
        steps
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_speed_is_kept_at_any_frame_rate_and_a_long_gap_is_forgiven() {
        for frames in [20, 60, 144] {
            let mut playback = super::Playback::new(30);
            assert_eq!(playback.steps_due(0.0), 0);
            playback.set_playing(true);
            let times = (0..=frames).map(|frame| 1_001.0 * f64::from(frame) / f64::from(frames));
            assert_eq!(times.map(|time| playback.steps_due(time)).sum::<u32>(), 31);
            assert_eq!(playback.steps_due(60_000.0), 3);
        }
    }
}
