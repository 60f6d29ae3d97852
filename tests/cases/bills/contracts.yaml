- id: c-saas
  spec: contract
  text: |
    SUBSCRIPTION AGREEMENT

    This Agreement takes effect on March 1, 2026 (the "Effective Date") between Quillon
    Analytics, Inc., of Austin, Texas ("Provider"), and Redmarsh Clinics LLC, of Reno,
    Nevada ("Customer").

    1. Service. Provider shall make its scheduling platform available, hosted by its
    subcontractor Stratovault Corp.

    2. Term. The initial term is twenty-four (24) months. It then renews automatically for
    successive twelve (12) month periods unless either party gives sixty (60) days' notice
    of non-renewal.

    3. Assignment. Neither party may assign or subcontract its rights or duties without the
    prior written consent of the other, which shall not be unreasonably withheld, except to
    a successor to substantially all of its business.

    4. Records. Each party shall keep accurate books relating to its performance for six (6)
    years, and shall make them available for inspection during ordinary business hours on
    five (5) business days' notice, at the cost of the party inspecting.

    5. Fees. Customer shall pay $4,200 monthly, within thirty (30) days of invoice.

    6. Breach. A party in breach has fifteen (15) days to cure it.

    7. Confidentiality. Each party shall keep the other's non-public information secret, use
    it only to perform this Agreement, and disclose it only to staff and advisers who need
    to know it. This duty survives for five (5) years after this Agreement ends.

    8. Relationship. The parties are independent contractors. Nothing here creates a
    partnership, agency or employment, and neither party may bind the other or use its name
    in publicity without approval. No delay in exercising a right waives it.

    9. Entire Agreement. This document is the whole agreement of the parties on its subject
    and replaces all earlier discussions. It may be changed only in writing signed by both.
    If any provision is held invalid, the rest remains in force.

    10. Insurance. Each party shall maintain, with reputable insurers, such cover as a
    prudent business in its trade would carry, and shall supply a certificate within
    twenty-one (21) days of a written request.

    11. Law. The laws of the State of Delaware govern this Agreement.

    Signed on February 17, 2026.

    Quillon Analytics, Inc.    /s/ S. Kemeny
    Redmarsh Clinics LLC    /s/ R. Amsel
  record:
    parties: ['Quillon Analytics, Inc.', Redmarsh Clinics LLC]
    effective_date: "2026-03-01"
    term_months: 24
    renewal_date: "2028-03-01"
    renewal_rule_evidence: "renews automatically for successive twelve (12) month periods"
    governing_law: Delaware
    notice_days: 60
    payment_terms_days: 30
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: 'effective_date: signing date'
    set:
      /effective_date: "2026-02-17"
    field: /effective_date
  - name: 'term_months: renewal period'
    set: {/term_months: 12}
    field: /term_months
  - name: 'notice_days: cure period'
    set: {/notice_days: 15}
    field: /notice_days
  - name: 'governing_law: address'
    set: {/governing_law: Texas}
    field: /governing_law
  - name: 'payment_terms_days: notice period'
    set: {/payment_terms_days: 60}
    field: /payment_terms_days
  - name: 'renewal_date: a year early'
    set:
      /renewal_date: "2027-03-01"
    field: /renewal_date
  - name: third party as party
    set:
      /parties: ['Quillon Analytics, Inc.', Stratovault Corp.]
    field: /parties
  - name: effective_date null
    set: {/effective_date: null}
    field: /effective_date
  also:
  - name: parties reordered
    set:
      /parties: [Redmarsh Clinics LLC, 'Quillon Analytics, Inc.']
  - name: upper case
    set:
      "/parties/0": QUILLON ANALYTICS, INC.
