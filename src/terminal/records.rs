//! `snl games` and `snl history`: the unfinished games and the finished ones.

use std::io::Write;

use clap::Args;
use serde_json::json;

use super::{Failure, style};
use crate::rules::Seat;
use crate::store::{SavedGame, Store, Wins};
use crate::{events, narration};

#[derive(Args)]
pub(super) struct Flags {
    /// Print one JSON object for each row
    #[arg(long)]
    json: bool,
}

pub(super) fn games(flags: &Flags, store: &Store) -> Result<(), Failure> {
    let games = store.unfinished_games();
    if flags.json {
        for (SavedGame { game, board, .. }, number) in games.iter().zip(1..) {
            events::print(&json!({
                "number": number,
                "board": board.name,
                "players": game.seats().iter().map(Seat::name).collect::<Vec<_>>(),
                "positions": game.positions(),
                "rolls": game.moves().len(),
            }))?;
        }
        return Ok(());
    }
    let row = |(saved, number): (&SavedGame, usize)| {
        let (played, standings) = (narration::ago(saved.age()), narration::standings(&saved.game));
        [number.to_string(), played, saved.board.name.clone(), standings]
    };
    let rows: Vec<_> = games.iter().zip(1..).map(row).collect();
    let mut out = anstream::stdout();
    if rows.is_empty() {
        return Ok(writeln!(out, "There are no unfinished games.")?);
    }
    let table = style::table(["N", "Played", "Board", "Players"], &rows);
    Ok(writeln!(out, "{table}\n\nGo on with one: snl play --resume N")?)
}

pub(super) fn history(flags: &Flags, store: &Store) -> Result<(), Failure> {
    let records = store.wins();
    if flags.json {
        return Ok(records.iter().try_for_each(events::print)?);
    }
    let row = |Wins { name, wins, games }| [name, wins.to_string(), games.to_string()];
    let rows: Vec<_> = records.into_iter().map(row).collect();
    let mut out = anstream::stdout();
    if rows.is_empty() {
        return Ok(writeln!(out, "No game has been finished yet.")?);
    }
    Ok(writeln!(out, "{}", style::table(["Name", "Wins", "Games"], &rows))?)
}
