//! A real PulseAudio server, which plays into nothing and is recorded.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Stdio;

use window_driver::{Desktop, Process, Result, Tool, output_of};

const PULSEAUDIO: Tool = Tool { program: "pulseaudio", package: "pulseaudio" };
const PACTL: Tool = Tool { program: "pactl", package: "pulseaudio-utils" };
const PAREC: Tool = Tool { program: "parec", package: "pulseaudio-utils" };
/// As shares of full scale.
pub const AUDIBLE: f32 = 0.05;
pub const CLIPPING: f32 = 0.95;

pub struct SoundServer<'a> {
    desktop: &'a Desktop,
    process: Process,
}

pub struct Recording {
    file: PathBuf,
    bytes_heard: usize,
    _recorder: Process,
}

impl<'a> SoundServer<'a> {
    pub fn start(desktop: &'a Desktop) -> Result<Self> {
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

    pub fn record(&self, sink: &str) -> Result<Recording> {
        let file = self.desktop.home().join(sink);
        let mut parec = self.desktop.private_tool(PAREC)?;
        parec.args(["--format=float32le", "--latency-msec=20", "-d", &format!("{sink}.monitor")]);
        let recorder = Process::spawn(parec.stdout(File::create(&file)?))?;
        Ok(Recording { file, bytes_heard: 0, _recorder: recorder })
    }

    pub fn wait_until_no_stream_is_open(&mut self) -> Result {
        let streams = || pactl(self.desktop, &["list", "short", "sink-inputs"]);
        self.process.wait_until("a closed stream", || Ok(streams()?.is_empty().then_some(())))
    }
}

pub fn pactl(desktop: &Desktop, arguments: &[&str]) -> Result<String> {
    output_of(desktop.private_tool(PACTL)?.args(arguments))
}

impl Recording {
    /// The loudest sample since this was last asked.
    pub fn peak(&mut self) -> Result<f32> {
        let bytes = fs::read(&self.file)?;
        let (samples, _) = bytes[self.bytes_heard..].as_chunks();
        self.bytes_heard += size_of_val(samples);
        Ok(samples.iter().map(|&sample| f32::from_le_bytes(sample).abs()).fold(0.0, f32::max))
    }
}
