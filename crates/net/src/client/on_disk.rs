//! A queue for disk work, and state that is only changed on it, where blocking does no harm.

use std::io;
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex, MutexGuard};

use platform::locked;
use store::{Store, cannot_save};

pub type DiskWork = Box<dyn FnOnce(&Store) + Send>;

/// Runs work on the store in the order given: at once in a terminal, and in the window on a thread
/// of its own, so that no frame waits.
pub type DiskQueue = Arc<dyn Fn(DiskWork) + Send + Sync>;

/// A queue that does its work before it returns.
pub fn at_once(store: &Store) -> DiskQueue {
    let store = store.clone();
    Arc::new(move |work| work(&store))
}

/// Gives the store a notice if a write has failed.
pub(crate) fn warn_unless<T>(written: io::Result<T>, store: &Store) -> Option<T> {
    written.map_err(|error| store.notify(cannot_save(store.data_dir(), &error))).ok()
}

pub(crate) struct OnDisk<T> {
    value: Arc<Mutex<T>>,
    queue: DiskQueue,
}

impl<T> Clone for OnDisk<T> {
    fn clone(&self) -> Self {
        Self { value: self.value.clone(), queue: self.queue.clone() }
    }
}

impl<T: Send + 'static> OnDisk<T> {
    pub fn new(value: T, queue: DiskQueue) -> Self {
        Self { value: Arc::new(value.into()), queue }
    }

    /// Another value on the same queue.
    pub fn beside<U: Send + 'static>(&self, value: U) -> OnDisk<U> {
        OnDisk::new(value, self.queue.clone())
    }

    pub fn queue(&self, work: impl FnOnce(&mut T, &Store) + Send + 'static) {
        let value = self.value.clone();
        (self.queue)(Box::new(move |store| work(&mut locked(&value), store)));
    }

    /// Like [`Self::queue`], and hands on the result once what the work wrote is safely stored. A
    /// browser stores it between one piece of work and the next.
    pub fn queue_then<R: Send + 'static>(
        &self,
        work: impl FnOnce(&mut T) -> R + Send + 'static,
        then: impl FnOnce(R) + Send + 'static,
    ) {
        let (send, result) = channel();
        self.queue(move |value, _| drop(send.send(work(value))));
        (self.queue)(Box::new(move |_| _ = result.try_recv().map(then)));
    }

    /// Locks the value on this thread, waiting for any work that is under way.
    pub fn now(&self) -> MutexGuard<'_, T> {
        locked(&self.value)
    }
}
