//! What the editor keeps: drafts, the boards that they become, and copies to give away.

use std::path::{Path, PathBuf};

use platform::{random_number, storage};
use text::Phrase;

use super::board_file::{self, is_board_file};
use super::design::BoardDraft;
use super::exports::file_words;
use super::folder::{holds, path_for, replace, unused_path};
use super::format::fingerprint;
use super::notices::{Outcome, cannot_read, cannot_save};
use super::{NamedBoard, Picture, PictureFile, Store};

pub(crate) const DRAFTS: &str = "drafts";
/// Holds the id of the draft that the editor has open, until the editor is left.
const OPEN_DRAFT: &str = ".editing";

impl Store {
    /// The boards of the boards folder, without any file that cannot be read as one.
    pub(crate) fn sound_own_boards(&self) -> impl Iterator<Item = NamedBoard> {
        self.own_boards().into_iter().filter_map(|(_, read)| read.ok())
    }

    pub fn drafts(&self) -> Vec<BoardDraft> {
        let files = self.files_in(&self.path(DRAFTS));
        files.iter().filter_map(|path| self.or_warn(self.lock().read(path))?).collect()
    }

    pub fn save_draft(&self, draft: &BoardDraft) {
        self.change(|folder| folder.write(&self.draft_path(draft), draft));
    }

    /// Saves a draft, as the one to go back to if the editor is not left.
    pub fn save_open_draft(&self, draft: &BoardDraft) {
        self.save_draft(draft);
        let (path, id) = (self.path(OPEN_DRAFT), draft.id.to_string());
        if !holds(&path, id.as_bytes()) {
            // Without it the draft is still among the boards.
            replace(&path, id.as_bytes()).ok();
        }
    }

    pub fn close_draft(&self) {
        storage::remove(&self.path(OPEN_DRAFT)).ok();
    }

    /// The draft that was open when the game last stopped. It moves to a file of its own, since
    /// another copy of the game may still be editing it.
    pub fn take_open_draft(&self) -> Option<BoardDraft> {
        let id: u64 = serde_json::from_slice(&storage::read(&self.path(OPEN_DRAFT)).ok()?).ok()?;
        let old = self.drafts().into_iter().find(|draft| draft.id == id)?;
        let draft = BoardDraft { id: random_number(), ..old.clone() };
        self.save_open_draft(&draft);
        if storage::exists(&self.draft_path(&draft)) {
            self.forget_draft(&old);
        }
        Some(draft)
    }

    /// Removes a draft for good, as when it holds nothing new.
    pub fn forget_draft(&self, draft: &BoardDraft) {
        storage::remove(&self.draft_path(draft)).ok();
    }

    /// Saves a draft as a board. It replaces the file that it began as only if the editor wrote
    /// that file, and nobody has changed it since.
    pub fn finish_draft(&self, draft: &BoardDraft) -> Outcome<NamedBoard> {
        let mut design = draft.design.clone();
        if let Some(photo) = design.photo_to_straighten() {
            design.picture = Some(self.keep_straightened(&PictureFile::straightened(photo)?)?);
        }
        let folder = self.lock_to_write()?;
        let own = draft.origin.as_deref().map(Path::new).filter(|path| self.is_the_editors(path));
        let board = design.to_board();
        let board = NamedBoard { name: self.free_name(&board.name, own), ..board };
        let name = board.file_name();
        let path =
            own.map_or_else(|| unused_path(&self.boards_dir(), name.as_ref()), Path::to_owned);
        folder.replace(&path, signed(&with_picture_from(board, &self.boards_dir())).as_bytes())?;
        let kept = NamedBoard::read(&path).map_err(|why| Phrase::from(&why))?;
        self.forget_draft(draft);
        Ok(kept)
    }

    /// Saves a copy in the export folder, for when the player cannot be asked where.
    pub fn export_copy(&self, board: &NamedBoard) -> Outcome<PathBuf> {
        board.save_copy(&unused_path(self.export_dir(), board.file_name().as_ref()))
    }

    pub(crate) fn draft_path(&self, draft: &BoardDraft) -> PathBuf {
        self.path(DRAFTS).join(format!("{:016x}.json", draft.id))
    }

    fn is_the_editors(&self, path: &Path) -> bool {
        path.parent() == Some(&self.boards_dir())
            && board_file::read_bytes(path).is_ok_and(|bytes| is_signed(&bytes))
    }
}

impl NamedBoard {
    pub fn file_name(&self) -> String {
        format!("{}.toml", file_words(&self.name))
    }

    /// Writes a board file where the player has asked for one, and any picture beside it.
    pub fn save_copy(&self, wanted: &Path) -> Outcome<PathBuf> {
        let dir = wanted.parent().unwrap_or(wanted);
        // Nobody was asked about replacing a file with the ending added.
        let path = match is_board_file(wanted) {
            true => wanted.to_owned(),
            false => unused_path(dir, &wanted.with_added_extension("toml")),
        };
        let mut copy = self.clone();
        if let Some(Picture { path: picture, .. }) = &mut copy.picture {
            let bytes = storage::read(picture).map_err(|error| cannot_read(picture, &error))?;
            let name = path.with_extension(picture.extension().unwrap_or_default());
            *picture = path_for(dir, &name, &bytes);
            replace(picture, &bytes).map_err(|error| cannot_save(dir, &error))?;
        }
        let text = with_picture_from(copy, dir);
        replace(&path, text.as_bytes()).map_err(|error| cannot_save(dir, &error))?;
        Ok(path)
    }
}

/// The text of a board file in `dir`. A picture there gets a relative path, to move with it.
fn with_picture_from(mut board: NamedBoard, dir: &Path) -> String {
    if let Some(Picture { path, .. }) = &mut board.picture
        && let Ok(inside) = path.strip_prefix(dir)
    {
        *path = inside.to_owned();
    }
    board.to_file_text()
}

/// Whether a board file is just as the editor wrote it.
pub(crate) fn is_signed(file: &[u8]) -> bool {
    let text = String::from_utf8_lossy(file);
    text.split_once('\n').is_some_and(|(_, body)| signed(body).as_bytes() == file)
}

pub(crate) fn signed(text: &str) -> String {
    format!("# Made in the editor: {:016x}\n{text}", fingerprint(text.as_bytes()))
}
