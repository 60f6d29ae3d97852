- id: saas-stripe
  spec: invoice
  text: |
    Invoice

    Invoice number  7C1E94AB-0014
    Date of issue   November 3, 2026
    Date due        November 3, 2026

    Quillstack, Inc.              Bill to
    548 Alder Street #2210        Marrow & Finch LLC
    Portland, Oregon 97204        19 Canal Row
    United States                 Austin, Texas 78701
    US EIN 84-2917365             ap@marrowfinch.example

    $412.54 USD due November 3, 2026
    Pay online

    Description                        Qty   Unit price    Amount
    Team plan                           14       $24.00   $336.00
    Nov 3 – Dec 3, 2026
    Remaining time on 14 × Team          1      $112.00   $112.00
    Oct 24 – Nov 3, 2026
    Unused time on 11 × Team             1      -$88.00   -$88.00
    Oct 24 – Nov 3, 2026
    Build minutes                    3,375       $0.008    $27.00

                      Subtotal                            $387.00
                      Total excluding tax                 $387.00
                      Sales Tax - Texas (8.25% on $309.60) $25.54
                      Total                               $412.54
                      Amount due                      $412.54 USD

    7C1E94AB-0014 · $412.54 USD due November 3, 2026   Page 1 of 1
  record:
    invoice_number: "7C1E94AB-0014"
    invoice_date: "2026-11-03"
    due_date: "2026-11-03"
    payment_terms_days: null
    purchase_order: null
    currency: USD
    vendor_name: Quillstack, Inc.
    vendor_tax_id: "84-2917365"
    vendor_country: US
    customer_name: Marrow & Finch LLC
    iban: null
    line_items:
    - description: Team plan
      quantity: 14
      unit_price: 24
      amount: 336
    - description: "Remaining time on 14 × Team"
      quantity: 1
      unit_price: 112
      amount: 112
    - description: "Unused time on 11 × Team"
      quantity: 1
      unit_price: -88
      amount: -88
    - description: Build minutes
      quantity: 3375
      unit_price: 0.008
      amount: 27
    subtotal: 387
    discount: null
    shipping: null
    tax: 25.54
    rounding: null
    calculated_total: 412.54
    stated_total: 412.54
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: 412.54
    evidence:
    - field: /stated_total
      source_text: "Total                               $412.54"
    - field: /vendor_name
      source_text: Quillstack, Inc.
    - field: /invoice_number
      source_text: "7C1E94AB-0014"
    missing_fields:
    - payment_terms_days
    - purchase_order
    - iban
    - discount
    - shipping
    - rounding
    - amount_paid
    conflict_details: null
    conflict_detected: false
  faults:
  - name: row dropped
    remove:
    - "/line_items/2"
    field: /line_items
  - name: "tax given as 309.60"
    set:
      /tax: 309.6
    field: /tax
- id: quickbooks-landscape
  spec: invoice
  text: |
    Tamarack Hollow Landscaping
    2280 County Rd 14
    Eau Claire, WI  54703 US
    (715) 555-0142

    INVOICE
    BILL TO                          INVOICE # 4417
    Birchgate Condominium Assn            DATE 09/08/2026
    c/o Dana Whitlow                  DUE DATE 10/08/2026
    77 Lakeshore Dr                      TERMS Net 30

    P.O. NUMBER          SALES REP
    BG-2209              TK

    DATE        ACTIVITY                    QTY     RATE    AMOUNT
    08/04/2026  Mowing                        4   185.00   740.00T
                Weekly, bldgs 1-6
    08/19/2026  Cedar mulch                 7.5    52.00   390.00T
                per cu yd, installed
    08/27/2026  Irrigation repair           2.5    90.00    225.00
                Replaced 3 heads, zone 4

    A finance charge of 1.5% per month     SUBTOTAL       1,355.00
    applies to balances over 45 days.      TAX (5.5%)        62.15
                                           TOTAL          1,417.15
                                           PAYMENT          500.00
                                           BALANCE DUE     $917.15

    Fall cleanups start at $249. Book by 10/15!
    Make checks payable to Tamarack Hollow Landscaping
  record:
    invoice_number: "4417"
    invoice_date: "2026-09-08"
    due_date: "2026-10-08"
    payment_terms_days: 30
    purchase_order: "BG-2209"
    currency: USD
    vendor_name: Tamarack Hollow Landscaping
    vendor_tax_id: null
    vendor_country: US
    customer_name: Birchgate Condominium Assn
    iban: null
    line_items:
    - description: Mowing
      quantity: 4
      unit_price: 185
      amount: 740
    - description: Cedar mulch
      quantity: 7.5
      unit_price: 52
      amount: 390
    - description: Irrigation repair
      quantity: 2.5
      unit_price: 90
      amount: 225
    subtotal: 1355
    discount: null
    shipping: null
    tax: 62.15
    rounding: null
    calculated_total: 1417.15
    stated_total: 1417.15
    total_discrepancy_detected: false
    amount_paid: 500
    amount_due: 917.15
    evidence:
    - field: /stated_total
      source_text: "TOTAL          1,417.15"
    - field: /vendor_name
      source_text: Tamarack Hollow Landscaping
    - field: /invoice_number
      source_text: "INVOICE # 4417"
    missing_fields:
    - vendor_tax_id
    - iban
    - discount
    - shipping
    - rounding
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "stated_total given as 917.15"
    set:
      /stated_total: 917.15
    field: /stated_total
  - name: purchase_order given as null
    set:
      /purchase_order: null
    field: /purchase_order
- id: xero-nz
  spec: invoice
  text: |
    TAX INVOICE                 Invoice Date     Kereru Signworks Limited
                                14 Oct 2026      Unit 3, 41 Tait Place
      Saltmarsh Brewing Co                       Nelson 7011
      PO Box 218                Invoice Number   NEW ZEALAND
      Motueka 7143              INV-2086
                                Reference
                                Taproom refit
                                GST Number
                                118-402-736

    Description              Quantity  Unit Price  Discount  GST  Amount NZD
    ACM fascia panel             2.00      640.00    10.00%  15%    1,152.00
    2400 x 600, matte laminate
    Window frosting              6.50       88.00            15%      572.00
    Install labour               4.00       95.00            15%      380.00

                            Subtotal (includes a discount of 128.00) 2,104.00
                                                  TOTAL GST 15%       315.60
                                                      TOTAL NZD     2,419.60
    Due Date: 20 Nov 2026
    Direct credit to 03-0703-0418826-00

    - - - - - - - - - - - - - - - - - - - - - - - - - - - - -
    PAYMENT ADVICE                 Customer        Saltmarsh Brewing Co
                                   Invoice Number  INV-2086
    To: Kereru Signworks Limited   Amount Due      2,419.60
        Unit 3, 41 Tait Place      Due Date        20 Nov 2026
        Nelson 7011                Amount Enclosed
                                   Enter the amount you are paying above

    Company Registration No: 6610294.
  record:
    invoice_number: "INV-2086"
    invoice_date: "2026-10-14"
    due_date: "2026-11-20"
    payment_terms_days: null
    purchase_order: null
    currency: NZD
    vendor_name: Kereru Signworks Limited
    vendor_tax_id: "118-402-736"
    vendor_country: NZ
    customer_name: Saltmarsh Brewing Co
    iban: null
    line_items:
    - description: ACM fascia panel
      quantity: 2
      unit_price: 640
      amount: 1152
    - description: Window frosting
      quantity: 6.5
      unit_price: 88
      amount: 572
    - description: Install labour
      quantity: 4
      unit_price: 95
      amount: 380
    subtotal: 2104
    discount: null
    shipping: null
    tax: 315.6
    rounding: null
    calculated_total: 2419.6
    stated_total: 2419.6
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: 2419.6
    evidence:
    - field: /stated_total
      source_text: "TOTAL NZD     2,419.60"
    - field: /vendor_name
      source_text: Kereru Signworks Limited
    - field: /invoice_number
      source_text: "INV-2086"
    missing_fields:
    - payment_terms_days
    - purchase_order
    - iban
    - discount
    - shipping
    - rounding
    - amount_paid
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "invoice_date given as 2026-11-20"
    set:
      /invoice_date: "2026-11-20"
    field: /invoice_date
  - name: "line_items/1/quantity given as 5.6"
    set:
      "/line_items/1/quantity": 5.6
    field: "/line_items/1/quantity"
- id: sage-uk
  spec: invoice
  text: |
    Hebblethwaite Fixings Ltd                     Invoice      Page 1
    Calder Works, Mill Lane
    Brighouse HD6 1QP
    VAT Reg No: 417 2290 58

                                       Invoice No          208813
    Orrell Joinery Ltd                 Invoice/Tax Date    17/06/2026
    Unit 9 Pimbo Road                  Cust. Order No      OJ/5521
    Skelmersdale                       Account No          ORR001
    WN8 9PD

    Quantity Details                 Unit Price  Net Amount VAT Rate   VAT
       12.00 Woodscrew 4x40 bx200          4.85       58.20    20.00 11.64
        3.00 PU adhesive 5ltr             31.40       94.20    20.00 18.84
       40.00 Butt hinge 76mm SSS           1.95       78.00    20.00 15.60
        2.00 Site safety handbook          9.50       19.00     0.00  0.00

    Deliver To:                        Total Net Amount         249.40
    Plot 14, Ashurst Rise              Carriage Net              12.50
    Wigan                              Total VAT Amount          48.58
                                       Invoice Total          £ 310.48

    Terms strictly 30 days from date of invoice.
    Shortages must be notified within 3 days of delivery.
    Title to goods does not pass until paid for in full.
    Orders over £300.00 nett are carriage paid.

    Sort code 40-11-62  Acc 71820455
    IBAN GB18 HBUK 4011 6271 8204 55
    Registered in England No. 04418273
  record:
    invoice_number: "208813"
    invoice_date: "2026-06-17"
    due_date: "2026-07-17"
    payment_terms_days: 30
    purchase_order: "OJ/5521"
    currency: GBP
    vendor_name: Hebblethwaite Fixings Ltd
    vendor_tax_id: "417 2290 58"
    vendor_country: GB
    customer_name: Orrell Joinery Ltd
    iban: "GB18HBUK40116271820455"
    line_items:
    - description: "Woodscrew 4x40 bx200"
      quantity: 12
      unit_price: 4.85
      amount: 58.2
    - description: "PU adhesive 5ltr"
      quantity: 3
      unit_price: 31.4
      amount: 94.2
    - description: "Butt hinge 76mm SSS"
      quantity: 40
      unit_price: 1.95
      amount: 78
    - description: Site safety handbook
      quantity: 2
      unit_price: 9.5
      amount: 19
    subtotal: 249.4
    discount: null
    shipping: 12.5
    tax: 48.58
    rounding: null
    calculated_total: 310.48
    stated_total: 310.48
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "Invoice Total          £ 310.48"
    - field: /vendor_name
      source_text: Hebblethwaite Fixings Ltd
    - field: /invoice_number
      source_text: "208813"
    missing_fields:
    - discount
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "invoice_number given as ORR001"
    set:
      /invoice_number: "ORR001"
    field: /invoice_number
  - name: shipping given as null
    set:
      /shipping: null
    field: /shipping
- id: tally-in
  spec: invoice
  text: |2
                         Tax Invoice        (ORIGINAL FOR RECIPIENT)
    Shree Vardhini Polymers        Invoice No.        Dated
    Plot 62, MIDC Bhosari          SVP/26-27/0381     9-Sep-26
    Pune 411026                    Delivery Note      Mode/Terms of Payment
    GSTIN/UIN: 27AAKFS4821M1ZQ     DN-377             45 Days
    State Name : Maharashtra       Buyer's Order No.  Dated
    Buyer (Bill to)                KA/PO/1190         2-Sep-26
    Kalpak Autoparts Pvt Ltd       Dispatched through Destination
    Chakan, Pune                   Tempo              Chakan
    GSTIN/UIN: 27AADCK7730P1Z4

    Sl Description of Goods  HSN/SAC   Quantity     Rate per       Amount
    No.
    1  PP Granules Natural   39021000  1,250.000 kg 98.50 kg  1,23,125.00
       50 bags x 25 kg
    2  Black Masterbatch     32064990     75.000 kg 163.00 kg   12,225.00
                                                              1,35,350.00
                  Output CGST 9%                     9 %        12,181.50
                  Output SGST 9%                     9 %        12,181.50
                  Total                1,325.000 kg         ₹ 1,59,713.00
    Amount Chargeable (in words)                                E. & O.E
    INR One Lakh Fifty Nine Thousand Seven Hundred Thirteen Only

    HSN/SAC     Taxable     Central Tax      State Tax         Total
                Value       Rate Amount      Rate Amount       Tax Amount
    39021000  1,23,125.00   9%  11,081.25    9%  11,081.25     22,162.50
    32064990    12,225.00   9%   1,100.25    9%   1,100.25      2,200.50
       Total  1,35,350.00       12,181.50        12,181.50     24,363.00
                                     for Shree Vardhini Polymers
    SUBJECT TO PUNE JURISDICTION     Authorised Signatory
  record:
    invoice_number: "SVP/26-27/0381"
    invoice_date: "2026-09-09"
    due_date: "2026-10-24"
    payment_terms_days: 45
    purchase_order: "KA/PO/1190"
    currency: INR
    vendor_name: Shree Vardhini Polymers
    vendor_tax_id: "27AAKFS4821M1ZQ"
    vendor_country: IN
    customer_name: Kalpak Autoparts Pvt Ltd
    iban: null
    line_items:
    - description: PP Granules Natural
      quantity: 1250
      unit_price: 98.5
      amount: 123125
    - description: Black Masterbatch
      quantity: 75
      unit_price: 163
      amount: 12225
    subtotal: 135350
    discount: null
    shipping: null
    tax: 24363
    rounding: null
    calculated_total: 159713
    stated_total: 159713
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "Total                1,325.000 kg         ₹ 1,59,713.00"
    - field: /vendor_name
      source_text: Shree Vardhini Polymers
    - field: /invoice_number
      source_text: "SVP/26-27/0381"
    missing_fields:
    - iban
    - discount
    - shipping
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "vendor_tax_id given as 27AADCK7730P1Z4"
    set:
      /vendor_tax_id: "27AADCK7730P1Z4"
    field: /vendor_tax_id
  - name: "tax given as 12181.50"
    set:
      /tax: 12181.5
    field: /tax
