// Generated from validator-core/src/wire by `npm run types`. Do not edit.

export type WireType =
  | Code
  | ConfirmedBy
  | Decision
  | Event
  | Failure
  | FailureKind
  | FieldInfo
  | FieldLearning
  | Figures
  | Fill
  | Finding
  | Gain
  | GivenValue
  | Grounding
  | Hidden
  | Ink
  | Kind
  | LaidOut
  | Learning
  | LearningResult
  | Page
  | PageBox
  | Policy
  | ReadValue
  | Reason
  | Report
  | ReviewReason
  | SelfChecks
  | Severity
  | Share
  | SourceKind
  | Span
  | SpecInfo
  | Status
  | Step
  | Suspect
  | Suspicion
  | TableCell
  | Tidied
  | Verdict
  | Word;
/**
 * The stable name of a kind of finding.
 */
export type Code =
  | "SCHEMA_VIOLATION"
  | "INVALID_FORMAT"
  | "NOT_IN_SOURCE"
  | "WRONG_FIELD_PLACEMENT"
  | "MISSED_VALUE"
  | "QUOTE_NOT_IN_SOURCE"
  | "VALUE_NOT_IN_QUOTE"
  | "EVIDENCE_MISSING"
  | "TOTAL_MISMATCH"
  | "DATE_ORDER_INVALID"
  | "DATE_IN_FUTURE"
  | "CURRENCY_MISMATCH"
  | "DERIVABLE_DATE_MISSING"
  | "LINE_NOT_IN_DIFF"
  | "PRE_EXISTING"
  | "RULE_FAILED"
  | "SOURCE_CONFLICT"
  | "AMBIGUOUS_DATE"
  | "MISSING_FROM_SOURCE"
  | "EXTERNAL_REFERENCE"
  | "ILLEGIBLE"
  | "DUPLICATE_KEY"
  | "HIDDEN_TEXT"
  | "UNCHECKED"
  | "UNCONFIRMED";
export type ConfirmedBy = ("text" | "person") | "readings";
export type Step =
  | {
      ask: {
        max_tokens: number;
        /**
         * The correction, or null for a new conversation. A truncated or interrupted call is asked
         * again with the same one.
         */
        feedback: string | null;
        /**
         * The index of the event that `feedback` answers.
         */
        answers: number | null;
        /**
         * For a blind reading: what to add to the first request. No earlier answer may be shown with it.
         */
        question: string | null;
      };
    }
  | {
      check: {
        record: string;
      };
    }
  | {
      accept: {
        attempt: number;
      };
    }
  | {
      review: {
        reason: ReviewReason;
        /**
         * The reason as a sentence.
         */
        message: string;
        /**
         * The index of the event with the best record, if any had one.
         */
        attempt: number | null;
        /**
         * That record's findings, and any conflict that another attempt flagged.
         */
        findings: Finding[];
      };
    };
export type ReviewReason =
  | ("repeated_record" | "retries_exhausted" | "refused" | "truncated" | "interrupted" | "too_long")
  | "needs_person"
  | "conflict_dropped"
  | "unconfirmed";
/**
 * The text refutes a value (an error) or leaves it open (a doubt). Warnings never change the verdict.
 */
export type Severity = "error" | "doubt" | "warning";
/**
 * The first that applies: `retry` with a retryable error, `review` with any other error, `confirm` with a doubt, else
 * `accept`.
 */
export type Verdict = "accept" | "confirm" | "retry" | "review";
export type Status = "printed" | "similar" | "derived" | "unchecked" | "not_found" | "absent";
/**
 * How one model call ended. Transport failures are the driver's to repeat, and are no events.
 */
export type Event =
  | {
      record: {
        /**
         * JSON text in the spec's shape. Text that is not JSON gets a correction.
         */
        record: string;
        /**
         * Findings of the caller's own checks on this record.
         */
        findings?: Finding[];
      };
    }
  | "no_record"
  | "several_records"
  | "truncated"
  | "interrupted"
  | "refused"
  | "too_long";
/**
 * The input that is at fault.
 */
export type FailureKind = "spec" | "document" | "record" | "options";
/**
 * How a field's value is looked for in the source (`x-kind`).
 */
export type Kind =
  | ("date" | "iban" | "tax-id" | "currency" | "country")
  | "number"
  | "days"
  | "months"
  | "identifier"
  | "name"
  | "place"
  | "text"
  | "quote"
  | "free-text"
  | "choice"
  | "diff-file"
  | "diff-line";
export type LearningResult = ("learned" | "too_few_examples") | "not_needed" | "no_gain";
export type Suspicion = "not_printed" | "contradicted" | "other_document";
export type SourceKind = "text" | "diff";

/**
 * What to do next, with the reasons.
 */
export interface Decision {
  step: Step;
  /**
   * One entry for each event that was read, null where it held no record. Events past the end of
   * the loop are not read. That of a blind reading holds only a doubt for each value on which it differs.
   */
  reports: (Report | null)[];
  /**
   * Once there are blind readings: the report on the record that stands, less the doubts that they settle.
   */
  settled: Report | null;
}
/**
 * One thing that is wrong with a record or with its document.
 */
