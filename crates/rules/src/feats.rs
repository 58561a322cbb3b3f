//! What each player did on the way to the win, counted for the awards.

use super::{Cell, Face, Game, Move, step};

/// The gap that one roll can close. Only a greater one counts as a comeback.
const WITHIN_A_ROLL: Cell = Face::SIX.get() as Cell;

#[derive(Clone, Default)]
pub(crate) struct Feats {
    pub rolls: u32,
    /// Sixes rolled, counting both dice under `pick`.
    pub sixes: u32,
    pub steps: u32,
    pub ladders: u32,
    pub snakes: u32,
    pub longest_climb: u32,
    pub longest_slide: u32,
    /// The rolls, by anybody, that left this player alone in front.
    pub rolls_in_front: u32,
    /// The furthest behind the leader that this player was, before being alone in front.
    pub comeback: u32,
    furthest_behind: Cell,
    /// In a team game, the rolls that this player gave to a friend's counter.
    pub rolls_shared: u32,
    /// The friends that this player's rolls brought home.
    pub brought_home: u32,
    /// The rolls that this player kept from a counter that they would have put on a snake.
    pub snakes_spotted: u32,
}

impl Feats {
    /// The feats of each seat, in turn order.
    pub fn of(game: &Game) -> Vec<Self> {
        let mut everybody = vec![Self::default(); game.seats().len()];
        for made in game.moves_to_the_win() {
            everybody[made.player].count_own(made);
            if game.team().is_some() {
                everybody[made.player].count_help(made, game);
            }
            for (player, feats) in everybody.iter_mut().enumerate() {
                feats.count_place(player, &made.positions);
            }
        }
        everybody
    }

    fn count_own(&mut self, made: &Move) {
        self.rolls += 1;
        self.sixes += made.faces().iter().filter(|&&face| face == Face::SIX).count() as u32;
        self.steps += made.walk.len() as u32;
        for jump in &made.jumps {
            let (count, longest) = if jump.is_ladder() {
                (&mut self.ladders, &mut self.longest_climb)
            } else {
                (&mut self.snakes, &mut self.longest_slide)
            };
            *count += 1;
            *longest = (*longest).max(jump.from.abs_diff(jump.to).into());
        }
    }

    fn count_help(&mut self, made: &Move, game: &Game) {
        let (board, rules) = (game.board(), game.rules());
        let meets_a_snake = |from: Cell| {
            let step = step(board, rules, from, 0, made.roll);
            from < board.cells() && step.jumps(board, rules).any(|jump| !jump.is_ladder())
        };
        let mut others = made.positions.iter().enumerate().filter(|(it, _)| *it != made.mover());
        let has_spotted = !meets_a_snake(made.from) && others.any(|(_, &at)| meets_a_snake(at));
        let is_for_a_friend = made.mover() != made.player;
        self.rolls_shared += u32::from(is_for_a_friend);
        self.brought_home += u32::from(is_for_a_friend && made.to == board.cells());
        self.snakes_spotted += u32::from(has_spotted);
    }

    fn count_place(&mut self, player: usize, positions: &[Cell]) {
        let rivals = positions.iter().enumerate().filter(|&(other, _)| other != player);
        let best_rival = rivals.map(|(_, &cell)| cell).max().unwrap_or(0);
        match best_rival.checked_sub(positions[player]) {
            Some(behind) => self.furthest_behind = self.furthest_behind.max(behind),
            None => {
                self.rolls_in_front += 1;
                if self.furthest_behind > WITHIN_A_ROLL {
                    self.comeback = self.furthest_behind.into();
                }
            }
        }
    }
}
