//! Quoridor's engine and its weights, which the page loads once its board is playable.

fn main() {
    parlour_web::worker::serve_thinker::<parlour_games::quoridor::Engine>();
}
