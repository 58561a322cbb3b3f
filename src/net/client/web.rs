//! A browser's socket, which calls back.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::line::{Break, Line, WAIT_TO_CONNECT};
use crate::net::protocol::{LONGEST_SILENCE, Order};
use crate::platform::{Socket, after};

pub(super) struct Transport(Arc<Mutex<State>>);

struct State {
    line: Line,
    socket: Option<Socket>,
}

impl Transport {
    pub fn start(line: Line) -> io::Result<Self> {
        let transport = Self(Arc::new(State { line, socket: None }.into()));
        transport.dial();
        Ok(transport)
    }

    pub fn send(&self, order: Order) {
        let State { line, socket } = &mut *self.state();
        let message = line.note(&order);
        socket.iter().for_each(|socket| socket.send(&message));
    }

    fn dial(&self) {
        let (weak, opening) = (Arc::downgrade(&self.0), self.state().line.opening());
        let hear = move |heard: io::Result<String>| {
            let Some(transport) = weak.upgrade().map(Self) else { return };
            let taken =
                heard.map_err(Break::Broken).and_then(|it| transport.state().line.take(&it));
            taken.unwrap_or_else(|ending| transport.hang_up(ending));
        };
        match opening {
            Ok(messages) => {
                let mut state = self.state();
                let address = state.line.server.socket();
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
        if let Some(pause) = state.line.after(ending) {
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
