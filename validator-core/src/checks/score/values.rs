//! The answers for a field outside the rows: the record's value at its best place or its null, and each rival.

use super::{
    Cues, Judgement,
    cues::{self, claim::Claim, null::Null, rival::Rival},
    judgement::Answer,
    sighting::Sighting,
};
use crate::{
    checks::{
        context::Check,
        lookup::{Match, Printed, Standing},
        presence,
        record::{Content, Hit, Node, NodeId},
        worked_out,
    },
    read::{meaning::Meaning, time},
    spec::{Field, Sort},
    text::Run,
    wire::{Kind, Status},
};

/// How many places of a value, and how many rivals, are weighed.
const PLACES: usize = 16;
const RIVALS: usize = 24;
/// A place with so many points ends the search for a better one.
const PLAIN: i32 = 380;
/// Even a rival under a label of its own would leave a value with so many points confirmed.
const DECISIVE: i32 = 650;
/// So many tokens leave nothing to sum up.
const BRIEF: usize = 6;
/// In a longer list of plain values, one item's rivals are no concern of the others.
const SHORT_LIST: usize = 50;

pub fn judge(check: &mut Check, id: NodeId) -> Option<Judgement> {
    let node = &check.nodes[id];
    let is_plain_item = check.nodes[node.parent].content == Content::List;
    if id == 0 || node.field.role.is_some() || node.is_faulty || (node.field.is_in_list && !is_plain_item) {
        return None;
    }
    // The model's own words are its own, unless the document has a place for them.
    let is_own_words = node.field.may_be_reworded && check.printed_for(node.field).is_empty();
    if is_own_words || !has_rivals(node.field) {
        return None;
    }
    let sort = sort_of(node);
    let mut judgement = match node.content {
        Content::Null if !is_plain_item => {
            let null = Null::new(check, id, sort);
            // Any words may be a field's, so the first that are left over tell a person nothing.
            let unexplained = null.unexplained.filter(|_| !matches!(sort, Sort::Words | Sort::Code));
            Judgement { unexplained, ..Judgement::of_cues(id, cues::of_null(&null)) }
        }
        _ if !node.is_looked_up() => return None,
        _ if node.hits.is_empty() && !is_open_though_unprinted(check, id) => return None,
        _ => {
            let mut own = put_best_place_first(check, id, sort);
            let claim = Claim::new(check, id, sort);
            own.cues = own.cues.union(cues::of_field(&claim)).union(cues::of_claim(&claim));
            Judgement::new(id, own)
        }
    };
    if !is_plain_item && !is_beyond_rivals(check, &judgement) {
        judgement.rivals = rivals(check, id);
    }
    Some(judgement)
}

/// Whether a field's value is one of the document's own, so that another can be taken for it.
pub fn has_rivals(field: &Field) -> bool {
    field.holds_one_value()
        && !matches!(field.kind, Kind::Quote | Kind::FreeText | Kind::Choice | Kind::Currency | Kind::Country)
}

/// It may follow from other values, or be a few of the model's words where the document has a few of its own.
fn is_open_though_unprinted(check: &Check, id: NodeId) -> bool {
    let node = &check.nodes[id];
    let is_brief = |printed: &Printed| printed.run.tokens().len() <= BRIEF;
    let is_reworded = || presence::may_be_unprinted(check, id) && check.printed_for(node.field).iter().any(is_brief);
    node.is_derivable || worked_out::is_possible(check, id) || is_reworded()
}

pub fn sort_of(node: &Node) -> Sort {
    match (node.field.sort(), node.content) {
        (_, Content::Date(_)) => Sort::Date,
        (Sort::Words, Content::Text(text)) if time::parse_iso(text).is_some() => Sort::Time,
        (Sort::Words, Content::Text(text)) if !text.contains(' ') && text.contains(|c: char| c.is_ascii_digit()) => {
            Sort::Code
        }
        (sort, _) => sort,
    }
}

