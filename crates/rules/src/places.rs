//! Who came where, and playing on after the win to settle the other places.

use std::cmp::Reverse;

use super::{Game, Move, Refusal, Seat};

impl Game {
    /// The seats in the same turn order, rotated so that whoever came last goes first.
    pub fn seats_from_last(&self) -> Vec<Seat> {
        let mut seats = self.seats().to_vec();
        seats.rotate_left(self.standings().pop().unwrap_or(0));
        seats
    }

    /// Whether the game is won, and has not been played on.
    pub fn can_play_on(&self) -> bool {
        !self.0.playing_on && self.winner().is_some() && self.arrivals().len() == 1
    }

    /// Lets the others go on after the win, until one is left or the second of two is home.
    pub fn play_on(&mut self) -> Result<(), Refusal> {
        let winner = self.winner().filter(|_| self.can_play_on()).ok_or(Refusal::CannotPlayOn)?;
        self.0.playing_on = true;
        let (next, missed) = self.hand_on(winner, self.positions(), &self.0.owing);
        self.0.next = next;
        self.0.owing.retain(|player| !missed.contains(player));
        Ok(())
    }

    /// Whether [`Self::play_on`] was asked for. It stays so once the last place is settled.
    pub fn is_playing_on(&self) -> bool {
        self.0.playing_on
    }

    /// The players whose places are settled, the winner first. Playing on ends with all of them.
    pub fn finishers(&self) -> Vec<usize> {
        match self.winner() {
            None => Vec::new(),
            Some(_) if self.is_playing_on() && self.is_over() && !self.0.ended => self.standings(),
            Some(_) => self.arrivals(),
        }
    }

    /// All players ranked: those who have finished, then the others by cell, and then by seat.
    pub fn standings(&self) -> Vec<usize> {
        let mut others: Vec<usize> =
            (0..self.seats().len()).filter(|&player| !self.is_home(player)).collect();
        others.sort_by_key(|&player| Reverse(self.positions()[player]));
        [self.arrivals(), others].concat()
    }

    /// The moves, without any that were played after the win.
    pub fn moves_to_the_win(&self) -> &[Move] {
        let winning = self.moves().iter().position(|made| made.to == self.board().cells());
        winning
            .filter(|_| self.team().is_none())
            .map_or(self.moves(), |index| &self.moves()[..=index])
    }
}
