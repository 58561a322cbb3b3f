//! The project's chores, run as `cargo xtask`.

mod bench;
mod compare;
mod edit_loop;
mod project;
mod recorder;
mod scratch;
mod screenshots;
mod soak;
mod tools;
mod usage;
mod video;

use std::process::ExitCode;

use clap::Parser;

/// The project's chores
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask", max_term_width = 100)]
enum Chore {
    /// Photograph every state and dialog at each size, with contact sheets and strips of frames
    Screenshots(screenshots::Flags),
    /// List the share of pixels that differ between two folders of screenshots
    Compare(compare::Flags),
    /// Play the real window with real clicks and keys, and make video.mp4 and images/play.gif
    Video(video::Flags),
    /// Measure the window beside a bare Bevy one, both 1280x800 on Xvfb
    BenchWindow(bench::Flags),
    /// Give the real window random input for a long time, and print its memory each minute
    Soak(soak::Flags),
    /// Time an edit to a screen and to a rule, each until its tests have run
    EditLoop,
}

fn main() -> ExitCode {
    let outcome = match Chore::parse() {
        Chore::Screenshots(flags) => screenshots::run(flags),
        Chore::Compare(flags) => compare::run(flags),
        Chore::Video(flags) => video::run(flags),
        Chore::BenchWindow(flags) => bench::run(flags),
        Chore::Soak(flags) => soak::run(flags),
        Chore::EditLoop => edit_loop::run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            eprintln!("error: {why:#}");
            ExitCode::FAILURE
        }
    }
}
