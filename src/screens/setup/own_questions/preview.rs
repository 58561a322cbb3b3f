//! A sheet's questions with their right answers ticked, and whatever is in doubt about them.

use rules::OwnQuestion;
use store::{Key, QuestionSheet, SheetRow};

use super::{OpenSheet, ask_from};
use crate::prelude::*;

const WIDTH: ByShape<f32> = ByShape { wide: 860.0, squat: 640.0, tall: 470.0 };
const HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 520.0, squat: 390.0, low: 270.0, tall: 550.0, narrow: 470.0 };
const ROWS: ByEveryShape<usize> = ByEveryShape { wide: 6, squat: 4, low: 3, tall: 4, narrow: 4 };
const NOTE_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 44.0, squat: 40.0, low: 36.0, tall: 56.0, narrow: 52.0 };
const KEY_CAPTION: f32 = 38.0;
const TICK: f32 = 18.0;
const CHIP_RADIUS: f32 = 10.0;
/// The most wrong answers that are shown. No game offers more at once.
const WRONG_SHOWN: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(Menu::Sheet, spawn_preview));
}

fn spawn_preview(
    mut commands: Commands,
    shape: Res<Shape>,
    sheet: Res<OpenSheet>,
    mut pages: ResMut<Pages<SheetRow>>,
) {
    let (shape, is_ticked) = (*shape, !sheet.lacks_key());
    pages.items = sheet.entries().to_vec();
    pages.items.sort_by_key(Result::is_ok);

    let keys = (!sheet.rival_keys().is_empty()).then(|| keys(&sheet));
    let per_page = ROWS[shape] - usize::from(keys.is_some());
    let showing = bind(move |pages: &Pages<SheetRow>| pages.showing(per_page).to_vec());
    let list = even_grid(1, per_page as u16).gap(TIGHT_GAP).stretchy();
    let list = (list, each(showing, move |entry| card(entry, is_ticked, shape)));
    let body = Children::spawn((
        Spawn(note(&sheet, shape)),
        spawn_all(keys),
        Spawn(list),
        Spawn(footer(&sheet, per_page, shape)),
    ));
    let body = (column().high(HEIGHT[shape]), body);
    commands.spawn(dialog(sheet.name(), WIDTH[shape], Spawn(body)));
}

/// The note above the questions: any doubt about the sheet, or else a request to check it.
fn note(sheet: &QuestionSheet, shape: Shape) -> impl Bundle + use<> {
    let faulty = sheet.entries().iter().filter(|entry| entry.is_err()).count();
    let doubt = sheet.doubt().map(|doubt| phrase!("sheet-doubt", cause = doubt.placed()));
    let left_out = (faulty > 0).then(|| phrase!("sheet-left-out-count", count = faulty));
    let warning = doubt.or(left_out);
    let edge = if warning.is_some() { Tone::Snake } else { Tone::Panel };
    let code_page = sheet.code_page().map(Phrase::uncut);
    let code_page = code_page.map(|name| phrase!("sheet-code-page", name = name));
    let words =
        text::paragraph([warning.unwrap_or(phrase!("sheet-check"))].into_iter().chain(code_page));
    let node = row().high(NOTE_HEIGHT[shape]).rigid().padded_sides(TEXT_INSET);
    let words = fitted_paragraph(words, Size::Body, Tone::Ink, Justify::Center);
    (node.bordered(RIM).rounded(CHIP_RADIUS), Edge(edge), children![words])
}

fn keys(sheet: &QuestionSheet) -> impl Bundle + use<> {
    let option = |&key: &Key| {
        let words = match key {
            Key::Text | Key::Apart | Key::Mark => phrase!("sheet-key-text"),
            Key::Letter => phrase!("sheet-key-letter"),
            Key::FromOne => phrase!("sheet-key-from-one"),
            Key::FromZero => phrase!("sheet-key-from-zero"),
        };
        let choose = move |_: On<Activate>, mut sheet: ResMut<OpenSheet>| sheet.set_key(key);
        let plan = button(("sheet-key", key as usize), words).chosen(sheet.key() == Some(key));
        let plan = if sheet.lacks_key() { plan.kind(ButtonKind::Plain) } else { plan };
        plan.size(Size::Snug).wrapping(KEY_CAPTION).stretchy().on_press(choose)
    };
    (row().rigid(), children_of(sheet.rival_keys().iter().map(option)))
}

