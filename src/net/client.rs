//! A device's end of a room. It has a thread of its own, and comes back by itself after a break.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::{self, Message};

use super::link::ServerAddress;
use super::protocol::{
    Greeting, LONGEST_MESSAGE, LONGEST_SILENCE, Note, Order, PROTOCOL, Refusal, Secret, Wish,
    decode, encode,
};
use crate::platform::random_number;
use crate::text::{Phrase, file_fault, phrase};

const WAIT_TO_CONNECT: Duration = Duration::from_secs(10);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);

#[derive(Debug, PartialEq)]
pub(crate) enum Heard {
    /// No event comes twice. After a long break the game starts afresh, as it then stands.
    Note(Note),
    /// The client tries again until it is welcomed.
    Interrupted(Phrase),
    /// The server was never reached. The client has given up, as it has after [`Note::Refused`].
    Failed(Phrase),
}

/// Dropping it leaves the room, but keeps the seats.
pub(crate) struct Client {
    orders: UnboundedSender<Order>,
    heard: mpsc::Receiver<Heard>,
}

impl Client {
    /// Unless this device `has_been_in` the room, a first try that fails is the last.
    pub fn connect(
        server: ServerAddress,
        secret: Secret,
        wish: Wish,
        has_been_in: bool,
    ) -> io::Result<Self> {
        let ((orders, inbox), (outbox, heard)) = (unbounded_channel(), mpsc::channel());
        let greeting = Greeting { protocol: PROTOCOL, secret, wish, seen: None };
        let (last_order, is_interrupted) = (None, false);
        let line =
            Line { server, greeting, inbox, outbox, last_order, has_been_in, is_interrupted };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        std::thread::Builder::new().spawn(move || runtime.block_on(line.keep_up()))?;
        Ok(Self { orders, heard })
    }

    /// The latest order is sent again after a break.
    pub fn send(&self, order: Order) {
        // Whoever listens hears that the client has given up.
        self.orders.send(order).ok();
    }

    pub fn hear(&self, patience: Duration) -> Option<Heard> {
        match self.heard.recv_timeout(patience) {
            Ok(heard) => Some(heard),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => {
                Some(Heard::Note(Note::Refused(Refusal::BadMessage)))
            }
        }
    }
}

struct Line {
    server: ServerAddress,
    greeting: Greeting,
    inbox: UnboundedReceiver<Order>,
    outbox: mpsc::Sender<Heard>,
    last_order: Option<Order>,
    has_been_in: bool,
    is_interrupted: bool,
}

enum Break {
    Refused(Refusal),
    Broken(io::Error),
}

impl From<tungstenite::Error> for Break {
    fn from(error: tungstenite::Error) -> Self {
        Self::Broken(match error {
            tungstenite::Error::Io(error) => error,
            other => io::Error::other(other),
        })
    }
}

impl From<tokio::time::error::Elapsed> for Break {
    fn from(_: tokio::time::error::Elapsed) -> Self {
        Self::Broken(io::ErrorKind::TimedOut.into())
    }
}

impl Line {
    async fn keep_up(mut self) {
        let mut pause = FIRST_PAUSE;
        while !self.inbox.is_closed() {
            let ending = self.converse().await;
            let is_refused = matches!(ending, Err(Break::Refused(_)));
            let why = match ending {
                Ok(()) => return,
                Err(Break::Refused(why)) if why.will_pass() && self.has_been_in => (&why).into(),
                Err(Break::Refused(why)) => return self.pass_on(Heard::Note(Note::Refused(why))),
                Err(Break::Broken(error)) => {
                    let address = Phrase::uncut(&self.server);
                    phrase!("room-unreachable", address = address, reason = file_fault(&error))
                }
            };
            if !self.has_been_in {
                return self.pass_on(Heard::Failed(why));
            } else if !std::mem::replace(&mut self.is_interrupted, true) {
                self.pass_on(Heard::Interrupted(why));
                pause = if is_refused { LONGEST_PAUSE } else { FIRST_PAUSE };
            }
            // Unevenly, so that a server which has restarted is not met by everybody at once.
            sleep(pause.mul_f32(0.5 + f32::from(random_number() as u8) / 512.0)).await;
            pause = LONGEST_PAUSE.min(2 * pause);
        }
    }

    /// It ends well only when the [`Client`] is dropped.
    async fn converse(&mut self) -> Result<(), Break> {
        let greeting = encode(&self.greeting);
        if greeting.len() > LONGEST_MESSAGE {
            return Err(Break::Refused(Refusal::TooLarge));
        }
        let connecting = connect_async_with_config(self.server.socket(), None, true);
        let (mut socket, _) = timeout(WAIT_TO_CONNECT, connecting).await??;
        let mut outgoing =
            Vec::from_iter([greeting].into_iter().chain(self.last_order.as_ref().map(encode)));
        let mut deadline = Instant::now() + LONGEST_SILENCE;
        loop {
            for text in outgoing.drain(..) {
                timeout_at(deadline, socket.send(text.into())).await??;
            }
            tokio::select! {
                order = self.inbox.recv() => {
                    let Some(order) = order else { return Ok(()) };
                    outgoing.push(encode(self.last_order.insert(order)));
                }
                message = timeout_at(deadline, socket.next()) => {
                    deadline = Instant::now() + LONGEST_SILENCE;
                    let message = message?.unwrap_or(Err(tungstenite::Error::ConnectionClosed))?;
                    if let Message::Text(text) = message {
                        self.take(decode(&text).map_err(Break::Refused)?)?;
                    }
                }
            }
        }
    }

    fn take(&mut self, note: Note) -> Result<(), Break> {
        let Greeting { wish, seen, .. } = &mut self.greeting;
        match &note {
            Note::Refused(why) => return Err(Break::Refused(*why)),
            Note::Welcome { code, you } => {
                let code = code.clone();
                *wish = if you.is_some() { Wish::Return { code } } else { Wish::Watch { code } };
                seen.get_or_insert(0);
                (self.has_been_in, self.is_interrupted) = (true, false);
            }
            Note::Events(events) => *seen = events.last().map(|it| it.number).or(*seen),
            Note::Company(_) | Note::Declined(_) => {}
        }
        self.pass_on(Heard::Note(note));
        Ok(())
    }

    fn pass_on(&self, heard: Heard) {
        // If the client has been dropped, the inbox says so.
        self.outbox.send(heard).ok();
    }
}
