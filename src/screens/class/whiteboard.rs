//! The whiteboard: how to join, who has come, and the class's one goal. It ranks nobody, and shows
//! no mistake.

use art::Illustration;
use net::{Child, ClassCommand};
use sounds::Cry;
use ui::engine::UserActivity;

use crate::board::BoardArt;
use crate::game::{CurrentClass, NextGame, TellClass};
use crate::menus::{BoardInUse, QrCode, confirm, menu_button};
use crate::prelude::*;

const NUMBER: ByEveryShape<Size> = ByEveryShape {
    wide: Size::Giant,
    squat: Size::Huge,
    low: Size::Hero,
    tall: Size::Huge,
    narrow: Size::Hero,
};
const ADDRESS: ByShape<Size> = ByShape { wide: Size::Hero, squat: Size::Large, tall: Size::Title };
const HINT: ByShape<Size> = ByShape { wide: Size::Large, squat: Size::Small, tall: Size::Snug };
/// A line's height, as a share of its text's size.
const LINE: f32 = 1.3;
const BUTTON_HEIGHT: ByShape<f32> = ByShape { wide: BIG_TARGET, squat: TARGET, tall: TARGET };
/// The room of the names and the beanstalk together, where the code has 1.
const CLASS_SHARE: ByEveryShape<f32> =
    ByEveryShape { wide: 2.1, squat: 1.0, low: 1.0, tall: 1.6, narrow: 1.0 };
const PICTURE_RADIUS: f32 = 16.0;
/// The list of names has at least this many rows, so that the first to come is not a giant.
const FEWEST_ROWS: usize = 7;
/// The most names for one column, two columns and so on.
const MOST_NAMES: [usize; 4] = [7, 24, 48, 80];
/// The share of the next goal for which the class stays at the castle that it has reached.
const CELEBRATING: f64 = 0.12;
const MOST_TROPHIES: usize = 5;

pub(super) fn plugin(app: &mut App) {
    let has_news = in_state(GameState::Teaching).and_then(resource_changed::<CurrentClass>);
    app.add_systems(Update, while_showing(GameState::Teaching, spawn_screen))
        .add_systems(Update, (show_the_lessons_world, cheer).in_set(Stage::Show).run_if(has_news))
        .add_systems(Update, while_open(Menu::ConfirmFinishClass, ask_to_finish));
}

fn show_the_lessons_world(
    class: Res<CurrentClass>,
    mut in_use: ResMut<BoardInUse>,
    mut next: ResMut<NextGame>,
) {
    let Some(lesson) = &class.lesson else { return };
    let board = lesson.board.clone().unwrap_or_else(|| next.board(lesson.mode));
    if *in_use.art.named() != board {
        in_use.art = BoardArt::new(board);
    }
    (in_use.rules, in_use.asks) = (lesson.rules, Some(lesson.ask));
}

/// Greets each child who comes, and cheers each goal.
fn cheer(
    mut commands: Commands,
    class: Res<CurrentClass>,
    mut before: Local<Option<(usize, f64)>>,
) {
    let now = (class.status.children().count(), class.table.goal().floor());
    let Some((children, goals)) =
        std::mem::replace(&mut *before, class.status.number.is_some().then_some(now))
    else {
        return;
    };
    if let Some(child) = class.status.children().nth(children) {
        commands.trigger(Play(Sound::Voice(child.counter, Cry::Hello)));
        commands.trigger(Announce(phrase!("class-joined", name = text::shown_name(&child.name))));
        commands.trigger(UserActivity);
    }
    if now.1 > goals {
        commands.trigger(Play(Sound::Win));
        commands.trigger(Announce(phrase!("class-goal-reached")));
    }
}

fn spawn_screen(mut commands: Commands, shape: Res<Shape>) {
    let shape = *shape;
    let names = matches!(shape, Shape::Wide | Shape::Tall).then(|| names(shape));
    let class = Node { flex_grow: CLASS_SHARE[shape], ..block().stretchy().gap(WIDE_GAP) };
    let class = (class, Children::spawn((spawn_all(names), Spawn(goal(shape)))));
    // Once the door is closed, the beanstalk has its room.
    let is_open = bind(|it: &CurrentClass| it.status.is_door_open || !it.is_connected);
    let door = (block().stretchy(), when(is_open, move || how_to_join(shape)));
    let top = if shape.is_upright() { column() } else { block() }.stretchy().gap(WIDE_GAP);
    let top = (top, children![door, class]);
    let whole = (column().stretchy().gap(WIDE_GAP), children![top, controls(shape)]);
    commands.spawn((screen(GameState::Teaching, shape), children![whole]));
}

