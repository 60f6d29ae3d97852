- id: 'wage-tax-form-1'
  spec: &id001
    type: object
    properties:
      tax_year:
        type: integer
        title: Tax Year
      employer:
        $ref: '#/$defs/Employer'
      employee_name:
        type: string
        title: Employee Name
      employee_tax_id:
        type: string
        title: Employee Tax Id
      wages:
        type: number
        title: Wages
      income_tax_withheld:
        type: number
        title: Income Tax Withheld
      social_contributions:
        anyOf:
        - type: number
        - type: 'null'
        title: Social Contributions
        default: null
      state_tax_withheld:
        anyOf:
        - type: number
        - type: 'null'
        title: State Tax Withheld
        default: null
    required:
    - tax_year
    - employer
    - employee_name
    - employee_tax_id
    - wages
    - income_tax_withheld
    title: WageTaxForm
    $defs:
      Employer:
        type: object
        properties:
          name:
            type: string
            title: Name
          tax_id:
            type: string
            title: Tax Id
        required:
        - name
        - tax_id
        title: Employer
  options:
    locale: en-US
  text: |
    Form W-2 Wage and Tax Statement 2025       OMB No. 1545-0008

    a Employee's social security number
    XXX-XX-4417
    b Employer identification number  1 Wages, tips, other comp.  2 Federal income tax withheld
    00-4471902                        61250.00                    6918.44
    c Employer's name, address        3 Social security wages     4 Social security tax withheld
    GRANBY TOOL WORKS INC             64250.00                    3983.50
    12 FOUNDRY ST                     5 Medicare wages and tips   6 Medicare tax withheld
    TOLEDO OH 43604                   64250.00                    931.63

    d Control number                  7 Social security tips      8 Allocated tips
    000318
    e Employee's name                 12a See instructions        13 Retirement plan
    RITA M KOVACS                     D 3000.00                   X
    88 BEECH LN
    MAUMEE OH 43537

    15 State  State ID    16 State wages   17 State income tax   19 Local income tax
    OH        52-881044   61250.00         1512.09               1606.25

    Copy B - To Be Filed With Employee's FEDERAL Tax Return.
    This information is being furnished to the Internal
    Revenue Service.
    Department of the Treasury
  record:
    tax_year: 2025
    employer:
      name: Granby Tool Works Inc
      tax_id: '00-4471902'
    employee_name: Rita M Kovacs
    employee_tax_id: 'XXX-XX-4417'
    wages: 61250
    income_tax_withheld: 6918.44
    social_contributions: 3983.5
    state_tax_withheld: 1512.09
  faults:
  - name: neighbouring value /wages
    set:
      /wages: 64250
    field: /wages
  - name: neighbouring value /state_tax_withheld
    set:
      /state_tax_withheld: 1606.25
    field: /state_tax_withheld
  - name: digit slip /employer/tax_id
    set:
      /employer/tax_id: '00-4471920'
    field: /employer/tax_id
  - name: wrong scale /income_tax_withheld
    set:
      /income_tax_withheld: 691844
    field: /income_tax_withheld
- id: 'wage-tax-form-2'
  spec: *id001
  options:
    locale: en-GB
  text: |
    P60 End of Year Certificate
    Tax year to 5 April 2026

    Surname        FAIRLEY
    Forenames      GORDON JAMES
    National Insurance number     Works/payroll number
    QQ 65 43 21 A                 1188

    Pay and Income Tax details
                              Pay          Tax deducted
    In previous employment(s) 0.00         0.00
    In this employment        38,410.00    5,166.20
    Total for year            38,410.00    5,166.20

    Final tax code 1257L

    NIC   Earnings  LEL to   PT to     Employee's
    table at LEL    PT       UEL       contributions
    A     6,500     6,070    25,840    2,067.20

    Your employer's full name and address
    Lochside Joinery Ltd, 4 Pier Road, Oban
    Employer PAYE reference 961/LA40217

    Do not destroy
  record:
    tax_year: 2026
    employer:
      name: Lochside Joinery Ltd
      tax_id: '961/LA40217'
    employee_name: Gordon James Fairley
    employee_tax_id: 'QQ654321A'
    wages: 38410
    income_tax_withheld: 5166.2
    social_contributions: 2067.2
    state_tax_withheld: null
  faults:
  - name: neighbouring value /income_tax_withheld
    set:
      /income_tax_withheld: 2067.2
    field: /income_tax_withheld
  - name: shifted date /tax_year
    set:
      /tax_year: 2025
    field: /tax_year
  - name: digit slip /wages
    set:
      /wages: 38140
    field: /wages
  - name: invented value /state_tax_withheld
    set:
      /state_tax_withheld: 412
    field: /state_tax_withheld
