//! The dialog's canvas, on which every picture is painted, a little in each task.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use parlour_web::page;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, ImageData};

use crate::animation;
use crate::poster::{HEIGHT, Poster, WIDTH};

/// A whole board is too much for one task on a slow phone, so it is painted in this many strips.
const STRIPS: u32 = 10;
/// A still picture has this many pixels for each of an animation's.
const STILL_SCALE: f64 = 2.0;

type Then = Box<dyn FnOnce(&Rc<Preview>)>;

pub(crate) struct Preview {
    pub(crate) poster: Poster,
    pub(crate) canvas: HtmlCanvasElement,
    context: Context,
    /// All of an animation that no move changes.
    ground: RefCell<Option<ImageData>>,
    /// For whatever is to be painted next.
    timer: Cell<Option<Timeout>>,
}

impl Preview {
    pub(crate) fn new(canvas: HtmlCanvasElement, poster: Poster) -> Rc<Self> {
        let options = parlour_web::share_sheet::object(&[("willReadFrequently", true.into())]);
        let context = canvas.get_context_with_context_options("2d", &options);
        let context = context.unwrap_throw().unwrap_throw().unchecked_into();
        Rc::new(Self {
            poster,
            canvas,
            context,
            ground: RefCell::new(None),
            timer: Cell::new(None),
        })
    }

    pub(crate) fn stop(&self) {
        self.timer.take();
    }

    /// Paints what is on the screen.
    pub(crate) fn show_still(self: &Rc<Self>, then: impl FnOnce(&Rc<Self>) + 'static) {
        self.resize(STILL_SCALE);
        self.paint_strips(0, Some(self.poster.replay.shown()), Box::new(then));
    }

    /// Gets ready for [`Preview::photograph`] and [`Preview::play`].
    pub(crate) fn show_ground(self: &Rc<Self>, then: impl FnOnce(&Rc<Self>) + 'static) {
        self.resize(1.0);
        let keep = |preview: &Rc<Self>| {
            preview.ground.replace(preview.pixels());
            then(preview);
        };
        self.paint_strips(0, None, Box::new(keep));
    }

    /// One picture of the animation.
    pub(crate) fn photograph(&self, step: usize) -> Option<ImageData> {
        self.paint_on_ground(step);
        self.pixels()
    }

    /// Shows the animation from a frame on, by painting it: the page's policy forbids a blob image.
    pub(crate) fn play(self: &Rc<Self>, frame: usize) {
        if page::reduced_motion() {
            return self.paint_on_ground(self.poster.replay.steps());
        }
        let frames = animation::frames(self.poster.replay.steps());
        let ((step, delay), next) = (frames[frame], (frame + 1) % frames.len());
        self.paint_on_ground(step);
        self.after(u32::from(delay) * 10, move |preview| preview.play(next));
    }

    fn resize(&self, scale: f64) {
        self.canvas.set_width((WIDTH * scale) as u32);
        self.canvas.set_height((HEIGHT * scale) as u32);
        self.context.scale(scale, scale).ok();
    }

    fn pixels(&self) -> Option<ImageData> {
        self.context.get_image_data(0.0, 0.0, WIDTH, HEIGHT).ok()
    }

    fn after(self: &Rc<Self>, ms: u32, work: impl FnOnce(&Rc<Self>) + 'static) {
        let preview = Rc::clone(self);
        self.timer.set(Some(Timeout::new(ms, move || work(&preview))));
    }

    fn paint_on_ground(&self, step: usize) {
        if let Some(ground) = &*self.ground.borrow() {
            self.context.put_image_data(ground, 0.0, 0.0).ok();
        }
        self.poster.paint_step(&self.context, step);
    }

    /// Paints the ground from a strip down, with the game after a step if one is given.
    fn paint_strips(self: &Rc<Self>, strip: u32, step: Option<usize>, then: Then) {
        self.after(0, move |preview| {
            if strip == STRIPS {
                return then(preview);
            }
            let (context, height) = (&preview.context, HEIGHT / f64::from(STRIPS));
            context.save();
            context.begin_path();
            context.rect(0.0, height * f64::from(strip), WIDTH, height);
            context.clip();
            preview.poster.paint_ground(context);
            step.inspect(|&step| preview.poster.paint_step(context, step));
            context.restore();
            // A browser puts painting off until it must show or read the result.
            context.get_image_data(0.0, 0.0, 1.0, 1.0).ok();
            preview.paint_strips(strip + 1, step, then);
        });
    }
}
