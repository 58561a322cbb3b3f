//! The one way to play a game, whether its host is in this process or across a socket.
//!
//! ```text
//! Client::act -> host: check, decide, store -> numbered events -> Client::poll -> window or terminal
//! ```

mod bookmark;
mod join_details;
mod local;
mod on_disk;
mod pupil;
mod remote;
mod state;
pub(crate) mod ticket;
mod tutor;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use platform::locked;
use rules::{Face, Game};
use session::{Action, Awaited, DieChoice, Event, GameSetup, News, Replica, Request, Task};
use store::NamedBoard;
use text::Phrase;

pub use self::bookmark::Bookmark;
pub use self::join_details::JoinDetails;
pub use self::local::LocalHost;
pub use self::on_disk::{DiskQueue, at_once};
pub(crate) use self::on_disk::{OnDisk, warn_unless};
pub use self::pupil::ClassState;
use self::pupil::Pupil;
pub use self::remote::RemoteHost;
pub use self::state::ClientState;
pub use self::ticket::tidy_tickets;
use crate::party::Party;
use crate::protocol::{ClientMessage, Reaction, Refusal};
use crate::roster::{MemberId, Roster};

/// This device's side of a game. The window and the terminal only show what it tells them.
pub struct Client {
    pub state: ClientState,
    host: Host,
    /// In a class the games are played here, and the remote host is only a connection.
    pupil: Option<Pupil>,
    /// Whether this device's seats play themselves, as under `--auto`.
    is_auto: bool,
    /// Events that the host has stored and told, and that [`Self::poll`] has yet to give out.
    events: Arc<Mutex<VecDeque<Event>>>,
    /// The last request sent, so that a second press sends nothing.
    last_request: Option<Request>,
}

enum Host {
    Local(OnDisk<LocalHost>),
    Remote(Box<RemoteHost>),
}

/// Something for the window or the terminal to show. The client's state already has it.
pub enum Update {
    Event(Event),
    /// The room's door is closed, and its host has been asked to let this device in.
    AtTheDoor,
    /// The room has let this device in: for the first time, after a break, or now as a member.
    Welcomed {
        is_first: bool,
    },
    /// The roster, the next game's set-up or the class has changed.
    RoomChanged,
    /// The computer played for this device while it was away.
    StoodIn,
    Reacted(MemberId, Reaction),
    /// The room declined one of this device's messages, and nothing changed.
    Declined(Refusal),
    /// The connection has broken, and is being made again. In a class this is `RoomChanged`.
    Interrupted(Phrase),
    /// The server has ended the connection for good. Like `Failed`, this is the last update.
    Refused(Refusal),
    /// The server was never reached, or its events make no sense.
    Failed(Phrase),
}

impl Client {
    /// A client for a game in this process. The game's first events are ready at once.
    pub fn local(mut host: LocalHost, is_auto: bool, queue: DiskQueue) -> Self {
        let (you, saved) = (MemberId::HOST, &host.session.state);
        let mut state = ClientState::default();
        (state.you, state.setup) = (Some(you), Some(GameSetup::of(saved)));
        state.roster = Roster::of_one_device(you, Party::default(), saved);
        let events = Arc::new(Mutex::new(host.session.open().into()));
        if !is_auto {
            let seats = std::mem::take(&mut host.new_seats);
            queue(Box::new(move |store| {
                Bookmark::put_all_aside(store);
                store.note_players(&seats);
            }));
        }
        let host = Host::Local(OnDisk::new(host, queue));
        Self { state, host, pupil: None, is_auto, events, last_request: None }
    }

    pub fn remote(host: RemoteHost, is_auto: bool) -> Self {
        let (state, pupil, events, last_request) = Default::default();
        Self { state, host: Host::Remote(host.into()), pupil, is_auto, events, last_request }
    }

    /// The connection to the room or class, or `None` in a local game.
    pub fn room(&self) -> Option<&RemoteHost> {
        if let Host::Remote(room) = &self.host { Some(room) } else { None }
    }

    /// Looks at a local game's host, once it has done the work that is under way.
    pub fn with_local_host<T>(&self, read: impl FnOnce(&LocalHost) -> T) -> Option<T> {
        if let Host::Local(host) = &self.host { Some(read(&host.now())) } else { None }
    }

    /// Has [`LocalHost::claim_save`] done on the disk's queue.
    pub fn claim_save(&self) {
        self.ask_local_host(|host| {
            host.claim_save();
            Vec::new()
        });
    }

    /// The board of the latest game. Only a local game's has its picture.
    pub fn board(&self) -> Option<NamedBoard> {
        match self.host {
            Host::Local(_) => self.state.setup.as_ref()?.board.clone(),
            Host::Remote(_) => self.state.board(),
        }
    }

    /// The next thing to show, if anything has come.
    pub fn poll(&mut self) -> Option<Update> {
        self.wait(Duration::ZERO)
    }

    /// [`Self::poll`], waiting up to `patience` for a room's message. A browser cannot wait.
    pub fn wait(&mut self, patience: Duration) -> Option<Update> {
        if let Host::Remote(room) = &mut self.host {
            while locked(&self.events).is_empty() {
                if let Some(class) = room.class.take() {
                    self.pupil = Some(Pupil::new(*class, room, &mut self.state, self.is_auto));
                }
                room.send_wishes();
                let (state, connection) = (&mut self.state, &room.connection);
                let update = match &mut self.pupil {
                    Some(pupil) => pupil.next(connection, patience, state, &self.events)?,
                    None => {
                        let incoming = connection.receive(patience)?;
                        room.receive(incoming, state, &mut locked(&self.events), self.is_auto)
                    }
                };
                // A request may have been lost in the break.
                self.last_request.take_if(|_| matches!(update, Some(Update::Welcomed { .. })));
                if update.is_some() {
                    return update;
                }
            }
        }
        let event = locked(&self.events).pop_front()?;
        if let Err(why) = self.state.follow(&event) {
            return Some(Update::Failed((&why).into()));
        }
        if let Some(room) = self.room().filter(|_| self.pupil.is_none()) {
            room.bookmark(&self.state);
            if !self.is_auto && matches!(event.news, News::Started { .. }) {
                room.note_players(&self.state);
            }
        }
        Some(Update::Event(self.as_played_here(event)))
    }

