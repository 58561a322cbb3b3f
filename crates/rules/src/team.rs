//! The team game: whoever rolls chooses which counter moves, and all must be home before night.

use serde::{Deserialize, Serialize};

use super::{Cell, Face, Game, Move, Refusal, Special};

/// What a team game has that a race does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    /// The rolls in the whole day.
    pub day: u32,
    pub day_left: u32,
    /// The roll that a counter is being chosen for. It stays until that counter's move is over.
    pub rolled: Option<Face>,
    pub chosen: Option<usize>,
}

impl Team {
    pub(crate) fn new(day: u32) -> Self {
        Self { day, day_left: day, rolled: None, chosen: None }
    }
}

/// How much of the day a roll uses, if it ends on such a square.
pub(crate) fn cost_of_a_roll(special: Option<Special>) -> u32 {
    match special {
        Some(Special::RollAgain) => 0,
        None => 1,
        Some(Special::MissTurn) => 2,
    }
}

/// Ranks a move for the computer, lowest first: by the squares gained, then by how far behind it is.
pub(crate) fn rank(from: Cell, to: Cell) -> (i32, Cell) {
    (i32::from(from) - i32::from(to), from)
}

impl Game {
    /// `None` in a race.
    pub fn team(&self) -> Option<Team> {
        self.0.team
    }

    /// Whose counter the roll moves: the chosen one, or else the roller's own or the next seat's.
    pub fn mover(&self) -> usize {
        let chosen = |team: Team| team.chosen.or(self.counters_out().next());
        self.0.team.and_then(chosen).unwrap_or(self.next())
    }

    /// The counters that are not home, from the roller's own onwards.
    fn counters_out(&self) -> impl Iterator<Item = usize> + '_ {
        let seats = self.seats().len();
        (0..seats).map(move |it| (self.next() + it) % seats).filter(|&it| !self.is_home(it))
    }

    /// Whether the next roll brings a choice of counter. Those on one square are all alike.
    pub fn has_counters_to_choose(&self) -> bool {
        let here = self.positions()[self.mover()];
        self.0.team.is_some() && self.counters_out().any(|it| self.positions()[it] != here)
    }

    /// The roll that waits for [`Self::choose_counter`], if any.
    pub fn roll_to_give(&self) -> Option<Face> {
        self.0.team.filter(|team| team.chosen.is_none())?.rolled
    }

    /// Lays a roll down to wait for its counter, and tells whether there is such a choice.
    pub fn offer_roll(&mut self, face: Face) -> bool {
        let fits = !self.is_over() && self.has_counters_to_choose() && self.rules().die.shows(face);
        let team = self.0.team.as_mut().filter(|team| fits && team.rolled.is_none());
        team.map(|team| team.rolled = Some(face)).is_some()
    }

    /// The move that each counter would make with the waiting roll, in the order of the seats.
    pub fn counter_options(&self) -> Vec<Move> {
        let Some(face) = self.roll_to_give() else { return Vec::new() };
        let out = (0..self.seats().len()).filter(|&it| !self.is_home(it));
        out.map(|counter| self.preview_for(counter, face, usize::MAX)).collect()
    }

    /// The counter that a computer gives the waiting roll to.
    pub fn best_counter(&self) -> Option<usize> {
        let face = self.roll_to_give()?;
        let to = |counter| self.preview_for(counter, face, usize::MAX).to;
        self.counters_out().min_by_key(|&it| rank(self.positions()[it], to(it)))
    }

    /// Gives the waiting roll to a counter, and returns the roll, which is then to be played.
    pub fn choose_counter(&mut self, counter: usize) -> Result<Face, Refusal> {
        let is_out = self.counters_out().any(|it| it == counter);
        let face = self.roll_to_give().filter(|_| is_out).ok_or(Refusal::NoSuchCounter)?;
        self.0.team.iter_mut().for_each(|team| team.chosen = Some(counter));
        Ok(face)
    }

    /// Whether the team's state is one that play could have reached.
    pub(crate) fn is_team_sound(&self) -> bool {
        let Some(Team { day, day_left, rolled, chosen }) = self.0.team else {
            return self.rules().team.is_none();
        };
        let is_out = |counter| self.counters_out().any(|it| it == counter);
        let can_be_offered = |face| self.rules().die.shows(face) && self.has_counters_to_choose();
        self.rules().team.is_some()
            && day > 0
            && day_left <= day
            && self.0.owing.is_empty()
            && chosen.is_none_or(|it| is_out(it) && rolled.is_some() && self.underway().is_some())
            && rolled.is_none_or(|it| can_be_offered(it) && !self.is_over())
    }
}
