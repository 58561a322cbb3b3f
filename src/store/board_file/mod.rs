//! Board files: read as people really save them, with the line and cause of every mistake.

mod fields;
mod write;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use fields::{Fields, Mistake};

use super::{BoardSource, NamedBoard, Picture, absolute, printable, text};
use crate::rules::{Board, BoardError, Cell, Jump, Rules, Unplayable};

const MAX_BYTES: u64 = 1_000_000;

/// Why a board cannot be used. It reads "file:line: cause".
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoardFileError {
    file: PathBuf,
    line: Option<usize>,
    cause: String,
}

impl BoardFileError {
    pub(super) fn new(file: &Path, cause: impl fmt::Display) -> Self {
        Self { file: file.to_owned(), line: None, cause: cause.to_string() }
    }
}

impl fmt::Display for BoardFileError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        formatter.write_str(&printable(&format!("{}{line}: {}", self.file.display(), self.cause)))
    }
}

impl std::error::Error for BoardFileError {}

/// What a board remembers of its file, to place a mistake that shows only under some rules.
#[derive(Clone, Debug, Default)]
pub(super) struct FileNotes {
    pub is_unnamed: bool,
    path: Option<PathBuf>,
    /// The cell that each jump starts on, in order, with its line.
    lines: Vec<(Cell, usize)>,
}

impl NamedBoard {
    /// Reads a board file. The rules may yet refuse it: see [`Self::check_playable`].
    pub fn read(path: &Path) -> Result<Self, BoardFileError> {
        parse(&read_bytes(path)?, path)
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
            BoardFileError { line, ..BoardFileError::new(file, fault) }
        })
    }
}

/// Reads no more than the limit, so that a huge or endless file is refused at once.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, BoardFileError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| BoardFileError::new(path, text::cause(&error)))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(BoardFileError::new(path, "it is over 1 MB, too large to be a board file"));
    }
    Ok(bytes)
}

/// Makes a board of the contents of the file at `path`.
pub(super) fn parse(bytes: &[u8], path: &Path) -> Result<NamedBoard, BoardFileError> {
    let text = text::decode(bytes);
    if image::guess_format(bytes).is_ok() && text.contains('\0') {
        let advice = "this is a picture; name it in a board file, as in picture = \"scan.jpg\"";
        return Err(BoardFileError::new(path, advice));
    }
    if text.starts_with("{\\rtf") || text.contains('\0') {
        return Err(BoardFileError::new(path, "a board file must be saved as plain text"));
    }
    let placed =
        |Mistake { line, cause }| BoardFileError { file: path.into(), line: Some(line), cause };
    let fields = Fields::read(&text).map_err(placed)?;
    let board = lay_out(&fields).map_err(placed)?;

    let jumps = fields.ladders.iter().chain(&fields.snakes);
    let mut lines: Vec<(Cell, usize)> = jumps.map(|&(jump, line)| (jump.from, line)).collect();
    lines.sort_unstable();
    let notes = FileNotes { is_unnamed: fields.name.is_none(), path: Some(path.into()), lines };
    let path = absolute(path);
    Ok(NamedBoard {
        name: fields.name.unwrap_or_else(|| printable(&stem(&path))),
        board,
        picture: fields.picture.map(|name| Picture {
            path: path.parent().unwrap_or(&path).join(name),
            margin: fields.margin,
        }),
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
    Board::new(*columns, *rows, ladders.iter().map(noted), snakes.iter().map(noted)).map_err(
        |error| {
            let first_on = |cell| ladders.iter().chain(snakes).find(|(jump, _)| jump.from == cell);
            let advice = match error {
                BoardError::SharedStart(second) => first_on(second.from).map(|(first, line)| {
                    format!(": to {} on line {line}, and to {} here", first.to, second.to)
                }),
                BoardError::LadderNotUp(_) => Some(": write its foot first".to_owned()),
                BoardError::SnakeNotDown(_) => Some(": write its head first".to_owned()),
                _ => None,
            };
            Mistake { line: line.get(), cause: format!("{error}{}", advice.unwrap_or_default()) }
        },
    )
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

/// The candidate that `typed` is most likely a misspelling of.
pub(super) fn closest<'a>(
    typed: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let scored = candidates.into_iter().map(|word| (strsim::jaro_winkler(typed, word), word));
    scored
        .filter(|&(score, _)| score > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, word)| word)
}
