- id: fund-statement-1
  spec: &id001
    title: FundStatement
    type: object
    properties:
      investor_name:
        type: string
        x-labels:
        - Account owner
        - Investor
        - Unitholder
      account_number:
        type: string
        x-labels:
        - Account
        - Plan number
        - Investor number
      adviser:
        type:
        - string
        - 'null'
        x-labels:
        - Advisor
        - Adviser
      period_start:
        type: string
        format: date
      period_end:
        type: string
        format: date
      opening_value:
        type: number
        x-labels:
        - Beginning value
        - Opening balance
        - Value at start
      contributions:
        type:
        - number
        - 'null'
        x-labels:
        - Purchases
        - Payments in
        - Applications
      closing_value:
        type: number
        x-labels:
        - Ending value
        - Closing balance
        - Value at end
      holdings:
        type: array
        items:
          type: object
          properties:
            fund_name:
              type: string
            units:
              type: number
            unit_price:
              type: number
            value:
              type: number
          required:
          - fund_name
          - units
          - unit_price
          - value
          additionalProperties: false
    required:
    - investor_name
    - account_number
    - adviser
    - period_start
    - period_end
    - opening_value
    - contributions
    - closing_value
    - holdings
    additionalProperties: false
    x-rules:
    - sum(holdings.value) == closing_value
    - period_start < period_end
  text: |
    Northquill Funds                                   Quarterly Statement
                                                       04/01/2026 - 06/30/2026
    Account owner: Beatrice Vandermolen
    Account: 5508-217346                     Advisor: Conrad Ellery

                                    This quarter          Year to date
    Beginning value                   $41,280.15            $38,904.72
    Purchases                           1,500.00              3,000.00
    Change in market value              1,062.35              1,937.78
    Ending value                      $43,842.50            $43,842.50

    Fund                               Shares        NAV      Market value
    Northquill Equity Index           420.000      62.35         26,187.00
    Northquill Core Bond            1,150.000      10.42         11,983.00
    Northquill Global Growth          250.000      22.69          5,672.50
    Total                                                       $43,842.50

    Report errors by 08/29/2026.     service@northquill.example.com   Page 1 of 1
  record:
    investor_name: Beatrice Vandermolen
    account_number: "5508-217346"
    adviser: Conrad Ellery
    period_start: "2026-04-01"
    period_end: "2026-06-30"
    opening_value: 41280.15
    contributions: 1500
    closing_value: 43842.5
    holdings:
    - fund_name: Northquill Equity Index
      units: 420
      unit_price: 62.35
      value: 26187
    - fund_name: Northquill Core Bond
      units: 1150
      unit_price: 10.42
      value: 11983
    - fund_name: Northquill Global Growth
      units: 250
      unit_price: 22.69
      value: 5672.5
  faults:
  - name: digit slip
    set:
      /opening_value: 41820.15
    field: /opening_value
  - name: invented value
    set:
      /adviser: Colin Everett
    field: /adviser
  - name: dropped row
    remove:
    - /holdings/2
    field: /holdings
  - name: two fields swapped
    set:
      /holdings/0/units: 62.35
      /holdings/0/unit_price: 420
    field: /holdings/0/units
  - name: wrong scale
    set:
      /holdings/1/units: 1.15
    field: /holdings/1/units
  - name: day and month swapped
    set:
      /period_start: "2026-01-04"
    field: /period_start
