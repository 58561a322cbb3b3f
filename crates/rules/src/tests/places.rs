//! Playing on after the win, and who comes where.

use proptest::prelude::*;

use super::*;

/// The second seat has won, with the first of `rolls` still to come.
fn playing_on(rules: Rules, at: &[Cell], rolls: &[u8]) -> Game {
    let mut game = game_at(board(10, 10, &[], &[]), rules, at, &[&[1, 1], rolls].concat());
    game = played_out(game);
    game.play_on().unwrap();
    game
}

#[test]
fn only_a_won_game_can_be_played_on_and_only_once() {
    let mut unwon = game_at(classic(), USUAL, &[99, 0, 0], &[1]);
    let mut of_a_team = played_out(game_at(fancy(), TEAM, &[26, 26], &[]));
    let mut asked = playing_on(USUAL, &[0, 99, 0], &[]);
    for game in [&mut unwon, &mut of_a_team, &mut asked] {
        let before = game.clone();
        assert_eq!((game.can_play_on(), game.play_on()), (false, Err(Refusal::CannotPlayOn)));
        assert_eq!(*game, before);
    }
    assert!(played_out(unwon).can_play_on());
}

#[test]
fn the_winner_stays_the_winner_when_an_earlier_seat_finishes() {
    let game = played_out(playing_on(USUAL, &[97, 99, 5], &[1, 2]));
    assert_eq!((game.winner(), game.finishers()), (Some(1), vec![1, 0, 2]));
    assert_eq!(game.positions(), [100, 100, 6], "the last is not moved");
}

#[test]
fn a_finished_counter_is_passed_over_and_never_bumped() {
    let rules = Rules { bump: true, ..AGAIN };
    let mut game = playing_on(rules, &[0, 99, 94, 10], &[6, 1, 1, 1]);
    let finishing = play_roll(&mut game);
    assert_eq!((finishing.bumped, finishing.next), (vec![], Some(3)));
    assert_eq!([(); 3].map(|()| play_roll(&mut game).player), [3, 0, 3]);
    assert_eq!(game.finishers(), [1, 2]);
}

#[test]
fn those_who_have_not_finished_stand_by_their_cells_and_then_their_seats() {
    let game = played_out(game_at(classic(), USUAL, &[99, 5, 30, 5], &[1]));
    assert_eq!((game.finishers(), game.standings()), (vec![0], vec![0, 2, 1, 3]));
}

#[test]
fn a_game_cannot_be_played_on_without_a_win_or_wait_for_a_finisher() {
    let parts = playing_on(USUAL, &[0, 99, 0], &[]).parts().clone();
    let unwon = GameParts { positions: vec![1, 2, 3], ..parts.clone() };
    for parts in [unwon, GameParts { next: 1, ..parts }] {
        assert!(matches!(Game::from_parts(parts), Err(GameError::Impossible(_))));
    }
}

#[test]
fn the_second_of_two_plays_on_alone_and_rolls_again_only_for_a_reason() {
    let board = with_specials(board(10, 10, &[], &[]), &[92], &[93]);
    let mut game = played_out(game_at(board, AGAIN, &[99, 84], &[1, 6, 1, 1, 1, 1, 6]));
    game.play_on().unwrap();
    let game = played_out(game);
    let told = |made: &Move| (made.to, made.rolls_again(&AGAIN), made.missed.clone());
    assert_eq!(
        Vec::from_iter(game.moves()[1..].iter().map(told)),
        [
            (90, true, vec![]),
            (91, false, vec![]),
            (92, false, vec![1]),
            (93, true, vec![]),
            (94, false, vec![]),
            (100, false, vec![]),
        ]
    );
    assert_eq!((game.ending(), game.finishers()), (Some(Ending::Won(0)), vec![0, 1]));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn playing_on_gives_everybody_a_place_in_the_order_that_they_finish(game in any_game()) {
        let mut game = played_out(game);
        prop_assume!(game.play_on().is_ok());
        let (last_cell, seats) = (game.board().cells(), game.seats().len());
        let mut home = vec![game.moves().last().unwrap().player];
        let to_come_home = (seats - 1).max(2);
        while home.len() < to_come_home {
            prop_assert_eq!((game.is_over(), &game.finishers()), (false, &home));
            let made = play_roll(&mut game);
            prop_assert!(!home.contains(&made.player));
            prop_assert!(home.iter().all(|&player| made.positions[player] == last_cell));
            if made.to == last_cell {
                home.push(made.player);
                prop_assert_eq!(&Game::from_parts(game.parts().clone()).unwrap(), &game);
            }
            prop_assert_eq!(made.next, (home.len() < to_come_home).then_some(game.next()));
        }
        home.extend((0..seats).find(|player| !home.contains(player)));
        prop_assert_eq!((&game.finishers(), &game.standings()), (&home, &home));
        prop_assert_eq!((game.winner(), game.roll()), (Some(home[0]), Err(Refusal::GameOver)));
    }
}
