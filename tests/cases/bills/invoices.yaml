- id: us-freight
  spec: invoice
  text: |
    Harlow Ridge Supply Inc.                     INVOICE
    410 Foundry Rd, Dayton, OH 45402
    (937) 555-0142  EIN 84-2917365

    Bill To                                      Ship To
    Pinecrest Dental LLC                         Pinecrest Annex
    88 Elm St, Troy, OH                          9 Dock Ln, Piqua, OH

    Invoice No.       Invoice Date      PO Number         Ship Date         Terms
    HR-20418          09/17/2026        45009182          09/14/2026        Net 30

    Description                                       Qty     Unit Price         Amount
    Nitrile gloves, case                               12          48.50         582.00
    Paper towels                                        6          31.20         187.20
    Wall dispenser                                      2          74.95         149.90

                                             Subtotal                            919.10
                                             Discount 5%                         -45.96
                                             Freight                              38.00
                                             Sales Tax 7%                         63.78
                                             TOTAL                              $974.92
    Returns accepted within 15 days.
  record:
    invoice_number: "HR-20418"
    invoice_date: "2026-09-17"
    payment_terms_days: 30
    purchase_order: "45009182"
    vendor_name: Harlow Ridge Supply Inc.
    vendor_tax_id: "84-2917365"
    vendor_country: US
    customer_name: Pinecrest Dental LLC
    shipping: 38
    currency: USD
    line_items:
    - {description: 'Nitrile gloves, case', quantity: 12, unit_price: 48.5, amount: 582}
    - {description: Paper towels, quantity: 6, unit_price: 31.2, amount: 187.2}
    - {description: Wall dispenser, quantity: 2, unit_price: 74.95, amount: 149.9}
    subtotal: 919.1
    discount: 45.96
    tax: 63.78
    calculated_total: 974.92
    stated_total: 974.92
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: discount null
    set: {/discount: null}
    field: /discount
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 187.2
      "/line_items/1/amount": 582
    field: /line_items
  - name: row invented
    append:
      /line_items: {description: Handling fee, quantity: 1, unit_price: 17, amount: 17}
    field: /line_items
  - name: wrong country
    set: {/vendor_country: NZ}
    field: /vendor_country
  - name: order as invoice number
    set:
      /invoice_number: "45009182"
    field: /invoice_number
  - name: wrong currency
    set: {/currency: GBP}
    field: /currency
  - name: row amount slip
    set:
      "/line_items/1/amount": 207.2
    field: /line_items
  - name: sign flipped
    set: {/stated_total: -974.92, /calculated_total: -974.92}
    field: /stated_total
  also:
  - name: letter case
    set: {/vendor_name: HARLOW RIDGE SUPPLY INC.}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Harlow Ridge Supply Inc.}
- id: us-forward
  spec: invoice
  text: |
    Bluefen Networks LLC
    PO Box 2210, Boise, ID 83701

    Invoice number: 7730215
    Account number: 5512-0098
    Invoice date: Oct 19, 2026
    Due date: Nov 09, 2026
    Customer: Osgood Bakery Co.

                                            Previous balance                    310.00
                                            Payment received, thank you        -250.00
                                            Balance forward                      60.00

    New charges                                      Qty           Rate         Amount
    Fiber 500 service                                  1         129.00         129.00
    Voice lines                                        4          22.50          90.00
    Static IP                                          2           7.50          15.00

                                            Total new charges                  $234.00
                                            Amount due                         $294.00
    Questions? Call 208-555-0177
  record:
    invoice_number: "7730215"
    invoice_date: "2026-10-19"
    due_date: "2026-11-09"
    vendor_name: Bluefen Networks LLC
    vendor_country: US
    customer_name: Osgood Bakery Co.
    amount_due: 294
    currency: USD
    line_items:
    - description: "Fiber 500 service"
      quantity: 1
      unit_price: 129
      amount: 129
    - {description: Voice lines, quantity: 4, unit_price: 22.5, amount: 90}
    - {description: Static IP, quantity: 2, unit_price: 7.5, amount: 15}
    tax: null
    calculated_total: 234
    stated_total: 234
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: row dropped
    remove:
    - "/line_items/2"
    field: /line_items
  - name: row invented
    append:
      /line_items: {description: Handling fee, quantity: 1, unit_price: 17, amount: 17}
    field: /line_items
  - name: parties swapped
    set: {/vendor_name: Osgood Bakery Co., /customer_name: Bluefen Networks LLC}
    field: /vendor_name
  - name: invented order
    set:
      /purchase_order: "PO-77310"
    field: /purchase_order
  - name: date null
    set: {/invoice_date: null}
    field: /invoice_date
  - name: digit slip in total
    set: {/stated_total: 243, /calculated_total: 243}
    field: /stated_total
  - name: row amount slip
    set:
      "/line_items/2/amount": 35
    field: /line_items
  - name: invented vendor
    set: {/vendor_name: Norvane Trading Group}
    field: /vendor_name
  also:
  - name: letter case
    set: {/vendor_name: BLUEFEN NETWORKS LLC}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Bluefen Networks LLC}
- id: us-email
  spec: invoice
  text: |
    From: Marlo Quince <marlo@quince.example>
    To: ap@ternvalley.example
    Subject: Invoice MQ-0931

    Hi Dana,

    Here is the invoice for the autumn work.
    Invoice date: November 16, 2026
    Bill to: Tern Valley Cider Inc.

    - Label illustration: 3 x 450.00 = 1,350.00
    - Print proofs: 8 x 26.00 = 208.00
    - Art direction: 5.5 x 120.00 = 660.00

    Total: $2,218.00
    Deposit paid: $500.00
    Balance due: $1,718.00
    Please pay within 15 days.

    Thanks,
    Marlo Quince Design LLC
    17 Alder St, Portland, OR 97205
  record:
    invoice_number: "MQ-0931"
    invoice_date: "2026-11-16"
    payment_terms_days: 15
    vendor_name: Marlo Quince Design LLC
    vendor_country: US
    customer_name: Tern Valley Cider Inc.
    amount_due: 1718
    currency: USD
    line_items:
    - {description: Label illustration, quantity: 3, unit_price: 450, amount: 1350}
    - {description: Print proofs, quantity: 8, unit_price: 26, amount: 208}
    - {description: Art direction, quantity: 5.5, unit_price: 120, amount: 660}
    tax: null
    calculated_total: 2218
    stated_total: 2218
    total_discrepancy_detected: false
    amount_paid: 500
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: balance as total
    set: {/stated_total: 1718, /calculated_total: 1718}
    field: /stated_total
  - name: descriptions swapped
    set:
      "/line_items/0/description": Print proofs
      "/line_items/1/description": Label illustration
    field: /line_items
  - name: row invented
    append:
      /line_items: {description: Handling fee, quantity: 1, unit_price: 17, amount: 17}
    field: /line_items
  - name: wrong country
    set: {/vendor_country: NZ}
    field: /vendor_country
  - name: invented order
    set:
      /purchase_order: "PO-77310"
    field: /purchase_order
  - name: wrong currency
    set: {/currency: GBP}
    field: /currency
  - name: digit slip in total
    set: {/stated_total: 2227, /calculated_total: 2227}
    field: /stated_total
  - name: wrong month
    set:
      /invoice_date: "2026-10-16"
    field: /invoice_date
  also:
  - name: letter case
    set: {/vendor_name: MARLO QUINCE DESIGN LLC}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Marlo Quince Design LLC}
- id: uk-rates
  spec: invoice
  text: |
    VAT INVOICE

    Invoice to:                                         Supplier:
    The Copper Wren Ltd                                 Thackray Provisions Ltd
    3 Quay St, Whitby                                   Unit 7, Leeds LS11 5QP
    VAT No GB 882 1043 17                               VAT No GB 417 2290 58

    Invoice no: TP/66120                                Your order: CW-5521
    Tax point: 21/08/2026                               Delivered: 18/08/2026
    Payment due: 20/09/2026

    Goods                                            Qty          Price            VAT            Net
    Tonic water 24pk                                  10          14.40            20%         144.00
    Napkins                                            4          18.75            20%          75.00
    Charcoal 12kg                                      6          21.30             5%         127.80

                                                           Total net                           346.80
                                                           VAT 20% on 219.00                    43.80
                                                           VAT 5% on 127.80                      6.39
                                                           Invoice total                      £396.99
    IBAN GB57 BARC 2041 5573 9201 64
    Title remains with us until paid.
  record:
    invoice_number: "TP/66120"
    invoice_date: "2026-08-21"
    due_date: "2026-09-20"
    purchase_order: "CW-5521"
    vendor_name: Thackray Provisions Ltd
    vendor_tax_id: "GB 417 2290 58"
    vendor_country: GB
    customer_name: The Copper Wren Ltd
    iban: "GB57BARC20415573920164"
    currency: GBP
    line_items:
    - description: "Tonic water 24pk"
      quantity: 10
      unit_price: 14.4
      amount: 144
    - {description: Napkins, quantity: 4, unit_price: 18.75, amount: 75}
    - description: "Charcoal 12kg"
      quantity: 6
      unit_price: 21.3
      amount: 127.8
    subtotal: 346.8
    tax: 50.19
    calculated_total: 396.99
    stated_total: 396.99
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: one of two rates
    set: {/tax: 43.8}
    field: /tax
  - name: row invented
    append:
      /line_items: {description: Handling fee, quantity: 1, unit_price: 17, amount: 17}
    field: /line_items
  - name: descriptions swapped
    set:
      "/line_items/0/description": Napkins
      "/line_items/1/description": "Tonic water 24pk"
    field: /line_items
  - name: dates swapped
    set:
      /invoice_date: "2026-09-20"
      /due_date: "2026-08-21"
    field: /invoice_date
  - name: order as invoice number
    set:
      /invoice_number: "CW-5521"
    field: /invoice_number
  - name: wrong currency
    set: {/currency: EUR}
    field: /currency
  - name: wrong month
    set:
      /invoice_date: "2026-07-21"
    field: /invoice_date
  - name: row amount slip
    set:
      "/line_items/1/amount": 95
    field: /line_items
  also:
  - name: letter case
    set: {/vendor_name: THACKRAY PROVISIONS LTD}
  - name: IBAN with spaces
    set:
      /iban: "GB57 BARC 2041 5573 9201 64"
