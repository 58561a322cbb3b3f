//! What a device says on each connection, and what it does when one breaks. It has no socket.

use std::io::{self, ErrorKind};
use std::sync::mpsc::Sender;
use std::time::Duration;

use crate::net::link::ServerAddress;
use crate::net::protocol::{Greeting, LONGEST_MESSAGE, Note, Order, Refusal, Wish, decode, encode};
use crate::platform::random_number;
use crate::session::News;
use crate::text::{Phrase, file_fault, phrase};

pub(super) const WAIT_TO_CONNECT: Duration = Duration::from_secs(10);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);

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

pub(super) struct Line {
    pub server: ServerAddress,
    greeting: Greeting,
    outbox: Sender<Heard>,
    wake: Wake,
    /// The latest order of each of these kinds may have been lost in a break.
    last_table: Option<String>,
    last_party: Option<String>,
    last_other: Option<String>,
    has_been_in: bool,
    /// Before the next try, while the line is broken.
    pause: Option<Duration>,
}

pub(super) enum Break {
    Refused(Refusal),
    Broken(io::Error),
}

impl Line {
    pub fn new(
        server: ServerAddress,
        greeting: Greeting,
        has_been_in: bool,
        outbox: Sender<Heard>,
        wake: Wake,
    ) -> Self {
        let (last_table, last_party, last_other, pause) = Default::default();
        Self {
            server,
            greeting,
            outbox,
            wake,
            last_table,
            last_party,
            last_other,
            has_been_in,
            pause,
        }
    }

    /// The first messages of a connection.
    pub fn opening(&self) -> Result<Vec<String>, Break> {
        let greeting = encode(&self.greeting);
        if greeting.len() > LONGEST_MESSAGE {
            return Err(Break::Refused(Refusal::TooLarge));
        }
        let again = [&self.last_table, &self.last_party, &self.last_other].into_iter().flatten();
        Ok([greeting].into_iter().chain(again.cloned()).collect())
    }

    /// Gives the order as a message.
    pub fn note(&mut self, order: &Order) -> String {
        let message = encode(order);
        let last = match order {
            // Later, these would not be meant.
            Order::React(_) | Order::StandIn(_) => return message,
            Order::SetTable(_) => &mut self.last_table,
            Order::SetParty(_) => &mut self.last_party,
            _ => &mut self.last_other,
        };
        last.insert(message).clone()
    }

    pub fn take(&mut self, message: &str) -> Result<(), Break> {
        let note = decode(message).map_err(Break::Refused)?;
        let Greeting { wish, seen, .. } = &mut self.greeting;
        match &note {
            Note::Refused(why) => return Err(Break::Refused(*why)),
            Note::Welcome { code, you } => {
                let code = code.clone();
                *wish = if you.is_some() { Wish::Return { code } } else { Wish::Watch { code } };
                seen.get_or_insert(0);
                (self.has_been_in, self.pause) = (true, None);
            }
            Note::Events(events) => {
                *seen = events.last().map(|it| it.number).or(*seen);
                // A Shuffle board that was set again would be played again.
                self.last_table
                    .take_if(|_| events.iter().any(|it| matches!(it.news, News::Started { .. })));
            }
            _ => {}
        }
        self.pass_on(Heard::Note(note));
        Ok(())
    }

    /// How long to wait before trying again. `None` gives up.
    pub fn after(&mut self, ending: Break) -> Option<Duration> {
        let (why, first_pause) = match ending {
            Break::Refused(why) if why.will_pass() && self.has_been_in => {
                ((&why).into(), LONGEST_PAUSE)
            }
            Break::Refused(why) => {
                self.pass_on(Heard::Note(Note::Refused(why)));
                return None;
            }
            Break::Broken(error) => {
                let reason = match error.kind() {
                    ErrorKind::NotConnected | ErrorKind::TimedOut => phrase!("room-no-answer"),
                    _ => file_fault(&error),
                };
                let address = Phrase::uncut(&self.server);
                (phrase!("room-unreachable", address = address, reason = reason), FIRST_PAUSE)
            }
        };
        if !self.has_been_in {
            self.pass_on(Heard::Failed(why));
            return None;
        } else if self.pause.is_none() {
            self.pass_on(Heard::Interrupted(why));
        }
        let pause = self.pause.map_or(first_pause, |last| LONGEST_PAUSE.min(2 * last));
        self.pause = Some(pause);
        // Unevenly, so that a server which has restarted is not met by everybody at once.
        Some(pause.mul_f32(0.5 + f32::from(random_number() as u8) / 512.0))
    }

    fn pass_on(&self, heard: Heard) {
        // The transport knows if the client has been dropped.
        self.outbox.send(heard).ok();
        (self.wake)();
    }
}
