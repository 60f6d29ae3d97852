//! Replies as JSON text.

use std::io::{Result, Write};

use serde::Serialize;
use serde_json::{Serializer, ser::Formatter};

/// No fraction of a reply has more than three decimals, so the module needs no printer for floating point.
struct Thousandths;

impl Formatter for Thousandths {
    fn write_f64<W: Write + ?Sized>(&mut self, writer: &mut W, value: f64) -> Result<()> {
        let count = (value.abs() * 1000.0 + 0.5) as u32;
        let digit = |place: u32| b'0' + (count / place % 10) as u8;
        let length = 2 + usize::from(!count.is_multiple_of(100)) + usize::from(!count.is_multiple_of(10));
        writer.write_all(if value.is_sign_negative() { b"-" } else { b"" })?;
        self.write_u32(writer, count / 1000)?;
        writer.write_all(&[b'.', digit(100), digit(10), digit(1)][..length])
    }
}

/// Most of a reply is written a mark at a time, and a copy in WebAssembly costs many times as much as a push.
struct Output(Vec<u8>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
        match bytes {
            [byte] => self.0.push(*byte),
            _ => self.0.extend_from_slice(bytes),
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

pub fn encode(value: &impl Serialize) -> String {
    let mut serializer = Serializer::with_formatter(Output(Vec::with_capacity(2048)), Thousandths);
    let written = value.serialize(&mut serializer);
    written
        .ok()
        .and_then(|()| String::from_utf8(serializer.into_inner().0).ok())
        .expect("wire types have only string keys")
}

#[cfg(test)]
mod tests {
    #[test]
    fn fractions_are_written_as_serde_json_writes_them() {
        for value in (-2_000..101_000).map(|count| f64::from(count) / 1000.0) {
            assert_eq!(super::encode(&value), serde_json::to_string(&value).unwrap());
        }
    }
}
