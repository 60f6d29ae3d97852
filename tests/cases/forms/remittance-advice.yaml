- id: remittance-advice-1
  spec: &id001
    title: RemittanceAdvice
    type: object
    properties:
      payer_name:
        type: string
        x-labels:
        - From
        - Remitter
      payee_name:
        type: string
        x-labels:
        - Pay to
        - Supplier
        - Beneficiary
      payment_reference:
        type: string
        x-labels:
        - Payment ref
        - Payment number
        - EFT reference
      payment_date:
        type: string
        format: date
        x-labels:
        - Payment date
        - Value date
      supplier_number:
        type:
        - string
        - 'null'
        x-labels:
        - Vendor ID
        - Supplier account
      invoices:
        type: array
        items:
          type: object
          properties:
            invoice_number:
              type: string
            invoice_date:
              type: string
              format: date
            gross_amount:
              type: number
            paid_amount:
              type: number
          required:
          - invoice_number
          - invoice_date
          - gross_amount
          - paid_amount
          additionalProperties: false
      total_discount:
        type:
        - number
        - 'null'
        x-labels:
        - Discount taken
        - Total discount
      total_paid:
        type: number
        x-labels:
        - Total paid
        - Payment amount
    required:
    - payer_name
    - payee_name
    - payment_reference
    - payment_date
    - supplier_number
    - invoices
    - total_discount
    - total_paid
    additionalProperties: false
    x-rules:
    - sum(invoices.paid_amount) == total_paid
    - all(invoices, invoice_date <= payment_date)
  text: |
    Corvane Foods Inc.                                 REMITTANCE ADVICE
    810 Depot Street, Omaha, NE 68102

    Pay to: Bluestem Packaging LLC             Payment Number:  ACH-0094412
            45 Prairie Loop                    Payment Date:    10/09/2026
            Lincoln, NE 68508                  Vendor ID:       V10738
                                               Batch:           26282

    Invoice      Inv. Date      PO            Gross     Discount      Net Paid
    BP-77120     09/02/2026     450918     4,250.00        85.00      4,165.00
    BP-77184     09/11/2026     450977     1,890.50        37.81      1,852.69
    BP-77246     09/23/2026     451030       612.00         0.00        612.00
    Totals                                 6,752.50       122.81      6,629.69

    Payment amount: $6,629.69 to account ending 3057
    Paid to you year to date: $58,114.20

    Printed 10/08/2026                         ap@corvane.example.com
  record:
    payer_name: Corvane Foods Inc.
    payee_name: Bluestem Packaging LLC
    payment_reference: ACH-0094412
    payment_date: "2026-10-09"
    supplier_number: V10738
    invoices:
    - invoice_number: BP-77120
      invoice_date: "2026-09-02"
      gross_amount: 4250
      paid_amount: 4165
    - invoice_number: BP-77184
      invoice_date: "2026-09-11"
      gross_amount: 1890.5
      paid_amount: 1852.69
    - invoice_number: BP-77246
      invoice_date: "2026-09-23"
      gross_amount: 612
      paid_amount: 612
    total_discount: 122.81
    total_paid: 6629.69
  faults:
  - name: digit slip
    set:
      /invoices/1/invoice_number: BP-77148
    field: /invoices/1/invoice_number
  - name: invented value
    set:
      /payment_reference: ACH-0127765
    field: /payment_reference
  - name: dropped row
    remove:
    - /invoices/2
    field: /invoices
  - name: neighbouring value under another label
    set:
      /payment_date: "2026-10-08"
    field: /payment_date
  - name: null for a printed value
    set:
      /total_discount: null
    field: /total_discount
  - name: repeated row
    append:
      /invoices:
        invoice_number: BP-77120
        invoice_date: "2026-09-02"
        gross_amount: 4250
        paid_amount: 4165
    field: /invoices
