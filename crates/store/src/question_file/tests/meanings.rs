//! What columns and keys mean, and when that is in doubt.

use super::{assert_refused, joined, parse, read};
use crate::question_file::{Key, QuestionSheet, Role};

const ANIMALS: [&str; 2] = ["Hops?|Frog|Snail|Worm", "Flies?|Bee|Cat|Dog"];

#[test]
fn a_heading_is_understood_in_every_language() {
    for (heading, [first, second]) in [
        ("Pregunta,Opción 1,Opción 2,Opción 3,Respuesta correcta", ["2", "3"]),
        ("Enunciado,Alternativa A,Alternativa B,Alternativa C,Gabarito", ["b", "c"]),
        ("Question,Reponse 1,Reponse 2,Reponse 3,Bonne réponse", ["Réponse 2", "Réponse 3"]),
        ("Frage,Antwort A,Antwort B,Antwort C,Lösung", ["B)", "(C)"]),
        ("Soal,A,B,C,Kunci Jawaban", ["B", "C"]),
        ("Вопрос,Вариант А,Вариант Б,Вариант В,Номер правильного ответа", ["Б", "В"]),
        ("السؤال,الخيار أ,الخيار ب,الخيار ج,الإجابة الصحيحة", ["ب", "ج"]),
        ("प्रश्न,विकल्प 1,विकल्प 2,विकल्प 3,सही विकल्प", ["२", "३"]),
        ("প্রশ্ন,ক,খ,গ,সঠিক উত্তর", ["খ", "গ"]),
        ("题目,选项A,选项B,选项C,正确选项", ["Ｂ", "Ｃ"]),
        ("問題文,選択肢ア,選択肢イ,選択肢ウ,正解番号", ["イ", "ウ"]),
        ("questionText,optiona,optionB,option_c,correctOption", ["option_b", "optionC"]),
        ("Question,Answer,Answer,Answer,Correct", ["2.0", "3.0"]),
        ("Question,Options,,,Answer", ["B. Frog", "C. Bee"]),
        ("Vraag,Optie 1,Optie 2,Optie 3,Goed", ["Frog", "Bee"]),
        ("Vraag,A,B,C,Goed", ["B", "C"]),
        ("", ["Frog", "Bee"]),
    ] {
        let text = format!("{heading}\nHops?,Snail,Frog,Worm,{first}\nFlies?,Cat,Dog,Bee,{second}");
        assert_eq!(read(text), ANIMALS, "{heading}");
    }
}

#[test]
fn choices_may_share_a_cell_or_carry_their_letters_or_a_star() {
    for text in [
        "Question,Options,Answer\nHops?,\"A) Snail\nB) Frog\nC) Worm\",B\nFlies?,\"A) Cat\nB) Dog\nC) Bee\",C",
        "Question,Answers,Correct\nHops?,Snail|Frog|Worm,frog\nFlies?,Cat|Dog|Bee,BEE",
        "question,choices,answer\nHops?,\"['Snail', 'Frog', 'Worm']\",1\nFlies?,\"['Bee', 'Cat', 'Dog']\",0",
        "Question,Answer,Incorrect answers\nHops?,Frog,Snail|Worm\nFlies?,Bee,Cat|Dog",
        "Hops?,Snail | Frog | Worm,Frog\nFlies?,Cat | Dog | Bee,Bee",
        "Hops?,Snail,*Frog,Worm\nFlies?,Cat,Dog,Bee ✓",
        "Question,Option C,Key,Option A,Option B\nHops?,Worm,B,Snail,Frog\nFlies?,Bee,C,Cat,Dog",
        "Question,Answer,Option 1,Option 2\nHops?,Frog,Snail,Worm\nFlies?,Bee,Cat,Dog",
        "Question|Answer|Wrong|Wrong\nHops?|Frog|Snail|Worm\nFlies?|Bee|Cat|Dog",
    ] {
        assert_eq!(read(text), ANIMALS, "{text:?}");
    }
}

#[test]
fn of_several_right_answers_only_one_is_offered() {
    for key in ["\"1,3\"", "A and C", "AC", "Frog; Hare"] {
        let text =
            format!("Question,Answer 1,Answer 2,Answer 3,Correct\nHops?,Frog,Worm,Hare,{key}");
        assert_eq!(read(text), ["Hops?|Frog|Worm"], "{key}");
    }
}

