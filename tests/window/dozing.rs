//! The window moves by itself, and then stops drawing.

use std::fs;

use window_driver::{Desktop, Logging, Result, Size};

use crate::GAME;

#[test]
fn a_window_that_is_left_alone_moves_then_draws_no_more_and_a_pointer_wakes_it() -> Result {
    let desktop = Desktop::open(Size::USUAL)?;
    let mut game = desktop.launch(desktop.command(GAME)?.arg("--size=640x480"), Logging::Frames)?;
    game.wait_for("Setup")?;
    let awake = fs::read(desktop.framebuffer())?;
    game.wait_for_last_frame()?;
    let frames = game.log()?.len();
    assert!(frames > 100 && fs::read(desktop.framebuffer())? != awake);

    game.wait_out_tapping()?;
    assert_eq!(game.log()?.len(), frames);
    game.point_at(window_driver::Point { x: 5, y: 5 })?;
    game.wait_for("Setup")
}
