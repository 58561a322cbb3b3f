//! The store, on real folders.

mod backups;
mod bad_backups;
mod board_files;
mod board_links;
mod boards;
mod exports;
mod formats;
mod lessons;
#[cfg(unix)]
mod links;
mod lock;
#[cfg(unix)]
mod not_files;
mod own_boards;
mod pictures;
mod players;
mod playing;
mod saves;
mod settings;
mod spellings;
mod tidy;
mod translations;
mod version_2;
mod version_3;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::Store;

/// The folder lasts as long as its handle.
fn empty_store() -> (TempDir, Store) {
    let dir = TempDir::new().unwrap();
    let store = Store::at(dir.path().join("data"));
    (dir, store)
}

/// A store with one file in it.
fn store_with(name: &str, contents: impl AsRef<[u8]>) -> (TempDir, Store) {
    let (dir, store) = empty_store();
    put(&store, name, contents);
    (dir, store)
}

/// A file from `tests/formats`, as a release wrote it.
fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("../../tests/formats/{name}")).unwrap()
}

fn put(store: &Store, name: &str, contents: impl AsRef<[u8]>) {
    std::fs::create_dir_all(store.path(name).parent().unwrap()).unwrap();
    std::fs::write(store.path(name), contents).unwrap();
}

/// Every file under a folder, with its contents.
fn snapshot(dir: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = std::fs::read_dir(dir).into_iter().flatten().map(|entry| entry.unwrap().path());
    let files = |path: PathBuf| match path.is_dir() {
        true => snapshot(&path),
        false => [(path.clone(), std::fs::read(path).unwrap_or_default())].into(),
    };
    paths.flat_map(files).collect()
}

/// The names of the player's own boards, as they are listed.
fn own_names(store: &Store) -> Vec<String> {
    store.boards().into_iter().skip(crate::NamedBoard::built_in().len()).map(|it| it.name).collect()
}

/// Requires exactly one notice, which mentions `cause`.
#[track_caller]
fn assert_told_once(store: &Store, cause: &str) {
    let notices = store.take_notices();
    assert!(matches!(&notices[..], [only] if only.to_string().contains(cause)), "{notices:#?}");
}
