//! How chords, tunes and accompaniments are written in a score. Keys are MIDI's: 60 is middle C.

use serde::Deserialize;

pub(super) const OCTAVE: u8 = 12;
const FIFTH: u8 = 7;

/// Each kind of chord, and its notes in semitones above the root.
const CHORDS: [(&str, &[u8]); 8] = [
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("6", &[0, 4, 7, 9]),
    ("7", &[0, 4, 7, 10]),
    ("m7", &[0, 3, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("sus", &[0, 5, 7]),
    ("add9", &[0, 2, 4, 7]),
];

/// A white key, written `c4`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Key(pub u8);

/// A chord, written `Am7`, or `C/E` to put another note in the bass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Chord {
    root: u8,
    bass: u8,
    intervals: &'static [u8],
}

/// An eighth note's worth of a line: `.` rests and `-` holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NotationStep<T> {
    Rest,
    Hold,
    Play(T),
}

/// A bar's chords and tune, written `F C | a5 - - g5 e5 - . .`. The chords share the bar equally.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Bar {
    chords: Vec<Chord>,
    pub tune: Vec<NotationStep<Key>>,
}

/// What an accompanist does with the chord.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Accompaniment {
    /// `B`
    Bass,
    /// `F`
    Fifth,
    /// `1` to `9`: one of its notes, counted from the player's lowest.
    Tone(usize),
    /// `v`: all its notes, the lowest first.
    Down,
    /// `^`: its upper notes, lightly, the highest first.
    Up,
    /// `x`: the player's lowest key, whatever the chord.
    Hit,
}

/// A bar of accompaniment that fits any chord.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Pattern(pub Vec<NotationStep<Accompaniment>>);

impl Chord {
    pub fn has(self, key: u8) -> bool {
        self.intervals.iter().any(|interval| (self.root + interval) % OCTAVE == key % OCTAVE)
    }

    pub fn keys_from(self, lowest: u8) -> impl Iterator<Item = u8> {
        (lowest..u8::MAX).filter(move |&key| self.has(key))
    }

    pub fn bass_from(self, lowest: u8) -> u8 {
        first_from(lowest, self.bass)
    }

    pub fn fifth_from(self, lowest: u8) -> u8 {
        first_from(lowest, self.root + FIFTH)
    }

    fn read(word: &str) -> Option<Self> {
        let (name, bass) = word.split_once('/').unwrap_or((word, word.get(..1)?));
        let (root, kind) = name.split_at_checked(1)?;
        let intervals = CHORDS.iter().find(|chord| chord.0 == kind)?.1;
        Some(Self { root: above_c(root)?, bass: above_c(bass)?, intervals })
    }
}

impl Bar {
    pub fn chord_at(&self, step: usize) -> Chord {
        self.chords[(step * self.chords.len() / self.tune.len()).min(self.chords.len() - 1)]
    }

    /// The step at which the chord of `step` gives way.
    pub fn chord_end(&self, step: usize) -> usize {
        let changes = |&later: &usize| self.chord_at(later) != self.chord_at(step);
        (step..self.tune.len()).find(changes).unwrap_or(self.tune.len())
    }
}

/// Everything that a line plays, with its first step and the step after its last.
pub(super) fn played<T: Copy>(line: &[NotationStep<T>]) -> impl Iterator<Item = (T, usize, usize)> {
    line.iter().enumerate().filter_map(|(start, step)| {
        let NotationStep::Play(it) = *step else { return None };
        let held =
            line[start + 1..].iter().take_while(|step| matches!(step, NotationStep::Hold)).count();
        Some((it, start, start + 1 + held))
    })
}

impl Key {
    fn read(word: &str) -> Option<Self> {
        let (letter, octave) = word.split_at_checked(1)?;
        let octave = octave.parse::<u8>().ok().filter(|octave| *octave < 8)?;
        Some(Self(OCTAVE * (octave + 1) + above_c(letter)?))
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::read(&text).ok_or_else(|| format!("`{text}` is not a key"))
    }
}

impl TryFrom<String> for Bar {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let read = |(chords, tune): (&str, &str)| {
            let chords = chords.split_whitespace().map(Chord::read).collect::<Option<_>>()?;
            Some(Self { chords, tune: read_line(tune, Key::read)? })
        };
        let is_whole = |bar: &Self| !bar.chords.is_empty() && !bar.tune.is_empty();
        let bar = text.split_once('|').and_then(read).filter(is_whole);
        bar.ok_or_else(|| format!("`{text}` is not a bar"))
    }
}

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let stroke = |word: &str| match word {
            "B" => Some(Accompaniment::Bass),
            "F" => Some(Accompaniment::Fifth),
            "v" => Some(Accompaniment::Down),
            "^" => Some(Accompaniment::Up),
            "x" => Some(Accompaniment::Hit),
            _ => word.parse::<usize>().ok()?.checked_sub(1).map(Accompaniment::Tone),
        };
        read_line(&text, stroke).map(Self).ok_or_else(|| format!("`{text}` is not a pattern"))
    }
}

fn read_line<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<Vec<NotationStep<T>>> {
    let step = |word| match word {
        "." => Some(NotationStep::Rest),
        "-" => Some(NotationStep::Hold),
        _ => read(word).map(NotationStep::Play),
    };
    text.split_whitespace().map(step).collect()
}

fn above_c(letter: &str) -> Option<u8> {
    let mut scale = ["c", "d", "e", "f", "g", "a", "b"].into_iter().zip([0, 2, 4, 5, 7, 9, 11]);
    scale.find(|(name, _)| name.eq_ignore_ascii_case(letter)).map(|(_, semitones)| semitones)
}

/// The first key from `lowest` up that is some octaves from `key`.
fn first_from(lowest: u8, key: u8) -> u8 {
    lowest + (key + OCTAVE - lowest % OCTAVE) % OCTAVE
}
