//! Pages in the fax compressions. The `tiff` crate lacks Group 3, and the reversed bit order that fax machines write.

use hayro_ccitt::{DecodeSettings, EncodingMode};
use tiff::{TiffError, decoder::ChunkType, tags::Tag};

use super::{Decoder, explain};

const MODIFIED_HUFFMAN: u32 = 2;
const GROUP_3: u32 = 3;
const GROUP_4: u32 = 4;
const GROUP_3_OPTIONS: u16 = 292;

pub fn is_fax(compression: u32) -> bool {
    matches!(compression, MODIFIED_HUFFMAN | GROUP_3 | GROUP_4)
}

/// One bit for each pixel, set for white. Each row starts a new byte.
pub fn read(decoder: &mut Decoder) -> Result<Vec<u8>, String> {
    let layout = Layout::of(decoder).map_err(explain)?;
    let file = decoder.inner().get_ref();
    let (width, height) = (layout.width as usize, layout.height as usize);
    let (chunk_width, chunk_height) = (layout.settings.columns as usize, layout.settings.rows as usize);
    let across = width.div_ceil(chunk_width);
    let mut canvas = Canvas { bits: vec![0; width.div_ceil(8) * height], width, columns: 0..0, rows: 0..0 };
    for (index, (start, length)) in layout.chunks.into_iter().enumerate() {
        let data = file.get(start..start.saturating_add(length)).ok_or("it is cut short")?;
        let reversed = layout.is_reversed.then(|| Vec::from_iter(data.iter().map(|byte| byte.reverse_bits())));
        let (left, top) = (index % across * chunk_width, index / across * chunk_height);
        (canvas.columns, canvas.rows) = (left..width.min(left + chunk_width), top..height.min(top + chunk_height));
        let settings = DecodeSettings { rows: canvas.rows.len().max(1) as u32, ..layout.settings.clone() };
        let decoded = hayro_ccitt::decode(reversed.as_deref().unwrap_or(data), &mut canvas, &settings);
        // A fax may end a few rows before its header says.
        if canvas.rows.len() * 100 > height {
            return Err(format!(
                "it is damaged: {}",
                decoded.map_or_else(|error| error.to_string(), |_| "rows are missing".into())
            ));
        }
    }
    if layout.is_white_zero {
        canvas.bits.iter_mut().for_each(|byte| *byte = !*byte);
    }
    Ok(canvas.bits)
}

struct Layout {
    width: u32,
    height: u32,
    /// The start and length in the file of each strip or tile.
    chunks: Vec<(usize, usize)>,
    settings: DecodeSettings,
    is_reversed: bool,
    is_white_zero: bool,
}

impl Layout {
    fn of(decoder: &mut Decoder) -> Result<Self, TiffError> {
        let ((width, height), (columns, rows)) = (decoder.dimensions()?, decoder.chunk_dimensions());
        if columns > width.saturating_add(4096) {
            return Err(TiffError::LimitsExceeded);
        }
        let (starts, lengths) = match decoder.get_chunk_type() {
            ChunkType::Strip => (Tag::StripOffsets, Tag::StripByteCounts),
            ChunkType::Tile => (Tag::TileOffsets, Tag::TileByteCounts),
        };
        let chunks = decoder.get_tag_u64_vec(starts)?.into_iter().zip(decoder.get_tag_u64_vec(lengths)?);
        let mut tag = |tag| decoder.find_tag_unsigned::<u32>(tag).map(Option::unwrap_or_default);
        let compression = tag(Tag::Compression)?;
        let encoding = match compression {
            GROUP_4 => EncodingMode::Group4,
            GROUP_3 if tag(Tag::from_u16_exhaustive(GROUP_3_OPTIONS))? & 1 == 1 => EncodingMode::Group3_2D,
            _ => EncodingMode::Group3_1D,
        };
        let settings = DecodeSettings {
            columns,
            rows,
            end_of_block: true,
            end_of_line: false,
            rows_are_byte_aligned: compression == MODIFIED_HUFFMAN,
            encoding,
            strict: false,
            cancel: None,
        };
        Ok(Self {
            chunks: chunks.map(|(start, length)| (start as usize, length as usize)).collect(),
            is_reversed: tag(Tag::FillOrder)? == 2,
            is_white_zero: tag(Tag::PhotometricInterpretation)? == 0,
            width,
            height,
            settings,
        })
    }
}

/// The page, with a bit set for each pixel that the code calls black.
struct Canvas {
    bits: Vec<u8>,
    width: usize,
    /// What is left to draw of the strip or tile.
    columns: std::ops::Range<usize>,
    rows: std::ops::Range<usize>,
}

impl hayro_ccitt::Decoder for Canvas {
    fn push_row(&mut self, changes: &[u32]) {
        let Some(row) = self.rows.next() else { return };
        let bits = &mut self.bits[row * self.width.div_ceil(8)..];
        let column = |change: &u32| self.columns.end.min(self.columns.start + *change as usize);
        for black in changes.chunks(2) {
            for x in column(&black[0])..black.get(1).map_or(self.columns.end, column) {
                bits[x / 8] |= 0x80 >> (x % 8);
            }
        }
    }
}
