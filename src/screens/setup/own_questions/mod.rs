//! Somebody's own questions: opened or pasted, looked over, and only then put to a child.

mod columns;
mod preview;
mod source;

pub(super) use self::source::{open_questions, use_example_questions};
use super::draft::Draft;
use super::questions::Whose;
use rules::QuestionSet;
use store::{QuestionFile, QuestionSheet, SheetRow};

use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((source::plugin, preview::plugin, columns::plugin))
        .add_systems(Update, respawn_dialog().run_if(resource_exists_and_changed::<OpenSheet>));
}

/// The sheet that is being looked over.
#[derive(Resource, Deref, DerefMut)]
struct OpenSheet(QuestionSheet);

pub(super) fn show_sheet(sheet: Result<QuestionSheet, Phrase>, world: &mut World) {
    match sheet {
        Ok(sheet) => {
            world.insert_resource(OpenSheet(sheet));
            // The dialogs fill these in. They are made here so that each keeps its page.
            world.insert_resource(Pages::<SheetRow>::new(Vec::new()));
            world.insert_resource(Pages::<columns::Setting>::new(Vec::new()));
            world.resource_mut::<NextState<Menu>>().set(Menu::Sheet);
        }
        Err(why) => world.trigger(Notice(why)),
    }
}

fn ask_from(file: QuestionFile, world: &mut World) {
    let name = file.origin();
    world.trigger(Notice(phrase!("setup-questions-read", count = file.rows().len(), file = name)));
    let copy = file.clone();
    drop(world.resource::<Disk>().run(move |store| store.keep_questions(&copy)));
    let whose = world.resource::<Whose>().0;
    let mut draft = world.resource_mut::<Draft>();
    draft.question_file = Some(file);
    draft.change_questions(whose, |_| Some(QuestionSet::OWN));
}
