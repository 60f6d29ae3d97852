- id: p-total
  spec: invoice
  text: |
    Alderby Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    INVOICE
    Invoice no: T-4410
    Invoice date: 15 June 2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30

    Description                                        Qty      Unit price          Amount
    Oak board                                           10           42.00          420.00
    Wood glue                                            4            7.50           30.00
    Brass hinge                                         25            6.00          150.00

                                                Subtotal                            600.00
                                                VAT 20%                             120.00
                                                Total                              £702.00
    IBAN GB57 BARC 2041 5573 9201 64
  record:
    invoice_number: "T-4410"
    invoice_date: "2026-06-15"
    payment_terms_days: 30
    vendor_name: Alderby Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 720
    stated_total: 702
    total_discrepancy_detected: true
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review, code: SOURCE_CONFLICT, field: /stated_total}
- id: p-total-md
  spec: invoice
  text: |
    Brannock Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    INVOICE
    Invoice no: T-4447
    Invoice date: 15 June 2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30

    | Description | Qty | Unit price | Amount |
    |---|---|---|---|
    | Oak board | 10 | 42.00 | 420.00 |
    | Wood glue | 4 | 7.50 | 30.00 |
    | Brass hinge | 25 | 6.00 | 150.00 |

    **Subtotal:** 600.00
    **VAT 20%:** 120.00
    **Total:** £820.00
    IBAN GB57 BARC 2041 5573 9201 64
  record:
    invoice_number: "T-4447"
    invoice_date: "2026-06-15"
    payment_terms_days: 30
    vendor_name: Brannock Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 720
    stated_total: 820
    total_discrepancy_detected: true
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review, code: SOURCE_CONFLICT, field: /stated_total}
- id: p-subtotal
  spec: invoice
  text: |
    Cressing Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    INVOICE
    Invoice no: T-4484
    Invoice date: 15 June 2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30

    Description Qty Unit price Amount
    Oak board 10 42.00 420.00
    Wood glue 4 7.50 30.00
    Brass hinge 25 6.00 150.00

    Subtotal 660.00
    VAT 20% 120.00
    Total £720.00
    IBAN GB57 BARC 2041 5573 9201 64
  record:
    invoice_number: "T-4484"
    invoice_date: "2026-06-15"
    payment_terms_days: 30
    vendor_name: Cressing Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 660
    tax: 120
    calculated_total: 720
    stated_total: 720
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review, code: SOURCE_CONFLICT}
- id: p-row
  spec: invoice
  text: |
    Dovetree Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    INVOICE
    Invoice no: T-4521
    Invoice date: 15 June 2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30

    Description                                       Qty      Unit price          Amount
    Oak board                                          10           42.00          240.00
    Wood glue                                           4            7.50           30.00
    Brass hinge                                        25            6.00          150.00

                                               Subtotal                            600.00
                                               VAT 20%                             120.00
                                               Total                              £720.00
    IBAN GB57 BARC 2041 5573 9201 64
  record:
    invoice_number: "T-4521"
    invoice_date: "2026-06-15"
    payment_terms_days: 30
    vendor_name: Dovetree Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 240}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 540
    stated_total: 720
    total_discrepancy_detected: true
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review, code: SOURCE_CONFLICT}
- id: p-two-terms
  spec: invoice
  text: |
    Eskmoor Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    INVOICE
    Invoice no: T-4558
    Invoice date: 15 June 2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30

    Description                                 Qty   Unit price       Amount
    Oak board                                    10        42.00       420.00
    Wood glue                                     4         7.50        30.00
    Brass hinge                                  25         6.00       150.00

                                   Subtotal                            600.00
                                   VAT 20%                             120.00
                                   Total                              £720.00
    IBAN GB57 BARC 2041 5573 9201 64

    Payment is due within 60 days of the invoice date.
  record:
    invoice_number: "T-4558"
    invoice_date: "2026-06-15"
    payment_terms_days: 30
    vendor_name: Eskmoor Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 720
    stated_total: 720
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review, code: SOURCE_CONFLICT, field: /payment_terms_days}
- id: p-due-before-issue
  spec: invoice
  text: |
    Farrowby Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    INVOICE
    Invoice no: T-4595
    Invoice date: 15 June 2026
    Bill to: Oakum Joinery Ltd
    Due date: 15 May 2026

    Description                                   Qty    Unit price        Amount
    Oak board                                      10         42.00        420.00
    Wood glue                                       4          7.50         30.00
    Brass hinge                                    25          6.00        150.00

                                       Subtotal                            600.00
                                       VAT 20%                             120.00
                                       Total                              £720.00
    IBAN GB57 BARC 2041 5573 9201 64
  record:
    invoice_number: "T-4595"
    invoice_date: "2026-06-15"
    payment_terms_days: null
    vendor_name: Farrowby Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 720
    stated_total: 720
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
    due_date: "2026-05-15"
  expect: {verdict: review, code: SOURCE_CONFLICT}
