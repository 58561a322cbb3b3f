//! Writes the board to a file, to print and play on paper.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::{InForce, Menu, spawns_dialog};
use crate::art::{self, Format, Icon};
use crate::gui::board_art::BoardArt;
use crate::gui::input::DefaultFocus;
use crate::gui::jobs::{Job, Workers};
use crate::gui::notices::Notice;
use crate::gui::pictures::{Picture, picture};
use crate::gui::prefs::{Disk, Look};
use crate::gui::widgets::*;
use crate::narration::window as words;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawns_dialog(|menu| menu == Menu::Print, spawn_formats), report_exports),
    );
}

/// An export under way, and what to tell the player when it ends.
#[derive(Component)]
struct Export(Job<String>);

fn spawn_formats(mut commands: Commands, in_force: InForce, disk: Res<Disk>) {
    // What is printed is always our own drawing.
    let mut drawn = in_force.get().0.named().clone();
    drawn.picture = None;
    dialog(&mut commands, words::PRINT_BOARD, 440.0, |dialog| {
        let preview = picture(Picture::Board(BoardArt::new(drawn, &disk)), covering());
        dialog.spawn((Node { height: px(250), ..default() }, children![preview]));
        dialog.spawn(paragraph(words::PRINT_HINT, Size::Snug, Tone::InkSoft));
        dialog.spawn(row()).with_children(|row| {
            for format in [Format::Pdf, Format::Png, Format::Svg] {
                let plan = button(format.extension().to_uppercase()).icon(Icon::Print).stretchy();
                plan.spawn(row, export_as(format))
                    .insert_if(DefaultFocus, || format == Format::Pdf);
            }
        });
    });
}

fn export_as(
    format: Format,
) -> impl Fn(On<Activate>, Commands, InForce, (Res<Disk>, Res<Look>, Res<Workers>)) {
    move |_, mut commands, in_force, (disk, look, workers)| {
        let (board, store, theme) = (in_force.get().0.clone(), disk.0.clone(), look.0);
        commands.spawn(Export(workers.start(move || {
            let name = &board.named().name;
            let written = art::export(name, board.board(), theme, format)
                .map_err(std::io::Error::other)
                .and_then(|bytes| store.write_export(name, format.extension(), &bytes));
            words::exported(&written, store.export_dir())
        })));
    }
}

fn report_exports(mut commands: Commands, exports: Query<(Entity, &Export)>) {
    for (entity, export) in &exports {
        if let Some(outcome) = export.0.take() {
            commands.trigger(Notice(outcome));
            commands.entity(entity).despawn();
        }
    }
}
