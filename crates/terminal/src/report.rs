//! How the terminal shows a game: as events, as a running account, or as a board that keeps up.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use rules::{Game, MAX_SEATS, Move, Special};
use session::{News, json};
use text::{Phrase, Topic, phrase};

use super::console::Console;
use super::legend::{legend, sign};
use super::screen::Screen;
use super::style::{self, STRONG, painted};
use super::working::working;
use super::{ending, grid};

/// The lines kept for the question that follows the board.
const PROMPT_LINES: usize = 1;
/// The lines kept with two dice: the prompt, the roll, where each die leads, and the question.
const CHOICE_LINES: usize = 5;
/// The same in a team game, apart from a line for each counter.
const TEAM_CHOICE_LINES: usize = 3;
/// The characters in the bar that shows how much of a team's day is left.
const DAY_BAR: usize = 20;
/// The lines kept for a gap, the winner, the game's facts and a prompt. Each award adds one.
const ENDING_LINES: usize = 4;
/// An account with a jump or two wraps once, and so do the standings of long names.
const WRAPPED_LINES: usize = 2;
/// Long enough to read the move before.
const COMPUTER_PAUSE: Duration = Duration::from_millis(900);
const AUTO_PAUSE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Report {
    Json,
    /// One line for each roll.
    Account,
    /// For somebody who is watching: the board again after each roll.
    Live,
}

impl Report {
    pub fn suiting(json: bool, console: &Console) -> Self {
        match json {
            true => Self::Json,
            false if console.is_typed && io::stdout().is_terminal() => Self::Live,
            false => Self::Account,
        }
    }

    /// How long to pause before a roll that needs no person.
    pub fn pause(self, auto: bool) -> Duration {
        match self {
            Self::Live if auto => AUTO_PAUSE,
            Self::Live => COMPUTER_PAUSE,
            Self::Json | Self::Account => Duration::ZERO,
        }
    }

    /// Prints one piece of news, which has already been applied to `game`.
    pub fn tell(self, news: &News, game: &Game, board: &str) -> io::Result<()> {
        let lines = match news {
            _ if self == Self::Json => return json::write_news(&mut io::stdout(), news),
            News::Started { .. } => self.introduction(game, board, Screen::of_stdout()),
            News::Moved(_) if self == Self::Live => {
                format!("\n{}", after_a_move(game, Screen::of_stdout()))
            }
            News::Moved(made) => match text::day_left(game).filter(|_| !game.is_over()) {
                Some(left) => format!("{} {}", account(game, made), text::with_full_stop(left)),
                None => account(game, made),
            },
            // The live report showed this with the last move, and has no line to spare.
            News::Missed { .. } if self == Self::Live => return Ok(()),
            &News::Missed { player } => {
                style::as_player(player, missed_turn(game, player)).to_string()
            }
            &News::Won { player, .. } => {
                format!("\n{}", style::as_player(player, text::winner(style::name(game, player))))
            }
            News::PlayingOn if game.seats().len() == 2 => {
                phrase!("snl-playing-on-alone", name = style::name(game, game.next())).to_string()
            }
            News::PlayingOn => phrase!("snl-playing-on").to_string(),
            News::DayEnded { .. } | News::Ended => match text::ending(game) {
                Some(headline) => format!("\n{}", painted(STRONG, headline)),
                None => return Ok(()),
            },
            &News::Finished { player, place } => {
                style::as_player(player, text::finished(style::name(game, player), place))
                    .to_string()
            }
            News::Answered(reply) => {
                let stars = text::stars(game, reply.player).filter(|_| reply.is_right());
                let verdict =
                    text::sentences([text::explained_verdict(reply)].into_iter().chain(stars));
                let working = working(&reply.prompt).filter(|_| !reply.is_right());
                format!("{verdict}{}", working.map_or(String::new(), |it| format!("\n{it}")))
            }
            News::Over { seed, replies } => ending::summary(game, *seed, replies),
            News::Awaiting(_)
            | News::RolledTwo { .. }
            | News::RolledForTeam { .. }
            | News::ChoseCounter { .. }
            | News::Proceeded(_)
            | News::Asked { .. } => return Ok(()),
        };
        writeln!(anstream::stdout(), "{lines}")
    }

