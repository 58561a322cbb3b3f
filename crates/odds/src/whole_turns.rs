//! Where a turn leads on a board whose squares give extra rolls, so that it can branch and loop.

use super::table::{Table, Then, Weights};
use super::vectors::add_scaled;

pub(crate) struct WholeTurn {
    /// The chance of ending in each rest (a state that starts a turn).
    pub ends: Vec<f64>,
    pub finishes: f64,
    pub rolls: f64,
}

/// The rest of a turn from each state, by the elimination that `Solver` uses for whole games.
pub(crate) fn whole_turns(table: &Table, weights: &[Weights]) -> impl Iterator<Item = WholeTurn> {
    // A row has the chance of rolling again in each state, of ending in each rest, and of winning,
    // and last the mean number of rolls.
    let (states, win) = (table.len(), table.len() + table.rests);
    let mut rows = vec![vec![0.0; win + 2]; states];
    for state in (0..states).rev() {
        let (lower_rows, higher_rows) = rows.split_at_mut(state + 1);
        let row = &mut lower_rows[state];
        row[win + 1] = 1.0;
        for (hop, weight) in table.hops(state).iter().zip(weights[state]) {
            let column = match hop.then {
                Then::RollAgain => hop.to(),
                Then::NextPlayer => states + hop.to(),
                Then::Win => win,
            };
            row[column] += f64::from(weight) / 36.0;
        }
        for (higher, its_row) in (state + 1..states).zip(&*higher_rows).rev() {
            substitute(row, higher, its_row);
        }
        row[state] = 0.0;
        let escapes: f64 = row[..=win].iter().sum();
        row.iter_mut().for_each(|it| *it /= escapes);
    }
    for state in 0..states {
        let (lower_rows, rest) = rows.split_at_mut(state);
        for (lower, its_row) in lower_rows.iter().enumerate() {
            substitute(&mut rest[0], lower, its_row);
        }
    }
    rows.into_iter().map(move |row| WholeTurn {
        ends: row[states..win].to_vec(),
        finishes: row[win],
        rolls: row[win + 1],
    })
}

/// Puts what follows from `state` in the place of the chance of coming to it.
fn substitute(row: &mut [f64], state: usize, its_row: &[f64]) {
    let chance = std::mem::take(&mut row[state]);
    if chance > 0.0 {
        add_scaled(row, chance, its_row);
    }
}
