//! Classes, on loopback: the server message by message, and whole lessons.

mod files;
mod lessons;
mod server;

use std::thread::sleep;
use std::time::{Duration, Instant};

use rules::{Ask, QuestionSet};
use store::Store;
use tempfile::TempDir;

use super::device::{PATIENCE, TestServer};
use super::*;
use crate::server::Limits;

/// A question every turn, each of which has the answer "yes".
fn lesson() -> GameSetup {
    let rows = (1..=8).map(|number| row(&format!("Question {number}"), "yes", &["no"]));
    let (questions, question_file) = (Some(QuestionSet::OWN), file_of(rows.collect()));
    GameSetup { questions, question_file, ask: Ask::Turn, ..GameSetup::default() }
}

/// A device's data folder.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn store(&self) -> Store {
        Store::at(self.0.path())
    }

    /// Every file in it, as one text.
    fn contents(&self) -> String {
        contents_of(self.0.path())
    }

    fn new_class(&self, server: &TestServer, lesson: GameSetup) -> ClassDetails {
        let address = ServerAddress::typed(&server.server.as_ref().unwrap().address.to_string());
        ClassDetails::new(address.unwrap(), "Monday", lesson, &self.store()).unwrap()
    }

    fn connect(&self, details: ClassDetails) -> Teacher {
        Teacher::connect(details, at_once(&self.store()), Box::new(|| ())).unwrap()
    }

    /// Opens a class, unless one was left open here.
    fn teach(&self, server: &TestServer, lesson: GameSetup) -> Teacher {
        let left_open = ClassDetails::left_open(&self.store());
        let mut teacher = self.connect(left_open.unwrap_or_else(|| self.new_class(server, lesson)));
        teach_until(&mut teacher, |teacher| teacher.status.number.is_some());
        teacher
    }

    /// Follows a link, back to any game that this device has there.
    fn follow(&self, link: &RoomLink, names: &[&str]) -> Client {
        let store = self.store();
        let new = || JoinDetails::as_guest(link.clone(), party(names));
        let details = JoinDetails::again(link, &store, |_| true).unwrap_or_else(new);
        let host = RemoteHost::connect(details, &store, at_once(&store), Box::new(|| ()));
        Client::remote(host.unwrap(), false)
    }
}

fn contents_of(path: &std::path::Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| contents_of(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap_or_default(),
    }
}

#[track_caller]
fn wait_until(mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "it never came to pass");
        sleep(Duration::from_millis(2));
    }
}

#[track_caller]
fn teach_until(teacher: &mut Teacher, holds: impl Fn(&Teacher) -> bool) {
    wait_until(|| {
        while teacher.poll().is_some() {}
        holds(teacher)
    });
}

#[track_caller]
fn poll_until(client: &mut Client, holds: impl Fn(&ClientState) -> bool) {
    wait_until(|| {
        while client.poll().is_some() {}
        holds(&client.state)
    });
}

/// Plays until a child is asked a question, gives `answer`, and returns the question.
fn give(client: &mut Client, answer: &str) -> String {
    loop {
        poll_until(client, |state| state.game().is_some());
        let (state, seen) = (&client.state, client.state.seen());
        match state.own_task() {
            Some(Awaited { player: seat, task: Task::Answer, .. }) => {
                let question = state.question.clone().unwrap();
                let choice = question.choices.iter().position(|it| it == answer).unwrap_or(0);
                client.act(Request { seat, action: Action::Answer(choice), seen });
                poll_until(client, |state| state.seen() > seen);
                return question.prompt.to_string();
            }
            Some(Awaited { player: seat, .. }) => {
                client.act(Request { seat, action: Action::Roll, seen })
            }
            None if state.is_playing() => client.advance(None),
            None => client.send(ClientMessage::Start { seen }),
        }
    }
}

/// Each child's name, with their right and wrong answers.
fn scores(table: &ClassTable) -> Vec<(String, usize, usize)> {
    table.by_child().into_iter().map(|row| (row.child.name, row.right, row.wrong)).collect()
}