- id: c-supply
  spec: contract
  text: |
    SUPPLY OF GOODS AGREEMENT

    BETWEEN (1) Ardley Castings Limited of Dudley (the Supplier) and (2)
    Strathorn Pumps Limited of Perth, Scotland (the Buyer), following a
    quotation of 19 May 2025.

    1. Duration. This Agreement commences on 1 July 2025 and continues for three
    years, expiring on 30 June 2028.

    2. Delivery. Castings are carried by Keel Haulage Limited. The Buyer shall
    inspect them within 10 days.

    3. Records. Each party shall keep accurate books relating to its performance
    for six (6) years, and shall make them available for inspection during
    ordinary business hours on five (5) business days' notice, at the cost of
    the party inspecting.

    4. Price. Prices are fixed until 30 June 2026. Invoices are payable within
    45 days.

    5. Warranty. Goods are warranted for 12 months from delivery.

    6. Entire Agreement. This document is the whole agreement of the parties on
    its subject and replaces all earlier discussions. It may be changed only in
    writing signed by both. If any provision is held invalid, the rest remains
    in force.

    7. Ending. Either party may terminate on not less than 90 days' written
    notice.

    8. Confidentiality. Each party shall keep the other's non-public information
    secret, use it only to perform this Agreement, and disclose it only to staff
    and advisers who need to know it. This duty survives for five (5) years
    after this Agreement ends.

    9. Relationship. The parties are independent contractors. Nothing here
    creates a partnership, agency or employment, and neither party may bind the
    other or use its name in publicity without approval. No delay in exercising
    a right waives it.

    10. Liability. Neither party is liable for lost profits or indirect loss.
    Each party's total liability is limited to the amounts paid in the eighteen
    (18) months before the claim arose, except in the case of fraud or personal
    injury.

    11. Law. This Agreement is governed by the law of England and Wales.

    12. Insurance. Each party shall maintain, with reputable insurers, such
    cover as a prudent business in its trade would carry, and shall supply a
    certificate within twenty-one (21) days of a written request.

    Executed by the parties' directors.

    Ardley Castings Limited    /s/ M. Orrin
    Strathorn Pumps Limited    /s/ R. Amsel
  record:
    parties: [Ardley Castings Limited, Strathorn Pumps Limited]
    effective_date: "2025-07-01"
    term_months: 36
    termination_date: "2028-06-30"
    governing_law: England and Wales
    notice_days: 90
    payment_terms_days: 45
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: 'effective_date: quotation date'
    set:
      /effective_date: "2025-05-19"
    field: /effective_date
  - name: 'term_months: warranty'
    set: {/term_months: 12}
    field: /term_months
  - name: 'termination_date: price review'
    set:
      /termination_date: "2026-06-30"
    field: /termination_date
  - name: 'governing_law: address'
    set: {/governing_law: Scotland}
    field: /governing_law
  - name: 'payment_terms_days: inspection'
    set: {/payment_terms_days: 10}
    field: /payment_terms_days
  - name: 'notice_days: payment period'
    set: {/notice_days: 45}
    field: /notice_days
  - name: third party as party
    set:
      /parties: [Ardley Castings Limited, Keel Haulage Limited]
    field: /parties
  - name: effective_date null
    set: {/effective_date: null}
    field: /effective_date
  also:
  - name: parties reordered
    set:
      /parties: [Strathorn Pumps Limited, Ardley Castings Limited]
  - name: upper case
    set:
      "/parties/0": ARDLEY CASTINGS LIMITED
- id: c-letter
  spec: contract
  text: |
    August 28, 2026
    Re: Consulting engagement

    Dear Ms. Paska: This letter is the Agreement between Fenwick Tal Advisory LLC ("we") and
    Brightwater Mills Corp. ("you"), of Paterson, New Jersey.

    (1) Work. We will review your plant costs and deliver a report by December 18, 2026,
    which you may share with Ostrander Bank.

    (2) Period. Our engagement begins on September 14, 2026 and lasts six months. Either of
    us may end it sooner by giving fourteen days' notice.

    (3) Assignment. Neither party may assign or subcontract its rights or duties without the
    prior written consent of the other, which shall not be unreasonably withheld, except to
    a successor to substantially all of its business.

    (4) Force Majeure. Neither party is responsible for delay caused by fire, flood, strike
    or other events beyond its reasonable control, provided that it informs the other within
    seven (7) days and takes reasonable steps to resume performance.

    (5) Records. Each party shall keep accurate books relating to its performance for six
    (6) years, and shall make them available for inspection during ordinary business hours
    on five (5) business days' notice, at the cost of the party inspecting.

    (6) Liability. Neither party is liable for lost profits or indirect loss. Each party's
    total liability is limited to the amounts paid in the eighteen (18) months before the
    claim arose, except in the case of fraud or personal injury.

    (7) Confidentiality. Each party shall keep the other's non-public information secret,
    use it only to perform this Agreement, and disclose it only to staff and advisers who
    need to know it. This duty survives for five (5) years after this Agreement ends.

    (8) Billing. We bill $310 an hour, and our invoices are due twenty days after their
    date.

    (9) Staff. You will not solicit our employees for nine months afterwards.

    (10) Law. New York law governs this letter.

    (11) Insurance. Each party shall maintain, with reputable insurers, such cover as a
    prudent business in its trade would carry, and shall supply a certificate within
    twenty-one (21) days of a written request.

    Sincerely, and agreed:

    Fenwick Tal Advisory LLC    /s/ T. Valdry
    Brightwater Mills Corp.    /s/ L. Denholt
  record:
    parties: [Fenwick Tal Advisory LLC, Brightwater Mills Corp.]
    effective_date: "2026-09-14"
    term_months: 6
    governing_law: New York
    notice_days: 14
    payment_terms_days: 20
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: 'effective_date: letter date'
    set:
      /effective_date: "2026-08-28"
    field: /effective_date
  - name: 'term_months: non-solicit'
    set: {/term_months: 9}
    field: /term_months
  - name: 'governing_law: address'
    set: {/governing_law: New Jersey}
    field: /governing_law
  - name: 'notice_days: payment period'
    set: {/notice_days: 20}
    field: /notice_days
  - name: 'payment_terms_days: notice period'
    set: {/payment_terms_days: 14}
    field: /payment_terms_days
  - name: 'termination_date: report date'
    set:
      /termination_date: "2026-12-18"
    field: /termination_date
  - name: third party as party
    set:
      /parties: [Fenwick Tal Advisory LLC, Ostrander Bank]
    field: /parties
  - name: notice_days null
    set: {/notice_days: null}
    field: /notice_days
  also:
  - name: parties reordered
    set:
      /parties: [Brightwater Mills Corp., Fenwick Tal Advisory LLC]
  - name: upper case
    set:
      "/parties/0": FENWICK TAL ADVISORY LLC
