//! Making sure that a path leads to an ordinary file. Opening a pipe could wait for ever.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// The most symbolic links to follow: as many as Linux does.
const MAX_LINKS: usize = 40;

/// Accepts a file, or a path with nothing at it. A pipe or a device is refused as `NotSeekable`.
pub(super) fn check(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(found) if found.is_file() => Ok(()),
        Ok(found) if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(_) => Err(ErrorKind::NotSeekable.into()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error),
    }
}

/// Where the file really is or, if a link leads nowhere yet, would be.
pub(super) fn behind_links(path: &Path) -> io::Result<PathBuf> {
    check(path)?;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let steps = std::iter::successors(Some(path.to_owned()), follow);
    Ok(steps.take(MAX_LINKS + 1).last().unwrap_or_default())
}
