//! Somebody has won.

mod confetti;
mod story;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::dealer::Dealer;
use super::input::{Announce, DefaultFocus, Mashing};
use super::menus::Menu;
use super::pictures::{Picture, picture};
use super::playing::{Shown, TurnOrder, frame};
use super::screen::{Screen, Shape};
use super::sound::Play;
use super::widgets::*;
use super::{GameState, Stage};
use crate::art::{Icon, Mood};
use crate::events;
use crate::narration::{self, window as words};
use crate::sounds::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((confetti::plugin, story::plugin))
        .add_systems(OnEnter(GameState::Won), celebrate)
        .add_systems(
            Update,
            spawn_screen
                .in_set(Stage::Spawn)
                .run_if(in_state(GameState::Won))
                .run_if(not(any_with_component::<Screen>)),
        );
}

fn celebrate(mut commands: Commands, turns: Res<TurnOrder>, mut shown: ResMut<Shown>) {
    let winner = shown.player;
    shown.moods.fill(Mood::Calm);
    shown.moods[winner] = Mood::Happy;
    shown.chances = None;
    turns.print(events::won);
    commands.trigger(Play(Sound::Win));
    commands.trigger(Announce(narration::winner(&turns.name(winner))));
}

fn spawn_screen(
    mut commands: Commands,
    shape: Res<Shape>,
    turns: Res<TurnOrder>,
    shown: Res<Shown>,
) {
    let (shape, winner) = (*shape, shown.player);
    let prompt = |footer: &mut Parent| {
        let node = match shape {
            // It rises over the foot of the board, which leaves the finish in view.
            Shape::Tall => Node {
                position_type: PositionType::Absolute,
                bottom: px(0),
                width: percent(100),
                height: px(290),
                min_height: percent(100),
                ..column()
            },
            _ => stretchy(column()),
        };
        let node = Node { row_gap: px(4), ..padded(shape.pick(10.0, 4.0, 10.0), node) };
        footer.spawn((panel(node), Pop::default(), Pickable::default())).with_children(|prompt| {
            spawn_podium(prompt, &turns, winner);
            let size = shape.pick(Size::Hero, Size::Title, Size::Hero);
            let headline = fitted(narration::winner(&turns.name(winner)), size, Tone::Ink);
            prompt.spawn((Node { flex_shrink: 0.0, ..centred(default()) }, children![headline]));
            spawn_buttons(prompt, shape);
        });
    };
    frame(&mut commands, GameState::Won, shape, turns.game(), |_| {}, prompt);
}

fn spawn_podium(parent: &mut Parent, turns: &TurnOrder, winner: usize) {
    let character = Picture::Counter(turns.game().seats()[winner].counter(), Mood::Happy);
    parent
        .spawn(Node { justify_content: JustifyContent::Center, ..stretchy(default()) })
        .with_children(|podium| {
            for subject in [character, Picture::Trophy] {
                podium.spawn((
                    Node { max_width: px(130), ..stretchy(default()) },
                    children![picture(subject, covering())],
                ));
            }
        });
}

fn spawn_buttons(parent: &mut Parent, shape: Shape) {
    let change_players = once_calm(|commands| commands.set_state(GameState::Setup));
    let is_one_row = shape == Shape::Tall;
    parent
        .spawn(Node {
            column_gap: px(4),
            row_gap: px(4),
            flex_wrap: FlexWrap::Wrap,
            flex_shrink: 0.0,
            ..default()
        })
        .with_children(|more| {
            let first = if is_one_row {
                Node { flex_grow: 1.0, ..default() }
            } else {
                Node { width: percent(100), ..default() }
            };
            button(words::CHANGE_PLAYERS)
                .icon(Icon::Person)
                .node(first)
                .spawn(more, change_players);
            let share = || Node { flex_grow: 1.0, ..default() };
            button(words::STORY)
                .icon(Icon::Chart)
                .node(share())
                .spawn(more, once_calm(|commands| commands.set_state(Menu::Story)));
            button(words::QUIT).icon(Icon::Quit).node(share()).spawn(
                more,
                once_calm(|commands| {
                    commands.write_message(AppExit::Success);
                }),
            );
        });
    // Where Roll dice was, so that one click too many cannot quit.
    let big = Node { height: px(shape.pick(60.0, TARGET, 56.0)), ..default() };
    button(words::PLAY_AGAIN)
        .primary()
        .icon(Icon::Replay)
        .node(big)
        .spawn(parent, once_calm(|commands| commands.run_system_cached(play_again)))
        .insert(DefaultFocus);
}

/// Somebody still hammering Roll dice must not dismiss the win.
fn once_calm(action: fn(&mut Commands)) -> impl Fn(On<Activate>, Commands, Res<Mashing>) {
    move |_, mut commands, mashing| {
        if mashing.has_stopped() {
            action(&mut commands);
        }
    }
}

fn play_again(mut dealer: Dealer, turns: Res<TurnOrder>) {
    dealer.again(&turns);
}
