//! Which boards can be finished, under which rules.

use super::*;

/// Six snakes in a row from `first`, which no roll can step over.
fn wall(first: Cell, tail: Cell) -> Vec<[Cell; 2]> {
    (first..first + 6).map(|head| [head, tail]).collect()
}

#[test]
fn classic_and_an_empty_board_suit_every_rule() {
    for rules in Rules::every_way_to_move() {
        assert_eq!(classic().check_playable(&rules), Ok(()));
        assert_eq!(board(10, 10, &[], &[]).check_playable(&rules), Ok(()));
    }
}

#[test]
fn a_wall_of_snakes_is_refused_and_the_cells_named() {
    let walled = board(10, 10, &[], &wall(94, 50));
    let seats = vec![Seat::person("").unwrap()];
    assert_eq!(
        Game::new(walled, USUAL, seats, Dice::new(0)).unwrap_err(),
        Unplayable::Unfinishable((0..=93).collect()).into()
    );
}

#[test]
fn a_ladder_that_can_be_missed_for_good_does_not_mend_a_wall() {
    let missed = board(10, 10, &[[2, 100]], &wall(94, 50));
    assert_eq!(missed.check_playable(&USUAL), Err(Unplayable::Unfinishable((3..=93).collect())));
}

#[test]
fn a_wall_is_no_fault_if_there_is_always_a_way_back_to_the_ladder() {
    assert_eq!(board(10, 10, &[[2, 100]], &wall(94, 1)).check_playable(&USUAL), Ok(()));
    assert_eq!(board(10, 10, &[[2, 100]], &wall(94, 50)).check_playable(&THREE_HOME), Ok(()));
}

#[test]
fn a_trap_counts_only_if_a_counter_can_get_there() {
    let ladders: Vec<_> = (1..=6).map(|foot| [foot, 90]).collect();
    let board = board(10, 10, &ladders, &wall(40, 30));
    let mut parts = game_at(board, USUAL, &[0, 0], &[]).parts().clone();
    parts.positions[0] = 30;
    assert_eq!(Game::from_parts(parts), Err(GameError::Impossible(Contradiction::Positions)));
}

#[test]
fn a_board_that_needs_three_sixes_running_fails_under_three_home() {
    let heads = (7..24).filter(|head| head % 6 != 0);
    let board = board(6, 4, &[], &heads.map(|head| [head, 1]).collect::<Vec<_>>());
    assert_eq!(board.check_playable(&AGAIN), Ok(()));
    assert!(matches!(board.check_playable(&THREE_HOME), Err(Unplayable::Unfinishable(_))));
}

#[test]
fn a_loop_is_a_fault_only_when_jumps_chain() {
    let looped = board(5, 4, &[[2, 4], [4, 12]], &[[12, 7], [7, 4]]);
    assert_eq!(looped.check_playable(&CHAIN).unwrap_err(), Unplayable::Loop(vec![4, 7, 12]));
    assert_eq!(looped.check_playable(&USUAL), Ok(()));
    assert_eq!(looped.check_playable(&SHUFFLE), Ok(()));
}
