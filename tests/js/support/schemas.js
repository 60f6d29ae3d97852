// Schemas that cannot go to a model as they are.

const names = Array.from({ length: 50 }, (_, index) => `reading_${index}`);
const record = Object.fromEntries(names.map((name, index) => [name, 7000 + index]));

/** More nullable fields than one request can hold, with a document and its record. */
export const WIDE = {
  schema: {
    type: "object",
    properties: Object.fromEntries(names.map((name) => [name, { type: ["number", "null"] }])),
    required: names,
  },
  text: names.map((name) => `${name.replace("_", " ")}: ${record[name]}`).join("\n"),
  record,
  /** @param {{ properties: object }} part */
  replyTo: (part) => Object.fromEntries(Object.keys(part.properties).map((name) => [name, record[name]])),
};

/** Recursive, so it has no lowered form. */
export const TREE = {
  type: "object",
  properties: { name: { type: "string" }, parts: { type: "array", items: { $ref: "#" } } },
  required: ["name", "parts"],
};
