//! Changes to a board.

use proptest::prelude::*;

use super::*;

#[test]
fn whatever_is_put_on_a_square_takes_the_place_of_what_it_did() {
    let board = fancy().edited(Edit::Stamp(2, Special::RollAgain)).unwrap();
    assert_eq!((board.jump_from(2), board.special_on(2)), (None, Some(Special::RollAgain)));
    assert_eq!(board.edited(Edit::Add(Jump::new(2, 13))), Ok(fancy()));
}

#[test]
fn rubbing_takes_one_thing_at_a_time() {
    let written = fancy().edited(Edit::Write(22, " a word ".into())).unwrap();
    let rubbed = std::iter::successors(Some(written), |it| it.edited(Edit::RubOut(22)).ok());
    let left = |it: Board| {
        (it.special_on(22).is_some(), it.words().get(&22).cloned(), it.jump_from(9).is_some())
    };
    let word = Some("a word".to_owned());
    assert_eq!(
        Vec::from_iter(rubbed.take(4).map(left)),
        [
            (true, word.clone(), true),
            (false, word, true),
            (false, None, true),
            (false, None, false)
        ]
    );
}

#[test]
fn the_snakes_that_bar_the_way_are_blamed() {
    let wall = board(10, 10, &[], &[50, 94, 95, 96, 97, 98, 99].map(|head| [head, 3]));
    let fault = wall.check_playable(&USUAL).unwrap_err();
    assert_eq!(wall.culprits(&fault), [94, 95, 96, 97, 98, 99]);
}

#[test]
fn a_size_past_a_limit_becomes_the_nearest_that_a_board_may_have() {
    for (asked, given) in [
        ((6, 1, None), (6, 2, 12)),
        ((0, 0, None), (3, 3, 9)),
        ((10, 1, Some(2)), (10, 1, 7)),
        ((5, 2, Some(6)), (5, 2, 7)),
        ((99, 99, Some(999)), (20, 20, 400)),
    ] {
        let board = fancy().resized(asked.0, asked.1, asked.2);
        assert_eq!((board.columns(), board.rows(), board.cells()), given);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_new_size_keeps_all_that_still_has_a_square(board in any_board(), (columns, rows) in any_size()) {
        let resized = board.resized(columns, rows, None);
        let last = columns * rows;
        prop_assert_eq!((resized.cells(), resized.path()), (last, board.path()));
        prop_assert!(resized.jumps().eq(board.jumps().filter(|it| it.from < last && it.to <= last)));
        prop_assert!((1..last).all(|cell| resized.special_on(cell) == board.special_on(cell)));
    }
}
