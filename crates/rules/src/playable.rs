//! Whether every game on a board can end.

use super::step::{COUNTS_OF_SIXES, jumps_from};
use super::{Board, Cell, Face, Jumps, Rules, step};

/// Why a valid board cannot be played under some rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unplayable {
    /// Chained jumps lead round these cells for ever.
    Loop(Vec<Cell>),
    /// A counter can rest on these cells, and never finish from them.
    Unfinishable(Vec<Cell>),
}

/// A counter's position, with the sixes it has rolled this turn.
type State = usize;

impl Board {
    /// Checks that the last cell can be reached from wherever a counter can rest.
    pub fn check_playable(&self, rules: &Rules) -> Result<(), Unplayable> {
        if rules.jumps == Jumps::Chain
            && let Some(cells) = self.find_loop()
        {
            return Err(Unplayable::Loop(cells));
        }
        self.check_finishable(rules, [0])
    }

    /// The cells to change: those of a loop, or the snakes that bar the way.
    pub fn culprits(&self, fault: &Unplayable) -> Vec<Cell> {
        match fault {
            Unplayable::Loop(cells) => cells.clone(),
            Unplayable::Unfinishable(stuck) => {
                let highest = stuck.last().copied().unwrap_or(0);
                let within_a_roll = highest + 1..=highest + Cell::from(Face::SIX.get());
                let wall: Vec<Cell> =
                    within_a_roll.filter(|&it| self.jump_from(it).is_some()).collect();
                if wall.is_empty() { vec![highest.max(1)] } else { wall }
            }
        }
    }

    /// Checks that a counter can finish from each jump's start, where an answer may leave it.
    pub fn check_playable_with_questions(&self, rules: &Rules) -> Result<(), Unplayable> {
        self.check_finishable(rules, self.jumps().map(|jump| jump.from))
    }

    fn check_finishable(
        &self,
        rules: &Rules,
        starts: impl IntoIterator<Item = Cell>,
    ) -> Result<(), Unplayable> {
        let stuck = self.stuck_cells(rules, starts);
        if stuck.is_empty() { Ok(()) } else { Err(Unplayable::Unfinishable(stuck)) }
    }

    fn find_loop(&self) -> Option<Vec<Cell>> {
        self.jumps().find_map(|start| {
            let chain = || jumps_from(self, Jumps::Chain, start.from);
            let length = chain().position(|jump| jump.to == start.from)? + 1;
            let mut cells: Vec<Cell> = chain().take(length).map(|jump| jump.from).collect();
            cells.sort_unstable();
            Some(cells)
        })
    }

    /// The positions that a counter on one of `starts` can come to, and never finish from.
    pub fn stuck_cells(&self, rules: &Rules, starts: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
        let state =
            |cell: Cell, sixes: u8| usize::from(cell) * COUNTS_OF_SIXES + usize::from(sixes);
        let cell_of = |state: State| (state / COUNTS_OF_SIXES) as Cell;
        let (finish, sides) = (state(self.cells(), 0), rules.die.sides());

        let mut reached: Vec<Option<[State; 6]>> = vec![None; finish];
        let mut waiting: Vec<State> = starts.into_iter().map(|cell| state(cell, 0)).collect();
        while let Some(at) = waiting.pop() {
            if at < finish && reached[at].is_none() {
                let next = sides.map(|face| {
                    let step = step(self, rules, cell_of(at), (at % COUNTS_OF_SIXES) as u8, face);
                    state(step.to, step.sixes)
                });
                reached[at] = Some(next);
                waiting.extend(next);
            }
        }

        let mut finishes = vec![false; finish + 1];
        finishes[finish] = true;
        let mut stuck: Vec<(State, [State; 6])> =
            (0..finish).rev().filter_map(|at| Some((at, reached[at]?))).collect();
        loop {
            let before = stuck.len();
            stuck.retain(|&(at, next)| {
                finishes[at] = next.iter().any(|&to| finishes[to]);
                !finishes[at]
            });
            if stuck.len() == before {
                break;
            }
        }
        let mut cells: Vec<Cell> = stuck.iter().rev().map(|&(at, _)| cell_of(at)).collect();
        cells.dedup();
        cells
    }
}

/// Sorted cells as "3, 7, 10-93".
pub fn list_cells(cells: &[Cell]) -> String {
    let runs = cells.chunk_by(|low, high| low + 1 == *high).map(|run| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        _ => run.iter().map(Cell::to_string).collect::<Vec<_>>().join(", "),
    });
    runs.collect::<Vec<_>>().join(", ")
}
