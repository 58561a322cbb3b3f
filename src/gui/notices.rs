//! Messages that are not part of the game, such as a full disk. They leave by themselves.

use std::fmt::Display;
use std::time::Duration;

use bevy::prelude::*;

use super::Stage;
use super::input::Announce;
use super::jobs::Workers;
use super::prefs::Disk;
use super::widgets::{Edge, Pop, Size, Tone, column, padded, panel, paragraph};
use crate::flags::say_on_stderr;

const READING_TIME: Duration = Duration::from_secs(10);
const MOST_AT_ONCE: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let tray = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        align_items: AlignItems::Center,
        ..padded(8.0, column())
    };
    app.world_mut().spawn((Tray::default(), tray, GlobalZIndex(10)));
    app.add_observer(|notice: On<Notice>, mut tray: Single<&mut Tray>| {
        tray.waiting.push(notice.0.clone())
    })
    .add_systems(Update, (dismiss_old, show_waiting).chain().in_set(Stage::Show));
}

#[derive(Event)]
pub(super) struct Notice(pub String);

impl Notice {
    /// An error, which starts in lower case, as a sentence.
    pub fn sentence(error: &impl Display) -> Self {
        let mut text = format!("{error}.");
        if let Some(first) = text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        Self(text)
    }
}

#[derive(Component, Default)]
struct Tray {
    waiting: Vec<String>,
}

#[derive(Component)]
struct ShownUntil(Duration);

fn show_waiting(
    mut commands: Commands,
    mut tray: Single<(Entity, &mut Tray)>,
    showing: Query<(), With<ShownUntil>>,
    (disk, workers, time): (Res<Disk>, Res<Workers>, Res<Time<Real>>),
) {
    tray.1.waiting.extend(disk.take_notices());
    let count = tray.1.waiting.len().min(MOST_AT_ONCE - showing.count());
    for text in tray.1.waiting.drain(..count).collect::<Vec<_>>() {
        say_on_stderr("note", &text);
        workers.alarm.ring_after(READING_TIME);
        commands
            .spawn((
                panel(Node { max_width: px(460), ..padded(12.0, default()) }),
                ShownUntil(time.elapsed() + READING_TIME),
                (Pickable::default(), Pop::default(), ChildOf(tray.0)),
                children![paragraph(&text, Size::Snug, Tone::Ink)],
            ))
            .insert(Edge(Tone::Primary))
            .observe(|tap: On<Pointer<Press>>, mut commands: Commands| {
                commands.entity(tap.entity).try_despawn()
            });
        commands.trigger(Announce(text));
    }
}

fn dismiss_old(
    mut commands: Commands,
    notices: Query<(Entity, &ShownUntil)>,
    time: Res<Time<Real>>,
) {
    for (entity, _) in notices.iter().filter(|(_, until)| until.0 <= time.elapsed()) {
        commands.entity(entity).despawn();
    }
}
