//! A sprite for each thing in the world's scenery.

use art::{Look, Prop, PropFrame, Raster, Scenery, Shadow, Theme, Thing};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_tweening::TweenAnim;
use serde::{Deserialize, Serialize};
use sounds::Sound;
use text::Language;

use super::cover::Foreground;
use super::motions::{self, ANSWER, PropPose};
use crate::Stage;
use crate::backdrop::{BackdropHole, TimeOfDay, in_world};
use crate::cel::{Cel, PlaceCels};
use crate::engine::animation::{TweenKind, animation, easing, quirk};
use crate::engine::{IdleAnimation, NODDING_OFF, Play, Prefs};
use crate::picture::{Picture, Subject, as_rect};
use crate::show_pictures::{Excerpt, PaintedAt};
use crate::theme::{CurrentTheme, colour};

const FRAMES: usize = PropFrame::ALL.len();
/// Clear room round each frame, so that none bleeds into the next.
const MARGIN: f32 = 2.0;
/// The least side of a prop's touch target, so that a finger need not be exact.
const LEAST_TARGET: f32 = 56.0;
/// The share of a thing that must keep clear of a zoomed board. The rest may brush its frame.
const CORE: f32 = 0.5;
const BETWEEN_PROPS: f32 = 0.01;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (arrange, leave_out_covered, answer_touches).chain().in_set(Stage::Bind),
    )
    .add_systems(PostUpdate, (keep_habits, place, place_shadows).chain().before(PlaceCels));
}

#[derive(Component)]
#[require(PropPose = PropPose::AT_REST, Cel = Cel::NOWHERE, Excerpt)]
pub struct SceneryProp {
    pub prop: Prop,
    /// The prop's place in the drawing order, counted from the back.
    index: usize,
    is_in_the_open: bool,
}

/// A prop's shadow or glow, which stays still and shows only while the prop does.
#[derive(Component)]
#[require(Cel = Cel::NOWHERE)]
pub struct PropShadow {
    pub prop: Entity,
    /// In logical pixels from the window's top left.
    area: Rect,
}

impl Subject for Shadow {
    fn paint(&self, theme: &Theme, room: UVec2) -> Raster {
        self.rasterise(theme, room.x, room.y)
    }
}

/// All the frames of one thing, one below another.
#[derive(PartialEq, Serialize, Deserialize)]
struct Frames(Look);

impl Subject for Frames {
    fn paint(&self, _: &Theme, room: UVec2) -> Raster {
        let paint = |frame| {
            let mut drawing = self.0.drawing(frame);
            let area = bounds(self.0);
            drawing.bounds = art::Rect {
                x: area.min.x,
                y: area.min.y,
                width: area.width(),
                height: area.height(),
            };
            drawing.rasterise(room.x, room.y / FRAMES as u32)
        };
        let frames = PropFrame::ALL.map(paint);
        let (width, height) = (frames[0].width, frames[0].height * FRAMES as u32);
        Raster { width, height, rgba: frames.map(|frame| frame.rgba).concat() }
    }
}

fn bounds(look: Look) -> Rect {
    as_rect(look.bounds()).inflate(MARGIN)
}

fn pixels_of_frames(prop: Prop, scale_factor: f32) -> UVec2 {
    let frame = (bounds(prop.look).size() * prop.scale * scale_factor).ceil().as_uvec2();
    frame * UVec2::new(1, FRAMES as u32)
}

/// The props' pictures, and their sizes, that a window of this size will ask for.
pub fn prop_pictures(
    scenery: Scenery,
    window: Vec2,
    scale: f32,
) -> impl Iterator<Item = (Picture, UVec2)> {
    let props = art::props(scenery, window.x, window.y).into_iter();
    props.map(move |prop| (Picture::of(Frames(prop.look)), pixels_of_frames(prop, scale)))
}

