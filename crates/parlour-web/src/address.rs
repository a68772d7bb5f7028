//! The link in the address bar, which follows the page and outlives a reload.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use crate::storage::{set_tab_note, tab_note};
use crate::{dom, embed, page};

/// Safari throws after 100 changes of address in 30 seconds, so stay well under that.
const CHANGES: usize = 60;
const WINDOW_MS: u64 = 30_000;

thread_local! {
    static RECENT_CHANGES: RefCell<Vec<u64>> = const { RefCell::new(Vec::new()) };
    static CATCH_UP: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

/// The fragment in the address bar, without its `#` or `embed`.
pub fn fragment() -> String {
    embed::strip(whole().split_once('#').unwrap_or_default().1)
}

pub(crate) fn whole() -> String {
    dom::window().location().href().unwrap_or_default()
}

/// The address of this page with `fragment`, for sending to someone. It is never an embedded one.
pub fn ordinary(fragment: &str) -> String {
    let whole = whole();
    let page = whole.split('#').next().unwrap_or_default();
    let (path, query) = page.split_once('?').unwrap_or((page, ""));
    let mut address = path.to_owned();
    for (mark, part) in [("?", &*embed::strip(query)), ("#", fragment)] {
        if !part.is_empty() {
            address.extend([mark, part]);
        }
    }
    address
}

/// The whole address of another of the site's pages, for sending to someone.
pub fn absolute(address: &str) -> String {
    web_sys::Url::new_with_base(address, &whole()).map(|url| url.href()).unwrap_or_default()
}

/// The link to open on arrival. After a reload, the address bar may have been lagging behind it.
pub fn on_arrival(page: &str) -> String {
    let (shown, note) = (fragment(), tab_note(page).unwrap_or_default());
    note.split_once('\n')
        .filter(|(then, _)| *then == shown)
        .map_or(&*shown, |(_, link)| link)
        .into()
}

/// Opens a link to this page, as a click on it would.
pub fn follow(link: &str) {
    dom::window().location().set_hash(&embed::keep_in(link)).ok();
}

/// Puts a page's link in the address bar, at once if the browser would allow it. A later task would
/// be too late for a reload that comes hard on a move.
pub fn show(page: &'static str, link: String) {
    let allowed = may_change();
    if allowed {
        let (history, url) = (dom::window().history(), format!("#{}", embed::keep_in(&link)));
        history.and_then(|h| h.replace_state_with_url(&JsValue::NULL, "", Some(&url))).ok();
    }
    embed::point_out_to(&link);
    set_tab_note(page, &format!("{}\n{link}", fragment()));
    CATCH_UP.set((!allowed).then(|| Timeout::new(1_000, move || show(page, link))));
}

fn may_change() -> bool {
    let now = page::date_ms();
    RECENT_CHANGES.with_borrow_mut(|changes| {
        changes.retain(|&then| now.abs_diff(then) < WINDOW_MS);
        (changes.len() < CHANGES).then(|| changes.push(now)).is_some()
    })
}
