//! What can be seen of the things that move, and what can be heard.

use bevy_tweening::TweenAnim;
use ui::engine::Audible;
use ui::engine::animation::Ambient;

use super::Tester;
use crate::prelude::*;
use crate::screens::PlayerCounter;

#[derive(Resource, Default)]
struct Heard(Vec<Sound>);

pub(super) fn listen(app: &mut App) {
    app.init_resource::<Heard>()
        .add_observer(|it: On<Audible>, mut heard: ResMut<Heard>| heard.0.push(it.sound));
}

impl Tester {
    /// Since this was last asked.
    pub fn heard(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>().0)
    }

    pub fn all<C: Component + Clone>(&mut self) -> Vec<C> {
        let entities = self.entities::<C>();
        entities.into_iter().filter_map(|it| self.app.world().get::<C>(it).cloned()).collect()
    }

    /// How a player's counter on the board holds itself.
    pub fn stance(&mut self, player: usize) -> Stance {
        let world = self.app.world_mut();
        let mut counters = world.query::<(&PlayerCounter, &Children)>();
        let (_, parts) = counters.iter(world).find(|it| it.0.player == player).unwrap();
        *world.get(parts[0]).unwrap()
    }

    /// How many tweens are playing, the idle ones apart.
    pub fn movements(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query_filtered::<(), (With<TweenAnim>, Without<Ambient>)>().iter(world).count()
    }

    /// What `look` sees in each frame for this long.
    pub fn watch<T>(&mut self, seconds: f32, look: impl Fn(&mut Self) -> T) -> Vec<T> {
        let frames = (seconds / super::FRAME.as_secs_f32()) as u32;
        let mut next = |_| {
            self.frames(1);
            look(self)
        };
        (0..frames).map(&mut next).collect()
    }
}
