//! An error reads the same to a player of English as to a programmer.

use std::fmt::Display;

use crate::odds::{OddsError, OutOfReach};
use crate::rules::testing::face;
use crate::rules::{BoardError, Face, GameError, Jump, NameError, Refusal, Unplayable};
use crate::text::{Phrase, bad_name, cannot_start, file_fault};

#[track_caller]
fn assert_worded_as_displayed<'a, E: Display>(errors: &'a [E])
where
    &'a E: Into<Phrase>,
{
    for error in errors {
        assert_eq!(error.into().to_string(), error.to_string());
    }
}

#[test]
fn every_public_error_is_worded_as_it_is_displayed() {
    let (jump, endless) = (Jump::new(7, 12), Unplayable::Loop(vec![5, 20]));
    assert_worded_as_displayed(&[NameError::TooLong, NameError::Control('\u{1b}')]);
    assert_worded_as_displayed(&["7", "six\n"].map(|typed| typed.parse::<Face>().unwrap_err()));
    assert_worded_as_displayed(&[
        BoardError::Columns(2),
        BoardError::Rows(21),
        BoardError::OffBoard(jump, 9),
        BoardError::LadderNotUp(jump),
        BoardError::SnakeNotDown(jump),
        BoardError::SharedStart(jump),
        BoardError::OnLastCell(jump),
    ]);
    assert_worded_as_displayed(&[endless.clone(), Unplayable::Unfinishable(vec![0, 1, 2, 9])]);
    assert_worded_as_displayed(&[
        Refusal::GameOver,
        Refusal::ChoiceOpen,
        Refusal::CannotPlayOn,
        Refusal::NotOffered(face(3)),
    ]);
    assert_worded_as_displayed(&[
        GameError::Seats(5),
        GameError::Unplayable(endless.clone()),
        GameError::Impossible("a counter can never finish"),
    ]);
    assert_worded_as_displayed(&[
        OddsError::Players(5),
        OddsError::Unplayable(endless),
        OddsError::OffBoard(101, 100),
        OddsError::AlreadyWon(100),
        OddsError::Stuck(94),
        OddsError::NoGames,
        OddsError::TooLong,
    ]);
}

#[test]
fn only_a_mean_of_exactly_one_turn_is_singular() {
    for (turns, start) in [(1.0, "1 turn is"), (1.5, "1.5 turns is"), (2.0, "2 turns is")] {
        let words = Phrase::from(&OutOfReach::Turns { turns, columns: 3, rows: 4, usual: 8.4 });
        let rest = "out of reach for a board of 3 x 4, on which a game usually takes about 8";
        assert_eq!(words.to_string(), format!("a mean of {start} {rest}"));
    }
}

#[test]
fn a_number_too_long_to_read_is_given_with_an_exponent() {
    for (number, shown) in [(1e300, "1e300"), (2.5e-300, "2.5e-300"), (5e9, "5000000000")] {
        assert_eq!(Phrase::decimal(number).to_string(), shown);
    }
}

#[test]
fn no_fault_of_a_file_shows_the_systems_number() {
    for number in 1..=133 {
        let words = file_fault(&std::io::Error::from_raw_os_error(number)).to_string();
        assert!(!words.is_empty() && !words.contains("os error"), "{words}");
    }
}

#[test]
fn a_notice_is_its_error_as_a_whole_sentence() {
    let as_sentence = |error: String| format!("{}{}.", error[..1].to_uppercase(), &error[1..]);
    for error in [
        GameError::Seats(5),
        Unplayable::Loop(vec![5, 20]).into(),
        Unplayable::Unfinishable(vec![0, 1, 2]).into(),
        GameError::Impossible("a counter can never finish"),
    ] {
        assert_eq!(cannot_start(&error).to_string(), as_sentence(error.to_string()));
    }
    for error in [NameError::TooLong, NameError::Control('\0')] {
        assert_eq!(bad_name(&error).to_string(), as_sentence(error.to_string()));
    }
}
