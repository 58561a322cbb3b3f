//! Stand-ins for threads and for standard output.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use platform::{JobQueue, PackedJob, Recipient, Runner, Work, WorkerPool};

/// Does its work between frames, so that every run is the same; or, while it is held, not at all.
#[derive(Default)]
pub struct ManualRunner {
    waiting: Mutex<VecDeque<Work>>,
    is_held: AtomicBool,
    given: AtomicUsize,
}

impl ManualRunner {
    /// Makes every job late, until [`Self::release`].
    pub fn hold(&self) {
        self.is_held.store(true, Ordering::Relaxed);
    }

    pub fn release(&self) {
        self.is_held.store(false, Ordering::Relaxed);
    }

    /// How many jobs it has ever been given.
    pub fn jobs(&self) -> usize {
        self.given.load(Ordering::Relaxed)
    }

    pub(super) fn catch_up(&self) {
        if !self.is_held.load(Ordering::Relaxed) {
            self.finish(Duration::MAX);
        }
    }
}

impl Runner for ManualRunner {
    fn run(&self, work: Work) {
        self.given.fetch_add(1, Ordering::Relaxed);
        self.waiting.lock().unwrap().push_back(work);
    }

    fn finish(&self, _: Duration) {
        let waiting = std::mem::take(&mut *self.waiting.lock().unwrap());
        waiting.into_iter().for_each(|work| work());
    }
}

/// As a browser's workers do it: all that passes is bytes.
impl WorkerPool for ManualRunner {
    fn send(&self, _: JobQueue, job: PackedJob, recipient: Box<dyn Recipient>) {
        self.run(Box::new(move || {
            if recipient.is_waiting() {
                recipient.receive(&job.carry_out());
            }
        }));
    }
}

#[derive(Clone, Default)]
pub struct Printed(Arc<Mutex<Vec<u8>>>);

impl Printed {
    /// The `event` of each line of JSON.
    pub fn events(&self) -> Vec<String> {
        let bytes = self.0.lock().unwrap();
        let lines = serde_json::Deserializer::from_slice(&bytes).into_iter::<serde_json::Value>();
        lines.map(|line| line.unwrap()["event"].as_str().unwrap().to_owned()).collect()
    }
}

impl Write for Printed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
