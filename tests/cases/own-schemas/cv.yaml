- id: "cv-1"
  spec: &id001
    $schema: "https://json-schema.org/draft/2020-12/schema"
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
        type: string
      education:
        type: object
        properties:
          institution:
            type: string
          degree:
            type: string
          graduationYear:
            anyOf:
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: 'null'
        required:
        - institution
        - degree
        - graduationYear
        additionalProperties: false
      experience:
        type: array
        items:
          type: object
          properties:
            company:
              type: string
            title:
              type: string
            startYear:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            endYear:
              anyOf:
              - type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              - type: 'null'
          required:
          - company
          - title
          - startYear
          - endYear
          additionalProperties: false
    required:
    - fullName
    - email
    - phone
    - location
    - education
    - experience
    additionalProperties: false
  options:
    locale: en-GB
  text: |
    NADIA FERRABY
    Sheffield | nadia.ferraby@example.org | 07700 900418

    PROFILE
    Analyst who enjoys untidy data and small teams.

    EXPERIENCE
    Lead Analyst, Quillon Energy                2022 - present
      Cut forecast error by 18%.
    Data Analyst, Marlpit Retail                2017 - 2022
    Research Assistant, Oxbow Surveys           2015 - 2016

    EDUCATION
    BSc Mathematics, University of Eastmoor     2011 - 2014
    References on request.
  record:
    fullName: Nadia Ferraby
    email: nadia.ferraby@example.org
    phone: "07700 900418"
    location: Sheffield
    education:
      institution: University of Eastmoor
      degree: BSc Mathematics
      graduationYear: 2014
    experience:
    - company: Quillon Energy
      title: Lead Analyst
      startYear: 2022
      endYear: null
    - company: Marlpit Retail
      title: Data Analyst
      startYear: 2017
      endYear: 2022
    - company: Oxbow Surveys
      title: Research Assistant
      startYear: 2015
      endYear: 2016
  faults:
  - name: wrong value in education/graduationYear
    set:
      /education/graduationYear: 2011
    field: /education/graduationYear
  - name: "swapped: experience/1/title and experience/0/title"
    set:
      "/experience/0/title": Data Analyst
      "/experience/1/title": Lead Analyst
    field: /experience
  - name: null for printed phone
    set:
      /phone: null
    field: /phone
  - name: "digit slip experience/2/endYear"
    set:
      "/experience/2/endYear": 2046
    field: "/experience/2/endYear"
  - name: identifier slip phone
    set:
      /phone: "07700 900468"
    field: /phone
  - name: misspelt fullName
    set:
      /fullName: Nadia Fernaby
    field: /fullName
  - name: row repeated
    append:
      /experience:
        company: Marlpit Retail
        title: Data Analyst
        startYear: 2017
        endYear: 2022
    field: /experience
  also:
  - name: upper case
    set:
      /location: SHEFFIELD
- id: "cv-2"
  spec: *id001
  options:
    locale: en-US
  text: |
    # Theo Brandvold
    Based in Tacoma. Write to tbrandvold@example.com

    ## Work
    ### Saltmarsh Robotics
    *Firmware Engineer* (2020 to 2025)
    - Shipped 3 motor controllers

    ### Pinewick Audio
    *Test Technician* (2016 to 2019)
    - Ran the production test line

    ## School
    Cedar Sound College
    Associate of Applied Science
  record:
    fullName: Theo Brandvold
    email: tbrandvold@example.com
    phone: null
    location: Tacoma
    education:
      institution: Cedar Sound College
      degree: Associate of Applied Science
      graduationYear: null
    experience:
    - company: Saltmarsh Robotics
      title: Firmware Engineer
      startYear: 2020
      endYear: 2025
    - company: Pinewick Audio
      title: Test Technician
      startYear: 2016
      endYear: 2019
  faults:
  - name: invented for null education/graduationYear
    set:
      /education/graduationYear: 2016
    field: /education/graduationYear
  - name: "swapped: experience/1/company and experience/0/company"
    set:
      "/experience/0/company": Pinewick Audio
      "/experience/1/company": Saltmarsh Robotics
    field: /experience
  - name: wrong value in email
    set:
      /email: tbrandvold@example.org
    field: /email
  - name: "digit slip experience/1/startYear"
    set:
      "/experience/1/startYear": 2046
    field: "/experience/1/startYear"
  - name: misspelt fullName
    set:
      /fullName: Theo Brardvold
    field: /fullName
  - name: row repeated
    append:
      /experience:
        company: Pinewick Audio
        title: Test Technician
        startYear: 2016
        endYear: 2019
    field: /experience
  also:
  - name: upper case
    set:
      /location: TACOMA
- id: "cv-3"
  spec: *id001
  options:
    locale: de-DE
  text: |
    Lebenslauf

    Name:       Svenja Rothkamp
    Wohnort:    Kassel
    Geboren:    18.02.1989 in Fulda
    Telefon:    0561 4470293
    E-Mail:     s.rothkamp@example.de

    Berufserfahrung
    seit 2021     Einkaufsleiterin, Habicht Pumpen GmbH
    2014 - 2020   Disponentin, Werratal Spedition KG

    Ausbildung
    2013          Abschluss Master Logistik, Hochschule Edertal
    Führerschein Klasse B
  record:
    fullName: Svenja Rothkamp
    email: s.rothkamp@example.de
    phone: "0561 4470293"
    location: Kassel
    education:
      institution: Hochschule Edertal
      degree: Master Logistik
      graduationYear: 2013
    experience:
    - company: Habicht Pumpen GmbH
      title: Einkaufsleiterin
      startYear: 2021
      endYear: null
    - company: Werratal Spedition KG
      title: Disponentin
      startYear: 2014
      endYear: 2020
  faults:
  - name: wrong value in location
    set:
      /location: Fulda
    field: /location
  - name: null for printed education/graduationYear
    set:
      /education/graduationYear: null
    field: /education/graduationYear
  - name: "swapped: experience/1/endYear and experience/1/startYear"
    set:
      "/experience/1/startYear": 2020
      "/experience/1/endYear": 2014
    field: /experience
  - name: digit slip education/graduationYear
    set:
      /education/graduationYear: 2063
    field: /education/graduationYear
  - name: identifier slip phone
    set:
      /phone: "0561 4470223"
    field: /phone
  - name: misspelt fullName
    set:
      /fullName: Sverja Rothkamp
    field: /fullName
  - name: row repeated
    append:
      /experience:
        company: Habicht Pumpen GmbH
        title: Einkaufsleiterin
        startYear: 2021
        endYear: null
    field: /experience
  also:
  - name: upper case
    set:
      /education/institution: HOCHSCHULE EDERTAL
