//! The regular expressions of `pattern`. The smallest library for them would add a twentieth to the module.
//!
//! Matching carries the set of positions reached through the expression, so nothing backtracks.

use crate::gather::Gather;

const MOST_STEPS: usize = 20_000_000;
/// For each byte of the pattern times each of the string, so that a list of short strings cannot take long.
const STEPS_PER_PAIR: usize = 1_000;
const DEEPEST: usize = 32;

/// Ranges of characters, both ends included.
type Ranges = Vec<(char, char)>;

enum Node {
    Class { ranges: Ranges, is_negated: bool },
    Start,
    End,
    Sequence(Vec<Node>),
    Choice(Vec<Node>),
    Repeat { node: Box<Node>, least: usize, most: usize },
    LookAhead { node: Box<Node>, is_negated: bool },
}

pub struct Pattern {
    pub written: String,
    root: Node,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    Broken,
    /// Look-behind, back-references, word boundaries, Unicode properties and flags.
    Unsupported,
}

impl Pattern {
    pub fn new(written: &str) -> Result<Self, Refusal> {
        let mut parser = Parser { rest: written };
        let root = parser.choice(0)?;
        if parser.rest.is_empty() { Ok(Self { written: written.into(), root }) } else { Err(Refusal::Broken) }
    }

    /// A string so long that matching it would take seconds does not match.
    pub fn is_match(&self, text: &str) -> bool {
        let pairs = (text.len() + 1).saturating_mul(self.written.len() + 1);
        let most_steps = pairs.saturating_mul(STEPS_PER_PAIR).min(MOST_STEPS);
        let mut matcher = Matcher { text: text.chars().gather(), steps: 0, most_steps };
        let starts = (0..matcher.text.len() + 1).gather();
        !matcher.ends(&self.root, starts).is_empty() && matcher.steps <= most_steps
    }
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn next(&mut self) -> Result<char, Refusal> {
        let c = self.rest.chars().next().ok_or(Refusal::Broken)?;
        self.rest = &self.rest[c.len_utf8()..];
        Ok(c)
    }

    fn choice(&mut self, depth: usize) -> Result<Node, Refusal> {
        let mut choices = Vec::new();
        loop {
            let mut sequence = Vec::new();
            while !matches!(self.rest.as_bytes(), [] | [b'|' | b')', ..]) {
                let atom = self.atom(depth)?;
                sequence.push(self.repeated(atom)?);
            }
            choices.push(Node::Sequence(sequence));
            if !self.eat("|") {
                return Ok(Node::Choice(choices));
            }
        }
    }

    fn atom(&mut self, depth: usize) -> Result<Node, Refusal> {
        let class = |ranges, is_negated| Ok(Node::Class { ranges, is_negated });
        match self.next()? {
            '^' => Ok(Node::Start),
            '$' => Ok(Node::End),
            '.' => class(vec![('\n', '\n')], true),
            '*' | '+' | '?' => Err(Refusal::Broken),
            '\\' => class(self.escape()?, false),
            '[' => self.class(),
            '(' if depth < DEEPEST => {
                let look_ahead = if self.eat("?=") { Some(false) } else { self.eat("?!").then_some(true) };
                if look_ahead.is_none() && !self.eat("?:") && self.rest.starts_with('?') {
                    return Err(Refusal::Unsupported);
                }
                let node = self.choice(depth + 1)?;
                self.next()?;
                Ok(if let Some(is_negated) = look_ahead {
                    Node::LookAhead { node: node.into(), is_negated }
                } else {
                    node
                })
            }
            '(' => Err(Refusal::Unsupported),
            c => class(vec![(c, c)], false),
        }
    }

    fn class(&mut self) -> Result<Node, Refusal> {
        let (is_negated, mut ranges) = (self.eat("^"), Vec::new());
        while !self.eat("]") {
            let mut member = self.member()?;
            if member.len() == 1 && member[0].0 == member[0].1 && !self.rest.starts_with("-]") && self.eat("-") {
                member[0].1 = self.member()?[0].1;
            }
            ranges.append(&mut member);
        }
        Ok(Node::Class { ranges, is_negated })
    }

    fn member(&mut self) -> Result<Ranges, Refusal> {
        if self.eat("\\") { self.escape() } else { self.next().map(|c| vec![(c, c)]) }
    }

    fn escape(&mut self) -> Result<Ranges, Refusal> {
        Ok(Vec::from(match self.next()? {
            'd' => &[('0', '9')][..],
            'D' => &[('\0', '/'), (':', char::MAX)],
            'w' => &[('0', '9'), ('A', 'Z'), ('_', '_'), ('a', 'z')],
            'W' => &[('\0', '/'), (':', '@'), ('[', '^'), ('`', '`'), ('{', char::MAX)],
            's' => &[('\t', '\r'), (' ', ' '), ('\u{a0}', '\u{a0}')],
            'S' => &[('\0', '\u{8}'), ('\u{e}', '\u{1f}'), ('!', '\u{9f}'), ('\u{a1}', char::MAX)],
            'n' => &[('\n', '\n')],
            'r' => &[('\r', '\r')],
            't' => &[('\t', '\t')],
            c if c.is_ascii_alphanumeric() => return Err(Refusal::Unsupported),
            c => return Ok(vec![(c, c)]),
        }))
    }

