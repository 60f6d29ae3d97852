- id: 'lab-result-1'
  spec: &id001
    type: object
    properties:
      lab_name:
        type: string
        title: Lab Name
      patient_name:
        type: string
        title: Patient Name
      date_of_birth:
        anyOf:
        - type: string
          format: date
        - type: 'null'
        title: Date Of Birth
        default: null
      accession_number:
        type: string
        title: Accession Number
      collected_on:
        type: string
        format: date
        title: Collected On
      reported_on:
        type: string
        format: date
        title: Reported On
      ordering_physician:
        anyOf:
        - type: string
        - type: 'null'
        title: Ordering Physician
        default: null
      results:
        type: array
        items:
          $ref: '#/$defs/Result'
        title: Results
    required:
    - lab_name
    - patient_name
    - accession_number
    - collected_on
    - reported_on
    - results
    title: LabResult
    $defs:
      Result:
        type: object
        properties:
          test:
            type: string
            title: Test
          value:
            type: number
            title: Value
          unit:
            type: string
            title: Unit
          reference_range:
            anyOf:
            - type: string
            - type: 'null'
            title: Reference Range
            default: null
        required:
        - test
        - value
        - unit
        title: Result
  options:
    locale: en-US
  text: |
    LARKSPUR DIAGNOSTICS                        FINAL REPORT

    Patient Information     Specimen Information
    BOYD, NATHAN            Accession: LD7740215
    DOB: 03/22/1971         Collected: 10/06/2026 07:48
    Sex: M   Age: 55        Received:  10/06/2026 15:10
    Fasting: Y              Reported:  10/08/2026 06:02

    Ordering Physician: FARROW, ELISE MD

    Test Name         In Range  Out Of Range  Reference  Units
    LIPID PANEL
     CHOLESTEROL, TOTAL            224 H      <200       mg/dL
     HDL CHOLESTEROL    47                    >39        mg/dL
     TRIGLYCERIDES      138                   <150       mg/dL

    HEMOGLOBIN A1c                 5.9 H      <5.7       %
       For someone without known diabetes, a value
       between 5.7% and 6.4% is consistent with
       prediabetes and should be confirmed.

    Performing site: 400 Quarry Blvd, Dayton OH
    Director: Owen Tate, MD

    PAGE 1 OF 1
  record:
    lab_name: Larkspur Diagnostics
    patient_name: Nathan Boyd
    date_of_birth: '1971-03-22'
    accession_number: 'LD7740215'
    collected_on: '2026-10-06'
    reported_on: '2026-10-08'
    ordering_physician: Elise Farrow, MD
    results:
    - test: Cholesterol, Total
      value: 224
      unit: mg/dL
      reference_range: '<200'
    - test: HDL Cholesterol
      value: 47
      unit: mg/dL
      reference_range: '>39'
    - test: Triglycerides
      value: 138
      unit: mg/dL
      reference_range: '<150'
    - test: 'Hemoglobin A1c'
      value: 5.9
      unit: '%'
      reference_range: '<5.7'
  faults:
  - name: 'neighbouring value /results/2/value'
    set:
      '/results/2/value': 150
    field: '/results/2/value'
  - name: null for a printed value /date_of_birth
    set:
      /date_of_birth: null
    field: /date_of_birth
  - name: neighbouring value /collected_on
    set:
      /collected_on: '2026-10-08'
    field: /collected_on
  - name: 'dropped row /results/1'
    remove:
    - '/results/1'
    field: /results
- id: 'lab-result-2'
  spec: *id001
  options:
    locale: en-GB
  text: |
    Fenwick Pathology Services
    Haematology

    Surname       Forename      D.O.B.       Lab No
    PRYCE         Megan         14-Feb-88    H26.448102

    Requested by: Dr S Qureshi
    Location: Abbey Road Surgery
    Clinical details: tired, ?anaemia

    Sample taken 16-Nov-26 10:20      EDTA

    FULL BLOOD COUNT
    Haemoglobin       * 104    g/L       ( 115 - 165 )
    White cell count    6.3    10^9/L    ( 4.0 - 11.0 )
    Platelets           388    10^9/L    ( 150 - 400 )
    MCV               * 74.2   fL        ( 80 - 100 )

    Comment:
    Microcytic picture. Suggest iron studies.
    Repeat in 3 months.

    * outside reference interval

    Authorised 17-Nov-26 by J Kell, BMS
  record:
    lab_name: Fenwick Pathology Services
    patient_name: Megan Pryce
    date_of_birth: '1988-02-14'
    accession_number: 'H26.448102'
    collected_on: '2026-11-16'
    reported_on: '2026-11-17'
    ordering_physician: Dr S Qureshi
    results:
    - test: Haemoglobin
      value: 104
      unit: g/L
      reference_range: '115-165'
    - test: White cell count
      value: 6.3
      unit: '10^9/L'
      reference_range: '4.0-11.0'
    - test: Platelets
      value: 388
      unit: '10^9/L'
      reference_range: '150-400'
    - test: MCV
      value: 74.2
      unit: fL
      reference_range: '80-100'
  faults:
  - name: 'wrong scale /results/0/value'
    set:
      '/results/0/value': 10.4
    field: '/results/0/value'
  - name: digit slip /accession_number
    set:
      /accession_number: 'H26.448120'
    field: /accession_number
  - name: null for a printed value /ordering_physician
    set:
      /ordering_physician: null
    field: /ordering_physician
  - name: shifted date /date_of_birth
    set:
      /date_of_birth: '1989-02-14'
    field: /date_of_birth
