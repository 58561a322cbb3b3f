//! A class, kept in step with its file and with the server's list of numbers.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::{Arc, Mutex};

use platform::{locked, storage};
use text::Phrase;

use super::numbers::Numbers;
use crate::class::{Class, ClassStep};
use crate::link::RoomCode;
use crate::protocol::Refusal;
use crate::server::journal::Journal;

const VERSION: u64 = 1;
pub(super) const ENDING: &str = ".class.jsonl";

pub(super) struct ClassFile {
    pub code: RoomCode,
    pub journal: Journal,
    numbers: Arc<Mutex<Numbers>>,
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
        let journal = Journal::new(folder.join(format!("{code}{ENDING}")), VERSION, warn);
        Self { code, journal, numbers, class: None, has_old_answers: false }
    }

    pub fn create(&mut self, class: Class) -> Result<(), Refusal> {
        self.class = Some(class);
        self.replace()
    }

    /// The class, read from the file if need be. Call [`Self::replace`] after changing it.
    pub fn class(&mut self) -> Result<&mut Class, Refusal> {
        if self.class.is_none() {
            let (class, needs_replacing) =
                self.read().map_err(|error| self.journal.report_unreadable(&error))?;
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
        self.journal.replace(class).map_err(|error| self.cannot_store(&error))?;
        self.has_old_answers = false;
        Ok(())
    }

    /// Stores a step, and then applies it.
    pub fn add(&mut self, step: ClassStep) -> Result<(), Refusal> {
        self.journal.append(&step).map_err(|error| self.cannot_store(&error))?;
        self.has_old_answers |= matches!(step, ClassStep::Stored(_));
        self.class()?.take(step).ok_or(Refusal::Damaged)
    }

    pub fn forget_old_answers(&mut self) -> Result<(), Refusal> {
        if !self.has_old_answers {
            return Ok(());
        }
        self.class()?;
        self.replace()
    }

    pub fn unload(&mut self) {
        self.class = None;
    }

    /// Tells whether the file has gone.
    pub fn remove(&mut self) -> bool {
        self.unload();
        storage::remove(&self.journal.path).is_ok() || !storage::exists(&self.journal.path)
    }

    /// The class, and whether its file has anything that should go.
    fn read(&self) -> io::Result<(Class, bool)> {
        let (mut class, steps, is_cut): (Class, Vec<_>, _) = self.journal.read()?;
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

    fn cannot_store(&mut self, error: &io::Error) -> Refusal {
        self.journal.report_unwritable(error);
        self.unload();
        Refusal::CannotStore
    }
}
