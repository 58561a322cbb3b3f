//! What a person presses: the Roll dice button, and the dice themselves.

use bevy::input_focus::tab_navigation::TabIndex;
use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::die::spawn_die;
use super::turn::Turns;
use super::{Turn, TurnOrder};
use crate::art::Icon;
use crate::gui::input::{DefaultFocus, Intent, Mashing};
use crate::gui::menus::Menu;
use crate::gui::screen::Shape;
use crate::gui::widgets::*;
use crate::gui::{GameState, Stage};
use crate::narration::{self, window as words};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        choose_by_number.run_if(in_state(Turn::Choosing)).run_if(in_state(Menu::Closed)),
    )
    .add_systems(
        Update,
        (dress_button, offer_dice).in_set(Stage::Show).run_if(in_state(GameState::Playing)),
    );
}

#[derive(Component)]
struct RollButton;

#[derive(Component)]
struct DieButton(usize);

/// Says where a die would lead.
#[derive(Component)]
struct Outlook(usize);

pub(super) fn spawn_roll_button(parent: &mut Parent, shape: Shape) {
    button(words::ROLL)
        .primary()
        .icon(Icon::Die)
        .size(shape.pick(Size::Title, Size::Large, Size::Title))
        .node(Node { height: px(shape.pick(66, 48, 56)), ..default() })
        .spawn(parent, roll)
        .insert((RollButton, DefaultFocus));
}

pub(super) fn spawn_dice(parent: &mut Parent, shape: Shape, node: Node, count: usize) {
    parent
        .spawn(Node { justify_content: JustifyContent::Center, column_gap: px(4), ..node })
        .with_children(|tray| {
            for index in 0..count {
                let node =
                    Node { max_width: px(170), ..rounded(18.0, centred(stretchy(column()))) };
                let slot = Node { width: percent(100), max_height: px(150), ..stretchy(default()) };
                let mut die =
                    tray.spawn((DieButton(index), control(words::die(index, count)), node));
                die.observe(press_die).with_children(|die| spawn_die(die, index, slot));
                if count > 1 {
                    die.with_children(|die| {
                        let tag = Node {
                            width: percent(100),
                            height: px(shape.pick(24, 38, 38)),
                            flex_shrink: 0.0,
                            ..rounded(12.0, centred(padded(2.0, default())))
                        };
                        die.spawn((tag, Fill(Tone::Primary))).with_children(|tag| {
                            let centred = TextLayout::justify(Justify::Center);
                            tag.spawn((
                                Outlook(index),
                                paragraph("", Size::Small, Tone::OnPrimary),
                            ))
                            .insert(centred);
                        });
                    });
                }
            }
        });
}

fn roll(_: On<Activate>, mut turns: Turns, mashing: Res<Mashing>) {
    if turns.order.is_persons_roll() && mashing.has_stopped() {
        turns.roll();
    }
}

fn press_die(
    press: On<Activate>,
    dice: Query<&DieButton>,
    mut turns: Turns,
    mashing: Res<Mashing>,
) {
    if turns.order.is_persons_roll() && mashing.has_stopped() {
        match turns.order.game().choice().zip(dice.get(press.entity).ok()) {
            Some((faces, die)) => turns.choose(faces[die.0]),
            None => turns.roll(),
        }
    }
}

fn choose_by_number(intent: On<Intent>, mut turns: Turns) {
    if let Intent::Choose(face) = *intent
        && turns.order.is_persons_roll()
    {
        turns.choose(face);
    }
}

fn dress_button(
    button: Single<(&mut Kind, &Children), With<RollButton>>,
    mut texts: Query<&mut Text>,
    (turns, phase): (Res<TurnOrder>, Res<State<Turn>>),
) {
    let (mut kind, children) = button.into_inner();
    let awaits = |awaited| *phase == awaited && turns.is_persons_roll();
    kind.set_if_neq(if awaits(Turn::Waiting) { Kind::Primary } else { Kind::Resting });
    let mut texts = texts.iter_many_mut(children);
    while let Some(mut text) = texts.fetch_next() {
        set_text(&mut text, if awaits(Turn::Choosing) { words::PICK_A_DIE } else { words::ROLL });
    }
}

/// Keys and pads reach the dice only while there is a choice, so Space never makes one by accident.
fn offer_dice(
    mut dice: Query<&mut TabIndex, With<DieButton>>,
    mut outlooks: Query<(&Outlook, &ChildOf, &mut Text)>,
    mut tags: Query<&mut Visibility>,
    (turns, phase): (Res<TurnOrder>, Res<State<Turn>>),
) {
    let choice = turns.game().choice().filter(|_| *phase == Turn::Choosing);
    for mut stop in &mut dice {
        stop.set_if_neq(TabIndex(if choice.is_some() && turns.is_persons_roll() { 1 } else { -1 }));
    }
    for (outlook, tag, mut text) in &mut outlooks {
        let words = choice.map(|faces| narration::outlook(&turns.game().preview(faces[outlook.0])));
        set_text(&mut text, words.as_deref().unwrap_or_default());
        if let Ok(mut visibility) = tags.get_mut(tag.parent()) {
            visibility.set_if_neq(if words.is_some() {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
        }
    }
}
