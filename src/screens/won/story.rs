//! The story of the game: how the chances swung, who had the luck, and whether the die was fair.

use std::sync::Arc;

use odds::Story;
use rules::Game;

use super::missed::spawn_missed;
use super::story_charts::{chances_chart, dice_chart, luck_chart};
use crate::playback::{Advice, Shown};
use crate::prelude::*;

const WIDTH: f32 = 760.0;
const WAITING_PADDING: f32 = 60.0;
const CHANCES_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 200.0, squat: 104.0, low: 124.0, tall: 170.0, narrow: 242.0 };
const TALLIES_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 164.0, squat: 140.0, low: 174.0, tall: 164.0, narrow: 328.0 };
const TURNING_POINT: ByShape<Size> =
    ByShape { wide: Size::Body, squat: Size::Small, tall: Size::Snug };
const TURNING_POINT_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 46.0, squat: 36.0, low: 52.0, tall: 60.0, narrow: 100.0 };
const CAPTION_HEIGHT: f32 = 20.0;
const SPARKLE: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    // The odds know nothing of answers.
    let has_odds = |shown: Option<Res<Shown>>| shown.is_some_and(|it| !it.game.has_questions());
    app.add_systems(
        OnEnter(Menu::Story),
        ask_for_story.run_if(has_odds).run_if(not(resource_exists::<GameStory>)),
    )
    .add_systems(OnExit(GameState::Won), |mut commands: Commands| {
        commands.remove_resource::<GameStory>();
    })
    .add_systems(Update, while_open(Menu::Story, spawn_story).run_if(has_odds))
    .add_systems(Update, while_open(Menu::Story, spawn_missed).run_if(not(has_odds)));
}

/// The story of the game. `None` while it is being worked out.
#[derive(Resource)]
struct GameStory(Option<Arc<Story>>);

fn ask_for_story(mut commands: Commands, advice: Res<Advice>, shown: Res<Shown>) {
    let tell = |story, world: &mut World| world.insert_resource(GameStory(Some(Arc::new(story))));
    let working = advice.ask(&shown.game, |(adviser, game)| match game.winner() {
        Some(_) => Story::of(&game, adviser.oracle(&game)),
        None => Story::without_chances(&game),
    });
    commands.insert_resource(GameStory(None));
    commands.spawn((working.then(tell), DespawnOnExit(GameState::Won)));
}

fn spawn_story(
    mut commands: Commands,
    shown: Res<Shown>,
    shape: Res<Shape>,
    menu: Res<State<Menu>>,
) {
    // A room draws its board and its dice from several seeds, so no one of them replays its game.
    let seed = shown.seed.filter(|_| !shown.is_a_rooms());
    let (game, shape) = (shown.game.clone(), *shape);
    let story = bind(|story: &GameStory| story.0.clone());
    let waiting = when(story.clone().map(|story| story.is_none()), || {
        label(phrase!("story-working"), Size::Body, Tone::InkSoft)
    });
    let chances = game.winner().map(|_| Chapter::Chances);
    let chapters = Vec::from_iter(chances.into_iter().chain([Chapter::Tallies]));
    let per_page = if shape.is_phone() { 1 } else { chapters.len() };
    let told = each(story.map(Vec::from_iter), move |story| {
        let (game, story) = (game.clone(), story.clone());
        let page = move |slot: Slot<Chapter>| {
            let (game, story) = (game.clone(), story.clone());
            let keys = slot.bind(|&chapter| vec![chapter]);
            (column(), each(keys, move |&it| chapter(it, &game, seed, &story, shape)))
        };
        (column(), children![(column(), paged(per_page, page)), page_arrows::<Chapter>(per_page)])
    });
    // Turning the screen keeps the page.
    if menu.is_changed() {
        commands.insert_resource(Pages::new(chapters));
    }
    commands.spawn(dialog(
        phrase!("story-title"),
        WIDTH,
        (Spawn((block().centred().padded(WAITING_PADDING), waiting)), Spawn((column(), told))),
    ));
}

/// A part of the story. A phone shows one at a time.
#[derive(Clone, Copy, PartialEq)]
enum Chapter {
    Chances,
    Tallies,
}

fn chapter(
    which: Chapter,
    game: &Game,
    seed: Option<u64>,
    story: &Arc<Story>,
    shape: Shape,
) -> impl Bundle + use<> {
    let chances = (which == Chapter::Chances).then(|| chances(game, story, shape));
    let tallies = (which == Chapter::Tallies).then(|| tallies(game, seed, story, shape));
    (column(), Children::spawn((spawn_all(chances), spawn_all(tallies))))
}

fn chances(game: &Game, story: &Arc<Story>, shape: Shape) -> impl Bundle + use<> {
    let caption = fitted(phrase!("story-chances"), Size::Snug, Tone::InkSoft);
    let words = text::turning_point(game, story);
    let words = fitted_paragraph(words, TURNING_POINT[shape], Tone::Ink, Justify::Start);
    let turning_point = children![
        icon(Icon::Sparkle, SPARKLE, Tone::Ink),
        (row().stretchy().high(TURNING_POINT_HEIGHT[shape]), children![words]),
    ];
    (
        column(),
        children![
            (row().high(CAPTION_HEIGHT), children![caption]),
            chances_chart(game, story, CHANCES_HEIGHT[shape]),
            (row(), turning_point),
        ],
    )
}

fn tallies(game: &Game, seed: Option<u64>, story: &Story, shape: Shape) -> impl Bundle + use<> {
    let node = grid(if shape == Shape::Narrow { 1 } else { 2 }).high(TALLIES_HEIGHT[shape]);
    let node = Node { grid_auto_rows: GridTrack::flex(1.0), ..node };
    let hint = seed.map(|seed| text::replay_hint(game, seed)).unwrap_or_default();
    let hint = fitted_paragraph(hint, Size::Small, Tone::InkSoft, Justify::End);
    (
        column(),
        children![
            (
                node,
                children![
                    luck_chart(game, story, shape),
                    dice_chart(&story.faces[..game.rules().die.faces().len()])
                ]
            ),
            (row().high(CAPTION_HEIGHT), children![hint]),
        ],
    )
}
