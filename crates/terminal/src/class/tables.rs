//! A class's table as text.

use net::{ChildRow, ClassTable, QuestionRow};
use text::{Phrase, comma_list, excerpt, phrase, shown_name};

use crate::style;

/// How many of the questions that a child has missed are named.
const MISSES_NAMED: usize = 3;

/// A row for each child, and then one for each question that was missed.
pub(super) fn both(table: &ClassTable) -> String {
    let of_child = |ChildRow { child, right, wrong, questions }: &ChildRow| {
        let missed = questions.iter().filter(|row| row.wrong > 0).take(MISSES_NAMED);
        let missed = comma_list(missed.map(|row| Phrase::from(excerpt(&row.question))));
        [shown_name(&child.name), (*right).into(), (*wrong).into(), missed]
    };
    let of_question = |row: &QuestionRow| {
        let (question, mistakes) = (excerpt(&row.question), row.commonest_mistakes());
        [question.into(), row.right.into(), row.wrong.into(), mistakes]
    };
    let heading = |first, last| [first, phrase!("csv-right"), phrase!("csv-wrong"), last];
    let children = Vec::from_iter(table.by_child().iter().map(of_child));
    let mut text =
        style::table(heading(phrase!("class-csv-name"), phrase!("class-most-missed")), &children);
    let missed =
        Vec::from_iter(table.by_question().iter().filter(|row| row.wrong > 0).map(of_question));
    if !missed.is_empty() {
        text += "\n\n";
        text +=
            &style::table(heading(phrase!("csv-question"), phrase!("class-csv-mistakes")), &missed);
    }
    text
}
