//! The parent of all that one game puts on the board.

use crate::board::{BoardMap, BoardView};
use crate::game::GameBegan;
use crate::playback::Shown;
use crate::prelude::*;

/// The z of each thing on the board. Animated snakes and the counters lie between these.
pub(super) mod height {
    pub const SPOTLIGHT: f32 = 1.0;
    pub const BASE: f32 = 8.0;
    /// Behind the counter that is hopping.
    pub const STEP: f32 = 26.0;
    pub const SPARK: f32 = 50.0;
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<GameBegan>, mut commands: Commands| {
        commands.run_system_cached(despawn_all::<GameLayer>);
    })
    .add_systems(OnEnter(GameState::Setup), despawn_all::<GameLayer>)
    .add_systems(
        Update,
        spawn_layer.in_set(Stage::Spawn).run_if(not(any_with_component::<GameLayer>)),
    )
    .configure_sets(
        Update,
        FollowShown.in_set(Stage::Show).run_if(any_with_component::<GameLayer>),
    );
}

/// The parent of a game's sprites. It exists only while the board on the screen is that game's.
#[derive(Component)]
#[require(Transform, Visibility, Name = Name::new("Game"))]
pub(super) struct GameLayer;

/// The systems that bring the sprites into line with `Shown`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct FollowShown;

fn spawn_layer(
    mut commands: Commands,
    view: Single<Entity, With<BoardView>>,
    map: If<Res<BoardMap>>,
    shown: If<Res<Shown>>,
) {
    if *map.art().named() == shown.board {
        commands.spawn((GameLayer, ChildOf(*view)));
    }
}
