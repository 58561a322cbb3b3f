//! Every format that was ever released stays readable, and what cannot be read is kept.

use std::fs;

use proptest::prelude::*;
use rules::testing::{face, play_roll, seeded};
use rules::{Counter, Finish, Jump, Level, Mode, Rules};

use super::{assert_told_once, empty_store, put, store_with};
use crate::format::{Format, Unreadable, decode, encode};
use crate::settings_file::SettingsFile;
use crate::{BoardSource, NamedBoard, SavedGame, SeatSettings, Settings, Speed, Store};

const SAVE: &str = include_str!("../../../../tests/formats/save-1.json");
const SETTINGS: &str = include_str!("../../../../tests/formats/settings-1.json");
const HISTORY: &str = include_str!("../../../../tests/formats/history-1.json");

fn is_damaged<T: Format>(bytes: &[u8]) -> bool {
    matches!(decode::<T>(bytes), Err(Unreadable::Damaged(_)))
}

#[test]
fn a_save_of_version_1_goes_on_as_it_would_have() {
    let SavedGame { mut game, board, .. } = decode(SAVE.as_bytes()).unwrap();
    assert_eq!((board.name.as_str(), board.picture.unwrap().margin), ("Tiny", 0.04));
    assert_eq!(game.seats()[1].level(), Some(Level::Easy));
    assert_eq!((game.positions(), game.next(), game.moves().len()), (&[11, 0][..], 1, 1));
    assert_eq!(game.choose(face(6)).unwrap().jumps, [Jump::new(6, 17)]);
    assert_eq!(play_roll(&mut game).dice.unwrap()[0], face(2));
}

#[test]
fn settings_of_version_1_are_read_and_written_back_alike() {
    let seat = |name: &str, counter, computer| SeatSettings {
        name: name.into(),
        computer,
        ..SeatSettings::person(counter)
    };
    let expected = Settings {
        hop_by_hand: false,
        server: String::new(),
        real_die: false,
        question_file: None,
        voice: false,
        seats: vec![seat("Zoë", Counter::Cat, None), seat("", Counter::Robot, Some(Level::Easy))],
        mode: Mode::Shuffle,
        rules: Rules { finish: Finish::Bounce, bump: true, ..Rules::default() },
        opponent: Level::Easy,
        board: Some(BoardSource::BuiltIn("bunny-hop".into())),
        theme: "night".into(),
        language: String::new(),
        volume: 35,
        muted: true,
        music: true,
        speed: Speed::Fast,
        reduced_motion: true,
        show_chances: true,
        window_size: Some([1280, 800]),
        fullscreen: true,
        site: String::new(),
        ..Settings::default()
    };
    assert_eq!(decode::<SettingsFile>(SETTINGS.as_bytes()).unwrap().settings, expected);
    let (_dir, store) = empty_store();
    store.save_settings(&expected);
    assert_eq!(Store::at(store.data_dir()).settings(), expected);
}

#[test]
fn a_history_of_version_1_is_counted() {
    let (_dir, store) = store_with("history.json", HISTORY);
    let table: Vec<_> =
        store.wins().into_iter().map(|row| (row.name, row.wins, row.games)).collect();
    assert_eq!(table, [("Blue".into(), 2, 2), ("Red".into(), 0, 2)]);
}

#[test]
fn a_board_file_of_version_1_is_read() {
    let tiny = NamedBoard::read("../../tests/formats/board-1.toml".as_ref()).unwrap();
    assert_eq!(tiny.board, decode::<SavedGame>(SAVE.as_bytes()).unwrap().board.board);
    assert!(tiny.picture.unwrap().path.ends_with("tests/formats/tiny.jpg"));
}

#[test]
fn settings_edited_in_notepad_are_read_and_kept_in_range() {
    let (_dir, store) = store_with(
        "settings.json",
        "\u{feff}{\r\n\"version\": 1,\r\n\"volume\": 200, \"seats\": []}",
    );
    assert_eq!(store.settings(), Settings { volume: 100, ..Settings::default() });
}

#[test]
fn settings_that_cannot_be_read_are_set_aside_before_new_ones_are_written() {
    for (contents, cause) in [("{\"version\": 1,", "at line 1"), ("{\"version\": 99}", "newer")] {
        let (_dir, store) = store_with("settings.json", contents);
        store.save_settings(&Settings::default());
        assert_eq!(fs::read_to_string(store.path("set-aside/settings.json")).unwrap(), contents);
        assert_told_once(&store, cause);
    }
}

