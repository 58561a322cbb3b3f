//! The flags that choose what a whole class plays.

use std::path::PathBuf;

use clap::Args;
use rules::Ask;
use session::GameSetup;
use store::Store;

use super::game::ASKS;
use super::rules::one_of;
use super::{BadInput, Questions, RulesFlags};

#[derive(Args)]
pub struct LessonFlags {
    /// A file, or any of these joined by +: dots, sums-10, sums-20, sums-100, minus-10, minus-20,
    /// minus-100, times-tables, times-2,5,10, divide-3,4
    #[arg(long, value_name = "NAME|FILE")]
    pub questions: PathBuf,

    /// When questions are asked [default: jumps]
    #[arg(long, value_name = "WHEN", ignore_case = true)]
    #[arg(value_parser = one_of(ASKS, &ASKS.map(text::ask)))]
    ask: Option<Ask>,

    #[command(flatten)]
    rules: RulesFlags,
}

impl LessonFlags {
    pub fn setup(&self, store: &Store) -> Result<GameSetup, BadInput> {
        let Questions { set, file } = Questions::named(&self.questions)?;
        Ok(GameSetup {
            mode: self.rules.mode(),
            rules: self.rules.rules(),
            board: self.rules.chosen_board(store)?,
            questions: Some(set),
            ask: self.ask.unwrap_or_default(),
            question_file: file,
            ..GameSetup::default()
        })
    }
}
