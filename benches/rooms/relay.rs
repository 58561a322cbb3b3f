//! The baseline: for each message it flushes a line, and sends one to everybody in the room.
//! A pupil's message is flushed as it is, passed on to the teacher, and confirmed.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::routing::get;
use axum::serve::ListenerExt;
use futures_util::future::OptionFuture;
use tokio::net::TcpListener;
use tokio::sync::broadcast;
use tokio::task::spawn_blocking;

use crate::Outcome;

pub const PUPIL: &str = "pupil ";

struct Relay {
    rooms: Mutex<HashMap<String, broadcast::Sender<Utf8Bytes>>>,
    stored: Vec<u8>,
    sent: Utf8Bytes,
}

pub async fn run(stored: usize, sent: usize) -> Outcome<()> {
    let (stored, sent) = (vec![b' '; stored], " ".repeat(sent).into());
    let relay = Arc::new(Relay { rooms: Mutex::default(), stored, sent });
    let upgrade = async move |upgrade: WebSocketUpgrade| {
        upgrade.read_buffer_size(1024).on_upgrade(async move |it| drop(attend(it, relay).await))
    };
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!(r#"{{"url":"http://{}"}}"#, listener.local_addr()?);
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    Ok(axum::serve(listener, Router::new().route("/room", get(upgrade))).await?)
}

/// The first message is the room's number, after [`PUPIL`] from a pupil. It is sent back.
async fn attend(mut socket: WebSocket, relay: Arc<Relay>) -> Outcome<()> {
    let number = socket.recv().await.ok_or("no room")??.into_text()?;
    let is_a_pupil = number.starts_with(PUPIL);
    let name = format!("{}.relay", number.trim_start_matches(PUPIL).parse::<usize>()?);
    let room = {
        let mut rooms = relay.rooms.lock().map_err(|_| "poisoned")?;
        rooms.entry(name.clone()).or_insert_with(|| broadcast::Sender::new(64)).clone()
    };
    let mut news = (!is_a_pupil).then(|| room.subscribe());
    socket.send(Message::Text(number)).await?;
    loop {
        tokio::select! {
            Some(text) = OptionFuture::from(news.as_mut().map(|it| it.recv())) => socket.send(Message::Text(text?)).await?,
            message = socket.recv() => {
                let text = message.ok_or("gone")??.into_text()?;
                let (name, relay, room) = (name.clone(), relay.clone(), room.clone());
                let flush_and_tell = move || -> Outcome<usize> {
                    let mut file = File::options().create(true).append(true).open(name)?;
                    file.write_all(if is_a_pupil { text.as_bytes() } else { &relay.stored })?;
                    file.sync_data()?;
                    Ok(room.send(if is_a_pupil { text } else { relay.sent.clone() })?)
                };
                spawn_blocking(flush_and_tell).await??;
                if is_a_pupil {
                    socket.send(Message::Text("confirmed".into())).await?;
                }
            }
        }
    }
}
