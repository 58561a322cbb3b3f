//! Times the wait from an edit to its test's result. Each edit is made in the checkout, and undone.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::{project, tools};

/// A change to one file, and the tests that its author would run next.
struct Edit {
    name: &'static str,
    file: &'static str,
    before: &'static str,
    after: &'static str,
    /// Arguments of `cargo test`.
    tests: &'static str,
}

const EDITS: [Edit; 2] = [
    Edit {
        name: "A new system with a button, in a screen",
        file: "src/menus/pause.rs",
        before: "pub(super) fn plugin(app: &mut App) {",
        after: r#"pub(super) fn plugin(app: &mut App) {
            app.add_systems(OnEnter(Menu::ConfirmQuit), |mut commands: Commands| {
                let mute = button("new", phrase!("settings-mute"))
                    .chosen(bind(|prefs: &Prefs| prefs.muted))
                    .on_press(|_: On<Activate>, mut prefs: ResMut<Prefs>| prefs.muted = true);
                commands.spawn((row(), DespawnOnExit(Menu::ConfirmQuit), children![mute]));
            });"#,
        tests: "--workspace --lib mute_silences_the_game",
    },
    Edit {
        name: "A change to a rule",
        file: "crates/rules/src/step.rs",
        before: "Finish::Pass => (Motion::Walked, last),",
        after: "Finish::Pass => (Motion::Walked, std::hint::black_box(last)),",
        tests: "--package snl-rules --lib",
    },
];

pub fn run() -> Result<()> {
    tools::prepare_system()?;
    for edit in EDITS {
        let file = project::path(edit.file);
        let source = fs::read_to_string(&file)?;
        ensure!(source.contains(edit.before), "{} no longer has `{}`", edit.file, edit.before);
        // Only the edit is to be timed, so everything else is built first.
        test(edit.tests)?;
        fs::write(&file, source.replacen(edit.before, edit.after, 1))?;
        let waited = test(edit.tests);
        fs::write(&file, source)?;
        println!("{:>6.1} s  {}", waited?.as_secs_f64(), edit.name);
    }
    Ok(())
}

fn test(arguments: &str) -> Result<Duration> {
    let start = Instant::now();
    let arguments = ["test", "--locked", "--quiet"].into_iter().chain(tools::words(arguments));
    let output = project::cargo().args(arguments).output()?;
    let report = String::from_utf8_lossy(&output.stdout);
    ensure!(output.status.success(), "the tests failed:\n{report}");
    Ok(start.elapsed())
}
