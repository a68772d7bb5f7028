//! Reading one line of the engine's protocol.

use anyhow::{Context, bail};
use parlour_games::quoridor::{Limit, Position, Setup};
use parlour_games::text::quote;

use super::moves::replay;

pub(super) enum Request {
    Position(Position),
    LegalMoves,
    Go(Limit),
    Quit,
}

impl Request {
    pub(super) fn parse(line: &str, setup: &Setup) -> anyhow::Result<Self> {
        let words: Vec<&str> = line.split_whitespace().collect();
        Ok(match words[..] {
            ["position", ref moves @ ..] => Self::Position(replay(setup, &moves.join(" "))?),
            ["legalmoves"] => Self::LegalMoves,
            ["go"] => Self::Go(Limit::Millis(setup.time_ms().into())),
            ["go", "nodes", nodes] => Self::Go(Limit::Nodes(count(nodes)?)),
            ["go", "depth", depth] => {
                Self::Go(Limit::Depth(count(depth)?.try_into().unwrap_or(u32::MAX)))
            }
            ["go", time] => Self::Go(Limit::Millis(seconds(time)? * 1000.0)),
            ["quit"] => Self::Quit,
            _ => bail!(
                "{} is not one of: position MOVE…, go SECONDS, go nodes N, go depth N, legalmoves, quit",
                quote(&words.join(" "))
            ),
        })
    }
}

fn count(word: &str) -> anyhow::Result<u64> {
    let count = word.parse().ok().filter(|&count| count > 0);
    count.with_context(|| format!("{} is not a whole number above 0", quote(word)))
}

pub(super) fn seconds(word: &str) -> anyhow::Result<f64> {
    let seconds = word.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds <= 86_400.0);
    seconds.with_context(|| {
        format!("{} is not a time in seconds, above 0 and within a day", quote(word))
    })
}

#[cfg(test)]
mod tests {
    use parlour_games::Chance;

    use super::*;

    #[test]
    fn any_line_is_read_or_refused_in_one_line() {
        let words: Vec<&str> =
            "position go nodes depth e2 e8 e3h z9 0 -1 0.1 NaN 1e999 99999999999999999999 , é \0"
                .split(' ')
                .collect();
        let mut chance = Chance::new(7);
        for _ in 0..5_000 {
            let line: Vec<&str> =
                (0..chance.below(4)).map(|_| words[chance.below(words.len())]).collect();
            match Request::parse(&line.join(" "), &Setup::default()) {
                Ok(Request::Go(Limit::Millis(ms))) => assert!(ms > 0.0 && ms.is_finite()),
                Ok(_) => assert!(["position", "go"].contains(&line[0])),
                Err(error) => assert_eq!(format!("{error:#}").lines().count(), 1),
            }
        }
    }
}
