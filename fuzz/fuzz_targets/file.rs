//! A class's hand-ins, strategy files, which are then played, and the engine's weights and training shards.

#![no_main]

use parlour_games::dilemma::class::{Class, Intake, Source};
use parlour_games::dilemma::{Entrant, Sandbox, Script, table};
use parlour_games::quoridor::{Network, training::Sample};
use parlour_games::session::Keys;
use parlour_games::text::decode;

thread_local!(static SANDBOX: Sandbox = Sandbox::default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    Network::from_bytes(bytes).ok();
    Sample::read_shard(bytes).ok();
    let class = Class::read(&Keys::parse("class=K3F9&title=8B").unwrap()).unwrap();
    // The first line serves as the file's path, from which a pupil's name may come.
    let text = decode(bytes);
    let (path, text) = text.split_once('\n').unwrap_or(("", &text));
    let read = |path: &str, text: &str| {
        Intake::read(&class, &[Source { path: path.into(), text: Ok(text.into()) }]).found
    };
    for (hand_in, _) in read(path, text) {
        assert_eq!(read("", &hand_in.code(&class.tag))[0].0.pupil, hand_in.pupil);
    }
    let Ok(script) = Script::from_file("Mine.rhai", bytes) else { return };
    let mut keys = Keys::parse("seats=human,script1&moves=c,d").unwrap();
    Entrant::Script(script).write(&mut keys, 1);
    SANDBOX.with(|sandbox| table::replay(&keys, sandbox)).ok();
});
