//! Setting up a lesson that was kept, or has come as a link.

use session::GameSetup;
use store::Lesson;

use super::draft::Draft;
use crate::game::NextGame;
use crate::prelude::*;

impl Draft {
    /// Makes a lesson the next game. Each known player keeps her own questions for other days.
    pub fn take_lesson(lesson: &Lesson, world: &mut World) {
        let setup = GameSetup::of_lesson(lesson);
        if let Some(file) = setup.question_file.clone() {
            world.resource::<Disk>().run(move |store| store.keep_questions(&file));
        }
        let board =
            setup.board.unwrap_or_else(|| world.resource_mut::<NextGame>().board(setup.mode));
        let is_it = |known: &NamedBoard| (&known.name, &known.board) == (&board.name, &board.board);
        let mut draft = world.resource_mut::<Self>();
        draft.show(NamedBoard::built_in().into_iter().find(is_it).unwrap_or(board));
        (draft.mode, draft.rules, draft.ask) = (setup.mode, setup.rules, setup.ask);
        (draft.hop_by_hand, draft.is_bedtime) = (setup.hop_by_hand, false);
        draft.question_file = setup.question_file.or(draft.question_file.take());
        draft.change_questions(None, |_| setup.questions);
        draft.keep_choices_unsaved();
        world.trigger(Notice(phrase!("lesson-opened", lesson = text::shortened(&lesson.name))));
    }
}

pub(super) fn open_lesson(link: &str, world: &mut World) {
    match Lesson::from_link(link) {
        Ok(lesson) => {
            Draft::take_lesson(&lesson, world);
            world.resource_mut::<NextState<Menu>>().set(Menu::Closed);
        }
        Err(why) => world.trigger(Notice(why)),
    }
}