- id: remittance-advice-2
  spec: *id001
  text: |2
                              Remittance Advice

    From                                   Supplier
    Eastmoor Housing Association           Garrick & Lowe Roofing Ltd
    2 Guild Square, Derby                  Slate Yard, Belper

    Supplier account   GAR004              Payment ref   BACS551907
    Advice date        02/07/2026          Value date    06/07/2026

    Date         Type   Your ref    Our ref      Original amount    This payment
    12/05/2026   INV    10482       PI88213             2,940.00        2,940.00
    27/05/2026   INV    10519       PI88460             7,200.00        3,600.00
    03/06/2026   CRN    CN0217      PC01944              -180.00         -180.00
    09/06/2026   INV    10563       PI88702               486.00          486.00

                                               Total paid  GBP          6,846.00
                                               Balance outstanding      3,600.00

    Please allow three working days for funds to clear.
    payments@eastmoor.example.com                                    Page 1/1
  record:
    payer_name: Eastmoor Housing Association
    payee_name: Garrick & Lowe Roofing Ltd
    payment_reference: BACS551907
    payment_date: "2026-07-06"
    supplier_number: GAR004
    invoices:
    - invoice_number: "10482"
      invoice_date: "2026-05-12"
      gross_amount: 2940
      paid_amount: 2940
    - invoice_number: "10519"
      invoice_date: "2026-05-27"
      gross_amount: 7200
      paid_amount: 3600
    - invoice_number: CN0217
      invoice_date: "2026-06-03"
      gross_amount: -180
      paid_amount: -180
    - invoice_number: "10563"
      invoice_date: "2026-06-09"
      gross_amount: 486
      paid_amount: 486
    total_discount: null
    total_paid: 6846
  faults:
  - name: neighbouring value under another label
    set:
      /invoices/0/invoice_number: PI88213
    field: /invoices/0/invoice_number
  - name: null for a printed value
    set:
      /supplier_number: null
    field: /supplier_number
  - name: invented row
    append:
      /invoices:
        invoice_number: "10590"
        invoice_date: "2026-06-18"
        gross_amount: 725
        paid_amount: 725
    field: /invoices
  - name: two fields swapped
    set:
      /payer_name: Garrick & Lowe Roofing Ltd
      /payee_name: Eastmoor Housing Association
    field: /payer_name
  - name: wrong scale
    set:
      /total_paid: 684600
    field: /total_paid
  - name: day and month swapped
    set:
      /invoices/3/invoice_date: "2026-09-06"
    field: /invoices/3/invoice_date
- id: remittance-advice-3
  spec: *id001
  text: |
    PAYMENT NOTIFICATION

    Remitter:          Tamarack Ridge Mining Corp.
    Beneficiary:       Norlund Drilling Supply Ltd.
    EFT reference:     EFT2611-30486
    Run number:        1172
    Paid on:           04-Nov-2026
    Payment amount:    CAD 21,403.60

    This payment settles the following documents:

    Document no.    Dated          Due              Billed        Settled
    ND-004417       01-Oct-2026    31-Oct-2026   12,600.00      12,348.00
    ND-004452       07-Oct-2026    06-Nov-2026    8,120.00       7,957.60
    ND-004490       16-Oct-2026    15-Nov-2026    1,098.00       1,098.00

    Total billed:      21,818.00
    Discount taken:       414.40

    Next payment run: 18-Nov-2026. Queries: payables@tamarackridge.example.com
  record:
    payer_name: Tamarack Ridge Mining Corp.
    payee_name: Norlund Drilling Supply Ltd.
    payment_reference: EFT2611-30486
    payment_date: "2026-11-04"
    supplier_number: null
    invoices:
    - invoice_number: ND-004417
      invoice_date: "2026-10-01"
      gross_amount: 12600
      paid_amount: 12348
    - invoice_number: ND-004452
      invoice_date: "2026-10-07"
      gross_amount: 8120
      paid_amount: 7957.6
    - invoice_number: ND-004490
      invoice_date: "2026-10-16"
      gross_amount: 1098
      paid_amount: 1098
    total_discount: 414.4
    total_paid: 21403.6
  faults:
  - name: digit slip
    set:
      /total_paid: 21430.6
    field: /total_paid
  - name: invented value
    set:
      /supplier_number: SUP-20931
    field: /supplier_number
  - name: dropped row
    remove:
    - /invoices/1
    field: /invoices
  - name: two fields swapped
    set:
      /invoices/0/gross_amount: 12348
      /invoices/0/paid_amount: 12600
    field: /invoices/0/gross_amount
  - name: wrong scale
    set:
      /total_discount: 4144
    field: /total_discount
  - name: day and month swapped
    set:
      /payment_date: "2026-04-11"
    field: /payment_date
