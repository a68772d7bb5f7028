//! Draws the link in `#class-link` as a QR code, now and whenever `#qr` is told that it has changed.

use parlour_web::dom::{self, by_id};
use qrcodegen::{QrCode, QrCodeEcc};

/// The blank modules that a scanner needs on each side.
const QUIET_ZONE: i32 = 4;

fn main() {
    draw();
    dom::on(&by_id("qr"), "change", |_| draw());
}

fn draw() {
    let slot = by_id("qr");
    dom::clear(&slot);
    // A screen has no smudges to correct, and fewer modules can be read from further away.
    let Ok(code) = QrCode::encode_text(&dom::value(&by_id("class-link")), QrCodeEcc::Low) else {
        return dom::set_text(
            &slot,
            "The link is too long for a QR code. Shorten the class’s name.",
        );
    };
    let all = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = all.filter(|&(x, y)| code.get_module(x, y));
    let path: Vec<String> = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    let view = format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}");
    let label = ("aria-label", "The class’s QR code");
    let svg = dom::add_svg(&slot, "svg", &[("viewBox", &view), ("role", "img"), label]);
    dom::add_svg(&svg, "path", &[("d", &path.concat())]);
}
