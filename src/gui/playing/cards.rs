//! A card for each player: counter, name, progress, position and, if wanted, chance to win.

use bevy::prelude::*;
use bevy::text::LineHeight;

use super::{Shown, Turn, TurnOrder};
use crate::art::Mood;
use crate::gui::pictures::{Picture, picture};
use crate::gui::prefs::Prefs;
use crate::gui::screen::Shape;
use crate::gui::widgets::*;
use crate::gui::{GameState, Stage};
use crate::narration::window as words;
use crate::rules::{Game, Seat};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (mark_current, show_faces, show_progress, show_figures)
            .in_set(Stage::Show)
            .run_if(not(in_state(GameState::Setup))),
    );
}

/// Whose card this is, or is part of.
#[derive(Component, Clone, Copy)]
struct Of(usize);

#[derive(Component)]
struct Card;

#[derive(Component)]
struct Bar;

#[derive(Component)]
enum Figure {
    Position,
    Chance,
}

pub(super) fn spawn_cards(parent: &mut Parent, shape: Shape, game: &Game) {
    let node = if shape == Shape::Tall {
        Node { column_gap: px(4), ..stretchy(grid(2)) }
    } else {
        column()
    };
    let height = shape.pick(if game.seats().len() > 2 { 50.0 } else { 66.0 }, 40.0, TARGET);
    let card = Node {
        height: px(height),
        border: UiRect::all(px(3)),
        padding: UiRect::left(px(shape.pick(3, 1, 1))).with_right(px(shape.pick(10, 6, 5))),
        column_gap: px(shape.pick(8, 4, 4)),
        ..rounded(shape.pick(18.0, 13.0, 15.0), row())
    };
    parent.spawn(Node { row_gap: px(shape.pick(4, 3, 4)), ..node }).with_children(|cards| {
        for (player, seat) in game.seats().iter().enumerate() {
            let (of, face) = (Of(player), Picture::Counter(seat.counter(), Mood::Calm));
            cards
                .spawn((Card, of, card.clone(), Fill(Tone::Well), Edge(Tone::Track)))
                .with_children(|card| {
                    card.spawn((of, picture(face, square(shape.pick(height - 8.0, 32.0, 35.0)))));
                    spawn_details(card, shape, of, seat);
                });
        }
    });
}

/// A tall window's cards are narrow, so there the position goes under the name, not beside it.
fn spawn_details(card: &mut Parent, shape: Shape, of: Of, seat: &Seat) {
    let figure = |figure: Figure, size, tone| {
        (figure, of, label("", size, tone), LineHeight::RelativeToFont(1.0))
    };
    let position = || {
        let end = Node {
            width: px(shape.pick(48, 38, 36)),
            justify_content: JustifyContent::End,
            flex_shrink: 0.0,
            ..default()
        };
        (
            end,
            children![figure(
                Figure::Position,
                shape.pick(Size::Title, Size::Large, Size::Large),
                Tone::Ink
            )],
        )
    };
    card.spawn(Node { row_gap: px(0), align_items: AlignItems::Start, ..stretchy(column()) })
        .with_children(|middle| {
            middle.spawn(fitted(
                seat.name(),
                shape.pick(Size::Large, Size::Snug, Size::Snug),
                Tone::Ink,
            ));
            middle.spawn(Node { width: percent(100), min_height: px(14), ..row() }).with_children(
                |line| {
                    let track = Node {
                        height: px(shape.pick(10, 7, 8)),
                        ..rounded(5.0, stretchy(default()))
                    };
                    let bar =
                        (Bar, of, rounded(5.0, default()), Fill(Tone::Counter(seat.counter())));
                    line.spawn((track, Fill(Tone::Track), children![bar]));
                    line.spawn(figure(Figure::Chance, Size::Small, Tone::InkSoft));
                    if shape == Shape::Tall {
                        line.spawn(position());
                    }
                },
            );
        });
    if shape != Shape::Tall {
        card.spawn(position());
    }
}

fn mark_current(
    mut cards: Query<(&Of, &mut Fill, &mut Edge), With<Card>>,
    (turns, shown): (Res<TurnOrder>, Res<Shown>),
    phase: Option<Res<State<Turn>>>,
) {
    let has_started = phase.is_none_or(|phase| *phase != Turn::Starting);
    for (of, mut fill, mut edge) in &mut cards {
        let colour = Tone::Counter(turns.game().seats()[of.0].counter());
        let is_current = has_started && of.0 == shown.player;
        fill.set_if_neq(Fill(if is_current { Tone::Panel } else { Tone::Well }));
        edge.set_if_neq(Edge(if is_current { colour } else { Tone::Track }));
    }
}

fn show_faces(mut faces: Query<(&Of, &mut Picture)>, turns: Res<TurnOrder>, shown: Res<Shown>) {
    for (of, mut face) in &mut faces {
        face.set_if_neq(Picture::Counter(turns.game().seats()[of.0].counter(), shown.moods[of.0]));
    }
}

fn show_progress(
    mut bars: Query<(&Of, &mut Node), With<Bar>>,
    turns: Res<TurnOrder>,
    shown: Res<Shown>,
) {
    for (of, bar) in &mut bars {
        let share = f32::from(shown.positions[of.0]) / f32::from(turns.game().board().cells());
        bar.map_unchanged(|bar| &mut bar.width).set_if_neq(percent(100.0 * share));
    }
}

fn show_figures(
    mut figures: Query<(&Figure, &Of, &mut Text, &mut Node)>,
    shown: Res<Shown>,
    prefs: Res<Prefs>,
) {
    let chances = shown.chances.as_ref().filter(|_| prefs.show_chances);
    for (figure, of, mut text, node) in &mut figures {
        let figure = match figure {
            Figure::Position => shown.positions[of.0].to_string(),
            Figure::Chance => chances.map_or(String::new(), |(chances, is_exact)| {
                words::chance(chances[of.0], *is_exact)
            }),
        };
        set_text(&mut text, &figure);
        show_if(node, !figure.is_empty());
    }
}
