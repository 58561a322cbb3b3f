//! Errors in words.

use odds::OutOfReach;
use rules::{Contradiction, GameError, NameError, Unplayable};

use crate::{Phrase, bad_name, cannot_start, file_fault};

#[test]
fn a_fault_of_a_board_names_its_squares() {
    let unfinishable = Phrase::from(&Unplayable::Unfinishable(vec![0, 1, 2, 5, 6, 9])).to_string();
    assert!(unfinishable.ends_with("the last square is out of reach from 0-2, 5, 6, 9"));
    let endless = Phrase::from(&Unplayable::Loop(vec![4, 7, 12])).to_string();
    assert_eq!(endless, "the jumps on squares 4, 7, 12 form a loop that never ends");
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
        GameError::Impossible(Contradiction::Positions),
    ] {
        assert_eq!(cannot_start(&error).to_string(), as_sentence(Phrase::from(&error).to_string()));
    }
    for error in [NameError::TooLong, NameError::Control('\0')] {
        assert_eq!(bad_name(&error).to_string(), as_sentence(Phrase::from(&error).to_string()));
    }
}