fn footer(sheet: &QuestionSheet, per_page: usize, shape: Shape) -> impl Bundle + use<> {
    let count = sheet.entries().iter().flatten().count();
    let is_ready = count > 0 && !sheet.lacks_key();
    let accept = move |_: On<Activate>,
                       mut commands: Commands,
                       sheet: Res<OpenSheet>,
                       state: Res<State<GameState>>| {
        if is_ready {
            let file = sheet.to_file();
            commands.queue(|world: &mut World| ask_from(file, world));
            commands.set_state(if *state == GameState::Setup {
                Menu::Questions
            } else {
                Menu::Closed
            });
        }
    };
    let columns = button("sheet-columns", phrase!("sheet-columns")).icon(Icon::Pencil);
    let columns = columns.stretchy().on_press(open(Menu::SheetColumns));
    let accept = button("sheet-use", phrase!("sheet-use", count = count))
        .kind(ButtonKind::Primary.resting_unless(is_ready))
        .node(Node { flex_grow: 1.5, ..block().stretchy() })
        .on_press(accept);
    let arrows = || page_arrows::<SheetRow>(per_page);
    let [above, between] = [true, false].map(|it| (shape.is_upright() == it).then(arrows));
    let buttons = Children::spawn((Spawn(columns), spawn_all(between), Spawn(accept)));
    (column().rigid(), Children::spawn((spawn_all(above), Spawn((row().gap(WIDE_GAP), buttons)))))
}

fn card(entry: &SheetRow, is_ticked: bool, shape: Shape) -> impl Bundle + use<> {
    let node = if shape.is_upright() {
        column().gap(THIN_GAP)
    } else {
        row().aligned(AlignItems::Stretch)
    };
    let node = Node {
        min_width: px(0),
        min_height: px(0),
        padding: UiRect::axes(px(TEXT_INSET), px(TIGHT_GAP)),
        ..node
    };
    let left_out = entry.as_ref().err().map(|mistake| {
        words(phrase!("sheet-left-out", cause = mistake.placed()), Size::Snug, Tone::Snake)
    });
    let asked = entry.as_ref().ok().map(|OwnQuestion { question, explanation, .. }| {
        let question = words(question.as_str().into(), Size::Body, Tone::Ink);
        let explanation = explanation.as_deref().filter(|_| shape == Shape::Wide);
        let explanation = explanation.map(|it| words(it.into(), Size::Small, Tone::InkSoft));
        (column().gap(0.0).stretchy(), Children::spawn((Spawn(question), spawn_all(explanation))))
    });
    let answers = entry.as_ref().ok().map(|question| answers(question, is_ticked));
    (well(node), Children::spawn((spawn_all(left_out), spawn_all(asked), spawn_all(answers))))
}

/// A question's answers. Until the sheet's key is settled, none is ticked.
fn answers(
    OwnQuestion { answer, wrong, .. }: &OwnQuestion,
    is_ticked: bool,
) -> impl Bundle + use<> {
    let mut others = Vec::from_iter(wrong.iter().take(WRONG_SHOWN).map(String::as_str));
    if !is_ticked {
        others.push(answer);
        others.sort_unstable();
    }
    let right = is_ticked.then(|| {
        let spoken = Spoken::from(phrase!("sheet-right", answer = answer.as_str()));
        let text = Phrase::from(answer.as_str());
        let text = (fitted_paragraph(text, Size::Body, Tone::OnSelected, Justify::Start), spoken);
        let room = (Node { align_self: AlignSelf::Stretch, ..row().stretchy() }, children![text]);
        let node = row().stretchy().padded_sides(WIDE_GAP).rounded(CHIP_RADIUS);
        (node, Fill(Tone::Selected), children![icon(Icon::Check, TICK, Tone::OnSelected), room])
    });
    let others = words(others.join("  |  ").into(), Size::Snug, Tone::InkSoft);
    let node = row().stretchy().aligned(AlignItems::Stretch).gap(WIDE_GAP);
    (node, Children::spawn((spawn_all(right), Spawn(others))))
}

/// Text that fits an equal share of its parent.
pub(super) fn words(words: Phrase, size: Size, tone: Tone) -> impl Bundle {
    (row().stretchy(), children![fitted_paragraph(words, size, tone, Justify::Start)])
}
