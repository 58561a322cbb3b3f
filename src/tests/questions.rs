//! Questions in the window: choosing them, answering them, and what was missed.

use rules::{QuestionSet, Topic};
use ui::engine::Pasted;

use super::tester::*;
use crate::screens::Draft;

fn at_a_question(flags: &str) -> Tester {
    let mut tester = Tester::new(&format!("{TWO} {flags}"));
    tester.roll_until(Turn::Answering);
    tester.until_asked();
    tester
}

#[test]
fn a_right_answer_climbs_the_ladder_and_a_wrong_one_is_shown_the_right() {
    let mut tester = at_a_question("--questions sums-20 --dice 4,4 --speed instant --json");
    tester.expect("Red, answer to climb the ladder!");
    assert_eq!(tester.get::<Shown>().positions, [4, 0]);
    tester.answer(true);
    tester.expect("That's right!");
    tester.roll_until(Turn::Answering);
    let right = tester.answer(false);
    tester.wait(2.5);
    assert_eq!(tester.count::<Section>(), 1, "the card stays long enough to read");
    tester.expect(&format!("Good try! The answer is {right}"));
    tester.until_asked();
    assert_eq!(tester.get::<Shown>().positions, [14, 4]);
    assert_eq!(tester.printed.events()[1..4], ["question", "answered", "move"]);
}

#[test]
fn more_presses_of_space_answer_nothing_but_arrows_and_a_pad_do() {
    let mut tester = at_a_question("--questions dots --dice 4");
    for _ in 0..3 {
        tester.key(Key::Space);
        tester.wait(0.6);
    }
    assert_eq!(tester.turn(), Some(Turn::Answering));
    tester.press_pad(GamepadButton::DPadDown);
    tester.press_pad(GamepadButton::South);
    tester.frames(3);
    assert_eq!(tester.game().moves().len(), 1);
}

#[test]
fn an_open_question_outlasts_the_menu_a_new_shape_and_leaving() {
    let mut tester = at_a_question("--questions times-tables --dice 4");
    let labels = |it: &mut Tester| Vec::from_iter(it.controls().into_iter().map(|it| it.0));
    let asked = labels(&mut tester);
    tester.click_through(&["Menu", "Resume"]);
    tester.resize(390.0, 844.0);
    assert_eq!(labels(&mut tester), asked);
    let mut tester = tester.relaunch("--resume");
    tester.until_asked();
    assert_eq!((labels(&mut tester), tester.get::<Shown>().positions[0]), (asked, 4));
    tester.confirm(&["Menu", "Restart"], "Start new");
    tester.until_asked();
    assert_eq!(tester.focused(), "Roll dice");
}

#[test]
fn story_lists_what_each_player_missed_and_no_odds_are_shown() {
    let mut tester = Tester::new(&format!(
        "{TWO} --questions sums-10 --board bunny-hop --dice 4,4 --speed instant"
    ));
    tester.prefs().show_chances = true;
    tester.play_out(|it| {
        assert!(!it.says("%"));
        match it.turn() {
            Some(Turn::Answering) => _ = it.answer(it.get::<Shown>().player == 0),
            _ => it.key(Key::Space),
        }
    });
    tester.wait(6.0);
    tester.click("Story");
    let replies = tester.get::<Shown>().replies.clone();
    let (own, missed): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.player == 0);
    tester.expect(&format!("Red: {0} of {0} right", own.len()));
    tester.expect(&format!("Blue: 0 of {} right", missed.len()));
    tester.expect(&missed[0].prompt.to_string());
    tester.expect(&format!("{}, not {}", missed[0].answer, missed[0].given));
}

