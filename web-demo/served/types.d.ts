// The parts of the HTTP API's answers that the pages use. /api/openapi.json has them all.

import type { Finding, Report } from "reread";

export type Status = "accepted" | "review" | "failed" | "rejected";

/** What a page is opened with. `left` is aborted when another takes its place. */
export interface Visit {
  id: string;
  query: Record<string, string | undefined>;
  left: AbortSignal;
}

export interface Page {
  title: string;
  content: HTMLElement;
  /** The tab that it belongs to, if that has another name. */
  section?: string;
  /** Runs once the content is in the document. */
  shown?: () => void;
}

export interface QueueItem {
  id: string;
  path: string;
  spec: string;
  status: Status;
  message: string | null;
  findings: Finding[];
  attempts: number;
  updated_at: string;
}

export interface Queue {
  items: QueueItem[];
  next: string | null;
  counts: { review: number; failed: number; audit: number };
  pending: number;
}

export interface Attempt {
  feedback: string | null;
  /** That of a blind reading. */
  question?: string;
  result: string;
  record: unknown;
  findings: Finding[];
}

export interface Decided {
  action: "correct" | "approve" | "reject" | "attach" | "detach";
  by: string;
  reason: string | null;
  at: string;
}

export interface Reading {
  locale: string | null;
  today: string | null;
  min_confidence?: number | null;
  places?: string | null;
  hidden?: string | null;
}

export interface Case {
  id: string;
  path: string;
  version: number;
  status: Status;
  message: string | null;
  in_audit: boolean;
  pending: boolean;
  spec: string;
  spec_json: string;
  options: Reading;
  text: string;
  files: FilePart[];
  attachments: string[];
  decided: boolean;
  cursor: string;
  twins: Related[];
  verified_against: "text" | "ocr" | "transcription";
  record: unknown;
  findings: Finding[];
  grounding: Report["grounding"];
  has_only_doubts: boolean;
  outside_findings: Finding[];
  history: Attempt[];
  decisions: Decided[];
  revisions: { before: unknown; after: unknown }[];
}

export interface Progress {
  id: string;
  pending: boolean;
  problem: string | null;
  message: string | null;
  version: number | null;
  result: { status: Status; decisions: Decided[] } | null;
}

export interface Judgement {
  action: "correct" | "approve" | "reject";
  by: string;
  reason?: string;
  record?: unknown;
}

export interface FilePart {
  name: string;
  start: number;
  pages: number;
}

export interface FileText extends Pick<Reading, "places" | "hidden"> {
  text: string;
  needs_transcription: boolean;
  unread: string[];
  files: FilePart[];
  preview: string;
}

export interface SpecList {
  specs: { name: string; json: string }[];
  options: Reading;
}

export interface Related {
  id: string;
  path: string;
  status: Status;
}

export interface Found extends Related {
  spec: string;
  message: string | null;
  summary: Record<string, unknown>;
  remarks: number;
  decisions: Decided[];
  twins: Related[];
  updated_at: string;
}

export interface FoundPage {
  items: Found[];
  next: string | null;
  total: number;
  specs: string[];
  people: string[];
}

export interface Pending {
  id: string;
  path: string;
  spec: string | null;
  state: "waiting" | "extracting" | "delayed" | "paused" | "in_batch";
  problem: string | null;
  is_rerun: boolean;
  since: string;
}

export interface Remark {
  id: string;
  file: string;
  line: number;
  detected_pattern: string;
  message: string;
  verdict: "accepted" | "dismissed" | null;
  by: string | null;
  reason: string | null;
}

export interface Rate {
  rate: number;
  low: number;
  high: number;
}

export interface Audit {
  share: number;
  waiting: number;
  audited: number;
  wrong: number;
  escape_rate: Rate | null;
}

export interface Tally extends Record<Status, number> {
  documents: number;
  first_pass_rate: number | null;
  mended_by_retry: number;
  calls: number;
  calls_saved: number;
  tokens_per_accepted: number | null;
}

export interface Count {
  documents: number;
  retried: number;
  mended: number;
  mend_rate: number | null;
}

export interface Failure extends Count {
  code: string;
  rule: string;
  field: string;
}

export interface Standout extends Failure {
  document_type: string;
  summary: string;
  examples: { document_id: string; path: string; message: string }[];
  remedies: { kind: string; advice: string; spec_lines: string | null }[];
}

export interface Doubted {
  document_type: string;
  field: string;
  doubted: number;
  doubt_rate: number | null;
  differed: number;
  differ_rate: number | null;
}

export interface Pattern {
  detected_pattern: string;
  dismissed: number;
  accepted: number;
  dismissal: Rate;
  recommendation: string;
  advice: string;
  spec_lines: string | null;
}

export type Group = Count & { name: string };
export type Slice = Tally & { name: string | null; failures: Failure[] };

export interface Stats
  extends
    Record<"by_code" | "by_rule" | "by_field", Group[]>,
    Record<"by_document_type" | "by_locale" | "by_country" | "by_spec_version", Slice[]> {
  totals: Tally;
  standouts: Standout[];
  failures: Failure[];
  doubts: Doubted[];
  learning: { document_type: string; examples: number; summary: string; command: string }[];
  patterns: Pattern[];
  audit: Audit;
}
