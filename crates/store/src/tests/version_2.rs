//! The second version of each format, and what the first is given in place of its new keys.

use rules::testing::played_out;
use rules::{Award, Counter};

use super::playing::{rolled, start};
use super::{sample, store_with};
use crate::format::decode;
use crate::settings_file::SettingsFile;
use crate::{NamedBoard, SavedGame};

#[test]
fn a_save_of_version_2_is_played_on_in_its_world() {
    let saved: SavedGame = decode(sample("save-2.json").as_bytes()).unwrap();
    assert_eq!((saved.board.theme.as_deref(), saved.play_on), (Some("sea"), true));
    assert_eq!(played_out(saved.game).finishers(), [1, 0, 2]);
}

#[test]
fn a_save_of_version_1_on_a_built_in_board_gets_its_world() {
    let from_file = sample("save-1.json");
    let built_in =
        from_file.replace(r#""file": "/boards/tiny.toml""#, r#""built-in": "bunny-hop""#);
    let theme = |text: &str| decode::<SavedGame>(text.as_bytes()).unwrap().board.theme;
    assert_eq!([theme(&from_file), theme(&built_in)], [None, Some("meadow".into())]);
}

#[test]
fn a_history_of_version_2_gives_stickers_and_the_character_last_played() {
    let (_dir, store) = store_with("history.json", sample("history-2.json"));
    let blue = &store.wins()[0];
    assert_eq!((blue.games, blue.counter), (4, Some(Counter::Cat)));
    assert_eq!(blue.stickers, [(Award::NoSnakes, 2), (Award::MostLadders, 1)]);
}

#[test]
fn a_history_of_version_1_keeps_its_games_when_one_is_added() {
    let (_dir, store) = store_with("history.json", sample("history-1.json"));
    rolled(start(&store, "Red"), 3);
    let rows = store.wins().into_iter().map(|it| (it.games, it.stickers.len(), it.counter));
    assert!(rows.take(2).eq([(2, 0, None), (3, 1, Some(Counter::Fox))]));
}

#[test]
fn settings_of_version_2_can_have_the_music_off() {
    let file: SettingsFile = decode(sample("settings-2.json").as_bytes()).unwrap();
    assert_eq!((file.settings.music, file.settings.theme.as_str()), (false, ""));
}

#[test]
fn a_board_file_of_version_2_names_its_world() {
    let tiny = NamedBoard::read("../../tests/formats/board-2.toml".as_ref()).unwrap();
    assert_eq!(tiny.theme.as_deref(), Some("jungle"));
}
