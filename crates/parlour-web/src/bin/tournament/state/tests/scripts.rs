use parlour_games::dilemma::{EXAMPLES, Entrant};

use super::super::Outdated;
use super::*;

const SMALL: &str = "entrants=cooperator&rounds=5&games=1";

fn with_saved_script() -> Tab {
    let mut tab = Tab::open(SMALL);
    tab.write("Mine", "C");
    tab.script(ScriptEvent::SaveAndEnter);
    tab.finish();
    tab
}

fn outdated(tab: &Tab) -> Option<Outdated> {
    tab.lab.outdated().map(|(_, place)| place)
}

fn sources(entrants: &[Entrant]) -> Vec<&str> {
    entrants.iter().filter_map(Entrant::script).map(Script::source).collect()
}

#[test]
fn running_a_script_with_unsaved_changes_says_so_and_offers_the_new_code() {
    let mut tab = with_saved_script();
    assert_eq!(outdated(&tab), None);
    tab.write("Mine", "D");
    tab.send(Event::Run);
    assert_eq!(outdated(&tab), Some(Outdated::InEditor));
    assert_eq!(outdated(&tab.reloaded()), Some(Outdated::InEditor));
    tab.script(ScriptEvent::UseLatest);
    tab.finish();
    assert_eq!((outdated(&tab), tab.lab.scripts.all().count()), (None, 1));
    assert!(tab.lab.status().starts_with("Mine came top with 187.5"), "{}", tab.lab.status());
}

#[test]
fn a_script_edited_in_another_tab_is_never_run_in_its_old_form_in_silence() {
    let mut tab = with_saved_script();
    let (mut other, old_link) = (tab.beside(), tab.address.clone());
    other.script(ScriptEvent::Edit(0));
    other.write("Mine", "D");
    tab.script(ScriptEvent::StorageChanged);
    assert_eq!(outdated(&tab), Some(Outdated::InAnotherTab));

    other.script(ScriptEvent::SaveAndEnter);
    tab.script(ScriptEvent::StorageChanged);
    assert!(tab.lab.is_stale());
    assert_eq!((sources(&tab.lab.form.entrants), &*tab.lab.editor.draft.source), (vec!["D"], "D"));

    tab.send(Event::Follow(old_link));
    assert_eq!(outdated(&tab), Some(Outdated::Saved));
    tab.script(ScriptEvent::UseLatest);
    assert_eq!(sources(tab.copied().entrants()), ["D"]);
}

#[test]
fn the_editor_shows_a_verdict_only_for_the_code_that_it_holds() {
    let changes: [fn(&mut Tab); 4] = [
        |tab| tab.write("Mine", "C"),
        |tab| tab.write("Other", "D"),
        |tab| tab.fill("reward", "9"),
        |tab| {
            tab.script(ScriptEvent::OpenExample(1));
            tab.script(ScriptEvent::Confirm(true));
        },
    ];
    for (change, answer_first) in changes.into_iter().flat_map(|c| [(c, true), (c, false)]) {
        let mut tab = Tab::open("");
        tab.write("Mine", "D?");
        tab.script(ScriptEvent::Try);
        let question = tab.asked[0].clone();
        if answer_first {
            tab.finish();
            assert!(tab.lab.status().starts_with("Mine runs, but has 1 warning."));
            assert_eq!(tab.lab.editor_warnings().len(), 1);
        }
        change(&mut tab);
        tab.answer(question);
        assert!(tab.lab.results().is_none() && tab.lab.editor_warnings().is_empty());
    }
}

#[test]
fn imported_scripts_are_run_and_their_warnings_follow_them_into_the_editor() {
    let mut tab = Tab::open(SMALL);
    let file = |name: &str, text: &str| parlour_web::files::TextFile {
        name: name.into(),
        text: Ok(text.into()),
    };
    tab.script(ScriptEvent::Import(vec![file("Ada.rhai", "C"), file("Bo.rhai", "D?")]));
    tab.finish();
    assert_eq!(tab.lab.results().unwrap().findings.warnings[0].entrant, 2);
    for (place, warnings) in [(0, 0), (1, 1)] {
        tab.script(ScriptEvent::Edit(place));
        assert_eq!(tab.lab.editor_warnings().len(), warnings);
    }
    let hand_ins = vec![file("8B.zip", "PK\x03\x04"), file("Di.txt", "Di: PD1-K3F9-00C4")];
    tab.script(ScriptEvent::Import(hand_ins));
    tab.script(ScriptEvent::Import(vec![file("Cy.rhai", "C"); 201]));
    assert!(tab.alert.unwrap().contains("201 files") && tab.lab.scripts.saved.len() == 2);
}

#[test]
fn neither_a_script_nor_the_editors_work_is_lost_without_a_yes() {
    let mut tab = with_saved_script();
    tab.write("Mine", "D");
    for event in [
        ScriptEvent::Delete(0),
        ScriptEvent::DeleteAll,
        ScriptEvent::OpenExample(2),
        ScriptEvent::Edit(0),
    ] {
        tab.script(event);
        assert!(tab.lab.confirmation.is_some());
        tab.script(ScriptEvent::Confirm(false));
    }
    let again = tab.reloaded();
    assert_eq!((again.lab.scripts.saved.len(), &*again.lab.editor.draft.source), (1, "D"));
    tab.script(ScriptEvent::Delete(0));
    tab.script(ScriptEvent::Confirm(true));
    assert_eq!((tab.lab.scripts.all().count(), tab.lab.form.entrants.len()), (0, 1));
}

#[test]
fn a_shared_script_opens_in_the_editor() {
    let mut tab = Tab::open("");
    tab.write("Mine", EXAMPLES[3]);
    tab.script(ScriptEvent::Share);
    assert_eq!(Tab::open(&tab.taken).lab.editor.draft.source, EXAMPLES[3]);
}
