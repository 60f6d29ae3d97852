//! Is this the kind of document that the spec is for, and only one of them? If not, no retry fixes the record.

use crate::{
    checks::{conflicts::SEVERAL_DOCUMENTS, context::Check, record::Content},
    read::{
        diff::Change,
        gap,
        label::Label,
        meaning::{Family, Meaning},
        vocabulary::{self, Phrase},
    },
    text::Run,
    wire::{Code, Confidence, Finding, SourceKind},
};

const RULE: &str = Finding::DOCUMENT_KIND;
/// A title stands within this many lines of the top.
const TITLE_LINES: usize = 14;

pub fn check(check: &mut Check) {
    let title = check.spec.title();
    if check.text.squeezed(check.text.all()).is_empty() && check.spec.source == SourceKind::Text {
        check.raise(
            Code::MissingFromSource,
            RULE,
            0,
            "The document has no text. If it is a scan, supply its transcription.".into(),
        );
    } else if check.spec.source == SourceKind::Diff {
        // A diff that only renames files has no hunks.
        let has = |mark| check.text.source().contains(mark);
        let mut lines = check.document.diff().iter().flat_map(|file| &file.lines);
        if lines.all(|line| line.change == Change::Kept) && (!has("diff --git ") || has("@@ -")) {
            check.raise(
                Code::MissingFromSource,
                RULE,
                0,
                "The document is not a unified diff. Supply the output of git diff, without colour or --word-diff."
                    .into(),
            );
        }
    } else if let Some(run) = gap::garbled(check.text) {
        let message = format!(
            "The document's text is codes for glyphs, as on {}. Supply a transcription of its pages.",
            check.cite(run)
        );
        // Nothing can be found in such a text, so no other finding says anything of the record.
        check.findings.clear();
        check.raise(Code::Illegible, RULE, 0, message).at([run]);
    } else if !check.spec.documents.is_empty() && is_diff(check) {
        let message = format!("The document is a diff, and the spec is for: {title}. Check that it is the right one.");
        check.raise(Code::MissingFromSource, RULE, 0, message);
    } else if let Some(run) = wrong_title(check) {
        let message = format!(
            "The document calls itself {}, and the spec is for: {title}. Check that it is the right one.",
            check.quote(run)
        );
        check.raise(Code::MissingFromSource, RULE, 0, message).at([run]);
    } else if check.findings.is_empty() && is_all_denied(check) {
        let kind = if title == "document" { String::new() } else { format!(": {title}") };
        let message =
            format!("The document gives nothing that the spec asks for. Check that it is the right kind{kind}.");
        check.raise(Code::MissingFromSource, RULE, 0, message);
    }
    if check.findings.iter().any(|finding| finding.rule == RULE || finding.rule == SEVERAL_DOCUMENTS) {
        check.findings.iter_mut().for_each(|finding| finding.retryable = false);
    }
}

fn is_diff(check: &Check) -> bool {
    let starts = |mark| check.text.source().starts_with(mark);
    starts("diff --git ") || (starts("--- ") && check.document.diff().iter().any(|file| !file.lines.is_empty()))
}

fn is_all_denied(check: &Check) -> bool {
    let asked = || check.nodes.iter().filter(|node| node.field.role.is_none());
    let is_half_filled = asked().any(|node| node.content == Content::Omitted);
    let is_open = check.judgements.iter().any(|it| it.confidence < Confidence::UNKNOWN && !it.rivals.is_empty());
    asked().any(|node| node.is_denied()) && !is_open && !is_half_filled && !asked().any(|node| node.has_value())
}

fn wrong_title(check: &Check) -> Option<Run> {
    if check.spec.documents.is_empty() && !check.spec.is_for_invoices {
        return None;
    }
    let head: Vec<Phrase> =
        vocabulary::phrases(check.text, Run::new(0, check.text.lines(0..TITLE_LINES).to.min(400))).collect();
    if !head.iter().any(|phrase| phrase.senses.general.has(Meaning::OtherDocument)) {
        return None;
    }
    no_invoice(check, &head).or_else(|| other_title(check, &head))
}

/// A pro forma and a reminder have an invoice's labels, so only their title tells.
fn no_invoice(check: &Check, head: &[Phrase]) -> Option<Run> {
    let text = check.text;
    let phrases = || head.iter().filter(|_| check.spec.is_for_invoices);
    let has_own_title = || {
        phrases()
            .any(|phrase| phrase.senses.general.has(Meaning::Invoice) && text.line_around(phrase.run) == phrase.run)
    };
    let is_title = |run: &Run| {
        let cell = text.cell(run.from);
        let rest = Run::new(run.to, cell.to);
        // "Second reminder" is a title. "Reminder: pay by Friday" is a remark, and "Pro forma no. 7" may be a reference.
        let is_bare = !text.has_digits(rest)
            && text.before(cell.to).mark != b':'
            && !text.has_digits(Run::new(cell.to, text.line_around(cell).to.min(cell.to + 2)));
        let words_before = (cell.from..run.from)
            .rev()
            .take_while(|at| text.token(*at).mark != b':' || has_own_title())
            .filter(|at| text.token(*at).is_letters())
            .count();
        let is_set_off = text.token(run.to).mark == b'-' && !text.token(run.to).is_attached();
        words_before <= 1
            && text.token(run.to).mark != b':'
            && (is_set_off || Label::read(text, rest, Family::Code).unknown_words == 0)
            && (is_bare || !has_own_title())
    };
    phrases()
        .filter(|phrase| phrase.senses.specific.has(Meaning::OtherDocument))
        .map(|phrase| phrase.run)
        .find(is_title)
}

/// "QUOTATION" as a heading, with nothing near the top that says invoice.
fn other_title(check: &Check, head: &[Phrase]) -> Option<Run> {
    let text = check.text;
    if check.spec.documents.is_empty() {
        return None;
    }
    let mut other = None;
    for phrase in head {
        let cell = text.cell(phrase.run.from);
        let is_own =
            phrase.senses.general.meets(check.spec.documents) || phrase.senses.specific.has(Meaning::DocumentNumber);
        let is_heading = cell.from == phrase.run.from
            && text.token(phrase.run.to).mark != b':'
            && Label::read(text, Run::new(phrase.run.to, cell.to), Family::Code).unknown_words == 0;
        let is_title = phrase.senses.general.has(Meaning::OtherDocument) && is_heading;
        // "Purchase order 4711" is as often a reference as a title.
        let is_bare = cell.to == phrase.run.to
            && text.cell_count(text.line_of(cell)) <= 2
            && !text.has_digits(text.line_around(cell));
        if is_title && (is_bare || !phrase.senses.possible.has(Meaning::PurchaseOrder)) && other.is_none() {
            other = Some((phrase.run, is_bare && text.is_upper_case(cell.from)));
        } else if is_own && (other.is_none_or(|(_, is_plain)| !is_plain) || cell == phrase.run) {
            return None;
        }
    }

    other
        .filter(|(_, is_plain)| *is_plain || !check.document.mentions().general.meets(check.spec.documents))
        .map(|(run, _)| run)
}
