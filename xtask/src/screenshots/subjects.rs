//! Every dialog and notable state. Each has a launch of its own, so none depends on another.

use std::fs;

use anyhow::{Result, ensure};
use window_driver::{Game, Point, Size};

use self::Step::{PointAtMiddleOfBoard, Press, Roll};
use super::fixtures::Fixture;
use super::studio::{Studio, play_until};

const SETUP: &str = "Setup Closed";
const WAITING: &str = "Playing Closed Waiting";
const COUNTING: &str = "Playing Closed Counting";
const ANSWERING: &str = "Playing Closed Answering";
const EDITING: &str = "Editing Closed";
const CHANGE: Step = Press("Change Spelling");
const OWN_BOARD_IN_SETUP: &str = "--board board.toml";
const CHARACTER: Step = Press("Player 1's counter");
const START: Step = Press("Start game");
const TWO_PLAYERS: &str = "--player Foxy --player Hoppy --dice 4,3,5";
const TWO_DICE: &str = "--player Foxy --player Hoppy --pick --dice 4,6";
const OWN_BOARD: &str = "--player Foxy --player Hoppy --dice 3,2 --board board.toml";
const ARABIC_AND_HINDI: &str = "--player ليلى --player प्रिया --dice 4,1";
const WHOLE_GAME: &str = "--player Foxy --player Hoppy --auto --dice 1,4,6,2,6,5,1,3,4,1,6,2,3";
const EVERY_PLACE: &str =
    "--player Foxy --player Hoppy --player Sunny --player Zoë --auto --play-on --board=bunny-hop";

