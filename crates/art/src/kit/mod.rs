//! The pages that make a printed board into a whole game. They are in points.

mod cut_outs;
mod page;
mod rules_page;

use rules::{Board, Rules};

use super::{Drawing, Paper};

/// The counters and dice, and then the rules.
pub fn kit(name: &str, board: &Board, rules: &Rules, paper: Paper) -> Vec<Drawing> {
    vec![cut_outs::page(board, rules, paper), rules_page::page(name, board, rules, paper)]
}
