//! The film's script.

use anyhow::Result;
use clap::ValueEnum;

use self::RollWith::{Button, Die, SpaceBar};
use super::cue::{Cue, Mark};
use super::director::Director;

/// Foxy, Hoppy, then the computer.
pub(super) const ROUNDS: [&str; 8] =
    ["1,4,2", "6,6,1", "6,1,2", "1,5,1", "4,1,1", "6,1,1", "5,3,2", "3"];
const WAITING: &str = "Playing Closed Waiting";

#[derive(Clone, Copy, PartialEq, PartialOrd, ValueEnum)]
pub(super) enum Scene {
    Setup,
    Opening,
    Race,
    Finish,
    Ending,
}

impl Scene {
    pub fn play_from_the_start(self, film: &mut Director) -> Result<()> {
        let mut scenes = Self::value_variants().iter().take_while(|&&scene| scene <= self);
        scenes.try_for_each(|scene| match scene {
            Self::Setup => setup(film),
            Self::Opening => opening(film),
            Self::Race => race(film),
            Self::Finish => finish(film),
            Self::Ending => ending(film),
        })
    }
}

enum RollWith {
    Button,
    Die,
    SpaceBar,
}

fn roll(film: &mut Director, with: RollWith, caption: &'static str) -> Result<()> {
    film.game.wait_for(WAITING)?;
    film.caption(caption)?;
    film.game.wait_out_mashing()?;
    match with {
        Button => film.press("Roll dice")?,
        Die => film.press("Die")?,
        SpaceBar => film.press_key("space", "Space")?,
    }
    film.await_move()
}

fn setup(film: &mut Director) -> Result<()> {
    film.caption("*Snakes and Ladders*, for one to four players")?;
    film.pause(1.6)?;
    film.caption("Choose *how many* are playing")?;
    film.choose("3 players", "Setup", 0.6)?;
    film.caption("Pick a *counter*")?;
    film.choose("Player 2's counter", "Setup Player", 0.5)?;
    film.choose("Bunny", "Setup Player", 0.6)?;
    film.choose("Done", "Setup Closed", 0.2)?;
    film.caption("Type your *names*")?;
    film.choose("Player 1's name", "Setup", 0.1)?;
    film.type_text("Foxy")?;
    for name in ["Hoppy", "Sunny"] {
        film.press_key("Tab", "Tab")?;
        film.pause(0.3)?;
        film.type_text(name)?;
    }
    film.game.wait_for("Setup")?;
    film.caption("The *computer* can take any seat")?;
    film.choose("Player 3's counter", "Setup Player", 0.2)?;
    film.choose("Computer", "Setup Player", 0.6)?;
    film.choose("Done", "Setup Closed", 0.3)
}

fn opening(film: &mut Director) -> Result<()> {
    film.press("Start game")?;
    film.caption("An alert says that the game is *starting*…")?;
    film.game.wait_for(WAITING)?;
    film.caption("…and then *whose turn* it is")?;
    film.pause(1.3)?;
    roll(film, Button, "Press *Roll dice*. Land at the foot of a *ladder*, and up you go")?;
    roll(film, SpaceBar, "The *space bar* rolls too")?;
    film.caption("The computer rolls for itself")?;
    film.await_move()
}

fn race(film: &mut Director) -> Result<()> {
    roll(film, Die, "Or tap the *die*. Every step is counted out")?;
    roll(film, Die, "Each *sum* is shown, for anyone learning to add")?;
    film.await_move()?;
    roll(film, Button, "The *cards* show how far everyone has come")?;
    roll(film, Button, "*Tags* on the squares say where each ladder and snake leads")?;
    film.await_move()?;
    film.game.wait_for(WAITING)?;
    film.mark(Mark::GifBegin)?;
    roll(film, SpaceBar, "Up goes Foxy…")?;
    roll(film, SpaceBar, "…and down goes Hoppy, who has landed on a *snake*")?;
    film.mark(Mark::GifEnd)?;
    film.caption("Sunny takes it slowly")?;
    film.await_move()?;
    roll(film, Button, "Another ladder for Foxy!")?;
    roll(film, Button, "Every roll is *saved*, so you can stop and come back")?;
    film.await_move()
}

fn finish(film: &mut Director) -> Result<()> {
    roll(film, Button, "Foxy is nearly home")?;
    roll(film, Button, "Hoppy finds the *longest ladder*")?;
    film.caption("It is anybody's game, except perhaps Sunny's")?;
    film.await_move()?;
    roll(film, Button, "Foxy needs exactly 3. Roll *too high*, and you stay put")?;
    film.pause(0.6)?;
    roll(film, Button, "Oh no: the *longest snake*!")?;
    film.caption("Hoppy is back on 24")?;
    film.await_move()?;
    roll(film, Button, "A three would do it…")?;
    film.caption("*Foxy wins!*")?;
    film.game.wait_for_frame("Won")?;
    film.pause(1.2)?;
    film.caption("Everybody gets a *sticker*, and each child earns things to *wear*")?;
    film.pause(2.8)?;
    Ok(film.game.wait_for("Won")?)
}

fn ending(film: &mut Director) -> Result<()> {
    film.caption("The *story* shows the race, and each player's chances")?;
    film.choose("Story", "Won Story", 2.4)?;
    film.choose("Close", "Won Closed", 0.0)?;
    film.caption("Quit, change the players, or *play again*")?;
    film.pause(0.8)?;
    film.choose("Play again", WAITING, 0.0)?;
    film.caption("There are other *worlds*, each with its own music")?;
    film.choose("Menu", "Playing Pause", 0.1)?;
    film.choose("Settings", "Playing Settings", 0.1)?;
    film.choose("Night", "Playing Settings", 0.2)?;
    film.choose("Close", "Playing Pause", 0.0)?;
    film.choose("Resume", WAITING, 2.0)?;
    film.cue(Cue::Card { title: "Snakes and Ladders", subtitle: "Your turn!" })?;
    film.pause(2.0)
}
