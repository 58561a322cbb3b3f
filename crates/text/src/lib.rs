//! Every word that a player reads or hears. The words themselves are in `assets/text`.

mod album;
mod boards;
mod ending;
mod errors;
mod given_names;
mod house_rules;
mod how_to_play;
mod language;
mod languages;
mod lists;
mod moves;
mod names;
mod phrase;
mod printable;
mod proofreading;
mod questions;
mod saves;
mod story;
#[cfg(test)]
mod tests;

pub use album::{accessory, award_goal, goal};
pub use boards::{board_and_length, short_length, shortened};
pub use ending::{award_reason, award_title, ending, finished, place};
pub use errors::{bad_name, cannot_start, file_fault};
pub use given_names::{board_name, is_called_computer};
pub use house_rules::{HouseRule, Wording, ask, level, mode, real_die};
pub use how_to_play::{Topic, how_to_play, with_questions};
pub use language::Language;
pub use languages::Languages;
pub use lists::{comma_list, paragraph, sentences, with_full_stop};
pub use moves::{
    bumped, chose, jump, missed, motion, option, outlook, outlook_on_two_lines, position, resuming,
    rolled, rolled_two, rolls_again, sent, special, starting, turn, winner, words_on,
};
pub use names::{counter, shown_name};
pub use phrase::Phrase;
pub use printable::{excerpt, is_unprintable, printable};
pub use proofreading::Arguments;
pub use questions::{
    correction, explained_verdict, mastery, progress, question, read_out, score, stake, stars,
    stayed, topic, topic_progress, topics, verdict, written,
};
pub use saves::{ago, day_left, standing, standings};
pub use story::{chance, replay_hint, turning_point};
