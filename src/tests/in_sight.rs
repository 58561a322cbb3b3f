//! What the eye must find: folded pieces, a square's task, a question's board and the winner.

use super::tester::*;
use crate::board::{BoardMap, Piece, Stretch};

/// The pieces that rest folded and are now stretched out.
fn stretched(tester: &mut Tester) -> Vec<Jump> {
    tester.wait(0.5);
    tester.query::<(&Piece, &Stretch)>().filter(|it| it.1.0 == 1.0).map(|it| it.0.0).collect()
}

#[test]
fn a_folded_piece_stretches_out_while_it_is_within_reach_or_pointed_at() {
    let mut tester = Tester::waiting("--player Red --player Blue --mode shuffle --seed 2026");
    let map = tester.get::<BoardMap>().clone();
    let folded = Vec::from_iter(map.art().board().jumps().filter(|&it| map.is_folded(it)));
    let (mut near, far): (Vec<Jump>, Vec<Jump>) = folded.iter().partition(|it| it.from <= 6);
    assert!(!near.is_empty());
    assert_eq!(stretched(&mut tester).len(), near.len());
    let place = tester.place_of_cell(far[0].from);
    tester.point_at(place);
    near.push(far[0]);
    let now = stretched(&mut tester);
    assert!(now.len() == near.len() && near.iter().all(|it| now.contains(it)));
}

#[test]
fn classic_has_no_folds() {
    assert_eq!(Tester::waiting(TWO).count::<Stretch>(), 0);
}

#[test]
fn a_task_stays_whole_through_the_computers_turn_until_a_person_rolls() {
    let task = "Hop on one leg all the way round the table, and then sing the first line back";
    let board = format!("columns = 5\nrows = 5\n[words]\n3 = \"{task}\"");
    let flags = "--player Red --computer Blue --dice 3,1,1 --board";
    let mut tester = Tester::with_file(flags, "board.toml", &board);
    tester.play_rolls(1);
    tester.expect(task);
    tester.roll();
    assert!(!tester.says(task));
}

#[test]
fn a_short_question_leaves_its_square_in_sight() {
    for (width, height) in [(1280.0, 800.0), (390.0, 664.0), (560.0, 360.0)] {
        let mut tester = Tester::new(&format!("{TWO} --dice 4 --questions sums-10"));
        tester.resize(width, height);
        tester.play_rolls(1);
        tester.wait(2.0);
        let controls = tester.controls().into_iter().map(|it| it.1);
        let card = controls.reduce(|one, other| one.union(other)).unwrap();
        assert!(!card.inflate(12.0).contains(tester.place_of_cell(4)), "{width}: {card:?}");
    }
}

#[test]
fn only_a_winner_is_crowned() {
    let crowns = |flags| {
        Tester::waiting(&format!("{TWO} --auto --speed instant {flags}")).count::<Crowned>()
    };
    assert_eq!((crowns(QUICK_WIN), crowns("--team long --board first-steps")), (1, 0));
}
