//! Quoridor's engine, with the weights for two players on 9×9. It asks the page for any others.

use parlour_games::quoridor::Engine;
use parlour_web::worker;

fn main() {
    worker::serve_with(|| Engine::with_files(|name| worker::read_file(name).map(Into::into)));
}
