//! The settings in force, which are saved shortly after each change.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::Stage;
use super::jobs::Workers;
use super::widgets::colour;
use crate::art::Theme;
use crate::store::{Settings, Store};

/// Typing a name or dragging the window's corner writes once in this time, not once a frame.
const SAVE_DELAY: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_theme.before(Stage::Clear).run_if(resource_changed::<Prefs>))
        .add_systems(Last, save_settings.after(ExitSystems));
}

#[derive(Resource, Deref)]
pub(super) struct Disk(pub Store);

#[derive(Resource, Deref, DerefMut)]
pub(super) struct Prefs(pub Settings);

/// The theme in force.
#[derive(Resource, Clone, Copy)]
pub(super) struct Look(pub &'static Theme);

impl Look {
    pub fn of(settings: &Settings) -> Self {
        Self(Theme::named(&settings.theme).unwrap_or(&Theme::all()[0]))
    }
}

impl PartialEq for Look {
    fn eq(&self, other: &Self) -> bool {
        self.0.id == other.0.id
    }
}

#[derive(Resource)]
pub(super) struct Remembered {
    on_disk: Settings,
    /// The settings in force when they were last saved, or at launch.
    in_force: Settings,
    due: Option<Duration>,
}

impl Remembered {
    pub fn new(on_disk: Settings, in_force: Settings) -> Self {
        Self { on_disk, in_force, due: None }
    }

    /// What a flag set is for one launch only, so it is saved only if the player then changes it.
    fn update(&mut self, now: &Settings) -> &Settings {
        fn keep<T: PartialEq + Clone>(now: &T, before: &T, on_disk: &T) -> T {
            if now == before { on_disk } else { now }.clone()
        }
        let Self { on_disk, in_force: before, .. } = &*self;
        self.on_disk = Settings {
            theme: keep(&now.theme, &before.theme, &on_disk.theme),
            speed: keep(&now.speed, &before.speed, &on_disk.speed),
            window_size: keep(&now.window_size, &before.window_size, &on_disk.window_size),
            fullscreen: keep(&now.fullscreen, &before.fullscreen, &on_disk.fullscreen),
            ..now.clone()
        };
        (self.in_force, self.due) = (now.clone(), None);
        &self.on_disk
    }
}

fn follow_theme(prefs: Res<Prefs>, mut look: ResMut<Look>, mut clear: ResMut<ClearColor>) {
    look.set_if_neq(Look::of(&prefs));
    clear.0 = colour(look.0.ui.backdrop);
}

fn save_settings(
    mut remembered: ResMut<Remembered>,
    (prefs, disk): (Res<Prefs>, Res<Disk>),
    (time, workers): (Res<Time<Real>>, Res<Workers>),
    exits: MessageReader<AppExit>,
) {
    if prefs.0 == remembered.in_force {
        remembered.due = None;
        return;
    }
    let due = *remembered.due.get_or_insert_with(|| {
        workers.alarm.ring_after(SAVE_DELAY);
        time.elapsed() + SAVE_DELAY
    });
    if time.elapsed() >= due || !exits.is_empty() {
        disk.save_settings(remembered.update(&prefs));
    }
}
