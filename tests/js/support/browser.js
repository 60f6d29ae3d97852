// Starts the machine's Chromium or Firefox, and opens pages that record every error and request.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";
import sirv from "sirv";

export const IS_FIREFOX = process.env.REREAD_BROWSER === "firefox";
/** Playwright can make only its own build of Firefox pass for a phone, or prefer dark pages. */
export const PHONE = { viewport: { width: 360, height: 740 }, ...(!IS_FIREFOX && { isMobile: true, hasTouch: true }) };
export const LOOKS = { light: {}, ...(!IS_FIREFOX && { dark: { colorScheme: "dark" } }), "on a phone": PHONE };

/** The hash of a style that Playwright adds for a screenshot in Firefox, and that the pages refuse. */
const SCREENSHOT_STYLE = "sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=";

/**
 * @param {string} variable It may give the path.
 * @param {string[]} names
 */
function findProgram(variable, names) {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find((path) => existsSync(path));
  if (!path) throw new Error(`Install ${names[0]}, or give its path in ${variable}.`);
  return path;
}

export function launchChromium() {
  const executablePath = findProgram("REREAD_CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath, args: [...args, "--disable-sync", "--no-first-run"] });
}

/** The one that REREAD_BROWSER names. Playwright after 1.64 sends commands that Firefox ESR does not know. */
export function launchBrowser() {
  if (!IS_FIREFOX) return launchChromium();
  const executablePath = findProgram("REREAD_FIREFOX", ["firefox-esr", "firefox"]);
  return firefox.launch({ channel: "moz-firefox", executablePath });
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function openPage(browser, url, options) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    ignoreHTTPSErrors: true,
    ...options,
  });
  /** @type {string[]} */
  const requests = [];
  /** @type {string[]} Breaches of a Content-Security-Policy show up here too. */
  const errors = [];
  context.on("request", (request) => requests.push(request.url()));
  context.setDefaultTimeout(20_000);
  const page = await context.newPage();
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error" && !message.text().includes(SCREENSHOT_STYLE)) errors.push(message.text());
  });
  await page.goto(url);
  return { page, requests, errors };
}

/** @param {import("playwright-core").Page} page */
export async function axeViolations(page) {
  await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate("axe.run()");
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}

/**
 * Serves a folder on loopback. /empty is an empty page, in which scripts can be run.
 * @param {string} folder
 * @param {Record<string, string>} [headers]
 */
export async function serveFolder(folder, headers = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    response.setHeaders(new Headers(headers));
    files(request, response, () => {
      response.writeHead(request.url === "/empty" ? 200 : 404, { "content-type": "text/html" });
      response.end('<!doctype html><title>empty</title><link rel="icon" href="/empty">');
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { origin: `http://127.0.0.1:${port}`, close: () => void server.close().closeAllConnections() };
}
