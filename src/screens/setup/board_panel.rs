//! The preview of the board that will be played, with the ways to the picker and the house rules.

use bevy::ui_widgets::observe;
use store::BoardSource;
use text::HouseRule;

use super::draft::Draft;
use super::length::{PLAQUE_HEIGHT, length_plaque};
use super::offer::Offer;
use super::own_boards::keep;
use crate::board::{BoardMap, BoardSlot, BoardView, CounterPose, cell_badge, counter_sprite};
use crate::game::NextGame;
use crate::prelude::*;

/// The panel's greatest width, as a share of the window's height: room is left for the buttons.
const WIDEST_BESIDE_HEIGHT: f32 = 0.8;
/// The buttons' column, beside the board in an upright window.
const TALL_CHOICES_WIDTH: f32 = 210.0;
const NARROW_CHOICES_WIDTH: f32 = 150.0;
/// An upright window with this many of the interface's units of height has room for the buttons
/// beneath the board.
const ROOMY_HEIGHT: f32 = 700.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_waiting_counters.in_set(Stage::Spawn).run_if(in_state(GameState::Setup)),
    );
}

pub(super) fn board_panel(shape: Shape, height: f32) -> impl Bundle {
    let choices = column().rigid().justified(JustifyContent::Center).gap(TIGHT_GAP);
    let is_beside = shape.is_upright() && (shape == Shape::Tall || height < ROOMY_HEIGHT);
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
            (column(), when(is_ours, move || dialogs(shape, is_beside)))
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
                let counter = counter_sprite(seat.counter(), Animation::Idle.into(), counter_pose);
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

fn dialogs(shape: Shape, is_stacked: bool) -> impl Bundle {
    let share = if is_stacked { block() } else { block().stretchy() };
    let is_tight = shape != Shape::Wide && shape != Shape::Tall;
    let dress =
        |plan: ButtonPlan, icon| if is_tight { plan } else { plan.icon(icon) }.node(share.clone());
    let rules = button("house-rules", bind(move |draft| house_rules_label(draft, shape)));
    let again = || {
        button("shuffle-again", phrase!("setup-shuffle-again")).only_icon(Icon::Shuffle).on_press(
            |_: On<Activate>, mut draft: ResMut<Draft>, mut next: ResMut<NextGame>| {
                next.skip_seed();
                let board = next.board_like(draft.board.named());
                draft.choose_board(board);
            },
        )
    };
    let is_shuffled =
        bind(|offer: &Offer| offer.resumes.is_none() && offer.board.named().is_shuffled());
    let keep = || button("keep", phrase!("boards-keep")).only_icon(Icon::Save).on_press(keep);
    let is_a_surprise = bind(|offer: &Offer| {
        offer.resumes.is_none() && offer.board.named().source == BoardSource::Made
    });
    let boards = button("boards", phrase!("setup-boards"));
    let boards = dress(boards, Icon::Board).stretchy().on_press(open(Menu::Boards));
    (
        if is_stacked { column() } else { block() }.gap(TIGHT_GAP),
        children![
            (
                Node { flex_grow: if is_stacked { 0.0 } else { 1.15 }, ..share.clone() }
                    .gap(TIGHT_GAP),
                children![
                    boards,
                    (block(), when(is_shuffled, again)),
                    (block(), when(is_a_surprise, keep))
                ]
            ),
            dress(rules, Icon::Rules)
                .named(phrase!("setup-house-rules"))
                .on_press(open(Menu::HouseRules)),
        ],
    )
}

fn house_rules_label(draft: &Draft, shape: Shape) -> Phrase {
    let is_changed =
        |rule: &HouseRule| rule.chosen(&draft.rules) != rule.chosen(&draft.usual_rules());
    let label =
        if shape == Shape::Low { phrase!("setup-rules") } else { phrase!("setup-house-rules") };
    let others = usize::from(draft.real_die) + usize::from(draft.has_questions());
    match HouseRule::ALL.into_iter().filter(is_changed).count() + others {
        0 => label,
        changed => phrase!("setup-rules-changed", label = label, changed = changed),
    }
}