- id: p-total-words
  spec: invoice
  text: |
    Glenhurst Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    INVOICE
    Invoice no: T-4632
    Invoice date: 15 June 2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30

    Description                                  Qty    Unit price        Amount
    Oak board                                     10         42.00        420.00
    Wood glue                                      4          7.50         30.00
    Brass hinge                                   25          6.00        150.00

                                      Subtotal                            600.00
                                      VAT 20%                             120.00
                                      Total                              £720.00
    IBAN GB57 BARC 2041 5573 9201 64

    Total in words: seven hundred and eighty pounds only
  record:
    invoice_number: "T-4632"
    invoice_date: "2026-06-15"
    payment_terms_days: 30
    vendor_name: Glenhurst Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 720
    stated_total: 720
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review, code: SOURCE_CONFLICT, field: /stated_total}
- id: p-illegible-total
  spec: invoice
  text: |
    Hathern Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    INVOICE
    Invoice no: T-4669
    Invoice date: 15 June 2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30

    Description                               Qty    Unit price        Amount
    Oak board                                  10         42.00        420.00
    Wood glue                                   4          7.50         30.00
    Brass hinge                                25          6.00        150.00

                                   Subtotal                            600.00
                                   VAT 20%                             120.00
                                   Total                              £[illegible]
    IBAN GB57 BARC 2041 5573 9201 64
  record:
    invoice_number: "T-4669"
    invoice_date: "2026-06-15"
    payment_terms_days: 30
    vendor_name: Hathern Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 720
    stated_total: null
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review, code: ILLEGIBLE, field: /stated_total}
- id: p-smudged-date
  spec: invoice
  text: |
    Inchcape-Rowe Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    INVOICE
    Invoice no: T-4706
    Invoice date: 1� J��� 2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30

    Description Qty Unit price Amount
    Oak board 10 42.00 420.00
    Wood glue 4 7.50 30.00
    Brass hinge 25 6.00 150.00

    Subtotal 600.00
    VAT 20% 120.00
    Total £720.00
    IBAN GB57 BARC 2041 5573 9201 64
  record:
    invoice_number: "T-4706"
    invoice_date: null
    payment_terms_days: 30
    vendor_name: Inchcape-Rowe Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 720
    stated_total: 720
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review, code: ILLEGIBLE, field: /invoice_date}
- id: p-ambiguous-date
  spec: invoice
  text: |+
    Jessop Trading
    Online orders desk

    INVOICE
    Invoice no: T-4743
    Invoice date: 05/06/2026
    Bill to: Oakum Joinery
    Terms: Net 30

    Description                                   Qty      Unit price          Amount
    Oak board                                      10           42.00          420.00
    Wood glue                                       4            7.50           30.00
    Brass hinge                                    25            6.00          150.00

                                           Subtotal                            600.00
                                           Tax 20%                             120.00
                                           Total                              USD 720.00

  record:
    invoice_number: "T-4743"
    invoice_date: "2026-06-05"
    payment_terms_days: 30
    vendor_name: Jessop Trading
    vendor_country: null
    customer_name: Oakum Joinery
    iban: null
    currency: USD
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 720
    stated_total: 720
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review, code: AMBIGUOUS_DATE, field: /invoice_date}
- id: p-quotation
  spec: invoice
  text: |
    Kelderby Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    QUOTATION
    Quote no: T-4780
    Date: 15 June 2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30

    Description                                   Qty     Unit price         Amount
    Oak board                                      10          42.00         420.00
    Wood glue                                       4           7.50          30.00
    Brass hinge                                    25           6.00         150.00

                                         Subtotal                            600.00
                                         VAT 20%                             120.00
                                         Total                              £720.00
    IBAN GB57 BARC 2041 5573 9201 64

    This quotation is valid until 31 July 2026. It is not an invoice.
  record:
    invoice_number: "T-4780"
    invoice_date: "2026-06-15"
    payment_terms_days: 30
    vendor_name: Kelderby Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 720
    stated_total: 720
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review}
- id: p-purchase-order
  spec: invoice
  text: |
    Lorrimer Trading Ltd
    (Supplier) 8 Mill Lane, Derby DE1 3AH

    PURCHASE ORDER
    Order no: T-4817
    Order date: 15 June 2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30

    Description                                 Qty     Unit price         Amount
    Oak board                                    10          42.00         420.00
    Wood glue                                     4           7.50          30.00
    Brass hinge                                  25           6.00         150.00

                                       Subtotal                            600.00
                                       VAT 20%                             120.00
                                       Total                              £720.00
    IBAN GB57 BARC 2041 5573 9201 64

    Please supply the goods above.
  record:
    invoice_number: null
    invoice_date: null
    payment_terms_days: 30
    vendor_name: Lorrimer Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 720
    stated_total: 720
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
    purchase_order: "T-4817"
  expect: {verdict: review}
