//! Shuffle's boards keep to their limits, stay varied, and never change for a seed.

use std::collections::BTreeMap;

use super::*;

const BOARDS: u64 = 10_000;

type Point = (f64, f64);

/// The tangle in floating point, sharing no code with [`Board::tangle`].
fn measured_tangle(board: &Board) -> usize {
    let centre = |cell: Cell| {
        let before = cell.max(1) - 1;
        let (row, along) = (before / board.columns(), before % board.columns());
        let is_reversed = row % 2 == 1 && board.path().is_winding();
        let column = if is_reversed { board.columns() - 1 - along } else { along };
        (f64::from(column), f64::from(row))
    };
    let mut lines: Vec<_> =
        board.jumps().map(|jump| [centre(jump.from), centre(jump.to)]).collect();
    let mut pairs = 0;
    while let Some(line) = lines.pop() {
        // Exactly half a cell is not closer than half a cell, however it is rounded.
        pairs += lines.iter().filter(|&&other| gap(line, other) < 0.5 - 1e-9).count();
    }
    pairs
}

fn gap([a, b]: [Point; 2], [c, d]: [Point; 2]) -> f64 {
    let (ab, cd, ac) = ((b.0 - a.0, b.1 - a.1), (d.0 - c.0, d.1 - c.1), (c.0 - a.0, c.1 - a.1));
    let meets_within =
        |v: Point| (0.0..=1.0).contains(&((ac.0 * v.1 - ac.1 * v.0) / (ab.0 * cd.1 - ab.1 * cd.0)));
    if meets_within(ab) && meets_within(cd) {
        return 0.0;
    }
    distance(a, c, cd).min(distance(b, c, cd)).min(distance(c, a, ab)).min(distance(d, a, ab))
}

fn distance(point: Point, start: Point, (dx, dy): Point) -> f64 {
    let (x, y) = (point.0 - start.0, point.1 - start.1);
    let share = ((x * dx + y * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
    ((x - share * dx).powi(2) + (y - share * dy).powi(2)).sqrt()
}

fn allowed_jumps() -> impl Iterator<Item = Jump> {
    let ladders = (5..=85).map(|foot| Jump::new(foot, foot + 15));
    ladders.chain((20..=95).map(|head| Jump::new(head, head - 10)))
}

/// Checks that boards are all of Shuffle's form, and counts the boards that have each jump.
fn count_jumps(boards: impl Iterator<Item = Board>) -> BTreeMap<Jump, u64> {
    let mut counts: BTreeMap<_, _> = allowed_jumps().map(|jump| (jump, 0)).collect();
    for board in boards {
        assert_eq!((board.columns(), board.rows()), (10, 10));
        assert_eq!((board.ladders().count(), board.snakes().count()), (15, 10));
        for jump in board.jumps() {
            *counts.get_mut(&jump).unwrap_or_else(|| panic!("{jump:?} is not allowed")) += 1;
        }
    }
    counts
}

#[test]
fn ten_thousand_boards_are_readable_varied_and_unchanged() {
    let counts = count_jumps((0..BOARDS).map(|seed| {
        let board = Board::shuffle(seed);
        assert!(measured_tangle(&board) <= 20, "seed {seed}");
        // Each seed tries one of the 81 sets of rules, to keep the test quick.
        let rules = Rules::every_way_to_move().nth(seed as usize % 81).unwrap();
        assert_eq!(board.check_playable(&rules), Ok(()), "seed {seed}");
        assert_eq!(board.check_playable(&CHAIN), Ok(()), "seed {seed}");
        board
    }));
    // Pins the rare paths too, such as starting afresh. It must never change.
    let digest: u64 = counts.iter().map(|(jump, count)| u64::from(jump.from) * count * count).sum();
    assert_eq!(digest, 35_488_944_425);
    for (jump, count) in counts {
        assert!((1..=BOARDS * 65 / 100).contains(&count), "{jump:?} is on {count} boards");
    }
}

#[test]
fn the_first_draw_is_even() {
    let counts = count_jumps((0..BOARDS).map(|seed| {
        let mut random = Random::for_board(seed);
        let ladders = generate_ladders_position(&mut random);
        let snakes = generate_snakes_position(&mut random, &ladders);
        Board::new(10, 10, ladders, snakes).unwrap()
    }));
    for (jump, count) in counts.into_iter().filter(|(jump, _)| jump.is_ladder()) {
        // The count's standard deviation is 39.
        assert!(count.abs_diff(BOARDS * 15 / 81) < 160, "{jump:?} is on {count} boards");
    }
}

#[test]
fn classic_has_a_tangle_of_eleven() {
    assert_eq!((classic().tangle(), measured_tangle(&classic())), (11, 11));
}

#[test]
fn a_ladder_on_85_wins() {
    let top = Jump::new(85, 100);
    let board = (0..).map(Board::shuffle).find(|board| board.jump_from(85) == Some(top)).unwrap();
    let mut game = game_at(board, Mode::Shuffle.rules(), &[84, 0], &[1]);
    assert_eq!(play_roll(&mut game).jumps, [top]);
    assert_eq!(game.winner(), Some(0));
}

/// These must never change.
#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    #[rustfmt::skip]
    let pinned: [(u64, [Cell; 15], [Cell; 10]); 3] = [
        (0, [6, 14, 23, 25, 31, 41, 44, 53, 61, 62, 71, 74, 82, 83, 84], [20, 29, 34, 46, 47, 55, 65, 76, 85, 94]),
        (7, [7, 12, 13, 22, 24, 35, 42, 46, 52, 53, 63, 64, 71, 72, 83], [25, 29, 36, 43, 65, 66, 76, 85, 93, 94]),
        (u64::MAX, [9, 11, 12, 22, 23, 29, 31, 32, 42, 43, 50, 73, 74, 82, 84], [20, 25, 36, 44, 45, 58, 63, 65, 78, 95]),
    ];
    for (seed, feet, heads) in pinned {
        let board = Board::shuffle(seed);
        assert!(board.ladders().map(|ladder| ladder.from).eq(feet), "seed {seed}");
        assert!(board.snakes().map(|snake| snake.from).eq(heads), "seed {seed}");
    }
}

proptest::proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whole_number_geometry_agrees_with_floating_point(board in any_board()) {
        proptest::prop_assert_eq!(board.tangle(), measured_tangle(&board));
    }
}
