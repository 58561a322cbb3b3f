//! Lessons: kept, backed up, and sent as links.

use proptest::prelude::*;
use rules::testing::seeded;
use rules::{Ask, OwnQuestion, QuestionSet};

use super::{assert_told_once, empty_store, sample, store_with};
use crate::format::{decode, fingerprint};
use crate::{Lesson, Site, Tally, is_lesson_link};

fn lesson() -> Lesson {
    decode(sample("lesson-1.json").as_bytes()).unwrap()
}

fn link_to(lesson: &Lesson) -> Result<String, String> {
    lesson.link_at(&Site::typed("a.org").unwrap()).map_err(|why| why.to_string())
}

#[test]
fn a_lesson_and_a_link_of_version_1_are_read_alike() {
    let (lesson, link) = (lesson(), sample("lesson-link-1.txt"));
    assert_eq!((lesson.questions, lesson.ask), (QuestionSet::OWN, Ask::Turn));
    assert_eq!((lesson.named_board().unwrap().board.cells(), lesson.own_questions.len()), (20, 2));
    assert!(is_lesson_link(&link));
    assert_eq!(Lesson::from_link(&link), Ok(lesson));
}

#[test]
fn a_lesson_is_kept_once_replaces_no_other_and_no_name_is_a_path() {
    let (_dir, store) = empty_store();
    let keep = |name: &str, ask| store.keep_lesson(Lesson { name: name.into(), ask, ..lesson() });
    let kept = [keep("../..", Ask::Turn), keep("Monday", Ask::Turn), keep("../..", Ask::Jumps)];
    assert_eq!(kept.each_ref().map(|it| &*it.name), ["../..", "../..", "../.. (2)"]);
    assert_eq!(store.lessons(), kept[1..]);
    store.delete_lesson(&kept[1]).unwrap();
    assert_eq!(store.lessons(), kept[2..]);
}

#[test]
fn a_damaged_lesson_is_set_aside() {
    let (_dir, store) = store_with("lessons/a.json", &sample("lesson-1.json")[..50]);
    assert_eq!(store.lessons(), []);
    assert_told_once(&store, "A lesson is damaged");
}

#[test]
fn a_backup_adds_a_lesson_once_and_replaces_none() {
    let ((dir, theirs), (_dir, ours)) = (empty_store(), empty_store());
    let backup = dir.path().join("a.snlbackup");
    theirs.keep_lesson(lesson());
    theirs.write_backup(&backup).unwrap();
    ours.keep_lesson(Lesson { ask: Ask::Jumps, ..lesson() });
    let added = [(); 2].map(|()| ours.restore(&backup).unwrap());
    assert_eq!(added, [Tally { lessons: 1, ..Tally::default() }, Tally::default()]);
    assert_eq!(ours.lessons().len(), 2);
}

#[test]
fn a_sheet_that_is_too_long_for_a_link_is_told_how_much_would_fit() {
    let row = |number: u64| {
        let question = format!("{:x}", fingerprint(&number.to_le_bytes()));
        OwnQuestion { question, answer: number.to_string(), ..OwnQuestion::default() }
    };
    let with =
        |count| link_to(&Lesson { own_questions: (0..count).map(row).collect(), ..lesson() });
    let told = with(5000).unwrap_err();
    assert!(told.contains("too long for a link"), "{told}");
    let most = told.trim_end_matches('.').rsplit(' ').next().unwrap().parse().unwrap();
    assert!(with(most).is_ok() && with(most + 1).is_err());
}

#[test]
fn a_link_to_a_lesson_that_cannot_be_played_is_refused() {
    let link = link_to(&Lesson { own_questions: Vec::new(), ..lesson() }).unwrap();
    assert!(Lesson::from_link(&link).unwrap_err().to_string().contains("cannot be played"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_text_comes_back(name in ".{0,20}", question in ".{0,40}", answer in ".{0,9}") {
        let own_questions = vec![OwnQuestion { question, answer, ..OwnQuestion::default() }];
        let lesson = Lesson { name, own_questions, ..lesson() };
        prop_assert_eq!(Lesson::from_link(&link_to(&lesson).unwrap()), Ok(lesson));
    }

    #[test]
    fn damage_never_gives_another_lesson(place: prop::sample::Index, typo in "\\PC{0,2}") {
        let mut link = link_to(&lesson()).unwrap();
        let at = place.index(link.len());
        link.replace_range(at..=at, &typo);
        prop_assert!(Lesson::from_link(&link).ok().is_none_or(|opened| opened == lesson()));
    }
}
