//! A private X display and data folder, and a game running on them.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

pub const GAME: &str = env!("CARGO_BIN_EXE_snakes-and-ladders");
/// Only a hang takes this long, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(180);
/// Longer than the pause that tells a press from mashing.
const CALM: Duration = Duration::from_millis(600);

/// Software rendering takes every core, so the windows take turns.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// Killed when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn lines_of(stream: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        BufReader::new(stream).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    receiver
}

pub struct Desktop {
    display: String,
    pub data: TempDir,
    _server: Process,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn new() -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server =
            Process(server.spawn().expect("Xvfb is missing; scripts/test installs it"));
        let number = lines_of(server.0.stdout.take().unwrap()).recv_timeout(PATIENCE).unwrap();
        Self {
            display: format!(":{number}"),
            data: tempfile::tempdir().unwrap(),
            _server: server,
            _turn: turn,
        }
    }

    /// Runs from outside the checkout, so that nothing can be read from `assets`.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.data.path()).env("SNL_DATA_DIR", self.data.path());
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env_remove("RUST_LOG");
        command
    }

    pub fn output_of(&self, program: &str, arguments: &[&str]) -> String {
        let output = self.command(program).args(arguments).output().unwrap();
        assert!(output.status.success(), "{program} {arguments:?}: {output:?}");
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    pub fn xdotool(&self, arguments: &[&str]) {
        self.output_of("xdotool", arguments);
    }

    /// xclip stays to serve the clipboard until the display closes.
    pub fn copy(&self, text: &str) {
        let mut xclip = self.command("xclip");
        xclip
            .args(["-selection", "clipboard"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let mut xclip = xclip.spawn().unwrap();
        xclip.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        xclip.wait().unwrap();
    }

    /// How many different colours are on the screen.
    pub fn colours(&self) -> usize {
        self.output_of("import", &["-window", "root", "-format", "%k", "info:"])
            .trim()
            .parse()
            .unwrap()
    }

    pub fn launch(&self, flags: &[&str]) -> Game<'_> {
        let mut game = self.command(GAME);
        game.args(flags).env("RUST_LOG", "error,screen=debug").env("NO_COLOR", "1");
        let mut process =
            Process(game.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        let (events, log) = (
            lines_of(process.0.stdout.take().unwrap()),
            lines_of(process.0.stderr.take().unwrap()),
        );
        Game { desktop: self, process, events, log, screen: String::new() }
    }
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    process: Process,
    events: Receiver<String>,
    log: Receiver<String>,
    /// The last thing the game logged of its screen: the states, then each control's place.
    screen: String,
}

impl Game<'_> {
    /// Waits until the window next comes to rest in these states.
    pub fn wait_for(&mut self, states: &str) {
        let is_first = self.screen.is_empty();
        let mut heard = Vec::new();
        while !heard.last().is_some_and(|line: &String| line.contains(&format!("rest {states}"))) {
            let line = self.log.recv_timeout(PATIENCE);
            heard.push(line.unwrap_or_else(|_| panic!("never at rest in {states}: {heard:#?}")));
        }
        self.screen = heard.pop().unwrap();
        if is_first {
            // No window manager is there to do it.
            self.desktop.xdotool(&[
                "search",
                "--name",
                "^Snakes and Ladders$",
                "windowfocus",
                "--sync",
            ]);
        }
    }

    /// As [`Self::wait_for`], and then until nothing more happens for a while.
    pub fn wait_for_a_calm(&mut self, states: &str) {
        self.wait_for(states);
        while let Ok(line) = self.log.recv_timeout(CALM) {
            if line.contains("screen: rest") {
                self.screen = line;
            }
        }
    }

    pub fn click(&mut self, control: &str) {
        let place = self
            .screen
            .split('\t')
            .find_map(|entry| entry.strip_prefix(control)?.strip_prefix('@'));
        let (x, y) = place
            .and_then(|place| place.split_once(','))
            .unwrap_or_else(|| panic!("no {control} in {}", self.screen));
        self.desktop.xdotool(&["mousemove", x, y, "click", "1"]);
    }

    /// The next line of `--json`.
    pub fn event(&mut self) -> Value {
        let line = self.events.recv_timeout(PATIENCE);
        serde_json::from_str(
            &line
                .unwrap_or_else(|_| panic!("no event: {:#?}", Vec::from_iter(self.log.try_iter()))),
        )
        .unwrap()
    }

    pub fn exit_status(mut self) -> ExitStatus {
        let end = self.events.recv_timeout(PATIENCE);
        assert_eq!(end, Err(std::sync::mpsc::RecvTimeoutError::Disconnected));
        self.process.0.wait().unwrap()
    }
}
