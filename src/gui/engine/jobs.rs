//! Slow work, done in the background so that no frame waits for it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use crate::gui::state::Stage;
use crate::platform::{self, Runner};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hand_over.in_set(Stage::Receive).run_if(any_with_component::<Sequel>));
}

/// Wakes the sleeping window from any thread.
#[derive(Clone, Default)]
pub(crate) struct Alarm(Arc<OnceLock<EventLoopProxy<WinitUserEvent>>>);

impl Alarm {
    /// Until this, and in a game without a window, it rings unheard.
    pub(super) fn connect(&self, world: &World) {
        if let Some(proxy) = world.get_resource::<EventLoopProxyWrapper>() {
            self.0.get_or_init(|| (**proxy).clone());
        }
    }

    pub fn ring(&self) {
        self.send(WinitUserEvent::WakeUp);
    }

    /// Turns the event loop once. With no new window to create, this event does nothing else.
    pub(super) fn look_for_input(&self) {
        self.send(WinitUserEvent::WindowAdded);
    }

    fn send(&self, event: WinitUserEvent) {
        if let Some(proxy) = self.0.get() {
            // This fails only once the window has closed.
            proxy.send_event(event).ok();
        }
    }

    pub fn ring_after(&self, wait: Duration) {
        let alarm = self.clone();
        platform::after(wait, Box::new(move || alarm.ring()));
    }
}

#[derive(Resource, Clone)]
pub(crate) struct Workers {
    pub alarm: Alarm,
    runner: Arc<dyn Runner>,
    unfinished: Arc<AtomicUsize>,
}

impl Workers {
    pub(super) fn new(runner: Arc<dyn Runner>) -> Self {
        Self { alarm: Alarm::default(), runner, unfinished: Arc::default() }
    }

    /// Workers on another runner, whose jobs count as ours.
    pub(super) fn on(&self, runner: Arc<dyn Runner>) -> Self {
        Self { runner, ..self.clone() }
    }

    /// Work that has not begun when its job is dropped is never done.
    pub fn start<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        self.start_if(|is_wanted| is_wanted.then(work))
    }

    /// The work is done even if its job is dropped.
    pub fn start_regardless<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Job<T> {
        self.start_if(|_| Some(work()))
    }

    fn start_if<T: Send + 'static>(
        &self,
        work: impl FnOnce(bool) -> Option<T> + Send + 'static,
    ) -> Job<T> {
        let result = Arc::new(Mutex::new(None));
        let (slot, alarm, unfinished) =
            (result.clone(), self.alarm.clone(), self.unfinished.clone());
        unfinished.fetch_add(1, Ordering::SeqCst);
        self.runner.run(Box::new(move || {
            let value = work(Arc::strong_count(&slot) > 1);
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = value;
            unfinished.fetch_sub(1, Ordering::SeqCst);
            alarm.ring();
        }));
        Job(result)
    }

    pub fn are_busy(&self) -> bool {
        self.unfinished.load(Ordering::SeqCst) > 0
    }
}

/// Work under way.
pub(crate) struct Job<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Job<T> {
    /// The result, once, when it is ready.
    pub fn take(&self) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// Spawn this to have the result used. Despawn it, as `DespawnOnExit` does, to go without.
    pub fn then(self, use_result: impl Fn(T, &mut World) + Send + Sync + 'static) -> Sequel {
        let attempt =
            move |world: &mut World| self.take().map(|it| use_result(it, world)).is_some();
        Sequel(Some(Box::new(attempt)))
    }
}

/// What is to be done with a job's result. It tells whether the result was there.
#[derive(Component)]
pub(crate) struct Sequel(Option<Box<dyn Fn(&mut World) -> bool + Send + Sync>>);

fn hand_over(world: &mut World, sequels: &mut QueryState<Entity, With<Sequel>>) {
    for entity in sequels.iter(world).collect::<Vec<_>>() {
        let taken = world.get_mut::<Sequel>(entity).and_then(|mut sequel| sequel.0.take());
        let Some(attempt) = taken else { continue };
        if attempt(world) {
            world.try_despawn(entity).ok();
            world.write_message(RequestRedraw);
        } else if let Some(mut sequel) = world.get_mut::<Sequel>(entity) {
            sequel.0 = Some(attempt);
        }
    }
}
