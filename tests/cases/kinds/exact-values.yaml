# A value is printed only if it is that value.
- id: signs of grades and groups
  spec: {properties: {blood_group: {type: string}, rating: {type: string}, language: {type: string}}}
  text: "Blood group: AB+\nCredit rating: BBB-\nMain language: F#"
  record: {blood_group: AB+, rating: BBB-, language: "F#"}
  faults:
    - {name: other group, set: {/blood_group: AB-}, field: /blood_group}
    - {name: no sign, set: {/blood_group: AB}, field: /blood_group}
    - {name: other rating, set: {/rating: BBB+}, field: /rating}
    - {name: rating without its minus, set: {/rating: BBB}, field: /rating}
    - {name: language without its sharp, set: {/language: F}, field: /language}
- id: a sign in words
  spec: {properties: {blood_type: {type: string}}}
  text: "Donor card\nBlood type: B negative"
  record: {blood_type: B-}
  also: [{name: as printed, set: {/blood_type: B negative}}]
  faults: [{name: positive, set: {/blood_type: B+}, field: /blood_type}]
- id: comparisons and negations
  spec: &tests {properties: {tests: {type: array, items: {properties: {name: {type: string}, result: {type: string}}}}}}
  text: |
    Analyte        Result
    Lead           <2.5
    Vitamin D      ≥ 30
    Hepatitis B    Non-reactive
    Syphilis       Reactive
    Culture        No growth
    Base excess    -3.1
  record:
    tests:
      - {name: Lead, result: "<2.5"}
      - {name: Vitamin D, result: ">=30"}
      - {name: Hepatitis B, result: Non-reactive}
      - {name: Syphilis, result: Reactive}
      - {name: Culture, result: No growth}
      - {name: Base excess, result: "-3.1"}
  also: [{name: without its hyphen, set: {/tests/2/result: nonreactive}}]
  faults:
    - {name: turned, set: {/tests/0/result: ">2.5"}, field: /tests/0/result}
    - {name: dropped, set: {/tests/0/result: "2.5"}, field: /tests/0/result}
    - {name: turned and loose, set: {/tests/1/result: "≤30"}, field: /tests/1/result}
    - {name: negation lost, set: {/tests/2/result: Reactive}, field: /tests/2/result}
    - {name: negation added, set: {/tests/3/result: Non-reactive}, field: /tests/3/result}
    - {name: no lost, set: {/tests/4/result: growth}, field: /tests/4/result}
    - {name: minus lost, set: {/tests/5/result: "3.1"}, field: /tests/5/result}
- id: a negated word in a form
  spec: {properties: {outcome: {type: string}, loan_status: {type: string}}}
  text: "Outcome: Not eligible\nLoan status: not approved"
  record: {outcome: Not eligible, loan_status: Not approved}
  faults:
    - {name: outcome, set: {/outcome: Eligible}, field: /outcome}
    - {name: status, set: {/loan_status: approved}, field: /loan_status}
- id: addresses on the net
  spec: {properties: {contact: {type: string}, website: {type: string}}}
  text: "Write to Ilse Vandermeer <i.vandermeer@post.fernway.example>.\nWebsite: www.fern-way.example/shop"
  record: {contact: i.vandermeer@post.fernway.example, website: www.fern-way.example/shop}
  also:
    - {name: capitals, set: {/contact: I.Vandermeer@post.fernway.example}}
    - {name: with a scheme, set: {/website: "https://www.fern-way.example/shop"}}
  faults:
    - {name: written out, set: {/contact: ilse.vandermeer@post.fernway.example}, field: /contact}
    - {name: no dot, set: {/contact: ivandermeer@post.fernway.example}, field: /contact}
    - {name: underscore, set: {/contact: i_vandermeer@post.fernway.example}, field: /contact}
    - {name: cut at the front, set: {/contact: vandermeer@post.fernway.example}, field: /contact}
    - {name: cut at the end, set: {/contact: i.vandermeer@post.fernway}, field: /contact}
    - {name: another site, set: {/website: www.fernway.example/shop}, field: /website}
- id: names side by side
  spec: {properties: {chair: {type: string}, witness: {type: string}, owner: {type: string}}}
  text: |
    Present: Colm Hanley, Rosa Duarte and Piet van Loon.
    Signed before
    Nadia Ferrante
    Hugh Mercer
    The flat belongs to Tom and Edith Marlowe.
  record: {chair: Rosa Duarte, witness: Hugh Mercer, owner: Tom Marlowe}
  also: [{name: surname first, set: {/chair: "Duarte, Rosa"}}]
  faults:
    - {name: the surname before, set: {/chair: Rosa Hanley}, field: /chair}
    - {name: the surname after, set: {/chair: Colm Duarte}, field: /chair}
    - {name: from two lines, set: {/witness: Nadia Mercer}, field: /witness}
    - {name: from two lines backwards, set: {/witness: Hugh Ferrante}, field: /witness}
    - {name: a like letter, set: {/chair: Colm Hamley}, field: /chair}
    - {name: a vowel, set: {/witness: Hugh Marcer}, field: /witness}
    - {name: a letter more, set: {/witness: Nadia Ferrantes}, field: /witness}
