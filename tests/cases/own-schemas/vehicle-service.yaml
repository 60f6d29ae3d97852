- id: "vehicle-service-1"
  spec: &id001
    $defs:
      Vehicle:
        properties:
          make:
            title: Make
            type: string
          model:
            title: Model
            type: string
          registration:
            title: Registration
            type: string
          vin:
            anyOf:
            - type: string
            - type: 'null'
            default: null
            title: Vin
        required:
        - make
        - model
        - registration
        title: Vehicle
        type: object
      WorkItem:
        properties:
          description:
            title: Description
            type: string
          cost:
            anyOf:
            - type: number
            - pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"
              type: string
            title: Cost
        required:
        - description
        - cost
        title: WorkItem
        type: object
    properties:
      garage_name:
        title: Garage Name
        type: string
      customer_name:
        title: Customer Name
        type: string
      vehicle:
        $ref: '#/$defs/Vehicle'
      service_date:
        format: date
        title: Service Date
        type: string
      odometer:
        title: Odometer
        type: integer
      odometer_unit:
        enum:
        - km
        - miles
        title: Odometer Unit
        type: string
      next_service_date:
        anyOf:
        - format: date
          type: string
        - type: 'null'
        default: null
        title: Next Service Date
      total_cost:
        anyOf:
        - type: number
        - pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"
          type: string
        title: Total Cost
      work_items:
        items:
          $ref: '#/$defs/WorkItem'
        title: Work Items
        type: array
    required:
    - garage_name
    - customer_name
    - vehicle
    - service_date
    - odometer
    - odometer_unit
    - total_cost
    - work_items
    title: VehicleService
    type: object
  options:
    locale: en-GB
  text: |
    Hobday Motor Services                  SERVICE RECORD
    Job card 55182                         Tel 01632 960447

    Customer           Date in          Technician
    Lucy Garrard       16/09/2026       Sam Orrell

    Make      Model      Reg no.      Mileage
    Skoda     Octavia    KV19 XTR     58,412
    VIN TMBJG7NE4K0128873

    Oil and filter change                 129.00
    Front brake pads                      164.50
    Wiper blades                           28.00
    Total (VAT included)                 £321.50

    Next service due 16/09/2027 or at 68,400 miles.
    MOT expires 02/03/2027.
  record:
    garage_name: Hobday Motor Services
    customer_name: Lucy Garrard
    vehicle:
      make: Skoda
      model: Octavia
      registration: "KV19 XTR"
      vin: "TMBJG7NE4K0128873"
    service_date: "2026-09-16"
    odometer: 58412
    odometer_unit: miles
    next_service_date: "2027-09-16"
    total_cost: 321.5
    work_items:
    - description: Oil and filter change
      cost: 129
    - description: Front brake pads
      cost: 164.5
    - description: Wiper blades
      cost: 28
  faults:
  - name: wrong value in odometer
    set:
      /odometer: 68400
    field: /odometer
  - name: wrong value in next_service_date
    set:
      /next_service_date: "2027-03-02"
    field: /next_service_date
  - name: wrong value in customer_name
    set:
      /customer_name: Sam Orrell
    field: /customer_name
  - name: null for printed vehicle/vin
    set:
      /vehicle/vin: null
    field: /vehicle/vin
  - name: shifted date next_service_date
    set:
      /next_service_date: "2027-09-21"
    field: /next_service_date
  - name: "digit slip work_items/0/cost"
    set:
      "/work_items/0/cost": 179
    field: "/work_items/0/cost"
  - name: identifier slip vehicle/vin
    set:
      /vehicle/vin: "TMBJG7NE4K0128823"
    field: /vehicle/vin
  - name: row dropped
    remove:
    - "/work_items/2"
    field: /work_items
  also:
  - name: upper case
    set:
      /vehicle/model: OCTAVIA
