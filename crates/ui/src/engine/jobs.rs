//! Slow work, done in the background so that no frame waits for it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use platform::{JobQueue, PackedJob, Portable, Recipient, Runner, WorkerPool, unpack};

use super::alarm::Alarm;
use crate::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        hand_over.in_set(Stage::Receive).run_if(any_with_component::<JobCallback>),
    );
}

#[derive(Resource, Clone)]
pub struct Workers {
    pub alarm: Alarm,
    runner: Arc<dyn Runner>,
    /// The web workers, in a browser, where the runner has no threads of its own.
    pool: Option<Arc<dyn WorkerPool>>,
    unfinished: Arc<AtomicUsize>,
}

impl Workers {
    pub(super) fn new(runner: Arc<dyn Runner>, pool: Option<Arc<dyn WorkerPool>>) -> Self {
        Self { alarm: Alarm::default(), runner, pool, unfinished: Arc::default() }
    }

    /// A copy that uses another runner. Its jobs still count towards [`Self::are_busy`].
    pub(super) fn on(&self, runner: Arc<dyn Runner>) -> Self {
        Self { runner, ..self.clone() }
    }

    /// Starts slow work on pictures. `work` captures nothing, so a browser can send it to a worker.
    pub fn paint<I: Portable, O: Portable>(&self, input: I, work: fn(I) -> O) -> Job<O> {
        self.send(JobQueue::Pictures, input, work)
    }

    /// Like [`Self::paint`], for odds and searches.
    pub fn think<I: Portable, O: Portable>(&self, input: I, work: fn(I) -> O) -> Job<O> {
        self.send(JobQueue::Thinking, input, work)
    }

    fn send<I: Portable, O: Portable>(
        &self,
        queue: JobQueue,
        input: I,
        work: fn(I) -> O,
    ) -> Job<O> {
        let Some(pool) = &self.pool else { return self.start(move || work(input)) };
        let (job, promise) = self.promise();
        pool.send(queue, PackedJob::new(&input, work), Box::new(promise));
        job
    }

    /// Starts work that blocks. In a browser it holds up the page, so it must not be slow.
    ///
    /// Work that has not begun when its job is dropped is never done.
    pub fn start<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        let (job, promise) = self.promise();
        self.runner.run(Box::new(move || {
            if promise.is_wanted() {
                promise.keep(work());
            }
        }));
        job
    }

    /// Like [`Self::start`], but the work is done even if its job is dropped.
    pub fn start_regardless<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Job<T> {
        let (job, promise) = self.promise();
        self.runner.run(Box::new(move || promise.keep(work())));
        job
    }

    /// A job with no work of its own. It ends when the promise is kept or dropped.
    pub fn promise<T>(&self) -> (Job<T>, Promise<T>) {
        let result = Arc::new(Mutex::new(None));
        let (alarm, unfinished) = (self.alarm.clone(), self.unfinished.clone());
        unfinished.fetch_add(1, Ordering::SeqCst);
        (Job(result.clone()), Promise { result, alarm, unfinished })
    }

    pub fn are_busy(&self) -> bool {
        self.unfinished.load(Ordering::SeqCst) > 0
    }
}

/// The sending end of a job. The job is unfinished until this is kept or dropped.
pub struct Promise<T> {
    result: Arc<Mutex<Option<T>>>,
    alarm: Alarm,
    unfinished: Arc<AtomicUsize>,
}

impl<T> Promise<T> {
    fn is_wanted(&self) -> bool {
        Arc::strong_count(&self.result) > 1
    }

    pub fn keep(self, value: T) {
        *platform::locked(&self.result) = Some(value);
    }
}

impl<T> Drop for Promise<T> {
    fn drop(&mut self) {
        self.unfinished.fetch_sub(1, Ordering::SeqCst);
        self.alarm.ring();
    }
}

impl<T: Portable> Recipient for Promise<T> {
    fn is_waiting(&self) -> bool {
        self.is_wanted()
    }

    fn receive(self: Box<Self>, answer: &[u8]) {
        self.keep(unpack(answer));
    }
}

/// A handle to the result of background work.
pub struct Job<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Job<T> {
    /// The result, once, when it is ready.
    pub fn take(&self) -> Option<T> {
        platform::locked(&self.0).take()
    }

    /// Makes a callback to spawn. Despawning it, as `DespawnOnExit` does, discards the result.
    #[must_use]
    pub fn then(self, use_result: impl Fn(T, &mut World) + Send + Sync + 'static) -> JobCallback {
        let attempt =
            move |world: &mut World| self.take().map(|it| use_result(it, world)).is_some();
        JobCallback(Arc::new(attempt))
    }
}

/// What is to be done with a job's result. It tells whether the result was there.
#[derive(Component)]
pub struct JobCallback(Arc<dyn Fn(&mut World) -> bool + Send + Sync>);

fn hand_over(world: &mut World, callbacks: &mut QueryState<Entity, With<JobCallback>>) {
    for entity in callbacks.iter(world).collect::<Vec<_>>() {
        let attempt = world.get::<JobCallback>(entity).map(|callback| callback.0.clone());
        if attempt.is_some_and(|attempt| attempt(world)) {
            world.try_despawn(entity).ok();
            world.write_message(RequestRedraw);
        }
    }
}