- id: uk-credit
  spec: invoice
  text: |
    Ellery Lighting Ltd
    22 Kiln Road, Bristol BS2 0QT

    CREDIT NOTE CN-00482
    Date: 23 July 2026
    Original invoice: SI-19077
    Customer: Moss & Garner Ltd
    Account: MOS014

    Item Qty Each Amount
    Pendant lamp, returned -3 86.00 -258.00
    LED driver -5 12.40 -62.00
    Ceiling rose -2 9.15 -18.30

    Subtotal -338.30
    VAT 20% -67.66
    Total GBP -405.96

    Reason: damaged in transit.
    VAT Reg. GB 305 7712 40 Company no. 08812340
  record:
    invoice_number: "CN-00482"
    invoice_date: "2026-07-23"
    vendor_name: Ellery Lighting Ltd
    vendor_tax_id: "GB 305 7712 40"
    vendor_country: GB
    customer_name: Moss & Garner Ltd
    currency: GBP
    line_items:
    - {description: 'Pendant lamp, returned', quantity: -3, unit_price: 86, amount: -258}
    - {description: LED driver, quantity: -5, unit_price: 12.4, amount: -62}
    - {description: Ceiling rose, quantity: -2, unit_price: 9.15, amount: -18.3}
    subtotal: -338.3
    tax: -67.66
    calculated_total: -405.96
    stated_total: -405.96
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: quantity and price swapped
    set:
      "/line_items/0/quantity": 86
      "/line_items/0/unit_price": -3
    field: /line_items
  - name: row invented
    append:
      /line_items: {description: Handling fee, quantity: 1, unit_price: 17, amount: 17}
    field: /line_items
  - name: truncated number
    set:
      /invoice_number: "CN-004"
    field: /invoice_number
  - name: wrong country
    set: {/vendor_country: NZ}
    field: /vendor_country
  - name: wrong currency
    set: {/currency: EUR}
    field: /currency
  - name: digit slip in total
    set: {/stated_total: -396.96, /calculated_total: -396.96}
    field: /stated_total
  - name: total scaled
    set: {/stated_total: -40596, /calculated_total: -40596}
    field: /stated_total
  - name: tax slip
    set: {/tax: -64.66}
    field: /tax
  also:
  - name: letter case
    set: {/vendor_name: ELLERY LIGHTING LTD}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Ellery Lighting Ltd}
- id: uk-pages
  spec: invoice
  text: |
    Corbel Surveys LLP                         Page 1 of 2
    5 Minster Yard, York YO1 7HH
    Client: Ashdown Homes plc
    Invoice 26-1187                            Date 18-Jun-26
    Purchase order AH77104

    Service                                       Units          Rate           Fee
    Topographic survey of                             2      1,150.00      2,300.00
    north paddock
    Drone flight                                      3        320.00        960.00

                                         Carried forward                   3,260.00

    Corbel Surveys LLP                         Page 2 of 2
                                         Brought forward                   3,260.00
    Service                                       Units          Rate           Fee
    Boundary report with                              1        785.00        785.00
    annotated plans
    Mileage                                         140          0.45         63.00

                                         Net total                         4,108.00
                                         VAT @ 20%                           821.60
                                         Total payable                    £4,929.60
    Terms: 28 days net. VAT number GB 662 9014 33
  record:
    invoice_number: "26-1187"
    invoice_date: "2026-06-18"
    payment_terms_days: 28
    purchase_order: "AH77104"
    vendor_name: Corbel Surveys LLP
    vendor_tax_id: "GB 662 9014 33"
    vendor_country: GB
    customer_name: Ashdown Homes plc
    currency: GBP
    line_items:
    - {description: Topographic survey of north paddock, quantity: 2, unit_price: 1150, amount: 2300}
    - {description: Drone flight, quantity: 3, unit_price: 320, amount: 960}
    - {description: Boundary report with annotated plans, quantity: 1, unit_price: 785, amount: 785}
    - {description: Mileage, quantity: 140, unit_price: 0.45, amount: 63}
    subtotal: 4108
    tax: 821.6
    calculated_total: 4929.6
    stated_total: 4929.6
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 960
      "/line_items/1/amount": 2300
    field: /line_items
  - name: quantity and price swapped
    set:
      "/line_items/0/quantity": 1150
      "/line_items/0/unit_price": 2
    field: /line_items
  - name: wrong country
    set: {/vendor_country: NZ}
    field: /vendor_country
  - name: order as invoice number
    set:
      /invoice_number: "AH77104"
    field: /invoice_number
  - name: tax null
    set: {/tax: null}
    field: /tax
  - name: wrong month
    set:
      /invoice_date: "2026-05-18"
    field: /invoice_date
  - name: digit slip in number
    set:
      /invoice_number: "26-1180"
    field: /invoice_number
  - name: digit slip in total
    set: {/stated_total: 4938.6, /calculated_total: 4938.6}
    field: /stated_total
  also:
  - name: letter case
    set: {/vendor_name: CORBEL SURVEYS LLP}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Corbel Surveys LLP}
- id: in-gst
  spec: invoice
  text: |
    TAX INVOICE                                Original for Recipient
    Kaveri Looms Pvt Ltd
    Peenya, Bengaluru 560058, India
    GSTIN: 29AAECK4821M1ZP

    Buyer: Nilgiri Interiors LLP               Invoice No: KL/26-27/0342
    Chennai 600032                             Dated: 24-09-2026
    GSTIN: 33AAKFN7710B1Z4                     PO No: NI-2291
    Terms of payment: 45 days

    Description of Goods                      Quantity          Rate        Amount
    Loom controller                                  4     38,450.50   1,53,802.00
    Spindle set                                     25      1,262.30     31,557.50
    Drive belt                                      12        415.00      4,980.00

                                        Taxable Value                  1,90,339.50
                                        IGST 18%                         34,261.11
                                        Round Off                             0.39
                                        Grand Total                  ₹ 2,24,601.00
    Subject to Bengaluru jurisdiction
    Authorised Signatory
  record:
    invoice_number: "KL/26-27/0342"
    invoice_date: "2026-09-24"
    payment_terms_days: 45
    purchase_order: "NI-2291"
    vendor_name: Kaveri Looms Pvt Ltd
    vendor_tax_id: "29AAECK4821M1ZP"
    vendor_country: IN
    customer_name: Nilgiri Interiors LLP
    currency: INR
    line_items:
    - {description: Loom controller, quantity: 4, unit_price: 38450.5, amount: 153802}
    - {description: Spindle set, quantity: 25, unit_price: 1262.3, amount: 31557.5}
    - {description: Drive belt, quantity: 12, unit_price: 415, amount: 4980}
    subtotal: 190339.5
    tax: 34261.11
    rounding: 0.39
    calculated_total: 224601
    stated_total: 224601
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: rounding sign
    set: {/rounding: -0.39}
    field: /rounding
  - name: quantity and price swapped
    set:
      "/line_items/0/quantity": 38450.5
      "/line_items/0/unit_price": 4
    field: /line_items
  - name: row dropped
    remove:
    - "/line_items/0"
    field: /line_items
  - name: order as invoice number
    set:
      /invoice_number: "NI-2291"
    field: /invoice_number
  - name: parties swapped
    set: {/vendor_name: Nilgiri Interiors LLP, /customer_name: Kaveri Looms Pvt Ltd}
    field: /vendor_name
  - name: wrong currency
    set: {/currency: GBP}
    field: /currency
  - name: sign flipped
    set: {/stated_total: -224601, /calculated_total: -224601}
    field: /stated_total
  - name: tax slip
    set: {/tax: 34264.11}
    field: /tax
  also:
  - name: letter case
    set: {/vendor_name: KAVERI LOOMS PVT LTD}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Kaveri Looms Pvt Ltd}
- id: au-incl
  spec: invoice
  text: |
    Tax Invoice
    Wattle Creek Plumbing Pty Ltd
    ABN 51 824 753 556
    14 Gum Ave, Geelong VIC 3220, Australia

    **To:** Banksia Childcare
    **Invoice Number:** INV-3306
    **Issue Date:** 14/10/2026
    **Due Date:** 28/10/2026
    | Description | Qty | Price inc GST | Amount AUD |
    |---|---|---|---|
    | Labour | 3.5 | 132.00 | 462.00 |
    | Mixer tap | 2 | 189.00 | 378.00 |
    | Call-out | 1 | 88.00 | 88.00 |

    **Total inc GST:** $928.00
    **Includes GST of:** $84.36
    BSB 063-114 Account 10482291
  record:
    invoice_number: "INV-3306"
    invoice_date: "2026-10-14"
    due_date: "2026-10-28"
    vendor_name: Wattle Creek Plumbing Pty Ltd
    vendor_tax_id: "51 824 753 556"
    vendor_country: AU
    customer_name: Banksia Childcare
    currency: AUD
    line_items:
    - {description: Labour, quantity: 3.5, unit_price: 132, amount: 462}
    - {description: Mixer tap, quantity: 2, unit_price: 189, amount: 378}
    - {description: Call-out, quantity: 1, unit_price: 88, amount: 88}
    tax: 84.36
    calculated_total: 928
    stated_total: 928
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: row dropped
    remove:
    - "/line_items/0"
    field: /line_items
  - name: row invented
    append:
      /line_items: {description: Handling fee, quantity: 1, unit_price: 17, amount: 17}
    field: /line_items
  - name: truncated number
    set:
      /invoice_number: "INV-33"
    field: /invoice_number
  - name: parties swapped
    set: {/vendor_name: Banksia Childcare, /customer_name: Wattle Creek Plumbing Pty Ltd}
    field: /vendor_name
  - name: date null
    set: {/invoice_date: null}
    field: /invoice_date
  - name: total scaled
    set: {/stated_total: 92800, /calculated_total: 92800}
    field: /stated_total
  - name: row amount slip
    set:
      "/line_items/0/amount": 482
    field: /line_items
  - name: invented vendor
    set: {/vendor_name: Norvane Trading Group}
    field: /vendor_name
  also:
  - name: letter case
    set: {/vendor_name: WATTLE CREEK PLUMBING PTY LTD}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Wattle Creek Plumbing Pty Ltd}
