//! The state machine that runs every game: a seat's action goes in, and numbered events come out.
//!
//! It reads and writes nothing. Whoever hosts it stores its state before passing the events on.

mod adviser;
mod event;
mod hosting;
pub mod json;
mod lesson;
mod machine;
mod progress;
mod replica;
mod request;
mod seeds;
mod setup;
mod setup_record;

pub use adviser::{Adviser, DieChoice};
pub use event::{Awaited, Event, News, OutOfStep, Task};
pub use hosting::Hidden;
pub use machine::Session;
pub use replica::Replica;
pub use request::{Action, Refused, Request};
pub use seeds::{Seeds, fresh_seed, well_spread_seed};
pub use setup::GameSetup;
