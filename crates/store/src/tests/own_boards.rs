//! Drafts, the boards that they become, copies, photos and what was deleted.

use std::fs;

use art::Quad;
use image::{Rgb, RgbImage};
use rules::testing::{classic, fancy};

use super::{assert_told_once, empty_store, own_names, put, sample, store_with};
use crate::format::decode;
use crate::{BoardDraft, NamedBoard, Photo, SavedGame};

fn draft_called(name: &str) -> BoardDraft {
    BoardDraft::of(&NamedBoard::new(name, fancy()))
}

#[test]
fn a_draft_of_version_1_is_read_and_a_damaged_one_is_set_aside() {
    let (_dir, store) = store_with("drafts/0000000000000007.json", sample("draft-1.json"));
    put(&store, "drafts/0000000000000008.json", "{");
    let [BoardDraft { design, .. }] = store.drafts().try_into().unwrap();
    assert_eq!(design.photo_to_straighten().unwrap().grid.corners()[0], [0.1, 0.2]);
    assert_eq!(
        (design.name.as_str(), design.board, design.theme),
        ("Half done", fancy(), Some("sea".into()))
    );
    assert_told_once(&store, "An unfinished board is damaged");
}

#[test]
fn a_draft_of_version_2_keeps_its_straight_rows_as_a_board() {
    let (_dir, store) = store_with("drafts/0000000000000007.json", sample("draft-2.json"));
    let file = NamedBoard::read("../../tests/formats/board-4.toml".as_ref()).unwrap();
    assert_eq!(store.finish_draft(&store.drafts()[0]).unwrap().board, file.board);
}

#[test]
fn a_save_of_version_4_has_its_squares_and_the_turn_that_is_owed() {
    let SavedGame { game, .. } = decode(sample("save-4.json").as_bytes()).unwrap();
    assert_eq!(
        (game.board(), game.positions(), game.owing_a_turn()),
        (&fancy(), &[6, 0][..], &[0][..])
    );
}

#[test]
fn a_finished_draft_is_a_board_and_changing_it_again_makes_no_second() {
    let (_dir, store) = empty_store();
    let draft = draft_called("../Ours: <1>");
    store.save_draft(&draft);
    let mut again = BoardDraft::of(&store.finish_draft(&draft).unwrap());
    again.design.board = classic();
    assert_eq!(store.finish_draft(&again).unwrap().board, classic());
    assert_eq!((own_names(&store), store.drafts()), (vec!["../Ours: <1>".to_owned()], vec![]));
}

