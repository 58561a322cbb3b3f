//! The panels that take the tools' place for a while: the size, the world, and a photo's grid.

use art::{Illustration, Quad, Theme};
use rules::{BoardPath, Edit};

use super::document::{Document, Panel};
use super::photo::ask_for_photo;
use super::tools::{spawn_tools, tile};
use crate::prelude::*;

pub(super) fn contents(panel: Panel, shape: Shape) -> impl Bundle {
    let spawn = move |parent: &mut ChildSpawner| match panel {
        Panel::Tools => spawn_tools(parent, shape),
        Panel::Size => {
            let steppers = [Measure::Columns, Measure::Rows, Measure::LastSquare].map(stepper);
            let steppers = (evenly(column()), children_of(steppers));
            // A small window has room for only three rows.
            let is_beside = !matches!(shape, Shape::Wide | Shape::Squat);
            let node = if is_beside { block() } else { column() };
            parent.spawn((node.stretchy().gap(GAP), children![steppers, path_button(is_beside)]));
        }
        Panel::World => {
            let in_a_row = if shape == Shape::Wide { 2 } else { 3 };
            let worlds: Vec<_> = Theme::worlds().iter().enumerate().collect();
            for worlds in worlds.chunks(in_a_row) {
                let tiles = worlds.iter().map(|&(index, theme)| world(index, theme, shape));
                parent.spawn((block().stretchy().gap(TIGHT_GAP), children_of(tiles)));
            }
        }
        Panel::LineUp => {
            for measure in [Measure::Columns, Measure::Rows] {
                parent.spawn(stepper(measure));
            }
            parent.spawn(photo_buttons(shape));
        }
    };
    (evenly(column()), Children::spawn(SpawnWith(spawn)))
}

fn evenly(node: Node) -> Node {
    node.stretchy().gap(TIGHT_GAP).justified(JustifyContent::SpaceEvenly)
}

/// The button that changes between winding rows and straight ones.
fn path_button(is_wordless: bool) -> impl Bundle {
    let path = bind(|document: &Document| document.board().path());
    let words = path.clone().map(|path| match path {
        BoardPath::Winding => phrase!("editor-winding"),
        BoardPath::Rows => phrase!("editor-straight"),
    });
    let change = |_: On<Activate>, mut document: ResMut<Document>| {
        let is_winding = document.board().path().is_winding();
        let other = if is_winding { BoardPath::Rows } else { BoardPath::Winding };
        if let Ok(board) = document.board().edited(Edit::Path(other)) {
            document.change(None, |design| design.board = board);
        }
    };
    let plan = button("path", words.clone())
        .spoken(words.map(|it| Spoken { label: phrase!("editor-path"), setting: Some(it) }))
        .emblem(path.map(|path| Picture::Illustration(Illustration::Path(path))))
        .size(Size::Large);
    if is_wordless { plan.wordless() } else { plan }.on_press(change)
}

#[derive(Clone, Copy)]
enum Measure {
    Columns,
    Rows,
    LastSquare,
}

impl Measure {
    fn title(self) -> Phrase {
        match self {
            Self::Columns => phrase!("editor-columns"),
            Self::Rows => phrase!("editor-rows"),
            Self::LastSquare => phrase!("editor-last-square"),
        }
    }

    fn of(self, board: &Board) -> u16 {
        [board.columns(), board.rows(), board.cells()][self as usize]
    }

    /// The size after a step: columns, rows, and the last square if the top row is not simply full.
    fn stepped(self, board: &Board, by: i16) -> (u16, u16, Option<u16>) {
        let (columns, rows, new) =
            (board.columns(), board.rows(), self.of(board).saturating_add_signed(by));
        match self {
            Self::Columns => (new, rows, None),
            Self::Rows => (columns, new, None),
            Self::LastSquare => (columns, new.div_ceil(columns), Some(new)),
        }
    }

    fn can_step(self, board: &Board, by: i16) -> bool {
        let (columns, rows, cells) = self.stepped(board, by);
        let cells = cells.unwrap_or(columns * rows);
        Board::COLUMNS.contains(&columns)
            && Board::ROWS.contains(&rows)
            && cells >= Board::FEWEST_CELLS
    }
}

fn stepper(measure: Measure) -> impl Bundle {
    let step = move |id, words: Phrase, icon, by: i16| {
        let press =
            move |_: On<Activate>, mut commands: Commands, mut document: ResMut<Document>| {
                if measure.can_step(document.board(), by) {
                    let (columns, rows, cells) = measure.stepped(document.board(), by);
                    document.resize(columns, rows, cells);
                    commands.trigger(Announce(measure.of(document.board()).into()));
                }
            };
        let kind = bind(move |document: &Document| {
            ButtonKind::Plain.resting_unless(measure.can_step(document.board(), by))
        });
        button((id, measure as usize), words).only_icon(icon).kind(kind).on_press(press)
    };
    let number = label(
        bind(move |document: &Document| Phrase::from(measure.of(document.board()))),
        Size::Large,
        Tone::Ink,
    );
    let title = fitted(measure.title(), Size::Snug, Tone::InkSoft);
    (
        row(),
        children![
            step("fewer", phrase!("editor-fewer", what = measure.title()), Icon::Minus, -1),
            (column().stretchy().gap(0.0).centred(), children![title, number]),
            step("more", phrase!("editor-more", what = measure.title()), Icon::Plus, 1),
        ],
    )
}

fn world(index: usize, theme: &'static Theme, shape: Shape) -> impl Bundle + use<> {
    let is_chosen = bind(move |document: &Document| {
        BoardsWorld::named(document.design().theme.as_deref()).0 == CurrentTheme(theme)
    });
    let choose = move |_: On<Activate>, mut document: ResMut<Document>| {
        document.change(None, |design| design.theme = Some(theme.id.clone()));
    };
    tile(("world", index), theme.name(), Picture::Postcard(CurrentTheme(theme)), shape)
        .chosen(is_chosen)
        .on_press(choose)
}

fn photo_buttons(shape: Shape) -> impl Bundle {
    let worded = |id, words, icon| button(id, words).size(Size::Snug).icon(icon);
    let turn =
        |_: On<Activate>, mut document: ResMut<Document>| document.move_grid(None, Quad::turned);
    let drop_photo = |_: On<Activate>, mut document: ResMut<Document>| {
        document.change(None, |design| (design.photo, design.picture) = (None, None));
        document.show(Panel::Tools);
    };
    let is_roomy = shape == Shape::Wide;
    let dress = |plan: ButtonPlan| if is_roomy { plan } else { plan.wordless() };
    let turn_button = worded("turn", phrase!("editor-turn-grid"), Icon::Replay);
    (
        if is_roomy { column() } else { row() }.gap(TIGHT_GAP),
        children![
            if is_roomy { turn_button } else { turn_button.stretchy() }.on_press(turn),
            dress(worded("other-photo", phrase!("editor-other-photo"), Icon::Camera))
                .on_press(ask_for_photo),
            dress(worded("no-photo", phrase!("editor-no-photo"), Icon::Close)).on_press(drop_photo),
        ],
    )
}
