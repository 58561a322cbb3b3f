//! What must hold of every picture.

mod colours;
mod drawings;
mod folds;
mod kits;
mod languages;
mod layers;
mod numbers;
mod photographs;
mod places;
mod snakes;
mod titles;
pub(crate) mod work;
