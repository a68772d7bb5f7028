use parlour_games::dilemma::lab::{Experiment, League, PRESETS, Pairing, Report, Standing, Sweep};
use parlour_games::dilemma::{NoScripts, Payoffs};
use parlour_games::session::Keys;

use crate::{experiment, league, reference_ids, reference_matches};

fn row<'a>(league: &'a League, id: &str) -> &'a Standing {
    league.standings.iter().find(|row| row.id == id).unwrap()
}

fn points(mine: &str, theirs: &str) -> i64 {
    let round = |cards| match cards {
        ('C', 'C') => 250,
        ('C', 'D') => 0,
        ('D', 'C') => 325,
        _ => 50,
    };
    mine.to_uppercase().chars().zip(theirs.to_uppercase().chars()).map(round).sum()
}

#[test]
fn totals_agree_with_the_reference_matches() {
    for self_play in [0, 1] {
        let ids = reference_ids().join(",");
        let league = league(&format!("entrants={ids}&rounds=50&games=3&self={self_play}"));
        assert_eq!(league.rounds_played, (325 + 26 * self_play) * 150);
        assert!(league.standings.is_sorted_by(|a, b| a.total_score >= b.total_score));
        for row in &league.standings {
            let games: Vec<_> = (reference_matches().into_iter())
                .filter(|[left, right, ..]| self_play == 1 || left != right)
                .filter_map(|[left, right, a, b]| match &row.id {
                    id if id == left => Some((a, b)),
                    id => (id == right).then_some((b, a)),
                })
                .collect();
            let total: i64 = games.iter().map(|(a, b)| points(a, b)).sum();
            let wins = games.iter().filter(|(a, b)| points(a, b) > points(b, a)).count();
            let kind: usize = games.iter().map(|(a, _)| a.matches('C').count()).sum();
            let rounds = 50.0 * games.len() as f64;
            assert_eq!((row.total_score, row.wins), (3 * total, 3 * wins as u64), "{}", row.id);
            assert_eq!(row.score_per_round, total as f64 / rounds);
            assert_eq!(row.cooperation_rate, kind as f64 / rounds);
            assert_eq!(row.margin, Some(0.0));
        }
    }
}

#[test]
fn a_pairing_replays_the_very_games_that_were_counted() {
    let fragment = "entrants=random,gradual,naive-prober&ending=0.1&noise=0.1&games=7&seed=5";
    let (league, experiment) = (league(fragment), experiment(fragment));
    for entrant in experiment.entrants() {
        let mut total = 0;
        for (opponent, game) in
            experiment.entrants().iter().flat_map(|e| (0..7).map(move |n| (e, n)))
        {
            let replay = Pairing::replay(
                &experiment,
                [entrant, opponent],
                game,
                0..999,
                &NoScripts,
                &mut |_| {},
            );
            let log = replay.unwrap().game;
            assert_eq!(log.scores[0], points(&log.cards[0], &log.cards[1]));
            total += log.scores[0];
        }
        assert_eq!(total, row(&league, &entrant.id()).total_score);
    }
}

#[test]
fn a_seed_gives_the_same_table_in_any_order_of_entry_and_for_ever() {
    let play = |ids, seed| league(&format!("entrants={ids}&rounds=hidden&noise=0.05&seed={seed}"));
    let first = play("random,grudger,naive-prober", 7);
    assert_eq!(first, play("naive-prober,random,grudger", 7));
    assert_ne!(first, play("random,grudger,naive-prober", 8));
    let totals: Vec<i64> = first.standings.iter().map(|row| row.total_score).collect();
    assert_eq!(totals, [54_450, 50_025, 39_700], "links that people hold would change");
}

#[test]
fn noise_and_lengths_have_their_stated_rates() {
    let noisy = &league("entrants=cooperator&noise=5%25&rounds=1000&games=100").standings[0];
    assert!((noisy.cooperation_rate - 0.95).abs() < 0.003);
    for (length, mean) in [("rounds=hidden", 11.0), ("ending=0.05", 20.0), ("ending=1", 1.0)] {
        let rounds = league(&format!("entrants=cooperator&{length}&games=10000")).rounds_played;
        assert!((rounds as f64 / 10_000.0 / mean - 1.0).abs() < 0.03, "{length}");
    }
}

