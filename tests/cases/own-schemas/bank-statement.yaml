- id: "bank-statement-1"
  spec: &id001
    $defs:
      Transaction:
        properties:
          date:
            format: date
            title: Date
            type: string
          description:
            title: Description
            type: string
          amount:
            anyOf:
            - type: number
            - pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"
              type: string
            title: Amount
        required:
        - date
        - description
        - amount
        title: Transaction
        type: object
    properties:
      bank_name:
        title: Bank Name
        type: string
      account_holder:
        title: Account Holder
        type: string
      account_number:
        title: Account Number
        type: string
      period_start:
        format: date
        title: Period Start
        type: string
      period_end:
        format: date
        title: Period End
        type: string
      currency:
        enum:
        - EUR
        - GBP
        - USD
        title: Currency
        type: string
      opening_balance:
        anyOf:
        - type: number
        - pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"
          type: string
        title: Opening Balance
      closing_balance:
        anyOf:
        - type: number
        - pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"
          type: string
        title: Closing Balance
      overdraft_limit:
        anyOf:
        - type: number
        - pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"
          type: string
        - type: 'null'
        default: null
        title: Overdraft Limit
      transactions:
        items:
          $ref: '#/$defs/Transaction'
        title: Transactions
        type: array
    required:
    - bank_name
    - account_holder
    - account_number
    - period_start
    - period_end
    - currency
    - opening_balance
    - closing_balance
    - transactions
    title: BankStatement
    type: object
  options:
    locale: en-GB
  text: |
    Harlow Vale Bank                     Page 1 of 1
    Customer line 0345 600 1187

    Mrs Imogen Tarrant            Sort code       40-71-22
    8 Pound Lane, Ludlow          Account number  61830947

    Your statement 1 October 2026 to 31 October 2026
    Arranged overdraft limit £750.00

    Date         Details              Paid out    Paid in    Balance
    01 Oct 2026  Balance brought forward                    1,204.18
    05 Oct 2026  Marches Water           38.40              1,165.78
    14 Oct 2026  Orlen Joinery wages             1,870.25   3,036.03
    22 Oct 2026  Teme Lettings          695.00              2,341.03
    31 Oct 2026  Balance carried forward                    2,341.03
  record:
    bank_name: Harlow Vale Bank
    account_holder: Imogen Tarrant
    account_number: "61830947"
    period_start: "2026-10-01"
    period_end: "2026-10-31"
    currency: GBP
    opening_balance: 1204.18
    closing_balance: 2341.03
    overdraft_limit: 750
    transactions:
    - date: "2026-10-05"
      description: Marches Water
      amount: -38.4
    - date: "2026-10-14"
      description: Orlen Joinery wages
      amount: 1870.25
    - date: "2026-10-22"
      description: Teme Lettings
      amount: -695
  faults:
  - name: 'swapped: closing_balance and opening_balance'
    set:
      /opening_balance: 2341.03
      /closing_balance: 1204.18
    field: /opening_balance
  - name: "wrong value in transactions/0/amount"
    set:
      "/transactions/0/amount": 38.4
    field: "/transactions/0/amount"
  - name: "wrong value in transactions/1/amount"
    set:
      "/transactions/1/amount": 3036.03
    field: "/transactions/1/amount"
  - name: shifted date period_end
    set:
      /period_end: "2026-11-05"
    field: /period_end
  - name: "digit slip transactions/2/amount"
    set:
      "/transactions/2/amount": -625
    field: "/transactions/2/amount"
  - name: identifier slip account_number
    set:
      /account_number: "61830997"
    field: /account_number
  - name: row dropped
    remove:
    - "/transactions/1"
    field: /transactions
  also:
  - name: upper case
    set:
      /account_holder: IMOGEN TARRANT
