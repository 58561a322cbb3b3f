//! What every face does from every place a counter can be, as the rules answer it.

use super::OddsError;
use crate::rules::{Board, COUNTS_OF_SIXES, Cell, Face, Rules, step};

/// A position together with the sixes rolled so far this turn, numbered by a [`Table`].
pub(super) type State = usize;

/// Off the board, at the start of a turn.
pub(super) const HOME: State = 0;

const NOWHERE: u16 = u16::MAX;

/// What follows a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Then {
    NextPlayer,
    RollAgain,
    Win,
}

/// What one face does from one state.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hop {
    to: u16,
    bumps: u16,
    pub then: Then,
}

impl Hop {
    /// The mover's new state; [`HOME`] after a win.
    pub fn to(self) -> State {
        self.to.into()
    }

    /// Where this hop leaves a rival who was waiting in `state`.
    pub fn leaves(self, state: State) -> State {
        if state == State::from(self.bumps) { HOME } else { state }
    }
}

/// The states that can arise, with a hop for each face.
///
/// States in which a turn can start, the *rests*, come first, lowest cell first. Then come those
/// after one counted six, then those after two.
#[derive(Debug)]
pub(super) struct Table {
    cells: usize,
    /// The state of each `sixes * cells + cell`.
    states: Vec<u16>,
    rests: usize,
    hops: Vec<[Hop; 6]>,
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
        let cells = usize::from(board.cells());
        let key = |cell: Cell, sixes: u8| usize::from(sixes) * cells + usize::from(cell);

        let mut steps = vec![None; cells * COUNTS_OF_SIXES];
        let mut waiting: Vec<(Cell, u8)> = starts.iter().chain(&[0]).map(|&at| (at, 0)).collect();
        while let Some((cell, sixes)) = waiting.pop() {
            if cell != board.cells() && steps[key(cell, sixes)].is_none() {
                let found = Face::ALL.map(|face| step(board, rules, cell, sixes, face));
                waiting.extend(found.map(|step| (step.to, step.sixes)));
                steps[key(cell, sixes)] = Some(found);
            }
        }

        let mut states = vec![NOWHERE; steps.len()];
        let reached = states.iter_mut().zip(&steps).filter(|(_, steps)| steps.is_some());
        for (number, (state, _)) in (0..).zip(reached) {
            *state = number;
        }
        let hops = steps.iter().flatten().map(|steps| {
            steps.map(|step| {
                if step.to == board.cells() {
                    return Hop { to: HOME as u16, bumps: NOWHERE, then: Then::Win };
                }
                let bumps = step.bumps(board, rules, step.to);
                Hop {
                    to: states[key(step.to, step.sixes)],
                    bumps: if bumps { states[key(step.to, 0)] } else { NOWHERE },
                    then: if step.again { Then::RollAgain } else { Then::NextPlayer },
                }
            })
        });
        let (hops, rests) = (hops.collect(), steps[..cells].iter().flatten().count());
        Self { cells, states, rests, hops }
    }

    /// How many states there are.
    pub fn len(&self) -> usize {
        self.hops.len()
    }

    /// How many of them a turn can start in.
    pub fn rests(&self) -> usize {
        self.rests
    }

    /// What each face does, lowest first.
    pub fn hops(&self, state: State) -> &[Hop; 6] {
        &self.hops[state]
    }

    /// The state of a counter on `cell`, or a stand-in if no game here comes to that.
    pub fn state(&self, cell: Cell, sixes: u8) -> State {
        self.find(cell, sixes).or_else(|| self.find(cell, 0)).unwrap_or(HOME)
    }

    fn find(&self, cell: Cell, sixes: u8) -> Option<State> {
        let level = self.states.chunks(self.cells).nth(sixes.into())?;
        level.get(usize::from(cell)).filter(|&&state| state != NOWHERE).map(|&state| state.into())
    }
}
