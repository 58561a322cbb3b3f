//! The preview of the board that will be played, with the mode, the picker and the house rules.

use bevy::prelude::*;

use super::Draft;
use super::length::spawn_length;
use crate::art::Icon;
use crate::gui::dealer::Deck;
use crate::gui::menus::{Menu, open};
use crate::gui::pictures::{Picture, picture};
use crate::gui::prefs::Disk;
use crate::gui::screen::Shape;
use crate::gui::widgets::*;
use crate::narration::{self, HouseRule, window as words};
use crate::rules::Mode;
use crate::store::BoardSource;

pub(super) fn spawn(parent: &mut Parent, shape: Shape, draft: &Draft) {
    let node = match shape {
        Shape::Tall => Node { align_items: AlignItems::Stretch, ..stretchy(row()) },
        _ => Node { max_width: vh(76), ..stretchy(column()) },
    };
    parent.spawn(node).with_children(|side| {
        side.spawn((control(words::PREVIEW), rounded(18.0, stretchy(default()))))
            .insert(bevy::input_focus::tab_navigation::TabIndex(-1))
            .observe(open(Menu::Boards))
            .with_child(picture(Picture::Board(draft.board.clone()), covering()));
        let width = if shape == Shape::Tall { px(210) } else { Val::Auto };
        let choices = Node {
            width,
            flex_shrink: 0.0,
            justify_content: JustifyContent::Center,
            row_gap: px(4),
            ..column()
        };
        side.spawn(choices).with_children(|choices| {
            spawn_length(choices, shape);
            spawn_modes(choices, shape, draft);
            let direction =
                shape.pick(FlexDirection::Row, FlexDirection::Column, FlexDirection::Column);
            let more =
                Node { flex_direction: direction, column_gap: px(4), row_gap: px(4), ..default() };
            choices.spawn(more).with_children(|more| {
                let node = || if shape == Shape::Wide { stretchy(default()) } else { default() };
                button(words::BOARDS)
                    .icon(Icon::Board)
                    .node(node())
                    .spawn(more, open(Menu::Boards));
                let is_changed = |rule: &&HouseRule| {
                    rule.chosen(&draft.rules) != rule.chosen(&draft.mode.rules())
                };
                button(words::house_rules(HouseRule::ALL.iter().filter(is_changed).count()))
                    .named(words::HOUSE_RULES)
                    .icon(Icon::Rules)
                    .node(node())
                    .spawn(more, open(Menu::HouseRules));
            });
        });
    });
}

fn spawn_modes(parent: &mut Parent, shape: Shape, draft: &Draft) {
    let modes =
        [(Mode::Classic, Icon::Ladder), (Mode::Shuffle, Icon::Shuffle)].map(|(mode, icon)| {
            let plan = button(narration::mode(mode).label);
            (mode, if shape == Shape::Wide { plan.icon(icon) } else { plan })
        });
    segments(parent, modes, draft.mode, choose_mode);
}

/// Pressing Shuffle again shuffles again.
fn choose_mode(world: &mut World, mode: Mode) {
    if mode == Mode::Shuffle
        && world.resource::<Draft>().board.named().source == BoardSource::Shuffle
    {
        world.resource_mut::<Deck>().skip_seed();
    }
    let (store, seed) = (world.resource::<Disk>().0.clone(), world.resource::<Deck>().seed());
    world.resource_mut::<Draft>().choose_mode(mode, &store, seed);
}