fn line(words: Bound<Phrase>, size: Size, lines: f32, tone: Tone) -> impl Bundle {
    let node = row().centred().full_width().high(lines * LINE * size.pixels()).rigid();
    (node, children![fitted_paragraph(words, size, tone, Justify::Center)])
}

/// The link to scan, while the server can be reached.
fn open_link(class: &CurrentClass) -> Option<String> {
    class.invitation().filter(|_| class.is_connected)
}

fn how_to_join(shape: Shape) -> impl Bundle {
    let code = bind(|class: &CurrentClass| match open_link(class).and_then(QrCode::of) {
        Some(code) => Picture::of(code),
        None => Picture::Illustration(Illustration::Class),
    });
    let hint = bind(|class: &CurrentClass| match open_link(class) {
        None => phrase!("lobby-connecting"),
        Some(_) if class.lacks_site => phrase!("class-how-to-join-installed"),
        Some(_) => phrase!("class-how-to-join"),
    });
    let address = bind(|class: &CurrentClass| {
        let link = open_link(class).unwrap_or_default();
        let site = link.split('#').next().unwrap_or_default().trim_end_matches('/');
        Phrase::uncut(site.trim_start_matches("http://"))
    });
    let number = bind(|class: &CurrentClass| {
        let digits = open_link(class).and(class.status.number.as_ref()).map(ToString::to_string);
        let digits = digits.unwrap_or_default();
        // A no-break space keeps the two groups in their order in every language.
        let (first, rest) = digits.split_at(digits.len().saturating_sub(3));
        Phrase::uncut(format!("{first}\u{a0}{rest}"))
    });
    let words = children![
        line(hint, HINT[shape], if shape.is_upright() { 3.0 } else { 2.0 }, Tone::InkSoft),
        line(address, ADDRESS[shape], 1.0, Tone::Ink),
        line(number, NUMBER[shape], 1.0, Tone::Ink),
    ];
    let (node, beside) = match shape.is_upright() {
        true => (block().gap(GAP), Node { flex_grow: 1.3, ..column().stretchy().centred() }),
        false => (column(), column().rigid()),
    };
    let code = (block().stretchy(), KeptClear, children![picture(code, covering())]);
    (panel(node.stretchy().padded(TEXT_INSET)), children![code, (beside.gap(0.0), words)])
}

fn names(shape: Shape) -> impl Bundle {
    let children = bind(move |class: &CurrentClass| {
        let is_many = class.status.children().nth(MOST_NAMES[1]).is_some();
        let size = if is_many || shape.is_upright() { Size::Large } else { Size::Title };
        let is_awake = |child: &Child| child.is_present || class.status.is_finished;
        Vec::from_iter(
            class.status.children().map(|it| (it.counter, it.name.clone(), is_awake(it), size)),
        )
    });
    let grid = children.clone().map(|children| {
        let columns = 1 + MOST_NAMES.iter().filter(|&&most| children.len() > most).count();
        let rows = children.len().div_ceil(columns).max(FEWEST_ROWS) as u16;
        even_grid(columns as u16, rows).stretchy().gap(THIN_GAP)
    });
    let child = |(counter, name, is_awake, size): &(Counter, String, bool, Size)| {
        let (mood, tone) =
            if *is_awake { (Mood::Happy, Tone::Ink) } else { (Mood::Asleep, Tone::InkSoft) };
        let face = Node { width: percent(28), height: percent(100), ..block().rigid() };
        let name = fitted_paragraph(text::shown_name(name), *size, tone, Justify::Start);
        let parts = children![
            (face, children![picture(Picture::Counter((*counter).into(), mood), covering())]),
            (Node { height: percent(100), ..row().stretchy() }, children![name]),
        ];
        (Node { min_width: px(0), min_height: px(0), ..row().gap(TIGHT_GAP) }, parts)
    };
    let list = (grid, each(children, child));
    let node = Node { flex_grow: 1.2, ..column().stretchy().padded(TEXT_INSET) };
    (panel(node), children![line(head_count(), Size::Title, 1.0, Tone::Ink), list])
}

fn head_count() -> Bound<Phrase> {
    bind(|class: &CurrentClass| match class.status.is_finished {
        true => phrase!("play-well-done-all"),
        false => phrase!("class-head-count", count = class.status.children().count()),
    })
}

