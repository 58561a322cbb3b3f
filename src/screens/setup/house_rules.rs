//! The rules that a family can change. Each button steps through its rule's options.

use art::Illustration;
use rules::Level;
use text::{HouseRule, Wording};

use super::draft::Draft;
use crate::menus::day_scene;
use crate::prelude::*;

const WIDTH: f32 = 930.0;
const COLUMNS: ByShape<usize> = ByShape { wide: 5, squat: 5, tall: 3 };
const ROWS: ByShape<usize> = ByShape { wide: 2, squat: 2, tall: 3 };
const TILE: ByEveryShape<f32> =
    ByEveryShape { wide: 156.0, squat: 140.0, low: 90.0, tall: 132.0, narrow: 108.0 };
const CAPTION_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 22.0, squat: 22.0, low: 23.0, tall: 22.0, narrow: 30.0 };
/// The height of each rule's own note in a wide window, and elsewhere of the one that they share.
const NOTE_HEIGHT: ByShape<f32> = ByShape { wide: 70.0, squat: 39.0, tall: 58.0 };
const DOT: f32 = 4.0;
const CHOSEN_DOT_WIDTH: f32 = 14.0;
/// The computer's levels, the usual one first.
const LEVELS: [Level; 2] = [Level::Best, Level::Easy];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(Menu::HouseRules, spawn_rules));
}

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Rule(HouseRule),
    RealDie,
    ComputersLevel,
}

impl Setting {
    fn offered(draft: &Draft) -> Vec<Self> {
        // With one die a computer has nothing to be good or bad at.
        let level = draft.rules_in_force().pick.then_some(Self::ComputersLevel);
        let all = HouseRule::ALL.map(Self::Rule).into_iter().chain([Self::RealDie]).chain(level);
        all.filter(|setting| setting.open_options(draft).len() > 1).collect()
    }

    fn id(self) -> Control {
        match self {
            Self::Rule(rule) => ("rule", rule as usize).into(),
            Self::RealDie => "real-die".into(),
            Self::ComputersLevel => "level".into(),
        }
    }

    fn title(self) -> Phrase {
        match self {
            Self::Rule(rule) => rule.title(),
            Self::RealDie => phrase!("rule-real-die"),
            Self::ComputersLevel => phrase!("setup-computers-level"),
        }
    }

    fn options(self) -> Vec<Wording> {
        match self {
            Self::Rule(rule) => rule.options(),
            Self::RealDie => [false, true].map(text::real_die).into(),
            Self::ComputersLevel => LEVELS.map(text::level).into(),
        }
    }

    /// Those of its options that go with the other rules.
    fn open_options(self, draft: &Draft) -> Vec<usize> {
        match self {
            Self::Rule(rule) => rule.offered(&draft.rules),
            _ => (0..self.options().len()).collect(),
        }
    }

    fn chosen(self, draft: &Draft) -> usize {
        match self {
            Self::Rule(rule) => rule.chosen(&draft.rules_in_force()),
            Self::RealDie => draft.real_die.into(),
            Self::ComputersLevel => usize::from(draft.level != LEVELS[0]),
        }
    }

    fn wording(self, draft: &Draft) -> Wording {
        self.options().swap_remove(self.chosen(draft))
    }

    fn picture(self, draft: &Draft) -> Picture {
        let rules = draft.rules_in_force();
        Picture::Illustration(match self {
            Self::Rule(HouseRule::Team) => Illustration::Team(rules.team),
            Self::Rule(HouseRule::Die) => Illustration::Die(rules.die),
            Self::Rule(HouseRule::Pick) => Illustration::Pick(rules.pick),
            Self::Rule(HouseRule::Entry) => Illustration::Entry(rules.entry),
            Self::Rule(HouseRule::Sixes) => Illustration::Sixes(rules.sixes),
            Self::Rule(HouseRule::Jumps) => Illustration::Jumps(rules.jumps),
            Self::Rule(HouseRule::Bump) => Illustration::Bump(rules.bump),
            Self::Rule(HouseRule::Finish) => Illustration::Finish(rules.finish),
            Self::RealDie => Illustration::RealDie(draft.real_die),
            Self::ComputersLevel => {
                let mood = if draft.level == Level::Best { Mood::Eager } else { Mood::Dizzy };
                return Picture::Counter(Counter::Robot.into(), mood);
            }
        })
    }

    fn is_usual(self, draft: &Draft) -> bool {
        match self {
            // A team game and the small die are worth a mention, even where the board suggests them.
            Self::Rule(rule @ (HouseRule::Finish | HouseRule::Jumps)) => {
                self.chosen(draft) == rule.chosen(&draft.usual_rules())
            }
            _ => self.chosen(draft) == 0,
        }
    }

