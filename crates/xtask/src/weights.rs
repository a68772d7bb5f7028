//! Packs the Quoridor networks that its worker does not hold, and asks for when it needs them.

use std::fs;

use anyhow::{Context, Result};

use crate::{package, tools};

pub(crate) const WORKER: &str = "quoridor_worker";
const FOLDER: &str = "crates/parlour-games/src/quoridor/engine/network/weights";

macro_rules! networks {
    ($($file:literal: $players:literal, $sizes:expr;)*) => {
        const FILES: &[&str] = &[$($file),*];
    };
}

include!("../../parlour-games/src/quoridor/engine/network/weights/list.rs");

/// Each file that is fetched, and its name in `www/pkg`.
pub(crate) fn fetched() -> impl Iterator<Item = (&'static str, String)> {
    FILES[1..].iter().map(|&file| (file, format!("{WORKER}-{file}")))
}

pub(crate) fn package() -> Result<()> {
    fetched().try_for_each(|(file, name)| {
        let path = tools::root().join(format!("{FOLDER}/{file}.bin"));
        let bytes =
            fs::read(&path).with_context(|| format!("could not read {}", path.display()))?;
        package::update_data(&name, &bytes)
    })
}