- id: c-lease
  spec: contract
  text: |
    EQUIPMENT LEASE

    Lessor: Coolabah Plant Hire Pty Ltd. Lessee: Merrin Civil Pty Ltd.

    1. Key details. Commencement Date: 15 April 2026. Term: 4 years. Expiry Date: 14 April 2030.
    Delivery date: 8 April 2026.

    2. Equipment. One tracked excavator, to be kept at Toowoomba, Queensland. Southgate Finance Pty Ltd
    holds a security interest in it.

    3. Relationship. The parties are independent contractors. Nothing here creates a partnership, agency
    or employment, and neither party may bind the other or use its name in publicity without approval.
    No delay in exercising a right waives it.

    4. Liability. Neither party is liable for lost profits or indirect loss. Each party's total
    liability is limited to the amounts paid in the eighteen (18) months before the claim arose, except
    in the case of fraud or personal injury.

    5. Rent. Rent is $3,850 a month plus GST, payable within 14 days of each tax invoice.

    6. Force Majeure. Neither party is responsible for delay caused by fire, flood, strike or other
    events beyond its reasonable control, provided that it informs the other within seven (7) days and
    takes reasonable steps to resume performance.

    7. Care. The Lessee must service the equipment every 3 months and report damage within 3 days.

    8. Confidentiality. Each party shall keep the other's non-public information secret, use it only to
    perform this Agreement, and disclose it only to staff and advisers who need to know it. This duty
    survives for five (5) years after this Agreement ends.

    9. Entire Agreement. This document is the whole agreement of the parties on its subject and replaces
    all earlier discussions. It may be changed only in writing signed by both. If any provision is held
    invalid, the rest remains in force.

    10. Assignment. Neither party may assign or subcontract its rights or duties without the prior
    written consent of the other, which shall not be unreasonably withheld, except to a successor to
    substantially all of its business.

    11. Early termination. The Lessee may terminate by 30 days written notice.

    12. Jurisdiction. The laws of Victoria apply to this Agreement.

    Executed as an agreement.

    Coolabah Plant Hire Pty Ltd    /s/ M. Orrin
    Merrin Civil Pty Ltd    /s/ J. Paska
  record:
    parties: [Coolabah Plant Hire Pty Ltd, Merrin Civil Pty Ltd]
    effective_date: "2026-04-15"
    term_months: 48
    termination_date: "2030-04-14"
    governing_law: Victoria
    notice_days: 30
    payment_terms_days: 14
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: 'effective_date: delivery'
    set:
      /effective_date: "2026-04-08"
    field: /effective_date
  - name: 'term_months: years as months'
    set: {/term_months: 4}
    field: /term_months
  - name: 'termination_date: digit slip'
    set:
      /termination_date: "2030-04-24"
    field: /termination_date
  - name: 'governing_law: site'
    set: {/governing_law: Queensland}
    field: /governing_law
  - name: 'notice_days: damage report'
    set: {/notice_days: 3}
    field: /notice_days
  - name: 'payment_terms_days: notice'
    set: {/payment_terms_days: 30}
    field: /payment_terms_days
  - name: third party as party
    set:
      /parties: [Coolabah Plant Hire Pty Ltd, Southgate Finance Pty Ltd]
    field: /parties
  - name: notice_days null
    set: {/notice_days: null}
    field: /notice_days
  also:
  - name: parties reordered
    set:
      /parties: [Merrin Civil Pty Ltd, Coolabah Plant Hire Pty Ltd]
  - name: upper case
    set:
      "/parties/0": COOLABAH PLANT HIRE PTY LTD
