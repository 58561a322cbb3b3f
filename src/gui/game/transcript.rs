//! The lines of `--json`. Each is printed when its event has been shown or, failing that, when the
//! game is left.

use std::collections::VecDeque;
use std::io::Write;
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use crate::session::{Event as GameEvent, json};

/// Where the lines go: nowhere, without `--json`.
#[derive(Resource, Clone)]
pub(crate) struct JsonOutput(Option<Arc<Mutex<Box<dyn Write + Send>>>>);

impl JsonOutput {
    pub fn new(output: Option<Box<dyn Write + Send>>) -> Self {
        Self(output.map(|output| Arc::new(Mutex::new(output))))
    }

    pub(super) fn is_wanted(&self) -> bool {
        self.0.is_some()
    }
}

pub(super) struct Transcript {
    output: JsonOutput,
    unprinted: VecDeque<GameEvent>,
}

impl Transcript {
    pub fn new(output: JsonOutput) -> Self {
        Self { output, unprinted: VecDeque::new() }
    }

    pub fn note(&mut self, events: &[GameEvent]) {
        if self.output.is_wanted() {
            self.unprinted.extend(events.iter().cloned());
        }
    }

    pub fn print_room(&self, link: &str) {
        if let Some(output) = &self.output.0 {
            json::write_room(&mut *output.lock().unwrap_or_else(PoisonError::into_inner), link)
                .ok();
        }
    }

    pub fn print_up_to(&mut self, number: u64) {
        let Some(output) = &self.output.0 else { return };
        let mut output = output.lock().unwrap_or_else(PoisonError::into_inner);
        while let Some(event) = self.unprinted.pop_front_if(|event| event.number <= number) {
            // A reader that has gone away must not stop the game.
            json::write_news(&mut *output, &event.news).ok();
        }
    }
}
