// Puts reread's checks on top of the Claude Agent SDK's structured output. The SDK itself is never imported.

import { RereadError } from "./error.js";

/** @import { Options, SDKMessage, SDKPartialAssistantMessage } from "@anthropic-ai/claude-agent-sdk" */
/** @import * as Adapter from "./types/agent-sdk.js" */
/** @import { ModelRequest, Reply, Validator } from "./types/index.js" */

/** A session that is taken up again would show a blind reading the earlier answers. */
const NEW_SESSION = {
  continue: undefined,
  resume: undefined,
  resumeSessionAt: undefined,
  forkSession: undefined,
  sessionId: undefined,
};

/** A run of the agent that gave no record to check. */
class AgentFailure extends Error {
  /**
   * @param {Adapter.FailureReason} reason
   * @param {string} message
   */
  constructor(reason, message) {
    super(message);
    this.reason = reason;
  }
}

/** @type {typeof Adapter.safeOptions} */
export function safeOptions(options) {
  const verbatimPrompts = options?.verbatimPrompts ?? true;
  return {
    ...options,
    tools: options?.tools ?? [],
    // Otherwise `@path` in a document puts that file into the request.
    verbatimPrompts,
    settingSources: options?.settingSources ?? [],
    strictMcpConfig: options?.strictMcpConfig ?? true,
    // A session store mirrors the saved session, and the SDK refuses one without the other.
    persistSession: options?.persistSession ?? Boolean(options?.sessionStore),
    env: {
      ...(options?.env ?? globalThis.process?.env),
      // The folder's memory is loaded whatever `settingSources` says.
      CLAUDE_CODE_DISABLE_AUTO_MEMORY: options?.env?.CLAUDE_CODE_DISABLE_AUTO_MEMORY ?? "1",
      // Older SDKs, and older programs under a new SDK, pass over `verbatimPrompts` in silence.
      ...(verbatimPrompts && { CLAUDE_CODE_DISABLE_ATTACHMENTS: "1" }),
    },
  };
}

/** @type {typeof Adapter.outputFormat} */
export function outputFormat(validator) {
  return formatOf(validator.info.schema);
}

/**
 * @param {ModelRequest["schema"]} written
 * @returns {NonNullable<Options["outputFormat"]>}
 */
function formatOf(written) {
  const schema = { ...written };
  // The SDK validates as draft-07, and Zod's exports name a later draft.
  delete schema.$schema;
  return { type: "json_schema", schema };
}

/** @type {typeof Adapter.extractWithAgent} */
export async function extractWithAgent(document, { query, options, lower, confirmModel, ...limits }) {
  // Only the partial messages have the reply's numbers as they were written.
  const shared = { ...safeOptions(options), includePartialMessages: true };
  const blind = { ...shared, ...NEW_SESSION, model: confirmModel ?? shared.model };
  const ask = (/** @type {ModelRequest} */ request) => {
    const own = { ...(request.question === null ? shared : blind), outputFormat: formatOf(request.schema) };
    return replyOf(query({ prompt: promptOf(request), options: own }));
  };
  const outcome = await document.extract(ask, { ...limits, lower: lower ?? (await canBeLowered(document.validator)) });
  return outcome.status === "failed" && outcome.error instanceof AgentFailure
    ? { ...outcome, reason: outcome.error.reason }
    : outcome;
}

/**
 * The SDK takes some schemas that have no lowered form, such as recursive ones.
 * @param {Validator<unknown>} validator
 */
async function canBeLowered(validator) {
  try {
    return Boolean(await validator.lower());
  } catch (error) {
    if (error instanceof RereadError && error.kind === "spec") return false;
    throw error;
  }
}

/**
 * Each request stands alone, so that corrections work whether or not the SDK keeps its sessions.
 * @param {ModelRequest} request
 */
function promptOf({ prompt, text, correction, question }) {
  let tag = "document";
  // The document must not be able to close its own element.
  for (let n = 1; text.toLowerCase().includes(`</${tag}`); n++) tag = `document-${n}`;
  const parts = [prompt, `<${tag}>\n${text}\n</${tag}>`];
  if (correction?.record) parts.push(`Your last record was:\n${correction.record}`);
  if (correction) parts.push(correction.feedback);
  if (question) parts.push(question);
  return parts.join("\n\n");
}

/**
 * @param {AsyncIterable<SDKMessage>} messages
 * @returns {Promise<Reply>}
 */
async function replyOf(messages) {
  /** @type {string[]} */
  const toolInputs = [];
  for await (const message of messages) {
    if (message.type === "stream_event") gatherToolInput(toolInputs, message);
    if (message.type !== "result") continue;
    if (message.stop_reason === "refusal") return { stop: "refused" };
    if (message.subtype !== "success") {
      throw new AgentFailure(
        message.subtype,
        [`the agent ended with ${message.subtype}`, ...message.errors].join(": "),
      );
    }
    if (message.is_error) throw new AgentFailure("error_result", `the agent reported an error: ${message.result}`);
    if (message.stop_reason === "max_tokens") throw new AgentFailure("max_tokens", "the agent's reply was cut off");
    if (message.structured_output === undefined || message.structured_output === null) {
      throw new AgentFailure("no_structured_output", "the agent ended with success, but without structured_output");
    }
    return { record: asWritten(message.structured_output, toolInputs) };
  }
  throw new AgentFailure("no_result", "the agent ended without a result message");
}

/**
 * @param {string[]} inputs The JSON text of each tool call so far.
 * @param {SDKPartialAssistantMessage} message
 */
function gatherToolInput(inputs, { event }) {
  if (event.type === "content_block_start" && event.content_block.type === "tool_use") inputs.push("");
  if (event.type === "content_block_delta" && event.delta.type === "input_json_delta") {
    inputs.push((inputs.pop() ?? "") + event.delta.partial_json);
  }
}

/**
 * The SDK's output has been through floats. The tool call that it was parsed from still has every digit.
 * @param {unknown} output
 * @param {string[]} toolInputs
 */
function asWritten(output, toolInputs) {
  const rounded = JSON.stringify(output);
  const gaveOutput = (/** @type {string} */ input) => {
    try {
      return JSON.stringify(JSON.parse(input)) === rounded;
    } catch {
      return false;
    }
  };
  return toolInputs.findLast(gaveOutput) ?? rounded;
}
