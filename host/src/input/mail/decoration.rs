//! Tells the logos, icons and banners in a message's body from the scans and screenshots that were pasted into it.

use std::collections::HashMap;

use scraper::Html;

use crate::input::enclosed::File;

/// In pixels. A page cannot be read in less than this square, and a banner is no higher than this.
const LARGEST_LOGO: f32 = 512.0;
const HIGHEST_BANNER: f32 = 300.0;

/// The pictures that are no decoration. `pages` is the HTML that shows them, perhaps smaller than they are.
pub fn leave_out(pictures: Vec<(File, Option<String>)>, pages: &[String]) -> Vec<File> {
    let widths = if pictures.is_empty() { HashMap::new() } else { shown_widths(pages) };
    let may_be_page = |(file, id): &(File, Option<String>)| {
        let Ok(size) = imagesize::blob_size(&file.bytes) else { return true };
        let width = id.as_ref().and_then(|id| widths.get(id)).copied().unwrap_or(size.width as f32);
        let height = size.height as f32 * width / size.width as f32;
        height > HIGHEST_BANNER && width.max(height) > LARGEST_LOGO
    };
    pictures.into_iter().filter(may_be_page).map(|(file, _)| file).collect()
}

fn shown_widths(pages: &[String]) -> HashMap<String, f32> {
    let mut widths = HashMap::new();
    for page in pages {
        widths.extend(Html::parse_document(page).root_element().descendent_elements().filter_map(|element| {
            Some((element.attr("src")?.strip_prefix("cid:")?.to_owned(), element.attr("width")?.parse::<f32>().ok()?))
        }));
    }
    widths
}
