//! What flags mean, where running `snl` cannot show it.

use clap::{CommandFactory, Parser};
use proptest::prelude::*;
use rules::testing::seeded;
use rules::{Level, Seat};
use store::Speed;

use super::{WindowFlags, one_line};

fn window(line: &str) -> Result<WindowFlags, clap::Error> {
    WindowFlags::try_parse_from(["window"].into_iter().chain(line.split_whitespace()))
}

#[test]
fn the_flags_do_not_contradict_each_other() {
    WindowFlags::command().debug_assert();
}

/// A page without parameters skips the parser.
#[test]
fn no_flags_are_the_default_ones() {
    assert_eq!(format!("{:?}", window("").unwrap()), format!("{:?}", WindowFlags::default()));
}

#[test]
fn the_window_takes_a_size_a_speed_and_a_theme() {
    let flags = window("--size 600X900 --speed instant --theme night --fullscreen").unwrap();
    assert_eq!(flags.size, Some([600, 900]));
    assert_eq!(flags.speed, Some(Speed::Instant));
    assert_eq!(flags.theme.as_deref(), Some("night"));
    assert!(flags.fullscreen && !flags.game.rules.any_given());
}

#[test]
fn a_size_needs_two_sensible_numbers() {
    for size in ["800", "800x", "0x600", "800x600x2", "99999x600"] {
        let error = window(&format!("--size {size}")).unwrap_err();
        assert!(one_line(&error).contains("such as 1280x800"), "{size}");
    }
}

#[test]
fn a_rule_given_at_its_usual_value_still_counts_as_given() {
    assert!(window("--finish exact").unwrap().game.rules.any_given());
}

#[test]
fn the_level_reaches_the_opponent_of_a_lone_player() {
    let seats = window("--player Red --level easy").unwrap().game.seats().unwrap();
    assert_eq!(seats.iter().map(Seat::level).collect::<Vec<_>>(), [None, Some(Level::Easy)]);
}

#[test]
fn later_games_count_up_from_a_given_seed() {
    let mut seeds = window(&format!("--seed {}", u64::MAX)).unwrap().game.seeds();
    assert_eq!([(); 3].map(|()| seeds.next_seed()), [u64::MAX, 0, 1]);
    assert!(seeds.is_named());
}

#[test]
fn a_named_seed_is_never_exchanged_for_a_better_board() {
    assert_eq!(window("--mode shuffle").unwrap().game.rules.seed(Some(42)), 42);
}

#[test]
fn without_a_seed_each_game_gets_a_fresh_one() {
    let mut seeds = window("").unwrap().game.seeds();
    let [first, second, third] = [(); 3].map(|()| seeds.next_seed());
    assert!(first.abs_diff(second) > 1 || second.abs_diff(third) > 1);
    assert!(!seeds.is_named());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_value_is_taken_or_refused_in_one_line_that_names_its_flag(
        flag in "--(size|dice|seed|player|finish|resume)",
        value in "[0-9x, \n]{0,8}|.{0,30}",
    ) {
        if let Err(error) = WindowFlags::try_parse_from(["window", &format!("{flag}={value}")]) {
            let reason = one_line(&error);
            prop_assert!(!reason.contains('\n') && reason.contains(&flag), "{reason}");
        }
    }
}
