//! The list of strategies, with its search and filters.

use parlour_games::dilemma::story::Book;
use parlour_games::dilemma::{Family, Strategy};
use parlour_web::dilemma::parts::{add_option, reveal, write};
use parlour_web::dom::{self, by_id};

pub(crate) const KNOWS_LENGTH: &str = "Knows the length";

thread_local! {
    static STORY: Book = Book::open();
}

/// The name of the story's animal that plays this strategy.
pub(crate) fn animal_of(strategy: Strategy) -> Option<&'static str> {
    STORY.with(|book| {
        let animal = book.animals.iter().find(|it| it.find("plays") == Some(strategy.id()))?;
        Some(animal.get("name"))
    })
}

/// Whether each word of `query` is in its name, its initials or its name in the story.
fn is_named(strategy: Strategy, query: &str) -> bool {
    let name = strategy.name();
    let initials: String = name.split([' ', '-']).filter_map(|word| word.chars().next()).collect();
    let names = [name, &initials, animal_of(strategy).unwrap_or_default()].join(" ").to_lowercase();
    query.to_lowercase().split_whitespace().all(|word| names.contains(word))
}

pub(crate) fn mount() {
    Family::ALL.iter().for_each(|family| add_option(&by_id("family"), family.id(), family.name()));
    let list = by_id("built-in-strategies");
    for (place, strategy) in Strategy::ALL.iter().enumerate() {
        let (row, place) = (dom::add(&list, "li", "", ""), place.to_string());
        let label = dom::add(&row, "label", "", "");
        let tick = dom::add(&label, "input", "", "");
        dom::set(&tick, "type", "checkbox");
        dom::set(&tick, "data-built-in", &place);
        let name = dom::add(&label, "b", "", strategy.name());
        if strategy.knows_length() {
            dom::add(&name, "span", "tag", &format!(" {KNOWS_LENGTH}"));
        }
        dom::add(&label, "small", "", &format!(" {}", strategy.blurb()));
        let about = dom::add(&row, "button", "", "Card");
        dom::set(&about, "data-about", &place);
        dom::set(&about, "aria-label", &format!("Card for {}", strategy.name()));
    }
}

/// Whether a strategy has the trait of this value in the menu. The rest depend on no strategy.
fn has_trait(strategy: Strategy, wanted: &str) -> bool {
    match wanted {
        "nice" => strategy.is_nice(),
        "nasty" => !strategy.is_nice(),
        "chance" => strategy.uses_chance(),
        "length" => strategy.knows_length(),
        "1980" => Strategy::FIELD_OF_1980.contains(&strategy),
        "thirty" => Strategy::THIRTY.contains(&strategy),
        _ => wanted != "own",
    }
}

/// Shows the rows that the search and both menus allow, with those that the search names on top.
/// Gives the first built-in one, if the card on show is not among them.
pub(crate) fn filter() -> Option<Strategy> {
    let [query, family, wanted] = ["search", "family", "trait"].map(|id| dom::value(&by_id(id)));
    let rows = dom::select_all(&by_id("offer"), "li");
    let ticks = dom::select_all(&by_id("offer"), "input");
    let (own, mut shown) = (rows.len() - Strategy::ALL.len(), 0);
    let (mut first_named, mut first, mut has_card) = (None, None, false);
    for (place, (row, tick)) in rows.iter().zip(&ticks).enumerate() {
        let built_in = place.checked_sub(own).map(|place| Strategy::ALL[place]);
        let named = built_in.filter(|&it| !query.is_empty() && is_named(it, &query));
        let fits = match built_in {
            Some(strategy) => {
                (family.is_empty() || strategy.family().id() == family)
                    && has_trait(strategy, &wanted)
                    && (query.is_empty() || named.is_some() || strategy.matches(&query))
            }
            None => {
                let words = row.text_content().unwrap_or_default().to_lowercase();
                family.is_empty()
                    && matches!(wanted.as_str(), "" | "own" | "ticked")
                    && query.to_lowercase().split_whitespace().all(|word| words.contains(word))
            }
        };
        let fits = fits && (wanted != "ticked" || dom::is_checked(tick));
        dom::show(row, fits);
        dom::set_class(row, "named", named.is_some());
        if fits {
            shown += 1;
            (first_named, first) = (first_named.or(named), first.or(built_in));
            has_card |= row.last_element_child().is_some_and(|it| it.has_attribute("aria-current"));
        }
    }
    write("shown-count", &format!("{shown} of {} shown", rows.len()));
    reveal("none-shown", shown == 0);
    first_named.or(first).filter(|_| !has_card)
}
