// Puts reread's checks on top of the Claude Agent SDK's structured output. The SDK itself is never imported.

/** @import { SDKMessage } from "@anthropic-ai/claude-agent-sdk" */
/** @import * as Adapter from "./types/agent-sdk.js" */
/** @import { ModelRequest, Reply } from "./types/index.js" */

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

/** @type {typeof Adapter.outputFormat} */
export function outputFormat(validator) {
  const schema = { ...validator.info.schema };
  // The SDK validates as draft-07, and Zod's exports name a later draft.
  delete schema.$schema;
  return { type: "json_schema", schema };
}

/** @type {typeof Adapter.extractWithAgent} */
export async function extractWithAgent(document, { query, options, ...limits }) {
  // A document can hold instructions, so the agent has no tools unless the caller gives it some.
  const agentOptions = { tools: [], ...options, outputFormat: outputFormat(document.validator) };
  const ask = (/** @type {ModelRequest} */ request) =>
    replyOf(query({ prompt: promptOf(request), options: agentOptions }));
  const outcome = await document.extract(ask, limits);
  return outcome.status === "failed" && outcome.error instanceof AgentFailure
    ? { ...outcome, reason: outcome.error.reason }
    : outcome;
}

/**
 * Each request stands alone, so that corrections work whether or not the SDK keeps its sessions.
 * @param {ModelRequest} request
 */
function promptOf({ prompt, text, correction }) {
  let tag = "document";
  // The document must not be able to close its own element.
  for (let n = 1; text.toLowerCase().includes(`</${tag}`); n++) tag = `document-${n}`;
  const parts = [prompt, `<${tag}>\n${text}\n</${tag}>`];
  if (correction?.record) parts.push(`Your last record was:\n${correction.record}`);
  if (correction) parts.push(correction.feedback);
  return parts.join("\n\n");
}

/**
 * @param {AsyncIterable<SDKMessage>} messages
 * @returns {Promise<Reply>}
 */
async function replyOf(messages) {
  for await (const message of messages) {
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
    return { record: JSON.stringify(message.structured_output) };
  }
  throw new AgentFailure("no_result", "the agent ended without a result message");
}
