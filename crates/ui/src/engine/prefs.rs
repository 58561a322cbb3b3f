//! The settings in force, which are saved shortly after each change.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::ExitSystems;
use store::Settings;

use super::disk::Disk;
use super::jobs::Workers;

/// Typing a name or dragging the window's corner writes once in this time, not once a frame.
const SAVE_DELAY: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, save_settings.after(ExitSystems));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Prefs(pub Settings);

#[derive(Resource)]
pub struct SettingsOnDisk {
    on_disk: Settings,
    /// The settings in force when they were last saved, or at launch.
    in_force: Settings,
    due: Option<Duration>,
}

impl SettingsOnDisk {
    pub fn new(on_disk: Settings, in_force: Settings) -> Self {
        Self { on_disk, in_force, due: None }
    }

    /// The settings to save. A flag lasts one launch, so its value is saved only if then changed.
    fn update(&mut self, now: &Settings) -> &Settings {
        fn keep<T: PartialEq + Clone>(now: &T, before: &T, on_disk: &T) -> T {
            if now == before { on_disk } else { now }.clone()
        }
        let Self { on_disk, in_force: before, .. } = &*self;
        self.on_disk = Settings {
            theme: keep(&now.theme, &before.theme, &on_disk.theme),
            language: keep(&now.language, &before.language, &on_disk.language),
            speed: keep(&now.speed, &before.speed, &on_disk.speed),
            window_size: keep(&now.window_size, &before.window_size, &on_disk.window_size),
            fullscreen: keep(&now.fullscreen, &before.fullscreen, &on_disk.fullscreen),
            ..now.clone()
        };
        (self.in_force, self.due) = (now.clone(), None);
        &self.on_disk
    }
}

fn save_settings(
    mut saved: ResMut<SettingsOnDisk>,
    prefs: Res<Prefs>,
    disk: Res<Disk>,
    time: Res<Time<Real>>,
    workers: Res<Workers>,
    exits: MessageReader<AppExit>,
) {
    if prefs.0 == saved.in_force {
        saved.due = None;
        return;
    }
    let due = *saved.due.get_or_insert_with(|| {
        workers.alarm.ring_after(SAVE_DELAY);
        time.elapsed() + SAVE_DELAY
    });
    if time.elapsed() >= due || !exits.is_empty() {
        let settings = saved.update(&prefs).clone();
        disk.run(move |store| store.save_settings(&settings));
    }
}
