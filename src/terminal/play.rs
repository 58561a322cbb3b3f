//! `snl play`: a whole game in a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::console::Console;
use super::players::{USUAL_PLAYERS, get_players_list};
use super::report::{self, Report};
use super::style::{self, FAINT, paint};
use super::{Failure, show_notices};
use crate::flags::{BadInput, GameFlags};
use crate::narration;
use crate::odds::Oracle;
use crate::rules::{Face, Game, Move, Rolled, Seat};
use crate::session::Session;
use crate::store::Store;

/// Long enough to read the move before.
const COMPUTER_PAUSE: Duration = Duration::from_millis(900);
const AUTO_PAUSE: Duration = Duration::from_millis(250);

/// Whether leaving now loses nothing. Ctrl-C asks from a thread of its own.
static IS_SAVED: AtomicBool = AtomicBool::new(false);

pub(super) fn run(flags: &GameFlags, store: &Store) -> Result<(), Failure> {
    // Files are replaced atomically, so any moment is a safe one to leave. Should the handler be
    // refused, Ctrl-C still ends the program, only without the farewell.
    ctrlc::set_handler(|| {
        writeln!(io::stderr(), "\n{}", farewell()).ok();
        std::process::exit(0);
    })
    .ok();

    let mut console = Console::new(flags.json);
    let session = match flags.resumed_game(store)? {
        Some(saved) => Some(Session::resume(store, saved)),
        None => new_game(flags, store, &mut console)?,
    };
    let Some(session) = session else { return Ok(()) };
    let report = match flags.json {
        true => Report::Json,
        false if console.is_typed() && io::stdout().is_terminal() => Report::Live,
        false => Report::Account,
    };
    Table { session, store, console, report, auto: flags.auto, oracle: None }.play()
}

fn new_game(
    flags: &GameFlags,
    store: &Store,
    console: &mut Console,
) -> Result<Option<Session>, Failure> {
    let seed = flags.seeds().next_seed();
    // Before any question, so that nobody types four names only to hear that the board is bad.
    let board = flags.rules.board(store, seed)?;
    if console.is_typed()
        && !flags.auto
        && let Some(old) = store.saved_game().filter(|old| old.has_begun())
    {
        let standings = narration::standings(&old.game);
        console
            .say(&format!("Your unfinished game ({standings}) will be kept: see `snl games`."))?;
    }
    let seats = match flags.seats() {
        Some(seats) => seats,
        None => match get_players_list(console)? {
            Some(seats) => flags.complete_table(seats),
            None if flags.auto => vec![Seat::person("").map_err(BadInput::from)?; USUAL_PLAYERS],
            None => return Ok(None),
        },
    };
    let (mode, rules, dice) = (flags.rules.mode(), flags.rules.rules(), flags.first_dice(seed));
    let session = Session::start(store, mode, board, rules, seats, dice, !flags.auto);
    Ok(Some(session.map_err(BadInput::from)?))
}

fn farewell() -> &'static str {
    if IS_SAVED.load(Ordering::Relaxed) {
        "The game is saved. Go on with it: snl play --resume"
    } else {
        "Goodbye."
    }
}

struct Table<'a> {
    session: Session,
    store: &'a Store,
    console: Console,
    report: Report,
    auto: bool,
    /// Worked out when a computer first has to choose.
    oracle: Option<Oracle>,
}

impl Table<'_> {
    fn play(mut self) -> Result<(), Failure> {
        self.report.start(&self.session)?;
        self.note_the_save();
        loop {
            let game = self.session.game();
            if let Some(winner) = game.winner() {
                return Ok(self.report.won(game, winner)?);
            }
            let Some(made) = self.next_move()? else { return Ok(self.console.say(farewell())?) };
            self.report.moved(self.session.game(), &made)?;
            self.note_the_save();
        }
    }

    fn note_the_save(&self) {
        let can_resume = self.session.is_saved() && self.session.game().winner().is_none();
        IS_SAVED.store(can_resume, Ordering::Relaxed);
        show_notices(self.store);
    }

    /// Gives `None` when the players leave.
    fn next_move(&mut self) -> Result<Option<Move>, Failure> {
        let game = self.session.game();
        let is_automatic = self.auto || game.seats()[game.next()].is_computer();
        let both = match game.choice() {
            Some(both) => both,
            None => {
                if is_automatic {
                    self.pause();
                } else if !self.wait_for_roll()? {
                    return Ok(None);
                }
                match self.session.roll().map_err(BadInput::from)? {
                    Rolled::Moved(made) => return Ok(Some(made)),
                    Rolled::Choice(both) => both,
                }
            }
        };
        self.note_the_save();
        let face = match both {
            [first, second] if first == second => Some(first),
            _ if is_automatic => Some(self.choose_for_computer()),
            _ => ask_which_die(&mut self.console, self.session.game(), both)?,
        };
        Ok(face.map(|face| self.session.choose(face)).transpose().map_err(BadInput::from)?)
    }

    fn pause(&self) {
        if self.report == Report::Live {
            std::thread::sleep(if self.auto { AUTO_PAUSE } else { COMPUTER_PAUSE });
        }
    }

    /// Tells whether the player rolled, rather than left. From a pipe, every line is a roll.
    fn wait_for_roll(&mut self) -> io::Result<bool> {
        let game = self.session.game();
        let turn =
            style::as_player(game.next(), &narration::turn(game.seats()[game.next()].name()));
        if !self.console.is_typed() {
            return Ok(self.console.ask(&format!("{turn}. Press Enter to roll."))?.is_some());
        }
        let question = format!("{turn}. Press Enter to roll {}", paint(FAINT, "(? rules, q quit)"));
        loop {
            match self.console.ask(&question)?.map(|answer| answer.to_lowercase()).as_deref() {
                None | Some("q" | "quit" | "exit") => return Ok(false),
                Some("?" | "help" | "rules") => self.console.say(&report::how_to_play(game))?,
                Some(_) => return Ok(true),
            }
        }
    }

    fn choose_for_computer(&mut self) -> Face {
        let game = self.session.game();
        let work_out = || Oracle::new(game.board(), game.rules(), game.seats().len());
        self.oracle.get_or_insert_with(work_out).choose(game)
    }
}

/// Shows where each die leads. Enter alone takes the higher.
fn ask_which_die(console: &mut Console, game: &Game, both: [Face; 2]) -> io::Result<Option<Face>> {
    let rolled = narration::rolled_two(game.seats()[game.next()].name(), both);
    console.say(&format!("{}.", style::as_player(game.next(), &rolled)))?;
    for face in both {
        console.say(&format!("  {face}: {}", narration::outlook(&game.preview(face))))?;
    }
    let [first, second] = both;
    let higher = first.max(second);
    let is_typed = console.is_typed();
    let answer = console.ask_for(&format!("Move by {first} or {second}? [{higher}]"), |typed| {
        match typed.parse() {
            Ok(face) if both.contains(&face) => Ok(Some(face)),
            _ if typed.is_empty() => Ok(Some(higher)),
            _ if is_typed && typed.eq_ignore_ascii_case("q") => Ok(None),
            _ => Err(format!("type {first} or {second}")),
        }
    });
    Ok(answer?.flatten())
}
