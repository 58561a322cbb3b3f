//! The game's own layout, however it is saved.

use proptest::prelude::*;
use rules::testing::seeded;

use super::{assert_refused, parse, read};

#[test]
fn every_way_to_save_one_sheet_reads_alike() {
    for text in [
        "\"Red, or blue?\",Red,Blue\n1.5 + 1,2.5\n",
        "Red, or blue?;Red;Blue\r\n1.5 + 1;2.5;",
        "Red, or blue?\tRed\tBlue\r1.5 + 1\t2.5\r",
        "\u{feff}sep=|\nRed, or blue?|Red|Blue\n1.5 + 1|2.5",
        "Quiz, week 3;;\n;;\nQUESTION:;Answer;Wrong 1\n\nRed, or blue?;Red;Blue\n;;\n1.5 + 1;2.5;\n",
        "Questions\nClass;3B\nQuestion;Answer\nRed, or blue?;Red;Blue\nQuestion;Answer\n1.5 + 1;2.5",
        ";Red, or blue?;;Red;;Blue;\n;1.5 + 1;;2.5;;;",
        "No;Wrong;Correct answer;Question;Notes;Status\n1;Blue;Red;Red, or blue?;easy;done\n2;;2.5;1.5 + 1;",
        "\"Red,\n or\u{a0}blue? \", Red ,Blue,Red,Blue\n1.5 + 1,\"2.5\"",
        "\"Red, or blue?\", \"Red\", \"Blue\"\n\"1.5 + 1\", \"2.5\"",
    ] {
        assert_eq!(read(text), ["Red, or blue?|Red|Blue", "1.5 + 1|2.5"], "{text:?}");
    }
}

#[test]
fn decimal_commas_and_semicolons_in_a_question_are_not_taken_for_separators() {
    assert_eq!(read("1,5 + 1;2,5\n0,5 + 1;1,5"), ["1,5 + 1|2,5", "0,5 + 1|1,5"]);
    assert_eq!(read("Is ; a comma?,No\nIs . a dot?,Yes"), ["Is ; a comma?|No", "Is . a dot?|Yes"]);
    assert_eq!(read("a,\"b;c\"\nd,\"e;f\""), ["a|b;c", "d|e;f"]);
}

#[test]
fn the_word_question_among_the_questions_is_no_heading() {
    assert_eq!(read("dog,perro\nquestion,pregunta"), ["dog|perro", "question|pregunta"]);
    assert_eq!(read("What is asked?,Question\n1 + 1,2"), ["What is asked?|Question", "1 + 1|2"]);
}

#[test]
fn excels_code_pages_and_its_unicode_text_keep_every_script() {
    for (code_page, text) in [
        (encoding_rs::WINDOWS_1252, "6 × 7;42\nWhere is Zoë’s café?;Besançon"),
        (encoding_rs::WINDOWS_1252, "6 × 7;42\n8 ÷ 2;4"),
        (
            encoding_rs::WINDOWS_1250,
            "Gdzie mieszka żółw?;W skorupie\nCo je pająk?;Muchę\nKto śpi zimą?;Niedźwiedź",
        ),
        (encoding_rs::WINDOWS_1251, "Сколько ног у паука?;Восемь\nКто даёт молоко?;Корова"),
        (encoding_rs::SHIFT_JIS, "ねこの足は何本ですか;四本\nとりの足は何本ですか;二本"),
    ] {
        let expected: Vec<String> = text.lines().map(|line| line.replace(';', "|")).collect();
        assert_eq!(read(code_page.encode(text).0), expected);
        let utf16 = format!("\u{feff}{}", text.replace(';', "\t"));
        assert_eq!(read(Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes))), expected);
    }
}

#[test]
fn a_faulty_row_is_named_with_its_line() {
    assert_refused(
        "sep=,\r\n\"a\r\nb\",1\r\n\r\n\r\nWhy?,,3\r\nc,2",
        Some(6),
        "\"Why?\" has no answer",
    );
    assert_refused("Question,Answer\nWhy?\nc,2", Some(2), "has no answer");
    assert_refused("Week 3\na,1\nb,2", Some(1), "If it is a title");
    assert_refused("a,1\n,2", Some(2), "no question");
    assert_refused("a,1\nb,2,\"3\nc,4\n", Some(2), "never closed");
    assert_refused("a,1,2\nb,1", Some(2), "no wrong answer");
    assert_refused(format!("a,1\n{},2", "b".repeat(1001)), Some(2), "at most 1000");
    assert_refused(format!("a,1,{}", "b".repeat(201)), Some(1), "at most 200");
}

#[test]
fn a_file_that_is_no_sheet_of_questions_is_told_what_to_do() {
    for start in [&b"PK\x03\x04\x14\0"[..], b"\xd0\xcf\x11\xe0\xa1\xb1", b"<?xml version"] {
        assert_refused(start, None, "pick CSV");
    }
    assert_refused(b"\x89PNG\r\n\x1a\n\0\0", None, "as CSV");
    let unmarked = Vec::from_iter("a,1,2".encode_utf16().flat_map(u16::to_le_bytes));
    assert_refused(unmarked, None, "UTF-16 without its mark");
    for text in ["", "\n,,\n", "Question,Answer\n"] {
        assert_refused(text, None, "no questions");
    }
}

#[test]
fn ten_thousand_rows_and_five_megabytes_are_the_most() {
    let rows = |count| (0..count).map(|row| format!("q{row},{row}\n,\n")).collect::<String>();
    assert_eq!(read(format!("Title\nQuestion,Answer\n{}", rows(10_000))).len(), 10_000);
    assert_refused(rows(10_001), None, "over 10000 rows");
    assert_refused(rows(30_000), None, "over 10000 rows");
    assert_refused(rows(2) + &" ".repeat(5_000_000), None, "over 5 MB");
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn whatever_a_spreadsheet_writes_is_read_back(
        rows in prop::collection::vec(["[a-zя字,;\"']{1,6}\\?", "[a-z,;\"]{0,5}1", "[a-z,;\"]{0,5}2"], 1..6),
        separator in prop::sample::select(&b",;\t"[..]),
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        writer.write_record(["Question", "Answer", "Wrong"]).unwrap();
        rows.iter().for_each(|row| writer.write_record(row).unwrap());
        let expected: Vec<String> = rows.iter().map(|row| row.join("|")).collect();
        prop_assert_eq!(read(writer.into_inner().unwrap()), expected);
    }

    #[test]
    fn any_bytes_give_questions_that_can_be_asked_or_a_reason(
        bytes in prop::collection::vec(prop::sample::select(&b"ab1,,;\t\" \n\n\r\xe9\xff"[..]), 0..40),
    ) {
        match parse(&bytes) {
            Ok(rows) => {
                let mut quiz = rules::Quiz::default();
                for _ in &rows {
                    prop_assert!(quiz.pose(1, (0, rules::QuestionSet::OWN), &rows, &Default::default()).unwrap().is_sound());
                    quiz.answer(0, 0);
                }
            }
            Err(mistake) => prop_assert!(!mistake.cause.to_string().is_empty()),
        }
    }
}
