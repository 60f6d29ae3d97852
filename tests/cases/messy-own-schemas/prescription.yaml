- id: 'prescription-1'
  spec: &id001
    type: object
    properties:
      patient_name:
        type: string
        title: Patient Name
      patient_dob:
        anyOf:
        - type: string
          format: date
        - type: 'null'
        title: Patient Dob
        default: null
      prescriber:
        $ref: '#/$defs/Prescriber'
      date_written:
        type: string
        format: date
        title: Date Written
      rx_number:
        anyOf:
        - type: string
        - type: 'null'
        title: Rx Number
        default: null
      medications:
        type: array
        items:
          $ref: '#/$defs/Medication'
        title: Medications
      allergies:
        type: array
        items:
          type: string
        title: Allergies
      notes:
        anyOf:
        - type: string
        - type: 'null'
        title: Notes
        default: null
    required:
    - patient_name
    - prescriber
    - date_written
    - medications
    - allergies
    title: Prescription
    $defs:
      Prescriber:
        type: object
        properties:
          name:
            type: string
            title: Name
          license_number:
            anyOf:
            - type: string
            - type: 'null'
            title: License Number
            default: null
        required:
        - name
        title: Prescriber
      Medication:
        type: object
        properties:
          name:
            type: string
            title: Name
          strength:
            type: string
            title: Strength
          quantity:
            type: integer
            title: Quantity
          refills:
            anyOf:
            - type: integer
            - type: 'null'
            title: Refills
            default: null
        required:
        - name
        - strength
        - quantity
        title: Medication
  options:
    locale: en-US
  text: |
    MAPLE RIDGE FAMILY MEDICINE
    77 Summit Ave, Erie PA      Fax 814-555-0120

    ELECTRONIC PRESCRIPTION       Rx # 6604172

    Patient: GUERRERO, ALMA       DOB: 05/09/1963
    Allergies: PENICILLIN, SULFA
    Written: 11/03/2026           Expires: 11/03/2027

    1) LISINOPRIL 20MG TABLET
       Sig: 1 tab PO daily
       Qty: 90 (ninety)    Days supply: 90    Refills: 3

    2) METFORMIN 500MG TABLET
       Sig: 1 tab PO BID with meals
       Qty: 60 (sixty)     Days supply: 30    Refills: 5

    Substitution permitted

    Pharmacy: Lakeside Drug, 814-555-0155

    Prescriber: Henry Stoll, DO
    Lic: OS014472

    Signed electronically 11/03/2026 14:22
  record:
    patient_name: Alma Guerrero
    patient_dob: '1963-05-09'
    prescriber:
      name: Henry Stoll, DO
      license_number: 'OS014472'
    date_written: '2026-11-03'
    rx_number: '6604172'
    medications:
    - name: Lisinopril
      strength: '20 mg'
      quantity: 90
      refills: 3
    - name: Metformin
      strength: '500 mg'
      quantity: 60
      refills: 5
    allergies:
    - Penicillin
    - Sulfa
    notes: null
  faults:
  - name: 'neighbouring value /medications/1/quantity'
    set:
      '/medications/1/quantity': 30
    field: '/medications/1/quantity'
  - name: 'wrong scale /medications/0/strength'
    set:
      '/medications/0/strength': '200 mg'
    field: '/medications/0/strength'
  - name: shifted date /patient_dob
    set:
      /patient_dob: '1963-09-05'
    field: /patient_dob
  - name: 'dropped row /medications/1'
    remove:
    - '/medications/1'
    field: /medications
- id: 'prescription-2'
  spec: *id001
  options:
    locale: en-GB
  text: |
    Pharmacy Stamp     Age     Title, Forename, Surname & Address
                       71      Mr Alan Thirkell
                       D.o.B   3 Weir Cottages
                       2/4/1955  Hexham NE46 1AB

    Number of days' treatment   28

    Endorsements
              Levothyroxine 75microgram tablets
              One each morning
              28 tablet

              Omeprazole 20mg gastro-resistant capsules
              One twice a day
              56 capsule

              [2 items on this prescription]

    Signature of Prescriber            Date
                                       19/10/2026

    Dr Fiona Garside    GMC 7041188
    Tynebank Surgery
    Hexham
    01632 960 880
  record:
    patient_name: Alan Thirkell
    patient_dob: '1955-04-02'
    prescriber:
      name: Dr Fiona Garside
      license_number: '7041188'
    date_written: '2026-10-19'
    rx_number: null
    medications:
    - name: Levothyroxine
      strength: '75 mcg'
      quantity: 28
      refills: null
    - name: Omeprazole
      strength: '20 mg'
      quantity: 56
      refills: null
    allergies: []
    notes: null
  faults:
  - name: 'wrong scale /medications/0/strength'
    set:
      '/medications/0/strength': '75 mg'
    field: '/medications/0/strength'
  - name: 'neighbouring value /medications/1/quantity'
    set:
      '/medications/1/quantity': 28
    field: '/medications/1/quantity'
  - name: null for a printed value /patient_dob
    set:
      /patient_dob: null
    field: /patient_dob
  - name: digit slip /prescriber/license_number
    set:
      /prescriber/license_number: '7041138'
    field: /prescriber/license_number
