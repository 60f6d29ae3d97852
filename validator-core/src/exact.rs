//! Decimal arithmetic that cannot overflow, and so cannot trap the module.
//!
//! rust_decimal inlines its operators at every use. Calling them from here keeps one copy of each in the module.

use rust_decimal::{Decimal, RoundingStrategy};

pub trait Exact: Sized {
    fn plus(self, other: Self) -> Option<Self>;
    fn minus(self, other: Self) -> Option<Self>;
    fn times(self, other: Self) -> Option<Self>;
    fn over(self, other: Self) -> Option<Self>;
    /// Halves go away from zero, as in commerce.
    fn rounded(self, places: u32) -> Self;
    fn is_whole(&self) -> bool;
    fn is_multiple_of(&self, step: Self) -> bool;
    fn is_within(&self, tolerance: Self, other: Self) -> bool;
    /// For what is no amount, such as a confidence.
    fn approximately(&self) -> f64;
}

impl Exact for Decimal {
    #[inline(never)]
    fn plus(self, other: Self) -> Option<Self> {
        self.checked_add(other)
    }

    fn minus(self, other: Self) -> Option<Self> {
        self.plus(-other)
    }

    #[inline(never)]
    fn times(self, other: Self) -> Option<Self> {
        self.checked_mul(other)
    }

    #[inline(never)]
    fn over(self, other: Self) -> Option<Self> {
        self.checked_div(other)
    }

    #[inline(never)]
    fn rounded(self, places: u32) -> Self {
        self.round_dp_with_strategy(places, RoundingStrategy::MidpointAwayFromZero)
    }

    fn is_whole(&self) -> bool {
        self.scale() == 0 || self.rounded(0) == *self
    }

    fn is_multiple_of(&self, step: Self) -> bool {
        self.over(step).is_some_and(|count| count.is_whole())
    }

    #[inline(never)]
    fn is_within(&self, tolerance: Self, other: Self) -> bool {
        self.minus(other).is_some_and(|gap| gap.abs() <= tolerance)
    }

    fn approximately(&self) -> f64 {
        self.mantissa() as f64 / 10i128.pow(self.scale()) as f64
    }
}
