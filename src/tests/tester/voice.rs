//! A stand-in for the system's speech, which speaks for as long as a test likes.

use std::sync::{Arc, Mutex, MutexGuard};

use platform::{NoSpeech, Speech};
use ui::engine::OpenSpeech;

#[derive(Clone, Default)]
pub struct MockVoice(Arc<Mutex<Utterances>>);

#[derive(Default)]
pub struct Utterances {
    pub said: Vec<String>,
    /// Those that were broken off.
    pub cut_short: Vec<String>,
    /// That of the last.
    pub language: &'static str,
    /// How many frames each sentence takes.
    pub frames: u32,
    pub fault: Option<NoSpeech>,
    frames_left: u32,
}

impl MockVoice {
    pub fn state(&self) -> MutexGuard<'_, Utterances> {
        self.0.lock().unwrap()
    }

    pub(super) fn opener(&self) -> OpenSpeech {
        let voice = self.clone();
        OpenSpeech(Arc::new(move || Box::new(voice.clone())))
    }

    pub(super) fn pass_a_frame(&self) {
        let mut state = self.state();
        state.frames_left = state.frames_left.saturating_sub(1);
    }
}

impl Speech for MockVoice {
    fn say(&mut self, words: &str, language: &'static str, _: f32) {
        self.stop();
        let mut state = self.state();
        state.said.push(words.to_owned());
        (state.language, state.frames_left) = (language, state.frames);
    }

    fn stop(&mut self) {
        let mut state = self.state();
        let was_speaking = std::mem::take(&mut state.frames_left) > 0;
        let unfinished = state.said.last().filter(|_| was_speaking).cloned();
        state.cut_short.extend(unfinished);
    }

    fn is_speaking(&self) -> Result<bool, NoSpeech> {
        let state = self.state();
        state.fault.map_or(Ok(state.frames_left > 0), Err)
    }
}
