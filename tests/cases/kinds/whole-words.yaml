# No meaning from a part of a word, and a scale only where it is stated.
- id: a scale inside a word or a name
  spec: {properties: {dose: {type: number}, visitors: {type: number}}}
  text: "Mionette Clinic, 4 Thousand Palms Road, near Million Oaks\nDose: 250\nVisitors: 75"
  record: {dose: 250, visitors: 75}
  faults:
    - {name: millions, set: {/dose: 250000000}, field: /dose}
    - {name: thousands, set: {/visitors: 75000}, field: /visitors}
- id: a scale of one amount
  spec: {properties: {loan: {type: number}, staff: {type: number}}}
  text: "Loan: $2.4 million\nStaff: 38"
  record: {loan: 2400000, staff: 38}
  faults: [{name: taken for another, set: {/staff: 38000000}, field: /staff}]
- id: each table has its scale
  spec: {properties: {turnover: {type: number}, profit: {type: number}, directors_pay: {type: number}, earnings_per_share: {type: number}}}
  text: |
    Results                   £m
    Turnover               310.5
    Profit                  22.1
    Earnings per share       4.2

    Remuneration           £'000
    Directors' pay           940
  record: {turnover: 310500000, profit: 22100000, directors_pay: 940000, earnings_per_share: 4.2}
  faults:
    - {name: the other table's, set: {/directors_pay: 940000000}, field: /directors_pay}
    - {name: one left as printed, set: {/profit: 22.1}, field: /profit}
- id: a cue inside a field's name
  spec: {properties: {toffee_margin: {type: number}, candidate: {type: [string, "null"]}, update_note: {type: [string, "null"]}}}
  text: "Toffee margin: -4.5\nCandidate: Ines Roy"
  record: {toffee_margin: -4.5, candidate: Ines Roy, update_note: null}
  faults:
    - {name: no fee, set: {/toffee_margin: 4.5}, field: /toffee_margin}
    - {name: no date, set: {/candidate: null}, field: /candidate}
- id: an amount is no identifier
  spec: {properties: {vat_number: {type: [string, "null"]}, total: {type: number}}}
  text: "Net: 50.00\nVAT: 10.00\nTotal: 60.00"
  record: {vat_number: null, total: 60}
  faults: [{name: the amount, set: {/vat_number: "10.00"}, field: /vat_number}]
- id: pounds are not rounded to hundreds
  spec: invoice
  options: {partial: true}
  text: "Subtotal £20,052.00\nVAT £4,010.40\nTotal £24,000.00"
  record: {subtotal: 20052, tax: 4010.4, stated_total: 24000}
  expect: {verdict: review, code: SOURCE_CONFLICT}
- id: rupiah are
  spec: invoice
  options: {partial: true}
  text: "Subtotal Rp 48.500\nTax Rp 5.335\nTotal Rp 53.800"
  record: {subtotal: 48500, tax: 5335, stated_total: 53800}
- id: words that hold a scale
  spec: {properties: {total: {type: number}}}
  text: |
    Millionaire's shortbread   3.20
    Thousand Island dressing   1.10
    Kilo bag of ice            2.00
    Total                      6.30
  record: {total: 6.3}
  faults:
    - {name: in thousands, set: {/total: 6300}, field: /total}
    - {name: in millions, set: {/total: 6300000}, field: /total}
- id: names that hold a cue
  spec:
    properties: {toffee_store_temperature: {type: number}, updated_by: {type: string}, validated_by: {type: string}}
  text: "Freezer log\nToffee store temperature: -18.5\nUpdated by: Ola Berg\nValidated by: Kim Roe"
  record: {toffee_store_temperature: -18.5, updated_by: Ola Berg, validated_by: Kim Roe}
  faults:
    - {name: a lost sign, set: {/toffee_store_temperature: 18.5}, field: /toffee_store_temperature}
- id: two years in one scale
  spec: {properties: {cash_2026: {type: number}, cash_2025: {type: number}, total_assets_2026: {type: number}}}
  text: |
    Balance sheet
    £ million            2026     2025
    Inventories         1,412    1,377
    Cash                  640      702
    Total assets        9,318    9,050
  record: {cash_2026: 640000000, cash_2025: 702000000, total_assets_2026: 9318000000}
  faults:
    - {name: one year unscaled, set: {/cash_2025: 702}, field: /cash_2025}
    - {name: one row unscaled, set: {/total_assets_2026: 9318}, field: /total_assets_2026}
    - {name: in thousands, set: {/cash_2026: 640000}, field: /cash_2026}
    - {name: the other year, set: {/cash_2026: 702000000}, field: /cash_2026}
- id: one scale over two tables
  spec: {properties: {revenue: {type: number}, net_income: {type: number}, total_assets: {type: number}}}
  text: |
    All amounts in thousands of dollars

    Income
    Revenue          7,420
    Net income         615

    Position
    Total assets    12,980
    Equity           5,104
  record: {revenue: 7420000, net_income: 615000, total_assets: 12980000}
  faults:
    - {name: the second unscaled, set: {/total_assets: 12980}, field: /total_assets}
- id: francs go to five centimes
  spec: receipt
  options: {partial: true}
  text: "Kiosk Aare\nKaffee   4.52\nGipfeli  1.90\nTotal CHF 6.40"
  record: {line_items: [{description: Kaffee, amount: 4.52}, {description: Gipfeli, amount: 1.9}], stated_total: 6.4}
- id: euros do not go to tens
  spec: invoice
  options: {partial: true}
  text: "Invoice 9\nDesk     204.00\nLamp      42.00\nTotal   €250.00"
  record: {line_items: [{description: Desk, amount: 204}, {description: Lamp, amount: 42}], stated_total: 250}
  expect: {verdict: review}
- id: a scale in a street and a drug
  spec: {properties: {total: {type: number}}}
  text: |
    Mill Lane Pharmacy, 4 Millbrook Rd
    Thiamine 100 tablets   8.50
    Miostat                31.00
    Total                  39.50
  record: {total: 39.5}
  faults:
    - {name: millions, set: {/total: 39500000}, field: /total}
- id: a scale in the prose above
  spec: {properties: {setup_fee: {type: number}, annual_fee: {type: number}}}
  text: "We served 2 million customers.\n\nFees\nSetup fee     250\nAnnual fee    900"
  record: {setup_fee: 250, annual_fee: 900}
  faults:
    - {name: in millions, set: {/setup_fee: 250000000}, field: /setup_fee}
- id: an identifier that is not there
  spec: {properties: {tax_id: {type: [string, "null"]}, total: {type: number}}}
  text: "Invoice 5\nNet 100.00\nTax 19.00\nTotal 119.00"
  record: {tax_id: null, total: 119}
- id: a mandate is no date
  spec: {properties: {mandate: {type: string}, candidate: {type: string}, update_notes: {type: [string, "null"]}}}
  text: "Mandate: SEPA-4471\nCandidate: Jo Bell\nSigned 4 May 2026"
  record: {mandate: "SEPA-4471", candidate: Jo Bell, update_notes: null}
- id: a scale for a list
  spec: {properties: {segments: {type: array, items: {properties: {segment: {type: string}, revenue: {type: number}}}}}}
  text: |
    Segment revenue (USD thousands)
    Segment      Revenue
    Cloud         14,200
    Devices        8,950
    Other            610
  record:
    segments:
      - {segment: Cloud, revenue: 14200000}
      - {segment: Devices, revenue: 8950000}
      - {segment: Other, revenue: 610000}
  faults:
    - {name: one unscaled, set: {/segments/2/revenue: 610}, field: /segments/2/revenue}
- id: a scale in a footnote
  spec: {properties: {revenue: {type: number}, cash: {type: number}}}
  text: "Highlights\nRevenue        3,410\nCash             920\nFigures in thousands of euros."
  record: {revenue: 3410000, cash: 920000}
  faults:
    - {name: one unscaled, set: {/cash: 920}, field: /cash}
    - {name: in millions, set: {/revenue: 3410000000}, field: /revenue}
- id: a scale for keys and values
  spec: {properties: {raised: {type: number}, valuation: {type: number}}}
  text: "Funding summary (in $ millions)\nRaised: 12.5\nValuation: 80.0"
  record: {raised: 12500000, valuation: 80000000}
  faults:
    - {name: one unscaled, set: {/valuation: 80}, field: /valuation}
- id: a field that only sounds like a cost
  spec: {properties: {costal_pressure: {type: number}, feed_offset: {type: number}, glossiness_delta: {type: number}}}
  text: "Probe 4\nCostal pressure: -3.5\nFeed offset: -2.0\nGlossiness delta: -1.5"
  record: {costal_pressure: -3.5, feed_offset: -2, glossiness_delta: -1.5}
  faults:
    - {name: feed, set: {/feed_offset: 2}, field: /feed_offset}
    - {name: gloss, set: {/glossiness_delta: 1.5}, field: /glossiness_delta}
- id: figures that a scale leaves out
  spec: {properties: {turnover: {type: number}, eps: {type: number}, dividend: {type: number}, dividends_paid: {type: number}, staff: {type: number}, depots: {type: number}}}
  text: |
    In thousands of euros, except amounts per share
    Turnover                            64,310
    Dividends paid (0.45 per share)      1,350
    Dividend per share                    0.45
    Basic                                 1.92
    Staff                                  340

    The group ran 17 depots during the year.
  record: {turnover: 64310000, eps: 1.92, dividend: 0.45, dividends_paid: 1350000, staff: 340, depots: 17}
  faults:
    - {name: per share by its label, set: {/dividend: 450}, field: /dividend}
    - {name: per share by its name, set: {/eps: 1920}, field: /eps}
    - {name: people among money, set: {/staff: 340000}, field: /staff}
    - {name: a count in a sentence, set: {/depots: 17000}, field: /depots}
- id: a scale and a currency inside a name
  spec: {properties: {dues: {type: number}}}
  text: "Billion Dollar Bowling League\nAsk about our million dollar prize\nDues   45"
  record: {dues: 45}
  faults:
    - {name: in the title, set: {/dues: 45000000000}, field: /dues}
    - {name: in a sentence, set: {/dues: 45000000}, field: /dues}
