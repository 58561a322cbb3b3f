//! What devices bring to a room: the host a board and rules, and each its players.
//!
//! There is no place here for a seed, a real die, a picture or a file's path.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Board, MAX_SEATS, Mode, OwnQuestion, QuestionSet, Rules, Seat, SeatRecord, as_parts, fill_seats,
};
use crate::session::{GamePlan, well_spread_seed};
use crate::store::{NamedBoard, QuestionFile};
use crate::text::printable;

/// In bytes, of a board's name or a theme's. Everybody is sent them at each coming and going.
const LONGEST_NAME: usize = 400;
/// In bytes, of a question with its answers and its explanation.
const LONGEST_ROW: usize = 8000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Table {
    pub mode: Mode,
    pub rules: Rules,
    /// Without one, each game has the mode's own.
    pub board: Option<BareBoard>,
    pub play_on: bool,
    /// For everybody, in place of what their seats ask for.
    pub questions: Option<QuestionSet>,
    pub own_questions: Vec<OwnQuestion>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BareBoard {
    name: String,
    #[serde(with = "as_parts")]
    board: Board,
    theme: Option<String>,
    /// Shuffle drew it, and draws the next.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_for_one_game: bool,
}

impl From<NamedBoard> for BareBoard {
    fn from(named: NamedBoard) -> Self {
        let (is_for_one_game, NamedBoard { name, board, theme, .. }) = (named.is_shuffled(), named);
        let cut = |text: String| text[..text.floor_char_boundary(LONGEST_NAME)].to_owned();
        Self { name: cut(name), board, theme: theme.map(cut), is_for_one_game }
    }
}

/// A board that has come from another device.
pub(super) fn named(name: &str, board: &Board, theme: Option<&String>) -> NamedBoard {
    let mut named = NamedBoard::new(&printable(name), board.clone());
    named.theme = theme.cloned();
    named
}

/// Gives each seat a name and a counter of its own. Whoever came first keeps theirs.
pub(super) fn told_apart<T>(seats: impl Iterator<Item = (T, Seat)>) -> Vec<(T, Seat)> {
    let (owners, seats): (Vec<_>, _) = seats.unzip();
    owners.into_iter().zip(fill_seats(seats)).collect()
}

impl Table {
    pub fn named_board(&self) -> Option<NamedBoard> {
        self.board.as_ref().map(|it| named(&it.name, &it.board, it.theme.as_ref()))
    }

    /// As anybody may know it.
    pub(super) fn without_answers(&self) -> Self {
        Self { own_questions: Vec::new(), board: self.board.clone(), ..*self }
    }

    pub(super) fn clear_after_a_game(&mut self) {
        self.board.take_if(|it| it.is_for_one_game);
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_short = |OwnQuestion { question, answer, wrong, explanation }: &OwnQuestion| {
            [question, answer]
                .into_iter()
                .chain(wrong)
                .chain(explanation)
                .map(String::len)
                .sum::<usize>()
                <= LONGEST_ROW
        };
        self.own_questions.iter().all(is_short)
            && self.board.as_ref().is_none_or(|BareBoard { name, board, theme, .. }| {
                [name].into_iter().chain(theme).all(|it| it.len() <= LONGEST_NAME)
                    && board.check_playable(&self.rules).is_ok()
            })
    }

    /// A Shuffle board has a seed of its own, so it tells nothing of the dice.
    pub(super) fn plan(&self, seats: Vec<Seat>) -> GamePlan {
        let board = match (self.named_board(), self.mode) {
            (Some(board), _) => board,
            (None, Mode::Shuffle) => NamedBoard::of_mode(self.mode, well_spread_seed()),
            (None, _) => NamedBoard::of_mode(self.mode, 0),
        };
        let plan = GamePlan::new(self.mode, board, self.rules, seats);
        GamePlan { question_file: self.question_file(), ..plan }
    }

    pub(super) fn question_file(&self) -> Option<QuestionFile> {
        (!self.own_questions.is_empty()).then(|| QuestionFile::of_rows(self.own_questions.clone()))
    }
}

/// One device's players.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "PartyRecord", try_from = "PartyRecord")]
pub(crate) struct Party {
    pub seats: Vec<Seat>,
    /// Not where a program rolls for them.
    pub takes_questions: bool,
}

impl Party {
    pub(super) fn seated_at(&self, table: &Table) -> impl Iterator<Item = Seat> {
        self.seats.iter().map(|seat| {
            let questions = table.questions.or(seat.questions()).filter(|_| self.takes_questions);
            seat.clone().with_questions(questions)
        })
    }
}

#[derive(Serialize, Deserialize)]
struct PartyRecord {
    seats: Vec<SeatRecord>,
    takes_questions: bool,
}

impl From<Party> for PartyRecord {
    fn from(Party { seats, takes_questions }: Party) -> Self {
        Self { seats: seats.iter().map(SeatRecord::of).collect(), takes_questions }
    }
}

impl TryFrom<PartyRecord> for Party {
    type Error = &'static str;

    fn try_from(PartyRecord { seats, takes_questions }: PartyRecord) -> Result<Self, Self::Error> {
        // An old save may hold a name that could not be typed today. A stranger may not.
        let could_be_typed =
            |seat: &Seat| Seat::person(seat.name()).is_ok_and(|it| it.name() == seat.name());
        let seats: Option<Vec<Seat>> =
            seats.iter().map(|it| it.to_seat().ok().filter(could_be_typed)).collect();
        let seats = seats.filter(|it| it.len() <= MAX_SEATS).ok_or("not a game's players")?;
        Ok(Self { seats, takes_questions })
    }
}
