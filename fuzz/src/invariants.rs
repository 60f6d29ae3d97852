//! What holds of every report, whatever the spec, the document and the record.

use validator_core::{
    Document, Spec,
    wire::{FailureKind, Offsets, Options, Report, Severity, Span, Verdict},
};

/// Checks a record and asserts that the report is sound. `None` if the record was refused.
pub fn judge(spec: &Spec, text: &str, document: &Document, record: &str, options: &Options) -> Option<Report> {
    let report = spec.check(document, record, options).inspect_err(|failure| {
        assert_eq!(failure.kind, FailureKind::Record, "{failure}");
    });
    let report = report.ok()?;

    let errors = || report.findings.iter().filter(|finding| finding.severity == Severity::Error);
    let is_clear = report.findings.iter().all(|finding| finding.severity == Severity::Warning);
    assert_eq!(report.verdict == Verdict::Accept, is_clear, "{report:?}");
    assert_eq!(report.verdict.has_errors(), errors().next().is_some(), "{report:?}");
    assert_eq!(report.verdict == Verdict::Retry, errors().any(|error| error.retryable), "{report:?}");
    assert_eq!(report.verdict == Verdict::Retry, report.feedback.is_some(), "{report:?}");

    let grounded = report.grounding.iter().flat_map(|(_, grounding)| &grounding.spans);
    let spans = report.findings.iter().flat_map(|finding| &finding.spans).chain(grounded);
    assert_on_characters(spans, text, options.offsets);
    Some(report)
}

fn assert_on_characters<'a>(spans: impl Iterator<Item = &'a Span>, text: &str, offsets: Offsets) {
    let units: Vec<u16> = if offsets == Offsets::Utf16 { text.encode_utf16().collect() } else { Vec::new() };
    let is_boundary = |at: usize| match offsets {
        Offsets::Bytes => text.is_char_boundary(at),
        Offsets::Utf16 => units.get(at).map_or(at == units.len(), |unit| !(0xdc00..0xe000).contains(unit)),
    };
    for span in spans {
        assert!(span.start <= span.end && span.line > 0, "{span:?}");
        assert!(is_boundary(span.start as usize) && is_boundary(span.end as usize), "{span:?} splits a character");
    }
}
