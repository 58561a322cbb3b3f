//! A whole game through a real PulseAudio server, which plays into nothing and is recorded.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use window_driver::{Desktop, Logging, Process, Result, Size, Tool, output_of};

use crate::{GAME, QUICK_WIN};

const PULSEAUDIO: Tool = Tool { program: "pulseaudio", package: "pulseaudio" };
const PACTL: Tool = Tool { program: "pactl", package: "pulseaudio-utils" };
const PAREC: Tool = Tool { program: "parec", package: "pulseaudio-utils" };
/// As shares of full scale.
const AUDIBLE: f32 = 0.05;
const CLIPPING: f32 = 0.95;

struct SoundServer<'a> {
    desktop: &'a Desktop,
    process: Process,
}

struct Recording {
    file: PathBuf,
    bytes_heard: usize,
    _recorder: Process,
}

impl<'a> SoundServer<'a> {
    fn start(desktop: &'a Desktop) -> Result<Self> {
        fs::write(desktop.home().join(".asoundrc"), "pcm.!default pulse\n")?;
        let mut command = desktop.private_tool(PULSEAUDIO)?;
        command.args(["-n", "--exit-idle-time=-1", "-L", "module-native-protocol-unix"]);
        for sink in ["speakers", "headphones"] {
            command.args(["-L", &format!("module-null-sink sink_name={sink}")]);
        }
        // Without a microphone, the recorders would follow the default device.
        command.args(["-L", "module-null-source source_name=microphone"]);
        let mut process = Process::spawn(command.stderr(Stdio::null()))?;
        let is_up = || Ok(pactl(desktop, &["set-default-sink", "speakers"]).ok());
        process.wait_until("a sound server", is_up)?;
        pactl(desktop, &["set-default-source", "microphone"])?;
        Ok(Self { desktop, process })
    }

    fn record(&self, sink: &str) -> Result<Recording> {
        let file = self.desktop.home().join(sink);
        let mut parec = self.desktop.private_tool(PAREC)?;
        parec.args(["--format=float32le", "--latency-msec=20", "-d", &format!("{sink}.monitor")]);
        let recorder = Process::spawn(parec.stdout(File::create(&file)?))?;
        Ok(Recording { file, bytes_heard: 0, _recorder: recorder })
    }

    fn wait_until_no_stream_is_open(&mut self) -> Result {
        let streams = || pactl(self.desktop, &["list", "short", "sink-inputs"]);
        self.process.wait_until("a closed stream", || Ok(streams()?.is_empty().then_some(())))
    }
}

fn pactl(desktop: &Desktop, arguments: &[&str]) -> Result<String> {
    output_of(desktop.private_tool(PACTL)?.args(arguments))
}

impl Recording {
    /// The loudest sample since this was last asked.
    fn peak(&mut self) -> Result<f32> {
        let bytes = fs::read(&self.file)?;
        let (samples, _) = bytes[self.bytes_heard..].as_chunks();
        self.bytes_heard += size_of_val(samples);
        Ok(samples.iter().map(|&sample| f32::from_le_bytes(sample).abs()).fold(0.0, f32::max))
    }
}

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
