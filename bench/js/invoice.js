// A generated invoice of any length, with its right record.

const WORDS = ["Brass", "Oak", "Steel", "Linen", "Cedar", "Slate", "Copper", "Maple", "Wool", "Glass", "Birch"];
const THINGS = ["hinge", "panel", "bracket", "runner", "dowel", "tile", "pipe", "shelf", "felt pad", "door"];

/** @param {number} cents */
const money = (cents) => (cents / 100).toFixed(2).replace(/\B(?=(\d{3})+\.)/g, ",");

/** @param {number} rows */
export function generatedInvoice(rows) {
  const items = Array.from({ length: rows }, (_, at) => ({
    description: `${WORDS[at % WORDS.length]} ${THINGS[at % THINGS.length]}, type ${at + 101}`,
    quantity: (at % 7) + 1,
    cents: 5 * (241 + ((at * 377) % 1900)),
  }));
  const subtotal = items.reduce((sum, { quantity, cents }) => sum + quantity * cents, 0);
  const [tax, total] = [subtotal / 5, subtotal + subtotal / 5];
  const row = (/** @type {string[]} */ [first, ...rest]) =>
    first.padEnd(32) + rest.map((cell) => cell.padStart(14)).join("");
  const text = [
    "Harrow Fittings Ltd",
    "Invoice number: HF-20417",
    "Invoice date: 16 March 2026",
    "Due date: 15 April 2026",
    "Bill to: Tern Interiors Ltd",
    "",
    row(["Description", "Qty", "Unit price", "Amount"]),
    ...items.map(({ description, quantity, cents }) =>
      row([description, `${quantity}`, money(cents), money(quantity * cents)]),
    ),
    "",
    row(["Subtotal", "", "", money(subtotal)]),
    row(["VAT 20%", "", "", money(tax)]),
    row(["Total", "", "", `£${money(total)}`]),
  ].join("\n");
  const record = {
    invoice_number: "HF-20417",
    invoice_date: "2026-03-16",
    due_date: "2026-04-15",
    currency: "GBP",
    vendor_name: "Harrow Fittings Ltd",
    customer_name: "Tern Interiors Ltd",
    line_items: items.map(({ description, quantity, cents }) => ({
      description,
      quantity,
      unit_price: cents / 100,
      amount: (quantity * cents) / 100,
    })),
    subtotal: subtotal / 100,
    tax: tax / 100,
    calculated_total: total / 100,
    stated_total: total / 100,
    total_discrepancy_detected: false,
    conflict_detected: false,
    missing_fields: [],
    evidence: [],
  };
  return { text, record };
}
