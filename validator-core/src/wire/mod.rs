//! The JSON that crosses the module's boundary. Every runtime sends and gets exactly these shapes.

mod confidence;
mod decode;
mod form;
mod groundings;
mod learn;
mod page;
mod report;
mod request;
mod retry;
mod spec;

pub use confidence::Confidence;
pub use decode::decode;
pub use form::{GivenValue, ReadValue, Tidied};
pub use groundings::Groundings;
pub use learn::{Example, FieldLearning, Figures, Gain, Learning, LearningResult, Share, Suspect, Suspicion};
pub use page::{Fill, Fraction, Hidden, Ink, LaidOut, Page, PageBox, TableCell, Word};
pub use report::{Code, ConfirmedBy, Finding, Grounding, Reason, Report, Severity, Span, Status, Verdict};
pub use request::{Failure, FailureKind, Offsets, Options};
pub use retry::{Decision, Event, History, Policy, ReviewReason, Step};
pub use spec::{FieldInfo, Kind, SelfChecks, SourceKind, SpecInfo, any_row};
