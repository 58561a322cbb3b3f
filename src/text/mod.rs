//! Every word that a player reads or hears. The words themselves are in `assets/text`.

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
#[cfg(test)]
mod tests;
mod window;

pub(crate) use ending::{award_reason, award_title, finished, place};
pub(crate) use errors::{bad_name, cannot_start, file_fault};
pub(crate) use given_names::board_name;
pub(crate) use house_rules::{HouseRule, Wording, level, mode, questions_on, real_die};
pub(crate) use how_to_play::{Topic, how_to_play, with_questions};
pub(crate) use language::Language;
pub(crate) use languages::Languages;
pub(crate) use lists::{comma_list, paragraph, sentences, with_full_stop};
pub(crate) use moves::{
    bumped, chose, jump, missed, motion, option, outlook, outlook_on_two_lines, position, resuming,
    rolled, rolled_two, rolls_again, special, starting, turn, winner, words_reached,
};
pub(crate) use names::shown_name;
pub(crate) use phrase::{Phrase, phrase};
pub(crate) use printable::{excerpt, is_unprintable, printable};
pub(crate) use questions::{
    correction, explained_verdict, question, question_set, read_out, score, stake, stayed, verdict,
};
pub(crate) use saves::{ago, standing, standings};
pub(crate) use window::{
    board_and_length, chance, counter, replay_hint, short_length, shortened, turning_point,
};
