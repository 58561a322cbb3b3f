//! The story of the game: how the chances swung, who had the luck, and whether the die was fair.

use std::sync::Arc;

use bevy::prelude::*;

use crate::art::{Icon, Mood};
use crate::gui::jobs::{Job, Workers};
use crate::gui::menus::{Menu, spawns_dialog};
use crate::gui::pictures::{Picture, picture};
use crate::gui::playing::{Adviser, TurnOrder};
use crate::gui::screen::Shape;
use crate::gui::widgets::*;
use crate::gui::{GameState, Stage};
use crate::narration::window as words;
use crate::odds::Story;
use crate::rules::{Face, Game};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Story), ask_for_story.run_if(not(resource_exists::<Telling>)))
        .add_systems(OnExit(GameState::Won), |mut commands: Commands| {
            commands.remove_resource::<Telling>()
        })
        .add_systems(
            Update,
            (
                receive_story.in_set(Stage::Play).run_if(resource_exists::<Telling>),
                spawns_dialog(|menu| menu == Menu::Story, spawn_story),
            ),
        );
}

#[derive(Resource)]
struct Telling {
    job: Job<Story>,
    story: Option<Arc<Story>>,
}

fn ask_for_story(
    mut commands: Commands,
    (adviser, turns): (Res<Adviser>, Res<TurnOrder>),
    workers: Res<Workers>,
) {
    let job = adviser.ask(&workers, turns.game(), |oracle, game| Story::of(game, oracle));
    commands.insert_resource(Telling { job, story: None });
}

fn receive_story(mut commands: Commands, mut telling: ResMut<Telling>) {
    if let Some(story) = telling.job.take() {
        telling.story = Some(Arc::new(story));
        commands.run_system_cached(clear::<DialogRoot>);
    }
}

fn spawn_story(
    mut commands: Commands,
    (telling, turns): (Res<Telling>, Res<TurnOrder>),
    shape: Res<Shape>,
) {
    let game = turns.game();
    dialog(&mut commands, words::STORY_TITLE, 760.0, |dialog| {
        let Some(story) = &telling.story else {
            dialog.spawn((
                centred(padded(60.0, default())),
                children![label(words::WORKING, Size::Body, Tone::InkSoft)],
            ));
            return;
        };
        dialog.spawn(label(words::CHANCES_CAPTION, Size::Snug, Tone::InkSoft));
        spawn_chances(dialog, game, story, shape.pick(200.0, 104.0, 170.0));
        dialog.spawn(row()).with_children(|line| {
            line.spawn(icon(Icon::Sparkle, 22.0, Tone::Ink));
            let size = shape.pick(Size::Body, Size::Small, Size::Snug);
            line.spawn(rest_of_row(words::turning_point(game, story), size, Tone::Ink));
        });
        dialog.spawn(Node { height: px(shape.pick(164, 140, 164)), ..grid(2) }).with_children(
            |halves| {
                halves
                    .spawn(well(Node { row_gap: px(0), ..padded(8.0, column()) }))
                    .with_children(|half| spawn_luck(half, game, story, *shape));
                halves
                    .spawn(well(Node { row_gap: px(2), ..padded(8.0, column()) }))
                    .with_children(|half| spawn_dice(half, story.faces));
            },
        );
        dialog.spawn(label(words::seed(game), Size::Snug, Tone::InkSoft));
    });
}

/// Each character stands at the start of its own band.
fn spawn_chances(parent: &mut Parent, game: &Game, story: &Arc<Story>, height: f32) {
    let counters: Vec<_> = game.seats().iter().map(|seat| seat.counter()).collect();
    parent.spawn(Node { height: px(height), column_gap: px(2), ..default() }).with_children(
        |chart| {
            let key =
                Node { justify_content: JustifyContent::SpaceAround, row_gap: px(0), ..column() };
            chart.spawn(key).with_children(|key| {
                for &counter in &counters {
                    key.spawn(picture(
                        Picture::Counter(counter, Mood::Calm),
                        square((height / 4.0).floor()),
                    ));
                }
            });
            chart.spawn((
                stretchy(default()),
                children![picture(Picture::Chances(story.clone(), counters), covering())],
            ));
        },
    );
}

fn spawn_luck(parent: &mut Parent, game: &Game, story: &Story, shape: Shape) {
    parent.spawn(label(words::LUCK_CAPTION, Size::Small, Tone::InkSoft));
    for (seat, luck) in game.seats().iter().zip(&story.luck) {
        let spoken = AccessibleLabel(words::luck(seat.name(), luck));
        parent
            .spawn((Node { column_gap: px(shape.pick(3, 3, 10)), ..stretchy(row()) }, spoken))
            .with_children(|line| {
                line.spawn(picture(Picture::Counter(seat.counter(), Mood::Calm), square(26.0)));
                // A tall window has no room for a long name here, and the character says who it is.
                if shape != Shape::Tall {
                    line.spawn((
                        stretchy(row()),
                        children![fitted(seat.name(), Size::Body, Tone::Ink)],
                    ));
                }
                for (kind, tone, count) in [
                    (Icon::Ladder, Tone::Ladder, luck.ladders),
                    (Icon::Snake, Tone::Snake, luck.bites),
                ] {
                    line.spawn(icon(kind, 20.0, tone));
                    line.spawn((
                        label(count.to_string(), Size::Body, Tone::Ink),
                        Node { min_width: px(20), ..default() },
                    ));
                }
            });
    }
}

/// For each face, how often it came up beside how often a fair die gives it.
fn spawn_dice(parent: &mut Parent, counts: [u32; 6]) {
    let fair = counts.iter().sum::<u32>() as f32 / 6.0;
    let tallest = counts.into_iter().max().unwrap_or(0).max(1) as f32;
    let bar = |count: f32, tone| {
        let node = Node {
            height: percent(100.0 * count / tallest),
            max_width: px(16),
            border_radius: BorderRadius::top(px(4)),
            ..stretchy(default())
        };
        (node, Fill(tone))
    };
    parent.spawn(Node { column_gap: px(4), ..row() }).with_children(|key| {
        for (words, tone) in
            [(words::ROLLED.to_owned(), Tone::Selected), (words::fair_die(fair), Tone::InkSoft)]
        {
            key.spawn((rounded(3.0, square(10.0)), Fill(tone)));
            key.spawn(label(words, Size::Small, Tone::InkSoft));
        }
    });
    parent.spawn(Node { column_gap: px(4), ..stretchy(default()) }).with_children(|chart| {
        for (face, count) in Face::ALL.into_iter().zip(counts) {
            let pair =
                Node { width: percent(100), column_gap: px(1), ..centred(stretchy(default())) };
            chart.spawn((
                Node { row_gap: px(2), ..centred(stretchy(column())) },
                children![
                    label(count.to_string(), Size::Small, Tone::Ink),
                    (
                        Node { align_items: AlignItems::End, ..pair },
                        children![bar(count as f32, Tone::Selected), bar(fair, Tone::InkSoft)]
                    ),
                    picture(Picture::DieFace(face), square(22.0)),
                ],
            ));
        }
    });
}
