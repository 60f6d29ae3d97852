//! One page's pixels, in a form that PDF has: black and white without loss, and the rest as JPEG.

use pdf_writer::{Filter, Pdf, Ref};
use tiff::{
    ColorType,
    decoder::DecodingResult,
    tags::{ByteOrder, PhotometricInterpretation, Tag},
};

use super::{Decoder, explain, fax};

/// The model sees no more of a page than this, and a request has little room.
const MAX_JPEG_PIXELS: usize = 6_000_000;
const JPEG_QUALITY: u8 = 85;

pub struct Picture {
    width: usize,
    height: usize,
    shades: Shades,
    encoded: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
enum Shades {
    BlackAndWhite,
    Grey,
    Colour,
}

impl Picture {
    pub fn write(&self, pdf: &mut Pdf, id: Ref) {
        let mut image = pdf.image_xobject(id, &self.encoded);
        let (filter, bits) =
            if self.shades == Shades::BlackAndWhite { (Filter::FlateDecode, 1) } else { (Filter::DctDecode, 8) };
        image.width(self.width as i32).height(self.height as i32).bits_per_component(bits).filter(filter);
        if self.shades == Shades::Colour { image.color_space().device_rgb() } else { image.color_space().device_gray() }
    }
}

/// `index` is that of the image at which the decoder stands.
pub fn read(decoder: &mut Decoder, index: usize) -> Result<Picture, String> {
    let (width, height) = decoder.dimensions().map_err(explain)?;
    let (width, height) = (width as usize, height as usize);
    let black_and_white = |bits: &[u8]| {
        let encoded = miniz_oxide::deflate::compress_to_vec_zlib(bits, 2);
        Picture { width, height, shades: Shades::BlackAndWhite, encoded }
    };
    if decoder.find_tag_unsigned(Tag::Compression).map_err(explain)?.is_some_and(fax::is_fax) {
        return Ok(black_and_white(&fax::read(decoder)?));
    }
    let palette = take_palette(decoder, index)?;
    let colours = decoder.colortype().map_err(explain)?;
    let mut decoded = DecodingResult::U8(Vec::new());
    let layout = decoder.read_image_to_buffer(&mut decoded).map_err(explain)?;
    let (samples, bits) = match decoded {
        DecodingResult::U8(bits) if colours == ColorType::Gray(1) && palette.is_none() => {
            return Ok(black_and_white(&bits));
        }
        DecodingResult::U8(samples) => (samples, usize::from(colours.bit_depth())),
        DecodingResult::U16(samples) => (samples.iter().map(|sample| (sample >> 8) as u8).collect(), 8),
        _ => return Err(unknown_colours(colours)),
    };
    let samples = match (bits, colours) {
        (8, _) => samples,
        (1 | 2 | 4, ColorType::Gray(_)) => one_to_a_byte(&samples, bits, width),
        _ => return Err(unknown_colours(colours)),
    };
    let channels = usize::from(colours.num_samples());
    if samples.len() < width * height * channels {
        return Err("it is too large to decode".to_owned());
    }
    let samples = if layout.planes > 1 { interleaved(&samples, layout.planes) } else { samples };

    let pixels = samples.chunks_exact(channels);
    let on_white = |value: u8, alpha: u8| 255 - scaled(255 - value, alpha);
    let (samples, encoding): (Vec<u8>, _) = match (colours, palette) {
        (_, Some(palette)) => {
            let size = palette.len() / 3;
            let entry = |sample: &u8| usize::from(*sample) * size / 256;
            (
                samples.iter().flat_map(|sample| [0, 1, 2].map(|part| palette[part * size + entry(sample)])).collect(),
                jpeg_encoder::ColorType::Rgb,
            )
        }
        (ColorType::Gray(_), _) => (samples, jpeg_encoder::ColorType::Luma),
        (ColorType::RGB(_), _) => (samples, jpeg_encoder::ColorType::Rgb),
        (ColorType::YCbCr(_), _) => (samples, jpeg_encoder::ColorType::Ycbcr),
        (ColorType::GrayA(_) | ColorType::Multiband { num_samples: 2, .. }, _) => {
            (pixels.map(|pixel| on_white(pixel[0], pixel[1])).collect(), jpeg_encoder::ColorType::Luma)
        }
        (ColorType::RGBA(_), _) => (
            pixels.flat_map(|pixel| [0, 1, 2].map(|part| on_white(pixel[part], pixel[3]))).collect(),
            jpeg_encoder::ColorType::Rgb,
        ),
        (ColorType::CMYK(_) | ColorType::CMYKA(_), _) => (
            pixels.flat_map(|inks| [0, 1, 2].map(|ink| scaled(255 - inks[ink], 255 - inks[3]))).collect(),
            jpeg_encoder::ColorType::Rgb,
        ),
        _ => return Err(unknown_colours(colours)),
    };
    jpeg(samples, encoding, width, height)
}

fn unknown_colours(colours: ColorType) -> String {
    format!("it is a kind of TIFF that reread does not read: its colours are {colours:?}")
}

fn scaled(value: u8, share: u8) -> u8 {
    (u16::from(value) * u16::from(share) / 255) as u8
}

/// Spreads samples of fewer bits over 0 to 255.
fn one_to_a_byte(packed: &[u8], bits: usize, width: usize) -> Vec<u8> {
    let largest = (1u8 << bits) - 1;
    let sample =
        move |row: &[u8], x: usize| (row[x * bits / 8] >> (8 - bits - x * bits % 8) & largest) * (255 / largest);
    packed.chunks_exact((width * bits).div_ceil(8)).flat_map(|row| (0..width).map(move |x| sample(row, x))).collect()
}

fn interleaved(planes: &[u8], count: usize) -> Vec<u8> {
    let size = planes.len() / count;
    (0..planes.len()).map(|index| planes[index % count * size + index / count]).collect()
}

/// All reds, then all greens, then all blues. The decoder refuses a page with a palette, so the page is marked as
/// grey in our copy of the file, and then gives its indexes.
fn take_palette(decoder: &mut Decoder, index: usize) -> Result<Option<Vec<u8>>, String> {
    let kind = decoder.find_tag_unsigned(Tag::PhotometricInterpretation).map_err(explain)?;
    if kind != Some(PhotometricInterpretation::RGBPalette.to_u16()) {
        return Ok(None);
    }
    let palette = decoder.get_tag_u16_vec(Tag::ColorMap).map_err(explain)?;
    let is_little = decoder.byte_order() == ByteOrder::LittleEndian;
    let in_file = |number: u16| if is_little { number.to_le_bytes() } else { number.to_be_bytes() };
    let directory = decoder.ifd_pointer().map_or(0, |pointer| pointer.0 as usize);
    let file = decoder.inner().get_mut();
    let is_big = file[2..4] == in_file(43);
    let (count_size, entry_size, value_at) = if is_big { (8, 20, 12) } else { (2, 12, 8) };
    let mut entries = file[directory + count_size..].chunks_exact_mut(entry_size);
    if let Some(entry) = entries.find(|entry| entry[..2] == in_file(Tag::PhotometricInterpretation.to_u16())) {
        entry[value_at..][..2].copy_from_slice(&in_file(PhotometricInterpretation::BlackIsZero.to_u16()));
    }
    decoder.seek_to_image(index).map_err(explain)?;
    Ok(Some(palette.iter().map(|part| (part >> 8) as u8).collect()).filter(|palette: &Vec<u8>| palette.len() >= 6))
}

fn jpeg(samples: Vec<u8>, colours: jpeg_encoder::ColorType, width: usize, height: usize) -> Result<Picture, String> {
    let (shades, channels) =
        if colours == jpeg_encoder::ColorType::Luma { (Shades::Grey, 1) } else { (Shades::Colour, 3) };
    let fits = |step: &usize| {
        (width / step) * (height / step) <= MAX_JPEG_PIXELS && width.max(height) / step <= usize::from(u16::MAX)
    };
    let step = (1..=width.min(height)).find(fits).ok_or("it is too long and narrow for a page")?;
    let samples = if step == 1 { samples } else { shrunk(&samples, width, channels, step) };
    let (width, height, mut encoded) = (width / step, height / step, Vec::new());
    let encoder = jpeg_encoder::Encoder::new(&mut encoded, JPEG_QUALITY);
    encoder
        .encode(&samples, width as u16, height as u16, colours)
        .map_err(|error| format!("it is damaged: {error}"))?;
    Ok(Picture { width, height, shades, encoded })
}

/// Each square of `step` by `step` pixels becomes its mean.
fn shrunk(samples: &[u8], width: usize, channels: usize, step: usize) -> Vec<u8> {
    let mut small = Vec::with_capacity(samples.len() / (step * step));
    for band in samples.chunks_exact(width * channels * step) {
        let mut sums = vec![0u32; width * channels];
        for row in band.chunks_exact(width * channels) {
            sums.iter_mut().zip(row).for_each(|(sum, sample)| *sum += u32::from(*sample));
        }
        for square in sums.chunks_exact(channels * step) {
            let mean = |channel: usize| square[channel..].iter().step_by(channels).sum::<u32>() / (step * step) as u32;
            small.extend((0..channels).map(|channel| mean(channel) as u8));
        }
    }
    small
}
