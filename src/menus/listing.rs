//! A paged list of people and of what they answered, as Story and Progress show it.

use crate::prelude::*;

pub(crate) const LISTING_WIDTH: f32 = 680.0;
const LINES_A_PAGE: ByEveryShape<usize> =
    ByEveryShape { wide: 8, squat: 5, low: 3, tall: 8, narrow: 6 };
const LINE_HEIGHT: f32 = 50.0;
const PORTRAIT: f32 = 44.0;
const BAR_HEIGHT: f32 = 14.0;

#[derive(Clone, PartialEq)]
pub(crate) enum Listed {
    /// Somebody, with any smaller words beside their own.
    Person(Outfit, Phrase, Option<Phrase>),
    /// Words, and a bar that is filled to this share.
    Bar(Phrase, f32),
    /// A question, and how it went.
    Pair(Phrase, Phrase),
    Words(Phrase),
}

/// Shows the [`Pages`] of [`Listed`], with `beside` next to their arrows.
pub(crate) fn listing(shape: Shape, beside: impl Bundle) -> impl Bundle {
    let per_page = LINES_A_PAGE[shape];
    // As high on the last page as on the first, so that the arrows stay where they are.
    let list = bind(move |pages: &Pages<Listed>| {
        column()
            .gap(TIGHT_GAP)
            .high(per_page.min(pages.items.len()) as f32 * (LINE_HEIGHT + TIGHT_GAP))
    });
    let slot = |slot: Slot<Listed>| (column(), each(slot.bind(|it| vec![it.clone()]), line));
    let footer =
        children![(column().stretchy(), children![page_arrows::<Listed>(per_page)]), beside];
    (
        column(),
        children![
            (list, children![(column().gap(TIGHT_GAP), paged(per_page, slot))]),
            (row(), footer)
        ],
    )
}

fn line(line: &Listed) -> impl Bundle + use<> {
    let line = line.clone();
    let cell = |words, size, justify| {
        let words = fitted_paragraph(words, size, Tone::Ink, justify);
        (row().stretchy().high(LINE_HEIGHT - GAP), children![words])
    };
    let inset = row().stretchy().high(LINE_HEIGHT).padded_sides(TEXT_INSET);
    let spawn = move |parent: &mut ChildSpawner| match line {
        Listed::Person(outfit, words, detail) => {
            parent.spawn(picture(Picture::Counter(outfit, Mood::Happy), square(PORTRAIT)));
            parent.spawn(cell(words, Size::Large, Justify::Start));
            detail.into_iter().for_each(|it| _ = parent.spawn(cell(it, Size::Snug, Justify::End)));
        }
        Listed::Bar(words, share) => {
            let bar = block().high(BAR_HEIGHT).rounded(BAR_HEIGHT / 2.0);
            let filled =
                (Node { width: percent(100.0 * share), ..bar.clone() }, Fill(Tone::Ladder));
            let track =
                (Node { width: percent(35), ..bar.rigid() }, Fill(Tone::Track), children![filled]);
            parent.spawn((inset, children![cell(words, Size::Body, Justify::Start), track]));
        }
        Listed::Pair(first, second) => {
            let cells = [(first, Justify::Start), (second, Justify::End)];
            let cells = cells.map(|(words, justify)| cell(words, Size::Body, justify));
            parent.spawn((well(inset), children_of(cells)));
        }
        Listed::Words(words) => {
            _ = parent.spawn((inset, children![cell(words, Size::Body, Justify::Start)]))
        }
    };
    (row().high(LINE_HEIGHT), Children::spawn(SpawnWith(spawn)))
}

/// A button that writes a table for a spreadsheet, as a file whose name begins with `stem`.
pub(crate) fn save_table(
    stem: &'static str,
    shape: Shape,
    table: impl Fn(&Store) -> Vec<u8> + Clone + Send + Sync + 'static,
) -> impl Bundle {
    let plan = button("save-table", phrase!("progress-save"));
    let plan = if shape.is_upright() { plan.only_icon(Icon::Save) } else { plan.icon(Icon::Save) };
    plan.on_press(move |_: On<Activate>, mut commands: Commands, disk: Res<Disk>| {
        let table = table.clone();
        let write = move |store: &Store| match store.write_document(stem, "csv", &table(store)) {
            Ok(file) => phrase!("progress-saved", file = file.as_path()),
            Err(why) => store::cannot_save(store.export_dir(), &why),
        };
        commands.spawn(disk.run(write).then(|told, world| world.trigger(Notice(told))));
    })
}
