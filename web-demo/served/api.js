// Talks to the server, and asks for its token when it wants one.

import { askForToken, presentToken } from "./token.js";

/** @import { Report } from "reread" */

export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {{ error: string, report?: Report }} problem
   */
  constructor(status, { error, report }) {
    super(error);
    this.status = status;
    this.report = report;
  }
}

/** @typedef {{ method?: string, query?: Record<string, unknown>, body?: Blob | object }} Request With a body, it is a POST. */

/**
 * @param {string} path
 * @param {Request} [request]
 * @returns {Promise<Response>}
 */
export async function send(path, request = {}) {
  const { body, method = body ? "POST" : "GET", query = {} } = request;
  const token = presentToken();
  const response = await fetch(`api/${path}${search(query)}`, {
    method,
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error("the server cannot be reached");
  });
  if (response.ok) return response;
  if (response.status === 401) {
    const hasNewToken = token !== presentToken() || (await askForToken(token !== null));
    if (hasNewToken) return send(path, request);
  }
  const problem = await response.json().catch(() => ({ error: `the server answered ${response.status}` }));
  throw new ApiError(response.status, problem);
}

/**
 * @param {string} path
 * @param {Request} [request]
 */
export async function api(path, request) {
  return (await send(path, request)).json();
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
 * Asks about a document until it no longer waits for extraction, or the page is left.
 * @param {string} id
 * @param {AbortSignal} left
 * @param {(progress: import("./types.js").Progress) => void} onProgress
 */
export async function follow(id, left, onProgress) {
  for (let pause = 150; !left.aborted; pause = Math.min(pause * 1.5, 3000)) {
    // A server that restarts still has the document.
    const progress = await api(`documents/${id}`).catch((error) => {
      if (error instanceof ApiError && error.status < 500) throw error;
    });
    if (progress && !left.aborted) onProgress(progress);
    if (progress?.pending === false) return;
    await new Promise((resume) => setTimeout(resume, pause));
  }
}