- id: "de-per100"
  spec: invoice
  text: |
    Brenneke Schrauben GmbH · Talweg 4 · 58095 Hagen

    Metallbau Ostrau KG                                 Rechnung Nr. RE-260914
    Werkstr. 19                                         Datum: 14.09.2026
    04129 Leipzig                                       Lieferdatum: 11.09.2026
    Ihre USt-IdNr. DE190337428                          Kundennr. 40771
    Ihre Bestellung: B-88213

    Artikel                                     Menge           Preis              PE          Gesamt
    Sechskantschraube M8                         2500           12,40             100          310,00
    Scheibe 8,4                                  4000            1,85             100           74,00
    Bohrer HSS                                     15            6,90               1          103,50

                                                           Warenwert                           487,50
                                                           Versandkosten                        12,90
                                                           MwSt. 19 %                           95,08
                                                           Rechnungsbetrag                   595,48 €

    10 Tage 2 % Skonto, 30 Tage netto.
    USt-IdNr. DE281947305                               IBAN DE65 3705 0198 0012 7455 30
  record:
    invoice_number: "RE-260914"
    invoice_date: "2026-09-14"
    payment_terms_days: 30
    purchase_order: "B-88213"
    vendor_name: Brenneke Schrauben GmbH
    vendor_tax_id: "DE281947305"
    vendor_country: DE
    customer_name: Metallbau Ostrau KG
    iban: "DE65370501980012745530"
    shipping: 12.9
    currency: EUR
    line_items:
    - description: "Sechskantschraube M8"
      quantity: 2500
      unit_price: 12.4
      amount: 310
    - description: "Scheibe 8,4"
      quantity: 4000
      unit_price: 1.85
      amount: 74
    - {description: Bohrer HSS, quantity: 15, unit_price: 6.9, amount: 103.5}
    subtotal: 487.5
    tax: 95.08
    calculated_total: 595.48
    stated_total: 595.48
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 74
      "/line_items/1/amount": 310
    field: /line_items
  - name: quantity and price swapped
    set:
      "/line_items/0/quantity": 12.4
      "/line_items/0/unit_price": 2500
    field: /line_items
  - name: order null
    set: {/purchase_order: null}
    field: /purchase_order
  - name: customer's tax id
    set:
      /vendor_tax_id: "DE190337428"
    field: /vendor_tax_id
  - name: date null
    set: {/invoice_date: null}
    field: /invoice_date
  - name: digit slip in number
    set:
      /invoice_number: "RE-260917"
    field: /invoice_number
  - name: invented vendor
    set: {/vendor_name: Norvane Trading Group}
    field: /vendor_name
  - name: sign flipped
    set: {/stated_total: -595.48, /calculated_total: -595.48}
    field: /stated_total
  also:
  - name: letter case
    set: {/vendor_name: BRENNEKE SCHRAUBEN GMBH}
  - name: IBAN with spaces
    set:
      /iban: "DE65 3705 0198 0012 7455 30"
- id: de-hotel
  spec: invoice
  text: |
    Hotel Lindenau GmbH
    Seestraße 8, 78462 Konstanz

    Herrn Jost Rieke
    Feldmann Optik AG

    RECHNUNG
    Rechnungsnummer          Rechnungsdatum           Zimmer                   Anreise
    558102                   22.05.2026               214                      19.05.2026

    Leistung                                  Anzahl    Einzelpreis           MwSt         Betrag
    Übernachtung                                   3         119,00             7%         357,00
    Parkplatz                                      3          16,00            19%          48,00
    Tagungsraum                                    1         240,00            19%         240,00

                                                       Gesamtbetrag                    645,00 EUR
                                                       enth. MwSt 7%                        23,36
                                                       enth. MwSt 19%                       45,98
                                                       Anzahlung                          -200,00
                                                       Restbetrag                      445,00 EUR
    USt-ID DE314208867, Tel. 07531 44090
  record:
    invoice_number: "558102"
    invoice_date: "2026-05-22"
    vendor_name: Hotel Lindenau GmbH
    vendor_tax_id: "DE314208867"
    vendor_country: DE
    customer_name: Feldmann Optik AG
    amount_due: 445
    currency: EUR
    line_items:
    - {description: Übernachtung, quantity: 3, unit_price: 119, amount: 357}
    - {description: Parkplatz, quantity: 3, unit_price: 16, amount: 48}
    - {description: Tagungsraum, quantity: 1, unit_price: 240, amount: 240}
    tax: 69.34
    calculated_total: 645
    stated_total: 645
    total_discrepancy_detected: false
    amount_paid: 200
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: one of two rates
    set: {/tax: 23.36}
    field: /tax
  - name: balance as total
    set: {/stated_total: 445, /calculated_total: 445}
    field: /stated_total
  - name: row repeated
    append:
      /line_items: {description: Tagungsraum, quantity: 1, unit_price: 240, amount: 240}
    field: /line_items
  - name: row invented
    append:
      /line_items: {description: Handling fee, quantity: 1, unit_price: 17, amount: 17}
    field: /line_items
  - name: invented order
    set:
      /purchase_order: "PO-77310"
    field: /purchase_order
  - name: delivery date as issue date
    set:
      /invoice_date: "2026-05-19"
    field: /invoice_date
  - name: tax null
    set: {/tax: null}
    field: /tax
  - name: digit slip in number
    set:
      /invoice_number: "558105"
    field: /invoice_number
  also:
  - name: letter case
    set: {/vendor_name: HOTEL LINDENAU GMBH}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Hotel Lindenau GmbH}
- id: ch-round
  spec: invoice
  text: |
    Zgraggen Holzbau AG
    Gotthardstrasse 31, 6460 Altdorf
    CHE-214.386.902 MWST

                                                 Praxis Amrein GmbH
                                                 6003 Luzern

    Altdorf, 17.08.2026
    Rechnung 2026-0774

    Bezeichnung                                   Menge          Ansatz          Betrag
    Montage                                        14.5           98.00        1'421.00
    Eichenplatte                                      3          412.60        1'237.80
    Kleinmaterial                                     1           47.30           47.30

                                             Zwischentotal                     2'706.10
                                             MWST 8.1%                           219.19
                                             Rundung                               0.01
                                             Total CHF                         2'925.30
    Zahlbar innert 30 Tagen
    Konto: CH66 0076 2011 6238 5295 8
  record:
    invoice_number: "2026-0774"
    invoice_date: "2026-08-17"
    payment_terms_days: 30
    vendor_name: Zgraggen Holzbau AG
    vendor_tax_id: "CHE-214.386.902"
    vendor_country: CH
    customer_name: Praxis Amrein GmbH
    iban: "CH6600762011623852958"
    currency: CHF
    line_items:
    - {description: Montage, quantity: 14.5, unit_price: 98, amount: 1421}
    - {description: Eichenplatte, quantity: 3, unit_price: 412.6, amount: 1237.8}
    - {description: Kleinmaterial, quantity: 1, unit_price: 47.3, amount: 47.3}
    subtotal: 2706.1
    tax: 219.19
    rounding: 0.01
    calculated_total: 2925.3
    stated_total: 2925.3
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: rounding sign
    set: {/rounding: -0.01}
    field: /rounding
  - name: row repeated
    append:
      /line_items: {description: Eichenplatte, quantity: 3, unit_price: 412.6, amount: 1237.8}
    field: /line_items
  - name: descriptions swapped
    set:
      "/line_items/0/description": Eichenplatte
      "/line_items/1/description": Montage
    field: /line_items
  - name: wrong country
    set: {/vendor_country: NZ}
    field: /vendor_country
  - name: truncated number
    set:
      /invoice_number: "2026-07"
    field: /invoice_number
  - name: subtotal and tax swapped
    set: {/subtotal: 219.19, /tax: 2706.1}
    field: /subtotal
  - name: digit slip in number
    set:
      /invoice_number: "2026-0777"
    field: /invoice_number
  - name: tax slip
    set: {/tax: 222.19}
    field: /tax
  also:
  - name: letter case
    set: {/vendor_name: ZGRAGGEN HOLZBAU AG}
  - name: IBAN with spaces
    set:
      /iban: "CH66 0076 2011 6238 5295 8"
