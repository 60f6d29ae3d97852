- id: 'job-posting-1'
  spec: &id001
    type: object
    properties:
      title:
        type: string
      company:
        type: string
      location:
        type: string
      salaryMin:
        anyOf:
        - type: number
        - type: 'null'
      salaryMax:
        anyOf:
        - type: number
        - type: 'null'
      minYearsExperience:
        anyOf:
        - type: integer
        - type: 'null'
      closingDate:
        anyOf:
        - type: string
          format: date
        - type: 'null'
      reference:
        anyOf:
        - type: string
        - type: 'null'
      requiredSkills:
        type: array
        items:
          type: string
      workMode:
        type: string
        enum:
        - onsite
        - hybrid
        - remote
      summary:
        type: string
    required:
    - title
    - company
    - location
    - salaryMin
    - salaryMax
    - minYearsExperience
    - closingDate
    - reference
    - requiredSkills
    - workMode
    - summary
    additionalProperties: false
    $schema: 'https://json-schema.org/draft/2020-12/schema'
  options:
    locale: en-US
  text: |
    # Senior Backend Engineer

    Lumenfold · Seattle, WA · Hybrid
    Posted Dec 8, 2026 · 112 applicants

    ## About us
    Founded in 2017, we have 240 people and raised $85M.

    ## What you'll do
    - Own our ledger services
    - Join a 1-in-6 on-call rotation

    ## What you bring
    - 5+ years building production systems
    - Strong Go and PostgreSQL
    - Hands-on Kubernetes

    ## Nice to have
    - Rust

    ## Pay
    $165K–$205K base, plus equity and a $2,000 learning
    budget. 401(k) with 4% match.

    Req ID: ENG-2291
  record:
    title: Senior Backend Engineer
    company: Lumenfold
    location: Seattle, WA
    salaryMin: 165000
    salaryMax: 205000
    minYearsExperience: 5
    closingDate: null
    reference: 'ENG-2291'
    requiredSkills:
    - Go
    - PostgreSQL
    - Kubernetes
    workMode: hybrid
    summary: A senior role owning ledger services at a growing software firm.
  faults:
  - name: wrong scale /salaryMin
    set:
      /salaryMin: 16500
    field: /salaryMin
  - name: neighbouring value /closingDate
    set:
      /closingDate: '2026-12-08'
    field: /closingDate
  - name: 'invented value /requiredSkills/2'
    set:
      '/requiredSkills/2': Terraform
    field: '/requiredSkills/2'
  - name: null for a printed value /reference
    set:
      /reference: null
    field: /reference
- id: 'job-posting-2'
  spec: *id001
  options:
    locale: en-GB
  text: |
    Harbridge Borough Council                 Job pack

    Post                        Grade
    Planning Officer            G7 (SCP 26-30)

    Salary                      Hours
    £36,124 - £39,513 pa        37 per week

    Base                        Vacancy ref
    Harbridge Town Hall         HBC/0672

    Closing date                Interviews
    17/01/2027 at 23:59         w/c 01/02/2027

    The role
    You will handle about 60 householder and minor
    applications and present to committee.

    Person specification                    E/D
    At least two years in a planning team   Essential
    Report writing                          Essential
    Negotiation                             Essential
    GIS                                     Desirable

    27 days' leave. Car allowance £963.
  record:
    title: Planning Officer
    company: Harbridge Borough Council
    location: Harbridge Town Hall
    salaryMin: 36124
    salaryMax: 39513
    minYearsExperience: 2
    closingDate: '2027-01-17'
    reference: 'HBC/0672'
    requiredSkills:
    - Report writing
    - Negotiation
    workMode: onsite
    summary: A council planner handling small applications.
  faults:
  - name: neighbouring value /closingDate
    set:
      /closingDate: '2027-02-01'
    field: /closingDate
  - name: digit slip /salaryMax
    set:
      /salaryMax: 39531
    field: /salaryMax
  - name: null for a printed value /salaryMin
    set:
      /salaryMin: null
    field: /salaryMin
  - name: invented value /minYearsExperience
    set:
      /minYearsExperience: 5
    field: /minYearsExperience
- id: 'job-posting-3'
  spec: *id001
  text: |
    Tannhof Antriebe GmbH

    Wir suchen zum 01.03.2027 in Kassel einen

    Konstrukteur (m/w/d)
    Kennziffer 26-118

    Ihre Aufgaben                Ihr Profil
    - Entwicklung von            - Studium Maschinenbau
      Getrieben                  - mind. 3 Jahre Berufs-
    - Betreuung von                erfahrung
      Prototypen                 - SolidWorks und FEM
    - Abstimmung mit der         - gutes Englisch
      Fertigung

    Wir bieten
    - 58.000 bis 68.000 € brutto im Jahr
    - 30 Tage Urlaub
    - 2 Tage Homeoffice pro Woche

    Bewerben Sie sich bis zum 22. Januar 2027.

    Kontakt: Frau Ute Lenz
    Tel. 0561 000 4410
    karriere@tannhof.example
  record:
    title: Konstrukteur (m/w/d)
    company: Tannhof Antriebe GmbH
    location: Kassel
    salaryMin: 58000
    salaryMax: 68000
    minYearsExperience: 3
    closingDate: '2027-01-22'
    reference: '26-118'
    requiredSkills:
    - SolidWorks
    - FEM
    - Englisch
    workMode: hybrid
    summary: A gearbox design engineer with some home working.
  faults:
  - name: wrong scale /salaryMax
    set:
      /salaryMax: 68
    field: /salaryMax
  - name: neighbouring value /closingDate
    set:
      /closingDate: '2027-03-01'
    field: /closingDate
  - name: digit slip /reference
    set:
      /reference: '26-181'
    field: /reference
  - name: null for a printed value /minYearsExperience
    set:
      /minYearsExperience: null
    field: /minYearsExperience
- id: 'job-posting-4'
  spec: *id001
  text: |
    From: Joel Amadi <joel@talentwren.example>
    Date: Mon, 14 Dec 2026 11:04
    Subject: Payroll Specialist role

    Hi there,

    I'm hiring a Payroll Specialist for my client, Corriedale
    Foods, at their head office in Hamilton.

    You'd run a fortnightly payroll for 650 staff across
    4 sites, reporting to the finance manager.

    They want:
     * Advanced Excel
     * Holidays Act knowledge
     * Reconciliations

    Pay is up to $88,000 for the right person. It is fully
    office based, with free parking.

    CVs to me by 8 January 2027, please.

    Cheers,
    Joel
    Talentwren | 12 years in finance recruitment
  record:
    title: Payroll Specialist
    company: Corriedale Foods
    location: Hamilton
    salaryMin: null
    salaryMax: 88000
    minYearsExperience: null
    closingDate: '2027-01-08'
    reference: null
    requiredSkills:
    - Excel
    - Holidays Act
    - Reconciliations
    workMode: onsite
    summary: An office-based role running payroll for a food company.
  faults:
  - name: invented value /salaryMin
    set:
      /salaryMin: 75000
    field: /salaryMin
  - name: neighbouring value /minYearsExperience
    set:
      /minYearsExperience: 12
    field: /minYearsExperience
  - name: shifted date /closingDate
    set:
      /closingDate: '2026-01-08'
    field: /closingDate
  - name: null for a printed value /salaryMax
    set:
      /salaryMax: null
    field: /salaryMax
