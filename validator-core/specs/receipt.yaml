title: receipt
description: A till receipt.
type: object
additionalProperties: false
required: [line_items, tax, calculated_total, stated_total, total_discrepancy_detected, evidence, missing_fields, conflict_detected]
x-document: [receipt, invoice, credit_note]

properties:
  vendor_name: {type: [string, "null"], x-meaning: vendor}
  vendor_address: {type: [string, "null"], x-kind: place, x-meaning: vendor}
  receipt_date: {type: [string, "null"], format: date, x-meaning: issue_date}
  currency: {type: [string, "null"], x-kind: currency, description: An ISO 4217 code.}
  line_items:
    type: array
    description: One item for each priced row, in the order of the document.
    x-meaning: pricing
    items:
      type: object
      additionalProperties: false
      required: [description, quantity, unit_price, amount]
      properties:
        description: {type: [string, "null"], x-meaning: description}
        quantity: {type: [number, "null"], x-meaning: quantity}
        unit_price: {type: [number, "null"], x-meaning: unit_price}
        amount: {type: [number, "null"], x-meaning: line_amount, description: "The total of the row, as printed."}
  subtotal: {type: [number, "null"], x-meaning: subtotal}
  discount: {type: [number, "null"], x-meaning: discount, description: Positive when it reduces what is owed.}
  service_charge: {type: [number, "null"], x-meaning: service_charge}
  tax: {type: [number, "null"], x-meaning: tax, description: All rates together.}
  rounding: {type: [number, "null"], x-meaning: rounding, description: "Cash rounding, negative when it lowers the total."}
  calculated_total:
    type: [number, "null"]
    description: Your own sum of the lines, less the discount, plus charges, rounding and any tax that the lines do not include.
  stated_total:
    type: [number, "null"]
    description: The total as printed, even where it is wrong.
    x-meaning: total
    x-essential: true
  total_discrepancy_detected: {type: boolean, description: Whether calculated_total and stated_total differ.}
  amount_paid: {type: [number, "null"], x-meaning: amount_paid, description: What the customer handed over.}
  change: {type: [number, "null"], x-meaning: change}
  evidence:
    type: array
    description: Short quotes, copied exactly, for the main values.
    items:
      type: object
      additionalProperties: false
      required: [source_text, field]
      properties:
        source_text: {type: string}
        field: {type: string, description: "A JSON pointer into this record."}
  missing_fields: {type: array, items: {type: string}, description: The fields that the document does not give.}
  conflict_details: {type: [string, "null"], description: "Where the document contradicts itself, and how."}
  conflict_detected: {type: boolean, description: Whether the document contradicts itself.}

x-rules:
  - name: issued_by_today
    check: receipt_date <= today + 1 # a day's grace for time zones
    code: DATE_IN_FUTURE
