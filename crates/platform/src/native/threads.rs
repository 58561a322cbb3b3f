//! Background work on threads.

use std::any::Any;
use std::collections::BTreeSet;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::jobs::{Runner, Work};
use crate::locked;

/// A thread pool. With one thread, each piece of work ends before the next begins. A panic in the
/// work reaches the panic hook at once, and is raised again in whoever next uses the runner.
pub fn background(threads: usize) -> Arc<dyn Runner> {
    let (queue, waiting) = mpsc::channel();
    let (waiting, progress) = (Arc::new(Mutex::new(waiting)), Arc::<Progress>::default());
    for _ in 0..threads.max(1) {
        let (waiting, progress) = (waiting.clone(), progress.clone());
        thread::spawn(move || work_through(&waiting, &progress));
    }
    Arc::new(Pool { queue, progress })
}

/// Does the work once, no sooner than `wait` from now.
pub fn after(wait: Duration, work: Work) {
    thread::spawn(move || {
        thread::sleep(wait);
        work();
    });
}

/// A thread pool. Its threads end once it is dropped and they have done all the work given.
struct Pool {
    queue: Sender<Job>,
    progress: Arc<Progress>,
}

struct Job {
    number: u64,
    work: Work,
}

#[derive(Default)]
struct Progress {
    tally: Mutex<Tally>,
    job_ended: Condvar,
}

#[derive(Default)]
struct Tally {
    given: u64,
    unfinished: BTreeSet<u64>,
    panic: Option<Box<dyn Any + Send>>,
}

impl Runner for Pool {
    fn run(&self, work: Work) {
        let mut tally = locked(&self.progress.tally);
        tally.given += 1;
        let number = tally.given;
        tally.unfinished.insert(number);
        self.queue.send(Job { number, work }).expect("the threads last as long as the queue");
        raise_any_panic(tally);
    }

    fn finish(&self, patience: Duration) {
        let tally = locked(&self.progress.tally);
        let last = tally.given;
        let is_busy = |tally: &mut Tally| tally.unfinished.first().is_some_and(|&job| job <= last);
        let waited = self.progress.job_ended.wait_timeout_while(tally, patience, is_busy);
        raise_any_panic(waited.unwrap_or_else(PoisonError::into_inner).0);
    }
}

fn work_through(waiting: &Mutex<Receiver<Job>>, progress: &Progress) {
    // A closure, so that the queue is unlocked again before the work begins.
    let next = || locked(waiting).recv().ok();
    while let Some(Job { number, work }) = next() {
        let outcome = panic::catch_unwind(AssertUnwindSafe(work));
        let mut tally = locked(&progress.tally);
        tally.unfinished.remove(&number);
        tally.panic = tally.panic.take().or(outcome.err());
        progress.job_ended.notify_all();
    }
}

/// Raises a job's panic again, unless this thread is already unwinding: that would abort it,
/// perhaps on its way to saving the game.
fn raise_any_panic(mut tally: MutexGuard<Tally>) {
    if let Some(cause) = tally.panic.take_if(|_| !thread::panicking()) {
        drop(tally);
        panic::resume_unwind(cause);
    }
}
