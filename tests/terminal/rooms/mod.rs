//! `snl serve`, and `snl play` in its rooms. Everything stays on loopback.

mod breaks;
mod classes;
mod games;
mod practice;

use std::io::{BufRead, BufReader, Write};
use std::process::Child;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use serde_json::Value;

use crate::harness::Home;

const PATIENCE: Duration = Duration::from_secs(60);
const ANY_PORT: &str = "127.0.0.1:0";
const TINY: &str =
    "columns = 5\nrows = 4\nladders = [[3, 11], [6, 17]]\nsnakes = [[14, 4], [19, 8]]";

/// `snl … --json` while it runs. Dropping it kills it.
struct Running {
    child: Child,
    lines: Receiver<Value>,
    printed: Vec<Value>,
}

impl Running {
    fn start(home: &Home, line: &str) -> Self {
        let mut child = home.command(line).arg("--json").spawn().unwrap();
        let (stdout, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), channel());
        std::thread::spawn(move || {
            for line in stdout.lines().map_while(Result::ok) {
                sender.send(serde_json::from_str(&line).unwrap()).ok();
            }
        });
        Self { child, lines, printed: Vec::new() }
    }

    /// Gives the server and its address.
    fn server(home: &Home, listen: &str) -> (Self, String) {
        let mut server = Self::start(home, &format!("serve --listen {listen}"));
        let url = server.until("listening")["url"].as_str().unwrap().to_owned();
        (server, url)
    }

    /// Gives the host and the room's link.
    fn host(home: &Home, url: &str, flags: &str) -> (Self, String) {
        let mut host = Self::start(home, &format!("play --host {url} {flags}"));
        let link = host.until("room")["link"].as_str().unwrap().to_owned();
        (host, link)
    }

    fn type_in(&self, lines: &str) {
        // It may have come to the end of its game.
        self.child.stdin.as_ref().unwrap().write_all(lines.as_bytes()).ok();
    }

    #[track_caller]
    fn until(&mut self, event: &str) -> &Value {
        while self.printed.last().is_none_or(|line| line["event"] != event) {
            let line = self.lines.recv_timeout(PATIENCE);
            self.printed.push(line.unwrap_or_else(|why| panic!("no {event}: {why}")));
        }
        self.printed.last().unwrap()
    }

    /// Waits for its end, and gives all that it printed of the game.
    fn game(&mut self) -> Vec<Value> {
        loop {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(line) => self.printed.push(line),
                Err(RecvTimeoutError::Timeout) => panic!("stuck after {:?}", self.printed.last()),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        self.child.wait().unwrap();
        self.printed.iter().filter(|line| line["event"] != "room").cloned().collect()
    }

    /// As [`Self::game`], and it must succeed.
    #[track_caller]
    fn finish(&mut self) -> Vec<Value> {
        let game = self.game();
        assert!(self.child.wait().unwrap().success());
        game
    }

    #[track_caller]
    fn whole_game(mut self) -> Vec<Value> {
        let game = self.finish();
        assert!(game.iter().any(|line| line["event"] == "won"));
        game
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