pub(super) const ALL: &[Subject] = &[
    subject("setup-1-player", SETUP, &[Press("1 player")]),
    subject("setup-4-players", SETUP, &[Press("4 players")]),
    subject("setup-continue", SETUP, &[]).with(Fixture::UnfinishedGames),
    subject("boards", "Setup Boards", &[Press("Boards")]).flags("--board=classic"),
    subject("surprise-me", "Setup Surprise", &[Press("Boards"), Press("Surprise me")]),
    subject("board-chores", "Setup BoardActions", &[Press("Boards"), Press("More")])
        .flags("--board=coral-reef"),
    subject("share", "Setup Share", &[Press("Boards"), Press("More"), Press("Share")]),
    subject("editor", EDITING, &[Press("Boards"), CHANGE])
        .flags(OWN_BOARD_IN_SETUP)
        .with(Fixture::SpecialSquares),
    subject("editor-size", EDITING, &[Press("Boards"), CHANGE, Press("Size")])
        .flags(OWN_BOARD_IN_SETUP)
        .with(Fixture::SpecialSquares),
    subject("editor-world", EDITING, &[Press("Boards"), CHANGE, Press("World")])
        .flags(OWN_BOARD_IN_SETUP)
        .with(Fixture::SpecialSquares),
    subject("editor-photo", EDITING, &[Press("Boards"), Press("Change board"), Press("Photo")])
        .flags(OWN_BOARD_IN_SETUP)
        .with(Fixture::Photograph),
    subject("special-squares", WAITING, &[Roll(2)])
        .flags("--player Foxy --player Hoppy --dice 5,6 --board board.toml")
        .with(Fixture::SpecialSquares),
    subject("house-rules", "Setup HouseRules", &[Press("House rules")]),
    subject("house-rules-changed", "Setup HouseRules", &[Press("House rules")])
        .flags("--pick --sixes again --finish bounce"),
    subject("characters", "Setup Player", &[Press("Player 1's counter")]),
    subject("questions", "Setup Questions", &[Press("4 players"), Press("Learn")])
        .flags("--questions sums-10"),
    subject("tables", "Setup Tables", &[Press("Learn"), Press("Dividing"), Press("Times 5")]),
    subject("class", "Setup Class", &[Press("Learn"), Press("Sums to 10"), Press("Class")]),
    subject("question-for-a-star", ANSWERING, &[])
        .flags("--player Foxy --questions minus-20 --ask turn"),
    subject("question-dots", ANSWERING, &[Press("Roll dice")])
        .flags("--player Foxy --dice 4 --questions dots"),
    subject("question-sum", ANSWERING, &[Press("Roll dice")])
        .flags("--player Foxy --dice 4 --questions sums-100"),
    subject("real-die", WAITING, &[Press("I rolled 4")]).flags("--player Foxy --real-die"),
    subject(
        "hop-it-myself",
        COUNTING,
        &[
            CHARACTER,
            Press("Hop it myself"),
            Press("Done"),
            START,
            Press("Roll dice"),
            Press("Hop to 1"),
            Press("Hop to 2"),
        ],
    )
    .flags("--dice 5"),
    subject(
        "where-will-i-land",
        COUNTING,
        &[
            CHARACTER,
            Press("Where will I land?"),
            Press("Done"),
            START,
            Press("Roll dice"),
            Press("Help me"),
            Press("Help me"),
        ],
    )
    .flags("--dice 5"),
    subject("keyboard", "Setup Keyboard", &[Press("Player 1's counter"), Press("Name")]),
    subject("menu-in-setup", "Setup Pause", &[Press("Menu")]),
    subject("menu-in-play", "Playing Pause", &[Press("Menu")]).flags(TWO_PLAYERS),
    subject("how-to-play", "Setup HowToPlay", &[Press("Menu"), Press("How to play")]),
    subject("settings", "Setup Settings", &[Press("Menu"), Press("Settings")]),
    subject("access", "Setup Access", &[Press("Menu"), Press("Settings"), Press("Accessibility")]),
    subject("language", "Setup Language", &[Press("Menu"), Press("Language")]),
    subject("print-board", "Setup Print", &[Press("Boards"), Press("More"), Press("Print board")]),
    subject("play-together", "Setup PlayTogether", &[Press("Play together")]),
    subject("who", "Setup Who", &[CHARACTER]).with(Fixture::History),
    subject("album", "Setup Album", &[CHARACTER, Press("Foxy"), Press("Album")])
        .with(Fixture::History),
    subject("earlier-games-empty", "Setup EarlierGames", &[Press("Menu"), Press("Earlier games")]),
    subject("earlier-games-filled", "Setup EarlierGames", &[Press("Menu"), Press("Earlier games")])
        .with(Fixture::UnfinishedGames),
    subject("confirm-new-game", "Setup ConfirmNewGame", &[Press("New game")])
        .with(Fixture::UnfinishedGames),
    subject(
        "confirm-restart",
        "Playing ConfirmRestart",
        &[Roll(1), Press("Menu"), Press("Restart")],
    )
    .flags(TWO_PLAYERS),
    subject(
        "confirm-finish",
        "Playing ConfirmFinish",
        &[Roll(1), Press("Menu"), Press("Finish now")],
    )
    .flags(TWO_PLAYERS),
    subject("team", "Playing Closed Choosing", &[Roll(1), Press("Roll dice")])
        .flags("--player Foxy --player Hoppy --player Sunny --team --dice 2,4"),
    subject("team-podium", "Won Closed", &[])
        .flags("--player Foxy --player Hoppy --team long --auto --board=first-steps"),
    subject(
        "first-steps",
        COUNTING,
        &[Press("Boards"), Press("First Steps"), START, Press("Roll dice")],
    ),
    subject("two-dice", "Playing Closed Choosing", &[Press("Roll dice")]).flags(TWO_DICE),
    subject("chances", WAITING, &[Roll(2)]).flags(TWO_PLAYERS).with(Fixture::ChancesShown),
    subject("lit-jump", WAITING, &[PointAtMiddleOfBoard])
        .flags(OWN_BOARD)
        .with(Fixture::LadderInTheMiddle)
        .fleeting(),
    subject(
        "notice",
        "Setup Print",
        &[Press("Boards"), Press("More"), Press("Print board"), Press("SVG")],
    )
    .fleeting(),
    subject("name-arabic", WAITING, &[Roll(1)]).flags(ARABIC_AND_HINDI),
    subject("name-hindi", WAITING, &[Roll(2)]).flags(ARABIC_AND_HINDI),
    subject("board-20x20", WAITING, &[Roll(2)]).flags(OWN_BOARD).with(Fixture::LargestBoard),
    subject("board-3x3", WAITING, &[Roll(2)]).flags(OWN_BOARD).with(Fixture::SmallestBoard),
    subject("board-photograph", WAITING, &[Roll(2)]).flags(OWN_BOARD).with(Fixture::Photograph),
    subject("story", "Won Story", &[Press("Story")]).flags(WHOLE_GAME),
    subject("podium-2", "Won Closed", &[]).flags(WHOLE_GAME),
    subject("podium-4", "Won Closed", &[]).flags(EVERY_PLACE),
    subject("confirm-quit", "Won ConfirmQuit", &[Press("Quit")]).flags(WHOLE_GAME),
    subject("world-meadow", WAITING, &[Roll(2)])
        .flags("--board=bunny-hop --player Foxy --player Hoppy"),
    subject("world-jungle", WAITING, &[Roll(2)])
        .flags("--board=jungle-trek --player Foxy --player Hoppy"),
    subject("world-sea", WAITING, &[Roll(2)])
        .flags("--board=coral-reef --player Foxy --player Hoppy"),
    subject("world-space", WAITING, &[Roll(2)])
        .flags("--board=star-voyage --player Foxy --player Hoppy"),
];

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    ALL.iter().map(|subject| subject.name)
}

