//! How to play, under the rules that are actually in force.

use super::HouseRule;
use crate::rules::{Board, Rules};

/// One sentence a point, leaving out what cannot happen on this board.
pub(crate) fn how_to_play(board: &Board, rules: &Rules) -> Vec<String> {
    let explain = |rule: HouseRule| rule.wording(rules).explanation;
    let if_unusual = |rule: HouseRule| (rule.chosen(rules) != 0).then(|| explain(rule));
    let jumps_join = board.jumps().any(|jump| board.jump_from(jump.to).is_some());

    let goal = format!("Be the first to reach square {}.", board.cells());
    let points = [
        Some(goal.as_str()),
        Some("Take turns to roll, and move forward that many squares."),
        if_unusual(HouseRule::Pick),
        if_unusual(HouseRule::Entry),
        board.ladders().next().map(|_| "Land on the foot of a ladder and you climb to its top."),
        board.snakes().next().map(|_| "Land on the head of a snake and you slide to its tail."),
        jumps_join.then(|| explain(HouseRule::Jumps)),
        if_unusual(HouseRule::Sixes),
        if_unusual(HouseRule::Bump),
        Some(explain(HouseRule::Finish)),
    ];
    points.into_iter().flatten().map(str::to_owned).collect()
}
