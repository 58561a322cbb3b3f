//! Board files: read as people really save them, with the line and cause of every mistake.

mod fields;
mod write;

use std::path::{Path, PathBuf};
use std::{fmt, io};

use fields::{Fields, Mistake};

use super::encoding;
use super::named_board::{BoardSource, FileNotes, NamedBoard};
use super::picture::Picture;
use crate::platform::storage;
use crate::rules::{Board, BoardError, Cell, Jump, Rules, Unplayable};
use crate::text::{Phrase, file_fault, phrase, printable};

const MAX_MEGABYTES: u64 = 1;
const MAX_BYTES: u64 = MAX_MEGABYTES * 1_000_000;

/// Why a board cannot be used. It reads "file:line: cause".
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoardFileError {
    file: PathBuf,
    line: Option<usize>,
    cause: Phrase,
}

impl BoardFileError {
    pub(super) fn new(file: &Path, cause: Phrase) -> Self {
        Self { file: file.to_owned(), line: None, cause }
    }
}

impl From<&BoardFileError> for Phrase {
    fn from(error: &BoardFileError) -> Self {
        let (file, reason) = (error.file.as_path(), error.cause.clone());
        match error.line {
            Some(line) => phrase!("board-fault-on-line", file = file, line = line, reason = reason),
            None => phrase!("board-fault", file = file, reason = reason),
        }
    }
}

impl fmt::Display for BoardFileError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Phrase::from(self).fmt(formatter)
    }
}

impl NamedBoard {
    /// Reads a board file. The rules may yet refuse it: see [`Self::check_playable`].
    pub fn read(path: &Path) -> Result<Self, BoardFileError> {
        parse(&read_bytes(path)?, path)
    }

    /// [`Self::read`], from a pipe or a device, however long its writer takes.
    pub(super) fn read_pipe(path: &Path) -> Result<Self, BoardFileError> {
        parse(&within_limit(storage::read_stream, path)?, path)
    }

    /// Checks that every game under these rules can end, or points at a jump that is to blame.
    pub fn check_playable(&self, rules: &Rules) -> Result<(), BoardFileError> {
        self.board.check_playable(rules).map_err(|fault| {
            let first_suspect = match &fault {
                Unplayable::Loop(cells) => cells.first().copied(),
                Unplayable::Unfinishable(cells) => cells.last().map(|highest| highest + 1),
            };
            let FileNotes { path, lines, .. } = &self.notes;
            let blamed = lines.iter().find(|&&(start, _)| Some(start) >= first_suspect);
            let line = blamed.or(lines.last()).map(|&(_, line)| line);
            let file = path.as_deref().unwrap_or(self.name.as_ref());
            BoardFileError { line, ..BoardFileError::new(file, Phrase::from(&fault)) }
        })
    }
}

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, BoardFileError> {
    within_limit(storage::read_start, path)
}

/// Reads no more than the limit, so that a huge or endless file is refused at once.
fn within_limit(
    read_start: fn(&Path, u64) -> io::Result<Vec<u8>>,
    path: &Path,
) -> Result<Vec<u8>, BoardFileError> {
    let bytes = read_start(path, MAX_BYTES + 1)
        .map_err(|error| BoardFileError::new(path, file_fault(&error)))?;
    if bytes.len() as u64 > MAX_BYTES {
        let cause = phrase!("board-too-large", megabytes = MAX_MEGABYTES);
        return Err(BoardFileError::new(path, cause));
    }
    Ok(bytes)
}

/// Makes a board of the contents of the file at `path`.
pub(super) fn parse(bytes: &[u8], path: &Path) -> Result<NamedBoard, BoardFileError> {
    let text = encoding::decode(bytes);
    if image::guess_format(bytes).is_ok() && text.contains('\0') {
        return Err(BoardFileError::new(path, phrase!("board-is-a-picture")));
    }
    if text.starts_with("{\\rtf") || text.contains('\0') {
        return Err(BoardFileError::new(path, phrase!("board-not-plain-text")));
    }
    let placed =
        |Mistake { line, cause }| BoardFileError { file: path.into(), line: Some(line), cause };
    let fields = Fields::read(&text).map_err(placed)?;
    let board = lay_out(&fields).map_err(placed)?;

    let jumps = fields.ladders.iter().chain(&fields.snakes);
    let mut lines: Vec<(Cell, usize)> = jumps.map(|&(jump, line)| (jump.from, line)).collect();
    lines.sort_unstable();
    let notes = FileNotes { is_unnamed: fields.name.is_none(), path: Some(path.into()), lines };
    let path = storage::absolute(path);
    Ok(NamedBoard {
        name: fields.name.unwrap_or_else(|| printable(&stem(&path))),
        board,
        picture: fields.picture.map(|name| Picture {
            path: path.parent().unwrap_or(&path).join(name),
            margin: fields.margin,
        }),
        theme: fields.theme,
        source: BoardSource::File(path),
        notes,
    })
}

fn lay_out(fields: &Fields) -> Result<Board, Mistake> {
    let Fields { columns, rows, ladders, snakes, .. } = fields;
    let jump = |&(jump, _): &(Jump, usize)| jump;
    // The board takes its jumps in order and stops at the first that is wrong.
    let line = std::cell::Cell::new(1);
    let noted = |entry: &(Jump, usize)| {
        line.set(entry.1);
        jump(entry)
    };
    Board::new(*columns, *rows, ladders.iter().map(noted), snakes.iter().map(noted))
        .map_err(|error| Mistake { line: line.get(), cause: with_advice(&error, fields) })
}

/// The error, and how to mend it where the file shows that.
fn with_advice(error: &BoardError, Fields { ladders, snakes, .. }: &Fields) -> Phrase {
    let first_on = |cell| ladders.iter().chain(snakes).find(|(jump, _)| jump.from == cell);
    match *error {
        BoardError::SharedStart(second) if let Some(&(first, line)) = first_on(second.from) => {
            let (cell, first, second) = (first.from, first.to, second.to);
            phrase!("board-shared-start", cell = cell, first = first, line = line, second = second)
        }
        BoardError::LadderNotUp(jump) => {
            phrase!("board-ladder-not-up", from = jump.from, to = jump.to)
        }
        BoardError::SnakeNotDown(jump) => {
            phrase!("board-snake-not-down", from = jump.from, to = jump.to)
        }
        _ => error.into(),
    }
}

/// A board file's name without its ending, or the two that Notepad gives it.
pub(super) fn stem(path: &Path) -> String {
    let stem = Path::new(path.file_stem().unwrap_or_default());
    let stem =
        if has_toml_ending(stem) { stem.file_stem().unwrap_or_default().as_ref() } else { stem };
    stem.to_string_lossy().into_owned()
}

/// Whether the name ends in `.toml` or `.toml.txt`, in any case.
pub(super) fn is_board_file(path: &Path) -> bool {
    let is_text = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt"));
    has_toml_ending(path) || (is_text && has_toml_ending(&path.with_extension("")))
}

fn has_toml_ending(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
}
