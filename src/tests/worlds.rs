//! A board brings its world and its music, unless a world has been chosen.

use art::{Scenery, Thing};
use ui::engine::AudibleMusic;

use super::tester::*;

fn world(tester: &Tester) -> &str {
    &tester.get::<CurrentTheme>().id
}

fn music(tester: &Tester) -> Option<Scenery> {
    match tester.get::<AudibleMusic>() {
        AudibleMusic::Playing(world, _) => Some(*world),
        _ => None,
    }
}

#[test]
fn each_board_brings_its_world_and_its_music() {
    let mut tester = Tester::new("");
    tester.wait(1.0);
    for (board, id, scenery) in [
        ("Bunny Hop", "meadow", Scenery::Meadow),
        ("Jungle Trek", "jungle", Scenery::Jungle),
        ("Coral Reef", "sea", Scenery::Sea),
        ("Star Voyage", "space", Scenery::Space),
        ("Classic", "garden", Scenery::Garden),
    ] {
        tester.choose_board(board);
        assert_eq!((world(&tester), music(&tester)), (id, Some(scenery)));
    }
}

#[test]
fn a_chosen_world_stays_with_every_board_until_the_boards_own_is_chosen_again() {
    let mut tester = Tester::new("");
    tester.click_through(&["Menu", "Settings", "Accessibility", "High contrast"]);
    tester.close_dialogs();
    tester.choose_board("Jungle Trek");
    tester.click("Start game");
    assert_eq!(world(&tester), "contrast");
    tester.click_through(&["Menu", "Settings", "Board's own"]);
    assert_eq!(world(&tester), "jungle");
}

#[test]
fn the_music_has_its_own_switch_which_is_remembered_and_leaves_the_sounds_on() {
    let mut tester = Tester::new("");
    tester.click_through(&["Menu", "Settings", "Music"]);
    tester.wait(0.5);
    tester = tester.relaunch(TWO);
    tester.roll();
    assert!(music(&tester).is_none() && !tester.heard().is_empty());
}

#[test]
fn the_sun_stays_in_its_halo_however_many_characters_stand_before_it() {
    let mut tester = Tester::new("");
    for players in ["2 players", "3 players", "4 players"] {
        tester.click(players);
        tester.wait(1.0);
        let mut props = tester.query::<(&SceneryProp, &Cel)>();
        let (_, sun) = props.find(|it| it.0.prop.look.thing() == Thing::Sun).unwrap();
        assert!(*sun != Cel::NOWHERE, "{players}");
    }
}

#[test]
fn a_prop_that_is_hidden_leaves_no_shadow() {
    let mut tester = Tester::new(TWO);
    tester.wait(1.0);
    let world = tester.app.world_mut();
    let mut shadows = world.query::<(&PropShadow, &Cel)>();
    let is_hidden = |it: &PropShadow| *world.get::<Cel>(it.prop).unwrap() == Cel::NOWHERE;
    let (hidden, shown): (Vec<_>, Vec<_>) = shadows.iter(world).partition(|(it, _)| is_hidden(it));
    assert!(!hidden.is_empty() && hidden.iter().all(|(_, cel)| **cel == Cel::NOWHERE));
    assert!(shown.iter().any(|(_, cel)| **cel != Cel::NOWHERE));
}