#[test]
fn numbers_subjects_time_limits_and_links_are_neither_questions_nor_answers() {
    let expected = ["What hops?|Frog", "What flies?|Bee", "What swims?|Eel"];
    for text in [
        "Nature,What hops?,Frog,20\nNature,What flies?,Bee,20\nNature,What swims?,Eel,30",
        "Q1,What hops?,Frog,Easy\nQ2,What flies?,Bee,Easy\nQ3,What swims?,Eel,Easy\nQ4",
        "Question,Text,Answer\n1,What hops?,Frog\n2,What flies?,Bee\n3,What swims?,Eel",
        "Question,Answer,Seen at,Worth\nWhat hops?,Frog,http://a/1,5\nWhat flies?,Bee,,2\nWhat swims?,Eel,,9",
        "English,French\nWhat hops?,Frog\nWhat flies?,Bee\nWhat swims?,Eel",
        "Vraag,Antwoord\nWhat hops?,Frog\nWhat flies?,Bee\nWhat swims?,Eel",
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
}

#[test]
fn the_games_own_layout_is_read_though_its_cells_look_like_keys() {
    for text in [
        "1 + 1,2,3,1\n3 - 2,1,2,3\n2 + 2,4,3,5",
        "After A?,B,C,D\nAfter B?,C,A,B",
        "Snow is cold,True,False\nIce is hot,False,True\nRain is wet,True,False\nFog is damp,True,False",
        "1,one\n2,two\n3,three",
        "2 + 2,4,None of these\n2 + 3,5,None of these\n2 + 4,6,None of these",
        "droite,right\ngauche,left",
        "Capital of France?,Paris,paris",
    ] {
        assert_eq!(read(text), Vec::from_iter(text.lines().map(|it| it.replace(',', "|"))));
    }
}

#[test]
fn an_explanation_goes_with_its_question_and_a_long_one_is_cut() {
    let text = format!(
        "Answer explanation,Question,Answer\nIt has legs.,a,b\n,c,d\n{},e,f",
        "z".repeat(400)
    );
    let explanations = parse(text.as_bytes()).unwrap().into_iter().map(|it| it.explanation);
    let expected = [Some("It has legs.".into()), None, Some("z".repeat(300) + "…")];
    assert_eq!(Vec::from_iter(explanations), expected);
}

#[test]
fn what_could_be_read_in_two_ways_is_refused_with_the_cause() {
    let options = "Question,Option 1,Option 2,Option 3";
    for (text, line, cause) in [
        (format!("{options},Answer\n1 + 1,2,1,3,2\n2 + 1,3,2,1,3"), None, "column E could name"),
        (format!("{options},Answer index\na,x,y,z,1\nb,x,y,z,2"), None, "column E could name"),
        (format!("{options},Answer\na,x,y,z,0\nb,x,y,z,3\nc,x,y,z,1"), None, "column E could name"),
        (format!("{options},Answer\na,x,y,z,A\nb,x,y,z,E"), Some(3), "\"E\", which is none"),
        (format!("{options},Answer\na,Ox,Elk,Ram,Ox\nb,Ox,Elk,Ram,Rom"), Some(3), "\"Rom\""),
        (format!("{options},Answer\na,Ox,Elk,Ram,second"), Some(2), "\"second\""),
        (format!("{options}\na,x,y,z"), None, "no column is marked"),
        ("Question,A,B,C,Answer\na,x,y,z,A\nb,x,y,z,В".into(), Some(3), "none of the choices"),
        ("Question,Answer,Option 1,Option 2\n1 + 1,2,3,4\n3 - 2,1,5,4".into(), None, "column B"),
        ("Question,Answer,Correct\na,Ox,TRUE\na,Elk,FALSE".into(), None, "could each be"),
        ("Hops?,Snail,Frog,Worm,B\nFlies?,Cat,Dog,Bee,C".into(), None, "column E holds"),
        ("1,Hops?,2,Snail,Frog\n2,Flies?,1,Bee,Cat".into(), None, "column C holds"),
        ("7 x 8,54,56,58,2\n6 x 6,36,30,42,1".into(), None, "column E holds"),
        ("Frog,Hops?,Snail\nBee,Flies?,Cat".into(), None, "column A holds"),
        ("Vraag,Fout,Goed\nHops?,Snail,Frog\nFlies?,Cat,Bee".into(), None, "no column is marked"),
    ] {
        println!("{text}");
        assert_refused(text, line, cause);
    }
}

#[test]
fn a_person_settles_the_key_the_columns_and_the_heading() {
    let now = |sheet: &QuestionSheet| Vec::from_iter(sheet.to_file().rows().iter().map(joined));
    let mut sheet = QuestionSheet::pasted("Question\tA\tB\tC\tAnswer\n3 - 2\t2\t1\t3\t2").unwrap();
    assert_eq!((sheet.lacks_key(), sheet.rival_keys()), (true, &[Key::Text, Key::FromOne][..]));
    sheet.set_key(Key::FromOne);
    assert_eq!((sheet.doubt(), now(&sheet)), (None, vec!["3 - 2|1|2|3".into()]));

    let mut sheet = QuestionSheet::pasted("Stad\tLand\nParijs\tFrankrijk\nRome\tItalië").unwrap();
    sheet.set_has_heading(true);
    sheet.set_role(1, Role::Question);
    assert_eq!(now(&sheet), ["Frankrijk|Parijs", "Italië|Rome"]);
}