pub(super) struct Subject {
    pub name: &'static str,
    /// What the log must say when the picture is taken.
    states: &'static str,
    steps: &'static [Step],
    flags: &'static str,
    fixture: Option<Fixture>,
    /// Whether it would not last through resizing, and so is launched again at each size.
    is_fleeting: bool,
}

enum Step {
    Press(&'static str),
    /// Until this many moves have been made.
    Roll(usize),
    PointAtMiddleOfBoard,
}

const fn subject(name: &'static str, states: &'static str, steps: &'static [Step]) -> Subject {
    Subject { name, states, steps, flags: "", fixture: None, is_fleeting: false }
}

impl Subject {
    const fn flags(self, flags: &'static str) -> Self {
        Self { flags, ..self }
    }

    const fn with(self, fixture: Fixture) -> Self {
        Self { fixture: Some(fixture), ..self }
    }

    const fn fleeting(self) -> Self {
        Self { is_fleeting: true, ..self }
    }

    pub fn photograph(&self, studio: &Studio) -> Result<()> {
        let sizes = &studio.choice.sizes;
        for sizes in sizes.chunks(if self.is_fleeting { 1 } else { sizes.len() }) {
            let mut command = studio.still_command(sizes[0], self.flags)?;
            if let Some(fixture) = self.fixture {
                fixture.write(studio.desktop.data())?;
            }
            let mut game = studio.launch(&mut command)?;
            for step in self.steps {
                game.wait_for_a_calm("")?;
                step.take(studio, &mut game)?;
            }
            studio.take(&mut game, self.name, self.states, sizes)?;
        }
        Ok(())
    }
}

impl Step {
    fn take(&self, studio: &Studio, game: &mut Game) -> Result<()> {
        match *self {
            Press(label) => {
                game.click(label)?;
                // Sooner, and the game could take the press for one that slid off.
                game.wait_for("")?;
            }
            Roll(moves) => play_until(game, moves)?,
            PointAtMiddleOfBoard => return light_jump(studio, game),
        }
        Ok(studio.desktop.park_pointer()?)
    }
}

fn light_jump(studio: &Studio, game: &mut Game) -> Result<()> {
    let unlit = fs::read(studio.desktop.framebuffer())?;
    let middle = middle_of_board(game.size()?);
    game.point_at(middle)?;
    game.wait_for_a_calm(WAITING)?;
    ensure!(fs::read(studio.desktop.framebuffer())? != unlit, "nothing lit up at {middle:?}");
    Ok(())
}

/// The log does not place the board. This is near enough for one of five cells a side.
fn middle_of_board(window: Size) -> Point {
    const BESIDE_THE_CONTROLS: (f64, f64) = (0.32, 0.5);
    const ABOVE_THE_CONTROLS: (f64, f64) = (0.5, 0.44);
    let (across, down) = if window.is_wide() { BESIDE_THE_CONTROLS } else { ABOVE_THE_CONTROLS };
    let pixels = |share: f64, side: u32| (share * f64::from(side)) as i32;
    Point { x: pixels(across, window.width), y: pixels(down, window.height) }
}
