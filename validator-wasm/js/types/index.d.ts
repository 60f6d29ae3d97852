// The interface of "reread". The shapes that come from Rust are in wire.d.ts.

/// <reference lib="esnext.disposable" />

import type * as Wire from "./wire.js";

export type * from "./wire.js";

/**
 * Compiles a spec: a built-in name such as `"invoice"`, a JSON Schema object or its JSON text, or a Zod schema, whose
 * refinements then run with every check.
 */
export function createValidator<R = Record<string, any>>(
  spec: string | LibrarySchema<R> | object,
  options?: ValidatorOptions<R>,
): Promise<Validator<R>>;

/** A schema that implements Standard Schema and Standard JSON Schema. Records have its input type. */
export interface LibrarySchema<R = unknown> {
  readonly "~standard": {
    readonly validate: (value: unknown) => LibraryResult | Promise<LibraryResult>;
    readonly jsonSchema: { readonly input: (options: { readonly target: "draft-2020-12" }) => object };
    readonly types?: { readonly input: R } | undefined;
  };
}

export interface LibraryResult {
  readonly issues?: readonly LibraryIssue[] | undefined;
}

export interface LibraryIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

/** A fresh copy of each built-in spec by name, `x-` keywords included, to edit and pass to `createValidator`. */
export function builtInSpecs(): Promise<Record<string, Record<string, any>>>;

/** Makes a document of words with their boxes, as a PDF reader or an OCR gives them. Its spans then have `boxes`. */
export function layOut(pages: Wire.Page[]): Promise<Wire.LaidOut>;

/**
 * Learns where these documents print each field. Give the `spec` of the result to `createValidator`. It works for
 * a second or more without a pause, so a page should call it in a worker.
 */
export function learn(spec: string | object, examples: Iterable<LearningExample>): Promise<Wire.Learning>;

/** A document with its right record, as an object or as JSON text. */
export interface LearningExample extends Pick<CheckOptions, "partial" | "locale"> {
  text: string;
  record: object | string;
  /** For a record that no person has seen: other readings. Only the values on which one agrees are learned from. */
  readings?: (object | string)[];
}

/** Nothing could be judged. A wrong record is never an error: it gets a report. */
export class RereadError extends Error {
  /** The input at fault; `check` for one of your own checks, and `module` if it failed to load or trapped. */
  readonly kind: Wire.FailureKind | "check" | "module";
  /** A JSON pointer to the place in the spec, the record or the list of examples. */
  readonly pointer: string | null;
  readonly suggestion: string | null;
}

export interface ValidatorOptions<R> {
  /** Your own checks, by rule name. Their findings join the report, its verdict and its feedback. */
  checks?: Record<string, Check<R>>;
}

export interface CheckOptions {
  /** An omitted key claims nothing, as in a half-filled form. */
  partial?: boolean;
  /** A tag such as `en-US`. It settles day and month only where the document does not. */
  locale?: string | null;
  /** An ISO date. The default is the local date; with `null`, no date is in the future. */
  today?: string | null;
  /** A value with less confidence, from 0 to 1, is a doubt. 0 raises none. */
  minConfidence?: number | null;
  /** Another record, made without sight of the first, as an object or JSON text. It settles the doubts on which it agrees. */
  second?: object | string | null;
  /** Gives each grounding the `reasons` for its confidence. */
  explain?: boolean;
  /** Where the words of the text stand, as `layOut` or a server gave it. */
  places?: string | null;
  /** Text that the file holds and does not show. The report warns of it. */
  hidden?: string | null;
}

export interface Validator<R = Record<string, any>> {
  /** The spec's plain schema, its prompt and its fields. */
  readonly info: Wire.SpecInfo;
  /** The schema as Claude's strict mode and the Agent SDK take it. Throws if it has no such form, as under recursion. */
  lower(): Promise<LoweredSchema>;
  /** Checks a record, given as an object or as JSON text. JSON text keeps every digit of its numbers. */
  check(document: string | Wire.LaidOut, record: object | string, options?: CheckOptions): Wire.Report;
  /** Reads a document once, for many checks. `options` are the defaults of all of them. */
  open(document: string | Wire.LaidOut, options?: CheckOptions): OpenDocument<R>;
}

export interface LoweredSchema {
  /** One schema for each request. Most specs need one. */
  readonly parts: readonly Wire.SpecInfo["schema"][];
  /** The spec's prompt, with what the model must know of these schemas. */
  readonly prompt: string;
  /** Makes one reply for each part into a record of the spec's shape, as JSON text. Replies given as text keep every digit. */
  readonly restore: (replies: readonly unknown[]) => string;
}

