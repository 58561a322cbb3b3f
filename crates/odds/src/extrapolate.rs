//! Guesses where a slowly converging sequence of vectors is heading.

use super::vectors::{add_scaled, dot};

/// Reduced-rank extrapolation: given where an iteration stands and the steps that led there, moves
/// to the blend of its recent points whose next step would be shortest.
pub(crate) fn extrapolate(point: &mut [f64], steps: Vec<Vec<f64>>) {
    let Some(mut next_step) = steps.last().cloned() else { return };
    // Pairs of a way to move and what it does to the next step, the latter at right angles.
    let mut basis: Vec<(Vec<f64>, Vec<f64>, f64)> = Vec::new();
    let mut steps = steps.into_iter().rev().peekable();
    while let (Some(mut way), Some(earlier)) = (steps.next(), steps.peek()) {
        let mut effect = way.clone();
        add_scaled(&mut effect, -1.0, earlier);
        let noise = dot(&effect, &effect) * f64::EPSILON;
        for (other_way, other_effect, size) in &basis {
            let overlap = dot(&effect, other_effect) / size;
            add_scaled(&mut effect, -overlap, other_effect);
            add_scaled(&mut way, -overlap, other_way);
        }
        let size = dot(&effect, &effect);
        if size <= noise {
            break;
        }
        let share = dot(&next_step, &effect) / size;
        add_scaled(&mut next_step, -share, &effect);
        add_scaled(point, -share, &way);
        basis.push((way, effect, size));
    }
}