    /// The game as it stands, as the events that would begin it.
    pub fn snapshot(&self) -> Vec<Event> {
        self.state.snapshot().into_iter().map(|event| self.as_played_here(event)).collect()
    }

    /// Sends a person's action to the host. A late request, or another seat's, is dropped.
    pub fn act(&mut self, mut request: Request) {
        let state = &self.state;
        if request.action == Action::End {
            // It may be asked for in the middle of a move, while the screen is behind.
            request.seen = state.seen();
        } else if request.action == Action::PlayOn {
            let own = state.roster.owners.iter().position(|&owner| Some(owner) == state.you);
            request.seat = own.unwrap_or(request.seat);
        } else if state.own_task().is_none_or(|awaited| awaited.player != request.seat) {
            return;
        }
        if request.seen != state.seen() || state.is_paused() || self.last_request == Some(request) {
            return;
        }
        self.last_request = Some(request);
        match (&mut self.host, &self.pupil) {
            (_, Some(pupil)) => pupil.ask(move |host| host.act(request)),
            (Host::Remote(room), _) => room.send(ClientMessage::Act(request)),
            _ => self.ask_local_host(move |host| host.act(request).unwrap_or_default()),
        }
    }

    /// Has the next step taken, if it needs no person and is this device's to ask for. The screen
    /// calls this when it is ready, and so sets the pace.
    ///
    /// `advice` is the answer to any [`Self::die_choice`].
    pub fn advance(&mut self, advice: Option<Face>) {
        if let Some(pupil) = &mut self.pupil {
            return pupil.advance(advice, &self.state);
        }
        self.ask_local_host(move |host| host.advance(advice));
        let own_task = self.state.own_task().filter(|_| self.is_auto);
        let Some(Awaited { player: seat, task, .. }) = own_task else { return };
        let action = match (task, advice) {
            (Task::Roll | Task::Enter, _) => Action::Roll,
            (Task::Choose, Some(face)) => Action::Choose(face),
            (Task::Choose, None) | (Task::Ask, _) => return,
            (Task::ChooseCounter, _) => Action::ChooseCounter(
                self.state.game().and_then(Game::best_counter).unwrap_or(seat),
            ),
            (Task::Hop | Task::Point, _) => Action::Step,
            // Only where the seats were first taken without `--auto`.
            (Task::Answer, _) => Action::Answer(0),
        };
        self.act(Request { seat, action, seen: self.state.seen() });
    }

    /// The choice between two dice that [`Self::advance`] needs advice on, if there is one.
    pub fn die_choice(&self) -> Option<DieChoice> {
        let is_ours = match self.host {
            Host::Remote(_) if self.pupil.is_none() => {
                self.is_auto && self.state.own_task().is_some()
            }
            _ => self.state.awaited().is_none(),
        };
        let has_choice = |game: &&Game| {
            game.underway().is_none() && game.choice().is_some_and(|[one, other]| one != other)
        };
        let game = self.state.game().filter(|_| is_ours).filter(has_choice)?;
        Some(DieChoice(self.state.adviser.clone(), Replica::of(game)))
    }

    /// Sends a message to the room, if there is one. A class takes only `Start`, for the next game.
    pub fn send(&mut self, message: ClientMessage) {
        match (&mut self.host, &self.pupil, message) {
            (_, Some(pupil), ClientMessage::Start { seen }) => {
                pupil.ask(move |host| host.next_game(seen))
            }
            (Host::Remote(room), None, message) => room.send(message),
            _ => {}
        }
    }

    /// In a class, seats these children in place of any others. Their game then starts by itself.
    pub fn enrol(&self, party: Party) {
        if let Some(pupil) = &self.pupil {
            pupil.ask(|host| host.enrol(party));
        }
    }

    /// Starts a room's first game, if this is its host and every guest that it waits for has come.
    pub fn start_if_all_are_here(&mut self) {
        let state = &self.state;
        let is_first = state.is_host() && state.is_loaded() && state.game().is_none();
        if let Host::Remote(room) = &mut self.host
            && is_first
            && room.guests_awaited.take_if(|guests| state.roster.members.len() > *guests).is_some()
        {
            room.send(ClientMessage::Start { seen: 0 });
        }
    }

    /// Leaves, once a room has been sent the last messages or a moment has passed.
    pub fn finish(self) {
        if let Host::Remote(room) = self.host {
            self.pupil.into_iter().for_each(|pupil| pupil.send_the_rest(&room.connection));
            room.connection.finish();
        }
    }

    fn ask_local_host(&self, ask: impl FnOnce(&mut LocalHost) -> Vec<Event> + Send + 'static) {
        if let Host::Local(host) = &self.host {
            let events = self.events.clone();
            host.queue_then(ask, move |told| locked(&events).extend(told));
        }
    }

    /// Under `--auto`, marks this device's seats as needing no person, whatever a server thinks.
    fn as_played_here(&self, mut event: Event) -> Event {
        if let News::Awaiting(awaited) = &mut event.news {
            awaited.by_person &= !self.is_auto || self.state.other_device(awaited.player).is_some();
        }
        event
    }
}
