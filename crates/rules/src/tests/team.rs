//! The team game: who moves, how the day is used, how long it is, and awards for helping.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;

/// A team on `at`, with `day` rolls left, that will roll `rolls`.
fn team(board: Board, day: u32, at: &[Cell], rolls: &[u8]) -> Game {
    let parts = game_at(board, PASS, at, rolls).parts().clone();
    Game::from_parts(GameParts { rules: TEAM, team: Some(Team::new(day)), ..parts }).unwrap()
}

/// The same, where the first seat is home.
fn with_first_home(game: Game) -> Game {
    let mut parts = game.parts().clone();
    parts.positions[0] = parts.board.cells();
    Game::from_parts(parts).unwrap()
}

/// Rolls, and gives the roll to `counter` if there is a choice.
fn send(game: &mut Game, counter: usize) -> Move {
    match game.roll().unwrap() {
        Rolled::Moved(made) => made,
        _ => game.choose_counter(counter).map(|face| game.play(face)).unwrap(),
    }
}

#[test]
fn whoever_rolled_chooses_among_the_counters_that_are_not_home() {
    let mut game = with_first_home(team(classic(), 9, &[0, 2, 14], &[2]));
    assert_eq!(game.choose_counter(1), Err(Refusal::NoSuchCounter));
    assert_eq!(game.roll(), Ok(Rolled::ForTheTeam(face(2))));
    assert_eq!(game.roll(), Err(Refusal::ChoiceOpen));
    let options = Vec::from_iter(game.counter_options().iter().map(|it| (it.mover(), it.to)));
    assert_eq!(options, [(1, 14), (2, 6)]);
    assert_eq!([0, 3].map(|it| game.choose_counter(it)), [Err(Refusal::NoSuchCounter); 2]);
    let made = game.choose_counter(2).map(|face| game.play(face)).unwrap();
    assert_eq!((made.player, made.counter, made.from, made.next), (0, Some(2), 14, Some(1)));
    assert_eq!((game.positions(), made.day_left), (&[100, 2, 6][..], Some(8)));
}

#[test]
fn counters_on_one_square_are_no_choice_and_the_rollers_own_or_the_next_seats_moves() {
    let together = team(classic(), 9, &[5, 5, 5], &[1]);
    let movers = [together.clone(), with_first_home(together)].map(|mut game| match game.roll() {
        Ok(Rolled::Moved(made)) => made.mover(),
        other => panic!("{other:?}"),
    });
    assert_eq!(movers, [0, 1]);
}

#[test]
fn the_computer_takes_the_greatest_gain_then_the_furthest_behind_then_the_nearest_seat() {
    let choice = |at: &[Cell], next| {
        let parts = team(classic(), 9, at, &[2]).parts().clone();
        let mut game = Game::from_parts(GameParts { next, ..parts }).unwrap();
        game.roll().unwrap();
        game.best_counter().unwrap()
    };
    assert_eq!(choice(&[2, 26, 10], 0), 1, "the longer ladder");
    assert_eq!(choice(&[14, 99], 0), 1, "one square rather than a snake");
    assert_eq!(choice(&[30, 10, 20], 0), 1);
    assert_eq!([0, 1, 2].map(|next| choice(&[10, 30, 10], next)), [0, 2, 2]);
}

#[test]
fn a_square_to_roll_again_uses_none_of_the_day_and_an_hourglass_two_or_the_last() {
    let mut game = team(fancy(), 4, &[5, 4], &[2, 2, 1, 3]);
    let moves = [0, 1, 0].map(|counter| send(&mut game, counter));
    let used = moves.map(|made| (made.player, made.day_left.unwrap(), made.missed.len()));
    assert_eq!(used, [(0, 4, 0), (0, 2, 0), (1, 1, 0)]);
    assert_eq!((game.next(), game.owing_a_turn().len()), (0, 0));

    let made = send(&mut team(fancy(), 1, &[5, 4], &[1]), 0);
    assert_eq!((made.day_left, made.next), (Some(0), None));
}

