//! Every picture in the game, drawn as SVG from a board and a theme. The y axis points down.

mod backdrop;
mod board;
mod clutter;
mod coil;
mod colour;
mod counters;
mod die;
mod drawing;
mod export;
mod frame;
mod geometry;
mod head;
mod highlight;
mod icons;
mod labels;
mod ladder;
mod layout;
mod lettering;
mod logo;
mod markers;
mod props;
mod routes;
mod sheet;
mod snake;
#[cfg(test)]
mod tests;
mod theme;
mod tiles;

pub(crate) use backdrop::backdrop;
pub(crate) use board::board;
pub(crate) use colour::Rgb;
pub(crate) use counters::{Mood, counter, counter_colour};
pub(crate) use die::die;
pub(crate) use drawing::{Drawing, Raster};
pub(crate) use export::{Format, export};
pub(crate) use geometry::{Point, Rect};
pub(crate) use highlight::{biting_head, lit_jump};
pub(crate) use icons::{Icon, icon};
pub(crate) use layout::{CELL, Layout};
pub(crate) use lettering::{FALLBACK_FONT, FONT};
pub(crate) use logo::logo;
pub(crate) use markers::{cell_ring, chance_chart, step_badge};
pub(crate) use props::{app_icon, die_face, surprise, trophy};
pub(crate) use theme::Theme;
