//! Numbers can be read, and leave the pieces whole.

use rules::Board;
use rules::testing::{self, classic};

use super::drawings::{assert_uncut, shown};
use crate::cost_map::pairs;
use crate::*;

#[test]
fn a_number_without_an_edge_lies_on_no_piece() {
    for board in [classic(), Board::shuffle(1)] {
        let (layout, theme) = (Layout::new(&board), &Theme::all()[0]);
        let pieces: String = board::layers(&layout, theme)
            .iter()
            .filter(|(part, _)| matches!(part, Part::Ladder(_) | Part::Body(_)))
            .map(|(_, drawing)| &*drawing.elements)
            .collect();
        let (size, bounds) = (layout.size(), board::board(&layout, theme).bounds);
        let ink = Drawing::new(bounds, pieces).rasterise(size.x as u32, size.y as u32);
        for number in layout.numbers.iter().filter(|number| !number.is_on_something) {
            for (across, down) in pairs([0.1, 0.5, 0.9], [0.1, 0.5, 0.9]) {
                let spot = number.area.at(across, down);
                let alpha = ink.rgba[ink.offset_of(spot.x as u32, spot.y as u32) + 3];
                assert!(alpha < 200, "{} is on a piece", number.cell);
            }
        }
    }
}

#[test]
fn on_the_classic_board_nearly_every_number_finds_a_clear_spot_in_its_cell() {
    let layout = Layout::new(&classic());
    assert!(layout.numbers.iter().filter(|number| number.is_on_something).count() <= 10);
    for (cell, number) in (1..).zip(&layout.numbers) {
        assert_eq!(number.area.corners().map(|corner| layout.cell_at(corner)), [Some(cell); 4]);
    }
}

#[test]
fn on_a_board_for_first_steps_every_number_is_large_clear_and_in_its_corner() {
    let two_rows = testing::in_straight_rows(testing::board(5, 2, &[[4, 9]], &[[7, 3]]));
    for board in [two_rows, testing::board(10, 1, &[[2, 5]], &[[9, 6]])] {
        let layout = Layout::new(&board);
        for number in &layout.numbers[..9] {
            assert_eq!(number.area, labels::number_rect(&layout, number.cell));
            assert!(number.area.height > CELL / 4.0 && !number.is_on_something, "{number:?}");
        }
    }
}

#[test]
fn a_ladder_that_leans_left_leaves_the_number_at_its_foot_clear() {
    for ladder in [[4, 19], [31, 48], [41, 58], [4, 14]] {
        let layout = Layout::new(&testing::board(8, 8, &[ladder], &[]));
        assert!(!layout.numbers[usize::from(ladder[0] - 1)].is_on_something, "{ladder:?}");
    }
}

#[test]
fn a_badge_keeps_to_the_top_left_of_its_cell() {
    let large = testing::board(20, 20, &[], &[]);
    let layouts = [Layout::new(&large), Layout::over_picture(&large, 1.4, 0.05)];
    for (layout, cell) in pairs(&layouts, [1, 88, 400]) {
        let badge = cell_badge(layout, &Theme::all()[0], cell);
        assert_uncut(&shown(&badge));
        assert_eq!(badge.bounds.corners().map(|corner| layout.cell_at(corner)), [Some(cell); 4]);
        let (corner, stand) = (badge.bounds.at(0.7, 1.0), layout.stand(cell));
        assert!(corner.x < stand.x && corner.y < stand.y);
    }
}
