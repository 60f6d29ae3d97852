//! Proportions, and how far to trust them.

use schemars::JsonSchema;
use serde::Serialize;

/// A proportion with its 95% Wilson interval, which stays honest for small samples and near 0 or 1.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, JsonSchema)]
pub struct Rate {
    pub rate: f64,
    pub low: f64,
    pub high: f64,
}

impl Rate {
    /// None without a sample.
    pub fn of(hits: u64, total: u64) -> Option<Self> {
        const Z: f64 = 1.959_964;
        let (rate, size) = (ratio(hits, total)?, total as f64);
        let (pull, variance) = (Z * Z / size, rate * (1.0 - rate) / size);
        let centre = (rate + pull / 2.0) / (1.0 + pull);
        let reach = Z * (variance + pull / size / 4.0).sqrt() / (1.0 + pull);
        Some(Self { rate, low: (centre - reach).clamp(0.0, rate), high: (centre + reach).clamp(rate, 1.0) })
    }
}

pub(crate) fn ratio(part: u64, whole: u64) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}

#[cfg(test)]
mod tests {
    use super::Rate;

    #[test]
    fn intervals_are_wilsons() {
        for (hits, total, expected) in [(1, 1, [207, 1000]), (0, 10, [0, 278]), (50, 100, [404, 596])] {
            let Rate { low, high, .. } = Rate::of(hits, total).unwrap();
            assert_eq!([low, high].map(|bound| (bound * 1000.0).round() as u32), expected);
        }
        assert_eq!(Rate::of(0, 0), None);
    }
}
