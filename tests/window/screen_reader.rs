//! A whole game with the real Orca, whose log says what it speaks.

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;

use window_driver::{Desktop, Game, Logging, Process, Result, Size, Tool, output_of};

use crate::{GAME, QUICK_WIN};

const DBUS: Tool = Tool { program: "dbus-daemon", package: "dbus-daemon" };
const GDBUS: Tool = Tool { program: "gdbus", package: "libglib2.0-bin" };
const ORCA: Tool = Tool { program: "orca", package: "orca" };
const BUS_LAUNCHER: &str = "/usr/libexec/at-spi-bus-launcher";
const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
/// Orca's own `--debug-file` is written only in blocks.
const LOG_EACH_LINE: &str = "import os, orca.debug as debug
debug.debugLevel = debug.LEVEL_ALL
debug.debugFile = open(os.path.expanduser('~/orca.log'), 'w', buffering=1)
";

struct Orca {
    process: Process,
    log: PathBuf,
    lines_heard: usize,
    last_said: String,
    _buses: Buses,
}

struct Buses {
    session: Option<Process>,
    launcher: Process,
}

impl Drop for Buses {
    /// Killed, the launcher would leave its own bus running. It tidies up when the session ends.
    fn drop(&mut self) {
        self.session = None;
        self.launcher.wait().ok();
    }
}

/// A program on the accessibility bus, and an object of it.
type Object = (String, String);

impl Orca {
    fn start(desktop: &Desktop) -> Result<Self> {
        let mut dbus = desktop.private_tool(DBUS)?;
        dbus.args(["--session", "--nofork", "--address", &desktop.private_bus()]);
        let mut session = Process::spawn(dbus.stdout(Stdio::null()).stderr(Stdio::null()))?;
        session.wait_until("a bus", || Ok(desktop.home().join("bus").exists().then_some(())))?;
        let mut launcher = desktop.private_command(BUS_LAUNCHER)?;
        launcher.args(["--launch-immediately", "--a11y=1", "--screen-reader=1"]);
        let mut launcher = Process::spawn(launcher.stdout(Stdio::null()).stderr(Stdio::null()))?;
        let mut wait = desktop.private_tool(GDBUS)?;
        output_of(wait.args(["wait", "--session", "--timeout", "60", "org.a11y.Bus"]))?;
        launcher.wait_until("its bus", || Ok(accessibility_bus(desktop).ok()))?;
        let buses = Buses { session: Some(session), launcher };

        let prefs = desktop.home().join(".local/share/orca");
        fs::create_dir_all(&prefs)?;
        fs::write(prefs.join("orca-customizations.py"), LOG_EACH_LINE)?;
        let mut orca = desktop.private_tool(ORCA)?;
        // It needs the system's own Python, and is given no voice.
        orca.env("PATH", "/usr/bin:/bin").env("SPEECHD_CMD", "/bin/false");
        let process = Process::spawn(orca.stdout(Stdio::null()).stderr(Stdio::null()))?;
        let log = desktop.home().join("orca.log");
        let mut orca =
            Self { process, log, lines_heard: 0, last_said: String::new(), _buses: buses };
        orca.wait_to_hear("Screen reader on")?;
        Ok(orca)
    }

    /// Prints all that is said up to these words.
    fn wait_to_hear(&mut self, words: &str) -> Result {
        let Self { process, log, lines_heard, last_said, .. } = self;
        process.wait_until(&format!("Orca to say {words:?}"), || {
            let log = fs::read_to_string(&*log).unwrap_or_default();
            let speech = log.lines().filter_map(|line| line.split_once("SPEECH OUTPUT: '"));
            for (_, said) in speech.skip(*lines_heard) {
                *lines_heard += 1;
                let said = said.split_once("'{").or(said.split_once("' ")).map_or(said, |it| it.0);
                println!("Orca: {said}");
                said.clone_into(last_said);
                if said.contains(words) {
                    return Ok(Some(()));
                }
            }
            Ok(None)
        })
    }
}

