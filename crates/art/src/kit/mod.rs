//! The pages that make a printed board into a whole game. They are in points.

mod cut_outs;
mod day;
mod page;
mod rules_page;

use rules::{Board, Outfit, Rules};

use super::{Drawing, Paper};

/// The counters and dice, the rules, and for a team its day. A character that is in `outfits` is dressed so.
pub fn kit(
    name: &str,
    board: &Board,
    rules: &Rules,
    paper: Paper,
    outfits: &[Outfit],
) -> Vec<Drawing> {
    let mut pages = cut_outs::pages(board, rules, paper, outfits);
    pages.push(rules_page::page(name, board, rules, paper));
    pages.extend(day::page(board, rules, paper));
    pages
}
