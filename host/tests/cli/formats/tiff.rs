use memchr::memmem::{find, find_iter};

use super::{files::tiff, read};

fn bits(code: &str) -> Vec<u8> {
    let digits = code.replace(' ', "");
    digits
        .as_bytes()
        .chunks(8)
        .map(|byte| (0..8).fold(0, |all, at| all << 1 | u8::from(byte.get(at) == Some(&b'1'))))
        .collect()
}

fn picture_in(pdf: &[u8]) -> &[u8] {
    let picture = &pdf[find(pdf, b"/Image").unwrap()..];
    &picture[find(picture, b"stream\n").unwrap() + 7..find(picture, b"\nendstream").unwrap()]
}

#[test]
fn every_fax_compression_gives_the_same_pixels() {
    // Two rows of two white pixels, three black and three white.
    let (row, end_of_line) = ("0111 10 1000", "000000000001");
    let group_4 = bits("001 0111 10 1  111");
    let pages: [(&[(u16, u32)], _); 6] = [
        (&[], bits("00111000 00111000")),
        (&[(259, 2)], [bits(row), bits(row)].concat()),
        (&[(259, 3)], bits(&[end_of_line, row].concat().repeat(2))),
        (&[(259, 3), (292, 1)], bits(&[end_of_line, "1", row, end_of_line, "0 111"].concat())),
        (&[(259, 4), (266, 2)], group_4.iter().map(|byte| byte.reverse_bits()).collect()),
        (&[(259, 4)], group_4),
    ];
    for (tags, strip) in pages {
        let pixels = miniz_oxide::inflate::decompress_to_vec_zlib(picture_in(&read(tiff(&[(tags, &strip)])).as_pdf));
        assert_eq!(pixels.unwrap(), [0b1100_0111; 2], "{tags:?}");
    }
}

#[test]
fn each_page_but_a_thumbnail_is_set_upright_in_the_pdf() {
    let input = read(tiff(&[(&[(258, 8), (262, 1)], &[9; 16]), (&[(254, 1)], &[0; 2]), (&[(274, 6)], &[0; 2])]));
    assert_eq!(input.pages_without_text, [1, 2]);
    assert!(picture_in(&input.as_pdf).starts_with(b"\xff\xd8"));
    for part in ["[0 0 2380 595]", "[0 0 595 2380]", "0 -2380 595 0 0 2380 cm"] {
        assert_eq!(find_iter(&input.as_pdf, part).count(), 1, "{part}");
    }
    assert_eq!(read(input.as_pdf).pages_without_text, [1, 2]);
}