#[test]
fn the_days_last_roll_can_still_win_and_otherwise_night_falls() {
    let ending = |roll| played_out(with_first_home(team(classic(), 1, &[0, 96], &[roll])));
    let [home, night] = [5, 1].map(ending);
    assert_eq!([home.ending(), night.ending()], [Some(Ending::TeamHome), Some(Ending::Nightfall)]);
    assert!([home, night].iter().all(|game| game.counts() && game.winner().is_none()));
}

#[test]
fn rules_that_do_not_go_together_start_no_game() {
    for (rules, clash) in [
        (Rules { finish: Finish::Exact, ..TEAM }, Clash::Team),
        (Rules { entry: Entry::One, ..TEAM }, Clash::Team),
        (Rules { sixes: Sixes::Again, ..TEAM }, Clash::Team),
        (Rules { bump: true, ..TEAM }, Clash::Team),
        (Rules { pick: true, ..TEAM }, Clash::Team),
        (Rules { entry: Entry::Six, ..SMALL }, Clash::SmallDie),
        (Rules { sixes: Sixes::ThreeHome, ..SMALL }, Clash::SmallDie),
    ] {
        let seats = vec![Seat::person("").unwrap()];
        let game = Game::with_day(classic(), rules, seats, Dice::new(0), Some(9));
        assert_eq!(game, Err(GameError::Clash(clash)));
    }
}

#[test]
fn a_stored_team_that_play_could_not_have_reached_is_refused() {
    let parts = team(classic(), 9, &[2, 14], &[]).parts().clone();
    let dawn = Team::new(9);
    for team in [
        None,
        Some(Team::new(0)),
        Some(Team { day_left: 10, ..dawn }),
        Some(Team { day_left: 0, rolled: Some(face(1)), ..dawn }),
        Some(Team { chosen: Some(1), ..dawn }),
        Some(Team { rolled: Some(face(1)), chosen: Some(9), ..dawn }),
    ] {
        let game = Game::from_parts(GameParts { team, ..parts.clone() });
        assert_eq!(game, Err(GameError::Impossible(Contradiction::Turn)), "{team:?}");
    }
}

#[test]
fn awards_go_to_whoever_rolled_for_what_their_choices_did() {
    let awarded = |at: &[Cell], rolls: &[u8], counters: [usize; 4]| {
        let mut game = team(classic(), 4, at, rolls);
        counters.into_iter().for_each(|counter| drop(send(&mut game, counter)));
        Vec::from_iter(awards(&game).into_iter().map(|it| (it.award, it.figure)))
    };
    // The first finds two ladders, and the second twice keeps a counter off the snake on 16.
    assert_eq!(
        awarded(&[15, 2], &[2, 1, 6, 1], [1, 1, 0, 0]),
        [(Award::MostLaddersFound, 2), (Award::MostSnakesSpotted, 2)]
    );
    assert_eq!(awarded(&[10, 99], &[1; 4], [1, 0, 0, 0])[0], (Award::MostBroughtHome, 1));
    assert_eq!(awarded(&[10, 99], &[1; 4], [0, 1, 0, 0])[1], (Award::MostShared, 1));
}

#[test]
fn days_are_as_long_as_a_far_longer_simulation_found() {
    let bunny_hop = board(
        7,
        7,
        &[[4, 12], [6, 21], [18, 24], [35, 48], [41, 43]],
        &[[17, 13], [29, 15], [34, 10], [45, 31], [47, 39]],
    );
    let coral_reef = board(
        8,
        8,
        &[[4, 19], [7, 24], [21, 39], [31, 48], [41, 58], [45, 60]],
        &[[11, 5], [17, 3], [35, 20], [40, 22], [54, 28], [62, 47]],
    );
    let coral_reef = with_specials(coral_reef, &[14, 43], &[9, 26, 51]);
    // Long, usual and short, for two, three and four counters.
    for (board, days) in [
        (classic(), [[117, 66, 39], [119, 70, 50], [124, 78, 61]]),
        (bunny_hop, [[52, 32, 22], [53, 37, 29], [55, 44, 37]]),
        (coral_reef, [[51, 33, 24], [53, 40, 31], [59, 48, 39]]),
    ] {
        for (counters, lengths) in (2..).zip(days) {
            let percents = [(Day::Long, 8), (Day::Usual, 3), (Day::Short, 3)];
            for ((day, percent), expected) in percents.into_iter().zip(lengths) {
                let rules = Rules { team: Some(day), ..TEAM };
                let rolls = DayLength::of(&board, &rules, counters).unwrap().rolls;
                let allowed = (expected * percent / 100).max(1);
                assert!(rolls.abs_diff(expected) <= allowed, "{rolls} for {expected}");
            }
        }
    }
}

