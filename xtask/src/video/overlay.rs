//! Turns cues into ASS subtitles: the captions, the pointer and its clicks.

use std::f64::consts::PI;
use std::ops::Range;

use anyhow::Result;
use window_driver::Point;

use super::cue::{Cue, CueSheet, Mark};
use super::format::{BAND_HEIGHT, FILM, FRAMES_A_SECOND, WINDOW};

// Colours are blue, green, red.
const NIGHT: &str = "&H1C2610&";
const CREAM: &str = "&HECFAFF&";
const GOLD: &str = "&H29C6FF&";
const BLUE: &str = "&HB82F2B&";

const ARROW: &str = "m 0 0 l 0 34 8 27 14 40 20 37 14 25 25 25";
const ARROW_STYLE: &str = r"\an7\p1\c&HFFFFFF&\bord2.2\3c&H101010&\shad2\4c&H000000&\4a&HA0&";
const RING: &str =
    "m 30 0 b 47 0 60 13 60 30 b 60 47 47 60 30 60 b 13 60 0 47 0 30 b 0 13 13 0 30 0";
const RING_SPREADING: &str = r"\fscx25\fscy25\t(0,450,0.5,\fscx115\fscy115)\fad(0,280)";
const KEY_CAP: &str = "m 10 0 l 110 0 b 116 0 120 4 120 10 l 120 30 b 120 36 116 40 110 40 \
    l 10 40 b 4 40 0 36 0 30 l 0 10 b 0 4 4 0 10 0";

type Place = (f64, f64);

const WIDTH: f64 = FILM.width as f64;
const HEIGHT: f64 = FILM.height as f64;
const CAPTION_PLACE: Place = (WIDTH / 2.0, HEIGHT - BAND_HEIGHT as f64 / 2.0);
const KEY_PLACE: Place = (WIDTH - 76.0, CAPTION_PLACE.1);
const TITLE_PLACE: Place = (WIDTH / 2.0, HEIGHT / 2.0 - 45.0);
const SUBTITLE_PLACE: Place = (WIDTH / 2.0, HEIGHT / 2.0 + 55.0);
const POINTER_START: Place = (0.6 * WIDTH, 0.45 * HEIGHT);
/// The pointer's tip is this far below and right of a control's centre, clear of a short label.
const NUDGE: f64 = 8.0;
const BAND_EDGE_HEIGHT: u32 = 3;

const RING_SECONDS: f64 = 0.45;
const KEY_SECONDS: f64 = 0.9;
/// What lasts to the end lasts this much longer, so that the last frame has it.
const OVERRUN_SECONDS: f64 = 1.0;
const GLIDE_STEPS_A_SECOND: f64 = 2.0 * FRAMES_A_SECOND;

/// From the bottom up.
#[derive(Clone, Copy)]
enum Layer {
    Band,
    BandEdge,
    Captions,
    Pointer,
    Card,
    CardWords,
}

/// `scale` is the seconds of film to a second of the game.
pub(super) fn subtitles(cues: &CueSheet, scale: f64) -> Result<String> {
    let began = cues.time_of(Mark::Begin)?;
    let in_film = |time: f64| (time - began) * scale;
    let end = in_film(cues.time_of(Mark::End)?);
    let last = end + OVERRUN_SECONDS;
    let mut overlay =
        Overlay { script: header(), pointer: POINTER_START, pointer_drawn_until: 0.0 };
    for (index, (time, cue)) in cues.0.iter().enumerate() {
        let now = in_film(*time);
        match *cue {
            Cue::Caption(text) => {
                let next =
                    cues.0[index + 1..].iter().find(|(_, cue)| matches!(cue, Cue::Caption(_)));
                overlay.caption(now..next.map_or(end, |(time, _)| in_film(*time)), text);
            }
            Cue::Glide { to, seconds } => overlay.glide(now, to, seconds),
            Cue::Click => overlay.ring(now),
            Cue::Key(label) => overlay.key(now, label),
            Cue::Card { title, subtitle } => overlay.card(now..last, title, subtitle),
            Cue::Mark(_) | Cue::Sound(_) | Cue::Music(_) => {}
        }
    }
    overlay.point_until(last);
    overlay.fill(Layer::Band, 0.0..last, WINDOW.height..FILM.height, NIGHT);
    overlay.fill(Layer::BandEdge, 0.0..last, WINDOW.height..WINDOW.height + BAND_EDGE_HEIGHT, GOLD);
    Ok(overlay.script)
}

fn header() -> String {
    format!(
        "[Script Info]\nScriptType: v4.00+\nYCbCr Matrix: None\nScaledBorderAndShadow: yes\n\
         PlayResX: {WIDTH}\nPlayResY: {HEIGHT}\n\
         [V4+ Styles]\nFormat: Name, Fontname, Fontsize, PrimaryColour, Outline, Shadow, Alignment\n\
         Style: Default,Fredoka SemiBold,38,{CREAM},0,0,5\n\
         [Events]\nFormat: Layer, Start, End, Style, Text\n"
    )
}

