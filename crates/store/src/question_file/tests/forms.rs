//! Quiz sites' templates, Aiken and Anki.

use std::path::Path;

use proptest::prelude::*;
use rules::OwnQuestion;
use rules::testing::seeded;
use serde::Deserialize;

use super::{assert_refused, parse, read};
use crate::QuestionFile;

#[test]
fn each_sample_sheet_has_its_right_reading() {
    #[derive(Deserialize)]
    struct Expected {
        file: String,
        questions: Vec<OwnQuestion>,
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/sheets");
    let expected = std::fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    assert_eq!(expected.lines().count(), 18);
    for line in expected.lines() {
        let Expected { file, questions } = serde_json::from_str(line).unwrap();
        let read = QuestionFile::read(&folder.join(&file)).map(|it| it.rows().to_vec());
        assert_eq!(read.map_err(|it| it.mistake), Ok(questions), "{file}");
    }
}

#[test]
fn aiken_is_read_as_people_type_it() {
    for text in [
        "Which hops, and swims?\nA. Snail\nB. Frog\nANSWER: B",
        "Nature quiz\n\n1. Which hops,\nand swims?\n\na) Snail\nb) Frog\n\nAnswer: b\n\n",
        "Which hops, and swims?\r\nА) Snail\r\nБ) Frog\r\nОтвет: Б",
        "Which hops, and swims?\n(A) Snail\n(B) Frog\nCorrect answer: Frog",
    ] {
        assert_eq!(read(text), ["Which hops, and swims?|Frog|Snail"], "{text:?}");
    }
    assert_refused("a?\nA) 1\nB) 2\nb?\nA) 3\nB) 4\nANSWER: A", Some(1), "has no answer");
    assert_refused("a?\nA) 1\nB) 2\nANSWER: A\nb?\nA) 3\nB) 4\nANSWER: C", Some(5), "none of the");
}

#[test]
fn ankis_markup_and_its_other_fields_are_left_out() {
    let text = "#separator:Semicolon\n#html:true\n#guid column:1\n\
                x1;\"<b>salt</b>&nbsp;&amp;<br>pepper[sound:a.mp3]\";sel et poivre;a remark\n\
                x2;\"x<sup>2</sup> &lt; 4\";yes";
    assert_eq!(read(text), ["salt & pepper|sel et poivre", "x^2 < 4|yes"]);
    assert_refused(
        "#separator:tab\na\tb\n{{c1::Paris}} is big\ta remark",
        Some(3),
        "has no answer",
    );
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_lines_of_these_forms_give_questions_or_a_reason(
        text in "(#separator:(tab|;|é)\n|#html:true\n|#tags column:[0-9]\n){0,3}\
                 (a\\?|A\\) |B\\. |ANSWER: |B|<|>|&lt|\\[sound:|\\]|\t|\"|é|\n|\n){0,30}",
    ) {
        match parse(text.as_bytes()) {
            Ok(rows) => prop_assert!(rows.iter().all(|it| !it.answer.is_empty() && !it.wrong.contains(&it.answer))),
            Err(mistake) => prop_assert!(!mistake.cause.to_string().is_empty()),
        }
    }
}
