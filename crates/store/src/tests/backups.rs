//! A backup carries everything to another copy, and restoring only ever adds.

use std::fs;
use std::path::{Path, PathBuf};

use image::RgbImage;
use rules::testing::{classic, fancy};
use tempfile::TempDir;

use super::playing::{resume, rolled, start, unfinished, wins_of};
use super::{assert_told_once, empty_store, own_names, put, snapshot, store_with};
use crate::{
    BoardDraft, BoardSource, NamedBoard, Picture, PictureFile, QuestionFile, Settings, Store,
    Tally, is_backup,
};

pub(super) const SAMPLE: &str = "../../tests/formats/backup-1.snlbackup";
const SCANNED: &str = "# From the attic\nname = 'Scanned'\npicture = 'scan.png'\n";
const EVERYTHING: Tally = Tally {
    answers: 0,
    boards: 4,
    deleted_boards: 2,
    photos: 4,
    players: 1,
    games: 2,
    finished_games: 1,
    questions: 1,
    lessons: 0,
    translations: 1,
    settings: true,
};

/// A picture that can be told by its width.
fn put_picture(path: &Path, width: u32) {
    RgbImage::new(width, 4).save(path).unwrap();
}

pub(super) fn photo_file(dir: &Path, width: u32) -> PictureFile {
    put_picture(&dir.join("photo.png"), width);
    PictureFile::of_photo(&dir.join("photo.png")).unwrap()
}

fn width_of(picture: &Option<Picture>) -> u32 {
    image::image_dimensions(&picture.as_ref().unwrap().path).unwrap().0
}

/// A store with some of each thing that is kept.
fn well_used() -> (TempDir, Store) {
    let (dir, store) = store_with("boards/scanned.toml", SCANNED);
    put_picture(&store.path("boards/scan.png"), 5);
    let outside = dir.path().join("outside.png");
    put_picture(&outside, 6);
    put(&store, "boards/far.toml", format!("picture = '{}'", outside.display()));
    let mut draft = BoardDraft::of(&NamedBoard::new("Edited", fancy()));
    draft.design.picture = Some(store.keep_straightened(&photo_file(dir.path(), 7)).unwrap());
    let edited = store.finish_draft(&draft).unwrap();
    let mut draft = BoardDraft::of(&edited);
    draft.design.photo = Some(store.keep_photo(&photo_file(dir.path(), 8)).unwrap());
    store.save_draft(&draft);
    let gone = BoardDraft::of(&NamedBoard::new("Gone", classic()));
    store.delete_board(&store.finish_draft(&gone).unwrap()).unwrap();
    store.delete_draft(&gone).unwrap();
    put(&store, "languages/de.ftl", "play-roll = Los!");
    put(&store, "tickets/secret.json", "{}");

    fs::write(dir.path().join("bees.csv"), "What do bees make?,Honey,Milk").unwrap();
    let question_file = QuestionFile::read(&dir.path().join("bees.csv")).ok();
    for (name, rolls) in [("Won", 3), ("Old", 1), ("Red", 1)] {
        rolled(start(&store, name), rolls);
    }
    let mut saved = store.saved_game().unwrap();
    saved.board.source = edited.source.clone();
    saved.board.picture = Some(Picture { path: outside, margin: 0.0 });
    saved.question_file = question_file.clone();
    store.save_game(&mut saved);
    let board = Some(edited.source);
    store.save_settings(&Settings { volume: 35, board, question_file, ..Settings::default() });
    (dir, store)
}

