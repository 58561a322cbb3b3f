//! Writes the board to a file, to print and play on paper.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::board_in_use::BoardInUse;
use crate::art::{Export, ExportError, Format, Icon};
use crate::gui::engine::{Disk, Workers};
use crate::gui::state::Menu;
use crate::gui::ui::*;
use crate::store::Store;
use crate::text::{self, Phrase, phrase};

const WIDTH: f32 = 440.0;
const PREVIEW_HEIGHT: f32 = 250.0;
const LOW_PREVIEW_HEIGHT: f32 = 164.0;
const FORMATS: [Format; 3] = [Format::Pdf, Format::Png, Format::Svg];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(|menu| menu == Menu::Print, spawn_formats));
}

fn spawn_formats(mut commands: Commands, in_use: Res<BoardInUse>, shape: Res<Shape>) {
    let height = if *shape == Shape::Low { LOW_PREVIEW_HEIGHT } else { PREVIEW_HEIGHT };
    let preview = picture(Picture::of(in_use.art.clone()), covering());
    let formats = FORMATS.map(|format| {
        let words = Phrase::from(format.extension().to_uppercase());
        let plan = button(format.extension(), words).icon(Icon::Print).stretchy();
        let press = move |_: On<Activate>, mut commands: Commands| {
            commands.run_system_cached_with(export, format)
        };
        (plan.on_press(press), DefaultFocus(format == FORMATS[0]))
    });
    commands.spawn(dialog(
        phrase!("print-title"),
        WIDTH,
        (
            Spawn((block().high(height), children![preview])),
            Spawn(paragraph(phrase!("print-hint"), Size::Snug, Tone::InkSoft)),
            Spawn((row(), children_of(formats))),
        ),
    ));
}

#[derive(Component)]
struct Drawing(Format);

/// A worker draws it, so that no roll waits its turn for the disk meanwhile.
fn export(
    In(format): In<Format>,
    mut commands: Commands,
    in_use: Res<BoardInUse>,
    theme: Res<CurrentTheme>,
    workers: Res<Workers>,
    under_way: Query<&Drawing>,
) {
    if under_way.iter().all(|drawing| drawing.0 != format) {
        let (board, theme) = (in_use.art.named().clone(), *theme);
        let drawing = workers.start(move || (board.export(&theme, format), board.name));
        let save = move |(drawn, name), world: &mut World| save(drawn, name, format, world);
        commands.spawn((Drawing(format), drawing.then(save)));
    }
}

fn save(drawn: Result<Export, ExportError>, name: String, format: Format, world: &mut World) {
    let Export { bytes, warning } = match drawn {
        Ok(export) => export,
        Err(ExportError(cause)) => {
            return world.trigger(Notice(phrase!("print-not-drawn", cause = cause)));
        }
    };
    let write =
        move |store: &Store| outcome(store, store.write_export(&name, format.extension(), &bytes));
    let writing = world.resource::<Disk>().run(write);
    world.spawn(writing.then(|words, world| world.trigger(Notice(words))));
    warning.into_iter().for_each(|warning| world.trigger(Notice(warning)));
}

fn outcome(store: &Store, file: std::io::Result<std::path::PathBuf>) -> Phrase {
    match file {
        Ok(file) => phrase!("print-saved", file = file.as_path()),
        Err(why) => {
            phrase!("print-failed", folder = store.export_dir(), cause = text::file_fault(&why))
        }
    }
}