- id: names in a table
  spec: {properties: {crew: {type: array, items: {properties: {name: {type: string}, hours: {type: number}}}}}}
  text: "Name                        Hours\nMargarethe Lindenbaum Ott   12.5\nJon Ek                       8.0"
  record: {crew: [{name: Margarethe Lindenbaum Ott, hours: 12.5}, {name: Jon Ek, hours: 8}]}
  faults:
    - {name: a short word changed, set: {/crew/0/name: Margarethe Lindenbaum Utt}, field: /crew/0}
    - {name: another's surname, set: {/crew/0/name: Margarethe Lindenbaum Ek}, field: /crew/0}
- id: a long clause
  spec: {properties: {warranty: {type: string}}}
  text: |
    7. The seller will repair or replace any part that fails within 24 months of delivery, and shall not
    charge more than $150.00 for each visit to the premises of the buyer.
  record: {warranty: "The seller will repair or replace any part that fails within 24 months of delivery, and shall not charge more than $150.00 for each visit to the premises of the buyer."}
  also:
    - {name: summed up, set: {/warranty: Failed parts get mended or swapped for two years and a call-out fee has an upper limit.}}
    - {name: in words, set: {/warranty: "The seller will repair or replace any part that fails within twenty-four months of delivery, and shall not charge more than $150 for each visit."}}
  faults:
    - {name: months, set: {/warranty: "The seller will repair or replace any part that fails within 12 months of delivery, and shall not charge more than $150.00 for each visit to the premises of the buyer."}, field: /warranty}
    - {name: price, set: {/warranty: "The seller will repair or replace any part that fails within 24 months of delivery, and shall not charge more than $105.00."}, field: /warranty}
    - {name: not, set: {/warranty: "The seller will repair or replace any part that fails within 24 months of delivery, and shall charge more than $150.00 for each visit to the premises of the buyer."}, field: /warranty}
- id: a bill in credit
  spec: {properties: {balance: {type: number}, adjustment: {type: number}, net_result: {type: number}}}
  text: "Gas bill\nBalance: £41.70CR\nAdjustment (12.05)\nNet result: (3,200)"
  record: {balance: -41.7, adjustment: -12.05, net_result: -3200}
  faults:
    - {name: credit, set: {/balance: 41.7}, field: /balance}
    - {name: brackets, set: {/net_result: 3200}, field: /net_result}
- id: an account in credit, and overdrawn
  spec: {properties: {opening_balance: {type: number}, closing_balance: {type: number}}}
  text: "Opening balance   310.00 CR\nClosing balance    44.15 DR"
  record: {opening_balance: 310, closing_balance: -44.15}
- id: status words
  spec: {properties: {decision: {enum: [granted, refused, partly_granted]}, payment_status: {enum: [paid, unpaid, overdue]}, urgent: {type: boolean}}}
  text: "Application 88\nDecision: Partly granted\nPayment status    UNPAID\nUrgent: No"
  record: {decision: partly_granted, payment_status: unpaid, urgent: false}
  faults:
    - {name: a part of it, set: {/decision: granted}, field: /decision}
    - {name: opposite, set: {/payment_status: paid}, field: /payment_status}
    - {name: boolean, set: {/urgent: true}, field: /urgent}
- id: status words in a table
  spec: {properties: {checks: {type: array, items: {properties: {item: {type: string}, outcome: {enum: [pass, fail]}}}}}}
  text: "| Item | Outcome |\n|---|---|\n| Brakes | Pass |\n| Horn | FAIL |\n| Lamps | Pass |"
  record: {checks: [{item: Brakes, outcome: pass}, {item: Horn, outcome: fail}, {item: Lamps, outcome: pass}]}
  faults:
    - {name: opposite, set: {/checks/1/outcome: pass}, field: /checks/1/outcome}
    - {name: a row of words dropped, remove: [/checks/2], field: /checks}
- id: boxes
  spec:
    properties:
      is_veteran: {type: boolean}
      has_pets: {type: boolean}
      insured: {type: boolean}
      newsletter: {type: boolean}
      diabetes: {type: boolean}
      asthma: {type: boolean}
      marital_status: {enum: [single, married, widowed]}
      shipping: {enum: [standard, express]}
  text: |
    Are you a veteran?  [x] Yes  [ ] No
    Pets: Yes ☐ No ☑     Insured: Yes ☑ No ☐
    Marital status
    ( ) Single
    (x) Married
    ( ) Widowed
    How shall we send it? :unselected: Standard :selected: Express
    Conditions: ☒ Diabetes ☐ Asthma
    ☐ Send me the newsletter
  record: {is_veteran: true, has_pets: false, insured: true, newsletter: false, diabetes: true, asthma: false, marital_status: married, shipping: express}
  faults:
    - {name: a question, set: {/is_veteran: false}, field: /is_veteran}
    - {name: boxes after their words, set: {/has_pets: true}, field: /has_pets}
    - {name: the second on a line, set: {/insured: false}, field: /insured}
    - {name: one to a line, set: {/marital_status: single}, field: /marital_status}
    - {name: as OCR writes them, set: {/shipping: standard}, field: /shipping}
    - {name: one of several, set: {/asthma: true}, field: /asthma}
    - {name: one alone, set: {/newsletter: true}, field: /newsletter}
- id: a currency that is only mentioned
  spec: &priced {properties: {fee: {type: number}, currency: {type: string}}}
  text: "Course fee: £480.00\nWe also take payments in EUR and USD."
  record: {fee: 480, currency: GBP}
  faults: [{name: mentioned, set: {/currency: EUR}, field: /currency}]
- id: a declared currency
  spec: *priced
  text: "Currency: CAD\nFee: $480.00\nOur USD account is at another bank."
  record: {fee: 480, currency: CAD}
  faults: [{name: mentioned, set: {/currency: USD}, field: /currency}]
- id: a second currency for information
  spec: invoice
  options: {partial: true}
  text: "Invoice 31\nTotal 920.00 EUR\nRate of the day: 1 EUR = 1.08 USD"
  record: {stated_total: 920, currency: EUR}
  faults: [{name: of the rate, set: {/currency: USD}, field: /currency}]
