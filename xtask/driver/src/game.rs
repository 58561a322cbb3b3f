//! A running game: what is done to its window, and waiting for what comes of it.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::tail::Tail;
use crate::{Desktop, Error, Point, Process, Result, Size, Tool, output_of, screen_log};

const TITLE_PATTERN: &str = "^Snakes and Ladders$";
/// The game ignores a roll that comes within 400 ms of another press.
const MASHING: Duration = Duration::from_millis(500);
/// Just after a win it ignores a press within 2 s of another.
const TAPPING: Duration = Duration::from_millis(2100);
/// Longer than [`MASHING`], and than a resize or a new picture takes to wake the window again.
const CALM: Duration = Duration::from_millis(600);
/// Longer than any frame takes.
const DOZING: Duration = Duration::from_secs(5);
const LOG_LINES_IN_AN_ERROR: usize = 5;

/// It is killed when this is dropped.
///
/// `states` are the start of what the log calls them, such as "Won" or "Playing Closed Waiting".
pub struct Game<'a> {
    desktop: &'a Desktop,
    process: Process,
    output: Output,
    /// The window's id, once it has the focus.
    window: Option<String>,
}

struct Output {
    log: Tail,
    events: Tail,
    /// How many lines had been logged before the last click, key or resize.
    stale_lines: usize,
    events_taken: usize,
}

impl Output {
    fn fresh_log(&mut self) -> Result<&[String]> {
        Ok(&self.log.lines()?[self.stale_lines..])
    }

    fn count(&mut self, kind: &str) -> Result<usize> {
        let is_of_kind =
            |line: &&String| parse_event(line).is_ok_and(|event| event["event"] == kind);
        Ok(self.events.lines()?.iter().filter(is_of_kind).count())
    }
}

fn parse_event(line: &str) -> Result<Value> {
    serde_json::from_str(line).map_err(|why| Error(format!("{line:?} is not JSON: {why}")))
}

impl<'a> Game<'a> {
    pub(crate) fn launch(desktop: &'a Desktop, command: &mut Command) -> Result<Self> {
        let (events, stdout) = Tail::create(desktop.scratch.path())?;
        let (log, stderr) = Tail::create(desktop.scratch.path())?;
        let process = Process::spawn(command.stdin(Stdio::null()).stdout(stdout).stderr(stderr))?;
        let output = Output { log, events, stale_lines: 0, events_taken: 0 };
        Ok(Self { desktop, process, output, window: None })
    }

    /// Its number under `/proc`.
    pub fn id(&self) -> u32 {
        self.process.id()
    }

    /// Everything that it has logged.
    pub fn log(&mut self) -> Result<&[String]> {
        self.output.log.lines()
    }

    /// Waits for the window, then places and focuses it, as no window manager is there to.
    pub fn focus(&mut self) -> Result<String> {
        if let Some(window) = &self.window {
            return Ok(window.clone());
        }
        let desktop = self.desktop;
        let window = self.wait_until("its window", |_| {
            let search = ["search", "--onlyvisible", "--name", TITLE_PATTERN];
            let found = desktop.tool(Tool::XDOTOOL)?.args(search).output()?.stdout;
            Ok(String::from_utf8_lossy(&found).lines().last().map(str::to_owned))
        })?;
        desktop.xdotool(&["windowmove", &window, "0", "0", "windowfocus", "--sync", &window])?;
        Ok(self.window.insert(window).clone())
    }

    /// Runs xdotool. Later waits take no notice of what was logged before.
    pub fn xdotool(&mut self, arguments: &[&str]) -> Result {
        self.output.stale_lines = self.log()?.len();
        self.desktop.xdotool(arguments).map(drop)
    }

    /// A control's centre, from the last time that the window was at rest.
    pub fn place_of(&mut self, label: &str) -> Result<Point> {
        let controls = self.controls()?;
        let found = controls.iter().find(|control| control.0 == label);
        found.map(|control| control.1).ok_or_else(|| {
            let labels: Vec<&str> = controls.iter().map(|control| control.0).collect();
            Error(format!("no control is called {label:?}; there are {labels:?}"))
        })
    }

    /// The label and the centre of every control, from the last time that the window was at rest.
    pub fn controls(&mut self) -> Result<Vec<(&str, Point)>> {
        Ok(screen_log::controls(self.log()?))
    }

