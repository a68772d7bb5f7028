//! Game records in any encoding, and the lines that the solitaire command reads.

#![no_main]

use parlour_games::session::{Game, Transcript};
use parlour_games::solitaire::Board;
use parlour_games::{matches, nim, quoridor, solitaire, text};

fn open<G: Game>(text: &str) {
    let Ok(Transcript { record, .. }) = Transcript::<G>::read(text) else { return };
    let end = record.steps().len();
    let exported = Transcript::<G>::read(&Transcript::write(&record, end)).unwrap();
    assert_eq!(exported.record.keys(end), record.keys(end));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = text::decode(bytes);
    open::<matches::Matches>(&text);
    open::<nim::Nim>(&text);
    open::<solitaire::Position>(&text);
    open::<quoridor::Position>(&text);
    let (position, moves) = text.split_once('\n').unwrap_or((&text, ""));
    if let Ok(position) = solitaire::Position::parse(Board::named("english").unwrap(), position) {
        position.read_moves(moves).ok();
    }
});
