//! A room's file, and a device's ticket.

use std::fs;
use std::io::ErrorKind;

use proptest::prelude::*;
use rules::testing::seeded;
use rules::{Ask, QuestionSet, Topic};
use store::Store;
use tempfile::TempDir;

use super::*;
use crate::client::ticket::Ticket;
use crate::protocol::encode;
use crate::room::Standing;
use crate::server::RoomFile;

const ROOM_1: &str = include_str!("../../../../tests/formats/room-1.jsonl");
const ROOM_2: &str = include_str!("../../../../tests/formats/room-2.jsonl");
const TICKET_2: &str = include_str!("../../../../tests/formats/ticket-2.json");
const TICKET_1: &str = include_str!("../../../../tests/formats/ticket-1.json");

fn file_holding(contents: &[u8]) -> (RoomFile, TempDir) {
    let folder = TempDir::new().unwrap();
    let file = RoomFile::of(&RoomCode::random(), folder.path(), drop);
    fs::write(&file.journal.path, contents).unwrap();
    (file, folder)
}

#[test]
fn a_room_of_version_1_opens_at_its_question_and_plays_to_the_end() {
    let (file, _folder) = file_holding(ROOM_1.as_bytes());
    let room = &mut file.read().unwrap();
    assert_eq!(game_in(room).positions(), [2, 5]);
    assert_eq!(awaited(room).unwrap().task, Task::Answer);
    while step(room).is_some() {}
    assert!(game_in(room).winner().is_some());
}

#[test]
fn a_write_that_was_cut_anywhere_loses_only_itself_and_can_be_added_to() {
    let last_line = ROOM_1.trim_end().rfind('\n').unwrap() + 1;
    let (file, _folder) = file_holding(&ROOM_1.as_bytes()[..last_line]);
    let before = latest(&file.read().unwrap());
    for length in (last_line..ROOM_1.len() - 1).step_by(7) {
        fs::write(&file.journal.path, &ROOM_1.as_bytes()[..length]).unwrap();
        let mut room = file.read().unwrap();
        assert_eq!(latest(&room), before);
        let Some(Change::Game(next)) = step(&mut room) else { panic!() };
        file.add(&next).unwrap();
        assert_eq!(latest(&file.read().unwrap()), latest(&room));
    }
}

#[test]
fn blank_lines_and_the_zeros_of_a_power_cut_change_nothing() {
    let read = |ending: &str| {
        latest(&file_holding(format!("{ROOM_1}{ending}").as_bytes()).0.read().unwrap())
    };
    assert_eq!([read("\r\n\n"), read("\0\0\0}}\n")], [read(""), read("")]);
}

#[test]
fn a_damaged_or_newer_room_is_refused_and_left_as_it_is() {
    let lines: Vec<&str> = ROOM_1.split_inclusive('\n').collect();
    let without_a_step = [&lines[..1], &lines[2..]].concat().concat();
    let newer = ROOM_1.replacen(r#""version":1"#, r#""version":3"#, 1);
    let [spoilt, spoilt_at_the_end] =
        [ROOM_1.replacen("\n{", "\n?", 1), format!("{},\n", ROOM_1.trim())];
    for contents in [String::new(), without_a_step, newer, spoilt, spoilt_at_the_end] {
        let (file, _folder) = file_holding(contents.as_bytes());
        assert_eq!(file.read().err().unwrap().kind(), ErrorKind::InvalidData);
        assert_eq!(fs::read_to_string(&file.journal.path).unwrap(), contents);
    }
}

#[test]
fn a_ticket_of_version_1_is_found_by_one_program_at_a_time() {
    let (folder, code) = (TempDir::new().unwrap(), RoomCode::random());
    let store = Store::at(folder.path());
    fs::create_dir(folder.path().join("tickets")).unwrap();
    fs::write(folder.path().join(format!("tickets/{code}-0.json")), TICKET_1).unwrap();
    let find = |code| Ticket::find(&store, code, |party| party.seats[0].name() == "Red");
    let other = RoomCode::random();
    assert!(find(&other).is_none());
    let ticket = find(&code).unwrap();
    assert!(encode(&ticket.credentials).starts_with(TICKET_1.trim().trim_end_matches('}')));
    assert!(find(&code).is_none());
    ticket.delete();
    assert!(find(&code).is_none());
}

#[test]
fn a_room_of_version_2_opens_with_its_door_its_first_host_and_its_results() {
    let (file, _folder) = file_holding(ROOM_2.as_bytes());
    let mut room = file.read().unwrap();
    let secret = |last: u32| serde_json::from_value(serde_json::json!([0, 0, 0, last])).unwrap();
    let standings = [3, 4, 9].map(|last| room.standing(secret(last)));
    assert_eq!(
        standings,
        [Err(Refusal::Removed), Ok(Standing::Member(HOST)), Ok(Standing::AtTheDoor)]
    );
    assert_eq!(room.results_for(GUEST, &mut 0).len(), 2);
    room.take_back(secret(1)).unwrap();
    assert_eq!(room.standing(secret(1)), Ok(Standing::Member(HOST)));
}

#[test]
fn a_ticket_that_is_long_unused_goes_by_itself_and_one_of_version_1_starts_to_age() {
    let (folder, code) = (TempDir::new().unwrap(), RoomCode::random());
    let (store, tickets) = (Store::at(folder.path()), folder.path().join("tickets"));
    fs::create_dir(&tickets).unwrap();
    let paths = [1, 2].map(|version| tickets.join(format!("{code}-{version}.json")));
    fs::write(&paths[1], TICKET_2).unwrap();
    assert_eq!(
        encode(&Ticket::find(&store, &code, |_| true).unwrap().credentials),
        TICKET_2.trim()
    );
    fs::write(&paths[0], TICKET_1).unwrap();
    tidy_tickets(&store);
    assert!(fs::read_to_string(&paths[0]).unwrap().contains("used_at_ms") && !paths[1].exists());
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_room_that_is_read_back_is_the_same_and_does_the_same_next(
        (pick, bump, play_on, own, every_turn) in any::<(bool, bool, bool, bool, bool)>(),
        comings_and_goings in prop::collection::vec(0..12u8, 60),
    ) {
        let mut room = started(GameSetup {
            play_on,
            ask: if every_turn { Ask::Turn } else { Ask::Jumps },
            questions: Some(if own { QuestionSet::OWN } else { Topic::Sums(10).into() }),
            question_file: file_of(["a", "b", "c"].map(|it| row(it, it, &[])).into()),
            ..short_setup(Rules { pick, bump, ..Rules::default() })
        });
        let (file, _folder) = file_holding(b"");
        file.replace(&room).unwrap();
        for what in comings_and_goings {
            let mut again = file.read().unwrap();
            prop_assert_eq!(encode(&again.record()), encode(&room.record()));
            let before = Some(room.told());
            let [change, _] = [&mut room, &mut again].map(|room| match what {
                0 => room.handle(HOST, ClientMessage::StandIn(GUEST), &[]).ok(),
                1 => Some(room.set_stand_in(GUEST, false)),
                _ => step(room),
            });
            match &change {
                Some(Change::Game(step)) => file.add(step).unwrap(),
                _ => file.replace(&room).unwrap(),
            }
            // The dice are changed at the win, so the seeds at the end differ.
            let told = |room: &Room| {
                let events = told_after(room, before).into_iter();
                Vec::from_iter(events.filter(|it| !matches!(it.news, News::Over { .. })))
            };
            prop_assert_eq!(told(&room), told(&again));
        }
    }
}
