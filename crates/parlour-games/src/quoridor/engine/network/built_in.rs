//! The networks that ship. One joins `weights/list.rs` once it has won a match on its board.

use std::borrow::Cow;

use super::Network;

/// Gives the bytes of the file in `weights/` that has this name, if they are at hand.
pub(super) type ReadFile = fn(&str) -> Option<Cow<'static, [u8]>>;

// The files are found beside the list, where this is called.
macro_rules! networks {
    ($usual:literal: $usual_players:literal, $usual_sizes:expr;
     $($file:literal: $players:literal, $sizes:expr;)*) => {
        const FILES: &[(&str, u8, &[u8])] =
            &[($usual, $usual_players, &$usual_sizes), $(($file, $players, &$sizes)),*];
        static USUAL: &[u8] = include_bytes!(concat!($usual, ".bin"));

        /// Only a program that calls this links the other boards' weights.
        pub(super) fn read_linked(file: &str) -> Option<Cow<'static, [u8]>> {
            match file {
                $($file => Some(Cow::Borrowed(include_bytes!(concat!($file, ".bin")))),)*
                _ => None,
            }
        }
    };
}

include!("weights/list.rs");

/// The name of the file that serves a board.
pub(super) fn file_for(size: u8, players: u8) -> Option<&'static str> {
    FILES.iter().find(|(_, seats, sizes)| *seats == players && sizes.contains(&size)).map(|it| it.0)
}

/// The usual board's network.
pub(super) fn usual() -> Network {
    parse(USUAL)
}

/// A board's network, unless it has none or `read_other` lacks its file.
pub(super) fn find(size: u8, players: u8, read_other: Option<ReadFile>) -> Option<Network> {
    let file = file_for(size, players)?;
    let network = if file == FILES[0].0 { usual() } else { parse(&read_other?(file)?) };
    Some(network.resized(size))
}

fn parse(bytes: &[u8]) -> Network {
    Network::from_bytes(bytes).expect("a test reads the built-in weights")
}
