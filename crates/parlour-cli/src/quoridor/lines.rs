use std::io::{BufRead, Read};

/// Room for a game of over 100,000 moves.
const LONGEST: u64 = 1_000_000;

/// The protocol's lines, until the input ends or fails. One that is too long is an error, and is
/// never held in memory.
pub(super) fn lines(mut input: impl BufRead) -> impl Iterator<Item = anyhow::Result<String>> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = input.by_ref().take(LONGEST).read_until(b'\n', &mut line).ok()?;
        if length as u64 == LONGEST && !line.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
            return Some(Err(anyhow::anyhow!("a line may hold at most 1 MB")));
        }
        (length > 0).then(|| Ok(String::from_utf8_lossy(&line).trim().to_owned()))
    })
}
