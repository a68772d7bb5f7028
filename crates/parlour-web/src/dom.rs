//! Small helpers over the DOM. Text only ever enters a page as text, and markup only as a
//! `&'static str`, so nothing that a user wrote can become HTML.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, EventTarget, HtmlElement, HtmlInputElement, Window};

thread_local! {
    static WINDOW: Window = web_sys::window().unwrap_throw();
    static DOCUMENT: Document = window().document().unwrap_throw();
}

/// The page's window.
pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

/// The page's document.
pub fn document() -> Document {
    DOCUMENT.with(Document::clone)
}

/// The `<html>` element.
pub fn root() -> Element {
    document().document_element().unwrap_throw()
}

/// An element that the page may lack.
pub fn find(id: &str) -> Option<HtmlElement> {
    DOCUMENT.with(|document| document.get_element_by_id(id)).map(JsCast::unchecked_into)
}

/// An element that the page is written to have.
pub fn by_id(id: &str) -> HtmlElement {
    find(id).unwrap_or_else(|| wasm_bindgen::throw_str(&format!("the page has no #{id}")))
}

/// The first element in the page that matches a selector.
pub fn first(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).unwrap_throw().map(JsCast::unchecked_into)
}

/// The elements under `parent` that match a selector.
pub fn select_all(parent: &Element, selector: &str) -> Vec<HtmlElement> {
    let nodes = parent.query_selector_all(selector).unwrap_throw();
    (0..nodes.length()).filter_map(|index| nodes.item(index)).map(JsCast::unchecked_into).collect()
}

/// Adds an HTML element to the end of `parent`. An empty `class` or `text` is left out.
pub fn add(parent: &Element, tag: &str, class: &str, text: &str) -> HtmlElement {
    let element: HtmlElement = document().create_element(tag).unwrap_throw().unchecked_into();
    if !class.is_empty() {
        element.set_class_name(class);
    }
    if !text.is_empty() {
        element.set_text_content(Some(text));
    }
    parent.append_child(&element).unwrap_throw();
    element
}

/// Adds an SVG element with attributes to the end of `parent`.
pub fn add_svg(parent: &Element, tag: &str, attributes: &[(&str, &str)]) -> Element {
    let namespace = Some("http://www.w3.org/2000/svg");
    let element = document().create_element_ns(namespace, tag).unwrap_throw();
    for (name, value) in attributes {
        set(&element, name, value);
    }
    parent.append_child(&element).unwrap_throw();
    element
}

/// Fills the element with this id, if the page has one, with the site's own markup.
pub fn fill(id: &str, markup: &'static str) -> bool {
    find(id).inspect(|slot| slot.set_inner_html(markup)).is_some()
}

/// Adds `css/NAME.css` after all other styles, unless it is here or on its way. The new link is
/// returned for its `load` and `error` events. One that fails is removed, so a later call tries again.
pub fn add_stylesheet(name: &str) -> Option<HtmlElement> {
    let path = ["css/", name, ".css"].concat();
    if find(&path).is_some() {
        return None;
    }
    let link = add(&by_id("messages"), "link", "", "");
    for (name, value) in [("id", &*path), ("rel", "stylesheet"), ("href", &path)] {
        set(&link, name, value);
    }
    on(&link, "error", |event| _ = closest(event, "link").map(|link| link.remove()));
    Some(link)
}

/// Whether a stylesheet from [`add_stylesheet`] has arrived.
pub fn has_stylesheet(name: &str) -> bool {
    find(&["css/", name, ".css"].concat()).is_some_and(|link| property(&link, "sheet").is_truthy())
}

/// Removes an element's children.
pub fn clear(element: &Element) {
    element.set_text_content(None);
}

/// Sets an element's text. It leaves equal text alone, which a screen reader would repeat.
pub fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

/// Shows an element with this text, or hides it if there is none.
pub fn show_text(element: &Element, text: Option<&str>) {
    show(element, text.is_some());
    set_text(element, text.unwrap_or_default());
}

/// Sets an attribute.
pub fn set(element: &Element, name: &str, value: &str) {
    element.set_attribute(name, value).unwrap_throw();
}

/// Sets an attribute, or removes it.
pub fn set_or_remove(element: &Element, name: &str, value: Option<&str>) {
    match value {
        Some(value) => set(element, name, value),
        None => element.remove_attribute(name).unwrap_throw(),
    }
}

