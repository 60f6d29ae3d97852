//! What the examples show of each field: the traits of the places that are its own, and of others that are not.

use std::collections::{BTreeMap, BTreeSet};

use super::{Material, dice::Dice};
use crate::{
    checks::{Check, Content, Hit, NodeId, Trait, TraitScorer},
    spec::{
        Sort,
        lesson::{self, Holds},
    },
    text::{Run, Text},
    wire::Severity,
};

/// More examples of a field, and of all fields together, would teach little and take much memory.
const CONTESTS: usize = 600;
const ALL_CONTESTS: usize = 10_000;
/// So many items of a list are looked at. Its rows are much alike.
const ITEMS: usize = 5;
/// Of a value's other places, so many are taken from beside it, and so many in all.
const BESIDE: usize = 12;
const OTHERS: usize = 64;
/// A document's places past so many are not looked at.
const MOST_PLACES: usize = 20_000;

/// The numbers of a place's traits.
pub type Place = Vec<u32>;

/// One value, null or list of an example.
pub struct Contest {
    /// Its place among the samples.
    pub sample: usize,
    pub pointer: String,
    pub weight: f32,
    /// One or more of these is the field's. None for a null.
    pub own: Vec<Place>,
    pub others: Vec<Place>,
}

/// All that was seen of one subject.
pub struct Seen {
    pub holds: Holds,
    pub is_list: bool,
    pub contests: Vec<Contest>,
    pub traits: Vec<Trait>,
    numbers: BTreeMap<u32, u32>,
    /// The documents that have an example of it, also one that is not printed.
    pub documents: usize,
    /// The values that their documents do not print, each with its sample.
    pub unprinted: Vec<(usize, String)>,
    /// The samples in which its value is called outdated.
    pub outdated: Vec<usize>,
    /// For each example, its sample, and how many values it has: none for a null, and any number for a list.
    pub lengths: Vec<(usize, usize)>,
}

/// Adds the sample at `at` to what was seen of each subject that is `wanted`.
pub fn observe(material: &Material, check: &Check, at: usize, wanted: &[bool], seen: &mut [Seen]) {
    let (sample, subjects) = (&material.samples[at], &material.subjects);
    let (vouched, mut dice) = (sample.vouched(check), Dice::new(sample.hash));
    // A partial record often leaves out what its document lacks.
    for node in check.nodes.iter().filter(|node| node.content == Content::Omitted && !node.field.is_in_list) {
        let subject = subjects.of_field(check, node.field).filter(|subject| !seen[*subject].is_list);
        subject.into_iter().for_each(|subject| seen[subject].lengths.push((at, 0)));
    }
    let most = CONTESTS.min(ALL_CONTESTS / seen.len().max(1));
    let items = if material.samples.len() * ITEMS > most { 2 } else { ITEMS };
    let nodes = subjects.nodes(check, |id| vouched[id]);
    for ((mut ids, seen), _) in nodes.into_iter().zip(seen).zip(wanted).filter(|(_, is_wanted)| **is_wanted) {
        let holds = seen.holds;
        seen.documents += usize::from(!ids.is_empty());
        let unprinted = ids.iter().map(|id| &check.nodes[*id]).filter(|node| node.is_faulty && node.is_unprinted());
        seen.unprinted.extend(unprinted.map(|node| (at, node.pointer.clone())));
        let mut outdated = check.judgements.iter().filter(|judgement| judgement.is_called_outdated());
        seen.outdated.extend(outdated.any(|judgement| ids.binary_search(&judgement.id).is_ok()).then_some(at));
        dice.keep(&mut ids, items);
        for &id in ids.iter().filter(|id| holds != Holds::Answers && !is_misshapen(check, **id)) {
            let (node, scorer) = (&check.nodes[id], TraitScorer { check, id, holds, lesson: None });
            seen.lengths.push((at, node.children.len() + usize::from(node.has_value())));
            let mut owns = own_places(check, id, holds);
            dice.keep(&mut owns, items.min(most.saturating_sub(seen.contests.len())));
            let weight = sample.weight() / libm::sqrtf((ids.len() * owns.len()) as f32);
            for own in owns {
                let others = other_places(check, id, holds, &own, &mut dice);
                let [own, others] = [own, others].map(|hits| hits.iter().map(|it| seen.place(&scorer, *it)).collect());
                seen.contests.push(Contest { sample: at, pointer: node.pointer.clone(), weight, own, others });
            }
        }
    }
}

fn is_misshapen(check: &Check, id: NodeId) -> bool {
    let node = &check.nodes[id];
    let is_of_schema = |rule: &str| matches!(rule, "schema" | "format");
    let mut errors = check.findings.iter().filter(|finding| finding.severity == Severity::Error);
    node.is_faulty && errors.any(|error| error.field == node.pointer && is_of_schema(&error.rule))
}

