//! A link's scripts, compressed into one key so that chat apps do not cut it.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::lab::Experiment;
use crate::session::{KeyError, Keys};

/// Holds `scriptN`, NUL, its code, NUL and so on, as zlib in base64. A class's scripts are much
/// alike, so they take far less room together than apart.
pub(super) const PACKED: &str = "scripts";

fn is_script_key(key: &str) -> bool {
    key.strip_prefix("script").is_some_and(|number| number.parse::<u32>().is_ok())
}

/// Moves the code of every `scriptN` into one compressed key, if that makes the link shorter.
/// [`Script::read`](super::Script::read) reads either form.
pub fn pack_scripts(keys: &mut Keys) {
    let (mut packed, mut text) = (Keys::default(), String::new());
    for (key, value) in keys.iter() {
        if is_script_key(key) {
            text.extend([key, "\0", value, "\0"]);
        } else {
            packed.set(key, value);
        }
    }
    if (1..=Keys::MAX_BYTES).contains(&text.len()) && keys.get(PACKED).is_none() {
        packed.set(PACKED, BASE64.encode(compress_to_vec_zlib(text.as_bytes(), 9)));
        if packed.to_string().len() < keys.to_string().len() {
            *keys = packed;
        }
    }
}

/// The keys with each packed script as a `scriptN` again. One that is there already stays.
pub(super) fn unpack_scripts(keys: &Keys) -> Result<Cow<'_, Keys>, KeyError> {
    let Some(packed) = keys.get(PACKED) else { return Ok(Cow::Borrowed(keys)) };
    let damaged = || KeyError::new("Its scripts are cut short, damaged or over the limit of 1 MB.");
    let bytes = BASE64.decode(packed.trim()).map_err(|_| damaged())?;
    let bytes =
        decompress_to_vec_zlib_with_limit(&bytes, Keys::MAX_BYTES).map_err(|_| damaged())?;
    let mut parts = str::from_utf8(&bytes).map_err(|_| damaged())?.split('\0');
    let mut unpacked = keys.clone();
    unpacked.remove(PACKED);
    for _ in 0..Experiment::MAX_ENTRANTS {
        let (Some(key), Some(source)) = (parts.next(), parts.next()) else { break };
        if is_script_key(key) && keys.get(key).is_none() {
            unpacked.set(key, source);
        }
    }
    Ok(Cow::Owned(unpacked))
}
