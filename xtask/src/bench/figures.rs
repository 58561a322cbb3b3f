//! Turns samples into figures, and prints the table of them.

use std::path::Path;

use window_driver::time_of_day;

/// The first frames of a move wait for shaders and pictures.
const WARM_UP_FRAMES: usize = 20;

/// Of an even number, the lower of the middle two.
pub(super) fn median(samples: &[f64]) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() - 1) / 2]
}

/// The mean milliseconds that the log's frames in a move came after the frame before.
pub(super) fn mean_frame_time(log: &[String]) -> Option<f64> {
    let frames = log.iter().filter(|line| line.contains("screen: frame "));
    let frames: Vec<(f64, bool)> =
        frames.filter_map(|line| Some((time_of_day(line)?, line.contains("Moving")))).collect();
    let in_moves = frames.windows(2).filter(|pair| pair[1].1).skip(WARM_UP_FRAMES);
    // Midnight makes one of them negative.
    let gaps: Vec<f64> =
        in_moves.map(|pair| pair[1].0 - pair[0].0).filter(|&gap| gap > 0.0).collect();
    (!gaps.is_empty()).then(|| 1000.0 * gaps.iter().sum::<f64>() / gaps.len() as f64)
}

/// `programs` are the games, then the bare window.
pub(super) fn print_heading<'a>(mut programs: impl DoubleEndedIterator<Item = &'a Path>) {
    if let Some(bare) = programs.next_back() {
        println!("bare     {}", bare.display());
    }
    for (number, game) in (1..).zip(programs) {
        println!("build {number}  {}", game.display());
    }
    println!("\n{}", row(["", "build", "game", "baseline", "ratio"]));
}

/// One row for each build: its figure, and the baseline for it.
pub(super) fn print_rows(measure: &str, figures: impl IntoIterator<Item = (f64, f64)>) {
    for (number, (figure, baseline)) in (1..).zip(figures) {
        let [figure, baseline, ratio] = cells(figure, baseline);
        let measure = if number == 1 { measure } else { "" };
        println!("{}", row([measure, &number.to_string(), &figure, &baseline, &ratio]));
    }
}

fn cells(figure: f64, baseline: f64) -> [String; 3] {
    let ratio = if baseline > 0.0 { format!("{:.2}x", figure / baseline) } else { String::new() };
    [format!("{figure:.1}"), format!("{baseline:.1}"), ratio]
}

fn row([measure, build, figure, baseline, ratio]: [&str; 5]) -> String {
    format!("{measure:<40} {build:>5} {figure:>8} {baseline:>8} {ratio:>7}")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Frames in these states, each so many milliseconds after the last, from just before 10:01.
    fn log(runs: &[(usize, u32, &str)]) -> Vec<String> {
        let frames = runs.iter().flat_map(|&(count, gap, turn)| vec![(gap, turn); count]);
        let mut now = 57_900;
        let line = |(gap, turn)| {
            now += gap;
            let clock = format!("10:{:02}:{:02}.{:03}", now / 60_000, now / 1000 % 60, now % 1000);
            format!("2026-01-02T{clock}000Z TRACE screen: frame Playing Closed {turn}")
        };
        frames.map(line).collect()
    }

    #[test]
    fn the_median_is_the_middle_sample_or_the_lower_of_two() {
        assert_eq!(median(&[900.0, 7.0, 80.0]), 80.0);
        assert_eq!(median(&[4.0, 1.0, 3.0, 2.0]), 2.0);
    }

    #[test]
    fn only_frames_in_a_move_count_and_not_the_first_few() {
        let log = log(&[
            (1, 0, "Rolling"),
            (WARM_UP_FRAMES, 100, "Moving"),
            (10, 20, "Moving"),
            (3, 500, "Rolling"),
            (10, 40, "Moving"),
        ]);
        assert_eq!(mean_frame_time(&log).map(f64::round), Some(30.0));
        assert_eq!(mean_frame_time(&log[..=WARM_UP_FRAMES]), None);
    }

    #[test]
    fn there_is_no_ratio_to_a_baseline_of_nothing() {
        assert_eq!(cells(27.3, 18.5), ["27.3", "18.5", "1.48x"]);
        assert_eq!(cells(0.1, 0.0), ["0.1", "0.0", ""]);
    }
}
