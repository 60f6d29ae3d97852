- id: 'earnings-release-1'
  spec: &id001
    type: object
    properties:
      company_name:
        type: string
        title: Company Name
      ticker:
        anyOf:
        - type: string
        - type: 'null'
        title: Ticker
        default: null
      period_end:
        type: string
        format: date
        title: Period End
      revenue:
        type: number
        title: Revenue
      prior_year_revenue:
        anyOf:
        - type: number
        - type: 'null'
        title: Prior Year Revenue
        default: null
      net_income:
        type: number
        title: Net Income
      diluted_eps:
        anyOf:
        - type: number
        - type: 'null'
        title: Diluted Eps
        default: null
      segments:
        type: array
        items:
          $ref: '#/$defs/Segment'
        title: Segments
      currency:
        type: string
        title: Currency
      summary:
        type: string
        title: Summary
    required:
    - company_name
    - period_end
    - revenue
    - net_income
    - segments
    - currency
    - summary
    title: EarningsRelease
    $defs:
      Segment:
        type: object
        properties:
          name:
            type: string
            title: Name
          revenue:
            type: number
            title: Revenue
        required:
        - name
        - revenue
        title: Segment
  options:
    locale: en-US
  text: |
    Corvane Systems Reports Third Quarter 2026 Results

    DENVER, Oct. 28, 2026 -- Corvane Systems, Inc. (NASDAQ:
    CVNS) today reported revenue of $412.6 million for the
    quarter ended September 30, 2026, up 11%. Net income was
    $38.2 million, or $0.61 per diluted share. Non-GAAP
    earnings were $0.84 per share.

    Outlook
    Fourth quarter revenue of $425 million to $435 million.

    STATEMENTS OF OPERATIONS
    (in millions, except per share data; unaudited)
                           Three Months Ended September 30,
                                  2026        2025
    Revenue:
      Subscription             $ 331.9     $ 287.4
      Services                    80.7        84.3
    Total revenue                412.6       371.7
    Operating income              49.5        36.0
    Net income                 $  38.2     $  27.1
    Per share:
      Basic                    $  0.63     $  0.45
      Diluted                  $  0.61     $  0.44
    Contact: ir@corvane.example
  record:
    company_name: Corvane Systems, Inc.
    ticker: CVNS
    period_end: '2026-09-30'
    revenue: 412600000
    prior_year_revenue: 371700000
    net_income: 38200000
    diluted_eps: 0.61
    segments:
    - name: Subscription
      revenue: 331900000
    - name: Services
      revenue: 80700000
    currency: USD
    summary: Revenue and profit both rose, led by subscriptions.
  faults:
  - name: neighbouring value /diluted_eps
    set:
      /diluted_eps: 0.63
    field: /diluted_eps
  - name: wrong scale /revenue
    set:
      /revenue: 412600
    field: /revenue
  - name: 'neighbouring value /segments/1/revenue'
    set:
      '/segments/1/revenue': 84300000
    field: '/segments/1/revenue'
  - name: neighbouring value /period_end
    set:
      /period_end: '2026-10-28'
    field: /period_end
- id: 'earnings-release-2'
  spec: *id001
  options:
    locale: en-GB
  text: |
    15 September 2026

    Thornaby Leisure plc
    ("Thornaby" or the "Group")  AIM: THL

    Interim results for the six months to 30 June 2026

    Wet weather held back our parks, while hotels grew.
    The Board does not propose an interim dividend.

                             H1 2026    H1 2025    FY 2025
                               £'000      £'000      £'000
    Holiday parks             18,204     20,115     44,870
    Hotels                     9,377      8,642     18,093
                              ------     ------     ------
    Revenue                   27,581     28,757     62,963
    Operating costs          (28,410)   (27,102)   (56,240)
    Finance costs               (611)      (580)    (1,177)
    (Loss)/profit before tax  (1,440)     1,075      5,546
    Taxation                     360       (269)    (1,387)
    (Loss)/profit for period  (1,080)       806      4,159

    Net debt was £14.2m.

    Enquiries: Helen Roake, Finance Director
  record:
    company_name: Thornaby Leisure plc
    ticker: THL
    period_end: '2026-06-30'
    revenue: 27581000
    prior_year_revenue: 28757000
    net_income: -1080000
    diluted_eps: null
    segments:
    - name: Holiday parks
      revenue: 18204000
    - name: Hotels
      revenue: 9377000
    currency: GBP
    summary: Poor weather pushed the group into a first-half loss.
  faults:
  - name: neighbouring value /net_income
    set:
      /net_income: -1440000
    field: /net_income
  - name: neighbouring value /prior_year_revenue
    set:
      /prior_year_revenue: 62963000
    field: /prior_year_revenue
  - name: invented value /diluted_eps
    set:
      /diluted_eps: -0.04
    field: /diluted_eps
  - name: 'dropped row /segments/1'
    remove:
    - '/segments/1'
    field: /segments
