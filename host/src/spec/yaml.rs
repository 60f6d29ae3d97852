//! YAML to JSON, and JSON pointers back to places in the YAML.
//!
//! This works from the parser's events, because deserializing would pass numbers through `f64` and forget places.

use std::{collections::HashMap, ops::Range, rc::Rc};

use serde_json::{Map, Number, Value};
use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle, ScanError, StrInput};

const MAX_DEPTH: usize = 100;
/// Counted with aliases expanded, since a few lines of them can stand for billions of values.
const MAX_JSON_BYTES: usize = 8 << 20;
const NOT_YAML: &str = "this is not valid YAML";

#[derive(Debug)]
pub struct Error {
    pub message: String,
    pub bytes: Range<usize>,
}

pub fn to_json(source: &str) -> Result<String, Error> {
    let spec = Some(to_value(source)?).filter(Value::is_object);
    let no_spec = || error("a spec is a JSON Schema, with keys such as `type` and `properties`", 0..0);
    Ok(spec.ok_or_else(no_spec)?.to_string())
}

/// Null for a file with nothing in it.
pub fn to_value(source: &str) -> Result<Value, Error> {
    Ok(parse(source)?.map(|root| root.to_value()).unwrap_or_default())
}

/// Where the value at `pointer` is written, or else the nearest value that holds it.
pub fn locate(source: &str, pointer: &str) -> Option<Range<usize>> {
    let root = parse(source).ok()??;
    let (mut node, mut place) = (&root, None);
    for step in pointer.split('/').skip(1).map(|step| step.replace("~1", "/").replace("~0", "~")) {
        let child = match &node.content {
            Content::Mapping(entries) => entries.iter().find(|entry| entry.key == step).map(Entry::shown),
            Content::Sequence(items) => {
                step.parse().ok().and_then(|index: usize| items.get(index)).map(|item| (item, item.bytes.clone()))
            }
            Content::Scalar(_) => None,
        };
        let Some((child, bytes)) = child else { break };
        (node, place) = (child, Some(bytes));
    }
    place
}

struct Node {
    content: Content,
    /// A scalar's text, or a collection's start.
    bytes: Range<usize>,
    /// About how long its JSON is.
    size: usize,
    height: usize,
}

enum Content {
    Scalar(Value),
    Sequence(Vec<Rc<Node>>),
    Mapping(Vec<Entry>),
}

#[derive(Clone)]
struct Entry {
    key: String,
    key_bytes: Range<usize>,
    value: Rc<Node>,
}

impl Entry {
    /// The value, and what to underline for it: the key, with the value if that is a scalar written after it.
    fn shown(&self) -> (&Rc<Node>, Range<usize>) {
        let end = if matches!(self.value.content, Content::Scalar(_)) { self.value.bytes.end } else { 0 };
        (&self.value, self.key_bytes.start..end.max(self.key_bytes.end))
    }
}

impl Node {
    fn new(content: Content, bytes: Range<usize>) -> Self {
        let children: Vec<_> = match &content {
            Content::Scalar(_) => Vec::new(),
            Content::Sequence(items) => items.iter().map(|item| (0, item)).collect(),
            Content::Mapping(entries) => entries.iter().map(|entry| (entry.key.len(), &entry.value)).collect(),
        };
        let size = bytes.len() + 2 + children.iter().map(|(key, child)| key + child.size).sum::<usize>();
        let height = children.iter().map(|(_, child)| child.height + 1).max().unwrap_or(0);
        Self { content, bytes, size, height }
    }

    fn to_value(&self) -> Value {
        match &self.content {
            Content::Scalar(value) => value.clone(),
            Content::Sequence(items) => items.iter().map(|item| item.to_value()).collect(),
            Content::Mapping(entries) => {
                Map::from_iter(entries.iter().map(|entry| (entry.key.clone(), entry.value.to_value()))).into()
            }
        }
    }
}

fn parse(source: &str) -> Result<Option<Rc<Node>>, Error> {
    if source.len() > MAX_JSON_BYTES {
        return Err(error(format!("it is larger than the limit of {} MiB for YAML", MAX_JSON_BYTES >> 20), 0..0));
    }
    let mut reader = Reader { events: Parser::new_from_str(source), anchors: HashMap::new() };
    let mut next = || reader.node(0).map_err(|error| with_usual_cause(source, error));
    let root = next()?;
    match next()? {
        Some(second) if !matches!(second.content, Content::Scalar(Value::Null)) => {
            Err(error("a second YAML document starts here, and a file may hold only one", second.bytes.clone()))
        }
        _ => Ok(root),
    }
}

