- id: "insurance-schedule-1"
  spec: &id001
    $defs:
      Coverage:
        properties:
          name:
            title: Name
            type: string
          limit:
            anyOf:
            - type: number
            - pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"
              type: string
            title: Limit
          deductible:
            anyOf:
            - type: number
            - pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"
              type: string
            - type: 'null'
            default: null
            title: Deductible
        required:
        - name
        - limit
        title: Coverage
        type: object
    properties:
      insurer:
        title: Insurer
        type: string
      policy_number:
        title: Policy Number
        type: string
      policyholder:
        title: Policyholder
        type: string
      policy_type:
        enum:
        - home
        - auto
        - business
        title: Policy Type
        type: string
      start_date:
        format: date
        title: Start Date
        type: string
      end_date:
        format: date
        title: End Date
        type: string
      total_premium:
        anyOf:
        - type: number
        - pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"
          type: string
        title: Total Premium
      broker:
        anyOf:
        - type: string
        - type: 'null'
        default: null
        title: Broker
      coverages:
        items:
          $ref: '#/$defs/Coverage'
        title: Coverages
        type: array
    required:
    - insurer
    - policy_number
    - policyholder
    - policy_type
    - start_date
    - end_date
    - total_premium
    - coverages
    title: InsuranceSchedule
    type: object
  options:
    locale: en-GB
  text: |
    Stanmere Mutual                    Home policy schedule

    Policy number        Policyholder
    HM-7741-2093         Gareth Pellow

    Cover from           Cover to           Arranged by
    15/03/2026           14/03/2027         Lydgate Brokers

    Section              Sum insured     Excess
    Buildings            £450,000        £350
    Contents             £60,000         £150
    Legal expenses       £25,000         -

    Premium £410.00 plus IPT £49.20
    Total payable £459.20
  record:
    insurer: Stanmere Mutual
    policy_number: "HM-7741-2093"
    policyholder: Gareth Pellow
    policy_type: home
    start_date: "2026-03-15"
    end_date: "2027-03-14"
    total_premium: 459.2
    broker: Lydgate Brokers
    coverages:
    - name: Buildings
      limit: 450000
      deductible: 350
    - name: Contents
      limit: 60000
      deductible: 150
    - name: Legal expenses
      limit: 25000
      deductible: null
  faults:
  - name: wrong value in total_premium
    set:
      /total_premium: 410
    field: /total_premium
  - name: "swapped: coverages/1/deductible and coverages/0/deductible"
    set:
      "/coverages/0/deductible": 150
      "/coverages/1/deductible": 350
    field: /coverages
  - name: 'swapped: broker and insurer'
    set:
      /insurer: Lydgate Brokers
      /broker: Stanmere Mutual
    field: /insurer
  - name: shifted date end_date
    set:
      /end_date: "2027-03-19"
    field: /end_date
  - name: "digit slip coverages/0/limit"
    set:
      "/coverages/0/limit": 450030
    field: "/coverages/0/limit"
  - name: identifier slip policy_number
    set:
      /policy_number: "HM-7741-2023"
    field: /policy_number
  - name: row dropped
    remove:
    - "/coverages/0"
    field: /coverages
  also:
  - name: upper case
    set:
      /broker: LYDGATE BROKERS
- id: "insurance-schedule-2"
  spec: *id001
  options:
    locale: en-US
  text: |
    # Auto Declarations
    Underwritten by Redbud Casualty Company

    Named insured: Alicia Monterro
    Policy no.: PA 5530871
    Effective: July 1, 2026
    Expires: January 1, 2027
    Vehicle: 2021 hatchback, garaged in 73104

    | Coverage | Limit | Deductible | Premium |
    |---|---|---|---|
    | Property damage | $100,000 | none | $212.00 |
    | Collision | $18,000 | $1,000 | $341.00 |

    Total six-month premium: $553.00
  record:
    insurer: Redbud Casualty Company
    policy_number: "PA 5530871"
    policyholder: Alicia Monterro
    policy_type: auto
    start_date: "2026-07-01"
    end_date: "2027-01-01"
    total_premium: 553
    broker: null
    coverages:
    - name: Property damage
      limit: 100000
      deductible: null
    - name: Collision
      limit: 18000
      deductible: 1000
  faults:
  - name: "wrong value in coverages/1/deductible"
    set:
      "/coverages/1/deductible": 341
    field: "/coverages/1/deductible"
  - name: invented for null broker
    set:
      /broker: Hartwell Agency
    field: /broker
  - name: 'swapped: end_date and start_date'
    set:
      /start_date: "2027-01-01"
      /end_date: "2026-07-01"
    field: /start_date
  - name: shifted date start_date
    set:
      /start_date: "2025-07-01"
    field: /start_date
  - name: "wrong scale coverages/1/deductible"
    set:
      "/coverages/1/deductible": 10000
    field: "/coverages/1/deductible"
  - name: misspelt policyholder
    set:
      /policyholder: Alinia Monterro
    field: /policyholder
  - name: row dropped
    remove:
    - "/coverages/1"
    field: /coverages
  also:
  - name: upper case
    set:
      /policyholder: ALICIA MONTERRO
- id: "insurance-schedule-3"
  spec: *id001
  options:
    locale: en-IE
  text: |
    Corrib Assurance DAC
    Galway, 20 January 2026

    Dear customer,

    This schedule confirms that Moyle Bakery Ltd is insured under
    business policy CB/908314 from 1 February 2026 until
    31 January 2027. It replaces policy CB/771026.

    Public liability is covered up to €2,600,000 with an excess of €500.
    Stock is covered up to €35,000 with an excess of €250.

    Your annual premium is €1,874.60, collected by your broker,
    Tierney Risk Partners.
    Claims line 091 555 014
  record:
    insurer: Corrib Assurance DAC
    policy_number: "CB/908314"
    policyholder: Moyle Bakery Ltd
    policy_type: business
    start_date: "2026-02-01"
    end_date: "2027-01-31"
    total_premium: 1874.6
    broker: Tierney Risk Partners
    coverages:
    - name: Public liability
      limit: 2600000
      deductible: 500
    - name: Stock
      limit: 35000
      deductible: 250
  faults:
  - name: wrong value in policy_number
    set:
      /policy_number: "CB/771026"
    field: /policy_number
  - name: wrong value in start_date
    set:
      /start_date: "2026-01-20"
    field: /start_date
  - name: null for printed broker
    set:
      /broker: null
    field: /broker
  - name: shifted date start_date
    set:
      /start_date: "2026-02-11"
    field: /start_date
  - name: "digit slip coverages/1/deductible"
    set:
      "/coverages/1/deductible": 280
    field: "/coverages/1/deductible"
  - name: identifier slip policy_number
    set:
      /policy_number: "CB/908344"
    field: /policy_number
  - name: misspelt insurer
    set:
      /insurer: Cornib Assurance DAC
    field: /insurer
  - name: row repeated
    append:
      /coverages:
        name: Stock
        limit: 35000
        deductible: 250
    field: /coverages
  also:
  - name: Limited for Ltd
    set:
      /policyholder: Moyle Bakery Limited
