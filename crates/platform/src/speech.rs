//! The system's own speech.

/// No call waits for a sentence to end.
pub trait Speech: Send + Sync {
    /// Breaks off whatever it was saying. `language` is a tag, and `loudness` is from 0 to 1.
    fn say(&mut self, words: &str, language: &'static str, loudness: f32);

    fn hush(&mut self);

    fn is_speaking(&self) -> Result<bool, NoSpeech>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSpeech {
    /// The system has no service, or that has no voice.
    Missing,
    /// It was there, and has failed.
    Broken,
}
