//! A team game and ending early, through the session and the save.

use rules::testing::fancy;
use rules::{Day, Die, Ending, Topic, WayOfMoving};

use super::*;

fn team_on(board: Board, day: u32) -> GameSetup {
    let rules = Rules { team: Some(Day::Usual), ..Rules::default() }.reconciled();
    GameSetup { day: Some(day), ..setup_on(board, rules) }
}

fn blue() -> Seat {
    Seat::person("Blue").unwrap()
}

impl Watched {
    /// Does whatever is awaited, and tells whether anything was.
    fn take_a_step(&mut self) -> bool {
        let Some((seat, task, by_person)) = self.awaited() else { return false };
        let action = match task {
            _ if !by_person => {
                self.advance();
                return true;
            }
            Task::Enter => Action::Enter(face(self.game().moves().len() as u8 % 3 + 1)),
            Task::ChooseCounter => Action::ChooseCounter(self.game().best_counter().unwrap()),
            Task::Hop | Task::Point => Action::Step,
            Task::Ask | Task::Answer => Action::Answer(0),
            Task::Roll | Task::Choose => Action::Roll,
        };
        self.act(seat, action).unwrap();
        true
    }

    #[track_caller]
    fn assert_events_rebuild_the_game(&self) {
        let mut replica = Replica::of(self.game());
        self.events.iter().for_each(|event| event.news.apply_to(&mut replica).unwrap());
        assert_eq!(replica, Replica::of(self.game()));
    }

    /// Each name's games, wins and team wins.
    fn records(&self) -> Vec<[usize; 3]> {
        self.store.wins().iter().map(|it| [it.games, it.wins, it.team_wins]).collect()
    }
}

#[test]
fn a_team_game_that_is_killed_at_every_step_goes_as_an_unbroken_one_however_people_move() {
    let mut tasks = Vec::new();
    for (seed, moving) in (0..).zip([WayOfMoving::Watch, WayOfMoving::Hop, WayOfMoving::Point]) {
        for (real_die, die) in [(false, Die::Usual), (true, Die::Small)] {
            let mut setup = GameSetup { real_die, ..team_on(fancy(), 25) };
            setup.rules.die = die;
            let asked = red().with_moving(moving).with_questions(Some(Topic::Dots.into()));
            let seats = [asked, blue(), Seat::computer("").unwrap()];
            let start = || Watched::of(setup.clone(), &seats, Dice::new(seed), BY_HAND);
            let (mut unbroken, mut killed) = (start(), start());
            while unbroken.take_a_step() {
                killed.take_a_step();
                killed.assert_events_rebuild_the_game();
                if let Some((_, task, _)) = unbroken.awaited() {
                    killed.resume(BY_HAND);
                    tasks.push(task);
                }
                assert_eq!(
                    (killed.game(), killed.awaited()),
                    (unbroken.game(), unbroken.awaited())
                );
            }
            unbroken.assert_events_rebuild_the_game();
            let home = unbroken.game().ending() == Some(Ending::TeamHome);
            assert_eq!(unbroken.events.iter().nth_back(1).unwrap().news, News::DayEnded { home });
            assert_eq!(killed.records(), [[1, 0, usize::from(home)]; 3]);
        }
    }
    let all = [Task::Enter, Task::ChooseCounter, Task::Hop, Task::Point, Task::Answer];
    assert!(all.iter().all(|task| tasks.contains(task)));
}

#[test]
fn whoever_rolled_is_asked_about_the_jump_of_the_counter_that_they_chose() {
    let seats = [red(), blue().with_questions(Some(Topic::Dots.into()))];
    let mut watched = Watched::of(team_on(classic(), 9), &seats, dice(&[2, 2]), BY_HAND);
    watched.act(0, Action::Roll).and_then(|()| watched.act(1, Action::Roll)).unwrap();
    assert_eq!(watched.act(0, Action::ChooseCounter(0)), Err(Refused::NotAwaited));
    assert_eq!(watched.act(1, Action::Roll), Err(Refused::OtherTask));
    assert_eq!(watched.act(1, Action::ChooseCounter(2)), Err(Refusal::NoSuchCounter.into()));
    watched.act(1, Action::ChooseCounter(0)).unwrap();
    assert_eq!(watched.awaited(), Some((1, Task::Answer, true)));
    assert_eq!(watched.game().positions_so_far(), [4, 0]);
    let right = watched.host.session.state.quiz.open.as_ref().unwrap().right;
    watched.act(1, Action::Answer(right)).unwrap();
    assert_eq!(watched.game().positions(), [14, 0]);
    assert_eq!(watched.host.session.state.quiz.replies[0].player, 1);
}

#[test]
fn a_real_small_die_cannot_show_a_four() {
    let rules = Rules { die: Die::Small, ..Rules::default() };
    let setup = GameSetup { real_die: true, ..setup_on(classic(), rules) };
    let mut watched = Watched::of(setup, &[red()], dice(&[]), BY_HAND);
    let entered = [4, 3].map(|pips| watched.act(0, Action::Enter(face(pips))));
    assert_eq!(entered, [Err(Refused::OtherTask), Ok(())]);
}

#[test]
fn a_game_ended_too_soon_is_the_ending_until_that_is_left_and_is_then_forgotten() {
    let seats = [red().with_questions(Some(Topic::Dots.into()))];
    let mut watched = Watched::new(Rules::default(), seats.into(), dice(&[1]), BY_HAND);
    watched.act(0, Action::Roll).and_then(|()| watched.act(1, Action::End)).unwrap();
    watched.assert_events_rebuild_the_game();
    let store = &watched.store;
    assert_eq!(store.ending().unwrap().game.ending(), Some(Ending::Early));
    assert_eq!((store.unfinished_games().len(), watched.records().len()), (0, 0));
    store.leave_ending();
    assert_eq!((store.ending(), watched.records().len()), (None, 0));
    assert!(!store.data_dir().join("earlier-games").exists());
}

#[test]
fn a_game_ended_after_five_turns_each_counts_once_and_is_nobodys_win() {
    let mut watched = Watched::rolling(Rules::default(), &[2; 10]);
    (0..10).for_each(|_| assert!(watched.take_a_step()));
    watched.act(0, Action::End).unwrap();
    assert_eq!(watched.act(0, Action::End), Err(Refusal::GameOver.into()));
    watched.store.leave_ending();
    assert_eq!(watched.records(), [[1, 0, 0]; 2]);
}
