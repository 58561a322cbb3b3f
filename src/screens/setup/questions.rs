//! Learn: which questions are asked, of everybody or of one player, and when.

use art::Illustration;
use rules::{Ask, QuestionSet, TABLES, Topic};

use super::draft::Draft;
use super::own_questions::use_example_questions;
use crate::prelude::*;

const WIDTH: ByShape<f32> = ByShape { wide: 700.0, squat: 640.0, tall: 470.0 };
const TABLES_WIDTH: f32 = 560.0;
const COLUMNS: ByEveryShape<u16> = ByEveryShape { wide: 4, squat: 6, low: 6, tall: 4, narrow: 4 };
const TILE: ByEveryShape<f32> =
    ByEveryShape { wide: 104.0, squat: 100.0, low: 52.0, tall: 104.0, narrow: 78.0 };
const CAPTION: ByShape<f32> = ByShape { wide: 22.0, squat: 32.0, tall: 32.0 };
const TABLE_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 68.0, squat: 56.0, low: TARGET, tall: 64.0, narrow: 56.0 };
const TWO_LINES: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Whose>()
        .add_systems(OnEnter(Menu::Closed), |mut whose: ResMut<Whose>| whose.0 = None)
        .add_systems(Update, while_open(Menu::Questions, spawn_questions))
        .add_systems(Update, while_open(Menu::Tables, spawn_tables));
}

/// The seat whose questions are being chosen, or `None` for everybody's.
#[derive(Resource, Default)]
pub(super) struct Whose(pub Option<usize>);

/// A set's topics as they are chosen here, where each table is its own.
fn topics_of(set: Option<QuestionSet>) -> Vec<Topic> {
    let parts = |topic| match topic {
        Topic::TimesTables => (2..=10).map(Topic::Times).collect(),
        _ => vec![topic],
    };
    set.into_iter().flat_map(QuestionSet::topics).flat_map(parts).collect()
}

impl Draft {
    fn all_have(&self, whose: Option<usize>, holds: impl Fn(&[Topic]) -> bool) -> bool {
        match whose.and_then(|seat| self.seats.get(seat)) {
            Some(seat) => holds(&topics_of(seat.questions)),
            None => {
                self.has_people() && self.people().all(|(_, it)| holds(&topics_of(it.questions)))
            }
        }
    }

    fn has_people(&self) -> bool {
        self.people().next().is_some()
    }
}

/// Whether the topics of whoever is being chosen for are as `holds` wants.
fn is_chosen(holds: impl Fn(&[Topic]) -> bool + Send + Sync + 'static) -> Bound<bool> {
    let for_each = bind(move |draft: &Draft| {
        let whose = [None].into_iter().chain((0..draft.seats.len()).map(Some));
        Vec::from_iter(whose.filter(|&whose| draft.all_have(whose, &holds)))
    });
    for_each.with(bind(|whose: &Whose| whose.0), |chosen, whose| chosen.contains(&whose.flatten()))
}

/// Makes a button add these topics or, if they are all there, take them away.
fn toggling(plan: ButtonPlan, topics: Vec<Topic>) -> impl Bundle {
    let wanted = topics.clone();
    let has_all = move |own: &[Topic]| wanted.iter().all(|topic| own.contains(topic));
    let plan = plan.chosen(is_chosen(has_all.clone()));
    plan.on_press(move |_: On<Activate>, mut draft: ResMut<Draft>, whose: Res<Whose>| {
        let added = if draft.all_have(whose.0, &has_all) { &[][..] } else { &topics };
        draft.change_questions(whose.0, |set| {
            let kept = topics_of(set).into_iter().filter(|topic| !topics.contains(topic));
            QuestionSet::of(kept.chain(added.iter().copied()))
        });
    })
}

