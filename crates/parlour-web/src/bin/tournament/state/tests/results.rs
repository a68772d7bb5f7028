use parlour_games::Chance;

use super::super::PairingEvent;
use super::*;

const SMALL: &str =
    "entrants=cooperator,defector,grudger&rounds=9&games=2&runs=2&population=9&generations=5";

#[test]
fn a_result_keeps_its_settings_and_is_stale_while_the_form_differs() {
    let mut tab = Tab::open(SMALL);
    tab.toggle(Strategy::Defector);
    assert!(tab.lab.is_stale());
    assert_eq!(tab.copied(), experiment(SMALL));
    tab.send(Event::ExportJson);
    assert!(tab.taken.contains(&experiment(SMALL).to_keys().to_string()));
    tab.visit(&[View::Write, View::League]);
    assert!(tab.lab.is_stale() && tab.asked.is_empty());
    assert_eq!(experiment(&tab.address), experiment(SMALL));

    // Neither the order of entry nor evolution's settings have a part in a league.
    tab.toggle(Strategy::Defector);
    tab.fill("runs", "7");
    assert!(!tab.lab.is_stale());
    tab.fill("games", "many");
    assert!(tab.lab.is_stale());
    assert_eq!(tab.copied(), experiment(SMALL));
    tab.set(SettingsEvent::Revert);
    assert!(!tab.lab.is_stale() && tab.lab.form.text("games") == "2");
}

#[test]
fn a_pairing_is_played_from_the_league_on_show() {
    let mut tab = Tab::open(SMALL);
    tab.set(SettingsEvent::EnterNone);
    tab.send(Event::Pairing(PairingEvent::Open(1)));
    tab.finish();
    assert_eq!(*tab.lab.pairing().unwrap().experiment, experiment(SMALL));
    tab.send(Event::Pairing(PairingEvent::TypeGame("1,000".into())));
    assert!(matches!(tab.jobs()[..], [Job::Pairing { game: 1, .. }]));
    tab.send(Event::Pairing(PairingEvent::Close));
    assert!(tab.lab.pairing().is_none() && tab.asked.is_empty());
}

#[test]
fn a_cancelled_run_stays_cancelled_until_it_is_run_again() {
    let mut tab = Tab::open("");
    tab.send(Event::Follow(SMALL.into()));
    let question = tab.asked[0].clone();
    tab.send(Event::Cancel);
    tab.answer(question);
    tab.visit(&[View::Write, View::Evolution, View::League]);
    assert_eq!((tab.lab.status(), tab.jobs()), ("Cancelled.", vec![]));
    assert!(tab.lab.results().is_none());

    let again = tab.reloaded();
    assert!(again.asked.is_empty() && again.lab.form == tab.lab.form);
    tab.visit(&[View::Noise]);
    tab.send(Event::Run);
    tab.visit(&[View::League]);
    assert_eq!(tab.jobs(), [Job::Sweep]);
    tab.send(Event::Run);
    assert_eq!(tab.jobs(), [Job::Sweep, Job::League]);
}

#[test]
fn a_running_league_outlasts_other_views_and_changes_to_the_form() {
    let mut tab = Tab::open("");
    tab.send(Event::Follow(SMALL.into()));
    let question = tab.asked[0].clone();
    tab.set(SettingsEvent::EnterNone);
    tab.set(SettingsEvent::Undo);
    tab.fill("seed", "2");
    tab.visit(&[View::Evolution]);
    tab.send(Event::Cancel);
    tab.visit(&[View::Write]);
    tab.script(ScriptEvent::Try);
    tab.visit(&[View::League]);
    assert_eq!((tab.asked[0].clone(), tab.jobs()), (question, vec![Job::League, Job::Trial]));
    tab.finish();
    assert!(tab.lab.is_stale() && tab.lab.status().contains("came top"));
}

#[test]
fn a_view_catches_up_with_what_another_has_run() {
    let mut tab = Tab::open(SMALL);
    tab.fill("rounds", "1,000");
    tab.visit(&[View::Noise, View::League]);
    assert_eq!(tab.jobs(), [Job::Sweep, Job::League]);
    assert!(tab.asked.iter().all(|(.., link)| link.contains("rounds=1000&")));
}

#[test]
fn fields_take_thousands_and_never_misread_a_decimal_comma() {
    let mut tab = Tab::open(SMALL);
    tab.fill("temptation", "1,500");
    tab.fill("noise", "2,5");
    tab.set(SettingsEvent::TypeShare(1, "2,000".into()));
    let keys = tab.lab.form.read().unwrap().to_keys();
    let read = ["payoffs", "noise", "shares"].map(|key| keys.get(key).unwrap());
    assert_eq!(read, ["250,0,1500,50", "0.025", "1,2000,1"]);
    tab.fill("temptation", "1,5");
    assert!(tab.lab.form.read().is_err());
}

