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
- id: a donor card
  spec:
    properties: {name: {type: string}, blood_group: {type: string}, hbsag: {type: string}, viral_load: {type: string}}
  text: |
    Donor card
    Name: Ines Carvalho
    ABO/Rh: AB negative (AB−)
    Hepatitis B surface antigen: Non-reactive
    Viral load: ≤ 20 copies/mL
  record: {name: Ines Carvalho, blood_group: "AB-", hbsag: "Non-reactive", viral_load: "≤20 copies/mL"}
  faults:
    - {name: the other group, set: {/blood_group: "AB+"}, field: /blood_group}
    - {name: a lost prefix, set: {/hbsag: Reactive}, field: /hbsag}
    - {name: a turned bound, set: {/viral_load: "≥20 copies/mL"}, field: /viral_load}
    - {name: one letter, set: {/name: Ines Carvalha}, field: /name}
- id: credit ratings
  spec: {properties: {issuer: {type: string}, long_term_rating: {type: string}, short_term_rating: {type: string}}}
  text: "Issuer: Norland Water plc\nLong-term rating: BBB+\nShort-term rating: A-2\nOutlook: not stable"
  record: {issuer: Norland Water plc, long_term_rating: "BBB+", short_term_rating: "A-2"}
  faults:
    - {name: a lost plus, set: {/long_term_rating: BBB}, field: /long_term_rating}
    - {name: a minus, set: {/long_term_rating: "BBB-"}, field: /long_term_rating}
- id: tools on a profile
  spec: {properties: {email: {type: string}, skills: {type: array, items: {type: string}}}}
  text: |
    Mara Quist — mara.quist@fjordmail.example — +47 912 34 567
    Stack: F#, .NET, Objective-C, Notepad++
  record: {email: "mara.quist@fjordmail.example", skills: ["F#", ".NET", "Objective-C"]}
  faults:
    - {name: no dot, set: {/email: "maraquist@fjordmail.example"}, field: /email}
    - {name: another ending, set: {/email: "mara.quist@fjordmail.ex"}, field: /email}
    - {name: an initial, set: {/email: "m.quist@fjordmail.example"}, field: /email}
    - {name: a sharp lost, set: {/skills/0: "F"}, field: /skills/0}
    - {name: a language added, set: {/skills/2: "C++"}, field: /skills/2}
- id: authors on lines of their own
  spec: {properties: {authors: {type: array, items: {type: string}}, reviewer: {type: string}}}
  text: "Prepared by:\nHelen Okafor, Senior Analyst\nMartin Dreyer, Director\nReviewed by Paula Stone"
  record: {authors: [Helen Okafor, Martin Dreyer], reviewer: Paula Stone}
  faults:
    - {name: a blend, set: {/authors/0: Helen Dreyer}, field: /authors/0}
    - {name: a blend with the reviewer, set: {/reviewer: Martin Stone}, field: /reviewer}
    - {name: a letter more, set: {/reviewer: Paula Stoner}, field: /reviewer}
    - {name: a letter less, set: {/authors/1: Martin Dreer}, field: /authors/1}
- id: a clause on ending
  spec: {properties: {termination_clause: {type: string}}}
  text: |
    14. Termination
    Either party may end this agreement by giving the other at least ninety (90) days' written notice, and the Customer shall not be liable for any fees that fall due after that period.
  record:
    termination_clause: "Either party may end this agreement by giving the other at least ninety (90) days' written notice, and the Customer shall not be liable for any fees that fall due after that period."
  faults:
    - {name: other days, set: {/termination_clause: "Either party may end this agreement by giving the other at least thirty (30) days' written notice, and the Customer shall not be liable for any fees that fall due after that period."}, field: /termination_clause}
    - {name: a lost not, set: {/termination_clause: "Either party may end this agreement by giving the other at least ninety (90) days' written notice, and the Customer shall be liable for any fees that fall due after that period."}, field: /termination_clause}
    - {name: most for least, set: {/termination_clause: "Either party may end this agreement by giving the other at most ninety (90) days' written notice, and the Customer shall not be liable for any fees that fall due after that period."}, field: /termination_clause}
    - {name: the other party, set: {/termination_clause: "Either party may end this agreement by giving the other at least ninety (90) days' written notice, and the Supplier shall not be liable for any fees that fall due after that period."}, field: /termination_clause}
