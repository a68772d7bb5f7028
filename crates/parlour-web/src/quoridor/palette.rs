//! The board's colours and proportions, and how they are stored.

use parlour_games::session::Keys;

use crate::preferences;

/// The preference that holds the look, written as a link's keys are.
pub const LOOK: &str = "quoridor-look";
/// The keys of its colours.
pub const COLOUR_KEYS: [&str; 6] = ["squares", "fences", "pawn-1", "pawn-2", "pawn-3", "pawn-4"];
/// The usual colours: maple squares, and bare wood for a fence that nobody played.
pub const WOOD: [&str; 6] = ["#e6c48e", "#f3e8cd", "#2268cc", "#cc3a2a", "#1c8547", "#9638ad"];
/// The colours of the 2013 original.
pub const ORIGINAL: [&str; 6] = ["#eeeeee", "#999999", "#7a43b6", "#f89406", "#9d261d", "#049cdb"];

/// All that the pieces look like.
#[derive(Clone, PartialEq)]
pub struct Palette {
    /// The squares' colour, as `#rrggbb`.
    pub squares: String,
    /// The colour of fences that are not in their owner's.
    pub fences: String,
    /// Each seat's colour.
    pub pawns: [String; 4],
    /// The gap between squares, as a share of the unit.
    pub gap: f64,
    /// A pawn's width, as a share of the unit.
    pub pawn_width: f64,
}

/// The look that the player chose, with every colour filled in.
pub fn stored_look() -> Keys {
    complete(Keys::parse(&preferences::recall(LOOK)).unwrap_or_default())
}

/// The first form of the preference has no `form` key, and held the original's colours whether or
/// not they were chosen. It is taken to choose colours only if one of them was changed.
fn complete(mut look: Keys) -> Keys {
    let is_colour = |text: &&str| {
        let digits = text.strip_prefix('#').unwrap_or_default();
        digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    };
    let mut usual = COLOUR_KEYS.iter().zip(ORIGINAL);
    let was_changed = usual.any(|(key, colour)| look.get(key).is_some_and(|own| own != colour));
    let is_first_form = look.get("form").is_none();
    let is_chosen = was_changed || !is_first_form;
    for (key, usual) in
        COLOUR_KEYS.iter().zip(if is_chosen && is_first_form { ORIGINAL } else { WOOD })
    {
        let colour = look.get(key).filter(is_colour).filter(|_| is_chosen).unwrap_or(usual);
        look.set(key, colour.to_owned());
    }
    look.set("form", 2);
    look
}

impl Palette {
    /// The look that the player chose.
    pub fn stored() -> Self {
        Self::of(&stored_look())
    }

    /// Reads a look that has all its colours.
    pub fn of(look: &Keys) -> Self {
        let [squares, fences, pawns @ ..] =
            COLOUR_KEYS.map(|key| look.get(key).unwrap_or_default().to_owned());
        let share = |key, range, usual: u8| {
            f64::from(look.number(key, range).ok().flatten().unwrap_or(usual)) / 100.0
        };
        let (gap, pawn_width) = (share("gap", 12..=35, 25), share("pawn-width", 35..=70, 50));
        Self { squares, fences, pawns, gap, pawn_width }
    }

    /// Squares of a chosen colour are painted plain.
    pub(super) fn shows_grain(&self) -> bool {
        self.squares == WOOD[0]
    }

    /// Fences keep their owner's colour, unless another has been chosen for them all.
    pub(super) fn stains_fences(&self) -> bool {
        self.fences == WOOD[1]
    }
}

/// Black or white, whichever reads better on a `#rrggbb` colour.
pub fn ink_on(colour: &str) -> &'static str {
    let digits = colour.chars().filter_map(|digit| digit.to_digit(16));
    let weighted = digits.step_by(2).zip([21, 72, 7]).map(|(level, weight)| level * level * weight);
    if weighted.sum::<u32>() > 4_900 { "#000" } else { "#fff" }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UNTOUCHED: &str = "squares=%23eeeeee&pawn-1=%237a43b6&pawn-2=%23f89406&fences=%23999999\
                             &pawn-3=%239d261d&pawn-4=%23049cdb&gap=30&pawn-width=50&turning=links";

    fn read(stored: &str) -> Palette {
        Palette::of(&complete(Keys::parse(stored).unwrap()))
    }

    #[test]
    fn ink_stands_out_from_the_usual_colours() {
        assert_eq!(ORIGINAL.map(ink_on), ["#000", "#000", "#fff", "#000", "#fff", "#000"]);
        assert_eq!(WOOD.map(ink_on), ["#000", "#000", "#fff", "#fff", "#fff", "#fff"]);
    }

    #[test]
    fn colours_are_honoured_whenever_they_were_chosen() {
        assert!(read(UNTOUCHED) == Palette { gap: 0.3, ..read("") });
        let one_changed = read(&UNTOUCHED.replace("7a43b6", "102030"));
        assert_eq!([&one_changed.pawns[0], &one_changed.squares], ["#102030", ORIGINAL[0]]);
        assert!(!one_changed.stains_fences() && !one_changed.shows_grain());
        assert_eq!(read(&format!("{UNTOUCHED}&form=2")).squares, ORIGINAL[0]);
    }

    #[test]
    fn a_damaged_look_still_gives_a_board() {
        let palette = read("form=2&squares=url(x)&gap=900");
        assert_eq!((&*palette.squares, palette.gap), (WOOD[0], 0.25));
    }
}
