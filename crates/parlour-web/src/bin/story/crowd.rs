//! Evolution, as a crowd of faces over a ribbon of the summers so far.

use parlour_games::dilemma::lab::decimal;
use parlour_games::dilemma::story::Reader;
use parlour_web::dilemma::parts::{percent, write};
use parlour_web::dom::{self, by_id};
use web_sys::Element;

use crate::boards::add_clock;
use crate::faces::{add_face, mood_when, set_mood};

const SEATS: usize = 40;
/// A share that changes by less than this in a summer has settled.
const STEADY: f64 = 0.002;

pub(crate) fn set_out(board: &Element, reader: &Reader) {
    add_clock(board);
    let crowd = dom::add(board, "div", "crowd", "");
    (0..SEATS).for_each(|_| _ = dom::add(&crowd, "span", "seat", ""));
    dom::add(board, "p", "caption", reader.book.phrases.get("ribbon"));
    let ribbon = dom::add(board, "div", "ribbon", "");
    let view = format!("0 0 {} 1", reader.frames());
    let attributes =
        [("viewBox", &*view), ("preserveAspectRatio", "none"), ("aria-hidden", "true")];
    let bands = dom::add_svg(&ribbon, "svg", &attributes);
    dom::add(&ribbon, "i", "", "").set_id("future");
    let legend = dom::add(board, "ul", "legend", "");
    for (animal, _) in &reader.run.cast {
        dom::add_svg(&bands, "path", &[("data-animal", animal.id)]);
        let item = dom::add(&legend, "li", "", &format!("{} ", animal.get("name")));
        dom::set(&item, "data-animal", animal.id);
        dom::add(&item, "b", "", "");
    }
}

pub(crate) fn draw(reader: &Reader) {
    let (run, summer, board) = (&reader.run, reader.frame, by_id("board"));
    let Some(shares) = run.shares.get(summer) else { return };
    let clock = reader.book.phrases.get(if summer == 0 { "before-summers" } else { "summer" });
    write("clock", &reader.fill(clock));
    let mood = |place: usize| {
        let (animal, change) =
            (&run.cast[place].0, shares[place] - run.shares[summer.max(1) - 1][place]);
        match change {
            _ if summer == 0 => "calm",
            STEADY.. => mood_when(animal, "winning"),
            _ if change <= -STEADY => "sad",
            _ => mood_when(animal, "settled"),
        }
    };
    for (seat, place) in dom::select_all(&board, ".seat").iter().zip(run.crowd(summer, SEATS)) {
        let id = run.cast[place].0.id;
        let is_same = |head: &Element| head.get_attribute("data-animal").as_deref() == Some(id);
        match seat.first_element_child().filter(is_same) {
            Some(head) => set_mood(&head, mood(place)),
            None => {
                dom::clear(seat);
                add_face(seat, id, mood(place));
            }
        }
    }
    for (figure, share) in dom::select_all(&board, ".legend b").iter().zip(shares) {
        dom::set_text(figure, &percent(*share));
    }
    let future = 1.0 - summer as f64 / reader.frames().max(1) as f64;
    dom::set_style(&by_id("future"), "--share", &decimal(future, 3));
    for (place, band) in dom::select_all(&board, "path").iter().enumerate() {
        if reader.has_dials() || !band.has_attribute("d") {
            dom::set(band, "d", &outline(&run.shares, place));
        }
    }
}

/// A band runs from its upper edge to the bottom, and the later ones are painted over it.
fn outline(summers: &[Vec<f64>], place: usize) -> String {
    let mut path = String::from("M0 1");
    for (summer, shares) in summers.iter().enumerate() {
        path += &format!("L{summer} {}", decimal(shares[..place].iter().sum(), 3));
    }
    path + "V1Z"
}