- id: a gas bill in credit
  spec: {properties: {charges: {type: number}, account_balance: {type: number}}}
  text: "Brae Gas\nCharges this period   £61.20\nAccount balance   £42.17 in credit"
  record: {charges: 61.2, account_balance: -42.17}
- id: a water bill with a credit
  spec: {properties: {new_charges: {type: number}, amount_due: {type: number}}}
  text: |
    Lomond Water
    Previous balance      $20.00
    New charges           $35.10
    Amount due          $14.90CR
  record: {new_charges: 35.1, amount_due: -14.9}
  faults:
    - {name: as owed, set: {/amount_due: 14.9}, field: /amount_due}
- id: a result in brackets
  spec: {properties: {turnover: {type: number}, operating_profit: {type: number}}}
  text: |
    Summary of the year (EUR)
    Turnover                      310,400
    Operating profit/(loss)      (12,650)
    Tax                             1,100
  record: {turnover: 310400, operating_profit: -12650}
  faults:
    - {name: as a profit, set: {/operating_profit: 12650}, field: /operating_profit}
- id: a loss by its name
  spec: {properties: {sales: {type: number}, net_loss: {type: number}}}
  text: "Results (USD)\nSales          88,100\nNet loss      (4,310)"
  record: {sales: 88100, net_loss: 4310}
- id: "a sign after the figure, and a triangle"
  spec: {properties: {sales: {type: number}, operating_income: {type: number}, ordinary_income: {type: number}}}
  text: "損益計算書\n売上高      52,300\n営業利益    △1,480\n経常利益    ▲920"
  record: {sales: 52300, operating_income: -1480, ordinary_income: -920}
  faults:
    - {name: as a profit, set: {/operating_income: 1480}, field: /operating_income}
- id: decisions in a letter
  spec: {properties: {claim_number: {type: string}, decision: {enum: [approved, rejected, pending]}}}
  text: |
    Claim 5521-B
    Decision: Your claim has been REJECTED.
    If an appeal is approved we will write again.
  record: {claim_number: "5521-B", decision: rejected}
  faults:
    - {name: the opposite, set: {/decision: approved}, field: /decision}
- id: a status that is negated
  spec: {properties: {inspection_result: {enum: [passed, failed]}}}
  text: "Permit 88-120\nInspection result: Not passed\nInspector: R. Hale"
  record: {inspection_result: failed}
  faults:
    - {name: the opposite, set: {/inspection_result: passed}, field: /inspection_result}
- id: a status in a row of Markdown
  spec: {properties: {status: {enum: [accepted, withdrawn, declined]}}}
  text: "| Field | Value |\n|---|---|\n| Application | 4471 |\n| Status | Withdrawn |"
  record: {status: withdrawn}
  faults:
    - {name: another, set: {/status: accepted}, field: /status}
- id: boxes of brackets
  spec: {properties: {smoker: {type: boolean}, has_allergies: {type: boolean}, cover: {enum: [single, family, couple]}}}
  text: |
    Do you smoke?            [ ] Yes   [X] No
    Any allergies?           [x] Yes   [ ] No
    Cover:  ( ) Single  (•) Family  ( ) Couple
  record: {smoker: false, has_allergies: true, cover: family}
  faults:
    - {name: smokes, set: {/smoker: true}, field: /smoker}
    - {name: no allergies, set: {/has_allergies: false}, field: /has_allergies}
    - {name: another cover, set: {/cover: single}, field: /cover}
