//! Who may act, what is saved when, and that the events tell the whole game.

use proptest::prelude::*;
use rules::Face;
use rules::testing::{any_rules, seeded};

use super::*;

#[test]
fn only_the_awaited_person_may_act() {
    let mut game = Watched::rolling(Rules::default(), &[2, 3]);
    assert_eq!(game.act(1, Action::Roll), Err(Refused::NotAwaited));
    assert_eq!(game.act(9, Action::Roll), Err(Refused::NotAwaited));
    assert_eq!(game.act(0, Action::Roll), Ok(()));
    assert_eq!(game.awaited(), Some((1, Task::Roll, false)));
    assert_eq!(game.act(0, Action::Roll), Err(Refused::NotAwaited));
    assert_eq!(game.act(1, Action::Roll), Err(Refused::NotAwaited), "it is a computer's seat");
    assert_eq!(game.game().positions(), [2, 0]);
}

#[test]
fn the_session_plays_for_computers_and_never_for_people() {
    let mut game = Watched::rolling(Rules::default(), &[2, 3]);
    assert_eq!(game.host.advance(None), []);
    game.act(0, Action::Roll).unwrap();
    game.advance();
    assert_eq!(game.host.advance(None), []);
    assert_eq!(game.game().positions(), [2, 3]);
}

#[test]
fn a_repeated_request_counts_once_even_when_the_same_player_rolls_again() {
    let rules = Rules { sixes: rules::Sixes::Again, ..Rules::default() };
    let mut game = Watched::rolling(rules, &[6]);
    let request = game.request(0, Action::Roll);
    assert!(game.host.act(request).is_ok());
    assert_eq!(game.host.act(request), Err(Refused::Behind));
    assert_eq!(game.game().moves().len(), 1);
}

#[test]
fn a_choice_takes_only_one_of_its_dice() {
    let mut game = Watched::rolling(Rules { pick: true, ..Rules::default() }, &[4, 6]);
    let not_offered = Err(Refused::Rules(Refusal::NotOffered(face(5))));
    assert_eq!(game.act(0, Action::Choose(face(5))), not_offered);
    game.act(0, Action::Roll).unwrap();
    assert_eq!(game.awaited(), Some((0, Task::Choose, true)));
    assert_eq!(game.act(0, Action::Roll), Err(Refused::Rules(Refusal::ChoiceOpen)));
    assert_eq!(game.act(0, Action::Choose(face(5))), not_offered);
    game.act(0, Action::Choose(face(4))).unwrap();
    assert_eq!(game.game().positions(), [14, 0]);
}

#[test]
fn two_equal_dice_need_no_person() {
    let mut game = Watched::rolling(Rules { pick: true, ..Rules::default() }, &[3, 3]);
    game.act(0, Action::Roll).unwrap();
    assert_eq!(game.awaited(), Some((0, Task::Choose, false)));
    game.advance();
    assert_eq!(game.game().positions(), [3, 0]);
}

#[test]
fn a_roll_is_on_disk_by_the_time_it_is_told() {
    let mut game = Watched::rolling(Rules::default(), &[4]);
    assert!(game.store.saved_game().is_none());
    game.act(0, Action::Roll).unwrap();
    assert_eq!(game.store.saved_game().unwrap().game.positions(), [14, 0]);
    assert!(game.host.can_be_resumed());
}

#[test]
fn a_new_game_leaves_an_unfinished_one_in_the_save() {
    let mut old = Watched::rolling(Rules::default(), &[4]);
    assert!(!old.host.claim_save());
    old.act(0, Action::Roll).unwrap();
    assert!(old.another().claim_save());
    assert_eq!(old.store.saved_game().unwrap().game, *old.game());
}

#[test]
fn nothing_that_is_told_before_the_win_depends_on_the_dice_to_come() {
    let opening = |seed| {
        let (seats, dice) = (vec![Seat::person("Red").unwrap()], Dice::new(seed));
        let dice = dice.starting_with([face(4), Face::ALL[seed as usize]]);
        let mut game = Watched::new(Rules::default(), seats, dice, BY_HAND);
        game.act(0, Action::Roll).unwrap();
        game.events
    };
    assert_eq!(opening(1), opening(2));
}

#[test]
fn an_event_that_is_skipped_or_repeated_is_noticed() {
    let mut game = Watched::rolling(Rules::default(), &[2, 3]);
    let mut replica = Replica::of(game.game());
    game.act(0, Action::Roll).unwrap();
    game.advance();
    let [first_move, second_move] = [2, 4].map(|index| &game.events[index].news);
    assert_eq!(second_move.apply_to(&mut replica), Err(OutOfStep));
    assert_eq!(first_move.apply_to(&mut replica), Ok(()));
    assert_eq!(first_move.apply_to(&mut replica), Err(OutOfStep));
    assert_eq!(replica.positions(), [2, 0]);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn events_sent_as_json_rebuild_the_game_from_any_snapshot(
        rules in any_rules(), seed in any::<u64>(), seats in 2..=4_usize, joins_after in 0..20_usize,
        play_on: bool,
    ) {
        let easy = Seat::person("").unwrap().with_level(rules::Level::Easy);
        // Without bumps every game ends soon, and the oracle is quick to build.
        let rules = Rules { bump: rules.bump && !rules.pick, ..rules };
        let mut game = Watched::new(rules, vec![easy; seats], Dice::new(seed), AUTO);
        game.host.session.state.play_on = play_on;
        let mut replica = Replica::of(game.game());
        (0..joins_after).for_each(|_| game.advance());
        game.events = game.host.session.open();
        while game.awaited().is_some() {
            game.advance();
        }
        for (event, number) in game.events.iter().zip(game.events[0].number..) {
            let sent: Event = serde_json::from_str(&serde_json::to_string(event).unwrap()).unwrap();
            prop_assert_eq!((&sent, sent.number), (event, number));
            prop_assert_eq!(sent.news.apply_to(&mut replica), Ok(()));
        }
        prop_assert_eq!(&replica, &Replica::of(game.game()));
        prop_assert_eq!(&game.events.last().unwrap().news, &News::Over { seed, replies: Vec::new() });
        prop_assert_eq!(replica.finishers().len(), if play_on { seats } else { 1 });
        prop_assert_eq!(game.act(0, Action::Roll), Err(Refused::Rules(Refusal::GameOver)));
        prop_assert!(game.store.wins().is_empty(), "nobody played it");
    }
}
