//! A room's file, and a device's ticket.

use std::fs;
use std::io::ErrorKind;

use proptest::prelude::*;
use rules::QuestionSet;
use rules::testing::seeded;
use store::Store;
use tempfile::TempDir;

use super::*;
use crate::client::ticket::Ticket;
use crate::link::RoomCode;
use crate::protocol::encode;
use crate::server::RoomFile;

const ROOM_1: &str = include_str!("../../../../tests/formats/room-1.jsonl");
const TICKET_1: &str = include_str!("../../../../tests/formats/ticket-1.json");

fn file_holding(contents: &[u8]) -> (RoomFile, TempDir) {
    let folder = TempDir::new().unwrap();
    let file = RoomFile::of(&RoomCode::random(), folder.path());
    fs::write(&file.0, contents).unwrap();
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
        fs::write(&file.0, &ROOM_1.as_bytes()[..length]).unwrap();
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
    let newer = ROOM_1.replacen(r#""version":1"#, r#""version":2"#, 1);
    let [spoilt, spoilt_at_the_end] =
        [ROOM_1.replacen("\n{", "\n?", 1), format!("{},\n", ROOM_1.trim())];
    for contents in [String::new(), without_a_step, newer, spoilt, spoilt_at_the_end] {
        let (file, _folder) = file_holding(contents.as_bytes());
        assert_eq!(file.read().err().unwrap().kind(), ErrorKind::InvalidData);
        assert_eq!(fs::read_to_string(&file.0).unwrap(), contents);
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
    assert_eq!(encode(&ticket.credentials), TICKET_1.trim());
    assert!(find(&code).is_none());
    ticket.delete();
    assert!(find(&code).is_none());
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_room_that_is_read_back_is_the_same_and_does_the_same_next(
        (pick, bump, play_on, own) in any::<(bool, bool, bool, bool)>(),
        comings_and_goings in prop::collection::vec(0..12u8, 60),
    ) {
        let mut room = started(GameSetup {
            play_on,
            questions: Some(if own { QuestionSet::Own } else { QuestionSet::BUILT_IN[1] }),
            question_file: file_of(["a", "b", "c"].map(|it| row(it, it, &[])).into()),
            ..short_setup(Rules { pick, bump, ..Rules::default() })
        });
        let (file, _folder) = file_holding(b"");
        file.replace(&room).unwrap();
        for what in comings_and_goings {
            let mut again = file.read().unwrap();
            prop_assert_eq!(encode(&again.record()), encode(&room.record()));
            let [change, same] = [&mut room, &mut again].map(|room| match what {
                0 => room.handle(HOST, ClientMessage::StandIn(GUEST), &[]).ok(),
                1 => Some(room.welcome_back(GUEST)),
                _ => step(room),
            });
            match &change {
                Some(Change::Game(step)) => file.add(step).unwrap(),
                _ => file.replace(&room).unwrap(),
            }
            // The dice are changed at the win, so the seeds at the end differ.
            let told = |change: Option<Change>| {
                let events = change.map(events_of).unwrap_or_default().into_iter();
                Vec::from_iter(events.filter(|it| !matches!(it.news, News::Over { .. })))
            };
            prop_assert_eq!(told(change), told(same));
        }
    }
}
