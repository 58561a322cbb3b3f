//! The story of the game: how the chances swung, who had the luck, and whether the die was fair.

use std::sync::Arc;

use bevy::prelude::*;

use super::story_charts::{chances_chart, dice_chart, luck_chart};
use crate::art::Icon;
use crate::gui::playback::{Advice, Shown};
use crate::gui::state::{GameState, Menu};
use crate::gui::ui::*;
use crate::odds::Story;
use crate::rules::Game;
use crate::text::{self, phrase};

const WIDTH: f32 = 760.0;
const WAITING_PADDING: f32 = 60.0;
const CHANCES_HEIGHT: ByShape<f32> = ByShape { wide: 200.0, squat: 104.0, tall: 170.0 };
const TALLIES_HEIGHT: ByShape<f32> = ByShape { wide: 164.0, squat: 140.0, tall: 164.0 };
const TURNING_POINT: ByShape<Size> =
    ByShape { wide: Size::Body, squat: Size::Small, tall: Size::Snug };
const SPARKLE: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Story), ask_for_story.run_if(not(resource_exists::<GameStory>)))
        .add_systems(OnExit(GameState::Won), |mut commands: Commands| {
            commands.remove_resource::<GameStory>();
        })
        .add_systems(Update, while_open(|menu| menu == Menu::Story, spawn_story));
}

/// `None` while it is being worked out.
#[derive(Resource)]
struct GameStory(Option<Arc<Story>>);

fn ask_for_story(mut commands: Commands, advice: Res<Advice>, shown: Res<Shown>) {
    let tell = |story, world: &mut World| world.insert_resource(GameStory(Some(Arc::new(story))));
    let working = advice.ask(&shown.game, |oracle, game| Story::of(game, oracle));
    commands.insert_resource(GameStory(None));
    commands.spawn((working.then(tell), DespawnOnExit(GameState::Won)));
}

fn spawn_story(mut commands: Commands, shown: Res<Shown>, shape: Res<Shape>) {
    let (game, seed, shape) = (shown.game.clone(), shown.seed.unwrap_or_default(), *shape);
    let story = bind(|story: &GameStory| story.0.clone());
    let waiting = when(story.clone().map(|story| story.is_none()), || {
        label(phrase!("story-working"), Size::Body, Tone::InkSoft)
    });
    let told = each(story.map(Vec::from_iter), move |story| page(&game, seed, story, shape));
    commands.spawn(dialog(
        phrase!("story-title"),
        WIDTH,
        (Spawn((block().centred().padded(WAITING_PADDING), waiting)), Spawn((column(), told))),
    ));
}

fn page(game: &Game, seed: u64, story: &Arc<Story>, shape: Shape) -> impl Bundle + use<> {
    let turning_point = children![
        icon(Icon::Sparkle, SPARKLE, Tone::Ink),
        rest_of_row(text::turning_point(game, story), TURNING_POINT[shape], Tone::Ink),
    ];
    let tallies = children![luck_chart(game, story, shape), dice_chart(story.faces)];
    (
        column(),
        children![
            label(phrase!("story-chances"), Size::Snug, Tone::InkSoft),
            chances_chart(game, story, CHANCES_HEIGHT[shape]),
            (row(), turning_point),
            (grid(2).high(TALLIES_HEIGHT[shape]), tallies),
            label(text::replay_hint(game, seed), Size::Snug, Tone::InkSoft),
        ],
    )
}
