//! A device's end of a room. It comes back by itself after a break.

mod line;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(target_family = "wasm")]
mod web;

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError, TryRecvError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use self::line::Line;
pub(crate) use self::line::{Heard, Wake};
#[cfg(not(target_family = "wasm"))]
use self::native::Transport;
#[cfg(target_family = "wasm")]
use self::web::Transport;
use super::link::ServerAddress;
use super::protocol::{Greeting, Note, Order, PROTOCOL, Refusal, Secret, Wish};

const GIVEN_UP: Heard = Heard::Note(Note::Refused(Refusal::BadMessage));

/// Dropping it leaves the room, but keeps the seats.
pub(crate) struct Client {
    transport: Transport,
    heard: Mutex<mpsc::Receiver<Heard>>,
}

impl Client {
    /// Unless this device `has_been_in` the room, a first try that fails is the last.
    pub fn connect(
        server: ServerAddress,
        secret: Secret,
        wish: Wish,
        has_been_in: bool,
        wake: Wake,
    ) -> io::Result<Self> {
        let (outbox, heard) = mpsc::channel();
        let greeting = Greeting { protocol: PROTOCOL, secret, wish, seen: None };
        let line = Line::new(server, greeting, has_been_in, outbox, wake);
        Ok(Self { transport: Transport::start(line)?, heard: heard.into() })
    }

    /// What may not have arrived is sent again after a break.
    pub fn send(&self, order: Order) {
        self.transport.send(order);
    }

    pub fn try_hear(&self) -> Option<Heard> {
        let heard = self.heard().try_recv();
        heard.map_or_else(|why| (why == TryRecvError::Disconnected).then_some(GIVEN_UP), Some)
    }

    /// A browser cannot wait.
    pub fn hear(&self, patience: Duration) -> Option<Heard> {
        let heard = self.heard().recv_timeout(patience);
        heard.map_or_else(|why| (why == RecvTimeoutError::Disconnected).then_some(GIVEN_UP), Some)
    }

    /// Leaves, once the last orders have gone or a moment has passed.
    pub fn finish(self) {
        drop(self.transport);
        // A browser sends them by itself.
        #[cfg(not(target_family = "wasm"))]
        {
            let heard = self.heard.into_inner().unwrap_or_else(PoisonError::into_inner);
            while heard.recv_timeout(native::PARTING).is_ok() {}
        }
    }

    fn heard(&self) -> MutexGuard<'_, mpsc::Receiver<Heard>> {
        self.heard.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
