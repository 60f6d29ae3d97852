// `reread serve` behind a proxy, with orders as PDFs and the mock API, and what its tests do in the pages.

import { after } from "node:test";
import { launchBrowser, openPage } from "../support/browser.js";
import { ORDER_SPEC, order as plainOrder } from "../support/orders.js";
import { typedPdf } from "../support/pdf.js";
import { Proxy } from "../support/proxy.js";
import { Site } from "../support/site.js";

export const browser = await launchBrowser();
after(() => browser.close());

export const order = (number) => ({ ...plainOrder(number), path: plainOrder(number).path.replace(".txt", ".pdf") });
export const orderPdf = (number, name = `${order(number).id}.pdf`) => typedPdf(name, [order(number).text]);
export const textFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Orders 1 to `count` are stored, and every fourth of them is in review. */
export async function office(context, count, { env = {}, spec = ORDER_SPEC, script = [] } = {}) {
  const [site, proxy] = [new Site(), await Proxy.start()];
  context.after(() => (site.close(), proxy.close()));
  site.write("order.yaml", spec);
  const orders = Array.from({ length: 60 }, (_, at) => order(at + 1));
  await site.mock([...orders.map(({ id, misread }) => ({ match: id, replies: [misread] })), ...script]);
  for (let number = 1; number <= count; number++) site.write(order(number).path, (await orderPdf(number)).buffer);
  if (count > 0) await site.reread("extract", "orders", "--spec", "order.yaml", "--concurrency", "1");
  Object.assign(site.env, env);

  /** Gives the link that the server prints, as it is through the proxy. */
  async function start(...args) {
    const { url, link } = await site.serve("--spec", "order.yaml", ...args);
    proxy.target = url;
    return link.replace(url, proxy.origin);
  }
  const first = await start();

  async function open(hash, { name = "Ada", link = first, ...options } = {}) {
    const opened = await openPage(browser, link, options);
    context.after(() => opened.page.context().close());
    await opened.page.getByRole("heading").first().waitFor();
    if (name) await opened.page.evaluate((name) => localStorage.setItem("reviewer", name), name);
    await go(opened.page, hash);
    // The first page stays in view meanwhile, and may have the same heading, but takes no keys.
    await opened.page.waitForFunction(() => document.querySelector("main:not([inert]), dialog[open]"));
    return opened;
  }
  const rows = async () => (await site.reread("export", "--all")).lines();
  const exported = async (number) => (await rows()).find(({ path }) => path.includes(order(number).id));
  const review = async (number, options) => {
    const opened = await open(`review/${(await exported(number)).id}`, options);
    await ready(opened.page, number);
    return opened;
  };
  return { site, proxy, link: first, start, open, review, rows, exported };
}

/** Ends once the page has seen the new address. */
export const go = (page, hash) =>
  page.evaluate(async (hash) => {
    if (location.hash === `#/${hash}`) return;
    location.hash = `#/${hash}`;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  }, hash);
export const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();
export const row = (page, hasText) => page.getByRole("listitem").filter({ hasText });

/** Waits until a document is shown, and takes decisions. */
export async function ready(page, name) {
  await heading(page, typeof name === "number" ? order(name).id : name);
  await page.getByRole("button", { name: "Reject", disabled: false }).waitFor();
}

export async function answer(page, text) {
  await page.getByRole("dialog").waitFor();
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

export async function choose(page, key, files) {
  const chooser = page.waitForEvent("filechooser");
  await page.locator("main").press(key);
  await (await chooser).setFiles(files);
}
