//! Checks on the project as a whole: its promise to programmers, and the shape of its code.

mod imports;
mod released_api;