    fn introduction(self, game: &Game, board: &str, screen: Screen) -> String {
        let title = painted(STRONG, phrase!("game-title"));
        let heading = phrase!("snl-heading", title = title, board = board);
        let (rules, jumps) = (how_to_play(game), legend(game.board()));
        let players = players(game);
        let greeting = match game.moves() {
            [] if game.underway().is_none() => format!("{}{}", text::starting(), day(game)),
            _ => format!("{}\n{}", text::resuming(), standings(game)),
        };
        let body = if self == Self::Live {
            // The board comes last, so that it is the words that scroll away.
            format!("{jumps}\n{players}\n\n{}\n{greeting}", live_board(game, screen))
        } else {
            let grid = grid::draw(game.board(), game.positions(), screen.endless());
            format!("{grid}\n{jumps}\n\n{players}\n{greeting}")
        };
        format!("\n{heading}\n{rules}\n\n{body}")
    }
}

fn players(game: &Game) -> Phrase {
    let describe = |player: usize| {
        let name = style::player(game, player);
        let seat = &game.seats()[player];
        if seat.is_computer() && !text::is_called_computer(seat.name()) {
            phrase!("snl-computer", name = name)
        } else {
            name
        }
    };
    phrase!("snl-players", players = text::comma_list((0..game.seats().len()).map(describe)))
}

/// The board, with room for the most that can follow it, so that it keeps one size all game.
fn live_board(game: &Game, screen: Screen) -> String {
    let standings_and_accounts = (1 + game.seats().len()) * WRAPPED_LINES;
    let below = standings_and_accounts + CHOICE_LINES.max(ENDING_LINES);
    grid::draw(game.board(), game.positions(), screen.above(below))
}

/// The board, the standings, and the latest move with as many recent ones as there is room for.
fn after_a_move(game: &Game, screen: Screen) -> String {
    let top = format!("{}\n{}", live_board(game, screen), standings(game));
    let room = screen.above(screen.lines_of(&top) + lines_to_follow(game)).lines;
    let with_missed_turns = |made: &Move| {
        let missed = made.missed.iter().map(|&it| missed_turn(game, it));
        missed.fold(account(game, made), |so_far, missed| format!("{so_far} {missed}"))
    };
    let accounts: Vec<String> = recent(game).iter().map(with_missed_turns).collect();
    let mut shown = &accounts[..];
    while shown.len() > 1 && screen.lines_of(&shown.join("\n")) > room {
        shown = &shown[1..];
    }
    format!("{top}\n{}", shown.join("\n"))
}

fn missed_turn(game: &Game, player: usize) -> Phrase {
    text::with_full_stop(text::missed(style::name(game, player)))
}

fn lines_to_follow(game: &Game) -> usize {
    match game.is_over() {
        true => ENDING_LINES + game.seats().len(),
        false if game.rules().pick => CHOICE_LINES,
        false if game.team().is_some() => TEAM_CHOICE_LINES + game.seats().len(),
        false => PROMPT_LINES,
    }
}

pub(crate) fn how_to_play(game: &Game) -> String {
    let points = text::how_to_play(game.board(), game.rules());
    points
        .into_iter()
        .map(|point| text::with_questions(point, game.asks()))
        .map(|(topic, point)| match topic {
            Topic::Special(special) => format!("{} {point}", sign(special)),
            _ => format!("- {point}"),
        })
        .collect::<Vec<_>>()
        .join("\n")
}

/// The last move of a person and the computers' since, which the board would push out of sight.
fn recent(game: &Game) -> &[Move] {
    let moves = &game.moves()[game.moves().len().saturating_sub(MAX_SEATS)..];
    let by_person = moves.iter().rposition(|made| !game.seats()[made.player].is_computer());
    &moves[by_person.unwrap_or(0)..]
}

fn standings(game: &Game) -> String {
    let standing = |(player, &cell)| text::standing(style::player(game, player), cell).to_string();
    game.positions().iter().enumerate().map(standing).collect::<Vec<_>>().join("   ") + &day(game)
}

/// A new line with what is left of a team's day, as a bar and in words. It is empty in a race.
fn day(game: &Game) -> String {
    let Some((team, words)) = game.team().zip(text::day_left(game)) else { return String::new() };
    let lit = (DAY_BAR as u64 * u64::from(team.day_left)).div_ceil(team.day.into()) as usize;
    format!("\n{}{} {words}", "█".repeat(lit), "░".repeat(DAY_BAR - lit))
}

/// "Red helps Blue", if the roll moved a friend's counter.
pub(crate) fn helps(game: &Game, made: &Move) -> Option<Phrase> {
    (made.mover() != made.player).then(|| text::sent(game, made))
}

