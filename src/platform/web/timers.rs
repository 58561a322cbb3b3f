//! Background work in a page, which has one thread: each piece is a task of its own.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_time::Instant;

use crate::platform::jobs::{Runner, Work};

/// Work is done strictly in order, however many threads are asked for. A panic stops the program.
pub(crate) fn background(_threads: usize) -> Arc<dyn Runner> {
    Arc::new(Queue::default())
}

/// Does the work once, no sooner than `wait` from now.
pub(crate) fn after(wait: Duration, work: Work) {
    let milliseconds = wait.as_micros().div_ceil(1000).try_into().unwrap_or(i32::MAX);
    let callback = Closure::once_into_js(work);
    web_sys::window()
        .expect("the game runs in a page")
        .set_timeout_with_callback_and_timeout_and_arguments_0(
            callback.unchecked_ref(),
            milliseconds,
        )
        .expect("a page can set a timer");
}

#[derive(Clone, Default)]
struct Queue(Arc<Mutex<VecDeque<Work>>>);

impl Queue {
    fn waiting(&self) -> MutexGuard<'_, VecDeque<Work>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The queue is unlocked meanwhile, since work may give more work.
    fn do_next(&self) {
        let next = self.waiting().pop_front();
        if let Some(work) = next {
            work();
        }
    }
}

impl Runner for Queue {
    fn run(&self, work: Work) {
        self.waiting().push_back(work);
        let queue = self.clone();
        after(Duration::ZERO, Box::new(move || queue.do_next()));
    }

    /// No timer fires while a page waits, so the work is done here.
    fn finish(&self, patience: Duration) {
        let (start, given) = (Instant::now(), self.waiting().len());
        for _ in (0..given).take_while(|_| start.elapsed() < patience) {
            self.do_next();
        }
    }
}
