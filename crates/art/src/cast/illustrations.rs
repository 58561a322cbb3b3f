//! Stickers, medals and the pictures of rules and settings, from `assets/art/illustrations.svg`.

use rules::{Award, BoardPath, Counter, Day, Die, Entry, Face, Finish, Jumps, Sixes, WayOfMoving};
use serde::{Deserialize, Serialize};

use super::INK;
use super::counters::counter;
use super::faces::Mood;
use crate::Drawing;
use crate::drawing::put;
use crate::geometry::{Point, point};
use crate::interned::{Interned, interned};
use crate::lettering::Lettering;
use crate::props::{SQUARE, die_face};
use crate::sheet::{Sheet, part_name, sheet};

static ILLUSTRATIONS: Sheet = sheet!("illustrations");

const MEDAL_CENTRE: Point = point(50.0, 61.0);
const ROSETTE_CENTRE: Point = point(50.0, 40.0);
const NUMERAL_SIZE: f32 = 46.0;
const SLATE_WIDTH: f32 = 68.0;

/// A small coloured picture. Its part in the sheet has the same name, as in `entry-six`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Illustration {
    Sticker(Award),
    /// For a place: gold, silver, bronze, and after those a rosette.
    Medal(u8),
    Crown,
    Zed,
    DizzyStar,
    Heart,
    Pick(bool),
    Entry(Entry),
    Sixes(Sixes),
    Jumps(Jumps),
    Bump(bool),
    Finish(Finish),
    RealDie(bool),
    Moving(WayOfMoving),
    /// A race, or a team with its day.
    Team(Option<Day>),
    Die(Die),
    Path(BoardPath),
    /// It carries a character home by the handle at the foot of its box.
    Lantern,
    Home,
    Bedtime,
    /// A ladder with a face, to ask a question.
    TalkingLadder,
    NoQuestions,
    Dots,
    /// A slate with a sum on it.
    Slate(#[serde(deserialize_with = "interned")] Interned),
    /// A star that has been earned, or the empty place for one.
    Star(bool),
    /// The amulet that saves from one snake.
    Charm,
    Progress,
    Class,
    /// The teacher has paused the class.
    Pause,
    Spreadsheet,
    Folder,
    Clipboard,
    Tortoise,
    Walker,
    Hare,
    Lightning,
    Notes,
    Feather,
    Chances,
    Screen,
    Palette,
    /// Easy to see, hear and press.
    Access,
    CloseView,
    /// High contrast, and whether it is dark.
    Contrast(bool),
    /// One accessibility switch, or two.
    Switches(u8),
    MakeBoard,
    DrawJumps,
    Words,
    Rubber,
    BoardSize,
    Camera,
    NewPlayer,
    Invite,
    Join,
    /// A frame round a square that keeps a board from being played.
    ErrorFrame,
    /// This and the next two make the editor's sketch of a jump. The bead is white, to be tinted.
    SketchRung,
    SketchBead,
    SketchHead,
    /// A line of the grid over a photo, to be stretched along its length.
    GridLine,
    GridCorner,
}

/// An illustration in a 100 by 100 box.
pub fn illustration(illustration: Illustration) -> Drawing {
    let shapes = match illustration {
        Illustration::Medal(place) => medal(place),
        Illustration::Slate(sum) => slate(sum),
        _ => {
            let name = part_name(illustration).replace('(', "-").replace(')', "");
            ILLUSTRATIONS.part(&name).to_owned()
        }
    };
    let (shared, borrowed) = (ILLUSTRATIONS.part("shapes"), borrowed_pictures(&shapes));
    let style = format!("fill='none' stroke='{INK}' stroke-width='3'");
    Drawing::new(SQUARE, format!("<defs>{shared}{borrowed}</defs><g {style}>{shapes}</g>"))
}

fn slate(sum: &str) -> String {
    let chalk = Lettering::new(sum);
    let size = NUMERAL_SIZE * (SLATE_WIDTH / chalk.width(NUMERAL_SIZE)).min(1.0);
    let chalk = chalk.centred(SQUARE.centre(), size);
    format!("{}<path d='{chalk}' fill='#fff' stroke='none'/>", ILLUSTRATIONS.part("slate"))
}

fn medal(place: u8) -> String {
    let (part, centre) = match place {
        1 => ("gold-medal", MEDAL_CENTRE),
        2 => ("silver-medal", MEDAL_CENTRE),
        3 => ("bronze-medal", MEDAL_CENTRE),
        _ => ("rosette", ROSETTE_CENTRE),
    };
    let numeral = Lettering::new(&place.to_string()).centred(centre, NUMERAL_SIZE);
    format!("{}<path d='{numeral}' fill='{INK}' stroke='none'/>", ILLUSTRATIONS.part(part))
}

/// The characters and dice that `shapes` uses, under such names as `fox-happy` and `die-6`.
fn borrowed_pictures(shapes: &str) -> String {
    let mut svg = String::new();
    let mut lend = |id: String, draw: &dyn Fn() -> Drawing| {
        if shapes.contains(&format!("\"#{id}\"")) {
            put!(&mut svg, "<g id='{id}' stroke='none'>{}</g>", draw().elements);
        }
    };
    for face in Face::ALL {
        lend(format!("die-{}", face.get()), &|| die_face(face));
    }
    for who in Counter::ALL {
        for mood in Mood::ALL {
            lend(format!("{}-{}", part_name(who), part_name(mood)), &|| counter(who, mood));
        }
    }
    svg
}