    fn step(self, draft: &mut Draft) {
        let later = self.open_options(draft).into_iter().find(|&it| it > self.chosen(draft));
        let next = later.unwrap_or(0);
        match self {
            Self::Rule(rule) => draft.rules = rule.with(draft.rules, next),
            Self::RealDie => draft.real_die ^= true,
            Self::ComputersLevel => draft.level = LEVELS[next],
        }
    }
}

/// The labels of the rules that are not as usual.
pub(super) fn unusual_rules(draft: &Draft) -> Vec<Phrase> {
    let is_unusual = |it: &Setting| *it != Setting::ComputersLevel && !it.is_usual(draft);
    Setting::offered(draft)
        .into_iter()
        .filter(is_unusual)
        .map(|it| it.wording(draft).label)
        .collect()
}

/// The explanation of the setting last pressed. A small window has room for only that one.
#[derive(Resource)]
struct Explained(Phrase);

fn spawn_rules(mut commands: Commands, shape: Res<Shape>) {
    let shape = *shape;
    let note = move |words, size, tone| {
        let node = row().high(NOTE_HEIGHT[shape]).rigid().aligned(AlignItems::Start);
        (node, children![fitted_paragraph(words, size, tone, Justify::Center)])
    };
    let cell = move |&setting: &Setting| {
        let own_note = (shape == Shape::Wide).then(|| {
            note(bind(move |draft| setting.wording(draft).explanation), Size::Small, Tone::InkSoft)
        });
        let parts = (Spawn(stepper(setting, shape)), spawn_all(own_note));
        titled(setting.title(), (column().stretchy().gap(THIN_GAP), Children::spawn(parts)))
    };
    let shared_note = (shape != Shape::Wide)
        .then(|| note(bind(|it: &Explained| it.0.clone()), Size::Snug, Tone::Ink));
    let own_note = if shape == Shape::Wide { THIN_GAP + NOTE_HEIGHT[shape] } else { 0.0 };
    let row_height = TITLE_ROOM + TILE[shape] + own_note + GAP;
    // The same height however many are offered, so that nothing moves from under a finger.
    let cells = bind(move |draft: &Draft| {
        let rows = Setting::offered(draft).len().div_ceil(COLUMNS[shape]).max(ROWS[shape]);
        even_grid(COLUMNS[shape] as u16, rows as u16).high(ROWS[shape] as f32 * row_height - GAP)
    });
    // A team has few rules, and its day is shown where the others were.
    let last_row =
        Node { top: Val::Auto, bottom: px(0), height: Val::Auto, ..covering().centred() };
    let is_a_team = bind(|draft: &Draft| draft.rules.team.is_some());
    let day = (last_row, when(is_a_team, move || day_scene(row_height - 2.0 * GAP)));
    let cells = (column(), children![(cells, each(bind(Setting::offered), cell)), day]);
    commands.insert_resource(Explained(phrase!("setup-rules-hint")));
    commands.spawn(dialog(
        phrase!("setup-house-rules"),
        WIDTH,
        (Spawn(cells), spawn_all(shared_note)),
    ));
}

fn stepper(setting: Setting, shape: Shape) -> impl Bundle + use<> {
    let value = bind(move |draft| setting.wording(draft).label);
    let kind = bind(move |it: &Draft| ButtonKind::Selected.plain_unless(!setting.is_usual(it)));
    let step = move |_: On<Activate>, mut commands: Commands, mut draft: ResMut<Draft>| {
        setting.step(&mut draft);
        let explanation = setting.wording(&draft).explanation;
        commands.insert_resource(Explained(explanation.clone()));
        commands.trigger(Announce(explanation));
    };
    let button = button(setting.id(), value.clone())
        .spoken(value.map(move |value| Spoken { label: setting.title(), setting: Some(value) }))
        .kind(kind)
        .tile(bind(move |draft| setting.picture(draft)))
        .size(if shape == Shape::Wide { Size::Body } else { Size::Snug })
        .wrapping(CAPTION_HEIGHT[shape])
        .stretchy()
        .holding(dots(setting))
        .on_press(step);
    (block().stretchy(), children![button])
}

/// Shows that there are other options, and which this is.
fn dots(setting: Setting) -> impl Bundle {
    let dot = |index: usize| {
        let node = bind(move |draft: &Draft| {
            let width = if setting.chosen(draft) == index { CHOSEN_DOT_WIDTH } else { DOT };
            let is_open = setting.open_options(draft).contains(&index);
            square(DOT).wide(width).rounded(DOT / 2.0).shown_if(is_open)
        });
        let ink = bind(move |draft: &Draft| {
            Fill(if setting.is_usual(draft) { Tone::OnButton } else { Tone::OnSelected })
        });
        (node, ink)
    };
    let dots = (0..setting.options().len()).map(dot);
    (row().high(DOT + GAP).rigid().gap(TIGHT_GAP), children_of(dots))
}
