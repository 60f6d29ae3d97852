// The name that decisions are kept under. The browser remembers it.

import { ask } from "../components/dialog.js";

const control = /** @type {HTMLElement} */ (document.querySelector("#reviewer"));
const showName = () => control.replaceChildren(localStorage.getItem("reviewer") ?? "Your name");

async function askForName() {
  const value = localStorage.getItem("reviewer") ?? "";
  const name = await ask({
    title: "Who is reviewing?",
    label: "Your name, kept with each decision",
    action: "Continue",
    value,
  });
  if (name) localStorage.setItem("reviewer", name);
  showName();
  return name;
}

/** Null if the person gives none. */
export async function reviewer() {
  return localStorage.getItem("reviewer") ?? askForName();
}

control.addEventListener("click", askForName);
addEventListener("storage", showName);
showName();
