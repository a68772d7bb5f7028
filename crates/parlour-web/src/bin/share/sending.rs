//! What can leave the page: a file, the site's name and the markup for a frame.

use js_sys::Array;
use parlour_web::dom;
use parlour_web::share_sheet::{call, is_on_the_web, object};
use web_sys::{File, FilePropertyBag};

/// What this browser's share sheet takes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sheet {
    Absent,
    LinksOnly,
    Files,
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