export interface Finding {
  code: Code;
  /**
   * The check, or the spec's own rule, that raised it.
   */
  rule: string;
  severity: Severity;
  /**
   * Whether reading the document again can fix an error, or confirm a doubted value. Readings cannot confirm a
   * value while another stands plainly under the field's own label.
   */
  retryable: boolean;
  /**
   * A JSON pointer into the record; empty for the record as a whole.
   */
  field: string;
  /**
   * Other fields that take part.
   */
  related: string[];
  /**
   * Where to look in the source.
   */
  spans: Span[];
  message: string;
  /**
   * What the document prints in this field's place, written as the record would hold it: a plain
   * decimal, an ISO date or the text. Its place is the first of `spans`.
   */
  candidate?: string | null;
}
/**
 * A stretch of the source, in the unit that the options name. `line` counts from 1. A span of your own finding
 * whose `line` is 0 gets its line and its boxes from the check.
 */
export interface Span {
  start: number;
  end: number;
  line: number;
  /**
   * One for each of its lines, where the words of the document have places.
   */
  boxes?: PageBox[];
}
/**
 * Where some of a span stands, in fractions of the page as it is displayed.
 */
export interface PageBox {
  /**
   * From 1.
   */
  page: number;
  /**
   * A number from 0 to 1, kept in thousandths so that every runtime writes the same digits.
   */
  left: number;
  /**
   * A number from 0 to 1, kept in thousandths so that every runtime writes the same digits.
   */
  top: number;
  /**
   * A number from 0 to 1, kept in thousandths so that every runtime writes the same digits.
   */
  right: number;
  /**
   * A number from 0 to 1, kept in thousandths so that every runtime writes the same digits.
   */
  bottom: number;
  /**
   * The attachment that has the page, from 1. Left out for the document itself.
   */
  attachment?: number | null;
}
/**
 * The judgement on one record.
 */
export interface Report {
  verdict: Verdict;
  findings: Finding[];
  /**
   * For each value, null and list of the record, by JSON pointer: where it stands, and how sure that is.
   */
  grounding: {
    [k: string]: Grounding;
  };
  /**
   * The correction to send to the model. Null unless the verdict is `retry`.
   */
  feedback: string | null;
  /**
   * A reader of the schema would refuse the record. Your own checks are not run on it, and nobody can approve it.
   */
  breaks_schema?: boolean;
}
/**
 * How far one value was verified.
 */
export interface Grounding {
  status: Status;
  spans: Span[];
  /**
   * How likely the value is to be right, going by the text alone. For a list: to be complete.
   */
  confidence: number;
  /**
   * Left out where nothing has confirmed the value.
   */
  confirmed_by?: ConfirmedBy | null;
  /**
   * With the option `explain`: what went into the confidence.
   */
  reasons?: Reason[];
}
/**
 * One cue that spoke for a value or against it.
 */
export interface Reason {
  /**
   * The cue's name.
   */
  cue: string;
  /**
   * What it added to the value's score: 100 points multiply the odds by e.
   */
  points: number;
}
/**
 * Why nothing could be judged. A wrong record is never a failure: it gets a report.
 */
export interface Failure {
  kind: FailureKind;
  message: string;
  /**
   * For a broken spec, a JSON pointer to the place in it.
   */
  pointer: string | null;
  suggestion: string | null;
}
export interface FieldInfo {
  /**
   * A JSON pointer, with `*` for each list index: `/line_items/* /amount`.
   */
  pointer: string;
  kind: Kind;
}
export interface FieldLearning {
  /**
   * A JSON pointer, with `*` for each list index.
   */
  pointer: string;
  /**
   * The documents that have an example of it.
   */
  examples: number;
  result: LearningResult;
  /**
   * The errors that its right values often got, and that are now only doubts.
   */
  mere_doubts: string[];
  gain: Gain;
}
export interface Gain {
  before: Figures;
  after: Figures;
  /**
   * For each 100 documents. A document that is now settled saves one, which the fields that settled it share.
   */
  calls_saved: number;
}
export interface Figures {
  settled: Share;
  caught: Share;
  false_alarms: Share;
}
export interface Share {
  count: number;
  of: number;
}
/**
 * An area that is painted.
 */
export interface Fill {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /**
   * As 0xRRGGBB. Null for a picture or a pattern.
   */
  colour?: number | null;
  /**
   * From 0 to 1: how far it hides what was drawn before.
   */
  opacity: number;
  picture?: boolean;
  /**
   * Some of the area may stay unpainted: it is a shape, or a picture with a mask.
   */
  partial?: boolean;
  /**
   * How many words were drawn before it.
   */
  after: number;
}
/**
 * A value as a person gave it: typed, or pointed at in the document.
 */
