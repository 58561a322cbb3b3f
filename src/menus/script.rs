//! The moves that How to play shows for each rule. Each script is a real game on a tiny board, so
//! it cannot show anything that the rules would not do.

use std::sync::LazyLock;

use rules::{
    Board, Cell, Dice, Edit, Entry, Face, Game, GameParts, Jump, Move, Rolled, Rules, Seat, Sixes,
    Special,
};
use store::NamedBoard;
use text::{HouseRule, Topic};

use crate::board::{BoardArt, BoardMap};

const COLUMNS: u16 = 5;
const ROWS: u16 = 3;

static BARE: LazyLock<BoardMap> = LazyLock::new(|| stage(&[]));
static WITH_LADDER: LazyLock<BoardMap> = LazyLock::new(|| stage(&[(3, 14)]));
static WITH_SNAKE: LazyLock<BoardMap> = LazyLock::new(|| stage(&[(13, 4)]));
static WITH_A_WAY_OUT: LazyLock<BoardMap> = LazyLock::new(|| stage(&[(13, 0)]));
static WITH_AN_HOURGLASS: LazyLock<BoardMap> = LazyLock::new(|| stamped(Special::MissTurn));
static WITH_ANOTHER_ROLL: LazyLock<BoardMap> = LazyLock::new(|| stamped(Special::RollAgain));
static WITH_JOINED_JUMPS: LazyLock<BoardMap> = LazyLock::new(|| stage(&[(2, 12), (12, 4), (4, 6)]));

fn stage(jumps: &[(Cell, Cell)]) -> BoardMap {
    set(jumps.iter().map(|&(from, to)| Edit::Add(Jump { from, to })))
}

fn stamped(special: Special) -> BoardMap {
    set([Edit::Stamp(3, special)])
}

fn set(edits: impl IntoIterator<Item = Edit>) -> BoardMap {
    let board = Board::new(COLUMNS, ROWS, [], [])
        .and_then(|bare| edits.into_iter().try_fold(bare, |board, edit| board.edited(edit)));
    BoardMap::of(BoardArt::new(NamedBoard::new("", board.expect("a test plays every scene"))))
}

#[derive(Clone)]
pub(super) struct Script {
    pub map: BoardMap,
    /// The game before the first of `moves`.
    pub opening: Game,
    pub moves: Vec<Move>,
}

impl Script {
    pub fn of(topic: Topic, rules: Rules) -> Self {
        let usual = Rules::default();
        let (map, positions, dice, rules): (_, [Cell; 2], &[u8], _) = match topic {
            Topic::Goal => (&BARE, [11, 7], &[4], usual),
            Topic::Turns => (&BARE, [1, 2], &[3, 4], usual),
            Topic::Ladders => (&WITH_LADDER, [1, 0], &[2], usual),
            Topic::Snakes => (&WITH_SNAKE, [11, 0], &[2], usual),
            Topic::SnakesToTheStart => (&WITH_A_WAY_OUT, [11, 0], &[2], usual),
            Topic::Special(Special::MissTurn) => (&WITH_AN_HOURGLASS, [1, 6], &[2, 3, 2], usual),
            Topic::Special(Special::RollAgain) => (&WITH_ANOTHER_ROLL, [1, 6], &[2, 5], usual),
            Topic::Rule(HouseRule::Pick) => {
                (&WITH_LADDER, [1, 0], &[2, 5], Rules { pick: true, ..usual })
            }
            Topic::Rule(HouseRule::Entry) => {
                let dice: &[u8] = if rules.entry == Entry::One { &[3, 2, 1] } else { &[3, 2, 6] };
                (&BARE, [0, 8], dice, Rules { entry: rules.entry, ..usual })
            }
            Topic::Rule(HouseRule::Sixes) => {
                let dice: &[u8] =
                    if rules.sixes == Sixes::ThreeHome { &[6, 6, 6] } else { &[6, 2] };
                (&BARE, [1, 3], dice, Rules { sixes: rules.sixes, ..usual })
            }
            Topic::Rule(HouseRule::Jumps) => {
                (&WITH_JOINED_JUMPS, [1, 0], &[1], Rules { jumps: rules.jumps, ..usual })
            }
            Topic::Rule(HouseRule::Bump) => (&BARE, [5, 8], &[3], Rules { bump: true, ..usual }),
            Topic::Rule(HouseRule::Finish) => {
                (&BARE, [13, 0], &[4], Rules { finish: rules.finish, ..usual })
            }
        };
        let map = BoardMap::clone(map);
        let opening =
            opening(map.art().board(), rules, positions, dice).expect("a test plays every scene");
        let (mut game, rolls) =
            (opening.clone(), if rules.pick { dice.len() / 2 } else { dice.len() });
        let roll = |_| match game.roll().ok()? {
            Rolled::Moved(made) => Some(made),
            Rolled::Choice([first, _]) => game.choose(first).ok(),
        };
        Self { moves: (0..rolls).map_while(roll).collect(), map, opening }
    }
}

