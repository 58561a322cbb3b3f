//! Digits in any script.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// The value of a digit. Unicode keeps each script's digits in a run from 0 to 9.
pub fn digit_value(letter: char) -> Option<u8> {
    let is_digit = |it: &char| it.general_category() == GeneralCategory::DecimalNumber;
    let place = ('0'..=letter).rev().take_while(is_digit).count().checked_sub(1)?;
    Some((place % 10) as u8)
}

/// The same text with its digits written 0 to 9.
pub fn with_plain_digits(text: &str) -> String {
    let plain = |letter| digit_value(letter).map_or(letter, |value| char::from(b'0' + value));
    text.chars().map(plain).collect()
}
