//! Plays any game or tournament that has a player's script in it.

fn main() {
    parlour_web::dilemma::serve(parlour_games::dilemma::Sandbox::default());
}
