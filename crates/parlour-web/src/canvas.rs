//! A canvas that stays sharp, and draws only when something has changed.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Event, HtmlCanvasElement, MouseEvent, ResizeObserver};

use crate::{dom, tasks};

/// A canvas whose size is the stylesheet's to set. Everything is in CSS pixels. Clones share it.
#[derive(Clone)]
pub struct Canvas(Rc<Inner>);

struct Inner {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// Ask for a painting in the next frame, and after it.
    requests: OnceCell<[Box<dyn Fn()>; 2]>,
    /// As it was at the last frame.
    size: Cell<Option<(f64, f64)>>,
    ratio_watch: Cell<Option<EventListener>>,
}

impl Canvas {
    /// The canvas with this id. It calls `paint` in the frame after [`Canvas::redraw`], and after
    /// any change of size, pixel ratio or colour scheme.
    pub fn new(id: &str, paint: impl Fn() + 'static) -> Self {
        let element: HtmlCanvasElement = dom::by_id(id).unchecked_into();
        let context = context_of(&element);
        let canvas = Self(Rc::new(Inner {
            element,
            context,
            requests: OnceCell::new(),
            size: Cell::new(None),
            ratio_watch: Cell::new(None),
        }));
        let painted = canvas.clone();
        let paint: Rc<dyn Fn()> = Rc::new(move || {
            painted.0.size.set(None);
            paint();
        });
        let after_frame = Box::new(tasks::after_paint(Rc::clone(&paint)));
        canvas
            .0
            .requests
            .get_or_init(|| [Box::new(dom::before_paint(move || paint())), after_frame]);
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
        self.0.requests.get().inspect(|[in_frame, _]| in_frame());
    }

    /// Asks for a painting after the next frame, which has a changed page to show already. A first
    /// painting does not wait.
    pub fn redraw_after_frame(&self) {
        let has_been_painted = self.0.size.get().is_some();
        self.0.requests.get().inspect(|requests| requests[usize::from(has_been_painted)]());
    }

    /// The width and height, which are measured once for each frame.
    pub fn size(&self) -> (f64, f64) {
        let size = self.0.size.get().unwrap_or_else(|| {
            let bounds = self.0.element.get_bounding_client_rect();
            (bounds.width(), bounds.height())
        });
        self.0.size.set(Some(size));
        size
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

fn context_of(element: &HtmlCanvasElement) -> CanvasRenderingContext2d {
    element.get_context("2d").unwrap_throw().unwrap_throw().unchecked_into()
}

/// A picture that is painted once and then copied, which is far quicker with no GPU.
pub struct Stamp {
    picture: HtmlCanvasElement,
    corner: (f64, f64),
    ratio: f64,
}

impl Stamp {
    /// Keeps what `paint` paints within a rectangle.
    pub fn new([x, y, width, height]: [f64; 4], paint: &dyn Fn(&CanvasRenderingContext2d)) -> Self {
        let ratio = dom::window().device_pixel_ratio();
        let picture: HtmlCanvasElement =
            dom::document().create_element("canvas").unwrap_throw().unchecked_into();
        picture.set_width((width * ratio) as u32 + 1);
        picture.set_height((height * ratio) as u32 + 1);
        let context = context_of(&picture);
        context.set_transform(ratio, 0.0, 0.0, ratio, -x * ratio, -y * ratio).ok();
        paint(&context);
        Self { picture, corner: (x, y), ratio }
    }

    /// Like [`Stamp::new`], but it is painted again only if no stamp of this look and size is kept.
    pub fn kept(
        look: (&'static str, usize),
        bounds: [f64; 4],
        paint: &dyn Fn(&CanvasRenderingContext2d),
    ) -> Rc<Self> {
        const MOST_KEPT: usize = 24;
        type Key = ((&'static str, usize), [f64; 4]);
        thread_local! {
            static KEPT: RefCell<Vec<(Key, Rc<Stamp>)>> = const { RefCell::new(Vec::new()) };
        }
        KEPT.with_borrow_mut(|kept| {
            let found = kept.iter().find(|(key, stamp)| *key == (look, bounds) && stamp.is_sharp());
            if let Some((_, stamp)) = found {
                return Rc::clone(stamp);
            }
            if kept.len() == MOST_KEPT {
                kept.clear();
            }
            let stamp = Rc::new(Self::new(bounds, paint));
            kept.push(((look, bounds), Rc::clone(&stamp)));
            stamp
        })
    }

    /// Whether it was made for the screen's present pixel ratio.
    pub fn is_sharp(&self) -> bool {
        self.ratio == dom::window().device_pixel_ratio()
    }

    /// Copies it with its origin at each of these points, to the nearest of the screen's pixels.
    pub fn print(
        &self,
        context: &CanvasRenderingContext2d,
        points: &mut dyn Iterator<Item = (f64, f64)>,
    ) {
        let pixel = |length: f64| (length * self.ratio + 0.5).floor();
        context.save();
        context.reset_transform().ok();
        for (x, y) in points {
            let (left, top) = (pixel(x + self.corner.0), pixel(y + self.corner.1));
            context.draw_image_with_html_canvas_element(&self.picture, left, top).ok();
        }
        context.restore();
    }
}

/// A number as JavaScript writes it. Rust's own float formatting would add 10 KB to a page.
fn css_number(number: f64) -> String {
    js_sys::JsString::from("").concat(&number.into()).into()
}

/// A length for a style.
pub fn css_pixels(length: f64) -> String {
    css_number(length) + "px"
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