fn arrange(
    mut commands: Commands,
    window: Single<&Window, With<PrimaryWindow>>,
    theme: Res<CurrentTheme>,
    old: Query<Entity, Or<(With<SceneryProp>, With<PropShadow>)>>,
    mut arranged: Local<Option<(Scenery, Vec2, f32, Language)>>,
) {
    let wanted = (theme.scenery, window.size(), window.scale_factor(), Language::in_use());
    if arranged.replace(wanted) == Some(wanted) {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for (index, prop) in
        art::props(theme.scenery, window.width(), window.height()).into_iter().enumerate()
    {
        let is_turned = Language::in_use().is_right_to_left();
        let prop = if is_turned { prop.turned_round(window.width()) } else { prop };
        let entity = commands
            .spawn((
                SceneryProp { prop, index, is_in_the_open: false },
                Picture::of(Frames(prop.look)),
                Cel::sprite(),
            ))
            .insert(PaintedAt(pixels_of_frames(prop, window.scale_factor())))
            .id();
        if let Some((shadow, area)) = prop.shadow() {
            let area = as_rect(area);
            commands
                .spawn((PropShadow { prop: entity, area }, Picture::of(shadow), Cel::sprite()))
                .insert(PaintedAt((area.size() * window.scale_factor()).ceil().as_uvec2()));
        }
    }
}

/// Hides the props that the screen mostly covers, since one that only peeps out looks like litter.
fn leave_out_covered(
    mut props: Query<&mut SceneryProp>,
    window: Single<&Window, With<PrimaryWindow>>,
    foreground: Foreground,
    time: Res<TimeOfDay>,
) {
    let everything = foreground.cover();
    let plates = everything.without_figures();
    for mut it in &mut props {
        // Figures do not hide a landmark, such as the sun.
        let cover = if it.prop.look.has_a_home() { &plates } else { &everything };
        let art::Rect { x, y, width, height } = it.prop.covered();
        let [min, size] =
            [Vec2::new(x, y), Vec2::new(width, height)].map(|it| it * window.scale_factor());
        // A team's sun is the one that crosses its day.
        let is_a_second_sun =
            time.0.is_some() && matches!(it.prop.look.thing(), Thing::Sun | Thing::Moon);
        it.is_in_the_open =
            !is_a_second_sun && !cover.hides_much_of(Rect::from_corners(min, min + size));
    }
}

fn keep_habits(
    mut commands: Commands,
    mut props: Query<(Entity, &SceneryProp, &mut PropPose), Without<TweenAnim>>,
    idle: Res<IdleAnimation>,
) {
    for (entity, &SceneryProp { prop, index, .. }, mut pose) in &mut props {
        let (before, quirk) = (*pose, quirk(index));
        let tween = match *idle {
            IdleAnimation::Still | IdleAnimation::Asleep => {
                let is_asleep = *idle == IdleAnimation::Asleep;
                pose.set_if_neq(if is_asleep { PropPose::ASLEEP } else { PropPose::AT_REST });
                continue;
            }
            IdleAnimation::NoddingOff => {
                animation(NODDING_OFF.mul_f32(1.05), move |it: &mut PropPose, time| {
                    let is_asleep = time > 0.3 + 0.4 * quirk;
                    let last = if is_asleep { PropPose::ASLEEP } else { PropPose::AT_REST };
                    *it = before.towards(last, easing(time, 0.0, 0.9));
                })
            }
            IdleAnimation::Running => {
                let period = motions::period(prop.motion).mul_f32(0.8 + 0.4 * quirk);
                animation(period, move |it: &mut PropPose, time| {
                    *it =
                        before.towards(motions::motion(prop.motion, time), easing(time, 0.0, 0.04));
                })
            }
        };
        TweenKind::Idle.start(&mut commands.entity(entity), tween);
    }
}

/// Animates the prop under a press. Only presses that no control took reach the window.
fn answer_touches(
    mut commands: Commands,
    mut presses: MessageReader<Pointer<Press>>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    foreground: Foreground,
    props: Query<(Entity, &SceneryProp, &PropPose, &Cel)>,
    prefs: Res<Prefs>,
) {
    let (window_entity, window) = *window;
    for press in presses.read().filter(|press| press.entity == window_entity) {
        let pointer = press.pointer_location.position;
        if foreground.cover().hides(pointer * window.scale_factor()) {
            continue;
        }
        let from_middle = pointer - window.size() / 2.0;
        let is_touched = |it: &SceneryProp, cel: &Cel| {
            let size = (bounds(it.prop.look).size() * it.prop.scale).max(Vec2::splat(LEAST_TARGET));
            *cel != Cel::NOWHERE && Rect::from_center_size(cel.at, size).contains(from_middle)
        };
        let touched = props.iter().filter(|(_, it, _, cel)| is_touched(it, cel));
        let distance = |cel: &Cel| cel.at.distance(from_middle);
        let Some((entity, it, &before, _)) =
            touched.min_by(|a, b| distance(a.3).total_cmp(&distance(b.3)))
        else {
            continue;
        };
        let (thing, holds_still) = (it.prop.look.thing(), prefs.reduced_motion);
        let answer = animation(ANSWER, move |it: &mut PropPose, time| {
            let mut pose = motions::answer(thing, time);
            // It answers where it was touched, and finds its way back later.
            pose.offset += before.offset * (1.0 - easing(time, 0.4, 1.0));
            *it = if holds_still { PropPose::POKED } else { pose };
        });
        TweenKind::Response.start(&mut commands.entity(entity), answer);
        commands.trigger(Play(Sound::Poke(thing)));
    }
}

fn place(
    mut props: Query<(
        &SceneryProp,
        &PropPose,
        &mut Cel,
        &mut Excerpt,
        &mut Sprite,
        &mut Transform,
    )>,
    window: Single<&Window, With<PrimaryWindow>>,
    hole: Res<BackdropHole>,
    (theme, time): (Res<CurrentTheme>, Res<TimeOfDay>),
) {
    let light = colour(art::light(theme.scenery, time.0.unwrap_or_default()));
    let [one, other] =
        [hole.area.min, hole.area.max].map(|it| in_world(it, &window) * Vec2::new(1.0, -1.0));
    let hole_area = Rect::from_corners(one, other);
    for (scenery_prop, pose, mut cel, mut excerpt, sprite, transform) in &mut props {
        let &SceneryProp { prop, index, is_in_the_open } = scenery_prop;
        let way = if prop.is_mirrored { -1.0 } else { 1.0 };
        let (area, mirror) = (bounds(prop.look), Vec2::new(way, 1.0) * prop.scale);
        let (angle, scale) = (pose.angle * way, pose.scale * mirror);
        let origin = Vec2::new(prop.at.x, prop.at.y) - window.size() / 2.0 + pose.offset * mirror;
        let (at, size) =
            (origin + Rot2::radians(angle) * (area.center() * scale), area.size() * scale);
        // The scenery is drawn over a zoomed board, so it cannot pass behind it.
        let overlap = Rect::from_center_size(at, CORE * size.abs()).intersect(hole_area);
        let is_hidden = !is_in_the_open || (hole.is_a_window && !overlap.is_empty());
        cel.set_if_neq(if is_hidden { Cel::NOWHERE } else { Cel::sized(at, angle, size) });

        let row = PropFrame::ALL.iter().position(|&it| it == pose.frame).unwrap_or(0) as f32;
        let [top, bottom] = [row, row + 1.0].map(|it| it / FRAMES as f32);
        excerpt.set_if_neq(Excerpt(Rect::new(0.0, top, 1.0, bottom)));
        sprite.map_unchanged(|it| &mut it.color).set_if_neq(light.with_alpha(pose.opacity));
        let height = hole.backdrop_height() + BETWEEN_PROPS * (index + 1) as f32;
        transform.map_unchanged(|it| &mut it.translation.z).set_if_neq(height);
    }
}

fn place_shadows(
    mut shadows: Query<(&PropShadow, &mut Cel, &mut Transform)>,
    props: Query<&Cel, Without<PropShadow>>,
    window: Single<&Window, With<PrimaryWindow>>,
    hole: Res<BackdropHole>,
) {
    for (&PropShadow { prop, area }, mut cel, transform) in &mut shadows {
        let [min, max] = [area.min, area.max].map(|it| it * window.scale_factor());
        let is_on_board = hole.is_a_window && !hole.area.intersect(Rect { min, max }).is_empty();
        let shows = !is_on_board && props.get(prop).is_ok_and(|it| *it != Cel::NOWHERE);
        let at = area.center() - window.size() / 2.0;
        cel.set_if_neq(if shows { Cel::sized(at, 0.0, area.size()) } else { Cel::NOWHERE });
        let height = hole.backdrop_height() + BETWEEN_PROPS / 2.0;
        transform.map_unchanged(|it| &mut it.translation.z).set_if_neq(height);
    }
}
