//! The whole game without a window, driven by injected devices on a fixed clock.

mod acting;
mod board;
mod counting;
mod devices;
mod dozing;
mod ending;
mod in_place;
mod keyboards;
mod late_jobs;
mod layout;
mod menus;
mod only_what_is_shown;
mod presses;
mod questions;
mod random_input;
mod real_die;
mod saving;
mod screen_reader;
mod setup;
mod stray_taps;
mod tester;
mod turns;
mod voice;
mod worlds;
mod zoom;
