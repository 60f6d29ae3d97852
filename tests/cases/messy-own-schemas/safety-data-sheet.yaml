- id: 'safety-data-sheet-1'
  spec: &id001
    type: object
    properties:
      product_name:
        type: string
        title: Product Name
      manufacturer:
        type: string
        title: Manufacturer
      revision_date:
        type: string
        format: date
        title: Revision Date
      version:
        anyOf:
        - type: string
        - type: 'null'
        title: Version
        default: null
      emergency_phone:
        type: string
        title: Emergency Phone
      hazard_codes:
        type: array
        items:
          type: string
        title: Hazard Codes
      ingredients:
        type: array
        items:
          $ref: '#/$defs/Ingredient'
        title: Ingredients
      flash_point_c:
        anyOf:
        - type: number
        - type: 'null'
        title: Flash Point C
        default: null
      un_number:
        anyOf:
        - type: string
        - type: 'null'
        title: Un Number
        default: null
    required:
    - product_name
    - manufacturer
    - revision_date
    - emergency_phone
    - hazard_codes
    - ingredients
    title: SafetyDataSheet
    $defs:
      Ingredient:
        type: object
        properties:
          name:
            type: string
            title: Name
          cas_number:
            type: string
            title: Cas Number
          concentration:
            type: string
            title: Concentration
        required:
        - name
        - cas_number
        - concentration
        title: Ingredient
  options:
    locale: en-US
  text: |
    SAFETY DATA SHEET                  KLEERSOL 40
    Revision Date 04/14/2026           Version 3.1
    Print Date 09/02/2026

    1. IDENTIFICATION
    Product name : KLEERSOL 40
    Company      : Brandt Ridge Chemical Co.
    Telephone    : 1-800-555-0140
    Emergency    : 1-800-555-0199 (24 h)

    2. HAZARDS
    DANGER
    H225 Highly flammable liquid and vapor.
    H319 Causes serious eye irritation.

    3. COMPOSITION
    Chemical name      CAS-No.      Weight %
    Isopropanol        67-63-0      60 - 80
    Acetone            67-64-1      10 - 20

    9. PHYSICAL PROPERTIES
    Boiling point : 163 °F (73 °C)
    Flash point   : 39 °F (4 °C) closed cup

    14. TRANSPORT
    DOT: UN1993, Class 3, PG II
  record:
    product_name: 'Kleersol 40'
    manufacturer: Brandt Ridge Chemical Co.
    revision_date: '2026-04-14'
    version: '3.1'
    emergency_phone: '1-800-555-0199'
    hazard_codes:
    - 'H225'
    - 'H319'
    ingredients:
    - name: Isopropanol
      cas_number: '67-63-0'
      concentration: '60-80%'
    - name: Acetone
      cas_number: '67-64-1'
      concentration: '10-20%'
    flash_point_c: 4
    un_number: 'UN1993'
  faults:
  - name: neighbouring value /flash_point_c
    set:
      /flash_point_c: 39
    field: /flash_point_c
  - name: neighbouring value /emergency_phone
    set:
      /emergency_phone: '1-800-555-0140'
    field: /emergency_phone
  - name: neighbouring value /revision_date
    set:
      /revision_date: '2026-09-02'
    field: /revision_date
  - name: 'dropped row /ingredients/1'
    remove:
    - '/ingredients/1'
    field: /ingredients
- id: 'safety-data-sheet-2'
  spec: *id001
  text: |
    Sicherheitsdatenblatt gemäß 1907/2006/EG
    Überarbeitet am: 18.02.2026    Version: 7
    Ersetzt Fassung vom: 05.11.2023

    ABSCHNITT 1: Bezeichnung
    Handelsname: Rohrfix Intensiv
    Hersteller: Aurach Chemie KG
    Notrufnummer: +49 911 000 1924

    ABSCHNITT 2: Mögliche Gefahren
    H290 Kann gegenüber Metallen korrosiv sein.
    H314 Verursacht schwere Verätzungen.

    ABSCHNITT 3: Zusammensetzung
    CAS: 1310-73-2      Natriumhydroxid         10-25%
    EINECS: 215-185-5   Skin Corr. 1A
    CAS: 1310-58-3      Kaliumhydroxid          2,5-5%
    EINECS: 215-181-3   Skin Corr. 1A

    ABSCHNITT 9: Eigenschaften
    Siedepunkt: 105 °C
    Flammpunkt: Nicht anwendbar

    ABSCHNITT 14: Transport
    UN-Nummer ADR: 1719
  record:
    product_name: Rohrfix Intensiv
    manufacturer: Aurach Chemie KG
    revision_date: '2026-02-18'
    version: '7'
    emergency_phone: '+49 911 000 1924'
    hazard_codes:
    - 'H290'
    - 'H314'
    ingredients:
    - name: Natriumhydroxid
      cas_number: '1310-73-2'
      concentration: '10-25%'
    - name: Kaliumhydroxid
      cas_number: '1310-58-3'
      concentration: '2.5-5%'
    flash_point_c: null
    un_number: 'UN1719'
  faults:
  - name: neighbouring value /flash_point_c
    set:
      /flash_point_c: 105
    field: /flash_point_c
  - name: 'neighbouring value /ingredients/0/cas_number'
    set:
      '/ingredients/0/cas_number': '215-185-5'
    field: '/ingredients/0/cas_number'
  - name: shifted date /revision_date
    set:
      /revision_date: '2026-02-28'
    field: /revision_date
  - name: null for a printed value /un_number
    set:
      /un_number: null
    field: /un_number
