//! Files and threads.

mod lock;
mod ordinary_file;
mod replace;
mod retry;
pub(crate) mod storage;
mod threads;

pub(crate) use threads::{after, background};
