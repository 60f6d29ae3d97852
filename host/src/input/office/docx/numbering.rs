//! The numbers and bullets of lists, which a file does not hold as text.

use std::collections::{HashMap, HashSet};

use super::setting;
use crate::input::markup::Element;

const LEVELS: usize = 9;

pub struct Numbering<'a> {
    lists: HashMap<u32, &'a Element<'a>>,
    definitions: HashMap<u32, &'a Element<'a>>,
    /// Lists of one definition count on from each other.
    counts: HashMap<u32, [Option<u32>; LEVELS]>,
    begun: HashSet<(u32, usize)>,
}

impl<'a> Numbering<'a> {
    pub fn new(numbering: &'a Element<'a>) -> Self {
        let by_id = |name, id| {
            let named = numbering.children.iter().filter(|child| child.name == name);
            named.filter_map(|child| Some((child.number(id)?, child))).collect()
        };
        let (lists, definitions) = (by_id("num", "numId"), by_id("abstractNum", "abstractNumId"));
        Self { lists, definitions, counts: HashMap::new(), begun: HashSet::new() }
    }

    /// Counts a paragraph, and gives its label.
    pub fn next(&mut self, list_id: u32, level: usize) -> Option<String> {
        let list = *self.lists.get(&list_id).filter(|_| level < LEVELS)?;
        let definition_id = setting(list, "abstractNumId")?.parse().ok()?;
        let definition = *self.definitions.get(&definition_id)?;
        let at_level =
            |parent: &'a Element<'a>, level| parent.children.iter().find(|child| child.number("ilvl") == Some(level));
        let rules =
            |level| at_level(list, level).and_then(|changes| changes.child("lvl")).or(at_level(definition, level));
        let restart = |level| setting(at_level(list, level)?, "startOverride")?.parse::<u32>().ok();
        let start = |level| restart(level).or_else(|| setting(rules(level)?, "start")?.parse().ok()).unwrap_or(1);

        let counts = self.counts.entry(definition_id).or_default();
        let starts_again = self.begun.insert((list_id, level)) && restart(level).is_some();
        counts[level] =
            Some(counts[level].filter(|_| !starts_again).map_or(start(level), |count| count.saturating_add(1)));
        counts[level + 1..].fill(None);

        let own = rules(level)?;
        if setting(own, "numFmt").as_deref() == Some("bullet") {
            return Some("•".to_owned());
        }
        let mut label: String = setting(own, "lvlText")?.chars().take(100).collect();
        for (outer, count) in counts.iter().enumerate().take(level + 1) {
            let format =
                rules(outer).filter(|_| own.child("isLgl").is_none()).and_then(|rules| setting(rules, "numFmt"));
            let number = written(count.unwrap_or_else(|| start(outer)), format.as_deref().unwrap_or_default());
            label = label.replace(&format!("%{}", outer + 1), &number);
        }
        Some(label).filter(|label| !label.is_empty())
    }
}

fn written(number: u32, format: &str) -> String {
    // After z come aa and bb.
    let letters = || char::from(b'a' + ((number - 1) % 26) as u8).to_string().repeat((number as usize).div_ceil(26));
    match (format, number) {
        ("none", _) => String::new(),
        ("decimalZero", _) => format!("{number:02}"),
        ("lowerLetter", 1..=780) => letters(),
        ("upperLetter", 1..=780) => letters().to_uppercase(),
        ("lowerRoman", 1..4000) => roman(number).to_lowercase(),
        ("upperRoman", 1..4000) => roman(number),
        _ => number.to_string(),
    }
}

fn roman(mut number: u32) -> String {
    let values = [1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1];
    let mut text = String::new();
    for (value, letters) in values.into_iter().zip("M CM D CD C XC L XL X IX V IV I".split(' ')) {
        text += &letters.repeat((number / value) as usize);
        number %= value;
    }
    text
}
