//! Where the editor's board and controls go, in each shape of window.

use art::Theme;
use store::{Design, Picture as OwnPicture};

use super::cursor::spawn_board_control;
use super::document::{Document, Panel};
use super::lifecycle::{finish, throw_away};
use super::panels::contents;
use super::pointer::drawn_on;
use super::texts::board_name;
use super::tool_state::Tool;
use super::verdict::Verdict;
use crate::board::{BoardArt, BoardSlot, zoomable_for_drawing};
use crate::menus::{menu_button, share_board_in_use};
use crate::prelude::*;

const SIDE_WIDTH: ByEveryShape<f32> =
    ByEveryShape { wide: 356.0, squat: 284.0, low: 280.0, tall: 0.0, narrow: 0.0 };
const WIDEST_BOARD: Val = Val::Vh(110.0);
const PADDING: ByShape<f32> = ByShape { wide: 10.0, squat: 6.0, tall: 6.0 };
/// The height of the toolbox's contents: three rows of buttons.
const CONTENTS_HEIGHT: f32 = 3.0 * TARGET + 2.0 * TIGHT_GAP;
const HINT_HEIGHT: ByShape<f32> = ByShape { wide: 70.0, squat: 38.0, tall: 40.0 };
const PLAQUE_HEIGHT: ByShape<f32> = ByShape { wide: 32.0, squat: 24.0, tall: 26.0 };
const TEXT: ByShape<Size> = ByShape { wide: Size::Body, squat: Size::Snug, tall: Size::Snug };
const LAST_ROW: ByShape<f32> = ByShape { wide: 64.0, squat: TARGET, tall: 52.0 };

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_systems(Update, while_showing(GameState::Editing, spawn_screen))
        .add_systems(
            Update,
            write_hint.after(Stage::Show).before(Stage::Bind).run_if(in_state(GameState::Editing)),
        );
}

/// What to do next, and whether that is to put something right.
#[derive(Resource, Default, PartialEq)]
struct Hint(Phrase, bool);

fn spawn_screen(mut commands: Commands, shape: Res<Shape>) {
    let shape = *shape;
    let has_something_open = bind(|document: &Document| {
        TakesBack(document.tool_state.held.is_some() || document.panel != Panel::Tools)
    });
    let root = commands.spawn((screen(GameState::Editing, shape), has_something_open)).id();
    let share =
        button("share", phrase!("share-title")).only_icon(Icon::Share).on_press(share_board_in_use);
    let header = (
        row().rigid(),
        children![text_field(&board_name(), Menu::BoardName), share, menu_button()],
    );
    let slot = (
        bind(|document: &Document| BoardSlot(BoardArt::whole(to_paint(document)))),
        drawn_on(),
        zoomable_for_drawing(),
    );
    let (board, side);
    if shape.is_upright() {
        commands.spawn((ChildOf(root), header));
        (board, side) = (commands.spawn((ChildOf(root), slot, block().stretchy())).id(), root);
    } else {
        let room = Node { max_width: WIDEST_BOARD, ..block().stretchy() };
        let gap = if shape == Shape::Wide { GAP } else { TIGHT_GAP };
        let beside = column().gap(gap).wide(SIDE_WIDTH[shape]).rigid();
        board = commands.spawn((ChildOf(root), slot, room)).id();
        side = commands.spawn((ChildOf(root), beside, children![header])).id();
    }
    spawn_board_control(&mut commands, board);
    let length = fitted(bind(Verdict::caption), TEXT[shape], Tone::Ink);
    commands
        .entity(side)
        .with_child(toolbox(shape))
        .with_child((plaque(PLAQUE_HEIGHT[shape]), children![length]))
        .with_child(last_row(shape));
}

/// The board to paint. Its name and world are left out, so changing them needs no new layout.
fn to_paint(document: &Document) -> NamedBoard {
    let Design { board, picture, photo, .. } = document.design();
    let (board, picture) =
        match photo.as_ref().filter(|_| document.panel == Panel::LineUp || picture.is_none()) {
            Some(photo) => {
                let side = *Board::COLUMNS.end() / 2;
                let bare = Board::new(side, side, [], []).unwrap_or_else(|_| board.clone());
                (bare, Some(OwnPicture { path: photo.path.clone(), margin: 0.0 }))
            }
            None => (board.clone(), picture.clone()),
        };
    let mut named = NamedBoard::new("", board);
    named.picture = picture;
    named
}

