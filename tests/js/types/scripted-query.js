// A stand-in for the Agent SDK's `query`. It is type-checked, so its messages have the SDK's published shapes.

/** @import * as Sdk from "@anthropic-ai/claude-agent-sdk" */

/** @type {Omit<Sdk.SDKResultError, "subtype" | "errors">} */
const RESULT = {
  type: "result",
  duration_ms: 0,
  duration_api_ms: 0,
  is_error: false,
  num_turns: 1,
  stop_reason: "end_turn",
  total_cost_usd: 0,
  usage: /** @type {Sdk.NonNullableUsage} */ ({ input_tokens: 0, output_tokens: 0 }),
  modelUsage: {},
  permission_denials: [],
  uuid: "0-0-0-0-0",
  session_id: "scripted",
};

/**
 * @param {Partial<Sdk.SDKResultSuccess>} fields
 * @returns {Sdk.SDKResultSuccess}
 */
export const success = (fields) => ({ ...RESULT, subtype: "success", result: "", ...fields });

/**
 * @param {Sdk.SDKResultError["subtype"]} subtype
 * @returns {Sdk.SDKResultError}
 */
export const failure = (subtype) => ({ ...RESULT, subtype, is_error: true, errors: ["scripted"] });

/** @param {...Sdk.SDKMessage[]} runs The messages of each call in turn. */
export function scriptedQuery(...runs) {
  /** @type {Parameters<typeof Sdk.query>[0][]} */
  const calls = [];
  /** @type {import("reread/agent-sdk").AgentRun["query"]} */
  const query = async function* (request) {
    const messages = runs[calls.push(request) - 1];
    yield { type: "system", subtype: "status", status: null, uuid: RESULT.uuid, session_id: RESULT.session_id };
    yield* messages;
  };
  return { query, calls };
}
