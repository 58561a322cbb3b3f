//! A team game and ending early, in a room.

use rules::{Day, Die, Ending, Face, WayOfMoving};
use tempfile::TempDir;

use super::*;
use crate::protocol::{decode, encode};
use crate::server::RoomFile;

fn team() -> GameSetup {
    short_setup(Rules { team: Some(Day::Long), die: Die::Small, ..Rules::default() }.reconciled())
}

fn end(room: &mut Room, from: MemberId, seen: u64) -> Result<Change, Refusal> {
    room.handle(from, act(1, Action::End, seen), &[HOST, GUEST])
}

fn results(room: &Room) -> [usize; 2] {
    [HOST, GUEST].map(|member| room.results_for(member, &mut 0).len())
}

#[test]
fn a_teams_rules_reach_everybody_and_its_seed_and_result_only_at_the_end() {
    let sent = encode(&GameSetup { hop_by_hand: true, ..team() });
    let mut room = started(decode(&sent).unwrap());
    let game = game_in(&room);
    assert_eq!(*game.rules(), team().rules);
    assert!(game.seats().iter().all(|seat| seat.moving() == WayOfMoving::Hop));
    let mut events = [told_after(&room, None), play_out(&mut room)].concat();
    let News::Over { seed, .. } = events.pop().unwrap().news else { panic!() };
    assert!(!encode(&events).contains(&seed.to_string()));
    assert!(game_in(&room).moves().iter().all(|made| made.roll <= Face::ALL[2]));
    assert_eq!(results(&room), [1, 1]);
}

#[test]
fn a_room_that_is_read_back_at_every_step_of_a_team_game_is_as_it_was() {
    let mut room = started(GameSetup { hop_by_hand: true, ..team() });
    let folder = TempDir::new().unwrap();
    let file = RoomFile::of(&RoomCode::random(), folder.path(), drop);
    file.replace(&room).unwrap();
    let mut choices = 0;
    while let Some(Change::Game(update)) = step(&mut room) {
        file.add(&update).unwrap();
        let before = told_after(&room, None);
        room = file.read().unwrap();
        assert_eq!(told_after(&room, None), before);
        choices += usize::from(game_in(&room).roll_to_give().is_some());
    }
    assert!(choices > 0);
    assert_eq!(results(&room), [1, 1]);
}

#[test]
fn a_stand_in_makes_the_choice_that_was_left_open() {
    let mut room = started(team());
    (0..2).for_each(|_| drop(step(&mut room)));
    assert_eq!(awaited(&room).map(|it| (it.player, it.task)), Some((1, Task::ChooseCounter)));
    let best = game_in(&room).best_counter();
    room.handle(HOST, ClientMessage::StandIn(GUEST), &[HOST]).unwrap();
    room.advance();
    assert_eq!(game_in(&room).moves()[1].counter, best);
}

#[test]
fn only_whoever_is_in_charge_ends_a_game_even_from_a_screen_that_is_behind() {
    for (in_charge, other) in [(HOST, GUEST), (GUEST, HOST)] {
        let mut room = started(GameSetup::default());
        let seen = room.told();
        room.in_charge = in_charge;
        step(&mut room);
        let told = room.told();
        assert_eq!(end(&mut room, other, told).err(), Some(Refusal::NotAllowed));
        end(&mut room, in_charge, seen).unwrap();
        assert_eq!((game_in(&room).ending(), results(&room)), (Some(Ending::Early), [0, 0]));

        let over = room.told();
        room.handle(in_charge, ClientMessage::Start { seen: over }, &[]).unwrap();
        assert!(matches!(end(&mut room, in_charge, over), Ok(Change::None)), "of the last game");
    }
}

#[test]
fn a_game_that_is_ended_early_has_one_result_whether_or_not_it_was_won() {
    let board = Some(store::NamedBoard::new("Bare", rules::testing::board(8, 8, &[], &[])));
    for has_winner in [false, true] {
        let mut room =
            started(GameSetup { board: board.clone(), play_on: true, ..GameSetup::default() });
        while game_in(&room).moves().len() < 15 || game_in(&room).winner().is_some() != has_winner {
            step(&mut room);
        }
        let seen = room.told();
        end(&mut room, HOST, seen).unwrap();
        assert_eq!((game_in(&room).was_ended_early(), results(&room)), (true, [1, 1]));
    }
}
