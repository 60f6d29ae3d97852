//! The errors that the scorer raises. Each needs hard evidence, and a confidence that leaves no room.

use super::{
    Judgement,
    assignment::CLOSE,
    cues,
    judgement::{Answer, confidence, together},
    values,
};
use crate::{
    checks::{
        context::Check,
        lookup::{Match, Printed, Standing, is_money},
        record::Content,
    },
    read::{
        meaning::Meaning::{Customer, Vendor},
        party,
    },
    rule::Value,
    spec::Sort,
    text::Run,
    wire::{Code, Confidence, Status},
};

/// With nothing against it but a rival, a value must be less likely still.
const OUTWEIGHED: Confidence = Confidence::thousandths(400);
/// A model takes whatever it is offered, so a candidate needs this much.
const OFFERED: Confidence = Confidence::thousandths(970);
/// A key that comes again further away mostly belongs to another part of the document, and the cues weigh that.
const FORM_LINES: usize = 12;

pub fn value(check: &mut Check, judgement: &mut Judgement) {
    if judgement.is_favoured() {
        return;
    }
    let (node, own) = (&check.nodes[judgement.id], judgement.own);
    let is_the_vendors =
        |rival: &&Answer| own.cues.meets(cues::IN_THE_CUSTOMERS_BLOCK) && rival.cues.meets(cues::IN_THE_VENDORS_BLOCK);
    // The blocks are found by the record's names, so they prove nothing where one of those is wrong.
    let is_misnamed =
        [Vendor, Customer].iter().filter_map(|party| check.with_meaning(*party)).any(|id| check.nodes[id].is_faulty);
    let vendors_own = judgement
        .rivals
        .iter()
        .find(is_the_vendors)
        .filter(|_| !is_misnamed)
        .map(|rival| printed(check, judgement, rival));
    let rival = vendors_own.or_else(|| plain_rival(check, judgement));
    let is_refuted = match node.content {
        // Null cannot be accepted here anyway, so any rival is worth another look.
        Content::Null if node.field.is_essential => !judgement.rivals.is_empty(),
        Content::Null => rival.is_some() && judgement.confidence < Confidence::LIKELY,
        _ if own.naming.standing() == Standing::Rival && !own.cues.meets(cues::BORNE_OUT) => {
            judgement.confidence < Confidence::LIKELY
        }
        _ if vendors_own.is_some() => judgement.confidence < Confidence::LIKELY,
        // A value with a label of its own, however loose, may be a second true one.
        _ => {
            rival.is_some()
                && own.naming.label.max(own.naming.key) < Match::Possible
                && judgement.confidence < OUTWEIGHED
        }
    };
    if is_refuted {
        let any = judgement
            .rivals
            .first()
            .filter(|_| node.content == Content::Null)
            .map(|any| printed(check, judgement, any));
        let rival = rival.or(any).cloned();
        raise(check, judgement, rival.as_ref());
    } else {
        // A model that cannot find a value answers null as often as it is asked.
        let is_given_up = own.cues.meets(cues::SELDOM_ABSENT) && own.cues.meets(cues::A_RIVAL_FITS_AS_WELL);
        let is_outweighed = (rival.is_some() || is_given_up) && judgement.confidence < Confidence::UNKNOWN;
        judgement.is_contested = is_outweighed || own.cues.meets(cues::CONTESTED);
    }
}

/// Whether a form repeats the value's key, with another value. However well the key fits, it then picks neither.
pub fn has_twin(check: &Check, judgement: &Judgement) -> bool {
    let (own, text) = (&judgement.own, check.text);
    let opens_cell = |answer: &Answer| {
        answer.naming.standing() >= Standing::General && text.token(answer.naming.run.from).starts_cell()
    };
    // With any further words, as in "Total per week".
    let key = |answer: &Answer| {
        let from = answer.naming.run.from;
        text.squeezed(Run::new(from, text.cell_end(from).min(answer.place.from)))
    };
    let is_twin = |rival: &Answer| {
        // A sum is often printed again with more in it, as a total is after a tip. There the cues know better.
        let are_whole_keys =
            !is_money(check.nodes[judgement.id].field) && own.naming.key.min(rival.naming.key) == Match::Specific;
        opens_cell(rival)
            && (are_whole_keys || !judgement.is_unrivalled())
            && rival.naming.run != own.naming.run
            && text.line_of(rival.naming.run).abs_diff(text.line_of(own.naming.run)) <= FORM_LINES
            && key(rival) == key(own)
            && !rival.cues.meets(cues::BOTH_TRUE.union(cues::UNSURE).union(cues::TAKEN))
    };
    // A stated meaning has cues of its own for this, such as whose block a tax id stands in.
    // Two names under one key may both be true.
    let node = &check.nodes[judgement.id];
    node.field.is_inferred
        && super::values::sort_of(node) != Sort::Words
        && !own.cues.meets(cues::BORNE_OUT)
        && opens_cell(own)
        && judgement.rivals.iter().any(is_twin)
}

fn printed<'c>(check: &'c Check, judgement: &Judgement, rival: &Answer) -> &'c Printed {
    &check.candidates(check.nodes[judgement.id].field)[rival.candidate]
}

