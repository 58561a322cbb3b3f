//! Having the player choose a file, and showing them one.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::jobs::{Job, Workers};

pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

#[derive(Clone)]
pub enum FileKind {
    Board,
    Questions,
    Photo,
    /// One to be written, with the name to suggest.
    BoardCopy(String),
}

impl FileKind {
    /// The last two can be chosen only to be told how to save them.
    pub const SHEETS: [&str; 7] = ["xlsx", "ods", "csv", "tsv", "txt", "xls", "numbers"];
    /// The last is likewise only to be told what to do with.
    pub const PHOTOS: [&str; 4] = ["jpg", "jpeg", "png", "heic"];
}

#[derive(Resource, Clone, Copy)]
pub struct FileChooser(pub fn(FileKind, &Workers) -> Job<Answer>);

/// Hands a file to the program that shows its kind, and tells whether one was started.
#[derive(Resource, Clone, Copy)]
pub struct FileShower(pub fn(&Path) -> bool);

#[derive(Component)]
struct Asking;

/// It does nothing while another dialog is open.
pub fn choose_file(
    kind: FileKind,
    take: impl Fn(Answer, &mut World) + Send + Sync + 'static,
) -> impl Command<Out = ()> {
    move |world: &mut World| {
        if world.query::<&Asking>().iter(world).next().is_none() {
            let FileChooser(ask) = *world.resource();
            let asking = ask(kind, world.resource());
            world.spawn((Asking, asking.then(take)));
        }
    }
}
