//! Every variant of every public error, and what it says.

use snakes_and_ladders::odds::OddsError;
use snakes_and_ladders::rules::{
    BoardError, Cell, Face, GameError, Jump, NameError, Refusal, Unplayable,
};

const UP: Jump = Jump::new(4, 14);
const DOWN: Jump = Jump::new(16, 6);
const LOOP: &str = "the jumps on cells 4, 14 form a loop that never ends";

fn endless_loop() -> Unplayable {
    Unplayable::Loop(Vec::<Cell>::from([4, 14]))
}

#[track_caller]
fn says(error: impl ToString, words: &str) {
    assert_eq!(error.to_string(), words);
}

#[test]
fn board_errors_keep_their_words() {
    says(BoardError::Columns(2_u16), "a board has 3 to 20 columns, not 2");
    says(BoardError::Rows(21_u16), "a board has 3 to 20 rows, not 21");
    says(
        BoardError::OffBoard(UP, 9_u16),
        "the jump from 4 to 14 leaves the board, whose cells are 1 to 9",
    );
    says(BoardError::LadderNotUp(DOWN), "the ladder from 16 to 6 must go up");
    says(BoardError::SnakeNotDown(UP), "the snake from 4 to 14 must go down");
    says(BoardError::SharedStart(UP), "two jumps start on cell 4");
    says(BoardError::OnLastCell(DOWN), "no snake may start on the last cell, 16");
}

#[test]
fn unplayable_boards_keep_their_words() {
    says(endless_loop(), LOOP);
    says(
        Unplayable::Unfinishable(Vec::<Cell>::from([0, 1, 2, 5, 6, 9])),
        "the board cannot be finished: the last cell is out of reach from 0-2, 5, 6, 9",
    );
}

#[test]
fn face_errors_keep_their_words() {
    says(Face::new(7).unwrap_err(), r#"a die shows 1 to 6, not "7""#);
    says("six".parse::<Face>().unwrap_err(), r#"a die shows 1 to 6, not "six""#);
}

#[test]
fn name_errors_keep_their_words() {
    says(NameError::TooLong, "a name has at most 20 characters");
    says(NameError::Control('\u{1b}'), r"a name cannot hold the control character '\u{1b}'");
}

#[test]
fn game_errors_keep_their_words() {
    says(GameError::Seats(5_usize), "a game is for 1 to 4 players, not 5");
    says(GameError::Unplayable(endless_loop()), LOOP);
    says(GameError::Impossible("it is odd"), "the game contradicts itself: it is odd");
}

#[test]
fn refusals_keep_their_words() {
    says(Refusal::GameOver, "the game is over");
    says(Refusal::CannotPlayOn, "only a won game of three or more can be played on, and only once");
    says(Refusal::ChoiceOpen, "choose one of the two dice first");
    says(Refusal::NotOffered(Face::SIX), "no die showing 6 is waiting to be chosen");
}

#[test]
fn odds_errors_keep_their_words() {
    says(OddsError::Players(5_usize), "odds are for 1 to 4 players, not 5");
    says(OddsError::Unplayable(endless_loop()), LOOP);
    says(OddsError::OffBoard(12_u16, 9_u16), "position 12 is off the board, whose last cell is 9");
    says(OddsError::AlreadyWon(9_u16), "a player on 9, the last cell, has already won");
    says(OddsError::Stuck(7_u16), "a counter on 7 can get stuck where it will never finish");
    says(OddsError::NoGames, "a simulation needs at least one game");
    says(
        OddsError::TooLong,
        "games on this board under these rules go on too long to be simulated",
    );
}
