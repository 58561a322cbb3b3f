//! The teacher's table for a spreadsheet.

use std::collections::HashMap;

use serde_json::{Value, json};
use text::{Phrase, comma_list, phrase};

use super::table::{ChildRow, ClassTable, QuestionRow};

/// How many of a question's mistakes are named.
const MISTAKES_NAMED: usize = 3;

impl QuestionRow {
    /// The commonest mistakes, as in "30 (4 times), 40".
    pub fn commonest_mistakes(&self) -> Phrase {
        let named = self.mistakes.iter().take(MISTAKES_NAMED);
        comma_list(
            named.map(|(given, count)| phrase!("class-mistake", given = &**given, count = *count)),
        )
    }
}

impl ClassTable {
    /// A row for each child and question, with how the whole class did on that question beside it.
    /// A child who has answered nothing has a row with no question.
    pub fn to_csv(&self) -> Vec<u8> {
        let heading = [
            phrase!("class-csv-name"),
            phrase!("csv-question"),
            phrase!("csv-right"),
            phrase!("csv-wrong"),
            phrase!("class-csv-mistakes"),
            phrase!("class-csv-answer"),
            phrase!("class-csv-all-right"),
            phrase!("class-csv-all-wrong"),
            phrase!("class-csv-all-mistakes"),
        ];
        let figures = |row: &QuestionRow| {
            [json!(row.right), json!(row.wrong), json!(row.commonest_mistakes().to_string())]
        };
        let all = self.by_question();
        let all: HashMap<_, _> =
            all.iter().map(|it| ((&it.question, &it.answer), figures(it))).collect();
        let mut rows: Vec<Vec<Value>> = Vec::new();
        for ChildRow { child, questions, .. } in self.by_child() {
            if questions.is_empty() {
                let mut row = vec![json!(child.name), json!(""), json!(0), json!(0)];
                row.resize(heading.len(), json!(""));
                rows.push(row);
            }
            for own @ QuestionRow { question, answer, .. } in &questions {
                let start = [json!(child.name), json!(question)].into_iter().chain(figures(own));
                let of_all = all.get(&(question, answer)).into_iter().flatten().cloned();
                rows.push(start.chain([json!(answer)]).chain(of_all).collect());
            }
        }
        store::csv(&heading, rows)
    }
}
