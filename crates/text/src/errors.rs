//! The errors of the rules, the odds and the disk, put into words.

use std::io;

use odds::{OddsError, OutOfReach};
use rules::{
    Board, BoardError, Clash, Contradiction, FaceError, GameError, MAX_NAME_LENGTH, MAX_SEATS,
    NameError, Refusal, Unplayable, list_cells,
};

use crate::{Phrase, phrase};

/// Why a game cannot start, as a whole sentence for a notice.
pub fn cannot_start(error: &GameError) -> Phrase {
    match error {
        GameError::Seats(given) => phrase!("notice-seats", most = MAX_SEATS, given = *given),
        GameError::Unplayable(Unplayable::Loop(cells)) => {
            phrase!("notice-loop", cells = list_cells(cells))
        }
        GameError::Unplayable(Unplayable::Unfinishable(cells)) => {
            phrase!("notice-unfinishable", cells = list_cells(cells))
        }
        GameError::Clash(clash) => clash.into(),
        GameError::Impossible(part) => phrase!("notice-impossible", detail = part),
    }
}

/// Why a name is refused, as a whole sentence for a notice.
pub fn bad_name(error: &NameError) -> Phrase {
    match error {
        NameError::TooLong => phrase!("notice-name-too-long", most = MAX_NAME_LENGTH),
        NameError::Control(control) => {
            phrase!("notice-name-control", character = format!("{control:?}"))
        }
    }
}

/// What went wrong with a file, without the system's error number.
pub fn file_fault(error: &io::Error) -> Phrase {
    use io::ErrorKind;
    match error.kind() {
        ErrorKind::NotFound => phrase!("disk-no-file"),
        ErrorKind::IsADirectory => phrase!("disk-folder-in-the-way"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => phrase!("disk-file-in-the-way"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => phrase!("disk-full"),
        ErrorKind::ReadOnlyFilesystem => phrase!("disk-read-only"),
        ErrorKind::PermissionDenied => phrase!("disk-denied"),
        ErrorKind::NotSeekable => phrase!("disk-pipe-in-the-way"),
        ErrorKind::InvalidFilename => phrase!("disk-bad-name"),
        ErrorKind::ResourceBusy => phrase!("disk-in-use"),
        kind if error.raw_os_error().is_some() => kind.to_string().into(),
        _ => error.to_string().into(),
    }
}

impl From<&NameError> for Phrase {
    fn from(error: &NameError) -> Self {
        match error {
            NameError::TooLong => phrase!("error-name-too-long", most = MAX_NAME_LENGTH),
            NameError::Control(character) => {
                phrase!("error-name-control", character = format!("{character:?}"))
            }
        }
    }
}

impl From<&FaceError> for Phrase {
    fn from(FaceError(given): &FaceError) -> Self {
        phrase!("error-face", given = format!("{given:?}"))
    }
}

impl From<&BoardError> for Phrase {
    fn from(error: &BoardError) -> Self {
        match *error {
            BoardError::Columns(given) => {
                let (fewest, most) = Board::COLUMNS.into_inner();
                phrase!("error-columns", fewest = fewest, most = most, given = given)
            }
            BoardError::Rows(given) => {
                let (fewest, most) = Board::ROWS.into_inner();
                phrase!("error-rows", fewest = fewest, most = most, given = given)
            }
            BoardError::TooFewCells(given) => {
                phrase!("error-too-few-cells", fewest = Board::FEWEST_CELLS, given = given)
            }
            BoardError::OffBoard(jump, last) => {
                phrase!("error-jump-off-board", from = jump.from, to = jump.to, last = last)
            }
            BoardError::LadderNotUp(jump) => {
                phrase!("error-ladder-not-up", from = jump.from, to = jump.to)
            }
            BoardError::SnakeNotDown(jump) => {
                phrase!("error-snake-not-down", from = jump.from, to = jump.to)
            }
            BoardError::SharedStart(jump) => phrase!("error-shared-start", cell = jump.from),
            BoardError::OnLastCell(jump) => phrase!("error-on-last-cell", last = jump.from),
            BoardError::LastCell(given, [fewest, most]) => {
                phrase!("error-last-cell", fewest = fewest, most = most, given = given)
            }
            BoardError::NoSuchCell(cell, last) => {
                phrase!("error-no-such-cell", cell = cell, last = last)
            }
            BoardError::Taken(cell) => phrase!("error-cell-taken", cell = cell),
            BoardError::Words(cell) => {
                phrase!("error-words", cell = cell, most = Board::MAX_WORDS_LENGTH)
            }
        }
    }
}

impl From<&Unplayable> for Phrase {
    fn from(error: &Unplayable) -> Self {
        match error {
            Unplayable::Loop(cells) => phrase!("error-loop", cells = list_cells(cells)),
            Unplayable::Unfinishable(cells) => {
                phrase!("error-unfinishable", cells = list_cells(cells))
            }
        }
    }
}

impl From<&Refusal> for Phrase {
    fn from(refusal: &Refusal) -> Self {
        match *refusal {
            Refusal::GameOver => phrase!("error-game-over"),
            Refusal::ChoiceOpen => phrase!("error-choice-open"),
            Refusal::NotOffered(face) => phrase!("error-not-offered", face = face),
            Refusal::NoSuchCounter => phrase!("error-no-such-counter"),
            Refusal::CannotPlayOn => phrase!("error-cannot-play-on"),
        }
    }
}

impl From<&Clash> for Phrase {
    fn from(clash: &Clash) -> Self {
        match clash {
            Clash::Team => phrase!("error-team-clash"),
            Clash::SmallDie => phrase!("error-small-die-clash"),
        }
    }
}

impl From<&GameError> for Phrase {
    fn from(error: &GameError) -> Self {
        match error {
            GameError::Seats(given) => phrase!("error-seats", most = MAX_SEATS, given = *given),
            GameError::Clash(clash) => clash.into(),
            GameError::Unplayable(fault) => fault.into(),
            GameError::Impossible(part) => phrase!("error-impossible", detail = part),
        }
    }
}

impl From<&Contradiction> for Phrase {
    fn from(part: &Contradiction) -> Self {
        match part {
            Contradiction::Positions => phrase!("error-impossible-positions"),
            Contradiction::Turn => phrase!("error-impossible-turn"),
            Contradiction::PastMoves => phrase!("error-impossible-moves"),
        }
    }
}

impl From<&OddsError> for Phrase {
    fn from(error: &OddsError) -> Self {
        match *error {
            OddsError::Players(given) => {
                phrase!("error-odds-players", most = MAX_SEATS, given = given)
            }
            OddsError::Unplayable(ref fault) => fault.into(),
            OddsError::OffBoard(cell, last) => {
                phrase!("error-odds-off-board", cell = cell, last = last)
            }
            OddsError::AlreadyWon(last) => phrase!("error-odds-already-won", last = last),
            OddsError::Stuck(cell) => phrase!("error-odds-stuck", cell = cell),
            OddsError::Team => phrase!("error-odds-team"),
            OddsError::NoGames => phrase!("error-odds-no-games"),
            OddsError::TooLong => phrase!("error-odds-too-long"),
        }
    }
}

impl From<&OutOfReach> for Phrase {
    fn from(error: &OutOfReach) -> Self {
        match *error {
            OutOfReach::Size(ref fault) => fault.into(),
            OutOfReach::Turns { turns, columns, rows, usual } => phrase!(
                "error-turns-out-of-reach",
                turns = Self::decimal(turns),
                columns = columns,
                rows = rows,
                usual = format!("{usual:.0}"),
            ),
        }
    }
}
