//! The one way into the analysis board, the review's panels and the editor's form. None of their code is
//! loaded, nor listens, until the session first shows what they are for.

use parlour_games::quoridor::Position;
use parlour_games::session::{OnBoard, Session};
use parlour_web::board::Page;
use parlour_web::dom::{self, by_id};
use parlour_web::late;

use crate::graph::Graph;
use crate::reasons::Reasons;
use crate::{Quoridor, analysis, editor, opening, rotation};

pub(crate) struct OnDemand {
    page: Page<Quoridor>,
    has_analysis: bool,
    /// The version of the board that the editor's form describes.
    edited: Option<u64>,
    /// The version of the board whose opening is named.
    named: u64,
    graph: Option<Graph>,
    pub(crate) reasons: Option<Reasons>,
}

impl OnDemand {
    pub(crate) fn new(page: &Page<Quoridor>) -> Self {
        // Nothing waits for the name of the opening, so nothing else would draw it.
        let waiting = page.clone();
        late::on_arrival(Box::new(move || waiting.update(|_, host| host.forget_drawn())));
        Self {
            page: page.clone(),
            has_analysis: false,
            edited: None,
            named: 0,
            graph: None,
            reasons: None,
        }
    }

    /// Says whether the board must be painted again.
    pub(crate) fn draw(
        &mut self,
        session: &Session<Position>,
        version: u64,
        shows_routes: bool,
    ) -> bool {
        let is_wanted = session.watching().is_some()
            || session.is_exploring()
            || session.review().is_some()
            || session.suggestion().is_some();
        let draw = || {
            self.draw_panels(session, version, shows_routes);
            self.reasons.get_or_insert_with(|| Reasons::mount(&self.page)).draw(session, version)
        };
        late::when(is_wanted, draw) == Some(true)
    }

    fn draw_panels(&mut self, session: &Session<Position>, version: u64, shows_routes: bool) {
        if std::mem::replace(&mut self.named, version) != version {
            opening::draw(session);
        }
        let (analyses, edits) =
            (session.watching().is_some(), session.on_board() == OnBoard::Draft);
        dom::set_flag(&by_id("analyse"), "aria-pressed", analyses);
        dom::show(&by_id("analysis"), analyses);
        dom::show(&by_id("editor"), edits);
        if analyses {
            if !std::mem::replace(&mut self.has_analysis, true) {
                analysis::mount(&self.page);
            }
            analysis::draw(session, shows_routes);
        }
        if edits && self.edited != Some(version) {
            if self.edited.replace(version).is_none() {
                editor::mount(&self.page);
            }
            editor::draw(session.position());
        }
        if session.review().is_some() || self.graph.is_some() {
            let graph = self.graph.get_or_insert_with(|| Graph::mount(&self.page));
            graph.draw(session, rotation::first_person(session.record()));
        }
    }
}
