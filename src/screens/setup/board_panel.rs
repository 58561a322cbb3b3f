//! The preview of the board that will be played, and the room for the buttons beside it.

use bevy::ui_widgets::observe;

use super::draft::Draft;
use super::game_buttons::game_buttons;
use super::length::{PLAQUE_HEIGHT, length_plaque};
use super::offer::Offer;
use crate::board::{BoardMap, BoardSlot, BoardView, CounterPose, cell_badge, counter_sprite};
use crate::prelude::*;

/// The panel's greatest width, as a share of the window's height: room is left for the buttons.
const WIDEST_BESIDE_HEIGHT: f32 = 0.8;
/// The buttons' column, beside the board in an upright window.
const TALL_CHOICES_WIDTH: f32 = 230.0;
const NARROW_CHOICES_WIDTH: f32 = 170.0;
/// An upright window with this many of the interface's units of height has room for the buttons
/// beneath the board.
const ROOMY_HEIGHT: f32 = 700.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_waiting_counters.in_set(Stage::Spawn).run_if(in_state(GameState::Setup)),
    );
}

pub(super) fn has_buttons_beside(shape: Shape, window_height: f32) -> bool {
    shape.is_upright() && (shape == Shape::Tall || window_height < ROOMY_HEIGHT)
}

pub(super) fn board_panel(shape: Shape, height: f32, has_large_text: bool) -> impl Bundle {
    let choices = column().rigid().justified(JustifyContent::Center).gap(TIGHT_GAP);
    let is_beside = has_buttons_beside(shape, height);
    let (node, choices) = match shape {
        Shape::Tall => (block(), choices.wide(TALL_CHOICES_WIDTH)),
        Shape::Narrow if is_beside => (block(), choices.wide(NARROW_CHOICES_WIDTH)),
        Shape::Narrow | Shape::Low => (column(), choices),
        _ => (Node { max_width: vh(100.0 * WIDEST_BESIDE_HEIGHT), ..column() }, choices),
    };
    let is_ours = bind(|draft: &Draft| !draft.is_a_guests());
    // A guest has no buttons to put beside the board.
    let unless_a_guests = |ours: Node, theirs: Node| {
        let chosen =
            is_ours.clone().map(move |it| if it || !is_beside { &ours } else { &theirs }.clone());
        (chosen, block())
    };
    let whole = unless_a_guests(node.stretchy().gap(GAP), column().stretchy());
    let choices = unless_a_guests(choices, column().rigid());
    let choices = (
        choices,
        children![
            length_plaque(shape),
            (column(), when(is_ours, move || game_buttons(shape, is_beside || has_large_text)))
        ],
    );
    (whole, children![preview(), choices])
}

/// The size of the preview in a wide window, given the room that is left for the whole panel.
pub(super) fn wide_preview(room: Vec2, window_height: f32) -> Vec2 {
    let choices = GAP + PLAQUE_HEIGHT[Shape::Wide] + TIGHT_GAP + TARGET;
    Vec2::new(room.x.min(WIDEST_BESIDE_HEIGHT * window_height), room.y - choices)
}

fn preview() -> impl Bundle {
    let spoken = Spoken::from(phrase!("setup-preview"));
    (
        control("preview".into(), spoken.into(), false.into()),
        bind(|offer: &Offer| BoardSlot(offer.board.clone())),
        block().stretchy(),
        observe(|_: On<Activate>, mut commands: Commands, draft: Res<Draft>| {
            commands.set_state(if draft.is_a_guests() { Menu::HowToPlay } else { Menu::Boards })
        }),
    )
}

/// Marks a counter of the unfinished game, shown on the preview.
#[derive(Component)]
struct Waiting;

fn show_waiting_counters(
    mut commands: Commands,
    view: Single<Entity, With<BoardView>>,
    waiting: Query<Entity, With<Waiting>>,
    map: If<Res<BoardMap>>,
    offer: If<Res<Offer>>,
    theme: Res<CurrentTheme>,
) {
    let saved = offer.resumes.as_ref().filter(|saved| saved.board == *map.art().named());
    match saved {
        Some(saved) if waiting.is_empty() => {
            for (player, seat) in saved.game.seats().iter().enumerate() {
                let counter_pose = CounterPose::resting(&map, saved.game.positions(), player);
                let counter =
                    counter_sprite(&map, seat.outfit(), Animation::Idle.into(), counter_pose);
                let waiting = || (Waiting, ChildOf(*view), DespawnOnExit(GameState::Setup));
                commands.spawn((counter, waiting()));
                if let cell @ 1.. = saved.game.positions()[player] {
                    commands.spawn((cell_badge(&map, &theme, cell), waiting()));
                }
            }
        }
        Some(_) => {}
        None => waiting.iter().for_each(|entity| commands.entity(entity).despawn()),
    }
}
