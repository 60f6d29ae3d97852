- id: 'cv-1'
  spec: &id001
    type: object
    properties:
      fullName:
        type: string
      email:
        type: string
      phone:
        anyOf:
        - type: string
        - type: 'null'
      location:
        anyOf:
        - type: string
        - type: 'null'
      experience:
        type: array
        items:
          type: object
          properties:
            company:
              type: string
            title:
              type: string
            startDate:
              type: string
            endDate:
              anyOf:
              - type: string
              - type: 'null'
          required:
          - company
          - title
          - startDate
          - endDate
          additionalProperties: false
      education:
        type: array
        items:
          type: object
          properties:
            institution:
              type: string
            degree:
              type: string
            graduationYear:
              anyOf:
              - type: integer
              - type: 'null'
          required:
          - institution
          - degree
          - graduationYear
          additionalProperties: false
      skills:
        type: array
        items:
          type: string
      summary:
        type: string
    required:
    - fullName
    - email
    - phone
    - location
    - experience
    - education
    - skills
    - summary
    additionalProperties: false
    $schema: 'https://json-schema.org/draft/2020-12/schema'
  text: |
    IMOGEN STRAND
    Data Engineer

    CONTACT                  EXPERIENCE
    imogen@strand.example
    07700 900 418            Senior Data Engineer
    Leeds, UK                Quillon Retail    Mar 2022 – Present
                             • Moved 140 pipelines to Airflow
    SKILLS                   • Cut warehouse cost by 32%
    Python
    SQL                      Data Analyst
    Airflow                  Harbin Mutual     Sep 2018 – Feb 2022
    dbt                      • Built claims dashboards
                             • Mentored 3 graduates

                             EDUCATION

                             BSc Mathematics
                             University of Northmoor
                             2015 – 2018

    INTERESTS
    Fell running, choir

    References on request
  record:
    fullName: Imogen Strand
    email: imogen@strand.example
    phone: '07700 900418'
    location: Leeds, UK
    experience:
    - company: Quillon Retail
      title: Senior Data Engineer
      startDate: '2022-03'
      endDate: null
    - company: Harbin Mutual
      title: Data Analyst
      startDate: '2018-09'
      endDate: '2022-02'
    education:
    - institution: University of Northmoor
      degree: BSc Mathematics
      graduationYear: 2018
    skills:
    - Python
    - SQL
    - Airflow
    - dbt
    summary: A data engineer with a background in analytics across retail and insurance.
  faults:
  - name: digit slip /phone
    set:
      /phone: '07700 900481'
    field: /phone
  - name: 'invented value /skills/3'
    set:
      '/skills/3': Kubernetes
    field: '/skills/3'
  - name: 'shifted date /experience/1/startDate'
    set:
      '/experience/1/startDate': '2017-09'
    field: '/experience/1/startDate'
  - name: 'dropped row /experience/1'
    remove:
    - '/experience/1'
    field: /experience
- id: 'cv-2'
  spec: *id001
  text: |
    # Marcus Oyelaran

    Austin, TX | (512) 555-0147 | marcus.o@mail.example

    ## Work

    ### Product Manager, Fernlight Software
    *06/2023 - present*
    Own a billing product with $4.2M ARR.

    ### Business Analyst, Calder Freight
    *01/2020 - 05/2023*
    Wrote requirements for dispatch tools.

    ### Intern, Bluestem Capital
    *05/2019 - 08/2019*

    ## School

    **MBA**, Redbud State University, 2023
    **BA Economics**, Tarrow College, 2019

    ## Tools

    Jira, Figma, SQL, A/B testing
  record:
    fullName: Marcus Oyelaran
    email: marcus.o@mail.example
    phone: '512-555-0147'
    location: Austin, TX
    experience:
    - company: Fernlight Software
      title: Product Manager
      startDate: '2023-06'
      endDate: null
    - company: Calder Freight
      title: Business Analyst
      startDate: '2020-01'
      endDate: '2023-05'
    - company: Bluestem Capital
      title: Intern
      startDate: '2019-05'
      endDate: '2019-08'
    education:
    - institution: Redbud State University
      degree: MBA
      graduationYear: 2023
    - institution: Tarrow College
      degree: BA Economics
      graduationYear: 2019
    skills:
    - Jira
    - Figma
    - SQL
    - A/B testing
    summary: Product manager who moved from freight analysis into billing software.
  faults:
  - name: null for a printed value /phone
    set:
      /phone: null
    field: /phone
  - name: 'neighbouring value /education/1/graduationYear'
    set:
      '/education/1/graduationYear': 2023
    field: '/education/1/graduationYear'
  - name: 'dropped row /experience/2'
    remove:
    - '/experience/2'
    field: /experience
  - name: 'invented value /experience/0/company'
    set:
      '/experience/0/company': Fernwood Systems
    field: '/experience/0/company'