    fn count(&mut self) -> Option<usize> {
        let (digits, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        self.rest = rest;
        digits.parse::<u32>().ok().map(|count| count as usize)
    }

    fn repeated(&mut self, node: Node) -> Result<Node, Refusal> {
        let (least, most) = match self.rest.as_bytes() {
            [b'*', ..] => (0, usize::MAX),
            [b'+', ..] => (1, usize::MAX),
            [b'?', ..] => (0, 1),
            [b'{', b'0'..=b'9', ..] => {
                self.next()?;
                let least = self.count().ok_or(Refusal::Broken)?;
                let most = if self.eat(",") { self.count().unwrap_or(usize::MAX) } else { least };
                if most < least || !self.rest.starts_with('}') {
                    return Err(Refusal::Broken);
                }
                (least, most)
            }
            _ => return Ok(node),
        };
        self.next()?;
        // Laziness changes which match is found, not whether there is one.
        self.eat("?");
        Ok(Node::Repeat { node: node.into(), least, most })
    }
}

struct Matcher {
    text: Vec<char>,
    steps: usize,
    most_steps: usize,
}

impl Matcher {
    /// Where a node can end when it starts at any of these positions. A position may come more than once.
    fn ends(&mut self, node: &Node, mut positions: Vec<usize>) -> Vec<usize> {
        self.steps = self.steps.saturating_add(positions.len() + 1);
        if self.steps > self.most_steps || positions.is_empty() {
            return Vec::new();
        }
        let mut ends = Vec::new();
        match node {
            Node::Sequence(nodes) => return nodes.iter().fold(positions, |positions, node| self.ends(node, positions)),
            Node::Choice(nodes) => {
                nodes.iter().for_each(|node| ends.append(&mut self.ends(node, positions.clone())));
                if nodes.len() > 1 {
                    self.keep_new(&mut ends, &mut vec![false; self.text.len() + 1], true);
                }
            }
            Node::Repeat { node, least, most } => {
                let (mut seen, mut count) = (vec![false; self.text.len() + 1], 0);
                // More repeats than characters include an empty one, which can stand for any number of them.
                let least = seen.len().min(*least);
                while !positions.is_empty() && count <= *most {
                    if count >= least {
                        self.keep_new(&mut positions, &mut seen, count == least);
                        ends.extend_from_slice(&positions);
                    }
                    (positions, count) = (self.ends(node, positions), count + 1);
                }
            }
            _ => positions.into_iter().for_each(|at| ends.extend(self.step(node, at))),
        }
        ends
    }

    fn step(&mut self, node: &Node, at: usize) -> Option<usize> {
        match node {
            Node::Class { ranges, is_negated } => {
                let c = self.text.get(at)?;
                (ranges.iter().any(|(low, high)| low <= c && c <= high) != *is_negated).then_some(at + 1)
            }
            Node::LookAhead { node, is_negated } => (self.ends(node, vec![at]).is_empty() == *is_negated).then_some(at),
            Node::Start => (at == 0).then_some(at),
            _ => (at == self.text.len()).then_some(at),
        }
    }

    /// A fresh `seen` has cost its length to clear.
    fn keep_new(&mut self, positions: &mut Vec<usize>, seen: &mut [bool], is_fresh: bool) {
        self.steps += if is_fresh { seen.len() / 32 } else { 0 };
        positions.retain(|at| !std::mem::replace(&mut seen[*at], true));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_regex_crate_on_random_patterns() {
        let pieces = [
            "a",
            "b",
            "1",
            ".",
            "\\d",
            "\\W",
            "[a-b]",
            "[^a-]",
            "(a|b1)",
            "(?:a*)",
            "|",
            "^",
            "$",
            "a*",
            "b+?",
            "(ab)?",
            "1{2}",
            "[ab]{1,2}",
            "\\.",
        ];
        let (mut random, mut matches) = (fastrand::Rng::with_seed(2), 0);
        for _ in 0..4_000 {
            let written: String = (0..random.usize(1..6)).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let (ours, theirs) = (Pattern::new(&written).unwrap(), regex_lite::Regex::new(&written).unwrap());
            for _ in 0..8 {
                let text: String =
                    (0..random.usize(..6)).map(|_| random.choice(['a', 'b', '1', '.', '-']).unwrap()).collect();
                assert_eq!(ours.is_match(&text), theirs.is_match(&text), "{written} on {text}");
                matches += usize::from(ours.is_match(&text));
            }
        }
        assert!(matches > 4_000);
    }

    #[test]
    fn reads_the_look_ahead_of_pydantics_decimal() {
        let decimal = Pattern::new(r"^(?!^[-+.]*$)[+-]?0*\d*\.?\d*$").unwrap();
        assert_eq!(["-12.50", ".", "1,5"].map(|text| decimal.is_match(text)), [true, false, false]);
    }

    #[test]
    fn tells_broken_from_unsupported() {
        assert_eq!(
            ["(a", "[a", "*", "a{3,1}"].map(|written| Pattern::new(written).err()),
            [const { Some(Refusal::Broken) }; 4]
        );
        assert_eq!(
            [r"(?<=a)b", r"\p{L}"].map(|written| Pattern::new(written).err()),
            [const { Some(Refusal::Unsupported) }; 2]
        );
    }

    #[test]
    fn nested_repeats_end() {
        assert!(!Pattern::new("^(a+)+$").unwrap().is_match(&format!("{}b", "a".repeat(5_000))));
    }
}