fn goal(shape: Shape) -> impl Bundle {
    let stalk = bind(|class: &CurrentClass| {
        let goal = class.table.goal();
        let share = if goal >= 1.0 && goal.fract() < CELEBRATING { 1.0 } else { goal.fract() };
        let is_here = |counter: &Counter| class.status.children().any(|it| it.counter == *counter);
        Picture::Beanstalk(
            (100.0 * share) as u8,
            Counter::ALL.into_iter().filter(is_here).collect(),
        )
    });
    let reached =
        bind(|class: &CurrentClass| (0..MOST_TROPHIES.min(class.table.goal() as usize)).collect());
    let trophy = |_: &usize| (picture(Picture::Trophy, square(TARGET)), Pop::default());
    let trophies = (Node { left: px(GAP), bottom: px(GAP), ..floating() }, each(reached, trophy));
    let right = bind(|class: &CurrentClass| {
        phrase!("class-right-answers", count = class.table.right_answers())
    });
    let count = matches!(shape, Shape::Squat | Shape::Low | Shape::Narrow)
        .then(|| line(head_count(), Size::Body, 1.0, Tone::InkSoft));
    let parts = (
        Spawn((
            block().stretchy(),
            children![picture(stalk, covering().rounded(PICTURE_RADIUS)), trophies],
        )),
        Spawn(line(right, ADDRESS[shape], 1.0, Tone::Ink)),
        spawn_all(count),
    );
    (panel(column().stretchy().gap(THIN_GAP).padded(WIDE_GAP)), Children::spawn(parts))
}

fn controls(shape: Shape) -> impl Bundle {
    let plan = move |id: &'static str, words: Bound<Phrase>, icon: Bound<Icon>| {
        let plan = button(id, words).icon(icon).high(BUTTON_HEIGHT[shape]).stretchy();
        if shape == Shape::Wide { plan } else { plan.wordless() }
    };
    let switch = move |id,
                       is_on: fn(&CurrentClass) -> bool,
                       [off, on]: [(Phrase, Icon); 2],
                       set: fn(bool) -> ClassCommand| {
        let face =
            bind(move |class: &CurrentClass| if is_on(class) { on.clone() } else { off.clone() });
        let turn = move |_: On<Activate>, mut commands: Commands, class: Res<CurrentClass>| {
            commands.trigger(TellClass(set(!is_on(&class))));
        };
        let kind = bind(move |it: &CurrentClass| ButtonKind::Selected.plain_unless(is_on(it)));
        plan(id, face.clone().map(|it| it.0), face.map(|it| it.1)).kind(kind).on_press(turn)
    };
    let during = move || {
        let pause = [(phrase!("class-pause"), Icon::Clock), (phrase!("menu-resume"), Icon::Play)];
        let door = [(phrase!("door-close"), Icon::Home), (phrase!("door-open"), Icon::Invite)];
        let buttons = children![
            switch("pause", |it| it.status.is_paused, pause, ClassCommand::SetPaused),
            switch(
                "door",
                |it| !it.status.is_door_open,
                door,
                |is_closed| ClassCommand::SetDoor { is_open: !is_closed }
            ),
            plan("children", phrase!("class-children").into(), Icon::Person.into())
                .on_press(open(Menu::Children)),
            plan("finish", phrase!("class-finish").into(), Icon::Flag.into())
                .on_press(open(Menu::ConfirmFinishClass)),
        ];
        (row().stretchy().gap(TIGHT_GAP), buttons)
    };
    // Without its server a class cannot be finished, but it can be left.
    let is_on = bind(|class: &CurrentClass| class.is_connected && !class.status.is_finished);
    let after = move || {
        let leave = |_: On<Activate>, mut commands: Commands| commands.set_state(GameState::Setup);
        plan("leave", phrase!("lobby-leave").into(), Icon::Home.into()).on_press(leave)
    };
    let buttons = children![
        (Node { flex_grow: 4.0, ..row().stretchy() }, when(is_on.clone(), during)),
        (row().stretchy(), when(is_on.map(|it| !it), after)),
        plan("table", phrase!("class-table").into(), Icon::Chart.into())
            .on_press(open(Menu::ConfirmTable)),
        menu_button(),
    ];
    (row().gap(TIGHT_GAP).rigid(), buttons)
}

fn ask_to_finish(mut commands: Commands) {
    let (title, reason) = (phrase!("class-finish-title"), phrase!("class-finish-body"));
    commands.spawn(confirm(title, reason, phrase!("class-finish"), |commands| {
        commands.trigger(TellClass(ClassCommand::Finish));
    }));
}
