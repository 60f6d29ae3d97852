- id: 'vehicle-claim-1'
  spec: &id001
    type: object
    properties:
      claimNumber:
        type: string
      policyNumber:
        type: string
      claimant:
        type: string
      dateOfLoss:
        type: string
        format: date
      dateReported:
        anyOf:
        - type: string
          format: date
        - type: 'null'
      vehicle:
        type: object
        properties:
          make:
            type: string
          model:
            type: string
          year:
            anyOf:
            - type: integer
            - type: 'null'
          plate:
            anyOf:
            - type: string
            - type: 'null'
        required:
        - make
        - model
        - year
        - plate
        additionalProperties: false
      damagedParts:
        type: array
        items:
          type: string
      estimatedCost:
        type: number
      deductible:
        anyOf:
        - type: number
        - type: 'null'
      injuries:
        type: boolean
      description:
        type: string
    required:
    - claimNumber
    - policyNumber
    - claimant
    - dateOfLoss
    - dateReported
    - vehicle
    - damagedParts
    - estimatedCost
    - deductible
    - injuries
    - description
    additionalProperties: false
    $schema: 'https://json-schema.org/draft/2020-12/schema'
  options:
    locale: en-US
  text: |
    PRAIRIE SHIELD INSURANCE      AUTOMOBILE LOSS NOTICE

    CLAIM NO.        POLICY NO.       DATE OF LOSS   REPORTED
    26-A-771034      PA 4408 2217     10/11/2026     10/13/2026

    NAME OF INSURED                   PHONE
    HOLLIS, BRENDA K                  402-555-0131

    INSURED VEHICLE
    YEAR    MAKE      MODEL           PLATE
    2021    SUBARU    OUTBACK         WKD 482

    DESCRIBE ACCIDENT
    STOPPED AT LIGHT ON 72ND ST, STRUCK FROM BEHIND.

    DESCRIBE DAMAGE                   ESTIMATE AMOUNT
    REAR BUMPER, LIFTGATE,            $4,386.20
    LEFT TAIL LAMP
    COLLISION DED   COMP DED          INJURED
    $500            $250              [ ] YES  [X] NO

    OTHER VEHICLE
    YEAR    MAKE      MODEL           PLATE
    2017    FORD      ESCAPE          TRB 905
    DRIVER: CARL NYE      POLICY: 88-20417
  record:
    claimNumber: '26-A-771034'
    policyNumber: 'PA 4408 2217'
    claimant: Brenda K Hollis
    dateOfLoss: '2026-10-11'
    dateReported: '2026-10-13'
    vehicle:
      make: Subaru
      model: Outback
      year: 2021
      plate: 'WKD 482'
    damagedParts:
    - Rear bumper
    - Liftgate
    - Left tail lamp
    estimatedCost: 4386.2
    deductible: 500
    injuries: false
    description: The car was hit from behind while waiting at a light.
  faults:
  - name: neighbouring value /vehicle/plate
    set:
      /vehicle/plate: 'TRB 905'
    field: /vehicle/plate
  - name: neighbouring value /dateOfLoss
    set:
      /dateOfLoss: '2026-10-13'
    field: /dateOfLoss
  - name: digit slip /estimatedCost
    set:
      /estimatedCost: 4836.2
    field: /estimatedCost
  - name: null for a printed value /deductible
    set:
      /deductible: null
    field: /deductible
- id: 'vehicle-claim-2'
  spec: *id001
  options:
    locale: en-GB
  text: |
    Ashgrove Motor Insurance
    Claims Centre, Swindon

    Mr Idris Bevan
    9 Heol Fach, Neath

    20 August 2026

    Our ref: MC/5583019
    Your policy: AGM-20977431

    Dear Mr Bevan

    Thank you for telling us on 15 August 2026 that your Skoda
    Octavia, registration CU70 XLP, hit a gatepost on
    13 August 2026. We are glad that nobody was hurt.

    Our engineer has approved repairs to the front wing and
    headlamp at £1,962.48 including VAT. You will need to pay
    your £350 excess to the garage, and we will pay the
    remaining £1,612.48.

    Yours sincerely
    Kate Lomax
    Claims Handler
  record:
    claimNumber: 'MC/5583019'
    policyNumber: 'AGM-20977431'
    claimant: Idris Bevan
    dateOfLoss: '2026-08-13'
    dateReported: '2026-08-15'
    vehicle:
      make: Skoda
      model: Octavia
      year: null
      plate: 'CU70XLP'
    damagedParts:
    - Front wing
    - Headlamp
    estimatedCost: 1962.48
    deductible: 350
    injuries: false
    description: The policyholder drove into a gatepost.
  faults:
  - name: neighbouring value /estimatedCost
    set:
      /estimatedCost: 1612.48
    field: /estimatedCost
  - name: invented value /vehicle/year
    set:
      /vehicle/year: 2020
    field: /vehicle/year
  - name: neighbouring value /dateReported
    set:
      /dateReported: '2026-08-20'
    field: /dateReported
  - name: digit slip /policyNumber
    set:
      /policyNumber: 'AGM-20977413'
    field: /policyNumber
