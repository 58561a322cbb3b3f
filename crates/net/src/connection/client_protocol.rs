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
    last: LastSent,
    has_been_in: bool,
    /// The pause before the next try, while the connection is broken.
    pause: Option<Duration>,
}

/// The latest message of each kind, to send again in case a break lost it.
#[derive(Default)]
struct LastSent {
    setup: Option<String>,
    party: Option<String>,
    action: Option<String>,
    other: Option<String>,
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
        let (last, pause) = Default::default();
        Self { server, greeting, outbox, wake, last, has_been_in, pause }
    }

    /// The first messages of a connection.
    pub fn opening(&self) -> Result<Vec<String>, Disconnect> {
        let greeting = encode(&self.greeting);
        if greeting.len() > LONGEST_MESSAGE {
            return Err(Disconnect::Refused(Refusal::TooLarge));
        }
        let LastSent { setup, party, action, other } = &self.last;
        Ok([greeting]
            .into_iter()
            .chain([setup, party, action, other].into_iter().flatten().cloned())
            .collect())
    }

    /// Encodes a message, and remembers it if it is to be sent again after a break.
    pub fn prepare(&mut self, sent: &ClientMessage) -> String {
        let message = encode(sent);
        let last = match sent {
            // These would be out of date after a break, so they are not sent again.
            ClientMessage::React(_) | ClientMessage::StandIn(_) => return message,
            ClientMessage::ChangeSetup(_) => &mut self.last.setup,
            ClientMessage::ChangeParty(_) => &mut self.last.party,
            ClientMessage::Act(_) => &mut self.last.action,
            _ => &mut self.last.other,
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
                self.last
                    .setup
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

#[cfg(test)]
mod tests {
    use session::{Action, Request};

    use super::*;
    use crate::protocol::{JoinRequest, MemberId, Secret};

    #[test]
    fn a_roll_is_sent_again_after_a_break_whatever_followed_it() {
        let join = JoinRequest::Watch { code: crate::link::RoomCode::random() };
        let greeting = Greeting { protocol: 1, secret: Secret::random(), join, seen: None };
        let (server, outbox) = (ServerAddress::typed("localhost"), std::sync::mpsc::channel().0);
        let mut client =
            ClientProtocol::new(server.unwrap(), greeting, true, outbox, Box::new(|| ()));
        let roll = ClientMessage::Act(Request { seat: 0, action: Action::Roll, seen: 1 });
        let sent = [roll, ClientMessage::Remove(MemberId(1))].map(|it| client.prepare(&it));
        assert_eq!(client.opening().ok().unwrap()[1..], sent);
    }
}
