// Compiled and never run: the package's types fit those that other libraries publish.

import type { Options, query } from "@anthropic-ai/claude-agent-sdk";
import type Anthropic from "@anthropic-ai/sdk";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import { createValidator } from "reread";
import { extractWithAgent, outputFormat, safeOptions } from "reread/agent-sdk";
import { z } from "zod";

declare const realQuery: typeof query;
declare const message: Anthropic.Message;
type Order = { total: number };

const validator = await createValidator<Order>({}, { checks: { small: ({ total }) => total > 9 && { message: "" } } });
using document = validator.open("");

document satisfies StandardSchemaV1<Order>;
({ total: 1 }) satisfies StandardSchemaV1.InferOutput<typeof document>;
({ outputFormat: outputFormat(validator) }) satisfies Options;
const [schema] = (await validator.lower()).parts;
realQuery({ prompt: "", options: safeOptions({ outputFormat: { type: "json_schema", schema } }) });
await document.extract(() => message, { lower: true });

const outcome = await extractWithAgent(document, { query: realQuery, options: { maxTurns: 2 } });
if (outcome.status === "accepted") outcome.record.total satisfies number;
// @ts-expect-error A record that was not accepted may have any shape.
else outcome.record.total;

// @ts-expect-error A misspelt option is an error.
document.check({}, { partail: true });

const typed = await createValidator(z.object({ total: z.number() }), {
  checks: { any: (it) => void it.total.toFixed() },
});
const typedOutcome = await typed.open("").extract(() => message);
if (typedOutcome.status === "accepted") {
  // @ts-expect-error The record has the schema's type.
  typedOutcome.record.total satisfies string;
}
