//! The game in a terminal.

fn main() -> std::process::ExitCode {
    snakes_and_ladders::terminal::run()
}
