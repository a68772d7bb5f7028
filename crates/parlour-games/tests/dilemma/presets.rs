//! The claims of the presets that use the literature's field.

use parlour_games::dilemma::lab::{League, PRESETS};

use crate::league;

fn play(name: &str) -> League {
    league(PRESETS.iter().find(|preset| preset.name == name).unwrap().fragment)
}

fn place(league: &League, id: &str) -> usize {
    league.standings.iter().position(|row| row.id == id).unwrap()
}

#[test]
fn tit_for_tat_is_near_the_top_of_1980_and_not_on_it() {
    let league = play("1980");
    assert_eq!(league.standings[0].id, "stein-and-rapoport");
    assert!((1..4).contains(&place(&league, "tit-for-tat")));
    let mut among_the_best =
        league.standings[..8].iter().flat_map(|row| &row.against[..8]).flatten();
    assert!(among_the_best.all(|score| (2.95..3.05).contains(score)));
    let random = ["random", "anonymous"].map(|id| place(&league, id));
    let off_the_random = |id| -> f64 {
        random.iter().filter_map(|&at| league.standings[place(&league, id)].against[at]).sum()
    };
    let gain = (off_the_random("stein-and-rapoport") - off_the_random("tit-for-tat")) / 14.0;
    let score = |id| league.standings[place(&league, id)].score_per_round;
    assert!(gain > score("stein-and-rapoport") - score("tit-for-tat"));
}

#[test]
fn bred_strategies_top_the_whole_field_and_extortioners_do_not() {
    // One game of the preset's ten is enough for gaps this wide.
    let preset = PRESETS.iter().find(|preset| preset.name == "All 133").unwrap();
    let league = league(&format!("{}&games=1", preset.fragment));
    assert_eq!(league.standings.len(), 133);
    let is_bred = |id: &str| id.starts_with("evolved") || id.starts_with("pso");
    assert!(league.standings[..5].iter().filter(|row| is_bred(&row.id)).count() >= 3);
    assert!(place(&league, "zd-extort-2") > 100);
}
