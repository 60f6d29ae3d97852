//! Requests from JSON text, by way of core's own tree.
//!
//! Decoding straight from serde_json would bring its typed parsers into the module, and with their error
//! messages all of Rust's floating-point parsing and printing: a tenth of the module's size.

use std::fmt;

use serde::{
    Deserializer,
    de::{
        self, DeserializeOwned, Expected, IntoDeserializer, Unexpected, Visitor,
        value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};

use super::{Failure, FailureKind};
use crate::{
    exact::Exact,
    json::{Json, quoted},
};

/// Reads `Options` or a `History`.
pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Failure> {
    let json = Json::parse(text).map_err(de::Error::custom);
    json.and_then(|json| T::deserialize(&json))
        .map_err(|Error(cause)| Failure::new(FailureKind::Options, format!("bad options: {cause}")))
}

#[derive(Debug)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl de::Error for Error {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(message.to_string())
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        let found = if let Unexpected::Str(text) = found { quoted(text) } else { "another value".into() };
        Self(format!("expected {expected}, found {found}"))
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }
}

impl<'de> IntoDeserializer<'de, Error> for &Json<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

fn entries<'de>(object: &Json) -> impl de::MapAccess<'de, Error = Error> {
    MapDeserializer::new(object.entries().iter().map(|(key, value)| (&**key, value)))
}

impl<'de> Deserializer<'de> for &Json<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self {
            Json::Bool(value) => visitor.visit_bool(*value),
            Json::Number(number) if number.scale() == 0 && number.is_sign_positive() => {
                visitor.visit_u64(u64::try_from(number.mantissa()).unwrap_or(u64::MAX))
            }
            Json::Number(number) => visitor.visit_f64(number.approximately()),
            Json::String(text) => visitor.visit_str(text),
            Json::Array(items) => visitor.visit_seq(SeqDeserializer::new(items.iter())),
            other => Err(de::Error::custom(format_args!("expected {}, found {other}", &visitor as &dyn Expected))),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if *self == Json::Null { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        match self {
            Json::Object(_) => visitor.visit_map(entries(self)),
            other => Err(de::Error::custom(format_args!("expected an object, found {}", other.type_name()))),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_struct("", &[], visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        match self.as_str() {
            Some(name) => visitor.visit_enum(name.into_deserializer()),
            None => visitor.visit_enum(MapAccessDeserializer::new(entries(self))),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct
        seq tuple tuple_struct identifier
    }
}
