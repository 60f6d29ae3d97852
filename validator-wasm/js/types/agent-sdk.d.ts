// The interface of "reread/agent-sdk".

import type { JsonSchemaOutputFormat, Options, SDKMessage, SDKResultError } from "@anthropic-ai/claude-agent-sdk";
import type { OpenDocument, Outcome, Validator } from "./index.js";

/** Why a run of the agent gave nothing to check. */
export type FailureReason =
  SDKResultError["subtype"] | "error_result" | "max_tokens" | "no_structured_output" | "no_result" | "call_failed";

export interface AgentRun {
  /** The SDK's `query`. */
  query(request: { prompt: string; options?: Options }): AsyncIterable<SDKMessage>;
  /** Passed to `query`. `tools` is empty unless you set it. */
  options?: Omit<Options, "outputFormat">;
  /** How many corrections the document may get. The default is 2. */
  maxRetries?: number;
}

/** The spec's schema, as the SDK's `outputFormat` option takes it. */
export function outputFormat<R>(validator: Validator<R>): JsonSchemaOutputFormat;

/** Has the agent extract a record, checks it against the document, and sends corrections. */
export function extractWithAgent<R>(document: OpenDocument<R>, run: AgentRun): Promise<Outcome<R, FailureReason>>;