fn opening(board: &Board, rules: Rules, positions: [Cell; 2], dice: &[u8]) -> Option<Game> {
    let seats = vec![Seat::person("").ok()?; positions.len()];
    let dice = Dice::new(0).starting_with(dice.iter().filter_map(|&pips| Face::new(pips).ok()));
    let fresh = Game::new(board.clone(), rules, seats, dice).ok()?;
    Game::from_parts(GameParts { positions: positions.into(), ..fresh.parts().clone() }).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rules::{Finish, Jumps};

    fn ends(rule: HouseRule, rules: Rules) -> Vec<Cell> {
        Script::of(Topic::Rule(rule), rules).moves.last().unwrap().positions.clone()
    }

    #[test]
    fn each_scene_shows_the_option_that_is_in_force() {
        let usual = Rules::default();
        let finishes =
            Finish::ALL.map(|finish| ends(HouseRule::Finish, Rules { finish, ..usual })[0]);
        assert_eq!(finishes, [13, 13, 15]);
        let jumps = Jumps::ALL.map(|jumps| ends(HouseRule::Jumps, Rules { jumps, ..usual })[0]);
        assert_eq!(jumps, [12, 4, 6]);
        assert_eq!(ends(HouseRule::Entry, Rules { entry: Entry::Six, ..usual })[0], 6);
        assert_eq!(ends(HouseRule::Entry, Rules { entry: Entry::One, ..usual })[0], 1);
        assert_eq!(ends(HouseRule::Sixes, Rules { sixes: Sixes::Again, ..usual }), [9, 3]);
        assert_eq!(ends(HouseRule::Sixes, Rules { sixes: Sixes::ThreeHome, ..usual }), [0, 3]);
        assert_eq!(ends(HouseRule::Bump, usual), [8, 0]);
        assert_eq!(ends(HouseRule::Pick, usual)[0], 14);
    }

    #[test]
    fn the_scenes_for_special_squares_show_who_rolls_next() {
        let rollers = |topic| {
            Vec::from_iter(
                Script::of(topic, Rules::default()).moves.iter().map(|it| (it.player, it.to)),
            )
        };
        assert_eq!(rollers(Topic::Special(Special::MissTurn)), [(0, 3), (1, 9), (1, 11)]);
        assert_eq!(rollers(Topic::Special(Special::RollAgain)), [(0, 3), (0, 8)]);
        assert_eq!(rollers(Topic::SnakesToTheStart), [(0, 0)]);
    }

    #[test]
    fn the_scenes_for_every_game_show_a_win_two_turns_a_climb_and_a_slide() {
        let topics = [Topic::Goal, Topic::Turns, Topic::Ladders, Topic::Snakes];
        let ends = topics
            .map(|it| Script::of(it, Rules::default()).moves.last().unwrap().positions.clone());
        assert_eq!(ends, [[15, 7], [4, 6], [14, 0], [4, 0]]);
    }
}
