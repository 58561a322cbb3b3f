//! A missed question's ten-frames, number line or array, in characters.

use rules::{Prompt, Working};

pub(crate) fn working(prompt: &Prompt) -> Option<String> {
    let lines: Vec<String> = match prompt.working()? {
        Working::TenFrames { kept, other, is_taken_away } => {
            let mark = |place: u8| match place {
                _ if place < kept => "●",
                _ if place >= kept + other => "·",
                _ if is_taken_away => "×",
                _ => "○",
            };
            let five = |first: u8| Vec::from_iter((first..first + 5).map(mark)).join(" ");
            let row = |first: u8| (0..kept + other).step_by(10).map(move |frame| frame + first);
            [0, 5].map(|first| Vec::from_iter(row(first).map(five)).join("   ")).into()
        }
        Working::NumberLine(stops) => {
            let hop = |ends: &[u8]| {
                let sign = if ends[0] < ends[1] { '+' } else { '−' };
                format!(" ─({sign}{})→ {}", ends[0].abs_diff(ends[1]), ends[1])
            };
            vec![stops.windows(2).map(hop).fold(stops[0].to_string(), |line, hop| line + &hop)]
        }
        Working::Array { rows, each } => {
            let row = |count: usize| {
                format!("{} {}", "● ".repeat(each.into()), count * usize::from(each))
            };
            (1..=rows.into()).map(row).collect()
        }
    };
    Some(format!("  {}", lines.join("\n  ")))
}
