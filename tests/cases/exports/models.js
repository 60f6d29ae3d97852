// Writes zod.json: `node models.js > zod.json`.

import { z } from "zod";

const card = z.object({ kind: z.literal("card"), digits: z.string().regex(/^\d{4}$/) });
const transfer = z.strictObject({ kind: z.literal("transfer"), bank: z.string().min(2).max(6) });
const part = z.object({
  weight: z.number().positive().max(10),
  get parts() {
    return z.array(part).optional();
  },
});

const models = [
  z.object({ tagged: z.discriminatedUnion("kind", [card, transfer]).nullable(), untagged: z.union([card, transfer]) }),
  z.object({
    either: z.union([z.int(), z.literal("none")]).nullish(),
    size: z.enum(["small", "large"]).nullable(),
    even: z.number().multipleOf(2).default(0),
    only: z.xor([z.number().min(2), z.int().max(7)]).optional(),
  }),
  z.object({
    pair: z.tuple([z.int(), z.string()]),
    headed: z.tuple([z.string()], z.int()).optional(),
    bySize: z.record(z.enum(["small", "large"]), z.int()).optional(),
    byName: z.record(z.string().max(4), z.union([card, z.int()])).optional(),
  }),
  z.looseObject({ weight: z.int() }).and(z.union([card.loose(), transfer.loose()])),
  part,
];

const options = [{ io: "input" }, { io: "output" }, { target: "draft-7" }];
const schemas = models.flatMap((model) => options.map((option) => z.toJSONSchema(model, option)));
console.log(`[\n${schemas.map((schema) => JSON.stringify(schema)).join(",\n")}\n]`);
