- id: rental-car-agreement-1
  spec: &id001
    title: RentalCarAgreement
    type: object
    properties:
      agreement_number:
        type: string
      renter_name:
        type: string
      additional_driver:
        type:
        - string
        - 'null'
      vehicle:
        type: string
      license_plate:
        type: string
      pickup_date:
        type: string
        format: date
      return_date:
        type: string
        format: date
      odometer_out:
        type:
        - integer
        - 'null'
      charges:
        type: array
        items:
          type: object
          properties:
            description:
              type: string
            amount:
              type: number
          required:
          - description
          - amount
          additionalProperties: false
      estimated_total:
        type: number
      deposit:
        type:
        - number
        - 'null'
    required:
    - agreement_number
    - renter_name
    - additional_driver
    - vehicle
    - license_plate
    - pickup_date
    - return_date
    - odometer_out
    - charges
    - estimated_total
    - deposit
    additionalProperties: false
  text: |
    SAGEBRUSH AUTO RENTAL                       Rental Agreement No. RA-6648120
    Reno Airport Counter                        Reservation No. 91577304

    Renter:             Calvin Brandywine       Driver License:  NV 2204918837
    Additional Driver:  Odette Marsh            License Expires: 09/14/2029

    Vehicle:   Toyota Camry                     Plate:         482-KLT
    Unit:      30771                            Odometer Out:  18,426
    Pick-up:   05/04/2026 10:15 AM              Return:        05/09/2026 10:00 AM

    Charges                          Rate                           Amount
    Time and mileage                 5 days @ 54.00                 270.00
    Loss damage waiver               5 days @ 19.99                  99.95
    Airport concession fee           10%                             27.00
    Vehicle license recovery         5 days @ 2.10                   10.50
    ESTIMATED TOTAL                                                $407.45

    Security deposit: $200.00        Total card authorization: $607.45
    Fuel not replaced is billed at $8.99 per gallon.     sagebrush.example.com
  record:
    agreement_number: RA-6648120
    renter_name: Calvin Brandywine
    additional_driver: Odette Marsh
    vehicle: Toyota Camry
    license_plate: "482-KLT"
    pickup_date: "2026-05-04"
    return_date: "2026-05-09"
    odometer_out: 18426
    charges:
    - description: Time and mileage
      amount: 270
    - description: Loss damage waiver
      amount: 99.95
    - description: Airport concession fee
      amount: 27
    - description: Vehicle license recovery
      amount: 10.5
    estimated_total: 407.45
    deposit: 200
  faults:
  - name: neighbouring value under another label
    set:
      /agreement_number: "91577304"
    field: /agreement_number
  - name: null for a printed value
    set:
      /odometer_out: null
    field: /odometer_out
  - name: repeated row
    append:
      /charges:
        description: Vehicle license recovery
        amount: 10.5
    field: /charges
  - name: two fields swapped
    set:
      /renter_name: Odette Marsh
      /additional_driver: Calvin Brandywine
    field: /renter_name
  - name: wrong scale
    set:
      /deposit: 20000
    field: /deposit
  - name: day and month swapped
    set:
      /return_date: "2026-09-05"
    field: /return_date
- id: rental-car-agreement-2
  spec: *id001
  text: |
    Vehicle Hire Agreement                             Pennine Way Hire Ltd
    Agreement ref  PW/31877                            Printed 02/09/2026

    HIRER                                   VEHICLE
    Name           Saoirse Whitlock         Make/model     Skoda Octavia
    Date of birth  17/01/1988               Registration   YK24 RVD
    Other drivers  None                     Mileage out    23109

                   Date          Time       Branch
    Collection     03/09/2026    09:00      Skipton
    Due back       10/09/2026    17:30      Harrogate

    Weekly hire                                           £266.00
    One-way fee                                            £35.00
    Child seat                                             £42.00
    Roadside cover                                         £24.50
    Estimated hire cost (inc. VAT)                        £367.50

    A refundable deposit of £250.00 is held. The insurance excess is £1,000.00.
    Company no. 07719342                    hire@pennineway.example.com
  record:
    agreement_number: PW/31877
    renter_name: Saoirse Whitlock
    additional_driver: null
    vehicle: Skoda Octavia
    license_plate: YK24 RVD
    pickup_date: "2026-09-03"
    return_date: "2026-09-10"
    odometer_out: 23109
    charges:
    - description: Weekly hire
      amount: 266
    - description: One-way fee
      amount: 35
    - description: Child seat
      amount: 42
    - description: Roadside cover
      amount: 24.5
    estimated_total: 367.5
    deposit: 250
  faults:
  - name: digit slip
    set:
      /odometer_out: 23190
    field: /odometer_out
  - name: invented value
    set:
      /additional_driver: Liam Whitlock
    field: /additional_driver
  - name: dropped row
    remove:
    - /charges/1
    field: /charges
  - name: two fields swapped
    set:
      /pickup_date: "2026-09-10"
      /return_date: "2026-09-03"
    field: /pickup_date
  - name: wrong scale
    set:
      /charges/3/amount: 245
    field: /charges/3/amount
  - name: day and month swapped
    set:
      /pickup_date: "2026-03-09"
    field: /pickup_date
- id: rental-car-agreement-3
  spec: *id001
  text: |
    Autonoleggio Ventalba S.r.l.                CONTRATTO DI NOLEGGIO
    Via dei Gelsi 40, 70126 Bari                N. 2026/08412 del 12/06/2026

    Cliente: Ludovica Serramonti                Patente: BA5528104K
    Veicolo: Fiat Tipo                          Targa: GR418ZT

    Data ritiro          Data riconsegna        Km in uscita      Km inclusi
    13/06/2026 09:30     19/06/2026 09:30       31.870            1.200

    Voce                             Q.tà        Prezzo         Importo
    Tariffa giornaliera                 6         41,00          246,00
    Copertura furto                     6          9,50           57,00
    Navigatore                          6          4,00           24,00
    Oneri aeroportuali                  1         38,20           38,20

                           Totale stimato IVA inclusa          € 365,20
                           Deposito cauzionale                 € 400,00
                           Franchigia danni                    € 950,00

    P. IVA 07745210728                          info@ventalba.example.com
  record:
    agreement_number: "2026/08412"
    renter_name: Ludovica Serramonti
    additional_driver: null
    vehicle: Fiat Tipo
    license_plate: GR418ZT
    pickup_date: "2026-06-13"
    return_date: "2026-06-19"
    odometer_out: 31870
    charges:
    - description: Tariffa giornaliera
      amount: 246
    - description: Copertura furto
      amount: 57
    - description: Navigatore
      amount: 24
    - description: Oneri aeroportuali
      amount: 38.2
    estimated_total: 365.2
    deposit: 400
  faults:
  - name: digit slip
    set:
      /license_plate: GR481ZT
    field: /license_plate
  - name: invented value
    set:
      /vehicle: Renault Clio
    field: /vehicle
  - name: dropped row
    remove:
    - /charges/2
    field: /charges
  - name: neighbouring value under another label
    set:
      /deposit: 950
    field: /deposit
  - name: null for a printed value
    set:
      /odometer_out: null
    field: /odometer_out
  - name: invented row
    append:
      /charges:
        description: Catene da neve
        amount: 18
    field: /charges
