//! A class: each device plays its own game with one lesson, and reports its answers to a teacher.
//!
//! ```text
//! pupil's Client: store -> server: store, confirm -> Teacher: store, acknowledge -> server: forget
//! ```

mod csv;
mod details;
mod messages;
#[cfg(not(target_family = "wasm"))]
mod record;
mod table;
mod table_file;
mod teacher;

pub use self::details::ClassDetails;
pub use self::messages::{
    Answer, Child, ChildId, ClassCommand, ClassNews, ClassRequest, ClassStatus, MOST_CHILDREN,
    MOST_DEVICES,
};
#[cfg(not(target_family = "wasm"))]
pub(crate) use self::record::{Class, ClassStep, Sender};
pub use self::table::{ChildRow, ClassTable, QuestionRow};
pub use self::teacher::{Teacher, TeacherUpdate};

/// How many answers go in one message.
pub(crate) const ANSWERS_A_MESSAGE: usize = 100;
