//! Sums over slices of numbers.

pub(crate) fn add_scaled(target: &mut [f64], factor: f64, source: &[f64]) {
    for (target, source) in target.iter_mut().zip(source) {
        *target += factor * source;
    }
}

/// The sum of the products of two equally long slices, in four running sums so that it vectorises.
pub(crate) fn dot(left: &[f64], right: &[f64]) -> f64 {
    let ((left, left_over), (right, right_over)) = (left.as_chunks::<4>(), right.as_chunks::<4>());
    let mut sums = [0.0; 4];
    for (left, right) in left.iter().zip(right) {
        for lane in 0..4 {
            sums[lane] += left[lane] * right[lane];
        }
    }
    sums.into_iter().chain(left_over.iter().zip(right_over).map(|(a, b)| a * b)).sum()
}
