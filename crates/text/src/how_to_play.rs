//! How to play, under the rules that are actually in force.

use rules::{Ask, Board, Rules, Special};

use super::house_rules::HouseRule;
use crate::{Phrase, phrase};

/// What one point is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Goal,
    /// A team's choice of counter.
    WhoGoes,
    /// A team's day.
    Day,
    Turns,
    /// Rows that do not turn back.
    Rows,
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

    let (last, is_a_team) = (board.cells(), rules.team.is_some());
    let either = |race, team| if is_a_team { team } else { race };
    let points = [
        Some((
            Topic::Goal,
            either(phrase!("how-goal", last = last), phrase!("how-team-goal", last = last)),
        )),
        (!is_a_team).then(|| (Topic::Turns, phrase!("how-turns"))),
        is_a_team.then(|| (Topic::WhoGoes, phrase!("how-who-goes"))),
        is_a_team.then(|| (Topic::Day, phrase!("how-day"))),
        board.has_straight_rows().then(|| (Topic::Rows, phrase!("how-rows"))),
        if_unusual(HouseRule::Die),
        if_unusual(HouseRule::Pick),
        if_unusual(HouseRule::Entry),
        board.ladders().next().map(|_| (Topic::Ladders, phrase!("how-ladders"))),
        board.snakes().next().map(|_| (Topic::Snakes, phrase!("how-snakes"))),
        (board.snakes().find(|snake| snake.to == 0))
            .map(|_| (Topic::SnakesToTheStart, phrase!("how-snakes-to-the-start"))),
        if_there(
            Special::MissTurn,
            either(phrase!("how-miss-turn"), phrase!("how-team-hourglass")),
        ),
        if_there(
            Special::RollAgain,
            either(phrase!("how-roll-again"), phrase!("how-team-roll-again")),
        ),
        jumps_join.then(|| explain(HouseRule::Jumps)),
        if_unusual(HouseRule::Sixes),
        if_unusual(HouseRule::Bump),
        Some(match is_a_team {
            true => (Topic::Rule(HouseRule::Finish), phrase!("how-team-finish")),
            false => explain(HouseRule::Finish),
        }),
    ];
    points.into_iter().flatten().collect()
}

/// One of those points, as it is in a game that `asks` questions.
pub fn with_questions((topic, words): (Topic, Phrase), asks: Option<Ask>) -> (Topic, Phrase) {
    match (topic, asks) {
        (Topic::Ladders, Some(Ask::Jumps)) => (topic, phrase!("how-ladders-with-questions")),
        (Topic::Snakes, Some(Ask::Jumps)) => (topic, phrase!("how-snakes-with-questions")),
        (Topic::Snakes, Some(Ask::Turn)) => (topic, phrase!("how-snakes-with-stars")),
        _ => (topic, words),
    }
}
