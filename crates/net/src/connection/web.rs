//! The WebSocket transport in a browser, driven by callbacks.

use std::io;
use std::sync::{Arc, Mutex};

use platform::{Socket, after, locked};

use super::client_protocol::{ClientProtocol, Disconnect, WAIT_TO_CONNECT};
use crate::protocol::{ClientMessage, LONGEST_SILENCE};

pub(super) struct Transport(Arc<Mutex<State>>);

struct State {
    client_protocol: ClientProtocol,
    socket: Option<Socket>,
}

impl Transport {
    pub fn start(client_protocol: ClientProtocol) -> io::Result<Self> {
        let transport = Self(Arc::new(State { client_protocol, socket: None }.into()));
        transport.dial();
        Ok(transport)
    }

    pub fn send(&self, sent: ClientMessage) {
        let State { client_protocol, socket } = &mut *locked(&self.0);
        let message = client_protocol.prepare(&sent);
        socket.iter().for_each(|socket| socket.send(&message));
    }

    fn dial(&self) {
        let (weak, opening) = (Arc::downgrade(&self.0), locked(&self.0).client_protocol.opening());
        let hear = move |heard: io::Result<String>| {
            let Some(transport) = weak.upgrade().map(Self) else { return };
            let taken = heard
                .map_err(Disconnect::Broken)
                .and_then(|it| locked(&transport.0).client_protocol.take(&it));
            taken.unwrap_or_else(|ending| transport.hang_up(ending));
        };
        match opening {
            Ok(messages) => {
                let mut state = locked(&self.0);
                let address = state.client_protocol.server.socket();
                let socket = Socket::open(&address, WAIT_TO_CONNECT, LONGEST_SILENCE, hear);
                messages.iter().for_each(|message| socket.send(message));
                state.socket = Some(socket);
            }
            Err(ending) => self.hang_up(ending),
        }
    }

    fn hang_up(&self, ending: Disconnect) {
        let (mut state, weak) = (locked(&self.0), Arc::downgrade(&self.0));
        state.socket = None;
        if let Some(pause) = state.client_protocol.after(ending) {
            after(
                pause,
                Box::new(move || weak.upgrade().into_iter().for_each(|it| Self(it).dial())),
            );
        }
    }
}