fn toolbox(shape: Shape) -> impl Bundle {
    let (whole, inside) = match shape.is_upright() {
        true => (column().rigid(), column().high(CONTENTS_HEIGHT)),
        false => (column().stretchy(), column().stretchy()),
    };
    let words = bind(|hint: &Hint| hint.0.clone());
    let words = fitted_paragraph(words, TEXT[shape], Tone::Ink, Justify::Center);
    let rim = bind(|hint: &Hint| Edge(if hint.1 { Tone::Snake } else { Tone::Well }));
    let hint = (
        well(row().high(HINT_HEIGHT[shape]).rigid().bordered(RIM).padded_sides(GAP)),
        rim,
        children![words],
    );
    let open_panel = each(bind(|document: &Document| vec![document.panel]), move |&panel| {
        contents(panel, shape)
    });
    (panel(whole.gap(TIGHT_GAP).padded(PADDING[shape])), children![hint, (inside, open_panel)])
}

fn last_row(shape: Shape) -> impl Bundle {
    let step = |id, words, icon, can: fn(&Document) -> bool, take: fn(&mut Document)| {
        button(id, words)
            .only_icon(icon)
            .node(block().wide(LAST_ROW[shape]))
            .kind(bind(move |document: &Document| ButtonKind::Plain.resting_unless(can(document))))
            .on_press(move |_: On<Activate>, mut document: ResMut<Document>| take(&mut document))
    };
    let big_button = |&is_last: &bool| {
        let (id, words) =
            if is_last { ("done", phrase!("editor-done")) } else { ("ok", phrase!("editor-ok")) };
        let press =
            move |_: On<Activate>, mut commands: Commands, mut document: ResMut<Document>| {
                if is_last { commands.queue(finish) } else { document.show(Panel::Tools) }
            };
        let plan = button(id, words).primary().icon(Icon::Check).stretchy();
        (block().stretchy(), children![plan.on_press(press)])
    };
    let is_last = bind(|document: &Document| vec![document.panel == Panel::Tools]);
    (
        block().high(LAST_ROW[shape]).rigid().gap(TIGHT_GAP),
        children![
            button("delete", bind(bin_label))
                .only_icon(Icon::Bin)
                .kind(ButtonKind::Quiet)
                .on_press(|_: On<Activate>, mut commands: Commands| commands.queue(throw_away)),
            step("undo", phrase!("editor-undo"), Icon::Undo, Document::can_undo, Document::undo),
            step("redo", phrase!("editor-redo"), Icon::Redo, Document::can_redo, Document::redo),
            (block().stretchy(), each(is_last, big_button)),
        ],
    )
}

fn write_hint(
    mut hint: ResMut<Hint>,
    document: Res<Document>,
    verdict: Res<Verdict>,
    prefs: Res<Prefs>,
) {
    if !(document.is_changed() || verdict.is_changed() || prefs.is_changed()) {
        return;
    }
    let is_free = document.panel == Panel::Tools && document.tool_state.held.is_none();
    let trouble = document.tool_state.remark.clone().or(verdict.advice()).filter(|_| is_free);
    hint.set_if_neq(
        trouble.map_or_else(|| Hint(next_step(&document, &prefs), false), |it| Hint(it, true)),
    );
}

fn next_step(document: &Document, prefs: &Prefs) -> Phrase {
    match (document.panel, document.tool_state.tool, document.tool_state.held) {
        (Panel::Size, ..) => phrase!("editor-hint-size"),
        (Panel::World, ..) if Theme::named(&prefs.theme).is_some() => {
            phrase!("editor-hint-world-overruled")
        }
        (Panel::World, ..) => phrase!("editor-hint-world"),
        (Panel::LineUp, ..) => phrase!("editor-hint-line-up"),
        (.., Some(held)) if held.old.is_some() => phrase!("editor-hint-moving"),
        (.., Some(_)) => phrase!("editor-hint-second-square"),
        (_, Tool::Jumps, _) if document.design().photo.is_some() => {
            phrase!("editor-hint-photo-jumps")
        }
        (_, Tool::Jumps, _) => phrase!("editor-hint-jumps"),
        (_, Tool::Stamp(Special::MissTurn), _) => phrase!("editor-hint-miss-turn"),
        (_, Tool::Stamp(Special::RollAgain), _) => phrase!("editor-hint-roll-again"),
        (_, Tool::Words, _) => phrase!("editor-hint-words"),
        (_, Tool::RubOut, _) => phrase!("editor-hint-rub-out"),
    }
}

fn bin_label(document: &Document) -> Phrase {
    match document.draft().is_of_a_kept_board() {
        true => phrase!("editor-delete-changes"),
        false => phrase!("boards-delete"),
    }
}
