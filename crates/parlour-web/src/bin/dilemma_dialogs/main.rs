//! The card table's review and its search of strategies, which the page loads when they are wanted.
//!
//! It is run afresh for each request, which the page leaves on the dialog.

mod review;
mod search;

use parlour_web::{dom, page, tasks};

fn main() {
    for (id, draw) in [("review-dialog", review::draw as fn(&str)), ("search-dialog", search::draw)]
    {
        let dialog = dom::by_id(id);
        if let Some(request) = dialog.get_attribute("data-request") {
            dom::set_or_remove(&dialog, "data-request", None);
            // Starting the module, drawing and opening are each long enough for one task.
            let draw_and_open = move || {
                draw(&request);
                tasks::later(0, Box::new(move || page::open_dialog(id)));
            };
            tasks::later(0, Box::new(draw_and_open));
        }
    }
}