/// The strings in the answer to a call.
fn call(
    desktop: &Desktop,
    bus: &[&str],
    object: (&str, &str),
    method: &[&str],
) -> Result<Vec<String>> {
    let mut gdbus = desktop.private_tool(GDBUS)?;
    gdbus.arg("call").args(bus).args(["-d", object.0, "-o", object.1, "-m"]).args(method);
    let answer = output_of(&mut gdbus)?;
    // A string with an apostrophe in it is printed in double quotes.
    let quote = if answer.contains('"') { '"' } else { '\'' };
    Ok(answer.split(quote).skip(1).step_by(2).map(str::to_owned).collect())
}

fn accessibility_bus(desktop: &Desktop) -> Result<String> {
    let launcher = ("org.a11y.Bus", "/org/a11y/bus");
    Ok(call(desktop, &["--session"], launcher, &["org.a11y.Bus.GetAddress"])?.concat())
}

/// Presses a control as a screen reader does: with no key, and no pointer.
fn press_through_the_bus(desktop: &Desktop, name: &str) -> Result {
    let address = accessibility_bus(desktop)?;
    let ask =
        |it: &Object, method: &[&str]| call(desktop, &["-a", &address], (&it.0, &it.1), method);
    let root = ("org.a11y.atspi.Registry".into(), "/org/a11y/atspi/accessible/root".into());
    let mut ahead: Vec<Object> = vec![root];
    while let Some(object) = ahead.pop() {
        if ask(&object, &["org.freedesktop.DBus.Properties.Get", ACCESSIBLE, "Name"])? == [name] {
            return ask(&object, &["org.a11y.atspi.Action.DoAction", "0"]).map(drop);
        }
        let children = ask(&object, &[&format!("{ACCESSIBLE}.GetChildren")])?;
        ahead.extend(children.as_chunks().0.iter().cloned().map(Object::from));
    }
    panic!("nothing is called {name:?}");
}

fn key_and_hear(game: &mut Game, orca: &mut Orca, key: &str, words: &str) -> Result {
    game.wait_for_a_calm("")?;
    game.key(key)?;
    orca.wait_to_hear(words)
}

#[test]
#[ignore = "needs Orca: scripts/test-devices"]
fn a_blind_player_sets_up_a_game_and_hears_every_turn_and_the_win() -> Result {
    let desktop = Desktop::open(Size::USUAL)?;
    let mut orca = Orca::start(&desktop)?;
    let mut command = desktop.private_command(GAME)?;
    command.args(["--dice", QUICK_WIN, "--speed", "fast", "--size", "640x480"]);
    let mut game = desktop.launch(&mut command, Logging::Rests)?;
    game.wait_for("Setup")?;
    orca.wait_to_hear("Start game")?;
    key_and_hear(&mut game, &mut orca, "Tab", "Player 1's name")?;
    game.type_text("Red")?;
    key_and_hear(&mut game, &mut orca, "Tab", "Player 2's name")?;
    key_and_hear(&mut game, &mut orca, "shift+Tab", "Red")?;
    for control in ["Player 2's counter: Frog", "Computer", "Done", "Start game"] {
        game.wait_for_a_calm("Setup")?;
        press_through_the_bus(&desktop, control)?;
    }

    orca.wait_to_hear("Red's turn")?;
    for (index, roll) in QUICK_WIN.split(',').enumerate() {
        if index % 2 == 0 {
            key_and_hear(&mut game, &mut orca, "space", &format!("Red rolled {roll}"))?;
        } else {
            orca.wait_to_hear(&format!("Player 2 rolled {roll}"))?;
        }
    }
    assert!(orca.last_said.contains("Red wins!"), "{}", orca.last_said);
    key_and_hear(&mut game, &mut orca, "Escape", "Menu dialog")
}
