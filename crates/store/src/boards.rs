//! The boards on offer: the built-in ones, and those in the boards folder.

use std::path::{Path, PathBuf};

use platform::Entry;
use platform::storage::{self, absolute};
use rules::Rules;
use text::{phrase, printable};

use super::board_file::{self, is_board_file, stem};
use super::folder::{Folder, path_for};
use super::notices::{Outcome, cannot_read};
use super::spelling::{closest, keyword};
use super::{BoardFileError, BoardSource, NamedBoard, Picture, Store};

pub(crate) const BOARDS: &str = "boards";

impl Store {
    /// The built-in boards, or those that take their places, then the rest of the folder's. Each
    /// bad file there becomes a notice.
    pub fn boards(&self) -> Vec<NamedBoard> {
        let mut boards = NamedBoard::built_in();
        for (path, read) in self.own_boards() {
            match read.and_then(playable_somehow) {
                Ok(board) => {
                    let names = [keyword(&stem(&path)), keyword(&board.name)];
                    let is_namesake = |it: &NamedBoard| names.contains(&keyword(&it.name));
                    match boards.iter().position(|it| it.can_be_replaced() && is_namesake(it)) {
                        Some(place) => boards[place] = board,
                        None => boards.push(board),
                    }
                }
                Err(error) => self.notify(phrase!("notice-board-left-out", mistake = &error)),
            }
        }
        boards
    }

    /// The board that `--board` means. Only there may it be a pipe, which is waited for.
    pub fn board_from_command_line(&self, wanted: &Path) -> Result<NamedBoard, BoardFileError> {
        match storage::entry(wanted) {
            Ok(Entry::Stream) if original_called(wanted).is_none() => NamedBoard::read_pipe(wanted),
            _ => self.find_board(wanted),
        }
    }

    /// A built-in board, a file, or one from the boards folder.
    pub fn find_board(&self, wanted: &Path) -> Result<NamedBoard, BoardFileError> {
        let typed = keyword(&wanted.to_string_lossy());
        let answers = |board: &NamedBoard| keyword(&board.name) == typed;
        if let Some(board) = original_called(wanted) {
            return Ok(board);
        }
        let entry = storage::entry(wanted).ok();
        if entry.is_some_and(|entry| entry != Entry::Folder) {
            return self.read_board(wanted);
        }
        let files = self.board_files();
        let is_called = |path: &&PathBuf| {
            keyword(&stem(path)) == typed || path.file_name() == Some(wanted.as_os_str())
        };
        if let Some(path) = files.iter().find(is_called) {
            return self.read_board(path);
        }
        let own = self.sound_own_boards().find(answers);
        if let Some(board) = own.or_else(|| NamedBoard::built_in_with_id(&typed)) {
            return Ok(board);
        }
        if entry == Some(Entry::Folder) {
            return Err(BoardFileError::new(wanted, phrase!("board-is-a-folder")));
        }
        let known: Vec<String> = (NamedBoard::built_in().iter().map(|board| keyword(&board.name)))
            .chain(files.iter().map(|path| stem(path)))
            .collect();
        let cause = match closest(&typed, known.iter().map(String::as_str)) {
            _ if typed == "shuffle" => phrase!("board-is-a-mode"),
            Some(meant) => phrase!("board-misspelt", meant = meant),
            None => phrase!("board-unknown"),
        };
        Err(BoardFileError::new(wanted, cause))
    }

    /// Checks a board file and copies it, with its picture, into the boards folder. If the copy
    /// fails there is a notice, and the board is played from where it is.
    pub fn import_board(&self, path: &Path) -> Result<NamedBoard, BoardFileError> {
        let bytes = board_file::read_bytes(path)?;
        let board = playable_somehow(board_file::parse(&bytes, path)?)?;
        if is_board_file(path) && absolute(path).parent() == Some(&self.boards_dir()) {
            return self.read_board(path);
        }
        match self.or_warn(self.copy_board(&board, path, bytes)) {
            Some(copy) => self.read_board(&copy),
            None => Ok(board),
        }
    }

    fn copy_board(&self, board: &NamedBoard, path: &Path, mut bytes: Vec<u8>) -> Outcome<PathBuf> {
        let (folder, dir) = (self.lock_to_write()?, self.boards_dir());
        if let Some(picture) = &board.picture {
            let mut new_path = picture.path.clone();
            if picture.check().is_ok() {
                let read = storage::read(&picture.path);
                let pixels = read.map_err(|error| cannot_read(&picture.path, &error))?;
                let copy = folder.add_file(&dir, &picture.path, &pixels)?;
                new_path = copy.file_name().unwrap_or_default().into();
            }
            // The file is rewritten, and loses its comments, only if it must name another picture.
            if absolute(path).with_file_name(&new_path) != picture.path || new_path.has_root() {
                let picture = Some(Picture { path: new_path, ..picture.clone() });
                bytes = NamedBoard { picture, ..board.clone() }.to_file_text().into_bytes();
            }
        }
        if !is_board_file(path) && board.picture.is_none() && !is_toml(&bytes) {
            bytes = board.to_file_text().into_bytes();
        }
        let name = format!("{}.toml", stem(path).trim_start_matches('.'));
        folder.add_file(&dir, name.as_ref(), &bytes)
    }

    pub(crate) fn board_files(&self) -> Vec<PathBuf> {
        self.files_in(&self.boards_dir()).into_iter().filter(|path| is_board_file(path)).collect()
    }
}

impl Folder<'_> {
    /// Puts a file into `dir` under its own name, or a numbered one if a different file has that.
    pub(crate) fn add_file(&self, dir: &Path, name: &Path, bytes: &[u8]) -> Outcome<PathBuf> {
        let path = path_for(dir, name, bytes);
        self.replace(&path, bytes)?;
        Ok(path)
    }
}

impl BoardSource {
    /// What to give `--board`, where a name will do.
    pub fn keyword(&self) -> Option<String> {
        match self {
            Self::BuiltIn(id) => Some(id.clone()),
            Self::File(path) => Some(printable(&stem(path))),
            Self::Shuffle | Self::Made => None,
        }
    }
}

fn is_toml(bytes: &[u8]) -> bool {
    toml::de::DeTable::parse(&super::encoding::decode(bytes).0).is_ok()
}

/// A built-in board that no file can take the place of.
fn original_called(name: &Path) -> Option<NamedBoard> {
    let board = NamedBoard::built_in_with_id(&keyword(&name.to_string_lossy()));
    board.filter(|board| !board.can_be_replaced())
}

/// Passes a board that works under some rules, since the players may yet choose those.
pub(crate) fn playable_somehow(board: NamedBoard) -> Result<NamedBoard, BoardFileError> {
    if !Rules::every_way_to_move().any(|rules| board.board.check_playable(&rules).is_ok()) {
        board.check_playable(&Rules::default())?;
    }
    Ok(board)
}
