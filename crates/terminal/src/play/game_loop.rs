//! The terminal's game loop: shows the client's updates, and passes on what people answer.

use std::io::ErrorKind;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Mutex;
use std::sync::atomic::Ordering;
use std::time::Duration;

use flags::{BadInput, GameFlags};
use net::{Client, ClientMessage, LocalHost, MemberId, Refusal, RemoteHost, Update};
use platform::{Severity, locked, say_on_stderr};
use rules::Game;
use session::{Action, Awaited, DieChoice, Event, News, Request, Task, json};
use store::Store;
use text::{Phrase, phrase, shown_name};

use super::commands::{Command, command};
use super::{pupil, waiting};
use crate::console::{BETWEEN_LOOKS, Console};
use crate::report::Report;
use crate::turn::ask_for_action;
use crate::{Failure, show_notices};

/// The hint on how to resume the game, if any. A static, since Ctrl-C reads it on another thread.
static WAY_BACK: Mutex<Option<Phrase>> = Mutex::new(None);

/// Whether the loop goes on. `Break` ends the program with success.
type Outcome = Result<ControlFlow<()>, Failure>;

pub(super) fn farewell() -> Phrase {
    locked(&WAY_BACK).clone().unwrap_or(phrase!("snl-goodbye"))
}

pub(super) struct GameLoop<'a> {
    client: Client,
    console: Console,
    report: Report,
    store: &'a Store,
    is_auto: bool,
    /// The number of the last event that this device has responded to.
    answered: Option<u64>,
    /// The last lines printed about whom we are waiting for, so as not to repeat them.
    said: Vec<Phrase>,
    circumstances: Vec<Phrase>,
    /// Whether this device has seen the latest game unfinished, now or before it last left.
    was_playing: bool,
    /// Whether the room's game was over before this device came. It is not shown.
    is_old_game: bool,
    is_interrupted: bool,
    is_leaving: bool,
    /// The event after which the host chose to close the room.
    closing_after: Option<u64>,
}

impl<'a> GameLoop<'a> {
    pub fn new(client: Client, flags: &GameFlags, store: &'a Store, console: Console) -> Self {
        Self {
            was_playing: client.room().is_none_or(|room| room.had_a_game),
            report: Report::suiting(flags.json, &console),
            client,
            console,
            store,
            is_auto: flags.auto,
            answered: None,
            said: Vec::new(),
            circumstances: Vec::new(),
            is_old_game: false,
            is_interrupted: false,
            is_leaving: false,
            closing_after: None,
        }
    }

    pub fn run(mut self) -> Result<(), Failure> {
        let mut patience = Duration::ZERO;
        loop {
            self.console.has_news.store(false, Ordering::Relaxed);
            let update = self.client.wait(std::mem::take(&mut patience));
            self.note_way_back();
            let flow = match update {
                Some(update) => self.take(update)?,
                None => {
                    patience = BETWEEN_LOOKS;
                    match self.respond() {
                        Err(Failure::Io(why)) if why.kind() == ErrorKind::Interrupted => {
                            self.obey_the_keyboard()?
                        }
                        outcome => outcome?,
                    }
                }
            };
            if flow.is_break() {
                pupil::hand_in(self.client);
                return Ok(());
            }
        }
    }

    fn note_way_back(&self) {
        let state = &self.client.state;
        let is_in_a_lesson = state.class.as_ref().is_some_and(|class| !class.status.is_finished);
        let can_go_back = |room: &&RemoteHost| is_in_a_lesson || room.has_ticket();
        let link = self.client.room().filter(can_go_back).filter(|_| state.you.is_some());
        let link = link.and_then(|room| room.link.as_ref());
        let is_saved = self.client.with_local_host(LocalHost::can_be_resumed) == Some(true);
        *locked(&WAY_BACK) = match link {
            Some(link) => Some(phrase!("room-way-back", link = Phrase::uncut(link))),
            None => is_saved.then(|| phrase!("snl-goodbye-saved")),
        };
    }

