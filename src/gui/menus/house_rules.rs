//! The rules that a family can change. Each button steps through its rule's options.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::{Menu, spawns_dialog};
use crate::gui::screen::Shape;
use crate::gui::setup::Draft;
use crate::gui::widgets::*;
use crate::narration::{self, HouseRule, Wording, window as words};
use crate::rules::Level;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawns_dialog(|menu| menu == Menu::HouseRules, spawn_rules));
}

fn spawn_rules(mut commands: Commands, draft: Res<Draft>, shape: Res<Shape>) {
    let spawn_rule = |dialog: &mut Parent,
                      title: &str,
                      now: Wording,
                      is_usual: bool,
                      step: Box<dyn Fn(&mut Draft) + Send + Sync>| {
        setting_row(
            dialog,
            (title, Some(now.explanation)),
            shape.pick(200.0, 180.0, 170.0),
            |controls| {
                controls.spawn(row()).with_children(|row| {
                    button(now.label)
                        .named(title)
                        .stretchy()
                        .spawn(row, move |_: On<Activate>, mut draft: ResMut<Draft>| {
                            step(&mut draft)
                        })
                        .insert(AccessibleLabel(format!("{title}: {}", now.label)))
                        .insert(if is_usual { Kind::Plain } else { Kind::Selected });
                });
            },
        );
    };
    dialog(&mut commands, words::HOUSE_RULES, 636.0, |dialog| {
        for rule in HouseRule::ALL {
            let chosen = rule.chosen(&draft.rules);
            let step = move |draft: &mut Draft| draft.rules = rule.with(draft.rules, chosen + 1);
            spawn_rule(
                dialog,
                rule.title(),
                rule.wording(&draft.rules),
                chosen == rule.chosen(&draft.mode.rules()),
                Box::new(step),
            );
        }
        // With one die a computer has nothing to be good or bad at.
        if draft.rules.pick {
            let other = if draft.level == Level::Best { Level::Easy } else { Level::Best };
            let step = move |draft: &mut Draft| draft.level = other;
            spawn_rule(
                dialog,
                words::COMPUTER,
                narration::level(draft.level),
                draft.level == Level::default(),
                Box::new(step),
            );
        }
    });
}
