//! All of a server's classes.

mod class_file;
mod numbers;
mod open_class;

use std::collections::HashMap;
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use platform::locked;
use text::Phrase;
use tokio::task::spawn_blocking;

use self::class_file::ClassFile;
pub(crate) use self::numbers::Numbers;
use self::open_class::OpenClass;
use super::journal;
use super::limits::Limits;
use crate::class::Class;
use crate::link::RoomCode;
use crate::protocol::Refusal;

pub(super) struct Classes {
    folder: PathBuf,
    limits: Limits,
    warn: fn(Phrase),
    numbers: Arc<Mutex<Numbers>>,
    by_code: Mutex<HashMap<RoomCode, ClassHandle>>,
    /// Held while a class is added, so that two at once cannot both take the last place.
    adding: tokio::sync::Mutex<()>,
}

/// A shared handle to one class, which does one thing at a time.
#[derive(Clone)]
pub(super) struct ClassHandle {
    class: Arc<tokio::sync::Mutex<OpenClass>>,
    /// The address that opened it, unless that was before the server started.
    opener: Option<IpAddr>,
}

impl Classes {
    /// The classes among the folder's `files`. Their numbers work from the first [`Self::sweep`].
    pub fn new(folder: &Path, files: &[PathBuf], limits: Limits, warn: fn(Phrase)) -> Self {
        let (numbers, by_code, adding) = Default::default();
        let classes = Self { folder: folder.to_owned(), limits, warn, numbers, by_code, adding };
        for code in files.iter().filter_map(|path| journal::code_of(path, class_file::ENDING)) {
            classes.insert(classes.file_for(code), None);
        }
        classes
    }

    pub fn find(&self, code: &RoomCode) -> Option<ClassHandle> {
        locked(&self.by_code).get(code).cloned()
    }

    pub fn with_number(&self, number: &RoomCode) -> Option<ClassHandle> {
        let code = locked(&self.numbers).class_of(number)?;
        self.find(&code)
    }

    pub async fn add(&self, class: Class, opener: IpAddr) -> Result<ClassHandle, Refusal> {
        let (code, opener) = (RoomCode::random(), Some(opener));
        let _adding = self.adding.lock().await;
        {
            let all = locked(&self.by_code);
            let own = all.values().filter(|it| it.opener == opener).count();
            if all.len() >= self.limits.rooms || own >= self.limits.rooms_an_address {
                return Err(Refusal::TooManyRooms);
            }
        }
        // It is listed only once it has a file, or a sweep would take it for an old one.
        let mut file = self.file_for(code.clone());
        let created = spawn_blocking(move || file.create(class).map(|()| file)).await;
        let file = created.unwrap_or(Err(Refusal::CannotStore));
        Ok(self.insert(file.inspect_err(|_| self.forget(&code))?, opener))
    }

    /// Clears each class's file of the answers that its teacher has, and removes those that are old.
    pub async fn sweep(&self) {
        let all = locked(&self.by_code).clone();
        for (code, handle) in all {
            if handle.enter(OpenClass::sweep).await == Some(false) {
                self.forget(&code);
            }
        }
    }

    fn forget(&self, code: &RoomCode) {
        locked(&self.by_code).remove(code);
        locked(&self.numbers).release(code);
    }

    fn file_for(&self, code: RoomCode) -> ClassFile {
        ClassFile::new(code, &self.folder, self.numbers.clone(), self.warn)
    }

    fn insert(&self, file: ClassFile, opener: Option<IpAddr>) -> ClassHandle {
        let (code, class) = (file.code.clone(), OpenClass::new(file, self.limits));
        let handle = ClassHandle { class: Arc::new(class.into()), opener };
        locked(&self.by_code).insert(code, handle.clone());
        handle
    }
}

impl ClassHandle {
    /// Runs `work` on a thread that may block. Gives `None` if the server is stopping.
    pub async fn enter<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut OpenClass) -> T + Send + 'static,
    ) -> Option<T> {
        let mut open_class = self.class.clone().lock_owned().await;
        spawn_blocking(move || work(&mut open_class)).await.ok()
    }
}
