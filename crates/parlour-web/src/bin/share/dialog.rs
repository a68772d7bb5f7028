//! The dialog. It makes the file as soon as a kind is chosen, because a share sheet must open
//! within the click on Send.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Array;
use parlour_games::registry;
use parlour_web::dom::{self, by_id};
use parlour_web::files::LONGEST_SAFE_LINK;
use parlour_web::share_sheet;
use parlour_web::{address, files, page};
use wasm_bindgen::prelude::*;
use web_sys::{File, HtmlInputElement};

use crate::animation::{Encoding, Report};
use crate::poster::{Poster, Replay};
use crate::preview::Preview;
use crate::sending::{self, Sheet};

const DIALOG: &str = "share-dialog";
const NO_STYLE: &str = "Share could not be opened, because its styles did not load. Try again.";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Picture,
    Animation,
}

struct Dialog {
    game: String,
    link: String,
    preview: Rc<Preview>,
    sheet: Sheet,
    kind: Cell<Kind>,
    /// The file of each kind, once it has been made.
    files: RefCell<[Option<File>; 2]>,
    encoding: Cell<Option<Rc<Encoding>>>,
}

/// Opens the dialog for the game that `fragment` links to, once its styles are there.
pub(crate) fn open(game: String, fragment: &str, replay: Box<dyn Replay>) {
    let link = address::ordinary(fragment);
    if dom::has_stylesheet("share") {
        return Dialog::show(game, link, replay);
    }
    // If an earlier press is waiting for them, it will open the dialog.
    let Some(style) = dom::add_stylesheet("share") else { return };
    let mut waiting = Some((game, link, replay));
    dom::on(&style, "load", move |_| {
        if let Some((game, link, replay)) = waiting.take() {
            Dialog::show(game, link, replay);
        }
    });
    dom::on(&style, "error", |_| page::alert(NO_STYLE));
}

impl Dialog {
    fn show(game: String, link: String, replay: Box<dyn Replay>) {
        // A double click on Share asks twice.
        if dom::find(DIALOG).is_some() {
            return;
        }
        by_id("messages").insert_adjacent_html("afterend", include_str!("dialog.html")).ok();
        let title = registry::title(&game).unwrap_or_default();
        let poster = Poster { replay, title, site: sending::site(&link).to_owned() };
        let dialog = Rc::new(Self {
            game,
            link,
            preview: Preview::new(by_id("share-preview").unchecked_into(), poster),
            sheet: sending::sheet(),
            kind: Cell::new(Kind::Picture),
            files: RefCell::default(),
            encoding: Cell::new(None),
        });
        dialog.fill();
        dialog.listen();
        dialog.choose(Kind::Picture);
        page::open_dialog(DIALOG);
    }

    fn fill(&self) {
        dom::set_value(&by_id("share-link"), &self.link);
        dom::set_value(
            &by_id("share-code"),
            &sending::embed_code(&self.link, self.preview.poster.title),
        );
        dom::show(&by_id("share-embed"), share_sheet::is_on_the_web(&self.link));
        dom::show(&by_id("share-send"), self.sheet != Sheet::Absent);
        let main = if self.sheet == Sheet::Files { "share-send" } else { "share-download" };
        dom::set_class(&by_id(main), "primary", true);
        if self.sheet == Sheet::LinksOnly {
            dom::set_text(&by_id("share-send"), "Send the link");
        }
        if self.preview.poster.replay.steps() == 0 {
            dom::set(&by_id("share-animation"), "disabled", "");
            dom::set_text(&by_id("share-length"), "Once play begins");
        }
        if self.preview.poster.replay.is_exercise() {
            dom::set_text(&by_id("share-moment"), "The start");
            dom::set_text(&by_id("share-length"), "Would spoil it");
        }
    }

    fn listen(self: &Rc<Self>) {
        let on = |id, event, act: fn(&Rc<Self>)| {
            let dialog = Rc::clone(self);
            dom::on(&by_id(id), event, move |_| act(&dialog));
        };
        on("share-picture", "change", |dialog| dialog.choose(Kind::Picture));
        on("share-animation", "change", |dialog| dialog.choose(Kind::Animation));
        on("share-cancel", "click", |dialog| dialog.fall_back());
        on("share-send", "click", |dialog| dialog.send());
        on("share-download", "click", |dialog| dialog.download());
        on("share-copy", "click", |_| copy("share-link", "The link is copied."));
        on("share-copy-code", "click", |_| copy("share-code", "The HTML is copied."));
        on("share-close", "click", |_| page::close_dialog(DIALOG));
        // Each opening runs this module afresh, and this lets the browser free the last.
        on(DIALOG, "close", |dialog| {
            dialog.stop();
            by_id(DIALOG).remove();
        });
    }

    fn stop(&self) {
        self.encoding.take();
        self.preview.stop();
    }