fn assert_has_everything(store: &Store) {
    let boards = store.boards().split_off(NamedBoard::built_in().len());
    let pictured = boards.iter().map(|it| (&*it.name, width_of(&it.picture)));
    assert_eq!(Vec::from_iter(pictured), [("Edited", 7), ("far", 6), ("Scanned", 5)]);
    assert_eq!(fs::read_to_string(store.path("boards/scanned.toml")).unwrap(), SCANNED);
    assert_eq!(
        (unfinished(store), wins_of(store, "Won")),
        (vec!["Red 1".into(), "Old 1".into()], 1)
    );
    let (saved, settings) = (store.saved_game().unwrap(), store.settings());
    assert_eq!((width_of(&saved.board.picture), &saved.board.source), (6, &boards[0].source));
    assert_eq!((settings.volume, settings.board.as_ref()), (35, Some(&boards[0].source)));
    for file in [saved.question_file, settings.question_file] {
        let file = store.refreshed_questions(&file.unwrap());
        assert_eq!((&*file.name().to_string(), &*file.rows()[0].answer), ("bees", "Honey"));
    }
    assert!(store.deleted_boards().iter().map(|it| &it.board.name).eq(["Gone"; 2]));
    assert!(store.path("languages/de.ftl").exists() && !store.path("tickets").exists());

    let [draft] = store.drafts().try_into().unwrap();
    assert_eq!(image::image_dimensions(&draft.design.photo.as_ref().unwrap().path).unwrap().0, 8);
    assert_eq!(
        store.finish_draft(&draft).unwrap().source,
        boards[0].source,
        "it is still the editor's"
    );
    assert_eq!(store.take_notices(), []);
}

#[track_caller]
fn assert_adds_nothing(store: &Store, backup: &Path) {
    let before = snapshot(store.data_dir());
    assert_eq!(store.restore(backup), Ok(Tally::default()));
    assert!(snapshot(store.data_dir()) == before);
}

fn backup_of((dir, store): (TempDir, Store)) -> (TempDir, PathBuf) {
    let path = dir.path().join("backup");
    store.write_backup(&path).unwrap();
    (dir, path)
}

#[test]
fn everything_works_in_another_copy_once_the_first_has_gone() {
    let ((old_dir, old), (dir, new)) = (well_used(), empty_store());
    let backup = dir.path().join("backup");
    assert_eq!(old.write_backup(&backup), Ok(EVERYTHING));
    assert_adds_nothing(&old, &backup);
    drop(old_dir);
    assert_eq!(new.restore(&backup), Ok(EVERYTHING));
    new.tidy();
    assert_adds_nothing(&new, &backup);
    assert_has_everything(&new);
}

#[test]
fn a_backup_of_version_1_is_restored() {
    let (_dir, store) = empty_store();
    let told = store.restore(SAMPLE.as_ref()).unwrap().as_restored().to_string();
    assert!(
        told.contains("4 boards, 2 deleted boards, 4 photos, 1 player, 2 unfinished games"),
        "{told}"
    );
    store.tidy();
    assert_has_everything(&store);
}

#[test]
fn what_is_here_stays_and_two_copies_that_swap_backups_come_to_rest() {
    let ((dir, theirs), (_dir, ours)) = (well_used(), store_with("boards/scanned.toml", SCANNED));
    put_picture(&ours.path("boards/scan.png"), 9);
    put(&ours, "languages/DE.ftl.txt", "play-roll = Wirf!");
    ours.save_settings(&Settings::default());
    rolled(start(&ours, "Won"), 3);
    rolled(start(&ours, "Ours"), 1);
    let (before, backup) = (snapshot(ours.data_dir()), dir.path().join("backup"));
    theirs.write_backup(&backup).unwrap();
    ours.restore(&backup).unwrap();

    let after = snapshot(ours.data_dir());
    let changed = before.iter().filter(|(path, bytes)| after[*path] != **bytes).map(|it| it.0);
    assert!(changed.eq(&["history.json", "settings.json"].map(|name| ours.path(name))));
    let Settings { volume, question_file, .. } = ours.settings();
    assert_eq!((volume, question_file.is_some(), wins_of(&ours, "Won")), (70, true, 2));
    assert_eq!(unfinished(&ours), ["Ours 1", "Red 1", "Old 1"]);
    let width = |name: &str| width_of(&ours.find_board(name.as_ref()).unwrap().picture);
    assert_eq!(["Scanned", "Scanned 2"].map(width), [9, 5]);
    assert_told_once(&ours, "de.ftl.restored");
    assert_adds_nothing(&ours, &backup);

    ours.write_backup(&backup).unwrap();
    assert_eq!(theirs.restore(&backup).unwrap().boards, 1);
    theirs.write_backup(&backup).unwrap();
    assert_adds_nothing(&ours, &backup);
}

