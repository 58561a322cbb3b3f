//! The buttons that open Boards, House rules and Learn. The last two say what is in force.

use store::BoardSource;

use super::draft::Draft;
use super::house_rules::unusual_rules;
use super::offer::Offer;
use super::own_boards::keep;
use crate::game::NextGame;
use crate::prelude::*;

/// The height of two lines of text on a button.
const TWO_LINES: f32 = 36.0;

pub(super) fn game_buttons(shape: Shape, is_stacked: bool) -> impl Bundle {
    let has_two_rows = is_stacked || shape == Shape::Low;
    let share = |flex_grow| match has_two_rows {
        true => block().gap(TIGHT_GAP),
        false => Node { flex_grow, ..block().stretchy().gap(TIGHT_GAP) },
    };
    let rules = in_force("house-rules", phrase!("setup-house-rules"), Icon::Rules, rules, shape);
    let learn = in_force("learn", phrase!("setup-learn"), Icon::Learn, questions, shape);
    let choices =
        children![rules.on_press(open(Menu::HouseRules)), learn.on_press(open(Menu::Questions))];
    (
        if has_two_rows { column() } else { block() }.gap(TIGHT_GAP),
        children![(share(1.0), boards(shape)), (share(1.8), choices)],
    )
}

/// Boards, and beside it what can be done with a board that has been drawn by chance.
fn boards(shape: Shape) -> impl Bundle {
    let again = || {
        button("shuffle-again", phrase!("setup-shuffle-again")).only_icon(Icon::Shuffle).on_press(
            |_: On<Activate>, mut draft: ResMut<Draft>, mut next: ResMut<NextGame>| {
                next.skip_seed();
                let board = next.board_like(draft.board.named());
                draft.choose_board(board);
            },
        )
    };
    let is_shuffled =
        bind(|offer: &Offer| offer.resumes.is_none() && offer.board.named().is_shuffled());
    let keep = || button("keep", phrase!("boards-keep")).only_icon(Icon::Save).on_press(keep);
    let is_a_surprise = bind(|offer: &Offer| {
        offer.resumes.is_none() && offer.board.named().source == BoardSource::Made
    });
    let plan = button("boards", phrase!("setup-boards")).stretchy();
    let plan = match shape {
        Shape::Wide | Shape::Tall => plan.icon(Icon::Board),
        _ => plan.size(Size::Snug).wrapping(TWO_LINES),
    };
    children![
        plan.on_press(open(Menu::Boards)),
        (block(), when(is_shuffled, again)),
        (block(), when(is_a_surprise, keep))
    ]
}

/// A button that shows what has been chosen, or its title while all is as usual.
fn in_force(
    id: &'static str,
    title: Phrase,
    icon: Icon,
    chosen: fn(&Draft) -> Option<Phrase>,
    shape: Shape,
) -> ButtonPlan {
    let (label, chosen) = (title.clone(), bind(chosen));
    let kind = |it: Option<_>| ButtonKind::Selected.plain_unless(it.is_some());
    let plan = button(id, chosen.clone().map(move |it| it.unwrap_or(title.clone())))
        .spoken(chosen.clone().map(move |setting| Spoken { label: label.clone(), setting }))
        .kind(chosen.map(kind))
        .stretchy();
    match shape {
        Shape::Wide => plan.icon(icon),
        _ => plan.size(Size::Snug).wrapping(TWO_LINES),
    }
}

/// The first of some choices, and how many more there are.
fn first_of(choices: Vec<Phrase>) -> Option<Phrase> {
    Some(match (choices.first()?.clone(), choices.len() - 1) {
        (first, 0) => first,
        (first, more) => phrase!("setup-rule-and-more", rule = first, more = more),
    })
}

fn rules(draft: &Draft) -> Option<Phrase> {
    first_of(unusual_rules(draft))
}

fn questions(draft: &Draft) -> Option<Phrase> {
    match draft.questions_for_all() {
        Some(set) => first_of(text::topics(set?)),
        None => Some(phrase!("rule-questions")),
    }
}
