//! A player's name as it is shown.

use rules::{Counter, MAX_NAME_LENGTH, legible_name};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::given_names::given_player_name;
use crate::{Phrase, phrase};

/// The widest name shown, in a terminal's columns: twenty Chinese characters or emoji.
const WIDEST_NAME: usize = 2 * MAX_NAME_LENGTH;
/// The most code points kept in a letter. The longest emoji has ten, but joiners allow any number.
const LONGEST_LETTER: usize = 16;
/// Code points per column, so that the longest emoji counts as two and a longer chain as more.
const JOINED_PER_COLUMN: usize = 5;

/// A name fit to show: visible, and at most twenty Chinese characters wide. Real ones are kept.
pub fn shown_name(name: &str) -> Phrase {
    if let Some(given) = given_player_name(name) {
        return given;
    }
    let name = legible_name(name);
    let clipped = |letter: &str| letter.chars().take(LONGEST_LETTER).collect::<String>();
    let letters: Vec<String> = name.graphemes(true).map(clipped).collect();
    let Some((end, others)) = letters.split_last() else { return phrase!("name-invisible") };
    if letters.iter().map(|letter| width(letter)).sum::<usize>() <= WIDEST_NAME {
        return letters.concat().into();
    }
    // The end stays, since it is what tells "Sam 2" from "Sam".
    let mut used = width(end) + 1;
    let fits = |letter: &&String| {
        used += width(letter);
        used <= WIDEST_NAME
    };
    let start: String = others.iter().take_while(fits).map(String::as_str).collect();
    // As one name, which the window may have to cut shorter still.
    Phrase::verbatim(phrase!("name-cut-short", start = start, end = end.as_str()))
}

/// About how many columns a letter takes in a typeface.
fn width(letter: &str) -> usize {
    let sprawl = |c: char| match c {
        // Whole phrases, and the cuneiform numbers and signs.
        '\u{fdfd}' | '\u{12000}'..='\u{1254f}' => 12,
        '\u{fdfa}' | '\u{fdfb}' | '\u{2e3a}' | '\u{2e3b}' | '\u{a9c5}' => 6,
        _ => 0,
    };
    let joined = letter.chars().count().div_ceil(JOINED_PER_COLUMN);
    letter.width().max(joined).max(letter.chars().map(sprawl).max().unwrap_or(0))
}

pub fn counter(counter: Counter) -> Phrase {
    match counter {
        Counter::Fox => phrase!("counter-fox"),
        Counter::Frog => phrase!("counter-frog"),
        Counter::Chick => phrase!("counter-chick"),
        Counter::Bunny => phrase!("counter-bunny"),
        Counter::Cat => phrase!("counter-cat"),
        Counter::Robot => phrase!("counter-robot"),
    }
}
