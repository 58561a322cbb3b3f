//! The window's only way to the store. No frame waits for it.

use bevy::prelude::*;
use store::{NamedBoard, Store};
use text::Phrase;

use super::jobs::{Job, Workers};

#[derive(Resource, Clone)]
pub struct Disk {
    store: Store,
    queue: Workers,
}

impl Disk {
    pub(super) fn new(store: Store, queue: Workers) -> Self {
        Self { store, queue }
    }

    /// Does `work` after all that was asked for before it, even if the job is dropped.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Job<T> {
        let store = self.store.clone();
        self.queue.start_regardless(move || work(&store))
    }

    pub fn boards_dir(&self) -> std::path::PathBuf {
        self.store.boards_dir()
    }

    pub fn can_delete(&self, board: &NamedBoard) -> bool {
        self.store.can_delete(board)
    }

    /// Tells the player, unless they have been told the same before.
    pub fn notify_once(&self, notice: Phrase) {
        self.store.notify(notice);
    }

    pub fn take_notices(&self) -> Vec<Phrase> {
        self.store.take_notices()
    }
}
