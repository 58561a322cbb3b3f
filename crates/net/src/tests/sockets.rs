//! Devices that come and go, and a server whose disk or clock has moved on.

use std::fs;
use std::time::Duration;

use super::device::TestServer;
use super::*;
use crate::server::Limits;

fn presence(message: ServerMessage) -> Option<Vec<bool>> {
    let ServerMessage::Roster(roster) = message else { return None };
    Some(roster.members.iter().map(|it| it.is_present).collect())
}

#[test]
fn everybody_sees_who_is_there_and_a_secret_keeps_its_seat_until_it_is_removed() {
    let (server, secret) = (TestServer::new(Limits::default()), Secret::random());
    let (mut host, code) = server.open(Secret::random());
    let join = || server.join(&code, secret, &["Blue"]);
    assert_eq!(join().welcome(), Ok(Some(GUEST)));
    host.until(|message| presence(message).filter(|it| *it == [true, false]));
    let mut guest = join();
    assert_eq!(guest.welcome(), Ok(Some(GUEST)));
    assert_eq!(host.until(presence), [true, true]);

    host.sent(ClientMessage::Remove(GUEST));
    assert_eq!(guest.refusal(), Refusal::Removed);
    let mut back = server.join(&code, secret, &[]);
    assert_eq!(back.welcome(), Err(Refusal::Removed));
    host.sent(ClientMessage::Close);
    assert_eq!(host.refusal(), Refusal::Closed);
    assert_eq!(server.watch(&code).welcome(), Err(Refusal::NoSuchRoom));
}

#[test]
fn a_watcher_sees_the_computer_play_but_cannot_act() {
    let server = TestServer::new(Limits::default());
    let (mut host, code) = server.open(Secret::random());
    let mut watcher = server.watch(&code);
    assert_eq!(watcher.welcome(), Ok(None));
    host.sent(ClientMessage::Start { seen: 0 });
    assert_eq!(watcher.events(), host.events());
    watcher.sent(act(0, Action::Roll, 2));
    watcher.hears(ServerMessage::Declined(Refusal::NotAllowed));
    host.sent(act(0, Action::Roll, 2));
    for player in [0, 1] {
        let events = watcher.events();
        assert!(matches!(&events[0].news, News::Moved(made) if made.player == player));
        assert_eq!(host.events(), events);
    }
}

#[test]
fn a_roll_that_cannot_be_stored_is_not_told_and_the_game_goes_on_once_it_can() {
    let (server, secret) = (TestServer::new(Limits::default()), Secret::random());
    let (mut host, code) = server.open(secret);
    host.sent(ClientMessage::Start { seen: 0 });
    let start = host.events();
    let file = server.folder.path().join(format!("rooms/{code}.jsonl"));
    let aside = server.folder.path().join("aside");
    fs::rename(&file, &aside).unwrap();
    host.sent(act(0, Action::Roll, 2));
    assert_eq!(host.hear(), ServerMessage::Refused(Refusal::CannotStore));

    fs::rename(&aside, &file).unwrap();
    let mut host = server.join(&code, secret, &[]);
    assert_eq!(host.events().last(), start.last());
    host.sent(act(0, Action::Roll, 2));
    assert!(matches!(host.events()[0].news, News::Moved(_)));
}

#[test]
fn an_idle_room_expires_before_one_with_a_game_under_way() {
    let mut server = TestServer::new(Limits::default());
    let [(_, idle), (mut host, playing)] = [(); 2].map(|()| server.open(Secret::random()));
    host.sent(ClientMessage::Start { seen: 0 });
    host.events();
    fs::write(server.folder.path().join(format!("rooms/.{idle}.jsonl.half12")), "{").unwrap();
    let mut left_after = |limits| {
        server.restart(limits, None);
        [&idle, &playing].map(|code| server.watch(code).welcome().is_ok())
    };
    let hasty = Limits { kept_idle: Duration::ZERO, ..Limits::default() };
    assert_eq!(left_after(Limits::default()), [true, true]);
    assert_eq!(left_after(hasty), [false, true]);
    assert_eq!(left_after(Limits { kept_playing: Duration::ZERO, ..hasty }), [false, false]);
    assert_eq!(fs::read_dir(server.folder.path().join("rooms")).unwrap().count(), 1, "the lock");
}

#[test]
fn a_guest_is_shown_the_setup_without_its_questions_and_cannot_pester() {
    let server = TestServer::new(Limits::default());
    let (mut host, code) = server.open(Secret::random());
    let mut guest = server.join(&code, Secret::random(), &["Blue"]);
    let question_file = file_of(vec![row("?", "secret", &[])]);
    let setup = short_setup(Rules::default());
    host.sent(ClientMessage::ChangeSetup(GameSetup { question_file, ..setup.clone() }.into()));
    guest.hears(ServerMessage::Setup(setup.clone().into()));

    (0..20).for_each(|_| guest.sent(ClientMessage::React(Reaction::HaHa)));
    guest.sent(ClientMessage::Remove(GUEST));
    assert_eq!(guest.refusal(), Refusal::Removed);
    host.sent(ClientMessage::Close);
    let messages = std::iter::repeat_with(|| host.hear())
        .take_while(|it| !matches!(it, ServerMessage::Refused(_)));
    assert_eq!(
        messages.filter(|it| *it == ServerMessage::Reacted(GUEST, Reaction::HaHa)).count(),
        3
    );
}

#[test]
fn a_damaged_room_is_worth_waiting_for_and_has_the_same_seats_once_it_is_mended() {
    let (mut server, secret) = (TestServer::new(Limits::default()), Secret::random());
    let (_, code) = server.open(secret);
    server.restart(Limits::default(), None);
    let file = server.folder.path().join(format!("rooms/{code}.jsonl"));
    let whole = fs::read(&file).unwrap();
    fs::write(&file, "{").unwrap();
    assert!(server.join(&code, secret, &[]).welcome().unwrap_err().will_pass());
    fs::write(&file, whole).unwrap();
    assert_eq!(server.join(&code, secret, &[]).welcome(), Ok(Some(HOST)));
}

#[test]
fn a_returning_device_replaces_its_old_connection_even_at_its_addresss_limit() {
    let server = TestServer::new(Limits { connections_an_address: 2, ..Limits::default() });
    let secrets = [Secret::random(), Secret::random()];
    let (host, code) = server.open(secrets[0]);
    let mut watcher = server.join(&code, secrets[1], &[]);
    assert_eq!(watcher.welcome(), Ok(None));
    let mut back = secrets.map(|secret| server.join(&code, secret, &[]));
    assert_eq!(back.each_mut().map(|it| it.welcome()), [Ok(Some(HOST)), Ok(None)]);
    assert_eq!([host, watcher].map(|mut it| it.refusal()), [Refusal::OpenedElsewhere; 2]);
    assert_eq!(server.watch(&code).welcome(), Err(Refusal::TooManyConnections));
}