- id: hotel-folio
  spec: invoice
  text: |2
                The Larkspur Harbor Hotel
          410 Wharf Street, Baltimore, MD 21202

    Ms. Imogen Varga                 Room No.    : 0814
    62 Pell Ave                      Arrival     : 10-12-26
    Dayton OH 45402                  Departure   : 10-14-26
    United States                    Page No.    : 1 of 1
                                     Invoice No. : 551902
    INVOICE                          Conf. No.   : 88213407
    Membership No. : LK 4410932      Cashier No. : 27
    Group Code     :                 Date        : 10-14-26

    Date      Text                          Charges USD  Credits USD
    10-12-26  Room Charge                      219.00
    10-12-26  Valet Parking                     42.00
    10-13-26  Oyster Bar Dinner                 68.40
              Room# 0814 : CHECK# 3318
    10-13-26  Room Charge                      239.00
    10-13-26  Valet Parking                     42.00
    10-14-26  Occupancy Tax                     70.99
    10-14-26  Visa                                          681.39
              XXXXXXXXXXXX4471  XX/XX

                          Total                681.39       681.39
                          Balance                0.00

    You earned 4,580 points on this stay.
    I agree that my liability for this bill is not waived and agree to be
    held personally liable if the indicated company fails to pay.

    Guest Signature ______________________
  record:
    invoice_number: "551902"
    invoice_date: "2026-10-14"
    due_date: null
    payment_terms_days: null
    purchase_order: null
    currency: USD
    vendor_name: The Larkspur Harbor Hotel
    vendor_tax_id: null
    vendor_country: US
    customer_name: Imogen Varga
    iban: null
    line_items:
    - description: Room Charge
      quantity: null
      unit_price: null
      amount: 219
    - description: Valet Parking
      quantity: null
      unit_price: null
      amount: 42
    - description: Oyster Bar Dinner
      quantity: null
      unit_price: null
      amount: 68.4
    - description: Room Charge
      quantity: null
      unit_price: null
      amount: 239
    - description: Valet Parking
      quantity: null
      unit_price: null
      amount: 42
    subtotal: null
    discount: null
    shipping: null
    tax: 70.99
    rounding: null
    calculated_total: 681.39
    stated_total: 681.39
    total_discrepancy_detected: false
    amount_paid: 681.39
    amount_due: 0
    evidence:
    - field: /stated_total
      source_text: "Total                681.39       681.39"
    - field: /vendor_name
      source_text: The Larkspur Harbor Hotel
    - field: /invoice_number
      source_text: "Invoice No. : 551902"
    missing_fields:
    - due_date
    - payment_terms_days
    - purchase_order
    - vendor_tax_id
    - iban
    - subtotal
    - discount
    - shipping
    - rounding
    conflict_details: null
    conflict_detected: false
  faults:
  - name: row dropped
    remove:
    - "/line_items/4"
    field: /line_items
  - name: "invoice_date given as 2026-10-12"
    set:
      /invoice_date: "2026-10-12"
    field: /invoice_date
- id: law-timesheet
  spec: invoice
  text: |
    ASHGROVE PELLETIER LLP
    Barristers & Solicitors
    1400 - 88 Front Street, Toronto, ON M5E 1T4 Canada

    November 30, 2026

    Nordlake Cold Storage Inc.            Invoice No.: 90417
    Attention: Priya Desrosiers           Matter No.: 22841-0003
                                          HST Reg. No.: 81294 6630 RT0001
    RE: Lease renewal - 15 Tomken Road

    FOR PROFESSIONAL SERVICES RENDERED through November 25, 2026
    Date      Tkpr  Narrative                       Hours    Rate    Amount
    11/02/26  MJA   Review landlord's offer          1.40  625.00    875.00
                    of $18.50 per sq. ft.
    11/09/26  RT    Draft amending agreement         3.20  340.00  1,088.00
    11/17/26  MJA   Call with opposing counsel       0.60  625.00    375.00
                                       Total Fees    5.20         $2,338.00
    DISBURSEMENTS
    11/10/26  Title search                                            64.00
                                       Total Disbursements           $64.00

    Ashgrove Pelletier LLP    Invoice 90417                          Page 2
    TIMEKEEPER SUMMARY
    M. J. Ashgrove   Partner     2.00   625.00   1,250.00
    R. Tanaka        Associate   3.20   340.00   1,088.00

                      Total Fees and Disbursements      $2,402.00
                      HST @ 13%                            312.26
                      TOTAL THIS INVOICE            CAD $2,714.26
    Funds held in trust: $5,000.00 (not applied)
    Payable upon receipt. Interest at 4.8% per annum runs after one month.
  record:
    invoice_number: "90417"
    invoice_date: "2026-11-30"
    due_date: null
    payment_terms_days: 0
    purchase_order: null
    currency: CAD
    vendor_name: ASHGROVE PELLETIER LLP
    vendor_tax_id: "81294 6630 RT0001"
    vendor_country: CA
    customer_name: Nordlake Cold Storage Inc.
    iban: null
    line_items:
    - description: Review landlord's offer
      quantity: 1.4
      unit_price: 625
      amount: 875
    - description: Draft amending agreement
      quantity: 3.2
      unit_price: 340
      amount: 1088
    - description: Call with opposing counsel
      quantity: 0.6
      unit_price: 625
      amount: 375
    - description: Title search
      quantity: null
      unit_price: null
      amount: 64
    subtotal: 2402
    discount: null
    shipping: null
    tax: 312.26
    rounding: null
    calculated_total: 2714.26
    stated_total: 2714.26
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "TOTAL THIS INVOICE            CAD $2,714.26"
    - field: /vendor_name
      source_text: ASHGROVE PELLETIER LLP
    - field: /invoice_number
      source_text: "Invoice No.: 90417"
    missing_fields:
    - due_date
    - purchase_order
    - iban
    - discount
    - shipping
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: currency given as USD
    set:
      /currency: USD
    field: /currency
  - name: row dropped
    remove:
    - "/line_items/3"
    field: /line_items
- id: freight-sg
  spec: invoice
  text: |
    MERIDIAN STRAITS LOGISTICS PTE LTD
    10 Keppel Link #07-12, Singapore 099418
    GST Reg No: 201433872K

    TAX INVOICE S00418827                          Page 1 of 1
    TANGLIN CERAMICS PTE LTD        INVOICE DATE  21-Jul-26
    3 SUNGEI KADUT ST 2             CUSTOMER ID   TANCERSIN
    SINGAPORE 729211                DUE DATE      04-Aug-26
                                    TERMS         14 days from Inv. Date

    SHIPPER                      CONSIGNEE
    AZULEJOS BENLLOCH SL         TANGLIN CERAMICS PTE LTD
    WEIGHT         VOLUME      PACKAGES    GOODS VALUE
    21480.000 KG   18.400 M3   20 PLT      EUR 31,200.00
    ORIGIN           ETD         DESTINATION        ETA
    ESVLC Valencia   22-Jun-26   SGSIN Singapore    19-Jul-26
    CONTAINERS  MSLU4418820 - 20GP

    CHARGES
    DESCRIPTION                              GST IN SGD   CHARGES IN SGD
    Ocean Freight USD 1,150.00 @ 1.340000    Zero Rated         1,541.00
    Terminal Handling                        Zero Rated           230.00
    Import Permit                            9%=4.05               45.00
    Haulage to Warehouse                     9%=25.20             280.00

    Please contact us within 7 days          SUBTOTAL           2,096.00
    should there be any discrepancies.       ADD GST               29.25
                                             TOTAL SGD          2,125.25
    Transfer Funds To:                 Invoiced      SGD 2,125.25
    Account 072-441908-3               BALANCE DUE   SGD 2,125.25
  record:
    invoice_number: "S00418827"
    invoice_date: "2026-07-21"
    due_date: "2026-08-04"
    payment_terms_days: 14
    purchase_order: null
    currency: SGD
    vendor_name: MERIDIAN STRAITS LOGISTICS PTE LTD
    vendor_tax_id: "201433872K"
    vendor_country: SG
    customer_name: TANGLIN CERAMICS PTE LTD
    iban: null
    line_items:
    - description: Ocean Freight
      quantity: null
      unit_price: null
      amount: 1541
    - description: Terminal Handling
      quantity: null
      unit_price: null
      amount: 230
    - description: Import Permit
      quantity: null
      unit_price: null
      amount: 45
    - description: Haulage to Warehouse
      quantity: null
      unit_price: null
      amount: 280
    subtotal: 2096
    discount: null
    shipping: null
    tax: 29.25
    rounding: null
    calculated_total: 2125.25
    stated_total: 2125.25
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: 2125.25
    evidence:
    - field: /stated_total
      source_text: "TOTAL SGD          2,125.25"
    - field: /vendor_name
      source_text: MERIDIAN STRAITS LOGISTICS PTE LTD
    - field: /invoice_number
      source_text: "TAX INVOICE S00418827"
    missing_fields:
    - purchase_order
    - iban
    - discount
    - shipping
    - rounding
    - amount_paid
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "line_items/0/amount given as 1150"
    set:
      "/line_items/0/amount": 1150
    field: "/line_items/0/amount"
  - name: "invoice_date given as 2026-07-19"
    set:
      /invoice_date: "2026-07-19"
    field: /invoice_date
- id: telecom-au
  spec: invoice
  text: |
    Wattlenet Pty Ltd                         Tax Invoice
    ABN 53 118 407 262                        Account number 7004 1182 9
    Locked Bag 40, Melbourne VIC 3001         Invoice number 1188402771
    Australia                                 Issue date 05 Dec 2026

    Corrigan Physio Pty Ltd
    12 Yarra St, Geelong VIC 3220

    Last bill      Payments       Carried over     New charges
    $204.00        $204.00 CR     $0.00            $216.35

    Total due $216.35          Pay by 19 Dec 2026

    YOUR NEW CHARGES  05 Dec - 04 Jan (incl. GST)
    Service 03 5550 1184
      Business Fibre 100/40                       $109.00
      Static IP                                    $10.00
    Service 0491 570 156
      Mobile 80GB                                  $59.00
      Data used 41.27 GB of 80 GB
      Handset repayment                            $45.00
      14 of 24, $450.00 remaining
      Calls to 13 numbers                           $3.35
      Bundle credit                                $10.00 CR
    Total new charges                             $216.35
    GST included in new charges                    $19.67

    A $15.00 late fee may apply. Card payments attract 0.72%.
    BPAY Biller Code 41822  Ref 7004118294
    *418 700411829 000021635
  record:
    invoice_number: "1188402771"
    invoice_date: "2026-12-05"
    due_date: "2026-12-19"
    payment_terms_days: null
    purchase_order: null
    currency: AUD
    vendor_name: Wattlenet Pty Ltd
    vendor_tax_id: "53 118 407 262"
    vendor_country: AU
    customer_name: Corrigan Physio Pty Ltd
    iban: null
    line_items:
    - description: "Business Fibre 100/40"
      quantity: null
      unit_price: null
      amount: 109
    - description: Static IP
      quantity: null
      unit_price: null
      amount: 10
    - description: "Mobile 80GB"
      quantity: null
      unit_price: null
      amount: 59
    - description: Handset repayment
      quantity: null
      unit_price: null
      amount: 45
    - description: "Calls to 13 numbers"
      quantity: null
      unit_price: null
      amount: 3.35
    - description: Bundle credit
      quantity: null
      unit_price: null
      amount: -10
    subtotal: null
    discount: null
    shipping: null
    tax: 19.67
    rounding: null
    calculated_total: 216.35
    stated_total: 216.35
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: 216.35
    evidence:
    - field: /stated_total
      source_text: "Total new charges                             $216.35"
    - field: /vendor_name
      source_text: Wattlenet Pty Ltd
    - field: /invoice_number
      source_text: "Invoice number 1188402771"
    missing_fields:
    - payment_terms_days
    - purchase_order
    - iban
    - subtotal
    - discount
    - shipping
    - rounding
    - amount_paid
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "stated_total given as 204"
    set:
      /stated_total: 204
    field: /stated_total
  - name: due_date given as null
    set:
      /due_date: null
    field: /due_date
