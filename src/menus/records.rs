//! A dialog that lists something which is read from the disk as it opens.

use store::Settings;

use crate::prelude::*;

const MESSAGE_PADDING: f32 = 16.0;
const WAITING_FIGURE: f32 = 120.0;

/// How far the reading of the open list has come.
#[derive(Resource, Clone, Copy, PartialEq)]
enum Reading {
    UnderWay,
    FoundNothing,
    Done,
}

/// A system for entering `menu`, which fills its `Pages<T>`.
pub(crate) fn read_records<T: Send + Sync + 'static>(
    menu: Menu,
    read: fn(&Store, &Settings) -> Vec<T>,
) -> impl Fn(Commands, Res<Disk>, Res<Prefs>) {
    move |mut commands, disk, prefs| {
        let settings = prefs.0.clone();
        commands.insert_resource(Pages::<T>::new(Vec::new()));
        commands.insert_resource(Reading::UnderWay);
        let show = |records: Vec<T>, world: &mut World| {
            let is_empty = records.is_empty();
            world.insert_resource(if is_empty { Reading::FoundNothing } else { Reading::Done });
            world.insert_resource(Pages::new(records));
        };
        commands
            .spawn((disk.run(move |store| read(store, &settings)).then(show), DespawnOnExit(menu)));
    }
}

/// The rows a page at a time, or `if_empty`.
pub(crate) fn records<T: Send + Sync + 'static, B: Bundle>(
    per_page: usize,
    if_empty: Phrase,
    row: impl Fn(Slot<T>) -> B + Send + Sync + 'static,
) -> impl Bundle {
    let messages = bind(move |reading: &Reading| match reading {
        Reading::UnderWay => vec![phrase!("records-looking")],
        Reading::FoundNothing => vec![if_empty.clone()],
        Reading::Done => Vec::new(),
    });
    let message = |words: &Phrase| {
        let waiting = (figure(Counter::Bunny, Animation::Idle, square(WAITING_FIGURE)), ticklish());
        let words = centred_paragraph(words.clone().into(), Size::Body, Tone::InkSoft);
        (column().full_width().centred(), children![waiting, (words, block().full_width())])
    };
    (
        column(),
        children![
            (block().centred().padded(MESSAGE_PADDING), each(messages, message)),
            (column(), paged(per_page, row)),
            page_arrows::<T>(per_page),
        ],
    )
}
