//! Play together: the choice between inviting others and joining them.

use art::Illustration;

use crate::prelude::*;

const WIDTH: f32 = 560.0;
const TILE: ByShape<f32> = ByShape { wide: 210.0, squat: 170.0, tall: 170.0 };
const CAPTION: f32 = 34.0;
const NOTE_HEIGHT: f32 = 64.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(Menu::PlayTogether, spawn_dialog));
}

fn spawn_dialog(mut commands: Commands, shape: Res<Shape>) {
    let way = |id: &'static str, words, note, subject, menu| {
        let tile = button(id, words)
            .tile(Picture::Illustration(subject))
            .size(Size::Large)
            .wrapping(CAPTION)
            .high(TILE[*shape])
            .on_press(open(menu));
        let note = fitted_paragraph(note, Size::Snug, Tone::InkSoft, Justify::Center);
        let note = (row().high(NOTE_HEIGHT).aligned(AlignItems::Start), children![note]);
        (column().stretchy(), children![(tile, DefaultFocus(menu == Menu::Invite)), note])
    };
    let (invite, join) = (phrase!("together-invite"), phrase!("together-join"));
    let ways = children![
        way("invite", phrase!("invite-title"), invite, Illustration::Invite, Menu::Invite),
        way("join", phrase!("join-title"), join, Illustration::Join, Menu::Join),
    ];
    commands.spawn(dialog(phrase!("together-title"), WIDTH, Spawn((block().gap(WIDE_GAP), ways))));
}
