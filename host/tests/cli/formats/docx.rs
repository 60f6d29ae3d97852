use super::{files::*, hidden, read};

fn run(properties: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>")
}

fn paragraph(text: &str) -> String {
    format!("<w:p>{}</w:p>", run("", text))
}

fn cell(properties: &str, text: &str) -> String {
    format!("<tc><tcPr>{properties}</tcPr>{}</tc>", paragraph(text))
}

#[test]
fn merged_cells_keep_the_columns_in_line() {
    let rows = [
        cell("", "Item") + &cell("", "Qty") + &cell("", "Amount"),
        cell("<vMerge val='restart'/>", "Oak door") + &cell("", "2") + &cell("", "80.00"),
        cell("<vMerge/>", "covered")
            + &cell("", "1")
            + &format!("<sdt><sdtContent>{}</sdtContent></sdt>", cell("", "4.50")),
        "<trPr><del/></trPr>".to_owned() + &cell("", "Deleted"),
        cell("<gridSpan val='2'/>", "Total") + &cell("", "84.50"),
    ];
    let input = read(docx(&format!("<tbl><tr>{}</tr></tbl>", rows.join("</tr><tr>")), &[]));
    assert_eq!(
        input.text,
        "Item       Qty   Amount\nOak door   2     80.00\n           1     4.50\nTotal            84.50\n"
    );
    assert_eq!(hidden(&input), ["covered"]);
}

#[test]
fn a_paragraph_reads_as_it_is_shown() {
    let mark =
        |kind: &str, data: &str| format!("<r><fldChar fldCharType='{kind}'><ffData>{data}</ffData></fldChar></r>");
    let field =
        |code: &str, result: &str| [&mark("begin", ""), code, &mark("separate", ""), result, &mark("end", "")].concat();
    let form = |data| mark("begin", data) + &mark("end", "");
    let text_box = format!("<txbxContent>{}</txbxContent>", paragraph("Boxed"));
    for (runs, expected) in [
        (format!("<del>{}</del><moveFrom>{0}</moveFrom><ins>{}</ins>", run("", "90"), run("", "80")), "80"),
        (field(&field("<r><instrText>REF</instrText></r>", &run("", "inner")), &run("", "1 May")), "1 May"),
        (
            form("<checkBox><default val='0'/><checked/></checkBox>")
                + &form("<checkBox><default val='0'/></checkBox>"),
            "☒☐",
        ),
        (form("<ddList><result val='1'/><listEntry val='Cash'/><listEntry val='Card'/></ddList>"), "Card"),
        ("<r><sym font='Wingdings' char='F0FE'/><sym font='Wingdings 2' char='00A3'/></r>".to_owned(), "☒☐"),
        (run("", "12") + &run("<vertAlign val='superscript'/>", "50"), "12⁵⁰"),
        (
            "<r><t>No.</t><tab/><tab/><t>7</t><br/><t>Due date</t><tab/><t>1 May</t></r>".to_owned(),
            "No.        7\nDue date   1 May",
        ),
        (
            format!(
                "<r><AlternateContent><Choice>{text_box}</Choice><Fallback>{text_box}</Fallback></AlternateContent></r>"
            ),
            "Boxed",
        ),
    ] {
        assert_eq!(read(docx(&format!("<p>{runs}</p>"), &[])).text.trim_end(), expected);
    }
}

#[test]
fn headers_notes_and_footers_surround_the_body() {
    let part = |root, text| format!("<{root}>{}</{root}>", paragraph(text));
    let notes = format!(
        "<footnotes><footnote id='4'>{}</footnote><footnote id='5'>{}</footnote></footnotes>",
        paragraph("Net"),
        paragraph("Unused")
    );
    let body = "<p><r><t>Fee 100</t><footnoteReference id='4'/></r></p><sectPr><headerReference type='default' r:id='r0'/>\
        <headerReference type='first' r:id='r1'/><footerReference type='default' r:id='r2'/></sectPr>";
    let parts = [
        ("header", part("hdr", "Acme")),
        ("header", part("hdr", "Off")),
        ("footer", part("ftr", "Bank")),
        ("footnotes", notes),
    ];
    let input = read(docx(body, &parts.each_ref().map(|(kind, xml)| (*kind, xml.as_bytes()))));
    assert_eq!(input.text, "Acme\n\nFee 100 [1]\n\n[1] Net\n\nBank\n");
}

#[test]
fn lists_count_by_level_and_start_again() {
    let numbering = "<numbering><abstractNum abstractNumId='0'><lvl ilvl='0'><numFmt val='upperRoman'/><lvlText val='%1.'/></lvl>\
        <lvl ilvl='1'><numFmt val='lowerLetter'/><lvlText val='%1(%2)'/></lvl></abstractNum><num numId='1'><abstractNumId val='0'/></num>\
        <num numId='2'><abstractNumId val='0'/><lvlOverride ilvl='0'><startOverride val='9'/></lvlOverride></num></numbering>";
    let item = |(list, level)| format!("<p><pPr><numPr><ilvl val='{level}'/><numId val='{list}'/></numPr></pPr></p>");
    let body = [(1, 0), (1, 1), (1, 1), (1, 0), (1, 1), (2, 0), (2, 0)].map(item).concat();
    assert_eq!(read(docx(&body, &[("numbering", numbering.as_bytes())])).text, "I.\nI(a)\nI(b)\nII.\nII(a)\nIX.\nX.\n");
}

#[test]
fn hidden_and_white_text_is_set_aside_unless_it_stands_out() {
    let styles = "<styles><style styleId='Base'><rPr><vanish/></rPr></style><style styleId='Secret'><basedOn val='Base'/></style></styles>";
    let white = "<color val='FFFFFF'/>";
    let body = [
        run("<rStyle val='Secret'/>", "by style"),
        run("<rStyle val='Secret'/><vanish val='0'/>", "undone"),
        run(white, "white"),
        run(&format!("{white}<highlight val='black'/>"), "marked"),
        run("<sz val='2'/>", "tiny"),
        run("<color val='000000' themeColor='background1'/>", "themed"),
        run("<textFill><noFill/></textFill>", "unfilled"),
        run("<w val='1'/>", "squeezed"),
        "<pPr><shd val='clear' fill='1F3864'/></pPr>".to_owned() + &run(white, "banner"),
    ];
    let input = read(docx(&format!("<p>{}</p>", body.join("</p><p>")), &[("styles", styles.as_bytes())]));
    assert_eq!(Vec::from_iter(input.text.split_whitespace()), ["undone", "marked", "banner"]);
    assert_eq!(hidden(&input), ["by style", "white", "tiny themed unfilled squeezed"]);
}

#[test]
fn a_picture_of_a_page_needs_transcription_and_a_logo_does_not() {
    let (caption, prose) = (paragraph("See below"), paragraph(&"word ".repeat(100)));
    for (text, inches, is_scan) in
        [("", 1, true), (&caption, 1, false), (&caption, 4, true), (&prose, 4, false), (&prose, 7, true)]
    {
        let input = read(docx(&(text.to_owned() + &picture(inches)), &[("image", &png(900, 900))]));
        assert_eq!(input.needs_transcription(), is_scan, "{inches} inches beside {} bytes", text.len());
    }
}