- id: fr-remise
  spec: invoice
  text: |
    Papeterie Valmorin SAS                        FACTURE N° FA26-01953
    12 rue des Tanneurs, 69007 Lyon

                                                  Client : Cabinet Aubrac SARL
                                                  N° TVA : FR83404833048
    Date de facture : 15/06/2026
    Livraison : 12/06/2026
    Votre commande : BC-4410

    Désignation                               Qté        PU HT       Remise   Montant HT
    Ramette A4                                 40         5,90         10 %       212,40
    Fauteuil ergonomique                        4       329,00         15 %     1 118,60
    avec accoudoirs
    Toner noir                                  3        84,50          0 %       253,50

                                              Total HT                          1 584,50
                                              TVA 20 %                            316,90
                                              Total TTC                       1 901,40 €
    Échéance : 15/07/2026
    Indemnité de recouvrement : 40 €
    IBAN FR81 3000 4008 2300 0105 7742 161
    Capital de 50 000 € - TVA FR40512883061
  record:
    invoice_number: "FA26-01953"
    invoice_date: "2026-06-15"
    due_date: "2026-07-15"
    purchase_order: "BC-4410"
    vendor_name: Papeterie Valmorin SAS
    vendor_tax_id: "FR40512883061"
    vendor_country: FR
    customer_name: Cabinet Aubrac SARL
    iban: "FR8130004008230001057742161"
    currency: EUR
    line_items:
    - description: "Ramette A4"
      quantity: 40
      unit_price: 5.9
      amount: 212.4
    - {description: Fauteuil ergonomique avec accoudoirs, quantity: 4, unit_price: 329, amount: 1118.6}
    - {description: Toner noir, quantity: 3, unit_price: 84.5, amount: 253.5}
    subtotal: 1584.5
    tax: 316.9
    calculated_total: 1901.4
    stated_total: 1901.4
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: descriptions swapped
    set:
      "/line_items/0/description": Fauteuil ergonomique avec accoudoirs
      "/line_items/1/description": "Ramette A4"
    field: /line_items
  - name: row dropped
    remove:
    - "/line_items/0"
    field: /line_items
  - name: order null
    set: {/purchase_order: null}
    field: /purchase_order
  - name: delivery date as issue date
    set:
      /invoice_date: "2026-06-12"
    field: /invoice_date
  - name: row amount as total
    set: {/stated_total: 212.4, /calculated_total: 212.4}
    field: /stated_total
  - name: digit slip in number
    set:
      /invoice_number: "FA26-01956"
    field: /invoice_number
  - name: IBAN digit slip
    set:
      /iban: "FR8130004008230001057742162"
    field: /iban
  - name: tax slip
    set: {/tax: 319.9}
    field: /tax
  also:
  - name: letter case
    set: {/vendor_name: PAPETERIE VALMORIN SAS}
  - name: IBAN with spaces
    set:
      /iban: "FR81 3000 4008 2300 0105 7742 161"
- id: fr-acompte
  spec: invoice
  text: |
    Atelier Kerbrat EURL
    4 quai Neuf, 29200 Brest
    TVA intracom. FR61790215448

    Facture n° F-2611 du 20/11/2026
    Facturé à : Mme Solène Guivarch
    Devis D-2588

    | Prestation | Quantité | Prix unitaire | Total HT |
    |---|---|---|---|
    | Pose de parquet | 32 | 46,00 | 1 472,00 |
    | Plinthes | 28 | 8,50 | 238,00 |
    | Isolation du sol | 32 | 19,00 | 608,00 |

    **Total HT:** 2 318,00 €
    **TVA 10 %:** 171,00 €
    **TVA 5,5 %:** 33,44 €
    **Total TTC:** 2 522,44 €
    **Acompte versé:** 800,00 €
    **Reste à payer:** 1 722,44 €
    Paiement à 15 jours
  record:
    invoice_number: "F-2611"
    invoice_date: "2026-11-20"
    payment_terms_days: 15
    vendor_name: Atelier Kerbrat EURL
    vendor_tax_id: "FR61790215448"
    vendor_country: FR
    customer_name: Mme Solène Guivarch
    amount_due: 1722.44
    currency: EUR
    line_items:
    - {description: Pose de parquet, quantity: 32, unit_price: 46, amount: 1472}
    - {description: Plinthes, quantity: 28, unit_price: 8.5, amount: 238}
    - {description: Isolation du sol, quantity: 32, unit_price: 19, amount: 608}
    subtotal: 2318
    tax: 204.44
    calculated_total: 2522.44
    stated_total: 2522.44
    total_discrepancy_detected: false
    amount_paid: 800
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: one of two rates
    set: {/tax: 171}
    field: /tax
  - name: balance as total
    set: {/stated_total: 1722.44, /calculated_total: 1722.44}
    field: /stated_total
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 238
      "/line_items/1/amount": 1472
    field: /line_items
  - name: descriptions swapped
    set:
      "/line_items/0/description": Plinthes
      "/line_items/1/description": Pose de parquet
    field: /line_items
  - name: wrong country
    set: {/vendor_country: NZ}
    field: /vendor_country
  - name: parties swapped
    set: {/vendor_name: Mme Solène Guivarch, /customer_name: Atelier Kerbrat EURL}
    field: /vendor_name
  - name: row amount as total
    set: {/stated_total: 1472, /calculated_total: 1472}
    field: /stated_total
  - name: wrong month
    set:
      /invoice_date: "2026-10-20"
    field: /invoice_date
  also:
  - name: letter case
    set: {/vendor_name: ATELIER KERBRAT EURL}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Atelier Kerbrat EURL}
- id: es-irpf
  spec: invoice
  text: |
    FACTURA

    Emisor                                  Cliente
    Irene Salcedo Pardo                     Ediciones Brezal S.L.
    NIF 50318274K                           CIF B86420973
    C/ Olmo 6, 28012 Madrid                 Av. Sur 90, Toledo

    Nº factura                 Fecha                      Vencimiento
    2026/058                   27/04/2026                 27/05/2026

    Concepto                               Cantidad       Precio      Importe
    Traducción técnica                           22        42,00       924,00
    Revisión                                      9        30,00       270,00
    Maquetación                                   1       180,00       180,00

                                   Base imponible                    1.374,00
                                   IVA 21%                             288,54
                                   Retención IRPF 15%                 -206,10
                                   Total a pagar                   1.456,44 €
    Transferencia: ES91 2100 0418 4502 0005 1332
  record:
    invoice_number: "2026/058"
    invoice_date: "2026-04-27"
    due_date: "2026-05-27"
    vendor_name: Irene Salcedo Pardo
    vendor_tax_id: "50318274K"
    vendor_country: ES
    customer_name: Ediciones Brezal S.L.
    iban: "ES9121000418450200051332"
    currency: EUR
    line_items:
    - {description: Traducción técnica, quantity: 22, unit_price: 42, amount: 924}
    - {description: Revisión, quantity: 9, unit_price: 30, amount: 270}
    - {description: Maquetación, quantity: 1, unit_price: 180, amount: 180}
    subtotal: 1374
    tax: 288.54
    calculated_total: 1456.44
    stated_total: 1456.44
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: descriptions swapped
    set:
      "/line_items/0/description": Revisión
      "/line_items/1/description": Traducción técnica
    field: /line_items
  - name: quantity and price swapped
    set:
      "/line_items/0/quantity": 42
      "/line_items/0/unit_price": 22
    field: /line_items
  - name: wrong country
    set: {/vendor_country: NZ}
    field: /vendor_country
  - name: customer's tax id
    set:
      /vendor_tax_id: "B86420973"
    field: /vendor_tax_id
  - name: row amount as total
    set: {/stated_total: 924, /calculated_total: 924}
    field: /stated_total
  - name: wrong month
    set:
      /invoice_date: "2026-03-27"
    field: /invoice_date
  - name: digit slip in number
    set:
      /invoice_number: "2026/051"
    field: /invoice_number
  - name: row amount slip
    set:
      "/line_items/0/amount": 944
    field: /line_items
  also:
  - name: letter case
    set: {/vendor_name: IRENE SALCEDO PARDO}
  - name: IBAN with spaces
    set:
      /iban: "ES91 2100 0418 4502 0005 1332"
- id: mx
  spec: invoice
  text: |
    Empaques Tolvanera SA de CV
    RFC: ETO140312KJ8
    Zapopan, Jalisco, México C.P. 45130
    Factura: A-77412
    Fecha de emisión: 19/03/2026
    Receptor: Dulces Arrayán SA de CV
    RFC: DAR0907215T2
    Orden de compra: OC-6120
    Moneda: MXN
    Uso CFDI: G03

    Descripción Cantidad Valor unitario Importe
    Caja corrugada 500 14.20 7,100.00
    Cinta canela 36 27.50 990.00
    Película estirable 8 310.00 2,480.00

    Subtotal $10,570.00
    Descuento $317.10
    IVA 16% $1,640.46
    Total $11,893.36
    Representación impresa de un CFDI
  record:
    invoice_number: "A-77412"
    invoice_date: "2026-03-19"
    purchase_order: "OC-6120"
    vendor_name: Empaques Tolvanera SA de CV
    vendor_tax_id: "ETO140312KJ8"
    vendor_country: MX
    customer_name: Dulces Arrayán SA de CV
    currency: MXN
    line_items:
    - {description: Caja corrugada, quantity: 500, unit_price: 14.2, amount: 7100}
    - {description: Cinta canela, quantity: 36, unit_price: 27.5, amount: 990}
    - {description: Película estirable, quantity: 8, unit_price: 310, amount: 2480}
    subtotal: 10570
    discount: 317.1
    tax: 1640.46
    calculated_total: 11893.36
    stated_total: 11893.36
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: discount null
    set: {/discount: null}
    field: /discount
  - name: row invented
    append:
      /line_items: {description: Handling fee, quantity: 1, unit_price: 17, amount: 17}
    field: /line_items
  - name: quantity and price swapped
    set:
      "/line_items/0/quantity": 14.2
      "/line_items/0/unit_price": 500
    field: /line_items
  - name: wrong country
    set: {/vendor_country: NZ}
    field: /vendor_country
  - name: order null
    set: {/purchase_order: null}
    field: /purchase_order
  - name: subtotal and tax swapped
    set: {/subtotal: 1640.46, /tax: 10570}
    field: /subtotal
  - name: wrong month
    set:
      /invoice_date: "2026-02-19"
    field: /invoice_date
  - name: tax slip
    set: {/tax: 1643.46}
    field: /tax
  also:
  - name: letter case
    set: {/vendor_name: EMPAQUES TOLVANERA SA DE CV}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Empaques Tolvanera SA de CV}
