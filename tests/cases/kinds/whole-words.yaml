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
