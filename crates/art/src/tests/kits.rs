//! A printed kit suits its board and its rules.

use rules::testing::{board, classic};
use rules::{Board, Day, DayLength, Die, Rules};

use crate::{Drawing, Paper, kit};

fn pages(board: &Board, rules: Rules) -> Vec<Drawing> {
    kit("Ours", board, &rules.reconciled(), Paper::A4, &[])
}

fn circles(page: &Drawing) -> usize {
    page.elements.matches("<circle transform").count()
}

#[test]
fn on_a_board_for_first_steps_the_counters_have_a_page_of_their_own() {
    let count = |board| pages(&board, Rules::default()).len();
    assert_eq!([board(5, 2, &[], &[]), classic()].map(count), [3, 2]);
}

#[test]
fn the_small_die_shows_1_2_and_3_twice() {
    let pips = |die| circles(&pages(&board(5, 2, &[], &[]), Rules { die, ..Rules::default() })[1]);
    assert_eq!([Die::Usual, Die::Small].map(pips), [21, 12]);
}

#[test]
fn a_teams_kit_has_a_circle_for_each_roll_of_the_day_of_two_three_and_four() {
    let board = board(5, 2, &[[4, 9]], &[[7, 3]]);
    let rules = Rules { team: Some(Day::Long), ..Rules::default() }.reconciled();
    let rolls = (2..=4).map(|players| DayLength::of(&board, &rules, players).unwrap().rolls);
    assert_eq!(circles(&pages(&board, rules)[3]), rolls.sum::<u32>() as usize);
}