#[test]
fn a_file_set_aside_is_told_of_at_each_launch_until_the_notice_has_been_seen() {
    let (_dir, store) = store_with("save.json", "{\"version\": 99}");
    assert!(store.saved_game().is_none());
    store.mark_notices_seen();
    let relaunch = || {
        let store = Store::at(store.data_dir());
        store.settings();
        store
    };
    assert_told_once(&relaunch(), "newer version");
    let showing = relaunch();
    assert_told_once(&showing, "set aside");
    showing.mark_notices_seen();
    assert_eq!(relaunch().take_notices(), []);
}

#[test]
fn a_file_that_was_moved_back_needs_no_reminder() {
    let (_dir, store) = store_with("save.json", "{");
    store.saved_game();
    fs::remove_file(store.path("set-aside/save.json")).unwrap();
    put(&store, "save.json", SAVE);
    let store = Store::at(store.data_dir());
    assert!(store.saved_game().is_some());
    assert_eq!(store.take_notices(), []);
}

#[test]
fn a_stored_name_opens_as_it_is_even_if_no_new_seat_could_have_it() {
    for name in ["\u{200d}".to_owned(), format!("Z{}", "\u{301}".repeat(300)), "﷽".repeat(20)] {
        let saved: SavedGame = decode(SAVE.replace("Red", &name).as_bytes()).unwrap();
        assert_eq!(saved.game.seats()[0].name(), name);
    }
}

#[test]
fn names_that_look_alike_are_one_person_in_a_stored_history() {
    let pile = |marks| format!("Z{}", "\u{301}".repeat(marks));
    for (first, second) in [
        ("Zoë", "Zoe\u{308}"),
        ("Sam", "\u{200d}Sam\u{2060}"),
        ("\u{200d}", "\u{3164}\u{2800}"),
        (&pile(30), &pile(300)),
    ] {
        let (_dir, store) =
            store_with("history.json", HISTORY.replacen("Blue", first, 1).replace("Blue", second));
        let table = store.wins();
        assert_eq!((table.len(), table[0].wins, table[0].games), (2, 2, 2), "{table:?}");
    }
}

#[test]
fn a_file_that_cannot_be_set_aside_is_left_alone() {
    let (_dir, store) = store_with("settings.json", "precious");
    put(&store, "set-aside", "in the way");
    store.save_settings(&Settings::default());
    assert_eq!(fs::read_to_string(store.path("settings.json")).unwrap(), "precious");
    assert!(store.take_notices()[0].to_string().contains("left as it is"));
}

#[test]
fn a_save_that_contradicts_itself_is_damaged() {
    for (sound, unsound) in [
        ("\"next\": 1,\n  \"sixes\"", "\"next\": 2,\n  \"sixes\""),
        ("\"columns\": 5", "\"columns\": 3"),
        ("\"finish\": \"bounce\",", ""),
        ("\"Red\"", "\"R\\u001b[2J\""),
        ("0.04", "0.5"),
        ("\"version\": 1,", ""),
    ] {
        let text = SAVE.replace("\r\n", "\n").replace(sound, unsound);
        assert!(is_damaged::<SavedGame>(text.as_bytes()), "{unsound}");
    }
}

#[cfg(unix)]
#[test]
fn a_path_that_is_not_unicode_does_not_stop_a_save() {
    use std::os::unix::ffi::OsStrExt;
    let mut saved: SavedGame = decode(SAVE.as_bytes()).unwrap();
    saved.board.source = BoardSource::File(std::ffi::OsStr::from_bytes(b"/\xff.toml").into());
    assert_eq!(decode::<SavedGame>(&encode(&saved).unwrap()).unwrap().game, saved.game);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_save_with_any_number_changed_is_refused_or_can_be_played_to_its_end(
        place: prop::sample::Index,
        number in prop_oneof![0..25_u64, Just(u64::MAX), any::<u64>()],
    ) {
        let digits: Vec<usize> = SAVE.match_indices(char::is_numeric).map(|(at, _)| at).collect();
        let at = *place.get(&digits);
        let text = format!("{}{number}{}", &SAVE[..at], &SAVE[at + 1..]);
        if let Ok(SavedGame { mut game, .. }) = decode(text.as_bytes()) {
            if let Some([first, _]) = game.choice() {
                game.choose(first).ok();
            }
            for _ in 0..10_000 {
                if game.winner().is_none() {
                    play_roll(&mut game);
                }
            }
            prop_assert!(game.winner().is_some());
        }
    }

    #[test]
    fn a_file_cut_short_is_damaged(cut: prop::sample::Index) {
        let start_of = |text: &'static str| &text.as_bytes()[..cut.index(text.trim_end().len())];
        prop_assert!(is_damaged::<SavedGame>(start_of(SAVE)));
        prop_assert!(is_damaged::<SettingsFile>(start_of(SETTINGS)));
    }
}
