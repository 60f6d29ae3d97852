- id: warranty-claim-1
  spec: &id001
    title: WarrantyClaim
    type: object
    properties:
      claim_number:
        type: string
      claim_date:
        type: string
        format: date
      customer_name:
        type: string
      product:
        type: string
      serial_number:
        type: string
      purchase_date:
        type:
        - string
        - 'null'
        format: date
      parts:
        type: array
        items:
          type: object
          properties:
            part_number:
              type: string
            description:
              type: string
            quantity:
              type: integer
            amount:
              type: number
          required:
          - part_number
          - description
          - quantity
          - amount
          additionalProperties: false
      labor_cost:
        type:
        - number
        - 'null'
      total_claimed:
        type: number
      authorization_code:
        type:
        - string
        - 'null'
    required:
    - claim_number
    - claim_date
    - customer_name
    - product
    - serial_number
    - purchase_date
    - parts
    - labor_cost
    - total_claimed
    - authorization_code
    additionalProperties: false
  text: |
    Frostline Appliances                           WARRANTY CLAIM

    Claim Number:   WC-5108263            Claim Date:     09/08/2026
    Servicer:       Dell Creek Repair     Failure Date:   08/27/2026
    Customer:       Yolanda Prescott      Purchase Date:  12/03/2025
    Product:        Glacier 22 Refrigerator
    Model:          FR22-SSX              Serial Number:  K52907148

    Complaint: Fresh food section not cooling.

    Part No.      Description               Qty       Each      Extended
    EV-30418      Evaporator fan motor        1      86.40         86.40
    TH-11027      Thermistor                  2      14.75         29.50
    DH-20955      Defrost heater              1      52.10         52.10

                                        Parts total               168.00
                                        Labor                     135.00
                                        Total claimed            $303.00

    Keep replaced parts for 60 days.               claims@frostline.example.com
  record:
    claim_number: WC-5108263
    claim_date: "2026-09-08"
    customer_name: Yolanda Prescott
    product: Glacier 22 Refrigerator
    serial_number: K52907148
    purchase_date: "2025-12-03"
    parts:
    - part_number: EV-30418
      description: Evaporator fan motor
      quantity: 1
      amount: 86.4
    - part_number: TH-11027
      description: Thermistor
      quantity: 2
      amount: 29.5
    - part_number: DH-20955
      description: Defrost heater
      quantity: 1
      amount: 52.1
    labor_cost: 135
    total_claimed: 303
    authorization_code: null
  faults:
  - name: digit slip
    set:
      /parts/0/part_number: EV-30481
    field: /parts/0/part_number
  - name: invented value
    set:
      /authorization_code: AUTH-66120
    field: /authorization_code
  - name: dropped row
    remove:
    - /parts/1
    field: /parts
  - name: two fields swapped
    set:
      /claim_date: "2025-12-03"
      /purchase_date: "2026-09-08"
    field: /claim_date
  - name: wrong scale
    set:
      /total_claimed: 30300
    field: /total_claimed
  - name: day and month swapped
    set:
      /purchase_date: "2025-03-12"
    field: /purchase_date
- id: warranty-claim-2
  spec: *id001
  text: |
    Dealer Warranty Submission                      Tarnside Cycles Ltd

    Claim ref        Submitted        Authorisation       Workshop job
    TC-26-0772       17/04/2026       RMA88314            J20951

    Owner                                 Bike
    Fergus Allingham                      Moorland Trail E-Bike
    5 Beck View, Kendal                   Frame serial MT2504471
    fergus@example.com                    Sold on 22/05/2025

    Qty   Replacement part            Code           Net
    1     Motor controller            408-221        £212.00
    1     Wiring harness              408-305         £38.50
    2     Crank bearing               117-640         £27.80

    Parts                                            £278.30
    Labour (1.5 h at £48.00)                          £72.00
    Amount claimed                                   £350.30

    Cover ends 21/05/2027. Dealer account 44106.     tarnside.example.com
  record:
    claim_number: TC-26-0772
    claim_date: "2026-04-17"
    customer_name: Fergus Allingham
    product: Moorland Trail E-Bike
    serial_number: MT2504471
    purchase_date: "2025-05-22"
    parts:
    - part_number: "408-221"
      description: Motor controller
      quantity: 1
      amount: 212
    - part_number: "408-305"
      description: Wiring harness
      quantity: 1
      amount: 38.5
    - part_number: "117-640"
      description: Crank bearing
      quantity: 2
      amount: 27.8
    labor_cost: 72
    total_claimed: 350.3
    authorization_code: RMA88314
  faults:
  - name: digit slip
    set:
      /total_claimed: 305.3
    field: /total_claimed
  - name: invented value
    set:
      /purchase_date: "2025-07-14"
    field: /purchase_date
  - name: dropped row
    remove:
    - /parts/0
    field: /parts
  - name: neighbouring value under another label
    set:
      /labor_cost: 48
    field: /labor_cost
  - name: null for a printed value
    set:
      /authorization_code: null
    field: /authorization_code
  - name: repeated row
    append:
      /parts:
        part_number: "408-305"
        description: Wiring harness
        quantity: 1
        amount: 38.5
    field: /parts
- id: warranty-claim-3
  spec: *id001
  text: |
    GRANTHORPE POWER EQUIPMENT - SERVICE PORTAL
    Request for warranty reimbursement

    Claim ID                 7700394
    Filed                    Jul 6, 2026
    End user                 Quillfeather Landscaping LLC
    Machine                  ZT540 Zero-Turn Mower
    Machine S/N              540A-018862
    Engine S/N               E7731950
    Date of purchase         Mar 10, 2026
    Repair completed         Jul 2, 2026
    Pre-approval code        PA-4917

    Line  Item       Name                     Units    List price    Claimed
    1     GP60114    Hydraulic pump               1      1,340.00   1,072.00
    2     GP22870    Drive belt                   2         55.00      88.00
    3     GP09133    Oil filter                   3         17.50      42.00

    Parts 1,202.00        Labor 332.50        Claim total USD 1,534.50

    Credit is issued within 30 days.          warranty@granthorpe.example.com
  record:
    claim_number: "7700394"
    claim_date: "2026-07-06"
    customer_name: Quillfeather Landscaping LLC
    product: ZT540 Zero-Turn Mower
    serial_number: "540A-018862"
    purchase_date: "2026-03-10"
    parts:
    - part_number: GP60114
      description: Hydraulic pump
      quantity: 1
      amount: 1072
    - part_number: GP22870
      description: Drive belt
      quantity: 2
      amount: 88
    - part_number: GP09133
      description: Oil filter
      quantity: 3
      amount: 42
    labor_cost: 332.5
    total_claimed: 1534.5
    authorization_code: PA-4917
  faults:
  - name: neighbouring value under another label
    set:
      /serial_number: E7731950
    field: /serial_number
  - name: null for a printed value
    set:
      /labor_cost: null
    field: /labor_cost
  - name: invented row
    append:
      /parts:
        part_number: GP31502
        description: Spark plug
        quantity: 2
        amount: 12.4
    field: /parts
  - name: two fields swapped
    set:
      /claim_number: PA-4917
      /authorization_code: "7700394"
    field: /claim_number
  - name: wrong scale
    set:
      /parts/0/amount: 1.072
    field: /parts/0/amount
  - name: day and month swapped
    set:
      /claim_date: "2026-06-07"
    field: /claim_date