- id: 'earnings-release-3'
  spec: *id001
  text: |
    Communiqué de presse
    Lyon, le 12 mars 2026

    Groupe Valdoria : résultats annuels 2025

    Le conseil a arrêté les comptes de l'exercice clos
    le 31 décembre 2025.

    En M€                      2024      2025     Var.
    Chiffre d'affaires        842,0     905,3    +7,5 %
      dont Emballage          510,4     561,8
      dont Papiers            331,6     343,5
    EBITDA                    101,2     118,9
    Résultat net               39,7      47,4   +19,4 %

    Le bénéfice dilué par action ressort à 2,37 €,
    contre 1,99 € un an plus tôt.

    Un dividende de 0,90 € sera proposé à l'assemblée
    générale du 21 mai 2026.

    À propos
    Valdoria emploie 3 400 personnes.
    Mnémonique : VLDR
    presse@valdoria.example
  record:
    company_name: Groupe Valdoria
    ticker: VLDR
    period_end: '2025-12-31'
    revenue: 905300000
    prior_year_revenue: 842000000
    net_income: 47400000
    diluted_eps: 2.37
    segments:
    - name: Emballage
      revenue: 561800000
    - name: Papiers
      revenue: 343500000
    currency: EUR
    summary: Annual sales and profit grew, mainly in packaging.
  faults:
  - name: neighbouring value /net_income
    set:
      /net_income: 39700000
    field: /net_income
  - name: digit slip /revenue
    set:
      /revenue: 903500000
    field: /revenue
  - name: null for a printed value /diluted_eps
    set:
      /diluted_eps: null
    field: /diluted_eps
  - name: 'wrong scale /segments/0/revenue'
    set:
      '/segments/0/revenue': 56180000
    field: '/segments/0/revenue'
- id: 'earnings-release-4'
  spec: *id001
  options:
    locale: en-US
  text: |
    From: Ada Whitcombe, Tallgrass Robotics
    Date: July 20, 2026
    Subject: Q2 investor update

    Dear investors,

    Here are the numbers for the quarter ended June 30, 2026.

    **Highlights**
    - Revenue: $2.84M (Q1: $2.31M)
    - Net loss: $615K
    - Cash: $9.7M, about 31 months of runway
    - Headcount: 44

    **Revenue by line**

    | Line | Q1 | Q2 |
    |---|---|---|
    | Hardware | $1,500,000 | $1,790,000 |
    | Software | $640,000 | $825,000 |
    | Support | $170,000 | $225,000 |

    We are aiming at $3.3M in Q3.

    Ada
  record:
    company_name: Tallgrass Robotics
    ticker: null
    period_end: '2026-06-30'
    revenue: 2840000
    prior_year_revenue: null
    net_income: -615000
    diluted_eps: null
    segments:
    - name: Hardware
      revenue: 1790000
    - name: Software
      revenue: 825000
    - name: Support
      revenue: 225000
    currency: USD
    summary: Sales grew on the previous quarter, with a modest loss.
  faults:
  - name: neighbouring value /prior_year_revenue
    set:
      /prior_year_revenue: 2310000
    field: /prior_year_revenue
  - name: invented value /ticker
    set:
      /ticker: TGRB
    field: /ticker
  - name: 'dropped row /segments/2'
    remove:
    - '/segments/2'
    field: /segments
  - name: shifted date /period_end
    set:
      /period_end: '2026-06-20'
    field: /period_end
