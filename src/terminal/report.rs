//! How the terminal shows a game: as events, as a running account, or as a board that keeps up.

use std::io::{self, Write};

use super::grid;
use super::style::{self, FAINT, STRONG, paint};
use crate::rules::{Game, MAX_SEATS, Move};
use crate::session::Session;
use crate::{events, narration};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Report {
    Json,
    /// One line for each roll.
    Account,
    /// For somebody who is watching: the board again after each roll.
    Live,
}

impl Report {
    pub fn start(self, session: &Session) -> io::Result<()> {
        let game = session.game();
        if self == Self::Json {
            return events::start(game);
        }
        let introduce = |player: usize| {
            let kind = if game.seats()[player].is_computer() { " (computer)" } else { "" };
            style::player(game, player) + kind
        };
        let players: Vec<String> = (0..game.seats().len()).map(introduce).collect();
        let mut out = anstream::stdout();
        writeln!(out, "\n{}: {}", paint(STRONG, "Snakes and Ladders"), session.board().name)?;
        writeln!(out, "{}\n", how_to_play(game))?;
        writeln!(out, "{}", grid::draw(game.board(), game.positions()))?;
        writeln!(out, "{}\n", grid::jump_lists(game.board()))?;
        writeln!(out, "Players: {}", players.join(", "))?;
        if game.moves().is_empty() {
            writeln!(out, "{}", narration::STARTING)
        } else {
            writeln!(out, "{}\n{}", narration::RESUMING, standings(game))
        }
    }

    /// Shows the move that was just made.
    pub fn moved(self, game: &Game, made: &Move) -> io::Result<()> {
        let mut out = anstream::stdout();
        match self {
            Self::Json => events::moved(made),
            Self::Account => writeln!(out, "{}", account(game, made)),
            Self::Live => {
                let accounts: Vec<String> =
                    recent(game).iter().map(|made| account(game, made)).collect();
                let board = grid::draw(game.board(), game.positions());
                writeln!(out, "\n{board}\n{}\n{}", standings(game), accounts.join("\n"))
            }
        }
    }

    pub fn won(self, game: &Game, winner: usize) -> io::Result<()> {
        if self == Self::Json {
            return events::won(game);
        }
        let cheer = style::as_player(winner, &narration::winner(game.seats()[winner].name()));
        let rolls = narration::count(game.moves().len(), "roll");
        let facts = paint(FAINT, format!("The game took {rolls}. Its seed was {}.", game.seed()));
        writeln!(anstream::stdout(), "\n{cheer}\n{facts}")
    }
}

pub(super) fn how_to_play(game: &Game) -> String {
    let points = narration::how_to_play(game.board(), game.rules());
    points.iter().map(|point| format!("- {point}")).collect::<Vec<_>>().join("\n")
}

/// The last move of a person and the computers' since, which the board would push out of sight.
fn recent(game: &Game) -> &[Move] {
    let moves = &game.moves()[game.moves().len().saturating_sub(MAX_SEATS)..];
    let by_person = moves.iter().rposition(|made| !game.seats()[made.player].is_computer());
    &moves[by_person.unwrap_or(0)..]
}

fn standings(game: &Game) -> String {
    let standing = |(player, cell)| format!("{} on {cell}", style::player(game, player));
    game.positions().iter().enumerate().map(standing).collect::<Vec<_>>().join("   ")
}

/// "● Red rolled 4. 0 + 4 = 4. Ladder! 4 to 14. Now on 14."
fn account(game: &Game, made: &Move) -> String {
    let name = game.seats()[made.player].name();
    let mut sentences = match made.dice {
        Some(both) => vec![
            style::as_player(made.player, &narration::rolled_two(name, both)),
            narration::chose(name, made.roll),
        ],
        None => vec![style::as_player(made.player, &narration::rolled(name, made.roll))],
    };
    sentences.push(narration::motion(game, made));
    sentences
        .extend(made.jumps.iter().map(|&jump| paint(style::of_jump(jump), narration::jump(jump))));
    sentences.push(narration::position(made));
    sentences.extend(narration::bumped(game, made));
    sentences.extend(narration::rolls_again(game, made));
    sentences.join(". ") + "."
}
