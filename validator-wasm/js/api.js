// Validators and open documents: the package's interface, whatever the runtime that supplies the module.

import { Engine, link } from "./engine.js";
import { RereadError } from "./error.js";
import { checkOptions, examplesText, jsonText, readDocument, refuseUnknown } from "./inputs.js";
import { checksOf, specText } from "./library-schema.js";
import { OwnChecks } from "./own-checks.js";
import { standardSchema } from "./standard-schema.js";

/** @import { Resource } from "./engine.js" */
/** @import * as Api from "./types/index.js" */

/**
 * @param {() => Promise<WebAssembly.Module>} compile
 * @param {() => Promise<WebAssembly.Module>} compileExtras The functions of that module which no check needs.
 * @returns {Pick<typeof Api, "createValidator" | "builtInSpecs" | "layOut" | "learn">}
 */
export function createApi(compile, compileExtras) {
  const extras = once("extras.wasm", compileExtras);
  const start = once("reread_bg.wasm", async () => new Engine(await compile(), extras));

  const glue = once("reread.js", async () => {
    const [bindings, { module }] = await Promise.all([import("../module/reread.js"), start()]);
    link(await extras(), /** @type {any} */ (bindings.initSync({ module })));
    return bindings;
  });

  return {
    /**
     * @param {string | object} spec
     * @param {Api.ValidatorOptions<any>} [options]
     */
    async createValidator(spec, { checks = {}, ...others } = {}) {
      refuseUnknown(others, "checks");
      return new Validator(await start(), specText(spec), new OwnChecks(checks, checksOf(spec)));
    },
    async builtInSpecs() {
      /** @type {[string, string][]} */
      const specs = (await start()).call("built_in_specs");
      return Object.fromEntries(specs.map(([name, json]) => [name, JSON.parse(json)]));
    },
    async layOut(pages) {
      const { lay_out } = await glue();
      try {
        return lay_out(pages);
      } catch (cause) {
        throw RereadError.wrap("document", "the pages cannot be laid out", cause);
      }
    },
    async learn(spec, examples) {
      const texts = [specText(spec), examplesText(examples)];
      // A module's memory never shrinks, so this gets an instance of its own.
      const engine = new Engine((await start()).module, extras);
      await engine.addExtras();
      return engine.call("learn", ...texts);
    },
  };
}

/**
 * Loads a file when it is first needed, and again only if that failed.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} load
 */
function once(name, load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () =>
    (loading ??= load().catch((cause) => {
      loading = undefined;
      throw RereadError.wrap("module", `${name} could not be loaded`, cause);
    }));
}

/**
 * @template R
 * @implements {Api.Validator<R>}
 */
class Validator {
  #engine;
  #spec;
  #checks;
  /** @type {Api.SpecInfo | undefined} */
  #info;

  /**
   * @param {Engine} engine
   * @param {string} spec
   * @param {OwnChecks} checks
   */
  constructor(engine, spec, checks) {
    this.#engine = engine;
    this.#spec = engine.hold(this, "spec", spec);
    this.#checks = checks;
  }

  /** @returns {Api.SpecInfo} */
  get info() {
    return (this.#info ??= this.#engine.call("describe_spec", this.#spec));
  }

  /** @type {Api.Validator<R>["lower"]} */
  async lower() {
    await this.#engine.addExtras();
    const parts = this.#engine.call("lower_schema", this.#spec);
    return {
      parts,
      prompt: this.#engine.call("lowered_prompt", this.info.prompt, parts.length),
      restore: (replies) => {
        if (!Array.isArray(replies)) {
          throw new RereadError({ kind: "record", message: "expected a list of replies, one for each part" });
        }
        const texts = replies.map((reply) => jsonText("record", reply));
        return this.#engine.call("restore_record", this.#spec, JSON.stringify(texts));
      },
    };
  }

  /** @type {Api.Validator<R>["check"]} */
  check(document, record, options) {
    const [json, { text, ...known }] = [jsonText("record", record), readDocument(document)];
    return this.#checks.judgeNow(text, json, (findings) =>
      this.#engine.call(
        "check_text",
        this.#spec,
        text,
        json,
        JSON.stringify(checkOptions(known, options, { findings })),
      ),
    );
  }

  /** @type {Api.Validator<R>["open"]} */
  open(document, options) {
    const { text, ...known } = readDocument(document);
    return new OpenDocument(this, this.#engine, this.#spec, this.#checks, text, [known, options]);
  }
}

