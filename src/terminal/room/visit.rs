//! A stay in a room: showing what the server tells, and acting for this device's seats.

use std::ops::ControlFlow::{self, Break, Continue};
use std::thread::sleep;
use std::time::Duration;

use super::waiting::{self, Command};
use super::{WAY_BACK, farewell};
use crate::flags::{BadInput, GameFlags, Severity, say_on_stderr};
use crate::net::{Client, Entry, Heard, MemberId, Note, Order, Refusal, RoomLink, Scene};
use crate::rules::Game;
use crate::session::{Action, Awaited, Event, News, Request, Task, json};
use crate::store::Store;
use crate::terminal::console::Console;
use crate::terminal::report::Report;
use crate::terminal::turn::ask_for_action;
use crate::terminal::{Failure, show_notices};
use crate::text::{self, Phrase, phrase, shown_name};

const BETWEEN_LOOKS_AT_THE_KEYBOARD: Duration = Duration::from_millis(100);

/// `Break` ends the visit well.
type Outcome = Result<ControlFlow<()>, Failure>;

pub(super) struct Visit<'a> {
    client: Client,
    console: Console,
    report: Report,
    store: &'a Store,
    auto: bool,
    entry: Entry,
    /// Whether the first welcome is still to come.
    is_outside: bool,
    scene: Scene,
    /// The number of the last event that this device has responded to.
    answered: Option<u64>,
    /// What was last said of the wait.
    said: Vec<Phrase>,
    is_leaving: bool,
}

impl<'a> Visit<'a> {
    pub fn begin(
        mut entry: Entry,
        flags: &GameFlags,
        store: &'a Store,
        console: Console,
    ) -> Result<Self, Failure> {
        Ok(Self {
            client: entry.connect(store, Box::new(|| ()))?,
            report: Report::suiting(flags.json, &console),
            console,
            store,
            auto: flags.auto,
            entry,
            is_outside: true,
            scene: Scene::default(),
            answered: None,
            said: Vec::new(),
            is_leaving: false,
        })
    }

    pub fn stay(mut self) -> Result<(), Failure> {
        let mut patience = Duration::ZERO;
        loop {
            let flow = match self.client.hear(std::mem::take(&mut patience)) {
                Some(heard) => self.take(heard)?,
                None => {
                    patience = BETWEEN_LOOKS_AT_THE_KEYBOARD;
                    self.respond()?
                }
            };
            if flow.is_break() {
                return Ok(());
            }
        }
    }

    fn take(&mut self, heard: Heard) -> Outcome {
        match heard {
            Heard::Note(Note::Welcome { code, you }) => {
                self.scene.you = you;
                self.settle_in(RoomLink { server: self.entry.server.clone(), code })?;
            }
            Heard::Note(Note::Company(company)) => self.scene.company = company,
            Heard::Note(Note::Table(table)) => self.scene.table = Some(*table),
            Heard::Note(Note::Reacted(from, reaction)) => {
                if let Some(seat) = self.scene.company.first_seat_of(from) {
                    let (name, words) = (shown_name(seat.name()), reaction.words());
                    self.console.say(phrase!("react-said", name = name, words = words))?;
                }
            }
            Heard::Note(Note::Events(events)) => {
                events.into_iter().try_for_each(|it| self.show(it))?
            }
            Heard::Note(Note::Declined(why @ Refusal::Unplayable)) => Err(BadInput::from(why))?,
            Heard::Note(Note::Declined(why)) => say_on_stderr(Severity::Warning, (&why).into()),
            Heard::Note(Note::Refused(why)) => return self.turned_out(why),
            Heard::Interrupted(_) if self.is_leaving => return Ok(Break(())),
            Heard::Interrupted(why) => {
                say_on_stderr(Severity::Warning, phrase!("room-interrupted", reason = why));
            }
            Heard::Failed(why) => {
                self.entry.tear_up_ticket();
                Err(BadInput(why))?;
            }
        }
        Ok(Continue(()))
    }

    fn settle_in(&mut self, link: RoomLink) -> Result<(), Failure> {
        if !std::mem::take(&mut self.is_outside) {
            say_on_stderr(Severity::Note, phrase!("room-back"));
            return Ok(());
        }
        if self.scene.is_host() {
            self.entry.take_ticket(&link.code, self.store);
            match self.report {
                Report::Json => json::write_room(&mut std::io::stdout(), &link.to_string())?,
                _ => self.console.say(phrase!("room-invitation", link = Phrase::uncut(&link)))?,
            }
        }
        show_notices(self.store);
        if self.entry.has_ticket() {
            WAY_BACK.get_or_init(|| link);
        }
        Ok(())
    }

