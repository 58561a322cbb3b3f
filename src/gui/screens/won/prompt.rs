//! The winner, and what to do next.

use std::time::Duration;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::art::{Icon, Mood};
use crate::gui::game::PlayAgain;
use crate::gui::menus::quit;
use crate::gui::playback::Shown;
use crate::gui::screens::playing::spawn_frame;
use crate::gui::state::{GameState, Menu};
use crate::gui::ui::*;
use crate::rules::Counter;
use crate::text::phrase;

const UPRIGHT_HEIGHT: f32 = 290.0;
const PADDING: ByShape<f32> = ByShape { wide: 10.0, squat: TIGHT_GAP, tall: 10.0 };
const HEADLINE: ByEveryShape<Size> = ByEveryShape {
    wide: Size::Hero,
    squat: Size::Title,
    low: Size::Title,
    tall: Size::Hero,
    narrow: Size::Title,
};
const PLAY_AGAIN_HEIGHT: ByShape<f32> = ByShape { wide: 60.0, squat: TARGET, tall: 56.0 };
const WIDEST_PRIZE: f32 = 130.0;
const CELEBRATION: Duration = Duration::from_secs(5);
/// During the celebration, a press this soon after another is somebody still pressing Roll dice.
const STEADY_TAPPING: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Won), celebrate)
        .add_systems(Update, while_showing(GameState::Won, spawn_screen));
}

/// In real time.
#[derive(Resource)]
struct CelebrationEnds(Duration);

fn celebrate(mut commands: Commands, time: Res<Time<Real>>) {
    commands.insert_resource(CelebrationEnds(time.elapsed() + CELEBRATION));
}

fn spawn_screen(mut commands: Commands, shape: Res<Shape>, shown: Res<Shown>) {
    let shape = *shape;
    let node = match shape {
        // It rises over the foot of the board, which leaves the finish in view.
        Shape::Tall | Shape::Narrow => Node {
            position_type: PositionType::Absolute,
            bottom: px(0),
            min_height: percent(100),
            ..column().full_width().high(UPRIGHT_HEIGHT)
        },
        _ => column().stretchy(),
    };
    let headline = fitted(shown.congratulations(), HEADLINE[shape], Tone::Ink);
    let frame = spawn_frame(&mut commands, GameState::Won, shape, &shown);
    commands.spawn((
        (ChildOf(frame.footer), Pop::default(), Pickable::default()),
        panel(node.gap(TIGHT_GAP).padded(PADDING[shape])),
        children![
            podium(shown.counter(shown.player)),
            (block().centred().rigid(), children![headline]),
            other_ways(shape),
            // Where Roll dice was, so that one click too many cannot quit.
            play_again(shape),
        ],
    ));
}

fn podium(winner: Counter) -> impl Bundle {
    let stand = |subject| {
        let node = Node { max_width: px(WIDEST_PRIZE), ..block().stretchy() };
        (node, children![picture(subject, covering())])
    };
    let prizes = [Picture::Counter(winner, Mood::Happy), Picture::Trophy].map(stand);
    (block().stretchy().justified(JustifyContent::Center), children_of(prizes))
}

fn other_ways(shape: Shape) -> impl Bundle {
    let share = Node { flex_grow: 1.0, ..block() };
    let first = if shape == Shape::Tall { share.clone() } else { block().full_width() };
    (
        Node { flex_wrap: FlexWrap::Wrap, ..block().gap(TIGHT_GAP).rigid() },
        children![
            button("change-players", phrase!("won-change-players"))
                .icon(Icon::Person)
                .node(first)
                .on_press(once_calm(|commands| commands.set_state(GameState::Setup))),
            button("story", phrase!("won-story"))
                .icon(Icon::Chart)
                .node(share.clone())
                .on_press(once_calm(|commands| commands.set_state(Menu::Story))),
            button("quit", phrase!("menu-quit"))
                .icon(Icon::Quit)
                .node(share)
                .on_press(once_calm(quit)),
        ],
    )
}

fn play_again(shape: Shape) -> impl Bundle {
    let button = button("play-again", phrase!("won-play-again"))
        .primary()
        .icon(Icon::Replay)
        .node(block().high(PLAY_AGAIN_HEIGHT[shape]))
        .on_press(once_calm(|commands| commands.trigger(PlayAgain)));
    (button, DefaultFocus(true))
}

/// Somebody still hammering Roll dice must not dismiss the win.
fn once_calm(
    action: fn(&mut Commands),
) -> impl Fn(On<Activate>, Commands, Res<Mashing>, ResMut<CelebrationEnds>, Res<Time<Real>>) {
    move |_, mut commands, mashing, mut ends, time| {
        let is_celebrating = time.elapsed() < ends.0;
        if mashing.has_stopped_for(if is_celebrating { STEADY_TAPPING } else { Duration::ZERO }) {
            ends.0 = Duration::ZERO;
            action(&mut commands);
        }
    }
}
