//! Boards to order.

use std::collections::HashSet;

use super::*;

fn assert_well_made(board: &Board) {
    let jumps: Vec<Jump> = board.jumps().collect();
    let ends: HashSet<Cell> = jumps.iter().flat_map(|jump| [jump.from, jump.to]).collect();
    assert_eq!(ends.len(), 2 * jumps.len(), "ends are shared in {jumps:?}");
    for jump in &jumps {
        let [from, to] = [jump.from, jump.to].map(|cell| board.place_of(cell).unwrap());
        let is_steep = 2 * from.0.abs_diff(to.0) <= 3 * from.1.abs_diff(to.1);
        assert!(is_steep || board.rows() == 1, "{jump:?} is too flat");
    }
    assert!(board.ladders().count() > 0 && board.snakes().count() > 0);
    assert!(board.tangle() <= jumps.len());
    assert!(Rules::every_way_to_move().all(|rules| board.check_playable(&rules).is_ok()));
}

#[test]
fn a_board_to_order_is_within_two_per_cent_of_its_length() {
    let orders = [
        (4, 4, 10.0),
        (5, 4, 12.0),
        (3, 20, 25.0),
        (20, 3, 25.0),
        (10, 10, 15.0),
        (10, 10, 40.0),
        (10, 10, 300.0),
        (20, 20, 60.0),
        (20, 20, 1_000.0),
    ];
    for (seed, (columns, rows, turns)) in (0..).zip(orders) {
        let board = generate_board(BoardPath::Winding, columns, rows, Some(turns), seed).unwrap();
        assert_eq!((board.columns(), board.rows()), (columns, rows));
        assert_near(odds(&board, "usual", &[0]).mean_turns / turns, 1.0, 0.02);
        assert_well_made(&board);
    }
}

#[test]
fn every_shape_has_a_board_of_natural_length() {
    for (columns, rows) in [(3, 3), (4, 3), (3, 4), (3, 20), (20, 3), (7, 5), (10, 10), (20, 20)] {
        assert_well_made(&generate_board(BoardPath::Winding, columns, rows, None, 1).unwrap());
    }
}

#[test]
fn a_board_of_one_or_two_rows_has_jumps_that_keep_apart() {
    for (columns, rows) in every_size().filter(|&(_, rows)| rows < 3) {
        let path = BoardPath::ALL[usize::from(columns % 2)];
        let board = generate_board(path, columns, rows, None, 1).unwrap();
        assert_well_made(&board);
        assert_eq!(board.tangle(), 0, "{board:?}");
    }
}

#[test]
fn a_board_in_straight_rows_is_well_made_as_it_is_shown() {
    let board = generate_board(BoardPath::Rows, 8, 6, Some(20.0), 1).unwrap();
    assert_eq!(board.path(), BoardPath::Rows);
    assert_near(odds(&board, "usual", &[0]).mean_turns, 20.0, 0.4);
    assert_well_made(&board);
}

#[test]
fn seven_bare_squares_take_a_roll_to_enter_and_then_six() {
    for finish in ["finish=exact", "finish=bounce"] {
        assert_near(odds(&board(7, 1, &[], &[]), finish, &[0]).mean_turns, 7.0, 1e-9);
    }
}

#[test]
fn a_board_of_natural_length_has_jumps_of_many_lengths_in_every_row() {
    for seed in 0..5 {
        let board = generate_board(BoardPath::Winding, 10, 10, None, seed).unwrap();
        let row = |cell| board.place_of(cell).unwrap().1;
        let rises: HashSet<u16> =
            board.jumps().map(|it| row(it.from).abs_diff(row(it.to))).collect();
        let rows: HashSet<u16> = board.jumps().flat_map(|it| [row(it.from), row(it.to)]).collect();
        assert!(rises.len() >= 3 && rows.len() >= 9 && board.tangle() <= 4, "{board:?}");
    }
}

#[test]
fn a_length_out_of_reach_or_a_wrong_size_is_refused() {
    for turns in [1.0, 1e9, 0.0, -3.0, f64::NAN, f64::INFINITY] {
        assert!(matches!(
            generate_board(BoardPath::Winding, 4, 4, Some(turns), 0),
            Err(OutOfReach::Turns { .. })
        ));
    }
    assert_eq!(
        generate_board(BoardPath::Winding, 21, 4, None, 0),
        Err(OutOfReach::Size(BoardError::Columns(21)))
    );
}

#[test]
fn surprises_differ_and_come_in_three_lengths() {
    let mut seen = HashSet::new();
    for seed in 0..6 {
        let means = [Length::Short, Length::Medium, Length::Long].map(|length| {
            let board = surprise_board(length, seed);
            assert_well_made(&board);
            assert!(seen.insert(board.clone()));
            odds(&board, "usual", &[0]).mean_turns
        });
        assert_all_near(&means, &[15.0, 30.0, 55.0], 1.1);
    }
}

#[test]
fn a_seed_gives_the_same_board_on_every_platform() {
    let known = board(6, 5, &[[4, 22], [10, 24], [17, 19]], &[[13, 2], [27, 23], [29, 21]]);
    assert_eq!(generate_board(BoardPath::Winding, 6, 5, Some(14.0), 1), Ok(known));
}
