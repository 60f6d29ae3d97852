- id: c-order-form
  spec: contract
  text: |
    ORDER FORM                                   Quote Q-04418
    Tessellate Metrics, Inc.                     Offer valid through: February 27, 2026
    400 Brannan Way, San Francisco, CA           Prepared by: Colby Nash

    Customer: Harrowgate Freight LLC             Bill To: Accounts Payable
    1800 Dock Street, Tacoma, WA                 ap@harrowgate.example

    Subscription Start Date   Subscription End Date   Initial Term   Payment Terms
    March 1, 2026             February 29, 2028       24 months      Net 45

    Product                     Qty    Annual unit price    Annual fee
    Analytics Enterprise seat    60              $540.00    $32,400.00
    Premier Support               1            $4,800.00     $4,800.00
    Total annual fees                                       $37,200.00

    Terms
    1. This Order Form is the whole agreement between Tessellate Metrics, Inc. ("Tessellate") and the Customer named above, and takes effect on the Subscription Start Date. Terms printed on a purchase order have no effect, even if Tessellate accepts that order.
    2. Fees are invoiced annually in advance and exclude sales and use taxes. Customer must raise any good faith dispute within 15 days of the invoice date. Tessellate may suspend the service if an undisputed amount is more than 20 days overdue.
    3. The subscription automatically renews for successive 12-month periods unless either party gives notice of non-renewal at least 60 days before the end of the current term. Renewal prices will not rise by more than 5% over the prior year.
    4. Seats added during the term are charged pro rata and end on the same day as the existing seats. Quantities cannot be reduced during a term. Seats may be reassigned but may not be shared between individuals.
    5. Tessellate will make the service available 99.9% of each calendar month, excluding maintenance announced 48 hours ahead. Service credits are the only remedy for downtime and are capped at one tenth of the monthly fee.

    Q-04418 | Confidential | Page 1 of 2

    6. Customer owns its data. Tessellate will keep it available for export for 30 days after expiry and then delete it. Tessellate will not use that data for any purpose other than providing the service. Each party will protect the other's confidential information with reasonable care, and will report any security incident affecting it within 72 hours.
    7. Neither party is liable for indirect loss, and each party's total liability is limited to the fees paid in the 12 months before the claim.
    8. This Order Form is governed by the laws of the State of Delaware. The courts of San Francisco County, California have exclusive jurisdiction.

    Tessellate Metrics, Inc.            Harrowgate Freight LLC
    By: /s/ Irene Vasko                 By: /s/ Paul Okimoto
    Date: 2/19/2026                     Date: 2/23/2026
  record:
    parties:
    - Tessellate Metrics, Inc.
    - Harrowgate Freight LLC
    effective_date: "2026-03-01"
    term_months: 24
    termination_date: "2028-02-29"
    renewal_rule_evidence: "The subscription automatically renews for successive 12-month periods"
    renewal_date: "2028-03-01"
    governing_law: Delaware
    notice_days: 60
    payment_terms_days: 45
    evidence:
    - field: /effective_date
      source_text: "March 1, 2026"
    - field: /governing_law
      source_text: laws of the State of Delaware
    missing_fields: []
    conflict_details: null
    conflict_detected: false
  faults:
  - name: governing_law given as California
    set:
      /governing_law: California
    field: /governing_law
  - name: "term_months given as 12"
    set:
      /term_months: 12
    field: /term_months
