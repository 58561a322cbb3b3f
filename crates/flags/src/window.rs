//! The window program's command line. It names no Bevy type, so that `snl` can write its manual.

use clap::Parser;
use store::Speed;
use text::phrase;

use super::{GameFlags, RoomFlags};

const HEADING: &str = "Window";
/// No graphics card draws a larger window.
const MAX_SIDE: u32 = 16_384;

/// Snakes and Ladders for one to four people, in a window
#[derive(Parser, Clone, Debug, Default)]
#[command(name = "snakes-and-ladders", version, max_term_width = 100)]
#[command(after_help = "The same game in a terminal: snl play")]
pub struct WindowFlags {
    #[command(flatten)]
    pub game: GameFlags,

    #[command(flatten)]
    pub room: RoomFlags,

    /// The look of the board and the window [default: the board's own world]
    #[arg(long, help_heading = HEADING, value_name = "NAME")]
    pub theme: Option<String>,

    /// The language, such as de or pt [default: the one last chosen, or the system's]
    #[arg(long, help_heading = HEADING, value_name = "TAG")]
    pub language: Option<String>,

    /// How fast the die and the counters move
    #[arg(long, help_heading = HEADING, ignore_case = true)]
    pub speed: Option<Speed>,

    /// The window's size, such as 1280x800
    #[arg(long, help_heading = HEADING, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<[u32; 2]>,

    /// Fill the screen
    #[arg(long, help_heading = HEADING)]
    pub fullscreen: bool,
}

fn parse_size(typed: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let size = typed.split_once(['x', 'X', '×']);
    size.and_then(|(width, height)| Some([side(width)?, side(height)?]))
        .ok_or_else(|| phrase!("flag-bad-size", most = MAX_SIDE).to_string())
}