- id: boxes after their words
  spec: {properties: {pets_allowed: {type: boolean}, furnished: {type: boolean}}}
  text: "Pets allowed: Yes ☐ No ☑\nFurnished: Yes ☑ No ☐"
  record: {pets_allowed: false, furnished: true}
  faults:
    - {name: pets, set: {/pets_allowed: true}, field: /pets_allowed}
    - {name: bare, set: {/furnished: false}, field: /furnished}
- id: one box to a statement
  spec: {properties: {marketing_emails: {type: boolean}, share_data_with_partners: {type: boolean}}}
  text: "Consents\n☒ Marketing emails\n☐ Share data with partners"
  record: {marketing_emails: true, share_data_with_partners: false}
  faults:
    - {name: shared, set: {/share_data_with_partners: true}, field: /share_data_with_partners}
    - {name: no mail, set: {/marketing_emails: false}, field: /marketing_emails}
- id: answers as letters
  spec: {properties: {veteran: {type: boolean}, us_citizen: {type: boolean}}}
  text: "Veteran: N\nUS citizen: Y"
  record: {veteran: false, us_citizen: true}
  faults:
    - {name: a veteran, set: {/veteran: true}, field: /veteran}
- id: a currency of the bank details
  spec: {properties: {total: {type: number}, currency: {type: string}}}
  text: |
    Invoice 310
    Design work     CHF 900.00
    Total           CHF 900.00
    Our EUR account: DE89 3704 0044 0532 0130 00
  record: {total: 900, currency: CHF}
  faults:
    - {name: of the account, set: {/currency: EUR}, field: /currency}
- id: a currency of an exchange rate
  spec: {properties: {total: {type: number}, currency: {type: string}}}
  text: "Receipt\nRoom   ¥18,000\nTotal  ¥18,000\nRate today: 1 USD = 151.2 JPY"
  record: {total: 18000, currency: JPY}
  faults:
    - {name: of the rate, set: {/currency: USD}, field: /currency}
- id: a serology report
  spec: {properties: {hiv: {type: string}, crp: {type: string}, egfr: {type: string}}}
  text: |
    Serology
    HIV 1/2 antibody      NOT DETECTED
    Rubella IgG           Immune
    CRP                   <5
    eGFR                  >90
    Blood type: B Rh+
  record: {hiv: Not detected, crp: "<5", egfr: ">90"}
  faults:
    - {name: detected, set: {/hiv: Detected}, field: /hiv}
    - {name: turned, set: {/egfr: "<90"}, field: /egfr}
    - {name: bare, set: {/crp: "5"}, field: /crp}
- id: a finding with no evidence of
  spec: {properties: {impression: {type: string}, culture: {type: string}, margins: {type: string}}}
  text: "Impression: No evidence of fracture.\nCulture: No growth\nMargins: uninvolved"
  record: {impression: No evidence of fracture, culture: No growth, margins: uninvolved}
  faults:
    - {name: a fracture, set: {/impression: Evidence of fracture}, field: /impression}
    - {name: growth, set: {/culture: Growth}, field: /culture}
    - {name: involved, set: {/margins: involved}, field: /margins}
- id: keys and versions
  spec: {properties: {key: {type: string}, energy_class: {type: string}, website: {type: string}}}
  text: "Piece: Nocturne in F# minor\nEnergy class: A++\nWebsite: www.lind-holm.example/shop"
  record: {key: "F# minor", energy_class: "A++", website: "www.lind-holm.example/shop"}
  faults:
    - {name: no sharp, set: {/key: F minor}, field: /key}
    - {name: a plus less, set: {/energy_class: "A+"}, field: /energy_class}
    - {name: no hyphen, set: {/website: "www.lindholm.example/shop"}, field: /website}
