//! Reads style sheets, and finds the declarations that win on an element.

use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
};

use cssparser::{Delimiter, ParseError, Parser, ToCss, Token};
use scraper::{ElementRef, Html, selector::Simple};
use selectors::{
    context::{MatchingContext, MatchingForInvalidation, MatchingMode, NeedsSelectorFlags, QuirksMode, SelectorCaches},
    matching::matches_selector,
    parser::{Component, ParseRelative, Selector, SelectorList},
};

/// The page is read as on a desktop's screen of this many pixels.
pub const SCREEN_WIDTH: f32 = 1280.0;
/// In parts. Matching takes a call on the stack for each.
const LONGEST_SELECTOR: usize = 1000;

/// SVG has these as attributes too.
const SVG_PROPERTIES: [&str; 5] = ["display", "visibility", "opacity", "fill-opacity", "font-size"];

/// In lower case, and without comments or escapes.
#[derive(Clone)]
pub struct Declaration {
    pub property: String,
    pub value: String,
    is_important: bool,
}

struct Rule {
    selector: Selector<Simple>,
    position: usize,
    declarations: Rc<[Declaration]>,
}

#[derive(Default)]
pub struct Sheets {
    /// By an id, class or name that an element must have to match, or else under the empty key.
    rules: HashMap<String, Vec<Rule>>,
    count: usize,
    caches: SelectorCaches,
    /// Some box with a background is taken out of the flow, and may lie behind any other.
    pub has_loose_backdrop: bool,
    /// A sheet is linked, and is not read.
    pub is_incomplete: bool,
}

type Parsed<T> = Result<T, ParseError<()>>;

impl Sheets {
    pub fn of(page: &Html) -> Self {
        let mut sheets = Self::default();
        for style in page.root_element().descendent_elements().filter(|element| element.value().name() == "style") {
            if style.attr("media").is_none_or(|media| holds_on_screen(&media.to_ascii_lowercase())) {
                sheets.add_rules(&mut Parser::new(&String::from_iter(style.text())), None);
            }
        }
        for element in page.root_element().descendent_elements() {
            sheets.is_incomplete |= element.value().name() == "link" && element.attr("rel") == Some("stylesheet");
            let placed = element.attr("style").filter(|style| style.contains("position"));
            sheets.has_loose_backdrop |=
                placed.is_some_and(|it| is_loose_backdrop(&declarations(&mut Parser::new(it))));
        }
        if !sheets.rules.is_empty() {
            sheets.drop_idle_rules(page);
        }
        sheets
    }

    /// Most of a site's rules ask for an id or class that this page lacks, and would be tried on every element.
    fn drop_idle_rules(&mut self, page: &Html) {
        let tags = page.root_element().descendent_elements().map(|element| element.value());
        let names: HashSet<&str> = tags.flat_map(|tag| tag.id().into_iter().chain(tag.classes())).collect();
        let may_match = |component: &Component<Simple>| match component {
            Component::ID(name) | Component::Class(name) => names.contains(&*name.0),
            _ => true,
        };
        for rules in self.rules.values_mut() {
            rules.retain(|rule| rule.selector.iter_raw_match_order().all(may_match));
        }
    }

    /// Those that apply to the element, the weakest first.
    pub fn cascade(&mut self, element: ElementRef<'_>) -> Vec<Declaration> {
        let tag = element.value();
        let keys = ["", tag.name()].into_iter().chain(tag.id()).chain(tag.classes());
        let mut context = MatchingContext::new(
            MatchingMode::Normal,
            None,
            &mut self.caches,
            QuirksMode::NoQuirks,
            NeedsSelectorFlags::No,
            MatchingForInvalidation::No,
        );
        let candidates = keys.filter_map(|key| self.rules.get(key)).flatten();
        let mut rules =
            Vec::from_iter(candidates.filter(|rule| matches_selector(&rule.selector, 0, None, &element, &mut context)));
        rules.sort_by_key(|rule| (rule.selector.specificity(), rule.position));
        let of_svg = SVG_PROPERTIES.iter().filter(|_| &*tag.name.ns == "http://www.w3.org/2000/svg");
        let mut applying =
            Vec::from_iter(of_svg.filter_map(|name| Declaration::of(&format!("{name}:{}", tag.attr(name)?))));
        applying.extend(rules.iter().flat_map(|rule| rule.declarations.iter().cloned()));
        applying.extend(tag.attr("style").map(|style| declarations(&mut Parser::new(style))).unwrap_or_default());
        applying.sort_by_key(|declaration| declaration.is_important);
        applying
    }

    /// Reads a sheet, or the block of a rule whose selectors are `around`. Gives the declarations that stand in it.
    fn add_rules(&mut self, css: &mut Parser<'_>, around: Option<&str>) -> Vec<Declaration> {
        let mut own = Vec::new();
        while !css.is_exhausted() {
            let (before, start) = (css.state(), css.position());
            let at_rule = match css.next() {
                Ok(Token::CDO | Token::CDC) => continue,
                Ok(Token::AtKeyword(name)) => Some(name.to_ascii_lowercase()),
                _ => None,
            };
            if at_rule.is_none() {
                css.reset(&before);
            }
            let prelude = css.parse_until_before(Delimiter::CurlyBracketBlock | Delimiter::Semicolon, tidied);
            let (prelude, written) = (prelude.unwrap_or_default(), css.slice_from(start));
            if !matches!(css.next(), Ok(Token::CurlyBracketBlock)) {
                own.extend(Declaration::of(&prelude));
                continue;
            }
            let _: Parsed<()> = css.parse_nested_block(|block| {
                let selectors = match at_rule.as_deref() {
                    None => Some(nested(written, around)).filter(|it| it.len() <= 100 * LONGEST_SELECTOR),
                    Some("media") if !holds_on_screen(&prelude) => return Ok(()),
                    Some("media" | "layer" | "supports") => around.map(str::to_owned),
                    Some(_) => return Ok(()),
                };
                self.count += 1;
                let (position, declarations) = (self.count, self.add_rules(block, selectors.as_deref()));
                self.add_rule(&selectors.unwrap_or_default(), position, declarations.into());
                Ok(())
            });
        }
        own
    }