#[test]
fn two_on_classic_who_take_the_computers_choice_need_43_rolls_and_win_nine_days_in_ten() {
    const GAMES: u64 = 2_000;
    let day = DayLength::of(&classic(), &TEAM, 2).unwrap().rolls;
    let start = team(classic(), 1_000, &[0, 0], &[]);
    let rolls = |seed| played_out(start.clone().with_dice(Dice::new(seed))).moves().len() as u32;
    let games = Vec::from_iter((1..=GAMES).map(rolls));
    let mean = f64::from(games.iter().sum::<u32>()) / GAMES as f64;
    let won = games.iter().filter(|&&rolls| rolls <= day).count() as f64 / GAMES as f64;
    assert!((mean - 43.0).abs() < 1.5 && (won - 0.9).abs() < 0.02, "{mean} rolls, {won} won");
}

fn any_team() -> impl Strategy<Value = Game> {
    let rules = (select(Jumps::ALL.to_vec()), select(Die::ALL.to_vec()));
    (any_board(), rules, 1..=MAX_SEATS, 1..150_u32, any::<u64>()).prop_filter_map(
        "unplayable",
        |(board, (jumps, die), seats, day, seed)| {
            let seats = vec![Seat::person("").unwrap(); seats];
            Game::with_day(board, Rules { jumps, die, ..TEAM }, seats, Dice::new(seed), Some(day))
                .ok()
        },
    )
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn any_team_game_keeps_its_turns_and_its_day_and_can_be_stored_at_every_step(mut game in any_team()) {
        let (seats, last) = (game.seats().len(), game.board().cells());
        let (mut roller, mut left) = (0, game.team().unwrap().day);
        while left > 0 && game.positions().iter().any(|&at| at < last) {
            prop_assert_eq!(game.ending(), None);
            let mut positions = game.positions().to_vec();
            let made = match game.roll().unwrap() {
                Rolled::Moved(made) => made,
                _ => {
                    prop_assert_eq!(&Game::from_parts(game.parts().clone()).unwrap(), &game);
                    let options = game.counter_options();
                    let face = game.choose_counter(game.best_counter().unwrap()).unwrap();
                    let made = game.play(face);
                    let gain = |it: &Move| i32::from(it.to) - i32::from(it.from);
                    prop_assert!(options.contains(&made));
                    prop_assert!(options.iter().all(|it| gain(it) <= gain(&made)));
                    made
                }
            };
            prop_assert!(made.from < last && made.from == positions[made.mover()]);
            positions[made.mover()] = made.to;
            prop_assert_eq!((made.player, game.positions()), (roller, &positions[..]));
            (roller, left) = match game.board().special_on(made.to) {
                Some(Special::RollAgain) => (roller, left),
                Some(Special::MissTurn) => ((roller + 1) % seats, left.saturating_sub(2)),
                None => ((roller + 1) % seats, left - 1),
            };
            prop_assert_eq!((made.day_left, made.next.is_none()), (Some(left), game.is_over()));
            prop_assert_eq!(&Game::from_parts(game.parts().clone()).unwrap(), &game);
        }
        let is_home = game.positions().iter().all(|&at| at == last);
        prop_assert_eq!(game.ending(), Some(if is_home { Ending::TeamHome } else { Ending::Nightfall }));
        prop_assert_eq!(awards(&game).len(), seats);
    }
}
