//! The small die, against a plain calculation of its own; and a team, which has no odds.

use super::*;

fn small(named: &str) -> Rules {
    Rules { die: Die::Small, ..rules(named) }
}

/// The mean of `value` over the three faces, or under `pick` of the greater of two.
fn over_rolls(rules: &Rules, value: impl Fn(Face) -> f64) -> f64 {
    let values = [1, 2, 3].map(|pips| value(face(pips)));
    let with = |first: f64| values.map(|second| if rules.pick { first.max(second) } else { first });
    values.into_iter().flat_map(with).sum::<f64>() / 9.0
}

/// The mean turns alone from each cell, by value iteration.
fn mean_turns(board: &Board, rules: &Rules) -> Vec<f64> {
    let mut turns = vec![0.0; usize::from(board.cells()) + 1];
    for from in (0..board.cells()).rev().cycle().take(60_000) {
        turns[usize::from(from)] = -over_rolls(rules, |face| {
            let step = step(board, rules, from, 0, face);
            let used = f64::from(!step.again) + f64::from(step.special == Some(Special::MissTurn));
            -used - turns[usize::from(step.to)]
        });
    }
    turns
}

/// The chance of the player to roll from each pair of cells, on a board with no special squares.
fn duel(board: &Board, rules: &Rules) -> Vec<Vec<f64>> {
    let cells = usize::from(board.cells());
    let mut win = vec![vec![0.5; cells]; cells];
    for pair in (0..cells * cells).rev().cycle().take(100_000) {
        let (own, rival) = (pair / cells, pair % cells);
        win[own][rival] = over_rolls(rules, |face| after(&win, board, rules, [own, rival], face));
    }
    win
}

fn after(win: &[Vec<f64>], board: &Board, rules: &Rules, at: [usize; 2], face: Face) -> f64 {
    let step = step(board, rules, at[0] as Cell, 0, face);
    let rival = if step.bumps(board, rules, at[1] as Cell) { 0 } else { at[1] };
    win[rival].get(usize::from(step.to)).map_or(1.0, |rivals| 1.0 - rivals)
}

#[test]
fn the_small_dies_mean_game_is_exact_and_both_simulators_agree() {
    for named in ["usual", "finish=bounce,entry=one", "finish=pass,pick"] {
        for board in [linked(), fancy()] {
            let (rules, expected) = (small(named), mean_turns(&board, &small(named))[0]);
            assert_near(Odds::new(&board, &rules, &[0]).unwrap().mean_turns, expected, 1e-9);
            assert_near(simulate(&board, &rules, 1, 40_000).mean_turns, expected, 0.02 * expected);
        }
    }
    let win = duel(&linked(), &small("bump"))[0][0];
    assert_near(simulate(&linked(), &small("bump"), 2, 40_000).win[0], win, 0.01);
}

#[test]
fn two_with_the_small_die_get_exact_chances_and_the_best_of_two_dice() {
    for named in ["usual", "bump", "pick,bump"] {
        let (board, rules) = (linked(), small(named));
        let (win, oracle) = (duel(&board, &rules), Oracle::new(&board, &rules, 2));
        for at in (0..20).flat_map(|own| [[own, 0], [own, 11], [own, 18]]) {
            let mut game = game_at(linked(), rules, &at.map(|it| it as Cell), &[]);
            assert_near(oracle.chances(&game)[0], win[at[0]][at[1]], 1e-7);
            for dice in [[1, 2], [3, 1], [2, 3]].into_iter().filter(|_| rules.pick) {
                game.offer(dice.map(face));
                let chance = |face| after(&win, &board, &rules, at, face);
                let (chosen, best) = (oracle.choose(&game), dice.map(face).map(chance));
                assert_eq!(game.check_offered(chosen), Ok(()));
                assert_near(chance(chosen), best[0].max(best[1]), 1e-7);
            }
        }
    }
}

#[test]
fn a_team_has_a_length_and_a_story_but_no_odds() {
    let team = rules("team=usual,finish=pass");
    assert_eq!(Odds::new(&linked(), &team, &[0, 0]).err(), Some(OddsError::Team));
    assert_eq!(Simulation::new(&linked(), &team, 2).err(), Some(OddsError::Team));
    assert_near(expected_rolls(&classic(), &team, 2), 41.0, 1.5);
    let walled = board(4, 3, &[], &[[5, 1], [6, 1], [7, 1]]);
    assert_eq!(expected_rolls(&walled, &Rules { die: Die::Small, ..team }, 2), f64::INFINITY);

    let mut game = game_at(linked(), team, &[6, 1], &[1]);
    play_roll(&mut game);
    let Story { chances, luck, faces, .. } = Story::without_chances(&game);
    let climbed = Luck { ladders: 1, cells_gained: 10, ..Luck::default() };
    assert_eq!(
        (chances.len(), luck, faces),
        (0, vec![Luck::default(), climbed], [1, 0, 0, 0, 0, 0])
    );
}