#[test]
fn settings_that_are_replaced_at_a_stroke_can_be_brought_back() {
    let strokes: [fn() -> Event; 4] = [
        || Event::Settings(SettingsEvent::Preset(3)),
        || Event::Follow("entrants=random&games=1".into()),
        || Event::Settings(SettingsEvent::EnterNone),
        || Event::Settings(SettingsEvent::EnterAll(vec![1, 2, 9])),
    ];
    for stroke in strokes {
        let mut tab = Tab::open(&format!("{SMALL}&entrants=script1,defector&name1=Ada&script1=C"));
        let (form, status) = (tab.lab.form.clone(), tab.lab.status().to_owned());
        assert_eq!(tab.lab.entrants_to_undo(), None);
        tab.send(stroke());
        let mut again = tab.reloaded();
        tab.set(SettingsEvent::Undo);
        assert!(tab.lab.form == form && tab.lab.entrants_to_undo().is_none());
        assert_eq!((tab.lab.view, tab.lab.status()), (View::League, &*status));

        again.set(SettingsEvent::Undo);
        again.finish();
        assert!(again.lab.form == form && again.lab.status() == status);
    }
    let mut tab = Tab::open(SMALL);
    (0..3).for_each(|place| tab.set(SettingsEvent::Preset(place)));
    tab.set(SettingsEvent::Undo);
    assert_eq!(tab.copied(), experiment(SMALL));
}

#[test]
fn an_alert_goes_when_its_cause_does() {
    let mut tab = Tab::open(SMALL);
    tab.fill("games", "x");
    tab.send(Event::Run);
    tab.fill("seed", "2");
    assert!(tab.alert.as_ref().unwrap().contains("games"));
    tab.fill("games", "3");
    assert_eq!(tab.alert, None);

    tab.write("", "C");
    tab.script(ScriptEvent::Try);
    assert!(tab.alert.as_ref().unwrap().contains("needs a name"));
    tab.script(ScriptEvent::Type { name: "Mine".into(), source: "no card".into() });
    assert_eq!(tab.alert, None);
    tab.script(ScriptEvent::SaveAndEnter);
    tab.finish();
    assert!(tab.alert.as_ref().unwrap().contains("Mine could not start"));
    tab.set(SettingsEvent::Toggle(0));
    assert_eq!(tab.alert, None);
}

#[test]
fn the_settings_wait_behind_a_plain_first_view() {
    let mut tab = Tab::open("");
    assert!(tab.lab.is_welcoming() && !tab.lab.shows_settings());
    tab.set(SettingsEvent::Preset(1));
    assert!(!tab.lab.is_welcoming() && tab.lab.shows_settings());
    tab.send(Event::ShowSettings(false));
    assert!(!tab.lab.shows_settings() && Tab::open("run=0").lab.shows_settings());
}

#[test]
fn the_grid_runs_a_league_only_for_the_entrants_and_keeps_its_link() {
    let mut tab = Tab::open(&format!("{SMALL}&self=0"));
    let form = tab.lab.form.clone();
    tab.send(Event::Follow("view=grid&size=9&generation=3".into()));
    tab.send(Event::CopyLink);
    assert_eq!(tab.taken, "view=grid&size=9&generation=3");
    assert!(tab.asked.is_empty() && tab.lab.form == form);

    tab.send(Event::Grid(GridEvent::HoldEntrants(true)));
    assert!(matches!(&tab.asked[..], [(_, Job::League, link)] if link.contains("self=1")));
    tab.finish();
    tab.send(Event::Grid(GridEvent::Moved("size=9&generation=7".into())));
    let mut again = tab.reloaded();
    again.finish();
    assert!(again.lab.grid.of_entrants && again.lab.form == form && !again.lab.is_stale());
    assert_eq!(again.lab.grid.keys.get("generation"), Some("7"));
    again.toggle(Strategy::Defector);
    again.send(Event::Run);
    again.finish();
    assert_eq!(again.lab.grid.keys.to_string(), "size=9");
}

#[test]
fn after_any_steps_the_link_gives_the_results_on_show() {
    for seed in 0..20 {
        let (mut tab, mut chance) = (Tab::open(SMALL), Chance::new(seed));
        for _ in 0..40 {
            match chance.below(9) {
                0 => tab.toggle(*chance.pick(&Strategy::ALL[..8]).unwrap()),
                1 => tab.fill("rounds", chance.pick(&["3", "4", "x"]).unwrap()),
                2 => tab.send(Event::Run),
                3 => tab.send(Event::Cancel),
                4 => tab.send(Event::Follow(format!("{SMALL}&seed={}", chance.below(3)))),
                5 => tab.set(SettingsEvent::Undo),
                6 => tab.visit(&[*chance.pick(&View::ALL).unwrap()]),
                _ => tab.finish(),
            }
            assert_eq!(tab.lab.is_busy(), !tab.asked.is_empty());
            if let Some(shown) = tab.lab.results().cloned().filter(|_| tab.asked.is_empty()) {
                tab.send(Event::CopyLink);
                assert_eq!(Tab::open(&tab.taken).lab.results().unwrap().findings, shown.findings);
            }
        }
    }
}