- id: p-two-invoices
  spec: invoice
  text: |
    Maddern Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    INVOICE
    Invoice no: T-4854
    Invoice date: 15 June 2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30

    Description                                  Qty      Unit price          Amount
    Oak board                                     10           42.00          420.00
    Wood glue                                      4            7.50           30.00
    Brass hinge                                   25            6.00          150.00

                                          Subtotal                            600.00
                                          VAT 20%                             120.00
                                          Total                              £720.00
    IBAN GB57 BARC 2041 5573 9201 64

    Maddern Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    INVOICE
    Invoice no: T-5902
    Invoice date: 22 June 2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30

    Description                                  Qty      Unit price          Amount
    Ash board                                     10           42.00          420.00
    Wood glue                                      4            7.50           30.00
    Brass hinge                                   25            6.00          150.00

                                          Subtotal                            600.00
                                          VAT 20%                             120.00
                                          Total                              £720.00
    IBAN GB57 BARC 2041 5573 9201 64
  record:
    invoice_number: "T-4854"
    invoice_date: "2026-06-15"
    payment_terms_days: 30
    vendor_name: Maddern Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 720
    stated_total: 720
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review}
- id: p-bad-iban
  spec: invoice
  text: |
    Nethercott Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    INVOICE
    Invoice no: T-4891
    Invoice date: 15 June 2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30

    Description                                      Qty     Unit price         Amount
    Oak board                                         10          42.00         420.00
    Wood glue                                          4           7.50          30.00
    Brass hinge                                       25           6.00         150.00

                                            Subtotal                            600.00
                                            VAT 20%                             120.00
                                            Total                              £720.00
    IBAN GB57 BARC 2041 5573 9201 46
  record:
    invoice_number: "T-4891"
    invoice_date: "2026-06-15"
    payment_terms_days: 30
    vendor_name: Nethercott Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920146"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 720
    stated_total: 720
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review, code: SOURCE_CONFLICT, field: /iban}
- id: p-term-vs-end
  spec: contract
  text: |
    SERVICES AGREEMENT

    This Agreement is between Orlock Systems Inc. ("Provider") and Hollin Foods LLC ("Client")
    and is effective as of March 16, 2026.

    1. Services. Provider shall maintain Client's cold stores in Gary, Indiana.

    2. Term. The term is two (2) years and ends on March 15, 2029.

    3. Payment. Invoices are payable within thirty (30) days.

    4. Termination. Either party may terminate on sixty (60) days' written notice.

    5. Law. This Agreement is governed by the laws of Ohio.
  record:
    parties: [Orlock Systems Inc., Hollin Foods LLC]
    effective_date: "2026-03-16"
    term_months: 24
    termination_date: "2029-03-15"
    payment_terms_days: 30
    notice_days: 60
    governing_law: Ohio
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review, code: SOURCE_CONFLICT}
- id: p-words-digits
  spec: contract
  text: |
    SERVICES AGREEMENT

    This Agreement is between Penhallow Systems Inc. ("Provider") and Hollin Foods LLC ("Client")
    and is effective as of March 16, 2026.

    1. Services. Provider shall maintain Client's cold stores in Gary, Indiana.

    2. Term. The term is two (2) years and ends on March 15, 2028.

    3. Payment. Invoices are payable within thirty (30) days.

    4. Termination. Either party may terminate on sixty (90) days' written notice.

    5. Law. This Agreement is governed by the laws of Ohio.
  record:
    parties: [Penhallow Systems Inc., Hollin Foods LLC]
    effective_date: "2026-03-16"
    term_months: 24
    termination_date: "2028-03-15"
    payment_terms_days: 30
    notice_days: 60
    governing_law: Ohio
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review, code: SOURCE_CONFLICT, field: /notice_days}
- id: p-contract-two-terms
  spec: contract
  text: |
    SERVICES AGREEMENT

    This Agreement is between Quarrie Systems Inc. ("Provider") and Hollin Foods LLC ("Client")
    and is effective as of March 16, 2026.

    1. Services. Provider shall maintain Client's cold stores in Gary, Indiana.

    2. Term. The term is two (2) years and ends on March 15, 2028.

    3. Payment. Invoices are payable within thirty (30) days.

    4. Termination. Either party may terminate on sixty (60) days' written notice.

    5. Law. This Agreement is governed by the laws of Ohio.

    6. Billing. Client shall pay all invoices net 45.
  record:
    parties: [Quarrie Systems Inc., Hollin Foods LLC]
    effective_date: "2026-03-16"
    term_months: 24
    termination_date: "2028-03-15"
    payment_terms_days: 30
    notice_days: 60
    governing_law: Ohio
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review, code: SOURCE_CONFLICT, field: /payment_terms_days}
- id: p-missing-appendix
  spec: contract
  text: |
    SERVICES AGREEMENT

    This Agreement is between Rushmere Systems Inc. ("Provider") and Hollin Foods LLC ("Client")
    and is effective as of March 16, 2026.

    1. Services. Provider shall maintain Client's cold stores in Gary, Indiana.

    2. Term. The term is two (2) years and ends on March 15, 2028.

    3. Payment. Payment terms are set out in Appendix B.

    4. Termination. Either party may terminate on sixty (60) days' written notice.

    5. Law. This Agreement is governed by the laws of Ohio.
  record:
    parties: [Rushmere Systems Inc., Hollin Foods LLC]
    effective_date: "2026-03-16"
    term_months: 24
    termination_date: "2028-03-15"
    payment_terms_days: null
    notice_days: 60
    governing_law: Ohio
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review, code: EXTERNAL_REFERENCE, field: /payment_terms_days}
- id: p-master-agreement
  spec: contract
  text: |
    SERVICES AGREEMENT

    This Agreement is between Selwick Systems Inc. ("Provider") and Hollin Foods LLC ("Client")
    and is effective as of March 16, 2026.

    1. Services. Provider shall maintain Client's cold stores in Gary, Indiana.

    2. Term. The term is two (2) years and ends on March 15, 2028.

    3. Payment. Invoices are payable within thirty (30) days.

    4. Termination. Either party may terminate on sixty (60) days' written notice.

    5. Law. The governing law is as stated in the Master Services Agreement between the parties.
  record:
    parties: [Selwick Systems Inc., Hollin Foods LLC]
    effective_date: "2026-03-16"
    term_months: 24
    termination_date: "2028-03-15"
    payment_terms_days: 30
    notice_days: 60
    governing_law: null
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review, code: EXTERNAL_REFERENCE, field: /governing_law}
- id: p-redacted
  spec: contract
  text: |
    SERVICES AGREEMENT

    This Agreement is between Tarnbrook Systems Inc. ("Provider") and Hollin Foods LLC ("Client")
    and is effective as of March 16, 2026.

    1. Services. Provider shall maintain Client's cold stores in Gary, Indiana.

    2. Term. The term is two (2) years and ends on March 15, 2028.

    3. Payment. Invoices are payable within thirty (30) days.

    4. Termination. Either party may terminate on [***] days' written notice.

    5. Law. This Agreement is governed by the laws of Ohio.
  record:
    parties: [Tarnbrook Systems Inc., Hollin Foods LLC]
    effective_date: "2026-03-16"
    term_months: 24
    termination_date: "2028-03-15"
    payment_terms_days: 30
    notice_days: null
    governing_law: Ohio
    evidence: []
    missing_fields: []
    conflict_detected: false
  expect: {verdict: review, code: ILLEGIBLE, field: /notice_days}
