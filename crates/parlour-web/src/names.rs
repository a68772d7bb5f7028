//! People's names as they come from keyboards and from files.

/// A name with its accents in one form. A Mac's file names have them in another than its keyboard.
pub fn composed(name: &str) -> String {
    js_sys::JsString::from(name).normalize("NFC").into()
}
