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
- id: two terms beside a due date
  spec:
    properties:
      invoice_date: {type: string, format: date}
      due_date: {type: string, format: date}
      total: {type: number}
  text: |
    Invoice 2207
    Invoice date: 3 June 2026
    Due date: 18 July 2026
    Terms: Net 45
    Total  $410.00
    Please pay within 10 days of the invoice date.
  record: {invoice_date: "2026-06-03", due_date: "2026-07-18", total: 410}
  expect: {verdict: review}
- id: a discount for early payment is no second term
  spec:
    properties:
      invoice_date: {type: string, format: date}
      due_date: {type: string, format: date}
      total: {type: number}
  text: |
    Invoice 2208
    Invoice date: 3 June 2026
    Due date: 3 July 2026
    Terms: Net 30
    Total  $410.00
    2% discount if paid within 10 days. Report damage within 5 days.
  record: {invoice_date: "2026-06-03", due_date: "2026-07-03", total: 410}
- id: two terms in German
  spec: {properties: {payment_terms_days: {type: number}, total: {type: number}}}
  text: |
    Rechnung 51
    Zahlungsziel: 30 Tage
    Gesamtbetrag 119,00 €
    Zahlbar innerhalb von 14 Tagen ohne Abzug.
  record: {payment_terms_days: 30, total: 119}
  expect: {verdict: review}
- id: a total on the slip that differs
  spec: {properties: {total: {type: number}}}
  text: "Invoice 17\nCleaning    300.00\nTotal due   300.00\n\n- - - payment slip - - -\nAmount due  330.00"
  record: {total: 300}
  expect: {verdict: review}
- id: two totals in French
  spec: {properties: {total: {type: number}}}
  text: "Facture 12\nTotal TTC : 540,00 €\nMerci de votre confiance.\nTotal TTC : 450,00 €"
  record: {total: 540}
  expect: {verdict: review}
- id: two days of expiry
  spec: {properties: {expiry_date: {type: string, format: date}}}
  text: |
    Certificate of insurance
    Expiry date: 31 March 2028
    Insured: Pell & Co
    Expiry date: 31 January 2028
  record: {expiry_date: "2028-03-31"}
  expect: {verdict: review}
- id: two due dates
  spec: {properties: {due_date: {type: string, format: date}, total: {type: number}}}
  text: "Invoice 61\nDue date: 10 May 2027\nTotal 80.00\nDue date: 24 May 2027"
  record: {due_date: "2027-05-10", total: 80}
  expect: {verdict: review}
- id: a membership longer than its term
  spec:
    properties:
      start_date: {type: string, format: date}
      duration_months: {type: number}
      end_date: {type: string, format: date}
  text: "Membership\nStart date: 1 February 2027\nDuration: 6 months\nEnd date: 31 January 2028"
  record: {start_date: "2027-02-01", duration_months: 6, end_date: "2028-01-31"}
  expect: {verdict: review}
- id: a term that the record has no field for
  spec: {properties: {start_date: {type: string, format: date}, end_date: {type: string, format: date}}}
  text: "Lease\nCommencement date: 1 February 2027\nTerm: 24 months\nExpiration date: 31 January 2028"
  record: {start_date: "2027-02-01", end_date: "2028-01-31"}
  expect: {verdict: review}
- id: a stay that ends first
  spec: {properties: {check_in: {type: string, format: date}, check_out: {type: string, format: date}}}
  text: "Booking\nCheck-in: 14 August 2027\nCheck-out: 11 August 2027"
  record: {check_in: "2027-08-14", check_out: "2027-08-11"}
  expect: {verdict: review}
- id: the end of the last cover is not the end
  spec: {properties: {start_date: {type: string, format: date}, end_date: {type: string, format: date}}}
  text: "Cover note\nStart date: 1 June 2027\nEnd date: 31 May 2028\nPrior cover end date: 31 May 2027"
  record: {start_date: "2027-06-01", end_date: "2028-05-31"}
  faults:
    - {name: the earlier end, set: {/end_date: "2027-05-31"}, field: /end_date}
- id: expenses that miss their total
  spec:
    properties:
      expenses: {type: array, items: {properties: {description: {type: string}, amount: {type: number}}}}
      total: {type: number}
  text: "Expense claim\nTaxi      24.00\nHotel    140.00\nLunch     16.50\nTotal    190.50"
  record:
    expenses: [{description: Taxi, amount: 24}, {description: Hotel, amount: 140}, {description: Lunch, amount: 16.5}]
    total: 190.5
  expect: {verdict: review}
- id: "no invoice: zahlungserinnerung"
  spec: invoice
  options: {partial: true}
  text: "Zahlungserinnerung\nRechnungsnummer: 4410\nRechnungsbetrag: 90,00 €"
  record: {invoice_number: "4410", stated_total: 90}
  expect: {verdict: review}
- id: "no invoice: factura proforma"
  spec: invoice
  options: {partial: true}
  text: "FACTURA PROFORMA\nFactura nº 4410\nTotal: 90,00 €"
  record: {invoice_number: "4410", stated_total: 90}
  expect: {verdict: review}
