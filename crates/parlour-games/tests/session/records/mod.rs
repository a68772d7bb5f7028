mod cases;
mod position_lists;
mod resaved;

use parlour_games::quoridor::Position as Quoridor;
use parlour_games::session::{Game, Keys, Transcript};
use parlour_games::solitaire::Position as Solitaire;
use parlour_games::{Chance, matches::Matches, text};

use crate::links::{record, refusal};

fn moves(text: &str) -> Result<String, String> {
    let record = Transcript::<Quoridor>::read(text).map_err(|error| error.to_string())?.record;
    Ok(record.keys(usize::MAX).get("moves").unwrap_or_default().to_owned())
}

#[test]
fn every_way_of_writing_a_record_gives_the_same_game() {
    for text in [
        "e2 e8 e3h c6v",
        "E2,E8,E3H,C6V",
        "e2; e8; e3h; c6v;",
        "e2\ne8\n\ne3h\nc6v\n",
        "1. e2 e8 2. e3h c6v *",
        "1.e2 1...e8 2.e3h?! 2...c6v",
        "1) e2\t2) e8\t3) e3h\t4) c6v",
        "\u{FEFF}Club final, round 2\r\n\r\n1. e2 e8\r\n2. e3h c6v\r\n",
        "2026 final: Ann v Bo\n[Opening \"e2\"]\ne2 e8 e3h c6v 1-0",
        "Q1 league table\nA4 sheet of the club's games\ne2 e8 e3h c6v",
        "sep=;\nNo;First;Second\n1;\"e2\";\"e8\"\n2;\"e3h\";\"c6v\"",
        "https://example.org/www/quoridor.html#seats=human,human&moves=e2,e8,e3h,c6v",
        "size=9&moves=e2,e8\ne3h c6v",
        "e8 e2 e6h c3v",
        "```\nParlour record, version 1: Quoridor at Zoë’s\ne2 e8 e3h c6v\n```",
    ] {
        assert_eq!(moves(text).as_deref(), Ok("e2,e8,e3h,c6v"), "{text}");
    }
}

#[test]
fn only_a_record_from_the_far_side_has_a_note() {
    let note = |text| Transcript::<Quoridor>::read(text).unwrap().note.is_some();
    assert_eq!([note("e2 e8"), note("a1h e2"), note("a1h")], [false, true, false]);
}

#[test]
fn a_slip_is_refused_with_its_number_and_never_skipped_as_a_title() {
    for (text, cause) in [
        ("1. e2 e8\n2. e4 e7", "Move 2, “e4”"),
        ("e2x\ne8", "Move 1, “e2x”"),
        ("1. ee2 e8\n2. e3 e7", "Move 1, “ee2”"),
        ("e2 oops\ne3", "Move 1, “oops”"),
        ("e8 e2 e5", "Move 2, “e5”"),
        ("Just a title", "no moves"),
        (include_str!("../samples/record-1.txt"), "of “Matches”, not of quoridor"),
        ("https://example.org/www/nim.html#rows=1", "of “nim”, not of quoridor"),
        ("Parlour record, version 3: Quoridor\ne2", "newer version"),
    ] {
        assert!(moves(text).is_err_and(|error| error.contains(cause)), "{text}: {:?}", moves(text));
    }
}

#[test]
fn a_version_1_record_opens() {
    let record =
        Transcript::<Matches>::read(include_str!("../samples/record-1.txt")).unwrap().record;
    let link = "count=9&takes=1,3,4&seats=human,perfect&seed=5&moves=1,4,3";
    assert_eq!(record.keys(3).to_string(), link);
    assert_eq!(Transcript::write(&record, 3), include_str!("../samples/record-1.txt"));
}

#[test]
fn limits_are_refused_at_once() {
    assert!(moves(&"e2 ".repeat(400_000)).unwrap_err().contains("at most 1 MB"));
    assert!(Keys::parse(&"a=b&".repeat(1_001)).unwrap_err().to_string().contains("1,000 keys"));
    assert!(refusal::<Matches>(&format!("count={}", "9".repeat(9_000))).len() < 120);
}

#[test]
fn files_decode_alike_in_every_encoding() {
    let utf16 = |to: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(to).collect();
    let encodings: [Vec<u8>; 5] = [
        "\u{FEFF}né\r\n".into(),
        b"n\xE9\r".to_vec(),
        utf16(u16::to_le_bytes, "\u{FEFF}né\r\n"),
        utf16(u16::to_be_bytes, "\u{FEFF}né\n"),
        utf16(u16::to_le_bytes, "né\n"),
    ];
    encodings.iter().for_each(|bytes| assert_eq!(text::decode(bytes), "né\n"));
}

#[test]
fn ansi_is_windows_1252() {
    assert_eq!(text::decode(b"Zo\xEB\x92s \x8Aimon \x80\x96\x9F\xA0"), "Zoë’s Šimon €–Ÿ\u{A0}");
}

#[test]
fn moves_are_numbered_by_rounds() {
    let crossed = refusal::<Quoridor>("moves=e2,e8,d2,d8,c2,c8,e3h,e3v");
    assert!(crossed.starts_with("Move 4, “e3v”"), "{crossed}");
    let second = Quoridor::seat_name(record::<Quoridor>("").setup(), 1);
    assert!(crossed.ends_with(&format!("It was {second}’s turn.")), "{crossed}");

    let game = record::<Quoridor>("position=e3,e7//9,9/2&moves=e6,e4,d6,d4");
    assert!(Transcript::write(&game, 4).ends_with("\n1... e6\n2. e4 d6\n3. d4\n"));
    assert_eq!([0, 1, 2, 3, 4].map(|step| game.move_number(step).round), [1, 2, 2, 3, 3]);

    let chain = "moves=d2-d4,f3-d3,e1-e3,e4-e2,c1-e1-e3";
    let game = record::<Solitaire>(chain);
    assert_eq!([3, 4, 5, 6].map(|step| game.move_number(step).round), [4, 5, 5, 6]);
    assert!(refusal::<Solitaire>(&format!("{chain}-e5")).starts_with("Move 5, "));
}

#[test]
fn links_and_records_are_read_up_to_their_limits_and_no_further() {
    let padded = |bytes: usize| format!("x={}", "y".repeat(bytes - 2));
    let keys = |count: usize| (0..count).map(|key| format!("k{key}=1&")).collect::<String>();
    for (within, past) in [(padded(1_000_000), padded(1_000_001)), (keys(1_000), keys(1_001))] {
        assert!(Keys::parse(&within).is_ok());
        assert!(Keys::parse(&past).unwrap_err().to_string().contains("1 MB"));
    }
    assert_eq!(moves(&format!("e2{}", " ".repeat(999_998))), Ok("e2".to_owned()));
    assert!(moves(&format!("e2{}", " ".repeat(999_999))).unwrap_err().contains("1 MB"));
}

#[test]
fn a_game_may_have_ten_thousand_moves_and_no_more() {
    let setup = "size=13&players=4&fences=0";
    let mut position = record::<Quoridor>(setup).position(0).clone();
    let (mut chance, mut steps) = (Chance::new(1), Vec::new());
    while steps.len() <= 10_000 {
        let mut legal = position.legal_moves();
        legal.retain(|&step| position.play(step).unwrap().outcome().is_none());
        let step = *chance.pick(&legal).unwrap();
        position = position.play(step).unwrap();
        steps.push(step.to_string());
    }
    let game = |length: usize| moves(&format!("{setup}\n{}", steps[..length].join(" ")));
    assert_eq!(game(10_000).unwrap().split(',').count(), 10_000);
    assert!(game(10_001).unwrap_err().contains("10,000"));
}
