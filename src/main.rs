//! The game in a window.

fn main() {}