/// Another value that stands plainly under the field's own label, where the record's does not.
fn plain_rival<'c>(check: &'c Check, judgement: &Judgement) -> Option<&'c Printed> {
    let own = judgement.own.naming.standing();
    let is_plain = |rival: &&Answer| {
        let printed = printed(check, judgement, rival);
        printed.standing > own.max(Standing::Unlabelled)
            && !rival.cues.meets(cues::BOTH_TRUE.union(cues::UNSURE))
            && is_value_of_its_label(check, judgement, printed)
    };
    judgement
        .rivals
        .iter()
        .filter(is_plain)
        .max_by_key(|rival| rival.points)
        .map(|rival| printed(check, judgement, rival))
}

/// What follows a label may be the next label and not its value, unless it holds a figure or the layout pairs the two.
fn is_value_of_its_label(check: &Check, judgement: &Judgement, printed: &Printed) -> bool {
    let (text, line) = (check.text, check.text.line_of(printed.run));
    let Value::Text(words) = &printed.value else { return true };
    // "Policy: PX-4; Holder: Ann Lee" is a form, however long its line.
    let is_listed = |mark: usize| text.token(mark).mark == b';';
    if text.token(printed.label.to).mark == b':'
        && (is_listed(printed.run.to) || is_listed(printed.label.from.wrapping_sub(1)))
    {
        return true;
    }
    let is_beside = text.line_of(printed.label) == line
        && !text.is_prose(line)
        && text.token(text.cell(printed.label.from).from).starts_cell();
    let is_alone_below = text.line_around(printed.run) == printed.run
        && text.squeezed(text.line(line.wrapping_sub(1))) == text.squeezed(printed.label);
    let is_stacked = (is_alone_below || text.is_grid(line))
        && !party::is_label(text, printed.run)
        && check.nodes[judgement.id].content == Content::Null;
    let is_a_heading = printed.run.tokens().len() == 1 && text.is_upper_case(printed.run.from);
    let is_keyed = !party::is_label(text, printed.run)
        && (text.token(printed.label.to).mark == b':' || (matches!(text.cell_count(line), 1 | 2 | 4) && !is_a_heading));
    let is_as_long =
        check.nodes[judgement.id].text().is_none_or(|own| own.len() < 2 * words.len() && words.len() < 2 * own.len());
    if text.has_digits(printed.run) {
        is_as_long && (is_beside || words.len() > 4) && !text.is_prose(line)
    } else {
        (is_beside && is_keyed) || is_stacked
    }
}

fn raise(check: &mut Check, judgement: &Judgement, rival: Option<&Printed>) {
    let Judgement { id, own, .. } = *judgement;
    let found = match (own.place.is_empty(), own.naming.standing() != Standing::Rival) {
        (true, _) => None,
        (false, true) => Some(format!("that comes from {}", check.cite(own.place))),
        (false, false) => Some(format!(
            "line {} prints that under {}",
            check.text.line_number(own.place),
            check.quote(own.naming.run)
        )),
    };
    let reasons: Vec<String> = found.into_iter().chain(rival.map(|rival| check.prints(rival))).collect();
    let message = format!("{}, but {}.", check.claim(id), reasons.join("; "));
    let (code, rule) = match check.nodes[id].content {
        Content::Null => (Code::MissedValue, "left_empty"),
        _ if own.place.is_empty() => (Code::NotInSource, "printed"),
        _ => (Code::WrongFieldPlacement, "placement"),
    };
    if code == Code::NotInSource {
        check.nodes[id].status = Some(Status::NotFound);
    }
    let hit = check.nodes[id].hits.first().copied();
    let owner = check.singles.iter().copied().take(400).find(|other| {
        let field = check.nodes[*other].field;
        let is_alike = *other != id && field.kind == check.nodes[id].field.kind && field.holds_one_value();
        is_alike && hit.is_some_and(|hit| check.standing(field, &hit) >= Standing::General)
    });
    check.raise(code, rule, id, message).candidate(rival).at([own.place]).related(owner.as_slice());
}

/// Takes back each candidate for a single value that would not itself be confirmed with room to spare.
pub fn keep_sure_candidates(check: &mut Check) {
    for at in 0..check.findings.len() {
        let Some(offered) = &check.findings[at].candidate else { continue };
        let is_it = |id: &&usize| check.nodes[**id].pointer == check.findings[at].field;
        let Some(&id) = check.singles.iter().find(is_it).filter(|id| values::has_rivals(check.nodes[**id].field))
        else {
            continue;
        };
        let candidates = check.candidates(check.nodes[id].field);
        let (weights, rivals) = (&check.settings.weights, values::rivals(check, id));
        let is_offered = |rival: &&Answer| candidates[rival.candidate].value.to_string() == *offered;
        let judged = check.judgements.iter().find(|judgement| judgement.id == id && !judgement.own.place.is_empty());
        let is_alone = |rival: &&Answer| {
            rivals.iter().all(|other| {
                is_offered(&other) || other.cues.meets(cues::BOTH_TRUE) || other.points + CLOSE < rival.points
            })
        };
        let is_sure = rivals.iter().find(is_offered).filter(is_alone).is_some_and(|rival| {
            let others = rivals.iter().filter(|other| !is_offered(other)).map(|other| weights.points(other.cues));
            let replaced = judged.map(|judged| weights.points(values::as_rival(&judged.own)));
            confidence(weights.points(values::as_claim(check, id, rival)) - together(others.chain(replaced))) >= OFFERED
        });
        if !is_sure {
            check.findings[at].candidate = None;
        }
    }
}
