//! The transition table: what every face does from every state that a counter can be in.
//!
//! The odds take every die as a cube, so here a *face* is one of its six [sides](rules::Die::sides).

use rules::{Board, COUNTS_OF_SIXES, Cell, Rules, Special, Step, step};

use super::OddsError;

/// A position, with the sixes rolled so far this turn or a turn to miss, numbered by a [`Table`].
pub(crate) type State = usize;

/// Off the board, at the start of a turn.
pub(crate) const HOME: State = 0;

/// How often each face is played, out of the 36 ways that two dice can fall.
pub(crate) type Weights = [u8; 6];

/// The weights of a single die.
pub(crate) const FAIR: Weights = [6; 6];

const NOWHERE: u16 = u16::MAX;

/// What follows a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Then {
    NextPlayer,
    RollAgain,
    Win,
}

/// What one face does from one state.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hop {
    to: u16,
    /// The first of the states that it sends home, and how many there are.
    bumps: u16,
    bumped_states: u8,
    pub then: Then,
}

impl Hop {
    fn harmless(to: u16, then: Then) -> Self {
        Self { to, bumps: 0, bumped_states: 0, then }
    }

    /// The mover's new state; [`HOME`] after a win.
    pub fn to(self) -> State {
        self.to.into()
    }

    /// Where this hop leaves a rival who was waiting in `state`.
    pub fn leaves(self, state: State) -> State {
        if state.wrapping_sub(self.bumps.into()) < self.bumped_states.into() { HOME } else { state }
    }
}

/// The states that can arise, with a hop for each face.
///
/// States in which a turn can start, the *rests*, come first, lowest cell first. Then come those
/// after one counted six, then those after two. A cell that costs a turn has a second rest straight
/// after its own, in which every face only passes the turn.
#[derive(Debug)]
pub(crate) struct Table {
    cells: usize,
    /// The state of each `sixes * cells + cell`.
    states: Vec<u16>,
    /// How many of the states a turn can start in.
    pub rests: usize,
    hops: Vec<[Hop; 6]>,
    /// Whether other faces than a six can lead to another roll, so that a turn can go round for ever.
    pub has_branching_turns: bool,
}

impl Table {
    /// The states that can be reached from 0 and from `starts`.
    pub fn new(board: &Board, rules: &Rules, starts: &[Cell]) -> Result<Self, OddsError> {
        board.check_playable(rules)?;
        for &start in starts.iter().filter(|&&start| start != 0) {
            if start > board.cells() {
                return Err(OddsError::OffBoard(start, board.cells()));
            } else if start == board.cells() {
                return Err(OddsError::AlreadyWon(start));
            } else if !board.stuck_cells(rules, [start]).is_empty() {
                return Err(OddsError::Stuck(start));
            }
        }
        Ok(Self::explore(board, rules, starts))
    }

    /// The states of every position that a game may be set up with.
    pub fn everywhere(board: &Board, rules: &Rules) -> Result<Self, OddsError> {
        let usual = Self::new(board, rules, &[])?;
        let unusual = (0..board.cells()).filter(|&cell| usual.find(cell, 0).is_none());
        let starts = unusual.filter(|&cell| board.stuck_cells(rules, [cell]).is_empty());
        Ok(Self::explore(board, rules, &starts.collect::<Vec<_>>()))
    }

    fn explore(board: &Board, rules: &Rules, starts: &[Cell]) -> Self {
        let (cells, sides) = (usize::from(board.cells()), rules.die.sides());
        let key = |cell: Cell, sixes: u8| usize::from(sixes) * cells + usize::from(cell);

        let mut steps = vec![None; cells * COUNTS_OF_SIXES];
        let mut waiting: Vec<(Cell, u8)> = starts.iter().chain(&[0]).map(|&at| (at, 0)).collect();
        while let Some((cell, sixes)) = waiting.pop() {
            if cell != board.cells() && steps[key(cell, sixes)].is_none() {
                let found = sides.map(|face| step(board, rules, cell, sixes, face));
                waiting.extend(found.map(|step| (step.to, step.sixes)));
                steps[key(cell, sixes)] = Some(found);
            }
        }

        let costs_a_turn =
            |key: usize| key < cells && board.special_on(key as Cell) == Some(Special::MissTurn);
        let (mut states, mut count, mut rests) = (vec![NOWHERE; steps.len()], 0, 0);
        for key in (0..steps.len()).filter(|&key| steps[key].is_some()) {
            states[key] = count;
            count += 1 + u16::from(costs_a_turn(key));
            rests = if key < cells { count.into() } else { rests };
        }
        let hop = |step: Step| {
            if step.to == board.cells() {
                return Hop::harmless(HOME as u16, Then::Win);
            }
            let owes = step.special == Some(Special::MissTurn);
            let to = states[key(step.to, step.sixes)] + u16::from(owes);
            let hop =
                Hop::harmless(to, if step.again { Then::RollAgain } else { Then::NextPlayer });
            match states[key(step.to, 0)] {
                bumps if bumps != NOWHERE && step.bumps(board, rules, step.to) => {
                    Hop { bumps, bumped_states: 1 + u8::from(owes), ..hop }
                }
                _ => hop,
            }
        };
        let mut hops = Vec::with_capacity(count.into());
        for (key, steps) in steps.iter().enumerate().filter_map(|(key, it)| Some((key, (*it)?))) {
            hops.push(steps.map(hop));
            hops.extend(
                costs_a_turn(key).then(|| [Hop::harmless(states[key], Then::NextPlayer); 6]),
            );
        }
        let has_branching_turns = board.cells_with(Special::RollAgain).next().is_some();
        Self { cells, states, rests, hops, has_branching_turns }
    }

    /// How many states there are.
    pub fn len(&self) -> usize {
        self.hops.len()
    }

    /// What each face does, lowest first.
    pub fn hops(&self, state: State) -> &[Hop; 6] {
        &self.hops[state]
    }

    /// The state of a counter on `cell`. If unreachable, the one with no sixes, or else [`HOME`].
    pub fn state(&self, cell: Cell, sixes: u8) -> State {
        self.find(cell, sixes).or_else(|| self.find(cell, 0)).unwrap_or(HOME)
    }

    /// The state of a counter on `cell` that has a turn to miss.
    pub fn state_owing(&self, cell: Cell) -> State {
        self.find(cell, 0).map_or(HOME, |state| state + 1)
    }

    fn find(&self, cell: Cell, sixes: u8) -> Option<State> {
        let level = self.states.chunks(self.cells).nth(sixes.into())?;
        level.get(usize::from(cell)).filter(|&&state| state != NOWHERE).map(|&state| state.into())
    }
}