- id: it
  spec: invoice
  text: |
    Ceramiche Baldassi S.r.l.                  Spett.le
    Via Radici 77, Sassuolo (MO)               Edil Fiorano S.p.A.
    P.IVA IT02841760362                        P.IVA IT01577320489

    Fattura n.           Data                 Vs. ordine           Cod. cliente
    412/2026             16/07/2026           OA-3318              00917
    DDT 1180 del 13/07/2026

    Descrizione                                  Q.tà         Prezzo        Importo
    Gres porcellanato 60x60                        85          24,90       2.116,50
    grigio opaco
    Colla sacco                                    18          13,60         244,80
    Distanziatori                                  10           3,25          32,50

                                         Totale merce                      2.393,80
                                         Spese di trasporto                   65,00
                                         IVA 22%                             540,94
                                         Totale documento                € 2.999,74
    Scadenza 14/09/2026
    IBAN IT22 X054 2811 1010 0000 0731 845
  record:
    invoice_number: "412/2026"
    invoice_date: "2026-07-16"
    due_date: "2026-09-14"
    purchase_order: "OA-3318"
    vendor_name: Ceramiche Baldassi S.r.l.
    vendor_tax_id: "IT02841760362"
    vendor_country: IT
    customer_name: Edil Fiorano S.p.A.
    iban: "IT22X0542811101000000731845"
    shipping: 65
    currency: EUR
    line_items:
    - description: "Gres porcellanato 60x60 grigio opaco"
      quantity: 85
      unit_price: 24.9
      amount: 2116.5
    - {description: Colla sacco, quantity: 18, unit_price: 13.6, amount: 244.8}
    - {description: Distanziatori, quantity: 10, unit_price: 3.25, amount: 32.5}
    subtotal: 2393.8
    tax: 540.94
    calculated_total: 2999.74
    stated_total: 2999.74
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: row dropped
    remove:
    - "/line_items/2"
    field: /line_items
  - name: row invented
    append:
      /line_items: {description: Handling fee, quantity: 1, unit_price: 17, amount: 17}
    field: /line_items
  - name: order as invoice number
    set:
      /invoice_number: "OA-3318"
    field: /invoice_number
  - name: parties swapped
    set: {/vendor_name: Edil Fiorano S.p.A., /customer_name: Ceramiche Baldassi S.r.l.}
    field: /vendor_name
  - name: subtotal and tax swapped
    set: {/subtotal: 540.94, /tax: 2393.8}
    field: /subtotal
  - name: total scaled
    set: {/stated_total: 299974, /calculated_total: 299974}
    field: /stated_total
  - name: sign flipped
    set: {/stated_total: -2999.74, /calculated_total: -2999.74}
    field: /stated_total
  - name: digit slip in number
    set:
      /invoice_number: "412/2029"
    field: /invoice_number
  also:
  - name: letter case
    set: {/vendor_name: CERAMICHE BALDASSI S.R.L.}
  - name: IBAN with spaces
    set:
      /iban: "IT22 X054 2811 1010 0000 0731 845"
- id: nl
  spec: invoice
  text: |
    Hoveniers Terpstra V.O.F.
    Dijkweg 2, 8911 AB Leeuwarden

    Factuur
    Factuurnummer: 20260644
    Factuurdatum: 18-05-2026
    Debiteurnummer: 10382
    Leverdatum: 15-05-2026

    Omschrijving                                  Aantal           Prijs             Btw          Bedrag
    Beukenhaag                                       120            3,45              9%          414,00
    Lavendel                                          48            2,80              9%          134,40
    Boompaal                                          20            6,25             21%          125,00

                                                              Subtotaal                           673,40
                                                              Btw 9%                               49,36
                                                              Btw 21%                              26,25
                                                              Te betalen                        € 749,01
    Gelieve binnen 14 dagen te betalen.

    Kwekerij Veldhoen B.V.                                KvK 58662014
    Rijneveld 40, Boskoop                                 Btw-nr NL853104927B01
    IBAN NL52 RABO 0317 4482 06
  record:
    invoice_number: "20260644"
    invoice_date: "2026-05-18"
    payment_terms_days: 14
    vendor_name: Kwekerij Veldhoen B.V.
    vendor_tax_id: "NL853104927B01"
    vendor_country: NL
    customer_name: Hoveniers Terpstra V.O.F.
    iban: "NL52RABO0317448206"
    currency: EUR
    line_items:
    - {description: Beukenhaag, quantity: 120, unit_price: 3.45, amount: 414}
    - {description: Lavendel, quantity: 48, unit_price: 2.8, amount: 134.4}
    - {description: Boompaal, quantity: 20, unit_price: 6.25, amount: 125}
    subtotal: 673.4
    tax: 75.61
    calculated_total: 749.01
    stated_total: 749.01
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: one of two rates
    set: {/tax: 49.36}
    field: /tax
  - name: quantity and price swapped
    set:
      "/line_items/0/quantity": 3.45
      "/line_items/0/unit_price": 120
    field: /line_items
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 134.4
      "/line_items/1/amount": 414
    field: /line_items
  - name: wrong country
    set: {/vendor_country: NZ}
    field: /vendor_country
  - name: truncated number
    set:
      /invoice_number: "202606"
    field: /invoice_number
  - name: subtotal and tax swapped
    set: {/subtotal: 75.61, /tax: 673.4}
    field: /subtotal
  - name: tax slip
    set: {/tax: 78.61}
    field: /tax
  - name: sign flipped
    set: {/stated_total: -749.01, /calculated_total: -749.01}
    field: /stated_total
  also:
  - name: letter case
    set: {/vendor_name: KWEKERIJ VELDHOEN B.V.}
  - name: IBAN with spaces
    set:
      /iban: "NL52 RABO 0317 4482 06"
- id: pt
  spec: invoice
  text: |
    Cortiças Alvorim, Lda.
    Rua da Feira 18, 4520-161 Feira, Portugal
    NIF: 507318420

                                                   Exmo.(s) Sr.(s)
                                                   Adega do Freixial, S.A.
                                                   Contribuinte: 503992615
    Fatura FT 2026/871                             Original
    Data de emissão                                Vencimento
    2026-10-21                                     2026-11-20

    Descrição                                         Qtd.     Preço unit.           Valor
    Rolha natural                                     3000            0,38        1.140,00
    Cápsula                                           3000            0,07          210,00
    Caixa de madeira                                    50            4,60          230,00

                                                Total ilíquido                    1.580,00
                                                IVA 23%                             363,40
                                                Total a pagar                   1.943,40 €
    IBAN PT43 0033 0000 4521 8733 9010 5
    Processado por programa certificado n.º 2104
  record:
    invoice_number: "FT 2026/871"
    invoice_date: "2026-10-21"
    due_date: "2026-11-20"
    vendor_name: Cortiças Alvorim, Lda.
    vendor_tax_id: "507318420"
    vendor_country: PT
    customer_name: Adega do Freixial, S.A.
    iban: "PT43003300004521873390105"
    currency: EUR
    line_items:
    - {description: Rolha natural, quantity: 3000, unit_price: 0.38, amount: 1140}
    - {description: Cápsula, quantity: 3000, unit_price: 0.07, amount: 210}
    - {description: Caixa de madeira, quantity: 50, unit_price: 4.6, amount: 230}
    subtotal: 1580
    tax: 363.4
    calculated_total: 1943.4
    stated_total: 1943.4
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 210
      "/line_items/1/amount": 1140
    field: /line_items
  - name: row repeated
    append:
      /line_items: {description: Cápsula, quantity: 3000, unit_price: 0.07, amount: 210}
    field: /line_items
  - name: invented order
    set:
      /purchase_order: "PO-77310"
    field: /purchase_order
  - name: truncated number
    set:
      /invoice_number: "FT 2026/8"
    field: /invoice_number
  - name: wrong currency
    set: {/currency: GBP}
    field: /currency
  - name: invented vendor
    set: {/vendor_name: Norvane Trading Group}
    field: /vendor_name
  - name: tax slip
    set: {/tax: 366.4}
    field: /tax
  - name: digit slip in number
    set:
      /invoice_number: "FT 2026/874"
    field: /invoice_number
  also:
  - name: letter case
    set: {/vendor_name: 'CORTIÇAS ALVORIM, LDA.'}
  - name: IBAN with spaces
    set:
      /iban: "PT43 0033 0000 4521 8733 9010 5"
