//! Moves that wait for their player to count, or to answer.

use proptest::prelude::*;
use rules::testing::{any_rules, board, linked, seeded};
use rules::{Jump, Jumps, Sixes, Topic, WayOfMoving};

use super::*;

fn asked() -> Seat {
    red().with_questions(Some(Topic::Sums(10).into()))
}

fn playing(board: Board, rules: Rules, seats: Vec<Seat>, rolls: &[u8]) -> Watched {
    Watched::of(setup_on(board, rules), &seats, dice(rolls), BY_HAND)
}

impl Watched {
    pub(super) fn answer(&mut self, rightly: bool) {
        let right = self.host.session.state.quiz.open.as_ref().unwrap().right;
        let choice = if rightly { right } else { usize::from(right == 0) };
        self.act(self.game().next(), Action::Answer(choice)).unwrap();
    }

    /// Whatever is awaited, with the first of two dice and these answers.
    pub(super) fn go_on(&mut self, answers_rightly: impl Fn(Jump) -> bool) {
        let game = self.game().clone();
        match self.awaited().unwrap() {
            (_, _, false) => self.advance(),
            (_, Task::Answer, _) => self.answer(answers_rightly(game.jump_ahead().unwrap())),
            (seat, Task::Choose, _) => {
                self.act(seat, Action::Choose(game.choice().unwrap()[0])).unwrap()
            }
            (seat, Task::Hop | Task::Point, _) => self.act(seat, Action::Step).unwrap(),
            (seat, ..) => self.act(seat, Action::Roll).unwrap(),
        }
    }
}

#[test]
fn a_right_answer_climbs_or_escapes_and_a_wrong_one_misses_or_slides() {
    for (roll, rightly, rests_on) in [(2, true, 8), (2, false, 2), (5, true, 5), (5, false, 1)] {
        let mut game =
            playing(board(3, 3, &[[2, 8]], &[[5, 1]]), Rules::default(), vec![asked()], &[roll]);
        game.act(0, Action::Roll).unwrap();
        assert_eq!(game.awaited(), Some((0, Task::Answer, true)));
        game.answer(rightly);
        assert_eq!((game.game().positions()[0], game.game().next()), (rests_on, 1));
    }
}

#[test]
fn joined_jumps_ask_again_for_each() {
    let rules = Rules { jumps: Jumps::Chain, ..Rules::default() };
    let mut game = playing(linked(), rules, vec![asked()], &[2]);
    game.act(0, Action::Roll).unwrap();
    for rightly in [true, false, true, false] {
        game.answer(rightly);
    }
    assert_eq!(game.game().moves()[0].jumps, [[2, 12], [12, 5], [5, 9]].map(Jump::from));
    assert_eq!(game.game().positions(), [9, 0]);
}

#[test]
fn a_counter_that_stays_is_at_rest_there_so_it_bumps_and_has_not_won() {
    let rules = Rules { bump: true, sixes: Sixes::Again, ..Rules::default() };
    let mut game =
        playing(board(3, 3, &[[2, 8], [6, 9]], &[]), rules, vec![asked(); 2], &[2, 2, 6]);
    for seat in [0, 1, 0] {
        game.act(seat, Action::Roll).unwrap();
        game.answer(false);
    }
    let game = game.game();
    assert_eq!((&game.moves()[1].bumped[..], game.positions()), (&[0][..], &[6, 2][..]));
    assert_eq!((game.winner(), game.next()), (None, 0), "the six earns another roll");
}

#[test]
fn a_computer_is_never_asked_and_never_counts() {
    let computer = asked().with_moving(WayOfMoving::Hop).with_level(rules::Level::Best);
    let mut game = playing(classic(), Rules::default(), vec![computer, asked()], &[4]);
    game.advance();
    assert_eq!(game.game().positions(), [14, 0]);
}

#[test]
fn a_move_under_way_takes_no_roll_and_no_answer_that_was_not_offered() {
    let seat = asked().with_moving(WayOfMoving::Hop);
    let mut game = playing(classic(), Rules::default(), vec![seat], &[1]);
    assert_eq!(game.act(0, Action::Step), Err(Refused::OtherTask));
    game.act(0, Action::Roll).unwrap();
    assert_eq!(
        [Action::Roll, Action::Answer(0)].map(|it| game.act(0, it)),
        [Err(Refused::OtherTask); 2]
    );
    game.act(0, Action::Step).unwrap();
    assert_eq!(game.act(0, Action::Step), Err(Refused::OtherTask));
    assert_eq!(game.act(0, Action::Answer(3)), Err(Refused::NoSuchAnswer));
    game.answer(true);
    assert_eq!(game.game().positions(), [38, 0]);
}

#[test]
fn auto_finishes_a_move_that_was_left_at_a_question_and_takes_its_jump() {
    let mut game = playing(classic(), Rules::default(), vec![asked()], &[4]);
    game.act(0, Action::Roll).unwrap();
    game.resume(AUTO);
    game.advance();
    assert!(game.events.iter().all(|event| !matches!(event.news, News::Asked { .. })));
    assert_eq!(game.store.saved_game().unwrap().game.positions(), [14, 0]);
}

fn any_way() -> impl Strategy<Value = WayOfMoving> {
    prop::sample::select(vec![WayOfMoving::Watch, WayOfMoving::Hop, WayOfMoving::Point])
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn counting_changes_no_result_and_nor_do_answers_that_take_every_jump(
        rules in any_rules(), seed: u64, ways in [any_way(), any_way()],
    ) {
        let start = |seats: Vec<Seat>| Watched::of(setup_on(linked(), rules), &seats, Dice::new(seed), BY_HAND);
        let learners = [red().with_moving(ways[0]), asked().with_moving(ways[1])];
        let moves = [start(vec![red(); 2]), start(learners.into())].map(|mut game| {
            while game.awaited().is_some() && game.game().moves().len() < 10 {
                game.go_on(Jump::is_ladder);
            }
            game.game().moves().to_vec()
        });
        prop_assert_eq!(&moves[0], &moves[1]);
    }

    #[test]
    fn leaving_at_every_step_changes_nothing_and_an_onlooker_keeps_up(
        rules in any_rules(), seed: u64, way in any_way(), answers: [bool; 20],
    ) {
        let start = || {
            let seats = [asked().with_moving(way), asked()];
            let setup = GameSetup { is_seed_named: true, ..setup_on(linked(), rules) };
            Watched::of(setup, &seats, Dice::new(seed), BY_HAND)
        };
        let (mut steady, mut restless) = (start(), start());
        for rightly in answers {
            [&mut steady, &mut restless].into_iter().for_each(|game| game.go_on(|_| rightly));
            if steady.awaited().is_none() {
                break;
            }
            restless.resume(BY_HAND);
            let [one, other] = [&steady, &restless].map(|game| game.store.saved_game().unwrap());
            prop_assert_eq!((one.game, one.quiz), (other.game, other.quiz));
            prop_assert_eq!(steady.awaited(), restless.awaited());
        }
        let mut replica = Replica::of(start().game());
        for event in &steady.events {
            let sent: Event = serde_json::from_str(&serde_json::to_string(event).unwrap()).unwrap();
            prop_assert_eq!(sent.news.apply_to(&mut replica), Ok(()));
        }
        prop_assert_eq!(replica, Replica::of(steady.game()));
    }
}
