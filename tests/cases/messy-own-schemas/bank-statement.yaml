- id: 'bank-statement-1'
  spec: &id001
    type: object
    properties:
      bank_name:
        type: string
        title: Bank Name
      account_holder:
        type: string
        title: Account Holder
      account_number:
        type: string
        title: Account Number
      period_start:
        type: string
        format: date
        title: Period Start
      period_end:
        type: string
        format: date
        title: Period End
      opening_balance:
        type: number
        title: Opening Balance
      closing_balance:
        type: number
        title: Closing Balance
      overdraft_limit:
        anyOf:
        - type: number
        - type: 'null'
        title: Overdraft Limit
        default: null
      transactions:
        type: array
        items:
          $ref: '#/$defs/Transaction'
        title: Transactions
    required:
    - bank_name
    - account_holder
    - account_number
    - period_start
    - period_end
    - opening_balance
    - closing_balance
    - transactions
    title: BankStatement
    $defs:
      Transaction:
        type: object
        properties:
          date:
            type: string
            format: date
            title: Date
          description:
            type: string
            title: Description
          amount:
            type: number
            title: Amount
        required:
        - date
        - description
        - amount
        title: Transaction
  options:
    locale: en-GB
  text: |
    WEXCOMBE BUILDING SOCIETY                        Page 1 of 2

    MS HARRIET OKONJO              Sort code    40-71-22
    8 Tanner Row                   Account no   61830947
    York YO1 6JB                   Arranged overdraft  £750

    Your statement  1 October to 31 October 2026

    Date    Details                 Paid out   Paid in   Balance
    01 Oct  Balance brought forward                     1,204.18
    02 Oct  DD  NORVALE ENERGY         96.00            1,108.18
    09 Oct  VIS PIMLOW GROCERS
            YORK 4471                  43.27
            SO  J MARSH RENT          825.00              239.91
            Balance carried forward                       239.91

    WEXCOMBE BUILDING SOCIETY                        Page 2 of 2
    Date    Details                 Paid out   Paid in   Balance
            Balance brought forward                       239.91
    28 Oct  BGC ALDERTON LABS                 2,310.44  2,550.35

    Start balance   Money in    Money out    End balance
    £1,204.18       £2,310.44   £964.27      £2,550.35

    Eligible deposits are protected up to £120,000.
  record:
    bank_name: Wexcombe Building Society
    account_holder: Harriet Okonjo
    account_number: '61830947'
    period_start: '2026-10-01'
    period_end: '2026-10-31'
    opening_balance: 1204.18
    closing_balance: 2550.35
    overdraft_limit: 750
    transactions:
    - date: '2026-10-02'
      description: Norvale Energy
      amount: -96
    - date: '2026-10-09'
      description: 'Pimlow Grocers York 4471'
      amount: -43.27
    - date: '2026-10-09'
      description: J Marsh Rent
      amount: -825
    - date: '2026-10-28'
      description: Alderton Labs
      amount: 2310.44
  faults:
  - name: digit slip /account_number
    set:
      /account_number: '61830974'
    field: /account_number
  - name: neighbouring value /closing_balance
    set:
      /closing_balance: 239.91
    field: /closing_balance
  - name: 'dropped row /transactions/1'
    remove:
    - '/transactions/1'
    field: /transactions
  - name: null for a printed value /overdraft_limit
    set:
      /overdraft_limit: null
    field: /overdraft_limit
- id: 'bank-statement-2'
  spec: *id001
  options:
    locale: en-US
  text: |
    Cedar Fork Credit Union
    PO Box 410, Boise ID 83701          Statement Period
                                        11/01/26 - 11/30/26
    DALE R WHITLOCK                     Account Number
    771 N ASPEN CT                      XXXXXX5528
    MERIDIAN ID 83642

    CHECKING SUMMARY
    Beginning Balance              $3,418.60
      2 Deposits/Credits            1,922.19
      2 Withdrawals/Debits            690.45-
    Ending Balance                 $4,650.34

    DEPOSITS AND OTHER CREDITS
    11/13  TRELLIS FOODS PAYROLL          1,921.75
           PPD ID: 9004417
    11/30  DIVIDEND                            .44
           Total deposits                 1,922.19

    WITHDRAWALS AND OTHER DEBITS
    11/04  HIGHLINE AUTO LOAN               412.00
    11/19  BASIN HARDWARE #22               278.45
           Total withdrawals                690.45

    Total overdraft fees   This period $0.00   YTD $35.00
  record:
    bank_name: Cedar Fork Credit Union
    account_holder: Dale R Whitlock
    account_number: 'XXXXXX5528'
    period_start: '2026-11-01'
    period_end: '2026-11-30'
    opening_balance: 3418.6
    closing_balance: 4650.34
    overdraft_limit: null
    transactions:
    - date: '2026-11-13'
      description: Trellis Foods Payroll
      amount: 1921.75
    - date: '2026-11-30'
      description: Dividend
      amount: 0.44
    - date: '2026-11-04'
      description: Highline Auto Loan
      amount: -412
    - date: '2026-11-19'
      description: 'Basin Hardware #22'
      amount: -278.45
  faults:
  - name: 'wrong scale /transactions/1/amount'
    set:
      '/transactions/1/amount': 44
    field: '/transactions/1/amount'
  - name: 'shifted date /transactions/2/date'
    set:
      '/transactions/2/date': '2026-04-11'
    field: '/transactions/2/date'
  - name: invented value /overdraft_limit
    set:
      /overdraft_limit: 500
    field: /overdraft_limit
  - name: neighbouring value /opening_balance
    set:
      /opening_balance: 4650.34
    field: /opening_balance
