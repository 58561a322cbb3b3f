//! What a device says on each connection, and what it does when one breaks. It has no socket.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::sync::mpsc::Sender;
use std::time::Duration;

use platform::{milliseconds_since_1970, random_number};
use session::News;
use text::{Phrase, file_fault, phrase};

use crate::class::ClassNews;
use crate::link::ServerAddress;
use crate::party::Party;
use crate::protocol::{
    ClientMessage, Greeting, JoinRequest, LONGEST_MESSAGE, Refusal, ServerMessage, decode, encode,
};

pub(super) const WAIT_TO_CONNECT: Duration = Duration::from_secs(10);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);
/// How long a first connection is tried for, in milliseconds. Some browsers fail their first try.
const FIRST_PATIENCE_MS: u64 = 2000;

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

impl Incoming {
    /// Whether the connection has given up.
    pub fn is_the_last(&self) -> bool {
        matches!(self, Self::Failed(_) | Self::Message(ServerMessage::Refused(_)))
    }
}

/// The client's side of the protocol, with the state that outlasts each socket.
pub(super) struct ClientProtocol {
    pub server: ServerAddress,
    greeting: Greeting,
    outbox: Sender<Incoming>,
    wake: Wake,
    last: LastSent,
    /// When to stop trying, unless the room has answered by then. `None` for never.
    gives_up_at_ms: Option<u64>,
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
    /// Every request to a class that has not been confirmed, the oldest first.
    unconfirmed: VecDeque<String>,
}

pub(super) enum Disconnect {
    Refused(Refusal),
    Broken(io::Error),
}

impl ClientProtocol {
    pub fn new(
        server: ServerAddress,
        greeting: Greeting,
        keeps_trying: bool,
        outbox: Sender<Incoming>,
        wake: Wake,
    ) -> Self {
        let (last, pause) = Default::default();
        let gives_up_at_ms = (!keeps_trying).then(|| milliseconds_since_1970() + FIRST_PATIENCE_MS);
        Self { server, greeting, outbox, wake, last, gives_up_at_ms, pause }
    }

    /// The first messages of a connection.
    pub fn opening(&self) -> Result<Vec<String>, Disconnect> {
        let greeting = encode(&self.greeting);
        if greeting.len() > LONGEST_MESSAGE {
            return Err(Disconnect::Refused(Refusal::TooLarge));
        }
        let LastSent { setup, party, action, other, unconfirmed } = &self.last;
        Ok([greeting]
            .into_iter()
            .chain([setup, party, action, other].into_iter().flatten().chain(unconfirmed).cloned())
            .collect())
    }

    /// Encodes a message, and remembers it if it is to be sent again after a break.
    pub fn prepare(&mut self, sent: &ClientMessage) -> String {
        let message = encode(sent);
        let last = match sent {
            ClientMessage::ChangeSetup(_) => &mut self.last.setup,
            ClientMessage::ChangeParty(_) => &mut self.last.party,
            ClientMessage::Act(_) => &mut self.last.action,
            ClientMessage::Start { .. } | ClientMessage::Remove(_) | ClientMessage::Close => {
                &mut self.last.other
            }
            ClientMessage::Class(_) => {
                self.last.unconfirmed.push_back(message.clone());
                return message;
            }
            // The rest would be out of date after a break.
            _ => return message,
        };
        last.insert(message).clone()
    }

    pub fn take(&mut self, message: &str) -> Result<(), Disconnect> {
        let message = decode(message).map_err(Disconnect::Refused)?;
        let Greeting { join, seen, .. } = &mut self.greeting;
        match &message {
            ServerMessage::Refused(why) => return Err(Disconnect::Refused(*why)),
            ServerMessage::Wait => (self.gives_up_at_ms, self.pause) = (None, None),
            ServerMessage::Welcome { code, .. } => {
                if let JoinRequest::Open { .. } = join {
                    *join = JoinRequest::Join { code: code.clone(), party: Party::default() };
                }
                seen.get_or_insert(0);
                (self.gives_up_at_ms, self.pause) = (None, None);
            }
            ServerMessage::Class(ClassNews::Welcome { code, .. }) => {
                // The class's number may not work next time.
                *join = JoinRequest::Join { code: code.clone(), party: Party::default() };
                (*seen, self.gives_up_at_ms, self.pause) = (Some(0), None, None);
            }
            ServerMessage::Class(ClassNews::Confirmed(_)) => {
                self.last.unconfirmed.pop_front();
                // It changes nothing that is shown, so it wakes nobody.
                self.outbox.send(Incoming::Message(message)).ok();
                return Ok(());
            }
            // Or it would be asked for again after every break.
            ServerMessage::Declined(why) if why.denies_a_seat() => {
                self.last.party = None;
                if let JoinRequest::Join { party, .. } = join {
                    party.seats.clear();
                }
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
            Disconnect::Refused(why) if why.will_pass() && self.gives_up_at_ms.is_none() => {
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
        match self.gives_up_at_ms {
            Some(time) if time <= milliseconds_since_1970() => {
                self.pass_on(Incoming::Failed(why));
                return None;
            }
            None if self.pause.is_none() => self.pass_on(Incoming::Interrupted(why)),
            _ => {}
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
    use crate::protocol::Secret;
    use crate::roster::MemberId;

    #[test]
    fn a_roll_is_sent_again_after_a_break_whatever_followed_it() {
        let join =
            JoinRequest::Join { code: crate::link::RoomCode::random(), party: Party::default() };
        let greeting = Greeting { protocol: 1, secret: Secret::random(), join, seen: None };
        let (server, outbox) = (ServerAddress::typed("localhost"), std::sync::mpsc::channel().0);
        let mut client =
            ClientProtocol::new(server.unwrap(), greeting, true, outbox, Box::new(|| ()));
        let roll = ClientMessage::Act(Request { seat: 0, action: Action::Roll, seen: 1 });
        let sent = [roll, ClientMessage::Remove(MemberId(1))].map(|it| client.prepare(&it));
        assert_eq!(client.opening().ok().unwrap()[1..], sent);
    }
}
