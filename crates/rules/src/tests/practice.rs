//! Sets of questions, and which of their questions a player is asked next.

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;

/// A player whose device wishes for each question, as a client does.
struct Pupil {
    set: QuestionSet,
    rows: Vec<OwnQuestion>,
    /// Whether the device has the `rows`, as a room's guest does not.
    has_the_file: bool,
    progress: Progress,
}

impl Pupil {
    fn new(set: &str) -> Self {
        let row = |it: usize| OwnQuestion {
            question: format!("Q{it}"),
            answer: format!("A{it}"),
            ..OwnQuestion::default()
        };
        let (set, rows) = (set.parse().unwrap(), (0..40).map(row).collect());
        Self { set, rows, has_the_file: true, progress: Progress::default() }
    }

    /// Plays a game of so many questions, and gives each with whether it was answered rightly.
    fn play(
        &mut self,
        seed: u64,
        count: usize,
        is_right: impl Fn(usize, &Prompt) -> bool,
    ) -> Vec<(Prompt, bool)> {
        let mut quiz = Quiz { is_adaptive: true, ..Quiz::default() };
        let random = &mut Random::for_board(seed);
        self.progress.add_game([]);
        for turn in 0..count {
            let rows = if self.has_the_file { &self.rows[..] } else { &[] };
            let wishes = self.progress.wishes(self.set, rows, false, random);
            let Posed { question, right, .. } =
                quiz.pose(seed, (0, self.set), &self.rows, &wishes).unwrap().clone();
            let is_right = is_right(turn, &question.prompt);
            quiz.answer(0, if is_right { right } else { usize::from(right == 0) });
            self.progress.add(&question.prompt, is_right);
        }
        quiz.answers_of(0).map(|(prompt, is_right)| (prompt.clone(), is_right)).collect()
    }
}

fn any_set() -> impl Strategy<Value = QuestionSet> {
    let topics = Vec::from_iter(Topic::all().filter(|&topic| topic != Topic::Own));
    prop::sample::subsequence(topics, 1..5).prop_map(|it| QuestionSet::of(it).unwrap())
}

#[test]
fn a_set_is_read_as_people_type_it_and_a_bad_part_is_named() {
    let read = |typed: &str| typed.parse::<QuestionSet>().map(|set| set.to_string());
    assert_eq!(read("Divide-4, 3 + SUMS 10+times_5,5").unwrap(), "sums-10+times-5+divide-3,4");
    for bad in ["times-13", "times-1", "times", "sums-30", "times-2,", "own", ""] {
        assert_eq!(read(&format!("dots+{bad}")), Err(NoSuchTopic(bad.into())));
    }
}

#[test]
fn new_questions_come_from_easy_to_hard_and_each_kind_has_its_share() {
    let asked = Pupil::new("sums-20+minus-20+times-2,3,4,6,7,8").play(1, 36, |_, _| true);
    let products = asked.iter().filter(|it| matches!(it.0, Prompt::Product(..)));
    let products = Vec::from_iter(products.filter_map(|it| it.0.result()));
    assert!((8..=18).contains(&products.len()), "{asked:?}");
    let [early, late] =
        [&products[..4], &products[products.len() - 4..]].map(|it| it.iter().sum::<u16>());
    assert!(2 * early < late, "{products:?}");
}

#[test]
fn known_questions_come_seldom_while_there_are_new_ones() {
    for (set, has_the_file) in [("times-tables", true), ("own", true), ("own", false)] {
        let mut pupil = Pupil { has_the_file, ..Pupil::new(set) };
        let asked = Vec::from_iter((0..3).flat_map(|game| pupil.play(game, 12, |_, _| true)));
        assert!(HashSet::<_>::from_iter(&asked).len() >= 30, "{asked:?}");
    }
}

#[test]
fn a_question_is_known_after_two_right_answers_in_a_row_and_not_after_a_miss() {
    let (mut progress, prompt) = (Progress::default(), Prompt::Product(7, 5));
    let after = [true, false, true, true, false].map(|is_right| {
        progress.add(&prompt, is_right);
        progress.fact(&prompt).unwrap().mastery()
    });
    use Mastery::*;
    assert_eq!(after, [Learning, Missed, Learning, Known, Missed]);
    assert_eq!(Vec::from_iter(progress.topics().iter().map(|it| it.topic)), [Topic::Times(5)]);
}