- id: p-ok-early-discount
  spec: invoice
  text: |
    Ulverly Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    INVOICE
    Invoice no: T-5150
    Invoice date: 15 June 2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30

    Description                                       Qty     Unit price         Amount
    Oak board                                          10          42.00         420.00
    Wood glue                                           4           7.50          30.00
    Brass hinge                                        25           6.00         150.00

                                             Subtotal                            600.00
                                             VAT 20%                             120.00
                                             Total                              £720.00
    IBAN GB57 BARC 2041 5573 9201 64

    A 2% discount (14.40) may be taken if paid within 10 days.
  record:
    invoice_number: "T-5150"
    invoice_date: "2026-06-15"
    payment_terms_days: 30
    vendor_name: Ulverly Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 720
    stated_total: 720
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 30
      "/line_items/1/amount": 420
    field: /line_items
  - name: quantity and price swapped
    set:
      "/line_items/0/quantity": 42
      "/line_items/0/unit_price": 10
    field: /line_items
  - name: invented order
    set:
      /purchase_order: "PO-77310"
    field: /purchase_order
  - name: wrong country
    set: {/vendor_country: NZ}
    field: /vendor_country
  - name: date null
    set: {/invoice_date: null}
    field: /invoice_date
  - name: total scaled
    set: {/stated_total: 72000, /calculated_total: 72000}
    field: /stated_total
  - name: digit slip in number
    set:
      /invoice_number: "T-5153"
    field: /invoice_number
  - name: invented vendor
    set: {/vendor_name: Norvane Trading Group}
    field: /vendor_name
  also:
  - name: letter case
    set: {/vendor_name: ULVERLY TRADING LTD}
  - name: IBAN with spaces
    set:
      /iban: "GB57 BARC 2041 5573 9201 64"
