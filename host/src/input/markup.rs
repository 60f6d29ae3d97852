//! XML as a tree whose size and depth are bounded. Namespaces are dropped, and entities are never expanded or fetched.

use std::{borrow::Cow, mem};

use quick_xml::{
    Reader, XmlVersion,
    escape::resolve_xml_entity,
    events::{Event, attributes::Attributes},
};

const MAX_DEPTH: usize = 256;
const MAX_ELEMENTS: usize = 2_000_000;

#[derive(Default)]
pub struct Element<'a> {
    /// Without its prefix. Text that stands beside elements is a child with no name.
    pub name: &'a str,
    attributes: &'a str,
    pub text: Cow<'a, str>,
    pub children: Vec<Element<'a>>,
}

impl<'a> Element<'a> {
    /// Their names with any prefix, and their values.
    pub fn attributes(&self) -> impl Iterator<Item = (&'a str, Cow<'a, str>)> + use<'a> {
        let mut attributes = Attributes::new(self.attributes, 0);
        attributes.with_checks(false);
        attributes.map_while(Result::ok).map(|attribute| {
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).unwrap_or(attribute.value);
            (attribute.key.into_inner(), value)
        })
    }

    pub fn attribute(&self, name: &str) -> Option<Cow<'a, str>> {
        self.attributes().find(|(key, _)| without_prefix(key) == name).map(|(_, value)| value)
    }

    pub fn number<T: std::str::FromStr>(&self, attribute: &str) -> Option<T> {
        self.attribute(attribute)?.parse().ok()
    }

    pub fn is_set(&self, attribute: &str) -> bool {
        matches!(self.attribute(attribute).as_deref(), Some("1" | "true"))
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    pub fn at(&self, path: &[&str]) -> Option<&Self> {
        path.iter().try_fold(self, |element, name| element.child(name))
    }

    /// The children of the child with this name.
    pub fn list(&self, name: &str) -> &[Self] {
        self.child(name).map_or(&[], |list| &list.children)
    }

    /// Itself and all below it, in the order of the file.
    pub fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || waiting.pop().inspect(|element| waiting.extend(element.children.iter().rev())))
    }

    pub fn find(&self, name: &str) -> Option<&Self> {
        self.descendants().find(|element| element.name == name)
    }

    fn opened_by(tag: &'a str) -> Self {
        let (name, attributes) = tag.split_at(tag.bytes().position(|byte| byte <= b' ').unwrap_or(tag.len()));
        Self { name: without_prefix(name), attributes, ..Self::default() }
    }

    fn add_text(&mut self, text: Cow<'a, str>) {
        if self.text.is_empty() { self.text = text } else { self.text.to_mut().push_str(&text) }
    }

    fn move_text_among_children(&mut self) {
        let text = mem::take(&mut self.text);
        if !text.trim_ascii().is_empty() {
            self.children.push(Self { text, ..Self::default() });
        }
    }
}

pub fn without_prefix(name: &str) -> &str {
    name.bytes().position(|byte| byte == b':').map_or(name, |colon| &name[colon + 1..])
}

/// The character set in the declaration that a file opens with.
pub fn declared_charset(opening: &str) -> Option<String> {
    let Ok(Event::Decl(declaration)) = Reader::from_str(opening.trim_start()).read_event() else { return None };
    Some(declaration.encoding()?.ok()?.into_owned())
}

pub fn parse(xml: &str) -> Result<Element<'_>, String> {
    parse_without(xml, "", |_| Ok(()))
}

/// Hands each element named `streamed` to `take` as it ends, and leaves it out of the tree.
pub fn parse_without<'a>(
    xml: &'a str,
    streamed: &str,
    mut take: impl FnMut(Element<'a>) -> Result<(), String>,
) -> Result<Element<'a>, String> {
    // The reader would skip a byte order mark that is written twice, and leave it out of its positions.
    let xml = xml.trim_start_matches('\u{feff}');
    let mut reader = Reader::from_str(xml);
    let broken = |offset: u64, cause: &dyn std::fmt::Display| {
        let line = memchr::memchr_iter(b'\n', &xml.as_bytes()[..xml.len().min(offset as usize)]).count() + 1;
        format!("it is not well-formed XML: {cause} (line {line})")
    };
    // Each open element, with the number of elements that were held before it.
    let (mut current, mut open, mut held) = (Element::default(), Vec::new(), 0);
    loop {
        let event = reader.read_event().map_err(|error| broken(reader.error_position(), &error))?;
        let end = reader.buffer_position() as usize;
        // An event lends its tag only for as long as it lives.
        let tag = match &event {
            Event::Start(tag) => Some(&xml[end - tag.len() - ">".len()..][..tag.len()]),
            Event::Empty(tag) => Some(&xml[end - tag.len() - "/>".len()..][..tag.len()]),
            _ => None,
        };
        if let Some(tag) = tag {
            current.move_text_among_children();
            open.push((mem::replace(&mut current, Element::opened_by(tag)), held));
            held += 1;
            if open.len() > MAX_DEPTH {
                return Err(format!("its elements are nested more than {MAX_DEPTH} deep"));
            } else if held > MAX_ELEMENTS {
                return Err(format!("it has more than {MAX_ELEMENTS} elements"));
            }
        }
        match event {
            Event::Text(text) => current.add_text(text.into_inner()),
            Event::CData(text) => current.add_text(text.into_inner()),
            Event::GeneralRef(name) => match (name.resolve_char_ref(), resolve_xml_entity(&name)) {
                (Ok(Some(character)), _) => current.text.to_mut().push(character),
                (_, Some(text)) => current.add_text(text.into()),
                _ => return Err(format!("it uses the entity &{:.40};, and reread expands none", &*name)),
            },
            Event::End(_) | Event::Empty(_) => {
                let (parent, held_before) = open.pop().expect("the reader refuses an end that has no start");
                let mut ended = mem::replace(&mut current, parent);
                if !ended.children.is_empty() {
                    ended.move_text_among_children();
                }
                if ended.name == streamed {
                    held = held_before;
                    take(ended)?;
                } else {
                    current.children.push(ended);
                }
            }
            Event::Eof if !open.is_empty() => {
                return Err(format!("it is cut short: <{:.40}> never ends", current.name));
            }
            Event::Eof => break,
            _ => {}
        }
    }
    current.move_text_among_children();
    let roots: Result<[_; 1], _> = current.children.try_into();
    match roots {
        Ok([root]) if !root.name.is_empty() => Ok(root),
        _ => Err("it is not well-formed XML: it must be one element, with nothing beside it".to_owned()),
    }
}
