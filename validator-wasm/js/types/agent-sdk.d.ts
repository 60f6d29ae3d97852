// The interface of "reread/agent-sdk".

import type { JsonSchemaOutputFormat, Options, SDKMessage, SDKResultError } from "@anthropic-ai/claude-agent-sdk";
import type { OpenDocument, Outcome, Validator } from "./index.js";

/** Why a run of the agent gave nothing to check. */
export type FailureReason =
  SDKResultError["subtype"] | "error_result" | "max_tokens" | "no_structured_output" | "no_result" | "call_failed";

export interface AgentRun {
  /** The SDK's `query`. */
  query(request: { prompt: string; options?: Options }): AsyncIterable<SDKMessage>;
  /** Passed to `query`, through `safeOptions`. */
  options?: Omit<Options, "outputFormat">;
  /** Whether the agent gets the lowered schema or the spec's own. By default it is lowered if it can be. */
  lower?: boolean;
  /** How many corrections the document may get. The default is 2. */
  maxRetries?: number;
  /** A value with less confidence is a doubt, and gets a blind reading. 0 raises none. */
  minConfidence?: number;
  /** The model for those readings, in place of `options.model`. */
  confirmModel?: string;
}

/**
 * Your options, completed so that a document reaches no tool, file, setting, memory or MCP server, and is not saved.
 * An option that you give a value keeps it.
 */
export function safeOptions(options?: Options): Options;

/** The spec's own schema as the SDK's `outputFormat` option. For one that the SDK refuses, see `validator.lower()`. */
export function outputFormat<R>(validator: Validator<R>): JsonSchemaOutputFormat;

/** Has the agent extract a record, checks it against the document, sends corrections, and settles doubts. */
export function extractWithAgent<R>(document: OpenDocument<R>, run: AgentRun): Promise<Outcome<R, FailureReason>>;
