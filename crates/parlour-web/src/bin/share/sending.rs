//! The ways out of the page: the system's share sheet, a download and the clipboard.

use js_sys::{Array, Function, Object, Promise, Reflect};
use parlour_web::dom;
use parlour_web::promise::when_settled;
use wasm_bindgen::prelude::*;
use web_sys::{File, FilePropertyBag};

/// What this browser's share sheet takes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sheet {
    Absent,
    LinksOnly,
    Files,
}

/// Calls a method that the browser may lack.
fn call(object: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    dom::property(object, method).dyn_into::<Function>()?.call1(object, argument)
}

pub(crate) fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    fields.iter().for_each(|(name, value)| _ = Reflect::set(&object, &(*name).into(), value));
    object.into()
}

pub(crate) fn file(parts: &Array, name: &str, media_type: &str) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    File::new_with_blob_sequence_and_options(parts, name, &options).ok()
}

pub(crate) fn sheet() -> Sheet {
    let navigator = dom::window().navigator();
    let sample = file(&Array::of1(&"sample".into()), "sample.png", "image/png");
    let files = object(&[("files", Array::of1(&sample.into()).into())]);
    match call(&navigator, "canShare", &files) {
        _ if !dom::property(&navigator, "share").is_function() => Sheet::Absent,
        Ok(answer) if answer.is_falsy() => Sheet::LinksOnly,
        _ => Sheet::Files,
    }
}

/// Opens the share sheet, which browsers allow only within a click. `failed` is not called if the
/// person closes the sheet.
pub(crate) fn send(file: Option<&File>, words: &str, link: &str, failed: impl FnOnce() + 'static) {
    let mut fields = match is_on_the_web(link) {
        true => vec![("text", words.into()), ("url", link.into())],
        // A sheet refuses any other kind of address.
        false => vec![("text", format!("{words} {link}").into())],
    };
    fields.extend(file.map(|file| ("files", Array::of1(file).into())));
    settle(call(&dom::window().navigator(), "share", &object(&fields)), |sent| {
        let name = sent.err().map(|error| dom::property(&error, "name"));
        // The second comes of a double click, while the first sheet is still open.
        if name.is_some_and(|name| name != "AbortError" && name != "InvalidStateError") {
            failed();
        }
    });
}

/// Tells `then` whether the text was copied. A plain HTTP host has no clipboard at all.
pub(crate) fn copy(text: &str, then: impl FnOnce(bool) + 'static) {
    let clipboard = dom::window().navigator().clipboard();
    settle(call(&clipboard, "writeText", &text.into()), |copied| then(copied.is_ok()));
}

fn settle(
    started: Result<JsValue, JsValue>,
    then: impl FnOnce(Result<JsValue, JsValue>) + 'static,
) {
    match started {
        Ok(promise) => when_settled(&Promise::resolve(&promise), Box::new(then)),
        Err(error) => then(Err(error)),
    }
}

pub(crate) fn is_on_the_web(link: &str) -> bool {
    link.starts_with("http")
}

/// The site's address as a person would type it, or nothing for a copy on a disk.
pub(crate) fn site(link: &str) -> &str {
    let page = link.split(['?', '#']).next().filter(|_| is_on_the_web(link));
    let folder = page.and_then(|page| page.split_once("://")?.1.rsplit_once("/www/"));
    folder.map_or("", |(site, _)| site)
}

/// The markup that shows this link's game in a frame on another page.
pub(crate) fn embed_code(link: &str, title: &str) -> String {
    let source = link.replacen('#', "#embed=1&", 1).replace('&', "&amp;").replace('"', "%22");
    format!(
        r#"<iframe src="{source}" width="640" height="450" title="{title}" allow="clipboard-write; web-share"></iframe>"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gives_its_site_and_its_frame() {
        let link = "https://example.org/games/www/nim.html#rows=1,2&name1=/www/";
        assert_eq!((site(link), site("file:///games/www/nim.html#")), ("example.org/games", ""));
        let source = "https://example.org/games/www/nim.html#embed=1&amp;rows=1,2&amp;name1=/www/";
        assert!(embed_code(link, "Nim").starts_with(&format!("<iframe src=\"{source}\" ")));
    }
}
