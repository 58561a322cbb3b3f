//! The Shuffle board of a seed that nobody named is well spread, and still varied.

use std::collections::BTreeMap;

use super::*;
use crate::spread::Flaws;

fn flaws(heads: &[Cell]) -> Flaws {
    let snakes: Vec<_> = heads.iter().map(|&head| [head, head - 10]).collect();
    Flaws::of(&board(10, 10, &[], &snakes))
}

#[test]
fn snakes_that_run_together_are_braided_far_more_than_those_that_cross() {
    let [together, crossing, apart] = [[21, 22], [21, 25], [21, 41]].map(|it| flaws(&it).braiding);
    assert_eq!([together, crossing, apart], [14 * 14, 2 * 2, 0]);
}

#[test]
fn heads_are_bunched_when_their_cells_touch() {
    let pairs = [[25, 26], [25, 36], [25, 35], [25, 27], [25, 45]];
    assert_eq!(pairs.map(|heads| flaws(&heads).bunched_heads), [1, 1, 1, 0, 0]);
}

#[test]
fn chosen_boards_have_fewer_flaws_and_no_jump_is_on_nearly_all() {
    const BOARDS: u32 = 40;
    let firsts = (0..BOARDS).map(|board| board * 1_000);
    let plain: Vec<Board> = firsts.clone().map(|first| Board::shuffle(first.into())).collect();
    let chosen: Vec<Board> = firsts.map(|first| Board::shuffle(best_spread(first))).collect();
    let measures: [fn(Flaws) -> usize; 3] =
        [|it| it.braiding, |it| it.bunched_heads, |it| it.bareness];
    for measure in measures {
        let total = |boards: &[Board]| boards.iter().map(Flaws::of).map(measure).sum::<usize>();
        assert!(3 * total(&chosen) < 2 * total(&plain), "{} of {}", total(&chosen), total(&plain));
    }
    // So few boards stray well over the 65% that a thousand keep to.
    assert!(commonest_jump(chosen) <= BOARDS * 3 / 4);
}

#[test]
fn a_seed_whose_board_the_small_die_cannot_finish_is_never_chosen() {
    let fails = |seed: u64| Board::shuffle(seed).check_playable(&SMALL).is_err();
    assert!((0..300).any(fails), "a named seed keeps its board");
    for first in (0..12).map(|board| board * 1_000) {
        let board = Board::shuffle(best_spread(first));
        for rules in Rules::every_way_to_move().map(|it| Rules { die: Die::Small, ..it }) {
            assert_eq!(board.check_playable(&rules.reconciled()), Ok(()), "from {first}");
        }
    }
}

#[test]
#[ignore = "it takes a minute"]
fn no_jump_is_on_over_650_of_a_thousand_chosen_boards() {
    let chosen = (0..1_000).map(|board| Board::shuffle(best_spread(board * 1_000)));
    assert!(commonest_jump(chosen) <= 650);
}

/// The number of boards that it is on.
fn commonest_jump(boards: impl IntoIterator<Item = Board>) -> u32 {
    let mut counts = BTreeMap::new();
    for board in boards {
        board.jumps().for_each(|jump| *counts.entry(jump).or_insert(0) += 1);
    }
    counts.into_values().max().unwrap()
}
