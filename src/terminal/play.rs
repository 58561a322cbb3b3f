//! `snl play`: a whole game in a terminal.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::console::{Console, leave_on_ctrl_c};
use super::players::{USUAL_PLAYERS, get_players_list};
use super::report::Report;
use super::turn::ask_for_action;
use super::{Failure, show_notices};
use crate::flags::{BadInput, GameFlags};
use crate::rules::{Game, Seat};
use crate::session::{Action, Event, GamePlan, News, Request, Session, Task};
use crate::store::Store;
use crate::text::{self, Phrase, phrase};

/// Whether leaving now loses nothing. Ctrl-C asks from a thread of its own.
static IS_SAVED: AtomicBool = AtomicBool::new(false);

pub(super) fn run(flags: &GameFlags, store: &Store) -> Result<(), Failure> {
    leave_on_ctrl_c(farewell);
    let mut console = Console::new(flags.json);
    let session = match flags.resumed_game(store)? {
        Some(saved) => Some(Session::resume(store, saved, flags.rollers())),
        None => new_game(flags, store, &mut console)?,
    };
    let Some(session) = session else { return Ok(()) };
    let session = session.playing_on(flags.play_on).with_real_die(flags.real_die);
    let report = Report::suiting(flags.json, &console);
    let pause = report.pause(flags.auto);
    TerminalGame { session, store, console, report, pause }.play()
}

fn new_game(
    flags: &GameFlags,
    store: &Store,
    console: &mut Console,
) -> Result<Option<Session>, Failure> {
    let seed = flags.rules.seed(flags.seed);
    // Before any question, so that nobody types four names only to hear that the board is bad.
    let (board, questions) = (flags.rules.board(store, seed)?, flags.questions()?);
    if console.is_typed()
        && !flags.auto
        && let Some(old) = store.game_to_continue()
    {
        console.say(phrase!("snl-old-game-kept", standings = text::standings(&old.game)))?;
    }
    show_notices(store);
    let seats = match flags.seats() {
        Some(seats) => seats,
        None => match get_players_list(console, USUAL_PLAYERS)? {
            Some(seats) => flags.filled(seats),
            None if flags.auto => vec![Seat::person("").map_err(BadInput::from)?; USUAL_PLAYERS],
            None => return Ok(None),
        },
    };
    let plan = GamePlan::new(flags.rules.mode(), board, flags.rules.rules(), seats);
    let mut plan = GamePlan { real_die: flags.real_die, ..plan };
    if let Some(questions) = questions {
        plan = questions.added_to(plan);
    }
    let session = Session::new(store, plan, flags.first_dice(seed), flags.rollers());
    let mut session = session.map_err(BadInput::from)?;
    session.claim_save();
    Ok(Some(session))
}

fn farewell() -> Phrase {
    if IS_SAVED.load(Ordering::Relaxed) {
        phrase!("snl-goodbye-saved")
    } else {
        phrase!("snl-goodbye")
    }
}

/// Shows a session's events, and passes on what people answer.
struct TerminalGame<'a> {
    session: Session,
    store: &'a Store,
    console: Console,
    report: Report,
    /// Before a roll that needs no person.
    pause: Duration,
}

impl TerminalGame<'_> {
    fn play(mut self) -> Result<(), Failure> {
        let board = text::board_name(&self.session.plan().board.name).to_string();
        let mut events = self.session.open();
        let Some(News::Started { game, has_people }) = events.first().map(|it| it.news.clone())
        else {
            return Ok(());
        };
        let mut game = *game;
        // Before the board, which they would push off a small screen.
        show_notices(self.store);
        loop {
            IS_SAVED.store(self.session.can_be_resumed(), Ordering::Relaxed);
            for Event { news, .. } in &events {
                news.apply_to(&mut game).map_err(BadInput::from)?;
                self.report.tell(news, &game, &board)?;
            }
            show_notices(self.store);
            let Some(Event { number: seen, news }) = events.pop() else { return Ok(()) };
            let question = events.iter().rev().find_map(|event| match &event.news {
                News::Asked { question, .. } => Some(question),
                _ => None,
            });
            let News::Awaiting(awaited) = news else {
                if !(has_people && self.offer_to_play_on(&game)?) {
                    return Ok(());
                }
                let request = Request { seat: game.next(), action: Action::PlayOn, seen };
                events = self.session.act(request).map_err(BadInput::from)?;
                continue;
            };
            events = if !awaited.by_person {
                if awaited.task == Task::Roll {
                    std::thread::sleep(self.pause);
                }
                self.session.advance()
            } else if let Some(action) =
                ask_for_action(&mut self.console, &game, awaited.task, question)?
            {
                let request = Request { seat: awaited.player, action, seen };
                self.session.act(request).map_err(BadInput::from)?
            } else {
                return Ok(self.console.say(farewell())?);
            };
        }
    }

    /// Tells whether the offer was taken. Only somebody who is watching is asked.
    fn offer_to_play_on(&mut self, game: &Game) -> io::Result<bool> {
        if self.report != Report::Live || !game.can_play_on() {
            return Ok(false);
        }
        self.console.agrees(&phrase!("ask-play-on"))
    }
}