- id: "vehicle-service-2"
  spec: *id001
  options:
    locale: en-US
  text: |
    Thanks for visiting Ridgeway Auto Care!

    Hi Terrence Boyle,

    We finished work on your 2018 Subaru Outback (plate 7KLD482)
    on November 20, 2026. It came in showing 91,307 miles.

    What we did:
    * Tire rotation ........ $35.00
    * Battery replacement .. $214.99
    * Coolant flush ........ $119.00

    You paid $368.99 by card ending 0291.
    We also suggest new rear shocks (about $540.00, not done).
    Parts carry a 24 month warranty.
  record:
    garage_name: Ridgeway Auto Care
    customer_name: Terrence Boyle
    vehicle:
      make: Subaru
      model: Outback
      registration: "7KLD482"
      vin: null
    service_date: "2026-11-20"
    odometer: 91307
    odometer_unit: miles
    next_service_date: null
    total_cost: 368.99
    work_items:
    - description: Tire rotation
      cost: 35
    - description: Battery replacement
      cost: 214.99
    - description: Coolant flush
      cost: 119
  faults:
  - name: wrong value in total_cost
    set:
      /total_cost: 540
    field: /total_cost
  - name: invented for null next_service_date
    set:
      /next_service_date: "2027-05-20"
    field: /next_service_date
  - name: "swapped: work_items/2/cost and work_items/1/cost"
    set:
      "/work_items/1/cost": 119
      "/work_items/2/cost": 214.99
    field: /work_items
  - name: wrong value in vehicle/model
    set:
      /vehicle/model: Forester
    field: /vehicle/model
  - name: shifted date service_date
    set:
      /service_date: "2026-11-14"
    field: /service_date
  - name: "wrong scale work_items/2/cost"
    set:
      "/work_items/2/cost": 1190
    field: "/work_items/2/cost"
  - name: misspelt customer_name
    set:
      /customer_name: Ternence Boyle
    field: /customer_name
  - name: row dropped
    remove:
    - "/work_items/1"
    field: /work_items
  also:
  - name: upper case
    set:
      /customer_name: TERRENCE BOYLE
- id: "vehicle-service-3"
  spec: *id001
  options:
    locale: de-DE
  text: |
    # Autohaus Wendelstein: Servicenachweis

    Kunde: Tobias Krennrich
    Hersteller: Opel
    Modell: Astra
    Kennzeichen: RO-TK 4418
    Fahrgestellnummer: W0VBD8EL5M8041276
    Erstzulassung: 19.04.2021
    Kilometerstand: 74.530 km
    Durchgeführt am: 27.05.2026

    | Arbeit | Betrag brutto |
    |---|---|
    | Inspektion | 289,00 € |
    | Bremsflüssigkeit erneuern | 74,90 € |
    | **Gesamt** | **363,90 €** |

    Nächster Service: 27.05.2027
  record:
    garage_name: Autohaus Wendelstein
    customer_name: Tobias Krennrich
    vehicle:
      make: Opel
      model: Astra
      registration: "RO-TK 4418"
      vin: "W0VBD8EL5M8041276"
    service_date: "2026-05-27"
    odometer: 74530
    odometer_unit: km
    next_service_date: "2027-05-27"
    total_cost: 363.9
    work_items:
    - description: Inspektion
      cost: 289
    - description: Bremsflüssigkeit erneuern
      cost: 74.9
  faults:
  - name: wrong value in service_date
    set:
      /service_date: "2021-04-19"
    field: /service_date
  - name: 'swapped: vehicle/model and vehicle/make'
    set:
      /vehicle/make: Astra
      /vehicle/model: Opel
    field: /vehicle/make
  - name: wrong value in total_cost
    set:
      /total_cost: 289
    field: /total_cost
  - name: shifted date service_date
    set:
      /service_date: "2026-06-06"
    field: /service_date
  - name: digit slip odometer
    set:
      /odometer: 74560
    field: /odometer
  - name: identifier slip vehicle/registration
    set:
      /vehicle/registration: "RO-TK 4468"
    field: /vehicle/registration
  - name: misspelt customer_name
    set:
      /customer_name: Tobnas Krennrich
    field: /customer_name
  - name: row dropped
    remove:
    - "/work_items/1"
    field: /work_items
  also:
  - name: upper case
    set:
      /garage_name: AUTOHAUS WENDELSTEIN
