//! The game in a window.

#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    snakes_and_ladders::run()
}
