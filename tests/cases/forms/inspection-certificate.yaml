- id: inspection-certificate-1
  spec: &id001
    title: InspectionCertificate
    type: object
    properties:
      certificate_number:
        type: string
      owner:
        type: string
      equipment:
        type: string
      serial_number:
        type: string
      inspection_date:
        type: string
        format: date
      next_inspection_due:
        type:
        - string
        - 'null'
        format: date
      inspector_name:
        type: string
      tests:
        type: array
        items:
          type: object
          properties:
            test_name:
              type: string
            measured_value:
              type: number
            unit:
              type: string
          required:
          - test_name
          - measured_value
          - unit
          additionalProperties: false
      fee:
        type:
        - number
        - 'null'
    required:
    - certificate_number
    - owner
    - equipment
    - serial_number
    - inspection_date
    - next_inspection_due
    - inspector_name
    - tests
    - fee
    additionalProperties: false
  text: |2
                       CERTIFICATE OF INSPECTION
                     Ironbridge Boiler Assurance Co.

    Certificate No.: BI-2026-11874            Work Order: 553019
    Owner:           Fallowmere Laundry Inc.
    Equipment:       Firetube steam boiler
    Serial No.:      FT88-40512               Model No.:  CB-200-150
    Inspection Date: 03/11/2026               Previous Inspection: 03/06/2025
    Next Inspection Due: 03/10/2027

    Test                          Limit       Measured    Unit     Result
    Safety valve lift             150         148         psi      Pass
    Shell thickness               0.375       0.432       in       Pass
    Stack temperature             500         415         °F       Pass
    Carbon monoxide               200         36          ppm      Pass

    Inspector: Wendell Karsh                  Reviewed by: Alma Trevithick
    Inspection fee: $285.00                   Late renewal penalty: $50.00

    Post this certificate in the boiler room.      ironbridge.example.com
  record:
    certificate_number: BI-2026-11874
    owner: Fallowmere Laundry Inc.
    equipment: Firetube steam boiler
    serial_number: FT88-40512
    inspection_date: "2026-03-11"
    next_inspection_due: "2027-03-10"
    inspector_name: Wendell Karsh
    tests:
    - test_name: Safety valve lift
      measured_value: 148
      unit: psi
    - test_name: Shell thickness
      measured_value: 0.432
      unit: in
    - test_name: Stack temperature
      measured_value: 415
      unit: °F
    - test_name: Carbon monoxide
      measured_value: 36
      unit: ppm
    fee: 285
  faults:
  - name: digit slip
    set:
      /serial_number: FT88-40521
    field: /serial_number
  - name: invented value
    set:
      /owner: Fairmont Linen Services
    field: /owner
  - name: dropped row
    remove:
    - /tests/2
    field: /tests
  - name: neighbouring value under another label
    set:
      /tests/0/measured_value: 150
    field: /tests/0/measured_value
  - name: null for a printed value
    set:
      /next_inspection_due: null
    field: /next_inspection_due
  - name: repeated row
    append:
      /tests:
        test_name: Safety valve lift
        measured_value: 148
        unit: psi
    field: /tests
- id: inspection-certificate-2
  spec: *id001
  text: |
    Hoistsure Engineering Ltd                Report of Thorough Examination
                                             Certificate HS/77402

    Equipment owner                          Item examined
    Brackenby Timber Ltd                     Electric chain hoist
    Sawmill Lane, Hexham                     Serial 2291-07734   Asset tag BT-046

    Examined on          Report issued        Next examination by
    05/08/2026           07/08/2026           04/02/2027

    Measurements
      Proof load applied ...................... 2,500 kg
      Hook throat opening ..................... 41.5 mm
      Chain link diameter ..................... 9.8 mm
      Brake slip .............................. 12 mm

    Safe working load 2,000 kg. The equipment is safe to operate.

    Examined by: Nadia Colquhoun             Countersigned: Peter Ambleside
    Form TE4 issue 6, 12/01/2024             reports@hoistsure.example.com
  record:
    certificate_number: HS/77402
    owner: Brackenby Timber Ltd
    equipment: Electric chain hoist
    serial_number: "2291-07734"
    inspection_date: "2026-08-05"
    next_inspection_due: "2027-02-04"
    inspector_name: Nadia Colquhoun
    tests:
    - test_name: Proof load applied
      measured_value: 2500
      unit: kg
    - test_name: Hook throat opening
      measured_value: 41.5
      unit: mm
    - test_name: Chain link diameter
      measured_value: 9.8
      unit: mm
    - test_name: Brake slip
      measured_value: 12
      unit: mm
    fee: null
  faults:
  - name: neighbouring value under another label
    set:
      /inspector_name: Peter Ambleside
    field: /inspector_name
  - name: null for a printed value
    set:
      /next_inspection_due: null
    field: /next_inspection_due
  - name: invented row
    append:
      /tests:
        test_name: Wire rope wear
        measured_value: 3.2
        unit: mm
    field: /tests
  - name: two fields swapped
    set:
      /certificate_number: "2291-07734"
      /serial_number: HS/77402
    field: /certificate_number
  - name: wrong scale
    set:
      /tests/0/measured_value: 2.5
    field: /tests/0/measured_value
  - name: day and month swapped
    set:
      /inspection_date: "2026-05-08"
    field: /inspection_date
- id: inspection-certificate-3
  spec: *id001
  text: |
    VOLTMARK TESTING                          Electrical Test Certificate
    Job 40981                                 Cert # VT-090356

    Customer / owner    Saltgrass Bakery
    Appliance           Spiral dough mixer
    S/N                 SM60-118723
    Manufactured        10/2019
    Date tested         12/10/2026
    Technician          Ruben Matautia (licence E-264190)

    No.  Check                      Reading         Acceptable        Outcome
    1    Earth continuity           0.14 ohm        max 1.00          PASS
    2    Insulation resistance      185 Mohm        min 1.00          PASS
    3    Leakage current            0.62 mA         max 5.00          PASS
    4    RCD trip time              27 ms           max 300           PASS

    Test fee (incl. GST)    $96.50

    Tester serial 7730-K, calibrated 18/02/2026.
    Voltmark Testing, 6 Kiln Road, Nelson          office@voltmark.example.com
  record:
    certificate_number: VT-090356
    owner: Saltgrass Bakery
    equipment: Spiral dough mixer
    serial_number: SM60-118723
    inspection_date: "2026-10-12"
    next_inspection_due: null
    inspector_name: Ruben Matautia
    tests:
    - test_name: Earth continuity
      measured_value: 0.14
      unit: ohm
    - test_name: Insulation resistance
      measured_value: 185
      unit: Mohm
    - test_name: Leakage current
      measured_value: 0.62
      unit: mA
    - test_name: RCD trip time
      measured_value: 27
      unit: ms
    fee: 96.5
  faults:
  - name: digit slip
    set:
      /tests/1/measured_value: 158
    field: /tests/1/measured_value
  - name: invented value
    set:
      /next_inspection_due: "2027-10-12"
    field: /next_inspection_due
  - name: dropped row
    remove:
    - /tests/3
    field: /tests
  - name: two fields swapped
    set:
      /owner: Ruben Matautia
      /inspector_name: Saltgrass Bakery
    field: /owner
  - name: wrong scale
    set:
      /fee: 9650
    field: /fee
  - name: day and month swapped
    set:
      /inspection_date: "2026-12-10"
    field: /inspection_date
