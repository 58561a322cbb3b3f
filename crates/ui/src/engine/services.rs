//! The background workers and the disk queue. They can be used before there is a window.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use platform::{Runner, WorkerPool};
use store::Store;

use super::disk::Disk;
use super::jobs::Workers;

/// Enough that pictures never queue behind the computer's thinking.
const WORKER_THREADS: usize = 3;
/// How long the last writes may take once the window has closed.
const LAST_WRITES: Duration = Duration::from_secs(5);

pub struct Services {
    workers: Workers,
    disk: Disk,
    disk_runner: Arc<dyn Runner>,
}

impl Services {
    pub fn real(store: Store) -> Self {
        let pool = cfg_select! {
            target_family = "wasm" => { Some(Arc::new(platform::WebWorkers) as Arc<dyn WorkerPool>) }
            _ => { None }
        };
        Self::new(store, platform::background(WORKER_THREADS), pool, platform::background(1))
    }

    /// `disk_runner` must do one thing at a time, in order.
    pub fn new(
        store: Store,
        runner: Arc<dyn Runner>,
        pool: Option<Arc<dyn WorkerPool>>,
        disk_runner: Arc<dyn Runner>,
    ) -> Self {
        let workers = Workers::new(runner, pool);
        Self { disk: Disk::new(store, workers.on(disk_runner.clone())), workers, disk_runner }
    }

    /// Workers on one thread, for jobs begun before the window. More would slow its opening down.
    pub fn one_worker(&self) -> Workers {
        self.workers.on(platform::background(1))
    }

    pub fn install(&self, app: &mut App) {
        self.workers.alarm.connect(app.world());
        app.insert_resource(self.disk.clone()).insert_resource(self.workers.clone());
    }

    pub fn finish_writing(&self) {
        self.disk_runner.finish(LAST_WRITES);
    }
}