- id: 'safety-data-sheet-3'
  spec: *id001
  options:
    locale: en-GB
  text: |
    # Frostaway Concentrate

    Safety data sheet, issue 2, revised 6 May 2026

    ## 1 Supplier
    Pennant Autocare Ltd, Telford
    In an emergency call 01632 960 999.

    ## 2 Classification
    Warning. Acute Tox. 4 (H302); STOT RE 2 (H373).

    ## 3 Mixture
    | Substance | CAS | EC | Conc. |
    |---|---|---|---|
    | Ethylene glycol | 107-21-1 | 203-473-3 | >90% |
    | Sodium benzoate | 532-32-1 | 208-534-8 | <3% |

    ## 9 Properties
    | Property | Value |
    |---|---|
    | Freezing point | −18 °C |
    | Flash point | 111 °C |
    | Auto-ignition | 398 °C |

    ## 14 Transport
    Not classed as dangerous goods.
  record:
    product_name: Frostaway Concentrate
    manufacturer: Pennant Autocare Ltd
    revision_date: '2026-05-06'
    version: '2'
    emergency_phone: '01632 960 999'
    hazard_codes:
    - 'H302'
    - 'H373'
    ingredients:
    - name: Ethylene glycol
      cas_number: '107-21-1'
      concentration: '>90%'
    - name: Sodium benzoate
      cas_number: '532-32-1'
      concentration: '<3%'
    flash_point_c: 111
    un_number: null
  faults:
  - name: invented value /un_number
    set:
      /un_number: 'UN3082'
    field: /un_number
  - name: 'digit slip /hazard_codes/1'
    set:
      '/hazard_codes/1': 'H372'
    field: '/hazard_codes/1'
  - name: null for a printed value /flash_point_c
    set:
      /flash_point_c: null
    field: /flash_point_c
  - name: 'digit slip /ingredients/1/cas_number'
    set:
      '/ingredients/1/cas_number': '532-23-1'
    field: '/ingredients/1/cas_number'
- id: 'safety-data-sheet-4'
  spec: *id001
  text: |
    Tundra Coatings Inc.                       Page 1/2
    QUICKDRY LACQUER THINNER

    Section 1. Identification
    Emergency telephone number (with hours of operation)
    (613) 555-0166, 24/7

    Section 2. Hazard identification
    H225 - Highly flammable liquid and vapour.
    H304 + H336 - May be fatal if swallowed and enters
    airways. May cause drowsiness.

    Section 3. Ingredients
    Ingredient name          % (w/w)      CAS number
    toluene                  45           108-88-3
    methyl ethyl             35           78-93-3
    ketone
    n-butyl acetate          20           123-86-4

    Tundra Coatings Inc.                       Page 2/2
    Section 9. Flash point   Closed cup: -6.5°C (20.3°F)
    Section 14.   TDG        IMDG       IATA
    UN number     UN1263     UN1263     UN1263

    Date of issue/Date of revision : 2026-08-27
    Date of previous issue : 2024-01-15
  record:
    product_name: Quickdry Lacquer Thinner
    manufacturer: Tundra Coatings Inc.
    revision_date: '2026-08-27'
    version: null
    emergency_phone: '(613) 555-0166'
    hazard_codes:
    - 'H225'
    - 'H304'
    - 'H336'
    ingredients:
    - name: Toluene
      cas_number: '108-88-3'
      concentration: '45%'
    - name: Methyl ethyl ketone
      cas_number: '78-93-3'
      concentration: '35%'
    - name: n-Butyl acetate
      cas_number: '123-86-4'
      concentration: '20%'
    flash_point_c: -6.5
    un_number: 'UN1263'
  faults:
  - name: wrong scale /flash_point_c
    set:
      /flash_point_c: -65
    field: /flash_point_c
  - name: 'dropped row /ingredients/2'
    remove:
    - '/ingredients/2'
    field: /ingredients
  - name: invented value /version
    set:
      /version: '4.2'
    field: /version
  - name: neighbouring value /revision_date
    set:
      /revision_date: '2024-01-15'
    field: /revision_date
