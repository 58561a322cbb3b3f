//! A private X display and data folder.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

use crate::process::tethered;
use crate::tail::Tail;
use crate::{Error, Game, Logging, Process, Result, Size, Tool, output_of};

/// Software rendering takes every core, so the displays take turns.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// A display with no window manager, which closes when this is dropped.
pub struct Desktop {
    display: String,
    data: PathBuf,
    language: String,
    _server: Process,
    pub(crate) scratch: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    /// Opens a display of this size, with an empty data folder.
    pub fn open(size: Size) -> Result<Self> {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let scratch = tempfile::tempdir()?;
        let (mut printed, stdout) = Tail::create(scratch.path())?;
        let (mut complaints, stderr) = Tail::create(scratch.path())?;
        let mut xvfb = Tool::XVFB.command()?;
        xvfb.args(["-displayfd", "1", "-noreset", "-nocursor", "-screen", "0"]);
        xvfb.arg(format!("{size}x24")).arg("-fbdir").arg(scratch.path());
        let mut server = Process::spawn(xvfb.stdout(stdout).stderr(stderr))?;
        let number = server.wait_until("a display", || Ok(printed.lines()?.first().cloned()));
        let number = number.map_err(|why| {
            let said = complaints.lines().unwrap_or_default().join("\n");
            Error(format!("Xvfb did not start: {why}\n{said}"))
        })?;
        let data = scratch.path().join("data");
        fs::create_dir(&data)?;
        fs::create_dir(scratch.path().join("home"))?;
        let (display, language) = (format!(":{number}"), "en".to_owned());
        Ok(Self { display, data, language, _server: server, scratch, _turn: turn })
    }

    /// Uses another data folder, which it may empty. The game shows the folder's path.
    pub fn with_data_at(mut self, folder: PathBuf) -> Result<Self> {
        fs::create_dir_all(&folder)?;
        self.data = folder;
        Ok(self)
    }

    /// Makes this locale the system's. Controls are still known by their English labels.
    #[must_use]
    pub fn speaking(mut self, locale: &str) -> Self {
        locale.clone_into(&mut self.language);
        self
    }

    /// The game's data folder.
    pub fn data(&self) -> &Path {
        &self.data
    }

    /// Makes the next launch a first one.
    pub fn empty_data(&self) -> Result {
        fs::remove_dir_all(&self.data)?;
        Ok(fs::create_dir(&self.data)?)
    }

    /// The display's name, such as `:1`.
    pub fn display(&self) -> &str {
        &self.display
    }

    /// A file that always holds what is on the display, in the XWD format.
    pub fn framebuffer(&self) -> PathBuf {
        self.scratch.path().join("Xvfb_screen0")
    }

    /// Runs from outside the checkout so that nothing can be read from `assets`.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Result<Command> {
        let mut command = tethered(program)?;
        command.current_dir(&self.data).env("SNL_DATA_DIR", &self.data);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env_remove("RUST_LOG");
        command
            .env("LC_ALL", "C.UTF-8")
            .env("LANGUAGE", &self.language)
            .env("SNL_HOME_ADDRESS", "127.0.0.1")
            .env("SNL_LOG_IN_ENGLISH", "1");
        Ok(command)
    }

    /// The home and the runtime folder of a [`Self::private_command`].
    pub fn home(&self) -> PathBuf {
        self.scratch.path().join("home")
    }

    /// Where such a command looks for its session bus.
    pub fn private_bus(&self) -> String {
        format!("unix:path={}/bus", self.home().display())
    }

    /// A command that finds no sound server, bus or settings but those that were started likewise.
    pub fn private_command(&self, program: impl AsRef<OsStr>) -> Result<Command> {
        let mut command = self.command(program)?;
        command.env("HOME", self.home()).env("XDG_RUNTIME_DIR", self.home());
        for variable in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "PULSE_SERVER", "AT_SPI_BUS_ADDRESS"] {
            command.env_remove(variable);
        }
        command.env("DBUS_SESSION_BUS_ADDRESS", self.private_bus());
        Ok(command)
    }

    /// The same for a tool, which must be installed.
    pub fn private_tool(&self, tool: Tool) -> Result<Command> {
        tool.require()?;
        self.private_command(tool.program)
    }

    /// Takes what `setxkbmap` does, such as `fr`.
    pub fn set_keyboard(&self, layout: &str) -> Result {
        // The first key from xdotool brings a keyboard of its own, with the usual layout.
        self.xdotool(&["key", "Shift_L"])?;
        output_of(self.tool(Tool::SETXKBMAP)?.args(layout.split(' '))).map(drop)
    }

    /// What the game has saved of its settings.
    pub fn settings(&self) -> Result<serde_json::Value> {
        let text = fs::read_to_string(self.data.join("settings.json"))?;
        serde_json::from_str(&text).map_err(|why| Error(format!("settings.json: {why}")))
    }

    /// Starts a [`Self::command`] that opens a window, and does not wait for it.
    pub fn launch(&self, command: &mut Command, logging: Logging) -> Result<Game<'_>> {
        Game::launch(self, command.env("RUST_LOG", logging.filter()).env("NO_COLOR", "1"))
    }

    pub(crate) fn tool(&self, tool: Tool) -> Result<Command> {
        tool.require()?;
        self.command(tool.program)
    }

    pub(crate) fn xdotool(&self, arguments: &[&str]) -> Result<String> {
        output_of(self.tool(Tool::XDOTOOL)?.args(arguments))
    }

    /// Moves the pointer into a corner, where it lights up no control.
    pub fn park_pointer(&self) -> Result {
        self.xdotool(&["mousemove", "0", "0"]).map(drop)
    }

    /// Moves the pointer a pixel and back, which keeps the game from dozing off.
    pub fn nudge_pointer(&self) -> Result {
        self.xdotool(&["mousemove_relative", "1", "0", "mousemove_relative", "--", "-1", "0"])
            .map(drop)
    }

    /// What is on the clipboard.
    pub fn pasted(&self) -> Result<String> {
        let output = self.tool(Tool::XCLIP)?.args(["-selection", "clipboard", "-out"]).output()?;
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// xclip stays to serve the clipboard until the display closes.
    pub fn copy(&self, text: &str) -> Result {
        let mut xclip = self.tool(Tool::XCLIP)?;
        xclip.args(["-selection", "clipboard"]);
        xclip.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Process::spawn(&mut xclip)?.finish_with(text)
    }

    /// How many different colours are on the display.
    pub fn colours(&self) -> Result<usize> {
        let count = output_of(
            self.tool(Tool::IMPORT)?.args(["-window", "root", "-format", "%k", "info:"]),
        )?;
        count.trim().parse().map_err(|_| Error(format!("not a count of colours: {count}")))
    }
}
