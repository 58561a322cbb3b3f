//! Which questions come, and with which answers.

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;

fn own(question: &str, answer: &str, wrong: &[&str]) -> OwnQuestion {
    let wrong = wrong.iter().map(|&it| it.to_owned()).collect();
    OwnQuestion { question: question.into(), answer: answer.into(), wrong, explanation: None }
}

fn drawn(seed: u64, set: QuestionSet, rows: &[OwnQuestion], count: usize) -> Vec<Posed> {
    let mut quiz = Quiz::default();
    let mut next = |turn| {
        let posed = quiz.pose(seed, (0, set), rows, &Wishes::default()).unwrap().clone();
        quiz.answer(turn % 2, 0).unwrap();
        posed
    };
    (0..count).map(&mut next).collect()
}

fn choices_for(question: &str, rows: &[OwnQuestion]) -> Vec<String> {
    let all = drawn(1, QuestionSet::OWN, rows, rows.len());
    let posed = all.into_iter().find(|it| it.question.prompt.to_string() == question).unwrap();
    let mut choices = posed.question.choices;
    choices.sort();
    choices
}

#[test]
fn a_row_with_no_wrong_answers_borrows_those_of_its_own_kind() {
    let rows = [
        own("Legs of a cat?", "4", &[]),
        own("Seasons?", "4", &[]),
        own("Toes on a foot?", "5", &[]),
        own("Red and blue?", "Purple", &[]),
        own("Is snow cold?", "Yes", &["No"]),
    ];
    assert_eq!(choices_for("Legs of a cat?", &rows), ["4", "5"]);
    assert_eq!(choices_for("Red and blue?", &rows), ["Purple", "Yes"]);
    assert_eq!(choices_for("Is snow cold?", &rows), ["No", "Yes"]);
}

#[test]
fn rows_with_no_wrong_answers_borrow_from_each_other_first() {
    let mut rows = vec![own("Baby cat?", "Kitten", &[]), own("Baby dog?", "Puppy", &[])];
    rows.extend([own("Is snow hot?", "No", &["Yes"]), own("Bees make?", "Honey", &["Silk"])]);
    assert_eq!(choices_for("Baby cat?", &rows), ["Kitten", "Puppy"]);
}

#[test]
fn another_right_answer_to_the_same_question_is_never_offered_as_wrong() {
    let mut rows = vec![own("Name a pet", "Cat", &[]), own("name a pet", "Dog", &[])];
    assert_eq!(without_wrong_answers(&Vec::from_iter(&rows)).next(), Some(0));
    rows.push(own("Name a tree", "Oak", &[]));
    assert_eq!(without_wrong_answers(&Vec::from_iter(&rows)).next(), None);
    assert_eq!(choices_for("Name a pet", &rows), ["Cat", "Oak"]);
}

#[test]
fn a_sum_with_no_wrong_answers_offers_near_misses_in_its_own_form() {
    for (question, answer, near) in [
        ("14 - 8", "6", "4 5 7 8"),
        ("What is 7 times 5?", "35", "33 34 36 37"),
        ("3 − 3 = ?", "0", "1 2"),
        ("1,5 + 1", "2,5", "2,3 2,4 2,6 2,7"),
        ("1/4 + 1/4", "1/2", "1/1 1/3 1/4"),
        ("٥ + ٤", "٩", "٧ ٨ ١٠ ١١"),
    ] {
        let choices =
            choices_for(question, &[own(question, answer, &[]), own("Year?", "1999", &[])]);
        let misses = choices.iter().filter(|choice| near.split(' ').any(|it| it == *choice));
        assert_eq!((choices.len(), misses.count()), (3, 2), "{question}: {choices:?}");
    }
    let rows = [own("A number between 3 and 9?", "5", &[]), own("Year?", "1999", &[])];
    assert_eq!(choices_for("A number between 3 and 9?", &rows), ["1999", "5"]);
}

#[test]
fn all_of_the_above_comes_last_whether_it_is_right_or_wrong() {
    let rows = [
        own("Fruit?", "All of the above", &["Fig", "Plum", "Pear"]),
        own("¿Vuela?", "Búho", &["Ninguna de las anteriores", "Gato"]),
    ];
    for Posed { question: Question { choices, .. }, right, .. } in
        drawn(1, QuestionSet::OWN, &rows, 40)
    {
        assert!(choices.last().unwrap().len() > 10, "{choices:?}");
        assert!(rows.iter().any(|row| row.answer == choices[right]));
    }
}

#[test]
fn the_right_answer_is_in_each_place_about_as_often() {
    let posed = drawn(1, Topic::Dots.into(), &[], 600);
    for place in 0..3 {
        let count = posed.iter().filter(|it| it.right == place).count();
        assert!((160..240).contains(&count), "{count} in place {place}");
    }
}

#[test]
fn a_board_with_questions_must_be_finishable_from_the_start_of_every_jump() {
    // Only a counter that missed the ladder on 8 could be beneath these snakes, which lead to 8.
    let ladders: Vec<_> = (3..=8).map(|foot| [foot, 20]).collect();
    let snakes: Vec<_> = (9..=14).map(|head| [head, 8]).collect();
    let start = |seat: Seat| {
        Game::new(board(5, 4, &ladders, &snakes), Rules::default(), vec![seat], Dice::new(0))
    };
    let asked = |seat: Seat| seat.with_questions(Some(Topic::Dots.into()));
    assert!(start(Seat::person("").unwrap()).is_ok());
    assert!(start(asked(Seat::computer("").unwrap())).is_ok());
    let refusal = start(asked(Seat::person("").unwrap())).unwrap_err();
    assert_eq!(refusal, Unplayable::Unfinishable(vec![8]).into());
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_built_in_question_has_one_true_answer_within_its_range(seed: u64, set in 0..5_usize) {
        let (set, most) = (Topic::all().nth(set).unwrap().into(), [10, 10, 20, 100, 100][set]);
        for Posed { question: Question { prompt, choices }, right, .. } in drawn(seed, set, &[], 12) {
            let written = prompt.to_string();
            let numbers = written.split(' ').filter_map(|word| word.parse::<usize>().ok());
            let truth = match prompt {
                Prompt::Sum(..) => numbers.sum(),
                Prompt::Product(..) => numbers.product(),
                _ => written.matches('●').count(),
            };
            prop_assert!((1..=most).contains(&truth));
            prop_assert_eq!(&choices[right], &truth.to_string());
            prop_assert_eq!(choices.iter().collect::<HashSet<_>>().len(), 3);
        }
    }

    #[test]
    fn none_comes_twice_until_all_have_come_nor_twice_running(
        seed: u64, count in 2..9_usize, wrong in 0..7_usize,
    ) {
        let wrong = &["a", "b", "c", "d", "e", "f"][..wrong];
        let rows: Vec<_> = (0..count).map(|it| own(&format!("Q{it}"), &it.to_string(), wrong)).collect();
        let posed = drawn(seed, QuestionSet::OWN, &rows, 4 * count);
        let asked: Vec<String> = posed.iter().map(|it| it.question.prompt.to_string()).collect();
        prop_assert!(asked.chunks(count).all(|round| round.iter().collect::<HashSet<_>>().len() == count));
        prop_assert!(asked.windows(2).all(|pair| pair[0] != pair[1]));
        for (posed, asked) in posed.iter().zip(asked) {
            prop_assert!(posed.is_sound());
            prop_assert_eq!(&posed.question.choices[posed.right], &asked[1..]);
        }
    }
}
