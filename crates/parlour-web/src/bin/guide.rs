//! The teacher's guide, which only has to be printed.

use parlour_games::session::Phase;
use parlour_web::{dom, page};

fn main() {
    page::start();
    dom::on(&dom::by_id("print"), "click", |_| {
        page::set_status("Choose A4 or Letter, upright.");
        dom::window().print().ok();
    });
    page::set_phase(Phase::Ready);
}
