//! What most of the window's files use: Bevy, the widgets, words, the states and the game's nouns.

pub(crate) use std::time::Duration;

pub(crate) use art::{Icon, Mood};
pub(crate) use bevy::prelude::*;
pub(crate) use bevy::ui_widgets::Activate;
pub(crate) use rules::{Board, Cell, Counter, Face, Jump, Outfit, Seat, Special};
pub(crate) use sounds::Sound;
pub(crate) use store::{NamedBoard, Store};
pub(crate) use text::{Phrase, phrase};
pub(crate) use ui::children;
pub(crate) use ui::engine::{Disk, Play, Prefs, Workers};
pub(crate) use ui::*;

pub(crate) use crate::state::{GameState, Menu, Turn};
