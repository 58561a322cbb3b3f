//! Files and threads.

mod lock;
mod ordinary_file;
mod replace;
mod retry;
pub mod storage;
mod threads;

pub use threads::{after, background};
