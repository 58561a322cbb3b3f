//! Telling apart boards of one name, by a number after it.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use platform::storage::absolute;
use text::phrase;

use super::board_file::{MAX_NAME_CHARS, stem};
use super::spelling::keyword;
use super::{BoardFileError, BoardSource, NamedBoard, Store};

/// What a name leaves free for a space and a number.
const NUMBER_CHARS: usize = 6;

impl Store {
    /// Each file of the boards folder with its board, numbered if an earlier one has its name.
    pub(crate) fn own_boards(&self) -> Vec<(PathBuf, Result<NamedBoard, BoardFileError>)> {
        let mut files = self.board_files();
        // So `ours.toml` is before `ours-2.toml`, which came later.
        files.sort_by_cached_key(|path| stem(path));
        let mut boards: Vec<_> = files.iter().map(|path| NamedBoard::read(path)).collect();
        let mut taken = names_of(boards.iter().flatten());
        let originals = NamedBoard::built_in().into_iter().filter(|it| !it.can_be_replaced());
        let mut counts: HashMap<_, u32> = originals.map(|it| (keyword(&it.name), 1)).collect();
        for board in boards.iter_mut().flatten() {
            let count = counts.entry(keyword(&board.name)).or_default();
            *count += 1;
            if *count > 1 {
                board.name = first_free(&board.name, *count, &taken);
                taken.insert(keyword(&board.name));
            }
        }
        files.into_iter().zip(boards).collect()
    }

    /// Reads a board file. One in the boards folder has the name that it is listed under.
    pub(crate) fn read_board(&self, path: &Path) -> Result<NamedBoard, BoardFileError> {
        let whole = absolute(path);
        let own = (whole.parent() == Some(&self.boards_dir())).then(|| self.own_boards());
        let listed = own.into_iter().flatten().find(|(file, _)| *file == whole);
        listed.map_or_else(|| NamedBoard::read(path), |(_, read)| read)
    }

    /// `name`, with a number added if a board other than the one in the file `own` has it.
    pub(crate) fn free_name(&self, name: &str, own: Option<&Path>) -> String {
        let own = own.map(|path| BoardSource::File(path.to_owned()));
        let others = self.sound_own_boards().filter(|board| Some(&board.source) != own.as_ref());
        let others: Vec<_> = others.chain(NamedBoard::built_in()).collect();
        first_free(name, 1, &names_of(&others))
    }
}

/// Whether `shown` is `name`, perhaps with a number added.
pub(crate) fn is_called(shown: &str, name: &str) -> bool {
    let number = shown.rsplit(' ').next().and_then(|last| last.parse().ok());
    shown == name || number.is_some_and(|number| shown == numbered(name, number))
}

fn names_of<'a>(boards: impl IntoIterator<Item = &'a NamedBoard>) -> HashSet<String> {
    boards.into_iter().map(|board| keyword(&board.name)).collect()
}

fn first_free(name: &str, lowest: u32, taken: &HashSet<String>) -> String {
    let mut names = (lowest..).map(|number| numbered(name, number));
    names.find(|name| !taken.contains(&keyword(name))).unwrap_or_default()
}

/// The first of a name has no number.
fn numbered(name: &str, number: u32) -> String {
    if number == 1 {
        return name.to_owned();
    }
    let start: String = name.chars().take(MAX_NAME_CHARS - NUMBER_CHARS).collect();
    phrase!("name-numbered", name = start, number = number).in_english()
}
