/// Marks one timer or one question to a worker. An answer whose ticket is no longer awaited is
/// dropped, so nothing acts after it was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u32);

/// Issues tickets, each different from the last four billion.
#[derive(Clone, Debug, Default)]
pub struct Tickets(u32);

impl Tickets {
    /// A fresh ticket.
    pub fn issue(&mut self) -> Ticket {
        self.0 = self.0.wrapping_add(1);
        Ticket(self.0)
    }
}
