- id: 'insurance-certificate-1'
  spec: &id001
    type: object
    properties:
      certificate_number:
        anyOf:
        - type: string
        - type: 'null'
        title: Certificate Number
        default: null
      issue_date:
        type: string
        format: date
        title: Issue Date
      insured_name:
        type: string
        title: Insured Name
      insured_address:
        type: string
        title: Insured Address
      broker:
        anyOf:
        - type: string
        - type: 'null'
        title: Broker
        default: null
      certificate_holder:
        anyOf:
        - type: string
        - type: 'null'
        title: Certificate Holder
        default: null
      policies:
        type: array
        items:
          $ref: '#/$defs/Policy'
        title: Policies
      additional_insured:
        type: boolean
        title: Additional Insured
    required:
    - issue_date
    - insured_name
    - insured_address
    - policies
    - additional_insured
    title: InsuranceCertificate
    $defs:
      Policy:
        type: object
        properties:
          insurer:
            type: string
            title: Insurer
          policy_number:
            type: string
            title: Policy Number
          effective_date:
            type: string
            format: date
            title: Effective Date
          expiration_date:
            type: string
            format: date
            title: Expiration Date
          limit:
            type: number
            title: Limit
          deductible:
            anyOf:
            - type: number
            - type: 'null'
            title: Deductible
            default: null
        required:
        - insurer
        - policy_number
        - effective_date
        - expiration_date
        - limit
        title: Policy
  options:
    locale: en-US
  text: |
    CERTIFICATE OF LIABILITY INSURANCE          DATE (MM/DD/YYYY)
                                                07/08/2026
    PRODUCER                     INSURER(S) AFFORDING COVERAGE
    Gable & Rusk Agency          INSURER A: Ironbark Casualty Co
    55 Elm St, Albany NY         INSURER B: Tern Mutual

    INSURED
    Delmar Roofing LLC
    310 Canal Rd
    Troy, NY 12180

    COVERAGES        CERTIFICATE NUMBER: 26-04418
    INSR TYPE      POLICY NUMBER POLICY EFF POLICY EXP LIMITS
    A    GENERAL   GL 5520918    07/01/2026 07/01/2027 EACH OCCURRENCE $1,000,000
         LIABILITY                                     MED EXP         $5,000
                                                       AGGREGATE       $2,000,000
    B    AUTO      CA-77310-02   03/15/2026 03/15/2027 COMBINED SINGLE $500,000

    DESCRIPTION OF OPERATIONS
    Holder is an additional insured under written contract.

    CERTIFICATE HOLDER           CANCELLATION
    Vantry Property Group        Notice will be delivered under
    9 State St, Albany NY        the policy provisions.
                                 AUTHORIZED REPRESENTATIVE: P. Gable
  record:
    certificate_number: '26-04418'
    issue_date: '2026-07-08'
    insured_name: Delmar Roofing LLC
    insured_address: '310 Canal Rd, Troy, NY 12180'
    broker: Gable & Rusk Agency
    certificate_holder: Vantry Property Group
    policies:
    - insurer: Ironbark Casualty Co
      policy_number: 'GL 5520918'
      effective_date: '2026-07-01'
      expiration_date: '2027-07-01'
      limit: 1000000
      deductible: null
    - insurer: Tern Mutual
      policy_number: 'CA-77310-02'
      effective_date: '2026-03-15'
      expiration_date: '2027-03-15'
      limit: 500000
      deductible: null
    additional_insured: true
  faults:
  - name: 'wrong scale /policies/1/limit'
    set:
      '/policies/1/limit': 5000000
    field: '/policies/1/limit'
  - name: 'dropped row /policies/1'
    remove:
    - '/policies/1'
    field: /policies
  - name: neighbouring value /insured_name
    set:
      /insured_name: Vantry Property Group
    field: /insured_name
  - name: null for a printed value /certificate_number
    set:
      /certificate_number: null
    field: /certificate_number