- id: c-evergreen
  spec: contract
  text: |
    JANITORIAL SERVICES AGREEMENT

    THIS AGREEMENT is made the 5th day of January, 2026 by Larchmont
    Cleaning Inc., of Gatineau, Quebec, and Pellam Galleries Ltd., of
    Ottawa.

    ARTICLE 1 - Services. The contractor shall clean nightly the premises
    that the client rents from Norcastle Realty Inc.

    ARTICLE 2 - Duration. This Agreement has no fixed term and continues
    until either party terminates it upon forty-five (45) days' prior
    written notice.

    ARTICLE 3 - Force Majeure. Neither party is responsible for delay
    caused by fire, flood, strike or other events beyond its reasonable
    control, provided that it informs the other within seven (7) days and
    takes reasonable steps to resume performance.

    ARTICLE 4 - Records. Each party shall keep accurate books relating to
    its performance for six (6) years, and shall make them available for
    inspection during ordinary business hours on five (5) business days'
    notice, at the cost of the party inspecting.

    ARTICLE 5 - Liability. Neither party is liable for lost profits or
    indirect loss. Each party's total liability is limited to the amounts
    paid in the eighteen (18) months before the claim arose, except in the
    case of fraud or personal injury.

    ARTICLE 6 - Assignment. Neither party may assign or subcontract its
    rights or duties without the prior written consent of the other, which
    shall not be unreasonably withheld, except to a successor to
    substantially all of its business.

    ARTICLE 7 - Confidentiality. Each party shall keep the other's
    non-public information secret, use it only to perform this Agreement,
    and disclose it only to staff and advisers who need to know it. This
    duty survives for five (5) years after this Agreement ends.

    ARTICLE 8 - Relationship. The parties are independent contractors.
    Nothing here creates a partnership, agency or employment, and neither
    party may bind the other or use its name in publicity without
    approval. No delay in exercising a right waives it.

    ARTICLE 9 - Charges. The monthly charge of $2,600 will not rise before
    January 31, 2027. Payment terms are net 15.

    ARTICLE 10 - Defects. Deficient work shall be remedied within ten (10)
    days after complaint.

    ARTICLE 11 - Governing Law. This Agreement shall be construed under
    the laws of the Province of Ontario.

    IN WITNESS WHEREOF the parties have signed.

    Larchmont Cleaning Inc.    /s/ S. Kemeny
    Pellam Galleries Ltd.    /s/ L. Denholt
  record:
    parties: [Larchmont Cleaning Inc., Pellam Galleries Ltd.]
    effective_date: "2026-01-05"
    governing_law: Ontario
    notice_days: 45
    payment_terms_days: 15
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: 'term_months: liability period'
    set: {/term_months: 18}
    field: /term_months
  - name: 'termination_date: price date'
    set:
      /termination_date: "2027-01-31"
    field: /termination_date
  - name: 'governing_law: address'
    set: {/governing_law: Quebec}
    field: /governing_law
  - name: 'notice_days: cure'
    set: {/notice_days: 10}
    field: /notice_days
  - name: 'payment_terms_days: notice'
    set: {/payment_terms_days: 45}
    field: /payment_terms_days
  - name: 'effective_date: day and month swapped'
    set:
      /effective_date: "2026-05-01"
    field: /effective_date
  - name: third party as party
    set:
      /parties: [Larchmont Cleaning Inc., Norcastle Realty Inc.]
    field: /parties
  - name: notice_days null
    set: {/notice_days: null}
    field: /notice_days
  also:
  - name: parties reordered
    set:
      /parties: [Pellam Galleries Ltd., Larchmont Cleaning Inc.]
  - name: upper case
    set:
      "/parties/0": LARCHMONT CLEANING INC.
