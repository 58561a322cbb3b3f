//! The window's buttons, captions and messages.

use std::io;
use std::path::{Path, PathBuf};

use unicode_segmentation::UnicodeSegmentation;

use super::count;
use crate::odds::{Length, Luck, Story};
use crate::rules::{Cell, Counter, Dice, Game, roll_dice, unnamed};
use crate::store::Speed;

pub const TITLE: &str = "Snakes and Ladders";

// Setup
pub const PLAYERS: &str = "Players";
pub const COMPUTER: &str = "Computer";
pub const COMPUTER_JOINS: &str = "The computer will play with you";
pub const PREVIEW: &str = "The board that will be played";
pub const BOARDS: &str = "Boards";
pub const HOUSE_RULES: &str = "House rules";
pub const START: &str = "Start game";
pub const CONTINUE: &str = "Continue";
pub const UNFINISHED: &str = "Last game:";
pub const NEW_GAME: &str = "New game";
pub const CHOOSE_COUNTER: &str = "Who will you be?";
pub const CHOOSE_BOARD: &str = "Choose a board";
pub const SURPRISE_ME: &str = "Surprise me";
pub const SURPRISE: &str = "Surprise";
pub const ERASE: &str = "Rub out";
pub const SHIFT: &str = "Capital letter";
pub const MORE_KEYS: &str = "More letters";
pub const SPACE: &str = "Space";
pub const DONE: &str = "Done";

pub fn player_count(players: usize) -> String {
    count(players, "player")
}

pub fn name_of(seat: usize) -> String {
    format!("{}'s name", unnamed(seat))
}

pub fn counter_of(seat: usize) -> String {
    format!("{}'s counter", unnamed(seat))
}

pub fn keyboard_for(seat: usize) -> String {
    format!("Keyboard for {}", unnamed(seat))
}

pub fn computer_plays(seat: usize) -> String {
    format!("{} is a computer", unnamed(seat))
}

pub fn counter(counter: Counter) -> &'static str {
    match counter {
        Counter::Fox => "Fox",
        Counter::Frog => "Frog",
        Counter::Chick => "Chick",
        Counter::Bunny => "Bunny",
        Counter::Cat => "Cat",
        Counter::Robot => "Robot",
    }
}

pub fn house_rules(changed: usize) -> String {
    if changed == 0 { HOUSE_RULES.to_owned() } else { format!("{HOUSE_RULES} ({changed})") }
}

pub fn length(length: Length) -> &'static str {
    match length {
        Length::Short => "Short",
        Length::Medium => "Medium",
        Length::Long => "Long",
    }
}

/// "Classic: about 12 minutes". `seconds` is infinite for a game that cannot be played.
pub fn board_and_length(board: &str, seconds: Option<f64>) -> String {
    let board = in_sentence(&shortened(board));
    let length = match seconds.map(|seconds| (seconds / 60.0).round()) {
        None => return board,
        Some(minutes) if !minutes.is_finite() => "cannot be finished by these rules".to_owned(),
        Some(..1.0) => "under a minute".to_owned(),
        Some(minutes @ ..120.0) => format!("about {}", count(minutes as usize, "minute")),
        Some(minutes @ ..6000.0) => format!("about {:.0} hours", minutes / 60.0),
        Some(_) => "would take days".to_owned(),
    };
    format!("{board}: {length}")
}

pub fn add_your_own(folder: &Path) -> String {
    format!("To add your own, drop a board file on this window or put it in {}", folder.display())
}

pub fn board_added(name: &str) -> String {
    format!("Added the board {}. It is chosen for your next game.", shortened(name))
}

// Playing
pub const ROLL: &str = "Roll dice";
pub const PICK_A_DIE: &str = "Pick a die";
pub const GET_READY: &str = "Get ready!";

pub fn goal(last: Cell) -> String {
    format!("First to {last} wins!")
}

pub fn rolling(name: &str) -> String {
    format!("{name} is rolling…")
}

pub fn die(index: usize, dice: usize) -> &'static str {
    if dice == 1 { "Die" } else { ["First die", "Second die"][index] }
}

pub fn chance(chance: f64, is_exact: bool) -> String {
    let percent = percent(chance);
    if is_exact || percent.starts_with(['<', '>']) { percent } else { format!("~{percent}") }
}

/// Never rounds to a certainty that is not one.
fn percent(chance: f64) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 => ">99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

// Won
pub const PLAY_AGAIN: &str = "Play again";
pub const CHANGE_PLAYERS: &str = "Change players";
pub const QUIT: &str = "Quit";
pub const STORY: &str = "Story";
pub const STORY_TITLE: &str = "The story of the game";
pub const WORKING: &str = "Working it out…";
pub const CHANCES_CAPTION: &str = "Chance to win, from the first roll to the last";
pub const LUCK_CAPTION: &str = "Ladders and bites";
pub const ROLLED: &str = "Rolled";

pub fn turning_point(game: &Game, story: &Story) -> String {
    let index = story.turning_point;
    let (Some(made), Some(winner)) = (game.moves().get(index), game.winner()) else {
        return String::new();
    };
    let name = |player: usize| in_sentence(game.seats()[player].name());
    let deed = match made.jumps.last() {
        Some(jump) if jump.is_ladder() => format!("climbed from {} to {}", jump.from, jump.to),
        Some(jump) => format!("slid from {} to {}", jump.from, jump.to),
        None if made.to == made.from => format!("stayed on {}", made.to),
        None => format!("went from {} to {}", made.from, made.to),
    };
    let [before, after] = [index, index + 1].map(|moment| percent(story.chances[moment][winner]));
    format!(
        "The turning point: on roll {}, {} {deed}, and {}'s chance went from {before} to {after}.",
        index + 1,
        name(made.player),
        name(winner)
    )
}