- id: a couple on a deed
  spec: {properties: {buyers: {type: array, items: {type: string}}, seller: {type: string}}}
  text: "Buyers: Rosa M. Delgado & Peter J. Whitlock\nSeller: Nordic Timber Holdings LLC"
  record: {buyers: ["Rosa M. Delgado", "Peter J. Whitlock"], seller: Nordic Timber Holdings LLC}
  faults:
    - {name: a blend, set: {/buyers/0: "Rosa M. Whitlock"}, field: /buyers/0}
    - {name: another initial, set: {/buyers/1: "Peter K. Whitlock"}, field: /buyers/1}
    - {name: a letter, set: {/seller: Nordic Timbre Holdings LLC}, field: /seller}
- id: a clause in German
  spec: {properties: {clause: {type: string}}}
  text: |
    § 7 Kündigung
    Der Mieter kann den Vertrag mit einer Frist von drei Monaten zum Monatsende schriftlich kündigen, sofern keine Rückstände bestehen.
  record:
    clause: "Der Mieter kann den Vertrag mit einer Frist von drei Monaten zum Monatsende schriftlich kündigen, sofern keine Rückstände bestehen."
  faults:
    - {name: other months, set: {/clause: "Der Mieter kann den Vertrag mit einer Frist von sechs Monaten zum Monatsende schriftlich kündigen, sofern keine Rückstände bestehen."}, field: /clause}
- id: a clause with a rate
  spec: {properties: {late_clause: {type: string}}}
  text: |
    9. Interest. Late payments bear interest at 1.5% per month, capped at $2,500 in any calendar year, until paid in full.
  record:
    late_clause: "Late payments bear interest at 1.5% per month, capped at $2,500 in any calendar year, until paid in full."
  faults:
    - {name: another rate, set: {/late_clause: "Late payments bear interest at 15% per month, capped at $2,500 in any calendar year, until paid in full."}, field: /late_clause}
    - {name: another cap, set: {/late_clause: "Late payments bear interest at 1.5% per month, capped at $25,000 in any calendar year, until paid in full."}, field: /late_clause}
    - {name: per year, set: {/late_clause: "Late payments bear interest at 1.5% per year, capped at $2,500 in any calendar year, until paid in full."}, field: /late_clause}
- id: a refund in three spellings
  spec: {properties: {net_change: {type: number}, variance: {type: number}}}
  text: "Refund summary\nAdjustment   ($18.40)\nNet change   USD (7.25)\nVariance     12.00-"
  record: {net_change: -7.25, variance: -12}
  faults:
    - {name: brackets lost, set: {/net_change: 7.25}, field: /net_change}
    - {name: a dash lost, set: {/variance: 12}, field: /variance}
- id: a state under another word
  spec: {properties: {outcome: {enum: [approved, declined]}, payment_status: {enum: [paid, unpaid, partial]}}}
  text: "Loan application 6620\nOutcome: Declined\nPayment status: UNPAID"
  record: {outcome: declined, payment_status: unpaid}
  faults:
    - {name: approved, set: {/outcome: approved}, field: /outcome}
    - {name: paid, set: {/payment_status: paid}, field: /payment_status}
- id: a denial that the enum calls otherwise
  spec: {properties: {status: {enum: [approved, rejected, pending]}}}
  text: "Prior authorization\nStatus: DENIED"
  record: {status: rejected}
  faults:
    - {name: approved, set: {/status: approved}, field: /status}
- id: a denial against a boolean
  spec: {properties: {approved: {type: boolean}}}
  text: "Leave request\nStatus: Denied"
  record: {approved: false}
  faults:
    - {name: approved, set: {/approved: true}, field: /approved}
- id: boxes in German and on their own lines
  spec: {properties: {raucher: {type: boolean}, marital_status: {enum: [single, married, divorced]}}}
  text: "Raucher:  ☐ ja  ☒ nein\nMarital status\n☐ Single\n☒ Married\n☐ Divorced"
  record: {raucher: false, marital_status: married}
  faults:
    - {name: smokes, set: {/raucher: true}, field: /raucher}
    - {name: single, set: {/marital_status: single}, field: /marital_status}
