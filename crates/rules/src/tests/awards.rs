//! Every award is true, and they differ wherever they can.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;

/// What an award counts, worked out with none of the awards' own code.
fn measured(award: Award, game: &Game, player: usize) -> usize {
    let own = || game.moves().iter().filter(|made| made.player == player);
    let jumps = |up| own().flat_map(|made| &made.jumps).filter(move |it| (it.to > it.from) == up);
    let longest = |up| jumps(up).map(|it| it.from.abs_diff(it.to).into()).max().unwrap_or(0);
    let leads = |made: &Move| {
        made.positions.iter().filter(|&&it| it >= made.positions[player]).count() == 1
    };
    match award {
        Award::MostLadders => jumps(true).count(),
        Award::MostSnakes | Award::NoSnakes => jumps(false).count(),
        Award::LongestClimb => longest(true),
        Award::LongestSlide => longest(false),
        Award::MostSixes => {
            let faces = own().flat_map(|made| made.dice.map_or(vec![made.roll], Vec::from));
            faces.filter(|face| face.get() == 6).count()
        }
        Award::MostSteps => own().flat_map(|made| &made.walk).count(),
        Award::LongestLead => game.moves().iter().filter(|made| leads(made)).count(),
        Award::BestComeback => {
            let before = &game.moves()[..game.moves().iter().rposition(leads).unwrap_or(0)];
            let behind = |it: &Move| it.positions.iter().max().unwrap() - it.positions[player];
            before.iter().map(behind).filter(|&cells| cells > 6).max().unwrap_or(0).into()
        }
        Award::GoodSport => own().count(),
        // A race gives none of those for helping.
        _ => 0,
    }
}

fn is_true(award: Award, game: &Game, player: usize) -> bool {
    let own = measured(award, game, player);
    match award {
        Award::GoodSport => true,
        Award::NoSnakes => {
            let has_moved = measured(Award::MostSteps, game, player) > 0;
            own == 0 && has_moved && game.board().snakes().count() > 0
        }
        _ => own > 0 && (0..game.seats().len()).all(|other| measured(award, game, other) <= own),
    }
}

/// The most different awards that players with these true ones can have between them.
fn most_different(true_ones: &[Vec<Award>], taken: &[Award]) -> usize {
    let Some((own, others)) = true_ones.split_first() else {
        return BTreeSet::from_iter(taken).len();
    };
    own.iter().map(|&it| most_different(others, &[taken, &[it]].concat())).max().unwrap()
}

#[test]
fn the_most_remarkable_thing_is_the_one_that_is_said() {
    // One climbs from 28 to 84 and wins; the other slides from 87 to 24.
    let game = played_out(game_at(classic(), USUAL, &[27, 86], &[1, 1, 6, 1, 6, 1, 4]));
    let awarded = |award, figure| Awarded { award, figure };
    assert_eq!(awards(&game)[1], awarded(Award::LongestSlide, 63));
    assert!([Award::LongestClimb, Award::BestComeback].contains(&awards(&game)[0].award));
}

#[test]
fn a_player_who_never_rolled_is_a_good_sport() {
    let game = played_out(game_at(classic(), USUAL, &[99, 0, 0], &[1]));
    assert_eq!(awards(&game)[1..], [Awarded { award: Award::GoodSport, figure: 0 }; 2]);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn awards_are_true_and_as_different_as_can_be(game in any_game()) {
        let game = played_out(game);
        let given = awards(&game);
        let true_of = |player| Award::ALL.into_iter().filter(|&it| is_true(it, &game, player)).collect();
        let true_ones: Vec<Vec<Award>> = (0..game.seats().len()).map(true_of).collect();
        prop_assert_eq!(given.len(), true_ones.len());
        for (player, &Awarded { award, figure }) in given.iter().enumerate() {
            prop_assert!(true_ones[player].contains(&award), "{award:?}");
            prop_assert_eq!(figure as usize, measured(award, &game, player));
        }
        let different = BTreeSet::from_iter(given.iter().map(|it| it.award)).len();
        prop_assert_eq!(different, most_different(&true_ones, &[]));
    }

    #[test]
    fn playing_on_changes_no_award(game in any_game()) {
        let mut game = played_out(game);
        let at_the_win = awards(&game);
        prop_assume!(game.play_on().is_ok());
        prop_assert_eq!(awards(&played_out(game)), at_the_win);
    }
}
