//! Adding a backup's contents to a data folder.
//!
//! Only what is not here yet is written, and never over another file. So a restore that is cut
//! short is finished by the next, and one more changes nothing.

use std::collections::{HashMap, HashSet};
use std::mem::take;
use std::path::{Path, PathBuf};

use platform::{random_number, storage};
use serde_json::json;
use text::phrase;

use super::Tally;
use super::archive::Files;
use super::contents::Contents;
use super::names::with_one_ending;
use super::relink::Destination;
use crate::board_file::{self, is_board_file};
use crate::deleted_boards::DELETED;
use crate::folder::{Folder, holds, path_for, read_if_present, unused_path};
use crate::format::{decode, fingerprint};
use crate::kept_questions::QUESTIONS;
use crate::notices::Outcome;
use crate::own_boards::DRAFTS;
use crate::photos::{PICTURES, TIME_TO_UNDO};
use crate::save_files::SAVE;
use crate::settings_file::{SETTINGS, SettingsFile};
use crate::translations::{LANGUAGES, tag_of};
use crate::{
    BoardDraft, Design, FinishedGame, GameAnswers, NamedBoard, Players, SavedGame, picture,
};

struct Restoring<'a> {
    folder: &'a Folder<'a>,
    pictures: Files,
    /// Each picture's path from the boards folder here, by its name in the backup.
    placed_pictures: HashMap<PathBuf, String>,
    /// Each board's path here, by its name in the backup.
    placed_boards: HashMap<PathBuf, PathBuf>,
    added: Tally,
}

/// A hash that is the same for two boards, or two drafts, that differ only in where their files are.
type Likeness = u64;

impl Folder<'_> {
    pub(super) fn restore(&self, mut contents: Contents) -> Outcome<Tally> {
        let pictures = take(&mut contents.pictures);
        let (placed_pictures, placed_boards, added) = Default::default();
        let mut restoring =
            Restoring { folder: self, pictures, placed_pictures, placed_boards, added };
        // Each comes before whatever refers to it.
        restoring.add_questions(&contents.questions)?;
        restoring.add_boards(&mut contents)?;
        restoring.add_games(contents.saved_game, contents.earlier_games)?;
        restoring.add_players(&contents.players, &mut contents.history.games, contents.answers)?;
        restoring.added.finished_games = self.add_to_history(contents.history.games)?;
        for lesson in &contents.lessons {
            restoring.added.lessons += usize::from(self.add_lesson(lesson)?);
        }
        restoring.add_translations(&contents.translations)?;
        contents.settings.into_iter().try_for_each(|file| restoring.add_settings(file))?;
        Ok(restoring.added)
    }

    /// The boards and drafts in one of our folders.
    fn likenesses_in(&self, dir: &Path) -> HashMap<Likeness, PathBuf> {
        let on_disk = |path: &Path| {
            picture::check_header(path).ok()?;
            storage::read(path).ok().map(|bytes| fingerprint(&bytes))
        };
        let read = |path: PathBuf| {
            let bytes = board_file::read_bytes(&path).ok()?;
            let likeness = match is_board_file(&path) {
                true => {
                    of_board(&board_file::parse(&bytes, &self.store.home_of(&path)).ok()?, on_disk)
                }
                false => of_draft(&decode::<BoardDraft>(&bytes).ok()?.design, on_disk),
            };
            Some((likeness, path))
        };
        let mut files = self.store.files_in(dir);
        files.retain(|path| image::ImageFormat::from_path(path).is_err());
        files.into_iter().filter_map(read).collect()
    }
}

