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
const NOTE_HEIGHT: ByShape<f32> = ByShape { wide: 0.0, squat: 39.0, tall: 58.0 };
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

    fn wording(self, draft: &Draft) -> Wording {
        self.options().swap_remove(self.chosen(draft))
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

/// The setting that was pressed last. A phone has room to explain only that one.
#[derive(Resource)]
struct Explained(Phrase);

fn spawn_rules(mut commands: Commands, shape: Res<Shape>) {
    let (title, settings) = (phrase!("setup-house-rules"), bind(Setting::offered));
    if shape.is_phone() {
        let cell = |&setting: &Setting| titled(setting.title(), stepper(setting));
        let cells = (grid(if *shape == Shape::Low { 3 } else { 2 }), each(settings, cell));
        let note = bind(|explained: &Explained| explained.0.clone());
        let note = fitted_paragraph(note, Size::Snug, Tone::Ink, Justify::Center);
        let note = (row().high(NOTE_HEIGHT[*shape]), children![note]);
        commands.insert_resource(Explained(phrase!("setup-rules-hint")));
        commands.spawn(dialog(title, WIDTH, (Spawn(cells), Spawn(note))));
    } else {
        let width = BUTTON_WIDTH[*shape];
        let line = move |&setting: &Setting| {
            let note = bind(move |draft| setting.wording(draft).explanation);
            noted_row(setting.title(), Some(note), width, stepper(setting))
        };
        commands.spawn(dialog(title, WIDTH, Spawn((column(), each(settings, line)))));
    }
}

fn stepper(setting: Setting) -> impl Bundle + use<> {
    let value = bind(move |draft| setting.wording(draft).label);
    let kind =
        bind(move |it: &Draft| if setting.is_usual(it) { Kind::Plain } else { Kind::Selected });
    let step = move |_: On<Activate>, mut commands: Commands, mut draft: ResMut<Draft>| {
        setting.step(&mut draft);
        let explanation = setting.wording(&draft).explanation;
        commands.insert_resource(Explained(explanation.clone()));
        commands.trigger(Announce(explanation));
    };
    let button = button(setting.id(), value.clone())
        .spoken(value.map(move |value| Spoken { label: setting.title(), setting: Some(value) }))
        .kind(kind)
        .stretchy()
        .holding(dots(setting))
        .on_press(step);
    (row(), children![button])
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