- id: br
  spec: invoice
  text: |
    NOTA FISCAL DE SERVIÇOS ELETRÔNICA
    Número da nota: 00004817
    Data de emissão: 25/08/2026 14:32

    PRESTADOR DE SERVIÇOS
    Razão social: Ipê Roxo Sistemas Ltda
    CNPJ: 11.222.333/0001-81
    Rua Bahia 300, Campinas - SP

    TOMADOR DE SERVIÇOS
    Razão social: Mercado Taquaral Ltda
    CNPJ: 45.723.174/0001-10

    Discriminação Qtde Valor unitário Valor total
    Licença mensal 15 189,90 2.848,50
    Suporte técnico 6 210,00 1.260,00
    Treinamento 1 950,00 950,00

    VALOR TOTAL DA NOTA R$ 5.058,50
    Vencimento: 14/09/2026
    Multa de 2% após o vencimento.
  record:
    invoice_number: "00004817"
    invoice_date: "2026-08-25"
    due_date: "2026-09-14"
    vendor_name: Ipê Roxo Sistemas Ltda
    vendor_tax_id: "11.222.333/0001-81"
    vendor_country: BR
    customer_name: Mercado Taquaral Ltda
    currency: BRL
    line_items:
    - {description: Licença mensal, quantity: 15, unit_price: 189.9, amount: 2848.5}
    - {description: Suporte técnico, quantity: 6, unit_price: 210, amount: 1260}
    - {description: Treinamento, quantity: 1, unit_price: 950, amount: 950}
    tax: null
    calculated_total: 5058.5
    stated_total: 5058.5
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: row invented
    append:
      /line_items: {description: Handling fee, quantity: 1, unit_price: 17, amount: 17}
    field: /line_items
  - name: quantity and price swapped
    set:
      "/line_items/0/quantity": 189.9
      "/line_items/0/unit_price": 15
    field: /line_items
  - name: parties swapped
    set: {/vendor_name: Mercado Taquaral Ltda, /customer_name: Ipê Roxo Sistemas Ltda}
    field: /vendor_name
  - name: invented order
    set:
      /purchase_order: "PO-77310"
    field: /purchase_order
  - name: date null
    set: {/invoice_date: null}
    field: /invoice_date
  - name: digit slip in total
    set: {/stated_total: 5067.5, /calculated_total: 5067.5}
    field: /stated_total
  - name: row amount slip
    set:
      "/line_items/2/amount": 970
    field: /line_items
  - name: sign flipped
    set: {/stated_total: -5058.5, /calculated_total: -5058.5}
    field: /stated_total
  also:
  - name: letter case
    set: {/vendor_name: IPÊ ROXO SISTEMAS LTDA}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Ipê Roxo Sistemas Ltda}
- id: ja
  spec: invoice
  text: |
    請求書

    青葉設計株式会社 御中                     請求書番号：K-260331
                                              発行日：2026年09月25日
                                              株式会社霧島文具
                                              東京都台東区蔵前2-4-1
                                              登録番号：T4010901027735
    下記の通りご請求申し上げます。

    品名                                          数量         単価         金額
    コピー用紙                                      20          640       12,800
    トナー                                           3       12,800       38,400
    緑茶 ※                                          48          125        6,000

                                      小計                                57,200
                                      消費税(10%)                          5,120
                                      消費税(8%)                             480
                                      合計                              62,800円
    ※は軽減税率対象
    お支払期限：2026年10月30日
    振込先：みなも銀行 普通 4410287
  record:
    invoice_number: "K-260331"
    invoice_date: "2026-09-25"
    due_date: "2026-10-30"
    vendor_name: 株式会社霧島文具
    vendor_tax_id: "T4010901027735"
    vendor_country: JP
    customer_name: 青葉設計株式会社
    currency: JPY
    line_items:
    - {description: コピー用紙, quantity: 20, unit_price: 640, amount: 12800}
    - {description: トナー, quantity: 3, unit_price: 12800, amount: 38400}
    - {description: 緑茶 ※, quantity: 48, unit_price: 125, amount: 6000}
    subtotal: 57200
    tax: 5600
    calculated_total: 62800
    stated_total: 62800
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: one of two rates
    set: {/tax: 5120}
    field: /tax
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 38400
      "/line_items/1/amount": 12800
    field: /line_items
  - name: descriptions swapped
    set:
      "/line_items/0/description": トナー
      "/line_items/1/description": コピー用紙
    field: /line_items
  - name: parties swapped
    set: {/vendor_name: 青葉設計株式会社, /customer_name: 株式会社霧島文具}
    field: /vendor_name
  - name: truncated number
    set:
      /invoice_number: "K-2603"
    field: /invoice_number
  - name: wrong currency
    set: {/currency: GBP}
    field: /currency
  - name: tax slip
    set: {/tax: 5603}
    field: /tax
  - name: invented vendor
    set: {/vendor_name: Norvane Trading Group}
    field: /vendor_name
  also:
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: 株式会社霧島文具}
- id: zh
  spec: invoice
  text: |
    电子发票（增值税专用发票）
    发票号码：26322000000418
    开票日期：2026年06月24日

    购买方信息
    名称：杭州砚溪科技有限公司
    纳税人识别号：91330106MA27W8R41C

    项目名称                                       数量         单价         金额
    伺服电机                                          6     2,350.00    14,100.00
    控制电缆                                         80        18.50     1,480.00
    安装支架                                         12        46.00       552.00

                                       金额合计                        ¥16,132.00
                                       税额 13%                         ¥2,097.16
                                       价税合计（小写）                ¥18,229.16

    销售方信息
    名称：苏州澄岚机电有限公司
    纳税人识别号：91320594MA1N7K2X5B
    开票人：周岚
  record:
    invoice_number: "26322000000418"
    invoice_date: "2026-06-24"
    vendor_name: 苏州澄岚机电有限公司
    vendor_tax_id: "91320594MA1N7K2X5B"
    vendor_country: CN
    customer_name: 杭州砚溪科技有限公司
    currency: CNY
    line_items:
    - {description: 伺服电机, quantity: 6, unit_price: 2350, amount: 14100}
    - {description: 控制电缆, quantity: 80, unit_price: 18.5, amount: 1480}
    - {description: 安装支架, quantity: 12, unit_price: 46, amount: 552}
    subtotal: 16132
    tax: 2097.16
    calculated_total: 18229.16
    stated_total: 18229.16
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 1480
      "/line_items/1/amount": 14100
    field: /line_items
  - name: descriptions swapped
    set:
      "/line_items/0/description": 控制电缆
      "/line_items/1/description": 伺服电机
    field: /line_items
  - name: invented order
    set:
      /purchase_order: "PO-77310"
    field: /purchase_order
  - name: parties swapped
    set: {/vendor_name: 杭州砚溪科技有限公司, /customer_name: 苏州澄岚机电有限公司}
    field: /vendor_name
  - name: row amount as total
    set: {/stated_total: 14100, /calculated_total: 14100}
    field: /stated_total
  - name: digit slip in total
    set: {/stated_total: 18238.16, /calculated_total: 18238.16}
    field: /stated_total
  - name: wrong month
    set:
      /invoice_date: "2026-05-24"
    field: /invoice_date
  - name: invented vendor
    set: {/vendor_name: Norvane Trading Group}
    field: /vendor_name
  also:
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: 苏州澄岚机电有限公司}
- id: ie-md
  spec: invoice
  text: |
    Invoice
    Lumenfold Software Ltd, 8 Pearse Sq, Dublin 2, Ireland
    VAT ID IE3718264KH

    **Invoice number:** LF-9F2-0017
    **Date of issue:** 14 Dec 2026
    **Date due:** 13 Jan 2027
    **PO:** VL-2026-88
    **Bill to:** Vasker Logistik GmbH, Bremen, Germany, VAT DE274410958
    | Description | Qty | Unit price | Amount |
    |---|---|---|---|
    | Team seats | 45 | 18.00 | 810.00 |
    | Audit add-on | 1 | 240.00 | 240.00 |
    | Extra storage | 5 | 12.00 | 60.00 |

    **Subtotal:** €1,110.00
    **Discount (10% off):** -€111.00
    **Total:** €999.00
    Reverse charge applies. IBAN IE90 AIBK 9311 5240 7188 26
  record:
    invoice_number: "LF-9F2-0017"
    invoice_date: "2026-12-14"
    due_date: "2027-01-13"
    purchase_order: "VL-2026-88"
    vendor_name: Lumenfold Software Ltd
    vendor_tax_id: "IE3718264KH"
    vendor_country: IE
    customer_name: Vasker Logistik GmbH
    iban: "IE90AIBK93115240718826"
    currency: EUR
    line_items:
    - {description: Team seats, quantity: 45, unit_price: 18, amount: 810}
    - {description: Audit add-on, quantity: 1, unit_price: 240, amount: 240}
    - {description: Extra storage, quantity: 5, unit_price: 12, amount: 60}
    subtotal: 1110
    discount: 111
    tax: null
    calculated_total: 999
    stated_total: 999
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: discount null
    set: {/discount: null}
    field: /discount
  - name: row repeated
    append:
      /line_items: {description: Team seats, quantity: 45, unit_price: 18, amount: 810}
    field: /line_items
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 240
      "/line_items/1/amount": 810
    field: /line_items
  - name: wrong country
    set: {/vendor_country: NZ}
    field: /vendor_country
  - name: parties swapped
    set: {/vendor_name: Vasker Logistik GmbH, /customer_name: Lumenfold Software Ltd}
    field: /vendor_name
  - name: date null
    set: {/invoice_date: null}
    field: /invoice_date
  - name: IBAN digit slip
    set:
      /iban: "IE90AIBK93115240718827"
    field: /iban
  - name: wrong month
    set:
      /invoice_date: "2026-11-14"
    field: /invoice_date
  also:
  - name: letter case
    set: {/vendor_name: LUMENFOLD SOFTWARE LTD}
  - name: IBAN with spaces
    set:
      /iban: "IE90 AIBK 9311 5240 7188 26"
