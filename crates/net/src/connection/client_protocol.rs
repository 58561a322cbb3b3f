//! What a device says on each connection, and what it does when one breaks. It has no socket.

use std::io::{self, ErrorKind};
use std::sync::mpsc::Sender;
use std::time::Duration;

use platform::random_number;
use session::News;
use text::{Phrase, file_fault, phrase};

use crate::link::ServerAddress;
use crate::protocol::{
    ClientMessage, Greeting, JoinRequest, LONGEST_MESSAGE, Refusal, ServerMessage, decode, encode,
};

pub(super) const WAIT_TO_CONNECT: Duration = Duration::from_secs(10);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);

/// A callback for when the connection has something to receive. Any thread may call it.
pub type Wake = Box<dyn Fn() + Send>;

/// What comes out of a connection.
#[derive(Debug, PartialEq)]
pub enum Incoming {
    /// A server message. No event comes twice; after a long break the whole game is sent afresh.
    Message(ServerMessage),
    /// The connection has broken, and tries again until it is welcomed.
    Interrupted(Phrase),
    /// The server was never reached. The connection gives up, as after [`ServerMessage::Refused`].
    Failed(Phrase),
}

/// The client's side of the protocol, with the state that outlasts each socket.
pub(super) struct ClientProtocol {
    pub server: ServerAddress,
    greeting: Greeting,
    outbox: Sender<Incoming>,
    wake: Wake,
    /// The latest message of each kind, to send again in case a break lost it.
    last_setup: Option<String>,
    last_party: Option<String>,
    last_other: Option<String>,
    has_been_in: bool,
    /// The pause before the next try, while the connection is broken.
    pause: Option<Duration>,
}

pub(super) enum Disconnect {
    Refused(Refusal),
    Broken(io::Error),
}

impl ClientProtocol {
    pub fn new(
        server: ServerAddress,
        greeting: Greeting,
        has_been_in: bool,
        outbox: Sender<Incoming>,
        wake: Wake,
    ) -> Self {
        let (last_setup, last_party, last_other, pause) = Default::default();
        Self {
            server,
            greeting,
            outbox,
            wake,
            last_setup,
            last_party,
            last_other,
            has_been_in,
            pause,
        }
    }

    /// The first messages of a connection.
    pub fn opening(&self) -> Result<Vec<String>, Disconnect> {
        let greeting = encode(&self.greeting);
        if greeting.len() > LONGEST_MESSAGE {
            return Err(Disconnect::Refused(Refusal::TooLarge));
        }
        let again = [&self.last_setup, &self.last_party, &self.last_other].into_iter().flatten();
        Ok([greeting].into_iter().chain(again.cloned()).collect())
    }

    /// Encodes a message, and remembers it if it is to be sent again after a break.
    pub fn prepare(&mut self, sent: &ClientMessage) -> String {
        let message = encode(sent);
        let last = match sent {
            // These would be out of date after a break, so they are not sent again.
            ClientMessage::React(_) | ClientMessage::StandIn(_) => return message,
            ClientMessage::ChangeSetup(_) => &mut self.last_setup,
            ClientMessage::ChangeParty(_) => &mut self.last_party,
            _ => &mut self.last_other,
        };
        last.insert(message).clone()
    }

    pub fn take(&mut self, message: &str) -> Result<(), Disconnect> {
        let message = decode(message).map_err(Disconnect::Refused)?;
        let Greeting { join, seen, .. } = &mut self.greeting;
        match &message {
            ServerMessage::Refused(why) => return Err(Disconnect::Refused(*why)),
            ServerMessage::Welcome { code, you } => {
                let code = code.clone();
                *join = if you.is_some() {
                    JoinRequest::Return { code }
                } else {
                    JoinRequest::Watch { code }
                };
                seen.get_or_insert(0);
                (self.has_been_in, self.pause) = (true, None);
            }
            ServerMessage::Events(events) => {
                *seen = events.last().map(|it| it.number).or(*seen);
                // Sending the set-up again would replay a Shuffle board.
                self.last_setup
                    .take_if(|_| events.iter().any(|it| matches!(it.news, News::Started { .. })));
            }
            _ => {}
        }
        self.pass_on(Incoming::Message(message));
        Ok(())
    }

    /// How long to wait before trying again. `None` gives up.
    pub fn after(&mut self, ending: Disconnect) -> Option<Duration> {
        let (why, first_pause) = match ending {
            Disconnect::Refused(why) if why.will_pass() && self.has_been_in => {
                ((&why).into(), LONGEST_PAUSE)
            }
            Disconnect::Refused(why) => {
                self.pass_on(Incoming::Message(ServerMessage::Refused(why)));
                return None;
            }
            Disconnect::Broken(error) => {
                let reason = match error.kind() {
                    ErrorKind::NotConnected | ErrorKind::TimedOut => phrase!("room-no-answer"),
                    _ => file_fault(&error),
                };
                let address = Phrase::uncut(&self.server);
                (phrase!("room-unreachable", address = address, reason = reason), FIRST_PAUSE)
            }
        };
        if !self.has_been_in {
            self.pass_on(Incoming::Failed(why));
            return None;
        } else if self.pause.is_none() {
            self.pass_on(Incoming::Interrupted(why));
        }
        let pause = self.pause.map_or(first_pause, |last| LONGEST_PAUSE.min(2 * last));
        self.pause = Some(pause);
        // With jitter, so that a server which has restarted is not met by everybody at once.
        Some(pause.mul_f32(0.5 + f32::from(random_number() as u8) / 512.0))
    }

    fn pass_on(&self, heard: Incoming) {
        // This fails only if the `Connection` was dropped, which the transport notices itself.
        self.outbox.send(heard).ok();
        (self.wake)();
    }
}
