//! What the tests of several parts share.

pub mod mock;
pub mod postgres;
