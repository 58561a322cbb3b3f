//! Messages that are not part of the game, such as a full disk. They come one at a time, over
//! the screen so that nothing moves, and leave by themselves.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use bevy::ui_widgets::observe;
use platform::{Severity, say_on_stderr};
use store::Store;
use text::Phrase;

use super::announcer::Announce;
use super::backdrop::BackdropHole;
use super::focus::Reachable;
use super::labels::{Size, fitted_paragraph};
use super::large_text::TextScale;
use super::mirror::Unmirrored;
use super::nodes::*;
use super::pop::Pop;
use super::surfaces::panel_edged;
use super::tone::Tone;
use crate::Stage;
use crate::children;
use crate::engine::{Disk, Job, JobCallback, Workers};

const READING_TIME: Duration = Duration::from_secs(10);
/// A notice gives way after this long to one that answers a press.
const LEAST_TIME: Duration = Duration::from_secs(3);
const WIDEST: f32 = 540.0;
/// The room that the longest notice needs, in square units.
const AREA: f32 = 26_000.0;
const PADDING: f32 = 14.0;
/// The z of the notices, over dialogs and confetti.
const TRAY_HEIGHT: GlobalZIndex = GlobalZIndex(10);

pub(crate) fn plugin(app: &mut App) {
    app.world_mut().spawn((
        Tray::default(),
        Name::new("Notices"),
        covering(),
        Unmirrored,
        TRAY_HEIGHT,
    ));
    app.add_observer(queue_answer).add_systems(
        Update,
        (collect, dismiss_old, show_waiting.run_if(not(resource_exists::<Covered>)), keep_clear)
            .chain()
            .in_set(Stage::Show),
    );
}

#[derive(Event)]
pub struct Notice(pub Phrase);

impl<T: Send + 'static> Job<Result<T, Phrase>> {
    /// Like [`Self::then`], for a job that may fail. The reason for a failure becomes a notice.
    #[must_use]
    pub fn if_ok(self, use_result: impl Fn(T, &mut World) + Send + Sync + 'static) -> JobCallback {
        self.then(move |result, world| match result {
            Ok(value) => use_result(value, world),
            Err(why) => world.trigger(Notice(why)),
        })
    }
}

/// Present while something covers the whole game. Notices wait, or their time would run out unseen.
#[derive(Resource)]
pub struct Covered;

/// A node that notices keep clear of, such as a code that is being scanned.
#[derive(Component)]
pub struct KeptClear;

#[derive(Component, Default)]
pub(crate) struct Tray {
    waiting: VecDeque<Phrase>,
}

#[derive(Component)]
pub struct ShowingNotice {
    words: Phrase,
    since: Duration,
    lasts: Duration,
}

fn queue_answer(
    notice: On<Notice>,
    mut tray: Single<&mut Tray>,
    mut showing: Query<&mut ShowingNotice>,
    workers: Res<Workers>,
) {
    tray.waiting.push_back(notice.0.clone());
    for mut older in showing.iter_mut().filter(|it| it.words != notice.0) {
        older.lasts = LEAST_TIME;
        workers.alarm.ring_after(LEAST_TIME);
    }
}

fn collect(disk: Res<Disk>, mut tray: Single<&mut Tray>) {
    tray.waiting.extend(disk.take_notices());
}

fn show_waiting(
    mut commands: Commands,
    tray: Single<(Entity, &mut Tray)>,
    showing: Query<&ShowingNotice>,
    workers: Res<Workers>,
    disk: Res<Disk>,
    (time, text_scale): (Res<Time<Real>>, Res<TextScale>),
) {
    let (entity, mut tray) = tray.into_inner();
    tray.waiting.retain(|words| showing.iter().all(|shown| shown.words != *words));
    if let Some(words) = tray.waiting.pop_front_if(|_| showing.is_empty()) {
        say_on_stderr(Severity::Note, words.clone());
        workers.alarm.ring_after(READING_TIME);
        let showing =
            ShowingNotice { words: words.clone(), since: time.elapsed(), lasts: READING_TIME };
        commands.spawn((card(words.clone(), &text_scale), showing, ChildOf(entity)));
        commands.trigger(Announce(words));
        if tray.waiting.is_empty() {
            disk.run(Store::mark_notices_seen);
        }
    }
}

/// Keeps the notice where it hides least: no control or code if it can, and then none of the board.
fn keep_clear(
    mut node: Single<&mut Node, With<ShowingNotice>>,
    window: Single<&ComputedNode, With<Tray>>,
    (reachable, hole): (Reachable, Res<BackdropHole>),
    codes: Query<(&ComputedNode, &UiGlobalTransform), With<KeptClear>>,
    text_scale: Res<TextScale>,
) {
    let codes = codes.iter().map(|(it, at)| (Rect::from_center_size(at.translation, it.size), 0.5));
    let controls = reachable.iter().map(|control| (control.place, 1.0));
    let hidden = controls.chain(codes).chain([(hole.outline, 0.01)]);
    let (hidden, unit) = (Vec::from_iter(hidden), window.inverse_scale_factor);
    let room = window.size * unit - 2.0 * TIGHT_GAP;
    let cost = |place: &Rect| -> f32 {
        let place = Rect::from_corners(place.min / unit, place.max / unit);
        let covered =
            |(it, weight): &(Rect, f32)| weight * it.intersect(place).size().element_product();
        hidden.iter().map(covered).sum()
    };
    // A narrow one passes beside the button in a corner.
    let sizes = [room.x, room.x - TARGET - 2.0 * PADDING].map(|most| {
        let width = most.min(WIDEST);
        Vec2::new(width, (AREA * text_scale.0.powi(2) / width).clamp(TARGET, room.y.max(TARGET)))
    });
    let places = sizes.into_iter().flat_map(|size| {
        let tops = (0..=(room.y - size.y) as u32).step_by(WIDE_GAP as usize);
        tops.flat_map(move |top| {
            let corners = [0.5, 0.0, 1.0].map(|it| Vec2::new(it * (room.x - size.x), top as f32));
            corners.map(|it| Rect::from_corners(it + TIGHT_GAP, it + TIGHT_GAP + size))
        })
    });
    if let Some((_, best)) = places.map(|it| (cost(&it), it)).min_by(|a, b| a.0.total_cmp(&b.0)) {
        let place = Node { left: px(best.min.x), top: px(best.min.y), ..node.clone() };
        node.set_if_neq(place.wide(best.width()).high(best.height()));
    }
}

fn card(words: Phrase, scale: &TextScale) -> impl Bundle + use<> {
    let size = if scale.is_large() { Size::Title } else { Size::Snug };
    let dismiss = |tap: On<Pointer<Press>>, mut commands: Commands| {
        commands.entity(tap.entity).try_despawn();
    };
    (
        panel_edged(
            Node { position_type: PositionType::Absolute, ..row().padded_sides(PADDING) },
            Tone::Primary,
        ),
        (Pickable::default(), Pop::default(), observe(dismiss)),
        children![fitted_paragraph(words, size, Tone::Ink, Justify::Center)],
    )
}

fn dismiss_old(
    mut commands: Commands,
    notices: Query<(Entity, &ShowingNotice)>,
    time: Res<Time<Real>>,
) {
    for (entity, _) in notices.iter().filter(|(_, it)| it.since + it.lasts <= time.elapsed()) {
        commands.entity(entity).despawn();
    }
}
