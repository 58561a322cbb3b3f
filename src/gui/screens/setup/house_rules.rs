//! The rules that a family can change. Each button steps through its rule's options.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::draft::Draft;
use crate::gui::state::Menu;
use crate::gui::ui::*;
use crate::rules::Level;
use crate::text::{self, HouseRule, Phrase, Wording, phrase};

const WIDTH: f32 = 636.0;
const BUTTON_WIDTH: ByShape<f32> = ByShape { wide: 200.0, squat: 180.0, tall: 170.0 };
const DOT: f32 = 4.0;
const CHOSEN_DOT_WIDTH: f32 = 14.0;
/// From the foot of the button.
const DOTS_RISE: f32 = 8.0;
/// The usual one first.
const LEVELS: [Level; 2] = [Level::Best, Level::Easy];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(|menu| menu == Menu::HouseRules, spawn_rules));
}

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Rule(HouseRule),
    ComputersLevel,
}

impl Setting {
    fn offered(draft: &Draft) -> Vec<Self> {
        // With one die a computer has nothing to be good or bad at.
        let level = draft.rules.pick.then_some(Self::ComputersLevel);
        HouseRule::ALL.map(Self::Rule).into_iter().chain(level).collect()
    }

    fn id(self) -> Control {
        match self {
            Self::Rule(rule) => ("rule", rule as usize).into(),
            Self::ComputersLevel => "level".into(),
        }
    }

    fn title(self) -> Phrase {
        match self {
            Self::Rule(rule) => rule.title(),
            Self::ComputersLevel => phrase!("setup-computers-level"),
        }
    }

    fn options(self) -> Vec<Wording> {
        match self {
            Self::Rule(rule) => rule.options(),
            Self::ComputersLevel => LEVELS.map(text::level).into(),
        }
    }

    fn chosen(self, draft: &Draft) -> usize {
        match self {
            Self::Rule(rule) => rule.chosen(&draft.rules),
            Self::ComputersLevel => usize::from(draft.level != LEVELS[0]),
        }
    }

    fn is_usual(self, draft: &Draft) -> bool {
        match self {
            Self::Rule(rule) => self.chosen(draft) == rule.chosen(&draft.mode.rules()),
            Self::ComputersLevel => self.chosen(draft) == 0,
        }
    }

    fn step(self, draft: &mut Draft) {
        let next = (self.chosen(draft) + 1) % self.options().len();
        match self {
            Self::Rule(rule) => draft.rules = rule.with(draft.rules, next),
            Self::ComputersLevel => draft.level = LEVELS[next],
        }
    }
}

fn spawn_rules(mut commands: Commands, shape: Res<Shape>) {
    let width = BUTTON_WIDTH[*shape];
    let rows = (column(), each(bind(Setting::offered), move |&setting| stepper(setting, width)));
    commands.spawn(dialog(phrase!("setup-house-rules"), WIDTH, Spawn(rows)));
}

fn stepper(setting: Setting, width: f32) -> impl Bundle + use<> {
    let wording = bind(move |draft: &Draft| setting.options().swap_remove(setting.chosen(draft)));
    let (value, note) = (wording.clone().map(|it| it.label), wording.map(|it| it.explanation));
    let kind =
        bind(move |it: &Draft| if setting.is_usual(it) { Kind::Plain } else { Kind::Selected });
    let button = button(setting.id(), value.clone())
        .spoken(value.map(move |value| Spoken { label: setting.title(), setting: Some(value) }))
        .kind(kind)
        .stretchy()
        .holding(dots(setting))
        .on_press(move |_: On<Activate>, mut draft: ResMut<Draft>| setting.step(&mut draft));
    setting_row(setting.title(), Some(note), width, (row(), children![button]))
}

/// Shows that there are other options, and which this is.
fn dots(setting: Setting) -> impl Bundle {
    let dot = |index: usize| {
        let node = bind(move |draft: &Draft| {
            let width = if setting.chosen(draft) == index { CHOSEN_DOT_WIDTH } else { DOT };
            square(DOT).wide(width).rounded(DOT / 2.0)
        });
        let ink = bind(move |draft: &Draft| {
            Fill(if setting.is_usual(draft) { Tone::OnButton } else { Tone::OnSelected })
        });
        (node, ink)
    };
    let dots: Vec<_> = (0..setting.options().len()).map(dot).collect();
    (Node { bottom: px(DOTS_RISE), ..floating().gap(TIGHT_GAP) }, children_of(dots))
}
