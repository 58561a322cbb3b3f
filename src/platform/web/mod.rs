//! A browser's `localStorage` and timers.

pub(crate) mod storage;
mod timers;

pub(crate) use timers::{after, background};