    /// Moves the pointer.
    pub fn point_at(&mut self, Point { x, y }: Point) -> Result {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string()])
    }

    /// Clicks the control that has this label.
    pub fn click(&mut self, label: &str) -> Result {
        let place = self.place_of(label)?;
        self.click_at(place)
    }

    /// Clicks whatever is there.
    pub fn click_at(&mut self, Point { x, y }: Point) -> Result {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "1"])
    }

    /// Drags in a straight line, with a stop halfway.
    pub fn drag(&mut self, from: Point, to: Point) -> Result {
        let halfway = Point { x: from.x.midpoint(to.x), y: from.y.midpoint(to.y) };
        let [from, halfway, to] =
            [from, halfway, to].map(|it| format!("mousemove {} {}", it.x, it.y));
        let script = format!("{from} mousedown 1 {halfway} {to} mouseup 1");
        self.xdotool(&Vec::from_iter(script.split(' ')))
    }

    /// Presses a key, such as `space` or `ctrl+v`.
    pub fn key(&mut self, keysym: &str) -> Result {
        self.xdotool(&["key", keysym])
    }

    /// Types on the keyboard.
    pub fn type_text(&mut self, text: &str) -> Result {
        self.xdotool(&["type", text])
    }

    /// The window's size.
    pub fn size(&mut self) -> Result<Size> {
        let window = self.focus()?;
        let geometry = self.desktop.xdotool(&["getwindowgeometry", &window])?;
        geometry.split_whitespace().last().unwrap_or_default().parse()
    }

    /// Resizes the window, unless it is that size already.
    pub fn resize(&mut self, size: Size) -> Result {
        if self.size()? == size {
            return Ok(());
        }
        let [width, height] = [size.width, size.height].map(|side| side.to_string());
        let window = self.focus()?;
        self.xdotool(&["windowsize", "--sync", &window, &width, &height])
    }

    /// Writes the window's picture to a PNG file. The same pixels make the same bytes.
    pub fn photograph(&mut self, file: &Path) -> Result {
        let window = self.focus()?;
        let mut import = self.desktop.tool(Tool::IMPORT)?;
        // The quality's digits choose light compression and the cheapest filter, for speed.
        import.args(["-silent", "-window", &window, "-strip", "-quality", "31"]);
        output_of(import.arg(std::path::absolute(file)?)).map(drop)
    }

    /// Waits until the window has come to rest in these states, since the last action.
    pub fn wait_for(&mut self, states: &str) -> Result {
        self.wait_until(&format!("a rest in {states:?}"), |output| {
            Ok(screen_log::is_at_rest(output.fresh_log()?, states).then_some(()))
        })?;
        self.focus().map(drop)
    }

    /// As [`Self::wait_for`], and then until nothing more is logged for a while.
    pub fn wait_for_a_calm(&mut self, states: &str) -> Result {
        self.wait_for(states)?;
        let is_calm = |log: &[String]| screen_log::is_asleep(log, states);
        self.wait_for_quiet(&format!("a calm in {states:?}"), CALM, is_calm)
    }

    /// Waits until it has stopped drawing. It must be logging its frames.
    pub fn wait_for_last_frame(&mut self) -> Result {
        self.wait_for_quiet("its last frame", DOZING, |_| true)
    }

    fn wait_for_quiet(
        &mut self,
        awaited: &str,
        quiet: Duration,
        is_reached: impl Fn(&[String]) -> bool,
    ) -> Result {
        let (mut lines, mut quiet_since) = (0, Instant::now());
        self.wait_until(awaited, |output| {
            let log = output.fresh_log()?;
            if log.len() != lines {
                (lines, quiet_since) = (log.len(), Instant::now());
            }
            Ok((quiet_since.elapsed() >= quiet && is_reached(log)).then_some(()))
        })
    }

    /// Waits for a frame in these states, while things may still be moving.
    pub fn wait_for_frame(&mut self, states: &str) -> Result {
        self.wait_until(&format!("a frame in {states:?}"), |output| {
            Ok(screen_log::has_drawn(output.fresh_log()?, states).then_some(()))
        })
    }

    /// Waits until a press may leave the Won screen.
    pub fn wait_out_tapping(&mut self) -> Result {
        self.run_for(TAPPING)
    }

    /// Waits until the next press would count as a deliberate one.
    pub fn wait_out_mashing(&mut self) -> Result {
        self.run_for(MASHING)
    }

    /// Leaves it alone for a time, and fails if it has ended by then.
    pub fn run_for(&mut self, time: Duration) -> Result {
        std::thread::sleep(time);
        match self.process.status()? {
            Some(status) => Err(self.with_log(&format!("it ended early, with {status}"))),
            None => Ok(()),
        }
    }

    /// The next line of `--json`.
    pub fn event(&mut self) -> Result<Value> {
        let line = self.wait_until("an event", |output| {
            Ok(output.events.lines()?.get(output.events_taken).cloned())
        })?;
        self.output.events_taken += 1;
        parse_event(&line)
    }

    /// The lines of `--json` that [`Self::event`] has not yet returned.
    pub fn events_left(&mut self) -> Result<&[String]> {
        Ok(&self.output.events.lines()?[self.output.events_taken..])
    }

    /// How many `--json` events of this kind there have been. A "move" comes when it has been shown.
    pub fn count(&mut self, kind: &str) -> Result<usize> {
        self.output.count(kind)
    }

    /// Waits until [`Self::count`] has reached `count`.
    pub fn wait_for_count(&mut self, kind: &str, count: usize) -> Result {
        self.wait_until(&format!("{kind:?} event number {count}"), |output| {
            Ok((output.count(kind)? >= count).then_some(()))
        })
    }

    /// Waits for it to quit, which it must do cleanly.
    pub fn wait_for_quit(&mut self) -> Result {
        let status = self.process.wait().map_err(|why| self.with_log(&why.0))?;
        if status.success() {
            Ok(())
        } else {
            Err(self.with_log(&format!("it quit with {status}")))
        }
    }

    fn wait_until<T>(
        &mut self,
        awaited: &str,
        mut answer: impl FnMut(&mut Output) -> Result<Option<T>>,
    ) -> Result<T> {
        let outcome = self.process.wait_until(awaited, || answer(&mut self.output));
        outcome.map_err(|why| self.with_log(&why.0))
    }

    fn with_log(&mut self, trouble: &str) -> Error {
        let log = self.log().unwrap_or_default();
        let ending = log[log.len().saturating_sub(LOG_LINES_IN_AN_ERROR)..].join("\n");
        Error(format!("the game: {trouble}. Its log ends:\n{ending}"))
    }
}
