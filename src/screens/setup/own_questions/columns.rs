//! The dialogs for saying which of a sheet's columns is which.

use store::{Column, QuestionSheet, Role};

use super::OpenSheet;
use super::preview::words;
use crate::prelude::*;

const WIDTH: ByShape<f32> = ByShape { wide: 660.0, squat: 600.0, tall: 470.0 };
const ROWS: ByEveryShape<usize> = ByEveryShape { wide: 8, squat: 6, low: 4, tall: 8, narrow: 7 };
const ROLE_WIDTH: ByShape<f32> = ByShape { wide: 190.0, squat: 170.0, tall: 136.0 };
const ROLES_WIDTH: f32 = 420.0;
const ROLES: [Role; 6] =
    [Role::Question, Role::Answer, Role::Wrong, Role::Choice, Role::Explanation, Role::Unused];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(Menu::SheetColumns, spawn_columns)).add_systems(
        Update,
        while_any_open(|menu| matches!(menu, Menu::SheetColumn(_)), spawn_roles),
    );
}

/// A line of the list: what it is about, and a button that says how that is taken.
#[derive(Clone, PartialEq)]
pub(super) enum Setting {
    Sheet(String),
    FirstRow { is_heading: bool },
    Column(Column),
}

fn spawn_columns(
    mut commands: Commands,
    shape: Res<Shape>,
    sheet: Res<OpenSheet>,
    mut pages: ResMut<Pages<Setting>>,
) {
    let (shape, per_page) = (*shape, ROWS[*shape]);
    let whole = sheet.sheet_name().map(|name| Setting::Sheet(name.into()));
    let first_row = Setting::FirstRow { is_heading: sheet.has_heading() };
    let columns = sheet.columns().into_iter().map(Setting::Column);
    pages.items = whole.into_iter().chain([first_row]).chain(columns).collect();
    let showing = bind(move |pages: &Pages<Setting>| pages.showing(per_page).to_vec());
    let list = (column().gap(TIGHT_GAP), each(showing, move |setting| line(setting, shape)));
    let contents = (Spawn(list), Spawn(page_arrows::<Setting>(per_page)));
    commands.spawn(dialog(phrase!("sheet-columns"), WIDTH[shape], contents));
}

fn line(setting: &Setting, shape: Shape) -> impl Bundle + use<> {
    let (id, label, value): (Control, _, _) = match setting {
        Setting::Sheet(name) => ("sheet".into(), phrase!("sheet-sheet"), name.as_str().into()),
        &Setting::FirstRow { is_heading } => {
            let value =
                if is_heading { phrase!("sheet-heading") } else { role_name(Role::Question) };
            ("first-row".into(), phrase!("sheet-first-row"), value)
        }
        Setting::Column(column) => {
            (("column", column.index).into(), title(column), role_name(column.role))
        }
    };
    let its_column = if let Setting::Column(column) = setting { Some(column) } else { None };
    let examples = its_column.map(examples);
    let kind = match its_column.map(|column| column.role) {
        Some(Role::Question | Role::Answer) => ButtonKind::Selected,
        Some(Role::Unused) => ButtonKind::Quiet,
        _ => ButtonKind::Plain,
    };
    let setting = setting.clone();
    let press =
        move |_: On<Activate>, mut commands: Commands, mut sheet: ResMut<OpenSheet>| match &setting
        {
            Setting::Sheet(_) => sheet.open_next_sheet(),
            Setting::FirstRow { is_heading } => sheet.set_has_heading(!is_heading),
            Setting::Column(column) => commands.set_state(Menu::SheetColumn(column.index)),
        };
    let spoken = Spoken { label: label.clone(), setting: Some(value.clone()) };
    let button =
        button(id, value).spoken(Bound::<Spoken>::from(spoken)).kind(kind).size(Size::Snug);
    let texts = Children::spawn((
        Spawn((row(), children![fitted(label, Size::Body, Tone::Ink)])),
        spawn_all(examples.map(|it| (row(), children![fitted(it, Size::Small, Tone::InkSoft)]))),
    ));
    (
        row(),
        children![
            (column().gap(0.0).stretchy().padded_sides(GAP), texts),
            (row().wide(ROLE_WIDTH[shape]).rigid(), children![button.stretchy().on_press(press)]),
        ],
    )
}

fn spawn_roles(mut commands: Commands, menu: Res<State<Menu>>, sheet: Res<OpenSheet>) {
    let Some(column) = open_column(**menu, &sheet) else { return };
    let option = |role: Role| {
        let index = column.index;
        let choose =
            move |_: On<Activate>, mut commands: Commands, mut sheet: ResMut<OpenSheet>| {
                sheet.set_role(index, role);
                commands.set_state(Menu::SheetColumns);
            };
        let plan = button(("role", role as usize), role_name(role)).chosen(role == column.role);
        (plan.high(BIG_TARGET).on_press(choose), DefaultFocus(role == column.role))
    };
    let examples = words(examples(&column), Size::Snug, Tone::InkSoft);
    let examples = (block().high(TARGET).padded_sides(GAP), children![examples]);
    let contents = (Spawn(examples), Spawn((grid(2), children_of(ROLES.map(option)))));
    commands.spawn(dialog(title(&column), ROLES_WIDTH, contents));
}

fn open_column(menu: Menu, sheet: &QuestionSheet) -> Option<Column> {
    sheet.columns().into_iter().find(|column| menu == Menu::SheetColumn(column.index))
}

fn title(Column { name, title, .. }: &Column) -> Phrase {
    match title.as_str() {
        "" => phrase!("sheet-column", column = name.as_str()),
        _ => phrase!("ui-setting", title = name.as_str(), value = title.as_str()),
    }
}

fn examples(column: &Column) -> Phrase {
    column.examples.join("  |  ").into()
}

fn role_name(role: Role) -> Phrase {
    match role {
        Role::Question => phrase!("sheet-role-question"),
        Role::Answer => phrase!("sheet-role-answer"),
        Role::Wrong => phrase!("sheet-role-wrong"),
        Role::Choice => phrase!("sheet-role-choice"),
        Role::Explanation => phrase!("sheet-role-explanation"),
        Role::Unused => phrase!("sheet-role-unused"),
    }
}