- id: 'cv-3'
  spec: *id001
  text: |
    Curriculum vitae

    Persoonlijke gegevens
    Naam            Sanne de Wolff
    Woonplaats      Zwolle
    E-mail          sanne@dewolff.example
    Rijbewijs       B

    Werkervaring
    mei 2021 - heden        Teamleider zorg
                            Woonzorg De Linde
                            Leiding aan 18 medewerkers

    okt 2016 - april 2021   Verpleegkundige
                            Ziekenhuis IJsselrand
                            Afdeling cardiologie

    Opleiding
    2012 - 2016             HBO Verpleegkunde
                            Hogeschool Vechtdal

    Vaardigheden
    Wondzorg, roosterplanning, coaching

    Referenties op aanvraag
  record:
    fullName: Sanne de Wolff
    email: sanne@dewolff.example
    phone: null
    location: Zwolle
    experience:
    - company: Woonzorg De Linde
      title: Teamleider zorg
      startDate: '2021-05'
      endDate: null
    - company: Ziekenhuis IJsselrand
      title: Verpleegkundige
      startDate: '2016-10'
      endDate: '2021-04'
    education:
    - institution: Hogeschool Vechtdal
      degree: HBO Verpleegkunde
      graduationYear: 2016
    skills:
    - Wondzorg
    - Roosterplanning
    - Coaching
    summary: A nurse who now leads a residential care team of eighteen.
  faults:
  - name: invented value /phone
    set:
      /phone: '06 12345678'
    field: /phone
  - name: 'neighbouring value /education/0/graduationYear'
    set:
      '/education/0/graduationYear': 2012
    field: '/education/0/graduationYear'
  - name: null for a printed value /location
    set:
      /location: null
    field: /location
  - name: 'shifted date /experience/0/startDate'
    set:
      '/experience/0/startDate': '2020-05'
    field: '/experience/0/startDate'
- id: 'cv-4'
  spec: *id001
  text: |2
                   K E N J I   A L V A R E Z
       Kenji Alvarez - kalvarez@post.example - +1 503 555 0192

    PROFILE
    Journeyman electrician with 11 years of commercial and
    industrial work. Willing to travel.

    EMPLOYMENT
    RIDGELINE ELECTRIC                            2019 to date
    Foreman
      Ran crews of up to 9 on hospital and school
      fit-outs; no lost-time incidents.

    TOLLAND CONTROLS                              2015 to 2019
    Apprentice Electrician
      Wired motor control centres.

    Kenji Alvarez                                       page 2

    TRAINING
    Cascade Trades Institute - Electrical Technology Diploma

    COMPETENCIES
    Conduit bending * PLC trouble-
    shooting * Blueprint reading
  record:
    fullName: Kenji Alvarez
    email: kalvarez@post.example
    phone: '+15035550192'
    location: null
    experience:
    - company: Ridgeline Electric
      title: Foreman
      startDate: '2019'
      endDate: null
    - company: Tolland Controls
      title: Apprentice Electrician
      startDate: '2015'
      endDate: '2019'
    education:
    - institution: Cascade Trades Institute
      degree: Electrical Technology Diploma
      graduationYear: null
    skills:
    - Conduit bending
    - PLC troubleshooting
    - Blueprint reading
    summary: An experienced commercial electrician who leads site crews.
  faults:
  - name: invented value /location
    set:
      /location: Portland, OR
    field: /location
  - name: 'invented value /education/0/graduationYear'
    set:
      '/education/0/graduationYear': 2014
    field: '/education/0/graduationYear'
  - name: digit slip /phone
    set:
      /phone: '+15035550129'
    field: /phone
  - name: 'null for a printed value /experience/1/endDate'
    set:
      '/experience/1/endDate': null
    field: '/experience/1/endDate'
