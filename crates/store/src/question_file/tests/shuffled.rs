//! Whatever the order of columns and choices, the right answer stays right or the file is refused.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use rules::testing::seeded;

use super::parse;

const WORDS: [&str; 8] = ["Frog", "Snail", "Owl", "Oak", "The sea", "Milk", "Ice", "Crab"];
/// Choices that can be mistaken for keys.
const NUMBERS: [&str; 8] = ["0", "1", "2", "3", "4", "5", "12", "56"];
const LETTERS: [&str; 8] = ["A", "B", "C", "D", "E", "F", "G", "H"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Written {
    Text,
    Letter,
    Place,
}

/// Each row's four choices, and the place of the right one.
type Rows = Vec<(Vec<&'static str>, usize)>;

fn rows(pool: [&'static str; 8]) -> impl Strategy<Value = Rows> {
    prop::collection::vec((subsequence(pool.to_vec(), 4).prop_shuffle(), 0..4_usize), 2..9)
}

fn order() -> impl Strategy<Value = Vec<usize>> {
    Just(Vec::from_iter(0..9)).prop_shuffle()
}

fn written() -> impl Strategy<Value = Written> {
    select(&[Written::Text, Written::Letter, Written::Place][..])
}

fn sheet(rows: &Rows, key: Written, order: &[usize], heading: Option<&str>) -> String {
    let row = |(index, (choices, right)): (usize, &(Vec<&str>, usize))| {
        let key = match key {
            Written::Text => choices[*right].to_owned(),
            Written::Letter => LETTERS[*right].to_owned(),
            Written::Place => (right + 1).to_string(),
        };
        format!("{0},Which is number {0}?,{1},{key},20,Nature", index + 1, choices.join(","))
    };
    let lines = heading.map(str::to_owned).into_iter().chain(rows.iter().enumerate().map(row));
    let reordered = |line: String| {
        let cells: Vec<_> = line.split(',').collect();
        Vec::from_iter(order.iter().map(|&column| cells[column])).join(",") + "\n"
    };
    lines.map(reordered).collect()
}

/// Whether it was read.
fn is_right_or_refused(rows: &Rows, text: &str) -> Result<bool, TestCaseError> {
    let Ok(questions) = parse(text.as_bytes()) else { return Ok(false) };
    prop_assert_eq!(questions.len(), rows.len(), "{}", text);
    for (read, (choices, right)) in questions.iter().zip(rows) {
        prop_assert!(read.question.starts_with("Which"), "{}", text);
        prop_assert_eq!(&read.answer, choices[*right], "{}", text);
        prop_assert!(read.wrong.iter().all(|it| *it != read.answer), "{}", text);
    }
    Ok(true)
}

const HEADING: &str = "No.,Question,Option A,Option B,Option C,Option D,Correct,Time,Subject";
const UNKNOWN: &str = "Volg,Vraag,Keuze A,Keuze B,Keuze C,Keuze D,Goed,Tijd,Vak";

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_headed_sheet_of_words_is_read_in_any_order(rows in rows(WORDS), key in written(), order in order()) {
        let text = sheet(&rows, key, &order, Some(HEADING));
        prop_assert!(is_right_or_refused(&rows, &text)?, "{}", text);
        prop_assert!(parse(text.as_bytes()).unwrap().iter().all(|it| it.wrong.len() == 3));
    }

    #[test]
    fn choices_that_look_like_keys_never_give_a_wrong_answer(
        rows in prop_oneof![rows(NUMBERS), rows(LETTERS)], key in written(), order in order(),
    ) {
        is_right_or_refused(&rows, &sheet(&rows, key, &order, Some(HEADING)))?;
    }

    #[test]
    fn nor_does_a_heading_in_another_language(
        rows in prop_oneof![rows(WORDS), rows(NUMBERS)], key in written(), order in order(),
    ) {
        is_right_or_refused(&rows, &sheet(&rows, key, &order, Some(UNKNOWN)))?;
    }

    #[test]
    fn nor_does_a_sheet_with_no_heading(rows in rows(WORDS), key in written(), order in order()) {
        is_right_or_refused(&rows, &sheet(&rows, key, &order, None))?;
    }
}
