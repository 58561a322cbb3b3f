//! What follows a win: playing on, and playing again.

use rules::testing::board;

use super::*;

const SEED: u64 = 1;
const WON: News = News::Won { player: 1, seed: SEED };
const OVER: News = News::Over { seed: SEED, replies: Vec::new() };

/// Three people on nine squares. The second has just won, and two more rolls bring the first home.
fn won(play_on: bool) -> Watched {
    let seats = ["A", "B", "C"].map(|name| Seat::person(name).unwrap());
    let board = NamedBoard::new("Tiny", board(3, 3, &[[2, 9]], &[]));
    let dice = Dice::new(SEED).starting_with([3, 2, 1, 6].map(face));
    let setup = GameSetup { board: Some(board), play_on, ..GameSetup::default() };
    let mut game = Watched::of(setup, &seats, dice, BY_HAND);
    (0..2).for_each(|seat| game.act(seat, Action::Roll).unwrap());
    game
}

fn since_the_last_move(game: &Watched) -> Vec<News> {
    let mut runs = game.events.split(|event| matches!(event.news, News::Moved(_)));
    runs.next_back().unwrap().iter().map(|event| event.news.clone()).collect()
}

fn awaiting(player: usize) -> News {
    News::Awaiting(Awaited { player, task: Task::Roll, by_person: true })
}

#[test]
fn a_win_ends_the_game_until_any_seat_asks_to_play_on() {
    let mut game = won(false);
    assert!(game.store.saved_game().is_none() && !game.host.can_be_resumed());
    assert_eq!(game.act(3, Action::PlayOn), Err(Refused::NotAwaited));
    game.act(0, Action::PlayOn).unwrap();
    assert_eq!(since_the_last_move(&game), [WON, OVER, News::PlayingOn, awaiting(2)]);
    assert_eq!(game.act(2, Action::PlayOn), Err(Refused::Rules(Refusal::CannotPlayOn)));
    assert_eq!(game.store.saved_game().unwrap().game, *game.game());
    assert!(game.host.can_be_resumed());
}

#[test]
fn a_game_that_is_told_to_play_on_is_over_only_with_the_last_place() {
    let mut game = won(true);
    assert_eq!(since_the_last_move(&game), [WON, News::PlayingOn, awaiting(2)]);
    [2, 0].into_iter().for_each(|seat| game.act(seat, Action::Roll).unwrap());
    let finished = |player, place| News::Finished { player, place };
    assert_eq!(since_the_last_move(&game), [finished(0, 2), finished(2, 3), OVER]);
    assert!(game.store.unfinished_games().is_empty());
}

#[test]
fn the_history_has_one_row_from_the_moment_of_the_win() {
    let mut game = won(false);
    let at_the_win = game.store.wins();
    assert_eq!((at_the_win[0].name.as_str(), at_the_win[0].games), ("B", 1));
    game.act(1, Action::PlayOn).unwrap();
    for seat in [2, 0] {
        game.act(seat, Action::Roll).unwrap();
        assert_eq!(game.store.wins(), at_the_win);
    }
}

#[test]
fn a_game_that_is_played_on_outlasts_a_new_one() {
    let game = won(true);
    let mut new = game.another();
    let seen = new.session.open().last().unwrap().number;
    new.act(Request { seat: 0, action: Action::Roll, seen }).unwrap();
    assert_eq!(game.store.earlier_games()[0].game, *game.game());
}

#[test]
fn whoever_came_last_starts_the_next_game_and_the_order_goes_round_as_before() {
    assert!(won(false).game().seats_from_last().iter().map(Seat::name).eq(["C", "A", "B"]));
}
