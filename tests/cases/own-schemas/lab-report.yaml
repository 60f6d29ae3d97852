- id: "lab-report-1"
  spec: &id001
    $defs:
      Patient:
        properties:
          name:
            title: Name
            type: string
          date_of_birth:
            format: date
            title: Date Of Birth
            type: string
        required:
        - name
        - date_of_birth
        title: Patient
        type: object
      Result:
        properties:
          test_name:
            title: Test Name
            type: string
          value:
            title: Value
            type: number
          unit:
            title: Unit
            type: string
        required:
        - test_name
        - value
        - unit
        title: Result
        type: object
    properties:
      lab_name:
        title: Lab Name
        type: string
      patient:
        $ref: '#/$defs/Patient'
      specimen_id:
        title: Specimen Id
        type: string
      collection_date:
        format: date
        title: Collection Date
        type: string
      report_date:
        format: date
        title: Report Date
        type: string
      ordering_physician:
        anyOf:
        - type: string
        - type: 'null'
        default: null
        title: Ordering Physician
      status:
        enum:
        - final
        - preliminary
        title: Status
        type: string
      results:
        items:
          $ref: '#/$defs/Result'
        title: Results
        type: array
    required:
    - lab_name
    - patient
    - specimen_id
    - collection_date
    - report_date
    - status
    - results
    title: LabReport
    type: object
  options:
    locale: en-US
  text: |
    Bluestem Clinical Laboratories          FINAL REPORT
    CLIA 26D0481173

    Patient: VASQUEZ, LORENA       Accession: B26-448170
    DOB: 03/19/1978                Collected: 11/09/2026 07:42
    Ordered by: Dr. Neil Ashby     Reported: 11/10/2026 15:05

    TEST           RESULT  FLAG  UNITS    REFERENCE
    Glucose        112     H     mg/dL    70-99
    Creatinine     0.84          mg/dL    0.57-1.00
    Sodium         139           mmol/L   134-144
    Potassium      4.6           mmol/L   3.5-5.2

    Patient was fasting.
    Laboratory director: Dr. Ruth Kimbrell
  record:
    lab_name: Bluestem Clinical Laboratories
    patient:
      name: Lorena Vasquez
      date_of_birth: "1978-03-19"
    specimen_id: "B26-448170"
    collection_date: "2026-11-09"
    report_date: "2026-11-10"
    ordering_physician: Dr. Neil Ashby
    status: final
    results:
    - test_name: Glucose
      value: 112
      unit: mg/dL
    - test_name: Creatinine
      value: 0.84
      unit: mg/dL
    - test_name: Sodium
      value: 139
      unit: mmol/L
    - test_name: Potassium
      value: 4.6
      unit: mmol/L
  faults:
  - name: "wrong value in results/0/value"
    set:
      "/results/0/value": 99
    field: "/results/0/value"
  - name: wrong value in ordering_physician
    set:
      /ordering_physician: Dr. Ruth Kimbrell
    field: /ordering_physician
  - name: 'swapped: report_date and collection_date'
    set:
      /collection_date: "2026-11-10"
      /report_date: "2026-11-09"
    field: /collection_date
  - name: shifted date report_date
    set:
      /report_date: "2026-11-04"
    field: /report_date
  - name: "digit slip results/2/value"
    set:
      "/results/2/value": 169
    field: "/results/2/value"
  - name: identifier slip specimen_id
    set:
      /specimen_id: "B26-448100"
    field: /specimen_id
  - name: row dropped
    remove:
    - "/results/0"
    field: /results
  also:
  - name: upper case
    set:
      /lab_name: BLUESTEM CLINICAL LABORATORIES
- id: "lab-report-2"
  spec: *id001
  options:
    locale: en-GB
  text: |
    ## Fernhill Diagnostics: your final home test results

    Name: Callum Reddick
    Born: 2 July 1991
    Sample ID: FH9027745
    Sample taken: 13 October 2026
    Results issued: 16 October 2026

    | Marker | Normal range | Your result |
    |---|---|---|
    | Ferritin | 30 - 400 | 58 ug/L |
    | Vitamin D | 50 - 175 | 41 nmol/L |
    | TSH | 0.27 - 4.2 | 2.13 mIU/L |

    Self-requested test. Speak to your GP about any concerns.
  record:
    lab_name: Fernhill Diagnostics
    patient:
      name: Callum Reddick
      date_of_birth: "1991-07-02"
    specimen_id: "FH9027745"
    collection_date: "2026-10-13"
    report_date: "2026-10-16"
    ordering_physician: null
    status: final
    results:
    - test_name: Ferritin
      value: 58
      unit: ug/L
    - test_name: Vitamin D
      value: 41
      unit: nmol/L
    - test_name: TSH
      value: 2.13
      unit: mIU/L
  faults:
  - name: "swapped: results/1/value and results/0/value"
    set:
      "/results/0/value": 41
      "/results/1/value": 58
    field: /results
  - name: invented for null ordering_physician
    set:
      /ordering_physician: Dr. Alan Moss
    field: /ordering_physician
  - name: "wrong value in results/2/unit"
    set:
      "/results/2/unit": nmol/L
    field: "/results/2/unit"
  - name: shifted date report_date
    set:
      /report_date: "2026-10-26"
    field: /report_date
  - name: misspelt lab_name
    set:
      /lab_name: Ferrhill Diagnostics
    field: /lab_name
  - name: row dropped
    remove:
    - "/results/0"
    field: /results
  also:
  - name: upper case
    set:
      /patient/name: CALLUM REDDICK
- id: "lab-report-3"
  spec: *id001
  options:
    locale: en-AU
  text: |
    Coorong Pathology
    14 August 2026

    Dear Dr Mei Halloran,

    Thank you for referring Tobias Wrenn (born 25 January 1964).
    We tested the blood drawn on 12 August 2026 under laboratory
    number 26-7730152. His haemoglobin was 128 g/L, down from
    141 g/L in March. CRP was 17.5 mg/L and albumin was 36 g/L.

    These findings are preliminary; the film is still to be reviewed.

    Yours sincerely,
    Dr Owen Pask
    Consultant pathologist
  record:
    lab_name: Coorong Pathology
    patient:
      name: Tobias Wrenn
      date_of_birth: "1964-01-25"
    specimen_id: "26-7730152"
    collection_date: "2026-08-12"
    report_date: "2026-08-14"
    ordering_physician: Dr Mei Halloran
    status: preliminary
    results:
    - test_name: Haemoglobin
      value: 128
      unit: g/L
    - test_name: CRP
      value: 17.5
      unit: mg/L
    - test_name: Albumin
      value: 36
      unit: g/L
  faults:
  - name: "wrong value in results/0/value"
    set:
      "/results/0/value": 141
    field: "/results/0/value"
  - name: wrong value in patient/name
    set:
      /patient/name: Owen Pask
    field: /patient/name
  - name: wrong value in collection_date
    set:
      /collection_date: "2026-08-14"
    field: /collection_date
  - name: shifted date collection_date
    set:
      /collection_date: "2026-08-22"
    field: /collection_date
  - name: "digit slip results/0/value"
    set:
      "/results/0/value": 158
    field: "/results/0/value"
  - name: identifier slip specimen_id
    set:
      /specimen_id: "26-7730102"
    field: /specimen_id
  - name: misspelt lab_name
    set:
      /lab_name: Coonong Pathology
    field: /lab_name
  - name: row dropped
    remove:
    - "/results/0"
    field: /results
  also:
  - name: upper case
    set:
      /lab_name: COORONG PATHOLOGY
