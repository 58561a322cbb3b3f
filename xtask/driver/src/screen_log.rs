//! Reads what the game logs of its screen: `screen: rest STATES`, then a tab and `LABEL@X,Y` for
//! each control; and `screen: frame STATES`.

use crate::Point;

/// How much the game is asked to log.
#[derive(Clone, Copy, Debug)]
pub enum Logging {
    /// Nothing of its screen, so no control can be found.
    Errors,
    /// A line whenever it comes to rest.
    Rests,
    /// A line for every frame too.
    Frames,
    /// And one for every sound and every change of the music.
    FramesAndSounds,
}

impl Logging {
    pub(crate) fn filter(self) -> &'static str {
        match self {
            Self::Errors => "error",
            Self::Rests => "error,screen=debug",
            Self::Frames => "error,screen=trace",
            Self::FramesAndSounds => "error,screen=trace,sound=debug,music=debug",
        }
    }
}

#[derive(Debug, PartialEq)]
pub(crate) enum ScreenLine<'a> {
    Rest { states: &'a str, controls: &'a str },
    Frame { states: &'a str },
}

impl<'a> ScreenLine<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (kind, details) = line.split_once("screen: ")?.1.split_once(' ')?;
        let (states, controls) = details.split_once('\t').unwrap_or((details, ""));
        match kind {
            "rest" => Some(Self::Rest { states, controls }),
            "frame" => Some(Self::Frame { states }),
            _ => None,
        }
    }
}

/// The seconds since midnight, from a line that starts like `2026-01-02T10:20:30.400000Z`.
pub fn time_of_day(line: &str) -> Option<f64> {
    let clock = line.split_once('T')?.1.split_once('Z')?.0;
    clock.split(':').try_fold(0.0, |total, part| Some(60.0 * total + part.parse::<f64>().ok()?))
}

fn newest_first(log: &[String]) -> impl Iterator<Item = ScreenLine<'_>> {
    log.iter().rev().filter_map(|line| ScreenLine::parse(line))
}

/// Whether the window came to rest in these states and has not left them. Scenery may be moving.
pub(crate) fn is_at_rest(log: &[String], wanted: &str) -> bool {
    let mut drawn_since = None;
    for line in newest_first(log) {
        let (ScreenLine::Rest { states, .. } | ScreenLine::Frame { states }) = line;
        if !states.starts_with(wanted) || *drawn_since.get_or_insert(states) != states {
            return false;
        }
        if matches!(line, ScreenLine::Rest { .. }) {
            return true;
        }
    }
    false
}

/// Whether the window came to rest in these states and has logged no frame since.
pub(crate) fn is_asleep(log: &[String], wanted: &str) -> bool {
    let newest = newest_first(log).next();
    matches!(newest, Some(ScreenLine::Rest { states, .. }) if states.starts_with(wanted))
}

pub(crate) fn has_drawn(log: &[String], wanted: &str) -> bool {
    newest_first(log)
        .any(|line| matches!(line, ScreenLine::Frame { states } if states.starts_with(wanted)))
}

/// Each control's label and centre, from the last time that the window was at rest.
pub(crate) fn controls(log: &[String]) -> Vec<(&str, Point)> {
    let listed = newest_first(log).find_map(|line| match line {
        ScreenLine::Rest { controls, .. } => Some(controls),
        ScreenLine::Frame { .. } => None,
    });
    listed.unwrap_or_default().split('\t').filter_map(parse_control).collect()
}

fn parse_control(entry: &str) -> Option<(&str, Point)> {
    let (label, place) = entry.rsplit_once('@')?;
    let (x, y) = place.split_once(',')?;
    Some((label, Point { x: x.parse().ok()?, y: y.parse().ok()? }))
}

#[cfg(test)]
mod tests {
    use super::*;

    const WAITING: &str = "rest Playing Closed Waiting\tMenu@1230,55\tRoll dice@1047,741";

    fn log(messages: &[&str]) -> Vec<String> {
        let line = |message| format!("2026-01-02T10:20:30.400000Z DEBUG screen: {message}");
        messages.iter().map(line).collect()
    }

    #[test]
    fn controls_come_from_the_newest_rest() {
        let log = log(&["rest Setup Closed -\tMenu@1,2", WAITING, "frame Playing Closed Rolling"]);
        let expected =
            [("Menu", Point { x: 1230, y: 55 }), ("Roll dice", Point { x: 1047, y: 741 })];
        assert_eq!(controls(&log), expected);
    }

    #[test]
    fn a_label_may_hold_what_parts_it_from_its_place() {
        let log = log(&["rest Setup Boards -\tTea@5, screen: on@30,-4"]);
        assert_eq!(controls(&log), [("Tea@5, screen: on", Point { x: 30, y: -4 })]);
    }

    #[test]
    fn states_are_matched_from_their_start() {
        let log = log(&[WAITING]);
        assert!(is_at_rest(&log, "") && is_at_rest(&log, "Playing Closed"));
        assert!(!is_at_rest(&log, "Closed") && !is_at_rest(&log, "Playing Pause"));
    }

    #[test]
    fn moving_scenery_is_at_rest_but_not_asleep() {
        let log = log(&[WAITING, "frame Playing Closed Waiting"]);
        assert!(is_at_rest(&log, "Playing") && !is_asleep(&log, "Playing"));
    }

    #[test]
    fn a_rest_ends_with_a_frame_in_other_states() {
        let log = log(&[WAITING, "frame Playing Closed Moving", "frame Playing Closed Waiting"]);
        assert!(!is_at_rest(&log, "Playing"));
        assert!(has_drawn(&log, "Playing Closed Moving") && !has_drawn(&log, "Won"));
    }

    #[test]
    fn other_lines_are_passed_over() {
        let mut log = log(&[WAITING]);
        log.push("note: Saved the board".to_owned());
        assert!(is_asleep(&log, "Playing") && !is_at_rest(&log[1..], ""));
    }
}