/// Sets an ARIA attribute to `true` or `false`.
pub fn set_flag(element: &Element, name: &str, on: bool) {
    set(element, name, if on { "true" } else { "false" });
}

/// Sets a CSS property. The content security policy forbids `style` attributes, but not this.
pub fn set_style(element: &Element, property: &str, value: &str) {
    element.unchecked_ref::<HtmlElement>().style().set_property(property, value).unwrap_throw();
}

/// Adds or removes a class.
pub fn set_class(element: &Element, class: &str, on: bool) {
    element.class_list().toggle_with_force(class, on).unwrap_throw();
}

/// Shows or hides an element.
pub fn show(element: &Element, visible: bool) {
    element.toggle_attribute_with_force("hidden", !visible).unwrap_throw();
}

/// Marks a button as live or not. Unlike `disabled`, this keeps the keyboard's focus on it, so its
/// handler must still cope with a click.
pub fn enable(element: &Element, enabled: bool) {
    set_or_remove(element, "aria-disabled", (!enabled).then_some("true"));
}

/// Moves the keyboard's focus to an element.
pub fn focus(element: &HtmlElement) {
    element.focus().ok();
}

/// Moves the focus without scrolling, for when the player is looking elsewhere.
pub fn focus_in_place(element: &HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok();
}

/// Whether the keyboard's focus is on or inside an element.
pub fn has_focus(element: &Element) -> bool {
    document().active_element().is_some_and(|active| element.contains(Some(&active)))
}

/// A property of any object, or `undefined`.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}

/// The value of an `input`, `select` or `textarea`.
pub fn value(field: &Element) -> String {
    property(field, "value").as_string().unwrap_or_default()
}

/// Sets the value of an `input`, `select` or `textarea`.
pub fn set_value(field: &Element, value: &str) {
    js_sys::Reflect::set(field, &"value".into(), &value.into()).unwrap_throw();
}

/// Whether a checkbox or radio button is ticked.
pub fn is_checked(input: &Element) -> bool {
    input.unchecked_ref::<HtmlInputElement>().checked()
}

/// Ticks or unticks a checkbox or radio button.
pub fn set_checked(input: &Element, checked: bool) {
    input.unchecked_ref::<HtmlInputElement>().set_checked(checked);
}

/// The nearest element at or above an event's target that matches a selector.
pub fn closest(event: &Event, selector: &str) -> Option<HtmlElement> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?.map(JsCast::unchecked_into)
}

/// The number in a `data-…` attribute at or above an event's target. One listener on a parent can
/// so serve children that come and go.
pub fn number_at(event: &Event, attribute: &str) -> Option<usize> {
    closest(event, &format!("[{attribute}]"))?.get_attribute(attribute)?.parse().ok()
}

/// Listens for as long as the page lives. The handler may call `prevent_default`.
pub fn on(target: &EventTarget, name: &'static str, handler: impl FnMut(&Event) + 'static) {
    let handler: Box<dyn FnMut(&Event)> = Box::new(handler);
    listen(target, name, handler);
}

/// Not generic, so that each page carries one copy of the closure glue.
fn listen(target: &EventTarget, name: &'static str, handler: Box<dyn FnMut(&Event)>) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, handler).forget();
}

/// Keeps a drag that starts within `selector` from counting as a fling, which the browser would
/// spend the next tap on stopping.
pub fn prevent_flings(target: &EventTarget, selector: &'static str) {
    on(target, "touchmove", move |event| {
        if event.cancelable() && closest(event, selector).is_some() {
            event.prevent_default();
        }
    });
}

/// Sends a plain event to whatever listens for it.
pub(crate) fn fire(target: &EventTarget, name: &str) {
    Event::new(name).and_then(|event| target.dispatch_event(&event)).ok();
}

/// Gives a function that has `work` run once before the next frame. Measuring or scrolling sooner
/// would lay the page out in the middle of a click, which is too long a task for a slow phone.
pub fn before_paint(work: impl Fn() + 'static) -> impl Fn() {
    let due = Rc::new(Cell::new(false));
    let done = Rc::clone(&due);
    let frame = Closure::<dyn Fn()>::new(move || {
        done.set(false);
        work();
    });
    let frame = frame.into_js_value();
    move || {
        if !due.replace(true) {
            window().request_animation_frame(frame.unchecked_ref()).ok();
        }
    }
}

/// Whether a media query holds now.
pub fn media_matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}
