//! The words of the square that somebody has stopped on, large enough to read from across a table.

use crate::playback::Shown;
use crate::prelude::*;

const WIDEST: Val = Val::Percent(94.0);
const PORTRAIT: ByShape<f32> = ByShape { wide: 72.0, squat: 44.0, tall: 48.0 };
const TEXT: ByShape<Size> = ByShape { wide: Size::Title, squat: Size::Body, tall: Size::Large };

/// For the board's node. The card lies over the half of the board that its player is not in.
pub(super) fn task_card(shape: Shape) -> impl Bundle {
    let task = bind(|shown: &Shown| {
        let task = shown.task.clone().filter(|_| shown.turn != Turn::Over);
        let card = |(player, words)| (shown.outfit(player), words, is_low(shown, player));
        Vec::from_iter(task.map(card))
    });
    let card = move |(outfit, words, is_low): &(Outfit, Phrase, bool)| {
        let margin = if *is_low { UiRect::bottom(auto()) } else { UiRect::top(auto()) };
        let node = Node { margin, max_width: WIDEST, ..row().padded(TEXT_INSET) };
        (
            (panel(node), Pop::default()),
            children![
                figure(*outfit, Animation::Wave, square(PORTRAIT[shape])),
                (
                    column(),
                    children![centred_paragraph(words.clone().into(), TEXT[shape], Tone::Ink)]
                ),
            ],
        )
    };
    (covering().centred().padded(WIDE_GAP), each(task, card))
}

/// Whether a player is in the lower half of the board.
pub(super) fn is_low(shown: &Shown, player: usize) -> bool {
    2 * shown.positions[player] <= shown.game.board().cells()
}