- id: c-distribution
  spec: contract
  text: |
    # Distribution Agreement

    Tanjong Optics Pte. Ltd. (the "Company") and Vireo Medical Pvt Ltd (the "Distributor"), who exchanged samples on 20 November 2025, agree as follows with effect from 1 June 2026.

    **1.** Appointment. The Distributor may sell in India the lenses made for the Company by Halden Glassworks AS, and shall order 4,000 units by 31 March 2027.

    **2.** Term. The term is sixty (60) months and ends on 31 May 2031. Either party may terminate for convenience on one hundred eighty (180) days' notice. Remaining stock may be sold for 120 days afterwards.

    **3.** Relationship. The parties are independent contractors. Nothing here creates a partnership, agency or employment, and neither party may bind the other or use its name in publicity without approval. No delay in exercising a right waives it.

    **4.** Force Majeure. Neither party is responsible for delay caused by fire, flood, strike or other events beyond its reasonable control, provided that it informs the other within seven (7) days and takes reasonable steps to resume performance.

    **5.** Entire Agreement. This document is the whole agreement of the parties on its subject and replaces all earlier discussions. It may be changed only in writing signed by both. If any provision is held invalid, the rest remains in force.

    **6.** Payment. The Distributor shall pay each invoice within seventy-five (75) days.

    **7.** Assignment. Neither party may assign or subcontract its rights or duties without the prior written consent of the other, which shall not be unreasonably withheld, except to a successor to substantially all of its business.

    **8.** Liability. Neither party is liable for lost profits or indirect loss. Each party's total liability is limited to the amounts paid in the eighteen (18) months before the claim arose, except in the case of fraud or personal injury.

    **9.** Warranty. Lenses carry a 24-month warranty.

    **10.** Disputes. Arbitration shall take place in Hong Kong. The laws of Singapore govern this Agreement.

    **11.** Insurance. Each party shall maintain, with reputable insurers, such cover as a prudent business in its trade would carry, and shall supply a certificate within twenty-one (21) days of a written request.

    Signed by authorised officers.

    Tanjong Optics Pte. Ltd.    /s/ T. Valdry
    Vireo Medical Pvt Ltd    /s/ R. Amsel
  record:
    parties: [Tanjong Optics Pte. Ltd., Vireo Medical Pvt Ltd]
    effective_date: "2026-06-01"
    term_months: 60
    termination_date: "2031-05-31"
    governing_law: Singapore
    notice_days: 180
    payment_terms_days: 75
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: 'effective_date: earlier agreement'
    set:
      /effective_date: "2025-11-20"
    field: /effective_date
  - name: 'term_months: warranty'
    set: {/term_months: 24}
    field: /term_months
  - name: 'governing_law: territory'
    set: {/governing_law: India}
    field: /governing_law
  - name: 'notice_days: sell-off'
    set: {/notice_days: 120}
    field: /notice_days
  - name: 'payment_terms_days: digits swapped'
    set: {/payment_terms_days: 57}
    field: /payment_terms_days
  - name: 'termination_date: target date'
    set:
      /termination_date: "2027-03-31"
    field: /termination_date
  - name: third party as party
    set:
      /parties: [Tanjong Optics Pte. Ltd., Halden Glassworks AS]
    field: /parties
  - name: governing_law null
    set: {/governing_law: null}
    field: /governing_law
  also:
  - name: parties reordered
    set:
      /parties: [Vireo Medical Pvt Ltd, Tanjong Optics Pte. Ltd.]
  - name: upper case
    set:
      "/parties/0": TANJONG OPTICS PTE. LTD.
