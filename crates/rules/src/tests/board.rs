//! Which boards are valid, and where their cells lie.

use super::*;

fn refusal(ladders: &[[Cell; 2]], snakes: &[[Cell; 2]]) -> BoardError {
    let [ladders, snakes] = [ladders, snakes].map(|pairs| pairs.iter().copied().map(Jump::from));
    Board::new(10, 10, ladders, snakes).unwrap_err()
}

#[test]
fn a_board_has_3_to_20_columns_and_1_to_20_rows() {
    for columns in [0, 2, 21, u16::MAX] {
        assert_eq!(Board::new(columns, 10, [], []), Err(BoardError::Columns(columns)));
    }
    for rows in [0, 21, u16::MAX] {
        assert_eq!(Board::new(10, rows, [], []), Err(BoardError::Rows(rows)));
    }
}

#[test]
fn the_last_cell_is_at_least_7_and_in_the_top_row() {
    let made = |columns, rows, cells| {
        Board::try_from(BoardParts { cells, ..BoardParts::new(columns, rows) }).map(|it| it.cells())
    };
    assert_eq!([made(7, 1, 7), made(20, 1, 7), made(5, 2, 7)], [Ok(7), Ok(7), Ok(7)]);
    assert_eq!(made(3, 2, 6), Err(BoardError::TooFewCells(6)));
    assert_eq!(made(5, 2, 6), Err(BoardError::LastCell(6, [7, 10])));
    assert_eq!(made(9, 2, 9), Err(BoardError::LastCell(9, [10, 18])));
}

#[test]
fn no_bounce_leaves_the_smallest_board() {
    let (board, rules) = (board(7, 1, &[], &[]), Rules { finish: Finish::Bounce, ..USUAL });
    assert_eq!(Face::ALL.map(|face| step(&board, &rules, 6, 0, face).to), [7, 6, 5, 4, 3, 2]);
}

#[test]
fn straight_rows_all_run_from_left_to_right() {
    for (columns, rows) in every_size() {
        let board = in_straight_rows(board(columns, rows, &[], &[]));
        let reading = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
        for (cell, (column, row)) in (1..).zip(reading) {
            assert_eq!(board.place_of(cell), Some((column, row)));
            assert_eq!(board.cell_at(column, row), Some(cell));
        }
    }
}

#[test]
fn ladders_go_up_and_snakes_go_down() {
    assert_eq!(refusal(&[[14, 4]], &[]), BoardError::LadderNotUp(Jump::new(14, 4)));
    assert_eq!(refusal(&[[4, 4]], &[]), BoardError::LadderNotUp(Jump::new(4, 4)));
    assert_eq!(refusal(&[], &[[6, 16]]), BoardError::SnakeNotDown(Jump::new(6, 16)));
    assert_eq!(refusal(&[], &[[6, 6]]), BoardError::SnakeNotDown(Jump::new(6, 6)));
}

#[test]
fn both_ends_of_a_jump_are_on_the_board_unless_a_snake_leads_to_the_start() {
    let off = |from, to| BoardError::OffBoard(Jump::new(from, to), 100);
    for [low, high] in [[0, 5], [5, 101]] {
        assert_eq!(refusal(&[[low, high]], &[]), off(low, high));
    }
    assert_eq!(refusal(&[], &[[101, 5]]), off(101, 5));
    assert!(Board::new(10, 10, [], [Jump::new(5, 0)]).is_ok());
}

#[test]
fn one_jump_at_most_starts_on_a_cell() {
    assert_eq!(refusal(&[[8, 20], [8, 20]], &[]), BoardError::SharedStart(Jump::new(8, 20)));
    assert_eq!(refusal(&[[8, 20]], &[[8, 2]]), BoardError::SharedStart(Jump::new(8, 2)));
}

#[test]
fn no_snake_starts_on_the_last_cell() {
    assert_eq!(refusal(&[], &[[100, 1]]), BoardError::OnLastCell(Jump::new(100, 1)));
}

#[test]
fn jumps_may_meet_touch_the_corners_and_stay_in_a_row() {
    let board = board(3, 3, &[[4, 9], [1, 4], [2, 3]], &[[8, 4]]);
    assert!(board.ladders().eq([[1, 4], [2, 3], [4, 9]].map(Jump::from)));
    assert!(board.snakes().eq([Jump::new(8, 4)]));
}

#[test]
fn a_check_finds_only_its_own_kind_of_jump() {
    let board = classic();
    let found = |cell| (check_for_ladder(&board, cell), check_for_snake(&board, cell));
    assert_eq!(found(4), (Some(Jump::new(4, 14)), None));
    assert_eq!(found(16), (None, Some(Jump::new(16, 6))));
    for cell in [0, 6, 14, 100, 101] {
        assert_eq!(found(cell), (None, None));
    }
}

#[test]
fn rows_wind_up_from_the_bottom_left() {
    let places = [1, 10, 11, 20, 100].map(|cell| classic().place_of(cell).unwrap());
    assert_eq!(places, [(0, 0), (9, 0), (9, 1), (0, 1), (0, 9)]);
    assert_eq!(board(4, 3, &[], &[]).place_of(12), Some((3, 2)));
}

#[test]
fn on_every_size_each_cell_has_its_own_place_beside_the_next() {
    for (columns, rows) in every_size() {
        let board = board(columns, rows, &[], &[]);
        for cell in 1..=board.cells() {
            let (column, row) = board.place_of(cell).unwrap();
            assert_eq!(board.cell_at(column, row), Some(cell));
            if let Some(next) = board.place_of(cell + 1) {
                assert_eq!(column.abs_diff(next.0) + row.abs_diff(next.1), 1);
            }
        }
        assert_eq!([board.place_of(0), board.place_of(board.cells() + 1)], [None; 2]);
        assert_eq!([board.cell_at(columns, 0), board.cell_at(0, rows)], [None; 2]);
    }
}
