//! Writes the board to a file, to print and play on paper.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::board_in_use::BoardInUse;
use crate::art::{self, Format, Icon};
use crate::gui::board::BoardArt;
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
    // What is printed is always our own drawing.
    let mut drawn = in_use.art.named().clone();
    drawn.picture = None;
    let preview = picture(Picture::of(BoardArt::new(drawn)), covering());
    let formats = FORMATS.map(|format| {
        let words = Phrase::from(format.extension().to_uppercase());
        let plan = button(format.extension(), words).icon(Icon::Print).stretchy();
        (plan.on_press(export_as(format)), DefaultFocus(format == FORMATS[0]))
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

/// A worker draws it, so that no roll waits its turn for the disk meanwhile.
fn export_as(
    format: Format,
) -> impl Fn(On<Activate>, Commands, Res<BoardInUse>, Res<CurrentTheme>, Res<Workers>) {
    move |_, mut commands, in_use, theme, workers| {
        let (board, theme) = (in_use.art.named().clone(), *theme);
        let drawing = workers.start(move || {
            let bytes = art::export(&board.name, &board.board, &theme, format);
            (board.name, bytes.map_err(std::io::Error::other))
        });
        commands.spawn(drawing.then(move |(name, bytes), world| {
            let writing = world.resource::<Disk>().run(move |store| {
                let file = bytes.and_then(|it| store.write_export(&name, format.extension(), &it));
                outcome(store, file)
            });
            world.spawn(writing.then(|words, world| world.trigger(Notice(words))));
        }));
    }
}

fn outcome(store: &Store, file: std::io::Result<std::path::PathBuf>) -> Phrase {
    match file {
        Ok(file) => phrase!("print-saved", file = file.as_path()),
        Err(why) => {
            phrase!("print-failed", folder = store.export_dir(), cause = text::file_fault(&why))
        }
    }
}
