//! The classes: a teacher and thirty devices to each, and an answer from each device every ten seconds.

use std::sync::LazyLock;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout_at};

use crate::Outcome;
use crate::load::{Kind, PROTOCOL, Socket, connect, next_text};
use crate::relay::PUPIL;

const CLASSES: u32 = 100;
const DEVICES: u32 = 30;
const BETWEEN_ANSWERS: Duration = Duration::from_secs(10);
const ANSWERS_EACH: u32 = 6;
const BETWEEN_ACKNOWLEDGEMENTS: Duration = Duration::from_secs(5);
const SET_UP_AT_ONCE: usize = 32;
/// How long the sockets are left to take in what setting up has sent them.
const HEAD_START: Duration = Duration::from_secs(2);
/// What comes before the time at which an answer was sent, in its question.
const SENT_AT: &str = "sent at ";

static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);

/// The time that each answer took to reach its teacher.
pub async fn run(url: &str, kind: Kind) -> Outcome<Vec<Duration>> {
    let opening = stream::iter(0..CLASSES).map(|class| open(url, kind, class));
    let classes: Vec<_> = opening.buffered(SET_UP_AT_ONCE).try_collect().await?;
    let (start, mut teachers, mut pupils) =
        (Instant::now() + HEAD_START, JoinSet::new(), JoinSet::new());
    for ((teacher, devices), class) in classes.into_iter().zip(0..) {
        teachers.spawn(teach(teacher, kind));
        for (socket, child) in devices.into_iter().zip(0..) {
            let first = start + BETWEEN_ANSWERS * (child * CLASSES + class) / (CLASSES * DEVICES);
            pupils.spawn(answer(socket, child, first));
        }
    }
    // Each gives back its socket, since leaving would cost those who are still being timed.
    let _sockets = pupils.join_all().await.into_iter().collect::<Outcome<Vec<_>>>()?;
    let taught = teachers.join_all().await.into_iter().collect::<Outcome<Vec<_>>>()?;
    Ok(taught.into_iter().flat_map(|(times, _)| times).collect())
}

async fn open(url: &str, kind: Kind, class: u32) -> Outcome<(Socket, Vec<Socket>)> {
    let greet = async |secret: u32, join: Value, to_the_relay: String| {
        let mut socket = connect(url, class).await?;
        let greeting = json!({"protocol": PROTOCOL, "secret": [0, 0, 0, secret], "join": join});
        socket
            .send(if kind == Kind::Relay { to_the_relay } else { greeting.to_string() }.into())
            .await?;
        let welcome = serde_json::from_str(&next_text(&mut socket).await?).unwrap_or(Value::Null);
        Outcome::Ok((socket, welcome["class"]["welcome"]["code"].clone()))
    };
    let lesson = json!({
        "mode": "classic", "rules": {}, "play_on": false, "questions": "times-tables", "own_questions": [],
    });
    let (teacher, code) = greet(DEVICES, json!({"teach": lesson}), class.to_string()).await?;
    let mut devices = Vec::new();
    for child in 0..DEVICES {
        let seat = json!({"name": format!("Child {child}"), "counter": "fox"});
        let party = json!({"seats": [seat], "takes_questions": true});
        let join = json!({"join": {"code": code, "party": party}});
        let (mut socket, _) = greet(child, join, format!("{PUPIL}{class}")).await?;
        if kind == Kind::Server {
            socket.send(json!({"class": {"enrol": party}}).to_string().into()).await?;
            while !next_text(&mut socket).await?.contains("confirmed") {}
        }
        devices.push(socket);
    }
    Ok((teacher, devices))
}

async fn answer(mut socket: Socket, child: u32, first: Instant) -> Outcome<Socket> {
    for number in 1..=ANSWERS_EACH {
        let due = first + BETWEEN_ANSWERS * (number - 1);
        // Reading is what answers the server's pings.
        if let Ok(unasked) = timeout_at(due, next_text(&mut socket)).await {
            return Err(unasked?.as_str().into());
        }
        let question = format!("{SENT_AT}{} ", EPOCH.elapsed().as_micros());
        let answer = json!({"child": child, "question": question, "answer": "35"});
        socket.send(json!({"class": {"report": [[number, answer]]}}).to_string().into()).await?;
        next_text(&mut socket).await?;
    }
    Ok(socket)
}

async fn teach(mut socket: Socket, kind: Kind) -> Outcome<(Vec<Duration>, Socket)> {
    let (mut times, mut acknowledged) = (Vec::new(), Instant::now());
    while times.len() < (DEVICES * ANSWERS_EACH) as usize {
        let text = next_text(&mut socket).await?;
        for rest in text.split(SENT_AT).skip(1) {
            let sent = rest.split(' ').next().unwrap_or_default().parse()?;
            times.push(EPOCH.elapsed() - Duration::from_micros(sent));
        }
        if kind == Kind::Server && acknowledged.elapsed() >= BETWEEN_ACKNOWLEDGEMENTS {
            socket.send(json!({"class": {"stored": times.len()}}).to_string().into()).await?;
            acknowledged = Instant::now();
        }
    }
    Ok((times, socket))
}