    fn turned_out(&mut self, why: Refusal) -> Outcome {
        self.entry.turned_out(why);
        match why {
            _ if self.is_leaving => self.console.say(phrase!("snl-goodbye"))?,
            Refusal::Closed if !self.scene.is_playing() => {
                say_on_stderr(Severity::Note, (&why).into())
            }
            _ => Err(BadInput::from(why))?,
        }
        Ok(Break(()))
    }

    fn show(&mut self, event: Event) -> Result<(), Failure> {
        if let Some(News::Awaiting(Awaited { task: Task::Roll, by_person: false, .. })) =
            self.scene.news()
        {
            sleep(self.report.pause(self.auto));
        }
        let board = text::board_name(&self.scene.company.board).to_string();
        let game = self.scene.follow(&event).map_err(BadInput::from)?;
        self.report.tell(&event.news, game, &board)?;
        if let Some(won) = self.scene.fresh_win().filter(|_| !self.auto) {
            self.store.record_win(won);
            show_notices(self.store);
        }
        self.said.clear();
        Ok(())
    }

    /// Does what there is to do, now that everything heard has been shown.
    fn respond(&mut self) -> Outcome {
        let (scene, seen) = (&self.scene, self.scene.seen());
        if self.is_leaving || !scene.is_whole() {
            return Ok(Continue(()));
        } else if self.answered == Some(seen) {
            return self.obey_the_keyboard();
        }
        let has_guests = scene.company.members.len() > self.entry.stub.guests;
        let order = match (scene.news(), scene.own_task()) {
            (None, _) if scene.is_host() && has_guests => Order::Start { seen },
            (_, Some(Awaited { player: seat, task, .. })) => {
                let Some(action) = self.decide(task)? else { return self.leave() };
                Order::Act(Request { seat, action, seen })
            }
            (Some(News::Over { .. }), _) if self.report != Report::Live => return Ok(Break(())),
            (Some(News::Over { .. }), _) if scene.is_host() => self.ask_what_next(seen)?,
            _ => return self.wait(),
        };
        self.answered = Some(seen);
        self.send(order);
        Ok(Continue(()))
    }

    /// `None` when the players leave.
    fn decide(&mut self, task: Task) -> Result<Option<Action>, Failure> {
        let Some(game) = self.scene.game() else { return Ok(None) };
        if !self.auto {
            let question = self.scene.question.as_ref().filter(|_| task == Task::Answer);
            return Ok(ask_for_action(&mut self.console, game, task, question)?);
        }
        Ok(Some(match task {
            Task::Roll | Task::Enter => {
                sleep(self.report.pause(self.auto));
                Action::Roll
            }
            Task::Choose => Action::Choose(self.scene.adviser.oracle(game).choose(game)),
            Task::Hop | Task::Point => Action::Step,
            // Only where the seats were first taken without `--auto`.
            Task::Answer => Action::Answer(0),
        }))
    }

    fn ask_what_next(&mut self, seen: u64) -> Result<Order, Failure> {
        let can_play_on = self.scene.game().is_some_and(Game::can_play_on);
        Ok(if can_play_on && self.console.agrees(&phrase!("ask-play-on"))? {
            Order::Act(Request { seat: 0, action: Action::PlayOn, seen })
        } else if self.console.agrees(&phrase!("ask-play-again"))? {
            Order::Start { seen }
        } else {
            Order::Close
        })
    }

    fn wait(&mut self) -> Outcome {
        let lines = waiting::describe(&self.scene, self.console.is_typed());
        for line in lines.iter().filter(|_| lines != self.said) {
            self.console.say(line)?;
        }
        self.said = lines;
        self.obey_the_keyboard()
    }

    fn obey_the_keyboard(&mut self) -> Outcome {
        let Some(typed) = self.console.overheard()? else { return Ok(Continue(())) };
        match typed.map_or(Ok(Command::Leave), |it| waiting::command(&it, &self.scene)) {
            Ok(Command::Leave) => return self.leave(),
            Ok(Command::Send(order)) => self.send(order),
            Err(Some(hint)) => self.console.say(hint)?,
            // They are told again what they are waiting for.
            Err(None) => self.said.clear(),
        }
        Ok(Continue(()))
    }

    /// Between games a guest gives up their seats.
    fn leave(&mut self) -> Outcome {
        match self.scene.you {
            Some(you) if you != MemberId::HOST && !self.scene.is_playing() => {
                self.send(Order::Remove(you));
                Ok(Continue(()))
            }
            _ => Ok(self.console.say(farewell()).map(Break)?),
        }
    }

    fn send(&mut self, order: Order) {
        self.is_leaving =
            order == Order::Close || self.scene.you.is_some_and(|you| order == Order::Remove(you));
        self.client.send(order);
    }
}