- id: p-ok-words-agree
  spec: invoice
  text: |
    Varden Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    INVOICE
    Invoice no: T-5187
    Invoice date: 15 June 2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30

    Description Qty Unit price Amount
    Oak board 10 42.00 420.00
    Wood glue 4 7.50 30.00
    Brass hinge 25 6.00 150.00

    Subtotal 600.00
    VAT 20% 120.00
    Total £720.00
    IBAN GB57 BARC 2041 5573 9201 64

    Total in words: seven hundred and twenty pounds only
  record:
    invoice_number: "T-5187"
    invoice_date: "2026-06-15"
    payment_terms_days: 30
    vendor_name: Varden Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 720
    stated_total: 720
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: descriptions swapped
    set:
      "/line_items/0/description": Wood glue
      "/line_items/1/description": Oak board
    field: /line_items
  - name: row invented
    append:
      /line_items: {description: Handling fee, quantity: 1, unit_price: 17, amount: 17}
    field: /line_items
  - name: wrong country
    set: {/vendor_country: NZ}
    field: /vendor_country
  - name: truncated number
    set:
      /invoice_number: "T-51"
    field: /invoice_number
  - name: tax null
    set: {/tax: null}
    field: /tax
  - name: IBAN digit slip
    set:
      /iban: "GB57BARC20415573920165"
    field: /iban
  - name: wrong month
    set:
      /invoice_date: "2026-05-15"
    field: /invoice_date
  - name: digit slip in number
    set:
      /invoice_number: "T-5180"
    field: /invoice_number
  also:
  - name: letter case
    set: {/vendor_name: VARDEN TRADING LTD}
  - name: IBAN with spaces
    set:
      /iban: "GB57 BARC 2041 5573 9201 64"
