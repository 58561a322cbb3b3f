//! How to play, by the rules that are in force: a sentence for each, under a scene that acts it out.

use rules::Rules;
use text::Topic;
use ui::engine::{Say, StopSaying};

use super::board_in_use::BoardInUse;
use super::day_scene::day_scene;
use super::script::Script;
use super::skit::skit;
use crate::prelude::*;

const WIDTH: ByEveryShape<f32> =
    ByEveryShape { wide: 880.0, squat: 620.0, low: 540.0, tall: 440.0, narrow: 440.0 };
const POINTS_A_PAGE: ByEveryShape<usize> =
    ByEveryShape { wide: 2, squat: 1, low: 1, tall: 1, narrow: 1 };
const SCENE_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 258.0, squat: 220.0, low: 190.0, tall: 254.0, narrow: 192.0 };
const SENTENCE_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 84.0, squat: 56.0, low: 190.0, tall: 112.0, narrow: 116.0 };
const CONTROLS_HEIGHT: f32 = 38.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::HowToPlay), list_points)
        .add_systems(OnExit(Menu::HowToPlay), |mut commands: Commands| commands.trigger(StopSaying))
        .add_systems(Update, read_page.run_if(resource_exists_and_changed::<Pages<Point>>))
        .add_systems(Update, while_open(Menu::HowToPlay, spawn_help));
}

type Point = (Topic, Phrase);

fn list_points(mut commands: Commands, in_use: Res<BoardInUse>) {
    let points = text::how_to_play(in_use.art.board(), &in_use.rules);
    let in_force = |point| text::with_questions(point, in_use.asks);
    commands.insert_resource(Pages::<Point>::new(points.into_iter().map(in_force).collect()));
}

fn read_page(mut commands: Commands, pages: Res<Pages<Point>>, shape: Res<Shape>) {
    let points = pages.showing(POINTS_A_PAGE[*shape]).iter().map(|point| point.1.clone());
    commands.trigger(Say(text::paragraph(points)));
}

fn spawn_help(mut commands: Commands, shape: Res<Shape>, in_use: Res<BoardInUse>) {
    let (shape, rules) = (*shape, in_use.rules);
    let point = move |slot: Slot<Point>| {
        let scene = each(slot.bind(|it| vec![it.0]), move |&topic| {
            let height = SCENE_HEIGHT[shape];
            let day = (topic == Topic::Day).then(|| day_scene(height));
            let skit = day.is_none().then(|| skit(Script::of(topic, rules), height));
            (block(), Children::spawn((spawn_all(day), spawn_all(skit))))
        });
        let sentence =
            fitted_paragraph(slot.bind(|it| it.1.clone()), Size::Large, Tone::Ink, Justify::Center);
        let words = row().high(SENTENCE_HEIGHT[shape]);
        let (node, words) = match shape {
            Shape::Low => (row(), words.stretchy()),
            _ => (column().aligned(AlignItems::Center), words.full_width()),
        };
        (
            well(node.stretchy().padded(GAP)),
            children![(block(), scene), (words, children![sentence])],
        )
    };
    let controls = match rules {
        Rules { team: Some(_), .. } => phrase!("menu-controls-team"),
        Rules { pick: true, .. } => phrase!("menu-controls-two-dice"),
        _ => phrase!("menu-controls"),
    };
    let controls = fitted_paragraph(controls, Size::Snug, Tone::InkSoft, Justify::Center);
    commands.spawn(dialog(
        phrase!("menu-how-to-play"),
        WIDTH[shape],
        (
            Spawn((block().gap(GAP), paged(POINTS_A_PAGE[shape], point))),
            spawn_all(
                (shape != Shape::Low).then(|| (row().high(CONTROLS_HEIGHT), children![controls])),
            ),
            Spawn(page_arrows::<Point>(POINTS_A_PAGE[shape])),
        ),
    ));
}
