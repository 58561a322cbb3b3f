//! How the terminal shows a game: as events, as a running account, or as a board that keeps up.

use std::io::{self, Write};

use super::grid;
use super::style::{self, FAINT, STRONG, paint, painted};
use crate::rules::{Game, MAX_SEATS, Move};
use crate::session::{News, json};
use crate::text::{self, Phrase, phrase};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Report {
    Json,
    /// One line for each roll.
    Account,
    /// For somebody who is watching: the board again after each roll.
    Live,
}

impl Report {
    /// `game` has had this news already.
    pub fn tell(self, news: &News, game: &Game, board: &str) -> io::Result<()> {
        match news {
            _ if self == Self::Json => json::write_news(&mut io::stdout(), news),
            News::Started { .. } => introduce(game, board),
            News::Moved(_) if self == Self::Live => show_board(game),
            News::Moved(made) => writeln!(anstream::stdout(), "{}", account(game, made)),
            &News::Won { player, seed } => cheer(game, player, seed),
            News::Awaiting(_) | News::RolledTwo { .. } => Ok(()),
        }
    }
}

fn introduce(game: &Game, board: &str) -> io::Result<()> {
    let describe = |player: usize| {
        let name = style::player(game, player);
        if game.seats()[player].is_computer() { phrase!("snl-computer", name = name) } else { name }
    };
    let players = text::comma_list((0..game.seats().len()).map(describe));
    let title = painted(STRONG, phrase!("game-title"));
    let mut out = anstream::stdout();
    writeln!(out, "\n{}", phrase!("snl-heading", title = title, board = board))?;
    writeln!(out, "{}\n", how_to_play(game))?;
    writeln!(out, "{}", grid::draw(game.board(), game.positions()))?;
    writeln!(out, "{}\n", grid::jump_lists(game.board()))?;
    writeln!(out, "{}", phrase!("snl-players", players = players))?;
    if game.moves().is_empty() {
        writeln!(out, "{}", text::starting())
    } else {
        writeln!(out, "{}\n{}", text::resuming(), standings(game))
    }
}

fn show_board(game: &Game) -> io::Result<()> {
    let accounts: Vec<String> = recent(game).iter().map(|made| account(game, made)).collect();
    let board = grid::draw(game.board(), game.positions());
    writeln!(anstream::stdout(), "\n{board}\n{}\n{}", standings(game), accounts.join("\n"))
}

fn cheer(game: &Game, winner: usize, seed: u64) -> io::Result<()> {
    let cheer = style::as_player(winner, text::winner(game.seats()[winner].name()));
    let facts = paint(FAINT, phrase!("snl-game-facts", rolls = game.moves().len(), seed = seed));
    writeln!(anstream::stdout(), "\n{cheer}\n{facts}")
}

pub(super) fn how_to_play(game: &Game) -> String {
    let points = text::how_to_play(game.board(), game.rules());
    points.iter().map(|point| format!("- {point}")).collect::<Vec<_>>().join("\n")
}

/// The last move of a person and the computers' since, which the board would push out of sight.
fn recent(game: &Game) -> &[Move] {
    let moves = &game.moves()[game.moves().len().saturating_sub(MAX_SEATS)..];
    let by_person = moves.iter().rposition(|made| !game.seats()[made.player].is_computer());
    &moves[by_person.unwrap_or(0)..]
}

fn standings(game: &Game) -> String {
    let standing = |(player, &cell)| text::standing(style::player(game, player), cell).to_string();
    game.positions().iter().enumerate().map(standing).collect::<Vec<_>>().join("   ")
}

/// "● Red rolled 4. 0 + 4 = 4. Ladder! 4 to 14. Now on 14."
fn account(game: &Game, made: &Move) -> String {
    let name = game.seats()[made.player].name();
    let as_player = |words| Phrase::coloured(style::as_player(made.player, words));
    let mut sentences = match made.dice {
        Some(both) => vec![as_player(text::rolled_two(name, both)), text::chose(name, made.roll)],
        None => vec![as_player(text::rolled(name, made.roll))],
    };
    sentences.push(text::motion(game, made));
    sentences
        .extend(made.jumps.iter().map(|&jump| painted(style::of_jump(jump), text::jump(jump))));
    sentences.push(text::position(made));
    sentences.extend(text::bumped(game, made));
    sentences.extend(text::rolls_again(game, made));
    text::with_full_stop(text::sentences(sentences)).to_string()
}