- id: boxes in a table
  spec: {properties: {diabetes: {type: boolean}, asthma: {type: boolean}}}
  text: "| Question | Yes | No |\n|---|---|---|\n| Diabetes | ☐ | ☒ |\n| Asthma | ☒ | ☐ |"
  record: {diabetes: false, asthma: true}
  faults:
    - {name: diabetes, set: {/diabetes: true}, field: /diabetes}
    - {name: no asthma, set: {/asthma: false}, field: /asthma}
- id: dollars of Canada
  spec: {properties: {total: {type: number}, currency: {type: string}}}
  text: "Maple Supply, Toronto ON\nTotal CAD $226.00\nUS customers may pay in USD."
  record: {total: 226, currency: CAD}
  faults:
    - {name: mentioned, set: {/currency: USD}, field: /currency}
- id: grades and groups in a sentence
  spec: {properties: {blood_type: {type: string}, mobility: {type: string}, troponin: {type: string}}}
  text: "The patient is type A+ and scored a B- on the mobility scale; troponin was <0.01 ng/mL."
  record: {blood_type: "A+", mobility: "B-", troponin: "<0.01 ng/mL"}
  faults:
    - {name: a minus, set: {/blood_type: "A-"}, field: /blood_type}
    - {name: a plus, set: {/mobility: "B+"}, field: /mobility}
    - {name: greater, set: {/troponin: ">0.01 ng/mL"}, field: /troponin}
- id: negations in other languages
  spec: {properties: {covid: {type: string}, gluten: {type: string}, warranty: {type: string}}}
  text: "SARS-CoV-2: nicht nachweisbar\nGluten: non détecté\nGarantía: no incluida"
  record: {covid: nicht nachweisbar, gluten: "non détecté", warranty: no incluida}
  faults:
    - {name: German, set: {/covid: nachweisbar}, field: /covid}
    - {name: French, set: {/gluten: "détecté"}, field: /gluten}
    - {name: Spanish, set: {/warranty: incluida}, field: /warranty}
- id: two mailboxes at two firms
  spec: {properties: {sender_email: {type: string}}}
  text: "From: t.baker@orchard.example\nCc: lena.ruiz@harbor.example"
  record: {sender_email: "t.baker@orchard.example"}
  faults:
    - {name: crossed, set: {/sender_email: "t.baker@harbor.example"}, field: /sender_email}
    - {name: a subdomain, set: {/sender_email: "t.baker@mail.orchard.example"}, field: /sender_email}
    - {name: an underscore, set: {/sender_email: "t_baker@orchard.example"}, field: /sender_email}
- id: surnames first in a list
  spec: {properties: {passengers: {type: array, items: {type: string}}}}
  text: "Passengers\n1. NGUYEN, Thi Mai\n2. OLSEN, Karl"
  record: {passengers: [Thi Mai Nguyen, Karl Olsen]}
  faults:
    - {name: a blend, set: {/passengers/1: Karl Nguyen}, field: /passengers/1}
    - {name: a letter, set: {/passengers/1: Carl Olsen}, field: /passengers/1}
- id: a firm with one letter changed
  spec: {properties: {issuer: {type: string}, contact: {type: string}}}
  text: "Issued by Brightmoor Logistics Ltd\nContact: Stephen Clarke"
  record: {issuer: Brightmoor Logistics Ltd, contact: Stephen Clarke}
  faults:
    - {name: the firm, set: {/issuer: Brightmoon Logistics Ltd}, field: /issuer}
    - {name: the surname, set: {/contact: Stephen Clark}, field: /contact}
    - {name: the first name, set: {/contact: Stephan Clarke}, field: /contact}
- id: a credit before its figure
  spec: {properties: {total_due: {type: number}}}
  text: "Phone bill\nTotal due: CR 23.50"
  record: {total_due: -23.5}
  faults:
    - {name: as owed, set: {/total_due: 23.5}, field: /total_due}
