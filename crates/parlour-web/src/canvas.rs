//! A canvas that stays sharp, and draws only when something has changed.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Event, HtmlCanvasElement, MouseEvent, ResizeObserver};

use crate::dom;

/// A canvas whose size is the stylesheet's to set. Everything is in CSS pixels. Clones share it.
#[derive(Clone)]
pub struct Canvas(Rc<Inner>);

struct Inner {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    frame: OnceCell<Closure<dyn Fn()>>,
    frame_due: Cell<bool>,
    ratio_watch: Cell<Option<EventListener>>,
}

impl Canvas {
    /// The canvas with this id. It calls `paint` in the frame after [`Canvas::redraw`], and after
    /// any change of size, pixel ratio or colour scheme.
    pub fn new(id: &str, paint: impl Fn() + 'static) -> Self {
        let element: HtmlCanvasElement = dom::by_id(id).unchecked_into();
        let context = element.get_context("2d").unwrap_throw().unwrap_throw().unchecked_into();
        let canvas = Self(Rc::new(Inner {
            element,
            context,
            frame: OnceCell::new(),
            frame_due: Cell::new(false),
            ratio_watch: Cell::new(None),
        }));
        let painted = canvas.clone();
        canvas.0.frame.get_or_init(|| {
            Closure::new(move || {
                painted.0.frame_due.set(false);
                paint();
            })
        });
        canvas.watch_surroundings();
        canvas.watch_ratio();
        canvas
    }

    fn watch_surroundings(&self) {
        let redraw = || {
            let canvas = self.clone();
            move |_: &Event| canvas.redraw()
        };
        dom::on(&dom::window(), "resize", redraw());
        for query in ["(prefers-color-scheme: dark)", "(forced-colors: active)"] {
            if let Ok(Some(list)) = dom::window().match_media(query) {
                dom::on(&list, "change", redraw());
            }
        }
        let canvas = self.clone();
        let resized = Closure::<dyn Fn()>::new(move || canvas.redraw()).into_js_value();
        ResizeObserver::new(resized.unchecked_ref()).unwrap_throw().observe(&self.0.element);
    }

    /// Dragging a window to another screen changes the ratio and nothing else.
    fn watch_ratio(&self) {
        let query = format!("(resolution: {}dppx)", css_number(dom::window().device_pixel_ratio()));
        let Ok(Some(list)) = dom::window().match_media(&query) else { return };
        let canvas = self.clone();
        self.0.ratio_watch.set(Some(EventListener::new(&list, "change", move |_| {
            canvas.watch_ratio();
            canvas.redraw();
        })));
    }

    /// The element, to listen on.
    pub fn element(&self) -> &HtmlCanvasElement {
        &self.0.element
    }

    /// Asks for one frame. Many calls merge, and an animation calls it again from `paint`.
    pub fn redraw(&self) {
        if let Some(frame) = self.0.frame.get().filter(|_| !self.0.frame_due.replace(true)) {
            dom::window().request_animation_frame(frame.as_ref().unchecked_ref()).ok();
        }
    }

    /// The width and height.
    pub fn size(&self) -> (f64, f64) {
        let bounds = self.0.element.get_bounding_client_rect();
        (bounds.width(), bounds.height())
    }

    /// Where a mouse or pointer event happened.
    pub fn point(&self, event: &Event) -> (f64, f64) {
        let (bounds, event) =
            (self.0.element.get_bounding_client_rect(), event.unchecked_ref::<MouseEvent>());
        (f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top())
    }

    /// Clears the canvas for painting, with one backing pixel for each of the screen's.
    pub fn begin(&self) -> &CanvasRenderingContext2d {
        let (Inner { element, context, .. }, (width, height)) = (&*self.0, self.size());
        let ratio = dom::window().device_pixel_ratio();
        let backing = ((width * ratio).round() as u32, (height * ratio).round() as u32);
        if backing != (element.width(), element.height()) {
            element.set_width(backing.0);
            element.set_height(backing.1);
        }
        context.set_transform(ratio, 0.0, 0.0, ratio, 0.0, 0.0).ok();
        context.clear_rect(0.0, 0.0, width + 1.0, height + 1.0);
        context
    }

    /// A custom property of the canvas, such as `--ink`, so that colours live in the stylesheet.
    pub fn style(&self, property: &str) -> String {
        let style = dom::window().get_computed_style(&self.0.element).ok().flatten();
        let value = style.and_then(|style| style.get_property_value(property).ok());
        value.unwrap_or_default().trim().to_owned()
    }
}

/// A number as JavaScript writes it. Rust's own float formatting would add 10 KB to a page.
pub fn css_number(number: f64) -> String {
    js_sys::JsString::from("").concat(&number.into()).into()
}

/// Starts a path around a rectangle with round corners.
pub fn round_rect(
    context: &CanvasRenderingContext2d,
    [x, y, width, height]: [f64; 4],
    radius: f64,
) {
    let (right, bottom) = (x + width, y + height);
    let radius = radius.min(width / 2.0).min(height / 2.0).max(0.0);
    context.begin_path();
    context.move_to(x + radius, y);
    for [(x1, y1), (x2, y2)] in [
        [(right, y), (right, bottom)],
        [(right, bottom), (x, bottom)],
        [(x, bottom), (x, y)],
        [(x, y), (right, y)],
    ] {
        context.arc_to(x1, y1, x2, y2, radius).ok();
    }
    context.close_path();
}

/// Starts a path around a circle.
pub fn circle(context: &CanvasRenderingContext2d, (x, y): (f64, f64), radius: f64) {
    context.begin_path();
    context.arc(x, y, radius.max(0.0), 0.0, std::f64::consts::TAU).ok();
}
