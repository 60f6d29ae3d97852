// The error that the package throws when nothing could be judged.

/** @import * as Api from "./types/index.js" */

/** @implements {Api.RereadError} */
export class RereadError extends Error {
  /** @override */
  name = "RereadError";

  /**
   * @param {{ kind: Api.RereadError["kind"], message: string, pointer?: string | null, suggestion?: string | null }} failure
   * @param {ErrorOptions} [options]
   */
  constructor({ kind, message, pointer = null, suggestion = null }, options) {
    super(message + (pointer ? ` (at ${pointer})` : "") + (suggestion ? `; ${suggestion}` : ""), options);
    this.kind = kind;
    this.pointer = pointer;
    this.suggestion = suggestion;
  }

  /**
   * Says what was being done when `cause` was thrown.
   * @param {Api.RereadError["kind"]} kind
   * @param {string} context
   * @param {unknown} cause
   */
  static wrap(kind, context, cause) {
    const message = `${context}: ${cause instanceof Error ? cause.message : cause}`;
    return new RereadError({ kind, message }, { cause });
  }
}
