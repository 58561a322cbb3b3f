//! Speech on Windows and macOS.

use tts::{Tts, Voice};

use super::speech::{NoSpeech, Speech};

pub fn open_speech() -> Box<dyn Speech> {
    Box::new(SystemSpeech { tts: Tts::default().map_err(|_| NoSpeech::Missing), language: "" })
}

struct SystemSpeech {
    tts: Result<Tts, NoSpeech>,
    /// The language for which a voice was last chosen.
    language: &'static str,
}

/// Picks a voice for `language`. The current one stays if it speaks it, or if no other does.
fn choose_voice(tts: &mut Tts, language: &str) {
    let speaks =
        |voice: &Voice| language.split('-').next() == Some(voice.language().primary_language());
    if !tts.voice().is_ok_and(|usual| usual.as_ref().is_some_and(speaks))
        && let Some(voice) = tts.voices().unwrap_or_default().into_iter().find(speaks)
    {
        tts.set_voice(&voice).ok();
    }
}

impl Speech for SystemSpeech {
    fn say(&mut self, words: &str, language: &'static str, loudness: f32) {
        let Ok(tts) = &mut self.tts else { return };
        if std::mem::replace(&mut self.language, language) != language {
            choose_voice(tts, language);
        }
        // A voice that has no volume can still speak.
        tts.set_volume(tts.min_volume() + loudness * (tts.max_volume() - tts.min_volume())).ok();
        if tts.speak(words, true).is_err() {
            self.tts = Err(NoSpeech::Broken);
        }
    }

    fn stop(&mut self) {
        if let Ok(tts) = &mut self.tts {
            tts.stop().ok();
        }
    }

    fn is_speaking(&self) -> Result<bool, NoSpeech> {
        self.tts.as_ref().map_err(|&why| why)?.is_speaking().map_err(|_| NoSpeech::Broken)
    }
}
