- id: "loan-offer-1"
  spec: &id001
    $schema: "https://json-schema.org/draft/2020-12/schema"
    type: object
    properties:
      lender:
        type: string
      borrower:
        type: object
        properties:
          name:
            type: string
        required:
        - name
        additionalProperties: false
      referenceNumber:
        type: string
      offerDate:
        type: string
        format: date
        pattern: "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\\
          d|2[0-8])))$"
      offerExpiryDate:
        anyOf:
        - type: string
          format: date
          pattern: "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\\
            d|2[0-8])))$"
        - type: 'null'
      loanAmount:
        type: number
      interestRatePercent:
        type: number
      rateType:
        type: string
        enum:
        - fixed
        - variable
      termMonths:
        type: integer
        minimum: -9007199254740991
        maximum: 9007199254740991
      monthlyPayment:
        type: number
      arrangementFee:
        anyOf:
        - type: number
        - type: 'null'
    required:
    - lender
    - borrower
    - referenceNumber
    - offerDate
    - offerExpiryDate
    - loanAmount
    - interestRatePercent
    - rateType
    - termMonths
    - monthlyPayment
    - arrangementFee
    additionalProperties: false
  options:
    locale: en-GB
  text: |
    Thornbury Provident
    PO Box 418, Gloucester

    Mr Declan Ashworth
    3 Tanners Close, Stroud

    17 November 2026                      Our ref: TP/PL/662190

    Dear Mr Ashworth,

    We are pleased to offer you £10,000 over 36 months at a fixed
    rate of 6.0% a year (6.2% APR). You would repay £304.22 each
    month, £10,951.92 in all, starting on 15 January 2027.

    This offer stays open until 17 December 2026. If you accept,
    you have 14 days in which to change your mind.

    Yours sincerely,
    Beatrice Lomax, Lending Manager
  record:
    lender: Thornbury Provident
    borrower:
      name: Declan Ashworth
    referenceNumber: "TP/PL/662190"
    offerDate: "2026-11-17"
    offerExpiryDate: "2026-12-17"
    loanAmount: 10000
    interestRatePercent: 6.0
    rateType: fixed
    termMonths: 36
    monthlyPayment: 304.22
    arrangementFee: null
  faults:
  - name: wrong value in interestRatePercent
    set:
      /interestRatePercent: 6.2
    field: /interestRatePercent
  - name: wrong value in loanAmount
    set:
      /loanAmount: 10951.92
    field: /loanAmount
  - name: invented for null arrangementFee
    set:
      /arrangementFee: 195
    field: /arrangementFee
  - name: wrong value in offerExpiryDate
    set:
      /offerExpiryDate: "2027-01-15"
    field: /offerExpiryDate
  - name: shifted date offerDate
    set:
      /offerDate: "2026-11-11"
    field: /offerDate
  - name: digit slip loanAmount
    set:
      /loanAmount: 10030
    field: /loanAmount
  - name: identifier slip referenceNumber
    set:
      /referenceNumber: "TP/PL/662120"
    field: /referenceNumber
  also:
  - name: upper case
    set:
      /borrower/name: DECLAN ASHWORTH
- id: "loan-offer-2"
  spec: *id001
  options:
    locale: en-US
  text: |
    # Conditional loan offer
    Issued by Mesa Verde Lending Corp. (NMLS 884120)

    Applicant: Yolanda Friedrich
    Application ID: 2026-5518043
    Date issued: 10/08/2026
    Valid through: 11/07/2026

    | Principal | Interest rate | Term | Monthly payment |
    |---|---|---|---|
    | $25,000.00 | 9.00% fixed | 60 months | $518.96 |

    Origination fee: $375.00, due at signing
    Late charge: $29.00
    Subject to proof of income of at least $54,000 a year.
  record:
    lender: Mesa Verde Lending Corp.
    borrower:
      name: Yolanda Friedrich
    referenceNumber: "2026-5518043"
    offerDate: "2026-10-08"
    offerExpiryDate: "2026-11-07"
    loanAmount: 25000
    interestRatePercent: 9.0
    rateType: fixed
    termMonths: 60
    monthlyPayment: 518.96
    arrangementFee: 375
  faults:
  - name: 'swapped: offerExpiryDate and offerDate'
    set:
      /offerDate: "2026-11-07"
      /offerExpiryDate: "2026-10-08"
    field: /offerDate
  - name: null for printed arrangementFee
    set:
      /arrangementFee: null
    field: /arrangementFee
  - name: wrong value in monthlyPayment
    set:
      /monthlyPayment: 375
    field: /monthlyPayment
  - name: wrong value in termMonths
    set:
      /termMonths: 48
    field: /termMonths
  - name: wrong value in referenceNumber
    set:
      /referenceNumber: "884120"
    field: /referenceNumber
  - name: shifted date offerExpiryDate
    set:
      /offerExpiryDate: "2026-11-17"
    field: /offerExpiryDate
  - name: wrong scale monthlyPayment
    set:
      /monthlyPayment: 5189.6
    field: /monthlyPayment
  - name: misspelt lender
    set:
      /lender: Mesa Verde Lenning Corp.
    field: /lender
  also:
  - name: upper case
    set:
      /lender: MESA VERDE LENDING CORP.
- id: "loan-offer-3"
  spec: *id001
  options:
    locale: es-ES
  text: |
    Caja Rural del Almanzor               OFERTA DE PRÉSTAMO
    Oficina 0214, Ávila

    Prestataria        Marisol Etxeberri
    Expediente         PR-7740-26
    Fecha              15/07/2026

    Condiciones
    Capital                         120.000,00 €
    Plazo                           240 meses
    Tipo de interés (variable)      3,00 %
    Cuota mensual inicial           665,52 €
    Comisión de apertura            600,00 €
    Gastos de tasación              320,00 €

    El tipo se revisará cada 12 meses.
  record:
    lender: Caja Rural del Almanzor
    borrower:
      name: Marisol Etxeberri
    referenceNumber: "PR-7740-26"
    offerDate: "2026-07-15"
    offerExpiryDate: null
    loanAmount: 120000
    interestRatePercent: 3.0
    rateType: variable
    termMonths: 240
    monthlyPayment: 665.52
    arrangementFee: 600
  faults:
  - name: 'swapped: arrangementFee and monthlyPayment'
    set:
      /monthlyPayment: 600
      /arrangementFee: 665.52
    field: /monthlyPayment
  - name: wrong value in loanAmount
    set:
      /loanAmount: 120
    field: /loanAmount
  - name: invented for null offerExpiryDate
    set:
      /offerExpiryDate: "2026-08-14"
    field: /offerExpiryDate
  - name: wrong value in termMonths
    set:
      /termMonths: 12
    field: /termMonths
  - name: shifted date offerDate
    set:
      /offerDate: "2026-07-25"
    field: /offerDate
  - name: digit slip monthlyPayment
    set:
      /monthlyPayment: 665.02
    field: /monthlyPayment
  - name: identifier slip referenceNumber
    set:
      /referenceNumber: "PR-7740-76"
    field: /referenceNumber
  - name: misspelt lender
    set:
      /lender: Caja Rural del Almnnzor
    field: /lender
  also:
  - name: upper case
    set:
      /borrower/name: MARISOL ETXEBERRI