impl Restoring<'_> {
    fn add_questions(&mut self, questions: &Files) -> Outcome<()> {
        for (name, bytes) in questions {
            let path = self.questions_dir().join(name);
            if !storage::exists(&path) {
                self.folder.spare(&path, TIME_TO_UNDO);
                self.folder.replace(&path, bytes)?;
                self.added.questions += 1;
            }
        }
        Ok(())
    }

    fn add_boards(&mut self, contents: &mut Contents) -> Outcome<()> {
        let (folder, boards_dir) = (self.folder, self.boards_dir());
        let fingerprints: HashMap<PathBuf, u64> =
            self.pictures.iter().map(|(name, it)| (name.into(), fingerprint(it))).collect();
        let in_backup = |path: &Path| fingerprints.get(path).copied();
        // Other pictures come only with a board or a game that is new here.
        for photo in fingerprints.keys().filter(|name| name.starts_with(PICTURES)) {
            self.bring_picture(photo)?;
        }
        let mut known = folder.likenesses_in(&boards_dir);
        known.extend(folder.likenesses_in(&folder.path(DRAFTS)));
        for (name, file) in &contents.boards {
            let path = match known.get(&of_board(&file.board, in_backup)) {
                Some(same) => same.clone(),
                None => {
                    let bytes = self.relink_board(file)?;
                    self.added.boards += 1;
                    self.add_new(&boards_dir, &with_one_ending(name.as_ref()), &bytes)?
                }
            };
            self.placed_boards.insert(name.into(), path);
        }
        for draft in &mut contents.drafts {
            if !known.contains_key(&of_draft(&draft.design, in_backup)) {
                self.relink_draft(draft)?;
                while storage::exists(&folder.store.draft_path(draft)) {
                    draft.id = random_number();
                }
                folder.write(&folder.store.draft_path(draft), draft)?;
                self.added.boards += 1;
            }
        }

        known.extend(folder.likenesses_in(&folder.path(DELETED)));
        for (name, file) in &contents.deleted_boards {
            if !known.contains_key(&of_board(&file.board, in_backup)) {
                let bytes = self.relink_board(file)?;
                self.add_deleted(&with_one_ending(name.as_ref()), &bytes)?;
            }
        }
        for (name, draft) in &mut contents.deleted_drafts {
            if !known.contains_key(&of_draft(&draft.design, in_backup)) {
                self.relink_draft(draft)?;
                self.add_deleted(name, &folder.encode(draft)?)?;
            }
        }
        Ok(())
    }

    fn add_deleted(&mut self, name: &str, bytes: &[u8]) -> Outcome<()> {
        self.added.deleted_boards += 1;
        self.add_new(&self.folder.path(DELETED), name, bytes).map(drop)
    }

    fn add_new(&self, dir: &Path, name: &str, bytes: &[u8]) -> Outcome<PathBuf> {
        let path = unused_path(dir, name.as_ref());
        self.folder.replace(&path, bytes).map(|()| path)
    }

    /// Adds each game, unless it is here with all its rolls or has been won here.
    fn add_games(&mut self, saved: Option<SavedGame>, earlier: Vec<SavedGame>) -> Outcome<()> {
        let (folder, save) = (self.folder, self.folder.path(SAVE));
        let mut here: HashMap<String, Vec<SavedGame>> = HashMap::new();
        for (_, game) in folder.every_game() {
            here.entry(game.id.clone()).or_default().push(game);
        }
        let won: HashSet<_> = folder.finished_games()?.into_iter().map(|game| game.id).collect();
        let is_new = |game: &SavedGame| match here.get(&game.id) {
            // One that is being played on has been won, and may have gone further there.
            Some(same) if game.game.winner().is_some() || !won.contains(&game.id) => {
                !same.iter().any(|it| it.goes_on_from(game))
            }
            _ => !won.contains(&game.id),
        };
        let is_save_free = matches!(read_if_present(&save), Ok(None));
        let saved = saved.map(|game| (game, is_save_free));
        for (mut game, is_for_save) in
            saved.into_iter().chain(earlier.into_iter().map(|it| (it, false)))
        {
            if !game.game.is_over() && is_new(&game) {
                self.relink_game(&mut game)?;
                let bytes = folder.encode(&game)?;
                let earlier_path = folder.identify(&bytes).earlier_path;
                folder.replace(if is_for_save { &save } else { &earlier_path }, &bytes)?;
                self.added.games += 1;
            }
        }
        Ok(())
    }

    /// Adds the players who are not here and everybody's `answers`, and marks their `games` with
    /// the ids that they have here.
    fn add_players(
        &mut self,
        theirs: &Players,
        games: &mut [FinishedGame],
        answers: Vec<GameAnswers>,
    ) -> Outcome<()> {
        let before =
            self.folder.stored_players()?.map_or_else(|| self.folder.first_players(), Ok)?;
        let mut ours = before.clone();
        let ids = ours.take_in(theirs);
        theirs.mark_as(&ids, games);
        self.added.players = ours.present().count() - before.present().count();
        if ours != before {
            self.folder.write_players(&ours)?;
        }
        for given in answers {
            let marked = given.marked(|person| theirs.look_up(person, &ids));
            self.added.answers += self.folder.add_answers(marked)?;
        }
        Ok(())
    }

    /// A language can have only one file, so a second is kept under a name that the game passes over.
    fn add_translations(&mut self, translations: &Files) -> Outcome<()> {
        let dir = self.folder.path(LANGUAGES);
        let here = self.folder.store.files_in(&dir);
        for (name, bytes) in translations {
            let tag = tag_of(name.as_ref());
            let rivals = Vec::from_iter(here.iter().filter(|path| tag_of(path) == tag));
            let name = if rivals.is_empty() { name.clone() } else { format!("{name}.restored") };
            let path = path_for(&dir, name.as_ref(), bytes);
            if !storage::exists(&path) && !rivals.iter().any(|path| holds(path, bytes)) {
                self.folder.replace(&path, bytes)?;
                self.added.translations += 1;
                if !rivals.is_empty() {
                    self.folder.store.notify(phrase!("backup-other-translation", file = &*path));
                }
            }
        }
        Ok(())
    }

    /// Takes the settings if there are none here, and otherwise at most their questions.
    fn add_settings(&mut self, mut theirs: SettingsFile) -> Outcome<()> {
        let path = self.folder.path(SETTINGS);
        self.relink_settings(&mut theirs.settings);
        let file = match self.folder.read::<SettingsFile>(&path)? {
            None => theirs,
            Some(mut ours)
                if ours.settings.question_file.is_none()
                    && theirs.settings.question_file.is_some() =>
            {
                ours.settings.question_file = theirs.settings.question_file;
                ours
            }
            Some(_) => return Ok(()),
        };
        self.added.settings = true;
        self.folder.write(&path, &file)
    }
}

