# The same kinds again, in other layouts and languages.
- id: a card statement over a year's end and two pages
  spec:
    properties:
      opening_balance: {type: number}
      closing_balance: {type: number}
      charges: {type: array, items: {properties: {date: {type: string, format: date}, merchant: {type: string}, amount: {type: number}}}}
    x-rules: [opening_balance + sum(charges.amount) == closing_balance]
  text: |
    Plover Card                         Statement of 9 January 2027
    Previous balance        410.00
    New balance             163.35

    Posted   Merchant                       Amount
    Dec 14   Payment, thank you          410.00 CR
    Dec 22   Harbour Fish Bar                38.60
    Dec 30   Northline Buses                  4.75

    (continued overleaf)

    Plover Card                         Statement of 9 January 2027
    Posted   Merchant                       Amount
    Jan 03   Quill Stationers               140.00
    Jan 05   Quill Stationers             20.00 CR
  record:
    opening_balance: 410
    closing_balance: 163.35
    charges:
      - {date: "2026-12-14", merchant: "Payment, thank you", amount: -410}
      - {date: "2026-12-22", merchant: Harbour Fish Bar, amount: 38.6}
      - {date: "2026-12-30", merchant: Northline Buses, amount: 4.75}
      - {date: "2027-01-03", merchant: Quill Stationers, amount: 140}
      - {date: "2027-01-05", merchant: Quill Stationers, amount: -20}
  faults:
    - {name: the second page, remove: [/charges/4, /charges/3], field: /charges}
    - {name: a credit as a charge, set: {/charges/4/amount: 20}, field: /charges/4/amount}
    - {name: all credits as charges, set: {/charges/0/amount: 410, /charges/4/amount: 20}, field: /charges}
    - {name: December in the new year, set: {/charges/1/date: "2027-12-22"}, field: /charges/1/date}
- id: a German account with debits and credits apart
  spec: {properties: {buchungen: {type: array, items: {properties: {datum: {type: string}, text: {type: string}, soll: {type: [number, "null"]}, haben: {type: [number, "null"]}}}}}}
  text: |
    Datum        Text                 Soll      Haben       Saldo
                 Alter Kontostand                        1.000,00
    03.02.2026   Miete              640,00                 360,00
    15.02.2026   Gehalt                      2.100,00    2.460,00
    20.02.2026   Strom               82,10               2.377,90
                 Neuer Kontostand                        2.377,90
  record:
    buchungen:
      - {datum: "2026-02-03", text: Miete, soll: 640, haben: null}
      - {datum: "2026-02-15", text: Gehalt, soll: null, haben: 2100}
      - {datum: "2026-02-20", text: Strom, soll: 82.1, haben: null}
  faults:
    - {name: the other column, set: {/buchungen/2/soll: null, /buchungen/2/haben: 82.1}, field: /buchungen/2}
    - {name: the only credit dropped, remove: [/buchungen/1], field: /buchungen}
- id: a first row that does not follow from the opening balance
  spec: {properties: {opening_balance: {type: number}, rows: {type: array, items: {properties: {details: {type: string}, amount: {type: number}}}}}}
  text: "Opening balance: 800.00\nDetails     Debits   Credits   Balance\nRent        900.00              500.00\nPay                   250.00    750.00\nFuel         30.00              720.00"
  record: {opening_balance: 800, rows: [{details: Rent, amount: -900}, {details: Pay, amount: 250}, {details: Fuel, amount: -30}]}
  expect: {verdict: review, code: SOURCE_CONFLICT}
