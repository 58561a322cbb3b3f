//! A working shows its sum, and the map of facts shows what has been learned.

use std::collections::HashSet;

use rules::{Counter, Mastery, Progress, Prompt, Random, Topic, TopicProgress, Working};

use super::*;
use crate::{Drawing, Theme, counter_colour};

const PLAYER: Counter = Counter::Fox;

fn garden() -> &'static Theme {
    &Theme::all()[0]
}

fn working_of(prompt: &Prompt) -> Drawing {
    working(&prompt.working().expect("it is built in"), PLAYER, garden())
}

fn whole_dots(drawing: &Drawing) -> usize {
    drawing.elements.matches(&format!("r=\"15\" fill=\"{}\"", counter_colour(PLAYER))).count()
}

fn stars(progress: &TopicProgress) -> usize {
    fact_map(progress, 2.0, garden()).elements.matches(PARTS.part("star")).count()
}

#[test]
fn the_dots_that_are_not_crossed_out_are_as_many_as_the_answer() {
    let topics = [Topic::Dots, Topic::Minus(10), Topic::Minus(20), Topic::Times(7)];
    for prompt in topics.into_iter().flat_map(Topic::prompts) {
        assert_eq!(Some(whole_dots(&working_of(&prompt)) as u16), prompt.result(), "{prompt}");
    }
}

#[test]
fn a_working_stays_within_its_bounds() {
    let mut random = Random::for_board(1);
    for prompt in Topic::all().flat_map(|topic| random.sample(topic.prompts(), 2)) {
        let Drawing { bounds, elements } = working_of(&prompt);
        let ink = Drawing::new(bounds.grown(20.0), elements).inked();
        assert!(ink.corners().into_iter().all(|at| bounds.grown(1.0).contains(at)), "{prompt}");
    }
}

#[test]
fn a_working_that_no_question_has_is_still_drawn() {
    let lines = [vec![], vec![5], vec![5, 5], vec![0, 255, 3]].map(Working::NumberLine);
    let frames = [0, 255].map(|it| Working::TenFrames { kept: it, other: it, is_taken_away: true });
    let arrays = [(0, 0), (255, 0), (255, 2)].map(|(rows, each)| Working::Array { rows, each });
    for odd in [&lines[..], &frames, &arrays].concat() {
        let drawing = working(&odd, PLAYER, garden());
        assert!(drawing.tree().is_ok() && !drawing.elements.contains("NaN"), "{odd:?}");
    }
}

#[test]
fn each_mastery_looks_different_in_every_topic() {
    let masteries = [None, Some(Mastery::Missed), Some(Mastery::Learning), Some(Mastery::Known)];
    for topic in Topic::all() {
        let maps = masteries.map(|mastery| {
            let mut progress = Progress::default().of_topic(topic);
            progress.questions.iter_mut().take(1).for_each(|first| first.1 = mastery);
            fact_map(&progress, 1.3, garden()).elements
        });
        let looks = match topic {
            Topic::Own => 1,
            // One known fact only half fills a shared tile.
            Topic::Sums(100) | Topic::Minus(100) => 3,
            _ => 4,
        };
        assert_eq!(HashSet::from(maps).len(), looks, "{topic:?}");
    }
}

#[test]
fn each_known_fact_has_a_star() {
    let mut random = Random::for_board(2);
    for topic in [Topic::Dots, Topic::Sums(10), Topic::Minus(20), Topic::Divide(12)] {
        let mut progress = Progress::default();
        for prompt in random.sample(topic.prompts(), 7) {
            progress.add_game([(&prompt, true); 2]);
        }
        assert_eq!(stars(&progress.of_topic(topic)), 7, "{topic:?}");
    }
}

#[test]
fn three_right_answers_with_one_total_earn_its_star() {
    let mut progress = Progress::default();
    for (first, expected) in [(1, 0), (2, 0), (3, 1)] {
        progress.add(&Prompt::Sum(first, 50 - first), true);
        assert_eq!(stars(&progress.of_topic(Topic::Sums(100))), expected);
    }
}

#[test]
fn a_long_file_of_questions_shares_tiles() {
    for (count, tiles) in [(1, 1), (150, 150), (10_000, 150)] {
        let known = |number: u16| (Prompt::Own(number.to_string()), Some(Mastery::Known));
        let questions = (0..count).map(known).collect();
        assert_eq!(stars(&TopicProgress { topic: Topic::Own, questions }), tiles);
    }
}
