//! Wrong answers for a sum that somebody wrote without any.

use crate::{digit_value, with_plain_digits};

const SLIPS: [i64; 4] = [-2, -1, 1, 2];
const SIGNS: [char; 12] = ['+', '-', '−', '–', '×', 'x', 'X', '*', '·', '÷', '/', '='];

/// Numbers that are one or two out, written as the answer is. None unless the question is a sum.
pub(super) fn near_misses(question: &str, answer: &str) -> Vec<String> {
    let zero = answer.chars().rev().find_map(|it| Some(it as u32 - u32::from(digit_value(it)?)));
    let (question, answer) = (with_plain_digits(question), with_plain_digits(answer));
    let Some(zero) = zero.filter(|_| is_a_sum(&question, &answer)) else { return Vec::new() };
    let in_own_script =
        |it: char| it.to_digit(10).and_then(|digit| char::from_u32(zero + digit)).unwrap_or(it);
    let misses = SLIPS.into_iter().filter_map(|slip| slipped(&answer, slip));
    misses.map(|miss| miss.chars().map(in_own_script).collect()).collect()
}

/// `answer`, out by `slip`. A decimal, fraction or price changes only its last digit.
fn slipped(answer: &str, slip: i64) -> Option<String> {
    if let Ok(whole) = answer.parse::<i64>() {
        return whole.checked_add(slip).filter(|&it| it >= 0 || whole < 0).map(|it| it.to_string());
    }
    let (before, rest) = answer.split_at(answer.rfind(|it: char| it.is_ascii_digit())?);
    let digit = i64::from(rest.as_bytes()[0] - b'0') + slip;
    let is_fraction_of_nothing = digit == 0 && before.ends_with('/');
    ((0..=9).contains(&digit) && !is_fraction_of_nothing)
        .then(|| format!("{before}{digit}{}", &rest[1..]))
}

/// Whether the question is arithmetic: it has a sign between two numbers or, like
/// "What is 7 times 8?", two numbers that make the answer.
fn is_a_sum(question: &str, answer: &str) -> bool {
    let is_digit = |it: char| it.is_ascii_digit();
    let between = question.trim_matches(|it| !is_digit(it)).split(is_digit);
    let has_sign = between.flat_map(str::split_whitespace).any(|word| {
        word.trim_matches(['(', ')']).parse().is_ok_and(|sign: char| SIGNS.contains(&sign))
    });
    let numbers = question.split(|it| !is_digit(it)).filter_map(|it| it.parse::<u32>().ok());
    let makes_answer = match (&Vec::from_iter(numbers.map(u64::from))[..], answer.parse::<u32>()) {
        (&[a, b], Ok(answer)) => {
            let answer = u64::from(answer);
            [a + b, a.abs_diff(b), a * b].contains(&answer) || a == b * answer
        }
        _ => false,
    };
    makes_answer || (has_sign && !answer.contains(char::is_alphabetic))
}
