//! Devices that come and go, and a server whose disk or clock has moved on.

use std::fs;
use std::time::Duration;

use super::device::Venue;
use super::*;
use crate::net::server::{Limits, RoomFile};
use crate::rules::OwnQuestion;

fn presence(note: Note) -> Option<Vec<bool>> {
    let Note::Company(company) = note else { return None };
    Some(company.members.iter().map(|it| it.is_present).collect())
}

#[test]
fn everybody_sees_who_is_there_and_a_secret_keeps_its_seat_until_it_is_removed() {
    let (venue, secret) = (Venue::new(Limits::default()), Secret::random());
    let (mut host, code) = venue.open(Secret::random());
    let join = || venue.greet(secret, Wish::Join { code: code.clone(), party: party(&["Blue"]) });
    assert_eq!(join().welcome(), Ok(Some(GUEST)));
    host.until(|note| presence(note).filter(|it| *it == [true, false]));
    let mut guest = join();
    assert_eq!(guest.welcome(), Ok(Some(GUEST)));
    assert_eq!(host.until(presence), [true, true]);

    host.order(Order::Remove(GUEST));
    assert_eq!(guest.refusal(), Refusal::Removed);
    let mut back = venue.greet(secret, Wish::Return { code: code.clone() });
    assert_eq!(back.welcome(), Err(Refusal::Removed));
    host.order(Order::Close);
    assert_eq!(host.refusal(), Refusal::Closed);
    assert_eq!(venue.watch(&code).welcome(), Err(Refusal::NoSuchRoom));
}

#[test]
fn a_watcher_sees_the_computer_play_but_cannot_act() {
    let venue = Venue::new(Limits::default());
    let (mut host, code) = venue.open(Secret::random());
    let mut watcher = venue.watch(&code);
    assert_eq!(watcher.welcome(), Ok(None));
    host.order(Order::Start { seen: 0 });
    assert_eq!(watcher.events(), host.events());
    watcher.order(act(0, Action::Roll, 2));
    watcher.until(|note| (note == Note::Declined(Refusal::NotAllowed)).then_some(()));
    host.order(act(0, Action::Roll, 2));
    for player in [0, 1] {
        let events = watcher.events();
        assert!(matches!(&events[0].news, News::Moved(made) if made.player == player));
        assert_eq!(host.events(), events);
    }
}

#[test]
fn a_roll_that_cannot_be_stored_is_not_told_and_the_game_goes_on_once_it_can() {
    let (venue, secret) = (Venue::new(Limits::default()), Secret::random());
    let (mut host, code) = venue.open(secret);
    host.order(Order::Start { seen: 0 });
    let start = host.events();
    let file = RoomFile::of(&code, &venue.folder.path().join("rooms")).0;
    let aside = venue.folder.path().join("aside");
    fs::rename(&file, &aside).unwrap();
    host.order(act(0, Action::Roll, 2));
    assert_eq!(host.hear(), Note::Refused(Refusal::CannotStore));

    fs::rename(&aside, &file).unwrap();
    let mut host = venue.greet(secret, Wish::Return { code });
    assert_eq!(host.events().last(), start.last());
    host.order(act(0, Action::Roll, 2));
    assert!(matches!(host.events()[0].news, News::Moved(_)));
}

#[test]
fn an_idle_room_expires_before_one_with_a_game_under_way() {
    let mut venue = Venue::new(Limits::default());
    let [(_, idle), (mut host, playing)] = [(); 2].map(|()| venue.open(Secret::random()));
    host.order(Order::Start { seen: 0 });
    host.events();
    fs::write(venue.folder.path().join(format!("rooms/.{idle}.jsonl.half12")), "{").unwrap();
    let mut left_after = |limits| {
        venue.restart(limits, None);
        [&idle, &playing].map(|code| venue.watch(code).welcome().is_ok())
    };
    let hasty = Limits { kept_idle: Duration::ZERO, ..Limits::default() };
    assert_eq!(left_after(Limits::default()), [true, true]);
    assert_eq!(left_after(hasty), [false, true]);
    assert_eq!(left_after(Limits { kept_playing: Duration::ZERO, ..hasty }), [false, false]);
    assert_eq!(fs::read_dir(venue.folder.path().join("rooms")).unwrap().count(), 1, "the lock");
}

#[test]
fn a_guest_is_shown_the_table_without_its_questions_and_cannot_pester() {
    let venue = Venue::new(Limits::default());
    let (mut host, code) = venue.open(Secret::random());
    let mut guest = venue.greet(Secret::random(), Wish::Join { code, party: party(&["Blue"]) });
    let row = OwnQuestion {
        question: "?".into(),
        answer: "secret".into(),
        wrong: vec![],
        explanation: None,
    };
    let table = short_table(Rules::default());
    host.order(Order::SetTable(Table { own_questions: vec![row], ..table.clone() }.into()));
    guest.until(|note| (note == Note::Table(table.clone().into())).then_some(()));

    (0..20).for_each(|_| guest.order(Order::React(Reaction::HaHa)));
    guest.order(Order::Remove(GUEST));
    assert_eq!(guest.refusal(), Refusal::Removed);
    host.order(Order::Close);
    let notes =
        std::iter::repeat_with(|| host.hear()).take_while(|it| !matches!(it, Note::Refused(_)));
    assert_eq!(notes.filter(|it| *it == Note::Reacted(GUEST, Reaction::HaHa)).count(), 3);
}