/// Gives the answer for that place.
fn put_best_place_first(check: &mut Check, id: NodeId, sort: Sort) -> Answer {
    let node = &check.nodes[id];
    let is_in_long_list = check.nodes[node.parent].children.len() > SHORT_LIST && node.field.is_in_list;
    let places = &node.hits[..node.hits.len().min(if is_in_long_list { 1 } else { PLACES })];
    let is_timed = places.iter().any(|hit| has_its_time(check, node, hit));
    let (mut best, mut is_of_another_year): (Option<(usize, Answer)>, _) = (None, false);
    for (at, hit) in places.iter().enumerate().filter(|(_, hit)| !is_timed || has_its_time(check, node, hit)) {
        let answer = answer(&Sighting::new(check, id, sort, *hit, places));
        is_of_another_year |= answer.cues.meets(cues::IN_ANOTHER_YEARS_COLUMN);
        if best.is_none_or(|(_, known)| answer.points > known.points) {
            best = Some((at, answer));
        }
        if answer.naming.standing() >= Standing::General && answer.points >= PLAIN {
            break;
        }
    }
    let Some((at, mut answer)) = best else { return Answer::default() };
    // A sentence that repeats a figure does not change the year that its table gives it.
    if !answer.cues.meets(cues::IN_ITS_YEARS_COLUMN) && is_of_another_year {
        answer.cues = answer.cues.union(cues::IN_ANOTHER_YEARS_COLUMN);
    }
    // A value that follows from others may also be printed by chance.
    let standing = answer.naming.standing();
    let is_by_chance =
        standing == Standing::Rival || (standing == Standing::Unlabelled && node.field.kind != Kind::Number);
    if node.is_derivable && is_by_chance && node.status != Some(Status::Derived) {
        check.nodes[id].hits.clear();
        return Answer::default();
    }
    check.nodes[id].hits.swap(0, at);
    answer
}

/// Of the places of a date-time's day, its own is the one that its time follows.
fn has_its_time(check: &Check, node: &Node, hit: &Hit) -> bool {
    let clock = node.json.as_str().filter(|_| matches!(node.content, Content::Date(_))).and_then(|text| text.get(11..));
    let next = || check.document.times_within(Run::new(hit.run.to, hit.run.to + 3));
    clock.and_then(time::parse_iso).is_some_and(|clock| next().iter().any(|time| time.may_be(clock)))
}

fn answer(sighting: &Sighting) -> Answer {
    let cues = cues::of_place(sighting);
    let points = sighting.check.settings.weights.points(cues);
    Answer { cues, points, place: sighting.run, naming: sighting.naming, candidate: 0 }
}

/// The search for rivals reads the whole document, and is not worth it where none could matter.
fn is_beyond_rivals(check: &Check, judgement: &Judgement) -> bool {
    let (own, field) = (&judgement.own, check.nodes[judgement.id].field);
    let is_enough = match field.meaning {
        // Fraud adds a second account, and a plain schema's name may fit several keys.
        _ if field.is_inferred || field.kind == Kind::Iban => false,
        Some(Meaning::DocumentNumber | Meaning::PurchaseOrder | Meaning::Customer) => {
            own.naming.label == Match::Specific
        }
        Some(Meaning::GoverningLaw) => own.naming.label >= Match::General,
        _ => own.naming.label >= Match::General && check.settings.weights.points(own.cues) >= DECISIVE,
    };
    is_enough && !own.naming.run.is_empty() && !own.cues.casts_suspicion()
}

/// Each other value among the candidates, at its best place.
pub fn rivals(check: &Check, id: NodeId) -> Vec<Answer> {
    let sort = sort_of(&check.nodes[id]);
    let candidates = check.candidates(check.nodes[id].field);
    let mut rivals: Vec<Answer> = Vec::new();
    for (at, printed) in candidates.iter().enumerate().filter(|(_, printed)| !check.holds(id, printed)).take(RIVALS) {
        let hit = check.hit_at(check.nodes[id].field, printed);
        let is_a_name = check.nodes[id].field.kind == Kind::Name;
        let same = is_a_name.then(|| check.text.find(check.text.squeezed(hit.run), check.text.all()));
        let places: Vec<Hit> = same.into_iter().flatten().take(4).map(Hit::from).collect();
        let is_plain = printed.standing >= Standing::General;
        let sightings =
            [hit].into_iter().chain(places.iter().copied().filter(|other| other.run != hit.run && !is_plain).take(1));
        let weighed = sightings.map(|hit| Sighting::new(check, id, sort, hit, &places)).map(|it| (answer(&it), it));
        let Some((best, sighting)) = weighed.max_by_key(|(answer, _)| answer.points) else { continue };
        let cues = best.cues.union(cues::of_rival(&Rival { sighting: &sighting, printed }));
        let rival = Answer { cues, candidate: at, ..best };
        match rivals.iter_mut().find(|known| candidates[known.candidate].value == printed.value) {
            Some(known) if rival.points > known.points => *known = rival,
            Some(_) => {}
            None => rivals.push(rival),
        }
    }
    rivals
}

/// The cues that a rival would have, were it the record's value.
pub fn as_claim(check: &Check, id: NodeId, rival: &Answer) -> Cues {
    let node = &check.nodes[id];
    rival.cues.without(cues::RIVAL).union(cues::of_field(&Claim::new(check, id, sort_of(node))))
}

/// The cues that the record's value would have, were it a rival.
pub fn as_rival(own: &Answer) -> Cues {
    own.cues.of_the_place().union(cues::AS_RIVAL)
}
