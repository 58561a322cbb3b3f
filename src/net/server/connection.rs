//! One device's socket, from its greeting until it goes.

use std::error::Error;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use futures_util::{SinkExt, StreamExt, stream};
use tokio::sync::mpsc::{Receiver, Sender, channel};
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::tungstenite;

use super::hall::{Door, Hall};
use super::limits::{Allowance, Pass, Rate};
use super::live::{Arrival, Role};
use crate::net::protocol::{
    BETWEEN_PINGS, Greeting, LONGEST_SILENCE, Note, Refusal, Wish, decode, encode,
};
use crate::net::room::Room;

/// Messages that may wait for one device.
const BACKLOG: usize = 256;
/// A longer one counts as several.
const BYTES_A_MESSAGE: usize = 10_000;
/// Closing at once could cut off the refusal.
const PARTING: Duration = Duration::from_secs(1);

/// Why a connection ends, if the device is to be told.
type Ending = Option<Refusal>;

pub(super) async fn attend(mut socket: WebSocket, address: IpAddr, hall: Arc<Hall>) {
    let ending = match hall.accounts.connect(address, &hall.limits) {
        Ok(pass) => visit(&mut socket, &pass, &hall).await.err().flatten(),
        Err(refusal) => Some(refusal),
    };
    let parting = async {
        if let Some(refusal) = ending {
            socket.send(encode(&Note::Refused(refusal)).into()).await.ok();
        }
        socket.send(Message::Close(None)).await.ok();
        while let Some(Ok(_)) = socket.recv().await {}
    };
    timeout(PARTING, parting).await.ok();
}

async fn visit(socket: &mut WebSocket, pass: &Pass, hall: &Hall) -> Result<(), Ending> {
    static CONNECTIONS: AtomicU64 = AtomicU64::new(0);
    let connection = CONNECTIONS.fetch_add(1, Ordering::Relaxed);
    let first = timeout(LONGEST_SILENCE, socket.recv()).await.map_err(|_| None)?;
    let greeting = Greeting::decode(&text_of(first)?.ok_or(Refusal::BadMessage)?)?;
    let (post, notes) = channel(BACKLOG);
    let door = Box::pin(let_in(greeting, connection, post, pass, hall)).await?;
    let outcome = converse(socket, notes, &door, connection, hall.limits.messages).await;
    door.enter(move |live| live.depart(connection)).await;
    hall.forget_if_closed(&door).await;
    outcome
}

async fn let_in(
    Greeting { secret, wish, seen, .. }: Greeting,
    connection: u64,
    post: Sender<Utf8Bytes>,
    pass: &Pass,
    hall: &Hall,
) -> Result<Door, Ending> {
    let limits = hall.limits;
    let find = |code| {
        hall.find(&code).ok_or_else(|| {
            let counted = pass.with_account(|it| it.wrong_codes.take(limits.wrong_codes));
            counted.err().unwrap_or(Refusal::NoSuchRoom)
        })
    };
    let (door, role) = match wish {
        Wish::Open { table, party } => {
            pass.with_account(|it| it.opening.take(limits.opening))?;
            (hall.add(Room::open(secret, *table, party)?).await?, Role::Member(secret, None))
        }
        Wish::Join { code, party } => (find(code)?, Role::Member(secret, Some(party))),
        Wish::Return { code } => (find(code)?, Role::Member(secret, None)),
        Wish::Watch { code } => (find(code)?, Role::Watcher),
    };
    let is_suspect = pass.with_account(|it| it.wrong_codes.check(limits.wrong_codes)).is_err();
    let arrival = Arrival { connection, post, role, seen, is_suspect };
    door.enter(move |live| live.arrive(arrival, &limits)).await.ok_or(None)??;
    Ok(door)
}

async fn converse(
    socket: &mut WebSocket,
    mut notes: Receiver<Utf8Bytes>,
    door: &Door,
    connection: u64,
    rate: Rate,
) -> Result<(), Ending> {
    let (mut last_heard, mut allowance) = (Instant::now(), Allowance::default());
    let mut pings = interval_at(last_heard + BETWEEN_PINGS, BETWEEN_PINGS);
    loop {
        let outgoing = tokio::select! {
            biased;
            note = notes.recv() => vec![Message::Text(note.ok_or(None)?)],
            message = socket.recv() => {
                last_heard = Instant::now();
                allowance.take(rate)?;
                if let Some(text) = text_of(message)? {
                    (0..text.len() / BYTES_A_MESSAGE).try_for_each(|_| allowance.take(rate))?;
                    let order = decode(&text)?;
                    door.enter(move |live| live.obey(connection, order)).await;
                }
                continue;
            }
            _ = pings.tick() => match last_heard.elapsed() < LONGEST_SILENCE {
                // A page is not told of a ping, so an empty message goes with it.
                true => vec![Message::Ping(Default::default()), Message::Binary(Default::default())],
                false => return Ok(()),
            },
        };
        timeout(LONGEST_SILENCE, socket.send_all(&mut stream::iter(outgoing).map(Ok)))
            .await
            .map_err(|_| None)?
            .map_err(|_| None)?;
    }
}

/// `None` for a sign of life.
fn text_of(received: Option<Result<Message, axum::Error>>) -> Result<Option<Utf8Bytes>, Ending> {
    match received.ok_or(None)? {
        Ok(Message::Text(text)) => Ok(Some(text)),
        Ok(Message::Ping(_) | Message::Pong(_)) => Ok(None),
        Ok(Message::Binary(_)) => Err(Some(Refusal::BadMessage)),
        Ok(Message::Close(_)) => Err(None),
        Err(error) => Err(match error.source().and_then(|cause| cause.downcast_ref()) {
            Some(tungstenite::Error::Capacity(_)) => Some(Refusal::TooLarge),
            _ => None,
        }),
    }
}
