//! In play a crowded board rests folded, and every board leaves the counters first.

use rules::testing::{self, classic};
use rules::{Board, BoardParts, Counter, Jump};

use super::drawings::{assert_uncut, shown};
use crate::cost_map::pairs;
use crate::*;

#[test]
fn every_shuffle_board_folds_some_pieces_and_keeps_whole_ones_of_both_kinds() {
    for seed in 0..60 {
        let board = Board::shuffle(seed);
        let folded = folding::jumps_to_fold(&Grid::framed(&board));
        let is_whole = |jump: &Jump| !folded.contains(jump);
        let whole =
            [board.ladders().filter(is_whole).count(), board.snakes().filter(is_whole).count()];
        assert!(folded.len() >= 6 && whole.iter().all(|&it| it >= 2), "{seed}: {whole:?}");
    }
}

#[test]
fn nothing_is_folded_on_a_built_in_board_a_print_or_a_photo() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/boards"));
    for file in files.unwrap() {
        let mut keys: toml::Table =
            std::fs::read_to_string(file.unwrap().path()).unwrap().parse().unwrap();
        let side = |key: &str| keys[key].as_integer().unwrap();
        keys.insert("cells".into(), (side("columns") * side("rows")).into());
        keys.retain(|key, _| !["name", "theme"].contains(&key));
        let board = Board::try_from(keys.try_into::<BoardParts>().unwrap()).unwrap();
        assert!(!Layout::for_play(&board).has_folds(), "{board:?}");
    }
    let board = Board::shuffle(1);
    assert!(
        !Layout::new(&board).has_folds() && !Layout::over_picture(&board, 1.0, 0.0).has_folds()
    );
}

#[test]
fn a_folded_piece_keeps_its_whole_route_and_parts_but_rests_without_them() {
    let (layout, theme) = (Layout::for_play(&Board::shuffle(42)), &Theme::all()[0]);
    let (layers, at_rest) = (board::layers(&layout, theme), board(&layout, theme).elements);
    let shows =
        |part| layers.iter().find(|it| it.0 == part).map(|it| at_rest.contains(&*it.1.elements));
    for jump in layout.board().jumps() {
        let whole = if jump.is_ladder() { Part::Ladder(jump) } else { Part::Body(jump) };
        assert_eq!(shows(whole), Some(!layout.is_folded(jump)));
        assert_eq!(shows(Part::Folded(jump)), layout.is_folded(jump).then_some(true));
        let path = layout.path(jump);
        let ends = [path[0], path[path.len() - 1]].map(|end| layout.cell_at(end));
        assert_eq!(ends, [Some(jump.from), Some(jump.to)]);
    }
}

#[test]
fn a_snake_rests_softer_than_it_acts() {
    let (layout, theme) = (Layout::for_play(&classic()), &Theme::all()[0]);
    let snake = layout.snake(Jump::new(16, 6)).unwrap();
    let full = snake.colour(theme).to_string();
    assert!(snake_body(&layout, theme, snake.jump).elements.contains(&full));
    assert!(!board(&layout, theme).elements.contains(&full));
}

#[test]
fn a_base_fits_its_box_and_is_much_larger_for_whoever_is_next() {
    for who in Counter::ALL {
        let bases = [false, true].map(|is_next| shown(&counter_base(who, is_next)));
        bases.iter().for_each(assert_uncut);
        let [usual, next] = bases.map(|it| it.rgba.chunks(4).filter(|pixel| pixel[3] > 0).count());
        assert!(2 * next > 3 * usual, "{who:?}");
    }
}

#[test]
fn a_badge_leaves_out_the_words_that_a_label_has() {
    let mut parts = BoardParts::new(4, 4);
    parts.words.insert(6, "Hop on one leg".to_owned());
    let (worded, theme) = (Layout::for_play(&Board::try_from(parts).unwrap()), &Theme::all()[0]);
    let bare = cell_badge(&Layout::for_play(&testing::board(4, 4, &[], &[])), theme, 6);
    assert_eq!(cell_badge(&worded, theme, 6).elements, bare.elements);
    assert!(cell_label(&worded, theme, 6).bounds.height > 1.5 * bare.bounds.height);
}

#[test]
fn a_thumbnail_and_a_postcard_have_their_worlds_own_sky() {
    let layout = Layout::for_play(&testing::board(3, 3, &[], &[]));
    for (theme, aspect) in pairs(Theme::worlds(), [1.0, 1.3]) {
        let sky = |drawing: Drawing| drawing.rasterise(40, 40).rgba[4 * 60..][..4].to_vec();
        let own = sky(backdrop(theme, 400.0 * aspect, 400.0, Hour::default()));
        for card in [thumbnail(&layout, theme, aspect), postcard(theme, aspect)] {
            assert!(sky(card).iter().zip(&own).all(|(a, b)| a.abs_diff(*b) < 4), "{}", theme.id);
        }
    }
}