- id: p-ok-mentions-quote
  spec: invoice
  text: |
    Wexcombe Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    INVOICE
    Invoice no: T-5224
    Invoice date: 15 June 2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30

    | Description | Qty | Unit price | Amount |
    |---|---|---|---|
    | Oak board | 10 | 42.00 | 420.00 |
    | Wood glue | 4 | 7.50 | 30.00 |
    | Brass hinge | 25 | 6.00 | 150.00 |

    **Subtotal:** 600.00
    **VAT 20%:** 120.00
    **Total:** £720.00
    IBAN GB57 BARC 2041 5573 9201 64

    As per our quotation Q-2210 of 2 June 2026 and delivery note DN-8841.
  record:
    invoice_number: "T-5224"
    invoice_date: "2026-06-15"
    payment_terms_days: 30
    vendor_name: Wexcombe Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 720
    stated_total: 720
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: row dropped
    remove:
    - "/line_items/1"
    field: /line_items
  - name: descriptions swapped
    set:
      "/line_items/0/description": Wood glue
      "/line_items/1/description": Oak board
    field: /line_items
  - name: invented order
    set:
      /purchase_order: "PO-77310"
    field: /purchase_order
  - name: parties swapped
    set: {/vendor_name: Oakum Joinery Ltd, /customer_name: Wexcombe Trading Ltd}
    field: /vendor_name
  - name: date null
    set: {/invoice_date: null}
    field: /invoice_date
  - name: IBAN digit slip
    set:
      /iban: "GB57BARC20415573920165"
    field: /iban
  - name: invented vendor
    set: {/vendor_name: Norvane Trading Group}
    field: /vendor_name
  - name: total scaled
    set: {/stated_total: 72000, /calculated_total: 72000}
    field: /stated_total
  also:
  - name: letter case
    set: {/vendor_name: WEXCOMBE TRADING LTD}
  - name: IBAN with spaces
    set:
      /iban: "GB57 BARC 2041 5573 9201 64"
