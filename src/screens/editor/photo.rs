//! A photo of somebody's own board: opening it, and straightening it once its grid is lined up.

use std::path::PathBuf;

use store::{Photo, Picture, PictureFile};
use ui::engine::{Answer, FileKind, choose_file};

use super::document::{Document, Panel};
use crate::prelude::*;
use crate::screens::setup::{EditBoard, PhotoGiven};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|given: On<PhotoGiven>, mut commands: Commands| {
        let file = given.0.clone();
        commands.queue(move |world: &mut World| import(file, world));
    })
    .add_systems(
        Update,
        straighten
            .in_set(Stage::Show)
            .run_if(in_state(GameState::Editing))
            .run_if(not(any_with_component::<Straightening>)),
    );
}

pub(super) fn ask_for_photo(_: On<Activate>, mut commands: Commands) {
    commands.queue(choose_file(FileKind::Photo, |answer, world| match answer {
        Answer::Chosen(file) => import(file, world),
        Answer::Cancelled => {}
        Answer::NoDialog => world.trigger(Notice(phrase!("editor-photo-no-dialog"))),
    }));
}

fn import(file: PathBuf, world: &mut World) {
    let shrinking = world.resource::<Workers>().paint(file, |it| PictureFile::of_photo(&it));
    world.spawn(shrinking.then(|file, world| {
        let keeping = world.resource::<Disk>().run(move |store| store.keep_photo(&file?));
        world.spawn(keeping.if_ok(line_up));
    }));
}

fn line_up(photo: Photo, world: &mut World) {
    if *world.resource::<State<GameState>>() == GameState::Setup {
        world.trigger(EditBoard::blank());
        world.flush();
    }
    if let Some(mut document) = world.get_resource_mut::<Document>() {
        document.change(None, |design| (design.photo, design.picture) = (Some(photo), None));
        document.show(Panel::LineUp);
    }
}

#[derive(Component)]
struct Straightening;

fn straighten(mut commands: Commands, document: Res<Document>, workers: Res<Workers>) {
    if let Some(photo) =
        document.design().photo_to_straighten().filter(|_| document.panel != Panel::LineUp).cloned()
    {
        let straightening = workers.paint(photo, |it| (PictureFile::straightened(&it), it));
        commands.spawn((
            Straightening,
            straightening.then(keep),
            DespawnOnExit(GameState::Editing),
        ));
    }
}

fn keep((file, photo): (Result<PictureFile, Phrase>, Photo), world: &mut World) {
    let disk = world.resource::<Disk>();
    let keeping = disk.run(move |store| (file.and_then(|it| store.keep_straightened(&it)), photo));
    world.spawn((Straightening, keeping.then(show), DespawnOnExit(GameState::Editing)));
}

fn show((straight, photo): (Result<Picture, Phrase>, Photo), world: &mut World) {
    let mut document = world.resource_mut::<Document>();
    match straight {
        _ if document.design().photo_to_straighten() != Some(&photo) => {}
        Ok(picture) => document.complete(|design| design.picture = Some(picture)),
        Err(why) => {
            document.complete(|design| design.photo = None);
            document.show(Panel::Tools);
            world.trigger(Notice(why));
        }
    }
}