#[test]
fn a_file_that_somebody_wrote_or_changed_is_never_replaced() {
    let (_dir, store) =
        store_with("boards/typed.toml", "# Grandpa's\nname = 'Typed'\nladders = 3-11");
    store.finish_draft(&draft_called("Made")).unwrap();
    let made = store.path("boards/board-Made.toml");
    fs::write(&made, fs::read_to_string(&made).unwrap() + "# my note\n").unwrap();
    for path in [store.path("boards/typed.toml"), made] {
        let (before, mut draft) =
            (fs::read(&path).unwrap(), BoardDraft::of(&NamedBoard::read(&path).unwrap()));
        draft.design.board = classic();
        assert!(store.finish_draft(&draft).unwrap().name.ends_with(" 2"));
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[test]
fn what_was_deleted_comes_back_beside_whatever_has_taken_its_name() {
    let (_dir, store) = empty_store();
    let (board, draft) = (store.finish_draft(&draft_called("Ours")).unwrap(), draft_called("Half"));
    store.delete_board(&board).unwrap();
    store.delete_draft(&draft).unwrap();
    assert_eq!((own_names(&store).len(), store.drafts().len()), (0, 0));
    put(&store, "boards/board-Ours.toml", "name = 'Newcomer'");
    for deleted in store.deleted_boards() {
        store.bring_back(&deleted).unwrap();
    }
    let mut names = own_names(&store);
    names.sort();
    assert_eq!(
        (names, store.drafts()),
        (vec!["Newcomer".to_owned(), "Ours".to_owned()], vec![draft])
    );
    assert_eq!(store.deleted_boards(), []);
}

#[test]
fn deleting_a_draft_says_that_a_board_is_deleted_only_if_it_has_gone() {
    let (_dir, store) = empty_store();
    let mut changed = BoardDraft::of(&store.finish_draft(&draft_called("Ours")).unwrap());
    changed.design.name = "Renamed".into();
    let told = |draft| store.delete_draft(&draft).unwrap().to_string();
    assert_eq!(told(changed), "Your changes are deleted. Ours is as it was.");
    assert!(told(draft_called("Half")).starts_with("Half is deleted"));
    assert_eq!(own_names(&store), ["Ours"]);
}

#[test]
fn boards_of_one_name_are_numbered_alike_however_they_are_reached() {
    let (dir, store) = store_with("boards/z.toml", "name = 'Ours 2'");
    put(&store, "boards/y.toml", "name = 'classic'");
    let import = |rows| {
        fs::write(dir.path().join("ours.toml"), format!("name = 'Ours'\nrows = {rows}")).unwrap();
        store.import_board(&dir.path().join("ours.toml")).unwrap()
    };
    let [_, second] = [4, 5].map(import);
    assert_eq!(own_names(&store), ["Ours", "Ours 3", "classic 2", "Ours 2"]);
    assert!(store.boards().contains(&second));
    for wanted in ["Ours 3".into(), "ours-2".into(), store.path("boards/ours-2.toml")] {
        assert_eq!(store.find_board(&wanted).as_ref(), Ok(&second));
    }
}

#[test]
fn a_slanted_photo_is_straightened_and_goes_with_a_copy_of_its_board() {
    let (dir, store) = empty_store();
    let grid = Quad::inset(0.1).with_corner(0, [0.3, 0.15]).with_corner(1, [0.7, 0.1]);
    // Each quarter of the grid has a spot of its own colour.
    let spots =
        [([0.25, 0.25], [255, 0, 0]), ([0.75, 0.25], [0, 255, 0]), ([0.25, 0.75], [0, 0, 255])];
    let colour = |x: u32, y: u32| {
        let is_near = |[across, down]: [f32; 2]| {
            (across * 300.0 - x as f32).hypot(down * 200.0 - y as f32) < 6.0
        };
        Rgb(spots.iter().find(|(at, _)| is_near(grid.at(at[0], at[1]))).map_or([0; 3], |it| it.1))
    };
    RgbImage::from_fn(300, 200, colour).save(dir.path().join("photo.png")).unwrap();
    let mut draft = draft_called("Attic");
    let file = crate::PictureFile::of_photo(&dir.path().join("photo.png")).unwrap();
    draft.design.photo = Some(Photo { grid, ..store.keep_photo(&file).unwrap() });

    let copy = store.finish_draft(&draft).unwrap().save_copy(&dir.path().join("gift")).unwrap();
    fs::remove_dir_all(store.data_dir()).unwrap();
    let picture = NamedBoard::read(&copy).unwrap().picture.unwrap();
    let straight = image::open(&picture.path).unwrap().into_rgb8();
    let pixel = |share: f32, side: u32| {
        ((picture.margin + share * (1.0 - 2.0 * picture.margin)) * side as f32) as u32
    };
    for ([across, down], colour) in spots {
        assert_eq!(
            straight[(pixel(across, straight.width()), pixel(down, straight.height()))].0,
            colour
        );
    }
}

#[test]
fn a_corner_of_a_photos_grid_cannot_fold_it_over() {
    let grid = Quad::inset(0.1);
    assert_eq!(grid.with_corner(0, [0.95, 0.95]), grid);
    assert_eq!(grid.with_corner(0, [-1.0, 0.2]).corners()[0], [0.0, 0.2]);
}