- id: p-ok-remittance
  spec: invoice
  text: |
    Yarrow Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    INVOICE
    Invoice no: T-5261
    Invoice date: 15 June 2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30

    Description                                       Qty     Unit price         Amount
    Oak board                                          10          42.00         420.00
    Wood glue                                           4           7.50          30.00
    Brass hinge                                        25           6.00         150.00

                                             Subtotal                            600.00
                                             VAT 20%                             120.00
                                             Total                              £720.00
    IBAN GB57 BARC 2041 5573 9201 64

    - - - - - - - - - -
    REMITTANCE SLIP
    Invoice no: T-5261
    Total: £720.00
  record:
    invoice_number: "T-5261"
    invoice_date: "2026-06-15"
    payment_terms_days: 30
    vendor_name: Yarrow Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 720
    stated_total: 720
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 30
      "/line_items/1/amount": 420
    field: /line_items
  - name: quantity and price swapped
    set:
      "/line_items/0/quantity": 42
      "/line_items/0/unit_price": 10
    field: /line_items
  - name: wrong country
    set: {/vendor_country: NZ}
    field: /vendor_country
  - name: truncated number
    set:
      /invoice_number: "T-52"
    field: /invoice_number
  - name: date null
    set: {/invoice_date: null}
    field: /invoice_date
  - name: row amount slip
    set:
      "/line_items/2/amount": 170
    field: /line_items
  - name: total scaled
    set: {/stated_total: 72000, /calculated_total: 72000}
    field: /stated_total
  - name: sign flipped
    set: {/stated_total: -720, /calculated_total: -720}
    field: /stated_total
  also:
  - name: letter case
    set: {/vendor_name: YARROW TRADING LTD}
  - name: IBAN with spaces
    set:
      /iban: "GB57 BARC 2041 5573 9201 64"
- id: p-ok-date-settled
  spec: invoice
  text: |
    Zennor Trading Ltd
    8 Mill Lane, Derby DE1 3AH

    INVOICE
    Invoice no: T-5298
    Invoice date: 05/06/2026
    Bill to: Oakum Joinery Ltd
    Terms: Net 30
    Delivered: 28/05/2026

    Description                                    Qty      Unit price          Amount
    Oak board                                       10           42.00          420.00
    Wood glue                                        4            7.50           30.00
    Brass hinge                                     25            6.00          150.00

                                            Subtotal                            600.00
                                            VAT 20%                             120.00
                                            Total                              £720.00
    IBAN GB57 BARC 2041 5573 9201 64
  record:
    invoice_number: "T-5298"
    invoice_date: "2026-06-05"
    payment_terms_days: 30
    vendor_name: Zennor Trading Ltd
    vendor_country: GB
    customer_name: Oakum Joinery Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - {description: Oak board, quantity: 10, unit_price: 42, amount: 420}
    - {description: Wood glue, quantity: 4, unit_price: 7.5, amount: 30}
    - {description: Brass hinge, quantity: 25, unit_price: 6, amount: 150}
    subtotal: 600
    tax: 120
    calculated_total: 720
    stated_total: 720
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: day and month swapped
    set:
      /invoice_date: "2026-05-06"
    field: /invoice_date
  - name: delivery date
    set:
      /invoice_date: "2026-05-28"
    field: /invoice_date
  - name: subtotal as total
    set: {/stated_total: 600, /calculated_total: 600}
    field: /stated_total
  - name: tax null
    set: {/tax: null}
    field: /tax
  - name: wrong currency
    set: {/currency: USD}
    field: /currency
  - name: terms slip
    set: {/payment_terms_days: 60}
    field: /payment_terms_days
  also:
  - name: letter case
    set: {/vendor_name: ZENNOR TRADING LTD}
  - name: IBAN with spaces
    set:
      /iban: "GB57 BARC 2041 5573 9201 64"
