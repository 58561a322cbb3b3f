//! When a lone counter finishes, turn by turn, and who wins when such counters race.

use std::iter;

/// The listed distribution ends once the chance of a longer game is below this.
const UNLISTED: f64 = 1e-12;
/// A share that is missed by less than this has been reached but for rounding.
const ROUNDING: f64 = 1e-13;

/// A run of turns, in each of which a counter still playing has the chance `hazard` to finish.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub turns: f64,
    pub hazard: f64,
}

impl Span {
    /// The span in which a counter has `chance` of finishing at all.
    pub fn with_chance(turns: f64, chance: f64) -> Self {
        Self { turns, hazard: Self { turns: 1.0 / turns, hazard: chance }.chance() }
    }

    /// The chance to finish in any of its turns.
    fn chance(self) -> f64 {
        if self.turns == 1.0 || self.hazard == 0.0 {
            self.hazard
        } else {
            -(self.turns * (-self.hazard).ln_1p()).exp_m1()
        }
    }

    /// How many of its turns are played on average.
    pub fn mean_turns(self) -> f64 {
        if self.hazard == 0.0 { self.turns } else { self.chance() / self.hazard }
    }
}

/// The distribution of the turn on which a counter finishes. Its last span has no end.
#[derive(Clone, Debug)]
pub(crate) struct Curve(pub Vec<Span>);

impl Curve {
    /// For each span: the turns before it, the chance of still playing at its start, and the span.
    fn timeline(&self) -> impl Iterator<Item = (f64, f64, Span)> {
        self.0.iter().scan((0.0, 1.0), |(before, playing), &span| {
            let item = (*before, *playing, span);
            *before += span.turns;
            *playing *= 1.0 - span.chance();
            Some(item)
        })
    }

    /// The chance to finish on turn 1, 2, 3 and so on.
    pub fn chances(&self) -> impl Iterator<Item = f64> {
        let hazards = self.0.iter().flat_map(|it| iter::repeat_n(it.hazard, it.turns as usize));
        hazards.scan(1.0, |playing, hazard| {
            let chance = (*playing > UNLISTED).then_some(*playing * hazard)?;
            *playing -= chance;
            Some(chance)
        })
    }

    /// The chance of needing more than `turns` turns.
    pub fn chance_beyond(&self, turns: f64) -> f64 {
        let begun = self.timeline().take_while(|&(before, ..)| before < turns);
        begun.last().map_or(1.0, |(before, playing, span)| {
            playing * (1.0 - Span { turns: turns - before, ..span }.chance())
        })
    }

    /// The first turn by which `share` of all games are over.
    pub fn quantile(&self, share: f64) -> f64 {
        let left = 1.0 - share + ROUNDING;
        let open = self.timeline().take_while(|&(_, playing, _)| playing > left);
        open.last().map_or(0.0, |(before, playing, span)| {
            let needed = (left / playing).ln() / (-span.hazard).ln_1p();
            before + needed.ceil().clamp(1.0, span.turns)
        })
    }
}

/// The outcome for counters that never affect one another.
pub(crate) struct Race {
    /// Each one's chance to finish first.
    pub win: Vec<f64>,
    /// The mean number of turns that they take between them.
    pub turns: f64,
}

impl Race {
    /// Races curves that were forecast together, and so share their spans, in the order of play.
    pub fn new(curves: &[&Curve]) -> Self {
        let longest = curves.iter().map(|curve| &curve.0[..]).max_by_key(|spans| spans.len());
        let mut race = Self { win: vec![0.0; curves.len()], turns: 0.0 };
        let mut wins_a_round = vec![0.0; curves.len()];
        let mut playing = 1.0;
        for (index, span) in longest.unwrap_or_default().iter().enumerate() {
            let (mut gets_a_turn, mut turns_a_round) = (1.0, 0.0);
            for (wins, Curve(spans)) in wins_a_round.iter_mut().zip(curves) {
                *wins = gets_a_turn * spans[index.min(spans.len() - 1)].hazard;
                turns_a_round += gets_a_turn;
                gets_a_turn -= *wins;
            }
            let game = Span { hazard: wins_a_round.iter().sum::<f64>().min(1.0), ..*span };
            let rounds = playing * game.mean_turns();
            race.win.iter_mut().zip(&wins_a_round).for_each(|(win, wins)| *win += rounds * wins);
            race.turns += rounds * turns_a_round;
            playing *= 1.0 - game.chance();
        }
        // Takes out the rounding, so that a certain win is exactly 1.
        let total: f64 = race.win.iter().sum();
        race.win.iter_mut().for_each(|win| *win /= total);
        race
    }
}