- id: c-uk-cleaning
  spec: contract
  text: |
    DATED 12 MAY 2026

    (1) BRIGHTMOOR FACILITIES LIMITED
    (2) ALDWICK DENTAL PARTNERS LLP

    CLEANING SERVICES AGREEMENT

    THIS AGREEMENT is made on 12 May 2026 BETWEEN Brightmoor Facilities
    Limited (company number 08844182) whose registered office is at 4 Canal
    Wharf, Leeds (the "Contractor") and Aldwick Dental Partners LLP of 27
    Park Parade, Harrogate (the "Client").

    1  COMMENCEMENT AND DURATION
    1.1  This Agreement takes effect on 1 June 2026 (the "Commencement
    Date") and continues for three (3) years, expiring on 31 May 2029.
    1.2  Any further period of service requires a new written agreement.
    1.3  Either party may terminate this Agreement by giving not less than
    ninety (90) days' written notice to the other.

    2  SERVICES
    2.1  The Contractor shall clean the surgery each weekday between 18:30
    and 21:00, other than on bank holidays, and shall carry out a deep clean
    every six months. It shall supply all labour, equipment and materials.
    2.2  The Contractor shall put right any defective work reported to it
    within 2 days at no cost to the Client. Clinical waste and sharps are
    outside the scope of the services and must not be handled by its staff.

    3  CHARGES
    3.1  The Client shall pay £1,840 per month plus VAT, invoiced in arrears.
    Each invoice is payable within thirty (30) days of its date.
    3.2  The charges shall be reviewed on 1 April 2027 and yearly after that
    in line with the Consumer Prices Index. Late sums bear interest at 4% a
    year above base rate, accruing daily until the day of payment.

                                  - 1 -
    Brightmoor / Aldwick                              Execution version

    4  STAFF AND INSURANCE
    4.1  The Contractor shall vet all staff who hold keys, and shall keep
    public liability cover of at least £5,000,000 for each occurrence.
    4.2  For 6 months after this Agreement ends the Client shall not solicit
    any person who has been engaged in providing the services.

    5  GENERAL
    5.1  A party in material breach shall remedy it within 14 days of being
    asked to do so. Nothing in this Agreement limits liability for death or
    personal injury caused by negligence, or for fraud.
    5.2  A person who is not a party has no rights under the Contracts
    (Rights of Third Parties) Act 1999 to enforce any of its terms.
    5.3  This Agreement is governed by the law of England and Wales, whose
    courts have exclusive jurisdiction.

    Signed by Gareth Plumb, Director, for the Contractor
    Signed by Dr Meera Aldwick, Member, for the Client
  record:
    parties:
    - Brightmoor Facilities Limited
    - Aldwick Dental Partners LLP
    effective_date: "2026-06-01"
    term_months: 36
    termination_date: "2029-05-31"
    renewal_rule_evidence: null
    renewal_date: null
    governing_law: England and Wales
    notice_days: 90
    payment_terms_days: 30
    evidence:
    - field: /effective_date
      source_text: "takes effect on 1 June 2026"
    - field: /governing_law
      source_text: governed by the law of England and Wales
    missing_fields:
    - renewal_rule_evidence
    - renewal_date
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "effective_date given as 2026-05-12"
    set:
      /effective_date: "2026-05-12"
    field: /effective_date
  - name: "notice_days given as 14"
    set:
      /notice_days: 14
    field: /notice_days
- id: c-nda
  spec: contract
  text: |
    Envelope ID: 41B8C0E2-77A0-4418-9D31-6F1A22C08E2B

    MUTUAL NON-DISCLOSURE AGREEMENT

    This Mutual Non-Disclosure Agreement is entered into as of the 9th day of
    September, 2026 (the "Effective Date") by and between Corvane Biologics,
    Inc., a Delaware corporation with offices in Cambridge, Massachusetts, and
    Ostrander Instruments GmbH, a German company with offices in Jena.

    WHEREAS the parties met on August 18, 2026 and wish to explore the joint
    development of a benchtop cell counter (the "Purpose"), they agree:

    1. Confidential Information. This means any technical or business infor-
    mation that one party discloses to the other and that is marked as confi-
    dential or would reasonably be understood to be so. Oral disclosures shall
    be summarized in writing within twenty (20) days, but a failure to do so
    does not remove their protection.

    2. Exclusions. The obligations below do not apply to information that is
    or becomes public without fault of the recipient, was already known to the
    recipient, is lawfully received from a third party, or is independently
    developed without use of the disclosure.

    3. Use and Care. The recipient shall use Confidential Information only for
    the Purpose, shall protect it with at least reasonable care, and shall
    share it only with employees and advisers who need to know it and are bound
    by like duties. Samples shall not be analyzed or reverse engineered.

    4. Compelled Disclosure. A recipient ordered by a court to disclose shall,
    where lawful, tell the discloser promptly and disclose only what is required.

    5. Term. This Agreement remains in force for two (2) years from the Effec-
    tive Date, unless either party ends it sooner on thirty (30) days' prior
    written notice. The duties of confidence survive for five (5) years after
    it ends, and for trade secrets as long as they remain such.

    Envelope ID: 41B8C0E2-77A0-4418-9D31-6F1A22C08E2B

    6. Return. Within ten (10) days of a request the recipient shall return or
    destroy all copies, except one that its counsel may keep for compliance.

    7. No License. All information is provided as is. Nothing here grants any
    right under a patent or copyright, or obliges either party to buy, sell or
    enter into any further agreement. Each party bears its own costs.

    8. Law. The laws of the Commonwealth of Massachusetts govern this Agree-
    ment, without regard to conflict of laws rules. Either party may seek an
    injunction in any competent court without posting a bond.

    CORVANE BIOLOGICS, INC.          OSTRANDER INSTRUMENTS GMBH
    Name: Leah Quintero              Name: Dr. Ulf Mahnke
    Title: VP Research               Title: Managing Director
  record:
    parties:
    - Corvane Biologics, Inc.
    - Ostrander Instruments GmbH
    effective_date: "2026-09-09"
    term_months: 24
    termination_date: "2028-09-08"
    renewal_rule_evidence: null
    renewal_date: null
    governing_law: Massachusetts
    notice_days: 30
    payment_terms_days: null
    evidence:
    - field: /effective_date
      source_text: "as of the 9th day of"
    - field: /governing_law
      source_text: laws of the Commonwealth of Massachusetts
    missing_fields:
    - renewal_rule_evidence
    - renewal_date
    - payment_terms_days
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "term_months given as 60"
    set:
      /term_months: 60
    field: /term_months
  - name: governing_law given as Delaware
    set:
      /governing_law: Delaware
    field: /governing_law
- id: c-de-wartung
  spec: contract
  text: |
    Wartungsvertrag Nr. W-2026-118

    zwischen
    Aufzugtechnik Lohmeyer GmbH, Industriestraße 40, 33689 Bielefeld
    – nachfolgend „Auftragnehmer“ –
    und
    Wohnbau Senneblick eG, Am Markt 7, 33602 Bielefeld
    – nachfolgend „Auftraggeber“ –

    § 1 Gegenstand
    Der Auftragnehmer übernimmt die Wartung der beiden Personenaufzüge im Haus Am Markt 7 (Baujahr 2011, Tragkraft je 630 kg). Die Wartung erfolgt alle drei Monate während der üblichen Arbeitszeit und umfasst das Prüfen, Reinigen, Schmieren und Einstellen aller sicherheitsrelevanten Teile. Ersatzteile und die Beseitigung von Schäden durch Vandalismus werden gesondert nach Aufwand berechnet.

    § 2 Störungen
    Der Notdienst ist an allen Tagen rund um die Uhr erreichbar. Eingeschlossene Personen werden innerhalb von 30 Minuten befreit. Sonstige Störungen werden spätestens am folgenden Werktag bearbeitet. Über jeden Einsatz erhält der Auftraggeber einen schriftlichen Bericht, der die ausgeführten Arbeiten und die festgestellten Mängel nennt.

    § 3 Vergütung
    Die Pauschale beträgt jährlich 3.480,00 EUR zuzüglich der gesetzlichen Umsatzsteuer und wird vierteljährlich berechnet. Rechnungen sind innerhalb von 14 Tagen ohne Abzug zahlbar. Ändern sich die tariflichen Löhne, so kann die Pauschale frühestens zum 01.07.2027 im gleichen Verhältnis angepasst werden.

    § 4 Laufzeit und Kündigung
    Der Vertrag beginnt am 01.07.2026 und hat eine Laufzeit von 24 Monaten. Er verlängert sich jeweils um ein weiteres Jahr, wenn er nicht mit einer Frist von 90 Tagen zum Ende der Laufzeit schriftlich gekündigt wird. Das Recht zur Kündigung aus wichtigem Grund bleibt unberührt.

    Seite 1 von 2                    Wartungsvertrag W-2026-118

    § 5 Pflichten des Auftraggebers
    Der Auftraggeber gewährt den Monteuren jederzeit freien Zugang zum Schacht und zum Maschinenraum. Er meldet Störungen unverzüglich und lässt Arbeiten an den Anlagen nicht ohne vorherige Abstimmung durch Dritte ausführen. Die Gebühren der Überwachungsstelle für die wiederkehrenden Prüfungen trägt er selbst. Er benennt eine verantwortliche Person, die die Anlagen wöchentlich in Augenschein nimmt und das Ergebnis festhält. Einen Wechsel des Eigentümers oder der Verwaltung teilt er dem Auftragnehmer rechtzeitig mit.

    § 6 Haftung
    Der Auftragnehmer haftet unbeschränkt für Vorsatz und grobe Fahrlässigkeit sowie für die Verletzung von Leben, Körper und Gesundheit. Im Übrigen ist die Haftung auf den vorhersehbaren Schaden begrenzt. Ansprüche wegen Mängeln verjähren in zwölf Monaten ab der Abnahme der jeweiligen Leistung.

    § 7 Schlussbestimmungen
    Es gilt das Recht der Bundesrepublik Deutschland. Gerichtsstand ist Bielefeld. Änderungen und Ergänzungen bedürfen der Schriftform; mündliche Nebenabreden bestehen nicht. Sollte eine Bestimmung unwirksam sein, so bleibt der Vertrag im Übrigen wirksam. Jede Partei erhält eine von beiden Seiten unterzeichnete Ausfertigung dieses Vertrages.

    Bielefeld, den 16.06.2026
    gez. Karin Lohmeyer              gez. Henning Strate
    Geschäftsführerin                Vorstand
  record:
    parties:
    - Aufzugtechnik Lohmeyer GmbH
    - Wohnbau Senneblick eG
    effective_date: "2026-07-01"
    term_months: 24
    termination_date: "2028-06-30"
    renewal_rule_evidence: Er verlängert sich jeweils um ein weiteres Jahr
    renewal_date: "2028-07-01"
    governing_law: Deutschland
    notice_days: 90
    payment_terms_days: 14
    evidence:
    - field: /effective_date
      source_text: "Der Vertrag beginnt am 01.07.2026"
    - field: /governing_law
      source_text: Recht der Bundesrepublik Deutschland
    missing_fields: []
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "effective_date given as 2026-06-16"
    set:
      /effective_date: "2026-06-16"
    field: /effective_date
  - name: "payment_terms_days given as 90"
    set:
      /payment_terms_days: 90
    field: /payment_terms_days
- id: c-au-hire
  spec: contract
  text: |
    EQUIPMENT HIRE AGREEMENT                     No. EH-22071

    KEY DETAILS
    Item 1  Owner              Ironbark Plant Hire Pty Ltd (ACN 118 441 882)
    Item 2  Hirer              Gilmour Civil Pty Ltd (ACN 604 773 019)
    Item 3  Equipment          8 tonne excavator, serial 44188, three buckets
    Item 4  Site               Lot 12 Quarry Road, Toowoomba
    Item 5  Commencement Date  16/02/2026
    Item 6  Term               18 months
    Item 7  Expiry Date        15/08/2027
    Item 8  Hire Fee           $4,950 per month including GST
    Item 9  Payment            21 days from invoice
    Item 10 Bond               $9,900

    CONDITIONS
    A. Hire. The Owner hires the Equipment to the Hirer for the Term. This
    agreement starts on the Commencement Date and does not renew. Title stays
    with the Owner at all times and the Hirer holds the Equipment as bailee only.
    B. Use. The Hirer must keep the Equipment at the Site, allow only competent
    operators to use it, and carry out the daily checks that the manufacturer
    recommends. Use above 160 engine hours in a month is charged at $38 an hour.
    C. Servicing. The Owner will service the Equipment every 500 hours at its own
    cost. The Hirer pays for fuel, grease, teeth and damage to tracks. If a
    breakdown that the Hirer did not cause lasts more than 3 days, the Hire Fee
    abates until the Equipment is repaired or replaced.
    D. Risk. Risk passes on delivery. The Hirer must insure the Equipment for
    $145,000, note the interest of the Owner on the policy, and report any theft
    or accident within 24 hours.
    E. Security interest. The Owner may register its interest under the Personal
    Property Securities Act 2009. The Hirer must not sell, charge, lend or part
    with possession of the Equipment.

    Initials: ____ / ____                                   Page 1

    F. Ending early. Either party may end this agreement by giving 45 days written
    notice. The Owner may enter the Site and take back the Equipment at once if the
    Hirer becomes insolvent or abandons it.
    G. Return. The Hirer must return the Equipment clean, full of fuel and in good
    order, fair wear and tear excepted. The Owner will refund the Bond within 10
    days of return, less any amount properly owing.
    H. Law. The law of Queensland applies to this agreement. The parties must try
    mediation in Brisbane before either of them starts court proceedings.
    Any change to this agreement must be in writing and signed by both parties.

    Executed on 10/02/2026
    For the Owner: Col Petrie, Director      For the Hirer: Tess Gilmour, Director
  record:
    parties:
    - Ironbark Plant Hire Pty Ltd
    - Gilmour Civil Pty Ltd
    effective_date: "2026-02-16"
    term_months: 18
    termination_date: "2027-08-15"
    renewal_rule_evidence: null
    renewal_date: null
    governing_law: Queensland
    notice_days: 45
    payment_terms_days: 21
    evidence:
    - field: /effective_date
      source_text: "Commencement Date  16/02/2026"
    - field: /governing_law
      source_text: The law of Queensland applies
    missing_fields:
    - renewal_rule_evidence
    - renewal_date
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "termination_date given as 2027-05-18"
    set:
      /termination_date: "2027-05-18"
    field: /termination_date
  - name: "payment_terms_days given as 10"
    set:
      /payment_terms_days: 10
    field: /payment_terms_days
- id: c-letter
  spec: contract
  text: |
    Fennimore Advisory LLC
    210 Pearl Street, Suite 900, Denver, Colorado 80203

    October 5, 2026

    Ms. Rosalind Achebe, Chief Executive Officer
    Juniper Ridge Foods, Inc.
    55 Orchard Lane, Boise, Idaho 83702

    Re: Engagement for outsourced controller services

    Dear Rosalind:

    Thank you for meeting with us on September 22, 2026. This letter is the agreement between Fennimore Advisory LLC ("we") and Juniper Ridge Foods, Inc. ("you"), and is effective as of October 15, 2026.

    What we will do. We will close your books each month, reconcile your bank and card accounts, maintain a thirteen-week cash forecast, and deliver a management report within 12 days after each month end. We will also prepare the quarterly covenant certificate for your lender, Sawtooth Community Bank. We will not audit or review your financial statements, and our work cannot be relied on to detect fraud.

    What you will do. You will give us timely access to your records and staff, and name one officer to oversee our work. You remain responsible for all management decisions, for approving payments, and for the accuracy of the information that you give us.

    Fees. Our fee is $6,500 per month. Special projects are billed at $240 per hour with your prior approval. Travel is billed at cost. Invoices are due within fifteen (15) days of receipt. We may pause our work if an account is 60 days past due, and we are not responsible for any deadline missed as a result.

    Ms. Rosalind Achebe
    October 5, 2026
    Page 2

    Duration. The engagement has no fixed term and continues until either of us ends it with thirty (30) days' written notice. You will pay for the work done up to the last day. We keep our working papers for seven years and will return your original records on request. Electronic copies are provided at no extra charge.

    Confidentiality and staff. We will keep your information in confidence, except where the law requires disclosure. If you hire one of our employees during the engagement or within 12 months after it, you will pay a placement fee of one quarter of that person's annual salary.

    Liability and law. Our liability is limited to the fees you paid in the six months before the claim arose. Colorado law governs this letter.

    If this matches your understanding, please sign below and return a copy.

    Sincerely,
    /s/ Walter Fennimore, Managing Member

    ACCEPTED: Juniper Ridge Foods, Inc.
    /s/ Rosalind Achebe      October 8, 2026
  record:
    parties:
    - Fennimore Advisory LLC
    - Juniper Ridge Foods, Inc.
    effective_date: "2026-10-15"
    term_months: null
    termination_date: null
    renewal_rule_evidence: null
    renewal_date: null
    governing_law: Colorado
    notice_days: 30
    payment_terms_days: 15
    evidence:
    - field: /effective_date
      source_text: "effective as of October 15, 2026"
    - field: /governing_law
      source_text: Colorado law governs this letter
    missing_fields:
    - term_months
    - termination_date
    - renewal_rule_evidence
    - renewal_date
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "parties/1 given as Sawtooth Community Bank"
    set:
      "/parties/1": Sawtooth Community Bank
    field: "/parties/1"
  - name: "term_months given as 12"
    set:
      /term_months: 12
    field: /term_months
- id: c-fr-infogerance
  spec: contract
  text: |
    CONTRAT D'INFOGÉRANCE N° 2026-044

    ENTRE LES SOUSSIGNÉES :
    Orbelis Réseaux SAS, au capital de 80 000 euros, dont le siège est 14 quai de la Fosse à Nantes, représentée par M. Yann Kerloch, ci-après « le Prestataire »,
    ET
    Biscuiterie Maugendre SARL, dont le siège est 3 route de Clisson à Vertou, représentée par Mme Élise Maugendre, ci-après « le Client ».

    Article 1 – Objet
    Le Prestataire assure la supervision, la sauvegarde et la maintenance des deux serveurs et des trente-cinq postes de travail du Client. L'assistance est ouverte du lundi au vendredi, de 8 h à 18 h. La fourniture de matériel et le développement de logiciels ne sont pas compris et font l'objet d'un devis séparé.

    Article 2 – Durée
    Le présent contrat prend effet le 1er avril 2026 pour une durée de trente-six (36) mois, soit jusqu'au 31 mars 2029. Il se renouvelle ensuite par tacite reconduction pour des périodes de douze mois, sauf dénonciation par lettre recommandée moyennant un préavis de soixante (60) jours.

    Article 3 – Prix
    La redevance mensuelle est de 1 450 € hors taxes. Les factures sont payables à 30 jours par virement. Tout retard entraîne des pénalités égales à trois fois le taux d'intérêt légal, ainsi qu'une indemnité forfaitaire de 40 €. Le prix est révisé chaque année au mois de janvier, dans la limite de 3 %.

    Article 4 – Niveaux de service
    Le Prestataire intervient dans les quatre heures en cas de panne bloquante et le jour ouvré suivant dans les autres cas. Les sauvegardes sont quotidiennes et conservées pendant 90 jours dans un centre situé en Belgique. Un essai de restauration est réalisé chaque semestre et donne lieu à un compte rendu écrit.

    Paraphes : YK / EM                                   1/2

    Article 5 – Confidentialité et responsabilité
    Chaque partie garde secrètes les informations reçues de l'autre pendant le contrat et deux ans après son terme. Le Prestataire est tenu d'une obligation de moyens. Sa responsabilité est limitée aux sommes versées au cours de l'année précédant le dommage, sauf faute lourde.

    Article 6 – Réversibilité
    À la fin du contrat, le Prestataire restitue sous 15 jours les données, les accès et la documentation, sans frais pour le Client.

    Article 7 – Loi applicable
    Le contrat est soumis au droit français. À défaut d'accord amiable, le tribunal de commerce de Nantes est seul compétent.

    Fait à Nantes, le 18 mars 2026, en deux exemplaires.
    Yann Kerloch                     Élise Maugendre
  record:
    parties:
    - Orbelis Réseaux SAS
    - Biscuiterie Maugendre SARL
    effective_date: "2026-04-01"
    term_months: 36
    termination_date: "2029-03-31"
    renewal_rule_evidence: Il se renouvelle ensuite par tacite reconduction pour des périodes de douze mois
    renewal_date: "2029-04-01"
    governing_law: France
    notice_days: 60
    payment_terms_days: 30
    evidence:
    - field: /effective_date
      source_text: "prend effet le 1er avril 2026"
    - field: /governing_law
      source_text: soumis au droit français
    missing_fields: []
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "notice_days given as 90"
    set:
      /notice_days: 90
    field: /notice_days
  - name: governing_law given as Belgique
    set:
      /governing_law: Belgique
    field: /governing_law
- id: c-distribution-ocr
  spec: contract
  text: |2
                      D I S T R I B U T I O N   A G R E E M E N T

    THIS AGREEMENT, effective January 15, 2026, is made among PELLUCID OPTICS
    PTE. LTD., a Singapore company ("Supplier"), KESTREL MEDICAL TRADING
    LIMITED, a Hong Kong company ("Distributor"), and KESTREL HOLDINGS
    LIMITED ("Guarantor").

    1.  APPOlNTMENT.  Supplier appoints Distributor as its sole distributor of
    surgical loupes and headlights in Hong Kong and Macau. Distributor buys
    and resells for its own account and has no authority to bind Supplier. It
    shall not actively seek customers outside that territory.

    2.  ORDERS.  Distributor shall send a rolling six-month forecast each
    quarter. Supplier shall accept or decline each order within 5 days and
    ship within 40 days of acceptance, FCA Singapore. Distributor shall buy
    goods worth at least US$250,000 by December 31, 2026, failing which
    Supplier may make the appointment non-exclusive.

    3.  PRICE AND PAYMENT.  Prices are Supplier's list prices less 35%.
    Payment is due sixty (60) days from the date of invoice, in US dollars,
    without set-off. Supplier may change its list prices once in each
    calendar year, but not for orders that it has already accepted.

    4.  WARRANTY.  Supplier warrants the goods against defects for eighteen
    (18) months from shipment, and will at its option repair or replace those
    that fail. Visible damage must be reported within 7 days of arrival.

                                      -1-
    01/20/2026 14:02 FAX 6555 0188                                  002/002

    5.  TERM.  The initial term is one (1) year.  This Agreement shall renew
    automatically on each anniversary of its effective date unless Supplier or
    Distributor gives one hundred twenty (120) days' prior written notice of
    non-renewal.  Afterwards Distributor may sell off remaining stock for up
    to three months, unless Supplier chooses to buy it back at cost.

    6.  REGULATORY.  Distributor shall hold all local permits, keep records
    that allow each unit to be traced for ten years, and pass on any complaint
    about safety without delay. Supplier bears the cost of any recall caused
    by a defect in manufacture.

    7.  GUARANTEE.  Guarantor, as principal obligor, guarantees the payment of
    every sum that Distributor owes under this Agreement. No indulgence given
    to Distributor releases Guarantor.

    8.  G0VERNING LAW.  This Agreement is governed by the laws of Singapore.
    Disputes shall be finally settled by a single arbitrator sitting in Hong
    Kong, in the English language.

    IN WITNESS WHEREOF the parties have signed by their authorised officers.
    Supplier: Tan Wei Lun     Distributor: Agnes Kwok     Guarantor: Victor Kwok
  record:
    parties:
    - PELLUCID OPTICS PTE. LTD.
    - KESTREL MEDICAL TRADING LIMITED
    - KESTREL HOLDINGS LIMITED
    effective_date: "2026-01-15"
    term_months: 12
    termination_date: "2027-01-14"
    renewal_rule_evidence: |-
      This Agreement shall renew
      automatically on each anniversary of its effective date
    renewal_date: "2027-01-15"
    governing_law: Singapore
    notice_days: 120
    payment_terms_days: 60
    evidence:
    - field: /effective_date
      source_text: "effective January 15, 2026"
    - field: /governing_law
      source_text: governed by the laws of Singapore
    missing_fields: []
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "renewal_date given as 2026-12-31"
    set:
      /renewal_date: "2026-12-31"
    field: /renewal_date
  - name: "payment_terms_days given as 40"
    set:
      /payment_terms_days: 40
    field: /payment_terms_days
