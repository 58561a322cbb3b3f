//! The rules of the game, as plain data and functions: no I/O, clock or graphics.

mod awards;
mod board;
mod board_error;
mod board_parts;
mod cell;
mod day;
mod dice;
mod digits;
mod editing;
mod ending;
mod feats;
mod game;
mod house_rules;
mod learning;
mod line;
mod missed_turns;
mod names;
mod outcome;
mod outfit;
mod places;
mod playable;
mod players;
mod questions;
mod random;
mod shuffle;
mod spread;
mod stars;
mod step;
mod team;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod underway;

pub use awards::{Award, Awarded, awards};
pub use board::{Board, BoardPath};
pub use board_error::BoardError;
pub use board_parts::BoardParts;
pub use cell::{Cell, Jump, Special};
pub use day::{Day, DayLength};
pub use dice::{Dice, Die, Face, FaceError, roll_dice};
pub use digits::{digit_value, with_plain_digits};
pub use editing::Edit;
pub use ending::Ending;
pub use game::{Contradiction, Game, GameError, GameParts};
pub use house_rules::{Clash, Entry, Finish, Jumps, Mode, Rules, Sixes};
pub use learning::{Ask, WayOfMoving};
pub use names::{MAX_NAME_LENGTH, NameError, is_stray, legible_name, name_key, player_key};
pub use outcome::{Move, Refusal, Rolled, Underway};
pub use outfit::{Accessory, Goal, Outfit};
pub use playable::{Unplayable, list_cells};
pub use players::{
    Counter, Level, MAX_SEATS, Seat, computers_at, fill_seats, fill_seats_at, is_made_up,
    numbered_name, unnamed,
};
pub use questions::{
    Fact, MOST_TIMES, Mastery, NoSuchTopic, OwnQuestion, Posed, Progress, Prompt, Question,
    QuestionSet, Quiz, Reply, TABLES, Topic, TopicProgress, Wishes, Working, is_about_the_others,
    is_same_answer, without_wrong_answers,
};
pub use random::{Random, Stream};
pub use shuffle::{generate_ladders_position, generate_snakes_position};
pub use spread::best_spread;
pub use stars::{STARS_FOR_A_CHARM, Stars};
pub use step::{COUNTS_OF_SIXES, Motion, Step, check_for_ladder, check_for_snake, step};
pub use team::Team;
