//! The coach's card: the hint, the review, the retry and the way back to the game.

use parlour_games::session::{Event, Game, Session};

use super::{Desk, Page, Table};
use crate::dom::{self, by_id};

pub(super) fn mount<T: Table>(page: &Page<T>) {
    dom::fill("coach", include_str!("../markup/coach.html"));
    page.on_click("coach-cancel", |_, desk, _| _ = desk.send(Event::EndReview));
    page.on_click("coach-back", |_, desk, _| _ = desk.send(Event::BackToGame));
    page.on_click("coach-resume", |_, desk, _| _ = desk.send(Event::PlayFromHere));
    page.on_click("coach-better", |_, desk, _| send_for_selected(desk, Event::ShowBetter));
    page.on_click("coach-retry", |_, desk, _| send_for_selected(desk, Event::Retry));
    page.on_click("coach-earlier", |_, desk, _| {
        desk.send(Event::GoTo(desk.session().ply().saturating_sub(1)));
    });
    page.on_click("coach-later", |_, desk, _| _ = desk.send(Event::GoTo(desk.session().ply() + 1)));
}

fn send_for_selected<G: Game>(desk: &mut Desk<G>, event: fn(usize) -> Event<G>) {
    if let Some(step) = desk.session().selected_step() {
        desk.send(event(step));
    }
}

/// Says whether the coach has something new to say.
pub(super) fn draw<G: Game>(session: &Session<G>) -> bool {
    let card = by_id("coach");
    let had_focus = dom::has_focus(&card);
    let progress = session.review_progress();
    let retry = session.retry_remark();
    let remark = session.review_remark().filter(|_| retry.is_none());
    let summary = session.review_summary().or(progress.map(|_| "Judging each move…".to_owned()));
    let texts = [
        ("coach-summary", summary.as_deref()),
        ("coach-remark", remark.as_deref()),
        ("coach-trial", retry.as_deref()),
        ("coach-hint", session.hint()),
    ];
    let mut news = false;
    for (id, text) in texts {
        news |= text.is_some() && by_id(id).text_content().as_deref() != text;
        dom::show_text(&by_id(id), text);
    }
    if let Some((done, total)) = progress {
        dom::set(&by_id("coach-progress"), "max", &total.to_string());
        dom::set(&by_id("coach-progress"), "value", &done.to_string());
    }

    let reviewed = session.review().is_some();
    let browsing = (reviewed || session.is_looking_back()) && !session.is_retrying();
    let away = reviewed || session.is_looking_back() || session.is_exploring();
    let parts = [
        ("coach-progress", progress.is_some()),
        ("coach-cancel", progress.is_some()),
        ("coach-retry", session.can_retry()),
        ("coach-better", session.can_show_better()),
        ("coach-resume", session.is_looking_back() && !reviewed && !session.is_exploring()),
        ("coach-back", away && progress.is_none()),
        ("coach-earlier", browsing),
        ("coach-later", browsing),
    ];
    for (id, visible) in parts {
        dom::show(&by_id(id), visible);
    }
    dom::enable(&by_id("coach-earlier"), session.ply() > 0);
    dom::enable(&by_id("coach-later"), session.is_looking_back());
    let in_use = parts.iter().any(|part| part.1) || texts.iter().any(|text| text.1.is_some());
    dom::set_class(&card, "in-use", in_use);

    // A button that hides itself must not drop the keyboard's focus.
    let hidden = dom::document()
        .active_element()
        .is_none_or(|active| active.has_attribute("hidden") || !card.contains(Some(&active)));
    if had_focus && hidden {
        dom::focus(&by_id(if away { "coach-back" } else { "review" }));
    }
    news
}
