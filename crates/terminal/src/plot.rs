//! Charts and figures made of text, for the odds and for simulations.

use odds::Odds;
use text::{Phrase, phrase};

use super::style::{self, FAINT, LADDER, paint};

const WIDTH: usize = 64;
const HEIGHT: usize = 10;
/// The room left of the axis, and the least from one mark on it to the next.
const MARGIN: usize = 6;
const MARK_SPACING: usize = 10;
/// The share of games that the chart covers.
const SHOWN: f64 = 0.99;
/// From here on, a number of turns is written as a power of ten.
const LONG_MARK: f64 = 1e7;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The length of the bar for a certain win.
const WIN_BAR: f64 = 40.0;

/// A number to so many decimals, or as a power of ten where it would be too long to read.
pub(crate) fn figure(value: f64, decimals: usize) -> String {
    if value < 1e12 { format!("{value:.decimals$}") } else { format!("{value:.3e}") }
}

/// The chance to finish against the turn, in bars of one turn or of a round number of them.
pub(crate) fn distribution(odds: &Odds) -> String {
    let last = odds.turns_to_end(SHOWN);
    let turns = round_up(last / WIDTH as f64);
    let chance =
        |bar: f64| odds.chance_beyond(bar * turns) - odds.chance_beyond((bar + 1.0) * turns);
    let bars: Vec<f64> = (0..(last / turns).ceil() as u32).map(|bar| chance(bar.into())).collect();
    let tallest = bars.iter().copied().fold(0.0, f64::max);
    let thickness = (WIDTH / bars.len().max(1)).clamp(1, 4);

    let unit = if turns < LONG_MARK { Phrase::decimal(turns.round()) } else { mark(turns).into() };
    let mut lines = vec![phrase!("odds-chart", turns = unit).to_string()];
    for level in (0..HEIGHT).rev() {
        let block = |chance: &f64| {
            let eighths = (chance / tallest * (8 * HEIGHT) as f64).round() as usize;
            EIGHTHS[eighths.saturating_sub(8 * level).min(8)].to_string().repeat(thickness)
        };
        let top = 100.0 * tallest * (level + 1) as f64 / HEIGHT as f64;
        let axis = match (level + 1) % (HEIGHT / 2) {
            0 => format!("{top:>MARGIN$.1}% ┤"),
            _ => format!("{:MARGIN$}  │", ""),
        };
        let row: String = bars.iter().map(block).collect();
        lines.push(paint(FAINT, axis) + &paint(LADDER, row.trim_end()));
    }
    lines.extend(turn_axis(bars.len(), thickness, turns));
    lines.join("\n")
}

/// The line under the bars, and the numbers under that.
fn turn_axis(bars: usize, thickness: usize, turns: f64) -> [String; 2] {
    let spacing = (round_up(MARK_SPACING as f64 / thickness as f64) as usize).min(bars) * thickness;
    let (mut line, mut numbers) = (String::new(), String::new());
    for column in 1..=bars * thickness {
        let is_marked = column % spacing == 0;
        line.push(if is_marked { '┬' } else { '─' });
        if is_marked {
            numbers += &format!("{:>spacing$}", mark((column / thickness) as f64 * turns));
        }
    }
    [
        paint(FAINT, format!("{:MARGIN$}  └{line}", "")),
        format!("{:>MARGIN$}   {numbers}", phrase!("odds-chart-axis")),
    ]
}

/// A round number, in few enough characters to stand under the axis.
fn mark(turns: f64) -> String {
    if turns < LONG_MARK {
        format!("{turns:.0}")
    } else {
        format!("{turns:.1e}").replace(".0e", "e")
    }
}

/// The first of 1, 2, 3, 5, 10, 20, 30, 50 and so on that is no less than `least`.
fn round_up(least: f64) -> f64 {
    let power = 10.0_f64.powf(least.max(1.0).log10().floor());
    let mut round = [1.0, 2.0, 3.0, 5.0].into_iter().map(|it| it * power);
    round.find(|&it| it >= least).unwrap_or(10.0 * power)
}

/// A line for each player: the label, the chance to win, and a bar.
pub(crate) fn wins(labels: impl IntoIterator<Item = Phrase>, chances: &[f64]) -> String {
    let line = |(player, (label, chance)): (usize, (&String, &f64))| {
        let bar = paint(style::counter(player).1, "█".repeat((chance * WIN_BAR).round() as usize));
        let label = style::as_player(player, label);
        format!("  {label}  {:6.2}%  {bar}", 100.0 * chance)
    };
    style::aligned(labels).iter().zip(chances).enumerate().map(line).collect::<Vec<_>>().join("\n")
}
