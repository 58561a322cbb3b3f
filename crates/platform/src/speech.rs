//! The system's own speech.

/// Text to speech. No call waits for a sentence to end.
pub trait Speech: Send + Sync {
    /// Speaks `words`, cutting off any earlier ones. `language` is a tag; `loudness` is 0 to 1.
    fn say(&mut self, words: &str, language: &'static str, loudness: f32);

    fn stop(&mut self);

    fn is_speaking(&self) -> Result<bool, NoSpeech>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSpeech {
    /// The system has no speech service, or the service has no voice.
    Missing,
    /// The service was there, and has failed.
    Broken,
}
