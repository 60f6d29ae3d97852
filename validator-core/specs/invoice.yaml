title: invoice
description: An invoice or a credit note.
type: object
additionalProperties: false
required: [line_items, tax, calculated_total, stated_total, total_discrepancy_detected, evidence, missing_fields, conflict_detected]
x-document: [invoice, credit_note, receipt]
x-unique: [vendor_name, invoice_number]

properties:
  invoice_number: {type: [string, "null"], x-meaning: document_number, x-single: true}
  invoice_date: {type: [string, "null"], format: date, x-meaning: issue_date, description: The date of issue.}
  due_date:
    type: [string, "null"]
    format: date
    x-meaning: due_date
    x-criteria: Give the printed due date. Where none is printed, work it out from the payment terms, or give null.
    x-derived:
      - invoice_date + payment_terms_days
      - if mentions('end_of_month') then end_of_month(invoice_date) + payment_terms_days
      - if mentions('end_of_month') then end_of_month(invoice_date + payment_terms_days)
      - if mentions('end_of_month') and not present(payment_terms_days) then end_of_month(invoice_date)
  payment_terms_days:
    type: [integer, "null"]
    description: The days allowed for payment in full. 0 for "due on receipt".
    x-meaning: payment_terms
    x-single: true
    x-derived: due_date - invoice_date
  purchase_order: {type: [string, "null"], x-meaning: purchase_order, description: The order number of the customer.}
  currency: {type: [string, "null"], x-kind: currency, description: An ISO 4217 code.}
  vendor_name: {type: [string, "null"], x-meaning: vendor, description: Who sells.}
  vendor_tax_id: {type: [string, "null"], x-meaning: tax_id, description: The VAT or tax id of the vendor.}
  vendor_country: {type: [string, "null"], x-kind: country, x-meaning: vendor, description: An ISO 3166 code of two letters.}
  customer_name: {type: [string, "null"], x-meaning: customer, description: Who buys.}
  iban: {type: [string, "null"], x-meaning: iban, description: The account to pay into.}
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
  discount: {type: [number, "null"], x-meaning: discount, description: "On the whole invoice, positive when it reduces what is owed."}
  shipping: {type: [number, "null"], x-meaning: shipping}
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
  amount_paid: {type: [number, "null"], x-meaning: amount_paid, description: Positive when it reduces what is owed.}
  amount_due: {type: [number, "null"], x-meaning: amount_due}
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
  - name: due_after_issue
    check: due_date >= invoice_date
    code: DATE_ORDER_INVALID
  - name: issued_by_today
    check: invoice_date <= today + 1 # a day's grace for time zones
    code: DATE_IN_FUTURE
