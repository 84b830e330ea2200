//! Declarations as data.

pub mod declarations;
pub mod item;
pub mod rulings;
pub mod shipped;
pub mod types;
