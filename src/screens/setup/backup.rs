//! Saving a backup of everything, and restoring one.

use std::path::PathBuf;

use store::Settings;
use ui::engine::{Answer, FileKind, choose_file};

use super::draft::Draft;
use crate::game::{NextGame, reload_players};
use crate::menus::GamesChanged;
use crate::prelude::*;

const WIDTH: f32 = 520.0;
const PORTRAIT: f32 = 84.0;
const HINT_HEIGHT: ByShape<f32> = ByShape { wide: 150.0, squat: 150.0, tall: 220.0 };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(Menu::Backup, spawn_dialog));
}

fn spawn_dialog(mut commands: Commands, shape: Res<Shape>) {
    let warning = (!platform::storage_is_lasting()).then(|| phrase!("backup-may-be-cleared"));
    let hint = text::sentences([phrase!("backup-hint")].into_iter().chain(warning));
    let hint = children![
        picture(Picture::Counter(Counter::Cat.into(), Mood::LookingRight), square(PORTRAIT)),
        fitted_rest_of_row(hint, Size::Body, Tone::Ink, HINT_HEIGHT[*shape]),
    ];
    let answer = |id: &'static str, words, icon| button(id, words).icon(icon).high(BIG_TARGET);
    let save = answer("save", phrase!("backup-save"), Icon::Save).kind(ButtonKind::Primary);
    let answers = children![
        (save.on_press(save_backup), DefaultFocus(true)),
        answer("restore", phrase!("backup-restore"), Icon::Undo).on_press(ask_for_backup),
    ];
    let parts = (
        Spawn((row().padded_sides(GAP), hint)),
        Spawn((grid(if shape.is_upright() { 1 } else { 2 }), answers)),
    );
    commands.spawn(dialog(phrase!("backup-title"), WIDTH, parts));
}

fn save_backup(_: On<Activate>, mut commands: Commands, disk: Res<Disk>) {
    commands.spawn(disk.run(Store::export_backup).if_ok(|file, world| {
        world.trigger(Notice(phrase!("backup-saved", file = file.as_path())));
    }));
    commands.set_state(Menu::Closed);
}

fn ask_for_backup(_: On<Activate>, mut commands: Commands) {
    commands.queue(choose_file(FileKind::Backup, |answer, world| match answer {
        Answer::Chosen(file) => restore(file, world),
        Answer::Cancelled => {}
        Answer::NoDialog => world.trigger(Notice(phrase!("backup-no-dialog"))),
    }));
}

pub(super) fn restore(file: PathBuf, world: &mut World) {
    let restoring = world.resource::<Disk>().run(move |store| {
        let tally = store.restore(&file)?;
        Ok((tally.as_restored(), tally.settings.then(|| (store.settings(), store.clone()))))
    });
    world.spawn(restoring.then(|restored: Result<_, Phrase>, world| {
        let (told, settings) = restored.unwrap_or_else(|why| (why, None));
        if let Some((settings, store)) = settings {
            take_up(settings, &store, world);
        }
        world.trigger(Notice(told));
        world.trigger(GamesChanged);
        reload_players(world);
    }));
    if *world.resource::<State<Menu>>() == Menu::Backup {
        world.resource_mut::<NextState<Menu>>().set(Menu::Closed);
    }
}

/// Puts restored settings in force, but for the window's size. In a room the players stay.
fn take_up(settings: Settings, store: &Store, world: &mut World) {
    if world.resource::<Draft>().room.is_none() {
        let draft = Draft::remembered(&settings, store, &mut world.resource_mut::<NextGame>());
        world.insert_resource(draft);
    }
    let Settings { window_size, fullscreen, .. } = world.resource::<Prefs>().0;
    world.insert_resource(Prefs(Settings { window_size, fullscreen, ..settings }));
}
