//! Which questions are asked: the same of everybody, or a set for each player.

use art::Illustration;
use rules::QuestionSet;

use super::draft::Draft;
use super::own_questions::use_example_questions;
use crate::prelude::*;

const WIDTH: ByShape<f32> = ByShape { wide: 660.0, squat: 640.0, tall: 470.0 };
const COLUMNS: ByEveryShape<u16> = ByEveryShape { wide: 4, squat: 4, low: 8, tall: 4, narrow: 4 };
const TILE: ByEveryShape<f32> =
    ByEveryShape { wide: 124.0, squat: 96.0, low: 104.0, tall: 112.0, narrow: 92.0 };
const CAPTION: ByEveryShape<f32> =
    ByEveryShape { wide: 22.0, squat: 18.0, low: 32.0, tall: 32.0, narrow: 32.0 };
const PORTRAIT: f32 = 36.0;
const SET_WIDTH: ByShape<f32> = ByShape { wide: 150.0, squat: 128.0, tall: 150.0 };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(Menu::Questions, spawn_questions));
}

fn spawn_questions(mut commands: Commands, shape: Res<Shape>, draft: Res<Draft>) {
    let shape = *shape;
    let sets = [None].into_iter().chain(QuestionSet::BUILT_IN.map(Some));
    let sources = tile(
        "question-sources".into(),
        phrase!("setup-own-questions").into(),
        Illustration::Folder,
        shape,
    );
    let tiles = Children::spawn((
        spawn_all(sets.map(|set| set_tile(set, shape))),
        Spawn(own_tile(shape)),
        Spawn(sources.on_press(open(Menu::OwnQuestions))),
    ));
    let people: Vec<_> = draft.people().map(|(seat, _)| own_choice(seat, &draft, shape)).collect();
    let each = (people.len() > 1).then(|| {
        let node = grid(if shape.is_upright() { 1 } else { 2 });
        group(phrase!("setup-questions-each"), (node, children_of(people)), shape)
    });
    let everybody = (grid(COLUMNS[shape]).gap(TIGHT_GAP), tiles);
    let hint = (shape == Shape::Wide).then(|| {
        let words = fitted(phrase!("questions-on-explained"), Size::Body, Tone::Ink);
        (row().padded_sides(GAP), children![words])
    });
    commands.spawn(dialog(
        phrase!("rule-questions"),
        WIDTH[shape],
        (
            spawn_all(hint),
            Spawn(group(phrase!("setup-questions-all"), everybody, shape)),
            spawn_all(each),
        ),
    ));
}

fn tile(id: Control, words: Bound<Phrase>, picture: Illustration, shape: Shape) -> ButtonPlan {
    let size = if shape == Shape::Wide { Size::Snug } else { Size::Small };
    let plan = button(id, words).tile(Picture::Illustration(picture)).size(size);
    plan.wrapping(CAPTION[shape]).node(block().high(TILE[shape]))
}

fn set_tile(set: Option<QuestionSet>, shape: Shape) -> impl Bundle {
    let picture = match set {
        None => Illustration::NoQuestions,
        Some(Topic::Dots.into()) => Illustration::Dots,
        Some(Topic::Sums(10).into()) => Illustration::Slate("2+3"),
        Some(Topic::Sums(20).into()) => Illustration::Slate("9+7"),
        Some(Topic::Sums(100).into()) => Illustration::Slate("45+8"),
        Some(Topic::TimesTables.into()) => Illustration::Slate("6×7"),
        Some(QuestionSet::OWN) => Illustration::Spreadsheet,
    };
    let id = ("question-set", set.map_or(0, |set| set as usize + 1)).into();
    tile(id, text::question_set(set).into(), picture, shape)
        .chosen(bind(move |draft: &Draft| draft.questions_for_all() == Some(set)))
        .on_press(move |_: On<Activate>, mut draft: ResMut<Draft>| draft.ask_everybody(set))
}

/// The tile for the question file that was opened last or, before there is one, for an example.
fn own_tile(shape: Shape) -> impl Bundle {
    let own = Some(QuestionSet::OWN);
    let words = bind(|draft: &Draft| match &draft.question_file {
        Some(file) => file.name(),
        None => phrase!("setup-example-questions"),
    });
    let choose =
        move |_: On<Activate>, mut commands: Commands, mut draft: ResMut<Draft>| match draft
            .question_file
        {
            Some(_) => draft.ask_everybody(own),
            None => commands.queue(use_example_questions),
        };
    tile("own-questions".into(), words, Illustration::Spreadsheet, shape)
        .chosen(bind(move |draft: &Draft| draft.questions_for_all() == Some(own)))
        .on_press(choose)
}

/// One player's row, with a button that steps to their next set of questions.
fn own_choice(seat: usize, draft: &Draft, shape: Shape) -> impl Bundle + use<> {
    let name = match draft.seats[seat].name.trim() {
        "" => phrase!("name-player", number = draft.number_of(seat)),
        typed => text::shown_name(typed),
    };
    let set = bind(move |draft: &Draft| draft.seats.get(seat).and_then(|it| it.questions));
    let label = phrase!("setup-questions-of", name = name.clone());
    let step = move |_: On<Activate>, mut draft: ResMut<Draft>| {
        let own = draft.question_file.as_ref().map(|_| QuestionSet::OWN);
        let mut sets = QuestionSet::BUILT_IN.into_iter().chain(own);
        if let Some(seat) = draft.seats.get_mut(seat) {
            seat.questions = sets.find(|&set| Some(set) > seat.questions);
        }
    };
    let stepper = button(("seat-questions", seat), set.clone().map(text::question_set))
        .spoken(set.clone().map(move |set| Spoken {
            label: label.clone(),
            setting: Some(text::question_set(set)),
        }))
        .kind(set.map(|set| if set.is_some() { ButtonKind::Selected } else { ButtonKind::Plain }))
        .size(Size::Snug)
        .stretchy();
    (
        Node { min_width: px(0), ..row() },
        children![
            picture(Picture::Counter(draft.outfits()[seat], Mood::Calm), square(PORTRAIT)),
            (row().stretchy(), children![fitted(name, Size::Body, Tone::Ink)]),
            (row().wide(SET_WIDTH[shape]).rigid(), children![stepper.on_press(step)]),
        ],
    )
}
