//! The game in a terminal.

fn main() -> std::process::ExitCode {
    terminal::run()
}
