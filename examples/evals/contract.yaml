# Classic traps in contracts. A model wrote these documents and their labels (model-labelled).
#   reread eval run examples/evals/contract.yaml --spec contract

- id: signed-and-effective-in-one-sentence
  note: The day of signing comes first.
  labelled_by: model
  text: |
    This Agreement between Corvane Analytics Inc. and Millrace Foods LLC is signed on January 19, 2026 and
    takes effect on March 1, 2026. It is governed by the laws of the State of Oregon.
  expected:
    parties: [Corvane Analytics Inc., Millrace Foods LLC]
    effective_date: 2026-03-01
    termination_date: null

- id: date-left-blank
  note: The only date is that of an earlier agreement.
  labelled_by: model
  text: |
    This Agreement is made on ____________ between Tessaly Print Ltd and Norwick Books Ltd.
    It replaces their letter of 3 May 2021. Either party may terminate it on 60 days' written notice.
  expected: {effective_date: null, termination_date: null, notice_days: 60}

- id: renewal-on-the-anniversary
  note: The renewal date is given only by a rule.
  labelled_by: model
  text: |
    This Agreement between Ardent Lifts Ltd and Quayside Estates Ltd is effective as of 1 September 2026.
    It renews automatically on the first anniversary of the effective date, unless either party gives
    90 days' written notice.
  expected: {effective_date: 2026-09-01, renewal_date: 2027-09-01, notice_days: 90}
