//! Where a strategy goes next: to the teacher, a friend, the card table or the laboratory.

use parlour_games::dilemma::builder::Workbench;
use parlour_games::dilemma::class::HandIn;
use parlour_games::session::KeyError;
use parlour_web::address::absolute;
use parlour_web::dilemma::parts::{reveal, write};
use parlour_web::dom::{self, by_id};
use parlour_web::files::copy_field;
use parlour_web::names::composed;
use parlour_web::runtime::Runtime;
use parlour_web::storage::{set_tab_note, tab_note};
use parlour_web::{files, page};

use crate::app::Builder;

/// The pupil's name lasts as long as the tab, since a school's computer is shared.
const PUPIL: &str = "pupil";
/// Chat apps cut what is longer.
const LONGEST_MESSAGE: usize = 1_900;

pub(crate) fn mount(runtime: &Runtime<Builder>) {
    dom::set_value(&by_id("pupil"), &tab_note(PUPIL).unwrap_or_default());
    runtime.on_late(&by_id("hand-in"), "click", |app, _| match app.bench.work.to_send() {
        Ok(strategy) => {
            app.keep(strategy);
            draw_hand_in(&app.bench);
            let is_faulty = by_id("practice").has_attribute("hidden");
            reveal("faulty", is_faulty);
            page::open_dialog("handing-in");
        }
        Err(error) => page::alert(error),
    });
    runtime.on_late(&by_id("pupil"), "input", |app, _| {
        set_tab_note(PUPIL, &dom::value(&by_id("pupil")));
        draw_hand_in(&app.bench);
    });
    runtime.on_click("copy-code", |_, _| copy_field("code", "hand-in-note"));
    runtime.on_click("copy-code-link", |_, _| copy_field("code-link", "hand-in-note"));
    runtime.on_late(&by_id("download"), "click", |app, _| {
        if let Some((hand_in, tag)) = hand_in(&app.bench) {
            let (name, text) = hand_in.file(tag);
            files::download(&name, "text/plain", &text);
        }
    });
    runtime.on_late(&by_id("challenge"), "click", |app, _| match app.bench.challenge() {
        Ok(keys) => {
            let link = absolute(&format!("dilemma.html#{}", keys.to_checked()));
            dom::set_value(&by_id("challenge-link"), &link);
            write("challenge-note", "");
            page::open_dialog("challenging");
        }
        Err(error) => page::alert(error),
    });
    runtime.on_click("copy-challenge", |_, _| copy_field("challenge-link", "challenge-note"));
}

fn hand_in(bench: &Workbench) -> Option<(HandIn, &str)> {
    let pupil = composed(&dom::value(&by_id("pupil")));
    let hand_in = HandIn::new(&pupil, bench.work.to_send().ok()?).ok()?;
    Some((hand_in, &bench.class.as_ref()?.tag))
}

fn draw_hand_in(bench: &Workbench) {
    let code = hand_in(bench).map(|(hand_in, tag)| hand_in.code(tag)).unwrap_or_default();
    reveal("ways", !code.is_empty());
    reveal("too-long", code.len() > LONGEST_MESSAGE);
    write("hand-in-note", "");
    dom::set_value(&by_id("code-link"), &absolute(&format!("class.html#handin={code}")));
    dom::set_value(&by_id("code"), &code);
}

pub(crate) fn draw_links(bench: &Workbench) {
    let point = |id, page: &str, keys: Result<String, KeyError>| {
        let address = keys.map(|keys| [page, "#", &keys].concat());
        dom::set_or_remove(&by_id(id), "href", address.ok().as_deref());
    };
    point("to-table", "dilemma.html", bench.challenge().map(|keys| keys.to_string()));
    point("to-lab", "tournament.html", bench.experiment().map(|one| one.to_keys().to_string()));
}