- id: a bill with a subtotal on each page
  spec: invoice
  options: {partial: true}
  text: |
    Invoice 4410
    Item              Qty     Price    Amount
    Tiles              20      3.00     60.00
    Grout               2      7.50     15.00
    Subtotal this page                  75.00
    - 1 -

    Invoice 4410
    Item              Qty     Price    Amount
    Spacers             1      4.00      4.00
    Labour              3     40.00    120.00
    Subtotal this page                 124.00
    Total                              199.00
  record:
    line_items: [{description: Tiles, amount: 60}, {description: Grout, amount: 15}, {description: Spacers, amount: 4}, {description: Labour, amount: 120}]
    stated_total: 199
  faults:
    - {name: the second page, remove: [/line_items/3, /line_items/2], field: /line_items}
    - {name: the first page, remove: [/line_items/0, /line_items/0], field: /line_items}
    - {name: no amounts, set: {/line_items/0/amount: null, /line_items/1/amount: null, /line_items/2/amount: null, /line_items/3/amount: null}, field: /line_items}
- id: two columns over two pages
  spec: {properties: {gifts: {type: array, items: {properties: {donor: {type: string}, amount: {type: number}}}}}}
  text: "Donor           Amount\nB. Okoro         25.00\nL. Marsh        100.00\n\n1/2\n\nT. Viera         10.00\nS. Quist         40.00\n\n2/2"
  record: {gifts: [{donor: B. Okoro, amount: 25}, {donor: L. Marsh, amount: 100}, {donor: T. Viera, amount: 10}, {donor: S. Quist, amount: 40}]}
  faults: [{name: the second page, remove: [/gifts/3, /gifts/2], field: /gifts}]
- id: words alone over two pages
  spec: {properties: {members: {type: array, items: {properties: {name: {type: string}, role: {type: string}, town: {type: string}}}}}}
  text: "Name          Role        Town\nAnn Brook     Chair       Leeds\nRaj Nair      Treasurer   Hull\n\nPage 1 of 2\n\nMia Frost     Member      York\nLeo Grant     Member      Ripon\n"
  record: {members: [{name: Ann Brook, role: Chair, town: Leeds}, {name: Raj Nair, role: Treasurer, town: Hull}, {name: Mia Frost, role: Member, town: York}, {name: Leo Grant, role: Member, town: Ripon}]}
  faults: [{name: the second page, remove: [/members/3, /members/2], field: /members}, {name: one row, remove: [/members/0], field: /members}]
- id: a list that is only some of the rows
  spec: {properties: {abnormal_results: {type: array, items: {properties: {test: {type: string}, value: {type: number}}}}}}
  text: "Test        Result   Flag\nIron            31   L\nSodium         140\nUrea           9.8   H\nChloride       101"
  record: {abnormal_results: [{test: Iron, value: 31}, {test: Urea, value: 9.8}]}
- id: tables of the same shape about other things
  spec: {properties: {outbound: {type: array, items: {properties: {flight: {type: string}, departs: {type: string}}}}}}
  text: "Outbound\nFlight   From   Departs\nQX 10    LIS    08:15\nQX 44    FRA    13:40\n\nReturn\nFlight   From   Departs\nQX 45    TLL    09:00\nQX 11    FRA    14:05"
  record: {outbound: [{flight: QX 10, departs: "08:15"}, {flight: QX 44, departs: "13:40"}]}