- id: 'lab-result-3'
  spec: *id001
  options:
    locale: pt-BR
  text: |
    LABORATÓRIO SERRA AZUL

    Paciente: JOÃO PEDRO VALADARES     Pedido: 0931-55207
    Idade: 42 anos                     Coleta: 04/08/2026
    Médico: Dra. Lívia Fontes          Emissão: 06/08/2026

    GLICOSE
    Material: soro   Método: enzimático
    Resultado ............: 92 mg/dL
    Valor de referência ..: 70 a 99

    CREATININA
    Material: soro   Método: Jaffé
    Resultado ............: 1,08 mg/dL
    Valor de referência ..: 0,70 a 1,30
    Resultado anterior: 0,97 (11/02/2026)

    TSH
    Material: soro   Método: quimioluminescência
    Resultado ............: 2,415 mUI/L
    Valor de referência ..: 0,40 a 4,30

    Responsável técnico: Caio Menezes CRBM 4410

    A interpretação cabe ao médico.
  record:
    lab_name: Laboratório Serra Azul
    patient_name: João Pedro Valadares
    date_of_birth: null
    accession_number: '0931-55207'
    collected_on: '2026-08-04'
    reported_on: '2026-08-06'
    ordering_physician: Dra. Lívia Fontes
    results:
    - test: Glicose
      value: 92
      unit: mg/dL
      reference_range: '70 a 99'
    - test: Creatinina
      value: 1.08
      unit: mg/dL
      reference_range: '0,70 a 1,30'
    - test: TSH
      value: 2.415
      unit: mUI/L
      reference_range: '0,40 a 4,30'
  faults:
  - name: 'neighbouring value /results/1/value'
    set:
      '/results/1/value': 0.97
    field: '/results/1/value'
  - name: 'wrong scale /results/2/value'
    set:
      '/results/2/value': 2415
    field: '/results/2/value'
  - name: invented value /date_of_birth
    set:
      /date_of_birth: '1984-01-01'
    field: /date_of_birth
  - name: shifted date /collected_on
    set:
      /collected_on: '2026-04-08'
    field: /collected_on
- id: 'lab-result-4'
  spec: *id001
  text: |
    # Your results are ready

    **Tidewell Labs** · home test kit

    Hello Anneke Voss,

    Sample ID `TW-88K-2041`

    - Born: July 9, 1994
    - Sample collected: May 12, 2026
    - Arrived at lab: May 14, 2026
    - Results released: May 15, 2026

    ## Vitamins and iron

    | Marker | Previous | Current | Normal |
    |---|---|---|---|
    | Vitamin D | 19 | **31** ng/mL | 30–100 |
    | Vitamin B12 | 402 | **455** pg/mL | 232–1,245 |
    | Ferritin | 11 | **12.6** ng/mL | 15–150 |

    ## Next steps

    Your iron stores remain low. Talk to your doctor,
    and retest in 90 days.
  record:
    lab_name: Tidewell Labs
    patient_name: Anneke Voss
    date_of_birth: '1994-07-09'
    accession_number: 'TW-88K-2041'
    collected_on: '2026-05-12'
    reported_on: '2026-05-15'
    ordering_physician: null
    results:
    - test: Vitamin D
      value: 31
      unit: ng/mL
      reference_range: '30-100'
    - test: 'Vitamin B12'
      value: 455
      unit: pg/mL
      reference_range: '232-1245'
    - test: Ferritin
      value: 12.6
      unit: ng/mL
      reference_range: '15-150'
  faults:
  - name: 'neighbouring value /results/1/value'
    set:
      '/results/1/value': 402
    field: '/results/1/value'
  - name: invented value /ordering_physician
    set:
      /ordering_physician: Dr. Alan Reese
    field: /ordering_physician
  - name: 'dropped row /results/2'
    remove:
    - '/results/2'
    field: /results
  - name: 'digit slip /results/0/value'
    set:
      '/results/0/value': 37
    field: '/results/0/value'
