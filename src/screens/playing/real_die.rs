//! The faces on which a person enters what their own die shows.

use bevy::input_focus::{FocusCause, InputFocus};
use rules::Die;
use session::Action;

use crate::playback::Shown;
use crate::prelude::*;

const THICKNESS: ByEveryShape<f32> =
    ByEveryShape { wide: 84.0, squat: 68.0, low: TARGET, tall: 62.0, narrow: 52.0 };
pub(super) const FACE: &str = "face";

/// The buttons for the die's faces: a row under the board, or a column beside it.
pub(super) fn faces(shape: Shape, die: Die) -> impl Bundle {
    let thickness = THICKNESS[shape];
    let (node, each) = match shape.is_upright() {
        true => {
            (row().high(thickness), Node { max_width: px(thickness), ..block().high(thickness) })
        }
        false => (column().wide(thickness), Node { max_height: px(thickness + RIM), ..block() }),
    };
    let face = move |face: Face| {
        let kind = bind(move |shown: &Shown| match &shown.entered {
            Some(faces) if faces.contains(&face) => ButtonKind::Selected,
            Some(_) => ButtonKind::Plain,
            None => ButtonKind::Resting,
        });
        let press = move |_: On<Activate>, mut commands: Commands| {
            commands.run_system_cached_with(enter, face);
        };
        button((FACE, usize::from(face.get())), phrase!("play-rolled-face", face = face))
            .tile(Picture::DieFace(face))
            .wordless()
            .kind(kind)
            .node(each.clone())
            .stretchy()
            .on_press(press)
    };
    let node = node.rigid().gap(TIGHT_GAP).justified(JustifyContent::Center);
    (node, children_of(die.faces().iter().copied().map(face)))
}

/// What confirming would ask for, once every die has been entered.
pub(super) fn entry(shown: &Shown) -> Option<Action> {
    match (&shown.entered.as_ref()?[..], shown.dice_count()) {
        (&[face], 1) => Some(Action::Enter(face)),
        (&[first, second], _) => Some(Action::EnterTwo([first, second])),
        _ => None,
    }
}

/// Enters the face of one die. A face too many begins again, which is how a slip is put right.
pub(super) fn enter(
    In(face): In<Face>,
    mut shown: ResMut<Shown>,
    mut focus: ResMut<InputFocus>,
    controls: Reachable,
) {
    let count = shown.dice_count();
    if !shown.game.rules().die.shows(face) {
        return;
    }
    let Shown { entered: Some(faces), dice, .. } = &mut *shown else { return };
    if faces.len() == count {
        faces.clear();
    }
    dice[faces.len()] = face;
    faces.push(face);
    if let Some(confirm) = controls.find(super::big_button::ID).filter(|_| faces.len() == count) {
        focus.set(confirm, FocusCause::Navigated);
    }
}
