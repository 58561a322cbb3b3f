//! A device's end of a room. It comes back by itself after a break.

mod line;
#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
#[cfg_attr(target_family = "wasm", path = "web.rs")]
mod transport;

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError, TryRecvError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use self::line::Line;
use self::transport::Transport;
use super::link::ServerAddress;
use super::protocol::{Greeting, Note, Order, PROTOCOL, Refusal, Secret, Wish};
use crate::text::Phrase;

/// Called, on any thread, whenever there is something to hear.
pub(crate) type Wake = Box<dyn Fn() + Send>;

#[derive(Debug, PartialEq)]
pub(crate) enum Heard {
    /// No event comes twice. After a long break the game starts afresh, as it then stands.
    Note(Note),
    /// The client tries again until it is welcomed.
    Interrupted(Phrase),
    /// The server was never reached. The client has given up, as it has after [`Note::Refused`].
    Failed(Phrase),
}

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
            while heard.recv_timeout(transport::PARTING).is_ok() {}
        }
    }

    fn heard(&self) -> MutexGuard<'_, mpsc::Receiver<Heard>> {
        self.heard.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