export interface GivenValue {
  kind: Kind;
  typed?: string | null;
  /**
   * Without `typed`, a place in the document, in UTF-16 units.
   */
  start?: number;
  /**
   * The end of a selection. Without it, the whole value at `start` is meant.
   */
  end?: number | null;
  locale?: string | null;
}
export interface Hidden {
  /**
   * From 1, in a document that has pages.
   */
  page: number | null;
  text: string;
}
export interface Ink {
  /**
   * As 0xRRGGBB. Null for a pattern.
   */
  colour?: number | null;
  /**
   * From 0 to 1. Invisible text has 0.
   */
  opacity: number;
  /**
   * It lies outside the area that may be drawn on.
   */
  clipped?: boolean;
}
/**
 * Pages as the text that records are checked against.
 */
export interface LaidOut {
  /**
   * Each page ends with a form feed.
   */
  text: string;
  /**
   * For the option of that name.
   */
  places: string;
  /**
   * Text that a person would not see. It is left out of `text`.
   */
  hidden: Hidden[];
  /**
   * The pages, from 1, that show more than their words tell: scans, as a rule.
   */
  pages_without_text: number[];
  /**
   * Some of the words were read by an OCR.
   */
  is_ocr: boolean;
}
/**
 * The learned spec, and how it did on examples that it was not learned from.
 */
export interface Learning {
  /**
   * The whole spec, as JSON text.
   */
  spec: string;
  /**
   * Of those given, the different documents.
   */
  examples: number;
  /**
   * How many of them the figures come from.
   */
  tried: number;
  records: Gain;
  fields: FieldLearning[];
  /**
   * Values of the examples that look wrong, and were not learned from.
   */
  suspects: Suspect[];
}
export interface Suspect {
  /**
   * Its example's place in the list that was given, from 0.
   */
  example: number;
  /**
   * Empty for the whole record.
   */
  pointer: string;
  cause: Suspicion;
}
/**
 * A page as it is displayed. Its lengths are in any one unit, and count from its top left corner.
 */
export interface Page {
  width: number;
  height: number;
  /**
   * In any order, but for those of a PDF, which come as they are drawn.
   */
  words: Word[];
  /**
   * What a PDF draws beside its text, in that order.
   */
  fills?: Fill[];
}
export interface Word {
  /**
   * It may be several words.
   */
  text: string;
  left: number;
  top: number;
  width: number;
  height: number;
  /**
   * How far its box is turned clockwise about the corner at `left` and `top`.
   */
  degrees?: number;
  /**
   * How sure the OCR was of it, from 0 to 1.
   */
  confidence?: number | null;
  /**
   * Where the OCR found it in a table.
   */
  cell?: TableCell | null;
  /**
   * For the text of a PDF. That may be a part of a word, or a space, and its height is the size of its font.
   */
  ink?: Ink | null;
  /**
   * For a PDF's `/ActualText`: how many of the words before it it stands for. It then takes their place.
   */
  replaces?: number | null;
}
export interface TableCell {
  /**
   * Counted through all tables of the page.
   */
  row: number;
  column: number;
}
/**
 * The bounds of the loop.
 */
export interface Policy {
  /**
   * How many corrections a document may get.
   */
  max_retries?: number;
  /**
   * The output limit of the first request. Each truncation doubles it.
   */
  max_tokens?: number;
  /**
   * The model's own output limit.
   */
  max_tokens_limit?: number;
}
export interface ReadValue {
  /**
   * What was read, as it was typed or is printed.
   */
  text: string;
  /**
   * As a record holds it: a plain decimal, an ISO date or code, or the text. There is none if the text is no
   * value of this kind, and there are several if the document does not settle which is meant.
   */
  values: string[];
}
/**
 * Pointers to the fields in which a record speaks of itself, as far as the spec has them.
 */
export interface SelfChecks {
  /**
   * Each such field, and all that it holds.
   */
  all: string[];
  calculated_total: string | null;
  /**
   * The printed total that `calculated_total` is compared with. It is no self-check itself.
   */
  stated_total: string | null;
  discrepancy_flag: string | null;
  missing_fields: string | null;
}
/**
 * All that a host or a form needs to know of a spec.
 */
export interface SpecInfo {
  /**
   * The spec's `title`, or "document".
   */
  title: string;
  source: SourceKind;
  /**
   * The JSON Schema alone, in the author's order: no `x-` keyword and no disabled enum value.
   */
  schema: {
    [k: string]: unknown;
  };
  /**
   * The instructions for the model, with the spec's criteria and examples. The same for every document.
   */
  prompt: string;
  /**
   * Pointers to the fields that together identify a record (`x-unique`).
   */
  unique: string[];
  /**
   * Every field that holds a single value, in schema order.
   */
  fields: FieldInfo[];
  self_checks: SelfChecks;
}
/**
 * A person's record, as it is stored.
 */
export interface Tidied {
  /**
   * JSON text.
   */
  record: string;
  /**
   * Pointers to the required keys that it leaves out, and that only its writer can fill.
   */
  unfilled: string[];
}
