//! The story of a finished game.

use super::*;

fn told(named: &str, at: &[Cell], rolls: &[u8]) -> Story {
    let game = game_at(classic(), rules(named), at, rolls);
    let oracle = oracle_for(&game);
    Story::of(&finish(game, &oracle), &oracle)
}

#[test]
fn the_story_counts_ladders_bites_and_faces() {
    let story = told("usual", &[45, 70], &[2, 4, 2, 6]);
    let bitten_then_lucky = Luck { ladders: 1, bites: 1, cells_gained: 56, cells_lost: 21 };
    assert_eq!(
        story.luck,
        [bitten_then_lucky, Luck { ladders: 1, cells_gained: 20, ..Luck::default() }]
    );
    assert_eq!(story.faces, [0, 2, 0, 1, 0, 1]);
}

#[test]
fn both_dice_are_counted_under_pick() {
    assert_eq!(told("pick", &[97, 0], &[3, 5]).faces, [0, 0, 1, 0, 1, 0]);
}

#[test]
fn the_turning_point_is_the_biggest_swing_before_the_winning_roll() {
    // The leader is bitten on 87, and the other later wins by the ladder on 80.
    let story = told("usual", &[74, 84], &[2, 3, 1, 1, 3]);
    assert_eq!(story.turning_point, 1);
    assert_eq!(story.chances.last().unwrap(), &[1.0, 0.0]);
    assert_eq!(told("usual", &[99, 0], &[1]).turning_point, 0);
}

#[test]
fn the_story_has_the_chances_that_were_shown_live() {
    for (named, players) in [("sixes=three-home", 3), ("sixes=three-home,bump,pick", 2)] {
        let mut game = new_game(&classic(), rules(named), players, 3);
        let oracle = oracle_for(&game);
        let mut live = vec![oracle.chances(&game)];
        while game.winner().is_none() {
            play_roll(&mut game);
            live.push(oracle.chances(&game));
        }
        assert_all_near(&Story::of(&game, &oracle).chances.concat(), &live.concat(), 1e-9);
    }
}

#[test]
fn a_story_of_estimates_has_chances_for_every_move() {
    let game = new_game(&linked(), rules("bump"), 4, 2);
    let oracle = oracle_for(&game);
    let game = finish(game, &oracle);
    let story = Story::of(&game, &oracle);
    assert_eq!(story.chances.len(), game.moves().len() + 1);
    story.chances.iter().for_each(|chances| assert_near(chances.iter().sum(), 1.0, 1e-12));
}

#[test]
fn playing_on_changes_neither_the_story_nor_the_chances() {
    let game = game_at(classic(), rules("pick"), &[96, 99, 0], &[1, 1, 1, 1, 2, 2, 6, 3]);
    let oracle = oracle_for(&game);
    let mut game = finish(game, &oracle);
    let at_the_win = Story::of(&game, &oracle);
    game.play_on().unwrap();
    let game = finish(game, &oracle);
    assert_eq!(game.moves().last().unwrap().roll.get(), 3, "the lower die finishes");
    assert_eq!(oracle.chances(&game), [0.0, 1.0, 0.0]);
    assert_eq!(Story::of(&game, &oracle), at_the_win);
}