fn spawn_questions(mut commands: Commands, shape: Res<Shape>, draft: Res<Draft>) {
    let shape = *shape;
    let topic = |(index, (topic, picture))| {
        toggling(tile(("question-topic", index), text::topic(topic), picture, shape), vec![topic])
    };
    let slates = |first: usize, kind: fn(u8) -> Topic, sums: [&'static str; 3]| {
        let topics = [10, 20, 100].map(kind).into_iter().zip(sums.map(Illustration::Slate));
        spawn_all((first..).zip(topics).map(topic))
    };
    let none = tile("no-questions", phrase!("questions-off"), Illustration::NoQuestions, shape);
    let ask_none = |_: On<Activate>, mut draft: ResMut<Draft>, whose: Res<Whose>| {
        draft.change_questions(whose.0, |_| None);
    };
    let sources =
        tile("question-sources", phrase!("setup-own-questions"), Illustration::Folder, shape);
    let tiles = Children::spawn((
        Spawn(none.chosen(is_chosen(<[Topic]>::is_empty)).on_press(ask_none)),
        Spawn(topic((0, (Topic::Dots, Illustration::Dots)))),
        Spawn(own_tile(shape)),
        Spawn(sources.on_press(open(Menu::OwnQuestions))),
        slates(1, Topic::Sums, ["2+3", "9+7", "45+8"]),
        Spawn(tables_tile("times", phrase!("questions-times-tables"), "6×7", Topic::Times, shape)),
        slates(4, Topic::Minus, ["5−2", "14−6", "53−8"]),
        Spawn(tables_tile("divide", phrase!("questions-dividing"), "12÷3", Topic::Divide, shape)),
    ));
    let explained = (!shape.is_phone()).then(|| {
        let words = bind(|draft: &Draft| text::ask(draft.ask).explanation);
        (row().padded_sides(GAP), children![fitted(words, Size::Snug, Tone::InkSoft)])
    });
    let people = (draft.people().count() > 1).then(|| people(&draft, shape));
    let (beside, beneath) = if shape == Shape::Low {
        (Some(for_adults(shape)), None)
    } else {
        (None, Some(for_adults(shape)))
    };
    let when = Children::spawn((
        Spawn((column().stretchy(), children![when_asked(shape)])),
        spawn_all(beside),
    ));
    let parts = (
        spawn_all(people),
        Spawn((grid(COLUMNS[shape]).gap(TIGHT_GAP), tiles)),
        Spawn((row().gap(TIGHT_GAP), when)),
        spawn_all(explained),
        spawn_all(beneath),
    );
    commands.spawn(dialog(phrase!("setup-learn"), WIDTH[shape], parts));
}

/// A tab for everybody, and one for each person.
fn people(draft: &Draft, shape: Shape) -> impl Bundle + use<> {
    let tab = |seat: usize| {
        let name = match draft.seats[seat].name.trim() {
            "" => phrase!("name-player", number = draft.number_of(seat)),
            typed => text::shown_name(typed),
        };
        let label = phrase!("setup-questions-of", name = name.clone());
        let spoken = bind(move |draft: &Draft| {
            let set = draft.seats.get(seat).and_then(|it| it.questions);
            let setting =
                set.map_or(phrase!("questions-off"), |it| text::comma_list(text::topics(it)));
            Spoken { label: label.clone(), setting: Some(setting) }
        });
        let face = Picture::Counter(draft.outfits()[seat], Mood::Calm);
        let plan = button(("whose", seat + 1), name).emblem(face).spoken(spoken);
        (
            Some(seat),
            if shape.is_upright() {
                plan.size(Size::Large).wordless()
            } else {
                plan.size(Size::Snug)
            },
        )
    };
    let all =
        button(("whose", 0), phrase!("setup-questions-all")).size(Size::Snug).wrapping(TWO_LINES);
    let tabs = [(None, all)].into_iter().chain(draft.people().map(|(seat, _)| tab(seat)));
    segments(tabs.collect(), bind(|whose: &Whose| whose.0), |whose: &mut Whose, seat| {
        whose.0 = seat
    })
}

