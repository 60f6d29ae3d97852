// Purchase orders made from their numbers, with a small spec and their right records.

export const ORDER_SPEC = `title: order
type: object
additionalProperties: false
required: [order_number, buyer, order_date, delivery_date, line_items, total]
properties:
  order_number: {type: string, x-labels: [Order number]}
  buyer: {type: string, x-kind: name, x-labels: [Buyer]}
  order_date:
    type: string
    format: date
    x-labels: [Order date, Placed]
  delivery_date:
    type: [string, "null"]
    format: date
    x-labels: [Delivery date, Wanted by]
  line_items:
    type: array
    items:
      type: object
      additionalProperties: false
      required: [description, amount]
      properties:
        description: {type: string}
        amount: {type: number}
  total: {type: number, x-labels: [Total]}
x-rules:
  - name: lines_add_up
    check: sum(line_items.amount) == total
`;

const BUYERS = ["Quillon Bakery", "Harrow Lane Cycles", "Tern Point Dental", "Mossgate Nursery", "Fenwick Row Books"];
const GOODS = ["Paper sacks", "Label rolls", "Packing tape", "Shelf brackets", "Twine", "Card dividers", "Ink pads"];

/**
 * Every fourth order is in a second layout, which names its dates in other words and prints the later one first.
 * @param {number} number
 */
export function order(number) {
  const id = `PO-${String(number).padStart(6, "0")}`;
  const day = String(1 + (number % 28)).padStart(2, "0");
  const [order_date, delivery_date] = [`2026-03-${day}`, `2026-04-${day}`];
  const isSecondLayout = number % 4 === 0;
  const cents = [0, 1, 2].map((row) => 1050 + ((number * 37 + row * 911) % 900) * 10);
  const line_items = cents.map((amount, row) => ({
    description: GOODS[(number + row) % GOODS.length],
    amount: amount / 100,
  }));
  const total = cents.reduce((sum, amount) => sum + amount) / 100;
  const buyer = BUYERS[number % BUYERS.length];
  const row = (/** @type {string} */ name, /** @type {string} */ amount) => name.padEnd(30) + amount.padStart(10);
  const text = [
    "PURCHASE ORDER",
    "",
    `Order number:   ${id}`,
    `Buyer:          ${buyer}`,
    ...(isSecondLayout
      ? [`Wanted by:      ${delivery_date}`, `Placed:         ${order_date}`]
      : [`Order date:     ${order_date}`, `Delivery date:  ${delivery_date}`]),
    "",
    row("Description", "Amount"),
    ...line_items.map(({ description, amount }) => row(description, amount.toFixed(2))),
    "",
    row("Total", total.toFixed(2)),
    "",
  ].join("\n");
  const record = { order_number: id, buyer, order_date, delivery_date, line_items, total };
  // The fault: whichever date is printed first is taken for the order's.
  const misread = isSecondLayout ? { ...record, order_date: delivery_date } : record;
  return { id, path: `orders/${id}.txt`, text, record, misread };
}
