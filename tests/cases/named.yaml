- id: invoice
  spec: invoice
  text: |
    Fernhill Joinery Ltd                          INVOICE
    4 Kiln Road, York YO1 7HH                     Invoice no: FJ-0417
    VAT no GB 123 4567 82                         Invoice date: 12 March 2026
                                                  Due date: 11 April 2026
    Bill to:                                      Delivered: 9 March 2026
    Quarry Lane Cafe Ltd
    VAT no GB 987 6543 21

    Description            Qty   Unit price     Amount
    Oak door                 6        74.70     448.20
    Brass hinge              7        10.00      70.00
    Fitting                  1     1,200.00   1,200.00

    Subtotal                                  1,718.20
    Shipping                                     30.00
    VAT 20%                                     349.64
    Total                                    £2,097.84
    IBAN GB82 WEST 1234 5698 7654 32
  record:
    invoice_number: FJ-0417
    invoice_date: "2026-03-12"
    due_date: "2026-04-11"
    currency: GBP
    vendor_name: Fernhill Joinery Ltd
    vendor_tax_id: GB123456782
    vendor_country: GB
    customer_name: Quarry Lane Cafe Ltd
    iban: GB82WEST12345698765432
    line_items:
      - {description: Oak door, quantity: 6, unit_price: 74.7, amount: 448.2}
      - {description: Brass hinge, quantity: 7, unit_price: 10, amount: 70}
      - {description: Fitting, quantity: 1, unit_price: 1200, amount: 1200}
    subtotal: 1718.2
    shipping: 30
    tax: 349.64
    calculated_total: 2097.84
    stated_total: 2097.84
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  also:
    - {name: tidied name, set: {/vendor_name: FERNHILL JOINERY LIMITED}}
    - {name: terms worked out, set: {/payment_terms_days: 30}}
    - {name: amount due worked out, set: {/amount_due: 2097.84}}
    - {name: true quote, append: {/evidence: {field: /stated_total, source_text: "Total £2,097.84"}}}
  faults:
    - {name: wrong type, set: {/tax: a fifth}, field: /tax, code: SCHEMA_VIOLATION}
    - {name: unknown key, set: {/totl: 1}, field: /totl, code: SCHEMA_VIOLATION}
    - {name: date as printed, set: {/invoice_date: 12 March 2026}, field: /invoice_date, code: INVALID_FORMAT}
    - {name: digits exchanged, set: {/stated_total: 2079.84}, field: /stated_total, code: NOT_IN_SOURCE}
    - {name: part of a number, set: {/subtotal: 718.2}, field: /subtotal, code: NOT_IN_SOURCE}
    - {name: sign flipped, set: {/shipping: -30}, field: /shipping, code: NOT_IN_SOURCE}
    - {name: identifier cut short, set: {/invoice_number: "0417"}, field: /invoice_number, code: NOT_IN_SOURCE}
    - {name: other legal form, set: {/vendor_name: Fernhill Joinery GmbH}, field: /vendor_name, code: NOT_IN_SOURCE}
    - {name: delivery date, set: {/invoice_date: "2026-03-09"}, field: /invoice_date, code: WRONG_FIELD_PLACEMENT}
    - {name: tax and shipping swapped, set: {/tax: 30, /shipping: 349.64}, field: /tax, code: WRONG_FIELD_PLACEMENT}
    - name: parties swapped
      set: {/vendor_name: Quarry Lane Cafe Ltd, /customer_name: Fernhill Joinery Ltd}
      field: /vendor_name
      code: WRONG_FIELD_PLACEMENT
    - {name: customer's tax id, set: {/vendor_tax_id: GB987654321}, field: /vendor_tax_id, code: WRONG_FIELD_PLACEMENT}
    - name: descriptions swapped
      set: {/line_items/0/description: Brass hinge, /line_items/1/description: Oak door}
      field: /line_items/0/description
      code: WRONG_FIELD_PLACEMENT
    - {name: quantity and price swapped, set: {/line_items/1/quantity: 10, /line_items/1/unit_price: 7}, field: /line_items/1/quantity}
    - {name: the next row's quantity as amount, set: {/line_items/0/amount: 7}, field: /line_items/0/amount}
    - {name: a price one cent out, set: {/line_items/0/unit_price: 74.71}, field: /line_items/0/unit_price, code: NOT_IN_SOURCE}
    - {name: null for a printed date, set: {/due_date: null}, field: /due_date, code: MISSED_VALUE}
    - {name: no items, set: {/line_items: []}, field: /line_items, code: MISSED_VALUE}
    - {name: row dropped, remove: [/line_items/1], field: /line_items, code: TOTAL_MISMATCH}
    - name: row repeated
      append: {/line_items: {description: Brass hinge, quantity: 7, unit_price: 10, amount: 70}}
      field: /line_items/3
    - {name: own sum wrong, set: {/calculated_total: 2067.84}, field: /calculated_total, code: TOTAL_MISMATCH}
    - {name: flag set for nothing, set: {/total_discrepancy_detected: true}, field: /total_discrepancy_detected, code: TOTAL_MISMATCH}
    - {name: due before issue, set: {/due_date: "2026-03-09"}, field: /due_date, code: DATE_ORDER_INVALID}
    - {name: next year, set: {/invoice_date: "2027-03-12"}, field: /invoice_date, code: DATE_IN_FUTURE}
    - {name: other currency, set: {/currency: EUR}, field: /currency, code: CURRENCY_MISMATCH}
    - {name: other country, set: {/vendor_country: IE}, field: /vendor_country}
    - {name: invented quote, append: {/evidence: {field: /tax, source_text: Sales tax 349.64}}, field: /tax, code: QUOTE_NOT_IN_SOURCE}
    - {name: quote of another value, append: {/evidence: {field: /tax, source_text: Shipping 30.00}}, field: /tax, code: VALUE_NOT_IN_QUOTE}

- id: spans past emoji and CJK
  spec: invoice
  options: {partial: true}
  text: "🧾 請求書\r\n請求日：令和8年4月10日\r\n小計　¥48,000\r\n消費税　¥4,800\r\n合計　¥52,800\r\n"
  record: {invoice_date: "2026-04-10", currency: JPY, subtotal: 48000, tax: 4800, stated_total: 52800}
  faults:
    - {name: subtotal as total, set: {/stated_total: 48000}, field: /stated_total, code: WRONG_FIELD_PLACEMENT}

- id: two rates, a price per hundred and withholding
  spec: invoice
  options: {partial: true}
  text: |
    Factura 31        Fecha: 04/02/2026
    Concepto        Cantidad     Precio     Importe
    Tornillos            250  12,00/100       30,00
    Montaje                1   1.000,00    1.000,00
    Base imponible                         1.030,00
    IVA 10 %                                   3,00
    IVA 21 %                                 210,00
    Retención IRPF 15 %                     -150,00
    Total                                  1.093,00 €
  record:
    invoice_date: "2026-02-04"
    line_items:
      - {description: Tornillos, quantity: 250, unit_price: 12, amount: 30}
      - {description: Montaje, quantity: 1, unit_price: 1000, amount: 1000}
    subtotal: 1030
    tax: 213
    stated_total: 1093
  faults:
    - {name: one rate only, set: {/tax: 210}, field: /tax}
    - {name: month first, set: {/invoice_date: "2026-04-02"}, field: /invoice_date}
    - {name: thousands as decimals, set: {/subtotal: 1.03}, field: /subtotal}

- id: a language with no labels
  spec: invoice
  text: |
    LASKU 5512
    Eräpäivä       18.5.2026
    Päiväys         4.5.2026
    Veroton           200,00
    Alv 25,5 %         51,00
    Maksettava        251,00 €
  record: {invoice_number: "5512", invoice_date: "2026-05-04", due_date: "2026-05-18", currency: EUR, subtotal: 200, tax: 51, stated_total: 251,
    line_items: [], calculated_total: null, total_discrepancy_detected: false, evidence: [], missing_fields: [], conflict_detected: false}
  faults:
    - {name: misread total, set: {/stated_total: 215}, field: /stated_total, code: NOT_IN_SOURCE}
    - {name: subtotal as total, set: {/stated_total: 200}, field: /stated_total}

- id: misprinted total
  spec: invoice
  options: {partial: true}
  text: "Invoice 12\nSubtotal   80.00\nTax         8.00\nTotal      98.00\n"
  record: {subtotal: 80, tax: 8, stated_total: 98}
  expect: {verdict: review, code: SOURCE_CONFLICT, field: /stated_total}

- id: two invoices in one file
  spec: invoice
  options: {partial: true}
  text: "Invoice no: A-101\nTotal: 40.00\n\fInvoice no: A-102\nTotal: 55.00\n"
  record: {invoice_number: A-101, stated_total: 40}
  expect: {verdict: review, code: SOURCE_CONFLICT, field: /invoice_number}

- id: an IBAN misprinted
  spec: invoice
  options: {partial: true}
  text: "Invoice 9\nIBAN: GB82 WEST 1234 5698 7654 33\n"
  record: {iban: GB82WEST12345698765433}
  expect: {verdict: review, code: SOURCE_CONFLICT, field: /iban}

- id: day and month unsettled
  spec: receipt
  options: {partial: true}
  text: "Date: 03/04/2026\nTotal $9.50\n"
  record: {receipt_date: "2026-03-04"}
  expect: {verdict: review, code: AMBIGUOUS_DATE, field: /receipt_date}

- id: the locale settles them
  spec: receipt
  options: {partial: true, locale: en-AU}
  text: "Date: 03/04/2026\nTotal $9.50\n"
  record: {receipt_date: "2026-04-03"}
  faults:
    - {name: month first, set: {/receipt_date: "2026-03-04"}, field: /receipt_date, code: NOT_IN_SOURCE}

- id: a quotation
  spec: invoice
  options: {partial: true}
  text: "QUOTATION\nValid for 30 days\nTotal: 610.00\n"
  record: {stated_total: 610}
  expect: {verdict: review, code: MISSING_FROM_SOURCE}

- id: a blotted total
  spec: receipt
  options: {partial: true}
  text: "Tea     3.00\nTOTAL   ████\n"
  record: {stated_total: null}
  expect: {verdict: review, code: ILLEGIBLE, field: /stated_total}

- id: prices in a schedule
  spec: invoice
  options: {partial: true}
  text: "Invoice 70\nThe breakdown of fees is set out in Schedule 2.\nTotal: 900.00\n"
  record: {line_items: [], stated_total: 900}
  expect: {verdict: review, code: EXTERNAL_REFERENCE, field: /line_items}

- id: the schedule attached
  spec: invoice
  options: {partial: true}
  text: "Invoice 70\nThe breakdown of fees is set out in Schedule 2.\nTotal: 900.00\n\nSchedule 2\nAudit     600.00\nFiling    300.00\n"
  record: {line_items: [{description: Audit, amount: 600}, {description: Filing, amount: 300}], stated_total: 900}

- id: contract
  spec: contract
  text: |
    This Supply Agreement is made on 2 February 2026 between Tern Marine Ltd, a company organised under the laws of
    Scotland, and Pike Foods Inc. It takes effect on 1 March 2026 (the "Effective Date").
    1. Term. The initial term is two (2) years. It then renews automatically for successive one-year periods.
    2. Breach. A party in breach has fifteen (15) days to cure it.
    3. Ending. Either party may terminate by giving ninety (90) days' prior written notice.
    4. Law. This Agreement is governed by the laws of the State of New York.
  record:
    parties: [Tern Marine Ltd, Pike Foods Inc.]
    effective_date: "2026-03-01"
    term_months: 24
    termination_date: "2028-02-29"
    renewal_date: "2028-03-01"
    renewal_rule_evidence: renews automatically for successive one-year periods
    governing_law: New York
    notice_days: 90
    evidence: []
    missing_fields: []
    conflict_detected: false
  also:
    - {name: a state with its country, set: {/governing_law: "New York, USA"}}
    - {name: the anniversary as the end, set: {/termination_date: "2028-03-01"}}
  faults:
    - {name: signing date, set: {/effective_date: "2026-02-02"}, field: /termination_date, code: NOT_IN_SOURCE}
    - {name: renewal as term, set: {/term_months: 12}, field: /term_months, code: WRONG_FIELD_PLACEMENT}
    - {name: cure as notice, set: {/notice_days: 15}, field: /notice_days, code: WRONG_FIELD_PLACEMENT}
    - {name: incorporation as law, set: {/governing_law: Scotland}, field: /governing_law, code: WRONG_FIELD_PLACEMENT}
    - {name: renewal not worked out, set: {/renewal_date: null}, field: /renewal_date, code: DERIVABLE_DATE_MISSING}

- id: words against digits
  spec: contract
  options: {partial: true}
  text: "The initial term is two (3) years.\n"
  record: {term_months: 24}
  expect: {verdict: review, code: SOURCE_CONFLICT, field: /term_months}

- id: review
  spec: code-review
  text: |
    --- a/pay.py
    +++ b/pay.py
    @@ -20,5 +20,5 @@
     def refund(order):
    -    require_admin()
         total = order.total
         log(total)
    +    notify(order.owner.email)
         return total
  record:
    findings:
      - {file: pay.py, line: 23, severity: nit, category: correctness, detected_pattern: null_dereference, message: The owner may be gone.,
         detected_pattern_detail: null, suggested_fix: null}
  also:
    - {name: the place of a removed line, set: {/findings/0/line: 21}}
  faults:
    - {name: an old line, set: {/findings/0/line: 22}, field: /findings/0/line, code: PRE_EXISTING}
    - {name: a line not shown, set: {/findings/0/line: 90}, field: /findings/0/line, code: LINE_NOT_IN_DIFF}
    - {name: other with no name, set: {/findings/0/detected_pattern: other}, field: /findings/0/detected_pattern, code: RULE_FAILED}

- id: own spec
  spec:
    type: object
    $defs:
      Fee:
        type: object
        properties:
          label: {type: string}
          amount: {anyOf: [{type: number}, {type: string, pattern: '^(?!^[-+.]*$)[+-]?0*\d*\.?\d*$'}]}
    properties:
      permit_number: {type: string, pattern: '^P-\d+$'}
      holder: {type: string, x-labels: [issued to], x-quote: true}
      deposit_cents: {type: integer, title: Deposit}
      fees: {type: array, items: {$ref: "#/$defs/Fee"}}
      fees_total: {type: number, x-labels: [to pay]}
      zone: {type: string, not: {const: none}}
      evidence: {type: string}
    x-rules:
      - {name: fees_add_up, check: sum(fees.amount) == fees_total, code: TOTAL_MISMATCH}
  text: |
    Permit No.   P-3318
    Issued to    Ada Okafor
    Checked by   Tom Rees
    Zone         B
    Deposit      50.00

    Application     12.50
    Parking        110.00
    To pay         122.50
  record:
    permit_number: P-3318
    holder: Ada Okafor
    deposit_cents: 5000
    fees: [{label: Application, amount: "12.50"}, {label: Parking, amount: 110}]
    fees_total: 122.5
    zone: B
    evidence: Issued to Ada Okafor ... To pay 122.50
  faults:
    - {name: another person, set: {/holder: Tom Rees}, field: /holder, code: WRONG_FIELD_PLACEMENT}
    - {name: not in cents, set: {/deposit_cents: 50}, field: /deposit_cents, code: NOT_IN_SOURCE}
    - {name: fee dropped, remove: [/fees/0], field: /fees, code: TOTAL_MISMATCH}
    - {name: no quote, set: {/evidence: To pay 122.50}, field: /holder, code: EVIDENCE_MISSING}
    - {name: pattern broken, set: {/permit_number: "3318"}, field: /permit_number, code: INVALID_FORMAT}

- id: two dates in a letter
  spec: {properties: {sale_day: {type: string, format: date}}}
  text: "The chair was bought on 9 June 2026 and came on 2 July 2026.\n"
  record: {sale_day: "2026-07-02"}
  expect: {verdict: confirm, code: UNCONFIRMED, field: /sale_day}

- id: a file with hidden text
  spec: {properties: {total: {type: number}}}
  text: "Total: 12.50\n"
  record: {total: 12.5}
  options: {hidden: "Total: 92.50"}
  expect: {verdict: accept, code: HIDDEN_TEXT}

- id: a tax that is repeated in the local currency
  spec: invoice
  text: |
    Invoice number: LW-77
    Currency: EUR
    Net total      473.00 EUR
    Rate    Base      VAT
    VAT 7%  275.00    19.25
    VAT 19% 198.00    37.62
    Total VAT       56.87 EUR
    Total VAT      625.57 SEK
  record: {currency: EUR, subtotal: 473, tax: 56.87}
  options: {partial: true, min_confidence: 0.6}
  expect: {verdict: accept}
  faults:
    - {name: converted, set: {/tax: 625.57}, field: /tax, code: UNCONFIRMED, verdict: confirm}
    - {name: the sum of the bases, set: {/tax: 473}, field: /tax, code: WRONG_FIELD_PLACEMENT}
