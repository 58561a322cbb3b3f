//! The preview of the board that will be played, with the mode, the picker and the house rules.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::draft::Draft;
use super::length::length_plaque;
use crate::art::Icon;
use crate::gui::board::BoardSlot;
use crate::gui::game::NextGame;
use crate::gui::state::Menu;
use crate::gui::ui::*;
use crate::rules::Mode;
use crate::text::{self, HouseRule, Phrase, phrase};

/// Leaves room under a square board for the buttons.
const WIDEST: Val = Val::Vh(76.0);
/// The buttons' column, beside the board in a tall window.
const TALL_CHOICES_WIDTH: f32 = 210.0;
const NARROW_CHOICES_WIDTH: f32 = 180.0;

pub(super) fn board_panel(shape: Shape) -> impl Bundle {
    let choices = column().rigid().justified(JustifyContent::Center).gap(TIGHT_GAP);
    let (node, choices) = match shape {
        Shape::Tall => (block().stretchy().gap(GAP), choices.wide(TALL_CHOICES_WIDTH)),
        Shape::Narrow => (block().stretchy().gap(GAP), choices.wide(NARROW_CHOICES_WIDTH)),
        Shape::Low => (column().stretchy().gap(TIGHT_GAP), choices),
        _ => (Node { max_width: WIDEST, ..column().stretchy() }, choices),
    };
    let choices = (choices, children![length_plaque(shape), modes(shape), dialogs(shape)]);
    (node, children![preview(), choices])
}

fn preview() -> impl Bundle {
    let spoken = Spoken::from(phrase!("setup-preview"));
    (
        control("preview".into(), spoken.into(), false.into()),
        bind(|draft: &Draft| BoardSlot(draft.board.clone())),
        block().stretchy(),
        observe(open(Menu::Boards)),
    )
}

fn modes(shape: Shape) -> impl Bundle {
    let option = |(mode, icon): (Mode, Icon)| {
        let wording = text::mode(mode);
        let plan = button(wording.keyword, wording.label);
        let plan = if shape == Shape::Wide { plan.icon(icon) } else { plan };
        let is_chosen = bind(move |draft: &Draft| draft.mode == mode);
        plan.chosen(is_chosen).stretchy().on_press(choose_mode(mode))
    };
    let options = [(Mode::Classic, Icon::Ladder), (Mode::Shuffle, Icon::Shuffle)].map(option);
    (row().gap(TIGHT_GAP), children_of(options))
}

/// Pressing Shuffle again shuffles again.
fn choose_mode(mode: Mode) -> impl Fn(On<Activate>, ResMut<Draft>, ResMut<NextGame>) {
    move |_, mut draft, mut next| {
        if mode == Mode::Shuffle && draft.is_shuffled() {
            next.skip_seed();
        }
        draft.choose_mode(mode, next.seed());
    }
}

fn dialogs(shape: Shape) -> impl Bundle {
    let (node, share) = match shape {
        Shape::Squat | Shape::Tall => (column(), block()),
        _ => (block(), block().stretchy()),
    };
    let dress = |plan: ButtonPlan, icon| {
        if shape.is_phone() { plan } else { plan.icon(icon) }.node(share.clone())
    };
    let rules = button("house-rules", bind(move |draft| house_rules_label(draft, shape)));
    (
        node.gap(TIGHT_GAP),
        children![
            dress(button("boards", phrase!("setup-boards")), Icon::Board)
                .on_press(open(Menu::Boards)),
            dress(rules, Icon::Rules)
                .named(phrase!("setup-house-rules"))
                .on_press(open(Menu::HouseRules)),
        ],
    )
}

fn house_rules_label(draft: &Draft, shape: Shape) -> Phrase {
    let is_changed =
        |rule: &HouseRule| rule.chosen(&draft.rules) != rule.chosen(&draft.mode.rules());
    let label =
        if shape.is_phone() { phrase!("setup-rules") } else { phrase!("setup-house-rules") };
    match HouseRule::ALL.into_iter().filter(is_changed).count() {
        0 => label,
        changed => phrase!("setup-rules-changed", label = label, changed = changed),
    }
}
