//! Quiet synthesised sounds, which are off until the player turns them on.

use std::cell::{Cell, OnceCell};

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

/// Something to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A piece or card is played.
    Move,
    /// A move is refused.
    Refusal,
    /// A game ends.
    End,
}

thread_local! {
    static AUDIBLE: Cell<bool> = const { Cell::new(false) };
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

pub(crate) fn set_audible(audible: bool) {
    AUDIBLE.set(audible);
}

/// Plays a sound, if sound is on and the browser can.
pub fn play(sound: Sound) {
    if !AUDIBLE.get() {
        return;
    }
    let (pitches, seconds): (&[f32], f64) = match sound {
        Sound::Move => (&[330.0], 0.09),
        Sound::Refusal => (&[147.0], 0.16),
        Sound::End => (&[392.0, 494.0, 587.0], 0.3),
    };
    CONTEXT.with(|context| {
        let Some(context) = context.get_or_init(|| AudioContext::new().ok()) else { return };
        // A context made before the first click starts suspended.
        context.resume().ok();
        for (index, &pitch) in pitches.iter().enumerate() {
            note(context, pitch, context.current_time() + 0.11 * index as f64, seconds).ok();
        }
    });
}

fn note(context: &AudioContext, pitch: f32, start: f64, seconds: f64) -> Result<(), JsValue> {
    let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(pitch);
    volume.gain().set_value_at_time(0.12, start)?;
    volume.gain().exponential_ramp_to_value_at_time(0.001, start + seconds)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + seconds)
}
