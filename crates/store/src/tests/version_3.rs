//! The third version of the save and the settings, and the copy of a question file.

use rules::{Progress, Prompt, Topic, WayOfMoving};

use super::{assert_told_once, empty_store, put, sample, store_with};
use crate::format::decode;
use crate::question_file::{QuestionSheet, Role};
use crate::{QuestionFile, SavedGame};

const SAVE: &str = include_str!("../../../../tests/formats/save-3.json");
const COPY: &str = "questions/00c0ffee12345678.json";

#[test]
fn a_save_of_version_3_stands_at_its_question_and_finds_the_others() {
    let (_dir, store) = store_with("save.json", SAVE);
    put(&store, COPY, sample("questions-1.json"));
    let SavedGame { game, quiz, question_file, .. } = store.saved_game().unwrap();
    assert_eq!((game.positions_so_far(), game.has_real_die()), (vec![2, 5], true));
    assert_eq!(game.seats()[0].moving(), WayOfMoving::Point);
    assert_eq!((quiz.open.unwrap().right, &quiz.replies[0].prompt), (1, &Prompt::Sum(3, 4)));
    assert_eq!(store.questions_of(&question_file.unwrap())[1].answer, "A kitten");
}

#[test]
fn a_lost_copy_of_the_questions_is_told_of_and_does_not_cost_the_game() {
    let (_dir, store) = store_with("save.json", SAVE);
    assert_eq!(store.questions_of(&store.saved_game().unwrap().question_file.unwrap()), []);
    assert_told_once(&store, "goes on without them");
}

#[test]
fn a_save_whose_move_or_question_cannot_be_is_damaged() {
    for (sound, spoilt) in [
        (r#""steps": 5"#, r#""steps": 6"#),
        (r#""steps": 5"#, r#""steps": 4"#),
        (r#""jumps": 0"#, r#""jumps": 2"#),
        (r#""right": 1"#, r#""right": 2"#),
        (r#"{ "player": 0, "set""#, r#"{ "player": 2, "set""#),
        (r#""open""#, r#""shut""#),
    ] {
        assert!(decode::<SavedGame>(SAVE.replace(sound, spoilt).as_bytes()).is_err(), "{spoilt}");
    }
}

#[test]
fn settings_of_version_3_have_the_voice_the_die_and_what_each_player_does() {
    let (_dir, store) = store_with("settings.json", sample("settings-3.json"));
    let settings = store.settings();
    let (moving, questions) = (settings.seats[0].moving, settings.seats[0].questions);
    assert_eq!((moving, questions), (WayOfMoving::Hop, Some(Topic::TimesTables.into())));
    assert_eq!((settings.voice, settings.real_die), (true, true));
    assert_eq!(settings.question_file.unwrap().name().to_string(), "animals");
}

#[test]
fn a_remembered_question_file_is_read_afresh_unless_it_is_spoilt_or_gone() {
    let (_dir, store) = empty_store();
    let path = store.example_questions().unwrap();
    let first = QuestionFile::read(&path).unwrap();
    std::fs::write(&path, "a,1,2").unwrap();
    assert_eq!(store.example_questions().unwrap(), path);
    assert_eq!(store.questions_of(&store.refreshed_questions(&first)).len(), 1);
    std::fs::write(&path, "a").unwrap();
    assert_eq!(store.refreshed_questions(&first), first);
    std::fs::remove_file(&path).unwrap();
    assert_eq!(store.refreshed_questions(&first), first);
    assert_told_once(&store, "line 1");
}

#[test]
fn later_versions_have_explanations_and_tell_that_a_file_was_checked() {
    let (_dir, store) = store_with("save.json", sample("save-5.json"));
    put(&store, "settings.json", sample("settings-7.json"));
    put(&store, COPY, sample("questions-2.json"));
    let SavedGame { quiz, question_file, .. } = store.saved_game().unwrap();
    let (file, explanation) =
        (question_file.unwrap(), Some("They make it from nectar.".to_owned()));
    assert_eq!(
        [&quiz.open.unwrap().explanation, &store.questions_of(&file)[0].explanation],
        [&explanation; 2]
    );
    assert!(file.checked.is_some() && store.settings().question_file == Some(file));
}

#[test]
fn a_file_that_somebody_corrected_is_never_read_again_without_them() {
    let (_dir, store) = store_with("towns.csv", "Paris,France\nRome,Italy");
    let mut sheet = QuestionSheet::read(&store.path("towns.csv")).unwrap();
    sheet.set_role(1, Role::Question);
    let file = sheet.to_file();
    assert_eq!(store.refreshed_questions(&file).rows()[0].question, "France");
    put(&store, "towns.csv", "Oslo,Norway\nRome,Italy");
    assert_eq!(store.refreshed_questions(&file), file);
    assert_told_once(&store, "changed since you checked it");
}

#[test]
fn answers_of_version_1_count_once_beside_a_save_with_stars() {
    let (_dir, store) = store_with("save.json", sample("save-5-stars.json"));
    let saved = store.saved_game().unwrap();
    assert!(saved.game.stars(0) == Some(1) && saved.game.is_question_due());
    store.note_players(saved.game.seats());
    put(&store, "answers/any.json", sample("answers-1.json"));
    let counts = || {
        let facts = |(_, progress): &(_, Progress)| {
            Vec::from_iter(progress.facts().map(|it| (it.1.right, it.1.wrong)))
        };
        Vec::from_iter(store.progress().iter().map(facts))
    };
    assert_eq!(counts(), [vec![(1, 0)], vec![(1, 0), (0, 1)]]);
    store.delete_game(&saved).unwrap();
    let [blue, red] = ["Blue", "Red"].map(|name| store.players().named(name).unwrap().id);
    store.merge_player(blue, red).unwrap();
    assert_eq!(counts(), [[(1, 0), (1, 0), (0, 1)]]);
}
