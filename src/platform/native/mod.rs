//! Files and threads.

pub(crate) mod storage;
mod threads;

pub(crate) use threads::{after, background};
