//! Messages that are not part of the game, such as a full disk. They come one at a time, in a
//! strip of their own, and leave by themselves.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use bevy::ui_widgets::observe;
use platform::{Severity, say_on_stderr};
use store::Store;
use text::Phrase;

use super::announcer::Announce;
use super::binding::bind;
use super::labels::{Size, fitted_paragraph};
use super::nodes::*;
use super::pop::Pop;
use super::shape::NoticeStrip;
use super::surfaces::panel_edged;
use super::tone::Tone;
use crate::Stage;
use crate::engine::{Disk, VoiceIsSilent, Workers};

const READING_TIME: Duration = Duration::from_secs(10);
/// A notice gives way after this long to one that answers a press.
const LEAST_TIME: Duration = Duration::from_secs(3);
const WIDEST: f32 = 900.0;
const PADDING: f32 = 14.0;
/// The z of the notices, over dialogs and confetti.
const TRAY_HEIGHT: GlobalZIndex = GlobalZIndex(10);

pub(crate) fn plugin(app: &mut App) {
    let tray = bind(|strip: &NoticeStrip| {
        let tray = floating().full_width().high(strip.height).justified(JustifyContent::Center);
        Node { padding: UiRect::all(px(TIGHT_GAP)).with_bottom(px(0)), ..tray }
    });
    app.world_mut().spawn((
        Tray::default(),
        Name::new("Notices"),
        tray,
        Node::default(),
        TRAY_HEIGHT,
    ));
    app.add_observer(|why: On<VoiceIsSilent>, mut commands: Commands| {
        commands.trigger(Notice(why.0.clone()));
    });
    app.add_observer(queue_answer).add_systems(
        Update,
        (collect, dismiss_old, show_waiting.run_if(not(resource_exists::<Covered>)), claim_strip)
            .chain()
            .in_set(Stage::Show),
    );
}

#[derive(Event)]
pub struct Notice(pub Phrase);

/// Present while something covers the whole game. Notices wait, or their time would run out unseen.
#[derive(Resource)]
pub struct Covered;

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
    time: Res<Time<Real>>,
) {
    let (entity, mut tray) = tray.into_inner();
    tray.waiting.retain(|words| showing.iter().all(|shown| shown.words != *words));
    if let Some(words) = tray.waiting.pop_front_if(|_| showing.is_empty()) {
        say_on_stderr(Severity::Note, words.clone());
        workers.alarm.ring_after(READING_TIME);
        let showing =
            ShowingNotice { words: words.clone(), since: time.elapsed(), lasts: READING_TIME };
        commands.spawn((card(words.clone()), showing, ChildOf(entity)));
        commands.trigger(Announce(words));
        if tray.waiting.is_empty() {
            disk.run(Store::mark_notices_seen);
        }
    }
}

fn claim_strip(strip: ResMut<NoticeStrip>, showing: Query<(), With<ShowingNotice>>) {
    strip.map_unchanged(|strip| &mut strip.is_wanted).set_if_neq(!showing.is_empty());
}

fn card(words: Phrase) -> impl Bundle {
    let dismiss = |tap: On<Pointer<Press>>, mut commands: Commands| {
        commands.entity(tap.entity).try_despawn();
    };
    (
        panel_edged(
            Node { max_width: px(WIDEST), ..row().stretchy().padded_sides(PADDING) },
            Tone::Primary,
        ),
        (Pickable::default(), Pop::default(), observe(dismiss)),
        children![fitted_paragraph(words, Size::Snug, Tone::Ink, Justify::Center)],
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
