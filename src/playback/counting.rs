//! A person finding the squares of their own move. A mistake gets a hint, then help, at no cost.

use rules::{Cell, Face, Move};
use text::{Phrase, comma_list, phrase};

/// After this many slips the game shows the way.
const SLIPS_BEFORE_HELP: u8 = 2;

#[derive(Clone)]
pub(crate) struct Counting {
    /// Whether the player taps every square on the way, or only the last.
    pub hops: bool,
    from: Cell,
    face: Face,
    walk: Vec<Cell>,
    /// How many steps the player has found. The counter may still be catching up.
    pub found: usize,
    /// The mistakes made since the last square that was found.
    pub slips: u8,
    was_wrong: bool,
    /// The square that keys or a pad have picked out.
    pub cursor: Option<Cell>,
    /// Whether the counter has yet to move since the player was asked.
    pub(super) is_new: bool,
}

/// What comes of trying a square.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Attempt {
    Found,
    Slipped,
    /// The counter is on it or has just left it, so it is neither right nor wrong.
    Idle,
}

impl Counting {
    pub(super) fn new(whole: Move, steps_taken: usize, hops: bool) -> Self {
        let Move { from, roll: face, walk, .. } = whole;
        Self {
            hops,
            from,
            face,
            walk,
            found: steps_taken,
            slips: 0,
            was_wrong: false,
            cursor: None,
            is_new: true,
        }
    }

    /// The square to be found.
    pub fn wanted(&self) -> Option<Cell> {
        let ahead = &self.walk[self.found..];
        if self.hops { ahead.first() } else { ahead.last() }.copied()
    }

    /// The last square that was found, or else the one that the move began on.
    pub fn here(&self) -> Cell {
        self.walk[..self.found].last().copied().unwrap_or(self.from)
    }

    /// The squares on the way whose numbers are shown.
    pub fn numbered(&self) -> &[Cell] {
        let count = match self.slips {
            _ if self.hops => 1,
            0 => 0,
            1 => (self.walk.len() - 1).min(1),
            _ => self.walk.len(),
        };
        let ahead = &self.walk[self.found..];
        &ahead[..count.min(ahead.len())]
    }

    pub fn attempt(&mut self, cell: Cell) -> Attempt {
        let is_behind = cell == self.from || self.walk[..self.found].contains(&cell);
        match self.wanted() {
            Some(wanted) if wanted == cell => {
                self.found = if self.hops { self.found + 1 } else { self.walk.len() };
                (self.slips, self.cursor) = (0, None);
                Attempt::Found
            }
            Some(_) if !is_behind => {
                self.slip();
                Attempt::Slipped
            }
            _ => Attempt::Idle,
        }
    }

    /// Gives the hint that a slip would, without calling it a mistake.
    pub fn ask_for_help(&mut self) {
        self.slip();
        self.was_wrong = false;
    }

    fn slip(&mut self) {
        self.was_wrong = true;
        self.slips = self.slips.saturating_add(1);
        if self.is_helped() {
            self.cursor = self.wanted();
        }
    }

    fn is_helped(&self) -> bool {
        self.slips >= SLIPS_BEFORE_HELP
    }

    /// What to do next, with any hint or help that has been earned.
    pub fn prompt(&self) -> Phrase {
        let Self { from, face, .. } = *self;
        let Some(wanted) = self.wanted() else { return phrase!("count-well-done") };
        let left = self.walk.len() - self.found;
        match (self.hops, self.slips) {
            (true, 0) if self.found == 0 => phrase!("count-hop", steps = left, from = from),
            (true, 0) => phrase!("count-hops-left", steps = left),
            (true, 1) => phrase!("count-hop-hint", cell = wanted),
            (true, _) => phrase!("count-hop-help", cell = wanted),
            (false, 0) if from + Cell::from(face.get()) == wanted => {
                phrase!("count-point-sum", from = from, face = face)
            }
            (false, 0) => phrase!("count-point"),
            (false, 1) if !self.was_wrong => phrase!("count-point-tip", steps = left, from = from),
            (false, 1) => phrase!("count-point-hint", steps = left, from = from),
            (false, _) => {
                let cells = comma_list(self.walk.iter().map(|&cell| cell.into()));
                phrase!("count-point-help", cells = cells)
            }
        }
    }
}