- id: ca
  spec: invoice
  text: |
    Tamarack Fleet Repair Ltd.
    900 Bayview Dr, Barrie ON L4N 9A6, Canada
    705-555-0119

    Sold to: Orillia Couriers Inc.          Invoice #: W50832
    Unit 14, odometer 188,402               Date: 2026-02-17
    Terms: 2/10 net 30

    Parts and labour                            Qty        Price         Ext.
    Brake pads, front                             2        94.99       189.98
    ceramic
    Shop labour                                 2.5       135.00       337.50
    Synthetic oil                                 7        11.49        80.43

                                   Sub-total                           607.91
                                   HST 13%                              79.03
                                   Total CAD                           686.94
                                   Paid on account                     150.00
                                   Balance owing                       536.94

    HST No. 81422 7390 RT0001
    Parts are warranted for 90 days.
  record:
    invoice_number: "W50832"
    invoice_date: "2026-02-17"
    payment_terms_days: 30
    vendor_name: Tamarack Fleet Repair Ltd.
    vendor_tax_id: "81422 7390 RT0001"
    vendor_country: CA
    customer_name: Orillia Couriers Inc.
    amount_due: 536.94
    currency: CAD
    line_items:
    - {description: 'Brake pads, front ceramic', quantity: 2, unit_price: 94.99, amount: 189.98}
    - {description: Shop labour, quantity: 2.5, unit_price: 135, amount: 337.5}
    - {description: Synthetic oil, quantity: 7, unit_price: 11.49, amount: 80.43}
    subtotal: 607.91
    tax: 79.03
    calculated_total: 686.94
    stated_total: 686.94
    total_discrepancy_detected: false
    amount_paid: 150
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: balance as total
    set: {/stated_total: 536.94, /calculated_total: 536.94}
    field: /stated_total
  - name: row dropped
    remove:
    - "/line_items/2"
    field: /line_items
  - name: row repeated
    append:
      /line_items: {description: Synthetic oil, quantity: 7, unit_price: 11.49, amount: 80.43}
    field: /line_items
  - name: truncated number
    set:
      /invoice_number: "W508"
    field: /invoice_number
  - name: parties swapped
    set: {/vendor_name: Orillia Couriers Inc., /customer_name: Tamarack Fleet Repair Ltd.}
    field: /vendor_name
  - name: subtotal and tax swapped
    set: {/subtotal: 79.03, /tax: 607.91}
    field: /subtotal
  - name: tax slip
    set: {/tax: 82.03}
    field: /tax
  - name: total scaled
    set: {/stated_total: 68694, /calculated_total: 68694}
    field: /stated_total
  also:
  - name: letter case
    set: {/vendor_name: TAMARACK FLEET REPAIR LTD.}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Tamarack Fleet Repair Ltd.}
- id: at-gutschrift
  spec: invoice
  text: |
    Pichlmayr Sport GmbH, Alpenstraße 12, 5020 Salzburg
    UID ATU61837402

    An
    Skischule Rauris OG
    Ihre UID: ATU70455193

    Gutschrift Nr. GS-26071
    Datum: 26.01.2026
    zu Rechnung AR-25988

    Retoure Stk Einzelpreis Betrag
    Skihelm Junior 6 39,90 239,40
    Skistock 10 17,50 175,00
    Wachs 4 11,20 44,80

    Summe netto 459,20
    20 % USt 91,84
    Gesamtbetrag EUR 551,04
    Der Betrag wird Ihrem Konto gutgeschrieben.
    FN 284417k, Landesgericht Salzburg
  record:
    invoice_number: "GS-26071"
    invoice_date: "2026-01-26"
    vendor_name: Pichlmayr Sport GmbH
    vendor_tax_id: "ATU61837402"
    vendor_country: AT
    customer_name: Skischule Rauris OG
    currency: EUR
    line_items:
    - {description: Skihelm Junior, quantity: 6, unit_price: 39.9, amount: 239.4}
    - {description: Skistock, quantity: 10, unit_price: 17.5, amount: 175}
    - {description: Wachs, quantity: 4, unit_price: 11.2, amount: 44.8}
    subtotal: 459.2
    tax: 91.84
    calculated_total: 551.04
    stated_total: 551.04
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: row repeated
    append:
      /line_items: {description: Skistock, quantity: 10, unit_price: 17.5, amount: 175}
    field: /line_items
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 175
      "/line_items/1/amount": 239.4
    field: /line_items
  - name: truncated number
    set:
      /invoice_number: "GS-260"
    field: /invoice_number
  - name: customer's tax id
    set:
      /vendor_tax_id: "ATU70455193"
    field: /vendor_tax_id
  - name: subtotal and tax swapped
    set: {/subtotal: 91.84, /tax: 459.2}
    field: /subtotal
  - name: digit slip in total
    set: {/stated_total: 560.04, /calculated_total: 560.04}
    field: /stated_total
  - name: tax slip
    set: {/tax: 94.84}
    field: /tax
  - name: row amount slip
    set:
      "/line_items/1/amount": 195
    field: /line_items
  also:
  - name: letter case
    set: {/vendor_name: PICHLMAYR SPORT GMBH}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Pichlmayr Sport GmbH}
- id: sv
  spec: invoice
  text: |
    Norrvide Kontor AB                     FAKTURA

    Fakturanr                 Fakturadatum              Kundnr
    104877                    2026-03-16                2291

    Kund: Ekhamra Bygg AB
    Förfallodatum: 2026-04-15

    Benämning                              Antal       À-pris       Belopp
    Skrivbord                                  2     4 395,00     8 790,00
    Bordslampa                                 5       449,50     2 247,50
    Montering                                  3       595,00     1 785,00

                                Netto                            12 822,50
                                Moms 25%                          3 205,63
                                Öresavrundning                       -0,13
                                Att betala SEK                   16 028,00

    Storgatan 4, Umeå, Sverige
    Momsreg.nr SE556731904201
    IBAN SE45 5000 0000 0583 9825 7466
  record:
    invoice_number: "104877"
    invoice_date: "2026-03-16"
    due_date: "2026-04-15"
    vendor_name: Norrvide Kontor AB
    vendor_tax_id: "SE556731904201"
    vendor_country: SE
    customer_name: Ekhamra Bygg AB
    iban: "SE4550000000058398257466"
    currency: SEK
    line_items:
    - {description: Skrivbord, quantity: 2, unit_price: 4395, amount: 8790}
    - {description: Bordslampa, quantity: 5, unit_price: 449.5, amount: 2247.5}
    - {description: Montering, quantity: 3, unit_price: 595, amount: 1785}
    subtotal: 12822.5
    tax: 3205.63
    rounding: -0.13
    calculated_total: 16028
    stated_total: 16028
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: descriptions swapped
    set:
      "/line_items/0/description": Bordslampa
      "/line_items/1/description": Skrivbord
    field: /line_items
  - name: row dropped
    remove:
    - "/line_items/0"
    field: /line_items
  - name: digit slip in total
    set: {/stated_total: 16037, /calculated_total: 16037}
    field: /stated_total
  - name: digit slip in number
    set:
      /invoice_number: "104870"
    field: /invoice_number
  - name: tax slip
    set: {/tax: 3208.63}
    field: /tax
  - name: IBAN digit slip
    set:
      /iban: "SE4550000000058398257467"
    field: /iban
  - name: invented vendor
    set: {/vendor_name: Norvane Trading Group}
    field: /vendor_name
  also:
  - name: letter case
    set: {/vendor_name: NORRVIDE KONTOR AB}
  - name: IBAN with spaces
    set:
      /iban: "SE45 5000 0000 0583 9825 7466"
- id: pl
  spec: invoice
  text: |
    Faktura VAT nr FV/318/2026
    Data wystawienia: 20.04.2026
    Data sprzedaży: 17.04.2026

    Sprzedawca                                Nabywca
    Drewmak Sp. z o.o.                        Stolarnia Wilga S.A.
    ul. Leśna 5, Poznań                       ul. Długa 2, Radom
    NIP 7792418306                            NIP 5272643190

    Nazwa                                       Ilość    Cena netto       Wartość
    Sklejka brzozowa                               24        138,00      3 312,00
    Lakier                                          6         72,50        435,00
    Zawias                                        200          3,15        630,00

                                       Razem netto                       4 377,00
                                       VAT 23%                           1 006,71
                                       Do zapłaty                     5 383,71 zł
    Termin płatności: 04.05.2026
    Konto: PL61 1090 1014 0000 0712 1981 2874
    Wystawił: Olaf Rudny
  record:
    invoice_number: "FV/318/2026"
    invoice_date: "2026-04-20"
    due_date: "2026-05-04"
    vendor_name: Drewmak Sp. z o.o.
    vendor_tax_id: "7792418306"
    vendor_country: PL
    customer_name: Stolarnia Wilga S.A.
    iban: "PL61109010140000071219812874"
    currency: PLN
    line_items:
    - {description: Sklejka brzozowa, quantity: 24, unit_price: 138, amount: 3312}
    - {description: Lakier, quantity: 6, unit_price: 72.5, amount: 435}
    - {description: Zawias, quantity: 200, unit_price: 3.15, amount: 630}
    subtotal: 4377
    tax: 1006.71
    calculated_total: 5383.71
    stated_total: 5383.71
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 435
      "/line_items/1/amount": 3312
    field: /line_items
  - name: row repeated
    append:
      /line_items: {description: Sklejka brzozowa, quantity: 24, unit_price: 138, amount: 3312}
    field: /line_items
  - name: tax slip
    set: {/tax: 1009.71}
    field: /tax
  - name: invented vendor
    set: {/vendor_name: Norvane Trading Group}
    field: /vendor_name
  - name: IBAN digit slip
    set:
      /iban: "PL61109010140000071219812875"
    field: /iban
  - name: wrong month
    set:
      /invoice_date: "2026-03-20"
    field: /invoice_date
  - name: digit slip in number
    set:
      /invoice_number: "FV/318/2029"
    field: /invoice_number
  also:
  - name: letter case
    set: {/vendor_name: DREWMAK SP. Z O.O.}
  - name: IBAN with spaces
    set:
      /iban: "PL61 1090 1014 0000 0712 1981 2874"
