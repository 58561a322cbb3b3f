//! Class: starts a class with the game that is set up, and lists earlier lessons and their tables.

use art::Illustration;
use net::{ClassTable, ServerAddress};
use session::GameSetup;
use store::{Lesson, Settings};

use super::table::OpenTable;
use crate::game::{ClassEntrance, NextGame, teach};
use crate::menus::{Shared, confirm, read_records};
use crate::prelude::*;
use crate::screens::setup::Draft;

const WIDTH: f32 = 680.0;
const ROWS_A_PAGE: ByEveryShape<usize> =
    ByEveryShape { wide: 4, squat: 3, low: 1, tall: 4, narrow: 3 };
const EMBLEM: ByEveryShape<f32> =
    ByEveryShape { wide: 104.0, squat: 72.0, low: 44.0, tall: 84.0, narrow: 72.0 };
const TWO_LINES: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Class), read_records(Menu::Class, read))
        .add_systems(Update, while_open(Menu::Class, spawn_dialog))
        .add_systems(
            Update,
            while_any_open(|it| matches!(it, Menu::ConfirmForget(_)), ask_to_delete),
        );
}

#[derive(Clone)]
enum Earlier {
    Table(ClassTable),
    Lesson(Lesson),
}

impl Earlier {
    fn words(&self) -> Phrase {
        match self {
            Self::Table(table) => {
                phrase!("class-earlier-table", lesson = &*table.title, age = text::ago(table.age()))
            }
            Self::Lesson(lesson) => phrase!("class-earlier-lesson", lesson = &*lesson.name),
        }
    }
}

/// The latest table, which is most likely what is looked for; the lessons; and the other tables.
fn read(store: &Store, _: &Settings) -> Vec<Earlier> {
    let mut tables = ClassTable::all(store).into_iter().map(Earlier::Table);
    let lessons = store.lessons().into_iter().map(Earlier::Lesson);
    tables.next().into_iter().chain(lessons).chain(tables).collect()
}

/// The board and the questions of the game that is set up, if everybody has the same.
fn title(draft: &Draft) -> Option<Phrase> {
    let questions = match (draft.questions_for_all()??, &draft.question_file) {
        (rules::QuestionSet::OWN, file) => file.as_ref()?.name(),
        (set, _) => text::comma_list(text::topics(set)),
    };
    Some(phrase!(
        "class-lesson",
        board = text::shortened(&draft.board.named().name),
        questions = questions
    ))
}

fn spawn_dialog(mut commands: Commands, shape: Res<Shape>) {
    let shape = *shape;
    let words = bind(move |draft: &Draft| match title(draft) {
        Some(title) if shape == Shape::Low => title,
        Some(title) => text::sentences([title, phrase!("class-explained")]),
        None => phrase!("class-choose-questions"),
    });
    let lesson = children![
        picture(Picture::Illustration(Illustration::Class), square(EMBLEM[shape])),
        fitted_rest_of_row(words, Size::Body, Tone::Ink, EMBLEM[shape]),
    ];
    let way = |id: &'static str, words, icon, kind: ButtonKind| {
        let kind = bind(move |it: &Draft| kind.resting_unless(title(it).is_some()));
        let plan = button(id, words).kind(kind).high(BIG_TARGET).stretchy();
        if shape.is_upright() { plan.wrapping(TWO_LINES) } else { plan.icon(icon) }
    };
    let start = with_lesson(|lesson, world| {
        let server = ServerAddress::typed(&world.resource::<Prefs>().server);
        let setup = GameSetup::of_lesson(&lesson).into();
        teach(ClassEntrance::New(server, lesson.name, setup), world);
    });
    let send_home = with_lesson(|lesson, world| {
        Shared::Lesson(lesson).show(&mut world.commands());
        world.flush();
    });
    let ways = children![
        way("send-home", phrase!("class-send-home"), Icon::Share, ButtonKind::Plain)
            .on_press(send_home),
        (
            way("start-class", phrase!("class-start"), Icon::Play, ButtonKind::Primary)
                .on_press(start),
            DefaultFocus(true)
        ),
    ];
    let parts = (
        Spawn((row().gap(TEXT_INSET).padded_sides(GAP), lesson)),
        Spawn((row(), ways)),
        Spawn((column().gap(TIGHT_GAP), paged(ROWS_A_PAGE[shape], earlier))),
        Spawn(page_arrows::<Earlier>(ROWS_A_PAGE[shape])),
    );
    commands.spawn(dialog(phrase!("class-title"), WIDTH, parts));
}

/// The action of a button that keeps the game that is set up as a lesson, and then uses that.
fn with_lesson(
    then: fn(Lesson, &mut World),
) -> impl Fn(On<Activate>, Commands, Res<Draft>, Res<NextGame>, Res<Disk>) {
    move |_, mut commands, draft, next, disk| {
        let Some(title) = title(&draft) else { return commands.set_state(Menu::Questions) };
        let (setup, title) = (draft.setup(&next), title.to_string());
        let keeping = disk.run(move |store| {
            setup.question_file.iter().for_each(|file| _ = store.questions_of(file));
            setup.as_lesson(&title).map(|lesson| store.keep_lesson(lesson))
        });
        let keeping =
            keeping.then(move |kept, world| kept.into_iter().for_each(|it| then(it, world)));
        commands.spawn((keeping, DespawnOnExit(Menu::Class)));
    }
}

fn earlier(slot: Slot<Earlier>) -> impl Bundle {
    let take_up = move |_: On<Activate>, mut commands: Commands, pages: Res<Pages<Earlier>>| {
        let Some(earlier) = slot.item(&pages).cloned() else { return };
        match earlier {
            Earlier::Lesson(it) => {
                commands.queue(move |world: &mut World| Draft::take_lesson(&it, world))
            }
            Earlier::Table(table) => {
                commands.insert_resource(OpenTable::of(table));
                commands.set_state(Menu::EarlierTable);
            }
        }
    };
    let delete = move |_: On<Activate>, mut commands: Commands, pages: Res<Pages<Earlier>>| {
        commands.set_state(Menu::ConfirmForget(slot.place(&pages)));
    };
    let main = button(("earlier", slot.index), slot.bind(Earlier::words)).kind(ButtonKind::Quiet);
    let bin =
        button(("delete", slot.index), slot.bind(|it| phrase!("class-delete", what = it.words())));
    let buttons = children![
        main.size(Size::Snug).wrapping(TWO_LINES).stretchy().on_press(take_up),
        bin.only_icon(Icon::Bin).kind(ButtonKind::Quiet).on_press(delete),
    ];
    (row().gap(TIGHT_GAP), buttons)
}

fn ask_to_delete(mut commands: Commands, menu: Res<State<Menu>>, pages: Res<Pages<Earlier>>) {
    let Menu::ConfirmForget(place) = *menu.get() else { return };
    let Some(earlier) = pages.items.get(place).cloned() else { return };
    let delete = |In(earlier): In<Earlier>, disk: Res<Disk>| {
        disk.run(move |store| {
            let deleted = match earlier {
                Earlier::Table(table) => table.delete(store),
                Earlier::Lesson(lesson) => store.delete_lesson(&lesson),
            };
            deleted.unwrap_or_else(|why| store.notify(why));
        });
    };
    let (title, words) = (phrase!("class-delete-title"), earlier.words());
    commands.spawn(confirm(title, words, phrase!("boards-delete"), move |commands| {
        commands.run_system_cached_with(delete, earlier.clone());
        commands.set_state(Menu::Class);
    }));
}
