- id: 'property-listing-1'
  spec: &id001
    type: object
    properties:
      address:
        $ref: '#/$defs/Address'
      price:
        type: number
        title: Price
      bedrooms:
        type: integer
        title: Bedrooms
      bathrooms:
        type: number
        title: Bathrooms
      floor_area:
        anyOf:
        - type: number
        - type: 'null'
        title: Floor Area
        default: null
      year_built:
        anyOf:
        - type: integer
        - type: 'null'
        title: Year Built
        default: null
      listing_id:
        anyOf:
        - type: string
        - type: 'null'
        title: Listing Id
        default: null
      agent_name:
        type: string
        title: Agent Name
      agent_phone:
        type: string
        title: Agent Phone
      features:
        type: array
        items:
          type: string
        title: Features
      summary:
        type: string
        title: Summary
    required:
    - address
    - price
    - bedrooms
    - bathrooms
    - agent_name
    - agent_phone
    - features
    - summary
    title: PropertyListing
    $defs:
      Address:
        type: object
        properties:
          street:
            type: string
            title: Street
          city:
            type: string
            title: City
          postal_code:
            type: string
            title: Postal Code
        required:
        - street
        - city
        - postal_code
        title: Address
  options:
    locale: en-US
  text: |
    Residential Agent Report                   Status: Active

    4418 Juniper Hollow Dr            List Price: $489,900
    Boone, NC 28607                   Orig Price: $515,000
    MLS#: 2261840                     $/SqFt: $229.35

    Beds: 4        Baths: 2.5         Living SqFt: 2,136
    Yr Built: 1998 Acres: 0.61        Garage: 2
    DOM: 47        HOA: $360/yr       Taxes: $2,814

    Interior: Gas Fireplace, Walk-In Closet, Hardwood
              Floors
    Exterior: Covered Deck

    Remarks:
    Long-range views minutes from town. Roof replaced in
    2021, heat pump 2019. Seller offers a $5,000 credit
    toward closing.

    Showing: call (828) 555-0100, 2 hours' notice

    List Agent: Tessa Crowell       Ph: (828) 555-0163
    List Office: High Laurel Realty Ph: (828) 555-0111

    Information deemed reliable but not guaranteed.
  record:
    address:
      street: '4418 Juniper Hollow Dr'
      city: Boone
      postal_code: '28607'
    price: 489900
    bedrooms: 4
    bathrooms: 2.5
    floor_area: 2136
    year_built: 1998
    listing_id: '2261840'
    agent_name: Tessa Crowell
    agent_phone: '(828) 555-0163'
    features:
    - Gas fireplace
    - Walk-in closet
    - Hardwood floors
    - Covered deck
    summary: A four-bedroom mountain home with long views and a recent roof.
  faults:
  - name: neighbouring value /price
    set:
      /price: 515000
    field: /price
  - name: neighbouring value /year_built
    set:
      /year_built: 2021
    field: /year_built
  - name: null for a printed value /floor_area
    set:
      /floor_area: null
    field: /floor_area
  - name: digit slip /address/postal_code
    set:
      /address/postal_code: '28670'
    field: /address/postal_code
