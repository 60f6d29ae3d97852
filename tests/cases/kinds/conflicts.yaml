# The document's own conflicts go to a person, under any spec.
- id: two totals
  spec: &total {properties: {total: {type: number}}}
  text: "Repair of a gate\nGrand total: €640.00\nPlease pay within a week.\nGrand total: €604.00"
  record: {total: 640}
  expect: &conflict {verdict: review, code: SOURCE_CONFLICT}
- id: two totals under two labels
  spec: invoice
  options: {partial: true}
  text: "Invoice 77\nSubtotal  300.00\nTax  24.00\nTotal  324.00\n\nTotal due: 342.00"
  record: {subtotal: 300, tax: 24, stated_total: 324}
  expect: *conflict
- id: two totals, of which the record has the odd one
  spec: invoice
  options: {partial: true}
  text: "Invoice 77\nSubtotal  300.00\nTax  24.00\nTotal  324.00\nTotal  342.00"
  record: {subtotal: 300, tax: 24, stated_total: 342}
  expect: *conflict
- id: a total before and after a tip
  spec: *total
  text: "Total  40.00\nTip  6.00\nTotal  46.00"
  record: {total: 46}
- id: two renewal dates
  spec: {properties: {renewal_date: {type: string, format: date}}}
  text: "Renewal date: 1 October 2027\nYour cover renews on 15 November 2027 unless you tell us otherwise."
  record: {renewal_date: "2027-10-01"}
  expect: *conflict
- id: two renewal dates in a contract
  spec: contract
  options: {partial: true}
  text: "3. This Agreement renews on March 1, 2028.\n9. The Renewal Date is June 1, 2028."
  record: {renewal_date: "2028-03-01"}
  expect: *conflict
- id: the model's own sum
  spec: {properties: {items_sum: {type: number}, total: {type: number}}}
  text: "Soup  6.50\nBread  2.00\nTea  3.10\n\nTotal  12.60"
  record: {items_sum: 11.6, total: 12.6}
  expect: *conflict
- id: the model's own sum, beside its list
  spec: {properties: {items: {type: array, items: {properties: {name: {type: string}, price: {type: number}}}}, computed_total: {type: number}, printed_total: {type: number}}}
  text: "Soup  6.50\nBread  2.00\nTea  3.10\nTotal  12.60"
  record: {items: [{name: Soup, price: 6.5}, {name: Bread, price: 2}, {name: Tea, price: 3.1}], computed_total: 11.6, printed_total: 12.6}
  expect: *conflict
- id: a term against an end date
  spec: &term {properties: {start_date: {type: string}, end_date: {type: string}, duration: {type: string}}}
  text: "Start date: 1 February 2026\nEnd date: 31 January 2027\nDuration: three years"
  record: {start_date: "2026-02-01", end_date: "2027-01-31", duration: three years}
  expect: *conflict
- id: a term against an end date, in prose
  spec: {properties: {start_date: {type: string}, end_date: {type: string}, term_months: {type: integer}}}
  text: The lease is for a term of eighteen (18) months, beginning on 1 February 2026 and ending on 31 January 2027.
  record: {start_date: "2026-02-01", end_date: "2027-01-31", term_months: 18}
  expect: *conflict
- id: a term that fits
  spec: *term
  text: "Start date: 1 February 2026\nEnd date: 31 January 2029\nDuration: three years"
  record: {start_date: "2026-02-01", end_date: "2029-01-31", duration: three years}
- id: an end before its start
  spec: {properties: {valid_from: {type: string}, valid_until: {type: string}}}
  text: "Valid from: 12 August 2026\nValid until: 12 July 2026"
  record: {valid_from: "2026-08-12", valid_until: "2026-07-12"}
  expect: *conflict
- id: two terms of payment
  spec: &terms {properties: {payment_terms: {type: string}}}
  text: "Terms: Net 60\nAll invoices are payable within 21 days."
  record: {payment_terms: Net 60}
  expect: *conflict
- id: two terms of payment, in days
  spec: {properties: {payment_terms_days: {type: integer}}}
  text: "Payment shall be made within ten (10) days of the invoice.\nInvoices are net 30."
  record: {payment_terms_days: 10}
  expect: *conflict
- id: one term of payment, twice
  spec: *terms
  text: "Terms: Net 21\nAll invoices are payable within 21 days."
  record: {payment_terms: Net 21}
- id: a pro forma
  spec: invoice
  options: {partial: true}
  text: "Kiln & Co\n# Proforma Invoice\nInvoice number: PF-12\nInvoice date: 2 March 2026\nTotal 75.00"
  record: {invoice_number: PF-12, stated_total: 75}
  expect: &other_kind {verdict: review, code: MISSING_FROM_SOURCE}
- id: a reminder
  spec: {title: Invoice, properties: {invoice_number: {type: string}, total: {type: number}}}
  text: "Kiln & Co\nInvoice number: K-90\nSECOND REMINDER\nTotal 75.00"
  record: {invoice_number: K-90, total: 75}
  expect: *other_kind
- id: an invoice that mentions both
  spec: invoice
  options: {partial: true}
  text: "INVOICE\nInvoice number: K-91\nPro forma no. PF-12\nReminder: quote the number when you pay.\nTotal 75.00"
  record: {invoice_number: K-91, stated_total: 75}
- id: quotes beside their values
  spec:
    $defs:
      cited: {type: object, properties: {value: {type: [number, string, "null"]}, source_text: {type: [string, "null"]}, page: {type: integer}}}
    properties: {total: {$ref: "#/$defs/cited"}, due_date: {type: string, format: date}, due_date_quote: {type: string}}
  text: "Subtotal: 90.00\nTax: 9.00\nTotal: 99.00\nIssued on 1 May 2026. Please pay by 29 May 2026."
  record: {total: {value: 99, source_text: "Total: 99.00", page: 1}, due_date: "2026-05-29", due_date_quote: Please pay by 29 May 2026}
  faults:
    - {name: invented, set: {/total/source_text: "The total amount that the customer has to pay for all of these goods is 99.00."}, code: QUOTE_NOT_IN_SOURCE}
    - {name: of another value, set: {/total/source_text: "Tax: 9.00"}, code: VALUE_NOT_IN_QUOTE}
    - {name: of another date, set: {/due_date_quote: Issued on 1 May 2026}, code: VALUE_NOT_IN_QUOTE}
    - {name: under another label, set: {/total/value: 90, /total/source_text: "Subtotal: 90.00"}, field: /total/value}
- id: the end of an earlier lease is no second end
  spec: {properties: {end_date: {type: string}}}
  text: "Lease\nEnd date: 14 June 2027\nFormer lease end date: 13 June 2024"
  record: {end_date: "2027-06-14"}