/// Text copied from a chat or a web page brings along what the parser can only call unexpected.
fn with_usual_cause(source: &str, found: Error) -> Error {
    let place =
        |needle: &str| source.find(needle).filter(|at| *at <= found.bytes.start).map(|at| at..at + needle.len());
    match (place("```"), place(":\u{a0}")) {
        _ if !found.message.starts_with(NOT_YAML) => found,
        (Some(fence), _) if source.trim_start().starts_with("```") => {
            error("a Markdown code fence must be taken off", fence)
        }
        (_, Some(space)) => error("a no-break space stands after this key, where only a plain one may", space),
        _ => found,
    }
}

struct Reader<'a> {
    events: Parser<'a, StrInput<'a>>,
    anchors: HashMap<usize, Rc<Node>>,
}

impl Reader<'_> {
    /// The next value, or `None` at the end of the collection or file.
    fn node(&mut self, depth: usize) -> Result<Option<Rc<Node>>, Error> {
        let too_deep = |bytes| error(format!("values are nested more than {MAX_DEPTH} deep"), bytes);
        while let Some((event, span)) = self.events.next_event().transpose()? {
            let bytes = span.byte_range().unwrap_or_default();
            let (content, anchor) = match event {
                _ if depth > MAX_DEPTH => return Err(too_deep(bytes)),
                Event::Scalar { value, style, anchor_id, tag, .. } => {
                    let is_text = !matches!(style, ScalarStyle::Plain { .. })
                        || tag.is_some_and(|tag| tag.is_yaml_core_schema_tag("str"));
                    (Content::Scalar(if is_text { value.into() } else { plain_scalar(&value) }), anchor_id)
                }
                Event::SequenceStart { anchor_id, .. } => {
                    let items = std::iter::from_fn(|| self.node(depth + 1).transpose());
                    (Content::Sequence(items.collect::<Result<_, _>>()?), anchor_id)
                }
                Event::MappingStart { anchor_id, .. } => (Content::Mapping(self.entries(depth + 1)?), anchor_id),
                Event::Alias { anchor_id, .. } => {
                    let anchored = self.anchors.get(&anchor_id).cloned();
                    return anchored.map(Some).ok_or_else(|| error("this alias is inside its own anchor", bytes));
                }
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => break,
                _ => continue,
            };
            let node = Rc::new(Node::new(content, bytes.clone()));
            if node.height > MAX_DEPTH {
                return Err(too_deep(bytes));
            }
            if node.size > MAX_JSON_BYTES {
                return Err(error(format!("this comes to more than {} MiB of JSON", MAX_JSON_BYTES >> 20), bytes));
            }
            self.anchors.insert(anchor, node.clone());
            return Ok(Some(node));
        }
        Ok(None)
    }

    fn entries(&mut self, depth: usize) -> Result<Vec<Entry>, Error> {
        let mut entries = Vec::new();
        // For each key, its position, and whether it came from a `<<`, which the mapping's own keys override.
        let mut known = HashMap::<String, (usize, bool)>::new();
        while let Some(key) = self.node(depth)? {
            let key_bytes = key.bytes.clone();
            let key = match &key.content {
                Content::Scalar(Value::String(text)) => text.clone(),
                Content::Scalar(other) => other.to_string(),
                _ => return Err(error("a key must be text", key_bytes)),
            };
            let value = self.node(depth)?.ok_or_else(|| error("this key has no value", key_bytes.clone()))?;
            // In quotes it is a key like any other.
            let is_merge = key == "<<" && key_bytes.len() == 2;
            let added = if is_merge { merged(&value)? } else { vec![Entry { key, key_bytes, value }] };
            for entry in added {
                match known.get_mut(&entry.key) {
                    Some(_) if is_merge => {}
                    Some((_, false)) => return Err(error(format!("`{}` is given twice", entry.key), entry.key_bytes)),
                    Some((position, was_merged)) => (entries[*position], *was_merged) = (entry, false),
                    None => {
                        known.insert(entry.key.clone(), (entries.len(), is_merge));
                        entries.push(entry);
                    }
                }
            }
        }
        Ok(entries)
    }
}

fn merged(node: &Node) -> Result<Vec<Entry>, Error> {
    match &node.content {
        Content::Mapping(entries) => Ok(entries.clone()),
        Content::Sequence(items) => Ok(items.iter().map(|item| merged(item)).collect::<Result<Vec<_>, _>>()?.concat()),
        Content::Scalar(_) => Err(error("`<<` merges a mapping, or a list of them", node.bytes.clone())),
    }
}

