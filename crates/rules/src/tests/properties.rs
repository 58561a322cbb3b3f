//! What holds in every game, on any board and under any rules.

use proptest::prelude::*;

use super::*;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_game_ends_when_the_first_counter_reaches_the_last_cell(game in any_game()) {
        let game = played_out(game);
        let cells = game.board().cells();
        let (last, earlier) = game.moves().split_last().unwrap();
        prop_assert_eq!((game.winner(), last.to, last.next), (Some(last.player), cells, None));
        prop_assert!(earlier.iter().flat_map(|made| &made.positions).all(|&cell| cell < cells));
        prop_assert_eq!(last.positions.iter().filter(|&&cell| cell >= cells).count(), 1);
    }

    #[test]
    fn each_move_is_an_unbroken_path_from_where_the_last_left_off(game in any_game()) {
        let game = played_out(game);
        let (mut positions, mut next) = (vec![0; game.seats().len()], Some(0));
        for made in game.moves() {
            prop_assert_eq!((Some(made.player), made.from), (next, positions[made.player]));
            let mut at = if made.motion == Motion::SentHome { 0 } else { made.from };
            for &cell in &made.walk {
                prop_assert!(cell.abs_diff(at) == 1 && game.board().place_of(cell).is_some());
                at = cell;
            }
            for &jump in &made.jumps {
                prop_assert_eq!(game.board().jump_from(at), Some(jump));
                at = jump.to;
            }
            made.bumped.iter().for_each(|&other| positions[other] = 0);
            (positions[made.player], next) = (at, made.next);
            prop_assert_eq!((made.to, &made.positions), (at, &positions));
        }
    }

    #[test]
    fn any_game_that_arises_can_be_taken_up_again(mut game in any_game(), rolls in 0..60) {
        for _ in 0..rolls {
            if game.winner().is_none() {
                play_roll(&mut game);
            }
        }
        prop_assert_eq!(Game::from_parts(game.parts().clone()), Ok(game));
    }
}
