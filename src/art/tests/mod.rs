//! What must hold of every picture.

mod colours;
mod drawings;
mod layers;
mod numbers;
mod places;
mod snakes;
mod titles;
