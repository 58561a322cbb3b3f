//! How to play, by the rules that are in force.

use bevy::prelude::*;

use super::pages::Page;
use super::{InForce, Menu, spawns_dialog};
use crate::art::Icon;
use crate::gui::pictures::{Picture, picture};
use crate::gui::screen::Shape;
use crate::gui::widgets::*;
use crate::narration::{self, window as words};
use crate::rules::Face;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawns_dialog(|menu| menu == Menu::HowToPlay, spawn_help));
}

fn spawn_help(mut commands: Commands, in_force: InForce, page: Res<Page>, shape: Res<Shape>) {
    let (art, rules) = in_force.get();
    let mut points = narration::how_to_play(art.board(), rules);
    points.push(words::controls(rules.pick).to_owned());
    dialog(&mut commands, words::HOW_TO_PLAY, 620.0, |dialog| {
        dialog.spawn(grid(4)).with_children(spawn_picture_story);
        page.spawn(dialog, &points, shape.pick(9, 5, 7), |dialog, points| {
            for point in points {
                let bullet =
                    Node { margin: UiRect::axes(px(6), px(7)), ..rounded(4.0, square(8.0)) };
                dialog.spawn((
                    Node { align_items: AlignItems::Start, ..row() },
                    children![
                        (bullet, Fill(Tone::Selected)),
                        rest_of_row(point, Size::Body, Tone::Ink)
                    ],
                ));
            }
        });
    });
}

/// The whole game, for somebody who cannot read yet.
fn spawn_picture_story(parent: &mut Parent) {
    let steps = [
        (Picture::DieFace(Face::ALL[4]), None),
        (Picture::Icon(Icon::Ladder), Some(Tone::Ladder)),
        (Picture::Icon(Icon::Snake), Some(Tone::Snake)),
        (Picture::Trophy, None),
    ];
    for ((subject, tint), caption) in steps.into_iter().zip(words::PICTURE_STORY) {
        parent
            .spawn(well(Node { row_gap: px(2), ..centred(padded(GAP, column())) }))
            .with_children(|step| {
                let mut subject = step.spawn(picture(subject, square(44.0)));
                if let Some(tint) = tint {
                    subject.insert(Tint(tint));
                }
                step.spawn(label(caption, Size::Snug, Tone::Ink));
            });
    }
}
