//! The tools, the buttons beside them, and the keys that do the same.

use art::Illustration;
use odds::generate_board;
use session::fresh_seed;
use ui::engine::Intent;

use super::document::{Document, Panel};
use super::photo::ask_for_photo;
use super::tool_state::Tool;
use crate::prelude::*;

/// How many searches Surprise me makes, since one can fail on a very narrow board.
const SURPRISE_TRIES: u64 = 8;
const CAPTION: ByShape<f32> = ByShape { wide: 30.0, squat: 24.0, tall: 24.0 };

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        follow_shortcuts.run_if(in_state(GameState::Editing)).run_if(in_state(Menu::Closed)),
    );
}

impl Tool {
    fn name(self) -> Phrase {
        match self {
            Self::Jumps => phrase!("editor-jumps"),
            Self::Stamp(Special::MissTurn) => phrase!("editor-miss-turn"),
            Self::Stamp(Special::RollAgain) => phrase!("editor-roll-again"),
            Self::Words => phrase!("editor-words"),
            Self::RubOut => phrase!("editor-rub-out"),
        }
    }

    fn picture(self) -> Picture {
        Picture::Illustration(match self {
            Self::Jumps => Illustration::DrawJumps,
            Self::Stamp(special) => return Picture::Emblem(special),
            Self::Words => Illustration::Words,
            Self::RubOut => Illustration::Rubber,
        })
    }
}

pub(super) fn tile(
    id: impl Into<Control>,
    words: Phrase,
    picture: Picture,
    shape: Shape,
) -> ButtonPlan {
    let inset = Node {
        left: percent(8),
        top: percent(8),
        width: percent(84),
        height: percent(88),
        ..floating()
    };
    let plan = button(id, words).tile_of(ui::picture(picture, inset)).size(Size::Small).stretchy();
    if shape == Shape::Low { plan.wordless() } else { plan.wrapping(CAPTION[shape]) }
}

/// Spawns the buttons for the tools, and then for what changes the whole board.
pub(super) fn spawn_tools(parent: &mut ChildSpawner, shape: Shape) {
    let tool = |(index, tool): (usize, Tool)| {
        tile(("tool", index), tool.name(), tool.picture(), shape)
            .chosen(bind(move |document: &Document| document.tool_state.tool == tool))
            .on_press(move |_: On<Activate>, mut document: ResMut<Document>| document.take_up(tool))
    };
    let opens = |id, words, picture, panel| {
        tile(id, words, Picture::Illustration(picture), shape)
            .on_press(move |_: On<Activate>, mut document: ResMut<Document>| document.show(panel))
    };
    let choose_photo = |press: On<Activate>, commands: Commands, mut document: ResMut<Document>| {
        let has_photo = document.design().photo.is_some();
        if has_photo { document.show(Panel::LineUp) } else { ask_for_photo(press, commands) }
    };
    let camera = Picture::Illustration(Illustration::Camera);
    let line = || block().stretchy().gap(TIGHT_GAP);
    let mut tools = Tool::ALL.into_iter().enumerate().map(tool);
    // Where there is room, the tool that does most has a row to itself.
    let in_first_row = if shape == Shape::Wide || shape == Shape::Squat { 1 } else { tools.len() };
    let group = || Section::Group(phrase!("editor-tools"));
    parent.spawn((line(), group(), children_of(tools.by_ref().take(in_first_row))));
    if tools.len() > 0 {
        parent.spawn((line(), group(), children_of(tools)));
    }
    parent.spawn((
        line(),
        children![
            opens("size", phrase!("editor-size"), Illustration::BoardSize, Panel::Size),
            opens("world", phrase!("editor-world"), Illustration::Palette, Panel::World),
            tile("photo", phrase!("editor-photo"), camera, shape).on_press(choose_photo),
            tile("surprise", phrase!("boards-surprise-me"), Picture::Surprise, shape)
                .on_press(surprise),
        ],
    ));
}

#[derive(Component)]
struct Surprising;

/// Replaces the jumps at random. Words and special squares stay.
fn surprise(
    _: On<Activate>,
    mut commands: Commands,
    document: Res<Document>,
    workers: Res<Workers>,
) {
    let (columns, rows) = (document.board().columns(), document.board().rows());
    let search = |(path, columns, rows)| {
        let mut tries =
            (0..SURPRISE_TRIES).map(|_| generate_board(path, columns, rows, None, fresh_seed()));
        tries.find_map(Result::ok).map(NamedBoard::surprise)
    };
    let searching = workers.think((document.board().path(), columns, rows), search).then(
        move |found, world| {
            let mut document = world.resource_mut::<Document>();
            let is_still_wanted =
                (document.board().columns(), document.board().rows()) == (columns, rows);
            let Some(found) = found.filter(|_| is_still_wanted) else {
                return world.trigger(Play(Sound::Blocked));
            };
            document.change(None, |design| design.board = design.board.with_jumps_of(&found.board));
            world.trigger(Play(Sound::Sticker));
        },
    );
    commands.run_system_cached(despawn_all::<Surprising>);
    commands.spawn((Surprising, searching, DespawnOnExit(GameState::Editing)));
}

fn follow_shortcuts(intent: On<Intent>, mut commands: Commands, mut document: ResMut<Document>) {
    let (tools, count) = (Tool::ALL, Tool::ALL.len());
    let current = tools.iter().position(|&tool| tool == document.tool_state.tool).unwrap_or(0);
    let wanted = match *intent {
        Intent::Undo => return document.undo(),
        Intent::Redo => return document.redo(),
        Intent::Back if document.tool_state.held.is_some() => return document.let_go(),
        Intent::Back => return document.show(Panel::Tools),
        Intent::OtherTool { is_next } => (current + if is_next { 1 } else { count - 1 }) % count,
        Intent::Digit(digit @ 1..) => usize::from(digit - 1),
        _ => return,
    };
    if let Some(&tool) = tools.get(wanted).filter(|_| document.panel == Panel::Tools) {
        document.take_up(tool);
        commands.trigger(Play(Sound::Click));
        commands.trigger(Announce(tool.name()));
    }
}
