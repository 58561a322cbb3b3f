//! Reads what the game logs of its frames, its sounds and its music.

use window_driver::time_of_day;

const SECONDS_A_DAY: f64 = 86_400.0;

#[derive(Debug, PartialEq)]
pub(super) enum Entry {
    Frame,
    /// By the name that `snl samples sound` takes.
    Sound(String),
    /// `None` is silence.
    Music(Option<Piece>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Piece {
    pub world: String,
    pub gain: f32,
}

/// The entry and its time in seconds since 1970, which must be within half a day of `now`.
pub(super) fn parse(line: &str, now: f64) -> Option<(f64, Entry)> {
    let (stamp, rest) = line.split_once(' ')?;
    let (_level, message) = rest.trim_start().split_once(' ')?;
    let entry = match message.split_once(": ")? {
        ("screen", what) if what.starts_with("frame ") => Entry::Frame,
        ("sound", name) => Entry::Sound(name.to_owned()),
        ("music", what) => Entry::Music(parse_piece(what)),
        _ => return None,
    };
    let since_midnight = time_of_day(stamp)?;
    let days = ((now - since_midnight) / SECONDS_A_DAY).round();
    Some((days * SECONDS_A_DAY + since_midnight, entry))
}

fn parse_piece(logged: &str) -> Option<Piece> {
    let (world, gain) = logged.strip_prefix("Playing(")?.strip_suffix(')')?.split_once(", ")?;
    Some(Piece { world: world.to_owned(), gain: gain.parse().ok()? })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(message: &str) -> Option<Entry> {
        parse(&format!("1970-01-01T00:00:01.000000Z {message}"), 0.0).map(|(_, entry)| entry)
    }

    #[test]
    fn frames_sounds_and_music_are_read_and_nothing_else() {
        let night = Piece { world: "Night".into(), gain: 0.49 };
        assert_eq!(entry("TRACE screen: frame Won Closed -"), Some(Entry::Frame));
        assert_eq!(entry("DEBUG sound: Hop(2)"), Some(Entry::Sound("Hop(2)".into())));
        assert_eq!(entry("DEBUG music: Playing(Night, 0.49)"), Some(Entry::Music(Some(night))));
        assert_eq!(entry("DEBUG music: Fading"), Some(Entry::Music(None)));
        assert_eq!(entry("DEBUG screen: rest Won Closed -\tsound: on@1,2"), None);
        assert_eq!(parse("ALSA lib sound: no card", 0.0), None);
    }

    #[test]
    fn a_line_from_before_midnight_keeps_its_day() {
        let line = "1970-01-03T23:59:58.500000Z DEBUG sound: Roll";
        let midnight = 3.0 * SECONDS_A_DAY;
        for now in [midnight - 1.0, midnight + 600.0] {
            assert_eq!(parse(line, now).map(|(time, _)| time), Some(midnight - 1.5));
        }
    }
}
