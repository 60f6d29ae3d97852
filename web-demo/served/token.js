// The server's token: from the link that it printed, or typed in.

import { ask } from "../components/dialog.js";

const IN_LINK = /#token=(\w+)$/;

/** @type {Promise<boolean> | undefined} Requests that are refused together share one question. */
let asking;

export function presentToken() {
  return sessionStorage.getItem("token") ?? localStorage.getItem("token");
}

/** Takes the token out of the address, so that it stays out of the history and of links that are passed on. */
export function takeTokenFromAddress() {
  if (keepFromLink(location.hash)) history.replaceState(null, "", location.pathname + location.search);
}

/**
 * A link's token ends with the server that made it, so all tabs may share it. A typed one may last, and stays in its tab.
 * @param {string} link
 */
function keepFromLink(link) {
  const token = IN_LINK.exec(link)?.[1];
  if (!token) return false;
  localStorage.setItem("token", token);
  sessionStorage.removeItem("token");
  return true;
}

/** @param {boolean} wasWrong */
export function askForToken(wasWrong) {
  const title = wasWrong ? "That token was refused" : "This server needs its token";
  const label = "Token, or the link that the server printed";
  return (asking ??= ask({ title, label, action: "Continue", secret: true }).then((answer) => {
    if (answer && !keepFromLink(answer)) sessionStorage.setItem("token", answer);
    asking = undefined;
    if (answer) dispatchEvent(new Event("token"));
    return Boolean(answer);
  }));
}
