// A home, a working folder and a loopback Messages API, in which the real Agent SDK can run and be watched.

import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";

/** @import { TestContext } from "node:test" */

/** The tool through which the SDK takes structured output. */
const OUTPUT_TOOL = "StructuredOutput";

/**
 * @param {TestContext} test
 * @param {(schema: any) => object | string} answer What the model writes for a schema: a value, or its JSON text.
 */
export async function agentSite(test, answer) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "reread-agent-")));
  const [home, cwd, temporary] = ["home", "work", "tmp"].map((name) => join(root, name));
  for (const folder of [home, cwd, temporary]) mkdirSync(folder);

  /** @type {any[]} */
  const requests = [];
  const server = createServer(async (request, response) => {
    if (request.method !== "POST" || request.url?.split("?")[0] !== "/v1/messages")
      return response.writeHead(404).end();
    const body = /** @type {any} */ (await json(request));
    requests.push(body);
    const tool = body.tools?.find((/** @type {any} */ { name }) => name === OUTPUT_TOOL);
    const hasAnswered = body.messages.some((/** @type {any} */ { role }) => role === "assistant");
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(stream(body.model, tool && !hasAnswered ? answer(tool.input_schema) : undefined));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => {
    server.close().closeAllConnections();
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  });

  // Nothing is inherited, so that no real key, host or setting can be found.
  const env = {
    HOME: home,
    TMPDIR: temporary,
    PATH: "/usr/bin:/bin",
    ANTHROPIC_API_KEY: "dummy-key",
    ANTHROPIC_BASE_URL: `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };
  return {
    root,
    requests,
    options: { cwd, env },
    /**
     * @param {string} path
     * @param {object | string} content
     */
    write(path, content) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), typeof content === "string" ? content : JSON.stringify(content));
    },
    /** @param {string} text */
    filesWith: (text) =>
      readdirSync(root, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name))
        .filter((path) => readFileSync(path, "utf8").includes(text)),
  };
}

/**
 * A streamed message that calls the output tool, or without `output` only ends the turn.
 * @param {string} model
 * @param {object | string | undefined} output
 */
function stream(model, output) {
  const text = typeof output === "object" ? JSON.stringify(output) : output;
  const content_block = text
    ? { type: "tool_use", id: "toolu_1", name: OUTPUT_TOOL, input: {} }
    : { type: "text", text: "" };
  const deltas = text
    ? [text.slice(0, 9), text.slice(9)].map((partial_json) => ({ type: "input_json_delta", partial_json }))
    : [{ type: "text_delta", text: "Done." }];
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: "msg_1", type: "message", role: "assistant", model, content: [], stop_reason: null, usage };
  return [
    { type: "message_start", message },
    { type: "content_block_start", index: 0, content_block },
    ...deltas.map((delta) => ({ type: "content_block_delta", index: 0, delta })),
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: text ? "tool_use" : "end_turn", stop_sequence: null }, usage },
    { type: "message_stop" },
  ]
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join("");
}
