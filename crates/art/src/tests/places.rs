//! Pictures agree with the rules about where things are.

use proptest::prelude::*;
use rules::testing::{any_board, board, classic, every_size, in_straight_rows, seeded};
use rules::{Board, Jump};

use crate::cost_map::pairs;
use crate::geometry::{length_of, point};
use crate::pose::Pose;
use crate::tube::Tube;
use crate::{Layout, Theme, labels, lit_jump};

fn both_layouts(board: &Board) -> [Layout; 2] {
    [Layout::new(board), Layout::over_picture(board, 1.4, 0.05)]
}

fn usual_boards() -> impl Iterator<Item = Layout> {
    (0..20).map(Board::shuffle).chain([classic()]).map(|board| Layout::new(&board))
}

#[test]
fn cell_to_grid_and_back_agrees_for_every_size() {
    for (columns, rows) in every_size() {
        let winding = board(columns, rows, &[], &[]);
        for layout in [both_layouts(&winding), both_layouts(&in_straight_rows(winding))].concat() {
            for cell in 1..=columns * rows {
                let area = layout.cell_rect(cell);
                for spot in [layout.stand(cell), area.at(0.01, 0.01), area.at(0.99, 0.99)] {
                    assert_eq!(layout.cell_at(spot), Some(cell), "{columns} x {rows}");
                }
            }
            assert_eq!(layout.cell_at(point(1.0, 1.0)), None);
            assert_eq!(layout.cell_at(layout.size() - point(1.0, 1.0)), None);
        }
    }
}

#[test]
fn the_first_cell_is_bottom_left_and_the_eleventh_above_the_tenth() {
    let layout = Layout::new(&classic());
    assert_eq!(layout.cell_rect(1).at(0.0, 1.0), layout.area.at(0.0, 1.0));
    assert_eq!(layout.cell_rect(11).at(0.0, 1.0), layout.cell_rect(10).at(0.0, 0.0));
}

#[test]
fn only_the_end_of_a_straight_row_has_a_way_back() {
    let ends = |board: Board| {
        let layout = Layout::new(&board);
        Vec::from_iter((0..30).filter(|&cell| !layout.way_back(cell).is_empty()))
    };
    assert_eq!(ends(in_straight_rows(board(5, 3, &[], &[]))), [5, 10]);
    assert_eq!(ends(in_straight_rows(board(7, 1, &[], &[]))), [0; 0]);
    assert_eq!(ends(board(5, 3, &[], &[])), [0; 0]);
}

#[test]
fn the_way_back_runs_evenly_from_one_stand_to_the_next_and_over_no_other_cell() {
    for layout in both_layouts(&in_straight_rows(board(5, 3, &[], &[]))) {
        let way = layout.way_back(5);
        assert_eq!([way[0], way[way.len() - 1]], [layout.stand(5), layout.stand(6)]);
        let step = length_of(&way) / (way.len() - 1) as f32;
        assert!(way.windows(2).all(|pair| (length_of(pair) / step - 1.0).abs() < 0.1));
        for cell in (1..=15).filter(|cell| ![5, 6].contains(cell)) {
            assert!(way.iter().all(|&spot| !layout.cell_rect(cell).grown(-0.5).contains(spot)));
        }
    }
}

