//! Where words stand on the page as it is displayed.

use validator_core::Places;

use super::*;

/// The page and the edges of "62.50", in points of a page of this size.
fn place_of_amount(extra: &str, (width, height): (f64, f64)) -> (u32, [f64; 4]) {
    let Converted { text, places, .. } = convert(pdf(&[&shown(150., 700., "Cover"), &totals()], extra)).unwrap();
    let start = text.find("62.50").unwrap();
    let [found] = Places::parse(&places).unwrap().boxes(&text, start..start + 5).try_into().unwrap();
    let edges = [(found.left, width), (found.top, height), (found.right, width), (found.bottom, height)];
    (found.page, edges.map(|(fraction, whole)| fraction.share() * whole))
}

#[test]
fn a_box_follows_its_page_when_that_is_turned_or_cropped() {
    // It is drawn from 200 to 225 across, and from 698 to 708 up.
    for (extra, size, expected) in [
        ("", (595., 842.), [200., 134., 225., 144.]),
        ("/Rotate 90", (842., 595.), [698., 200., 708., 225.]),
        ("/Rotate 180", (595., 842.), [370., 698., 395., 708.]),
        ("/Rotate 270", (842., 595.), [134., 370., 144., 395.]),
        ("/CropBox[40 400 340 800]", (300., 400.), [160., 92., 185., 102.]),
        ("/CropBox[40 400 340 800]/Rotate 90", (400., 300.), [298., 160., 308., 185.]),
    ] {
        let (page, edges) = place_of_amount(extra, size);
        let fits = edges.iter().zip(expected).all(|(edge, expected)| (edge - expected).abs() < 1.0);
        assert!(page == 2 && fits, "{extra}: {edges:?}");
    }
}
