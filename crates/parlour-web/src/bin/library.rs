//! The contents of Your games, for a game's page.

fn main() {
    parlour_web::library::mount();
}
