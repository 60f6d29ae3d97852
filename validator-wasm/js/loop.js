// Drives the module's correction loop with the caller's own model call. The module makes every decision.

import { RereadError } from "./error.js";
import { jsonText, refuseUnknown } from "./inputs.js";

/** @import * as Api from "./types/index.js" */

/** @type {Record<string, Api.Event | undefined>} What each early stop of the Messages API means. */
const EARLY_STOPS = {
  max_tokens: "truncated",
  stop_sequence: "truncated",
  refusal: "refused",
  model_context_window_exceeded: "too_long",
};

const OMISSION = "Where the schema has no null for an optional property, leaving the property out means null.";
const ONE_PART =
  "The record is too large for one reply, so this schema holds some of its fields. " +
  "Give those, and pass over any correction that concerns the others.";

/**
 * @template R
 * @param {Api.OpenDocument<R>} document
 * @param {(json: string) => Api.Finding[] | Promise<Api.Finding[]>} ownFindings
 * @param {Api.Ask} ask
 * @param {Api.ExtractOptions} [options]
 * @returns {Promise<Api.Outcome<R>>}
 */
export async function runLoop(document, ownFindings, ask, options = {}) {
  const { maxRetries, maxTokens, maxTokensLimit, lower, ...others } = options;
  refuseUnknown(others, "lower, maxRetries, maxTokens or maxTokensLimit");
  const policy = { max_retries: maxRetries, max_tokens: maxTokens, max_tokens_limit: maxTokensLimit };
  const { prompt, schema } = document.validator.info;
  const lowered = lower ? document.validator.lower() : undefined;
  /** @type {Api.Event[]} */
  const events = [];

  for (;;) {
    const { step, reports } = document.decide(events, policy);
    const attempts = events.map((event, at) => ({ event, report: reports[at] }));
    if ("accept" in step) {
      return { status: "accepted", ...contents(attempts, step.accept.attempt) };
    }
    if ("review" in step) {
      const { reason, message, attempt, findings } = step.review;
      return { status: "review", reason, message, ...contents(attempts, attempt), findings };
    }

    const { max_tokens, feedback, answers } = step.ask;
    const correction = feedback === null ? null : { record: recordText(attempts, answers), feedback };
    let latest = answers;
    try {
      const request = { prompt, schema, text: document.text, maxTokens: max_tokens, correction };
      const event = lowered ? await askInParts(ask, request, lowered) : eventOf(await ask(request));
      events.push(event);
      if (typeof event === "string") continue;
      latest = attempts.push({ event, report: null }) - 1;
      event.record.findings = await ownFindings(event.record.record);
    } catch (error) {
      // The attempts so far were paid for, so they are handed back with the failure.
      const message = error instanceof Error ? error.message : String(error);
      return { status: "failed", reason: "call_failed", message, error, ...contents(attempts, latest) };
    }
  }
}

/**
 * One attempt under a lowered schema. It ends at the first part that gives no record.
 * @param {Api.Ask} ask
 * @param {Api.ModelRequest} request
 * @param {Api.LoweredSchema} lowered
 * @returns {Promise<Api.Event>}
 */
async function askInParts(ask, request, { parts, restore }) {
  const prompt = [request.prompt.trimEnd(), OMISSION, ...(parts.length > 1 ? [ONE_PART] : [])].join("\n\n");
  const replies = [];
  for (const schema of parts) {
    const event = eventOf(await ask({ ...request, prompt, schema }));
    if (typeof event === "string") return event;
    replies.push(event.record.record);
  }
  return { record: { record: restore(replies) } };
}

/**
 * @param {Api.Reply} reply
 * @returns {Api.Event}
 */
function eventOf(reply) {
  if (typeof reply === "object" && reply !== null) {
    if ("stop_reason" in reply) return eventOfMessage(reply);
    if ("record" in reply) return { record: { record: jsonText("record", reply.record) } };
    if ("stop" in reply) return reply.stop;
  }
  const message = "the model call must return { record }, { stop } or a message of the Messages API";
  throw new RereadError({ kind: "options", message });
}

/**
 * @param {Api.ClaudeMessage} message
 * @returns {Api.Event}
 */
function eventOfMessage({ stop_reason, content }) {
  // The stump of a reply can be valid JSON, so the stop reason comes first.
  if (stop_reason !== "end_turn" && stop_reason !== "tool_use") return EARLY_STOPS[stop_reason ?? ""] ?? "interrupted";
  const calls = new Set(content.filter(({ type }) => type === "tool_use").map(({ input }) => JSON.stringify(input)));
  if (calls.size > 1) return "several_records";
  const [record = content.findLast(({ type }) => type === "text")?.text ?? ""] = calls;
  return record.trim() === "" ? "no_record" : { record: { record } };
}

/**
 * What an outcome says of one attempt, if there is one.
 * @param {Api.Attempt[]} attempts
 * @param {number | null} at
 */
function contents(attempts, at) {
  const json = recordText(attempts, at);
  const report = at === null ? null : attempts[at].report;
  return { record: parsed(json), json, findings: report?.findings ?? [], grounding: report?.grounding ?? {}, attempts };
}

/**
 * @param {Api.Attempt[]} attempts
 * @param {number | null} at
 * @returns {any} The JSON text, or null.
 */
function recordText(attempts, at) {
  const event = at === null ? undefined : attempts[at].event;
  return typeof event === "object" ? event.record.record : null;
}

/** @param {string | null} json */
function parsed(json) {
  try {
    return json === null ? null : JSON.parse(json.trim());
  } catch {
    // The findings say that the reply was not JSON.
    return null;
  }
}
