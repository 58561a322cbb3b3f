//! What is typed: the board's name, and the words on a square.

use std::sync::Arc;

use rules::Edit;
use unicode_segmentation::UnicodeSegmentation;

use super::document::{Document, Run};
use crate::prelude::*;

/// In characters.
const LONGEST_NAME: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        while_any_open(|menu| matches!(menu, Menu::BoardName | Menu::Words(_)), spawn_keys),
    );
}

/// The words as they are typed. A board keeps no space at their end, where the next word starts.
#[derive(Resource)]
struct Typing(String);

pub(super) fn board_name() -> Typeable {
    Typeable {
        id: "board-name".into(),
        title: phrase!("editor-name"),
        hint: phrase!("name-own-board").into(),
        read: bind(|document: &Document| text::board_name(&document.design().name).to_string()),
        write: write_to(|document: &mut Document, name| {
            document.change(Some(Run::Name), |design| design.name = name);
        }),
        tidy: |typed| at_most(LONGEST_NAME, typed),
        is_a_name: true,
    }
}

fn words_on(cell: Cell) -> Typeable {
    Typeable {
        id: "words".into(),
        title: phrase!("editor-words-on", cell = cell),
        hint: phrase!("editor-words-hint").into(),
        read: bind(|typing: &Typing| typing.0.clone()),
        write: Arc::new(move |world, words| {
            world.insert_resource(Typing(words.clone()));
            let Some(mut document) = world.get_resource_mut::<Document>() else { return };
            if let Ok(board) = document.board().edited(Edit::Write(cell, words)) {
                document.change(Some(Run::Words(cell)), |design| design.board = board);
            }
        }),
        tidy: |typed| at_most(Board::MAX_WORDS_LENGTH, typed),
        is_a_name: false,
    }
}

/// Cuts text to one line of at most `characters`, never parting a letter from its accents.
fn at_most(characters: usize, typed: &str) -> String {
    let (line, mut count) = (one_line(typed), 0);
    let fits = |letter: &&str| {
        count += letter.chars().count();
        count <= characters
    };
    line.graphemes(true).take_while(fits).collect()
}

fn spawn_keys(
    mut commands: Commands,
    menu: Res<State<Menu>>,
    shape: Res<Shape>,
    document: Res<Document>,
) {
    let text = match *menu.get() {
        Menu::Words(cell) => {
            commands.insert_resource(Typing(
                document.board().words().get(&cell).cloned().unwrap_or_default(),
            ));
            words_on(cell)
        }
        _ => board_name(),
    };
    commands.spawn(screen_keys(&text, *shape, true));
}
