//! Strategy files, which are then played, and the engine's weights and training shards.

#![no_main]

use parlour_games::dilemma::{Entrant, Sandbox, Script, table};
use parlour_games::quoridor::{Network, training::Sample};
use parlour_games::session::Keys;

thread_local!(static SANDBOX: Sandbox = Sandbox::default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    Network::from_bytes(bytes).ok();
    Sample::read_shard(bytes).ok();
    let Ok(script) = Script::from_file("Mine.rhai", bytes) else { return };
    let mut keys = Keys::parse("seats=human,script1&moves=c,d").unwrap();
    Entrant::Script(script).write(&mut keys, 1);
    SANDBOX.with(|sandbox| table::replay(&keys, sandbox)).ok();
});