- id: "no invoice: second notice - past due"
  spec: invoice
  options: {partial: true}
  text: "SECOND NOTICE - PAST DUE\nInvoice number: 4410\nInvoice total: $90.00"
  record: {invoice_number: "4410", stated_total: 90}
  expect: {verdict: review}
- id: "no invoice: relance de paiement"
  spec: invoice
  options: {partial: true}
  text: "Relance de paiement\nFacture n° 4410\nTotal TTC : 90,00 €"
  record: {invoice_number: "4410", stated_total: 90}
  expect: {verdict: review}
- id: evidence beside each value
  spec:
    properties:
      salary: {properties: {value: {type: number}, evidence: {type: string}}}
      start_date: {type: string, format: date}
      start_date_quote: {type: string}
  text: |
    Offer of work
    Your salary will be £41,000 a year. A bonus of up to £4,000 may be paid.
    You start on 5 April 2027.
  record:
    salary: {value: 41000, evidence: "Your salary will be £41,000 a year."}
    start_date: "2027-04-05"
    start_date_quote: "You start on 5 April 2027."
  faults:
    - {name: of another value, set: {/salary/evidence: "A bonus of up to £4,000 may be paid."}, field: /salary}
    - {name: reworded, set: {/start_date_quote: "Your first day is 5 April 2027."}, field: /start_date_quote}
- id: a total above and another below
  spec: {properties: {total: {type: number}}}
  text: "INVOICE 88          Total: $1,480.00\nAudit     1,200.00\nTravel      208.00\nTotal     1,408.00"
  record: {total: 1408}
  expect: {verdict: review}
- id: two totals in Markdown
  spec: {properties: {total: {type: number}}}
  text: "| | |\n|---|---|\n| **Total** | 92.00 |\n\nThank you.\n\n**Total:** 29.00"
  record: {total: 92}
  expect: {verdict: review}
- id: two renewals in a letter
  spec: {properties: {renewal_date: {type: string, format: date}}}
  text: "Your policy renews on 1 October 2027. Please check the details.\nRenewal date: 1 November 2027"
  record: {renewal_date: "2027-11-01"}
  expect: {verdict: review}
- id: a sum of its own beside the total
  spec:
    properties:
      donations: {type: array, items: {properties: {donor: {type: string}, amount: {type: number}}}}
      donations_sum: {type: number}
  text: "Donations\nAlpha Trust   500.00\nB. Okoye      120.00\nCity fund     300.00\nTotal         940.00"
  record:
    donations: [{donor: Alpha Trust, amount: 500}, {donor: "B. Okoye", amount: 120}, {donor: City fund, amount: 300}]
    donations_sum: 920
  expect: {verdict: review}
- id: two years that end after one
  spec:
    properties:
      start_date: {type: string, format: date}
      term_years: {type: number}
      end_date: {type: string, format: date}
  text: "This Agreement starts on March 1, 2027 for a term of two years and ends on February 29, 2028."
  record: {start_date: "2027-03-01", term_years: 2, end_date: "2028-02-29"}
  expect: {verdict: review}
- id: terms in a string against a note
  spec: {properties: {payment_terms: {type: string}}}
  text: "Terms: Net 60\nAmount due $75.00\nPayment is due in 15 days."
  record: {payment_terms: Net 60}
  expect: {verdict: review}
- id: a validity that runs backwards
  spec: {properties: {valid_from: {type: string, format: date}, valid_until: {type: string, format: date}}}
  text: "Permit 4\nValid from 10.09.2027\nValid until 31.08.2027"
  record: {valid_from: "2027-09-10", valid_until: "2027-08-31"}
  expect: {verdict: review}
- id: a pro forma under a plain schema
  spec: {properties: {invoice_number: {type: string}, total: {type: number}}}
  text: "Lund Tools\nPRO-FORMA INVOICE\nInvoice No: 301\nTotal: 55.00"
  record: {invoice_number: "301", total: 55}
  expect: {verdict: review}
- id: not a tax invoice
  spec: invoice
  options: {partial: true}
  text: "Lund Tools\nProforma Invoice No. 302\nTotal: 55.00"
  record: {invoice_number: "302", stated_total: 55}
  expect: {verdict: review}
- id: a reminder as a letter
  spec: invoice
  options: {partial: true}
  text: "Lund Tools\n4 May 2027\nSubject: Friendly payment reminder\nInvoice number: 303\nTotal: 55.00"
  record: {invoice_number: "303", stated_total: 55}
  expect: {verdict: review}
- id: a quote for each item
  spec:
    properties:
      actions: {type: array, items: {properties: {due: {type: string, format: date}, source_text: {type: string}}}}
  text: "Minutes\nAnna will send the budget by 5 June 2027.\nRavi will book the hall by 9 June 2027."
  record:
    actions:
      - {due: "2027-06-05", source_text: "Anna will send the budget by 5 June 2027."}
      - {due: "2027-06-09", source_text: "Ravi will book the hall by 9 June 2027."}
  faults:
    - {name: invented, set: {/actions/1/source_text: "Ravi agreed to reserve a room before 9 June 2027."}, field: /actions/1}
