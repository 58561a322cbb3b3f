//! The second version of each format, and what the first is given in place of its new keys.

use rules::testing::played_out;
use rules::{Award, Counter};

use super::playing::{rolled, start};
use super::{empty_store, put};
use crate::format::decode;
use crate::settings_file::SettingsFile;
use crate::{NamedBoard, SavedGame};

#[test]
fn a_save_of_version_2_is_played_on_in_its_world() {
    let saved: SavedGame = decode(include_bytes!("../../../../tests/formats/save-2.json")).unwrap();
    assert_eq!((saved.board.theme.as_deref(), saved.play_on), (Some("sea"), true));
    assert_eq!(played_out(saved.game).finishers(), [1, 0, 2]);
}

#[test]
fn a_save_of_version_1_on_a_built_in_board_gets_its_world() {
    let sample = include_str!("../../../../tests/formats/save-1.json");
    let built_in = sample.replace(r#""file": "/boards/tiny.toml""#, r#""built-in": "bunny-hop""#);
    let theme = |text: &str| decode::<SavedGame>(text.as_bytes()).unwrap().board.theme;
    assert_eq!([theme(sample), theme(&built_in)], [None, Some("meadow".into())]);
}

#[test]
fn a_history_of_version_2_gives_stickers_and_the_character_last_played() {
    let (_dir, store) = empty_store();
    put(&store, "history.json", include_str!("../../../../tests/formats/history-2.json"));
    let blue = &store.wins()[0];
    assert_eq!((blue.games, blue.counter), (4, Some(Counter::Cat)));
    assert_eq!(blue.stickers, [(Award::NoSnakes, 2), (Award::MostLadders, 1)]);
}

#[test]
fn a_history_of_version_1_keeps_its_games_when_one_is_added() {
    let (_dir, store) = empty_store();
    put(&store, "history.json", include_str!("../../../../tests/formats/history-1.json"));
    rolled(start(&store, "Red"), 3);
    let rows = store.wins().into_iter().map(|it| (it.games, it.stickers.len(), it.counter));
    assert!(rows.take(2).eq([(2, 0, None), (3, 1, Some(Counter::Fox))]));
}

#[test]
fn settings_of_version_2_can_have_the_music_off() {
    let file: SettingsFile =
        decode(include_bytes!("../../../../tests/formats/settings-2.json")).unwrap();
    assert_eq!((file.settings.music, file.settings.theme.as_str()), (false, ""));
}

#[test]
fn a_board_file_of_version_2_names_its_world() {
    let tiny = NamedBoard::read("../../tests/formats/board-2.toml".as_ref()).unwrap();
    assert_eq!(tiny.theme.as_deref(), Some("jungle"));
}