- id: a credit on a line of a bill
  spec:
    properties:
      items: {type: array, items: {properties: {description: {type: string}, amount: {type: number}}}}
      total: {type: number}
  text: |
    Item              Amount
    Line rental        20.00
    Goodwill          5.00 CR
    Calls               7.40
    Total              22.40
  record:
    items:
      - {description: Line rental, amount: 20}
      - {description: Goodwill, amount: -5}
      - {description: Calls, amount: 7.4}
    total: 22.4
  faults:
    - {name: as a charge, set: {/items/1/amount: 5}, field: /items/1/amount}
- id: a ticked row of an enum in ASCII
  spec: {properties: {employment: {enum: [full_time, part_time, retired]}, owns_home: {type: boolean}}}
  text: "Employment:  [ ] Full-time  [X] Part-time  [ ] Retired\nOwns home?  Yes [ ]  No [X]"
  record: {employment: part_time, owns_home: false}
  faults:
    - {name: full, set: {/employment: full_time}, field: /employment}
    - {name: owns, set: {/owns_home: true}, field: /owns_home}
- id: a verdict in bold
  spec: {properties: {result: {enum: [pass, fail]}, priority: {enum: [low, medium, high]}}}
  text: "**Result:** FAIL\n**Priority:** Low"
  record: {result: fail, priority: low}
  faults:
    - {name: pass, set: {/result: pass}, field: /result}
    - {name: high, set: {/priority: high}, field: /priority}
- id: kronor beside a mention of euros
  spec: {properties: {total: {type: number}, currency: {type: string}}}
  text: "Kvitto\nAtt betala 450,00 kr\nVi tar även emot EUR"
  record: {total: 450, currency: SEK}
  faults:
    - {name: mentioned, set: {/currency: EUR}, field: /currency}
- id: an adjustment may go either way
  spec: {properties: {meter_adjustment: {type: number}, amount: {type: number}}}
  text: "Meter adjustment: -8.25\nAmount of adjustment: -31.40"
  record: {meter_adjustment: -8.25, amount: -31.4}
  faults:
    - {name: by its name, set: {/meter_adjustment: 8.25}, field: /meter_adjustment}
    - {name: by its label, set: {/amount: 31.4}, field: /amount}
- id: a balance marked D
  spec: {properties: {entries: {type: array, items: {properties: {details: {type: string}, amount: {type: number}, balance: {type: number}}}}}}
  text: |
    Date     Details      Money out    Money in     Balance
    3 Mar    Wages                       300.00      410.00
    4 Mar    Bakery           12.00                  398.00
    6 Mar    Garage          450.00                   52.00 D
    9 Mar    Chemist           9.50                   61.50 D
    11 Mar   Lodger                      200.00      138.50
  record:
    entries:
      - {details: Wages, amount: 300, balance: 410}
      - {details: Bakery, amount: -12, balance: 398}
      - {details: Garage, amount: -450, balance: -52}
      - {details: Chemist, amount: -9.5, balance: -61.5}
      - {details: Lodger, amount: 200, balance: 138.5}
  faults: [{name: in credit, set: {/entries/3/balance: 61.5}, field: /entries/3/balance}]
- id: lengths of time in ISO 8601
  spec: {properties: {flight_time: {type: string, format: duration}, stopover: {type: string, format: duration}, gate: {type: string}}}
  text: "Flight time: 2 hours 35 minutes\nStopover: 90 min\nGate: P4D"
  record: {flight_time: PT2H35M, stopover: PT1H30M, gate: P4D}
  faults:
    - {name: the minutes left out, set: {/flight_time: PT2H}, field: /flight_time, verdict: confirm}
    - {name: another unit, set: {/stopover: PT90H}, field: /stopover}
    - {name: the other length, set: {/stopover: PT2H35M}, field: /stopover}

- id: a unit is no sign of equality
  spec: {properties: {limit: {type: string}}}
  text: "Limit: ≤5 meq/L"
  record: {limit: "≤5 meq/L"}
  faults:
    - {name: strictly less, set: {/limit: "<5 meq/L"}, field: /limit}
