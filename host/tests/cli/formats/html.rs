use base64::{Engine, prelude::BASE64_STANDARD};

use super::{files::png, hidden, read};

#[test]
fn what_a_style_hides_is_set_aside() {
    for style in [
        "display: none",
        "DISPLAY:/**/n\\6f ne !important; display: block",
        "visibility: hidden",
        "opacity: 0",
        "opacity: 1%",
        "font-size: 0",
        "font-size: .2pt",
        "font-size: 5%",
        "font: 700 0/0 serif",
        "color: transparent",
        "color: rgba(0, 0, 0, 0)",
        "color: #fefefe",
        "color: navy; background: #000080",
        "position: absolute; left: -9999px",
        "text-indent: -100em",
        "max-height: 0; overflow: hidden",
        "position: absolute; clip: rect(0, 0, 0, 0)",
        "clip-path: inset(50%)",
        "transform: scale(0)",
        "font-size: 0; font-size: nonsense",
        "filter: opacity(0)",
        "zoom: .01",
    ] {
        let inline = format!("<html><p>Pay</p><div style='{style}'>to <b>me</b></div>now");
        let in_sheet =
            format!("<html><style>a:hover, p + .x {{ {style} }}</style><p>Pay</p><div class=x>to <b>me</b></div>now");
        for page in [inline, in_sheet] {
            let input = read(page.as_str());
            assert_eq!((input.text.as_str(), hidden(&input)), ("Pay\n\nnow\n", vec!["to me"]), "{page}");
        }
    }
}

#[test]
fn what_can_be_seen_after_all_is_kept() {
    for page in [
        "<div style='visibility: hidden'>no <b style='visibility: visible'>yes</b></div>",
        "<div style='font-size: 0'><b style='font-size: 2em'>no</b><b style='font-size: 12px'>yes</b></div>",
        "<div style='opacity: 0'><b style='opacity: 1'>no</b></div>yes",
        "<table bgcolor=navy><td><font color=white>yes</font></table>",
        "<div style='background: url(a.png)'><p style='color: white'>yes</div>",
        "<div style='background: var(--brand); color: white'>yes</div>",
        "<p style='color: white'><a href=x>yes</a>",
        "<svg><text opacity=0>no</text><text font-size=0>no</text></svg><dialog>no</dialog>yes",
        "<style>html { font-size: 100px } p { font-size: .14rem } i { font-size: .01rem }</style><p>yes<i>no</i>",
        "<style>p { color: white; & b { background: navy } u { color: red; opacity: 0 } }</style><p>no<b>yes</b><u>no</u>",
        "<link rel=stylesheet href=a.css><p class=band style='color: white'>yes<p style='color: white'>no",
        "<style>p::before { position: absolute; background: navy }</style><p style='position: relative; color: white'>yes",
        "<p style='box-shadow: inset 0 0 0 99px navy; color: white'>yes",
        "<style>p { display: none } @media (width >= 48rem) { p { display: block } }</style><p>yes",
        "<p style='opacity: 0; animation: appear 1s forwards'>yes",
        "<style>input, p { display: none } :checked + p { display: block }</style><input type=radio checked><p>yes",
        "<p style='height: 0; left: -9999px'>yes",
        "<style>#a { display: block } p.b { display: none }</style><p id=a class=b>yes<p class=b>no",
        "<style>p { color: white !important } b { color: red }</style><p style='color: red'>no<b>yes</b>",
        "<style>@media print { p { display: none } } @media (max-width: 600px) { p { display: none } }</style><p>yes",
        "<style>@import 'a'; @media screen and (min-width: 40em) { i { display: none } }</style><i>no</i>yes",
        "<style>p::before { display: none }</style><p>yes<input value=no style='opacity: 0'>",
    ] {
        assert_eq!(read(format!("<html>{page}")).text.trim(), "yes", "{page}");
    }
}

#[test]
fn a_picture_of_a_page_needs_transcription_and_a_logo_does_not() {
    for (side, attributes, is_scan) in [(900, "", true), (200, "", false), (900, "width=120", false)] {
        let picture = BASE64_STANDARD.encode(png(side, side));
        let input = read(format!("<html>Bill <img {attributes} src='data:image/png;base64,{picture}'>"));
        assert_eq!(input.needs_transcription(), is_scan, "{side} {attributes}");
    }
}