    fn choose(self: &Rc<Self>, kind: Kind) {
        self.stop();
        self.kind.set(kind);
        dom::set(&self.preview.canvas, "aria-label", &self.words());
        dom::set_or_remove(&by_id("share-progress"), "value", None);
        tell(self.caveat());
        self.draw_actions();
        let dialog = Rc::clone(self);
        match kind {
            Kind::Picture => self.preview.show_still(move |_| dialog.make_picture()),
            Kind::Animation => self.preview.show_ground(move |_| dialog.make_animation()),
        }
    }

    /// Goes back to the picture from an animation that was cancelled or has failed.
    fn fall_back(self: &Rc<Self>) {
        dom::set_checked(&by_id("share-picture"), true);
        dom::focus(&by_id("share-picture"));
        self.choose(Kind::Picture);
    }

    fn file(&self) -> Option<File> {
        self.files.borrow()[self.kind.get() as usize].clone()
    }

    fn words(&self) -> String {
        let step = match self.kind.get() {
            Kind::Picture => self.preview.poster.replay.shown(),
            Kind::Animation => self.preview.poster.replay.steps(),
        };
        self.preview.poster.replay.caption(step).in_words(self.preview.poster.title)
    }

    fn caveat(&self) -> &'static str {
        if !share_sheet::is_on_the_web(&self.link) {
            "This Parlour is a folder, so the link works only where that folder can be opened."
        } else if self.link.len() > LONGEST_SAFE_LINK {
            "Chat apps cut links as long as this one, so send it by email."
        } else if self.preview.poster.replay.is_exercise() {
            "The link opens it at the start, without your moves."
        } else {
            "The link opens just what is on your screen."
        }
    }

    fn draw_actions(&self) {
        let is_ready = self.file().is_some();
        let is_working = !is_ready && self.kind.get() == Kind::Animation;
        let had_focus = dom::has_focus(&by_id("share-working"));
        dom::show(&by_id("share-working"), is_working);
        dom::show(&by_id("share-actions"), !is_working);
        dom::enable(&by_id("share-send"), is_ready);
        dom::enable(&by_id("share-download"), is_ready);
        if had_focus && !is_working {
            dom::focus(&by_id("share-animation"));
        }
    }

    fn keep(&self, kind: Kind, parts: &Array) {
        let ending = if kind == Kind::Picture { "png" } else { "gif" };
        let name = format!("parlour-{}.{ending}", self.game);
        let file = sending::file(parts, &name, &format!("image/{ending}"));
        self.files.borrow_mut()[kind as usize] = file;
        if self.preview.canvas.is_connected() {
            self.draw_actions();
        }
    }

    fn make_picture(self: Rc<Self>) {
        if self.file().is_some() {
            return;
        }
        let canvas = self.preview.canvas.clone();
        let keep = Closure::once_into_js(move |blob: JsValue| match blob.is_null() {
            true => tell("This browser could not make the picture. The link still works."),
            false => self.keep(Kind::Picture, &Array::of1(&blob)),
        });
        canvas.to_blob(keep.unchecked_ref()).ok();
    }

    fn make_animation(self: Rc<Self>) {
        if self.file().is_some() {
            return self.preview.play(0);
        }
        let (preview, dialog) = (Rc::clone(&self.preview), Rc::clone(&self));
        let photograph = move |step| preview.photograph(step);
        let report = move |report| match report {
            Report::Progress(done) => {
                js_sys::Reflect::set(&by_id("share-progress"), &"value".into(), &done.into()).ok();
            }
            Report::Done(parts) => {
                dialog.keep(Kind::Animation, &parts);
                dialog.stop();
                dialog.preview.play(0);
                tell("The animation is ready.");
            }
            Report::Failed(cause) => {
                dialog.fall_back();
                tell(&cause);
            }
        };
        self.encoding.set(Some(Encoding::start(
            self.preview.poster.replay.steps(),
            photograph,
            report,
        )));
    }

    fn send(&self) {
        let Some(file) = self.file() else { return };
        let file = (self.sheet == Sheet::Files).then_some(&file);
        share_sheet::send(file, &self.words(), &self.link, || {
            tell("This browser would not send it. Download it, and copy the link.");
        });
    }

    fn download(&self) {
        let Some(file) = self.file() else { return };
        files::download_blob(&file.name(), &file);
        tell("Downloaded. Copy the link to send with it.");
    }
}

/// Says something in the dialog, which covers the page's own messages.
fn tell(sentence: &str) {
    dom::find("share-note").inspect(|note| dom::set_text(note, sentence));
}

fn copy(id: &str, done: &'static str) {
    let field: HtmlInputElement = by_id(id).unchecked_into();
    share_sheet::copy(&field.value(), move |is_copied| {
        if is_copied {
            return tell(done);
        }
        dom::focus(&field);
        field.select();
        tell("This browser would not copy it. It is selected, so copy it yourself.");
    });
}