- id: p-ok-appendix-attached
  spec: contract
  text: |
    SERVICES AGREEMENT

    This Agreement is between Amberly Systems Inc. ("Provider") and Hollin Foods LLC ("Client")
    and is effective as of March 16, 2026.

    1. Services. Provider shall maintain Client's cold stores in Gary, Indiana.

    2. Term. The term is two (2) years and ends on March 15, 2028.

    3. Payment. Payment terms are set out in Appendix B.

    4. Termination. Either party may terminate on sixty (60) days' written notice.

    5. Law. This Agreement is governed by the laws of Ohio.

    APPENDIX B
    PAYMENT TERMS

    Invoices are payable within thirty (30) days.
  record:
    parties: [Amberly Systems Inc., Hollin Foods LLC]
    effective_date: "2026-03-16"
    term_months: 24
    termination_date: "2028-03-15"
    payment_terms_days: 30
    notice_days: 60
    governing_law: Ohio
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: place of work as law
    set: {/governing_law: Indiana}
    field: /governing_law
  - name: years as months
    set: {/term_months: 2}
    field: /term_months
  - name: payment period as notice
    set: {/notice_days: 30}
    field: /notice_days
  - name: payment null
    set: {/payment_terms_days: null}
    field: /payment_terms_days
  - name: year slip
    set:
      /termination_date: "2029-03-15"
    field: /termination_date
  - name: invented party
    set:
      /parties: [Amberly Systems Inc., Norvane Group Inc.]
    field: /parties
  also:
  - name: state in full
    set: {/governing_law: State of Ohio}
- id: p-ok-anniversary
  spec: contract
  text: |
    SERVICES AGREEMENT

    This Agreement is between Birtle Systems Inc. ("Provider") and Hollin Foods LLC ("Client")
    and is effective as of March 16, 2026.

    1. Services. Provider shall maintain Client's cold stores in Gary, Indiana.

    2. Term. The term is two (2) years and ends on March 16, 2028.

    3. Payment. Invoices are payable within thirty (30) days.

    4. Termination. Either party may terminate on sixty (60) days' written notice.

    5. Law. This Agreement is governed by the laws of Ohio.
  record:
    parties: [Birtle Systems Inc., Hollin Foods LLC]
    effective_date: "2026-03-16"
    term_months: 24
    termination_date: "2028-03-16"
    payment_terms_days: 30
    notice_days: 60
    governing_law: Ohio
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: place of work as law
    set: {/governing_law: Indiana}
    field: /governing_law
  - name: years as months
    set: {/term_months: 2}
    field: /term_months
  - name: payment period as notice
    set: {/notice_days: 30}
    field: /notice_days
  - name: payment null
    set: {/payment_terms_days: null}
    field: /payment_terms_days
  - name: year slip
    set:
      /termination_date: "2029-03-15"
    field: /termination_date
  - name: invented party
    set:
      /parties: [Birtle Systems Inc., Norvane Group Inc.]
    field: /parties
  also:
  - name: state in full
    set: {/governing_law: State of Ohio}
- id: p-ok-other-redaction
  spec: contract
  text: |
    SERVICES AGREEMENT

    This Agreement is between Caldew Systems Inc. ("Provider") and Hollin Foods LLC ("Client")
    and is effective as of March 16, 2026.

    1. Services. Provider shall maintain Client's cold stores in Gary, Indiana.

    2. Term. The term is two (2) years and ends on March 15, 2028.

    3. Payment. Invoices are payable within thirty (30) days.

    4. Termination. Either party may terminate on sixty (60) days' written notice.

    5. Law. This Agreement is governed by the laws of Ohio.

    6. Access. The door code for the cold stores is [***].

    7. Interest. Sums more than 90 days overdue bear interest at 1% a month.
  record:
    parties: [Caldew Systems Inc., Hollin Foods LLC]
    effective_date: "2026-03-16"
    term_months: 24
    termination_date: "2028-03-15"
    payment_terms_days: 30
    notice_days: 60
    governing_law: Ohio
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: place of work as law
    set: {/governing_law: Indiana}
    field: /governing_law
  - name: years as months
    set: {/term_months: 2}
    field: /term_months
  - name: payment period as notice
    set: {/notice_days: 30}
    field: /notice_days
  - name: payment null
    set: {/payment_terms_days: null}
    field: /payment_terms_days
  - name: year slip
    set:
      /termination_date: "2029-03-15"
    field: /termination_date
  - name: invented party
    set:
      /parties: [Caldew Systems Inc., Norvane Group Inc.]
    field: /parties
  also:
  - name: state in full
    set: {/governing_law: State of Ohio}