#[test]
fn five_stars_make_one_charm_which_keeps_a_counter_off_one_snake() {
    let asked = Seat::person("").unwrap().with_questions(Some(Topic::Dots.into()));
    let board = board(10, 3, &[[1, 9]], &[[15, 2], [16, 3]]);
    let dice = Dice::new(0).starting_with([1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1].map(face));
    let mut game = Game::new(board, USUAL, vec![asked], dice).unwrap();
    game.ask_every_turn();
    let mut turn = |is_right| {
        assert!(game.answer_for_a_star(is_right) && !game.answer_for_a_star(true));
        let (stars, made) = (game.stars(0).unwrap(), play_roll(&mut game));
        assert!(!game.is_question_due(), "the computer is not asked");
        play_roll(&mut game);
        (stars, made.to, made.charm)
    };
    assert_eq!(turn(false), (0, 9, false), "a ladder is climbed all the same");
    let earning = [(); 5].map(|()| turn(true).0);
    assert_eq!((earning, turn(true)), ([1, 2, 3, 4, 5], (5, 15, true)));
    assert_eq!(turn(true), (1, 3, false));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_set_reads_back_from_its_name(set in any_set()) {
        prop_assert_eq!(set.to_string().parse(), Ok(set));
    }

    #[test]
    fn no_name_of_a_set_causes_a_panic(typed in "(times-|sums-|own|[+,0-9 ٣é]){0,8}") {
        if let Ok(set) = typed.parse::<QuestionSet>() {
            prop_assert!(set == QuestionSet::OWN || !set.prompts().is_empty());
        }
    }

    #[test]
    fn every_built_in_question_has_its_true_answer_two_slips_and_a_picture(set in any_set()) {
        for (prompt, row) in set.prompts().into_iter().zip(set.as_rows()) {
            let truth = match Vec::from_iter(row.question.split(' '))[..] {
                [one, sign, other] if sign != "●" => {
                    let [one, other] = [one, other].map(|it| it.parse::<f64>().unwrap());
                    [one + other, one - other, one * other, one / other]["+−×÷".chars().position(|it| sign.starts_with(it)).unwrap()]
                }
                _ => row.question.matches('●').count() as f64,
            };
            prop_assert_eq!(&row.answer, &truth.to_string());
            prop_assert!(row.wrong.len() >= 2 && !row.wrong.contains(&row.answer), "{:?}", row);
            let shown = match prompt.working().unwrap() {
                Working::TenFrames { kept, other, is_taken_away } => kept + if is_taken_away { 0 } else { other },
                Working::NumberLine(stops) => *stops.last().unwrap(),
                Working::Array { rows, .. } if matches!(prompt, Prompt::Quotient(..)) => rows,
                Working::Array { rows, each } => rows * each,
            };
            prop_assert_eq!(f64::from(shown), truth);
        }
    }

    #[test]
    fn a_missed_question_is_back_within_four_and_among_the_first_five_of_the_next_game(
        seed: u64,
        set in prop::sample::select(&["dots", "minus-20+divide-7", "own"][..]),
        has_the_file: bool,
        misses in prop::collection::vec(prop::bool::weighted(0.25), 1..20),
    ) {
        let mut pupil = Pupil { has_the_file, ..Pupil::new(set) };
        let first = pupil.play(seed, misses.len(), |turn, _| !misses[turn]);
        let second = pupil.play(seed ^ 1, 8, |_, _| true);
        let all = [first.clone(), second.clone()].concat();
        let missed = Vec::from_iter((0..first.len()).filter(|&it| !first[it].1));
        for &turn in &missed {
            prop_assert!(all[turn + 1..turn + 5].iter().any(|it| it.0 == first[turn].0), "{:?}", all);
        }
        let missed = HashSet::<_>::from_iter(missed.iter().map(|&turn| &first[turn].0));
        let again = HashSet::<_>::from_iter(second[..5].iter().map(|it| &it.0));
        prop_assert_eq!(missed.intersection(&again).count(), missed.len().min(5), "{:?}", all);
        prop_assert!(all.windows(2).enumerate().all(|(turn, it)| it[0].0 != it[1].0 || turn + 1 == first.len()));
    }
}
