//! The browser's speech.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::speech::{NoSpeech, Speech};

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn say(words: &str, language: &str, loudness: f32);
    #[wasm_bindgen(js_name = stopSpeaking)]
    fn stop_speaking();
    /// `None` if the last sentence found no voice.
    #[wasm_bindgen(js_name = isSpeaking)]
    fn is_speaking() -> Option<bool>;
}

pub fn open_speech() -> Box<dyn Speech> {
    stop_speaking();
    Box::new(BrowserSpeech)
}

struct BrowserSpeech;

impl Speech for BrowserSpeech {
    fn say(&mut self, words: &str, language: &'static str, loudness: f32) {
        say(words, language, loudness);
    }

    fn stop(&mut self) {
        stop_speaking();
    }

    fn is_speaking(&self) -> Result<bool, NoSpeech> {
        is_speaking().ok_or(NoSpeech::Missing)
    }
}
