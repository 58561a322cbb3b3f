//! For the teacher: the class's children, and renaming, helping or removing one.

use net::{Child, ChildId, ClassCommand};
use rules::player_key;

use crate::game::{CurrentClass, TellClass};
use crate::menus::confirm;
use crate::prelude::*;
use crate::screens::setup::nameable;

const WIDTH: f32 = 860.0;
const CHILD_WIDTH: f32 = 480.0;
/// The columns and rows of a page.
const PAGE: ByEveryShape<[usize; 2]> =
    ByEveryShape { wide: [4, 8], squat: [3, 5], low: [3, 3], tall: [2, 8], narrow: [2, 6] };

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Pages::<Child>::new(Vec::new()))
        .add_systems(Update, list.in_set(Stage::Play).run_if(resource_changed::<CurrentClass>))
        .add_systems(Update, while_open(Menu::Children, spawn_list))
        .add_systems(Update, while_open(Menu::Child, spawn_child))
        .add_systems(Update, while_open(Menu::ChildKeys, spawn_keys))
        .add_systems(Update, while_open(Menu::ConfirmRemoveChild, ask_to_remove));
}

/// The child whose dialog is open, and their name as it is being typed.
#[derive(Resource)]
struct Chosen(ChildId, String);

fn list(class: Res<CurrentClass>, pages: ResMut<Pages<Child>>) {
    let mut children = Vec::from_iter(class.status.children().cloned());
    children.sort_by_cached_key(|child| player_key(&child.name));
    pages.map_unchanged(|pages| &mut pages.items).set_if_neq(children);
}

fn spawn_list(mut commands: Commands, shape: Res<Shape>) {
    let [columns, rows] = PAGE[*shape];
    let child = |slot: Slot<Child>| {
        let choose = move |_: On<Activate>, mut commands: Commands, pages: Res<Pages<Child>>| {
            if let Some(child) = slot.item(&pages) {
                commands.insert_resource(Chosen(child.id, child.name.clone()));
                commands.set_state(Menu::Child);
            }
        };
        let face = slot.bind(|it| {
            Picture::Counter(
                it.counter.into(),
                if it.is_present { Mood::Happy } else { Mood::Asleep },
            )
        });
        let plan = button(("child", slot.index), slot.bind(|it| text::shown_name(&it.name)));
        (
            Node { min_width: px(0), ..block() },
            children![plan.emblem(face).kind(ButtonKind::Quiet).stretchy().on_press(choose)],
        )
    };
    let nobody = || {
        (
            row().centred().high(TARGET),
            children![fitted(phrase!("class-head-count", count = 0_u8), Size::Body, Tone::InkSoft)],
        )
    };
    let parts = (
        Spawn((column(), when(bind(|pages: &Pages<Child>| pages.items.is_empty()), nobody))),
        Spawn((grid(columns as u16).gap(TIGHT_GAP), paged(columns * rows, child))),
        Spawn(page_arrows::<Child>(columns * rows)),
    );
    commands.spawn(dialog(phrase!("class-children"), WIDTH, parts));
}

fn name() -> Typeable {
    Typeable {
        id: "child-name".into(),
        title: phrase!("class-name"),
        hint: phrase!("class-name").into(),
        read: bind(|chosen: &Chosen| chosen.1.clone()),
        write: write_to(|chosen: &mut Chosen, name| chosen.1 = name),
        tidy: nameable,
        is_a_name: true,
    }
}

fn spawn_child(mut commands: Commands, chosen: Res<Chosen>, class: Res<CurrentClass>) {
    let id = chosen.0;
    let Some(child) = class.table.child(id) else { return commands.set_state(Menu::Children) };
    let is_easier =
        move |class: &CurrentClass| class.table.child(id).is_some_and(|it| it.is_easier);
    let ease = move |_: On<Activate>, mut commands: Commands, class: Res<CurrentClass>| {
        commands.trigger(TellClass(ClassCommand::SetEasier(id, !is_easier(&class))));
    };
    let old_name = child.name.clone();
    let done = move |_: On<Activate>, mut commands: Commands, chosen: Res<Chosen>| {
        if chosen.1 != old_name {
            commands.trigger(TellClass(ClassCommand::Rename(id, chosen.1.clone())));
        }
        commands.set_state(Menu::Children);
    };
    let big =
        |id: &'static str, words, icon| button(id, words).icon(icon).high(BIG_TARGET).stretchy();
    let ends = children![
        big("remove", phrase!("lobby-remove"), Icon::Bin).on_press(open(Menu::ConfirmRemoveChild)),
        (
            big("done", phrase!("keys-done"), Icon::Check).kind(ButtonKind::Primary).on_press(done),
            DefaultFocus(true)
        ),
    ];
    let easier =
        big("easier", phrase!("class-easier"), Icon::Smile).chosen(bind(is_easier)).on_press(ease);
    let parts = (
        Spawn((row(), children![text_field(&name(), Menu::ChildKeys)])),
        Spawn((row(), children![easier])),
        Spawn((row(), ends)),
    );
    commands.spawn(dialog(text::shown_name(&child.name), CHILD_WIDTH, parts));
}

fn spawn_keys(mut commands: Commands, shape: Res<Shape>) {
    commands.spawn(screen_keys(&name(), *shape, false));
}

fn ask_to_remove(mut commands: Commands, chosen: Res<Chosen>, class: Res<CurrentClass>) {
    let id = chosen.0;
    let Some(child) = class.table.child(id) else { return commands.set_state(Menu::Children) };
    commands.spawn(confirm(
        phrase!("lobby-remove-named", name = text::shown_name(&child.name)),
        phrase!("class-remove-body"),
        phrase!("lobby-remove"),
        move |commands| {
            commands.trigger(TellClass(ClassCommand::Remove(id)));
        },
    ));
}
