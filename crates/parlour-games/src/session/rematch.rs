use super::{Game, Keys, Record, Session};

impl<G: Game> Session<G> {
    /// The keys of the return game: the same setup and terms, with everyone moved up one seat.
    pub fn rematch(&self) -> Keys {
        let record = self.real_record();
        let mut seats = record.seats().to_vec();
        seats.rotate_left(1);
        let mut rematch = Record::<G>::starting(record.setup().clone(), seats);
        rematch.terms = record.terms.moved_up(record.seats().len());
        rematch.keys(0)
    }
}
