/* tslint:disable */
/* eslint-disable */

/**
 * Replies with a list of pairs: each built-in spec's name and its JSON text, `x-` keywords included.
 */
export function built_in_specs(): string;

/**
 * Checks one record against an open document. Takes `Options`, and replies with a `Report`.
 */
export function check_document(spec: number, document: number, record: string, options: string): string;

/**
 * Checks one record against a text that is not kept. Takes `Options`, and replies with a `Report`.
 */
export function check_text(spec: number, text: string, record: string, options: string): string;

/**
 * The correction loop. Takes a `History`, and replies with a `Decision`.
 */
export function decide(spec: number, document: number, history: string): string;

/**
 * Replies with a `SpecInfo`.
 */
export function describe_spec(spec: number): string;

/**
 * Takes a message of the Messages API, and replies with the `Event` that it is to the loop.
 */
export function event_of_message(message: string): string;

/**
 * Takes a list of `Page` objects, and gives a `LaidOut` object or throws the cause. Only JavaScript calls it, through
 * wasm-bindgen's glue: a page has thousands of words, which need not be written out as JSON first.
 */
export function lay_out(pages: any): any;

/**
 * Takes a built-in spec's name or a spec as JSON text, and a list of `Example`s. Replies with a `Learning`.
 */
export function learn(spec: string, examples: string): string;

/**
 * Compiles a built-in spec's name, or a spec as JSON text. Replies with a handle: a bare number.
 */
export function load_spec(spec: string): string;

/**
 * Lowers the spec's schema to strict mode. Replies with a list of schemas: one for each request.
 */
export function lower_schema(spec: number): string;

/**
 * Replies with the prompt that goes with a lowered schema of so many parts, as a string.
 */
export function lowered_prompt(prompt: string, parts: number): string;

/**
 * Keeps a text, and all that checks learn of it, for many checks. Replies with a handle: a bare number.
 */
export function open_document(text: string): string;

/**
 * Takes a `GivenValue`, and replies with a `ReadValue`.
 */
export function read_value(document: number, given: string): string;

export function release_document(document: number): void;

export function release_spec(spec: number): void;

/**
 * Takes a list with the text of the reply to each of those schemas. Replies with the record's text, as a string.
 */
export function restore_record(spec: number, replies: string): string;

/**
 * Takes a record before and after a person's edits, and `Options`. Replies with a `Tidied`.
 */
export function tidy_record(spec: number, document: number, before: string, record: string, options: string): string;

/**
 * Replies with a `Span` for each word of a page.
 */
export function words_on(document: number, places: string, attachment: number, page: number): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly built_in_specs: () => [number, number];
    readonly check_document: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number];
    readonly check_text: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number];
    readonly decide: (a: number, b: number, c: number, d: number) => [number, number];
    readonly describe_spec: (a: number) => [number, number];
    readonly event_of_message: (a: number, b: number) => [number, number];
    readonly lay_out: (a: any) => [number, number, number];
    readonly learn: (a: number, b: number, c: number, d: number) => [number, number];
    readonly load_spec: (a: number, b: number) => [number, number];
    readonly lower_schema: (a: number) => [number, number];
    readonly lowered_prompt: (a: number, b: number, c: number) => [number, number];
    readonly open_document: (a: number, b: number) => [number, number];
    readonly read_value: (a: number, b: number, c: number) => [number, number];
    readonly release_document: (a: number) => void;
    readonly release_spec: (a: number) => void;
    readonly restore_record: (a: number, b: number, c: number) => [number, number];
    readonly tidy_record: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => [number, number];
    readonly words_on: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