- id: 'bank-statement-3'
  spec: *id001
  text: |
    Volksbank Ellerau-Süd eG
    Marktstraße 3 · 25479 Ellerau

    Frau                          Kontoauszug Nr. 9/2026
    Annika Rödel                  Kontonummer 304418800
    Birkenweg 17                  Blatt 1 von 1
    25479 Ellerau

    Zeitraum: 01.09.2026 bis 30.09.2026

    Bu-Tag Wert   Vorgang                          Betrag EUR
                  alter Kontostand                 2.075,30 H
    03.09. 03.09. Stadtwerke Lunden                  118,00 S
                  Abschlag Strom Kd 77120
    15.09. 16.09. Apotheke am Teich                   27,85 S
                  Kartenzahlung girocard
    29.09. 29.09. Holm Logistik GmbH               2.644,12 H
                  Lohn/Gehalt 09/2026
                  ------------------------------------------
                  neuer Kontostand                 4.573,57 H

    Ihr Dispositionskredit: 3.000,00 EUR
    Sollzins 11,25 % p.a.

    Einwendungen bitte innerhalb von sechs Wochen erheben.
  record:
    bank_name: Volksbank Ellerau-Süd eG
    account_holder: Annika Rödel
    account_number: '304418800'
    period_start: '2026-09-01'
    period_end: '2026-09-30'
    opening_balance: 2075.3
    closing_balance: 4573.57
    overdraft_limit: 3000
    transactions:
    - date: '2026-09-03'
      description: Stadtwerke Lunden
      amount: -118
    - date: '2026-09-15'
      description: Apotheke am Teich
      amount: -27.85
    - date: '2026-09-29'
      description: Holm Logistik GmbH
      amount: 2644.12
  faults:
  - name: wrong scale /overdraft_limit
    set:
      /overdraft_limit: 3
    field: /overdraft_limit
  - name: digit slip /closing_balance
    set:
      /closing_balance: 4537.57
    field: /closing_balance
  - name: 'dropped row /transactions/0'
    remove:
    - '/transactions/0'
    field: /transactions
  - name: shifted date /period_end
    set:
      /period_end: '2026-10-30'
    field: /period_end
- id: 'bank-statement-4'
  spec: *id001
  options:
    locale: en-AU
  text: |
    # Kestrel Bank

    ## Business Everyday statement

    **Account name:** Moss & Finch Pty Ltd
    **BSB:** 733-904 **Account:** 2210 4876
    **Period:** 1 Aug 2026 – 31 Aug 2026

    | Opening | Debits | Credits | Closing |
    |---|---|---|---|
    | $12,880.00 CR | $5,415.50 | $7,040.00 | $14,504.50 CR |

    ### Transactions

    | Date | Narrative | Debit | Credit | Balance |
    |---|---|---|---|---|
    | 05/08/2026 | Torrens Timber INV 8841 | 5,400.50 | | 7,479.50 |
    | 18/08/2026 | Transfer from Halley Homes | | 7,040.00 | 14,519.50 |
    | 31/08/2026 | Account fee | 15.00 | | 14,504.50 |

    ### Please check your entries

    Report anything unfamiliar on 13 55 01.

    Issued 2 Sep 2026. Statement 48.
  record:
    bank_name: Kestrel Bank
    account_holder: Moss & Finch Pty Ltd
    account_number: '22104876'
    period_start: '2026-08-01'
    period_end: '2026-08-31'
    opening_balance: 12880
    closing_balance: 14504.5
    overdraft_limit: null
    transactions:
    - date: '2026-08-05'
      description: 'Torrens Timber INV 8841'
      amount: -5400.5
    - date: '2026-08-18'
      description: Transfer from Halley Homes
      amount: 7040
    - date: '2026-08-31'
      description: Account fee
      amount: -15
  faults:
  - name: 'neighbouring value /transactions/1/amount'
    set:
      '/transactions/1/amount': 14519.5
    field: '/transactions/1/amount'
  - name: 'dropped row /transactions/2'
    remove:
    - '/transactions/2'
    field: /transactions
  - name: neighbouring value /period_end
    set:
      /period_end: '2026-09-02'
    field: /period_end
  - name: digit slip /opening_balance
    set:
      /opening_balance: 12830
    field: /opening_balance
