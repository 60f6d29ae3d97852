//! A TIFF as a PDF of the same pages, since neither the API nor a browser takes TIFF.

mod fax;
mod pixels;

use std::io::Cursor;

use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref};
use tiff::{TiffError, decoder::ifd::Value, tags::Tag};

use super::{Converted, MAX_BYTES, MAX_PAGES};

/// An A3 page at 600 dots an inch has 70 million.
const MAX_PAGE_PIXELS: u64 = 80_000_000;
const MAX_PIXELS: u64 = 8_000_000_000;
/// The shorter side of A4, in points.
const PAGE_WIDTH: f32 = 595.0;
const LONGEST_PDF_SIDE: f32 = 14_400.0;

type Decoder = tiff::decoder::Decoder<Cursor<Vec<u8>>>;

pub fn convert(bytes: Vec<u8>) -> Result<Converted, String> {
    let mut decoder = Decoder::new(Cursor::new(bytes)).map_err(explain)?;
    let pages = page_indexes(&mut decoder)?;

    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    let (catalog, tree, mut page_ids) = (ids.bump(), ids.bump(), Vec::new());
    for index in pages {
        decoder.seek_to_image(index).map_err(explain)?;
        let (size, placement) = placement(&mut decoder).map_err(explain)?;
        let picture =
            pixels::read(&mut decoder, index).map_err(|cause| format!("page {}: {cause}", page_ids.len() + 1))?;
        let (page_id, content_id, picture_id, name) = (ids.bump(), ids.bump(), ids.bump(), Name(b"Scan"));
        let mut page = pdf.page(page_id);
        page.parent(tree).media_box(size).contents(content_id).resources().x_objects().pair(name, picture_id);
        page.finish();
        let mut content = Content::new();
        content.transform(placement).x_object(name);
        pdf.stream(content_id, &content.finish());
        picture.write(&mut pdf, picture_id);
        page_ids.push(page_id);
        if pdf.len() > MAX_BYTES {
            return Err(format!("its pages come to more than {} MiB", MAX_BYTES >> 20));
        }
    }
    let count = page_ids.len();
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).kids(page_ids).count(count as i32);
    Ok(Converted {
        text: "\x0c".repeat(count),
        pages_without_text: (1..=count).collect(),
        as_pdf: pdf.finish(),
        ..Converted::default()
    })
}

/// The images that are pages, not thumbnails or masks. The limits are checked here, before any is decoded.
fn page_indexes(decoder: &mut Decoder) -> Result<Vec<usize>, String> {
    const THUMBNAIL_OR_MASK: u32 = 0b101;
    let (mut pages, mut all_pixels) = (Vec::new(), 0);
    for index in 0..2 * MAX_PAGES {
        let kind = decoder.find_tag_unsigned::<u32>(Tag::NewSubfileType).map_err(explain)?.unwrap_or(0);
        let is_last = !decoder.more_images();
        if kind & THUMBNAIL_OR_MASK == 0 || (is_last && pages.is_empty()) {
            let (width, height) = decoder.dimensions().map_err(explain)?;
            let pixels = u64::from(width) * u64::from(height);
            pages.push(index);
            all_pixels += pixels;
            if pixels > MAX_PAGE_PIXELS {
                let (page, limit) = (pages.len(), MAX_PAGE_PIXELS / 1_000_000);
                return Err(format!("page {page} has {width} by {height} pixels, and the limit is {limit} million"));
            } else if all_pixels > MAX_PIXELS {
                return Err(format!("its pages have more than {} billion pixels", MAX_PIXELS / 1_000_000_000));
            }
        }
        if is_last && pages.len() <= MAX_PAGES {
            return Ok(pages);
        } else if pages.len() > MAX_PAGES {
            break;
        }
        decoder.next_image().map_err(explain)?;
    }
    Err(format!("it has more than {MAX_PAGES} pages"))
}

/// The page's size, and the matrix that sets the picture upright on it.
fn placement(decoder: &mut Decoder) -> Result<(Rect, [f32; 6]), TiffError> {
    let (columns, rows) = decoder.dimensions()?;
    let mut resolution = |tag| match decoder.find_tag(tag) {
        Ok(Some(Value::Rational(dots @ 1.., length @ 1..))) => Some(dots as f32 / length as f32),
        _ => None,
    };
    // A fax has dots that are twice as high as wide.
    let stretch = resolution(Tag::XResolution).zip(resolution(Tag::YResolution)).map_or(1.0, |(x, y)| x / y);
    let (across, down) = (columns as f32, rows as f32 * stretch.clamp(0.25, 4.0));
    let scale = (PAGE_WIDTH / across.min(down)).min(LONGEST_PDF_SIDE / across.max(down));
    let orientation = decoder.find_tag_unsigned::<u16>(Tag::Orientation)?.unwrap_or(1);
    let lies_on_side = (5..=8).contains(&orientation);
    let (width, height) = if lies_on_side { (down * scale, across * scale) } else { (across * scale, down * scale) };
    let matrix = match orientation {
        2 => [-width, 0.0, 0.0, height, width, 0.0],
        3 => [-width, 0.0, 0.0, -height, width, height],
        4 => [width, 0.0, 0.0, -height, 0.0, height],
        5 => [0.0, -height, -width, 0.0, width, height],
        6 => [0.0, -height, width, 0.0, 0.0, height],
        7 => [0.0, height, width, 0.0, 0.0, 0.0],
        8 => [0.0, height, -width, 0.0, width, 0.0],
        _ => [width, 0.0, 0.0, height, 0.0, 0.0],
    };
    Ok((Rect::new(0.0, 0.0, width, height), matrix))
}

fn explain(error: TiffError) -> String {
    match error {
        TiffError::UnsupportedError(what) => format!("it is a kind of TIFF that reread does not read: {what}"),
        TiffError::LimitsExceeded => "it is too large to decode".to_owned(),
        other => format!("it is damaged or cut short: {other}"),
    }
}
