//! Ending a game early.

use super::*;

fn ended_after(rules: Rules, rolls: &[u8]) -> Game {
    let mut game =
        game_at(with_specials(board(10, 10, &[], &[]), &[50], &[]), rules, &[0, 0], rolls);
    rolls.iter().for_each(|_| drop(play_roll(&mut game)));
    game.end().unwrap();
    game
}

#[test]
fn a_game_that_is_ended_early_is_nobodys_and_ranks_everybody_as_they_stand() {
    let mut game = ended_after(USUAL, &[1, 2]);
    assert_eq!((game.ending(), game.winner()), (Some(Ending::Early), None));
    assert_eq!((game.standings(), game.can_play_on()), (vec![1, 0], false));
    assert_eq!((game.roll(), game.end()), (Err(Refusal::GameOver), Err(Refusal::GameOver)));
}

#[test]
fn it_counts_and_earns_awards_once_everybody_has_had_five_turns() {
    for rules in [USUAL, TEAM] {
        let outcome = |game: Game| (game.counts(), awards(&game).len());
        assert_eq!(outcome(ended_after(rules, &[1; 9])), (false, 0));
        assert_eq!(outcome(ended_after(rules, &[1; 10])), (true, 2));
    }
}

#[test]
fn an_extra_roll_is_no_turn_and_a_missed_turn_is_one() {
    assert!(!ended_after(AGAIN, &[6, 1, 6, 1, 1, 1, 1, 1, 1, 1, 1]).counts());
    // The first player's eighth six and a two end on the hourglass.
    let rolls = [&[6; 8][..], &[2, 1, 1], &[1; 6]].concat();
    assert!(!ended_after(AGAIN, &rolls[..rolls.len() - 1]).counts());
    assert!(ended_after(AGAIN, &rolls).counts());
}

#[test]
fn an_earlier_win_stands() {
    let mut game = played_out(game_at(classic(), USUAL, &[99, 5, 30], &[1]));
    let at_the_win = awards(&game);
    game.play_on().and_then(|()| game.end()).unwrap();
    assert_eq!((game.ending(), game.counts()), (Some(Ending::Won(0)), true));
    assert_eq!((game.standings(), awards(&game)), (vec![0, 2, 1], at_the_win));
}

#[test]
fn a_choice_that_was_open_is_dropped() {
    for rules in [PICK, TEAM] {
        let mut game = game_at(fancy(), rules, &[1, 3], &[]);
        game.roll().unwrap();
        game.end().unwrap();
        assert_eq!((game.choice(), game.roll_to_give(), game.moves().len()), (None, None, 0));
        assert_eq!(Game::from_parts(game.parts().clone()), Ok(game));
    }
}
