//! Input past these limits is refused at once. docs/limits.md states them.

pub const DOCUMENT_BYTES: usize = 8 << 20;
pub const RECORD_BYTES: usize = 8 << 20;
pub const SPEC_BYTES: usize = 1 << 20;
/// Fields of a spec, once each `$ref` is written out.
pub const SPEC_FIELDS: usize = 20_000;
pub const SPEC_DEPTH: usize = 48;
/// Values in a record, counting the keys that it omits.
pub const RECORD_VALUES: usize = 500_000;
pub const RULE_BYTES: usize = 2_000;
pub const RULE_DEPTH: usize = 32;
/// Lists whose items nested `all` and `any` pair with each other. Each one multiplies the work.
pub const RULE_PAIRED_LISTS: usize = 2;
/// What `learn` takes at once, and their texts and records together.
pub const EXAMPLES: usize = 10_000;
pub const EXAMPLE_BYTES: usize = 128 << 20;
