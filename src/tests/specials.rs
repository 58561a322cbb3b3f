//! Playing on a board with special squares.

use super::tester::*;
use crate::board::CounterPose;

fn playing(dice: &str) -> Tester {
    Tester::new(&format!("{TWO} --board tests/formats/board-3.toml --dice {dice}"))
}

#[test]
fn each_square_says_what_it_does_and_the_right_player_rolls_next() {
    let mut tester = playing("6,5,2,1");
    for (words, next) in
        [("Miss a turn!", 1), ("“because”", 1), ("Blue rolls again", 1), ("Red's turn", 0)]
    {
        tester.roll_until(Turn::Moving);
        tester.until_asked();
        tester.expect(words);
        assert_eq!(
            (tester.get::<Shown>().player, tester.says("Red misses a turn")),
            (next, words == "“because”")
        );
    }
}

#[test]
fn a_snake_to_the_start_takes_the_counter_off_the_board() {
    let mut tester = playing("2,1,4");
    tester.play_rolls(3);
    tester.expect("From 17 back to the start");
    let sizes: Vec<f32> = tester.all::<CounterPose>().iter().map(|it| it.size).collect();
    assert_eq!(
        (&tester.get::<Shown>().positions, sizes.iter().sum::<f32>()),
        (&vec![0, 1], tester.get::<crate::board::BoardMap>().counter_size())
    );
}

#[test]
fn words_at_a_ladders_foot_are_shown_before_it_is_climbed() {
    let board = "columns = 5\nrows = 4\nladders = [[3, 11]]\n[words]\n3 = 'foot'\n11 = 'top'";
    let mut tester = Tester::with_file(&format!("{TWO} --dice 3 --board"), "b.toml", board);
    tester.roll();
    for (words, cell) in [("“foot”", 3), ("“top”", 11)] {
        tester.until(|it| it.says(words));
        assert_eq!(tester.get::<Shown>().positions[0], cell);
    }
}
