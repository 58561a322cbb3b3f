//! Slow work, done off the main thread so that no frame waits for it.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>();
    let alarm = Alarm(proxy.map(|proxy| (**proxy).clone()));
    app.insert_resource(Workers { alarm, tickets: Arc::default() });
}

/// Wakes the sleeping window from any thread.
#[derive(Clone)]
pub(super) struct Alarm(Option<EventLoopProxy<WinitUserEvent>>);

impl Alarm {
    pub fn ring(&self) {
        if let Some(proxy) = &self.0 {
            // This fails only once the window has closed.
            proxy.send_event(WinitUserEvent::WakeUp).ok();
        }
    }

    pub fn ring_after(&self, wait: Duration) {
        let alarm = self.clone();
        std::thread::spawn(move || {
            std::thread::sleep(wait);
            alarm.ring();
        });
    }
}

#[derive(Resource)]
pub(super) struct Workers {
    pub alarm: Alarm,
    /// Each unfinished job holds a clone.
    tickets: Arc<()>,
}

impl Workers {
    pub fn start<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        let result = Arc::new(Mutex::new(None));
        let (slot, alarm, ticket) = (result.clone(), self.alarm.clone(), self.tickets.clone());
        // The result goes through a slot so that it is there before the alarm rings.
        let task = AsyncComputeTaskPool::get().spawn(async move {
            let value = work();
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(value);
            drop(ticket);
            alarm.ring();
        });
        Job { result, _task: task }
    }

    pub fn are_busy(&self) -> bool {
        Arc::strong_count(&self.tickets) > 1
    }
}

/// Work under way. Dropping it abandons the work.
pub(super) struct Job<T> {
    result: Arc<Mutex<Option<T>>>,
    _task: Task<()>,
}

impl<T> Job<T> {
    /// The result, once, when it is ready.
    pub fn take(&self) -> Option<T> {
        self.result.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}
