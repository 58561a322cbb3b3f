//! The game in a terminal.

fn main() {}
