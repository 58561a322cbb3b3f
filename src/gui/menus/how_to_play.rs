//! How to play, by the rules that are in force.

use bevy::prelude::*;

use super::board_in_use::BoardInUse;
use crate::art::Icon;
use crate::gui::state::Menu;
use crate::gui::ui::*;
use crate::rules::Face;
use crate::text::{self, Phrase, phrase};

const WIDTH: f32 = 620.0;
const POINTS_A_PAGE: ByEveryShape<usize> =
    ByEveryShape { wide: 9, squat: 5, low: 4, tall: 7, narrow: 5 };
const BULLET: f32 = 8.0;
/// Brings a bullet level with the first line of its point.
const BULLET_DROP: f32 = 7.0;
const STEP_PICTURE: f32 = 44.0;
/// Beside its caption, where there is no room above it.
const LOW_STEP_PICTURE: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::HowToPlay), list_points)
        .add_systems(Update, while_open(|menu| menu == Menu::HowToPlay, spawn_help));
}

struct Point(Phrase);

fn list_points(mut commands: Commands, in_use: Res<BoardInUse>) {
    let mut points = text::how_to_play(in_use.art.board(), &in_use.rules);
    points.push(match in_use.rules.pick {
        true => phrase!("menu-controls-two-dice"),
        false => phrase!("menu-controls"),
    });
    commands.insert_resource(Pages::new(points.into_iter().map(Point).collect()));
}

fn spawn_help(mut commands: Commands, shape: Res<Shape>) {
    let per_page = POINTS_A_PAGE[*shape];
    let size = if shape.is_phone() { Size::Snug } else { Size::Body };
    commands.spawn(dialog(
        phrase!("menu-how-to-play"),
        WIDTH,
        (
            Spawn(picture_story(*shape)),
            Spawn((column(), paged(per_page, move |slot| point(slot, size)))),
            Spawn(page_arrows::<Point>(per_page)),
        ),
    ));
}

fn point(slot: Slot<Point>, size: Size) -> impl Bundle {
    let margin = UiRect::horizontal(px(GAP)).with_top(px(BULLET_DROP));
    (
        row().aligned(AlignItems::Start),
        children![
            (Node { margin, ..square(BULLET).rounded(BULLET / 2.0) }, Fill(Tone::Selected)),
            rest_of_row(slot.bind(|point| point.0.clone()), size, Tone::Ink),
        ],
    )
}

/// The whole game, for somebody who cannot read yet.
fn picture_story(shape: Shape) -> impl Bundle {
    let (node, side) = match shape {
        Shape::Low => (row(), LOW_STEP_PICTURE),
        _ => (column().gap(THIN_GAP), STEP_PICTURE),
    };
    let plain = |subject| picture(subject, square(side));
    (
        grid(4),
        children![
            step(&node, plain(Picture::DieFace(Face::ALL[4])), phrase!("menu-step-roll")),
            step(&node, icon(Icon::Ladder, side, Tone::Ladder), phrase!("menu-step-climb")),
            step(&node, icon(Icon::Snake, side, Tone::Snake), phrase!("menu-step-slide")),
            step(&node, plain(Picture::Trophy), phrase!("menu-step-win")),
        ],
    )
}

fn step<B: Bundle>(node: &Node, subject: B, caption: Phrase) -> impl Bundle + use<B> {
    let node = node.clone().centred().padded(GAP);
    (well(node), children![subject, label(caption, Size::Snug, Tone::Ink)])
}
