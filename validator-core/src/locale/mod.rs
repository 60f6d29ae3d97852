//! What is known of the world's languages, places and money. All of it is read from `data/`.

pub mod money;
pub mod names;
pub mod places;
pub mod words;