    fn add_rule(&mut self, selectors: &str, position: usize, declarations: Rc<[Declaration]>) {
        self.has_loose_backdrop |= is_loose_backdrop(&declarations);
        // One by one, since the parser refuses `:hover` and `::before`, which say nothing of the text at rest.
        let lists = Parser::new(selectors).parse_comma_separated_ignoring_errors(|one| {
            SelectorList::parse(&scraper::selector::Parser, one, ParseRelative::No)
        });
        for selector in lists.iter().flat_map(SelectorList::slice).filter(|selector| selector.len() <= LONGEST_SELECTOR)
        {
            let keys = selector.iter().filter_map(|component| match component {
                Component::ID(name) | Component::Class(name) => Some((0, name.0.to_string())),
                Component::LocalName(name) => Some((1, name.lower_name.0.to_string())),
                _ => None,
            });
            let rule = Rule { selector: selector.clone(), position, declarations: declarations.clone() };
            self.rules.entry(keys.min().map(|(_, key)| key).unwrap_or_default()).or_default().push(rule);
        }
    }
}

impl Declaration {
    fn of(text: &str) -> Option<Self> {
        let (property, value) = text.split_once(':')?;
        let important = value.rsplit_once('!').filter(|(_, flag)| flag.trim() == "important");
        let value = important.map_or(value, |(value, _)| value).trim().to_owned();
        Some(Self { property: property.trim().to_owned(), value, is_important: important.is_some() })
    }
}

/// The selectors of a rule as they would be written outside any other, and for a page at rest.
fn nested(selectors: &str, around: Option<&str>) -> String {
    let selectors = selectors.replace(":checked", "[checked]");
    let Some(around) = around.map(|outer| format!(":is({outer})")) else { return selectors };
    let within = |one: &str| if one.contains('&') { one.replacen('&', &around, 4) } else { format!("{around} {one}") };
    Vec::from_iter(selectors.split(',').take(100).map(within)).join(",")
}

fn is_loose_backdrop(declarations: &[Declaration]) -> bool {
    declarations.iter().any(|it| it.property == "position" && matches!(&*it.value, "absolute" | "fixed"))
        && declarations.iter().any(|it| it.property.starts_with("background"))
}

fn declarations(block: &mut Parser<'_>) -> Vec<Declaration> {
    let mut found = Vec::new();
    while !block.is_exhausted() {
        found.extend(block.parse_until_after(Delimiter::Semicolon, tidied).ok().and_then(|it| Declaration::of(&it)));
    }
    found
}

/// All that is left of the input, spelt in one way.
fn tidied(css: &mut Parser<'_>) -> Parsed<String> {
    let mut text = String::new();
    while let Ok(token) = css.next_including_whitespace() {
        match token {
            Token::WhiteSpace(_) => text.push(' '),
            _ => _ = token.to_css(&mut text),
        }
        if matches!(token, Token::Function(_) | Token::ParenthesisBlock) {
            text += &css.parse_nested_block(tidied)?;
            text.push(')');
        }
    }
    text.make_ascii_lowercase();
    Ok(text)
}

fn holds_on_screen(queries: &str) -> bool {
    let holds = |condition: &str| {
        let condition = condition.trim().trim_start_matches("only ").trim_matches(['(', ')', ' ']);
        let (name, value) = condition.split_at(condition.find([':', '<', '>']).unwrap_or(0));
        let width = pixels(value.trim_start_matches([':', '<', '>', '=']).trim(), 16.0);
        match (name.trim(), value.starts_with('>'), width) {
            ("min-width" | "min-device-width", _, Some(width)) | ("width", true, Some(width)) => SCREEN_WIDTH >= width,
            ("max-width" | "max-device-width" | "width", _, Some(width)) => SCREEN_WIDTH <= width,
            _ => matches!(condition, "" | "all" | "screen" | "not print"),
        }
    };
    queries.split(',').any(|query| query.split(" and ").all(holds))
}

/// A length, other than a percentage.
pub fn pixels(length: &str, font_size: f32) -> Option<f32> {
    let number = length.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    let unit = match &length[number.len()..] {
        "" | "px" => 1.0,
        "pt" => 96.0 / 72.0,
        "pc" | "rem" => 16.0,
        "in" => 96.0,
        "cm" => 96.0 / 2.54,
        "mm" => 96.0 / 25.4,
        "em" => font_size,
        "ex" | "ch" => font_size / 2.0,
        "vw" | "vh" | "vmin" | "vmax" => SCREEN_WIDTH / 100.0,
        _ => return None,
    };
    Some(number.parse::<f32>().ok()? * unit)
}