- id: utility-ie
  spec: invoice
  text: |
    Slaney Power Ltd                    Your electricity bill
    Quay House, Wexford, Ireland        VAT No. IE 3418827KH

    Doyle's Bakehouse Ltd               Account no.    904 118 226
    4 Main Street                       Invoice no.    3300918274
    Gorey, Co. Wexford                  Date of issue  16 Sep 26
                                        MPRN           10 304 418 229
    Billing period 14 Jul 26 to 13 Sep 26 (62 days)

    Meter     Present   Previous   Multiplier   Usage
    Day       48210 A   45930 A    1            2280
    Night     21675 A   20135 E    1            1540

    Charges for this period          Units      Price     Amount €
    Day units                         2280     0.3120       711.36
    Night units                       1540     0.1650       254.10
    Standing charge                62 days     0.9500        58.90
    PSO levy                      2 months    12.9100        25.82
    Total before VAT                                      1,050.18
    VAT 9% on 1,050.18                                       94.52
    Total for this bill                                  €1,144.70

    Payment due by 30 Sep 26
    Same period last year you used 4,105 kWh.
    Emergencies 1800 555 999 (24 hours)

    BANK GIRO CREDIT TRANSFER
    IBAN IE10 AIBK 9334 1841 8822 07
    Notes ______  Coin ______  Total cash ______
    Amount due €1,144.70      >904118226< 00114470
  record:
    invoice_number: "3300918274"
    invoice_date: "2026-09-16"
    due_date: "2026-09-30"
    payment_terms_days: null
    purchase_order: null
    currency: EUR
    vendor_name: Slaney Power Ltd
    vendor_tax_id: "IE3418827KH"
    vendor_country: IE
    customer_name: Doyle's Bakehouse Ltd
    iban: "IE10AIBK93341841882207"
    line_items:
    - description: Day units
      quantity: 2280
      unit_price: 0.312
      amount: 711.36
    - description: Night units
      quantity: 1540
      unit_price: 0.165
      amount: 254.1
    - description: Standing charge
      quantity: 62
      unit_price: 0.95
      amount: 58.9
    - description: PSO levy
      quantity: 2
      unit_price: 12.91
      amount: 25.82
    subtotal: 1050.18
    discount: null
    shipping: null
    tax: 94.52
    rounding: null
    calculated_total: 1144.7
    stated_total: 1144.7
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: 1144.7
    evidence:
    - field: /stated_total
      source_text: "Total for this bill                                  €1,144.70"
    - field: /vendor_name
      source_text: Slaney Power Ltd
    - field: /invoice_number
      source_text: "3300918274"
    missing_fields:
    - payment_terms_days
    - purchase_order
    - discount
    - shipping
    - rounding
    - amount_paid
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "invoice_date given as 2026-09-13"
    set:
      /invoice_date: "2026-09-13"
    field: /invoice_date
  - name: row repeated
    append:
      /line_items:
        description: PSO levy
        quantity: 2
        unit_price: 12.91
        amount: 25.82
    field: /line_items
- id: cloud-two-currency
  spec: invoice
  text: |
    Nimbrel Cloud EMEA B.V.                          VAT Invoice
    Account number: 4418-2207-9930

    Address:                     Invoice Summary
    Fjellstad Analyse AS         VAT Invoice Number:   EUINNO26-118420
    Storgata 31                  VAT Invoice Date:     October 1, 2026
    0184 Oslo, NO                TOTAL AMOUNT          USD 1,052.50
                                 TOTAL VAT             USD 210.50

    This invoice is for the billing period September 1 - September 30, 2026
    Your card on file will be charged automatically.

    Detail
    Compute Instances                          USD 750.00
       Charges                                 USD 600.00
       VAT                                     USD 150.00
    Object Storage                             USD 105.00
       Charges                                  USD 84.00
       VAT                                      USD 21.00
    Managed Postgres                           USD 197.50
       Charges                                 USD 158.00
       VAT                                      USD 39.50

    Net charges (excl. tax)                    USD 842.00
    VAT - 25% in local currency              NOK 2,210.25
    Exchange rate 1 USD = 10.50 NOK

    Nimbrel Cloud EMEA B.V.
    Radarweg 220, 1043 NV Amsterdam, Netherlands
    VAT number: NL861204418B01
  record:
    invoice_number: "EUINNO26-118420"
    invoice_date: "2026-10-01"
    due_date: null
    payment_terms_days: null
    purchase_order: null
    currency: USD
    vendor_name: Nimbrel Cloud EMEA B.V.
    vendor_tax_id: "NL861204418B01"
    vendor_country: NL
    customer_name: Fjellstad Analyse AS
    iban: null
    line_items:
    - description: Compute Instances
      quantity: null
      unit_price: null
      amount: 750
    - description: Object Storage
      quantity: null
      unit_price: null
      amount: 105
    - description: Managed Postgres
      quantity: null
      unit_price: null
      amount: 197.5
    subtotal: 842
    discount: null
    shipping: null
    tax: 210.5
    rounding: null
    calculated_total: 1052.5
    stated_total: 1052.5
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "0184 Oslo, NO                TOTAL AMOUNT          USD 1,052.50"
    - field: /vendor_name
      source_text: Nimbrel Cloud EMEA B.V.
    - field: /invoice_number
      source_text: "EUINNO26-118420"
    missing_fields:
    - due_date
    - payment_terms_days
    - purchase_order
    - iban
    - discount
    - shipping
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "tax given as 2210.25"
    set:
      /tax: 2210.25
    field: /tax
  - name: vendor_name given as Fjellstad Analyse AS
    set:
      /vendor_name: Fjellstad Analyse AS
    field: /vendor_name
- id: marketplace
  spec: invoice
  text: |
    Invoice
                              Paid
                              Payment reference ID 3KQ81ZP0TT4
                              Sold by Brindle Office Supplies Ltd
                              VAT # GB 288 4107 31
    HANNAH OKORO              Invoice date / Delivery date  08.05.2026
    14 ELM GROVE              Invoice #     INV-GB-1184-2026-5519
    BRISTOL, BS6 5DT          Total payable £71.96

    For customer support visit bazaario.example/contact

    Billing address    Delivery address    Sold by
    Hannah Okoro       Tom Okoro           Brindle Office Supplies Ltd
    14 Elm Grove       2 Quay Parade       7 Foss Way, Leicester
    GB                 GB                  GB

    Order information
    Order date 06.05.2026

    Description          Qty  Unit price   VAT rate  Unit price   Item subtotal
                              (excl. VAT)            (incl. VAT)  (incl. VAT)
    Monitor arm, 17-32"    1     £39.99       20%       £47.99        £47.99
    SKU: B0C41XK882
    USB-C cable 2m         2      £8.33       20%        £9.99        £19.98
    Shipping Charges              £3.33                  £3.99         £3.99

                              Invoice total                           £71.96
                VAT rate   Item subtotal (excl. VAT)   VAT subtotal
                20%        £59.97                      £11.99
                Total      £59.97                      £11.99
  record:
    invoice_number: "INV-GB-1184-2026-5519"
    invoice_date: "2026-05-08"
    due_date: null
    payment_terms_days: null
    purchase_order: null
    currency: GBP
    vendor_name: Brindle Office Supplies Ltd
    vendor_tax_id: "GB288410731"
    vendor_country: GB
    customer_name: Hannah Okoro
    iban: null
    line_items:
    - description: "Monitor arm, 17-32\""
      quantity: 1
      unit_price: 47.99
      amount: 47.99
    - description: "USB-C cable 2m"
      quantity: 2
      unit_price: 9.99
      amount: 19.98
    subtotal: null
    discount: null
    shipping: 3.99
    tax: 11.99
    rounding: null
    calculated_total: 71.96
    stated_total: 71.96
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "Invoice total                           £71.96"
    - field: /vendor_name
      source_text: Brindle Office Supplies Ltd
    - field: /invoice_number
      source_text: "INV-GB-1184-2026-5519"
    missing_fields:
    - due_date
    - payment_terms_days
    - purchase_order
    - iban
    - subtotal
    - discount
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "invoice_date given as 2026-05-06"
    set:
      /invoice_date: "2026-05-06"
    field: /invoice_date
  - name: "stated_total given as 59.97"
    set:
      /stated_total: 59.97
    field: /stated_total
- id: zoho-uae
  spec: invoice
  text: |
    Al Noorain Facilities LLC                      TAX INVOICE
    Office 1104, Bay Square 7                      # INV-000932
    Dubai, United Arab Emirates
    TRN 100418822700003                            Balance Due
                                                   AED4,087.50
    Bill To
    Dunecrest Realty LLC               Invoice Date :  19 Aug 2026
    Al Barsha 1                               Terms :  Net 15
    TRN 100773019400003                    Due Date :  03 Sep 2026
                                              P.O.# :  DR-0771
    Subject :
    Quarterly maintenance, Tower B

    #  Item & Description         Qty       Rate      Amount
    1  AC duct cleaning         12.00     350.00    4,200.00
       Floors 3 to 8              pcs
    2  Water tank disinfection   2.00     900.00    1,800.00
    3  Pest control              1.00     750.00      750.00

    Items in Total 15.00          Sub Total         6,750.00
                                  Discount        (-) 1,000.00
                                  Standard Rate (5%)  287.50
                                  Total          AED6,037.50
                                  Payment Made  (-) 1,950.00
                                  Balance Due    AED4,087.50
    Tax Summary
    Tax Details          Taxable Amount (AED)  Tax Amount (AED)
    Standard Rate (5%)   5,750.00              287.50
    Notes
    IBAN: AE680330000019100441882
  record:
    invoice_number: "INV-000932"
    invoice_date: "2026-08-19"
    due_date: "2026-09-03"
    payment_terms_days: 15
    purchase_order: "DR-0771"
    currency: AED
    vendor_name: Al Noorain Facilities LLC
    vendor_tax_id: "100418822700003"
    vendor_country: AE
    customer_name: Dunecrest Realty LLC
    iban: "AE680330000019100441882"
    line_items:
    - description: AC duct cleaning
      quantity: 12
      unit_price: 350
      amount: 4200
    - description: Water tank disinfection
      quantity: 2
      unit_price: 900
      amount: 1800
    - description: Pest control
      quantity: 1
      unit_price: 750
      amount: 750
    subtotal: 6750
    discount: 1000
    shipping: null
    tax: 287.5
    rounding: null
    calculated_total: 6037.5
    stated_total: 6037.5
    total_discrepancy_detected: false
    amount_paid: 1950
    amount_due: 4087.5
    evidence:
    - field: /stated_total
      source_text: "Total          AED6,037.50"
    - field: /vendor_name
      source_text: Al Noorain Facilities LLC
    - field: /invoice_number
      source_text: "# INV-000932"
    missing_fields:
    - shipping
    - rounding
    conflict_details: null
    conflict_detected: false
  faults:
  - name: discount given as null
    set:
      /discount: null
    field: /discount
  - name: "payment_terms_days given as 30"
    set:
      /payment_terms_days: 30
    field: /payment_terms_days
- id: sap-twopage
  spec: invoice
  text: |
    Vantorre Industrial Corp.                     Invoice
    900 Foundry Pkwy, Toledo OH 43612 USA
    Federal ID 34-1882073                         Page 1 / 2

    Bill-To Party 100482       Information
    Kessick Pump Company       Document No.     90441827
    PO Box 771                 Document Date    03/24/2026
    Tulsa OK 74101             Purchase Order   4500218834
    Ship-To Party 200913       PO Date          03/02/2026
    Kessick Plant 2            Delivery No.     80399112
                               Currency         USD
    Terms of payment: 2% 10 days, net 45 days
    Incoterms: FCA Toledo      Gross weight 412.500 LB

    Item   Material  Description     Quantity    Price  Unit        Value
    000010 44-1182   Hex bolt M12    2,500 EA    38.40  /100 EA    960.00
           Batch 0000418  Origin US
    000020 51-0093   Bearing 6205       80 EA    11.25  /1 EA      900.00
                                     Carried forward             1,860.00

    Vantorre Industrial Corp.   Document No. 90441827     Page 2 / 2
                                     Brought forward             1,860.00
    000030 70-2210   Shaft seal kit     15 EA    64.10  /1 EA      961.50
    Items total                                                  2,821.50
    Freight                                                        148.00
    Output Tax 0.000 %                                               0.00
    Final amount                                                 2,969.50

    Up to 04/03/2026 you receive 2.000 % discount (59.39)
    Up to 05/08/2026 without deduction
  record:
    invoice_number: "90441827"
    invoice_date: "2026-03-24"
    due_date: "2026-05-08"
    payment_terms_days: 45
    purchase_order: "4500218834"
    currency: USD
    vendor_name: Vantorre Industrial Corp.
    vendor_tax_id: "34-1882073"
    vendor_country: US
    customer_name: Kessick Pump Company
    iban: null
    line_items:
    - description: "Hex bolt M12"
      quantity: 2500
      unit_price: 38.4
      amount: 960
    - description: "Bearing 6205"
      quantity: 80
      unit_price: 11.25
      amount: 900
    - description: Shaft seal kit
      quantity: 15
      unit_price: 64.1
      amount: 961.5
    subtotal: 2821.5
    discount: null
    shipping: 148
    tax: 0
    rounding: null
    calculated_total: 2969.5
    stated_total: 2969.5
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "Final amount                                                 2,969.50"
    - field: /vendor_name
      source_text: Vantorre Industrial Corp.
    - field: /invoice_number
      source_text: "90441827"
    missing_fields:
    - iban
    - discount
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "purchase_order given as 80399112"
    set:
      /purchase_order: "80399112"
    field: /purchase_order
  - name: "subtotal given as 1860"
    set:
      /subtotal: 1860
    field: /subtotal
