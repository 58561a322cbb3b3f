//! A class in the window: its teacher, and its pupils' devices, on loopback.

use rules::Ask;

use super::tester::*;
use crate::game::{CurrentClass, CurrentRoom};
use crate::screens::Draft;

/// A teacher who has opened a class from an empty folder, and what a pupil would type to join it.
pub(super) fn teaching() -> (Tester, String) {
    let mut teacher = Tester::hosting("");
    teacher.click_through(&["Learn", "Sums to 10", "Class", "Start class"]);
    together([&mut teacher], |[it]| it.get::<CurrentClass>().status.number.is_some());
    let CurrentClass { link, status, .. } = teacher.get();
    let typed = format!("{} {}", link.as_ref().unwrap().server, status.number.as_ref().unwrap());
    (teacher, typed)
}

/// A device that has typed the address and the number, and is asked who is playing.
pub(super) fn arriving(typed: &str) -> Tester {
    let mut pupil = Tester::new("--speed instant");
    pupil.join(typed);
    together([&mut pupil], |[it]| it.menu() == Menu::Pupils);
    pupil.wait(0.5);
    pupil
}

pub(super) fn enrol(pupil: &mut Tester, name: &str) {
    pupil.fill_in("Player 1's name", name);
    pupil.click("Start game");
    until_a_question(pupil);
}

fn until_a_question(pupil: &mut Tester) {
    together([pupil], |[it]| it.turn() == Some(Turn::Answering) && it.says("answer for a star"));
}

/// Answers the question, rolls, and gives the question.
pub(super) fn take_a_turn(pupil: &mut Tester, rightly: bool) -> String {
    until_a_question(pupil);
    pupil.wait(0.6);
    let question = pupil.get::<Shown>().asking.clone().unwrap().question;
    let right = question.prompt.result().unwrap().to_string();
    pupil.click(question.choices.iter().find(|it| (**it == right) == rightly).unwrap());
    pupil.until_turn(Turn::Waiting);
    pupil.roll();
    pupil.until(|it| it.turn() != Some(Turn::Waiting));
    question.prompt.to_string()
}

fn answers(teacher: &Tester) -> usize {
    teacher.get::<CurrentClass>().table.by_child().iter().map(|it| it.right + it.wrong).sum()
}

#[test]
fn a_lesson_goes_from_an_empty_folder_to_a_table_and_the_tablet_keeps_no_pupil() {
    let (mut teacher, typed) = teaching();
    let mut pupil = arriving(&typed);
    enrol(&mut pupil, "Maya");
    take_a_turn(&mut pupil, true);
    let missed = take_a_turn(&mut pupil, false);
    together([&mut teacher, &mut pupil], |[it, _]| answers(it) == 2);
    teacher.expect("Maya");
    teacher.expect("1 right!");
    assert!(!teacher.says(&missed), "the whiteboard shows no mistake");

    teacher.confirm(&["Finish"], "Finish");
    together([&mut teacher, &mut pupil], |[_, it]| it.state() == GameState::Won);
    pupil.wait(9.0);
    pupil.click("Done");
    pupil.wait(1.0);
    assert!(pupil.state() == GameState::Setup && !pupil.get::<CurrentRoom>().is_entered());
    assert!(!pupil.folder.path().read_dir().unwrap().flatten().any(|it| has(&it.path(), "Maya")));

    teacher.click("Leave");
    let mut teacher = teacher.relaunch("");
    teacher.click_through(&["Learn", "Class", "Table of Classic: Sums to 10, just now"]);
    teacher.expect("Maya: 1 of 2 right");
    teacher.click_through(&["By question", "Save as CSV"]);
    teacher.expect(&format!("{missed}: 0 of 1 right"));
    assert!(has(&teacher.folder.path().join("class.csv"), &format!("Maya,{missed},0,1")));
}

/// Whether a file, or any in a folder, has these words.
fn has(path: &std::path::Path, words: &str) -> bool {
    let mut inside = path.read_dir().into_iter().flatten().flatten();
    std::fs::read_to_string(path).is_ok_and(|it| it.contains(words))
        || inside.any(|it| has(&it.path(), words))
}

#[test]
fn the_teacher_pauses_renames_and_removes() {
    let (mut teacher, typed) = teaching();
    let mut pupil = arriving(&typed);
    enrol(&mut pupil, "Mya");
    together([&mut teacher, &mut pupil], |[it, _]| it.says("Mya"));
    teacher.click("Pause all");
    together([&mut teacher, &mut pupil], |[teacher, it]| {
        it.says("Time to listen") && teacher.says("Resume")
    });
    assert!(!pupil.says("answer for a star"));
    teacher.click_through(&["Resume", "Children", "Mya", "Easier questions", "First name"]);
    teacher.type_text("Maya");
    teacher.click("Done");
    together([&mut teacher, &mut pupil], |[_, it]| it.says("Maya, answer for a star"));
    assert!(teacher.get::<CurrentClass>().status.children().all(|it| it.is_easier));
    together([&mut teacher], |[it]| it.says("Maya"));
    teacher.confirm(&["Maya", "Remove"], "Remove");
    together([&mut teacher, &mut pupil], |[_, it]| it.says("the teacher has removed you"));
}

#[test]
fn play_goes_on_without_the_teacher_whose_next_launch_has_every_answer_once() {
    let (mut teacher, typed) = teaching();
    let mut pupil = arriving(&typed);
    enrol(&mut pupil, "Maya");
    take_a_turn(&mut pupil, true);
    together([&mut teacher, &mut pupil], |[it, _]| answers(it) == 1);
    let (folder, link) =
        (teacher.folder.clone(), teacher.get::<CurrentClass>().invitation().unwrap());
    drop(teacher);
    take_a_turn(&mut pupil, true);
    let mut pupil = pupil.relaunch(&format!("--join {link} --speed instant"));
    take_a_turn(&mut pupil, false);
    let mut teacher = Tester::in_folder(folder, "");
    together([&mut teacher, &mut pupil], |[it, _]| answers(it) >= 3);
    assert_eq!((teacher.state(), answers(&teacher)), (GameState::Teaching, 3));

    until_a_question(&mut pupil);
    pupil.confirm(&["Menu", "Finish now"], "Finish now");
    together([&mut pupil], |[it]| it.state() == GameState::Won);
    pupil.wait(9.0);
    pupil.click("Play again");
    until_a_question(&mut pupil);
}

#[test]
fn a_lesson_is_kept_and_its_link_sets_up_the_same_game_at_home() {
    let mut teacher = Tester::new("--board bunny-hop --team --questions times-2,5 --ask turn");
    teacher.prefs().site = "https://example.org/".into();
    teacher.click_through(&["Learn", "Class", "Send home"]);
    teacher.until(|it| it.says("reports to nobody"));
    let lesson = teacher.store().lessons().remove(0);
    let link = lesson.link_at(&store::Site::typed("https://example.org/").unwrap()).unwrap();

    let mut teacher = teacher.relaunch("--board classic");
    teacher.click_through(&["Learn", "Class", "Use again: Bunny Hop: Times 2, 5"]);
    assert!(teacher.get::<Draft>().rules.team.is_some());

    let mut home = Tester::new("");
    home.join(&link);
    home.click("Start game");
    home.until(|it| it.says("answer for a star"));
    let game = home.game();
    assert_eq!((game.board(), game.asks()), (&lesson.board.unwrap().board, Some(Ask::Turn)));
    assert_eq!(
        (game.team().is_some(), game.seats()[1].questions()),
        (true, Some(lesson.questions))
    );
}
