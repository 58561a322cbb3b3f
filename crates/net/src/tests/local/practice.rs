//! A question every turn, and the record of the answers.

use proptest::prelude::*;
use rules::testing::{any_rules, linked, seeded};
use rules::{Ask, Prompt, QuestionSet, Topic};
use store::QuestionFile;

use super::*;

fn every_turn(setup: GameSetup, dice: Dice) -> Watched {
    let questions = setup.questions.or(Some(Topic::Minus(20).into()));
    let seats = [red(), Seat::person("Blue").unwrap()];
    let watched =
        Watched::of(GameSetup { questions, ask: Ask::Turn, ..setup }, &seats, dice, BY_HAND);
    watched.store.note_players(&seats);
    watched
}

impl Watched {
    fn question(&mut self) -> Prompt {
        while self.awaited().unwrap().1 != Task::Answer {
            self.go_on(|_| true);
        }
        self.host.session.state.quiz.open.clone().unwrap().question.prompt
    }

    fn stored_answers(&self) -> u32 {
        let all = self.store.progress();
        all.iter().flat_map(|it| it.1.facts()).map(|(_, fact)| fact.right + fact.wrong).sum()
    }
}

#[test]
fn a_miss_is_asked_again_in_the_next_game_and_only_of_that_player() {
    let mut game = every_turn(setup_on(classic(), Rules::default()), dice(&[]));
    for _ in 0..20 {
        game.question();
        game.answer(true);
    }
    let missed = game.question();
    game.answer(false);
    game.host = game.another();
    game.events = game.host.session.open();
    assert_eq!(game.question(), missed);
    let wrong = |(_, progress): &(_, rules::Progress)| progress.hardest().len();
    assert_eq!(Vec::from_iter(game.store.progress().iter().map(wrong)), [0, 1]);
}

#[test]
fn an_answer_counts_once_when_a_kill_came_after_its_save() {
    let mut game = every_turn(setup_on(classic(), Rules::default()), dice(&[]));
    game.question();
    game.answer(true);
    std::fs::remove_dir_all(game.store.data_dir().join("answers")).unwrap();
    assert_eq!(game.stored_answers(), 1);
    game.resume(BY_HAND);
    game.question();
    game.store.delete_game(&game.store.saved_game().unwrap()).unwrap();
    assert_eq!(game.stored_answers(), 1);
}

#[test]
fn a_first_question_displaces_no_game_until_it_is_answered() {
    let mut game = every_turn(setup_on(classic(), Rules::default()), dice(&[]));
    game.question();
    game.answer(true);
    let old = game.store.saved_game();
    game.host = game.another();
    assert!(game.host.claim_save());
    game.events = game.host.session.open();
    game.question();
    assert_eq!(game.store.saved_game(), old);
    game.answer(false);
    assert_eq!(game.store.unfinished_games().len(), 2);
}

#[test]
fn a_game_whose_questions_are_lost_goes_on_without_them() {
    let (questions, question_file) =
        (Some(QuestionSet::OWN), Some(QuestionFile::of_rows(Vec::new())));
    let mut game =
        every_turn(GameSetup { questions, question_file, ..GameSetup::default() }, dice(&[]));
    game.advance();
    assert_eq!(game.awaited(), Some((0, Task::Roll, true)));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn each_turn_has_one_question_and_each_answer_counts_once_through_relaunches(
        rules in any_rules(), seed: u64,
    ) {
        let mut game = every_turn(setup_on(linked(), rules), Dice::new(seed));
        let (mut replica, mut answers) = (Replica::of(game.game()), 0);
        for step in 0..120 {
            for event in game.events.drain(..game.events.len() - 1) {
                prop_assert!(event.news.apply_to(&mut replica).is_ok(), "{:?}", event);
            }
            match game.awaited() {
                None => break,
                _ if step % 7 == 6 && game.game().has_begun() => game.resume(BY_HAND),
                Some((_, Task::Answer, _)) => {
                    prop_assert_eq!(game.game().underway(), None);
                    game.answer(step % 5 > 0);
                    answers += 1;
                }
                Some(_) => game.go_on(|_| true),
            }
        }
        let (moves, is_answered) = (game.game().moves(), game.game().has_answered_this_turn());
        let ends_a_turn = |made: &&rules::Move| made.next != Some(made.player) || !made.missed.is_empty();
        prop_assert_eq!(answers, moves.iter().filter(ends_a_turn).count() + usize::from(is_answered));
        prop_assert_eq!(game.stored_answers() as usize, answers);
    }
}
