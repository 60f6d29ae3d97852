// Drives the module's loop with the caller's own model call. The module makes every decision.

import { RereadError } from "./error.js";
import { jsonText, refuseUnknown } from "./inputs.js";

/** @import * as Api from "./types/index.js" */

/**
 * What the loop needs of the module, beside the document.
 * @typedef {object} Helpers
 * @property {(json: string) => Api.Finding[] | Promise<Api.Finding[]>} ownFindings
 * @property {(message: Api.ClaudeMessage) => Api.Event} eventOfMessage
 */

/**
 * @template R
 * @param {Api.OpenDocument<R>} document
 * @param {Helpers} helpers
 * @param {Api.Ask} ask
 * @param {Api.ExtractOptions} [options]
 * @returns {Promise<Api.Outcome<R>>}
 */
export async function runLoop(document, { ownFindings, eventOfMessage }, ask, options = {}) {
  const { maxRetries, maxTokens, maxTokensLimit, minConfidence, lower, ...others } = options;
  refuseUnknown(others, "lower, maxRetries, maxTokens, maxTokensLimit or minConfidence");
  const policy = { max_retries: maxRetries, max_tokens: maxTokens, max_tokens_limit: maxTokensLimit };
  const { prompt, schema } = document.validator.info;
  const lowered = lower ? await document.validator.lower() : undefined;
  const call = async (/** @type {Api.ModelRequest} */ request) => eventOf(await ask(request), eventOfMessage);
  /** @type {Api.Attempt[]} */
  const attempts = [];
  /** @type {Api.Event[]} The record that later readings have changed, once there is one. It took no call. */
  const merged = [];

  for (;;) {
    const events = [...attempts.map(({ event }) => event), ...merged];
    const { step, reports, settled } = document.decide(events, policy, { minConfidence });
    attempts.forEach((attempt, at) => (attempt.report = reports[at]));
    const about = (/** @type {number | null} */ at) =>
      contents(at === null ? undefined : events[at], at === null ? null : (settled ?? reports[at]), attempts);
    if ("accept" in step) return { status: "accepted", ...about(step.accept.attempt) };
    if ("review" in step) {
      const { reason, message, attempt, findings } = step.review;
      return { status: "review", reason, message, ...about(attempt), findings };
    }

    try {
      if ("check" in step) {
        const { record } = step.check;
        merged.push({ record: { record, findings: await ownFindings(record) } });
        continue;
      }
      const { max_tokens, feedback, answers, question } = step.ask;
      const correction =
        feedback === null || answers === null ? null : { record: recordText(events[answers]), feedback };
      const request = { prompt, schema, text: document.text, maxTokens: max_tokens, correction, question };
      const event = await (lowered ? callInParts(call, request, lowered) : call(request));
      attempts.push({ event, question, report: null });
      // A blind reading may leave rows out, so it is no record to check.
      if (typeof event === "object")
        event.record.findings = question === null ? await ownFindings(event.record.record) : [];
    } catch (error) {
      // The attempts so far were paid for, so they are handed back with the failure.
      const message = error instanceof Error ? error.message : String(error);
      const latest = attempts.findLast(({ event, question }) => typeof event === "object" && question === null);
      const held = contents(latest?.event, settled ?? latest?.report, attempts);
      return { status: "failed", reason: "call_failed", message, error, ...held };
    }
  }
}

/**
 * One attempt under a lowered schema. It ends at the first part that gives no record.
 * @param {(request: Api.ModelRequest) => Promise<Api.Event>} call
 * @param {Api.ModelRequest} request
 * @param {Api.LoweredSchema} lowered
 * @returns {Promise<Api.Event>}
 */
async function callInParts(call, request, { prompt, parts, restore }) {
  const replies = [];
  for (const schema of parts) {
    const event = await call({ ...request, prompt, schema });
    if (typeof event === "string") return event;
    replies.push(event.record.record);
  }
  return { record: { record: restore(replies) } };
}

/**
 * @param {Api.Reply} reply
 * @param {Helpers["eventOfMessage"]} eventOfMessage
 * @returns {Api.Event}
 */
function eventOf(reply, eventOfMessage) {
  if (typeof reply === "object" && reply !== null) {
    if ("stop_reason" in reply) return eventOfMessage(reply);
    if ("record" in reply) return { record: { record: jsonText("record", reply.record) } };
    if ("stop" in reply) return reply.stop;
  }
  const message = "the model call must return { record }, { stop } or a message of the Messages API";
  throw new RereadError({ kind: "options", message });
}

/**
 * What an outcome says of its record, if it has one.
 * @param {Api.Event | undefined} event
 * @param {Api.Report | null | undefined} report
 * @param {Api.Attempt[]} attempts
 */
function contents(event, report, attempts) {
  const json = recordText(event);
  return { record: parsed(json), json, findings: report?.findings ?? [], grounding: report?.grounding ?? {}, attempts };
}

/**
 * @param {Api.Event | undefined} event
 * @returns {any} The JSON text, or null.
 */
function recordText(event) {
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
