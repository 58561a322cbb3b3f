//! The moves that How to play shows for each rule. Each script is a real game on a tiny board, so
//! it cannot show anything that the rules would not do.

use std::sync::LazyLock;

use rules::{
    Board, BoardPath, Cell, Day, Dice, Edit, Entry, Face, Game, GameParts, Jump, Move, Rolled,
    Rules, Seat, Sixes, Special,
};
use store::NamedBoard;
use text::{HouseRule, Topic};

use crate::board::{BoardArt, BoardMap};

const COLUMNS: u16 = 5;
const ROWS: u16 = 3;
/// More rolls than any scene has.
const DAY: u32 = 10;

static BARE: LazyLock<BoardMap> = LazyLock::new(|| stage(&[]));
static WITH_LADDER: LazyLock<BoardMap> = LazyLock::new(|| stage(&[(3, 14)]));
static WITH_SNAKE: LazyLock<BoardMap> = LazyLock::new(|| stage(&[(13, 4)]));
static WITH_A_WAY_OUT: LazyLock<BoardMap> = LazyLock::new(|| stage(&[(13, 0)]));
static WITH_AN_HOURGLASS: LazyLock<BoardMap> = LazyLock::new(|| stamped(Special::MissTurn));
static WITH_ANOTHER_ROLL: LazyLock<BoardMap> = LazyLock::new(|| stamped(Special::RollAgain));
static WITH_STRAIGHT_ROWS: LazyLock<BoardMap> =
    LazyLock::new(|| set([Edit::Path(BoardPath::Rows)]));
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
        let (is_a_team, team) =
            (rules.team.is_some(), Rules { team: Some(Day::Usual), ..usual }.reconciled());
        // No scene has a roll above 3, unless its rule is about sixes, so each suits the small die.
        let (map, positions, dice, rules): (_, [Cell; 2], &[u8], _) = match topic {
            Topic::Goal if is_a_team => (&BARE, [12, 13], &[3, 2], team),
            Topic::Goal => (&BARE, [12, 7], &[3], usual),
            Topic::Turns | Topic::Rule(HouseRule::Die) => (&BARE, [1, 3], &[2, 3], usual),
            Topic::WhoGoes | Topic::Day | Topic::Rule(HouseRule::Team) => {
                (&WITH_LADDER, [7, 1], &[2], team)
            }
            Topic::Rows => (&WITH_STRAIGHT_ROWS, [4, 0], &[3], usual),
            Topic::Special(Special::MissTurn) if is_a_team => {
                (&WITH_AN_HOURGLASS, [1, 6], &[2], team)
            }
            Topic::Ladders => (&WITH_LADDER, [1, 0], &[2], usual),
            Topic::Snakes => (&WITH_SNAKE, [11, 0], &[2], usual),
            Topic::SnakesToTheStart => (&WITH_A_WAY_OUT, [11, 0], &[2], usual),
            Topic::Special(Special::MissTurn) => (&WITH_AN_HOURGLASS, [1, 6], &[2, 3, 2], usual),
            Topic::Special(Special::RollAgain) => (&WITH_ANOTHER_ROLL, [1, 6], &[2, 3], usual),
            Topic::Rule(HouseRule::Pick) => {
                (&WITH_LADDER, [1, 0], &[2, 3], Rules { pick: true, ..usual })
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
                (&BARE, [13, 0], &[3], Rules { finish: rules.finish, ..usual })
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
            Rolled::ForTheTeam(_) => {
                game.choose_counter(game.best_counter()?).ok().map(|face| game.play(face))
            }
        };
        Self { moves: (0..rolls).map_while(roll).collect(), map, opening }
    }
}

fn opening(board: &Board, rules: Rules, positions: [Cell; 2], dice: &[u8]) -> Option<Game> {
    let seats = vec![Seat::person("").ok()?; positions.len()];
    let dice = Dice::new(0).starting_with(dice.iter().filter_map(|&pips| Face::new(pips).ok()));
    let fresh = Game::with_day(board.clone(), rules, seats, dice, Some(DAY)).ok()?;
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
        assert_eq!(finishes, [13, 14, 15]);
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
    fn a_teams_scenes_show_a_friend_helped_up_a_ladder_and_everybody_home() {
        let team = Rules { team: Some(Day::Short), ..Rules::default() }.reconciled();
        let last = |topic| Script::of(topic, team).moves.pop().unwrap();
        let helped = last(Topic::WhoGoes);
        assert_eq!((helped.player, helped.positions), (0, vec![7, 14]));
        assert_eq!(last(Topic::Goal).positions, [15, 15]);
    }

    #[test]
    fn the_scenes_for_special_squares_show_who_rolls_next() {
        let rollers = |topic| {
            Vec::from_iter(
                Script::of(topic, Rules::default()).moves.iter().map(|it| (it.player, it.to)),
            )
        };
        assert_eq!(rollers(Topic::Special(Special::MissTurn)), [(0, 3), (1, 9), (1, 11)]);
        assert_eq!(rollers(Topic::Special(Special::RollAgain)), [(0, 3), (0, 6)]);
        assert_eq!(rollers(Topic::SnakesToTheStart), [(0, 0)]);
    }

    #[test]
    fn the_scenes_for_every_game_show_a_win_two_turns_a_climb_and_a_slide() {
        let topics = [Topic::Goal, Topic::Turns, Topic::Ladders, Topic::Snakes];
        let ends = topics
            .map(|it| Script::of(it, Rules::default()).moves.last().unwrap().positions.clone());
        assert_eq!(ends, [[15, 7], [3, 6], [14, 0], [4, 0]]);
    }
}
