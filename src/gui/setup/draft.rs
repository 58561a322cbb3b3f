//! The game that Setup is putting together. Any change to it spawns the screen afresh.

use bevy::prelude::*;

use crate::gui::board_art::BoardArt;
use crate::gui::dealer::Deck;
use crate::gui::prefs::{Disk, Prefs};
use crate::gui::{GameState, Stage};
use crate::rules::{Counter, Level, Mode, NameError, Rules, Seat, fill_table};
use crate::store::{BoardSource, NamedBoard, SeatSettings, Settings, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Setup), show_next_shuffle)
        .add_systems(Update, remember.in_set(Stage::Show).run_if(in_state(GameState::Setup)));
}

#[derive(Resource)]
pub(in crate::gui) struct Draft {
    pub seats: Vec<SeatSettings>,
    /// Seats taken away by choosing fewer players, kept in case that was a slip.
    spare_seats: Vec<SeatSettings>,
    /// How well every computer chooses its die.
    pub level: Level,
    pub mode: Mode,
    pub rules: Rules,
    /// The very board that will be played.
    pub board: BoardArt,
}

impl Draft {
    pub fn remembered(settings: &Settings, store: &Store, seed: u64) -> Self {
        let board = settings.board.as_ref().and_then(|source| match source {
            BoardSource::BuiltIn(id) => store.find_board(id.as_ref()).ok(),
            BoardSource::File(path) => {
                store.find_board(path).inspect_err(|why| store.notify(&why.to_string())).ok()
            }
            BoardSource::Shuffle | BoardSource::Made => None,
        });
        Self {
            seats: settings.seats.clone(),
            spare_seats: Vec::new(),
            level: settings
                .seats
                .iter()
                .find_map(|seat| seat.computer)
                .unwrap_or(settings.opponent),
            mode: settings.mode,
            rules: settings.rules,
            board: BoardArt::new(
                board.unwrap_or_else(|| NamedBoard::of_mode(settings.mode, seed)),
                store,
            ),
        }
    }

    /// `None` is the mode's own board.
    pub fn choose_board(&mut self, board: Option<NamedBoard>, store: &Store, seed: u64) {
        self.board =
            BoardArt::new(board.unwrap_or_else(|| NamedBoard::of_mode(self.mode, seed)), store);
    }

    /// Takes the mode's board and its two rules, and leaves the family's other rules alone.
    pub fn choose_mode(&mut self, mode: Mode, store: &Store, seed: u64) {
        self.mode = mode;
        self.rules = Rules { finish: mode.rules().finish, jumps: mode.rules().jumps, ..self.rules };
        self.choose_board(None, store, seed);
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
            let mut seat = self.spare_seats.pop().unwrap_or(SeatSettings {
                name: String::new(),
                counter: Counter::Fox,
                computer: None,
            });
            let is_free =
                |counter: &Counter| self.seats.iter().all(|other| other.counter != *counter);
            seat.counter = [seat.counter]
                .into_iter()
                .chain(Counter::ALL)
                .find(is_free)
                .unwrap_or(seat.counter);
            self.seats.push(seat);
        }
    }

    /// Whoever had that counter gets this seat's in exchange.
    pub fn give_counter(&mut self, seat: usize, counter: Counter) {
        let old = self.seats[seat].counter;
        self.seats
            .iter_mut()
            .filter(|other| other.counter == counter)
            .for_each(|other| other.counter = old);
        self.seats[seat].counter = counter;
    }

    /// Everybody who will play, with a computer for a lone player.
    pub fn table(&self) -> Result<Vec<Seat>, NameError> {
        let seats = self.seats.iter().map(|seat| {
            let named = if seat.computer.is_some() {
                Seat::computer(&seat.name)
            } else {
                Seat::person(&seat.name)
            };
            Ok(named?.with_counter(seat.counter))
        });
        let at_level =
            |seat: Seat| if seat.is_computer() { seat.with_level(self.level) } else { seat };
        Ok(fill_table(seats.collect::<Result<_, _>>()?).into_iter().map(at_level).collect())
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

fn show_next_shuffle(mut draft: ResMut<Draft>, disk: Res<Disk>, deck: Res<Deck>) {
    if draft.board.named().source == BoardSource::Shuffle {
        draft.choose_board(None, &disk, deck.seed());
    }
}

/// What the flags filled in is remembered only once the player changes something.
fn remember(draft: Res<Draft>, mut prefs: ResMut<Prefs>, mut last_seen: Local<Option<Settings>>) {
    let now = draft.applied_to(&Settings::default());
    if last_seen.replace(now.clone()).is_some_and(|before| before != now) {
        prefs.0 = draft.applied_to(&prefs);
    }
}
