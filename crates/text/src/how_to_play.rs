//! How to play, under the rules that are actually in force.

use rules::{Board, Rules, Special};

use super::house_rules::HouseRule;
use crate::{Phrase, phrase};

/// What one point is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Goal,
    Turns,
    Ladders,
    Snakes,
    SnakesToTheStart,
    Special(Special),
    Rule(HouseRule),
}

/// One sentence a point, leaving out what cannot happen on this board.
pub fn how_to_play(board: &Board, rules: &Rules) -> Vec<(Topic, Phrase)> {
    let explain = |rule: HouseRule| (Topic::Rule(rule), rule.wording(rules).explanation);
    let if_unusual = |rule: HouseRule| (rule.chosen(rules) != 0).then(|| explain(rule));
    let jumps_join = board.jumps().any(|jump| board.jump_from(jump.to).is_some());
    let if_there =
        |special, words| board.cells_with(special).next().map(|_| (Topic::Special(special), words));

    let points = [
        Some((Topic::Goal, phrase!("how-goal", last = board.cells()))),
        Some((Topic::Turns, phrase!("how-turns"))),
        if_unusual(HouseRule::Pick),
        if_unusual(HouseRule::Entry),
        board.ladders().next().map(|_| (Topic::Ladders, phrase!("how-ladders"))),
        board.snakes().next().map(|_| (Topic::Snakes, phrase!("how-snakes"))),
        (board.snakes().find(|snake| snake.to == 0))
            .map(|_| (Topic::SnakesToTheStart, phrase!("how-snakes-to-the-start"))),
        if_there(Special::MissTurn, phrase!("how-miss-turn")),
        if_there(Special::RollAgain, phrase!("how-roll-again")),
        jumps_join.then(|| explain(HouseRule::Jumps)),
        if_unusual(HouseRule::Sixes),
        if_unusual(HouseRule::Bump),
        Some(explain(HouseRule::Finish)),
    ];
    points.into_iter().flatten().collect()
}

/// One of those points, as it is in a game with questions.
pub fn with_questions((topic, words): (Topic, Phrase)) -> (Topic, Phrase) {
    match topic {
        Topic::Ladders => (topic, phrase!("how-ladders-with-questions")),
        Topic::Snakes => (topic, phrase!("how-snakes-with-questions")),
        _ => (topic, words),
    }
}
