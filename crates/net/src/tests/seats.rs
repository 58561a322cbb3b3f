//! A seat outlives its device, and a room its host.

use std::time::Duration;

use super::device::{Device, TestServer};
use super::*;
use crate::server::Limits;

/// Red hosts and is to roll, and Nan is the guest.
fn playing(server: &TestServer, secrets: [Secret; 2]) -> ([Device; 2], RoomCode) {
    let (mut host, code) = server.open(secrets[0]);
    let mut guest = server.join(&code, secrets[1], &["Nan"]);
    assert_eq!(guest.welcome(), Ok(Some(GUEST)));
    host.sent(ClientMessage::Start { seen: 0 });
    assert_eq!(host.events(), guest.events());
    ([host, guest], code)
}

fn secrets() -> [Secret; 2] {
    [Secret::random(), Secret::random()]
}

#[test]
fn the_name_of_an_absent_player_asks_for_their_seat_and_only_the_host_can_give_it() {
    let (server, secrets) = (TestServer::new(Limits::default()), secrets());
    let ([mut host, guest], code) = playing(&server, secrets);
    drop(guest);
    host.roster(|it| it.absent().count() == 1);
    host.sent(ClientMessage::StandIn(GUEST));
    let mut phone = server.join(&code, Secret::random(), &["nan"]);
    assert_eq!(phone.welcome(), Ok(None));
    let visitor = host.visitor();
    assert_eq!(visitor.asks_for, Some(GUEST));
    phone.sent(ClientMessage::GiveSeat(GUEST, visitor.id));
    phone.hears(ServerMessage::Declined(Refusal::NotAllowed));

    host.sent(ClientMessage::GiveSeat(GUEST, visitor.id));
    assert_eq!(phone.welcome(), Ok(Some(GUEST)));
    phone.hears(ServerMessage::StoodIn);
    host.sent(act(0, Action::Roll, 2));
    let seen = phone.events().pop().unwrap().number;
    phone.sent(act(1, Action::Roll, seen));
    assert!(matches!(&phone.events()[0].news, News::Moved(made) if made.player == 1));
    assert_eq!(server.join(&code, secrets[1], &["Nan"]).welcome(), Err(Refusal::SeatMoved));
}

#[test]
fn a_player_whose_old_connection_has_yet_to_time_out_is_not_seated_twice() {
    let server = TestServer::new(Limits::default());
    let ([mut host, guest], code) = playing(&server, secrets());
    let mut phone = server.join(&code, Secret::random(), &["Nan"]);
    assert_eq!((phone.welcome(), host.visitor().asks_for), (Ok(None), None));
    drop(guest);
    let roster = host.roster(|it| it.visitors.iter().any(Visitor::is_asking));
    assert_eq!((roster.members.len(), roster.visitors[0].asks_for), (2, Some(GUEST)));
}

#[test]
fn a_seat_whose_own_device_comes_back_cannot_be_given_and_its_asker_is_told() {
    let (server, secrets) = (TestServer::new(Limits::default()), secrets());
    let ([mut host, guest], code) = playing(&server, secrets);
    drop(guest);
    host.roster(|it| it.absent().count() == 1);
    let mut other = server.join(&code, Secret::random(), &["Nan"]);
    let visitor = host.visitor();
    let _guest = server.join(&code, secrets[1], &[]);
    other.hears(ServerMessage::Declined(Refusal::SeatInUse));
    host.sent(ClientMessage::GiveSeat(GUEST, visitor.id));
    host.hears(ServerMessage::Declined(Refusal::NotAllowed));
}

#[test]
fn nobody_acts_for_a_host_who_has_only_just_gone() {
    let server = TestServer::new(Limits::default());
    let ([host, mut guest], _) = playing(&server, secrets());
    drop(host);
    assert_eq!(guest.roster(|it| it.absent().count() == 1).in_charge, HOST);
    guest.sent(ClientMessage::StandIn(HOST));
    guest.hears(ServerMessage::Declined(Refusal::NotAllowed));
}

#[test]
fn after_a_wait_a_guest_acts_for_the_host_who_has_the_room_back_whatever_was_done() {
    let wait_for_the_host = Duration::from_millis(50);
    let server = TestServer::new(Limits { wait_for_the_host, ..Limits::default() });
    let secrets = secrets();
    let ([host, mut guest], code) = playing(&server, secrets);
    drop(host);
    guest.roster(|it| it.in_charge == GUEST);
    for sent in [ClientMessage::Close, ClientMessage::Remove(HOST)] {
        guest.sent(sent);
        guest.hears(ServerMessage::Declined(Refusal::NotAllowed));
    }
    guest.sent(ClientMessage::StandIn(HOST));
    guest.events();
    assert!(matches!(&guest.events()[0].news, News::Moved(made) if made.player == 0));

    let mut heir = server.join(&code, Secret::random(), &["Red"]);
    let visitor = guest.visitor();
    guest.sent(ClientMessage::GiveSeat(HOST, visitor.id));
    heir.hears(ServerMessage::Welcome { code: code.clone(), you: Some(HOST) });
    guest.roster(|it| it.in_charge == HOST);
    assert_eq!(server.join(&code, secrets[0], &[]).welcome(), Ok(Some(HOST)));
    assert_eq!(heir.refusal(), Refusal::SeatMoved);
}
