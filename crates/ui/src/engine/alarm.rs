//! Wakes the sleeping window from any thread.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

#[derive(Clone, Default)]
pub struct Alarm(Arc<OnceLock<EventLoopProxy<WinitUserEvent>>>);

impl Alarm {
    /// Links the alarm to the event loop. Until then, or without a window, ringing does nothing.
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