- id: ocr-garage
  spec: invoice
  text: |2
          DELACROIX AUTO & TIRE
       1187 Hwy 9O West , Lafayette LA 70506
       Ph 337-555-O119      .  '

    lNVOICE  No. 30582          Date: 7/22/2026
    So1d To: Marcus Thibault
      204 Pecan Ln
    Veh: 2017 Pickup 3.5L     Odom ln 88,412  Out 88,415
    Lic 418 KTD   ~

    Cust states grinding noise frt whee1s

    QTY  DESCRlPTION             EACH     EXT
     1   Ceramic pad set        74.95    74.95
     2  Brake rotor frt       89.50   179.00
     6    5W30 synthetic qt       8.25     49.50
    1.8  Labor brakes          120.00  216.00
     1   Shop supplies          12.00    12.00
      ,
                  SUB T0TAL        531.45
                  SALES TAX 9%      47.83
                  TOTAL     $      579.28
                  DEPOSlT          200.00
                  BAL. DUE         379.28

    Recommended, declined: rear shocks est. $410.00
    Warranty 12 months / 12,000 mi1es parts & labor.
    Vehicles left over 3 days: $25/day storage.

    X____________________   THANK Y0U
  record:
    invoice_number: "30582"
    invoice_date: "2026-07-22"
    due_date: null
    payment_terms_days: null
    purchase_order: null
    currency: USD
    vendor_name: DELACROIX AUTO & TIRE
    vendor_tax_id: null
    vendor_country: US
    customer_name: Marcus Thibault
    iban: null
    line_items:
    - description: Ceramic pad set
      quantity: 1
      unit_price: 74.95
      amount: 74.95
    - description: Brake rotor frt
      quantity: 2
      unit_price: 89.5
      amount: 179
    - description: "5W30 synthetic qt"
      quantity: 6
      unit_price: 8.25
      amount: 49.5
    - description: Labor brakes
      quantity: 1.8
      unit_price: 120
      amount: 216
    - description: Shop supplies
      quantity: 1
      unit_price: 12
      amount: 12
    subtotal: 531.45
    discount: null
    shipping: null
    tax: 47.83
    rounding: null
    calculated_total: 579.28
    stated_total: 579.28
    total_discrepancy_detected: false
    amount_paid: 200
    amount_due: 379.28
    evidence:
    - field: /stated_total
      source_text: "TOTAL     $      579.28"
    - field: /vendor_name
      source_text: DELACROIX AUTO & TIRE
    - field: /invoice_number
      source_text: "No. 30582"
    missing_fields:
    - due_date
    - payment_terms_days
    - purchase_order
    - vendor_tax_id
    - iban
    - discount
    - shipping
    - rounding
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "invoice_number given as 30852"
    set:
      /invoice_number: "30852"
    field: /invoice_number
  - name: "line_items/1/amount given as 197"
    set:
      "/line_items/1/amount": 197
    field: "/line_items/1/amount"
- id: odoo-credit-za
  spec: invoice
  text: |
    Karoo Crest Packaging (Pty) Ltd
    18 Bofors Circle, Epping
    Cape Town 7460
    South Africa

                             Olienhout Farm Stall CC
                             R62, Barrydale 6750
                             VAT: 4720118834

    Credit Note RINV/2026/00047

    Credit Note Date:    Source:     Reference:
    2026/08/11           S01182      Reversal of: INV/2026/00913, crushed

    Description               Quantity    Unit Price  Taxes      Amount
    [JAR250] Glass jar 250ml  240.00 Units      6.20  15%    R 1 488.00
    [LID63] Twist lid gold    240.00 Units      1.15  15%      R 276.00
    Collected by driver on 2026/08/07
    [CTN12] Carton with divider 20.00 Units    14.50  15%      R 290.00

                              Untaxed Amount                 R 2 054.00
                              VAT 15%                          R 308.10
                              Total                          R 2 362.10

    Please use the following communication: RINV/2026/00047
    This credit may be set off against future purchases.
    Terms & Conditions: karoocrest.example/terms

    +27 21 555 0188 | Karoo Crest VAT: 4190227741
    Page: 1 / 1
  record:
    invoice_number: "RINV/2026/00047"
    invoice_date: "2026-08-11"
    due_date: null
    payment_terms_days: null
    purchase_order: null
    currency: ZAR
    vendor_name: Karoo Crest Packaging (Pty) Ltd
    vendor_tax_id: "4190227741"
    vendor_country: ZA
    customer_name: Olienhout Farm Stall CC
    iban: null
    line_items:
    - description: "Glass jar 250ml"
      quantity: 240
      unit_price: 6.2
      amount: 1488
    - description: Twist lid gold
      quantity: 240
      unit_price: 1.15
      amount: 276
    - description: Carton with divider
      quantity: 20
      unit_price: 14.5
      amount: 290
    subtotal: 2054
    discount: null
    shipping: null
    tax: 308.1
    rounding: null
    calculated_total: 2362.1
    stated_total: 2362.1
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "Total                          R 2 362.10"
    - field: /vendor_name
      source_text: Karoo Crest Packaging (Pty) Ltd
    - field: /invoice_number
      source_text: "Credit Note RINV/2026/00047"
    missing_fields:
    - due_date
    - payment_terms_days
    - purchase_order
    - iban
    - discount
    - shipping
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "invoice_number given as INV/2026/00913"
    set:
      /invoice_number: "INV/2026/00913"
    field: /invoice_number
  - name: "stated_total given as 362.10"
    set:
      /stated_total: 362.1
    field: /stated_total
- id: freelance-stream
  spec: invoice
  text: |
    Odile Brannagh
    Illustration & lettering
    5 Marchmont Crescent, Edinburgh EH9 1HN, UK

    Billed To
    Puffling Press Ltd
    22 Bleeding Heart Yard
    London

    Date of Issue
    2nd December 2026
    Due Date
    16th December 2026
    Invoice Number
    0000087
    Amount Due (GBP)
    £1,530.00

    Description Rate Qty Line Total
    Cover illustration £950.00 1 £950.00
    Two rounds of changes, UK rights for 5 years
    Chapter headers £45.00 12 £540.00
    Endpaper pattern £210.00 1 £210.00

    Subtotal 1,700.00
    10% Discount -170.00
    Total 1,530.00
    Amount Paid 0.00
    Amount Due (GBP) £1,530.00

    Not VAT registered. Payment within 14 days please.
  record:
    invoice_number: "0000087"
    invoice_date: "2026-12-02"
    due_date: "2026-12-16"
    payment_terms_days: 14
    purchase_order: null
    currency: GBP
    vendor_name: Odile Brannagh
    vendor_tax_id: null
    vendor_country: GB
    customer_name: Puffling Press Ltd
    iban: null
    line_items:
    - description: Cover illustration
      quantity: 1
      unit_price: 950
      amount: 950
    - description: Chapter headers
      quantity: 12
      unit_price: 45
      amount: 540
    - description: Endpaper pattern
      quantity: 1
      unit_price: 210
      amount: 210
    subtotal: 1700
    discount: 170
    shipping: null
    tax: null
    rounding: null
    calculated_total: 1530
    stated_total: 1530
    total_discrepancy_detected: false
    amount_paid: 0
    amount_due: 1530
    evidence:
    - field: /stated_total
      source_text: "Total 1,530.00"
    - field: /vendor_name
      source_text: Odile Brannagh
    - field: /invoice_number
      source_text: "0000087"
    missing_fields:
    - purchase_order
    - vendor_tax_id
    - iban
    - shipping
    - tax
    - rounding
    conflict_details: null
    conflict_detected: false
  faults:
  - name: customer_name given as Odile Brannagh
    set:
      /customer_name: Odile Brannagh
    field: /customer_name
  - name: "due_date given as 2026-12-26"
    set:
      /due_date: "2026-12-26"
    field: /due_date
- id: foodservice
  spec: invoice
  text: |
    GRANITE STATE PROVISIONS INC        CUSTOMER'S ORIGINAL INVOICE
    55 DEPOT RD  CONCORD NH 03301
                            INV DATE   CUSTOMER  INVOICE NUMBER  PAGE
                            11/17/26   418820    271904455       1
    SOLD TO                 ROUTE/STOP 3118/006
    THE COPPER KETTLE       TERMS: NET 21 DAYS
    9 ELM ST KEENE NH

    QTY  PACK SIZE  ITEM DESCRIPTION     CODE      UNIT    EXTENDED
                                                   PRICE   PRICE
         *** DAIRY ***
     2 CS  36 1 LB  BUTTER SOLID UNSLTD  5926910  118.40    236.80
     3 CS  15 DZ    EGG SHELL LG AA      2105781   41.15    123.45
                    GROUP TOTAL****                         360.25
         *** MEATS ***
     1 CS   4 10#   BEEF GROUND 80/20    0566838  172.00    172.00
                    GROUP TOTAL****                         172.00
         *** PRODUCE ***
     4 CS   1 50LB  POTATO RUSSET 80CT   1008465   28.75    115.00
     1 CS  24 CT    LETTUCE ROMAINE      1675859   39.90     39.90
                    GROUP TOTAL****                         154.90
         MISC       FUEL SURCHARGE                            7.50

    CASES  SPLIT  CUBE   GROSS WT.
     11           12.4   411
    REMIT TO                        SUB TOTAL        694.65
    PO BOX 4410                     TAX TOTAL           .00
    BOSTON MA 02241                 INVOICE TOTAL   $694.65
                                    PAYABLE ON OR BEFORE 12/08/26
    DRIVER'S SIGN ________  NO. PCS DELVD ____
  record:
    invoice_number: "271904455"
    invoice_date: "2026-11-17"
    due_date: "2026-12-08"
    payment_terms_days: 21
    purchase_order: null
    currency: USD
    vendor_name: GRANITE STATE PROVISIONS INC
    vendor_tax_id: null
    vendor_country: US
    customer_name: THE COPPER KETTLE
    iban: null
    line_items:
    - description: BUTTER SOLID UNSLTD
      quantity: 2
      unit_price: 118.4
      amount: 236.8
    - description: EGG SHELL LG AA
      quantity: 3
      unit_price: 41.15
      amount: 123.45
    - description: "BEEF GROUND 80/20"
      quantity: 1
      unit_price: 172
      amount: 172
    - description: "POTATO RUSSET 80CT"
      quantity: 4
      unit_price: 28.75
      amount: 115
    - description: LETTUCE ROMAINE
      quantity: 1
      unit_price: 39.9
      amount: 39.9
    - description: FUEL SURCHARGE
      quantity: null
      unit_price: null
      amount: 7.5
    subtotal: 694.65
    discount: null
    shipping: null
    tax: 0
    rounding: null
    calculated_total: 694.65
    stated_total: 694.65
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "BOSTON MA 02241                 INVOICE TOTAL   $694.65"
    - field: /vendor_name
      source_text: GRANITE STATE PROVISIONS INC
    - field: /invoice_number
      source_text: "271904455"
    missing_fields:
    - purchase_order
    - vendor_tax_id
    - iban
    - discount
    - shipping
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "invoice_number given as 418820"
    set:
      /invoice_number: "418820"
    field: /invoice_number
  - name: row dropped
    remove:
    - "/line_items/1"
    field: /line_items