- id: 'prescription-3'
  spec: *id001
  options:
    locale: es-MX
  text: |
    Dra. Paulina Orozco Rey
    Medicina interna
    Céd. Prof. 8820417

    RECETA MÉDICA                 Folio: 01936

    Paciente: Ernesto Villalba Cruz
    Edad: 38 años   Peso: 81 kg   TA: 120/80
    Fecha: 7 de diciembre de 2026
    Alergias: naproxeno

    Rp.
    1. Amoxicilina 875 mg
       Caja con 14 tabletas
       Una cada 12 horas por 7 días

    2. Paracetamol 500 mg
       Caja con 20 tabletas
       Una cada 8 horas si hay fiebre

    Próxima cita: 15 de diciembre de 2026

    Firma ______________

    Av. Fresno 310, Puebla
  record:
    patient_name: Ernesto Villalba Cruz
    patient_dob: null
    prescriber:
      name: Dra. Paulina Orozco Rey
      license_number: '8820417'
    date_written: '2026-12-07'
    rx_number: '01936'
    medications:
    - name: Amoxicilina
      strength: '875 mg'
      quantity: 14
      refills: null
    - name: Paracetamol
      strength: '500 mg'
      quantity: 20
      refills: null
    allergies:
    - Naproxeno
    notes: null
  faults:
  - name: neighbouring value /date_written
    set:
      /date_written: '2026-12-15'
    field: /date_written
  - name: invented value /patient_dob
    set:
      /patient_dob: '1988-12-07'
    field: /patient_dob
  - name: 'digit slip /medications/0/strength'
    set:
      '/medications/0/strength': '857 mg'
    field: '/medications/0/strength'
  - name: null for a printed value /rx_number
    set:
      /rx_number: null
    field: /rx_number
- id: 'prescription-4'
  spec: *id001
  options:
    locale: en-AU
  text: |
    Wattle Bay Hospital - Discharge Prescription

    | Patient | UR no | Born |
    |---|---|---|
    | Chloe NGATA | 5520871 | 30/01/1990 |

    Admitted 08/09/2026, discharged 11/09/2026
    Ward 4 South

    **Allergies:** Nil known

    | Medicine | Strength | Directions | Qty | Rpts |
    |---|---|---|---|---|
    | Cefalexin | 500 mg | 1 four times daily | 20 | 0 |
    | Salbutamol inhaler | 100 mcg | 2 puffs prn | 1 | 2 |
    | Prednisolone | 25 mg | 2 each morning | 10 | 0 |

    Take prednisolone with food.

    Prescriber: Dr Ivan Petrak
    Registration: MED0002218840
    Pager: 4471
    Date prescribed: 10/09/2026

    Script ID DP-77402
  record:
    patient_name: Chloe Ngata
    patient_dob: '1990-01-30'
    prescriber:
      name: Dr Ivan Petrak
      license_number: 'MED0002218840'
    date_written: '2026-09-10'
    rx_number: 'DP-77402'
    medications:
    - name: Cefalexin
      strength: '500 mg'
      quantity: 20
      refills: 0
    - name: Salbutamol inhaler
      strength: '100 mcg'
      quantity: 1
      refills: 2
    - name: Prednisolone
      strength: '25 mg'
      quantity: 10
      refills: 0
    allergies: []
    notes: Take prednisolone with food.
  faults:
  - name: neighbouring value /rx_number
    set:
      /rx_number: '5520871'
    field: /rx_number
  - name: 'dropped row /medications/2'
    remove:
    - '/medications/2'
    field: /medications
  - name: 'null for a printed value /medications/1/refills'
    set:
      '/medications/1/refills': null
    field: '/medications/1/refills'
  - name: neighbouring value /date_written
    set:
      /date_written: '2026-09-11'
    field: /date_written
