//! The story of the game: the race, how the chances swung, and who had the luck.

use std::sync::Arc;

use odds::Story;
use rules::Game;

use super::missed::spawn_missed;
use super::race::race;
use super::story_charts::{chances_chart, dice_chart, luck_chart};
use crate::playback::{Advice, Shown};
use crate::prelude::*;

const WIDTH: f32 = 760.0;
const WAITING_PADDING: f32 = 60.0;
const PAGE_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 380.0, squat: 300.0, low: 208.0, tall: 420.0, narrow: 374.0 };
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
    let chapters = [Chapter::Race].into_iter().chain(chances).chain([Chapter::Tallies]).collect();
    let told = each(story.map(Vec::from_iter), move |story| {
        let (game, story) = (game.clone(), story.clone());
        let page = move |slot: Slot<Chapter>| {
            let (game, story) = (game.clone(), story.clone());
            let keys = slot.bind(|&chapter| vec![chapter]);
            (column(), each(keys, move |&it| chapter(it, &game, seed, &story, shape)))
        };
        (column(), children![(column(), paged(1, page)), page_arrows::<Chapter>(1)])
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

/// A page of the story.
#[derive(Clone, Copy, PartialEq)]
enum Chapter {
    Race,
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
    let race = (which == Chapter::Race).then(|| race(game, PAGE_HEIGHT[shape], shape));
    (column(), Children::spawn((spawn_all(race), spawn_all(chances), spawn_all(tallies))))
}

fn chances(game: &Game, story: &Arc<Story>, shape: Shape) -> impl Bundle + use<> {
    let caption = fitted(phrase!("story-chances"), Size::Snug, Tone::InkSoft);
    let words = text::turning_point(game, story);
    let turning_point = children![
        icon(Icon::Sparkle, SPARKLE, Tone::Ink),
        fitted_rest_of_row(words, TURNING_POINT[shape], Tone::Ink, TURNING_POINT_HEIGHT[shape]),
    ];
    let height = PAGE_HEIGHT[shape] - CAPTION_HEIGHT - TURNING_POINT_HEIGHT[shape] - 2.0 * GAP;
    let caption = (row().high(CAPTION_HEIGHT), children![caption]);
    (column(), children![caption, chances_chart(game, story, height), (row(), turning_point)])
}

fn tallies(game: &Game, seed: Option<u64>, story: &Story, shape: Shape) -> impl Bundle + use<> {
    let node = grid(if shape.is_upright() { 1 } else { 2 })
        .high(PAGE_HEIGHT[shape] - CAPTION_HEIGHT - GAP);
    let node = Node { grid_auto_rows: GridTrack::flex(1.0), ..node };
    let hint = seed.map(|seed| text::replay_hint(game, seed)).unwrap_or_default();
    let hint = fitted_paragraph(hint, Size::Small, Tone::InkSoft, Justify::End);
    let faces = &story.faces[..game.rules().die.faces().len()];
    let charts = children![luck_chart(game, story, shape), dice_chart(faces)];
    (column(), children![(node, charts), (row().high(CAPTION_HEIGHT), children![hint])])
}
