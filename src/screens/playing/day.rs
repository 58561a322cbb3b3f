//! A team's day on the screen: the panel that takes the cards' place, and the light in the world.

use art::Hour;
use ui::engine::animation::{animation, easing};

use super::cards::{of_player, spoken};
use crate::day_panel::{DayProgress, day_panel};
use crate::playback::{Pace, Shown, pacing};
use crate::prelude::*;

const HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 150.0, squat: 104.0, low: 88.0, tall: 88.0, narrow: 72.0 };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, light_the_world.in_set(Stage::Show))
        .add_systems(Update, catch_up.after(Stage::Bind));
}

/// What a panel is on its way to showing.
#[derive(Component, PartialEq)]
struct Goal(DayProgress);

fn progress(shown: &Shown) -> DayProgress {
    let last = f32::from(shown.game.board().cells());
    let friends = shown.positions.iter().map(|&cell| f32::from(cell) / last).collect();
    DayProgress { used: shown.day_used().unwrap_or(0.0), friends }
}

pub(super) fn day(shape: Shape, shown: &Shown) -> impl Bundle + use<> {
    let friend = |player| {
        let idle_loop = of_player(player, |it, player| it.idle_loop(player, Mood::LookingDown));
        let has_stand_in = of_player(player, |it, player| it.stood_in_for.contains(&player));
        let figure = (figure(shown.outfit(player), idle_loop, covering()), Rimmed, ticklish());
        (covering(), of_player(player, spoken), children![figure, computer_badge(has_stand_in)])
    };
    let node = match shape {
        Shape::Wide | Shape::Squat => block().high(HEIGHT[shape]).rigid(),
        _ => Node {
            min_height: px(HEIGHT[shape]),
            align_self: AlignSelf::Stretch,
            ..block().stretchy()
        },
    };
    let rolls_left = bind_some(|shown: &Shown| text::day_left(&shown.game));
    let panel =
        day_panel(covering(), progress(shown), (0..shown.positions.len()).map(friend).collect());
    // A spoken node's children are not read out, so the day's words are on a node of their own.
    let words = (covering(), rolls_left.map(Spoken::from));
    (node, CoversScenery, children![words, (panel, bind(|shown: &Shown| Goal(progress(shown))))])
}

fn catch_up(
    mut commands: Commands,
    mut panels: Query<(Entity, &Goal, &mut DayProgress), Changed<Goal>>,
    pace: Pace,
) {
    for (entity, Goal(goal), mut progress) in &mut panels {
        // A panel can outlast its game by a frame, and the next game may have fewer players.
        if goal.friends.len() != progress.friends.len() || *goal == *progress {
            continue;
        }
        if !pace.is_lively() {
            progress.clone_from(goal);
            continue;
        }
        let (from, to) = (progress.clone(), goal.clone());
        commands.entity(entity).try_insert(animation(
            pace.of(pacing::DAY_PASSING),
            move |it: &mut DayProgress, time| *it = from.towards(&to, easing(time, 0.0, 1.0)),
        ));
    }
}

fn light_the_world(shown: Option<Res<Shown>>, mut time: ResMut<TimeOfDay>) {
    time.set_if_neq(TimeOfDay(shown.and_then(|it| it.day_used()).map(Hour::of)));
}
