- id: "utility-bill-1"
  spec: &id001
    $schema: "https://json-schema.org/draft/2020-12/schema"
    type: object
    properties:
      provider:
        type: string
      customerName:
        type: string
      accountNumber:
        type: string
      utilityType:
        type: string
        enum:
        - electricity
        - gas
        - water
      billDate:
        type: string
        format: date
        pattern: "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\\
          d|2[0-8])))$"
      dueDate:
        anyOf:
        - type: string
          format: date
          pattern: "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\\
            d|2[0-8])))$"
        - type: 'null'
      meter:
        type: object
        properties:
          previousReading:
            type: number
          currentReading:
            type: number
          usage:
            type: number
        required:
        - previousReading
        - currentReading
        - usage
        additionalProperties: false
      amountDue:
        type: number
      charges:
        type: array
        items:
          type: object
          properties:
            description:
              type: string
            amount:
              type: number
          required:
          - description
          - amount
          additionalProperties: false
    required:
    - provider
    - customerName
    - accountNumber
    - utilityType
    - billDate
    - dueDate
    - meter
    - amountDue
    - charges
    additionalProperties: false
  options:
    locale: en-US
  text: |
    Larkspur Power & Light            Outages: 800-555-0142

    Howard Inglewood                  Account    3308-114-927
    19 Alder Ct, Boise ID             Bill date  10/06/2026
                                      Pay by     10/27/2026

    Meter      Previous    Present    kWh used
    E77120     48211       48951      740

    Last bill $118.07, paid in full. Thank you.
    Energy charge                      88.80
    Customer charge                    12.50
    Franchise fee                       3.04

    Amount due                       $104.34
  record:
    provider: Larkspur Power & Light
    customerName: Howard Inglewood
    accountNumber: "3308-114-927"
    utilityType: electricity
    billDate: "2026-10-06"
    dueDate: "2026-10-27"
    meter:
      previousReading: 48211
      currentReading: 48951
      usage: 740
    amountDue: 104.34
    charges:
    - description: Energy charge
      amount: 88.8
    - description: Customer charge
      amount: 12.5
    - description: Franchise fee
      amount: 3.04
  faults:
  - name: 'swapped: meter/currentReading and meter/previousReading'
    set:
      /meter/previousReading: 48951
      /meter/currentReading: 48211
    field: /meter/previousReading
  - name: wrong value in amountDue
    set:
      /amountDue: 118.07
    field: /amountDue
  - name: null for printed dueDate
    set:
      /dueDate: null
    field: /dueDate
  - name: shifted date billDate
    set:
      /billDate: "2026-10-16"
    field: /billDate
  - name: digit slip meter/currentReading
    set:
      /meter/currentReading: 48901
    field: /meter/currentReading
  - name: identifier slip accountNumber
    set:
      /accountNumber: "3308-114-977"
    field: /accountNumber
  - name: row dropped
    remove:
    - "/charges/2"
    field: /charges
  also:
  - name: upper case
    set:
      /customerName: HOWARD INGLEWOOD
- id: "utility-bill-2"
  spec: *id001
  options:
    locale: en-GB
  text: |
    Wendle Water
    Hello Fiona Askham,

    Here is your bill, dated 18 September 2026.
    Your customer reference is 882049173.

    Last time your meter read 1,362. This time it read 1,409,
    so you used 47 cubic metres.

    * Fresh water: £84.60
    * Wastewater: £96.35
    * Standing charge: £31.00

    You owe £211.95. Please pay when you can.
    Paying online takes 2 minutes.
  record:
    provider: Wendle Water
    customerName: Fiona Askham
    accountNumber: "882049173"
    utilityType: water
    billDate: "2026-09-18"
    dueDate: null
    meter:
      previousReading: 1362
      currentReading: 1409
      usage: 47
    amountDue: 211.95
    charges:
    - description: Fresh water
      amount: 84.6
    - description: Wastewater
      amount: 96.35
    - description: Standing charge
      amount: 31
  faults:
  - name: invented for null dueDate
    set:
      /dueDate: "2026-10-02"
    field: /dueDate
  - name: "swapped: charges/1/amount and charges/0/amount"
    set:
      "/charges/0/amount": 96.35
      "/charges/1/amount": 84.6
    field: /charges
  - name: wrong value in meter/usage
    set:
      /meter/usage: 1409
    field: /meter/usage
  - name: shifted date billDate
    set:
      /billDate: "2025-09-18"
    field: /billDate
  - name: wrong scale amountDue
    set:
      /amountDue: 2119.5
    field: /amountDue
  - name: misspelt provider
    set:
      /provider: Wennle Water
    field: /provider
  - name: row dropped
    remove:
    - "/charges/0"
    field: /charges
  also:
  - name: upper case
    set:
      /customerName: FIONA ASKHAM
- id: "utility-bill-3"
  spec: *id001
  options:
    locale: fr-FR
  text: |
    # Gaz du Vercors
    Facture du 13/11/2026

    Titulaire : Bastien Roquelaure
    N° de compte : 6104 7782 35

    | Ancien index | Nouvel index | Consommation (m³) |
    |---|---|---|
    | 7 215 | 7 340 | 125 |

    Abonnement : 42,00 €
    Fourniture de gaz : 137,50 €
    TVA : 35,90 €
    **Total à payer : 215,40 €**
    À régler avant le 27/11/2026. Prochain relevé le 12/01/2027.
  record:
    provider: Gaz du Vercors
    customerName: Bastien Roquelaure
    accountNumber: "6104 7782 35"
    utilityType: gas
    billDate: "2026-11-13"
    dueDate: "2026-11-27"
    meter:
      previousReading: 7215
      currentReading: 7340
      usage: 125
    amountDue: 215.4
    charges:
    - description: Abonnement
      amount: 42
    - description: Fourniture de gaz
      amount: 137.5
    - description: TVA
      amount: 35.9
  faults:
  - name: wrong value in dueDate
    set:
      /dueDate: "2027-01-12"
    field: /dueDate
  - name: wrong value in amountDue
    set:
      /amountDue: -215.4
    field: /amountDue
  - name: wrong value in meter/currentReading
    set:
      /meter/currentReading: 340
    field: /meter/currentReading
  - name: shifted date billDate
    set:
      /billDate: "2026-11-07"
    field: /billDate
  - name: digit slip meter/currentReading
    set:
      /meter/currentReading: 7390
    field: /meter/currentReading
  - name: identifier slip accountNumber
    set:
      /accountNumber: "6104 7782 85"
    field: /accountNumber
  - name: misspelt provider
    set:
      /provider: Gaz du Vernors
    field: /provider
  - name: row repeated
    append:
      /charges:
        description: Fourniture de gaz
        amount: 137.5
    field: /charges
  also:
  - name: upper case
    set:
      /customerName: BASTIEN ROQUELAURE
