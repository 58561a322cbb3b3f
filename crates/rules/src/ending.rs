//! The ways in which a game ends, and ending one early.

use super::{Game, Refusal};

/// A game that is ended early counts once everybody has had this many turns.
const TURNS_TO_COUNT: usize = 5;

/// What came of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This player won the race. That stands, whatever the others then do.
    Won(usize),
    /// The whole team got home in time.
    TeamHome,
    Nightfall,
    /// It was ended early, and is nobody's.
    Early,
}

impl Game {
    /// `None` until the game is won or over.
    pub fn ending(&self) -> Option<Ending> {
        let is_all_home = (0..self.seats().len()).all(|it| self.is_home(it));
        match (self.winner(), self.team()) {
            (Some(winner), _) => Some(Ending::Won(winner)),
            (_, Some(_)) if is_all_home => Some(Ending::TeamHome),
            (_, Some(team)) if team.day_left == 0 => Some(Ending::Nightfall),
            _ => self.0.ended.then_some(Ending::Early),
        }
    }

    /// Ends the game as it stands. A roll that has not been played to its end is dropped.
    pub fn end(&mut self) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let game = &mut self.0;
        (game.ended, game.choice, game.underway) = (true, None, None);
        game.team.iter_mut().for_each(|team| (team.rolled, team.chosen) = (None, None));
        Ok(())
    }

    pub fn was_ended_early(&self) -> bool {
        self.0.ended
    }

    /// Whether it counts as a game that everybody has finished, and so earns awards.
    pub fn counts(&self) -> bool {
        let turns = |player| {
            let played = self.moves().iter().filter(|it| it.player == player);
            let missed = self.moves().iter().filter(|it| it.missed.contains(&player));
            played.filter(|it| !it.rolls_again(self.rules())).count() + missed.count()
        };
        self.ending().is_some_and(|ending| {
            ending != Ending::Early || (0..self.seats().len()).all(|it| turns(it) >= TURNS_TO_COUNT)
        })
    }
}
