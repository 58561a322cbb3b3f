//! The whole game without a window, driven by injected devices on a fixed clock.

mod devices;
mod layout;
mod menus;
mod saving;
mod setup;
mod tester;
mod turns;