/**
 * @template R
 * @implements {Api.OpenDocument<R>}
 */
class OpenDocument {
  #engine;
  #spec;
  #checks;
  #options;
  /** @type {Resource | undefined} */
  #document;

  /**
   * @param {Api.Validator<R>} validator
   * @param {Engine} engine
   * @param {Resource} spec
   * @param {OwnChecks} checks
   * @param {string} text
   * @param {(Api.CheckOptions | undefined)[]} options The later go first.
   */
  constructor(validator, engine, spec, checks, text, options) {
    this.validator = validator;
    this.text = text;
    this.#engine = engine;
    this.#spec = spec;
    this.#checks = checks;
    this.#options = options;
    this.#document = engine.hold(this, "document", text);
  }

  /** @type {Api.OpenDocument<R>["check"]} */
  check(record, options) {
    const json = jsonText("record", record);
    return this.#checks.judgeNow(this.text, json, this.#judge(json, options));
  }

  /** @type {Api.OpenDocument<R>["checkAsync"]} */
  async checkAsync(record, options) {
    const json = jsonText("record", record);
    return this.#checks.judge(this.text, json, this.#judge(json, options));
  }

  /** @returns {Api.OpenDocument<R>["~standard"]} */
  get "~standard"() {
    return standardSchema((json) => this.#checks.judge(this.text, json, this.#judge(json)));
  }

  /** @type {Api.OpenDocument<R>["decide"]} */
  decide(events, policy, options) {
    const checked = Array.isArray(events) ? events.map((event) => this.#withOwnFindings(event)) : events;
    const history = { options: checkOptions(...this.#options, options), policy, events: checked };
    return this.#call("decide", jsonText("options", history));
  }

  /** @type {Api.OpenDocument<R>["extract"]} */
  async extract(ask, options) {
    const { runLoop } = await import("./loop.js");
    /** @type {import("./loop.js").Helpers} */
    const helpers = {
      ownFindings: (json) => this.#checks.findings(this.text, json, this.#judge(json)),
      eventOfMessage: ({ stop_reason, content }) =>
        this.#engine.call("event_of_message", JSON.stringify({ stop_reason, content })),
    };
    return runLoop(this, helpers, ask, options);
  }

  /** @type {Api.OpenDocument<R>["form"]} */
  async form() {
    await this.#engine.addExtras();
    const { locale, places } = checkOptions(...this.#options);
    return {
      readValue: (given) => this.#engine.call("read_value", this.#open, jsonText("options", { locale, ...given })),
      wordsOn: (page, attachment = 0) => this.#engine.call("words_on", this.#open, `${places ?? ""}`, attachment, page),
      tidy: (record, before = "null") => {
        const records = [before, record].map((one) => jsonText("record", one));
        return this.#call("tidy_record", ...records, JSON.stringify(checkOptions(...this.#options)));
      },
    };
  }

  close() {
    if (this.#document) this.#engine.release(this.#document);
    this.#document = undefined;
  }

  [Symbol.dispose]() {
    this.close();
  }

  /**
   * An event that comes with its findings has been checked already. A malformed one is for the module to name.
   * @param {Api.Event} event
   * @returns {Api.Event}
   */
  #withOwnFindings(event) {
    if (typeof event !== "object") return event;
    const reply = event?.record;
    if (typeof reply?.record !== "string" || reply.findings) return event;
    const findings = this.#checks.findingsNow(this.text, reply.record, this.#judge(reply.record));
    return { ...event, record: { ...reply, findings } };
  }

  /**
   * @param {string} record
   * @param {Api.CheckOptions} [options]
   * @returns {import("./own-checks.js").Judge}
   */
  #judge(record, options) {
    return (findings) =>
      this.#call("check_document", record, JSON.stringify(checkOptions(...this.#options, options, { findings })));
  }

  /**
   * @param {string} name
   * @param {...string} texts
   */
  #call(name, ...texts) {
    return this.#engine.call(name, this.#spec, this.#open, ...texts);
  }

  get #open() {
    if (!this.#document) throw new RereadError({ kind: "document", message: "the document has been closed" });
    return this.#document;
  }
}