/// An unquoted scalar, by YAML 1.2: `no` and `NO` are text. So is `007`, whose zeros a number would lose.
fn plain_scalar(text: &str) -> Value {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "true" | "True" | "TRUE" => true.into(),
        "false" | "False" | "FALSE" => false.into(),
        _ => number(text).map_or_else(|| text.into(), Value::Number),
    }
}

/// YAML also allows `+1`, `.5` and `5.`.
fn number(text: &str) -> Option<Number> {
    let (sign, digits) = match text.strip_prefix('-') {
        Some(digits) => ("-", digits),
        None => ("", text.strip_prefix('+').unwrap_or(text)),
    };
    let zero = if digits.starts_with('.') && digits.len() > 1 { "0" } else { "" };
    format!("{sign}{zero}{}", digits.strip_suffix('.').unwrap_or(digits)).parse().ok()
}

fn error(message: impl Into<String>, bytes: Range<usize>) -> Error {
    Error { message: message.into(), bytes }
}

impl From<ScanError> for Error {
    fn from(scan: ScanError) -> Self {
        let at = scan.marker().byte_offset().unwrap_or(0);
        error(format!("{NOT_YAML}: {}", scan.info()), at..at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn order_and_digits_are_kept() {
        assert_eq!(
            to_json("z: 1.10\na: 12345678901234567890.123456789\nm: [.5, -.5, +2, 5., '3', !!str 4]").unwrap(),
            r#"{"z":1.10,"a":12345678901234567890.123456789,"m":[0.5,-0.5,2,5,"3","4"]}"#
        );
    }

    #[test]
    fn words_that_older_yaml_took_for_values_are_text() {
        assert_eq!(
            to_json("---\na: [NO, yes, 007, 2026-01-02, ., true, ~]\n404: x # a comment\nb:\n---\n").unwrap(),
            r#"{"a":["NO","yes","007","2026-01-02",".",true,null],"404":"x","b":null}"#
        );
    }

    #[test]
    fn aliases_and_merges_are_expanded() {
        assert_eq!(
            to_json("a: &m {x: 1, y: 2}\nb: *m\nc: {<<: *m, y: 3}\nd: {y: 4, <<: [*m]}").unwrap(),
            r#"{"a":{"x":1,"y":2},"b":{"x":1,"y":2},"c":{"x":1,"y":3},"d":{"y":4,"x":1}}"#
        );
    }

    #[test]
    fn mistakes_are_refused_at_their_line() {
        let doubling: String = (1..40).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)).collect();
        for (source, line, message) in [
            ("a: 1\nb: 2\na: 3", 3, "given twice"),
            ("a: 1\nb: c: d", 2, "not valid YAML"),
            ("a: 1\n---\nb: 2", 3, "second YAML document"),
            ("a: 1\nb: &b [*b]", 2, "its own anchor"),
            ("# nothing\n", 1, "JSON Schema"),
            ("```yaml\na: 1\n```", 1, "code fence"),
            ("a:\n  b:\u{a0}1\n  c: 2", 2, "no-break space"),
            (&"- a\n".repeat(MAX_JSON_BYTES / 4 + 1), 1, "limit of 8 MiB"),
            ("- a", 1, "JSON Schema"),
            (&format!("a: {}{}", "[".repeat(200), "]".repeat(200)), 1, "nested"),
            (&format!("a0: &a0 x\n{doubling}"), 22, "MiB"),
        ] {
            let error = to_json(source).unwrap_err();
            assert!(error.message.contains(message), "{source}: {error:?}");
            assert_eq!(source[..error.bytes.start].matches('\n').count() + 1, line, "{source}");
        }
    }

    #[test]
    fn pointers_lead_to_their_text() {
        let source = "tïtle: é\nproperties:\n  a/b:\n    x-lable: Total\nx-rules:\n  - one\n  - check: two\n";
        let text_at = |pointer| locate(source, pointer).map(|bytes| &source[bytes]);
        assert_eq!(text_at("/properties/a~1b/x-lable"), Some("x-lable: Total"));
        assert_eq!(text_at("/properties/a~1b/absent"), Some("a/b"));
        assert_eq!(text_at("/x-rules/0"), Some("one"));
        assert_eq!(text_at("/x-rules/1/check"), Some("check: two"));
        assert_eq!(text_at(""), None);
    }
}