export interface OpenDocument<R = Record<string, any>> extends Disposable {
  readonly validator: Validator<R>;
  readonly text: string;
  /** Makes the document a Standard Schema. */
  readonly "~standard": StandardProps<R>;
  check(record: object | string, options?: CheckOptions): Wire.Report;
  /** As `check`, for a validator whose own checks return promises. */
  checkAsync(record: object | string, options?: CheckOptions): Promise<Wire.Report>;
  /** Runs the loop with your model call: corrections for errors, and blind readings for doubts. */
  extract(ask: Ask, options?: ExtractOptions): Promise<Outcome<R>>;
  /** One step of that loop, as a pure function of all that has happened. Your checks run on records that have no `findings`. */
  decide(events: Wire.Event[], policy?: Wire.Policy, options?: CheckOptions): Wire.Decision;
  /** What a form needs beside checks. It loads `extras.wasm`. */
  form(): Promise<FormHelp>;
  /** Frees the document now, rather than when it is collected. */
  close(): void;
}

export interface FormHelp {
  /** Reads a value that was typed as the document prints it, or that stands at a place in the document. */
  readValue(given: Wire.GivenValue): Wire.ReadValue;
  /** The words of a page, from 1, each with its box. */
  wordsOn(page: number, attachment?: number): Wire.Span[];
  /** A person's record as reread stores it. `before` is the record that they began with. */
  tidy(record: object | string, before?: object | string): Wire.Tidied;
}

/** Sees only records that have no schema violation. Returns nothing if the record is right. */
export type Check<R> = (record: R, context: CheckContext) => CheckResult | PromiseLike<CheckResult>;
export type CheckResult = OwnFinding | (OwnFinding | undefined | null | false)[] | undefined | null | false | void;

export interface CheckContext {
  text: string;
  /** Where the record's values are printed. */
  grounding: Wire.Report["grounding"];
}

/** By default, a retryable error with the code `RULE_FAILED`. One with the severity `doubt` gets a blind reading. */
export interface OwnFinding extends Partial<Omit<Wire.Finding, "rule" | "message" | "spans">> {
  message: string;
  spans?: { start: number; end: number }[];
}

export interface StandardProps<R> {
  readonly version: 1;
  readonly vendor: "reread";
  readonly validate: (value: unknown) => StandardResult<R> | Promise<StandardResult<R>>;
  readonly types?: { readonly input: R; readonly output: R };
}

export type StandardResult<R> =
  | { readonly value: R; readonly issues?: undefined }
  | { readonly issues: readonly { message: string; path: (string | number)[]; finding?: Wire.Finding }[] };

/** Your model call. Repeat transport failures inside it: what it throws ends the loop as `failed`. */
export type Ask = (request: ModelRequest) => Reply | PromiseLike<Reply>;

export interface ModelRequest {
  /** The spec's instructions, the same for every document. */
  prompt: string;
  /** The spec's own, or with the option `lower` one part of its lowered form. */
  schema: Wire.SpecInfo["schema"];
  text: string;
  maxTokens: number;
  /** The failed record as JSON text (null if the reply had none), and what to say about it. Null at first. */
  correction: { record: string | null; feedback: string } | null;
  /** For a blind reading: what to say after the document, in a new conversation that shows no earlier answer. */
  question: string | null;
}

export type Reply = { record: object | string } | { stop: Extract<Wire.Event, string> } | ClaudeMessage;

/** A response of the Messages API, with JSON output or a tool call. */
export interface ClaudeMessage {
  stop_reason: string | null;
  content: readonly { type: string; text?: string; input?: unknown }[];
}

export interface ExtractOptions {
  /** Calls `ask` with each part of the lowered schema, and restores the replies. The default is false. */
  lower?: boolean;
  /** How many corrections the document may get. The default is 2. */
  maxRetries?: number;
  /** The output limit of the first request. Each truncation doubles it. */
  maxTokens?: number;
  /** The model's own output limit. */
  maxTokensLimit?: number;
  /** In place of the document's own. */
  minConfidence?: number;
}

export interface Attempt {
  event: Wire.Event;
  /** Null unless it is a blind reading. */
  question: string | null;
  /** That of a blind reading holds only the doubted values on which it differs. */
  report: Wire.Report | null;
}

interface Contents<R, Json> {
  record: R;
  /** The record as the model wrote it, with every digit. */
  json: Json;
  findings: Wire.Finding[];
  grounding: Wire.Report["grounding"];
  attempts: Attempt[];
}

/** Only an accepted record is known to have the spec's shape. */
export type Outcome<R = Record<string, any>, FailureReason = "call_failed"> =
  | ({ status: "accepted" } & Contents<R, string>)
  | ({ status: "review"; reason: Wire.ReviewReason; message: string } & Contents<unknown, string | null>)
  | ({ status: "failed"; reason: FailureReason; message: string; error: unknown } & Contents<unknown, string | null>);