- id: c-maintenance
  spec: contract
  text: |
    MAINTENANCE CONTRACT No. 5581

    Ironvale Elevator Co., a Wisconsin corporation, and Juniper Court Apartments LP enter
    into this Agreement effective October 1, 2026.

    Section 1. Scope. The contractor shall maintain two elevators and complete a load test
    by April 15, 2027. Dunmore Management LLC will give access to the building.

    Section 2. Term. The initial term of one (1) year ends September 30, 2027. This
    Agreement shall renew on October 1, 2027 for two (2) further years unless cancelled in
    writing at least thirty (30) days before expiry.

    Section 3. Liability. Neither party is liable for lost profits or indirect loss. Each
    party's total liability is limited to the amounts paid in the eighteen (18) months
    before the claim arose, except in the case of fraud or personal injury.

    Section 4. Price. The owner shall pay $1,950 quarterly within 25 days of the invoice
    date.

    Section 5. Parts. Replacement parts are warranted for ninety (90) days.

    Section 6. Assignment. Neither party may assign or subcontract its rights or duties
    without the prior written consent of the other, which shall not be unreasonably
    withheld, except to a successor to substantially all of its business.

    Section 7. Relationship. The parties are independent contractors. Nothing here creates a
    partnership, agency or employment, and neither party may bind the other or use its name
    in publicity without approval. No delay in exercising a right waives it.

    Section 8. Confidentiality. Each party shall keep the other's non-public information
    secret, use it only to perform this Agreement, and disclose it only to staff and
    advisers who need to know it. This duty survives for five (5) years after this Agreement
    ends.

    Section 9. Records. Each party shall keep accurate books relating to its performance for
    six (6) years, and shall make them available for inspection during ordinary business
    hours on five (5) business days' notice, at the cost of the party inspecting.

    Section 10. Choice of Law. Illinois law controls, without regard to conflicts rules.

    Section 11. Insurance. Each party shall maintain, with reputable insurers, such cover as
    a prudent business in its trade would carry, and shall supply a certificate within
    twenty-one (21) days of a written request.

    Date signed: September 22, 2026

    Ironvale Elevator Co.    /s/ T. Valdry
    Juniper Court Apartments LP    /s/ R. Amsel
  record:
    parties: [Ironvale Elevator Co., Juniper Court Apartments LP]
    effective_date: "2026-10-01"
    term_months: 12
    termination_date: "2027-09-30"
    renewal_date: "2027-10-01"
    renewal_rule_evidence: "shall renew on October 1, 2027"
    governing_law: Illinois
    notice_days: 30
    payment_terms_days: 25
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: 'renewal_date: inspection date'
    set:
      /renewal_date: "2027-04-15"
    field: /renewal_date
  - name: 'term_months: renewal term'
    set: {/term_months: 24}
    field: /term_months
  - name: 'governing_law: incorporation'
    set: {/governing_law: Wisconsin}
    field: /governing_law
  - name: 'notice_days: warranty'
    set: {/notice_days: 90}
    field: /notice_days
  - name: 'payment_terms_days: notice'
    set: {/payment_terms_days: 30}
    field: /payment_terms_days
  - name: 'effective_date: signing'
    set:
      /effective_date: "2026-09-22"
    field: /effective_date
  - name: third party as party
    set:
      /parties: [Ironvale Elevator Co., Dunmore Management LLC]
    field: /parties
  - name: effective_date null
    set: {/effective_date: null}
    field: /effective_date
  also:
  - name: parties reordered
    set:
      /parties: [Juniper Court Apartments LP, Ironvale Elevator Co.]
  - name: upper case
    set:
      "/parties/0": IRONVALE ELEVATOR CO.
- id: c-de
  spec: contract
  text: |
    WARTUNGSVERTRAG

    Zwischen der Rehbach Datentechnik GmbH, Ulm (Auftragnehmer), und der Molkerei Ammertal
    AG, Tübingen (Auftraggeber), wird folgender Vertrag geschlossen.

    § 1 Gegenstand. Der Auftragnehmer wartet die Server und Arbeitsplätze des Auftraggebers.
    Er spielt Aktualisierungen ein, überwacht die Datensicherung und nimmt an Werktagen
    Störungsmeldungen entgegen. Die Sicherungen werden bei der Voltara Rechenzentrum GmbH in
    Linz, Österreich, gespeichert.

    § 2 Laufzeit. Der Vertrag tritt am 1. April 2026 in Kraft. Er hat eine Laufzeit von 36
    Monaten und endet am 31. März 2029. Jede Partei kann ihn mit einer Frist von 90 Tagen
    schriftlich kündigen.

    § 3 Vergütung. Die monatliche Pauschale beträgt 2.400,00 EUR zuzüglich Umsatzsteuer und
    bleibt bis zum 31. Dezember 2027 unverändert. Rechnungen sind innerhalb von 14 Tagen
    ohne Abzug zu zahlen. Reisekosten werden nur nach vorheriger Zustimmung erstattet.

    § 4 Mitwirkung. Der Auftraggeber gewährt Zugang zu seinen Räumen, benennt einen
    fachkundigen Ansprechpartner und stellt alle Informationen bereit, die für die Arbeiten
    erforderlich sind. Änderungen an den Systemen teilt er unverzüglich mit.

    § 5 Mängel. Mängel sind binnen 21 Tagen nach ihrer Anzeige zu beheben. Die
    Gewährleistung für Ersatzteile beträgt zwölf Monate ab Einbau.

    § 6 Haftung. Der Auftragnehmer haftet unbeschränkt bei Vorsatz und grober
    Fahrlässigkeit. Bei einfacher Fahrlässigkeit haftet er nur für die Verletzung
    wesentlicher Pflichten und nur in Höhe des vorhersehbaren Schadens.

    § 7 Geheimhaltung. Beide Parteien behandeln alle Geschäftsgeheimnisse vertraulich und
    verpflichten ihre Mitarbeiter entsprechend. Diese Pflicht besteht fünf Jahre nach
    Vertragsende fort. Überlassene Unterlagen sind auf Verlangen zurückzugeben oder zu
    vernichten.

    § 8 Schlussbestimmungen. Es gilt das Recht der Bundesrepublik Deutschland. Gerichtsstand
    ist Stuttgart. Änderungen bedürfen der Schriftform. Sollte eine Bestimmung unwirksam
    sein, bleibt der Vertrag im Übrigen wirksam. Mündliche Nebenabreden bestehen nicht, und
    jede Partei erhält eine unterzeichnete Ausfertigung.

    Ulm, den 16. März 2026

    Rehbach Datentechnik GmbH    /s/ T. Valdry
    Molkerei Ammertal AG    /s/ R. Amsel
  record:
    parties: [Rehbach Datentechnik GmbH, Molkerei Ammertal AG]
    effective_date: "2026-04-01"
    term_months: 36
    termination_date: "2029-03-31"
    governing_law: Deutschland
    notice_days: 90
    payment_terms_days: 14
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: 'effective_date: signing'
    set:
      /effective_date: "2026-03-16"
    field: /effective_date
  - name: 'term_months: warranty'
    set: {/term_months: 12}
    field: /term_months
  - name: 'governing_law: hosting place'
    set: {/governing_law: Österreich}
    field: /governing_law
  - name: 'notice_days: cure'
    set: {/notice_days: 21}
    field: /notice_days
  - name: 'payment_terms_days: notice'
    set: {/payment_terms_days: 90}
    field: /payment_terms_days
  - name: 'termination_date: price date'
    set:
      /termination_date: "2027-12-31"
    field: /termination_date
  - name: third party as party
    set:
      /parties: [Rehbach Datentechnik GmbH, Voltara Rechenzentrum GmbH]
    field: /parties
  - name: governing_law null
    set: {/governing_law: null}
    field: /governing_law
  also:
  - name: parties reordered
    set:
      /parties: [Molkerei Ammertal AG, Rehbach Datentechnik GmbH]
  - name: upper case
    set:
      "/parties/0": REHBACH DATENTECHNIK GMBH
