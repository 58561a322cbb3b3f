//! Small screens, and screens with a scale.

use window_driver::{Desktop, Logging, Result, Size};

use crate::{GAME, press};

#[test]
fn the_first_window_fits_the_screen_and_that_size_is_not_remembered() -> Result {
    /// For a title and a task bar, at 150%.
    const LEAST_SPARE_HEIGHT: u32 = 110;
    for screen in [Size { width: 1024, height: 600 }, Size { width: 1920, height: 1200 }] {
        let desktop = Desktop::open(screen)?;
        let mut command = desktop.command(GAME)?;
        command.arg("--json").env("WINIT_X11_SCALE_FACTOR", "1.5");
        let mut game = desktop.launch(&mut command, Logging::Rests)?;
        game.wait_for_a_calm("Setup")?;
        let size = game.size()?;
        assert!(size.width < screen.width, "{size}");
        assert!(size.height + LEAST_SPARE_HEIGHT <= screen.height, "{size}");
        press(&mut game, "4 players", "Setup")?;
        game.click("Start game")?;
        assert_eq!(game.event()?["positions"].as_array().map(Vec::len), Some(4));
        assert!(desktop.settings()?["window_size"].is_null());
    }
    Ok(())
}