fn clock(seconds: f64) -> String {
    let hundredths = (100.0 * seconds).round() as u64;
    format!("0:{:02}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

struct Overlay {
    script: String,
    pointer: Place,
    pointer_drawn_until: f64,
}

impl Overlay {
    fn show(&mut self, layer: Layer, during: Range<f64>, (x, y): Place, tags: &str, text: &str) {
        let (layer, from, to) = (layer as u8, clock(during.start), clock(during.end));
        self.script += &format!(
            "Dialogue: {layer},{from},{to},Default,{{{tags}\\pos({x:.1},{y:.1})}}{text}\n"
        );
    }

    fn fill(&mut self, layer: Layer, during: Range<f64>, rows: Range<u32>, colour: &str) {
        let height = rows.len();
        let shape = format!("m 0 0 l {WIDTH} 0 {WIDTH} {height} 0 {height}");
        self.show(layer, during, (0.0, rows.start.into()), &format!(r"\an7\p1\c{colour}"), &shape);
    }

    fn caption(&mut self, during: Range<f64>, text: &str) {
        let pieces = text.split('*').zip([CREAM, GOLD].into_iter().cycle());
        let text: String =
            pieces.map(|(piece, colour)| format!(r"{{\c{colour}}}{piece}")).collect();
        self.show(Layer::Captions, during, CAPTION_PLACE, r"\fad(150,120)", &text);
    }

    fn point_until(&mut self, time: f64) {
        if time > self.pointer_drawn_until {
            let during = self.pointer_drawn_until..time;
            self.show(Layer::Pointer, during, self.pointer, ARROW_STYLE, ARROW);
            self.pointer_drawn_until = time;
        }
    }

    fn glide(&mut self, now: f64, to: Point, seconds: f64) {
        self.point_until(now);
        let (from, to) = (self.pointer, (f64::from(to.x) + NUDGE, f64::from(to.y) + NUDGE));
        let steps = (GLIDE_STEPS_A_SECOND * seconds) as u32;
        for share in (1..=steps).map(|step| f64::from(step) / f64::from(steps)) {
            let eased = (1.0 - (PI * share).cos()) / 2.0;
            self.pointer = (from.0 + eased * (to.0 - from.0), from.1 + eased * (to.1 - from.1));
            self.point_until(now + seconds * share);
        }
    }

    fn ring(&mut self, now: f64) {
        let tags = format!(r"\p1\1a&HFF&\bord4\3c{BLUE}{RING_SPREADING}");
        self.show(Layer::Captions, now..now + RING_SECONDS, self.pointer, &tags, RING);
    }

    fn key(&mut self, now: f64, label: &str) {
        let during = now..now + KEY_SECONDS;
        let (cap, ink) =
            (format!(r"\p1\fad(0,250)\c{GOLD}"), format!(r"\fs30\fad(0,250)\c{NIGHT}"));
        self.show(Layer::Captions, during.clone(), KEY_PLACE, &cap, KEY_CAP);
        self.show(Layer::Pointer, during, KEY_PLACE, &ink, label);
    }

    fn card(&mut self, during: Range<f64>, title: &str, subtitle: &str) {
        self.fill(Layer::Card, during.clone(), 0..FILM.height, NIGHT);
        let large_and_gold = format!(r"\fs120\fad(300,0)\c{GOLD}");
        self.show(Layer::CardWords, during.clone(), TITLE_PLACE, &large_and_gold, title);
        self.show(Layer::CardWords, during, SUBTITLE_PLACE, r"\fs44\fad(300,0)", subtitle);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lines that hold `text`, from 20 seconds of filming at half speed.
    fn lines_with(text: &str, cues: impl IntoIterator<Item = (f64, Cue)>) -> Vec<String> {
        let mut sheet = vec![(100.0, Cue::Mark(Mark::Begin))];
        sheet.extend(cues.into_iter().chain([(120.0, Cue::Mark(Mark::End))]));
        let script = subtitles(&CueSheet(sheet), 0.5).unwrap();
        script.lines().filter(|line| line.contains(text)).map(str::to_owned).collect()
    }

    fn times(line: &str) -> (&str, &str) {
        let fields: Vec<&str> = line.split(',').collect();
        (fields[1], fields[2])
    }

    fn glide() -> (f64, Cue) {
        (104.0, Cue::Glide { to: Point { x: 100, y: 200 }, seconds: 0.5 })
    }

    #[test]
    fn a_time_rounds_up_into_the_next_minute() {
        assert_eq!([5.25, 59.999, 83.5].map(clock), ["0:00:05.25", "0:01:00.00", "0:01:23.50"]);
    }

    #[test]
    fn a_caption_lasts_until_the_next_or_the_end() {
        let cues = [(102.0, Cue::Caption("Go up")), glide(), (106.0, Cue::Caption("Go down"))];
        let lines = lines_with("Go ", cues);
        assert_eq!(times(&lines[0]), ("0:00:01.00", "0:00:03.00"));
        assert_eq!(times(&lines[1]), ("0:00:03.00", "0:00:10.00"));
    }

    #[test]
    fn words_between_stars_are_gold() {
        let line = &lines_with("Pick", [(100.0, Cue::Caption("Pick a *counter*!"))])[0];
        let ending = format!(r"{{\c{CREAM}}}Pick a {{\c{GOLD}}}counter{{\c{CREAM}}}!");
        assert!(line.ends_with(&ending), "{line}");
    }

    #[test]
    fn the_pointer_is_drawn_once_at_every_moment() {
        let lines = lines_with(ARROW, [glide()]);
        assert_eq!(lines.len(), 32);
        assert_eq!((times(&lines[0]).0, times(&lines[31]).1), ("0:00:00.00", "0:00:11.00"));
        assert!(lines.windows(2).all(|pair| times(&pair[0]).1 == times(&pair[1]).0));
    }

    #[test]
    fn a_click_rings_where_the_pointer_has_stopped() {
        let line = &lines_with(RING, [glide(), (106.0, Cue::Click)])[0];
        assert_eq!(times(line), ("0:00:03.00", "0:00:03.45"));
        assert!(line.contains(r"\pos(108.0,208.0)"), "{line}");
    }

    #[test]
    fn the_card_outlasts_the_film() {
        let card = Cue::Card { title: "The end", subtitle: "Your turn!" };
        assert_eq!(times(&lines_with("The end", [(116.0, card)])[0]), ("0:00:08.00", "0:00:11.00"));
    }
}
