//! A server on loopback, and devices that speak to it message by message.

use std::net::{Ipv4Addr, TcpStream};
use std::path::PathBuf;
use std::time::Duration;

use tempfile::TempDir;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::*;
use crate::protocol::{Greeting, PROTOCOL, decode, encode};
use crate::server::Limits;

pub const PATIENCE: Duration = Duration::from_secs(20);

pub struct TestServer {
    pub server: Option<Server>,
    pub folder: TempDir,
    pub is_at_home: bool,
}

pub struct Device(pub WebSocket<TcpStream>);

impl TestServer {
    pub fn new(limits: Limits) -> Self {
        let mut server = Self { server: None, folder: TempDir::new().unwrap(), is_at_home: false };
        server.restart(limits, None);
        server
    }

    pub fn restart(&mut self, limits: Limits, site: Option<PathBuf>) {
        self.start_at(0, limits, site);
    }

    pub fn start_at(&mut self, port: u16, limits: Limits, site: Option<PathBuf>) {
        self.server = None;
        let options = ServerOptions {
            listen: (Ipv4Addr::LOCALHOST, port).into(),
            folder: self.folder.path().join("rooms"),
            site,
            origins: vec![ServerAddress::typed("https://friend.example/game/").unwrap()],
            is_at_home: self.is_at_home,
            warn: drop,
        };
        self.server = Some(Server::within(limits, options).unwrap());
    }

    pub fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.server.as_ref().unwrap().address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// `None` if the handshake is refused.
    pub fn dial(&self, headers: &[(&'static str, &str)]) -> Option<Device> {
        let mut request = "ws://here.example/room".into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        tungstenite::client(request, self.stream()).ok().map(|(socket, _)| Device(socket))
    }

    pub fn greet(&self, secret: Secret, join: JoinRequest) -> Device {
        self.dial(&[]).unwrap().greeting(secret, join)
    }

    pub fn open(&self, secret: Secret) -> (Device, RoomCode) {
        let mut host = self.greet(secret, opening());
        let ServerMessage::Welcome { code, .. } = host.hear() else { panic!() };
        (host, code)
    }

    pub fn watch(&self, code: &RoomCode) -> Device {
        self.join(code, Secret::random(), &[])
    }

    pub fn join(&self, code: &RoomCode, secret: Secret, names: &[&str]) -> Device {
        self.greet(secret, JoinRequest::Join { code: code.clone(), party: party(names) })
    }
}

pub fn opening() -> JoinRequest {
    JoinRequest::Open { setup: Box::default(), party: party(&["Red"]) }
}

impl Device {
    pub fn greeting(mut self, secret: Secret, join: JoinRequest) -> Self {
        self.say(encode(&Greeting { protocol: PROTOCOL, secret, join, seen: None }));
        self
    }

    pub fn say(&mut self, message: impl Into<Message>) {
        // The server may have hung up, which the next message tells.
        self.0.send(message.into()).ok();
    }

    pub fn sent(&mut self, sent: ClientMessage) {
        self.say(encode(&sent));
    }

    pub fn hear(&mut self) -> ServerMessage {
        loop {
            if let Message::Text(text) = self.0.read().unwrap() {
                return decode(&text).unwrap();
            }
        }
    }

    pub fn until<T>(&mut self, wanted: impl Fn(ServerMessage) -> Option<T>) -> T {
        std::iter::repeat_with(|| self.hear()).find_map(wanted).unwrap()
    }

    pub fn events(&mut self) -> Vec<Event> {
        self.until(
            |message| if let ServerMessage::Events(events) = message { Some(events) } else { None },
        )
    }

    pub fn roster(&mut self, is_wanted: impl Fn(&Roster) -> bool) -> Roster {
        self.until(|message| match message {
            ServerMessage::Roster(roster) => Some(roster).filter(&is_wanted),
            _ => None,
        })
    }

    /// The first visitor that this device, which is in charge, is told of.
    pub fn visitor(&mut self) -> Visitor {
        self.roster(|it| !it.visitors.is_empty()).visitors.remove(0)
    }

    pub fn hears(&mut self, wanted: ServerMessage) {
        self.until(|message| (message == wanted).then_some(()));
    }

    pub fn refusal(&mut self) -> Refusal {
        self.until(
            |message| if let ServerMessage::Refused(why) = message { Some(why) } else { None },
        )
    }

    /// The answer to the greeting.
    pub fn welcome(&mut self) -> Result<Option<MemberId>, Refusal> {
        match self.hear() {
            ServerMessage::Welcome { you, .. } => Ok(you),
            ServerMessage::Refused(why) => Err(why),
            other => panic!("{other:?}"),
        }
    }
}