#[test]
fn the_interval_holds_the_true_score_19_times_in_20() {
    // Against a coin, Cooperator earns 125 a round, and against itself 250.
    for games in [4, 50] {
        let covers = |seed: &u32| {
            let league = league(&format!(
                "entrants=cooperator,random&rounds=hidden&games={games}&seed={seed}"
            ));
            let row = row(&league, "cooperator");
            (row.score_per_round - 187.5).abs() <= row.margin.unwrap()
        };
        let covered = (0..1_000).filter(covers).count();
        assert!((925..=975).contains(&covered), "{covered} of 1000 with {games} games");
    }
    assert_eq!(league("entrants=random&games=1").standings[0].margin, None);
}

#[test]
fn each_level_of_a_sweep_is_the_league_at_that_noise() {
    let fragment = "entrants=tit-for-tat,grudger,defector,random&self=0&games=3";
    let sweep = Sweep::run(&experiment(fragment), &NoScripts, &mut |_| {}).unwrap();
    assert_eq!((sweep.noise[0], sweep.noise[10]), (0.0, 0.2));
    for (level, noise) in sweep.noise.iter().enumerate() {
        let league = league(&format!("{fragment}&noise={noise}"));
        for curve in &sweep.strategies {
            let row = row(&league, &curve.id);
            assert_eq!((curve.ranks[level], curve.scores[level]), (row.rank, row.score_per_round));
        }
    }
    assert_eq!(sweep.to_csv().lines().count(), 1 + 11 * 4);
}

#[test]
fn the_presets_teach_what_they_claim() {
    let [classics, one_round, mistakes, _, all] =
        [0, 1, 2, 3, 4].map(|n| league(PRESETS[n].fragment));
    let score = |league, id| row(league, id).score_per_round;
    assert_eq!((row(&classics, "defector").losses, row(&classics, "tit-for-tat").wins), (0, 0));
    assert!(score(&classics, "tit-for-tat") > 1.3 * score(&classics, "defector"));
    assert_eq!(one_round.standings[0].id, "defector");
    assert!(score(&mistakes, "generous-tit-for-tat") > score(&mistakes, "tit-for-tat"));
    assert!(score(&mistakes, "tit-for-tat") > score(&mistakes, "grudger"));
    let cooperator = all.standings.iter().position(|row| row.id == "cooperator").unwrap();
    assert!(all.standings[..5].iter().all(|row| row.against[cooperator] == Some(250.0)));
}

#[test]
fn payoffs_that_are_no_dilemma_are_noted() {
    assert_eq!((Payoffs::ORIGINAL.objection(), Payoffs::AXELROD.objection()), (None, None));
    for (payoffs, cause) in [
        ("5,0,5,1", "no temptation"),
        ("1,0,5,1", "no more than defecting together"),
        ("3,1,5,1", "against a defector"),
        ("3,0,6,1", "taking turns"),
    ] {
        assert!(
            experiment(&format!("payoffs={payoffs}"))
                .payoffs()
                .objection()
                .unwrap()
                .contains(cause)
        );
    }
}

#[test]
fn bad_experiments_are_refused_with_their_cause() {
    let crowd = format!("entrants={}", "random,".repeat(201));
    for (fragment, cause) in [
        (crowd.as_str(), "not 201"),
        ("entrants=", "not 0"),
        ("entrants=nobody", "no strategy “nobody”"),
        ("entrants=random,random", "entered twice"),
        ("entrants=random&self=0", "nobody to play"),
        ("entrants=script1", "does not hold its code"),
        ("rounds=0", "from 1 to 1000000"),
        ("rounds=5&ending=0.1", "not both"),
        ("ending=0", "at least 0.01%"),
        ("noise=1.5", "noise must be"),
        ("noise=NaN", "noise must be"),
        ("payoffs=1,2,3", "four whole numbers"),
        ("rounds=1000000&games=1000", "limit is 10 billion"),
        ("entrants=script1&script1=C&rounds=1000000&games=201", "200 million"),
        ("entrants=random,bully&shares=0,0", "not all 0"),
        ("runs=100000&population=100000", "2 billion"),
    ] {
        let error = Experiment::read(&Keys::parse(fragment).unwrap()).unwrap_err().to_string();
        assert!(error.contains(cause), "{fragment}: {error}");
    }
}

#[test]
fn a_name_like_a_formula_stays_text_in_csv() {
    let mut league = league("entrants=cooperator&payoffs=-1,-3,0,-2&games=1");
    for (name, cell) in [
        ("=1+1", "'=1+1"),
        ("+x", "'+x"),
        ("-x", "'-x"),
        ("@x", "'@x"),
        ("a;=1", "a;'=1"),
        ("a,\"b", "\"a,\"\"b\""),
    ] {
        league.standings[0].name = name.into();
        assert!(league.to_csv().contains(&format!("\n1,cooperator,{cell},-1.000000,")), "{name}");
    }
}
