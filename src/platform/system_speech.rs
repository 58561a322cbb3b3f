//! Speech on Windows and macOS, and in a browser.

use tts::Tts;

use super::speech::{NoSpeech, Speech};

pub(crate) fn open_speech() -> Box<dyn Speech> {
    Box::new(SystemSpeech(Tts::default().map_err(|_| NoSpeech::Missing)))
}

struct SystemSpeech(Result<Tts, NoSpeech>);

impl Speech for SystemSpeech {
    fn say(&mut self, words: &str, loudness: f32) {
        let Ok(tts) = &mut self.0 else { return };
        // A voice that has no volume can still speak.
        tts.set_volume(tts.min_volume() + loudness * (tts.max_volume() - tts.min_volume())).ok();
        if tts.speak(words, true).is_err() {
            self.0 = Err(NoSpeech::Broken);
        }
    }

    fn hush(&mut self) {
        if let Ok(tts) = &mut self.0 {
            tts.stop().ok();
        }
    }

    fn is_speaking(&self) -> Result<bool, NoSpeech> {
        self.0.as_ref().map_err(|&why| why)?.is_speaking().map_err(|_| NoSpeech::Broken)
    }
}