- id: 'wage-tax-form-3'
  spec: *id001
  text: |
    Jaaropgaaf 2025

    Werkgever                      Werknemer
    Bakkerij Van Oort B.V.         Mevr. Lotte Brinkman
    Molenstraat 6                  Esdoornlaan 31
    5211 DR Den Bosch              5262 AK Vught

    Loonheffingennummer            BSN
    0012.34.567.L01                9999.90.019

    In dienst: 01-04-2019
    Personeelsnummer: 57

    Loon voor loonheffing                  € 31.764
    Ingehouden loonheffing                 €  3.918
    Verrekende arbeidskorting              €  5.312
    Werkgeversheffing Zvw                  €  2.068

    Loonheffingskorting toegepast: Ja

    Bewaar deze opgaaf goed. U hebt deze nodig
    voor uw aangifte inkomstenbelasting.

    Aangemaakt op 23-01-2026
    Pagina 1 van 1
  record:
    tax_year: 2025
    employer:
      name: Bakkerij Van Oort B.V.
      tax_id: '001234567L01'
    employee_name: Lotte Brinkman
    employee_tax_id: '999990019'
    wages: 31764
    income_tax_withheld: 3918
    social_contributions: null
    state_tax_withheld: null
  faults:
  - name: wrong scale /wages
    set:
      /wages: 31.764
    field: /wages
  - name: neighbouring value /income_tax_withheld
    set:
      /income_tax_withheld: 5312
    field: /income_tax_withheld
  - name: neighbouring value /tax_year
    set:
      /tax_year: 2026
    field: /tax_year
  - name: digit slip /employee_tax_id
    set:
      /employee_tax_id: '999990091'
    field: /employee_tax_id
- id: 'wage-tax-form-4'
  spec: *id001
  options:
    locale: en-CA
  text: |
    T4 Statement of Remuneration Paid        Year 2025

    Employer's name
    BOREAL KITE OUTFITTERS LTD.
    54 Employer's account number
    000418827RP0001

    12 Social insurance number     10 Province
    000 454 286                    MB

    14 Employment income           22 Income tax deducted
       52,180 | 40                    8,744 | 15

    16 Employee's CPP contributions   26 CPP pensionable earnings
       2,896 | 48                        52,180 | 40

    44 Union dues                  46 Charitable donations
       612 | 00

    Employee's name and address
    Last name        First name
    DESROSIERS       NOAH
    210 Elgin Ave, Winnipeg MB

    Protected B when completed
  record:
    tax_year: 2025
    employer:
      name: Boreal Kite Outfitters Ltd.
      tax_id: '000418827RP0001'
    employee_name: Noah Desrosiers
    employee_tax_id: '000454286'
    wages: 52180.4
    income_tax_withheld: 8744.15
    social_contributions: 2896.48
    state_tax_withheld: null
  faults:
  - name: wrong scale /wages
    set:
      /wages: 5218040
    field: /wages
  - name: null for a printed value /social_contributions
    set:
      /social_contributions: null
    field: /social_contributions
  - name: neighbouring value /state_tax_withheld
    set:
      /state_tax_withheld: 612
    field: /state_tax_withheld
  - name: digit slip /income_tax_withheld
    set:
      /income_tax_withheld: 8474.15
    field: /income_tax_withheld