impl Destination for Restoring<'_> {
    fn boards_dir(&self) -> PathBuf {
        self.folder.store.boards_dir()
    }

    fn questions_dir(&self) -> PathBuf {
        self.folder.path(QUESTIONS)
    }

    fn bring_picture(&mut self, old: &Path) -> Outcome<Option<String>> {
        if let Some((name, bytes)) = self.pictures.remove_entry(&*old.to_string_lossy()) {
            let within = if name.contains('/') { format!("{PICTURES}/") } else { String::new() };
            let path = path_for(&self.boards_dir().join(&within), old, &bytes);
            if !storage::exists(&path) {
                self.folder.spare(&path, TIME_TO_UNDO);
                self.folder.replace(&path, &bytes)?;
                self.added.photos += 1;
            }
            let new_name = path.file_name().unwrap_or_default().to_string_lossy();
            self.placed_pictures.insert(old.to_owned(), within + &new_name);
        }
        Ok(self.placed_pictures.get(old).cloned())
    }

    fn board_path(&self, old: &Path) -> Option<PathBuf> {
        self.placed_boards.get(old).cloned()
    }
}

/// `pictures` gives the fingerprint of the picture at a path, if there is one.
fn of_board(board: &NamedBoard, pictures: impl Fn(&Path) -> Option<u64>) -> Likeness {
    let picture = board.picture.as_ref().and_then(|it| Some((pictures(&it.path)?, it.margin)));
    fingerprint(json!([board.own_name(), board.board, board.theme, picture]).to_string().as_bytes())
}

fn of_draft(design: &Design, pictures: impl Fn(&Path) -> Option<u64>) -> Likeness {
    let photo = design.photo.as_ref().and_then(|it| Some((pictures(&it.path)?, it.grid)));
    fingerprint(json!([of_board(&design.to_board(), pictures), photo]).to_string().as_bytes())
}
