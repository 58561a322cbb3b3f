//! Artwork on the screen. Give a node or a sprite a [`Picture`], and it is drawn at exactly the
//! size it is shown, in the current theme, in the background.

use std::any::Any;
use std::sync::Arc;

use art::{Drawing, Hour, Icon, Illustration, Mood, Raster, Theme};
use bevy::prelude::*;
use platform::Portable;
use rules::{Accessory, Counter, Face, Outfit, Special};
use serde::{Deserialize, Serialize};
use text::Language;

use super::binding::Bound;
use super::theme::CurrentTheme;
use crate::engine::{Job, Workers};

#[derive(Component, Clone, PartialEq, Serialize, Deserialize)]
pub enum Picture {
    /// Scenery for a window of this logical size.
    Backdrop(UVec2, Hour),
    /// The three layers of a team's day, from the back.
    DaySky(Hour),
    DayMarker(Hour),
    DayGround(Hour),
    Counter(Outfit, Mood),
    Accessory(Accessory),
    /// All the cut-outs of a figure.
    FigureSheet(Outfit),
    /// The mark of whose turn it is.
    TurnPin(Counter),
    /// What lies under a counter, and whether that is next.
    Base(Counter, bool),
    Illustration(Illustration),
    /// The number of a step or of its square, in its player's colour.
    Step(Counter, u16),
    /// A frame round a cell, in a player's colour.
    Ring(Counter),
    DieFace(Face),
    Emblem(Special),
    Icon(Icon),
    /// A glimpse of a world.
    Postcard(CurrentTheme),
    /// A class's goal: how far it has grown in percent, and who is on it.
    Beanstalk(u8, Vec<Counter>),
    Logo,
    Trophy,
    Surprise,
    /// A picture of something that this crate does not know, such as a board.
    #[serde(skip)]
    Other(AnySubject),
}

/// Something that can paint itself.
pub trait Subject: Portable + PartialEq + Sync {
    /// Paints the subject as large as fits in `room` pixels.
    fn paint(&self, theme: &Theme, room: UVec2) -> Raster;
}

#[derive(Clone)]
pub struct AnySubject {
    subject: Arc<dyn Any + Send + Sync>,
    are_equal: fn(&dyn Any, &dyn Any) -> bool,
    start_painting: fn(&Self, CurrentTheme, UVec2, &Workers) -> Job<Raster>,
}

impl PartialEq for AnySubject {
    fn eq(&self, other: &Self) -> bool {
        (self.are_equal)(&*self.subject, &*other.subject)
    }
}

impl Picture {
    pub fn of<S: Subject>(subject: S) -> Self {
        let are_equal =
            |one: &dyn Any, other: &dyn Any| one.downcast_ref::<S>() == other.downcast_ref();
        let start_painting = |any: &AnySubject, theme: CurrentTheme, room, workers: &Workers| {
            let subject: Arc<S> = any.subject.clone().downcast().expect("it was made from one");
            workers.paint((subject, theme, room), |(it, theme, room)| it.paint(&theme, room))
        };
        Self::Other(AnySubject { subject: Arc::new(subject), are_equal, start_painting })
    }

    /// Starts a job that paints the picture as large as fits in `room` pixels.
    pub(crate) fn start_painting(
        &self,
        theme: CurrentTheme,
        room: UVec2,
        workers: &Workers,
    ) -> Job<Raster> {
        match self {
            Self::Other(other) => (other.start_painting)(other, theme, room, workers),
            _ => workers
                .paint((self.clone(), theme, room), |(it, theme, room)| it.paint(&theme, room)),
        }
    }

    fn paint(&self, theme: &Theme, room: UVec2) -> Raster {
        let aspect = room.x as f32 / room.y as f32;
        let drawing = match self {
            Self::Backdrop(size, hour) => {
                as_the_screen_runs(art::backdrop(theme, size.x as f32, size.y as f32, *hour))
            }
            Self::DaySky(hour) => art::day_sky(theme, aspect, *hour),
            Self::DayMarker(hour) => art::day_marker(theme.scenery, *hour),
            Self::DayGround(hour) => art::day_ground(theme, aspect, *hour),
            Self::Counter(outfit, mood) => art::counter(*outfit, *mood),
            Self::Accessory(accessory) => art::accessory(*accessory),
            Self::FigureSheet(outfit) => art::figure_sheet(*outfit),
            Self::TurnPin(counter) => art::turn_pin(*counter),
            Self::Base(counter, is_next) => art::counter_base(*counter, *is_next),
            Self::Illustration(subject) => art::illustration(*subject),
            Self::Step(counter, number) => art::step_badge(*counter, *number),
            Self::Ring(counter) => art::cell_ring(*counter),
            Self::DieFace(face) => art::die_face(*face),
            Self::Emblem(special) => art::emblem(*special),
            Self::Icon(icon) => art::icon(*icon),
            Self::Postcard(world) => art::postcard(world, aspect),
            Self::Beanstalk(grown, climbers) => {
                art::beanstalk(f32::from(*grown) / 100.0, climbers, aspect, theme)
            }
            Self::Logo => art::logo(theme),
            Self::Trophy => art::trophy(),
            Self::Surprise => art::surprise(),
            Self::Other(_) => unreachable!("a subject paints itself"),
        };
        rasterise_inside(&drawing, room)
    }

    /// Whether one can stand in for the other until that is drawn.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Backdrop(..), Self::Backdrop(..)) => true,
            _ => self == other,
        }
    }
}

/// Mirrors the scenery for a right-to-left language, in which the board and the die change sides.
fn as_the_screen_runs(scenery: Drawing) -> Drawing {
    if Language::in_use().is_right_to_left() { scenery.turned_round() } else { scenery }
}

pub fn rasterise_inside(drawing: &Drawing, room: UVec2) -> Raster {
    let size = fit_inside(Vec2::new(drawing.bounds.width, drawing.bounds.height), room.as_vec2());
    drawing.rasterise(size.x as u32, size.y as u32)
}

/// The largest whole size with the proportions of `shape` that fits in `room`.
pub fn fit_inside(shape: Vec2, room: Vec2) -> Vec2 {
    (shape * (room / shape).min_element()).round().max(Vec2::ONE)
}

/// A picture in the interface. It keeps its proportions inside `node`.
pub fn picture(picture: impl Into<Bound<Picture>>, node: Node) -> impl Bundle {
    (picture.into(), node, ImageNode::default())
}

/// A rectangle of a drawing, whose `y` still runs down.
pub(crate) fn as_rect(art::Rect { x, y, width, height }: art::Rect) -> Rect {
    Rect::new(x, y, x + width, y + height)
}
