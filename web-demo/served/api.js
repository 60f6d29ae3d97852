// Talks to the server, and asks for its token when it wants one.

import { askForToken, presentToken } from "./token.js";

/** @import { Report } from "reread" */

/** How long the server may take to begin its answer, in milliseconds. It waits 30 seconds for its store. */
const PATIENCE = { asked: 45_000, polled: 8000 };

/** The server refused, and did nothing else. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {{ error: string, report?: Report, document_id?: string }} problem
   */
  constructor(status, { error, report, document_id }) {
    super(status === 401 ? "the server wants its token, which may have changed" : error);
    this.status = status;
    this.report = report;
    this.documentId = document_id;
  }
}

/** Nothing tells whether the request was carried out. */
export class NoAnswer extends Error {
  message = "the server does not answer";
}

/**
 * @typedef {object} Request
 * @property {string} [method]
 * @property {Record<string, unknown>} [query]
 * @property {Blob | object} [body] With one, it is a POST.
 * @property {AbortSignal} [signal]
 * @property {boolean} [isInBackground] It opens no dialog, and is given up sooner.
 */

/**
 * @param {string} path
 * @param {Request} [request]
 * @returns {Promise<Response>}
 */
export async function send(path, request = {}) {
  const { body, method = body ? "POST" : "GET", query = {}, signal, isInBackground } = request;
  const [token, silence] = [presentToken(), new AbortController()];
  // A large file takes as long as the line needs.
  const timer =
    body instanceof Blob
      ? undefined
      : setTimeout(() => silence.abort(), isInBackground ? PATIENCE.polled : PATIENCE.asked);
  const response = await fetch(`api/${path}${search(query)}`, {
    method,
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.any([silence.signal, ...(signal ? [signal] : [])]),
  }).catch(() => undefined);
  clearTimeout(timer);
  if (!response) throw new NoAnswer();
  if (response.ok) return response;
  if (response.status === 401) {
    const hasNewToken = token !== presentToken() || (!isInBackground && (await askForToken(token !== null)));
    if (hasNewToken) return send(path, request);
  }
  const problem = await response.json().catch(() => undefined);
  // A proxy's own page of errors says nothing of what the server did.
  if (!problem?.error && response.status >= 500) throw new NoAnswer();
  throw new ApiError(
    response.status,
    problem?.error ? problem : { error: `the request was refused with status ${response.status}` },
  );
}

/**
 * @param {string} path
 * @param {Request} [request]
 */
export async function api(path, request) {
  return (await send(path, request)).json().catch(() => {
    throw new NoAnswer();
  });
}

/**
 * A query string of the values that are set.
 * @param {Record<string, unknown>} values
 */
export function search(values) {
  const set = Object.entries(values).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return set.length > 0 ? `?${new URLSearchParams(set)}` : "";
}

/**
 * Runs `look` now and again until the page is left, resting while its tab is hidden.
 * @param {AbortSignal} left
 * @param {() => Promise<boolean>} look True if something is about to change.
 * @returns {() => void} Makes it look at once.
 */
export function watch(left, look) {
  let [wake, isWanted] = [() => {}, false];
  const now = () => ((isWanted = true), wake());
  document.addEventListener("visibilitychange", now, { signal: left });
  addEventListener("token", now, { signal: left });
  (async () => {
    for (let pause = 150; !left.aborted; pause = Math.min(pause * 1.5, 1500)) {
      if (isWanted) [isWanted, pause] = [false, 150];
      const isBusy = !document.hidden && (await look());
      if (!isWanted) await new Promise((resume) => setTimeout((wake = () => resume(undefined)), isBusy ? pause : 4000));
    }
  })();
  return now;
}
