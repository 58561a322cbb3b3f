//! The game that Setup is putting together.

use bevy::prelude::*;

use crate::gui::board::BoardArt;
use crate::gui::engine::Prefs;
use crate::gui::game::NextGame;
use crate::gui::menus::BoardInUse;
use crate::gui::state::{GameState, Stage};
use crate::rules::{Counter, Finish, Jumps, Level, Mode, NameError, Rules, Seat, fill_seats_at};
use crate::session::GamePlan;
use crate::store::{BoardSource, NamedBoard, SeatSettings, Settings, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Setup), (show_next_shuffle, tell_menus).chain())
        .add_systems(
            Update,
            (remember, tell_menus.run_if(in_state(GameState::Setup)))
                .in_set(Stage::Show)
                .run_if(resource_changed::<Draft>),
        );
}

#[derive(Resource)]
pub(crate) struct Draft {
    pub seats: Vec<SeatSettings>,
    /// Seats taken away by choosing fewer players, kept in case that was a slip.
    spare_seats: Vec<SeatSettings>,
    /// How well every computer chooses its die.
    pub level: Level,
    pub mode: Mode,
    pub rules: Rules,
    /// The family's own choices of the two rules that a mode sets. They outlast a change of mode.
    own_finish: Option<Finish>,
    own_jumps: Option<Jumps>,
    /// The very board that will be played.
    pub board: BoardArt,
}

impl Draft {
    pub fn remembered(settings: &Settings, store: &Store, seed: u64) -> Self {
        let board = settings.board.as_ref().and_then(|source| match source {
            BoardSource::BuiltIn(id) => store.find_board(id.as_ref()).ok(),
            BoardSource::File(path) => {
                store.find_board(path).inspect_err(|why| store.notify(why.into())).ok()
            }
            BoardSource::Shuffle | BoardSource::Made => None,
        });
        let level = settings.seats.iter().find_map(|seat| seat.computer);
        Self {
            seats: settings.seats.clone(),
            spare_seats: Vec::new(),
            level: level.unwrap_or(settings.opponent),
            mode: settings.mode,
            rules: settings.rules,
            own_finish: None,
            own_jumps: None,
            board: board_or_modes(board, settings.mode, seed),
        }
    }

    /// `None` is the mode's own board.
    pub fn choose_board(&mut self, board: Option<NamedBoard>, seed: u64) {
        self.board = board_or_modes(board, self.mode, seed);
    }

    /// Takes the mode's board, and its rules wherever the family has not chosen its own.
    pub fn choose_mode(&mut self, mode: Mode, seed: u64) {
        let (now, old, new) = (self.rules, self.mode.rules(), mode.rules());
        self.own_finish = own_choice(now.finish, old.finish, self.own_finish);
        self.own_jumps = own_choice(now.jumps, old.jumps, self.own_jumps);
        self.rules.finish = self.own_finish.unwrap_or(new.finish);
        self.rules.jumps = self.own_jumps.unwrap_or(new.jumps);
        self.mode = mode;
        self.choose_board(None, seed);
    }

    pub fn is_shuffled(&self) -> bool {
        self.board.named().source == BoardSource::Shuffle
    }

    pub fn seat(&mut self, seats: &[Seat]) {
        let settings = |seat: &Seat| SeatSettings {
            name: seat.name().to_owned(),
            counter: seat.counter(),
            computer: seat.level(),
        };
        self.seats = seats.iter().map(settings).collect();
    }

    pub fn set_seat_count(&mut self, count: usize) {
        while self.seats.len() > count {
            self.spare_seats.extend(self.seats.pop());
        }
        while self.seats.len() < count {
            let unnamed =
                SeatSettings { name: String::new(), counter: Counter::Fox, computer: None };
            let seat = self.spare_seats.pop().unwrap_or(unnamed);
            let taken: Vec<Counter> = self.seats.iter().map(|other| other.counter).collect();
            self.seats.push(SeatSettings { counter: seat.counter.or_free(&taken), ..seat });
        }
    }

    /// Whoever had that counter gets this seat's in exchange.
    pub fn give_counter(&mut self, seat: usize, counter: Counter) {
        let Some(old) = self.seats.get(seat).map(|seat| seat.counter) else { return };
        let holders = self.seats.iter_mut().filter(|other| other.counter == counter);
        holders.for_each(|other| other.counter = old);
        self.seats[seat].counter = counter;
    }

    /// Everybody who will play, with a computer for a lone player.
    pub fn players(&self) -> Result<Vec<Seat>, NameError> {
        let seats = self.seats.iter().map(|seat| {
            let named = if seat.computer.is_some() { Seat::computer } else { Seat::person };
            Ok(named(&seat.name)?.with_counter(seat.counter))
        });
        Ok(fill_seats_at(seats.collect::<Result<_, _>>()?, self.level))
    }

    pub fn plan(&self, seats: Vec<Seat>) -> GamePlan {
        GamePlan { mode: self.mode, board: self.board.named().clone(), rules: self.rules, seats }
    }

    fn applied_to(&self, settings: &Settings) -> Settings {
        let at_level = |seat: &SeatSettings| SeatSettings {
            computer: seat.computer.map(|_| self.level),
            ..seat.clone()
        };
        Settings {
            seats: self.seats.iter().map(at_level).collect(),
            opponent: self.level,
            mode: self.mode,
            rules: self.rules,
            board: Some(self.board.named().source.clone()),
            ..settings.clone()
        }
    }
}

/// A choice that was made in one mode may be the usual thing in the other.
fn own_choice<T: Copy + PartialEq>(now: T, usual: T, chosen_before: Option<T>) -> Option<T> {
    (now != usual || chosen_before == Some(now)).then_some(now)
}

fn board_or_modes(board: Option<NamedBoard>, mode: Mode, seed: u64) -> BoardArt {
    BoardArt::new(board.unwrap_or_else(|| NamedBoard::of_mode(mode, seed)))
}

fn show_next_shuffle(mut draft: ResMut<Draft>, next: Res<NextGame>) {
    if draft.is_shuffled() {
        draft.choose_board(None, next.seed());
    }
}

fn tell_menus(mut commands: Commands, draft: Res<Draft>) {
    commands.insert_resource(BoardInUse { art: draft.board.clone(), rules: draft.rules });
}

/// What the flags filled in is remembered only once the player changes something.
fn remember(draft: Res<Draft>, mut prefs: ResMut<Prefs>, mut last_seen: Local<Option<Settings>>) {
    let now = draft.applied_to(&Settings::default());
    if last_seen.replace(now.clone()).is_some_and(|before| before != now) {
        prefs.0 = draft.applied_to(&prefs);
    }
}
