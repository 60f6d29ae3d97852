// A reverse proxy on loopback, which can hold requests up and lose answers. With REREAD_TLS it speaks HTTPS.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { join } from "node:path";
import { run, scratchFolder } from "./programs.js";

async function selfSigned() {
  const folder = scratchFolder();
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(folder, name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost";
  await run("openssl", [...request.split(" "), "-keyout", key, "-out", cert]);
  return { key: readFileSync(key), cert: readFileSync(cert) };
}

export class Proxy {
  static #certificate = process.env.REREAD_TLS ? selfSigned() : undefined;
  /** The URL of the server behind it. */
  target = "";
  origin = "";
  /** @type {(route: string) => "hold" | "lose the answer" | false | undefined} Gets a method and a path. */
  fault = () => false;
  close = () => {};

  static async start() {
    const [proxy, certificate] = [new Proxy(), await Proxy.#certificate];
    const server = certificate ? https.createServer(certificate) : http.createServer();
    server.on("request", (request, response) => proxy.#pass(request, response));
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    proxy.origin = `${certificate ? "https" : "http"}://127.0.0.1:${port}`;
    proxy.close = () => server.close().closeAllConnections();
    return proxy;
  }

  /**
   * @param {http.IncomingMessage} request
   * @param {http.ServerResponse} response
   */
  #pass(request, response) {
    const { method, url, headers } = request;
    const fault = this.fault(`${method} ${url}`);
    if (fault === "hold") return;
    const fail = () => (response.headersSent ? response.destroy() : response.writeHead(502).end("Bad Gateway"));
    const passed = http.request(this.target + url, { method, headers, agent: false }, (answer) => {
      if (fault) answer.resume().on("end", fail);
      else answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    request.pipe(passed.on("error", fail));
  }
}