- id: c-fr
  spec: contract
  text: |
    CONTRAT DE PRESTATIONS LOGISTIQUES

    Entre les soussignées Logistique Cévane SAS, dont le siège est à Nîmes, ci-après le
    Prestataire, et Maison Dorliac SA, dont le siège est à Lille, ci-après le Client, il a
    été convenu ce qui suit.

    Article 1 – Objet. Le Prestataire assure la réception, le stockage et l'expédition des
    marchandises du Client vers ses magasins en Belgique. Un premier inventaire
    contradictoire aura lieu le 30 novembre 2026.

    Article 2 – Durée. Le contrat prend effet le 1er février 2026 pour une durée de deux (2)
    ans et prend fin le 31 janvier 2028. Chaque partie peut le résilier moyennant un préavis
    de soixante (60) jours, par lettre recommandée.

    Article 3 – Prix. Le prix est de 11 euros hors taxes par palette et par mois. Les
    factures sont payables à 45 jours. Tout retard donne lieu à des pénalités et à une
    indemnité forfaitaire de 40 euros.

    Article 4 – Manquement. La partie défaillante dispose de quinze (15) jours après mise en
    demeure pour remédier à son manquement.

    Article 5 – Assurance. Le Prestataire déclare être assuré auprès de Assurances Périval
    SA. Il répond des pertes et des avaries survenues dans ses entrepôts, à l'exclusion de
    tout dommage indirect et des cas de force majeure.

    Article 6 – Confidentialité. Les parties gardent secrètes les informations échangées, et
    ne les communiquent qu'aux salariés qui ont besoin de les connaître. Cette obligation
    survit trente-six mois à la fin du contrat.

    Article 7 – Cession. Aucune partie ne peut céder ses droits sans l'accord écrit de
    l'autre. Toute modification fait l'objet d'un écrit signé, et la nullité d'une clause
    n'affecte pas les autres.

    Article 8 – Droit applicable. Le présent contrat est soumis au droit français. Tout
    litige relève du tribunal de commerce de Paris, après une tentative de règlement
    amiable.

    Fait à Nîmes, le 19 janvier 2026, en deux exemplaires.

    Logistique Cévane SAS    /s/ S. Kemeny
    Maison Dorliac SA    /s/ J. Paska
  record:
    parties: [Logistique Cévane SAS, Maison Dorliac SA]
    effective_date: "2026-02-01"
    term_months: 24
    termination_date: "2028-01-31"
    governing_law: France
    notice_days: 60
    payment_terms_days: 45
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: 'effective_date: signing'
    set:
      /effective_date: "2026-01-19"
    field: /effective_date
  - name: 'term_months: survival'
    set: {/term_months: 36}
    field: /term_months
  - name: 'governing_law: delivery place'
    set: {/governing_law: Belgique}
    field: /governing_law
  - name: 'notice_days: cure'
    set: {/notice_days: 15}
    field: /notice_days
  - name: 'payment_terms_days: notice'
    set: {/payment_terms_days: 60}
    field: /payment_terms_days
  - name: 'termination_date: inventory'
    set:
      /termination_date: "2026-11-30"
    field: /termination_date
  - name: third party as party
    set:
      /parties: [Logistique Cévane SAS, Assurances Périval SA]
    field: /parties
  - name: governing_law null
    set: {/governing_law: null}
    field: /governing_law
  also:
  - name: parties reordered
    set:
      /parties: [Maison Dorliac SA, Logistique Cévane SAS]
  - name: upper case
    set:
      "/parties/0": LOGISTIQUE CÉVANE SAS
