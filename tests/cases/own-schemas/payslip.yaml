- id: "payslip-1"
  spec: &id001
    $schema: "https://json-schema.org/draft/2020-12/schema"
    type: object
    properties:
      employerName:
        type: string
      employee:
        type: object
        properties:
          name:
            type: string
          id:
            type: string
        required:
        - name
        - id
        additionalProperties: false
      payDate:
        type: string
        format: date
        pattern: "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\\
          d|2[0-8])))$"
      payFrequency:
        type: string
        enum:
        - weekly
        - biweekly
        - monthly
      grossPay:
        type: number
      netPay:
        type: number
      ytdGross:
        anyOf:
        - type: number
        - type: 'null'
      deductions:
        type: array
        items:
          type: object
          properties:
            name:
              type: string
            amount:
              type: number
          required:
          - name
          - amount
          additionalProperties: false
    required:
    - employerName
    - employee
    - payDate
    - payFrequency
    - grossPay
    - netPay
    - ytdGross
    - deductions
    additionalProperties: false
  options:
    locale: en-GB
  text: |
    BRACKWELL FOODS LTD                  PAY ADVICE

    Employee name      Employee no.    Pay date      Tax code
    Priya Nandakumar   004817          27/11/2026    1257L

    Payments                    Deductions
    Basic salary   2,850.00     PAYE tax             398.20
    Overtime         190.00     National Insurance   159.36
                                Pension              152.00
    Gross pay      3,040.00     Total deductions     709.56

    Gross pay to date  23,610.00
    Tax paid to date    3,043.60
    NET PAY             2,330.44
    Paid monthly by BACS. Keep this slip.
  record:
    employerName: Brackwell Foods Ltd
    employee:
      name: Priya Nandakumar
      id: "004817"
    payDate: "2026-11-27"
    payFrequency: monthly
    grossPay: 3040
    netPay: 2330.44
    ytdGross: 23610
    deductions:
    - name: PAYE tax
      amount: 398.2
    - name: National Insurance
      amount: 159.36
    - name: Pension
      amount: 152
  faults:
  - name: wrong value in grossPay
    set:
      /grossPay: 2850
    field: /grossPay
  - name: null for printed ytdGross
    set:
      /ytdGross: null
    field: /ytdGross
  - name: "swapped: deductions/2/amount and deductions/1/amount"
    set:
      "/deductions/1/amount": 152
      "/deductions/2/amount": 159.36
    field: /deductions
  - name: shifted date payDate
    set:
      /payDate: "2025-11-27"
    field: /payDate
  - name: digit slip grossPay
    set:
      /grossPay: 3090
    field: /grossPay
  - name: identifier slip employee/id
    set:
      /employee/id: "004867"
    field: /employee/id
  - name: row dropped
    remove:
    - "/deductions/1"
    field: /deductions
  also:
  - name: Limited for Ltd
    set:
      /employerName: Brackwell Foods Limited
- id: "payslip-2"
  spec: *id001
  options:
    locale: en-US
  text: |
    Copperline Logistics Inc.
    Earnings Statement (biweekly)

    Employee: Marcus Velloway
    Employee ID: CL-20931
    Period ending: 10/17/2026
    Check date: 10/23/2026

    |  | Current | YTD |
    |---|---|---|
    | Gross earnings | 2,000.00 | 42,000.00 |
    | Federal withholding | 171.50 | 3,601.50 |
    | Social Security | 124.00 | 2,604.00 |
    | Medicare | 29.00 | 609.00 |
    | Net pay | 1,675.50 | 35,185.50 |
  record:
    employerName: Copperline Logistics Inc.
    employee:
      name: Marcus Velloway
      id: "CL-20931"
    payDate: "2026-10-23"
    payFrequency: biweekly
    grossPay: 2000
    netPay: 1675.5
    ytdGross: 42000
    deductions:
    - name: Federal withholding
      amount: 171.5
    - name: Social Security
      amount: 124
    - name: Medicare
      amount: 29
  faults:
  - name: wrong value in payDate
    set:
      /payDate: "2026-10-17"
    field: /payDate
  - name: "wrong value in deductions/2/amount"
    set:
      "/deductions/2/amount": 609
    field: "/deductions/2/amount"
  - name: 'swapped: ytdGross and grossPay'
    set:
      /grossPay: 42000
      /ytdGross: 2000
    field: /grossPay
  - name: shifted date payDate
    set:
      /payDate: "2026-10-28"
    field: /payDate
  - name: wrong scale ytdGross
    set:
      /ytdGross: 420000
    field: /ytdGross
  - name: misspelt employee/name
    set:
      /employee/name: Marnus Velloway
    field: /employee/name
  - name: row repeated
    append:
      /deductions:
        name: Medicare
        amount: 29
    field: /deductions
  also:
  - name: upper case
    set:
      /employerName: COPPERLINE LOGISTICS INC.
- id: "payslip-3"
  spec: *id001
  options:
    locale: fr-FR
  text: |
    BULLETIN DE PAIE MENSUEL
    Ateliers Morvannais SARL
    12 rue des Forges, 58000 Nevers

    Salarié : Élodie Charpenet
    Matricule : M0362
    Entrée le 04/03/2019

    Salaire brut                   2 600,00
    Retraite                         294,06
    Mutuelle                          31,50
    CSG-CRDS                         247,79
    Net à payer                    2 026,65
    Payé le 30/09/2026 par virement
    Conservez ce bulletin sans limitation de durée.
  record:
    employerName: Ateliers Morvannais SARL
    employee:
      name: Élodie Charpenet
      id: "M0362"
    payDate: "2026-09-30"
    payFrequency: monthly
    grossPay: 2600
    netPay: 2026.65
    ytdGross: null
    deductions:
    - name: Retraite
      amount: 294.06
    - name: Mutuelle
      amount: 31.5
    - name: CSG-CRDS
      amount: 247.79
  faults:
  - name: 'swapped: netPay and grossPay'
    set:
      /grossPay: 2026.65
      /netPay: 2600
    field: /grossPay
  - name: invented for null ytdGross
    set:
      /ytdGross: 23400
    field: /ytdGross
  - name: wrong value in payDate
    set:
      /payDate: "2019-03-04"
    field: /payDate
  - name: shifted date payDate
    set:
      /payDate: "2026-09-24"
    field: /payDate
  - name: "digit slip deductions/0/amount"
    set:
      "/deductions/0/amount": 294.56
    field: "/deductions/0/amount"
  - name: identifier slip employee/id
    set:
      /employee/id: "M0312"
    field: /employee/id
  - name: misspelt employee/name
    set:
      /employee/name: Élonie Charpenet
    field: /employee/name
  - name: row repeated
    append:
      /deductions:
        name: Mutuelle
        amount: 31.5
    field: /deductions
  also:
  - name: upper case
    set:
      /employee/name: ÉLODIE CHARPENET