    fn take(&mut self, update: Update) -> Outcome {
        match update {
            Update::Event(event) => self.show(&event)?,
            Update::Welcomed { .. } if self.client.state.class.is_some() => {
                self.console.enter_class()?
            }
            Update::Welcomed { is_first: true } => self.show_invitation()?,
            Update::Welcomed { .. } if std::mem::take(&mut self.is_interrupted) => {
                say_on_stderr(Severity::Note, phrase!("room-back"));
            }
            Update::Welcomed { .. } | Update::RoomChanged => {}
            Update::AtTheDoor => self.console.say(phrase!("arrival-waiting"))?,
            Update::StoodIn => self.console.say(phrase!("lobby-stood-in"))?,
            Update::Reacted(from, reaction) => {
                if let Some(seat) = self.client.state.roster.first_seat_of(from) {
                    let (name, words) = (shown_name(seat.name()), reaction.words());
                    self.console.say(phrase!("react-said", name = name, words = words))?;
                }
            }
            Update::Declined(why @ Refusal::Unplayable) => Err(BadInput::from(why))?,
            Update::Declined(why) if why.denies_a_seat() => {
                self.client.room().into_iter().for_each(RemoteHost::delete_ticket);
                Err(BadInput::from(why))?
            }
            Update::Declined(why) => say_on_stderr(Severity::Warning, (&why).into()),
            Update::Interrupted(_) if self.is_leaving => return Ok(Break(())),
            Update::Interrupted(why) => {
                self.is_interrupted = true;
                say_on_stderr(Severity::Warning, phrase!("room-interrupted", reason = why));
            }
            Update::Refused(_) if self.is_leaving => {
                return Ok(self.console.say(phrase!("snl-goodbye")).map(Break)?);
            }
            Update::Refused(why @ Refusal::Closed) if !self.client.state.is_playing() => {
                say_on_stderr(Severity::Note, (&why).into());
                return Ok(Break(()));
            }
            Update::Refused(why) => Err(BadInput::from(why))?,
            Update::Failed(why) => Err(BadInput(why))?,
        }
        Ok(Continue(()))
    }

    fn show_invitation(&mut self) -> Result<(), Failure> {
        let link = self.client.room().and_then(|room| room.link.as_ref());
        match link.filter(|_| self.client.state.is_host()).map(ToString::to_string) {
            Some(link) if self.report == Report::Json => {
                json::write_room(&mut std::io::stdout(), &link)?
            }
            Some(link) => {
                self.console.say(phrase!("room-invitation", link = Phrase::uncut(link)))?
            }
            None => {}
        }
        show_notices(self.store);
        Ok(())
    }

    fn show(&mut self, Event { news, .. }: &Event) -> Result<(), Failure> {
        let state = &self.client.state;
        let was_playing = std::mem::replace(&mut self.was_playing, state.is_playing());
        let board = text::board_name(&state.roster.board).to_string();
        let Some(game) = state.game() else { return Ok(()) };
        match news {
            News::Started { .. } => {
                self.is_old_game = game.is_over() && !was_playing && !state.is_host();
            }
            News::PlayingOn if std::mem::take(&mut self.is_old_game) => {
                self.report.tell(&self.client.snapshot()[0].news, game, &board)?;
            }
            _ => {}
        }
        if !self.is_old_game {
            self.report.tell(news, game, &board)?;
        }
        if matches!(news, News::Over { .. })
            && self.client.with_local_host(LocalHost::is_saved) == Some(true)
        {
            self.store.leave_ending();
        }
        if let News::Awaiting(_) | News::Over { .. } = news {
            show_notices(self.store);
        }
        if let News::Awaiting(Awaited { task: Task::Roll, by_person: false, .. }) = news {
            std::thread::sleep(self.report.pause(self.is_auto));
        }
        self.said.clear();
        Ok(())
    }

    /// Asks a person, advances the game or waits, once every update has been shown.
    fn respond(&mut self) -> Outcome {
        self.client.start_if_all_are_here();
        if self.is_leaving {
            return Ok(Continue(()));
        } else if !self.client.state.is_loaded() {
            return self.obey_the_keyboard();
        }
        self.say_what_has_changed()?;
        let (state, seen) = (&self.client.state, self.client.state.seen());
        if self.closing_after.take() == Some(seen) {
            self.send(ClientMessage::Close);
            return Ok(Continue(()));
        } else if self.answered == Some(seen) {
            return self.obey_the_keyboard();
        }
        if let Some(class) = &state.class {
            match (state.game().map(Game::is_over), class.status.is_finished) {
                (None | Some(true), true) => return Ok(Break(())),
                _ if class.needs_names => Err(BadInput(phrase!("class-needs-names")))?,
                (Some(true), _) => return self.offer_the_lesson_again(seen),
                (Some(false), _) if !class.status.is_paused => {}
                _ => return self.obey_the_keyboard(),
            }
        }
        match (state.news(), state.own_task().zip(state.game())) {
            (_, Some((Awaited { player: seat, task, .. }, game))) if !self.is_auto => {
                let question = state.question.as_ref().filter(|_| task == Task::Answer);
                self.console.may_finish = state.is_in_charge();
                match ask_for_action(&mut self.console, game, task, question)? {
                    Some(action) => self.client.act(Request { seat, action, seen }),
                    None => return self.leave(),
                }
            }
            (Some(News::Awaiting(awaited)), own) if own.is_some() || !awaited.by_person => {
                self.client.advance(self.client.die_choice().map(DieChoice::best_die));
            }
            (Some(News::Over { .. }), _)
                if self.report != Report::Live && !self.awaits_a_game() =>
            {
                let is_a_guest = state.you.is_some() && !state.is_host();
                return if is_a_guest { self.leave() } else { Ok(Break(())) };
            }
            (Some(News::Over { .. }), _) if state.is_host() => return self.ask_what_next(seen),
            _ => return self.say_who_is_awaited(),
        }
        self.answered = Some(seen);
        Ok(Continue(()))
    }