/// The places of a value, or of each item of a list. A null has none, and what is not printed teaches nothing.
fn own_places<'a>(check: &Check<'a>, id: NodeId, holds: Holds) -> Vec<Vec<Hit<'a>>> {
    let node = &check.nodes[id];
    let hits = |id: NodeId| Some(check.own_places(id)).filter(|it| !it.is_empty());
    match node.content {
        _ if node.is_denied() => vec![Vec::new()],
        Content::List if holds == Holds::Rows => {
            check.rows_of(id).iter().map(|row| vec![check.text.line(row.line).into()]).collect()
        }
        Content::List => node.children.iter().filter_map(|item| hits(*item)).collect(),
        _ => hits(id).into_iter().collect(),
    }
}

/// Those that a model may take for it, and enough of the rest to show what its place is not like.
fn other_places<'a>(check: &Check<'a>, id: NodeId, holds: Holds, own: &[Hit<'a>], dice: &mut Dice) -> Vec<Hit<'a>> {
    let (text, node) = (check.text, &check.nodes[id]);
    let mut rest = match check.item_of(id) {
        _ if holds == Holds::Rows => check.lines_like_rows(id),
        Some(item) => places(check, holds, with_next_lines(text, item.between_rows), OTHERS),
        None => places(check, holds, text.all(), MOST_PLACES),
    };
    let is_other = |hit: &Hit| holds == Holds::Rows || !check.is_own_place(id, hit.run);
    rest.retain(is_other);
    let mut others = Vec::new();
    if holds != Holds::Rows {
        let siblings =
            check.nodes[node.parent].children.iter().take(OTHERS).flat_map(|id| check.nodes[*id].hits.iter().take(3));
        others.extend(siblings.filter(|hit| rest.iter().any(|place| place.run.overlaps(hit.run))).take(BESIDE));
        others
            .extend(check.candidates(node.field).iter().take(BESIDE).map(|printed| check.hit_at(node.field, printed)));
        others.retain(is_other);
    }
    for hit in own.iter().take(2) {
        let at = rest.partition_point(|place| place.run.from < hit.run.from);
        others.extend(&rest[at.saturating_sub(BESIDE / 2)..rest.len().min(at + BESIDE / 2)]);
    }
    // One place after each word comes first, as a table has hundreds that are alike.
    dice.keep(&mut rest, MOST_PLACES);
    let word_before =
        |hit: &Hit| (0..hit.run.from).rev().take(6).find(|at| text.token(*at).is_letters()).map(|at| text.word(at));
    let mut known = BTreeSet::new();
    let (novel, alike): (Vec<Hit>, Vec<Hit>) = rest.iter().partition(|hit| known.insert(word_before(hit)));
    others.extend(novel.into_iter().chain(alike).take(OTHERS));
    let mut known = BTreeSet::new();
    others.retain(|hit| known.insert((hit.run.from, hit.run.to)));
    others.truncate(OTHERS);
    if holds == Holds::Values(Sort::Words) {
        others.extend(own.iter().take(2).filter_map(|hit| cut_short(check, hit.run)).map(Hit::from));
    }
    others
}

pub fn places<'a>(check: &Check<'a>, holds: Holds, within: Run, most: usize) -> Vec<Hit<'a>> {
    let mut places = Vec::new();
    check.add_places(holds, within, most, &mut places);
    places
}

pub fn with_next_lines(text: &Text, run: Run) -> Run {
    text.lines(text.line_of(run).saturating_sub(1)..text.before(run.to).line() + 2)
}

/// The first word of a name, where that is less than half of it.
pub fn cut_short(check: &Check, run: Run) -> Option<Run> {
    let text = check.text;
    let first = Run::new(run.from, (run.from + 1..run.to).find(|at| !text.token(*at).is_attached())?);
    (2 * text.squeezed(first).len() < text.squeezed(run).len() && !text.squeezed(first).is_empty()).then_some(first)
}

impl Seen {
    pub fn new(holds: Holds, is_list: bool) -> Self {
        Self {
            holds,
            is_list,
            contests: Vec::new(),
            traits: Vec::new(),
            numbers: BTreeMap::new(),
            documents: 0,
            unprinted: Vec::new(),
            outdated: Vec::new(),
            lengths: Vec::new(),
        }
    }

    fn place<'a>(&mut self, scorer: &TraitScorer<'_, 'a>, hit: Hit<'a>) -> Place {
        let mut traits = Vec::with_capacity(64);
        scorer.score(hit, Some(&mut traits));
        let number = |found: Trait| {
            *self.numbers.entry(lesson::key(found.group, &[&found.name])).or_insert_with(|| {
                self.traits.push(found);
                self.traits.len() as u32 - 1
            })
        };
        let mut place: Place = traits.into_iter().map(number).collect();
        place.shrink_to_fit();
        place
    }
}
