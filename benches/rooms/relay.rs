//! The baseline: for each message it flushes a line, and sends one to everybody in the room.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::broadcast;
use tokio::task::spawn_blocking;

use crate::Outcome;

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

/// The first message is the room's number, and is sent back.
async fn attend(mut socket: WebSocket, relay: Arc<Relay>) -> Outcome<()> {
    let number = socket.recv().await.ok_or("no room")??.into_text()?;
    let name = format!("{}.relay", number.parse::<usize>()?);
    let room = {
        let mut rooms = relay.rooms.lock().map_err(|_| "poisoned")?;
        rooms.entry(name.clone()).or_insert_with(|| broadcast::Sender::new(8)).clone()
    };
    let mut news = room.subscribe();
    socket.send(Message::Text(number)).await?;
    loop {
        tokio::select! {
            text = news.recv() => socket.send(Message::Text(text?)).await?,
            message = socket.recv() => {
                message.ok_or("gone")??;
                let (name, relay, room) = (name.clone(), relay.clone(), room.clone());
                let flush_and_tell = move || -> Outcome<usize> {
                    let mut file = File::options().create(true).append(true).open(name)?;
                    file.write_all(&relay.stored)?;
                    file.sync_data()?;
                    Ok(room.send(relay.sent.clone())?)
                };
                spawn_blocking(flush_and_tell).await??;
            }
        }
    }
}
