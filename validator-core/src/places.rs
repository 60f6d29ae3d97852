//! Where each word of a text stands on its page, and how far it can be trusted.
//!
//! As text, which stores keep, the words are a space apart. Each is up to nine numbers, with zeros left off at the end:
//! the bytes since the last word, its own bytes, its left, top, right and bottom in thousandths, its page from 0, its
//! `Noise`, and its attachment.

use std::ops::Range;

use crate::wire::{Failure, FailureKind, Fraction, PageBox, Span};

/// A span of more lines has boxes for the first of them.
const MOST_BOXES: usize = 40;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Places(Vec<Place>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Place {
    pub start: u32,
    pub end: u32,
    /// Left, top, right and bottom.
    pub edges: [u16; 4],
    pub page: u32,
    pub noise: Noise,
    pub attachment: u16,
}

/// How likely a word is to be misread.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Noise {
    /// It is the file's own text.
    #[default]
    None,
    /// An OCR was sure of it.
    Low,
    /// An OCR was fairly sure, or does not say.
    Some,
    High,
}

impl Places {
    pub fn parse(written: &str) -> Result<Self, Failure> {
        let (mut places, mut end) = (Vec::with_capacity(written.len() / 20), 0u32);
        for word in written.as_bytes().split(|byte| *byte == b' ').filter(|word| !word.is_empty()) {
            let place = Place::parse(word, end);
            let bad = || Failure::new(FailureKind::Options, "places must be passed on as reread gave them");
            places.push(place.ok_or_else(bad)?);
            end = places[places.len() - 1].end;
        }
        Ok(Self(places))
    }

    pub fn write(&self) -> String {
        let (mut written, mut end) = (Vec::with_capacity(self.0.len() * 24), 0);
        for place in &self.0 {
            let [left, top, right, bottom] = place.edges.map(u32::from);
            let (gap, length) = (place.start - end, place.end - place.start);
            let numbers =
                [gap, length, left, top, right, bottom, place.page, place.noise as u32, place.attachment.into()];
            let count = numbers.iter().rposition(|number| *number > 0).unwrap_or(0) + 1;
            for number in &numbers[..count] {
                written.extend_from_slice(itoa::Buffer::new().format(*number).as_bytes());
                written.push(b',');
            }
            written.pop();
            written.push(b' ');
            end = place.end;
        }
        written.pop();
        String::from_utf8(written).unwrap_or_default()
    }

    pub(crate) fn push(&mut self, place: Place) {
        self.0.push(place);
    }

    /// Adds those of a text that follows, from a byte of the whole. `attachment` is 0 for the document itself.
    pub fn append(&mut self, later: &Self, from: usize, attachment: usize) {
        let (from, attachment) = (from as u32, attachment as u16);
        self.0.extend(later.0.iter().map(|it| Place { start: from + it.start, end: from + it.end, attachment, ..*it }));
    }

    /// Follows the insertion of so many bytes into the text.
    pub fn make_room(&mut self, at: usize, bytes: usize) {
        for place in self.0.iter_mut().filter(|place| place.start as usize >= at) {
            (place.start, place.end) = (place.start + bytes as u32, place.end + bytes as u32);
        }
    }

    pub(crate) fn has_noise(&self) -> bool {
        self.0.iter().any(|place| place.noise > Noise::None)
    }

    /// That of the noisiest word in some bytes of the text.
    pub(crate) fn noise(&self, bytes: Range<usize>) -> Noise {
        self.within(bytes).iter().map(|place| place.noise).max().unwrap_or_default()
    }

    /// One for each line.
    pub fn boxes(&self, text: &str, bytes: Range<usize>) -> Vec<PageBox> {
        let is_in_line = |left: &Place, right: &Place| {
            text.as_bytes().get(left.end as usize..right.start as usize).is_some_and(|gap| !gap.contains(&b'\n'))
        };
        let around = |line: &[Place]| {
            let mut edges = line[0].edges;
            for [left, top, right, bottom] in line.iter().map(|place| place.edges) {
                edges = [edges[0].min(left), edges[1].min(top), edges[2].max(right), edges[3].max(bottom)];
            }
            let [left, top, right, bottom] = edges.map(Fraction::thousandths);
            let attachment = Some(line[0].attachment.into()).filter(|number| *number > 0);
            PageBox { page: line[0].page + 1, left, top, right, bottom, attachment }
        };
        self.within(bytes).chunk_by(is_in_line).take(MOST_BOXES).map(around).collect()
    }

    /// Each word of one page, with its box. `attachment` is 0 for the document itself, and spans count UTF-16 units.
    pub fn words_on(&self, text: &str, attachment: u32, page: u32) -> Vec<Span> {
        let (mut byte, mut unit, mut line) = (0, 0, 1);
        let mut advance = |to: u32| {
            let passed = text.get(byte..to as usize).unwrap_or_default();
            (byte, unit) = (to as usize, unit + passed.encode_utf16().count() as u32);
            line += passed.bytes().filter(|byte| *byte == b'\n').count() as u32;
            (unit, line)
        };
        let words = self.0.iter().filter(|it| (u32::from(it.attachment), it.page + 1) == (attachment, page));
        let span = |place: &Place| {
            let ((start, line), (end, _)) = (advance(place.start), advance(place.end));
            Span { start, end, line, boxes: self.boxes(text, place.start as usize..place.end as usize) }
        };
        words.map(span).collect()
    }

    fn within(&self, bytes: Range<usize>) -> &[Place] {
        let from = &self.0[self.0.partition_point(|place| place.end as usize <= bytes.start)..];
        &from[..from.partition_point(|place| (place.start as usize) < bytes.end && !bytes.is_empty())]
    }
}

impl Place {
    fn parse(word: &[u8], last_end: u32) -> Option<Self> {
        let (mut numbers, mut at) = ([0u32; 9], 0);
        for byte in word {
            let number = numbers.get_mut(at)?;
            match byte {
                b',' => at += 1,
                b'0'..=b'9' if *number < 100_000_000 => *number = *number * 10 + u32::from(byte - b'0'),
                _ => return None,
            }
        }
        let [gap, length, left, top, right, bottom, page, noise, attachment] = numbers;
        let start = last_end.checked_add(gap)?;
        Some(Self {
            start,
            end: start.checked_add(length)?,
            edges: [left, top, right, bottom].map(|edge| edge.min(1000) as u16),
            page,
            noise: *[Noise::None, Noise::Low, Noise::Some, Noise::High].get(noise as usize)?,
            attachment: attachment as u16,
        })
    }
}
