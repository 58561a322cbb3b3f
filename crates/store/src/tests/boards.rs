//! The built-in boards, and importing a player's own.

use std::fs;

use image::RgbImage;
use odds::Odds;
use rules::testing::{board, classic};
use rules::{Dice, Die, Finish, Rules, Sixes, Step, roll_dice, step};

use super::{assert_told_once, empty_store, put};
use crate::{BoardSource, NamedBoard};

#[test]
fn every_built_in_board_answers_to_its_id_and_is_playable_under_every_rule() {
    let (_dir, store) = empty_store();
    assert_eq!(NamedBoard::built_in()[0].board, classic());
    for named in NamedBoard::built_in() {
        let id = named.source.keyword().unwrap();
        assert_eq!(store.find_board(id.as_ref()).as_ref(), Ok(&named));
        for rules in Rules::every_way_to_move() {
            assert_eq!(named.check_playable(&rules), Ok(()));
        }
    }
}

#[test]
fn our_own_boards_are_easy_to_read() {
    for NamedBoard { board, .. } in &NamedBoard::built_in()[1..] {
        assert_eq!(board.tangle(), 0);
        let row = |cell| board.place_of(cell).unwrap().1;
        assert!(board.jumps().all(|jump| row(jump.from) != row(jump.to)));
    }
}

#[test]
fn our_own_boards_have_their_worlds_and_grow_longer() {
    let boards = NamedBoard::built_in();
    let themes = boards.iter().map(|named| named.theme.as_deref().unwrap_or_default());
    assert!(themes.eq(["", "garden", "meadow", "sea", "space", "jungle"]));
    let turns = |place: usize| Odds::new(&boards[place].board, &Rules::default(), &[0]);
    assert!([1, 2, 3, 4, 0, 5].map(|place| turns(place).unwrap().mean_turns).is_sorted());
}

#[test]
fn only_the_boards_for_little_ones_suggest_rules() {
    let suggested =
        |it: &NamedBoard| (it.suits().to_string(), it.suggested_rules(Rules::default()));
    let boards = NamedBoard::built_in();
    let unusual = boards.iter().map(suggested).filter(|(_, rules)| *rules != Rules::default());
    let any_high_roll = Rules { finish: Finish::Pass, ..Rules::default() };
    assert!(unusual.eq([
        ("Ages 3 and 4".to_owned(), Rules { die: Die::Small, ..any_high_roll }),
        ("Little ones".to_owned(), any_high_roll),
    ]));
    assert_eq!(NamedBoard::bedtime(), boards[2]);
}

#[test]
fn first_steps_takes_about_five_turns_and_its_snake_is_seldom_met_twice() {
    let named = NamedBoard::built_in().remove(1);
    let (board, rules) = (&named.board, named.suggested_rules(Rules::default()));
    let (mut dice, mut turns, mut by_slides) = (Dice::new(1), 0, [0; 3]);
    for _ in 0..1000 {
        let (mut at, mut slides) = (0, 0);
        while at < board.cells() {
            let Step { landed, to, .. } =
                step(board, &rules, at, 0, roll_dice(&mut dice, rules.die));
            (at, slides, turns) = (to, slides + usize::from(to < landed), turns + 1);
        }
        by_slides[slides.min(2)] += 1;
    }
    assert!((4000..6000).contains(&turns), "{turns}");
    assert!(by_slides[1] > 150 && by_slides[2] < 100, "{by_slides:?}");
}

#[test]
fn any_board_of_twelve_squares_suggests_the_small_die_if_that_can_finish_it() {
    let usual = Rules { sixes: Sixes::Again, bump: true, ..Rules::default() };
    let suggested = |board| NamedBoard::new("Ours", board).suggested_rules(usual);
    let any_high_roll = Rules { finish: Finish::Pass, ..usual };
    let small_die = Rules { die: Die::Small, sixes: Sixes::Normal, ..any_high_roll };
    assert_eq!(suggested(board(4, 3, &[], &[])), small_die);
    assert_eq!(suggested(board(4, 3, &[], &[[7, 1], [8, 2], [9, 3]])), any_high_roll);
    assert_eq!(suggested(board(13, 1, &[], &[])), usual);
}

#[test]
fn a_players_board_takes_the_place_of_a_later_built_in_but_not_of_an_original() {
    let (_dir, store) = empty_store();
    put(&store, "boards/coral-reef.toml", "rows = 3");
    put(&store, "boards/mine.toml", "name = 'Star Voyage'\nrows = 4");
    put(&store, "boards/bunny-hop.toml", "rows = 5");
    put(&store, "boards/first-steps.toml", "rows = 2");
    let cells = |name: &str| store.find_board(name.as_ref()).unwrap().board.cells();
    assert_eq!(
        ["Coral Reef", "star-voyage", "first-steps", "bunny-hop"].map(cells),
        [30, 40, 20, 49]
    );
    assert!(store.boards().iter().map(|it| it.board.cells()).eq([100, 20, 49, 30, 40, 144, 50]));
}

#[test]
fn an_import_overwrites_nothing_and_copies_nothing_twice() {
    let (dir, store) = empty_store();
    let (file, picture) = (dir.path().join("ours.toml"), dir.path().join("scan.png"));
    let import = |text: &str, width| {
        fs::write(&file, text).unwrap();
        RgbImage::new(width, 4).save(&picture).unwrap();
        store.import_board(&file).unwrap()
    };
    let text = "# From the attic\nrows = 4\npicture = \"scan.png\"\nmargin = 0.1\n";
    let (first, again, other) = (import(text, 4), import(text, 4), import(text, 5));
    let boards = store.boards_dir();

    assert_eq!(first, again);
    assert_eq!(fs::read_to_string(boards.join("ours.toml")).unwrap(), text);
    assert_eq!(image::image_dimensions(&first.picture.unwrap().path).unwrap(), (4, 4));
    assert_eq!(other.source, BoardSource::File(boards.join("ours-2.toml")));
    let other_picture = other.picture.unwrap();
    assert_eq!((other_picture.path, other_picture.margin), (boards.join("scan-2.png"), 0.1));
    assert_eq!(fs::read_dir(boards).unwrap().count(), 4);
}

#[test]
fn a_bad_file_is_not_imported() {
    let (dir, store) = empty_store();
    let file = dir.path().join("bad.toml");
    fs::write(&file, "ladders = [[9, 2]]").unwrap();
    assert!(store.import_board(&file).unwrap_err().to_string().contains("bad.toml:1:"));
    assert!(!store.boards_dir().exists());
}

#[test]
fn a_board_that_cannot_be_copied_is_played_from_where_it_is() {
    let (dir, store) = empty_store();
    let file = dir.path().join("ours.toml");
    fs::write(&file, "rows = 4").unwrap();
    fs::write(store.data_dir(), "in the way").unwrap();
    assert_eq!(store.import_board(&file).unwrap().source, BoardSource::File(file));
    assert_told_once(&store, "Cannot save");
}
