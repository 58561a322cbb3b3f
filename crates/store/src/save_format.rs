//! A save as JSON. It holds the game's full state, so no later change to the rules can alter it.

use std::collections::{BTreeMap, VecDeque};

use rules::{
    Board, BoardParts, BoardPath, Cell, Day, Dice, Die, Entry, Face, Finish, Game, GameParts, Jump,
    Jumps, Mode, Move, Quiz, Rules, Seat, Sixes, Stars, Team, Underway,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use text::{Phrase, phrase, printable};

use super::format::{FileKind, Format};
use super::{BoardSource, NamedBoard, Picture, QuestionFile, SavedGame};

impl Format for SavedGame {
    const KIND: FileKind = FileKind::Game;
    const VERSION: u64 = 5;
}

#[derive(Serialize, Deserialize)]
struct SaveRecord {
    id: String,
    saved_at_ms: u64,
    mode: Mode,
    board: BoardRecord,
    #[serde(with = "RulesRecord")]
    rules: Rules,
    seats: Vec<Seat>,
    positions: Vec<Cell>,
    next: usize,
    sixes: u8,
    #[serde(default)]
    owing: Vec<usize>,
    choice: Option<[Face; 2]>,
    #[serde(with = "DiceRecord")]
    dice: Dice,
    moves: Vec<Move>,
    #[serde(default)]
    play_on: bool,
    #[serde(default)]
    playing_on: bool,
    #[serde(default)]
    real_die: bool,
    underway: Option<Underway>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    team: Option<Team>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stars: Option<Stars>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    ended: bool,
    #[serde(default)]
    quiz: Quiz,
    question_file: Option<QuestionFile>,
}

#[derive(Serialize, Deserialize)]
struct BoardRecord {
    name: String,
    source: BoardSource,
    columns: u16,
    rows: u16,
    /// Before version 4 the top row is always full.
    cells: Option<Cell>,
    #[serde(default, skip_serializing_if = "BoardPath::is_winding")]
    path: BoardPath,
    ladders: Vec<Jump>,
    snakes: Vec<Jump>,
    #[serde(default)]
    miss_turn: Vec<Cell>,
    #[serde(default)]
    roll_again: Vec<Cell>,
    #[serde(default)]
    words: BTreeMap<Cell, String>,
    picture: Option<Picture>,
    theme: Option<String>,
}

/// The rules in a save. Unlike [`Rules`] the first six have no defaults: a save that lacks one is damaged.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Rules")]
struct RulesRecord {
    finish: Finish,
    jumps: Jumps,
    entry: Entry,
    sixes: Sixes,
    bump: bool,
    pick: bool,
    #[serde(default, skip_serializing_if = "Die::is_usual")]
    die: Die,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    team: Option<Day>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Dice")]
struct DiceRecord {
    seed: u64,
    words_used: u64,
    given: VecDeque<Face>,
}

impl Serialize for SavedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SaveRecord::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SavedGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SaveRecord::deserialize(deserializer)?.into_game().map_err(de::Error::custom)
    }
}

impl SaveRecord {
    fn of(saved: &SavedGame) -> Self {
        let game = saved.game.parts().clone();
        Self {
            id: saved.id.clone(),
            saved_at_ms: saved.saved_at_ms,
            mode: saved.mode,
            board: BoardRecord::of(&saved.board, (&game.board).into()),
            rules: game.rules,
            seats: game.seats,
            positions: game.positions,
            next: game.next,
            sixes: game.sixes,
            owing: game.owing,
            choice: game.choice,
            dice: game.dice,
            moves: game.moves,
            play_on: saved.play_on,
            playing_on: game.playing_on,
            real_die: game.real_die,
            underway: game.underway,
            team: game.team,
            stars: game.stars,
            ended: game.ended,
            quiz: saved.quiz.clone(),
            question_file: saved.question_file.clone(),
        }
    }

    fn into_game(self) -> Result<SavedGame, Phrase> {
        let board = self.board.into_board()?;
        let game = Game::from_parts(GameParts {
            board: board.board.clone(),
            rules: self.rules,
            seats: self.seats,
            positions: self.positions,
            next: self.next,
            sixes: self.sixes,
            owing: self.owing,
            choice: self.choice,
            dice: self.dice,
            moves: self.moves,
            playing_on: self.playing_on,
            real_die: self.real_die,
            underway: self.underway,
            team: self.team,
            stars: self.stars,
            ended: self.ended,
        })
        .map_err(|error| Phrase::from(&error))?;
        let Self { id, saved_at_ms, mode, play_on, quiz, question_file, .. } = self;
        if !fits(&quiz, &game) {
            return Err(phrase!("stored-bad-quiz"));
        }
        let on_disk = None;
        Ok(SavedGame { game, mode, board, play_on, quiz, question_file, id, saved_at_ms, on_disk })
    }
}

/// Whether the quiz agrees with the game.
fn fits(quiz: &Quiz, game: &Game) -> bool {
    game.agrees_with(quiz.open.as_ref())
        && quiz.replies.iter().all(|reply| reply.player < game.seats().len())
}

impl BoardRecord {
    fn of(named: &NamedBoard, parts: BoardParts) -> Self {
        Self {
            name: named.name.clone(),
            source: named.source.clone(),
            columns: parts.columns,
            rows: parts.rows,
            cells: Some(parts.cells),
            path: parts.path,
            ladders: parts.ladders,
            snakes: parts.snakes,
            miss_turn: parts.miss_turn,
            roll_again: parts.roll_again,
            words: parts.words,
            picture: named.picture.clone(),
            theme: named.theme.clone(),
        }
    }

    fn into_board(self) -> Result<NamedBoard, Phrase> {
        if self.picture.as_ref().is_some_and(|picture| !Picture::MARGINS.contains(&picture.margin))
        {
            return Err(phrase!("stored-bad-margin"));
        }
        let parts = BoardParts {
            columns: self.columns,
            rows: self.rows,
            cells: self.cells.unwrap_or(self.columns.saturating_mul(self.rows)),
            path: self.path,
            ladders: self.ladders,
            snakes: self.snakes,
            miss_turn: self.miss_turn,
            roll_again: self.roll_again,
            words: self.words,
        };
        let board = Board::try_from(parts).map_err(|error| Phrase::from(&error))?;
        let plain = NamedBoard::new(&printable(&self.name), board);
        // Version 1 has no themes.
        let theme = self.theme.or_else(|| match &self.source {
            BoardSource::BuiltIn(id) => NamedBoard::built_in_with_id(id)?.theme,
            _ => None,
        });
        Ok(NamedBoard { picture: self.picture, theme, source: self.source, ..plain })
    }
}