- id: de-lexoffice
  spec: invoice
  text: |
    Pixelweide GmbH · Lindenstraße 14 · 79098 Freiburg

    Hofgut Rabenau KG                    Rechnung
    Frau Selma Dörr                      Rechnungsnr.:    RE20260412
    Talweg 3                             Kundennr.:       10233
    79199 Kirchzarten                    Datum:           15.10.2026
                                         Leistungszeitraum: 01.09.2026
                                                        bis 30.09.2026
    Unsere Lieferungen/Leistungen stellen wir Ihnen wie folgt in Rechnung.

    Pos. Bezeichnung            Menge Einheit  Einzel €  Rabatt %  Gesamt €
    1    Webshop-Pflege          12,5 Stunde      92,00            1.150,00
         Updates, 38 Artikel angelegt
    2    Produktfotografie          1 Tag        780,00     10,00    702,00
    3    Hosting Business           3 Monat       24,90               74,70
         Okt.-Dez. 2026

    Zwischensumme (netto)                                          1.926,70
    Umsatzsteuer 19 %                                                366,07
    Gesamtbetrag                                                   2.292,77

    Zahlbar innerhalb von 7 Tagen mit 2 % Skonto (45,86 €) oder
    innerhalb von 21 Tagen ohne Abzug bis zum 05.11.2026.

    Vielen Dank für die gute Zusammenarbeit.

    Pixelweide GmbH    USt-IdNr.: DE318204477     Breisgauer Bank
    Lindenstraße 14    Steuernr.: 06412/40881     IBAN: DE16 6809 0000 0041 8822 07
    79098 Freiburg     HRB 718204                 BIC: GENODE61FR9
    Deutschland        GF: Jonas Althaus          Seite 1/1
  record:
    invoice_number: "RE20260412"
    invoice_date: "2026-10-15"
    due_date: "2026-11-05"
    payment_terms_days: 21
    purchase_order: null
    currency: EUR
    vendor_name: Pixelweide GmbH
    vendor_tax_id: "DE318204477"
    vendor_country: DE
    customer_name: Hofgut Rabenau KG
    iban: "DE16680900000041882207"
    line_items:
    - description: Webshop-Pflege
      quantity: 12.5
      unit_price: 92
      amount: 1150
    - description: Produktfotografie
      quantity: 1
      unit_price: 780
      amount: 702
    - description: Hosting Business
      quantity: 3
      unit_price: 24.9
      amount: 74.7
    subtotal: 1926.7
    discount: null
    shipping: null
    tax: 366.07
    rounding: null
    calculated_total: 2292.77
    stated_total: 2292.77
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "Gesamtbetrag                                                   2.292,77"
    - field: /vendor_name
      source_text: Pixelweide GmbH
    - field: /invoice_number
      source_text: "RE20260412"
    missing_fields:
    - purchase_order
    - discount
    - shipping
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "payment_terms_days given as 7"
    set:
      /payment_terms_days: 7
    field: /payment_terms_days
  - name: iban given as null
    set:
      /iban: null
    field: /iban
- id: de-schlussrechnung
  spec: invoice
  text: |
    Elektro Wendlandt e.K.
    Meisterbetrieb seit 1987
    Am Speicher 6, 18055 Rostock

    Herrn
    Torben Kaschube
    Möwenring 21
    18119 Rostock

    S C H L U S S R E C H N U N G
    Beleg-Nr.    Datum        Kd.-Nr.   Bearbeiter   Blatt
    26-1187      24.08.2026   14088     Wen          1
    Bauvorhaben: Umbau EG, unser Angebot 26-0342 vom 13.04.2026

    Pos    Menge ME   Leistung                    E-Preis    G-Preis
    Titel 1 Material
    1.01  180,00 m    NYM-J 3x1,5 verlegt            3,40     612,00
    1.02   24,00 St   Schuko-Steckdose UP           21,50     516,00
    1.03    1,00 St   Unterverteilung 3-reihig     689,00     689,00
                      Summe Titel 1                         1.817,00
    Titel 2 Lohn
    2.01   22,00 Std  Monteurstunden                58,00   1.276,00
                      Summe Titel 2                         1.276,00

                      Nettosumme                  EUR       3.093,00
                      zzgl. 19,00 % MwSt.         EUR         587,67
                      Bruttosumme                 EUR       3.680,67
                      abzgl. Anzahlung vom 15.06.2026      -1.190,00
                      (netto 1.000,00, MwSt. 190,00)
                      Restbetrag                  EUR       2.490,67
    Lohnanteil gem. § 35a EStG: 1.518,44 EUR brutto.
    Zahlbar sofort ohne Abzug. Diese Rechnung ist 2 Jahre aufzubewahren.
    USt-ID DE204418873 · IBAN DE55 1305 0000 0201 4418 82
  record:
    invoice_number: "26-1187"
    invoice_date: "2026-08-24"
    due_date: null
    payment_terms_days: 0
    purchase_order: null
    currency: EUR
    vendor_name: Elektro Wendlandt e.K.
    vendor_tax_id: "DE204418873"
    vendor_country: DE
    customer_name: Torben Kaschube
    iban: "DE55130500000201441882"
    line_items:
    - description: "NYM-J 3x1,5 verlegt"
      quantity: 180
      unit_price: 3.4
      amount: 612
    - description: Schuko-Steckdose UP
      quantity: 24
      unit_price: 21.5
      amount: 516
    - description: "Unterverteilung 3-reihig"
      quantity: 1
      unit_price: 689
      amount: 689
    - description: Monteurstunden
      quantity: 22
      unit_price: 58
      amount: 1276
    subtotal: 3093
    discount: null
    shipping: null
    tax: 587.67
    rounding: null
    calculated_total: 3680.67
    stated_total: 3680.67
    total_discrepancy_detected: false
    amount_paid: 1190
    amount_due: 2490.67
    evidence:
    - field: /stated_total
      source_text: "Bruttosumme                 EUR       3.680,67"
    - field: /vendor_name
      source_text: Elektro Wendlandt e.K.
    - field: /invoice_number
      source_text: "26-1187"
    missing_fields:
    - due_date
    - purchase_order
    - discount
    - shipping
    - rounding
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "invoice_number given as 26-0342"
    set:
      /invoice_number: "26-0342"
    field: /invoice_number
  - name: "tax given as 190"
    set:
      /tax: 190
    field: /tax
- id: ch-qr
  spec: invoice
  text: |
    Getränke Amstutz AG
    Seestrasse 88, 6052 Hergiswil, Schweiz
    CHE-114.882.207 MWST
                                      Gasthaus Rotflue GmbH
                                      Dorfplatz 2
                                      6370 Stans
    Rechnung Nr. 774120
    Datum: 18.05.2026        Zahlbar bis: 17.06.2026
    Ihre Bestellung: B-2291  Tour 4

    Art.   Bezeichnung              Menge   Preis   MWST      Betrag
    1104   Lager hell Fass 20 l        12   68.40   8.1%      820.80
    2210   Chasselas 2024 75 cl        36   13.90   8.1%      500.40
    3302   Mineral Harass 12x1 l       10   14.35   2.6%      143.50

    Total exkl. MWST                                        1'464.70
    MWST 8.1% von 1'321.20                                    107.02
    MWST 2.6% von 143.50                                        3.73
    Total CHF inkl. MWST                                    1'575.45

    Empfangsschein               Zahlteil     Konto / Zahlbar an
    Konto / Zahlbar an                        Getränke Amstutz AG
    CH32 0077 9000 2441 8820 7                6052 Hergiswil
    Getränke Amstutz AG
                                              Zahlbar durch
    Zahlbar durch                             Gasthaus Rotflue GmbH
    Gasthaus Rotflue GmbH                     6370 Stans
    Währung  Betrag              Währung  Betrag
    CHF      1 575.45            CHF      1 575.45
            Annahmestelle
  record:
    invoice_number: "774120"
    invoice_date: "2026-05-18"
    due_date: "2026-06-17"
    payment_terms_days: null
    purchase_order: "B-2291"
    currency: CHF
    vendor_name: Getränke Amstutz AG
    vendor_tax_id: "CHE-114.882.207"
    vendor_country: CH
    customer_name: Gasthaus Rotflue GmbH
    iban: "CH3200779000244188207"
    line_items:
    - description: "Lager hell Fass 20 l"
      quantity: 12
      unit_price: 68.4
      amount: 820.8
    - description: "Chasselas 2024 75 cl"
      quantity: 36
      unit_price: 13.9
      amount: 500.4
    - description: "Mineral Harass 12x1 l"
      quantity: 10
      unit_price: 14.35
      amount: 143.5
    subtotal: 1464.7
    discount: null
    shipping: null
    tax: 110.75
    rounding: null
    calculated_total: 1575.45
    stated_total: 1575.45
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "Total CHF inkl. MWST                                    1'575.45"
    - field: /vendor_name
      source_text: Getränke Amstutz AG
    - field: /invoice_number
      source_text: "Rechnung Nr. 774120"
    missing_fields:
    - payment_terms_days
    - discount
    - shipping
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "tax given as 107.02"
    set:
      /tax: 107.02
    field: /tax
  - name: currency given as EUR
    set:
      /currency: EUR
    field: /currency
- id: fr-sage
  spec: invoice
  text: |
    PAPETERIES DU VERCORS SAS
    12 ZA des Chaux - 26190 Saint-Jean - France
                                     Cabinet Lemarié & Associés
                                     8 cours Berriat
    FACTURE                          38000 GRENOBLE
                                     N° TVA client : FR21 441 882 073
    NUMERO      DATE       REFERENCE
    FA026418    22/09/26   Commande n° CL-884

    Référence  Désignation              Qté  P.U. HT  Remise  Montant HT  *
               BL n° 31877 du 15/09/26
    RAM80      Ramette A4 80 g          200     4,35    5 %       826,50  C1
    TON26      Toner noir 9000 p.         4    96,00              384,00  C1
               dont éco-participation 0,48
    LIV02      Code du travail 2026       2    72,00              144,00  C2

    Code      Base     Taux    Montant
    C1    1 235,50     20 %     247,10
    C2      144,00    5,5 %       7,92
    Total 1 379,50              255,02

    Total HT    Port HT   Total TVA   Total TTC   Acompte   NET A PAYER
    1 354,50      25,00      255,02    1 634,52      0,00    1 634,52 €

    Conditions de règlement : virement 30 jours fin de mois
    Échéance : 31/10/26
    Pas d'escompte pour paiement anticipé. Pénalités de retard : 3 fois le
    taux légal. Indemnité forfaitaire pour frais de recouvrement : 40 €.
    IBAN FR52 1390 6000 4418 8220 7300 045
    SAS au capital de 150 000 € - SIRET 412 773 908 00027 - TVA FR62412773908
  record:
    invoice_number: "FA026418"
    invoice_date: "2026-09-22"
    due_date: "2026-10-31"
    payment_terms_days: 30
    purchase_order: "CL-884"
    currency: EUR
    vendor_name: PAPETERIES DU VERCORS SAS
    vendor_tax_id: "FR62412773908"
    vendor_country: FR
    customer_name: Cabinet Lemarié & Associés
    iban: "FR5213906000441882207300045"
    line_items:
    - description: "Ramette A4 80 g"
      quantity: 200
      unit_price: 4.35
      amount: 826.5
    - description: "Toner noir 9000 p."
      quantity: 4
      unit_price: 96
      amount: 384
    - description: "Code du travail 2026"
      quantity: 2
      unit_price: 72
      amount: 144
    subtotal: 1354.5
    discount: null
    shipping: 25
    tax: 255.02
    rounding: null
    calculated_total: 1634.52
    stated_total: 1634.52
    total_discrepancy_detected: false
    amount_paid: 0
    amount_due: 1634.52
    evidence:
    - field: /stated_total
      source_text: "1 354,50      25,00      255,02    1 634,52      0,00    1 634,52 €"
    - field: /vendor_name
      source_text: PAPETERIES DU VERCORS SAS
    - field: /invoice_number
      source_text: "FA026418"
    missing_fields:
    - discount
    - rounding
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "invoice_date given as 2026-09-15"
    set:
      /invoice_date: "2026-09-15"
    field: /invoice_date
  - name: "shipping given as 40"
    set:
      /shipping: 40
    field: /shipping