#[test]
fn a_picture_keeps_its_shape_and_its_margin() {
    let layout = Layout::over_picture(&classic(), 2.0, 0.1);
    let (size, corner) = (layout.size(), layout.cell_rect(100).at(0.0, 0.0));
    assert_eq!(size.x, 2.0 * size.y);
    assert_eq!(corner, size * 0.1);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_jump_runs_evenly_between_the_cells_that_the_rules_use(board in any_board()) {
        for (layout, jump) in pairs(&both_layouts(&board), board.jumps().collect::<Vec<_>>()) {
            let path = layout.path(jump);
            prop_assert_eq!(layout.cell_at(path[0]), Some(jump.from));
            prop_assert_eq!(layout.cell_at(path[path.len() - 1]).unwrap_or(0), jump.to);
            let step = length_of(path) / (path.len() - 1) as f32;
            for pair in path.windows(2) {
                prop_assert!((length_of(pair) / step - 1.0).abs() < 0.1);
                prop_assert!(layout.area.contains(pair[1]) || jump.to == 0);
            }
        }
    }

    #[test]
    fn a_tag_lies_in_its_cell_clear_of_the_number_and_the_head(board in any_board()) {
        let layout = Layout::new(&board);
        for route in &layout.routes {
            let tag = labels::tag_rect(&layout, route);
            let number = layout.numbers[usize::from(route.jump.from - 1)].area;
            prop_assert_eq!(layout.cell_at(tag.at(0.0, 0.0)), Some(route.jump.from));
            prop_assert_eq!(layout.cell_at(tag.at(1.0, 0.5)), Some(route.jump.from));
            prop_assert!(route.jump.is_ladder() || route.start().y - tag.at(0.0, 1.0).y > 33.0);
            prop_assert!(!tag.corners().iter().any(|&corner| number.contains(corner)));
            prop_assert!(!number.corners().iter().any(|&corner| tag.contains(corner)));
        }
    }
}

#[test]
fn on_the_classic_board_no_snake_lies_on_a_head_or_a_foot() {
    let layout = Layout::new(&classic());
    for (snake, other) in pairs(layout.board().snakes(), &layout.routes) {
        let start = if other.jump.is_ladder() {
            other.start()
        } else {
            Pose::on(&Tube::on(other)).centre()
        };
        let is_clear = layout.path(snake).iter().all(|&spot| (spot - start).length() > 40.0);
        assert!(snake == other.jump || is_clear, "{snake:?} lies on {:?}", other.jump);
    }
}

#[test]
fn ladders_that_cross_differ_in_colour() {
    let mut crossings = 0;
    for layout in usual_boards() {
        let ladders: Vec<_> = layout.routes.iter().filter(|route| route.jump.is_ladder()).collect();
        for (a, b) in pairs(&ladders, &ladders).filter(|(a, b)| a.jump < b.jump) {
            if a.points.iter().any(|spot| spot.distance_to_line(b.start(), b.end()) < 5.0) {
                crossings += 1;
                assert_ne!(a.look, b.look, "{:?} and {:?}", a.jump, b.jump);
            }
        }
    }
    assert!(crossings > 20);
}

#[test]
fn pieces_are_slimmer_on_a_crowded_board() {
    let girth = |board| Layout::new(&board).routes[0].girth;
    assert!(girth(Board::shuffle(1)) < 0.9 * girth(classic()));
}

#[test]
fn the_frame_is_slimmer_where_cells_are_few() {
    let frame = |columns, rows| Layout::new(&board(columns, rows, &[], &[])).area.x;
    assert!(frame(3, 3) < frame(3, 20) && frame(3, 20) < frame(10, 10));
    assert!(frame(3, 3) < frame(10, 10) / 2.0);
    assert_eq!(frame(10, 10), frame(20, 20));
}

#[test]
fn a_jump_from_another_board_has_no_path_and_lights_nothing() {
    let (layout, stranger) = (Layout::new(&classic()), Jump::new(300, 2));
    assert!(layout.path(stranger).is_empty());
    let lit = lit_jump(&layout, &Theme::all()[0], stranger).rasterise(8, 8);
    assert!(lit.rgba.iter().all(|&byte| byte == 0));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_point_is_written_to_the_nearest_tenth(x in -3000.0_f32..3000.0, y in -2.0_f32..2.0) {
        let text = point(x, y).to_string();
        let read: Vec<f32> = text.split(',').map(|part| part.parse().unwrap()).collect();
        prop_assert!((read[0] - x).abs() < 0.051 && (read[1] - y).abs() < 0.051, "{text}");
    }
}
