//! A chore's working folder.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Its path is always the same: pictures show it, and a run clears what an interrupted one left.
pub struct Scratch {
    folder: PathBuf,
    _lock: File,
}

impl Scratch {
    pub fn claim(chore: &str) -> Result<Self> {
        let folder = Path::new("/tmp").join(format!("snl-{chore}"));
        let lock = lock_and_empty(&folder)
            .with_context(|| format!("cannot work in {}", folder.display()))?;
        Ok(Self { folder, _lock: lock })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }
}

fn lock_and_empty(folder: &Path) -> Result<File> {
    let lock = File::options().create(true).append(true).open(folder.with_extension("lock"))?;
    if lock.try_lock().is_err() {
        eprintln!("Waiting for another run to finish with {}", folder.display());
        lock.lock()?;
    }
    match fs::remove_dir_all(folder) {
        Err(why) if why.kind() != ErrorKind::NotFound => return Err(why.into()),
        _ => fs::create_dir(folder)?,
    }
    Ok(lock)
}

impl Drop for Scratch {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.folder).ok();
    }
}
