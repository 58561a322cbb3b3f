//! Files that the window writes for people to open: boards to print, and the log of a crash.

use std::path::PathBuf;
use std::{fs, io};

use super::Store;
use super::folder::{first_name, replace};

const CRASH_LOG: &str = "crash.log";
/// Exists until the window has told the player of the log.
const CRASH_UNSEEN: &str = ".crash-unseen";
const LONGEST_STEM: usize = 40;

impl Store {
    /// Writes a board to print, under a name made from its title that no other file has.
    pub fn write_export(&self, title: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let words =
            title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        // The prefix also keeps clear of the names that Windows reserves, such as NUL.
        let stem = ["board"].into_iter().chain(words).collect::<Vec<_>>().join("-");
        let name = format!("{}.{extension}", stem.chars().take(LONGEST_STEM).collect::<String>());
        let path =
            first_name(self.export_dir(), name.as_ref(), |path| path.symlink_metadata().is_err());
        replace(&path, bytes)?;
        Ok(path)
    }

    /// Takes no lock, since the thread that crashed may hold it.
    pub fn write_crash_log(&self, log: &str) -> Option<PathBuf> {
        replace(&self.path(CRASH_LOG), log.as_bytes()).ok()?;
        fs::write(self.path(CRASH_UNSEEN), "").ok();
        Some(self.path(CRASH_LOG))
    }

    pub fn take_unseen_crash_log(&self) -> Option<PathBuf> {
        fs::remove_file(self.path(CRASH_UNSEEN)).ok().map(|()| self.path(CRASH_LOG))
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
        assert_eq!(fs::read(first).unwrap(), b"first");
    }
}
