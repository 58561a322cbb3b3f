//! The players: four sockets to a room, and a roll in each room every three seconds.

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::Outcome;

pub const PROTOCOL: u32 = 4;
const ROOMS: u32 = 1000;
const SEATS: usize = 4;
const BETWEEN_ROLLS: Duration = Duration::from_secs(3);
const TIMED_ROLLS: u32 = 20;
/// Rooms begin at every stage of a game.
const MOST_EARLIER_ROLLS: u32 = 80;
const SET_UP_AT_ONCE: usize = 32;
/// Longer than setting up takes after the last room has been counted.
const HEAD_START: Duration = Duration::from_secs(2);

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Server,
    Relay,
}

pub struct Measured {
    pub times: Vec<Duration>,
    pub mean_bytes: usize,
}

pub async fn run(url: &str, kind: Kind) -> Outcome<Measured> {
    let (places, ready) =
        (Arc::new(Semaphore::new(SET_UP_AT_ONCE)), watch::Sender::new((0, Instant::now())));
    let play = |number: u32| {
        let (url, places, ready) = (url.to_owned(), places.clone(), ready.clone());
        tokio::spawn(async move {
            let place = places.acquire().await?;
            let mut room = Room::open(&url, kind, number).await?;
            for _ in 0..number % MOST_EARLIER_ROLLS {
                room.roll().await?;
            }
            drop(place);
            ready.send_modify(|(count, latest)| (*count, *latest) = (*count + 1, Instant::now()));
            while ready.borrow().0 < ROOMS {
                room.answer_pings(HEAD_START / 2).await?;
            }
            let first = ready.borrow().1 + HEAD_START + BETWEEN_ROLLS * number / ROOMS;
            let mut rolls = Vec::new();
            for turn in 0..TIMED_ROLLS {
                sleep_until(first + BETWEEN_ROLLS * turn).await;
                rolls.push(room.roll().await?);
            }
            // Leaving would cost those who are still being timed.
            Outcome::Ok((rolls, room))
        })
    };
    let rooms = try_join_all((0..ROOMS).map(play).map(async |task| task.await?)).await?;
    let (times, bytes): (Vec<_>, Vec<_>) = rooms.into_iter().flat_map(|(rolls, _)| rolls).unzip();
    Ok(Measured { mean_bytes: bytes.iter().sum::<usize>() / bytes.len(), times })
}

struct Room {
    kind: Kind,
    sockets: Vec<Socket>,
    games: usize,
    seen: u64,
    /// `None` between games.
    awaited: Option<usize>,
}

impl Room {
    async fn open(url: &str, kind: Kind, number: u32) -> Outcome<Self> {
        let (mut sockets, mut code) = (Vec::new(), Value::Null);
        for seat in 0..SEATS {
            let mut socket = connect(url, number).await?;
            let greeting = if kind == Kind::Relay { json!(number) } else { greeting(seat, &code) };
            socket.send(greeting.to_string().into()).await?;
            let welcome: Value = serde_json::from_str(&next_text(&mut socket).await?)?;
            code = welcome["welcome"]["code"].clone();
            sockets.push(socket);
        }
        Ok(Self { kind, sockets, games: 0, seen: 0, awaited: (kind == Kind::Relay).then_some(0) })
    }

    /// How long it took to reach everybody, and its bytes.
    async fn roll(&mut self) -> Outcome<(Duration, usize)> {
        if self.awaited.is_none() {
            self.send_message(0, json!({"start": {"seen": self.seen}})).await?;
            self.games += 1;
        }
        let seat = self.awaited.ok_or("no game")?;
        // Each game is begun by the next device.
        let device = (seat + self.games + SEATS - 1) % SEATS;
        self.send_message(
            device,
            json!({"act": {"seat": seat, "action": "roll", "seen": self.seen}}),
        )
        .await
    }

    async fn send_message(&mut self, device: usize, message: Value) -> Outcome<(Duration, usize)> {
        let (message, start) = (message.to_string().into(), Instant::now());
        self.sockets[device].send(message).await?;
        let told = try_join_all(self.sockets.iter_mut().map(next_text)).await?;
        let time = start.elapsed();
        if self.kind == Kind::Server {
            let note: Value = serde_json::from_str(&told[0])?;
            let last =
                note["events"].as_array().and_then(|it| it.last()).ok_or(told[0].as_str())?;
            self.seen = last["number"].as_u64().ok_or("no number")?;
            self.awaited = last["news"]["awaiting"]["player"].as_u64().map(|it| it as usize);
        }
        Ok((time, told[0].len()))
    }

    async fn answer_pings(&mut self, time: Duration) -> Outcome<()> {
        match timeout(time, try_join_all(self.sockets.iter_mut().map(next_text))).await {
            Ok(unasked) => Err(format!("{:?}", unasked?).into()),
            Err(_) => Ok(()),
        }
    }
}

/// Connects as a proxy would, so that each `household` has its own limits.
pub async fn connect(url: &str, household: u32) -> Outcome<Socket> {
    let mut request = url.into_client_request()?;
    let address = Ipv4Addr::from_bits(0xc612_0000 + household).to_string();
    request.headers_mut().insert("x-forwarded-for", address.parse()?);
    let small = WebSocketConfig::default().read_buffer_size(1024);
    Ok(connect_async_with_config(request, Some(small), true).await?.0)
}

fn greeting(seat: usize, code: &Value) -> Value {
    let party = json!({"seats": [{"name": "", "counter": "fox"}], "takes_questions": false});
    let setup = json!({"mode": "classic", "rules": {}, "play_on": false, "own_questions": []});
    let join = match seat {
        0 => json!({"open": {"setup": setup, "party": party}}),
        _ => json!({"join": {"code": code, "party": party}}),
    };
    json!({"protocol": PROTOCOL, "secret": [0, 0, 0, seat], "join": join})
}

pub async fn next_text(socket: &mut Socket) -> Outcome<Utf8Bytes> {
    const ASIDES: [&str; 3] = [r#"{"roster""#, r#"{"setup""#, r#"{"results""#];
    loop {
        match socket.next().await.ok_or("the server hung up")?? {
            Message::Text(text) if !ASIDES.iter().any(|it| text.starts_with(it)) => {
                return Ok(text);
            }
            _ => {}
        }
    }
}