#[test]
fn a_game_does_not_come_back_once_it_has_been_played_on_or_finished() {
    let ((_old, backup), (_dir, store)) = (backup_of(well_used()), empty_store());
    store.restore(&backup).unwrap();
    let playing = rolled(resume(&store, store.saved_game().unwrap()), 1);
    assert_adds_nothing(&store, &backup);
    rolled(playing, 1);
    assert_adds_nothing(&store, &backup);
    store.leave_ending();
    assert_adds_nothing(&store, &backup);
}

#[test]
fn a_game_or_a_draft_that_went_further_elsewhere_is_added_beside_ours() {
    let ((_old, theirs), (_dir, ours)) = (well_used(), empty_store());
    ours.restore(&theirs.export_backup().unwrap()).unwrap();
    rolled(resume(&theirs, theirs.saved_game().unwrap()), 1);
    let mut draft = theirs.drafts().remove(0);
    draft.design.board = classic();
    theirs.save_draft(&draft);
    let backup = theirs.export_backup().unwrap();
    assert_eq!(ours.restore(&backup), Ok(Tally { boards: 1, games: 1, ..Tally::default() }));
    assert_eq!(
        (&unfinished(&ours)[..2], ours.drafts().len()),
        (&["Red 1".into(), "Red 2".into()][..], 2)
    );
    assert_adds_nothing(&ours, &backup);
}

#[test]
fn an_exported_backup_has_the_date_and_is_known_under_any_name() {
    let (dir, store) = store_with("boards/ours.toml", "rows = 4");
    let path = store.export_backup().unwrap();
    let date = path.file_stem().unwrap().to_str().unwrap().strip_prefix("snakes-and-ladders-2");
    assert!(date.unwrap().split('-').map(str::len).eq([3, 2, 2]), "{path:?}");
    fs::rename(path, dir.path().join("quiz.xlsx")).unwrap();
    assert!(
        is_backup(&dir.path().join("quiz.xlsx")) && !is_backup(&store.path("boards/ours.toml"))
    );
}

#[test]
fn what_cannot_be_read_is_named_and_the_rest_is_carried() {
    for (name, contents, cause, boards) in [
        ("boards/bad.toml", "rows = 99", "bad.toml is left out", 1),
        ("boards/lost.toml", "picture = '/lost.png'", "lost.png is left out", 2),
        ("earlier-games/1.json", "{", "set aside", 1),
        ("questions/1.json", r#"{"version": 99}"#, "newer", 1),
    ] {
        let ((_old, old), (_dir, new)) = (store_with(name, contents), empty_store());
        put(&old, "boards/ours.toml", "rows = 4");
        let backup = old.export_backup().unwrap();
        assert_told_once(&old, cause);
        assert_eq!(new.restore(&backup), Ok(Tally { boards, ..Tally::default() }));
        assert!(new.boards().iter().all(|board| board.picture.is_none()));
        assert_adds_nothing(&old, &backup);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn links_and_names_that_windows_forbids_travel_as_plain_files() {
    let (dir, old) = empty_store();
    for (rows, name) in (3..).zip(["CON.toml", "a:b\\c?.toml", "Ours.toml", "ours.toml.txt"]) {
        put(&old, &format!("boards/{name}"), format!("rows = {rows}"));
    }
    fs::write(dir.path().join("real"), "rows = 9").unwrap();
    std::os::unix::fs::symlink("../../real", old.path("boards/linked.toml")).unwrap();
    old.save_settings(&Settings {
        board: Some(BoardSource::File(old.path("boards/CON.toml"))),
        ..Settings::default()
    });

    let (dir, new) = store_with("boards/.keep", "");
    std::os::unix::fs::symlink("../../outside", new.path("boards/linked.toml")).unwrap();
    new.restore(&old.export_backup().unwrap()).unwrap();
    assert_eq!(own_names(&new), ["Ours", "_CON", "a_b_c_", "linked-2", "ours-2"]);
    assert_eq!(new.settings().board, Some(BoardSource::File(new.path("boards/_CON.toml"))));
    assert!(!dir.path().join("outside").exists());
}
