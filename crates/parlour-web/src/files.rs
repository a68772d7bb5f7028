//! Things that leave or enter the page: links, downloads and chosen files.

use gloo_timers::callback::Timeout;
use parlour_games::text::{self, quote};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, File, FileList, HtmlElement, HtmlInputElement, Url};

use crate::{dom, page};

/// A file that the player chose.
#[derive(Clone, Debug)]
pub struct TextFile {
    /// Its name, without a folder.
    pub name: String,
    /// Its text, whatever the encoding, or a sentence on why it was not read.
    pub text: Result<String, String>,
}

/// Puts this page's address with `fragment` on the clipboard, or shows it where that is refused.
pub fn copy_link(fragment: &str) {
    let href = dom::window().location().href().unwrap_or_default();
    let link = format!("{}#{fragment}", href.split('#').next().unwrap_or_default());
    // There is no clipboard at all on a plain HTTP host.
    let clipboard = Some(dom::window().navigator().clipboard()).filter(|c| !c.is_undefined());
    let copying = clipboard.map(|clipboard| JsFuture::from(clipboard.write_text(&link)));
    spawn_local(async move {
        if let Some(copying) = copying
            && copying.await.is_ok()
        {
            return page::notify("Link copied.");
        }
        show_link(&link);
    });
}

fn show_link(link: &str) {
    if dom::find("link-dialog").is_none() {
        let markup = include_str!("markup/link.html");
        dom::by_id("messages").insert_adjacent_html("afterend", markup).ok();
    }
    let field = dom::by_id("link-text");
    dom::set_value(&field, link);
    page::open_dialog("link-dialog");
    field.unchecked_ref::<HtmlInputElement>().select();
}

/// Offers text as a file to save.
pub fn download(name: &str, media_type: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options);
    let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else {
        return page::alert("This browser could not make the file.");
    };
    let anchor = dom::add(&dom::by_id("messages"), "a", "", "");
    dom::set(&anchor, "href", &url);
    dom::set(&anchor, "download", name);
    anchor.click();
    anchor.remove();
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
}

/// Reads what is chosen in a file input, each time. A file over `max_bytes` is not read.
pub fn on_chosen(
    input: &HtmlElement,
    max_bytes: usize,
    receive: impl Fn(Vec<TextFile>) + Clone + 'static,
) {
    let field: HtmlInputElement = input.clone().unchecked_into();
    dom::on(input, "change", move |_| {
        read(field.files(), max_bytes, receive.clone());
        // Otherwise choosing the same file again would be no change.
        field.set_value("");
    });
}

/// Reads chosen or dropped files, if there are any. A file over `max_bytes` is not read.
pub fn read(
    list: Option<FileList>,
    max_bytes: usize,
    receive: impl FnOnce(Vec<TextFile>) + 'static,
) {
    let files: Vec<File> =
        list.iter().flat_map(|list| (0..list.length()).filter_map(|at| list.get(at))).collect();
    if files.is_empty() {
        return;
    }
    spawn_local(async move {
        let mut texts = Vec::new();
        for file in files {
            texts.push(TextFile { name: file.name(), text: text_of(&file, max_bytes).await });
        }
        receive(texts);
    });
}

async fn text_of(file: &File, max_bytes: usize) -> Result<String, String> {
    let name = quote(&file.name());
    if file.size() > max_bytes as f64 {
        let (size, unit) = if max_bytes < 1_000_000 {
            (max_bytes / 1_000, "KB")
        } else {
            (max_bytes / 1_000_000, "MB")
        };
        return Err(format!("The file {name} is over the limit of {size} {unit}."));
    }
    let buffer = JsFuture::from(file.array_buffer()).await;
    let buffer = buffer.map_err(|_| format!("The file {name} could not be read."))?;
    Ok(text::decode(&js_sys::Uint8Array::new(&buffer).to_vec()))
}
