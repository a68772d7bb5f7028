//! Plays tournaments among the built-in strategies.

fn main() {
    parlour_web::dilemma::serve(parlour_games::dilemma::NoScripts);
}
