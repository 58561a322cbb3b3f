//! Boards that the window writes for people to print.

use std::io;
use std::path::PathBuf;

use super::Store;
use super::folder::{first_name, replace};
use crate::platform::storage;

const LONGEST_STEM: usize = 40;

impl Store {
    /// Writes a board to print, under a name made from its title that no other file has.
    pub fn write_export(&self, title: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let words =
            title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        // The prefix also keeps clear of the names that Windows reserves, such as NUL.
        let stem = ["board"].into_iter().chain(words).collect::<Vec<_>>().join("-");
        let name = format!("{}.{extension}", stem.chars().take(LONGEST_STEM).collect::<String>());
        let path = first_name(self.export_dir(), name.as_ref(), |path| !storage::exists(path));
        replace(&path, bytes)?;
        Ok(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_stays_in_its_folder_and_overwrites_nothing() {
        let dir = tempfile::tempdir().unwrap();
        let store = Store::at(dir.path());
        let first = store.write_export("../<b>&\" Café/", "svg", b"first").unwrap();
        let second = store.write_export("../<b>&\" Café/", "svg", b"second").unwrap();
        assert_eq!(first, dir.path().join("board-b-Café.svg"));
        assert_eq!(second, dir.path().join("board-b-Café-2.svg"));
        assert_eq!(std::fs::read(first).unwrap(), b"first");
    }
}
