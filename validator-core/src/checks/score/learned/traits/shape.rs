//! How a value is written: "AB-1207" is `A-####` and `like A-#`, and "Ann Lee" is `Aa Aa` and `like Aa`.

use super::Place;
use crate::{
    spec::lesson::{FIGURE, Group},
    text::Class,
};

const TOKENS: usize = 16;
/// By the count of its letters and digits.
const LENGTHS: [(usize, &str); 4] = [(3, "very short"), (8, "short"), (20, "middling"), (45, "long")];

pub fn add(place: &mut Place) {
    let (text, run) = (place.text, place.hit.run);
    let (mut exact, mut rough) = (Vec::with_capacity(64), Vec::with_capacity(64));
    for at in run.tokens().take(TOKENS) {
        let token = text.token(at);
        let (kind, count): (&[u8], _) = match token.class {
            Class::Digits => (&[FIGURE], text.word(at).len().min(20)),
            Class::Word if text.is_upper_case(at) => (b"A", 1),
            Class::Word if text.is_capitalised(at) => (b"Aa", 1),
            Class::Word | Class::Unspaced => (b"a", 1),
            _ if token.mark.is_ascii_punctuation() => (std::slice::from_ref(&token.mark), 1),
            _ => continue,
        };
        let space: &[u8] = if at > run.from && !token.is_attached() { b" " } else { b"" };
        exact.extend_from_slice(space);
        (0..count).for_each(|_| exact.extend_from_slice(kind));
        if !rough.ends_with(kind) {
            rough.extend_from_slice(space);
            rough.extend_from_slice(kind);
        }
    }
    if exact != rough {
        place.has(Group::Shape, &[&exact]);
    }
    place.has(Group::Shape, &[b"like", &rough]);
    let length =
        LENGTHS.iter().find(|(most, _)| text.squeezed(run).len() <= *most).map_or("very long", |(_, name)| name);
    let digits = match place.hit.number {
        Some(number) if number.decimals > 0 => "decimals",
        Some(_) => "no decimals",
        None if text.has_digits(run) => "digits",
        None if rough.starts_with(b"a") => "starts small",
        None => "no digits",
    };
    [length, digits].iter().for_each(|name| place.has(Group::Shape, &[name.as_bytes()]));
}
