//! Scans that are written into a page as `data:` addresses.

use base64::{Engine, prelude::BASE64_STANDARD};
use scraper::{ElementRef, Html};

use crate::input::enclosed::File;

/// In pixels, on its shorter side. Logos and banners are smaller, or are shown smaller.
const SMALLEST: f32 = 600.0;

pub fn within(page: &Html) -> Vec<File> {
    let scan = |picture: ElementRef<'_>| {
        let (_, encoded) = picture.attr("src")?.strip_prefix("data:image/")?.split_once(";base64,")?;
        let bytes = BASE64_STANDARD.decode(encoded.replace(char::is_whitespace, "")).ok()?;
        let size = imagesize::blob_size(&bytes).ok()?;
        let shown = ["width", "height"].into_iter().filter_map(|side| picture.attr(side)?.parse().ok());
        (shown.fold(size.width.min(size.height) as f32, f32::min) >= SMALLEST).then_some(bytes)
    };
    let pictures = page.root_element().descendent_elements().filter(|element| element.value().name() == "img");
    (1..)
        .zip(pictures.filter_map(scan))
        .map(|(number, bytes)| File { name: format!("picture {number}"), bytes })
        .collect()
}
