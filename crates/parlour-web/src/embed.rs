//! `embed=1`, which leaves only the board and its controls, for a frame in another page.
//!
//! The key stays in the address bar and out of every link, so no game has to know of it.

use wasm_bindgen::JsValue;

use crate::{address, dom};

const KEY: &str = "embed=1";
const ATTRIBUTE: &str = "data-embed";
const WAY_OUT: &str = r#"<a id="way-out" target="_blank" rel="noopener">Open in Parlour</a>"#;

/// Whether the page is embedded.
pub fn is_on() -> bool {
    dom::root().has_attribute(ATTRIBUTE)
}

pub(crate) fn mount() {
    follow_address();
    dom::on(&dom::window(), "hashchange", |_| follow_address());
}

fn follow_address() {
    let window = dom::window();
    let is_asked = address::whole().split(['?', '#', '&']).any(|part| part == KEY);
    // A link within a framed page does not make the frame any larger.
    let is_framed = dom::property(&window, "top") != JsValue::from(window);
    let is_embedded = is_asked || (is_framed && is_on());
    dom::set_or_remove(&dom::root(), ATTRIBUTE, is_embedded.then_some(""));
    if is_embedded && dom::find("way-out").is_none() {
        dom::by_id("warnings").insert_adjacent_html("afterend", WAY_OUT).ok();
    }
    point_out_to(&address::fragment());
}

/// Makes the link out of the frame open this fragment.
pub(crate) fn point_out_to(fragment: &str) {
    if let Some(link) = dom::find("way-out") {
        dom::set(&link, "href", &address::ordinary(fragment));
    }
}

/// A fragment as the address bar should have it.
pub(crate) fn keep_in(fragment: &str) -> String {
    match fragment {
        _ if !is_on() => fragment.to_owned(),
        "" => KEY.to_owned(),
        _ => [KEY, "&", fragment].concat(),
    }
}

/// A fragment or a query without the key, whatever its value.
pub(crate) fn strip(keys: &str) -> String {
    keys.split('&').filter(|part| !part.starts_with("embed=")).collect::<Vec<_>>().join("&")
}

#[cfg(test)]
mod tests {
    use super::strip;

    #[test]
    fn only_the_key_itself_is_stripped() {
        assert_eq!(strip("embed=1"), "");
        assert_eq!(strip("size=5&embed=0&name1=embed=1&moves=e2"), "size=5&name1=embed=1&moves=e2");
    }
}
