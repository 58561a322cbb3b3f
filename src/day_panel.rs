//! A team's day as a picture: the sun crosses the sky while the friends walk home beneath it.

use art::{DayPanel, Hour};

use crate::prelude::*;

/// The least share of the path between one friend and the next, so that none hides another.
const BETWEEN_FRIENDS: f32 = 0.14;

/// How far down its box a figure's feet are.
const FEET: f32 = 0.94;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_hour, place).after(Stage::Bind));
}

/// What a panel shows. Both kinds of figure are shares, from 0 to 1.
#[derive(Component, Clone, Default, PartialEq)]
pub(crate) struct DayProgress {
    pub used: f32,
    /// How far each friend has come.
    pub friends: Vec<f32>,
}

impl DayProgress {
    /// Part of the way from here to `other`.
    pub fn towards(&self, other: &Self, share: f32) -> Self {
        let friends = self.friends.iter().zip(&other.friends).map(|(a, b)| a.lerp(*b, share));
        // Exact at the end, since only a day that is wholly used is night.
        let used = if share < 1.0 { self.used.lerp(other.used, share) } else { other.used };
        Self { used, friends: friends.collect() }
    }

    /// A friend's place on the path. It leaves room for each who is behind.
    fn along(&self, seat: usize) -> f32 {
        let own = self.friends[seat];
        let is_behind = |&(other, &theirs): &(usize, &f32)| (theirs, seat) < (own, other);
        let behind = self.friends.iter().enumerate().filter(is_behind).count() as f32;
        let queue = BETWEEN_FRIENDS * (self.friends.len() - 1) as f32;
        own * (1.0 - queue) + BETWEEN_FRIENDS * behind
    }
}

/// What is placed within a panel.
#[derive(Component, Clone, Copy)]
enum Part {
    Marker,
    Friend(usize),
}

/// The panel, filling `node`. Each of `friends` is a figure that covers its parent.
pub(crate) fn day_panel<B: Bundle>(node: Node, now: DayProgress, friends: Vec<B>) -> impl Bundle {
    let hour = Hour::of(now.used);
    let part = |part| (part, Node { aspect_ratio: Some(1.0), ..floating() }, Visibility::Hidden);
    let friend = move |(seat, figure)| (part(Part::Friend(seat)), children![figure]);
    let parts = (
        Spawn(picture(Picture::DaySky(hour), covering())),
        Spawn((part(Part::Marker), Picture::DayMarker(hour), ImageNode::default())),
        Spawn(picture(Picture::DayGround(hour), covering())),
        spawn_all(friends.into_iter().enumerate().map(friend)),
    );
    (node, now, Unmirrored, Children::spawn(parts))
}

fn follow_hour(
    panels: Query<(&DayProgress, &Children), Changed<DayProgress>>,
    mut pictures: Query<&mut Picture>,
) {
    for (progress, parts) in &panels {
        let layers = [Picture::DaySky, Picture::DayMarker, Picture::DayGround];
        for (layer, &part) in layers.into_iter().zip(parts) {
            if let Ok(mut picture) = pictures.get_mut(part) {
                picture.set_if_neq(layer(Hour::of(progress.used)));
            }
        }
    }
}

fn place(
    panels: Query<(&DayProgress, &ComputedNode)>,
    mut parts: Query<(&Part, &ChildOf, &mut Node, &mut UiTransform, &mut Visibility)>,
) {
    for (&part, parent, node, transform, mut visibility) in &mut parts {
        let Ok((progress, room)) = panels.get(parent.parent()) else { continue };
        let size = room.size * room.inverse_scale_factor;
        if room.is_empty() {
            continue;
        }
        let panel = DayPanel::new(size.x / size.y);
        let (anchor, side, above) = match part {
            Part::Marker => (panel.marker_at(progress.used), panel.marker_side(), 0.5),
            Part::Friend(seat) => (panel.feet_at(progress.along(seat)), panel.friend_side(), FEET),
        };
        let corner = Vec2::new(anchor.x, anchor.y) * size - Vec2::new(0.5, above) * side * size.y;
        node.map_unchanged(|it| &mut it.height).set_if_neq(px(side * size.y));
        transform.map_unchanged(|it| &mut it.translation).set_if_neq(Val2::px(corner.x, corner.y));
        visibility.set_if_neq(Visibility::Inherited);
    }
}