- id: 'vehicle-claim-3'
  spec: *id001
  text: |
    SEGUROS MONTEALTO
    Informe de peritación

    Siniestro: 2026/448190       Póliza: 07-3319584
    Fecha siniestro: 28/05/2026  Declarado: 01/06/2026
    Fecha peritación: 04/06/2026

    Asegurado: NURIA CASTELL ROIG

    Marca    Modelo    Año     Matrícula    Km
    SEAT     ARONA     2022    4821-LZT     46.310

    Causa: colisión lateral en rotonda. Sin lesionados.

    Piezas                          Importe
    Puerta delantera                 486,30
    Retrovisor                       172,15
    Total piezas                     658,45
    Mano de obra 6,5 h               292,50
    Pintura                          310,00
    Base                           1.260,95
    IVA 21 %                         264,80
    Total reparación               1.525,75
    Franquicia                      -300,00
    A indemnizar                   1.225,75 €
  record:
    claimNumber: '2026/448190'
    policyNumber: '07-3319584'
    claimant: Nuria Castell Roig
    dateOfLoss: '2026-05-28'
    dateReported: '2026-06-01'
    vehicle:
      make: Seat
      model: Arona
      year: 2022
      plate: '4821-LZT'
    damagedParts:
    - Puerta delantera
    - Retrovisor
    estimatedCost: 1525.75
    deductible: 300
    injuries: false
    description: A side collision on a roundabout.
  faults:
  - name: shifted date /dateReported
    set:
      /dateReported: '2026-01-06'
    field: /dateReported
  - name: wrong scale /deductible
    set:
      /deductible: 30000
    field: /deductible
  - name: null for a printed value /vehicle/year
    set:
      /vehicle/year: null
    field: /vehicle/year
  - name: 'dropped row /damagedParts/1'
    remove:
    - '/damagedParts/1'
    field: /damagedParts
- id: 'vehicle-claim-4'
  spec: *id001
  options:
    locale: en-NZ
  text: |
    Subject: Web claim received - KC904471

    A customer has completed the online form.

    Claim number
    KC904471
    Policy number
    MV-118-2046
    Your name
    hemi parata
    When did it happen?
    06/12/2026, about 9pm
    Vehicle
    2018 Toyota Hilux
    Registration
    (not answered)
    What happened?
    Swerved for a cow and went in the ditch. Sprained my
    wrist. Tow cost me $280.
    What is damaged?
    windscreen, bonnet, radiator
    Repair quote, if you have one
    about $7.5k

    Submitted 07/12/2026 08:14
  record:
    claimNumber: 'KC904471'
    policyNumber: 'MV-118-2046'
    claimant: Hemi Parata
    dateOfLoss: '2026-12-06'
    dateReported: '2026-12-07'
    vehicle:
      make: Toyota
      model: Hilux
      year: 2018
      plate: null
    damagedParts:
    - Windscreen
    - Bonnet
    - Radiator
    estimatedCost: 7500
    deductible: null
    injuries: true
    description: The driver swerved to miss a cow and ended in a ditch.
  faults:
  - name: neighbouring value /deductible
    set:
      /deductible: 280
    field: /deductible
  - name: wrong scale /estimatedCost
    set:
      /estimatedCost: 75000
    field: /estimatedCost
  - name: invented value /vehicle/plate
    set:
      /vehicle/plate: 'LKM392'
    field: /vehicle/plate
  - name: shifted date /dateOfLoss
    set:
      /dateOfLoss: '2026-06-12'
    field: /dateOfLoss
