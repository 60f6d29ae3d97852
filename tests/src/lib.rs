//! What the tests of several parts share.

pub mod cases;
pub mod generate;
pub mod manual;
pub mod mock;
pub mod pdf;
pub mod permits;
pub mod postgres;
