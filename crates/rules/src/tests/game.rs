//! What a game reports, and what it refuses.

use super::*;

fn first_move(board: Board, rules: Rules, at: &[Cell], roll: u8) -> Move {
    play_roll(&mut game_at(board, rules, at, &[roll]))
}

#[test]
fn the_modes_differ_in_finish_and_jumps() {
    assert_eq!(Rules::default(), USUAL);
    assert_eq!(Mode::default().rules(), USUAL);
    assert_eq!(Mode::Shuffle.rules(), SHUFFLE);
}

#[test]
fn a_game_starts_off_the_board_with_the_first_seat() {
    let seats = vec![Seat::computer("").unwrap(); 3];
    let game = Game::new(classic(), USUAL, seats, Dice::new(9)).unwrap();
    assert_eq!(game.positions(), [0, 0, 0]);
    assert_eq!((game.next(), game.winner(), game.seed()), (0, None, 9));
    assert_eq!(game.moves(), []);
}

#[test]
fn a_game_needs_one_to_four_players() {
    for count in [0, 5] {
        let seats = vec![Seat::person("").unwrap(); count];
        assert_eq!(Game::new(classic(), USUAL, seats, Dice::new(0)), Err(GameError::Seats(count)));
    }
}

#[test]
fn a_move_tells_all_that_happened() {
    let expected = Move {
        charm: false,
        counter: None,
        day_left: None,
        player: 0,
        roll: face(2),
        dice: None,
        from: 0,
        motion: Motion::Walked,
        walk: vec![1, 2],
        jumps: [[2, 12], [12, 5], [5, 9], [9, 16]].map(Jump::from).to_vec(),
        to: 16,
        bumped: vec![2],
        positions: vec![16, 3, 0],
        next: Some(1),
        special: None,
        missed: Vec::new(),
    };
    assert_eq!(first_move(linked(), Rules { bump: true, ..CHAIN }, &[0, 3, 16], 2), expected);
}

#[test]
fn a_walk_past_the_end_follows_the_finish_rule() {
    let walk = |rules| {
        let made = first_move(classic(), rules, &[97, 0], 6);
        (made.motion, made.walk, made.next)
    };
    assert_eq!(walk(USUAL), (Motion::NeedsExact, vec![], Some(1)));
    assert_eq!(walk(BOUNCE), (Motion::Bounced, vec![98, 99, 100, 99, 98, 97], Some(1)));
    assert_eq!(walk(PASS), (Motion::Walked, vec![98, 99, 100], None));
}

#[test]
fn counters_off_the_board_are_not_bumped() {
    let waiting = first_move(classic(), Rules { entry: Entry::Six, ..BUMP }, &[0, 0], 2);
    assert_eq!((waiting.motion, waiting.bumped), (Motion::NeedsEntry, vec![]));

    let mut game = game_at(classic(), Rules { bump: true, ..THREE_HOME }, &[11, 0], &[6, 6, 6]);
    let [.., home] = [(); 3].map(|()| play_roll(&mut game));
    assert_eq!((home.motion, home.walk, home.bumped), (Motion::SentHome, vec![], vec![]));
}

#[test]
fn a_roll_after_the_win_changes_nothing() {
    let mut game = game_at(classic(), USUAL, &[99, 99], &[1, 1]);
    play_roll(&mut game);
    let won = game.clone();
    assert_eq!(game.roll(), Err(Refusal::GameOver));
    assert_eq!(game.choose(face(1)), Err(Refusal::NotOffered(face(1))));
    assert_eq!(game, won);
}

#[test]
fn pick_moves_by_the_chosen_die() {
    let both = [face(2), face(4)];
    let mut game = game_at(classic(), PICK, &[0, 0], &[2, 4]);
    assert_eq!(game.roll(), Ok(Rolled::Choice(both)));
    assert_eq!((game.choice(), game.positions()), (Some(both), &[0, 0][..]));
    let foreseen = game.preview(face(4));
    assert_eq!((foreseen.dice, foreseen.to), (Some(both), 14));
    assert_eq!(game.choose(face(4)), Ok(foreseen));
    assert_eq!((game.choice(), game.positions()), (None, &[14, 0][..]));
}

#[test]
fn an_open_choice_allows_only_its_two_dice() {
    let mut game = game_at(classic(), PICK, &[0, 0], &[2, 4]);
    assert_eq!(game.choose(face(2)), Err(Refusal::NotOffered(face(2))));
    game.roll().unwrap();
    let open = game.clone();
    assert_eq!(game.roll(), Err(Refusal::ChoiceOpen));
    assert_eq!(game.choose(face(3)), Err(Refusal::NotOffered(face(3))));
    assert_eq!(game, open);
}

#[test]
fn a_six_that_is_not_chosen_earns_nothing() {
    for (chosen, next) in [(6, 0), (3, 1)] {
        let mut game = game_at(classic(), Rules { pick: true, ..AGAIN }, &[0, 0], &[6, 3]);
        game.roll().unwrap();
        assert_eq!(game.choose(face(chosen)).unwrap().next, Some(next));
    }
}

#[test]
fn a_game_that_could_not_have_arisen_is_refused() {
    let mut game = game_at(classic(), USUAL, &[0, 0], &[3]);
    play_roll(&mut game);
    let damages: [fn(&mut GameParts); 9] = [
        |parts| parts.positions[0] = 101,
        |parts| parts.positions.push(0),
        |parts| parts.next = 2,
        |parts| parts.sixes = 3,
        |parts| parts.choice = Some([Face::ONE; 2]),
        |parts| parts.moves[0].player = 2,
        |parts| parts.moves[0].bumped.push(2),
        |parts| parts.moves[0].walk.push(101),
        |parts| parts.moves[0].positions.clear(),
    ];
    for (index, damage) in damages.into_iter().enumerate() {
        let mut parts = game.parts().clone();
        damage(&mut parts);
        assert!(matches!(Game::from_parts(parts), Err(GameError::Impossible(_))), "{index}");
    }
}
