//! What the players are told: that the game is starting, whose turn it is, and what a roll did.
//! None of it needs dismissing.

use bevy::prelude::*;

use super::{Shown, Turn, TurnOrder};
use crate::art::{Icon, Mood};
use crate::gui::input::Announce;
use crate::gui::pictures::{Picture, picture};
use crate::gui::screen::Shape;
use crate::gui::widgets::*;
use crate::gui::{GameState, Stage};
use crate::narration::{self, window as words};
use crate::rules::Game;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Playing), announce_start)
        .add_systems(OnEnter(Turn::Waiting), announce_turn)
        .add_systems(OnEnter(Turn::Choosing), announce_choice)
        .add_systems(
            Update,
            (clear::<StartingAlert>.run_if(not(in_state(Turn::Starting))), show_turn, show_report)
                .in_set(Stage::Show)
                .run_if(in_state(GameState::Playing)),
        );
}

#[derive(Component)]
struct StartingAlert;

#[derive(Component)]
struct TurnBanner;

#[derive(Component)]
struct TurnWords;

#[derive(Component)]
struct TurnFace;

#[derive(Component, PartialEq)]
enum ReportLine {
    Earlier,
    Latest,
}

fn starting_words(game: &Game) -> &'static str {
    if game.moves().is_empty() { narration::STARTING } else { narration::RESUMING }
}

fn turn_words(turns: &TurnOrder, player: usize) -> String {
    let shown_moves = turns.game().moves().len() - usize::from(turns.unshown.is_some());
    let again = turns.game().moves()[..shown_moves]
        .last()
        .and_then(|made| narration::rolls_again(turns.game(), made));
    again.map_or_else(|| narration::turn(&turns.name(player)), |again| words::in_sentence(&again))
}

pub(super) fn spawn_starting_alert(parent: &mut Parent, game: &Game) {
    let node = Node { width: px(360), max_width: percent(92), ..centred(padded(16.0, column())) };
    parent.spawn((StartingAlert, panel(node), Pop::default())).with_children(|alert| {
        alert.spawn(row()).with_children(|line_up| {
            for seat in game.seats() {
                line_up.spawn(picture(Picture::Counter(seat.counter(), Mood::Happy), square(68.0)));
            }
        });
        alert
            .spawn(paragraph(starting_words(game), Size::Large, Tone::Ink))
            .insert(TextLayout::justify(Justify::Center));
    });
}

pub(super) fn spawn_turn_banner(parent: &mut Parent, shape: Shape) {
    let height = shape.pick(46.0, 32.0, 38.0);
    let node = Node {
        height: px(height),
        flex_shrink: 0.0,
        padding: UiRect::left(px(height + 10.0)).with_right(px(4)),
        ..row()
    };
    parent.spawn((TurnBanner, rounded(height / 2.0, node), Fill(Tone::Panel))).with_children(
        |banner| {
            let corner = Node {
                position_type: PositionType::Absolute,
                left: px(8),
                bottom: px(2),
                ..square(height + 2.0)
            };
            banner.spawn((TurnFace, picture(Picture::Icon(Icon::Die), corner)));
            let size = shape.pick(Size::Title, Size::Body, Size::Large);
            let plate = Node {
                height: px(height - 8.0),
                margin: UiRect::left(px(4)),
                ..stretchy(default())
            };
            banner.spawn((
                rounded(
                    height / 2.0,
                    Node { padding: UiRect::horizontal(px(8)), ..centred(plate) },
                ),
                Fill(Tone::Panel),
                children![(TurnWords, fitted("", size, Tone::Ink))],
            ));
        },
    );
}

pub(super) fn spawn_report(parent: &mut Parent, shape: Shape) {
    let node = Node {
        height: px(shape.pick(60, 44, 50)),
        margin: UiRect::top(px(shape.pick(2, 0, 0))),
        flex_shrink: 0.0,
        row_gap: px(0),
        padding: UiRect::horizontal(px(8)),
        ..rounded(shape.pick(18.0, 13.0, 15.0), centred(column()))
    };
    parent
        .spawn((Node { border: UiRect::all(px(2)), ..node }, Fill(Tone::Field), Edge(Tone::Track)))
        .with_children(|report| {
            report.spawn((
                ReportLine::Earlier,
                fitted("", shape.pick(Size::Snug, Size::Small, Size::Small), Tone::InkSoft),
            ));
            report.spawn((
                ReportLine::Latest,
                fitted("", shape.pick(Size::Title, Size::Body, Size::Large), Tone::Ink),
            ));
        });
}

fn show_turn(
    mut commands: Commands,
    mut banner: Single<(Entity, &mut Fill), With<TurnBanner>>,
    mut text: Single<&mut Text, With<TurnWords>>,
    mut face: Single<&mut Picture, With<TurnFace>>,
    (turns, shown, phase): (Res<TurnOrder>, Res<Shown>, Res<State<Turn>>),
) {
    let words = match phase.get() {
        Turn::Starting => words::GET_READY.to_owned(),
        // The banner keeps to the turn being shown until the next one begins.
        Turn::Moving if !text.is_empty() => return,
        _ => turn_words(&turns, shown.player),
    };
    let counter = turns.game().seats()[shown.player].counter();
    face.set_if_neq(Picture::Counter(counter, Mood::Calm));
    banner.1.set_if_neq(Fill(Tone::Counter(counter)));
    if text.0 != words {
        text.0 = words;
        commands.entity(banner.0).insert(Pop::default());
    }
}

fn show_report(
    mut lines: Query<(&ReportLine, &mut Text, &mut Tint, &mut Node)>,
    (turns, shown): (Res<TurnOrder>, Res<Shown>),
) {
    let goal = (words::goal(turns.game().board().cells()), Tone::Ink);
    let (latest, earlier) = shown.report.split_last().unwrap_or((&goal, &[]));
    // The roll itself, and what led up to the latest line.
    let earlier: Vec<&str> = earlier
        .first()
        .into_iter()
        .chain(earlier.iter().skip(1).next_back())
        .map(|(line, _)| line.as_str())
        .collect();
    for (line, mut text, mut tint, node) in &mut lines {
        if *line == ReportLine::Latest {
            set_text(&mut text, &latest.0);
            tint.set_if_neq(Tint(latest.1));
        } else {
            set_text(&mut text, &earlier.join("  ·  "));
            show_if(node, !earlier.is_empty());
        }
    }
}

fn announce_start(mut commands: Commands, turns: Res<TurnOrder>) {
    commands.trigger(Announce(starting_words(turns.game()).to_owned()));
}

fn announce_turn(mut commands: Commands, turns: Res<TurnOrder>, shown: Res<Shown>) {
    let mut lines: Vec<String> = shown.report.iter().map(|(line, _)| line.clone()).collect();
    lines.push(turn_words(&turns, turns.game().next()));
    commands.trigger(Announce(lines.join(". ")));
}

fn announce_choice(mut commands: Commands, turns: Res<TurnOrder>) {
    let options = turns.game().choice().into_iter().flatten();
    let options =
        options.map(|face| format!("{face}: {}", narration::outlook(&turns.game().preview(face))));
    commands.trigger(Announce(format!(
        "{}. {}",
        words::PICK_A_DIE,
        options.collect::<Vec<_>>().join(". ")
    )));
}
