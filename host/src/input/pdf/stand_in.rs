//! The font that stands in for each one that a PDF does not embed.
//!
//! The interpreter stretches a substitute's letters to the widths that the file gives, and a stretched letter cannot be
//! told from a wide one. It leaves a letter of no width alone, and no shapes are needed here.

use std::sync::{Arc, LazyLock};

use hayro_interpret::font::FontData;

pub static FONT: LazyLock<FontData> = LazyLock::new(|| Arc::new(true_type()));

/// One empty glyph.
fn true_type() -> Vec<u8> {
    // The length of each, and its 16-bit numbers that are not 0, by their offset.
    type Table = (&'static [u8; 4], u32, &'static [(usize, u16)]);
    const TABLES: [Table; 6] = [
        (b"glyf", 4, &[]),
        // The version, the magic number and the units of an em.
        (b"head", 56, &[(0, 1), (12, 0x5f0f), (14, 0x3cf5), (18, 1000)]),
        // The version and the number of widths.
        (b"hhea", 36, &[(0, 1), (34, 1)]),
        (b"hmtx", 4, &[]),
        (b"loca", 4, &[]),
        // The version and the number of glyphs.
        (b"maxp", 32, &[(0, 1), (4, 1)]),
    ];
    let (mut directory, mut tables) = (vec![0, 1, 0, 0, 0, TABLES.len() as u8, 0, 0, 0, 0, 0, 0], Vec::new());
    for (tag, length, numbers) in TABLES {
        let (start, checksum) = (tables.len(), 0);
        let offset = (12 + 16 * TABLES.len() + start) as u32;
        directory.extend([u32::from_be_bytes(*tag), checksum, offset, length].into_iter().flat_map(u32::to_be_bytes));
        tables.resize(start + length as usize, 0);
        for (at, number) in numbers {
            tables[start + at..][..2].copy_from_slice(&number.to_be_bytes());
        }
    }
    [directory, tables].concat()
}
