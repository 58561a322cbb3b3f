//! The rules that a family can change. Each button steps through its rule's options.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::{Menu, spawns_dialog};
use crate::gui::screen::Shape;
use crate::gui::setup::Draft;
use crate::gui::widgets::*;
use crate::narration::{self, HouseRule, Wording, window as words};
use crate::rules::Level;

const LEVELS: [Level; 2] = [Level::Best, Level::Easy];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawns_dialog(|menu| menu == Menu::HouseRules, spawn_rules));
}

struct Stepper<'a> {
    title: &'a str,
    options: &'a [Wording],
    chosen: usize,
    usual: usize,
}

fn spawn_rules(mut commands: Commands, draft: Res<Draft>, shape: Res<Shape>) {
    dialog(&mut commands, words::HOUSE_RULES, 636.0, |dialog| {
        for rule in HouseRule::ALL {
            let (chosen, usual) = (rule.chosen(&draft.rules), rule.chosen(&draft.mode.rules()));
            Stepper { title: rule.title(), options: rule.options(), chosen, usual }.spawn(
                dialog,
                *shape,
                move |draft, option| draft.rules = rule.with(draft.rules, option),
            );
        }
        // With one die a computer has nothing to be good or bad at.
        if draft.rules.pick {
            let chosen = usize::from(draft.level != LEVELS[0]);
            Stepper {
                title: words::COMPUTER,
                options: &LEVELS.map(narration::level),
                chosen,
                usual: 0,
            }
            .spawn(dialog, *shape, |draft, option| draft.level = LEVELS[option]);
        }
    });
}

impl Stepper<'_> {
    fn spawn(
        self,
        dialog: &mut Parent,
        shape: Shape,
        choose: impl Fn(&mut Draft, usize) + Send + Sync + 'static,
    ) {
        let Self { title, options, chosen, usual } = self;
        let next = (chosen + 1) % options.len();
        let (kind, ink) = if chosen == usual {
            (Kind::Plain, Tone::OnButton)
        } else {
            (Kind::Selected, Tone::OnSelected)
        };
        setting_row(
            dialog,
            (title, Some(options[chosen].explanation)),
            shape.pick(200.0, 180.0, 170.0),
            |controls| {
                controls.spawn(row()).with_children(|line| {
                    let step =
                        move |_: On<Activate>, mut draft: ResMut<Draft>| choose(&mut draft, next);
                    button(options[chosen].label)
                        .named(title)
                        .stretchy()
                        .spawn(line, step)
                        .insert((
                            kind,
                            AccessibleLabel(format!("{title}: {}", options[chosen].label)),
                        ))
                        .with_children(|button| spawn_dots(button, options.len(), chosen, ink));
                });
            },
        );
    }
}

/// Shows that there are other options, and which this is.
fn spawn_dots(button: &mut Parent, count: usize, chosen: usize, ink: Tone) {
    let along_the_foot = Node {
        position_type: PositionType::Absolute,
        bottom: px(8),
        column_gap: px(4),
        ..default()
    };
    button.spawn(along_the_foot).with_children(|dots| {
        for index in 0..count {
            let dot = Node { width: px(if index == chosen { 14 } else { 4 }), ..square(4.0) };
            dots.spawn((rounded(2.0, dot), Fill(ink)));
        }
    });
}