- id: parties of an order under their headings
  spec: {properties: {vendor: {type: string}, customer: {type: string}, deliver_to: {type: string}, due_date: {type: [string, "null"]}}}
  text: |
    ## Sales order

    <table><tr><th>Vendor</th><th>Customer</th><th>Deliver to</th></tr>
    <tr><td>Ash &amp; Rowan GmbH<br>Am Markt 3, Ulm</td><td>Bight Marine AS<br>Kaigata 8, Bergen</td><td>Dock 4, Stavanger</td></tr></table>

    | Issued | Due date |
    |---|---|
    | 2 March 2026 | 1 April 2026 |
  record: {vendor: Ash & Rowan GmbH, customer: Bight Marine AS, deliver_to: "Dock 4, Stavanger", due_date: "2026-04-01"}
  faults:
    - {name: swapped, set: {/vendor: Bight Marine AS, /customer: Ash & Rowan GmbH}}
    - {name: the vendor's address, set: {/deliver_to: "Am Markt 3, Ulm"}, field: /deliver_to}
    - {name: the day of issue, set: {/due_date: "2026-03-02"}, field: /due_date}
    - {name: denied, set: {/due_date: null}, field: /due_date}
- id: formulas and escapes
  spec: {properties: {size: {type: string}, rate: {type: number}, cost: {type: number}, file: {type: string}, firm: {type: string}, limit: {type: string}}}
  text: "Size: $30 \\times 45 \\mathrm{~cm}$\nRate: $7.5 \\%$\nCost: $\\$ 2,040.10$\nFile: site\\_plan\\_v2\nFirm: O&#39;Dea &amp; Sons\nLimit: &lt;0.5"
  record: {size: 30x45 cm, rate: 7.5, cost: 2040.1, file: site_plan_v2, firm: O'Dea & Sons, limit: "<0.5"}
  also: [{name: a times sign, set: {/size: 30 × 45 cm}}]
  faults: [{name: turned, set: {/limit: ">0.5"}, field: /limit}]
- id: negative amounts on a bill
  spec: invoice
  options: {partial: true}
  text: "Invoice 60\nService      EUR 300,00\nGoodwill     (EUR 45,00)\nReturn       € ( 20,00 )\nTotal        EUR 235,00\nPaid         EUR 260,00\nBalance due  CR 25,00"
  record: {line_items: [{description: Service, amount: 300}, {description: Goodwill, amount: -45}, {description: Return, amount: -20}], stated_total: 235, amount_paid: 260, amount_due: -25}
  faults:
    - {name: brackets around the currency, set: {/line_items/1/amount: 45}, field: /line_items/1/amount}
    - {name: spaced brackets, set: {/line_items/2/amount: 20}, field: /line_items/2/amount}
    - {name: credit first, set: {/amount_due: 25}, field: /amount_due}
- id: scales in other words
  spec: &results {properties: {revenue: {type: number}, profit: {type: number}}}
  text: "All figures in USD thousands\n\nRevenue: 9,120\nProfit: (340)"
  record: {revenue: 9120000, profit: -340000}
  also: [{name: all as printed, set: {/revenue: 9120, /profit: -340}}]
  faults: [{name: as millions, set: {/revenue: 9120000000}, field: /revenue}]
- id: a scale in German
  spec: *results
  text: "Angaben in Mio. €\nUmsatz    1.204,5\nGewinn       88,0"
  record: {revenue: 1204500000, profit: 88000000}
- id: a scale in Japanese
  spec: *results
  text: "（単位：千円）\n売上高   52,300\n利益     1,870"
  record: {revenue: 52300000, profit: 1870000}
- id: a scale in crore
  spec: *results
  text: "(Rs. in crore)\nRevenue   412.60\nProfit      0.85"
  record: {revenue: 4126000000, profit: 8500000}
- id: words of an enum that the document does not use
  spec: {properties: {status: {enum: [approved, denied, pending]}, priority: {enum: [low, high]}, signed: {type: boolean}}}
  text: "Status: Your claim was approved in part, and the rest is denied\nPriority: ASAP\nSigned: J. Ames"
  record: {status: pending, priority: high, signed: true}
- id: an answer to a question
  spec: {properties: {consent: {type: boolean}, claim_status: {enum: [open, closed]}, pregnant: {type: boolean}}}
  text: "Do you give your consent?   No\nStatus of claim - Closed\nPregnant?  ☑ No   ☐ Yes"
  record: {consent: false, claim_status: closed, pregnant: false}
  faults:
    - {name: a word, set: {/consent: true}, field: /consent}
    - {name: another order of words, set: {/claim_status: open}, field: /claim_status}
    - {name: no before yes, set: {/pregnant: true}, field: /pregnant}
- id: a status under a shorter or a longer label
  spec: {properties: {application_status: {enum: [accepted, rejected]}, result: {enum: [positive, negative]}}}
  text: "Status: Rejected\nTest result: NEGATIVE"
  record: {application_status: rejected, result: negative}
  faults:
    - {name: shorter, set: {/application_status: accepted}, field: /application_status}
    - {name: longer, set: {/result: positive}, field: /result}
- id: skills
  spec: {properties: {skills: {type: array, items: {type: string}}, certificate: {type: string}, phone: {type: string}}}
  text: "Skills: C#, JavaScript, Node.js\nCertificate: CompTIA A+\nTel. +44 20 7946 0011"
  record: {skills: ["C#", JavaScript, Node.js], certificate: CompTIA A+, phone: "+442079460011"}
  faults:
    - {name: pluses, set: {/skills/0: C++}, field: /skills/0}
    - {name: bare, set: {/skills/0: C}, field: /skills/0}
    - {name: a part of a word, set: {/skills/1: Java}, field: /skills/1}
- id: a short clause
  spec: {properties: {notice: {type: string}}}
  text: "The tenant may leave on 90 days notice.\nRent is due within 30 days."
  record: {notice: The tenant may leave on 90 days notice.}
  faults: [{name: a figure from nearby, set: {/notice: The tenant may leave on 30 days notice.}, field: /notice}]
- id: a blotted number of another kind
  spec: {properties: {passport_number: {type: [string, "null"]}, name: {type: string}}}
  text: "Name: Eli Park\nPassport No.: █████████"
  record: {passport_number: null, name: Eli Park}
  expect: {verdict: review, code: ILLEGIBLE}
- id: a statement that opens with what was owed
  spec: {properties: {entries: {type: array, items: {properties: {description: {type: string}, amount: {type: number}}}}, total: {type: number}}}
  text: "Description              Amount\nPrevious statement        60.00\nLine rental               18.00\nCalls                      7.35\nTotal                     85.35"
  record: {entries: [{description: Line rental, amount: 18}, {description: Calls, amount: 7.35}], total: 85.35}
  also: [{name: with it, set: {/entries: [{description: Previous statement, amount: 60}, {description: Line rental, amount: 18}, {description: Calls, amount: 7.35}]}}]
- id: a term in years against an end date
  spec: {properties: {commencement_date: {type: string}, expiry_date: {type: string}, term_years: {type: integer}}}
  text: "Commencement date: 1 July 2026\nTerm: 5 years\nExpiry date: 30 June 2028"
  record: {commencement_date: "2026-07-01", expiry_date: "2028-06-30", term_years: 5}
  expect: {verdict: review, code: SOURCE_CONFLICT}
- id: a subtotal by the model beside another printed one
  spec: {properties: {calculated_total: {type: number}, invoice_total: {type: number}}}
  text: "Design    1,200.00\nPrint       450.00\nPostage      35.00\nInvoice total   1,865.00"
  record: {calculated_total: 1685, invoice_total: 1865}
  expect: {verdict: review, code: SOURCE_CONFLICT}
- id: two totals in German
  spec: invoice
  options: {partial: true}
  text: "Rechnung 12\nNetto 200,00 €\nMwSt. 19 % 38,00 €\nGesamtbetrag 238,00 €\nGesamtbetrag 283,00 €"
  record: {subtotal: 200, tax: 38, stated_total: 238}
  expect: {verdict: review, code: SOURCE_CONFLICT}
- id: two totals, one in a sentence
  spec: invoice
  options: {partial: true}
  text: "Invoice 5\nTotal $410.00\nPlease pay the total of $401.00 by Friday."
  record: {stated_total: 410}
  expect: {verdict: review, code: SOURCE_CONFLICT}
- id: terms under a short name
  spec: {properties: {terms: {type: string}}}
  text: "Terms: Net 15\nPayment is due within 45 days of receipt."
  record: {terms: Net 15}
  expect: {verdict: review, code: SOURCE_CONFLICT}
