//! Files that a picture needs in the data folder, in formats that every later release reads.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::Result;
use serde_json::{Value, json};
use window_driver::output_of;

use crate::tools::{CONVERT, words};

const SAMPLE_SAVE: &str = include_str!("../../../tests/formats/save-1.json");
const SAMPLE_HISTORY: &str = include_str!("../../../tests/formats/history-2.json");

const SAMPLE_BOARD: &str = include_str!("../../../tests/formats/board-3.toml");
const MORE_WORDS: &str =
    "4 = 'said'\n10 = 'friend'\n15 = 'Hop on one leg'\n20 = 'people'\n22 = 'night'";
const LARGEST_BOARD: &str = "columns = 20\nrows = 20
ladders = [[3, 78], [30, 112], [95, 186], [150, 251], [204, 283], [270, 352], [318, 397]]
snakes = [[66, 14], [138, 59], [192, 88], [245, 163], [309, 228], [366, 287], [399, 322]]";
const SMALLEST_BOARD: &str = "columns = 3\nrows = 3\nladders = [[3, 5]]\nsnakes = [[7, 1]]";
const LADDER_IN_THE_MIDDLE: &str =
    "columns = 5\nrows = 5\nladders = [[13, 22], [2, 10]]\nsnakes = [[24, 15], [14, 4]]";
const PHOTOGRAPHED_BOARD: &str = "columns = 5\nrows = 4\nladders = [[3, 11]]\nsnakes = [[19, 8]]
picture = \"board.jpg\"\nmargin = 0.05";

#[derive(Clone, Copy)]
pub enum Fixture {
    /// A saved game and two earlier ones.
    UnfinishedGames,
    History,
    ReducedMotion,
    /// With reduced motion too.
    ChancesShown,
    // Each of these is `board.toml`.
    LargestBoard,
    SmallestBoard,
    LadderInTheMiddle,
    SpecialSquares,
    Photograph,
}

impl Fixture {
    pub fn write(self, data: &Path) -> Result<()> {
        let (file, contents) = match self {
            Self::UnfinishedGames => return write_unfinished_games(data),
            Self::History => ("history.json", history()?.to_string()),
            Self::ReducedMotion | Self::ChancesShown => {
                let chances = matches!(self, Self::ChancesShown);
                let settings =
                    json!({"version": 1, "reduced_motion": true, "show_chances": chances});
                ("settings.json", settings.to_string())
            }
            Self::LargestBoard => ("board.toml", LARGEST_BOARD.to_owned()),
            Self::SmallestBoard => ("board.toml", SMALLEST_BOARD.to_owned()),
            Self::LadderInTheMiddle => ("board.toml", LADDER_IN_THE_MIDDLE.to_owned()),
            Self::SpecialSquares => ("board.toml", format!("{SAMPLE_BOARD}{MORE_WORDS}")),
            Self::Photograph => {
                paint_board(&data.join("board.jpg"))?;
                ("board.toml", PHOTOGRAPHED_BOARD.to_owned())
            }
        };
        Ok(fs::write(data.join(file), contents)?)
    }
}

/// Each age is far from where its wording, such as "3 hours ago", would change.
fn write_unfinished_games(data: &Path) -> Result<()> {
    fs::create_dir(data.join("earlier-games"))?;
    for (file, names, age) in [
        ("save.json", ["Foxy", "Sunny"], Duration::from_mins(3 * 60 + 10)),
        ("earlier-games/1.json", ["Zoë", "Grandpa"], Duration::from_hours(2 * 24 + 1)),
        ("earlier-games/2.json", ["Red", "Blue"], Duration::from_hours(40 * 24 + 1)),
    ] {
        let mut save: Value = serde_json::from_str(SAMPLE_SAVE)?;
        let saved_at = (SystemTime::now() - age).duration_since(UNIX_EPOCH)?;
        save["board"]["picture"] = Value::Null;
        save["id"] = json!(format!("{:016x}", age.as_secs()));
        save["saved_at_ms"] = json!(1000 * saved_at.as_secs());
        for (seat, name) in names.into_iter().enumerate() {
            save["seats"][seat]["name"] = json!(name);
        }
        fs::write(data.join(file), save.to_string())?;
    }
    Ok(())
}

fn history() -> Result<Value> {
    const WINNERS_AND_LOSERS: [[(&str, &str); 2]; 6] = [
        [("Foxy", "fox"), ("Hoppy", "frog")],
        [("Foxy", "fox"), ("Sunny", "chick")],
        [("Hoppy", "frog"), ("Foxy", "fox")],
        [("Foxy", "fox"), ("Grandpa", "robot")],
        [("Zoë", "cat"), ("Sunny", "chick")],
        [("Hoppy", "frog"), ("Grandpa", "robot")],
    ];
    let mut history: Value = serde_json::from_str(SAMPLE_HISTORY)?;
    let games = WINNERS_AND_LOSERS.iter().enumerate().map(|(index, players)| {
        // The first sample has no awards.
        let mut game = history["games"][1 + index % 3].clone();
        game["id"] = json!(format!("{index:016x}"));
        (game["players"], game["winner"]) = (json!(players.map(|it| it.0)), json!(0));
        game["counters"] = json!(players.map(|it| it.1));
        game
    });
    history["games"] = games.collect();
    Ok(history)
}

/// Stands in for a photograph of [`PHOTOGRAPHED_BOARD`], with nothing of the game's own drawing.
fn paint_board(file: &Path) -> Result<()> {
    const CELLS: &str = "-size 5x4 pattern:gray50 -scale 900x720 -colorspace sRGB -type TrueColor \
        +level-colors #d9a066,#f6e7c1";
    const BORDER: &str = "-bordercolor #6b3f1d -border 50x40";
    const LADDER: &str = "line 490,650 130,290 line 520,620 160,260";
    const SNAKE: &str = "bezier 320,130 640,200 240,400 500,490";
    let mut convert = CONVERT.command()?;
    convert.args(words(CELLS)).args(words(BORDER)).args(["-fill", "none"]);
    convert.args(["-stroke", "#27496d", "-strokewidth", "10", "-draw", LADDER]);
    convert.args(["-stroke", "#a8322d", "-strokewidth", "26", "-draw", SNAKE]);
    output_of(convert.arg(file))?;
    Ok(())
}