- id: c-es
  spec: contract
  text: |
    CONTRATO DE SERVICIOS DE JARDINERÍA

    En Málaga, a 20 de abril de 2026, reunidos de una parte Viveros Almenara S.L. (el
    Proveedor) y de otra Hoteles Calaverde S.A. (el Cliente), se reconocen capacidad
    suficiente y acuerdan las siguientes cláusulas.

    1. Objeto. El Proveedor conservará los jardines del Cliente con personal y medios
    propios. Antes del 15 de septiembre de 2026 instalará un sistema de goteo fabricado en
    Portugal por Riegos Tavira Lda.

    2. Duración. El contrato entrará en vigor el 1 de mayo de 2026 y tendrá una duración de
    dieciocho (18) meses, finalizando el 31 de octubre de 2027. Cualquiera de las partes
    podrá resolverlo con un preaviso de treinta (30) días.

    3. Precio. El Cliente abonará 3.100 euros mensuales más impuestos. Las facturas se
    pagarán en un plazo de sesenta (60) días mediante transferencia bancaria.

    4. Garantía. Las plantas suministradas tienen una garantía de seis meses. Todo
    incumplimiento deberá subsanarse en los diez días siguientes a su comunicación.

    5. Personal. El Proveedor cumplirá sus obligaciones laborales y de prevención de
    riesgos, y mantendrá un seguro que cubra los daños causados a personas o bienes. No
    existirá relación laboral alguna entre sus empleados y el Cliente.

    6. Confidencialidad. Las partes guardarán secreto sobre la información que reciban, y la
    utilizarán solo para ejecutar los trabajos. Esta obligación subsistirá durante tres años
    tras la terminación.

    7. Cesión. Ninguna de las partes podrá ceder sus derechos sin el consentimiento escrito
    de la otra. Toda modificación deberá constar por escrito, y la nulidad de una cláusula
    no afectará a las demás.

    8. Ley aplicable. Este contrato se rige por las leyes de España. Las partes se someten a
    los juzgados de Málaga, con renuncia a cualquier otro fuero.

    Y en prueba de conformidad, lo firman por duplicado.

    Viveros Almenara S.L.    /s/ S. Kemeny
    Hoteles Calaverde S.A.    /s/ L. Denholt
  record:
    parties: [Viveros Almenara S.L., Hoteles Calaverde S.A.]
    effective_date: "2026-05-01"
    term_months: 18
    termination_date: "2027-10-31"
    governing_law: España
    notice_days: 30
    payment_terms_days: 60
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: 'effective_date: signing'
    set:
      /effective_date: "2026-04-20"
    field: /effective_date
  - name: 'term_months: warranty'
    set: {/term_months: 6}
    field: /term_months
  - name: 'governing_law: supplier place'
    set: {/governing_law: Portugal}
    field: /governing_law
  - name: 'notice_days: cure'
    set: {/notice_days: 10}
    field: /notice_days
  - name: 'payment_terms_days: notice'
    set: {/payment_terms_days: 30}
    field: /payment_terms_days
  - name: 'termination_date: milestone'
    set:
      /termination_date: "2026-09-15"
    field: /termination_date
  - name: third party as party
    set:
      /parties: [Viveros Almenara S.L., Riegos Tavira Lda.]
    field: /parties
  - name: notice_days null
    set: {/notice_days: null}
    field: /notice_days
  also:
  - name: parties reordered
    set:
      /parties: [Hoteles Calaverde S.A., Viveros Almenara S.L.]
  - name: upper case
    set:
      "/parties/0": VIVEROS ALMENARA S.L.
