//! A class, kept in step with its file and with the server's list of numbers.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use platform::{locked, storage};
use text::{Phrase, file_fault, phrase};

use super::numbers::Numbers;
use crate::class::{Class, ClassStep};
use crate::link::RoomCode;
use crate::protocol::Refusal;
use crate::server::journal;

const VERSION: u64 = 1;
const ENDING: &str = ".class.jsonl";

pub(super) struct ClassFile {
    pub code: RoomCode,
    path: PathBuf,
    numbers: Arc<Mutex<Numbers>>,
    warn: fn(Phrase),
    /// Whether the file's being unreadable has been reported. Its devices keep trying.
    has_warned: bool,
    /// In memory only while somebody is there.
    class: Option<Class>,
    /// Whether the file still has answers that the teacher has stored.
    has_old_answers: bool,
}

impl ClassFile {
    pub fn new(
        code: RoomCode,
        folder: &Path,
        numbers: Arc<Mutex<Numbers>>,
        warn: fn(Phrase),
    ) -> Self {
        let path = folder.join(format!("{code}{ENDING}"));
        Self { code, path, numbers, warn, has_warned: false, class: None, has_old_answers: false }
    }

    pub fn code_of(path: &Path) -> Option<RoomCode> {
        path.file_name()?.to_str()?.strip_suffix(ENDING)?.to_owned().try_into().ok()
    }

    pub fn create(&mut self, class: Class) -> Result<(), Refusal> {
        self.class = Some(class);
        self.replace()
    }

    /// The class, read from the file if need be. Call [`Self::replace`] after changing it.
    pub fn class(&mut self) -> Result<&mut Class, Refusal> {
        if self.class.is_none() {
            let (class, needs_replacing) = self.read().map_err(|error| self.cannot_read(&error))?;
            let number = class.number.clone();
            self.class = Some(class);
            if self.renew_number() != number || needs_replacing {
                self.replace()?;
            }
        }
        self.class.as_mut().ok_or(Refusal::Damaged)
    }

    /// Writes the whole class. A failure undoes the change, since the class is then read afresh.
    pub fn replace(&mut self) -> Result<(), Refusal> {
        self.renew_number();
        let Some(class) = &self.class else { return Ok(()) };
        journal::replace(&self.path, VERSION, class).map_err(|error| self.cannot_store(&error))?;
        self.has_old_answers = false;
        Ok(())
    }

    /// Stores a step, and then applies it.
    pub fn add(&mut self, step: ClassStep) -> Result<(), Refusal> {
        journal::append(&self.path, &step).map_err(|error| self.cannot_store(&error))?;
        self.has_old_answers |= matches!(step, ClassStep::Stored(_));
        self.class()?.take(step).ok_or(Refusal::Damaged)
    }

    pub fn forget_old_answers(&mut self) -> Result<(), Refusal> {
        if self.has_old_answers {
            self.class().map(drop).and_then(|()| self.replace())
        } else {
            Ok(())
        }
    }

    pub fn unload(&mut self) {
        self.class = None;
    }

    pub fn age(&self) -> Duration {
        journal::age(&self.path)
    }

    /// Tells whether the file has gone.
    pub fn remove(&mut self) -> bool {
        self.unload();
        storage::remove(&self.path).is_ok() || !storage::exists(&self.path)
    }

    /// The class, and whether its file has anything that should go.
    fn read(&self) -> io::Result<(Class, bool)> {
        let (mut class, steps, is_cut): (Class, Vec<_>, _) = journal::read(&self.path, VERSION)?;
        let forgotten = class.forgotten;
        steps.into_iter().try_for_each(|step| class.take(step)).ok_or(ErrorKind::InvalidData)?;
        let needs_replacing = is_cut || class.forgotten > forgotten;
        Ok((class, needs_replacing))
    }

    /// Makes the class's number work if its door is open, and not otherwise. Returns the number.
    fn renew_number(&mut self) -> Option<RoomCode> {
        let (class, mut numbers) = (self.class.as_mut()?, locked(&self.numbers));
        match class.is_door_open {
            true => class.number = numbers.claim(&self.code, class.number.take()),
            false => numbers.release(&self.code),
        }
        class.number.clone()
    }

    fn cannot_read(&mut self, error: &io::Error) -> Refusal {
        if !std::mem::replace(&mut self.has_warned, true) {
            let (path, reason) = (self.path.as_path(), file_fault(error));
            (self.warn)(phrase!("notice-cannot-read", path = path, reason = reason));
        }
        if error.kind() == ErrorKind::NotFound { Refusal::NoSuchRoom } else { Refusal::Damaged }
    }

    fn cannot_store(&mut self, error: &io::Error) -> Refusal {
        let folder = self.path.parent().unwrap_or(&self.path);
        (self.warn)(phrase!("serve-cannot-save", folder = folder, reason = file_fault(error)));
        self.unload();
        Refusal::CannotStore
    }
}
