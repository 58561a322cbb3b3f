//! The WebSocket transport in a browser, driven by callbacks.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use platform::{Socket, after};

use super::dialogue::{Break, Dialogue, WAIT_TO_CONNECT};
use crate::protocol::{ClientMessage, LONGEST_SILENCE};

pub(super) struct Transport(Arc<Mutex<State>>);

struct State {
    dialogue: Dialogue,
    socket: Option<Socket>,
}

impl Transport {
    pub fn start(dialogue: Dialogue) -> io::Result<Self> {
        let transport = Self(Arc::new(State { dialogue, socket: None }.into()));
        transport.dial();
        Ok(transport)
    }

    pub fn send(&self, sent: ClientMessage) {
        let State { dialogue, socket } = &mut *self.state();
        let message = dialogue.prepare(&sent);
        socket.iter().for_each(|socket| socket.send(&message));
    }

    fn dial(&self) {
        let (weak, opening) = (Arc::downgrade(&self.0), self.state().dialogue.opening());
        let hear = move |heard: io::Result<String>| {
            let Some(transport) = weak.upgrade().map(Self) else { return };
            let taken =
                heard.map_err(Break::Broken).and_then(|it| transport.state().dialogue.take(&it));
            taken.unwrap_or_else(|ending| transport.hang_up(ending));
        };
        match opening {
            Ok(messages) => {
                let mut state = self.state();
                let address = state.dialogue.server.socket();
                let socket = Socket::open(&address, WAIT_TO_CONNECT, LONGEST_SILENCE, hear);
                messages.iter().for_each(|message| socket.send(message));
                state.socket = Some(socket);
            }
            Err(ending) => self.hang_up(ending),
        }
    }

    fn hang_up(&self, ending: Break) {
        let (mut state, weak) = (self.state(), Arc::downgrade(&self.0));
        state.socket = None;
        if let Some(pause) = state.dialogue.after(ending) {
            after(
                pause,
                Box::new(move || weak.upgrade().into_iter().for_each(|it| Self(it).dial())),
            );
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
