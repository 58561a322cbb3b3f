//! Numbers as the keyboards of other scripts type them.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Reads what was typed or, failing that, the same with its digits written 0 to 9.
pub(super) fn in_any_digits<T, E>(
    typed: &str,
    read: impl Fn(&str) -> Result<T, E>,
) -> Result<T, E> {
    read(typed).or_else(|_| read(&typed.chars().map(plain).collect::<String>()))
}

/// Unicode keeps each script's digits in a run from 0 to 9.
fn plain(letter: char) -> char {
    let is_digit = |it: &char| it.general_category() == GeneralCategory::DecimalNumber;
    let place = ('0'..=letter).rev().take_while(is_digit).count().checked_sub(1);
    place.map_or(letter, |place| char::from(b'0' + (place % 10) as u8))
}