- id: "bank-statement-2"
  spec: *id001
  options:
    locale: en-US
  text: |
    # Prairie Lantern Credit Union
    Member FDIC partner network | Routing 271984406

    **Member:** Darnell Okafor
    **Checking account:** 7730418256
    **Statement period:** 09/01/2026 - 09/30/2026

    | Beginning balance | Deposits | Withdrawals | Ending balance |
    |---|---|---|---|
    | $3,410.62 | $920.00 | $276.35 | $4,054.27 |

    | Posted | Description | Amount |
    |---|---|---|
    | 09/04/2026 | Kettle Creek Market | -$86.15 |
    | 09/15/2026 | Mobile deposit | $920.00 |
    | 09/23/2026 | Voltline Electric | -$190.20 |
  record:
    bank_name: Prairie Lantern Credit Union
    account_holder: Darnell Okafor
    account_number: "7730418256"
    period_start: "2026-09-01"
    period_end: "2026-09-30"
    currency: USD
    opening_balance: 3410.62
    closing_balance: 4054.27
    overdraft_limit: null
    transactions:
    - date: "2026-09-04"
      description: Kettle Creek Market
      amount: -86.15
    - date: "2026-09-15"
      description: Mobile deposit
      amount: 920
    - date: "2026-09-23"
      description: Voltline Electric
      amount: -190.2
  faults:
  - name: wrong value in account_number
    set:
      /account_number: "271984406"
    field: /account_number
  - name: invented for null overdraft_limit
    set:
      /overdraft_limit: 500
    field: /overdraft_limit
  - name: "swapped: transactions/2/date and transactions/0/date"
    set:
      "/transactions/0/date": "2026-09-23"
      "/transactions/2/date": "2026-09-04"
    field: /transactions
  - name: "shifted date transactions/2/date"
    set:
      "/transactions/2/date": "2026-09-17"
    field: "/transactions/2/date"
  - name: "wrong scale transactions/1/amount"
    set:
      "/transactions/1/amount": 9200
    field: "/transactions/1/amount"
  - name: misspelt bank_name
    set:
      /bank_name: Pranrie Lantern Credit Union
    field: /bank_name
  - name: row repeated
    append:
      /transactions:
        date: "2026-09-04"
        description: Kettle Creek Market
        amount: -86.15
    field: /transactions
  also:
  - name: upper case
    set:
      /bank_name: PRAIRIE LANTERN CREDIT UNION
- id: "bank-statement-3"
  spec: *id001
  options:
    locale: de-DE
  text: |
    Auenbank Weserland eG
    Kontoauszug Nr. 11/2026

    Kontoinhaber: Jörg Hallmann
    Kontonummer: 5502817734
    Zeitraum: 01.11.2026 bis 30.11.2026
    Dispositionskredit: 2.000,00 EUR

    Alter Kontostand                         812,44 H
    03.11.2026  Miete Lindenhof              640,00 S
    16.11.2026  Gehalt Ferrotec            2.415,80 H
    24.11.2026  Apotheke am Wall              27,95 S
    Neuer Kontostand                       2.560,29 H

    Einwendungen bitte innerhalb von sechs Wochen.
  record:
    bank_name: Auenbank Weserland eG
    account_holder: Jörg Hallmann
    account_number: "5502817734"
    period_start: "2026-11-01"
    period_end: "2026-11-30"
    currency: EUR
    opening_balance: 812.44
    closing_balance: 2560.29
    overdraft_limit: 2000
    transactions:
    - date: "2026-11-03"
      description: Miete Lindenhof
      amount: -640
    - date: "2026-11-16"
      description: Gehalt Ferrotec
      amount: 2415.8
    - date: "2026-11-24"
      description: Apotheke am Wall
      amount: -27.95
  faults:
  - name: 'swapped: period_end and period_start'
    set:
      /period_start: "2026-11-30"
      /period_end: "2026-11-01"
    field: /period_start
  - name: wrong value in closing_balance
    set:
      /closing_balance: -2560.29
    field: /closing_balance
  - name: null for printed overdraft_limit
    set:
      /overdraft_limit: null
    field: /overdraft_limit
  - name: "shifted date transactions/1/date"
    set:
      "/transactions/1/date": "2026-11-21"
    field: "/transactions/1/date"
  - name: digit slip opening_balance
    set:
      /opening_balance: 812.74
    field: /opening_balance
  - name: identifier slip account_number
    set:
      /account_number: "5502817784"
    field: /account_number
  - name: misspelt bank_name
    set:
      /bank_name: Auerbank Weserland eG
    field: /bank_name
  - name: row repeated
    append:
      /transactions:
        date: "2026-11-16"
        description: Gehalt Ferrotec
        amount: 2415.8
    field: /transactions
  also:
  - name: upper case
    set:
      /bank_name: AUENBANK WESERLAND EG