pub fn luck(name: &str, luck: &Luck) -> String {
    format!(
        "{name}: {}, {}",
        count(luck.ladders as usize, "ladder"),
        count(luck.bites as usize, "bite")
    )
}

pub fn fair_die(each_face: f32) -> String {
    format!("Fair die: {each_face:.1} each")
}

/// A game that began with `--dice` is not the seed's alone.
pub fn seed(game: &Game) -> String {
    let (seed, mut dice) = (game.seed(), Dice::new(game.seed()));
    let mut faces =
        game.moves().iter().flat_map(|made| made.dice.map_or(vec![made.roll], Vec::from));
    let given =
        if faces.all(|face| face == roll_dice(&mut dice)) { "" } else { ", with the same --dice" };
    format!("To replay these rolls: --seed {seed}{given}")
}

// Menus
pub const MENU: &str = "Menu";
pub const CLOSE: &str = "Close";
pub const RESUME: &str = "Resume";
pub const HOW_TO_PLAY: &str = "How to play";
pub const SETTINGS: &str = "Settings";
pub const RESTART: &str = "Restart";
pub const WINNERS: &str = "Winners";
pub const NO_WINNERS: &str = "Nobody has won yet. Finish a game and the winner will be here.";
pub const EARLIER_GAMES: &str = "Earlier games";
pub const NO_EARLIER_GAMES: &str = "Games that you leave unfinished will wait for you here.";
pub const PRINT_BOARD: &str = "Print board";
pub const PRINT_HINT: &str =
    "Save the board as a file, to print and play on paper. The high-contrast theme prints best.";
pub const PREVIOUS_PAGE: &str = "Previous page";
pub const NEXT_PAGE: &str = "Next page";
pub const CONFIRM_TITLE: &str = "Start a new game?";
pub const CONFIRM_BODY: &str =
    "The last game is not finished. It will be kept in the menu, under Earlier games.";
pub const CONFIRM_YES: &str = "Start new";
pub const CONFIRM_NO: &str = "Go back";
pub const PICTURE_STORY: [&str; 4] = ["Roll", "Climb", "Slide", "Win"];
pub const THEME: &str = "Theme";
pub const SPEED: &str = "Speed";
pub const SOUND: &str = "Sound";
pub const MUTE: &str = "Mute";
pub const QUIETER: &str = "Quieter";
pub const LOUDER: &str = "Louder";
pub const REDUCED_MOTION: &str = "Reduced motion";
pub const SHOW_CHANCES: &str = "Show chances to win";
pub const FULL_SCREEN: &str = "Full screen";

pub fn controls(pick: bool) -> &'static str {
    if pick {
        "To roll, press Roll dice, Space or a gamepad's A. To choose, tap a die, type its number, or reach it with the arrows."
    } else {
        "To roll, press Roll dice, the die, Space or a gamepad's A."
    }
}

pub fn speed(speed: Speed) -> &'static str {
    match speed {
        Speed::Relaxed => "Relaxed",
        Speed::Normal => "Normal",
        Speed::Fast => "Fast",
        Speed::Instant => "Instant",
    }
}

pub fn switch(on: bool) -> &'static str {
    if on { "On" } else { "Off" }
}

pub fn volume(percent: u8) -> String {
    format!("Volume {percent}%")
}

pub fn page(index: usize, pages: usize) -> String {
    format!("{} of {pages}", index + 1)
}

pub fn wins(wins: usize, games: usize) -> String {
    format!("{} in {}", count(wins, "win"), count(games, "game"))
}

pub fn continue_game(index: usize) -> String {
    format!("Continue game {}", index + 1)
}

pub fn exported(outcome: &io::Result<PathBuf>, folder: &Path) -> String {
    match outcome {
        Ok(file) => format!("Saved the board as {}", file.display()),
        Err(why) => format!("Cannot save the board in {}: {why}", folder.display()),
    }
}

// Trouble
pub const OLD_GAME_KEPT: &str = "Your unfinished game is kept in the menu, under Earlier games.";
pub const NO_DISPLAY: &str =
    "there is no display to open a window on; `snl play` plays the same game in a terminal";
pub const NO_GRAPHICS: &str = "there are no usable graphics: the window needs a Vulkan, DirectX 12 or Metal driver; `snl play` plays the same game in a terminal";

pub fn crashed(log: Option<&Path>) -> String {
    let rest = match log {
        Some(log) => format!(
            "Your game is saved: start again and press Continue. The details are in {}",
            log.display()
        ),
        None => {
            "The data folder cannot be written, so there is no log and the game may not be saved."
                .to_owned()
        }
    };
    format!("Sorry, the game has stopped unexpectedly. {rest}")
}

pub fn crashed_last_time(log: &Path) -> String {
    format!(
        "The game stopped unexpectedly last time. Your game was saved. The details are in {}",
        log.display()
    )
}

/// Keeps a right-to-left name from turning the sentence round it back to front.
pub fn in_sentence(name: &str) -> String {
    let is_right_to_left = |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    if name.contains(is_right_to_left) {
        format!("\u{200e}{name}\u{200e}")
    } else {
        name.to_owned()
    }
}

/// A board's name may be longer than there is room for.
pub fn shortened(name: &str) -> String {
    const LONGEST: usize = 24;
    match name.grapheme_indices(true).nth(LONGEST) {
        Some((cut, _)) => format!("{}…", name[..cut].trim_end()),
        None => name.to_owned(),
    }
}
