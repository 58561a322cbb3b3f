//! The board is a view of its own.

use rules::testing::classic;

use super::tester::*;
use crate::board::{BoardMap, BoardView, Piece};

fn pieces(tester: &mut Tester) -> Vec<(Jump, Entity)> {
    let mut pieces = Vec::from_iter(tester.query::<(&Piece, Entity)>().map(|it| (it.0.0, it.1)));
    pieces.sort();
    pieces
}

fn jumps(tester: &mut Tester) -> Vec<Jump> {
    pieces(tester).into_iter().map(|(jump, _)| jump).collect()
}

fn sprites(tester: &mut Tester) -> Vec<(Entity, Handle<Image>, Vec3)> {
    let sprites = tester.query::<(Entity, &Sprite, &GlobalTransform)>();
    sprites.map(|(entity, sprite, at)| (entity, sprite.image.clone(), at.translation())).collect()
}

#[test]
fn a_board_is_shown_without_a_game_with_a_piece_for_each_jump() {
    let mut tester = Tester::new("--seed 7");
    assert_eq!(tester.turn(), None);
    assert_eq!(jumps(&mut tester), Vec::from_iter(classic().jumps()));
    tester.choose_board("Shuffle");
    assert_eq!(jumps(&mut tester), Vec::from_iter(Board::shuffle(7).jumps()));
    assert_eq!(*tester.get::<BoardMap>().art().board(), Board::shuffle(7));
    assert_eq!(tester.count::<BoardView>(), 1);
}

#[test]
fn one_snake_moves_while_nothing_else_does_and_nothing_is_drawn_again() {
    let mut tester = Tester::new("");
    tester.prefs().reduced_motion = true;
    tester.wait(0.5);
    let (before, jobs) = (sprites(&mut tester), tester.workers.jobs());
    let (_, snake) = pieces(&mut tester).into_iter().find(|(jump, _)| jump.from == 87).unwrap();
    tester.app.world_mut().get_mut::<Transform>(snake).unwrap().translation.x += 50.0;
    tester.frames(3);

    let after = sprites(&mut tester);
    assert_eq!((after.len(), tester.workers.jobs()), (before.len(), jobs));
    let world = tester.app.world();
    let parent = |entity| world.get::<ChildOf>(entity).map(ChildOf::parent);
    let mut moved = 0;
    for (old, new) in before.iter().zip(&after) {
        let is_the_snakes = parent(old.0).and_then(parent) == Some(snake);
        assert_eq!((old.0, &old.1, old.2 != new.2), (new.0, &new.1, is_the_snakes));
        moved += usize::from(is_the_snakes);
    }
    assert!(moved > 10);
}

#[test]
fn pieces_outlast_the_start_of_the_game_a_resize_and_a_change_of_theme() {
    let mut tester = Tester::new("");
    let (before, ground) = (pieces(&mut tester), |it: &mut Tester| {
        let view = it.entities::<BoardView>()[0];
        it.app.world().get::<Sprite>(view).unwrap().image.id()
    });
    let changes: [fn(&mut Tester); 3] = [
        |it| it.click("Start game"),
        |it| it.resize(600.0, 900.0),
        |it| it.prefs().theme = "night".to_owned(),
    ];
    for change in changes {
        let old_ground = ground(&mut tester);
        change(&mut tester);
        tester.frames(3);
        assert_ne!(ground(&mut tester), old_ground);
        assert_eq!(pieces(&mut tester), before);
    }
}

#[test]
fn a_board_that_is_painted_again_or_replaced_leaves_no_sprite_behind() {
    let mut tester = Tester::new("");
    tester.wait(0.5);
    let sprites = tester.count::<Sprite>();
    for (mode, width) in [("Shuffle", 700.0), ("Classic", 1280.0)] {
        tester.choose_board(mode);
        tester.resize(width, 800.0);
    }
    assert_eq!(tester.count::<Sprite>(), sprites);
}