- id: fund-statement-2
  spec: *id001
  text: |
    ASHCOMBE TREE INVESTMENTS                     Your ISA valuation

    Investor       Alasdair Finchley              Issued        19 October 2026
    Plan number    AT7741902                      Client ref    C-118356
    From           6 April 2026                   To            5 October 2026

    What you hold
    Investment                     Units held     Price (£)       Value (£)
    UK Smaller Companies Acc         2,400.00        3.1250        7,500.00
    Sterling Corporate Bond Inc      5,200.00        1.0850        5,642.00
    Asia Pacific Equity Acc            860.00        4.7500        4,085.00

    How your plan has changed
    Value at start                 £14,610.40
    Payments in                     £2,400.00
    Charges                           -£58.12
    Growth                            £274.72
    Value at end                   £17,227.00

    Your remaining allowance this tax year is £17,600.00.
    Investments can fall as well as rise.          ashcombetree.example.com
  record:
    investor_name: Alasdair Finchley
    account_number: AT7741902
    adviser: null
    period_start: "2026-04-06"
    period_end: "2026-10-05"
    opening_value: 14610.4
    contributions: 2400
    closing_value: 17227
    holdings:
    - fund_name: UK Smaller Companies Acc
      units: 2400
      unit_price: 3.125
      value: 7500
    - fund_name: Sterling Corporate Bond Inc
      units: 5200
      unit_price: 1.085
      value: 5642
    - fund_name: Asia Pacific Equity Acc
      units: 860
      unit_price: 4.75
      value: 4085
  faults:
  - name: digit slip
    set:
      /account_number: AT7741920
    field: /account_number
  - name: invented value
    set:
      /adviser: Moira Kendrick
    field: /adviser
  - name: dropped row
    remove:
    - /holdings/1
    field: /holdings
  - name: neighbouring value under another label
    set:
      /period_end: "2026-10-19"
    field: /period_end
  - name: null for a printed value
    set:
      /contributions: null
    field: /contributions
  - name: repeated row
    append:
      /holdings:
        fund_name: Asia Pacific Equity Acc
        units: 860
        unit_price: 4.75
        value: 4085
    field: /holdings
- id: fund-statement-3
  spec: *id001
  text: |
    Periodic statement                         Wattlecrest Asset Management
    Statement period 01/07/2026 to 30/09/2026

    Unitholder                 Investor number         Adviser
    Joanna Teague              300918274               Marcus Oyelaran

    Opening balance     Applications     Distributions paid     Closing balance
    $86,415.90          $5,000.00        $742.18                $93,150.00

    Holdings at 30/09/2026
    Option                      Unit price         Units        Balance   Weight
    Australian Share Fund          $2.4600     18,500.00     $45,510.00    48.9%
    Listed Property Fund           $1.3200     12,000.00     $15,840.00    17.0%
    Diversified Income Fund        $1.0600     30,000.00     $31,800.00    34.1%
    Total                                                    $93,150.00   100.0%

    Management fees deducted during the period: $189.33
    Your next statement will be issued on 15/01/2027.
    Licence no. 418207                     investors@wattlecrest.example.com
  record:
    investor_name: Joanna Teague
    account_number: "300918274"
    adviser: Marcus Oyelaran
    period_start: "2026-07-01"
    period_end: "2026-09-30"
    opening_value: 86415.9
    contributions: 5000
    closing_value: 93150
    holdings:
    - fund_name: Australian Share Fund
      units: 18500
      unit_price: 2.46
      value: 45510
    - fund_name: Listed Property Fund
      units: 12000
      unit_price: 1.32
      value: 15840
    - fund_name: Diversified Income Fund
      units: 30000
      unit_price: 1.06
      value: 31800
  faults:
  - name: neighbouring value under another label
    set:
      /contributions: 742.18
    field: /contributions
  - name: null for a printed value
    set:
      /adviser: null
    field: /adviser
  - name: invented row
    append:
      /holdings:
        fund_name: Cash Reserve Fund
        units: 2500
        unit_price: 1
        value: 2500
    field: /holdings
  - name: two fields swapped
    set:
      /opening_value: 93150
      /closing_value: 86415.9
    field: /opening_value
  - name: wrong scale
    set:
      /holdings/0/unit_price: 246
    field: /holdings/0/unit_price
  - name: day and month swapped
    set:
      /period_start: "2026-01-07"
    field: /period_start
