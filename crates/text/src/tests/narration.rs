//! The words agree with what the rules did.

use std::time::Duration;

use rules::testing::{board, classic, face, game_at, linked, play_roll};
use rules::{Cell, Entry, Finish, Rules, Sixes};

use crate::*;

fn last_motion(rules: Rules, from: Cell, rolls: &[u8]) -> String {
    let mut game = game_at(classic(), rules, &[from, 0], rolls);
    let moves: Vec<_> = rolls.iter().map(|_| play_roll(&mut game)).collect();
    motion(&game, moves.last().unwrap()).to_string()
}

#[test]
fn each_way_of_moving_is_explained() {
    let usual = Rules::default();
    let finishing = |finish| Rules { finish, ..usual };
    for (rules, from, rolls, words) in [
        (usual, 23, &[4][..], "23 + 4 = 27"),
        (usual, 0, &[4], "0 + 4 = 4"),
        (usual, 98, &[6], "Too high: needs exactly 2"),
        (finishing(Finish::Bounce), 98, &[6], "Too high: bounces off 100, back to 96"),
        (finishing(Finish::Pass), 98, &[6], "98 + 6 is enough to reach 100"),
        (Rules { entry: Entry::One, ..usual }, 0, &[6], "Needs a 1 to start"),
        (
            Rules { sixes: Sixes::ThreeHome, ..usual },
            0,
            &[6, 6, 6],
            "Three sixes! Back to the start",
        ),
    ] {
        assert_eq!(last_motion(rules, from, rolls), words);
    }
}

#[test]
fn a_bump_names_everybody_it_sends_back() {
    let rules = Rules { bump: true, ..Rules::default() };
    let words = |at: &[Cell]| {
        let game = game_at(classic(), rules, at, &[]);
        bumped(&game, &game.preview(face(2))).map(|words| words.to_string())
    };
    assert_eq!(words(&[0, 3]), None);
    assert_eq!(words(&[0, 2]).unwrap(), "Bump! Player 2 goes back to the start");
    assert_eq!(words(&[0, 2, 2]).unwrap(), "Bump! Player 2 and Player 3 go back to the start");
}

#[test]
fn only_a_six_that_earns_a_roll_says_so() {
    let game = game_at(classic(), Rules { sixes: Sixes::Again, ..Rules::default() }, &[0, 0], &[]);
    assert_eq!(
        rolls_again(&game, &game.preview(face(6))).unwrap().to_string(),
        "A six! Player 1 rolls again"
    );
    assert_eq!(rolls_again(&game, &game.preview(face(5))), None);
}

#[test]
fn an_outlook_tells_where_a_die_leads() {
    let game = game_at(classic(), Rules::default(), &[97, 0], &[]);
    let outlooks = [1, 3, 4].map(|pips| outlook(&game.preview(face(pips))).to_string());
    assert_eq!(outlooks, ["to 98, snake to 78", "to 100, win", "stay on 97"]);
}

#[test]
fn each_option_sets_the_rule_that_its_keyword_names() {
    for rule in HouseRule::ALL {
        for (option, wording) in rule.options().iter().enumerate() {
            let rules = rule.with(Rules::default(), option);
            let value = &serde_json::to_value(rules).unwrap()[format!("{rule:?}").to_lowercase()];
            let keyword = match rule {
                HouseRule::Die => &u8::from(rules.die).to_string(),
                _ => value.as_str().unwrap_or(if value == true { "on" } else { "off" }),
            };
            assert_eq!((keyword, rule.chosen(&rules)), (wording.keyword, option));
            assert!(
                wording.label.to_string().chars().count() <= 20,
                "{} is too long",
                wording.label
            );
        }
    }
}

#[test]
fn how_to_play_tells_the_rules_in_force_and_no_other() {
    // A team game has points of its own, in place of the race's.
    for rule in HouseRule::ALL.into_iter().filter(|&rule| rule != HouseRule::Team) {
        for option in 1..rule.options().len() {
            let points = how_to_play(&linked(), &rule.with(Rules::default(), option));
            for (other, wording) in rule.options().iter().enumerate() {
                assert_eq!(points.iter().any(|it| it.1 == wording.explanation), other == option);
            }
        }
    }
}

#[test]
fn how_to_play_leaves_out_what_the_board_lacks() {
    let points = how_to_play(&board(3, 3, &[[2, 7]], &[]), &Rules::default());
    let text = sentences(points.into_iter().map(|it| it.1)).to_string();
    assert!(text.contains("square 9") && text.contains("ladder") && !text.contains("snake"));
}

#[test]
fn an_age_is_given_in_its_largest_unit() {
    let ages =
        [59, 60, 7_300, 200_000].map(|seconds| ago(Duration::from_secs(seconds)).to_string());
    assert_eq!(ages, ["just now", "1 minute ago", "2 hours ago", "2 days ago"]);
}
