//! The worker that runs the solitaire solver.

fn main() {
    parlour_web::worker::serve_thinker::<parlour_games::solitaire::Solver>();
}
