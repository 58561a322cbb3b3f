//! Worked moves: where given rolls leave the counters, under each rule.

use super::*;

#[derive(Debug, PartialEq)]
enum Then {
    Rolls(usize),
    Wins(usize),
}
use Then::*;

/// Makes a test of each row: board, rules, positions and rolls => positions and what follows.
macro_rules! worked {
    ($($name:ident: $board:ident, $rules:expr, $at:expr, $rolls:expr => $end:expr, $then:expr;)*) => {$(
        #[test]
        fn $name() {
            let mut game = game_at($board(), $rules, &$at, &$rolls);
            for _ in $rolls {
                play_roll(&mut game);
            }
            assert_eq!(game.positions(), $end);
            assert_eq!(game.winner().map_or(Rolls(game.next()), Wins), $then);
        }
    )*};
}

const SIX_TO_ENTER: Rules = Rules { entry: Entry::Six, ..USUAL };
const ONE_TO_ENTER: Rules = Rules { entry: Entry::One, ..USUAL };

worked! {
    a_counter_walks_as_far_as_its_roll: classic, USUAL, [0, 0], [3, 5] => [3, 5], Rolls(0);
    four_players_go_in_order: classic, USUAL, [0; 4], [2, 3, 5, 6, 5] => [7, 3, 5, 6], Rolls(1);
    two_counters_may_rest_together: classic, USUAL, [2, 5], [3] => [5, 5], Rolls(1);
    the_first_cell_may_hold_a_ladder: classic, USUAL, [0, 0], [1] => [38, 0], Rolls(1);
    a_climb_outlasts_the_next_move: classic, USUAL, [0, 0], [4, 2] => [14, 2], Rolls(0);
    a_bite_outlasts_the_next_move: classic, USUAL, [12, 0], [4, 2] => [6, 2], Rolls(0);
    jumps_only_go_one_way: classic, USUAL, [12, 3], [2, 3] => [14, 6], Rolls(0);
    walking_over_a_jump_does_not_take_it: classic, USUAL, [15, 3], [2, 2] => [17, 5], Rolls(0);
    a_ladder_to_the_last_cell_wins: classic, USUAL, [77, 5], [3] => [100, 5], Wins(0);
    a_later_player_can_win: classic, USUAL, [2, 99], [1, 1] => [3, 100], Wins(1);

    exact_waits_for_the_right_roll: classic, USUAL, [97, 2], [4, 1, 3] => [100, 3], Wins(0);
    bounce_walks_back_the_excess: classic, BOUNCE, [98, 2], [6] => [96, 2], Rolls(1);
    bounce_may_end_on_a_snake: classic, BOUNCE, [99, 2], [3] => [78, 2], Rolls(1);
    bounce_wins_on_the_exact_roll: classic, BOUNCE, [97, 2], [3] => [100, 2], Wins(0);
    a_bounce_back_to_a_snakes_head_is_bitten: linked, BOUNCE, [19, 0], [2] => [8, 0], Rolls(1);
    pass_stops_on_the_last_cell: classic, PASS, [97, 2], [6] => [100, 2], Wins(0);
    pass_does_not_win_one_short: classic, PASS, [97, 2], [2] => [99, 2], Rolls(1);
    a_blocked_roll_takes_no_jump: linked, USUAL, [19, 0], [6] => [19, 0], Rolls(1);

    single_takes_one_jump: linked, USUAL, [0, 0], [2] => [12, 0], Rolls(1);
    shuffle_takes_a_snake_after_a_ladder: linked, SHUFFLE, [0, 0], [2] => [5, 0], Rolls(1);
    shuffle_takes_no_ladder_after_a_snake: linked, SHUFFLE, [10, 0], [2] => [5, 0], Rolls(1);
    shuffle_takes_no_second_ladder: linked, SHUFFLE, [0, 0], [5] => [9, 0], Rolls(1);
    shuffle_takes_no_second_snake: two_snakes, SHUFFLE, [5, 0], [3] => [6, 0], Rolls(1);
    chain_goes_on_while_it_can: linked, CHAIN, [0, 0], [2] => [16, 0], Rolls(1);

    only_a_six_may_enter: classic, SIX_TO_ENTER, [0, 0], [5, 6, 1, 1] => [0, 7], Rolls(0);
    only_a_one_may_enter: classic, ONE_TO_ENTER, [0, 0], [6, 1] => [0, 38], Rolls(0);
    a_bumped_counter_must_enter_again:
        classic, Rules { bump: true, ..SIX_TO_ENTER }, [2, 5], [3, 2] => [5, 0], Rolls(0);

    a_six_usually_earns_nothing: classic, USUAL, [0, 0], [6] => [6, 0], Rolls(1);
    again_has_no_limit: classic, AGAIN, [0, 0], [6, 6, 6, 6] => [24, 0], Rolls(0);
    a_blocked_six_earns_a_roll: classic, AGAIN, [97, 2], [6, 2, 1] => [99, 3], Rolls(0);
    a_six_that_cannot_enter_earns_a_roll:
        classic, Rules { entry: Entry::One, ..AGAIN }, [0, 0], [6, 1] => [38, 0], Rolls(1);
    a_winning_six_ends_the_game: classic, AGAIN, [94, 2], [6] => [100, 2], Wins(0);
    a_third_six_goes_home: classic, THREE_HOME, [11, 2], [6, 6, 6, 1] => [0, 3], Rolls(0);
    a_third_six_cannot_win: classic, THREE_HOME, [82, 2], [6, 6, 6] => [0, 2], Rolls(1);
    blocked_sixes_count_too: classic, THREE_HOME, [97, 2], [6, 6, 6] => [0, 2], Rolls(1);
    each_turn_counts_its_own_sixes:
        classic, THREE_HOME, [11, 2], [6, 6, 5, 6, 2] => [84, 10], Rolls(0);
    going_home_clears_the_count: classic, THREE_HOME, [11, 2], [6, 6, 6, 6] => [0, 8], Rolls(1);

    bump_clears_the_cell_after_the_jump: classic, BUMP, [2, 14, 14], [2] => [14, 0, 0], Rolls(1);
    bump_spares_the_cell_before_the_jump: linked, BUMP, [10, 12], [2] => [5, 12], Rolls(1);
    a_blocked_roll_bumps_nobody: classic, BUMP, [99, 99], [2] => [99, 99], Rolls(1);
    a_bounce_back_to_the_same_cell_bumps:
        classic, Rules { bump: true, ..BOUNCE }, [99, 99], [2] => [99, 0], Rolls(1);
    only_a_counter_that_enters_bumps:
        classic, Rules { bump: true, ..SIX_TO_ENTER }, [0, 0], [2, 6, 6] => [6, 0], Rolls(1);
}

fn two_snakes() -> Board {
    board(3, 3, &[], &[[8, 6], [6, 2]])
}