- id: fr-quebec
  spec: invoice
  text: |
    Déneigement Boisclair inc.
    455, rang Saint-Joseph
    Lévis (Québec) G6V 7M5  Canada
    Licence RBQ 5712-4418-01

    Facture no 3318                    Le 1er décembre 2026

    Facturé à :                        Lieu des travaux :
    Garderie Les Lucioles inc.         Stationnement arrière
    90, rue Wolfe                      92, rue Wolfe
    Lévis (Québec)

    Description                      Qté       Prix       Montant
    Déneigement saisonnier             1  1 250,00 $   1 250,00 $
      versement 1 de 2, du 15 novembre 2026
      au 15 avril 2027, jusqu'à 300 cm
    Épandage d'abrasif                 3     85,00 $     255,00 $
    Balises                           10      4,50 $      45,00 $

                          Sous-total                   1 550,00 $
                          TPS (5 %)                       77,50 $
                          TVQ (9,975 %)                  154,61 $
                          Total                        1 782,11 $
                          Dépôt reçu                    (300,00 $)
                          Solde dû                     1 482,11 $

    Modalités : net 30 jours. Frais d'administration de 2 % par mois
    (24 % l'an) sur tout compte en souffrance.
    No TPS : 771204418 RT0001
    Merci de votre confiance!
  record:
    invoice_number: "3318"
    invoice_date: "2026-12-01"
    due_date: "2026-12-31"
    payment_terms_days: 30
    purchase_order: null
    currency: CAD
    vendor_name: Déneigement Boisclair inc.
    vendor_tax_id: "771204418 RT0001"
    vendor_country: CA
    customer_name: Garderie Les Lucioles inc.
    iban: null
    line_items:
    - description: Déneigement saisonnier
      quantity: 1
      unit_price: 1250
      amount: 1250
    - description: Épandage d'abrasif
      quantity: 3
      unit_price: 85
      amount: 255
    - description: Balises
      quantity: 10
      unit_price: 4.5
      amount: 45
    subtotal: 1550
    discount: null
    shipping: null
    tax: 232.11
    rounding: null
    calculated_total: 1782.11
    stated_total: 1782.11
    total_discrepancy_detected: false
    amount_paid: 300
    amount_due: 1482.11
    evidence:
    - field: /stated_total
      source_text: "Total                        1 782,11 $"
    - field: /vendor_name
      source_text: Déneigement Boisclair inc.
    - field: /invoice_number
      source_text: "Facture no 3318"
    missing_fields:
    - purchase_order
    - iban
    - discount
    - shipping
    - rounding
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "due_date given as 2027-04-15"
    set:
      /due_date: "2027-04-15"
    field: /due_date
  - name: amount_paid given as null
    set:
      /amount_paid: null
    field: /amount_paid
- id: es-distribuidor
  spec: invoice
  text: |
    CONSERVAS ARRIETA, S.L.                    FACTURA
    Pol. Ind. Landabaso, nave 7
    48370 Bermeo (Bizkaia) - España
    C.I.F. B48441828
                                  Cliente: 430000218
                                  TABERNA EL ALJIBE, S.L.
                                  C/ Feria 112, 41002 Sevilla
                                  N.I.F. B91773028
    Nº Factura    Fecha         Su pedido    Agente
    A/2026/1873   27/04/2026    P-0419       03

    Código  Concepto                 Cajas   Precio  % IVA    Importe
    Albarán 5521 de 14/04/2026
    AN100   Anchoa 00 pandereta          6   84,500     10     507,00
    BO220   Bonito en aceite 1 kg        4   62,250     10     249,00
    Albarán 5610 de 22/04/2026
    TX075   Txakoli 6x75 cl              5   43,200     21     216,00

    Suma importes 972,00
    Base imponible    % IVA    Cuota IVA     % R.E.    Cuota R.E.
            756,00    10,00        75,60
            216,00    21,00        45,36
                                       TOTAL FACTURA     1.092,96 €

    Forma de pago: transferencia a 60 días
    Vencimientos      Importe
    26/06/2026        1.092,96
    ES83 2095 0418 8291 0441 8822

    Inscrita en el Registro Mercantil de Bizkaia, tomo 3.418, folio 112.
    Sus datos se tratan conforme al Reglamento (UE) 2016/679.
  record:
    invoice_number: "A/2026/1873"
    invoice_date: "2026-04-27"
    due_date: "2026-06-26"
    payment_terms_days: 60
    purchase_order: "P-0419"
    currency: EUR
    vendor_name: CONSERVAS ARRIETA, S.L.
    vendor_tax_id: "B48441828"
    vendor_country: ES
    customer_name: TABERNA EL ALJIBE, S.L.
    iban: "ES8320950418829104418822"
    line_items:
    - description: "Anchoa 00 pandereta"
      quantity: 6
      unit_price: 84.5
      amount: 507
    - description: "Bonito en aceite 1 kg"
      quantity: 4
      unit_price: 62.25
      amount: 249
    - description: "Txakoli 6x75 cl"
      quantity: 5
      unit_price: 43.2
      amount: 216
    subtotal: 972
    discount: null
    shipping: null
    tax: 120.96
    rounding: null
    calculated_total: 1092.96
    stated_total: 1092.96
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "TOTAL FACTURA     1.092,96 €"
    - field: /vendor_name
      source_text: CONSERVAS ARRIETA, S.L.
    - field: /invoice_number
      source_text: "A/2026/1873"
    missing_fields:
    - discount
    - shipping
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "vendor_tax_id given as B91773028"
    set:
      /vendor_tax_id: "B91773028"
    field: /vendor_tax_id
  - name: row dropped
    remove:
    - "/line_items/2"
    field: /line_items
- id: mx-cfdi
  spec: invoice
  text: |
    RFC emisor:       HCN140822KT4      Folio fiscal: 6F1A22C0-41B8-4E07-9D31-77A0C4418E2B
    Nombre emisor:    HERRAJES CUMBRES DEL NORTE
    Folio:            8841              No. de serie del CSD: 00001000000704418822
    RFC receptor:     MTA0903117Q2      Código postal, fecha y hora de emisión:
    Nombre receptor:  MUEBLES TAPALPA   64000 2026-06-19 11:42:07
    Uso CFDI:  Gastos en general        Efecto de comprobante: Ingreso
    Régimen fiscal: General de Ley Personas Morales
    Monterrey, Nuevo León, México

    Conceptos
    Clave     Cantidad  Unidad  Descripción           Valor unitario    Importe
    31162403  300       H87     Bisagra bidimensional        28.50     8,550.00
       Impuesto  Tipo      Base      Factor  Tasa     Importe
       IVA       Traslado  8,550.00  Tasa    16.00%   1,368.00
    31162800  60        PR      Corredera 45 cm             112.00     6,720.00
       Impuesto  Tipo      Base      Factor  Tasa     Importe
       IVA       Traslado  6,720.00  Tasa    16.00%   1,075.20

    Moneda: Peso Mexicano          Subtotal                       $ 15,270.00
    Forma de pago: Por definir     Impuestos trasladados IVA 16%   $ 2,443.20
    Método de pago: PPD            Total                          $ 17,713.20

    DIECISIETE MIL SETECIENTOS TRECE PESOS 20/100 M.N.

    Sello digital del CFDI:
    kQ81mZp0Tt4Xb7Lw2c9RaV55uHs3Ne6YgD0fJ1oPq8A==
    Cadena original del complemento de certificación:
    ||1.1|6F1A22C0-41B8-4E07-9D31-77A0C4418E2B|2026-06-19T11:43:10||
    Este documento es una representación impresa de un CFDI
    Página 1 de 1
  record:
    invoice_number: "8841"
    invoice_date: "2026-06-19"
    due_date: null
    payment_terms_days: null
    purchase_order: null
    currency: MXN
    vendor_name: HERRAJES CUMBRES DEL NORTE
    vendor_tax_id: "HCN140822KT4"
    vendor_country: MX
    customer_name: MUEBLES TAPALPA
    iban: null
    line_items:
    - description: Bisagra bidimensional
      quantity: 300
      unit_price: 28.5
      amount: 8550
    - description: "Corredera 45 cm"
      quantity: 60
      unit_price: 112
      amount: 6720
    subtotal: 15270
    discount: null
    shipping: null
    tax: 2443.2
    rounding: null
    calculated_total: 17713.2
    stated_total: 17713.2
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "Método de pago: PPD            Total                          $ 17,713.20"
    - field: /vendor_name
      source_text: HERRAJES CUMBRES DEL NORTE
    - field: /invoice_number
      source_text: "8841"
    missing_fields:
    - due_date
    - payment_terms_days
    - purchase_order
    - iban
    - discount
    - shipping
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: vendor_name given as MUEBLES TAPALPA
    set:
      /vendor_name: MUEBLES TAPALPA
    field: /vendor_name
  - name: currency given as USD
    set:
      /currency: USD
    field: /currency
- id: it-sdi
  spec: invoice
  text: |
    FATTURA ELETTRONICA - copia di cortesia
    Cedente/prestatore (fornitore)            Cessionario/committente (cliente)
    Identificativo fiscale: IT02441880366     Identificativo fiscale: IT01773020357
    Denominazione: Torneria Bellodi S.r.l.    Denominazione: Agrimec Varini S.p.A.
    Indirizzo: Via dei Fabbri 18              Indirizzo: Via Emilia Est 240
    Comune: Carpi Provincia: MO               Comune: Rubiera Provincia: RE
    Cap: 41012 Nazione: IT                    Cap: 42048 Nazione: IT

    Tipologia documento   Numero documento   Data documento   Codice destinatario
    TD24 fattura differita  412/V            31-07-2026       M5KX8R1

    Cod. articolo  Descrizione        Quantità  Prezzo unitario  UM  %IVA  Prezzo totale
                   Vs. ordine OA26-771 del 02-07-2026
                   DDT 588 del 17-07-2026
    AL-40          Albero C45 d.40      150,00           12,80   PZ  22,00     1.920,00
    BR-22          Boccola bronzo       400,00           2,345   PZ  22,00       938,00
                   Attrezzaggio           1,00          120,00       22,00       120,00

    RIEPILOGHI IVA E TOTALI
    esigibilità iva        %IVA     Totale imponibile     Totale imposta
    I (immediata)          22,00             2.978,00             655,16

    Importo bollo   Sconto/Maggiorazione   Valuta        Totale documento
                                           EUR                   3.633,16

    Modalità pagamento   Dettagli                           Scadenze      Importo
    MP05 Bonifico        IBAN IT50K0538723300000004418822   30-09-2026    3.633,16

    Contributo CONAI assolto ove dovuto.
    Documento privo di valenza fiscale ai sensi dell'art. 21 DPR 633/72.
  record:
    invoice_number: "412/V"
    invoice_date: "2026-07-31"
    due_date: "2026-09-30"
    payment_terms_days: null
    purchase_order: "OA26-771"
    currency: EUR
    vendor_name: Torneria Bellodi S.r.l.
    vendor_tax_id: "IT02441880366"
    vendor_country: IT
    customer_name: Agrimec Varini S.p.A.
    iban: "IT50K0538723300000004418822"
    line_items:
    - description: "Albero C45 d.40"
      quantity: 150
      unit_price: 12.8
      amount: 1920
    - description: Boccola bronzo
      quantity: 400
      unit_price: 2.345
      amount: 938
    - description: Attrezzaggio
      quantity: 1
      unit_price: 120
      amount: 120
    subtotal: 2978
    discount: null
    shipping: null
    tax: 655.16
    rounding: null
    calculated_total: 3633.16
    stated_total: 3633.16
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "EUR                   3.633,16"
    - field: /vendor_name
      source_text: Torneria Bellodi S.r.l.
    - field: /invoice_number
      source_text: "412/V"
    missing_fields:
    - payment_terms_days
    - discount
    - shipping
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "line_items/1/unit_price given as 2345"
    set:
      "/line_items/1/unit_price": 2345
    field: "/line_items/1/unit_price"
  - name: "vendor_tax_id given as IT01773020357"
    set:
      /vendor_tax_id: "IT01773020357"
    field: /vendor_tax_id
- id: it-albergo
  spec: invoice
  text: |
    Albergo Tre Cipressi S.n.c.
    Loc. Poggio Alto 4 - 53026 Pienza (SI) - Italia
    P.IVA 01188420523   REA SI-128841

                                  Spett.le
                                  Studio Ferrandi S.r.l.
                                  Corso Lodi 47
                                  20139 Milano
                                  P.IVA 09441820967

    Fattura n. 618/2026 del 16 ottobre 2026
    Camera 12   Ospite: Ferrandi Livia   Persone 1
    Arrivo 13/10/2026   Partenza 16/10/2026

    Q.tà  Descrizione                Prezzo     Importo   IVA
    3     Pernottamento e colazione  132,00      396,00   10
    2     Ristorante                  38,50       77,00   10
    1     Sala riunioni              122,00      122,00   22
    3     Imposta di soggiorno         2,50        7,50   N1

    Aliquota            Imponibile    Imposta      Lordo
    10%                     430,00      43,00     473,00
    22%                     100,00      22,00     122,00
    N1 escl. art. 15          7,50       0,00       7,50

                        Totale fattura       € 602,50
                        Caparra versata      € 132,00
                        Netto a pagare       € 470,50

    Grazie e arrivederci
  record:
    invoice_number: "618/2026"
    invoice_date: "2026-10-16"
    due_date: null
    payment_terms_days: null
    purchase_order: null
    currency: EUR
    vendor_name: Albergo Tre Cipressi S.n.c.
    vendor_tax_id: "01188420523"
    vendor_country: IT
    customer_name: Studio Ferrandi S.r.l.
    iban: null
    line_items:
    - description: Pernottamento e colazione
      quantity: 3
      unit_price: 132
      amount: 396
    - description: Ristorante
      quantity: 2
      unit_price: 38.5
      amount: 77
    - description: Sala riunioni
      quantity: 1
      unit_price: 122
      amount: 122
    - description: Imposta di soggiorno
      quantity: 3
      unit_price: 2.5
      amount: 7.5
    subtotal: null
    discount: null
    shipping: null
    tax: 65
    rounding: null
    calculated_total: 602.5
    stated_total: 602.5
    total_discrepancy_detected: false
    amount_paid: 132
    amount_due: 470.5
    evidence:
    - field: /stated_total
      source_text: "Totale fattura       € 602,50"
    - field: /vendor_name
      source_text: Albergo Tre Cipressi S.n.c.
    - field: /invoice_number
      source_text: "Fattura n. 618/2026 del 16 ottobre 2026"
    missing_fields:
    - due_date
    - payment_terms_days
    - purchase_order
    - iban
    - subtotal
    - discount
    - shipping
    - rounding
    conflict_details: null
    conflict_detected: false
  faults:
  - name: row dropped
    remove:
    - "/line_items/3"
    field: /line_items
  - name: "stated_total given as 470.50"
    set:
      /stated_total: 470.5
    field: /stated_total
- id: nl-exact
  spec: invoice
  text: |2
                                      Kwekerij De Zilverspar B.V.
                                      Rijneveld 118
                                      2771 XV Boskoop, Nederland
    Hoveniersbedrijf Ten Brakel       KvK 29044188
    T.a.v. crediteuren                Btw-nr. NL804418827B01
    Dijkstraat 9                      NL45 RABO 0308 4418 82
    3811 AB Amersfoort

    Factuur

    Factuurnummer   Factuurdatum   Vervaldatum   Debiteur   Uw ordernummer
    26700418        19-03-2026     02-04-2026    1188       TB-0932

    Aantal  Omschrijving                  Prijs    Btw       Bedrag
       120  Taxus baccata 80-100        € 11,75     9%   € 1.410,00
            met kluit, paspoort 4418
        48  Lavandula P9                 € 1,65     9%      € 79,20
        10  Boompaal 250 cm              € 6,-     21%      € 60,00
         2  Statiegeld pallet           € 12,50     0%      € 25,00
        -3  Pallet retour               € 12,50     0%      € 37,50-

                            Totaal excl. btw             € 1.536,70
                            Btw 9% over € 1.489,20         € 134,03
                            Btw 21% over € 60,00            € 12,60
                            Totaal te betalen            € 1.683,33

    Wij verzoeken u het bedrag binnen 14 dagen over te maken onder
    vermelding van 1188/26700418.
    Reclames binnen 5 dagen na levering. Op al onze leveringen zijn
    onze algemene voorwaarden van toepassing.
  record:
    invoice_number: "26700418"
    invoice_date: "2026-03-19"
    due_date: "2026-04-02"
    payment_terms_days: 14
    purchase_order: "TB-0932"
    currency: EUR
    vendor_name: Kwekerij De Zilverspar B.V.
    vendor_tax_id: "NL804418827B01"
    vendor_country: NL
    customer_name: Hoveniersbedrijf Ten Brakel
    iban: "NL45RABO0308441882"
    line_items:
    - description: "Taxus baccata 80-100"
      quantity: 120
      unit_price: 11.75
      amount: 1410
    - description: "Lavandula P9"
      quantity: 48
      unit_price: 1.65
      amount: 79.2
    - description: "Boompaal 250 cm"
      quantity: 10
      unit_price: 6
      amount: 60
    - description: Statiegeld pallet
      quantity: 2
      unit_price: 12.5
      amount: 25
    - description: Pallet retour
      quantity: -3
      unit_price: 12.5
      amount: -37.5
    subtotal: 1536.7
    discount: null
    shipping: null
    tax: 146.63
    rounding: null
    calculated_total: 1683.33
    stated_total: 1683.33
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "Totaal te betalen            € 1.683,33"
    - field: /vendor_name
      source_text: Kwekerij De Zilverspar B.V.
    - field: /invoice_number
      source_text: "26700418"
    missing_fields:
    - discount
    - shipping
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "line_items/4/amount given as 37.5"
    set:
      "/line_items/4/amount": 37.5
    field: "/line_items/4/amount"
  - name: "invoice_date given as 2026-04-02"
    set:
      /invoice_date: "2026-04-02"
    field: /invoice_date
- id: pt-primavera
  spec: invoice
  text: |
    Cortiças Vale Sereno, Lda.
    Contribuinte N.º: 508441820
    Rua do Sobreiro 210, 4535-311 Lourosa, Portugal
    Capital Social 50 000,00 EUR
                                    Exmo.(s) Sr.(s)
                                    Quinta da Fraga Alta, S.A.
                                    5085-034 Pinhão

    Fatura FT 2026A/734                               Original
    V/N.º Contrib.  Requisição  Moeda  Data        Vencimento  Condição Pagamento
    503773018       RQ-118      EUR    2026-09-14  2026-10-14  Fatura 30 dias

    Artigo   Descrição              Qtd.   Un.  Pr. Unitário  IVA       Valor
    RN4524   Rolha natural 45x24   8,000   MIL      310,0000  23,00  2 480,00
             Lote 26/188
    MF01     Marcação a fogo       8,000   MIL        9,5000  23,00     76,00

    kT4x-Processado por programa certificado n.º 0418/AT

    Quadro Resumo de Impostos            Mercadoria/Serviços     2 556,00
    Taxa   Incidência   Total IVA        Desconto Comercial       -127,80
    23,00    2 468,20      567,69        Portes                     40,00
                                         IVA                       567,69
                                         Total ( EUR )           3 035,89

    Carga: N/ Morada 2026-09-14 / 15:20
    Descarga: V/ Morada
    IBAN PT97 0033 0000 4541 8822 0730 5
    ATCUD: JF4K8T2B-734
    Pág. 1/1
  record:
    invoice_number: "FT 2026A/734"
    invoice_date: "2026-09-14"
    due_date: "2026-10-14"
    payment_terms_days: 30
    purchase_order: "RQ-118"
    currency: EUR
    vendor_name: Cortiças Vale Sereno, Lda.
    vendor_tax_id: "508441820"
    vendor_country: PT
    customer_name: Quinta da Fraga Alta, S.A.
    iban: "PT97003300004541882207305"
    line_items:
    - description: "Rolha natural 45x24"
      quantity: 8
      unit_price: 310
      amount: 2480
    - description: Marcação a fogo
      quantity: 8
      unit_price: 9.5
      amount: 76
    subtotal: 2556
    discount: 127.8
    shipping: 40
    tax: 567.69
    rounding: null
    calculated_total: 3035.89
    stated_total: 3035.89
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "Total ( EUR )           3 035,89"
    - field: /vendor_name
      source_text: Cortiças Vale Sereno, Lda.
    - field: /invoice_number
      source_text: "Fatura FT 2026A/734"
    missing_fields:
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: discount given as null
    set:
      /discount: null
    field: /discount
  - name: "stated_total given as 3053.89"
    set:
      /stated_total: 3053.89
    field: /stated_total
- id: ja-seikyu
  spec: invoice
  text: |2
                        御 請 求 書
                                      請求書番号：S-202611-042
                                      発行日：令和8年11月30日
    株式会社青葉台企画　御中
    総務部　森下様                    有限会社ことり商会
                                      〒231-0023 横浜市中区山下町4-18
                                      TEL 045-555-0182
                                      登録番号：T4020002044188
    件名：11月納品分
    下記のとおりご請求申し上げます。

    ご請求金額（税込）　￥91,520－
    お支払期限：2026年12月31日

    日付    品目                    数量  単位    単価      金額
    11/4    コピー用紙 A4            12   箱     3,200    38,400
    11/10   トナーカートリッジ        2   本    14,300    28,600
    11/18   緑茶 500ml ※             5   箱     2,100    10,500
    11/25   ドリップコーヒー ※        4   袋     1,500     6,000

    ※は軽減税率対象                  小計              83,500
                                      消費税             8,020
                                      合計              91,520
    内訳  10%対象  67,000   消費税 6,700
           8%対象  16,500   消費税 1,320

    お振込先
    みなと中央銀行 関内支店 普通 4418822
    ユ）コトリシヨウカイ
    恐れ入りますが振込手数料は貴社にてご負担ください。
  record:
    invoice_number: "S-202611-042"
    invoice_date: "2026-11-30"
    due_date: "2026-12-31"
    payment_terms_days: null
    purchase_order: null
    currency: JPY
    vendor_name: 有限会社ことり商会
    vendor_tax_id: "T4020002044188"
    vendor_country: JP
    customer_name: 株式会社青葉台企画
    iban: null
    line_items:
    - description: "コピー用紙 A4"
      quantity: 12
      unit_price: 3200
      amount: 38400
    - description: トナーカートリッジ
      quantity: 2
      unit_price: 14300
      amount: 28600
    - description: "緑茶 500ml"
      quantity: 5
      unit_price: 2100
      amount: 10500
    - description: ドリップコーヒー
      quantity: 4
      unit_price: 1500
      amount: 6000
    subtotal: 83500
    discount: null
    shipping: null
    tax: 8020
    rounding: null
    calculated_total: 91520
    stated_total: 91520
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "合計              91,520"
    - field: /vendor_name
      source_text: 有限会社ことり商会
    - field: /invoice_number
      source_text: "請求書番号：S-202611-042"
    missing_fields:
    - payment_terms_days
    - purchase_order
    - iban
    - discount
    - shipping
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "tax given as 6700"
    set:
      /tax: 6700
    field: /tax
  - name: currency given as CNY
    set:
      /currency: CNY
    field: /currency
- id: zh-fapiao
  spec: invoice
  text: |2
                电子发票（增值税专用发票）
                                        发票号码：26332000000441882207
                                        开票日期：2026年08月21日

    购买方信息
    名称：杭州栖岚茶业有限公司
    统一社会信用代码/纳税人识别号：91330106MA2H7K418X
    销售方信息
    名称：宁波澄川包装有限公司
    统一社会信用代码/纳税人识别号：91330212MA28T4R73B

    项目名称            规格型号  单位  数量   单价      金额   税率/征收率    税额
    *纸制品*礼品盒      250g装    个    2000   4.25   8500.00      13%      1105.00
    *塑料制品*铝箔袋    12*20     个    5000   0.36   1800.00      13%       234.00
    *设计服务*版面设计            项       1    600    600.00       6%        36.00


    合        计                                   ¥10900.00               ¥1375.00

    价税合计（大写）  ⓧ壹万贰仟贰佰柒拾伍圆整        （小写）¥12275.00

    备  购方开户银行：西溪商业银行文三支行
        银行账号：1202044188220730
    注  销方开户银行：甬江银行鄞州支行
        银行账号：3901177302044188
        销方地址：浙江省宁波市鄞州区启明路418号
        收款人：陆婷    复核人：邵明

    开票人：韩雨
    下载次数：1
  record:
    invoice_number: "26332000000441882207"
    invoice_date: "2026-08-21"
    due_date: null
    payment_terms_days: null
    purchase_order: null
    currency: CNY
    vendor_name: 宁波澄川包装有限公司
    vendor_tax_id: "91330212MA28T4R73B"
    vendor_country: CN
    customer_name: 杭州栖岚茶业有限公司
    iban: null
    line_items:
    - description: '*纸制品*礼品盒'
      quantity: 2000
      unit_price: 4.25
      amount: 8500
    - description: '*塑料制品*铝箔袋'
      quantity: 5000
      unit_price: 0.36
      amount: 1800
    - description: '*设计服务*版面设计'
      quantity: 1
      unit_price: 600
      amount: 600
    subtotal: 10900
    discount: null
    shipping: null
    tax: 1375
    rounding: null
    calculated_total: 12275
    stated_total: 12275
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "价税合计（大写）  ⓧ壹万贰仟贰佰柒拾伍圆整        （小写）¥12275.00"
    - field: /vendor_name
      source_text: 宁波澄川包装有限公司
    - field: /invoice_number
      source_text: "发票号码：26332000000441882207"
    missing_fields:
    - due_date
    - payment_terms_days
    - purchase_order
    - iban
    - discount
    - shipping
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: vendor_name given as 杭州栖岚茶业有限公司
    set:
      /vendor_name: 杭州栖岚茶业有限公司
    field: /vendor_name
  - name: "stated_total given as 10900"
    set:
      /stated_total: 10900
    field: /stated_total
- id: pl-subiekt
  spec: invoice
  text: |2
                                       Miejsce wystawienia: Poznań
                                       Data sprzedaży: 20.01.2026
                                       Data wystawienia: 23.01.2026

    Sprzedawca:                        Nabywca:
    Drewmar Wilga Sp. z o.o.           Stolarnia Kęsik s.c.
    ul. Tartaczna 8                    ul. Polna 41
    61-248 Poznań, Polska              62-020 Swarzędz
    NIP: 782-244-18-82                 NIP: 777-310-44-18

                  Faktura VAT 118/01/2026

    Lp Nazwa               Ilość j.m.  Cena netto VAT  Wartość netto  Kwota VAT  Wartość brutto
    1  Sklejka brzoza 18mm    14 szt.      189,00  23       2 646,00     608,58        3 254,58
    2  Obrzeże dąb 22mm      200 mb          1,85  23         370,00      85,10          455,10
    3  Cięcie na wymiar        1 usł.      140,00  23         140,00      32,20          172,20

    według stawki VAT        wartość netto   kwota VAT   wartość brutto
    Podstawowy podatek 23%        3 156,00      725,88         3 881,88
    Razem:                        3 156,00      725,88         3 881,88

    Razem do zapłaty: 3 881,88 zł
    Słownie: trzy tysiące osiemset osiemdziesiąt jeden PLN 88/100
    Termin płatności: 06.02.2026 (przelew 14 dni)
    Konto: PL29 1090 1362 0000 0001 4418 8220

    Wystawił(a):                       Odebrał(a):
    Marta Sobczyk

    Podpis osoby upoważnionej          Podpis osoby upoważnionej
  record:
    invoice_number: "118/01/2026"
    invoice_date: "2026-01-23"
    due_date: "2026-02-06"
    payment_terms_days: 14
    purchase_order: null
    currency: PLN
    vendor_name: Drewmar Wilga Sp. z o.o.
    vendor_tax_id: "782-244-18-82"
    vendor_country: PL
    customer_name: Stolarnia Kęsik s.c.
    iban: "PL29109013620000000144188220"
    line_items:
    - description: "Sklejka brzoza 18mm"
      quantity: 14
      unit_price: 189
      amount: 2646
    - description: "Obrzeże dąb 22mm"
      quantity: 200
      unit_price: 1.85
      amount: 370
    - description: Cięcie na wymiar
      quantity: 1
      unit_price: 140
      amount: 140
    subtotal: 3156
    discount: null
    shipping: null
    tax: 725.88
    rounding: null
    calculated_total: 3881.88
    stated_total: 3881.88
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: 3881.88
    evidence:
    - field: /stated_total
      source_text: "Razem do zapłaty: 3 881,88 zł"
    - field: /vendor_name
      source_text: Drewmar Wilga Sp. z o.o.
    - field: /invoice_number
      source_text: "Faktura VAT 118/01/2026"
    missing_fields:
    - purchase_order
    - discount
    - shipping
    - rounding
    - amount_paid
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "invoice_date given as 2026-01-20"
    set:
      /invoice_date: "2026-01-20"
    field: /invoice_date
  - name: row repeated
    append:
      /line_items:
        description: Cięcie na wymiar
        quantity: 1
        unit_price: 140
        amount: 140
    field: /line_items
- id: sv-fortnox
  spec: invoice
  text: |
    Norrsken Ventilation AB             Faktura
                                        Fakturadatum   2026-10-07
                                        Fakturanr      5518
                                        OCR            551861

                                        Brf Tallkronan
                                        Box 418
                                        903 06 Umeå
    Kundnr        212                   Vår referens       Elin Bodén
    Er referens   Mats Ahl              Betalningsvillkor  30 dagar
    Ert ordernr   TK-77                 Förfallodatum      2026-11-06
                                        Dröjsmålsränta     8%

    Artnr  Benämning              Lev ant  Enhet     À-pris       Summa
    10     Servicetekniker           6,50  tim       745,00    4 842,50
    221    Påsfilter F7              8,00  st        318,00    2 544,00
           592x592, hus A och B
    90     Servicebil               42,00  km          7,90      331,80

    Exkl. moms     Moms       Öresavr      ATT BETALA
    7 718,30       1 929,58   0,12         SEK 9 648,00

    Moms 25% 1 929,58 (7 718,30)
    Vid försenad betalning debiteras påminnelseavgift 60 kr.
    IBAN SE35 5000 0000 0544 1882 2073

    Adress             Telefon          Bankgiro       Organisationsnr
    Verkstadsgatan 4   090-555 01 82    5441-8822      556944-1882
    904 32 Umeå                                        Momsreg. nr
    Sverige            Godkänd för F-skatt             SE556944188201
  record:
    invoice_number: "5518"
    invoice_date: "2026-10-07"
    due_date: "2026-11-06"
    payment_terms_days: 30
    purchase_order: "TK-77"
    currency: SEK
    vendor_name: Norrsken Ventilation AB
    vendor_tax_id: "SE556944188201"
    vendor_country: SE
    customer_name: Brf Tallkronan
    iban: "SE3550000000054418822073"
    line_items:
    - description: Servicetekniker
      quantity: 6.5
      unit_price: 745
      amount: 4842.5
    - description: "Påsfilter F7"
      quantity: 8
      unit_price: 318
      amount: 2544
    - description: Servicebil
      quantity: 42
      unit_price: 7.9
      amount: 331.8
    subtotal: 7718.3
    discount: null
    shipping: null
    tax: 1929.58
    rounding: 0.12
    calculated_total: 9648.0
    stated_total: 9648
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: 9648
    evidence:
    - field: /stated_total
      source_text: "7 718,30       1 929,58   0,12         SEK 9 648,00"
    - field: /vendor_name
      source_text: Norrsken Ventilation AB
    - field: /invoice_number
      source_text: "5518"
    missing_fields:
    - discount
    - shipping
    - amount_paid
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "invoice_number given as 551861"
    set:
      /invoice_number: "551861"
    field: /invoice_number
  - name: currency given as NOK
    set:
      /currency: NOK
    field: /currency
- id: cs-pohoda
  spec: invoice
  text: |
    Tiskárna Jeřábek s.r.o.            FAKTURA - DAŇOVÝ DOKLAD č. 260100418

    Dodavatel:                         Variabilní symbol:   260100418
    Tiskárna Jeřábek s.r.o.            Konstantní symbol:   0308
    Nádražní 118                       Objednávka č.:       OB-2231
    586 01 Jihlava
    Česká republika                    Odběratel:    IČ:  04418822
    IČ: 27730441                                     DIČ: CZ04418822
    DIČ: CZ27730441                    Divadlo Na Půdě z.s.
                                       Husova 9
    Číslo účtu: 2400441882/2010        588 56 Telč
    IBAN: CZ56 2010 0000 0024 0044 1882

    Datum vystavení:              15. 4. 2026
    Datum splatnosti:             29. 4. 2026
    Datum uskutečnění plnění:     13. 4. 2026
    Forma úhrady:                 Příkazem

    Označení dodávky      Množství   J.cena      Cena  %DPH      DPH   Kč Celkem
    Plakát A2 4/0           200 ks    18,50  3 700,00   21%   777,00    4 477,00
    Leták DL              3 000 ks     1,20  3 600,00   21%   756,00    4 356,00
    Grafická příprava        2 hod   650,00  1 300,00   21%   273,00    1 573,00

    Součet položek                           8 600,00       1 806,00   10 406,00
    CELKEM K ÚHRADĚ                                                    10 406,00

    Vystavil: Ota Vrána
    V případě prodlení účtujeme úrok 0,05 % denně.
    Rekapitulace DPH v Kč:   Základ   Sazba        DPH   Celkem s DPH
                               0,00     12%       0,00           0,00
                           8 600,00     21%   1 806,00      10 406,00
  record:
    invoice_number: "260100418"
    invoice_date: "2026-04-15"
    due_date: "2026-04-29"
    payment_terms_days: null
    purchase_order: "OB-2231"
    currency: CZK
    vendor_name: Tiskárna Jeřábek s.r.o.
    vendor_tax_id: "CZ27730441"
    vendor_country: CZ
    customer_name: Divadlo Na Půdě z.s.
    iban: "CZ5620100000002400441882"
    line_items:
    - description: "Plakát A2 4/0"
      quantity: 200
      unit_price: 18.5
      amount: 4477
    - description: Leták DL
      quantity: 3000
      unit_price: 1.2
      amount: 4356
    - description: Grafická příprava
      quantity: 2
      unit_price: 650
      amount: 1573
    subtotal: 8600
    discount: null
    shipping: null
    tax: 1806
    rounding: null
    calculated_total: 10406
    stated_total: 10406
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: 10406
    evidence:
    - field: /stated_total
      source_text: "CELKEM K ÚHRADĚ                                                    10 406,00"
    - field: /vendor_name
      source_text: Tiskárna Jeřábek s.r.o.
    - field: /invoice_number
      source_text: "FAKTURA - DAŇOVÝ DOKLAD č. 260100418"
    missing_fields:
    - payment_terms_days
    - discount
    - shipping
    - rounding
    - amount_paid
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "due_date given as 2026-04-13"
    set:
      /due_date: "2026-04-13"
    field: /due_date
  - name: row dropped
    remove:
    - "/line_items/1"
    field: /line_items
- id: tr-efatura
  spec: invoice
  text: |
    Karayel Ambalaj San. ve Tic. Ltd. Şti.
    Organize Sanayi 4. Cad. No:18 Nilüfer / Bursa / Türkiye
    Vergi Dairesi: Nilüfer
    VKN: 5240441882                         e-FATURA

    SAYIN                                   Özelleştirme No: TR1.2
    Gökdere Zeytincilik A.Ş.                Senaryo:         TICARIFATURA
    İstiklal Cad. 77 Gemlik / Bursa         Fatura Tipi:     SATIS
    Vergi Dairesi: Gemlik                   Fatura No:       KRY2026000000731
    VKN: 4070773019                         Fatura Tarihi:   18-11-2026
                                            İrsaliye No:     IRS2026000000655
                                            İrsaliye Tarihi: 16-11-2026
    ETTN: 8c1e44a0-77b2-4f18-a0d3-44188220e7aa

    Sıra Mal Hizmet         Miktar      Birim Fiyat  KDV Oranı  KDV Tutarı   Mal Hizmet Tutarı
    1    Teneke kutu 5 lt   1.200 Adet     42,5 TL   %20,00    10.200,00 TL      51.000,00 TL
    2    Oluklu koli          300 Adet       19 TL   %20,00     1.140,00 TL       5.700,00 TL
    3    Streç film            12 Adet      275 TL   %20,00       660,00 TL       3.300,00 TL

                           Mal Hizmet Toplam Tutarı     60.000,00 TL
                           Toplam İskonto                    0,00 TL
                           Hesaplanan KDV(%20)          12.000,00 TL
                           Vergiler Dahil Toplam Tutar  72.000,00 TL
                           Ödenecek Tutar               72.000,00 TL

    Not: Yalnız YetmişİkiBin TL
    Not: Cari bakiyeniz 118.450,00 TL
    Son Ödeme Tarihi: 18-12-2026
    IBAN: TR43 0006 2000 4180 0006 2944 18
    Faturaya 8 gün içinde itiraz edilmezse kabul edilmiş sayılır.
  record:
    invoice_number: "KRY2026000000731"
    invoice_date: "2026-11-18"
    due_date: "2026-12-18"
    payment_terms_days: null
    purchase_order: null
    currency: TRY
    vendor_name: Karayel Ambalaj San. ve Tic. Ltd. Şti.
    vendor_tax_id: "5240441882"
    vendor_country: TR
    customer_name: Gökdere Zeytincilik A.Ş.
    iban: "TR430006200041800006294418"
    line_items:
    - description: "Teneke kutu 5 lt"
      quantity: 1200
      unit_price: 42.5
      amount: 51000
    - description: Oluklu koli
      quantity: 300
      unit_price: 19
      amount: 5700
    - description: Streç film
      quantity: 12
      unit_price: 275
      amount: 3300
    subtotal: 60000
    discount: 0
    shipping: null
    tax: 12000
    rounding: null
    calculated_total: 72000
    stated_total: 72000
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: 72000
    evidence:
    - field: /stated_total
      source_text: "Vergiler Dahil Toplam Tutar  72.000,00 TL"
    - field: /vendor_name
      source_text: Karayel Ambalaj San. ve Tic. Ltd. Şti.
    - field: /invoice_number
      source_text: "KRY2026000000731"
    missing_fields:
    - payment_terms_days
    - purchase_order
    - shipping
    - rounding
    - amount_paid
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "invoice_number given as IRS2026000000655"
    set:
      /invoice_number: "IRS2026000000655"
    field: /invoice_number
  - name: "amount_due given as 118450"
    set:
      /amount_due: 118450
    field: /amount_due
- id: ko-tax
  spec: invoice
  text: |
    전자세금계산서 (공급받는자 보관용)
    승인번호 20260925-41000418-88220731

    공급자
    등록번호  214-86-44182
    상호      주식회사 누리결소재      성명  한도윤
    사업장    경기도 안산시 단원구 별망로 418
    업태      제조                     종목  산업용 필름

    공급받는자
    등록번호  129-81-77304
    상호      다온빛전자 주식회사      성명  서지안
    사업장    경기도 성남시 중원구 둔촌대로 77
    업태      제조                     종목  전자부품

    작성일자       공급가액       세액        수정사유
    2026/09/25     3,270,000      327,000     해당없음

    월 일  품목          규격      수량     단가      공급가액      세액
    09 08  보호필름      500mm       40   58,000    2,320,000   232,000
    09 17  양면테이프    20mm       250    3,200      800,000    80,000
    09 22  재단비                     1  150,000      150,000    15,000

    합계금액       현금    수표    어음    외상미수금
    3,597,000원                            3,597,000

    이 금액을 (청구) 함
    비고: 한들은행 418-220731-01-018

    본 인쇄물은 발급된 전자세금계산서의 출력물입니다.
  record:
    invoice_number: "20260925-41000418-88220731"
    invoice_date: "2026-09-25"
    due_date: null
    payment_terms_days: null
    purchase_order: null
    currency: KRW
    vendor_name: 주식회사 누리결소재
    vendor_tax_id: "214-86-44182"
    vendor_country: KR
    customer_name: 다온빛전자 주식회사
    iban: null
    line_items:
    - description: 보호필름
      quantity: 40
      unit_price: 58000
      amount: 2320000
    - description: 양면테이프
      quantity: 250
      unit_price: 3200
      amount: 800000
    - description: 재단비
      quantity: 1
      unit_price: 150000
      amount: 150000
    subtotal: 3270000
    discount: null
    shipping: null
    tax: 327000
    rounding: null
    calculated_total: 3597000
    stated_total: 3597000
    total_discrepancy_detected: false
    amount_paid: null
    amount_due: null
    evidence:
    - field: /stated_total
      source_text: "3,597,000원                            3,597,000"
    - field: /vendor_name
      source_text: 주식회사 누리결소재
    - field: /invoice_number
      source_text: "승인번호 20260925-41000418-88220731"
    missing_fields:
    - due_date
    - payment_terms_days
    - purchase_order
    - iban
    - discount
    - shipping
    - rounding
    - amount_paid
    - amount_due
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "tax given as 232000"
    set:
      /tax: 232000
    field: /tax
  - name: "line_items/1/quantity given as 205"
    set:
      "/line_items/1/quantity": 205
    field: "/line_items/1/quantity"
