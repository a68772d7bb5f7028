//! The coach's card: the hint, the review, the retry and the way back to the game.

use parlour_games::session::{Event, Game, Session, Showing};

use super::{BoardView, Page};
use crate::dom::{self, by_id};
use crate::late;

const MARKUP: &str = include_str!("../markup/coach.html");
const UNCOUNTED: &str =
    "This result is not counted: only a game’s first ending goes into your record.";

pub(super) fn mount<V: BoardView>(page: &Page<V>) {
    late::on_arrival(Box::new(|| _ = late::now(|| dom::fill("coach", MARKUP))));
    page.on_click("coach", |_, host, click| {
        let button = dom::closest(click, "button").map(|button| button.id());
        event_of(&button.unwrap_or_default(), host.session()).map(|event| host.send(event));
    });
}

fn event_of<G: Game>(button: &str, session: &Session<G>) -> Option<Event<G>> {
    Some(match button {
        "coach-cancel" => Event::EndReview,
        "coach-back" => Event::BackToGame,
        "coach-leave" => Event::BackToReview,
        "coach-errors" => Event::LeaveRetry,
        "coach-exercise" => Event::Close,
        "coach-puzzle" => Event::Exercise(session.mistake_puzzle()?),
        "coach-resume" => Event::PlayFromHere,
        "coach-better" => Event::ShowBetter(session.selected_step()?),
        "coach-retry" => Event::Retry(session.selected_step()?),
        "coach-earlier" => Event::GoTo(session.ply().saturating_sub(1)),
        "coach-later" => Event::GoTo(session.ply() + 1),
        _ => return None,
    })
}

/// Says whether the coach has something new to say.
pub(super) fn draw<V: BoardView>(session: &Session<V::Game>, is_second_ending: bool) -> bool {
    let is_wanted = is_second_ending
        || session.review().is_some()
        || session.review_progress().is_some()
        || session.is_looking_back()
        || session.is_exploring()
        || session.hint().is_some()
        || session.rescue_remark().is_some();
    late::when(is_wanted, || draw_card::<V>(session, is_second_ending)) == Some(true)
}

fn draw_card<V: BoardView>(session: &Session<V::Game>, is_second_ending: bool) -> bool {
    let card = by_id("coach");
    let had_focus = dom::has_focus(&card);
    let progress = session.review_progress();
    let retry = session.retry_remark();
    let heading = session.review_heading().filter(|_| V::GIVES_REASONS);
    let (summary, remark) = match heading {
        Some((summary, verdict)) => (summary, Some(verdict)),
        None => (session.review_summary(), session.review_remark()),
    };
    let remark = remark.filter(|_| retry.is_none());
    let deepening = session.deepening_progress();
    let summary = summary.or(progress.map(|_| "Judging each move…".to_owned()));
    let shows_ending = !session.is_exploring() && session.outcome().is_some();
    let texts = [
        ("coach-uncounted", (is_second_ending && shows_ending).then_some(UNCOUNTED)),
        ("coach-rescue", session.rescue_remark()),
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
    if let Some((done, total)) = progress.or(deepening) {
        dom::set(&by_id("coach-progress"), "max", &total.to_string());
        dom::set(&by_id("coach-progress"), "value", &done.to_string());
    }

    let reviewed = session.review().is_some();
    let is_free = session.showing() == Showing::FreePlay;
    let browsing = (reviewed || is_free || session.is_looking_back()) && !session.is_retrying();
    // An exercise's own card has the way back, once the tutor has set it out.
    let away = (reviewed || session.is_looking_back() || session.is_exploring())
        && session.exercise().is_none_or(|frame| frame.get("line").is_none());
    let has_exercise = session.has_exercise_beneath();
    let parts = [
        ("coach-deeper", deepening.is_some()),
        ("coach-progress", progress.or(deepening).is_some()),
        ("coach-cancel", progress.or(deepening).is_some()),
        ("coach-retry", session.can_retry()),
        ("coach-better", session.can_show_better()),
        ("coach-resume", session.is_looking_back() && !reviewed && !session.is_exploring()),
        ("coach-errors", session.can_leave_retry()),
        ("coach-leave", session.has_reviewed_line_beneath()),
        ("coach-back", away && progress.is_none() && !has_exercise),
        ("coach-exercise", away && progress.is_none() && has_exercise),
        ("coach-puzzle", !session.is_retrying() && session.mistake_puzzle().is_some()),
        ("coach-earlier", browsing),
        ("coach-later", browsing),
    ];
    for (id, visible) in parts {
        dom::show(&by_id(id), visible);
    }
    dom::enable(&by_id("coach-earlier"), session.ply() > 0);
    dom::enable(&by_id("coach-later"), session.can_step_on());
    // With nothing to say, it is a plain row of buttons.
    let has_reasons = !by_id("coach-reasons").has_attribute("hidden");
    dom::set_class(&card, "speaking", has_reasons || texts.iter().any(|text| text.1.is_some()));
    dom::set_class(&card, "in-use", parts.iter().any(|part| part.1));

    // A button that hides itself must not drop the keyboard's focus.
    let hidden = dom::document()
        .active_element()
        .is_none_or(|active| active.has_attribute("hidden") || !card.contains(Some(&active)));
    if had_focus && hidden {
        dom::focus(&by_id(match (away, has_exercise) {
            (true, true) => "coach-exercise",
            (true, false) => "coach-back",
            (false, _) => "review",
        }));
    }
    news
}
