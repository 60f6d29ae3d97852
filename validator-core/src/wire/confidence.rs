//! How likely a value is to be right.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// A number from 0 to 1, kept in thousandths so that every runtime writes the same digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(inline, transparent))]
pub struct Confidence(#[cfg_attr(feature = "json-schema", schemars(with = "f64", range(min = 0, max = 1)))] u16);

const RANGE: &str = "a confidence is a number from 0 to 1";

impl Confidence {
    pub const NONE: Self = Self(0);
    /// The text says nothing for the value, and nothing against it.
    pub const UNKNOWN: Self = Self(500);
    /// The default threshold, chosen on issuers and kinds that the weights were not fitted to.
    pub const LIKELY: Self = Self(900);
    /// Text alone never makes a value certain, so a threshold of 1 doubts every value.
    pub const HIGHEST: Self = Self(999);

    pub fn new(share: f64) -> Option<Self> {
        (0.0..=1.0).contains(&share).then_some(Self((share * 1000.0 + 0.5) as u16))
    }

    pub(crate) const fn thousandths(count: u16) -> Self {
        Self(count)
    }

    pub fn share(self) -> f64 {
        f64::from(self.0) / 1000.0
    }
}

impl Default for Confidence {
    fn default() -> Self {
        Self::UNKNOWN
    }
}

impl fmt::Display for Confidence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{:03}", self.0 / 1000, self.0 % 1000)
    }
}

impl FromStr for Confidence {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or(RANGE)
    }
}

impl Serialize for Confidence {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.share())
    }
}

impl<'de> Deserialize<'de> for Confidence {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(f64::deserialize(deserializer)?).ok_or_else(|| D::Error::custom(RANGE))
    }
}
