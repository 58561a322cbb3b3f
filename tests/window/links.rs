//! Boards that travel by the clipboard.

use window_driver::{Desktop, Result, Size};

use crate::{launch, press};

#[test]
fn a_link_is_pasted_and_its_board_shared_again() -> Result {
    let desktop = Desktop::open(Size::USUAL)?;
    let mut game = launch(&desktop, "--size 1280x800")?;
    game.wait_for("Setup Closed")?;
    desktop.copy(include_str!("../formats/link-1.txt"))?;
    press(&mut game, "Boards", "Setup Boards")?;
    press(&mut game, "More", "Setup BoardActions")?;
    press(&mut game, "Paste a link", "Setup Closed")?;
    press(&mut game, "Boards", "Setup Boards")?;
    press(&mut game, "Change Spelling", "Editing Closed")?;
    press(&mut game, "Share", "Editing Share")?;
    game.click("The game's web address")?;
    game.type_text("example.net")?;
    game.wait_for_a_calm("Editing Share")?;
    press(&mut game, "Copy link", "Editing Share")?;
    let copied = desktop.pasted()?;
    assert!(copied.starts_with("https://example.net/#board=eN"), "{copied}");
    Ok(())
}
