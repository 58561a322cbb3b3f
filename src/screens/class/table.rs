//! The teacher's table, by child and by question, during a lesson or after it.

use std::cmp::Reverse;

use net::{ChildRow, ClassTable, QuestionRow};

use crate::game::{ClassEntrance, CurrentClass, teach};
use crate::menus::{Listed, confirm, listing, save_table};
use crate::prelude::*;

const WIDTH: f32 = 860.0;
/// How many of a child's missed questions are named. The spreadsheet has them all.
const MOST_MISSED: usize = 4;

pub(super) fn plugin(app: &mut App) {
    let is_open = |menu| matches!(menu, Menu::Table | Menu::EarlierTable);
    let follow_class =
        follow_class.run_if(in_state(Menu::Table).and_then(resource_changed::<CurrentClass>));
    app.add_systems(Update, while_open(Menu::ConfirmTable, ask_who_can_see))
        .add_systems(Update, while_any_open(is_open, spawn_dialog))
        .add_systems(
            Update,
            (follow_class, list.run_if(resource_exists_and_changed::<OpenTable>))
                .chain()
                .in_set(Stage::Play),
        );
}

#[derive(Resource)]
pub(super) struct OpenTable {
    table: ClassTable,
    is_by_question: bool,
}

impl OpenTable {
    pub fn of(table: ClassTable) -> Self {
        Self { table, is_by_question: false }
    }
}

/// The same screen may be on the classroom's wall.
fn ask_who_can_see(mut commands: Commands) {
    let show = |mut commands: Commands, class: Res<CurrentClass>| {
        commands.insert_resource(OpenTable::of(class.table.clone()));
        commands.set_state(Menu::Table);
    };
    let (title, reason) = (phrase!("class-table"), phrase!("class-table-is-private"));
    commands
        .spawn(confirm(title, reason, phrase!("class-show"), move |it| it.run_system_cached(show)));
}

fn follow_class(class: Res<CurrentClass>, mut open: ResMut<OpenTable>) {
    open.table.clone_from(&class.table);
}

fn list(
    mut commands: Commands,
    open: Res<OpenTable>,
    (pages, menu): (Option<ResMut<Pages<Listed>>>, Res<State<Menu>>),
    mut was_by_question: Local<bool>,
) {
    let mut by_child = open.table.by_child();
    by_child.sort_by_key(|row| Reverse(row.wrong));
    let mut lines: Vec<Listed> = match open.is_by_question {
        true => open.table.by_question().iter().map(of_question).collect(),
        false => by_child.iter().map(of_child).collect(),
    };
    lines.extend(lines.is_empty().then(|| Listed::Words(phrase!("class-no-answers"))));
    // New answers must not turn the page.
    let is_another =
        std::mem::replace(&mut *was_by_question, open.is_by_question) != open.is_by_question;
    match pages.filter(|_| !is_another && !menu.is_changed()) {
        Some(mut pages) => pages.items = lines,
        None => commands.insert_resource(Pages::new(lines)),
    }
}

fn score(name: Phrase, right: usize, wrong: usize) -> Phrase {
    phrase!("question-score", name = name, right = right, asked = right + wrong)
}

fn of_child(ChildRow { child, right, wrong, questions }: &ChildRow) -> Listed {
    let missed = questions.iter().filter(|row| row.wrong > 0).take(MOST_MISSED);
    let missed = text::comma_list(missed.map(|row| text::written(&row.question)));
    let missed = (*wrong > 0)
        .then(|| phrase!("ui-setting", title = phrase!("progress-hardest"), value = missed));
    Listed::Pair(score(text::shown_name(&child.name), *right, *wrong), missed.unwrap_or_default())
}

fn of_question(row: &QuestionRow) -> Listed {
    let mistakes = (row.wrong > 0).then(|| {
        phrase!("question-correction", answer = &*row.answer, given = row.commonest_mistakes())
    });
    Listed::Pair(
        score(text::written(&row.question), row.right, row.wrong),
        mistakes.unwrap_or_default(),
    )
}

fn spawn_dialog(
    mut commands: Commands,
    shape: Res<Shape>,
    (open, menu): (Res<OpenTable>, Res<State<Menu>>),
) {
    let tab = |is_by_question: bool, words| {
        (is_by_question, button(("by", usize::from(is_by_question)), words).size(Size::Snug))
    };
    let tabs = vec![tab(false, phrase!("class-by-child")), tab(true, phrase!("class-by-question"))];
    let tabs =
        segments(tabs, bind(|it: &OpenTable| it.is_by_question), |it: &mut OpenTable, by| {
            it.is_by_question = by
        });
    let reopen = (*menu == Menu::EarlierTable).then(|| {
        let reopen = |_: On<Activate>, mut commands: Commands, open: Res<OpenTable>| {
            let way = ClassEntrance::Again(open.table.clone().into());
            commands.queue(|world: &mut World| teach(way, world));
        };
        button("reopen", phrase!("class-reopen")).only_icon(Icon::Replay).on_press(reopen)
    });
    let save = save_table("class", *shape, |world| {
        let table = world.resource::<OpenTable>().table.clone();
        move |_: &Store| table.to_csv()
    });
    let top = Children::spawn((Spawn((column().stretchy(), children![tabs])), spawn_all(reopen)));
    let parts = (Spawn((row().gap(TIGHT_GAP), top)), Spawn(listing(*shape, 1, save)));
    commands.spawn(dialog(text::shortened(&open.table.title), WIDTH, parts));
}
