title: contract
description: An agreement between two or more parties.
type: object
additionalProperties: false
required: [parties, evidence, missing_fields, conflict_detected]

properties:
  parties:
    type: array
    description: Those who are bound by it, by their legal names.
    uniqueItems: true
    x-essential: true
    items: {type: string, x-meaning: party}
  effective_date:
    type: [string, "null"]
    format: date
    description: The day that it takes effect; where it names none, the day that it is made.
    x-meaning: effective_date
  term_months:
    type: [integer, "null"]
    description: The length of the first term, without renewals.
    x-meaning: term
    x-derived: months_between(effective_date, termination_date)
  termination_date:
    type: [string, "null"]
    format: date
    description: The day that the first term ends. Null where it runs without end.
    x-meaning: end_date
    x-derived: # contracts count both ways: to the anniversary, or to the day before
      - add_months(effective_date, term_months)
      - add_months(effective_date, term_months) - 1
  renewal_rule_evidence:
    type: [string, "null"]
    description: The words that say when it renews, copied exactly.
    x-kind: quote
  renewal_date:
    type: [string, "null"]
    format: date
    description: The day that it first renews. Null where it does not.
    x-meaning: renewal_date
    x-criteria: Where the contract gives a rule and no date, quote the rule in renewal_rule_evidence and work the date out.
    x-derived:
      - if mentions('renewal') then add_months(effective_date, term_months)
      - if mentions('renewal') then add_months(effective_date, term_months) - 1
      - if mentions('renewal') then termination_date + 1
      - if mentions('renewal') then termination_date
      - if contains(renewal_rule_evidence, 'anniversary') then add_months(effective_date, months_in(renewal_rule_evidence))
    x-derive-when: present(renewal_rule_evidence)
  governing_law: {type: [string, "null"], x-meaning: governing_law, description: The state or country whose law governs it.}
  notice_days: {type: [integer, "null"], x-meaning: notice, description: The notice needed to end it or to stop its renewal.}
  payment_terms_days: {type: [integer, "null"], x-meaning: payment_terms, description: The days allowed to pay an invoice.}
  evidence:
    type: array
    description: Short quotes, copied exactly, for the main values.
    items:
      type: object
      additionalProperties: false
      required: [source_text, field]
      properties:
        source_text: {type: string}
        field: {type: string, description: "A JSON pointer into this record."}
  missing_fields: {type: array, items: {type: string}, description: The fields that the document does not give.}
  conflict_details: {type: [string, "null"], description: "Where the document contradicts itself, and how."}
  conflict_detected: {type: boolean, description: Whether the document contradicts itself.}

x-rules:
  - name: ends_after_start
    check: termination_date >= effective_date
    code: DATE_ORDER_INVALID
  - name: renews_after_start
    check: renewal_date > effective_date
    code: DATE_ORDER_INVALID
  - name: term_matches_dates
    check: abs(termination_date - add_months(effective_date, term_months)) <= 31
    code: DATE_ORDER_INVALID
    message: The term does not lead from the effective date to the termination date.