- id: 'property-listing-2'
  spec: *id001
  options:
    locale: en-GB
  text: |
    HARTLEY VANE
    Estate Agents

    27 Orchard Close, Ludlow, SY8 2PN
    Offers over £325,000

    A three bedroom semi-detached house with two bathrooms,
    on a quiet close near the town centre.

    * South-facing garden        * Off-road parking
    * No onward chain            * Double glazing

    GROUND FLOOR
    Sitting room   4.62m x 3.51m (15'2" x 11'6")
    Kitchen        5.10m x 2.84m (16'9" x 9'4")

    FIRST FLOOR
    Bedroom 1      3.90m x 3.20m, with en suite
    Bedroom 2      3.30m x 2.95m
    Bedroom 3      2.60m x 2.10m

    Total approx. 1,012 sq ft
    Freehold. Council tax band C. EPC rating D (64).

    To view, ring Oliver Bask on 01632 960 207.
  record:
    address:
      street: '27 Orchard Close'
      city: Ludlow
      postal_code: 'SY8 2PN'
    price: 325000
    bedrooms: 3
    bathrooms: 2
    floor_area: 1012
    year_built: null
    listing_id: null
    agent_name: Oliver Bask
    agent_phone: '01632 960207'
    features:
    - South-facing garden
    - Off-road parking
    - No onward chain
    - Double glazing
    summary: A chain-free family house close to the centre of Ludlow.
  faults:
  - name: invented value /year_built
    set:
      /year_built: 1975
    field: /year_built
  - name: wrong scale /price
    set:
      /price: 32500
    field: /price
  - name: digit slip /floor_area
    set:
      /floor_area: 1021
    field: /floor_area
  - name: 'invented value /features/3'
    set:
      '/features/3': Swimming pool
    field: '/features/3'
- id: 'property-listing-3'
  spec: *id001
  text: |
    Agence du Vieux Pont                 Réf. VP-3382

    À VENDRE – Appartement 4 pièces
    18 rue des Carmes
    45000 Orléans

    262 500 € honoraires inclus
    (250 000 € hors honoraires, 5 % charge acquéreur)

    Au 3e étage d'un immeuble construit en 1932,
    bel appartement traversant entièrement rénové.

    Surface habitable   86,4 m²     Chambres         3
    Séjour              28 m²       Salle de bains   1
    Étage               3 / 5       WC               2

    Les plus : balcon, cave, ascenseur

    Copropriété de 24 lots
    Charges annuelles : 1 680 €
    Taxe foncière : 1 410 €
    DPE : D (212 kWh/m²/an)

    Votre contact : Hugo Lemarchal
    06 39 98 41 27
  record:
    address:
      street: '18 rue des Carmes'
      city: Orléans
      postal_code: '45000'
    price: 262500
    bedrooms: 3
    bathrooms: 1
    floor_area: 86.4
    year_built: 1932
    listing_id: 'VP-3382'
    agent_name: Hugo Lemarchal
    agent_phone: '06 39 98 41 27'
    features:
    - Balcon
    - Cave
    - Ascenseur
    summary: A renovated three-bedroom flat on the third floor.
  faults:
  - name: neighbouring value /bedrooms
    set:
      /bedrooms: 4
    field: /bedrooms
  - name: wrong scale /floor_area
    set:
      /floor_area: 864
    field: /floor_area
  - name: null for a printed value /listing_id
    set:
      /listing_id: null
    field: /listing_id
  - name: digit slip /price
    set:
      /price: 265200
    field: /price
- id: 'property-listing-4'
  spec: *id001
  options:
    locale: en-US
  text: |
    From: Nina Kessler <nina@bayloft.example>
    To: Buyers list
    Subject: Just listed in Oakland - $1.15M

    Hi all,

    New this morning:

    **902 Alder Street, Oakland, CA 94607**

    2bd/2ba | 1,480sf | asking $1.15M

    It's a corner loft in a 1926 cannery, converted in 2004.
    The unit next door closed at $1.21M in August.

    What you get:
    - Roof terrace
    - EV charger
    - In-unit laundry

    HOA is $640 a month. Open Sat 1-4.

    Nina Kessler | Bayloft Homes
    DRE #02214478
    c: 510.555.0178
  record:
    address:
      street: '902 Alder Street'
      city: Oakland
      postal_code: '94607'
    price: 1150000
    bedrooms: 2
    bathrooms: 2
    floor_area: 1480
    year_built: 1926
    listing_id: null
    agent_name: Nina Kessler
    agent_phone: '510-555-0178'
    features:
    - Roof terrace
    - EV charger
    - In-unit laundry
    summary: A corner loft in a converted cannery with a terrace.
  faults:
  - name: neighbouring value /price
    set:
      /price: 1210000
    field: /price
  - name: neighbouring value /listing_id
    set:
      /listing_id: '02214478'
    field: /listing_id
  - name: 'dropped row /features/1'
    remove:
    - '/features/1'
    field: /features
  - name: digit slip /agent_phone
    set:
      /agent_phone: '510-555-0187'
    field: /agent_phone
