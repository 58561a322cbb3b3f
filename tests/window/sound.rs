//! Sounds and music, as a real sound server hears them.

use std::fs;
use std::process::Command;

use window_driver::{Desktop, Logging, Result, Size};

use crate::sound_server::{AUDIBLE, CLIPPING, SoundServer, pactl};
use crate::{GAME, QUICK_WIN};

fn at_full_volume(desktop: &Desktop, has_music: bool) -> Result<Command> {
    let settings = format!(r#"{{"version": 2, "volume": 100, "music": {has_music}}}"#);
    fs::write(desktop.data().join("settings.json"), settings)?;
    let mut command = desktop.private_command(GAME)?;
    command.args(["--player", "Red", "--player", "Blue", "--dice", QUICK_WIN, "--json"]);
    command.args(["--speed", "fast", "--size", "640x480"]);
    Ok(command)
}

#[test]
#[ignore = "needs a sound server: scripts/test-devices"]
fn every_move_is_heard_unclipped_on_the_current_device_and_the_stream_closes() -> Result {
    const ROLLS_ON_SPEAKERS: usize = 6;
    let desktop = Desktop::open(Size::USUAL)?;
    let mut server = SoundServer::start(&desktop)?;
    let mut recordings = [server.record("speakers")?, server.record("headphones")?];
    let mut game = desktop.launch(&mut at_full_volume(&desktop, false)?, Logging::Rests)?;
    game.wait_for_a_calm("Playing Closed Waiting")?;
    for roll in 0..QUICK_WIN.split(',').count() {
        if roll == ROLLS_ON_SPEAKERS {
            server.wait_until_no_stream_is_open()?;
            pactl(&desktop, &["set-default-sink", "headphones"])?;
        }
        recordings.iter_mut().try_for_each(|recording| recording.peak().map(drop))?;
        game.key("space")?;
        game.wait_for_count("move", roll + 1)?;
        game.wait_for_a_calm("")?;
        let in_use = usize::from(roll >= ROLLS_ON_SPEAKERS);
        let peak = recordings[in_use].peak()?;
        assert!((AUDIBLE..CLIPPING).contains(&peak), "roll {roll} peaks at {peak}");
        assert_eq!(recordings[1 - in_use].peak()?, 0.0, "roll {roll}");
    }
    assert_eq!(game.count("won")?, 1);
    server.wait_until_no_stream_is_open()
}

#[test]
#[ignore = "needs a sound server: scripts/test-devices"]
fn music_plays_while_the_game_waits_and_the_stream_closes_as_it_dozes_off() -> Result {
    let desktop = Desktop::open(Size::USUAL)?;
    let mut server = SoundServer::start(&desktop)?;
    let mut recording = server.record("speakers")?;
    let mut game = desktop.launch(&mut at_full_volume(&desktop, true)?, Logging::Rests)?;
    game.wait_for_a_calm("Playing Closed Waiting")?;
    // The call to the first turn dies away.
    game.wait_out_tapping()?;
    recording.peak()?;
    server.wait_until_no_stream_is_open()?;
    let peak = recording.peak()?;
    assert!((AUDIBLE..CLIPPING).contains(&peak), "the music peaks at {peak}");
    Ok(())
}
