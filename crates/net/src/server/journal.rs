//! The file of a room or a class: a line with a snapshot, and then a line for each step since.
//!
//! A roll or an answer costs one short write and one flush. Any other change replaces the file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

use platform::storage;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::link::RoomCode;
use crate::protocol::{Versioned, encode};

pub(super) fn replace(path: &Path, version: u64, contents: &impl Serialize) -> io::Result<()> {
    storage::replace(path, (encode(&Versioned { version, contents }) + "\n").as_bytes())
}

/// Whether a killed server left this file from a [`replace`], as in `.CODE.jsonl.XXXXXX`.
pub(super) fn is_unfinished(path: &Path) -> bool {
    let whole = path.file_stem().and_then(|it| it.to_str()?.strip_prefix('.'));
    let code = whole.filter(|it| it.ends_with(".jsonl")).and_then(|it| it.split('.').next());
    code.is_some_and(|it| RoomCode::try_from(it.to_owned()).is_ok())
}

/// Appends a step. After a failure, read the file again before adding to it.
pub(super) fn append(path: &Path, step: &impl Serialize) -> io::Result<()> {
    let mut file = File::options().append(true).open(path)?;
    file.write_all((encode(step) + "\n").as_bytes())?;
    file.sync_data()
}

/// The snapshot, the steps, and whether the file was cut short and so must be replaced. The error
/// is `InvalidData` if it is damaged, or later than the `newest` version.
pub(super) fn read<Snapshot: DeserializeOwned, Step: DeserializeOwned>(
    path: &Path,
    newest: u64,
) -> io::Result<(Snapshot, Vec<Step>, bool)> {
    #[derive(Deserialize)]
    struct Version {
        version: u64,
    }
    let invalid = |why: String| io::Error::new(ErrorKind::InvalidData, why);
    let damaged = |error: serde_json::Error| invalid(error.to_string());
    let bytes = storage::read(path)?;
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let head = lines.next().unwrap_or_default();
    let Version { version } = serde_json::from_slice(head).map_err(damaged)?;
    if version > newest {
        return Err(invalid(format!("version {version} > {newest}")));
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
pub(super) fn age(path: &Path) -> Duration {
    let changed = fs::metadata(path).and_then(|it| it.modified());
    changed.map_or(Duration::MAX, |it| it.elapsed().unwrap_or_default())
}