fn when_asked(shape: Shape) -> impl Bundle {
    let option = |ask: Ask, picture| {
        let plan = button(("ask", ask as usize), text::ask(ask).label).size(Size::Snug);
        (
            ask,
            if shape.is_phone() {
                plan.wrapping(TWO_LINES)
            } else {
                plan.emblem(Picture::Illustration(picture))
            },
        )
    };
    let options = vec![
        option(Ask::Turn, Illustration::Star(true)),
        option(Ask::Jumps, Illustration::TalkingLadder),
    ];
    segments(options, bind(|draft: &Draft| draft.ask), |draft: &mut Draft, ask| draft.ask = ask)
}

fn for_adults(shape: Shape) -> impl Bundle {
    let onward = |id: &'static str, words, picture, menu| {
        let plan = button(id, words).kind(ButtonKind::Quiet).emblem(Picture::Illustration(picture));
        let plan = if shape == Shape::Low { plan.wordless() } else { plan.stretchy() };
        plan.on_press(open(menu))
    };
    let buttons = children![
        onward("progress", phrase!("progress-title"), Illustration::Progress, Menu::Progress),
        onward("class", phrase!("class-title"), Illustration::Class, Menu::Class)
    ];
    (row().gap(TIGHT_GAP), buttons)
}

fn tile(
    id: impl Into<Control>,
    words: impl Into<Bound<Phrase>>,
    picture: Illustration,
    shape: Shape,
) -> ButtonPlan {
    let size = if shape == Shape::Wide { Size::Snug } else { Size::Small };
    let plan = button(id, words).size(size);
    let plan = if shape == Shape::Low { plan } else { plan.tile(Picture::Illustration(picture)) };
    plan.wrapping(CAPTION[shape]).high(TILE[shape])
}

fn tables_tile(
    id: &'static str,
    words: Phrase,
    sum: &'static str,
    kind: fn(u8) -> Topic,
    shape: Shape,
) -> impl Bundle {
    let has_any = is_chosen(move |own| TABLES.map(kind).any(|topic| own.contains(&topic)));
    tile(id, words, Illustration::Slate(sum), shape).chosen(has_any).on_press(open(Menu::Tables))
}

/// The tile for the question file that was opened last or, before there is one, for an example.
fn own_tile(shape: Shape) -> impl Bundle {
    let words = bind(|draft: &Draft| match &draft.question_file {
        Some(file) => file.name(),
        None => phrase!("setup-example-questions"),
    });
    let choose =
        |_: On<Activate>, mut commands: Commands, mut draft: ResMut<Draft>, whose: Res<Whose>| {
            match draft.question_file {
                Some(_) => draft.change_questions(whose.0, |_| Some(QuestionSet::OWN)),
                None => commands.queue(use_example_questions),
            }
        };
    tile("own-questions", words, Illustration::Spreadsheet, shape)
        .chosen(is_chosen(|own| own == [Topic::Own]))
        .on_press(choose)
}

fn spawn_tables(mut commands: Commands, shape: Res<Shape>) {
    let shape = *shape;
    let tables = |id: &'static str, title, sign: char, kind: fn(u8) -> Topic| {
        let plan = |index: u8, words: Phrase| {
            button((id, usize::from(index)), words).size(Size::Large).high(TABLE_HEIGHT[shape])
        };
        let one = |table| {
            let plan = plan(table, format!("{sign}{table}").into()).named(text::topic(kind(table)));
            toggling(plan, vec![kind(table)])
        };
        let all = plan(0, phrase!("questions-all-tables")).size(Size::Snug);
        let all = toggling(all, TABLES.map(kind).collect());
        let buttons = Children::spawn((spawn_all(TABLES.map(one)), Spawn(all)));
        Spawn(group(title, (grid(6).gap(TIGHT_GAP), buttons), shape))
    };
    let done = button("done", phrase!("keys-done")).icon(Icon::Check).kind(ButtonKind::Primary);
    let parts = (
        tables("times", phrase!("questions-times-tables"), '×', Topic::Times),
        tables("divide", phrase!("questions-dividing"), '÷', Topic::Divide),
        spawn_all((shape != Shape::Low).then(|| done.high(BIG_TARGET).on_press(go_back))),
    );
    commands.spawn(dialog(phrase!("questions-tables"), TABLES_WIDTH, parts));
}
