//! One device's socket, from its greeting until it goes.

use std::error::Error;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use futures_util::{SinkExt, StreamExt, stream};
use tokio::sync::mpsc::{Receiver, channel};
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::tungstenite;

use super::classes::ClassHandle;
use super::limits::{Allowance, ConnectionGuard, Rate};
use super::listener::Listener;
use super::open_room::Arrival;
use super::registry::{RoomHandle, RoomRegistry};
use crate::class::Class;
use crate::party::Party;
use crate::protocol::{
    BETWEEN_PINGS, Greeting, JoinRequest, LONGEST_SILENCE, Refusal, ServerMessage, decode, encode,
};
use crate::room::Room;
use crate::roster::VisitorId;

/// Messages that may wait for one device.
const BACKLOG: usize = 256;
/// The rate limit counts one more message for each stretch of this many bytes.
const BYTES_A_MESSAGE: usize = 10_000;
/// How long to wait for the socket to close. Closing at once could cut off the refusal.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

const WAIT_FOR_A_GREETING: Duration = Duration::from_secs(10);

/// Where a connection comes from.
#[derive(Clone, Copy)]
pub(super) struct Peer {
    pub address: IpAddr,
    pub may_open_rooms: bool,
}

/// What a connection has been let into.
enum Place {
    Room(RoomHandle),
    Class(ClassHandle),
}

/// Why a connection ends, if the device is to be told.
type Ending = Option<Refusal>;

pub(super) async fn handle_socket(mut socket: WebSocket, peer: Peer, registry: Arc<RoomRegistry>) {
    let ending = match registry.accounts.connect(peer.address, &registry.limits) {
        Ok(guard) => serve_device(&mut socket, peer, &guard, &registry).await.err().flatten(),
        Err(refusal) => Some(refusal),
    };
    let parting = async {
        if let Some(refusal) = ending {
            socket.send(encode(&ServerMessage::Refused(refusal)).into()).await.ok();
        }
        socket.send(Message::Close(None)).await.ok();
        while let Some(Ok(_)) = socket.recv().await {}
    };
    timeout(CLOSE_TIMEOUT, parting).await.ok();
}

async fn serve_device(
    socket: &mut WebSocket,
    peer: Peer,
    guard: &ConnectionGuard,
    registry: &RoomRegistry,
) -> Result<(), Ending> {
    static CONNECTIONS: AtomicU64 = AtomicU64::new(0);
    let connection = VisitorId(CONNECTIONS.fetch_add(1, Ordering::Relaxed));
    let first = timeout(WAIT_FOR_A_GREETING, socket.recv()).await.map_err(|_| None)?;
    let Greeting { secret, join, seen, .. } =
        Greeting::decode(&text_of(first)?.ok_or(Refusal::BadMessage)?)?;
    if !matches!(join, JoinRequest::Join { .. }) {
        if !peer.may_open_rooms {
            return Err(Some(Refusal::NotYourServer));
        }
        guard.with_account(|it| it.check_connections(&registry.limits))?;
        guard.with_account(|it| it.opening.take(registry.limits.opening))?;
    }
    let (post, messages) = channel(BACKLOG);
    let listener = Listener::new(connection, secret, seen, post);
    let place = Box::pin(let_in(listener, join, guard, registry)).await?;
    let outcome =
        message_loop(socket, messages, &place, connection, registry.limits.messages).await;
    match place {
        Place::Room(room) => {
            room.enter(move |open_room| open_room.depart(connection)).await;
            registry.forget_if_closed(&room).await;
        }
        Place::Class(class) => _ = class.enter(move |class| class.depart(connection)).await,
    }
    outcome
}

async fn let_in(
    listener: Listener,
    join: JoinRequest,
    guard: &ConnectionGuard,
    registry: &RoomRegistry,
) -> Result<Place, Ending> {
    let (limits, classes) = (&registry.limits, &registry.classes);
    let (handle, party) = match join {
        JoinRequest::Open { setup, party } => {
            let room = Room::open(listener.secret, *setup, party)?;
            (registry.add(room, guard.address).await?, Party::default())
        }
        JoinRequest::Teach(lesson) => {
            let class = classes.add(Class::open(listener.secret, *lesson)?, guard.address).await?;
            return let_into_class(listener, class, Ok(())).await;
        }
        JoinRequest::Join { code, .. } if code.is_a_number() => {
            let found = classes.with_number(&code);
            let class = guard.with_account(|it| it.try_number(found, limits))?;
            return let_into_class(listener, class, Ok(())).await;
        }
        JoinRequest::Join { code, .. } if let Some(class) = classes.find(&code) => {
            let unless_known = guard.with_account(|it| it.check_wrong_codes(limits));
            return let_into_class(listener, class, unless_known).await;
        }
        JoinRequest::Join { code, party } => match registry.find(&code) {
            Some(handle) => (handle, party),
            None => return Err(Some(guard.with_account(|it| it.refuse_code(code, limits)))),
        },
    };
    let unless_known = guard.with_account(|it| it.check_newcomer(limits));
    let arrival = Arrival { listener, party, unless_known };
    handle.enter(move |open_room| open_room.arrive(arrival)).await.ok_or(None)??;
    Ok(Place::Room(handle))
}

async fn let_into_class(
    listener: Listener,
    class: ClassHandle,
    unless_known: Result<(), Refusal>,
) -> Result<Place, Ending> {
    class.enter(move |class| class.arrive(listener, unless_known)).await.ok_or(None)??;
    Ok(Place::Class(class))
}

async fn message_loop(
    socket: &mut WebSocket,
    mut messages: Receiver<Utf8Bytes>,
    place: &Place,
    connection: VisitorId,
    rate: Rate,
) -> Result<(), Ending> {
    let (mut last_heard, mut allowance) = (Instant::now(), Allowance::default());
    let mut pings = interval_at(last_heard + BETWEEN_PINGS, BETWEEN_PINGS);
    loop {
        let outgoing = tokio::select! {
            biased;
            message = messages.recv() => vec![Message::Text(message.ok_or(None)?)],
            message = socket.recv() => {
                last_heard = Instant::now();
                allowance.take(rate)?;
                if let Some(text) = text_of(message)? {
                    (0..text.len() / BYTES_A_MESSAGE).try_for_each(|_| allowance.take(rate))?;
                    let sent = decode(&text)?;
                    match place {
                        Place::Room(room) => room.enter(move |it| it.handle(connection, sent)).await,
                        Place::Class(class) => class.enter(move |it| it.handle(connection, sent)).await,
                    };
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

/// The text of a message, or `None` for a ping or a pong.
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
