//! Writes small PDFs.

/// Draws one grey pixel over the whole page.
pub const SCAN: &str = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q ";

/// `/F` is Helvetica, whose codes 1 to 3 are a ligature, an accent and no letter. `/Narrow` is not embedded either.
/// `/Clear` and `/Half` set opacities, `/Lighten` a blend, and `/Masked` makes object 3 the mask.
/// `/White` and `/Dark` are gradients.
const RESOURCES: &str = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica\
    /Encoding<</Differences[1/fi/dieresis/nonesuch]>>>>\
    /Narrow<</Type/Font/Subtype/TrueType/BaseFont/Slim/FirstChar 109/LastChar 111/Widths[300 300 300]\
    /FontDescriptor<</Flags 32/MissingWidth 300>>>>>>/ExtGState<</Clear<</ca 0>>/Half<</ca .5>>/Lighten<</BM/Lighten>>\
    /Masked<</SMask<</S/Alpha/G 3 0 R>>>>>>\
    /Shading<</White<</ShadingType 2/ColorSpace/DeviceGray/Coords[0 0 595 0]/Function<</FunctionType 2/Domain[0 1]/N 1/C0[1]/C1[1]>>>>\
    /Dark<</ShadingType 2/ColorSpace/DeviceGray/Coords[0 0 595 0]/Function<</FunctionType 2/Domain[0 1]/N 1/C0[0]/C1[.4]>>>>>>";

/// An A4 page for each content stream. `extra` joins each page's dictionary.
pub fn file(pages: &[&str], extra: &str) -> Vec<u8> {
    with_objects(pages, extra, &[])
}

/// `objects` are numbered from 3.
pub fn with_objects(pages: &[&str], extra: &str, objects: &[String]) -> Vec<u8> {
    let kids: String = (0..pages.len()).map(|page| format!("{} 0 R ", 3 + objects.len() + 2 * page)).collect();
    let tree = format!("<</Type/Pages/Count {}/Kids[{kids}]>>", pages.len());
    let mut objects = [&["<</Type/Catalog/Pages 2 0 R>>".to_owned(), tree], objects].concat();
    for content in pages {
        let page = format!("/Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<<{RESOURCES}>>");
        objects.push(format!("<<{page}/Contents {} 0 R{extra}>>", objects.len() + 2));
        objects.push(stream("", content));
    }
    let body: String =
        (1..).zip(objects).map(|(number, object)| format!("{number} 0 obj\n{object}\nendobj\n")).collect();
    format!("%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF\n").into_bytes()
}

/// What an annotation shows.
pub fn appearance(width: u32, height: u32, content: &str) -> String {
    stream(&format!("/Subtype/Form/BBox[0 0 {width} {height}]/Resources<<{RESOURCES}>>"), content)
}

fn stream(entries: &str, content: &str) -> String {
    format!("<<{entries}/Length {}>>\nstream\n{content}\nendstream", content.len())
}

/// In 10 points, with lines 14 apart. `y` counts from the foot of the page.
pub fn shown(x: f32, y: f32, text: &str) -> String {
    let lines: String = text.lines().map(|line| format!("({line}) Tj T* ")).collect();
    format!("BT /F 10 Tf 14 TL {x} {y} Td {lines}ET ")
}