- id: cs
  spec: invoice
  text: |
    FAKTURA - daňový doklad č. 2610457

    Dodavatel: Tiskárna Javorka s.r.o.
    Husova 9, Brno
    DIČ: CZ27418830

    Odběratel: Pivovar Lomec a.s.
    Datum vystavení: 15.10.2026
    Datum splatnosti: 29.10.2026
    IBAN: CZ65 0800 0000 1920 0014 5399

    Položka Množství Cena za MJ Celkem
    Etikety 5000 1,20 6 000,00
    Plakát A2 150 28,00 4 200,00
    Grafické práce 4 750,00 3 000,00

    Základ daně 13 200,00
    DPH 21 % 2 772,00
    Celkem k úhradě 15 972,00 Kč
    Zapsáno u KS v Brně, vložka 51120
  record:
    invoice_number: "2610457"
    invoice_date: "2026-10-15"
    due_date: "2026-10-29"
    vendor_name: Tiskárna Javorka s.r.o.
    vendor_tax_id: "CZ27418830"
    vendor_country: CZ
    customer_name: Pivovar Lomec a.s.
    iban: "CZ6508000000192000145399"
    currency: CZK
    line_items:
    - {description: Etikety, quantity: 5000, unit_price: 1.2, amount: 6000}
    - description: "Plakát A2"
      quantity: 150
      unit_price: 28
      amount: 4200
    - {description: Grafické práce, quantity: 4, unit_price: 750, amount: 3000}
    subtotal: 13200
    tax: 2772
    calculated_total: 15972
    stated_total: 15972
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: row dropped
    remove:
    - "/line_items/2"
    field: /line_items
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 4200
      "/line_items/1/amount": 6000
    field: /line_items
  - name: digit slip in total
    set: {/stated_total: 15981, /calculated_total: 15981}
    field: /stated_total
  - name: row amount slip
    set:
      "/line_items/2/amount": 3020
    field: /line_items
  - name: invented vendor
    set: {/vendor_name: Norvane Trading Group}
    field: /vendor_name
  - name: IBAN digit slip
    set:
      /iban: "CZ6508000000192000145390"
    field: /iban
  - name: tax slip
    set: {/tax: 2775}
    field: /tax
  also:
  - name: letter case
    set: {/vendor_name: TISKÁRNA JAVORKA S.R.O.}
  - name: IBAN with spaces
    set:
      /iban: "CZ65 0800 0000 1920 0014 5399"
- id: fi
  spec: invoice
  text: |
    Kuusiranta Siivous Oy                        LASKU
    Satamakatu 3, Oulu                           Laskun numero 30952
                                                 Päivämäärä 13.11.2026
    Asunto Oy Tervakallio                        Eräpäivä 27.11.2026
    Kalliotie 8, Oulu                            Viivästyskorko 9,5 %

    Tuote                                         Määrä           Hinta        Yhteensä
    Porrassiivous                                     8           64,00          512,00
    Ikkunanpesu                                      12           38,50          462,00
    Mattopalvelu                                      4           17,90           71,60

                                             Veroton                           1 045,60
                                             ALV 25,5 %                          266,63
                                             Maksettava                      1 312,23 €

    IBAN FI21 1234 5600 0007 85
    Viitenumero 30952 00417
    ALV-tunnus FI24817305
    Puh. 08 555 2140
  record:
    invoice_number: "30952"
    invoice_date: "2026-11-13"
    due_date: "2026-11-27"
    vendor_name: Kuusiranta Siivous Oy
    vendor_tax_id: "FI24817305"
    vendor_country: FI
    customer_name: Asunto Oy Tervakallio
    iban: "FI2112345600000785"
    currency: EUR
    line_items:
    - {description: Porrassiivous, quantity: 8, unit_price: 64, amount: 512}
    - {description: Ikkunanpesu, quantity: 12, unit_price: 38.5, amount: 462}
    - {description: Mattopalvelu, quantity: 4, unit_price: 17.9, amount: 71.6}
    subtotal: 1045.6
    tax: 266.63
    calculated_total: 1312.23
    stated_total: 1312.23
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
      "/line_items/0/description": Ikkunanpesu
      "/line_items/1/description": Porrassiivous
    field: /line_items
  - name: digit slip in number
    set:
      /invoice_number: "30955"
    field: /invoice_number
  - name: total scaled
    set: {/stated_total: 131223, /calculated_total: 131223}
    field: /stated_total
  - name: row amount slip
    set:
      "/line_items/1/amount": 482
    field: /line_items
  - name: digit slip in total
    set: {/stated_total: 1321.23, /calculated_total: 1321.23}
    field: /stated_total
  - name: IBAN digit slip
    set:
      /iban: "FI2112345600000786"
    field: /iban
  also:
  - name: letter case
    set: {/vendor_name: KUUSIRANTA SIIVOUS OY}
  - name: IBAN with spaces
    set:
      /iban: "FI21 1234 5600 0007 85"
- id: tr
  spec: invoice
  text: |
    e-FATURA
    Akyamaç Tekstil A.Ş.
    Denizli, Türkiye - VKN: 0381562947

    **SAYIN:** Derinsu Otelcilik Ltd. Şti.
    **Fatura No:** AKY2026000000613
    **Fatura Tarihi:** 21.07.2026
    | Mal Hizmet | Miktar | Birim Fiyat | Tutar |
    |---|---|---|---|
    | Havlu | 300 | 145,00 | 43.500,00 |
    | Nevresim | 80 | 620,00 | 49.600,00 |
    | Bornoz | 40 | 890,00 | 35.600,00 |

    **Mal Hizmet Toplamı:** 128.700,00 TL
    **İskonto:** 5.148,00 TL
    **KDV %10:** 12.355,20 TL
    **Ödenecek Tutar:** 135.907,20 TL
    IBAN: TR33 0006 1005 1978 6457 8413 26
  record:
    invoice_number: "AKY2026000000613"
    invoice_date: "2026-07-21"
    vendor_name: Akyamaç Tekstil A.Ş.
    vendor_tax_id: "0381562947"
    vendor_country: TR
    customer_name: Derinsu Otelcilik Ltd. Şti.
    iban: "TR330006100519786457841326"
    currency: TRY
    line_items:
    - {description: Havlu, quantity: 300, unit_price: 145, amount: 43500}
    - {description: Nevresim, quantity: 80, unit_price: 620, amount: 49600}
    - {description: Bornoz, quantity: 40, unit_price: 890, amount: 35600}
    subtotal: 128700
    discount: 5148
    tax: 12355.2
    calculated_total: 135907.2
    stated_total: 135907.2
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 49600
      "/line_items/1/amount": 43500
    field: /line_items
  - name: descriptions swapped
    set:
      "/line_items/0/description": Nevresim
      "/line_items/1/description": Havlu
    field: /line_items
  - name: invented vendor
    set: {/vendor_name: Norvane Trading Group}
    field: /vendor_name
  - name: wrong month
    set:
      /invoice_date: "2026-06-21"
    field: /invoice_date
  - name: IBAN digit slip
    set:
      /iban: "TR330006100519786457841327"
    field: /iban
  - name: sign flipped
    set: {/stated_total: -135907.2, /calculated_total: -135907.2}
    field: /stated_total
  - name: total scaled
    set: {/stated_total: 13590720, /calculated_total: 13590720}
    field: /stated_total
  also:
  - name: IBAN with spaces
    set:
      /iban: "TR33 0006 1005 1978 6457 8413 26"
- id: ko
  spec: invoice
  text: |
    세금계산서
    승인번호 20260518-0042
    작성일자 2026년 05월 18일

    공급자                                    공급받는자
    주식회사 솔마루전자                       한결물산 주식회사
    등록번호 214-87-30519                     등록번호 120-81-66402
    서울 금천구 가산로 9                      부산 중구 중앙대로 21

    품목                                          수량         단가     공급가액
    모니터                                           5      289,000    1,445,000
    키보드                                          10       34,500      345,000
    설치비                                           1      120,000      120,000

                                      공급가액 합계                    1,910,000
                                      세액                               191,000
                                      합계금액                        ₩2,101,000
    지급기한 2026년 06월 17일
    전화 02-555-0184
    위 금액을 청구함
  record:
    invoice_number: "20260518-0042"
    invoice_date: "2026-05-18"
    due_date: "2026-06-17"
    vendor_name: 주식회사 솔마루전자
    vendor_tax_id: "214-87-30519"
    vendor_country: KR
    customer_name: 한결물산 주식회사
    currency: KRW
    line_items:
    - {description: 모니터, quantity: 5, unit_price: 289000, amount: 1445000}
    - {description: 키보드, quantity: 10, unit_price: 34500, amount: 345000}
    - {description: 설치비, quantity: 1, unit_price: 120000, amount: 120000}
    subtotal: 1910000
    tax: 191000
    calculated_total: 2101000
    stated_total: 2101000
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: row invented
    append:
      /line_items: {description: Handling fee, quantity: 1, unit_price: 17, amount: 17}
    field: /line_items
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 345000
      "/line_items/1/amount": 1445000
    field: /line_items
  - name: invented vendor
    set: {/vendor_name: Norvane Trading Group}
    field: /vendor_name
  - name: total scaled
    set: {/stated_total: 210100000, /calculated_total: 210100000}
    field: /stated_total
  - name: row amount slip
    set:
      "/line_items/2/amount": 120020
    field: /line_items
  - name: wrong month
    set:
      /invoice_date: "2026-04-18"
    field: /invoice_date
  - name: digit slip in number
    set:
      /invoice_number: "20260518-0045"
    field: /invoice_number
  also:
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: 주식회사 솔마루전자}
