//! The one turn machine: a seat's action goes in, the game is saved, and numbered events come out.

mod adviser;
mod event;
mod hosting;
pub(crate) mod json;
mod machine;
mod plan;
mod progress;
mod replica;
mod request;
mod seeds;
#[cfg(test)]
mod tests;

pub(crate) use adviser::Adviser;
pub(crate) use event::{Awaited, Event, News, OutOfStep, Task};
pub(crate) use hosting::Hidden;
pub(crate) use machine::{Rollers, Session};
pub(crate) use plan::GamePlan;
pub(crate) use replica::Replica;
pub(crate) use request::{Action, Request};
pub(crate) use seeds::{Seeds, fresh_seed, well_spread_seed};
