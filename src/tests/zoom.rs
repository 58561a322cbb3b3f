//! Seeing a board closely.

use bevy::input::touch::TouchPhase::{Ended, Moved, Started};

use super::tester::*;
use crate::board::Viewpoint;

fn zoom(tester: &mut Tester) -> f32 {
    tester.get::<Viewpoint>().zoom
}

#[test]
fn the_view_follows_a_move_only_where_squares_are_small_and_then_shows_the_whole_board() {
    for (side, follows) in [(10, false), (20, true)] {
        let board = format!("columns = {side}\nrows = {side}");
        let mut tester =
            Tester::with_file(&format!("{TWO} --dice 6 --board"), "board.toml", &board);
        tester.roll();
        tester.until(|it| it.get::<Shown>().positions[0] == 6);
        let (here, next) = (tester.place_of_cell(6), tester.place_of_cell(7));
        assert_eq!(zoom(&mut tester) > 1.0, follows);
        assert!(next.x - here.x > 55.0 && Rect::new(0.0, 0.0, 900.0, 800.0).contains(here));
        tester.wait(5.0);
        assert_eq!(zoom(&mut tester), 1.0);
    }
}

#[test]
fn the_wheel_zooms_in_on_what_is_under_the_pointer_and_out_no_further_than_the_whole() {
    let mut tester = Tester::waiting(TWO);
    let place = tester.place_of_cell(37);
    (0..3).for_each(|_| tester.turn_wheel(place, 1.0));
    tester.wait(2.0);
    assert!(zoom(&mut tester) > 1.9 && tester.place_of_cell(37).distance(place) < 3.0);
    tester.turn_wheel(place, -20.0);
    tester.wait(2.0);
    assert_eq!(zoom(&mut tester), 1.0);
}

#[test]
fn two_fingers_that_spread_to_twice_as_far_double_the_size() {
    let mut tester = Tester::waiting(TWO);
    let middle = tester.place_of_cell(45);
    for (phase, reach) in [(Started, 50.0), (Moved, 100.0), (Ended, 100.0)] {
        tester.finger(1, phase, middle - Vec2::X * reach);
        tester.finger(2, phase, middle + Vec2::X * reach);
        tester.take_input();
    }
    tester.wait(2.0);
    assert!((zoom(&mut tester) - 2.0).abs() < 0.01);
}
