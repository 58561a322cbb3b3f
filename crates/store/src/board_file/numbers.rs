//! Squares, and pairs of them, as people type them: `7, 9` and `3-11, 8 to 20`.

use rules::{Cell, Jump};

const JOINTS: [&str; 13] = ["-", "–", "—", "−", "--", "->", "-->", "=>", ">", "→", ":", "=", "to"];
const BULLETS: [char; 3] = ['-', '*', '•'];
const OPENING: [char; 3] = ['(', '[', '{'];

/// The numbers, and what stands before, between and after them.
fn split(text: &str) -> Option<(Vec<Cell>, Vec<&str>)> {
    let mut rest = text.trim();
    rest = rest.strip_prefix(BULLETS).filter(|it| it.starts_with(' ')).unwrap_or(rest);
    rest = rest.strip_suffix('.').unwrap_or(rest);
    let (mut numbers, mut gaps) = (Vec::new(), Vec::new());
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (gap, digits) = rest.split_at(start);
        rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        numbers.push(digits[..digits.len() - rest.len()].parse().ok()?);
        gaps.push(gap.trim());
    }
    gaps.push(rest.trim());
    Some((numbers, gaps))
}

fn only_parts(gap: &str) -> bool {
    let words = gap.split(|c: char| c.is_whitespace() || ",;/&()[]{}".contains(c));
    words.into_iter().all(|word| ["", "and", "none"].contains(&&*word.to_lowercase()))
}

pub(super) fn cells(text: &str) -> Option<Vec<Cell>> {
    split(text).filter(|(_, gaps)| gaps.iter().all(|gap| only_parts(gap))).map(|it| it.0)
}

pub(super) fn jumps(text: &str) -> Option<Vec<Jump>> {
    let (numbers, gaps) = split(text)?;
    let (pairs, []) = numbers.as_chunks::<2>() else { return None };
    let is_a_pair = |&[before, inside]: &[&str; 2]| {
        // Without brackets, `3, 11, 8, 20` could as well be four squares.
        let stands_apart = pairs.len() == 1 || before.ends_with(OPENING);
        let is_joined = JOINTS.contains(&&*inside.to_lowercase());
        only_parts(before) && (is_joined || (stands_apart && ["", ","].contains(&inside)))
    };
    let (gaps, after) = gaps.as_chunks();
    (gaps.iter().all(is_a_pair) && after.iter().all(|gap| only_parts(gap)))
        .then(|| pairs.iter().map(|&pair| pair.into()).collect())
}