#[test]
fn each_player_has_their_own_set_and_a_file_may_be_one() {
    let mut tester = Tester::new("--dice 4");
    tester.click_through(&["3 players", "Learn", "Example file"]);
    tester.wait(1.0);
    tester.expect("The next game asks the 12 questions in");
    tester.click_through(&["Player 2's questions", "Count the dots", "Player 3's questions"]);
    tester.click_through(&["No questions", "At ladders and snakes"]);
    tester.wait(0.5);
    std::fs::remove_file(tester.folder.path().join("Animal questions.csv")).unwrap();
    let mut tester = tester.relaunch("--dice 4");
    tester.click("Start game");
    let sets = Vec::from_iter(tester.game().seats().iter().map(|seat| seat.questions()));
    assert_eq!(sets, [Some(QuestionSet::OWN), Some(Topic::Dots.into()), None]);
    tester.roll();
    tester.until(|it| it.says("answer to climb"));
}

#[test]
fn a_dropped_spreadsheet_is_told_how_to_save_itself_and_changes_nothing() {
    let mut tester = Tester::new("--questions dots");
    drop_sheet(&mut tester, "quiz.XLSX", "PK\x03\x04");
    tester.expect("pick CSV");
    tester.click("Start game");
    assert_eq!(tester.game().seats()[1].questions(), Some(Topic::Dots.into()));
}

fn drop_sheet(tester: &mut Tester, name: &str, text: &str) {
    tester.drop_file(tester.write(name, text));
    tester.wait(1.0);
}

#[test]
fn a_dropped_sheet_is_shown_first_and_then_asked_with_its_explanation() {
    let mut tester = Tester::new("--dice 4");
    let sheet =
        "Question,Option 1,Option 2,Correct,Explanation\n7 x 8,54,56,B,Seven eights\nEmpty?";
    drop_sheet(&mut tester, "quiz.csv", sheet);
    tester.expect("Left out, line 3");
    tester.click_through(&["Use 1 question", "At ladders and snakes", "Close", "Start game"]);
    tester.roll_until(Turn::Answering);
    tester.until_asked();
    assert!(!tester.says("Seven eights"));
    tester.click("54");
    tester.wait(1.0);
    tester.expect("The answer is 56");
    tester.expect("Seven eights");
}

#[test]
fn a_key_in_doubt_must_be_settled_and_what_was_chosen_outlasts_a_launch() {
    let mut tester = Tester::new("");
    drop_sheet(&mut tester, "quiz.csv", "Question,A,B,C,Answer\n3 - 2,2,1,3,2");
    tester.expect("column E could name the right answer");
    tester.click("Use 1 question");
    assert_eq!(tester.menu(), Menu::Sheet);
    tester.click_through(&["1 means the first choice", "Use 1 question"]);
    tester.wait(1.0);
    let tester = tester.relaunch("");
    assert_eq!(tester.get::<Draft>().question_file.as_ref().unwrap().rows()[0].answer, "1");
}

#[test]
fn pasted_cells_can_be_given_other_roles_by_a_pad_and_are_kept() {
    let mut tester = Tester::new("");
    tester.click_through(&["Learn"]);
    tester.app.world_mut().trigger(Pasted("Paris\tFrance\nRome\tItaly".into()));
    tester.wait(1.0);
    for control in ["Columns", "Column B", "Question", "Close", "Use 2 questions"] {
        tester.pad_to(control);
        tester.wait(1.0);
    }
    let tester = tester.relaunch("");
    let first = tester.get::<Draft>().question_file.as_ref().unwrap().rows()[0].clone();
    assert_eq!([first.question, first.answer], ["France", "Paris"]);
}

#[test]
fn only_a_table_of_squares_is_a_board_and_never_on_the_questions_screen() {
    let mut tester = Tester::new("");
    for (name, text) in
        [("a.csv", "How many sides has a hexagon?,6,9"), ("b.txt", "le chien\tdog\nle chat\tcat")]
    {
        drop_sheet(&mut tester, name, text);
        assert_eq!(tester.menu(), Menu::Sheet, "{text}");
        tester.click_through(&["Close", "Close"]);
    }
    drop_sheet(&mut tester, "c.csv", "4,14\n30,9");
    tester.expect("Added the board");
    tester.click_through(&["Learn"]);
    drop_sheet(&mut tester, "d.toml", "4,14\n30,9");
    assert_eq!(tester.menu(), Menu::Sheet);
}