/// "● Red rolled 4. 0 + 4 = 4. Ladder! 4 to 14. Now on 14."
fn account(game: &Game, made: &Move) -> String {
    let name = || style::name(game, made.player);
    let as_player = |words| style::as_player(made.player, words);
    let mut sentences = match made.dice {
        Some(both) => {
            vec![as_player(text::rolled_two(name(), both)), text::chose(name(), made.roll)]
        }
        None => vec![as_player(text::rolled(name(), made.roll))],
    };
    sentences.extend(helps(game, made));
    sentences.push(text::motion(game, made));
    let words_on = |cell| text::words_on(game.board(), cell).filter(|_| made.motion.walked());
    for &jump in &made.jumps {
        sentences.extend(words_on(jump.from));
        sentences.push(painted(style::of_jump(jump), text::jump(jump)));
    }
    sentences.extend(made.charm.then(|| phrase!("stars-charm-spent")));
    sentences.push(text::position(made));
    sentences.extend(words_on(made.to));
    sentences.extend(text::bumped(game, made));
    sentences.extend((made.special == Some(Special::MissTurn)).then(|| match game.team() {
        Some(_) => text::special(Special::MissTurn, game.rules()),
        None => phrase!("snl-next-turn-lost"),
    }));
    sentences.extend(text::rolls_again(game, made));
    text::with_full_stop(text::sentences(sentences)).to_string()
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;

    use super::*;
    use rules::testing::{board, classic, play_roll};
    use rules::{Board, Day, Dice, Rules, Seat};
    use store::NamedBoard;

    const LINES: usize = 24;
    const MOVES: usize = 12;

    fn game_on(board: Board, names: &[&str], pick: bool) -> Game {
        let seats = names.iter().map(|name| Seat::computer(name).unwrap()).collect();
        Game::new(board, Rules { pick, bump: true, ..Rules::default() }, seats, Dice::new(1))
            .unwrap()
    }

    /// Plays the opening, and requires its board to stay in sight above each question.
    #[track_caller]
    fn assert_fits(mut game: Game) {
        let screens =
            [true, false].map(|has_colour| Screen { columns: 80, lines: LINES, has_colour });
        let opening = game.clone();
        while !game.is_over() && game.moves().len() < MOVES {
            for screen in screens {
                let shown = if game == opening {
                    Report::Live.introduction(&game, "Any", screen)
                } else {
                    after_a_move(&game, screen)
                };
                let grid = live_board(&game, screen);
                let from_the_board = &shown[shown.find(&grid).unwrap()..];
                let used = screen.lines_of(from_the_board) + lines_to_follow(&game);
                assert!(screen.holds(&grid) && used <= LINES, "{}", strip_str(from_the_board));
                for (player, _) in game.positions().iter().enumerate().filter(|(_, at)| **at > 0) {
                    assert!(grid.contains(style::counter(player).0), "{}", strip_str(&grid));
                }
            }
            play_roll(&mut game);
        }
    }

    #[test]
    fn every_built_in_board_fits_80_by_24_with_four_long_names_and_two_dice() {
        for named in NamedBoard::built_in() {
            assert_fits(game_on(named.board, &["Twenty letters, no +"; 4], true));
        }
    }

    #[test]
    fn a_team_of_four_with_long_names_fits_80_by_24_with_its_day_and_its_choices() {
        let rules = Rules { team: Some(Day::Usual), ..Rules::default() }.reconciled();
        let seats = vec![Seat::computer("Twenty letters, no +").unwrap(); MAX_SEATS];
        assert_fits(Game::with_day(classic(), rules, seats, Dice::new(1), Some(78)).unwrap());
    }

    #[test]
    fn the_widest_and_the_tallest_boards_fit_80_by_24() {
        for (columns, rows) in [(3, 20), (11, 11), (14, 3), (20, 20)] {
            let board = board(columns, rows, &[[2, 30]], &[[40, 5]]);
            assert_fits(game_on(board, &["Red", "Blue", "Green", "Gold"], false));
        }
    }

    #[test]
    fn a_tall_screen_keeps_the_full_board() {
        let game = game_on(board(10, 10, &[], &[]), &["Red", "Blue"], false);
        let height = |lines| live_board(&game, Screen { columns: 80, lines, has_colour: true });
        assert_eq!([LINES, 40].map(|lines| height(lines).lines().count()), [10, 20]);
    }
}
