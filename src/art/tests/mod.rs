//! What must hold of every picture.

mod colours;
mod drawings;
mod layers;
mod places;
mod titles;
