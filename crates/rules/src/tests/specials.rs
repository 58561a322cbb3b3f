//! Squares that cost a turn or give a roll, snakes to the start, and a short top row.

use super::*;

/// Who rolled each of `rolls`, and where they then stood.
fn turns(rules: Rules, at: &[Cell], rolls: &[u8]) -> Vec<(usize, Cell)> {
    let mut game = game_at(fancy(), rules, at, rolls);
    rolls.iter().map(|_| play_roll(&mut game)).map(|made| (made.player, made.to)).collect()
}

#[test]
fn a_missed_turn_passes_once_even_after_a_six_or_a_ladder() {
    assert_eq!(turns(AGAIN, &[0, 0], &[6, 1, 2, 2, 1]), [(0, 6), (1, 1), (1, 3), (0, 8), (1, 4)]);
    assert_eq!(turns(USUAL, &[8, 0], &[1, 1, 2, 1]), [(0, 22), (1, 1), (1, 3), (0, 23)]);
}

#[test]
fn a_move_names_whoever_really_rolls_next_and_whose_turns_pass() {
    let mut game = game_at(fancy(), USUAL, &[5, 4], &[1, 2]);
    let (first, second) = (play_roll(&mut game), play_roll(&mut game));
    assert_eq!(
        (first.special, first.next, first.missed),
        (Some(Special::MissTurn), Some(1), vec![])
    );
    assert_eq!((second.next, second.missed, game.owing_a_turn()), (Some(0), vec![0, 1], &[][..]));
}

#[test]
fn a_counter_that_is_bumped_home_is_let_off() {
    assert_eq!(turns(BUMP, &[5, 4], &[1, 2, 1, 2]), [(0, 6), (1, 6), (0, 1), (0, 3)]);
}

#[test]
fn another_roll_is_one_roll_with_a_six_as_well() {
    assert_eq!(turns(USUAL, &[4, 0], &[3, 1, 1]), [(0, 7), (0, 8), (1, 1)]);
    assert_eq!(turns(AGAIN, &[1, 0], &[6, 1, 1]), [(0, 7), (0, 8), (1, 1)]);
}

#[test]
fn three_sixes_count_in_one_turn_though_not_in_a_row() {
    assert_eq!(turns(THREE_HOME, &[4, 0], &[6, 2, 6, 6]), [(0, 10), (0, 12), (0, 18), (0, 0)]);
}

#[test]
fn a_roll_that_does_not_move_sets_nothing_off() {
    assert_eq!(turns(USUAL, &[26, 22], &[5, 6, 5]), [(0, 26), (1, 22), (0, 26)]);
}

#[test]
fn a_snake_to_the_start_needs_the_entry_roll_again_and_bumps_nobody() {
    let mut game = game_at(fancy(), Rules { entry: Entry::Six, ..BUMP }, &[16, 0], &[1, 3, 3]);
    let made = play_roll(&mut game);
    assert_eq!((made.to, made.bumped), (0, vec![]));
    play_roll(&mut game);
    assert_eq!(play_roll(&mut game).motion, Motion::NeedsEntry);
}

#[test]
fn a_short_top_row_ends_on_its_last_square() {
    let board = fancy();
    assert_eq!(
        (board.place_of(27), board.place_of(28), board.cell_at(3, 4)),
        (Some((2, 4)), None, None)
    );
    assert_eq!(turns(BOUNCE, &[24, 0], &[6]), [(0, 24)]);
}

#[test]
fn a_square_does_only_one_thing() {
    for cell in [2, 7, 17, 27] {
        let parts = BoardParts { miss_turn: vec![cell], ..(&fancy()).into() };
        assert_eq!(Board::try_from(parts), Err(BoardError::Taken(cell)));
    }
}
