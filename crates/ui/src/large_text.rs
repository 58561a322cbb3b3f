//! Large text: how large it is to be, and how large each screen has room for.
//!
//! A dialog has all of it, and may scroll. A screen may not, so its text steps down until every
//! control, and every box of words, is in its place.

use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui_widgets::ScrollArea;
use bevy::window::{PrimaryWindow, RequestRedraw, WindowResized};
use store::Settings;

use super::control::Control;
use super::focus::Layer;
use super::labels::WriteTexts;
use super::nodes::TARGET;
use super::pop::Pop;
use super::reflow::{Growth, UsualBox, grow};
use super::shape::Shape;
use crate::Stage;
use crate::engine::Prefs;

const WIDEST_COLUMN: f32 = 500.0;
const STEP_DOWN: f32 = 0.125;
/// How far a node may stray from its place, as a button does while it is pressed.
const TOLERANCE: f32 = 3.0;

pub(crate) fn plugin(app: &mut App) {
    let grow_layers = grow_layers
        .after(WriteTexts)
        .before(UiSystems::Prepare)
        .before(bevy::text::detect_text_needs_rerender);
    // A node that is swelling is not where it will be.
    let step_down = step_down.after(UiSystems::Layout).run_if(not(any_with_component::<Pop>));
    app.insert_resource(TextScale(1.0))
        .init_resource::<SystemTextScale>()
        .add_observer(forget_usual_box)
        .add_systems(
            Update,
            (choose_scale, start_over.run_if(on_message::<WindowResized>)).in_set(Stage::Receive),
        )
        .add_systems(
            PostUpdate,
            (grow_layers, step_down).run_if(|scale: Res<TextScale>| scale.is_large()),
        );
}

/// How many times its usual size text is to be.
#[derive(Resource, PartialEq)]
pub struct TextScale(pub f32);

impl TextScale {
    pub fn is_large(&self) -> bool {
        self.0 > 1.0
    }
}

/// The same as the system is set, once that is known.
#[derive(Resource, Default)]
pub struct SystemTextScale(pub Option<f32>);

/// A screen's own scale, where it has no room for the whole.
#[derive(Component)]
struct SteppedDown(f32);

/// Asks the system in the background, where a slow answer holds nothing up.
pub(crate) fn ask_the_system(app: &mut App) {
    let workers = app.world().resource::<crate::engine::Workers>();
    let note = |scale, world: &mut World| world.insert_resource(SystemTextScale(scale));
    let asking = workers.start(platform::text_scale).then(note);
    app.world_mut().spawn(asking);
}

fn choose_scale(prefs: Res<Prefs>, system: Res<SystemTextScale>, mut scale: ResMut<TextScale>) {
    let percent = prefs.text_size.map(f32::from).or(system.0.map(|it| 100.0 * it));
    let (least, most) = Settings::TEXT_SIZES.into_inner();
    scale.set_if_neq(TextScale(percent.unwrap_or(0.0).clamp(least.into(), most.into()) / 100.0));
}

/// A bound node is inserted afresh, at its usual size.
fn forget_usual_box(node: On<Insert, Node>, mut commands: Commands, grown: Query<&UsualBox>) {
    if grown.contains(node.entity) {
        commands.entity(node.entity).try_remove::<UsualBox>();
    }
}

fn grow_layers(
    world: &mut World,
    layers: &mut QueryState<(&Children, Option<&SteppedDown>, Has<ScrollArea>), With<Layer>>,
    windows: &mut QueryState<&Window, With<PrimaryWindow>>,
) {
    let Ok(window) = windows.single(world) else { return };
    let room = window.width() / world.resource::<UiScale>().0;
    let mut parts = Vec::new();
    for (children, stepped_down, is_a_dialog) in layers.iter(world) {
        let text = stepped_down.map_or(world.resource::<TextScale>().0, |it| it.0);
        // A dialog's panel is inside the node that centres it.
        let children = children
            .first()
            .and_then(|&it| world.get(it))
            .filter(|_| is_a_dialog)
            .unwrap_or(children);
        parts.extend(children.iter().map(|part| (part, text, is_a_dialog)));
    }
    for (part, text, is_a_dialog) in parts {
        let (width, squeeze) = match UsualBox::of(world, part).map(|it| it.width) {
            Some(Val::Px(usual)) if is_a_dialog => {
                let width = (room / usual).clamp(1.0, text);
                (width, text / width)
            }
            // The column beside the board takes some of the board's room.
            Some(Val::Px(usual)) if *world.resource::<Shape>() == Shape::Wide => {
                ((WIDEST_COLUMN / usual).clamp(1.0, text), 1.0)
            }
            _ => (1.0, 1.0),
        };
        grow(world, part, Growth { text, width, squeeze, basis: None });
    }
}

fn start_over(mut commands: Commands, screens: Query<Entity, With<SteppedDown>>) {
    screens.iter().for_each(|screen| _ = commands.entity(screen).try_remove::<SteppedDown>());
}

fn step_down(
    mut commands: Commands,
    screens: Query<Option<&SteppedDown>, (With<Layer>, Without<ScrollArea>)>,
    parts: Query<(Entity, Has<Control>), Or<(With<Control>, With<UsualBox>)>>,
    parents: Query<&ChildOf>,
    nodes: Query<(&Node, &ComputedNode, &UiGlobalTransform)>,
    scale: Res<TextScale>,
) {
    let place = |(_, node, at): (&Node, &ComputedNode, &UiGlobalTransform)| {
        let [centre, size] = [at.translation, node.size].map(|it| it * node.inverse_scale_factor);
        Rect::from_center_size(centre, size)
    };
    for (part, is_a_control) in &parts {
        let screen = parents.root_ancestor(part);
        let (Ok(stepped_down), Ok(own), Ok(parent)) =
            (screens.get(screen), nodes.get(part), parents.get(part).map(ChildOf::parent))
        else {
            continue;
        };
        let (now, is_floating) = (
            stepped_down.map_or(scale.0, |it| it.0),
            own.0.position_type == PositionType::Absolute,
        );
        let own = place(own);
        let mut boxes = nodes.iter_many([parent, screen]).map(|it| place(it).inflate(TOLERANCE));
        let is_in_place = (is_floating || boxes.all(|it| it.union(own) == it))
            && (!is_a_control || own.size().min_element() > TARGET - 0.5);
        if !is_in_place && own.size() != Vec2::ZERO && now > 1.0 {
            commands.entity(screen).try_insert(SteppedDown((now - STEP_DOWN).max(1.0)));
            commands.write_message(RequestRedraw);
        }
    }
}
