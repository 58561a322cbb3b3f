//! People enter what their own die shows.

use proptest::prelude::*;
use rules::testing::{any_rules, seeded};

use super::*;

fn pick() -> Rules {
    Rules { pick: true, ..Rules::default() }
}

fn with_real_die(rules: Rules, seats: Vec<Seat>, rolls: &[u8]) -> Watched {
    let setup = GameSetup { real_die: true, ..setup_on(classic(), rules) };
    Watched::of(setup, &seats, dice(rolls), BY_HAND)
}

#[test]
fn a_person_enters_a_face_and_the_computer_uses_the_games_die() {
    let mut game = with_real_die(Rules::default(), vec![red()], &[3]);
    assert_eq!(game.awaited(), Some((0, Task::Enter, true)));
    game.act(0, Action::Enter(face(4))).unwrap();
    assert_eq!(game.awaited(), Some((1, Task::Roll, false)));
    game.advance();
    assert_eq!(game.game().positions(), [14, 3]);
}

#[test]
fn only_the_kind_of_roll_that_is_awaited_is_taken() {
    let (one, two) = (Action::Enter(face(6)), Action::EnterTwo([face(6), face(2)]));
    for (mut game, refused) in [
        (Watched::rolling(Rules::default(), &[]), [one, two]),
        (with_real_die(Rules::default(), vec![red()], &[]), [Action::Roll, two]),
        (with_real_die(pick(), vec![red()], &[]), [Action::Roll, one]),
    ] {
        assert_eq!(refused.map(|action| game.act(0, action)), [Err(Refused::OtherTask); 2]);
        assert!(!game.game().has_begun());
    }
}

#[test]
fn two_faces_once_entered_cannot_be_entered_again() {
    let mut game = with_real_die(pick(), vec![red()], &[]);
    game.act(0, Action::EnterTwo([face(2), face(4)])).unwrap();
    game.resume(BY_HAND);
    assert_eq!(game.act(0, Action::EnterTwo([face(6); 2])), Err(Refused::OtherTask));
    game.act(0, Action::Choose(face(4))).unwrap();
    assert_eq!(game.game().moves()[0].dice, Some([face(2), face(4)]));
}

#[test]
fn a_resumed_game_keeps_its_real_die_unless_the_session_rolls_for_everyone() {
    let mut game = with_real_die(Rules::default(), vec![red(), red()], &[]);
    game.act(0, Action::Enter(face(2))).unwrap();
    game.resume(BY_HAND);
    assert_eq!(game.awaited(), Some((1, Task::Enter, true)));
    assert!(GameSetup::of(&game.host.session.state).real_die);
    game.resume(AUTO);
    assert_eq!(game.awaited(), Some((1, Task::Roll, false)));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn an_entered_face_is_a_roll_like_any_other(
        rules in any_rules(), rolls in prop::collection::vec(1..=6_u8, 12),
    ) {
        let mut rolled = Watched::new(rules, vec![red(); 2], dice(&rolls), BY_HAND);
        let mut entered = with_real_die(rules, vec![red(); 2], &[]);
        for faces in rolls.chunks(if rules.pick { 2 } else { 1 }) {
            let Some((player, ..)) = rolled.awaited() else { break };
            let entry = match *faces {
                [first, second] => Action::EnterTwo([face(first), face(second)]),
                _ => Action::Enter(face(faces[0])),
            };
            for (game, action) in [(&mut rolled, Action::Roll), (&mut entered, entry)] {
                game.act(player, action).unwrap();
                match game.awaited() {
                    Some((_, Task::Choose, true)) => {
                        game.act(player, Action::Choose(face(faces[0]))).unwrap();
                    }
                    _ => game.advance(),
                }
            }
        }
        prop_assert!(entered.game().has_begun());
        prop_assert_eq!(entered.game().moves(), rolled.game().moves());
    }
}
