//! One strategy's card: its rule, its source, and how it behaves in play.

use parlour_games::dilemma::lab::decimal;
use parlour_games::dilemma::{Behaviour, Strategy};
use parlour_web::dilemma::parts::{add_row, add_strip, emptied, face, percent, reveal, write};
use parlour_web::dom::{self, by_id};

use crate::list::{KNOWS_LENGTH, animal_of};

pub(crate) fn draw(strategy: Strategy) {
    let behaviour = Behaviour::of(strategy);
    write("card-name", strategy.name());
    by_id("card-name").set_class_name(face(behaviour.cooperation));
    write("card-rule", strategy.rule());
    write("card-source", strategy.source());
    reveal("card-length", strategy.knows_length());

    let tags = emptied("card-tags");
    for (holds, tag) in [
        (true, strategy.family().name()),
        (strategy.is_nice(), "Never defects first"),
        (strategy.uses_chance(), "Uses chance"),
        (strategy.knows_length(), KNOWS_LENGTH),
    ] {
        holds.then(|| dom::add(&tags, "li", "tag", tag));
    }
    if let Some(animal) = animal_of(strategy) {
        dom::add(&tags, "li", "tag", &format!("{animal} in the story"));
    }
    draw_behaviour(&behaviour);

    let id = strategy.id();
    dom::set(&by_id("card-play"), "href", &format!("dilemma.html#seats=human,{id}"));
    dom::set(&by_id("card-build"), "href", &format!("builder.html#machine={id}"));
    reveal("card-build", strategy.machine().is_some());
    for (button, other) in dom::select_all(&by_id("offer"), "button").iter().zip(Strategy::ALL) {
        dom::set_or_remove(button, "aria-current", (*other == strategy).then_some("true"));
    }
}

fn draw_behaviour(behaviour: &Behaviour) {
    let habits = emptied("card-habits");
    for (habit, share) in [
        ("Cooperates", behaviour.cooperation),
        ("Hits back", behaviour.retaliation),
        ("Makes up if you do", behaviour.forgiveness),
    ] {
        let bar = dom::add(&add_row(&habits, habit, &[]), "td", "score", &percent(share));
        dom::set_style(&bar, "--share", &decimal(share, 2));
    }
    write("card-score", &decimal(behaviour.score, 2));
    let games = emptied("card-games");
    for (rival, cards) in &behaviour.samples {
        let strips = dom::add(&add_row(&games, rival, &[]), "td", "strips", "");
        cards.iter().for_each(|letters| add_strip(&strips, letters));
    }
}