    /// Starts a pupil's next game: at once if they have just come back, and otherwise if they agree.
    fn offer_the_lesson_again(&mut self, seen: u64) -> Outcome {
        let is_asked = self.report == Report::Live;
        if !(self.is_old_game || (is_asked && self.console.agrees(&phrase!("ask-play-again"))?)) {
            return Ok(Break(()));
        }
        self.client.send(ClientMessage::Start { seen });
        Ok(Continue(()))
    }

    /// Whether this device has come for the room's next game, and not for the one that is over.
    fn awaits_a_game(&self) -> bool {
        let state = &self.client.state;
        let wants_seats = self.client.room().is_some_and(RemoteHost::wants_seats);
        self.is_old_game || (wants_seats && !state.has_a_seat() && !state.is_host())
    }

    fn say_what_has_changed(&mut self) -> Result<(), Failure> {
        let Some(room) = self.client.room() else { return Ok(()) };
        let is_typed = self.console.is_typed;
        let lines = match &self.client.state.class {
            Some(class) => pupil::circumstances(class),
            None => waiting::circumstances(&self.client.state, room.wants_seats(), is_typed),
        };
        for line in lines.iter().filter(|it| !self.circumstances.contains(it)) {
            self.console.say(line)?;
        }
        self.circumstances = lines;
        Ok(())
    }

    /// Offers to play on, if people took part, and then to play again, if in a room.
    fn ask_what_next(&mut self, seen: u64) -> Outcome {
        let is_in_room = self.client.room().is_some();
        let has_people =
            |game: &Game| !self.is_auto && game.seats().iter().any(|it| !it.is_computer());
        let can_play_on = |game: &Game| game.can_play_on() && (is_in_room || has_people(game));
        let offer = |game: &Game| match game.seats().len() {
            2 => phrase!("ask-play-on-alone"),
            _ => phrase!("ask-play-on"),
        };
        if let Some(game) = self.client.state.game().filter(|game| can_play_on(game))
            && self.console.agrees(&offer(game))?
        {
            self.client.act(Request { seat: 0, action: Action::PlayOn, seen });
        } else if !is_in_room {
            return Ok(Break(()));
        } else if self.console.agrees(&phrase!("ask-play-again"))? {
            self.send(ClientMessage::Start { seen });
        } else {
            // Not at once: a guest may have chosen to play on while the question was open.
            self.closing_after = Some(seen);
        }
        self.answered = Some(seen);
        Ok(Continue(()))
    }

    fn say_who_is_awaited(&mut self) -> Outcome {
        let lines = waiting::describe(&self.client.state, self.console.is_typed);
        for line in lines.iter().filter(|_| lines != self.said) {
            self.console.say(line)?;
        }
        self.said = lines;
        self.obey_the_keyboard()
    }

    fn obey_the_keyboard(&mut self) -> Outcome {
        let Some(typed) = self.console.try_read_line()? else { return Ok(Continue(())) };
        match typed.map_or(Ok(Command::Leave), |it| command(&it, &self.client.state)) {
            Ok(Command::Leave) => return self.leave(),
            // One slip of a finger must not end a game.
            Ok(Command::Finish)
                if self.console.is_typed && !self.console.agrees(&phrase!("ask-finish"))? =>
            {
                self.said.clear();
            }
            Ok(Command::Finish) => {
                let seen = self.client.state.seen();
                self.client.act(Request { seat: 0, action: Action::End, seen });
                self.answered = Some(seen);
            }
            Ok(Command::Send(message)) => {
                // A closed door is told of with the rest of the room.
                if message == (ClientMessage::SetDoor { is_closed: false }) {
                    self.console.say(phrase!("door-is-open"))?;
                }
                self.send(message);
            }
            Err(Some(hint)) => self.console.say(hint)?,
            // This makes the loop say again what it is waiting for.
            Err(None) => self.said.clear(),
        }
        Ok(Continue(()))
    }

    /// Leaves the game. Between games a guest also gives up their seats.
    fn leave(&mut self) -> Outcome {
        match self.client.state.you.filter(|_| self.client.state.class.is_none()) {
            Some(you) if you != MemberId::HOST && !self.client.state.is_playing() => {
                self.send(ClientMessage::Remove(you));
                Ok(Continue(()))
            }
            _ => Ok(self.console.say(farewell()).map(Break)?),
        }
    }

    fn send(&mut self, message: ClientMessage) {
        let removes_us =
            self.client.state.you.is_some_and(|you| message == ClientMessage::Remove(you));
        self.is_leaving = message == ClientMessage::Close || removes_us;
        self.client.send(message);
    }
}
