//! What a server refuses.

use std::fs;
use std::io::{Read, Write};
use std::time::Duration;

use text::Phrase;

use super::device::{TestServer, opening};
use super::*;
use crate::protocol::LONGEST_MESSAGE;
use crate::server::{Limits, Rate};

const TWO: Rate = Rate { at_once: 2, then_every: Duration::from_secs(3600) };

#[test]
fn another_version_is_told_who_should_update() {
    let server = TestServer::new(Limits::default());
    let mut device = server.dial(&[]).unwrap();
    device.say(r#"{"protocol":5,"anything":"else"}"#);
    let told = device.0.read().unwrap().into_text().unwrap();
    assert_eq!(told, r#"{"refused":{"protocol":{"server":4}}}"#);
    let words = |server| Phrase::from(&Refusal::Protocol { server }).to_string();
    assert!(words(5).contains("update the game") && words(0).contains("runs the server"));
}

#[test]
fn a_message_that_is_too_large_or_no_order_ends_only_its_own_connection() {
    let server = TestServer::new(Limits::default());
    let (mut host, code) = server.open(Secret::random());
    for (message, why) in [
        (" ".repeat(LONGEST_MESSAGE + 1), Refusal::TooLarge),
        (" ".repeat(LONGEST_MESSAGE), Refusal::BadMessage),
    ] {
        let mut device = server.watch(&code);
        device.say(message);
        assert_eq!(device.refusal(), why);
    }
    host.sent(ClientMessage::Start { seen: 0 });
    assert_eq!(host.events().len(), 2);
}

#[test]
fn each_limit_has_its_refusal() {
    let usual = Limits::default();
    for (limits, why) in [
        (Limits { rooms: 2, ..usual }, Refusal::TooManyRooms),
        (Limits { rooms_an_address: 2, ..usual }, Refusal::TooManyRooms),
        (Limits { connections: 2, ..usual }, Refusal::TooManyConnections),
        (Limits { connections_an_address: 2, ..usual }, Refusal::TooManyConnections),
        (Limits { connecting: TWO, ..usual }, Refusal::TooFast),
        (Limits { opening: TWO, ..usual }, Refusal::TooFast),
    ] {
        let server = TestServer::new(limits);
        let _hosts = [(); 2].map(|()| server.open(Secret::random()));
        assert_eq!(server.greet(Secret::random(), opening()).welcome(), Err(why));
    }
    let server = TestServer::new(Limits { messages: TWO, watchers_a_room: 0, ..usual });
    let (mut host, code) = server.open(Secret::random());
    assert_eq!(server.watch(&code).welcome(), Err(Refusal::TooManyConnections));
    (0..3).for_each(|_| host.sent(ClientMessage::Start { seen: 0 }));
    assert_eq!(host.refusal(), Refusal::TooFast);
}

#[test]
fn a_guesser_learns_nothing_from_a_right_code_and_keeps_no_player_out() {
    let (server, secret) =
        (TestServer::new(Limits { wrong_codes: TWO, ..Limits::default() }), Secret::random());
    let (_host, code) = server.open(secret);
    let answers = [(); 3].map(|()| server.watch(&RoomCode::random()).welcome().unwrap_err());
    assert_eq!(answers, [Refusal::NoSuchRoom, Refusal::NoSuchRoom, Refusal::TooFast]);
    assert_eq!(server.watch(&code).welcome(), Err(Refusal::TooFast));
    assert_eq!(server.join(&code, secret, &[]).welcome(), Ok(Some(HOST)));
}

#[test]
fn a_dead_link_costs_one_try_however_many_devices_follow_it() {
    let server = TestServer::new(Limits { wrong_codes: TWO, ..Limits::default() });
    let ((_host, code), dead) = (server.open(Secret::random()), RoomCode::random());
    assert!((0..30).all(|_| server.watch(&dead).welcome() == Err(Refusal::NoSuchRoom)));
    assert_eq!(server.watch(&code).welcome(), Ok(None));
}

#[test]
fn at_home_a_page_under_somebody_elses_name_opens_no_room() {
    let mut server = TestServer::new(Limits::default());
    server.is_at_home = true;
    server.restart(Limits::default(), None);
    let opening_as = |host: &str| {
        let device = server.dial(&[("host", host), ("origin", &format!("http://{host}"))]);
        device.unwrap().greeting(Secret::random(), opening()).welcome()
    };
    let answers = ["127.0.0.1:8642", "localhost:8642", "here.example:8642"].map(opening_as);
    assert_eq!(answers, [Ok(Some(HOST)), Ok(Some(HOST)), Err(Refusal::NotYourServer)]);
}

#[test]
fn behind_a_proxy_a_household_is_the_address_that_the_proxy_added() {
    let server = TestServer::new(Limits { opening: TWO, ..Limits::default() });
    let opens = |from: &str| {
        let device = server.dial(&[("x-forwarded-for", from)]).unwrap();
        device.greeting(Secret::random(), opening()).welcome().is_ok()
    };
    let from = ["2001:db8::1", "2001:db8::2", "192.0.2.9, 2001:db8::3", "2001:db8:0:1::1"];
    assert_eq!(from.map(opens), [true, true, false, true]);
}

#[test]
fn only_the_servers_own_pages_and_allowed_ones_reach_the_rooms() {
    let server = TestServer::new(Limits::default());
    let reaches = |origin| server.dial(&[("origin", origin)]).is_some();
    assert!(
        ["http://here.example", "https://here.example", "https://friend.example"]
            .into_iter()
            .all(reaches)
    );
    let others =
        ["null", "http://friend.example", "https://friend.example.net", "http://here.example:81"];
    assert!(!others.into_iter().any(reaches));
}

#[test]
fn no_file_outside_the_site_is_served() {
    let mut server = TestServer::new(Limits::default());
    let get = |server: &TestServer, path: &str| {
        let (mut stream, mut answer) = (server.stream(), String::new());
        let headers = "Host: a\r\nAccept-Encoding: gzip\r\nConnection: close";
        write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    };
    assert!(get(&server, "/").contains("Only installed games can join"));

    let (site, private) = (server.folder.path().join("site"), server.folder.path().join("private"));
    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), "the page").unwrap();
    fs::write(site.join("a game.wasm.gz"), "").unwrap();
    fs::write(&private, "private").unwrap();
    fs::write(site.join("plain"), "").unwrap();
    #[cfg(unix)]
    for link in ["link", "plain.gz"] {
        std::os::unix::fs::symlink(&private, site.join(link)).unwrap();
    }
    server.restart(Limits::default(), Some(site));
    assert!(get(&server, "/?language=de").ends_with("the page"));
    assert!(get(&server, "/a%20game.wasm").contains("application/wasm"));
    assert!(!get(&server, "/plain").ends_with("private"));
    let absolute = format!("/{}", private.display());
    for path in [
        "/../private",
        "/%2e%2e/private",
        "/..%2fprivate",
        "/..%5cprivate",
        "/link",
        "/%00",
        &absolute,
    ] {
        assert!(get(&server, path).starts_with("HTTP/1.1 404"), "{path}");
    }
}