- id: 'insurance-certificate-2'
  spec: *id001
  options:
    locale: en-GB
  text: |
    Sallow Insurance Brokers
    2 Corn Exchange, Norwich

    3rd March 2026

    TO WHOM IT MAY CONCERN

    Our client: Bright Acre Landscapes Ltd
    of Unit 6, Fen Lane, Diss IP22 4GT

    We confirm that the following cover is in force.

    Employers' Liability
      Insurer:    Wyvern General plc
      Policy no:  EL/903112
      Period:     1st March 2026 to 28th February 2027
      Limit:      £10 million any one event

    Public Liability
      Insurer:    Marlin Underwriting
      Policy no:  PL/44870X
      Period:     1st March 2026 to 28th February 2027
      Limit:      £2.5m       Excess: £500

    Yours faithfully, Dawn Petrie
  record:
    certificate_number: null
    issue_date: '2026-03-03'
    insured_name: Bright Acre Landscapes Ltd
    insured_address: 'Unit 6, Fen Lane, Diss IP22 4GT'
    broker: Sallow Insurance Brokers
    certificate_holder: null
    policies:
    - insurer: Wyvern General plc
      policy_number: 'EL/903112'
      effective_date: '2026-03-01'
      expiration_date: '2027-02-28'
      limit: 10000000
      deductible: null
    - insurer: Marlin Underwriting
      policy_number: 'PL/44870X'
      effective_date: '2026-03-01'
      expiration_date: '2027-02-28'
      limit: 2500000
      deductible: 500
    additional_insured: false
  faults:
  - name: 'wrong scale /policies/1/limit'
    set:
      '/policies/1/limit': 250000
    field: '/policies/1/limit'
  - name: 'null for a printed value /policies/1/deductible'
    set:
      '/policies/1/deductible': null
    field: '/policies/1/deductible'
  - name: 'shifted date /policies/0/expiration_date'
    set:
      '/policies/0/expiration_date': '2027-03-01'
    field: '/policies/0/expiration_date'
  - name: 'digit slip /policies/0/policy_number'
    set:
      '/policies/0/policy_number': 'EL/903121'
    field: '/policies/0/policy_number'
- id: 'insurance-certificate-3'
  spec: *id001
  text: |
    Rigiblick Versicherungen AG
    Postfach, 6002 Luzern

    Versicherungsbestätigung Nr. VB-71904

    Versicherungsnehmer
    Schreinerei Amstutz GmbH
    Dorfstrasse 44
    6370 Stans

    Betriebshaftpflicht
    Police              14.882.307
    Beginn              01.01.2026
    Ablauf              31.12.2028

    Versicherungssumme  CHF 5'000'000.–
    Selbstbehalt        CHF 1'000.– pro Ereignis
    Jahresprämie        CHF 2'340.50

    Diese Bestätigung dient nur der Information.
    Massgebend ist der Wortlaut der Police.

    Luzern, 19. Januar 2026

    ppa. R. Imhof       i.V. M. Zgraggen
  record:
    certificate_number: 'VB-71904'
    issue_date: '2026-01-19'
    insured_name: Schreinerei Amstutz GmbH
    insured_address: 'Dorfstrasse 44, 6370 Stans'
    broker: null
    certificate_holder: null
    policies:
    - insurer: Rigiblick Versicherungen AG
      policy_number: '14.882.307'
      effective_date: '2026-01-01'
      expiration_date: '2028-12-31'
      limit: 5000000
      deductible: 1000
    additional_insured: false
  faults:
  - name: 'neighbouring value /policies/0/deductible'
    set:
      '/policies/0/deductible': 2340.5
    field: '/policies/0/deductible'
  - name: 'shifted date /policies/0/expiration_date'
    set:
      '/policies/0/expiration_date': '2026-12-31'
    field: '/policies/0/expiration_date'
  - name: invented value /broker
    set:
      /broker: Keller Makler AG
    field: /broker
  - name: 'wrong scale /policies/0/limit'
    set:
      '/policies/0/limit': 5000
    field: '/policies/0/limit'
- id: 'insurance-certificate-4'
  spec: *id001
  options:
    locale: en-AU
  text: |
    Certificate of Currency
    Banksia Indemnity Limited

    Reference                  Date of issue
    COC-5519027                02/09/2026

    Named insured              Intermediary
    Tallow Design Studio       Reef Risk Partners

    Situation
    14 Gipps Street, Collingwood VIC 3066

    Class                      Policy number
    Professional Indemnity     PI-VIC-208841

    From                       To
    01/09/2026 4pm             01/09/2027 4pm

    Limit of indemnity         Deductible
    $3,000,000 any one claim   $2,500 each claim
    $6,000,000 aggregate

    Retroactive date: 12/05/2017

    This certificate confers no rights on its holder.
  record:
    certificate_number: 'COC-5519027'
    issue_date: '2026-09-02'
    insured_name: Tallow Design Studio
    insured_address: '14 Gipps Street, Collingwood VIC 3066'
    broker: Reef Risk Partners
    certificate_holder: null
    policies:
    - insurer: Banksia Indemnity Limited
      policy_number: 'PI-VIC-208841'
      effective_date: '2026-09-01'
      expiration_date: '2027-09-01'
      limit: 3000000
      deductible: 2500
    additional_insured: false
  faults:
  - name: 'neighbouring value /policies/0/effective_date'
    set:
      '/policies/0/effective_date': '2017-05-12'
    field: '/policies/0/effective_date'
  - name: shifted date /issue_date
    set:
      /issue_date: '2026-02-09'
    field: /issue_date
  - name: null for a printed value /broker
    set:
      /broker: null
    field: /broker
  - name: digit slip /certificate_number
    set:
      /certificate_number: 'COC-5519072'
    field: /certificate_number
