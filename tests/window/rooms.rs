//! The window hosts a terminal, on loopback.

use std::fs::File;
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::Value;
use window_driver::{Desktop, Game, Process, Result, Size};

use crate::{launch, press};

const PATIENCE: Duration = Duration::from_secs(60);

fn host<'a>(desktop: &'a Desktop, flags: &str) -> Result<Game<'a>> {
    launch(desktop, &format!("--json --speed instant {flags}"))
}

#[test]
fn a_terminal_follows_the_copied_link_and_plays_on_after_the_window_is_killed() -> Result {
    let (desktop, guests_data) = (Desktop::open(Size::USUAL)?, tempfile::tempdir()?);
    let mut window = host(&desktop, "--board bunny-hop")?;
    window.wait_for_a_calm("Setup Closed")?;
    press(&mut window, "Play together", "Setup PlayTogether")?;
    window.click("Invite")?;
    let link = window.event()?["link"].clone();
    window.wait_for_a_calm("Setup Invite")?;
    press(&mut window, "Copy link", "Setup Invite")?;
    assert_eq!(desktop.pasted()?, link);

    let mut snl = std::process::Command::new(env!("CARGO_BIN_EXE_snl"));
    snl.args(["play", "--json", "--auto", "--player", "Blue", "--join"]).args(link.as_str());
    snl.env("SNL_DATA_DIR", guests_data.path()).stdin(Stdio::null()).stderr(Stdio::null());
    let guests_output = desktop.home().join("guest.jsonl");
    let mut guest = Process::spawn(snl.stdout(File::create(&guests_output)?))?;
    let deadline = Instant::now() + PATIENCE;
    while window.place_of("Start game").is_err() && Instant::now() < deadline {
        window.run_for(Duration::from_millis(100))?;
    }
    press(&mut window, "Start game", "Playing Closed Waiting")?;
    window.click("Roll dice")?;
    let mut shown = vec![window.event()?, window.event()?, window.event()?];
    drop(window);

    let mut window = host(&desktop, "--resume --auto")?;
    assert_eq!(window.event()?["link"], link);
    assert_eq!(window.event()?["positions"], shown[2]["positions"]);
    while shown.last().is_some_and(|line| line["event"] != "won") {
        shown.push(window.event()?);
    }
    guest.wait()?;
    let printed = serde_json::Deserializer::from_reader(File::open(guests_output)?);
    assert_eq!(printed.into_iter::<Value>().flatten().collect::<Vec<_>>(), shown);
    Ok(())
}
