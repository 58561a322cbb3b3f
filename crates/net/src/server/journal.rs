//! The file of a room or a class: a line with a snapshot, and then a line for each step since.
//!
//! A roll or an answer costs one short write and one flush. Any other change replaces the file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use platform::storage;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use store::cannot_read;
use text::{Phrase, file_fault, phrase};

use crate::link::RoomCode;
use crate::protocol::{Refusal, Versioned, encode};

pub(crate) struct Journal {
    pub path: PathBuf,
    /// The version of the format that is written, and the newest that is read.
    version: u64,
    warn: fn(Phrase),
    /// Whether the file's being unreadable has been reported. Its devices keep trying.
    has_warned: bool,
}

impl Journal {
    pub fn new(path: PathBuf, version: u64, warn: fn(Phrase)) -> Self {
        Self { path, version, warn, has_warned: false }
    }

    pub fn replace(&self, contents: &impl Serialize) -> io::Result<()> {
        let line = encode(&Versioned { version: self.version, contents }) + "\n";
        storage::replace(&self.path, line.as_bytes())
    }

    /// Appends a step. After a failure, read the file again before adding to it.
    pub fn append(&self, step: &impl Serialize) -> io::Result<()> {
        let mut file = File::options().append(true).open(&self.path)?;
        file.write_all((encode(step) + "\n").as_bytes())?;
        file.sync_data()
    }

    /// The snapshot, the steps, and whether the file was cut short and so must be replaced. The
    /// error is `InvalidData` if it is damaged, or of a later version.
    pub fn read<Snapshot: DeserializeOwned, Step: DeserializeOwned>(
        &self,
    ) -> io::Result<(Snapshot, Vec<Step>, bool)> {
        #[derive(Deserialize)]
        struct Version {
            version: u64,
        }
        let invalid = |why: String| io::Error::new(ErrorKind::InvalidData, why);
        let damaged = |error: serde_json::Error| invalid(error.to_string());
        let bytes = storage::read(&self.path)?;
        let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
        let head = lines.next().unwrap_or_default();
        let Version { version } = serde_json::from_slice(head).map_err(damaged)?;
        if version > self.version {
            return Err(invalid(format!("version {version} > {}", self.version)));
        }
        let mut lines = Vec::from_iter(lines.filter(|line| !line.trim_ascii().is_empty()));
        let step = serde_json::from_slice::<Step>;
        // A write that was cut short was never flushed, so nobody has been told of it. A power cut
        // may leave zeros in it.
        let is_torn = |line: &[u8]| line.contains(&0) || !line.ends_with(b"\n");
        let is_cut = lines.pop_if(|last| is_torn(last) && step(last).is_err()).is_some()
            || !bytes.ends_with(b"\n");
        let steps = lines.into_iter().map(step).collect::<Result<_, _>>().map_err(damaged)?;
        Ok((serde_json::from_slice(head).map_err(damaged)?, steps, is_cut))
    }

    /// The time since the file last changed. A missing file is as old as can be.
    pub fn age(&self) -> Duration {
        let changed = fs::metadata(&self.path).and_then(|it| it.modified());
        changed.map_or(Duration::MAX, |it| it.elapsed().unwrap_or_default())
    }

    /// Warns whoever runs the server, the first time only, and returns what to tell a device.
    pub fn report_unreadable(&mut self, error: &io::Error) -> Refusal {
        if !std::mem::replace(&mut self.has_warned, true) {
            (self.warn)(cannot_read(&self.path, error));
        }
        if error.kind() == ErrorKind::NotFound { Refusal::NoSuchRoom } else { Refusal::Damaged }
    }

    pub fn report_unwritable(&self, error: &io::Error) {
        let folder = self.path.parent().unwrap_or(&self.path);
        (self.warn)(phrase!("serve-cannot-save", folder = folder, reason = file_fault(error)));
    }
}

/// The code in the name of a journal with this ending.
pub(super) fn code_of(path: &Path, ending: &str) -> Option<RoomCode> {
    path.file_name()?.to_str()?.strip_suffix(ending)?.to_owned().try_into().ok()
}

/// Whether a killed server left this file from a [`Journal::replace`], as in `.CODE.jsonl.XXXXXX`.
pub(super) fn is_unfinished(path: &Path) -> bool {
    let whole = path.file_stem().and_then(|it| it.to_str()?.strip_prefix('.'));
    let code = whole.filter(|it| it.ends_with(".jsonl")).and_then(|it| it.split('.').next());
    code.is_some_and(|it| RoomCode::try_from(it.to_owned()).is_ok())
}
