//! Components that follow a resource, so that a screen is spawned once and updated in place.
//!
//! `bind(|prefs: &Prefs| Fill(..))` stands in a bundle where the `Fill` itself would. [`each`] does
//! the same for children.

use std::sync::Arc;

use bevy::ecs::component::{Immutable, StorageType};
use bevy::ecs::lifecycle::{ComponentHook, HookContext};
use bevy::ecs::world::DeferredWorld;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::Stage;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Bindings>().add_systems(Update, refresh.in_set(Stage::Bind));
}

/// A value that is fixed, or else worked out again whenever its resource changes.
pub struct Bound<T> {
    /// Works the value out. `None` leaves the bound component as it is.
    read: Arc<dyn Fn(&World) -> Option<T> + Send + Sync>,
    has_changed: Watched,
}

/// Whether each resource that a value is read from has changed. A fixed value has none.
type Watched = Vec<fn(&World) -> bool>;

pub fn bind<R: Resource, T>(read: impl Fn(&R) -> T + Send + Sync + 'static) -> Bound<T> {
    Bound {
        read: Arc::new(move |world| world.get_resource().map(&read)),
        has_changed: vec![World::is_resource_changed::<R>],
    }
}

/// Like [`bind`], but while `read` gives `None` the last value stays.
pub fn bind_some<R: Resource, T: 'static>(
    read: impl Fn(&R) -> Option<T> + Send + Sync + 'static,
) -> Bound<T> {
    bind(read).and_then(|value| value)
}

impl<T: 'static> Bound<T> {
    pub(crate) fn now(&self, world: &World) -> Option<T> {
        (self.read)(world)
    }

    pub fn map<U>(self, change: impl Fn(T) -> U + Send + Sync + 'static) -> Bound<U> {
        self.and_then(move |value| Some(change(value)))
    }

    /// Joins in a value that follows another resource. That is `None` while it has none.
    pub fn with<O: 'static, U>(
        self,
        other: Bound<O>,
        join: impl Fn(T, Option<O>) -> U + Send + Sync + 'static,
    ) -> Bound<U> {
        let has_changed = [&self.has_changed[..], &other.has_changed].concat();
        let read = move |world: &World| Some(join(self.now(world)?, other.now(world)));
        Bound { read: Arc::new(read), has_changed }
    }

    pub fn and_then<U>(self, change: impl Fn(T) -> Option<U> + Send + Sync + 'static) -> Bound<U> {
        let Self { read, has_changed } = self;
        Bound { read: Arc::new(move |world| read(world).and_then(&change)), has_changed }
    }
}

impl<T> Clone for Bound<T> {
    fn clone(&self) -> Self {
        Self { read: self.read.clone(), has_changed: self.has_changed.clone() }
    }
}

impl<T: Clone + Send + Sync + 'static> From<T> for Bound<T> {
    fn from(value: T) -> Self {
        Self { read: Arc::new(move |_| Some(value.clone())), has_changed: Vec::new() }
    }
}

impl<C: Component + PartialEq> Component for Bound<C> {
    const STORAGE_TYPE: StorageType = StorageType::Table;
    type Mutability = Immutable;

    fn on_add() -> Option<ComponentHook> {
        Some(|mut world, HookContext { entity, .. }| {
            let Some(Self { read, has_changed }) = world.get(entity).cloned() else { return };
            let update = move |world: &mut World, entity| {
                let new = read(world).filter(|new| world.get::<C>(entity) != Some(new));
                new.map(|new| world.entity_mut(entity).insert(new).id()).is_some()
            };
            let binding = Binding { has_changed, update: Box::new(update), is_new: true };
            world.resource_mut::<Bindings>().0.push((entity, binding));
        })
    }
}

/// Gives an entity a child for each key. Children stay for as long as their own key and those
/// before it do. A node with none takes no room.
pub fn each<K: PartialEq + Send + Sync + 'static, B: Bundle>(
    keys: Bound<Vec<K>>,
    child: impl Fn(&K) -> B + Send + Sync + 'static,
) -> Each {
    each_spawned(keys, Box::new(move |world, parent, key| world.spawn((parent, child(key))).id()))
}

/// The body of [`each`], compiled once for a type of key and not once for every list.
fn each_spawned<K: PartialEq + Send + Sync + 'static>(
    keys: Bound<Vec<K>>,
    spawn: Box<dyn Fn(&mut World, ChildOf, &K) -> Entity + Send + Sync>,
) -> Each {
    let (mut present, mut display) = (Vec::<(K, Entity)>::new(), None);
    let update = move |world: &mut World, parent| {
        let Some(keys) = (keys.read)(world) else { return false };
        if let Some(node) = world.get_mut::<Node>(parent) {
            let usual = *display.get_or_insert(node.display);
            let wanted = if keys.is_empty() { Display::None } else { usual };
            node.map_unchanged(|node| &mut node.display).set_if_neq(wanted);
        }
        let kept = present.iter().zip(&keys).take_while(|((old, _), new)| old == *new).count();
        let is_changed = kept < present.len().max(keys.len());
        for (_, old) in present.drain(kept..) {
            world.despawn(old);
        }
        for key in keys.into_iter().skip(kept) {
            let new = spawn(world, ChildOf(parent), &key);
            present.push((key, new));
        }
        is_changed
    };
    Each(Some(Binding { has_changed: keys.has_changed, update: Box::new(update), is_new: true }))
}

/// Gives an entity one child for as long as something is true.
pub fn when<B: Bundle>(
    is_wanted: Bound<bool>,
    child: impl Fn() -> B + Send + Sync + 'static,
) -> Each {
    each(is_wanted.map(|is_wanted| Vec::from_iter(is_wanted.then_some(()))), move |()| child())
}

#[derive(Component)]
#[component(on_add = register_each)]
pub struct Each(Option<Binding>);

fn register_each(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let binding = world.get_mut::<Each>(entity).and_then(|mut each| each.0.take());
    world.resource_mut::<Bindings>().0.extend(binding.map(|binding| (entity, binding)));
}

struct Binding {
    has_changed: Watched,
    /// Brings the entity up to date, and tells whether that changed anything.
    update: Box<dyn FnMut(&mut World, Entity) -> bool + Send + Sync>,
    is_new: bool,
}

/// Every live binding, oldest first, so that a list drops a child before that child's own bindings
/// can miss their item.
#[derive(Resource, Default)]
struct Bindings(Vec<(Entity, Binding)>);

fn refresh(world: &mut World) {
    let (mut live, mut any_changed) = (Vec::new(), false);
    // New children bring new bindings, which are met in the same frame.
    while !world.resource::<Bindings>().0.is_empty() {
        let mut batch = std::mem::take(&mut world.resource_mut::<Bindings>().0);
        batch.retain_mut(|(entity, binding)| {
            if world.get_entity(*entity).is_err() {
                return false;
            }
            let is_new = std::mem::take(&mut binding.is_new);
            if is_new || binding.has_changed.iter().any(|has_changed| has_changed(world)) {
                any_changed |= (binding.update)(world, *entity);
            }
            !binding.has_changed.is_empty()
        });
        live.append(&mut batch);
    }
    world.resource_mut::<Bindings>().0 = live;
    if any_changed {
        world.write_message(RequestRedraw);
    }
}
