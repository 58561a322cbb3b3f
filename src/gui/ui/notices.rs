//! Messages that are not part of the game, such as a full disk. They leave by themselves.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use bevy::ui_widgets::observe;

use super::announcer::Announce;
use super::nodes::*;
use super::pop::Pop;
use super::surfaces::panel_edged;
use super::text::{Size, paragraph};
use super::tone::Tone;
use crate::flags::{Severity, say_on_stderr};
use crate::gui::engine::{Disk, Workers};
use crate::gui::state::Stage;
use crate::store::Store;
use crate::text::Phrase;

const READING_TIME: Duration = Duration::from_secs(10);
const MOST_AT_ONCE: usize = 3;
const WIDEST: f32 = 460.0;
const PADDING: f32 = 12.0;
/// Over dialogs and confetti.
const TRAY_HEIGHT: GlobalZIndex = GlobalZIndex(10);

pub(super) fn plugin(app: &mut App) {
    let tray = column().full_width().aligned(AlignItems::Center).padded(WIDE_GAP);
    let tray = Node { position_type: PositionType::Absolute, ..tray };
    app.world_mut().spawn((Tray::default(), Name::new("Notices"), tray, TRAY_HEIGHT));
    app.add_observer(|notice: On<Notice>, mut tray: Single<&mut Tray>| {
        tray.waiting.push_back(notice.0.clone());
    })
    .add_systems(Update, (collect, dismiss_old, show_waiting).chain().in_set(Stage::Show));
}

#[derive(Event)]
pub(crate) struct Notice(pub Phrase);

#[derive(Component, Default)]
pub(super) struct Tray {
    waiting: VecDeque<Phrase>,
}

#[derive(Component)]
pub(crate) struct ShowingNotice {
    words: Phrase,
    until: Duration,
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
    let count = tray.waiting.len().min(MOST_AT_ONCE - showing.count());
    for words in tray.waiting.drain(..count) {
        say_on_stderr(Severity::Note, words.clone());
        workers.alarm.ring_after(READING_TIME);
        let showing = ShowingNotice { words: words.clone(), until: time.elapsed() + READING_TIME };
        commands.spawn((card(words.clone()), showing, ChildOf(entity)));
        commands.trigger(Announce(words));
    }
    if count > 0 && tray.waiting.is_empty() {
        disk.run(Store::mark_notices_seen);
    }
}

fn card(words: Phrase) -> impl Bundle {
    let dismiss = |tap: On<Pointer<Press>>, mut commands: Commands| {
        commands.entity(tap.entity).try_despawn();
    };
    (
        panel_edged(Node { max_width: px(WIDEST), ..block().padded(PADDING) }, Tone::Primary),
        (Pickable::default(), Pop::default(), observe(dismiss)),
        children![paragraph(words, Size::Snug, Tone::Ink)],
    )
}

fn dismiss_old(
    mut commands: Commands,
    notices: Query<(Entity, &ShowingNotice)>,
    time: Res<Time<Real>>,
) {
    for (entity, _) in notices.iter().filter(|(_, it)| it.until <= time.elapsed()) {
        commands.entity(entity).despawn();
    }
}
