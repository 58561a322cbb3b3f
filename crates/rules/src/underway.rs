//! A move that is made a little at a time, by a player who counts or is asked questions.

use super::{Cell, Face, Game, Jump, Move, Posed, Underway};

impl Game {
    pub fn underway(&self) -> Option<Underway> {
        self.0.underway
    }

    /// Records how far the move has come. Returns false, changing nothing, if that is impossible.
    pub fn proceed(&mut self, to: Underway) -> bool {
        let goes_on = self.0.underway.is_none_or(|from| from.face == to.face && from <= to);
        let fits = goes_on && self.allows(to);
        if fits {
            self.0.underway = Some(to);
        }
        fits
    }

    /// The move that is under way, as it would be with all its jumps.
    pub fn whole_move(&self) -> Option<Move> {
        self.0.underway.map(|it| self.preview(it.face))
    }

    /// The jump that the moving counter has come to, and not yet taken.
    pub fn jump_ahead(&self) -> Option<Jump> {
        let (Underway { steps, jumps, .. }, whole) = (self.0.underway?, self.whole_move()?);
        whole.jumps.get(jumps).copied().filter(|_| steps == whole.walk.len())
    }

    /// Whether a question may be open: at a jump, or before a turn's first roll.
    pub fn can_be_asked(&self) -> bool {
        self.jump_ahead().is_some() || self.is_question_due()
    }

    /// Whether this may be the open question. A move stops before a jump only for one.
    pub fn agrees_with(&self, open: Option<&Posed>) -> bool {
        open.map_or(self.jump_ahead().is_none(), |posed| posed.is_sound() && self.can_be_asked())
    }

    /// The positions, with the moving counter as far as it has come.
    pub fn positions_so_far(&self) -> Vec<Cell> {
        let mut positions = self.positions().to_vec();
        if let Some((Underway { steps, jumps, .. }, whole)) = self.0.underway.zip(self.whole_move())
        {
            let jump_ends = whole.jumps[..jumps].iter().map(|jump| jump.to);
            let way = whole.walk[..steps].iter().copied().chain(jump_ends);
            positions[whole.mover()] = way.last().unwrap_or(whole.from);
        }
        positions
    }

    /// Whether anybody is asked questions. The exact odds do not then apply.
    pub fn has_questions(&self) -> bool {
        self.seats().iter().any(|seat| seat.questions().is_some())
    }
}

impl Underway {
    pub fn setting_off(face: Face) -> Self {
        Self { face, steps: 0, jumps: 0 }
    }
}
