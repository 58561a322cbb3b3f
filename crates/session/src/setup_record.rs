//! A set-up as it is sent to a room, and stored there.
//!
//! It has no place for a seed, a real die, a picture or a file's path.

use rules::{Ask, Board, Mode, OwnQuestion, QuestionSet, Rules};
use serde::{Deserialize, Serialize};
use store::{BoardSource, NamedBoard, QuestionFile};

use crate::setup::GameSetup;

/// The longest board or theme name, in bytes. Everybody is sent them when anyone joins or leaves.
const LONGEST_NAME: usize = 400;
/// The longest question in bytes, with its answers and its explanation.
const LONGEST_QUESTION: usize = 8000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SetupRecord {
    mode: Mode,
    rules: Rules,
    board: Option<BoardRecord>,
    play_on: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hop_by_hand: bool,
    questions: Option<QuestionSet>,
    #[serde(default)]
    ask: Ask,
    own_questions: Vec<OwnQuestion>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardRecord {
    name: String,
    board: Board,
    theme: Option<String>,
    /// Whether it is a Shuffle board, so that the next game gets a new one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_for_one_game: bool,
}

impl From<GameSetup> for SetupRecord {
    fn from(setup: GameSetup) -> Self {
        let GameSetup { mode, rules, play_on, hop_by_hand, questions, ask, .. } = setup;
        let board = setup.board.map(|named| BoardRecord {
            is_for_one_game: named.is_shuffled(),
            name: cut(&named.name),
            theme: named.theme.as_deref().map(cut),
            board: named.board,
        });
        let own_questions = setup.question_file.map_or_else(Vec::new, |file| file.rows().to_vec());
        Self { mode, rules, board, play_on, hop_by_hand, questions, ask, own_questions }
    }
}

impl From<SetupRecord> for GameSetup {
    fn from(record: SetupRecord) -> Self {
        let board = record.board.map(|BoardRecord { name, board, theme, is_for_one_game }| {
            let mut named = NamedBoard::from_elsewhere(&name, &board, theme.as_deref().map(cut));
            named.name = cut(&named.name);
            named.source = if is_for_one_game { BoardSource::Shuffle } else { named.source };
            named
        });
        let rows = Some(record.own_questions).filter(|rows| !rows.is_empty());
        Self {
            mode: record.mode,
            rules: record.rules,
            board,
            play_on: record.play_on,
            hop_by_hand: record.hop_by_hand,
            questions: record.questions,
            ask: record.ask,
            question_file: rows.map(QuestionFile::of_rows),
            ..Self::default()
        }
    }
}

impl GameSetup {
    /// Whether its rules and board can be played, and each question is short enough to send to everybody.
    pub fn can_be_shared(&self) -> bool {
        let is_short = |OwnQuestion { question, answer, wrong, explanation }: &OwnQuestion| {
            let texts = [question, answer].into_iter().chain(wrong).chain(explanation);
            texts.map(String::len).sum::<usize>() <= LONGEST_QUESTION
        };
        self.rules.clash().is_none()
            && self.question_file.iter().flat_map(QuestionFile::rows).all(is_short)
            && self.board.iter().all(|named| named.check_playable(&self.rules).is_ok())
    }
}

fn cut(name: &str) -> String {
    name[..name.floor_char_boundary(LONGEST_NAME)].to_owned()
}
