//! `snl games` and `snl history`: the unfinished games and the finished ones.

use std::io::Write;

use clap::Args;
use rules::{Award, Seat};
use session::json;
use store::{SavedGame, Store, Wins};
use text::{Phrase, phrase};

use super::{Failure, style};

#[derive(Args)]
pub(crate) struct Flags {
    /// Print one JSON object for each row
    #[arg(long)]
    json: bool,
}

pub(crate) fn games(flags: &Flags, store: &Store) -> Result<(), Failure> {
    let games = store.unfinished_games();
    if flags.json {
        for (SavedGame { game, board, .. }, number) in games.iter().zip(1..) {
            let mut row = serde_json::json!({
                "number": number,
                "board": board.name,
                "players": game.seats().iter().map(Seat::name).collect::<Vec<_>>(),
                "positions": game.positions(),
                "rolls": game.moves().len(),
            });
            if let Some(team) = game.team() {
                row["day_left"] = team.day_left.into();
            }
            json::print(&row)?;
        }
        return Ok(());
    }
    let row = |(saved, number): (&SavedGame, usize)| {
        let (played, standings) = (text::ago(saved.age()), text::standings(&saved.game));
        [number.into(), played, text::board_name(&saved.board.name), standings]
    };
    let rows: Vec<_> = games.iter().zip(1..).map(row).collect();
    let mut out = anstream::stdout();
    if rows.is_empty() {
        return Ok(writeln!(out, "{}", phrase!("snl-no-games"))?);
    }
    let heading =
        ["N".into(), phrase!("column-played"), phrase!("column-board"), phrase!("column-players")];
    Ok(writeln!(out, "{}\n\n{}", style::table(heading, &rows), phrase!("snl-resume-one"))?)
}

pub(crate) fn history(flags: &Flags, store: &Store) -> Result<(), Failure> {
    let records = store.wins();
    if flags.json {
        return Ok(records.iter().try_for_each(json::print)?);
    }
    // The last column is left empty until a team has won.
    let has_team_wins = records.iter().any(|record| record.team_wins > 0);
    let if_any = |cell: Phrase| if has_team_wins { cell } else { Phrase::default() };
    let row = |&Wins { ref name, wins, games, team_wins, .. }: &Wins| {
        [text::shown_name(name), wins.into(), games.into(), if_any(team_wins.into())]
    };
    let rows: Vec<_> = records.iter().map(row).collect();
    let mut out = anstream::stdout();
    if rows.is_empty() {
        return Ok(writeln!(out, "{}", phrase!("snl-no-history"))?);
    }
    let team_wins = if_any(phrase!("column-team-wins"));
    let heading =
        [phrase!("column-name"), phrase!("column-wins"), phrase!("column-games"), team_wins];
    writeln!(out, "{}", style::table(heading, &rows))?;
    let stickers: Vec<String> = records.iter().filter_map(stickers).collect();
    if !stickers.is_empty() {
        writeln!(out, "\n{}", stickers.join("\n"))?;
    }
    Ok(())
}

/// "Red's stickers: Ladder Star x 2, Lucky Six", if there are any.
fn stickers(Wins { name, stickers, .. }: &Wins) -> Option<String> {
    let sticker = |&(award, count): &(Award, usize)| {
        phrase!("snl-sticker", title = text::award_title(award), count = count)
    };
    let list = text::comma_list(stickers.iter().map(sticker));
    let line = phrase!("snl-stickers", name = text::shown_name(name), stickers = list);
    (!stickers.is_empty()).then(|| line.to_string())
}
