- id: "bill-of-lading-1"
  spec: &id001
    $defs:
      Container:
        properties:
          container_number:
            title: Container Number
            type: string
          packages:
            title: Packages
            type: integer
          gross_weight_kg:
            title: Gross Weight Kg
            type: number
        required:
        - container_number
        - packages
        - gross_weight_kg
        title: Container
        type: object
    properties:
      bl_number:
        title: Bl Number
        type: string
      shipper:
        title: Shipper
        type: string
      consignee:
        title: Consignee
        type: string
      notify_party:
        anyOf:
        - type: string
        - type: 'null'
        default: null
        title: Notify Party
      vessel:
        title: Vessel
        type: string
      port_of_loading:
        title: Port Of Loading
        type: string
      port_of_discharge:
        title: Port Of Discharge
        type: string
      shipped_date:
        format: date
        title: Shipped Date
        type: string
      freight_terms:
        enum:
        - prepaid
        - collect
        title: Freight Terms
        type: string
      containers:
        items:
          $ref: '#/$defs/Container'
        title: Containers
        type: array
    required:
    - bl_number
    - shipper
    - consignee
    - vessel
    - port_of_loading
    - port_of_discharge
    - shipped_date
    - freight_terms
    - containers
    title: BillOfLading
    type: object
  options:
    locale: en-GB
  text: |
    HALCYON LINE                      BILL OF LADING

    Shipper                           B/L No.
    Lotus Rattan Export Co            HLCN2608841
    Consignee                         Notify party
    Dekker Wonen BV                   Maasrand Forwarding

    Vessel            Port of loading     Port of discharge
    Coral Meridian    Haiphong            Rotterdam

    Container       Seal      Packages    Gross kg    Net kg
    HLNU4471820     882014    310         6,420       5,980
    HLNU9053316     882015    275         5,735       5,310

    Freight prepaid. Shipped on board 19 AUG 2026
  record:
    bl_number: "HLCN2608841"
    shipper: Lotus Rattan Export Co
    consignee: Dekker Wonen BV
    notify_party: Maasrand Forwarding
    vessel: Coral Meridian
    port_of_loading: Haiphong
    port_of_discharge: Rotterdam
    shipped_date: "2026-08-19"
    freight_terms: prepaid
    containers:
    - container_number: "HLNU4471820"
      packages: 310
      gross_weight_kg: 6420
    - container_number: "HLNU9053316"
      packages: 275
      gross_weight_kg: 5735
  faults:
  - name: 'swapped: port_of_discharge and port_of_loading'
    set:
      /port_of_loading: Rotterdam
      /port_of_discharge: Haiphong
    field: /port_of_loading
  - name: "wrong value in containers/0/gross_weight_kg"
    set:
      "/containers/0/gross_weight_kg": 5980
    field: "/containers/0/gross_weight_kg"
  - name: null for printed notify_party
    set:
      /notify_party: null
    field: /notify_party
  - name: shifted date shipped_date
    set:
      /shipped_date: "2026-08-24"
    field: /shipped_date
  - name: "digit slip containers/0/packages"
    set:
      "/containers/0/packages": 340
    field: "/containers/0/packages"
  - name: identifier slip bl_number
    set:
      /bl_number: "HLCN2608891"
    field: /bl_number
  - name: row dropped
    remove:
    - "/containers/0"
    field: /containers
  also:
  - name: upper case
    set:
      /vessel: CORAL MERIDIAN
- id: "bill-of-lading-2"
  spec: *id001
  options:
    locale: en-US
  text: |
    Austral Crest Shipping
    Ocean bill of lading no: ACS-550192
    Booking no: BK-771405
    Exporter: Cafe Serrano Ltda
    Consigned to: Foghorn Roasters Inc
    Ship / voyage: Petrel Bay / 114N
    POL: Santos
    POD: Oakland
    On board: October 3, 2026
    Issued: October 6, 2026
    Freight: collect

    1) ACSU2208174, 320 bags, 19,360 kg gross
    2) ACSU6619402, 300 bags, 18,150 kg gross
    Shipper's load, stow and count.
  record:
    bl_number: "ACS-550192"
    shipper: Cafe Serrano Ltda
    consignee: Foghorn Roasters Inc
    notify_party: null
    vessel: Petrel Bay
    port_of_loading: Santos
    port_of_discharge: Oakland
    shipped_date: "2026-10-03"
    freight_terms: collect
    containers:
    - container_number: "ACSU2208174"
      packages: 320
      gross_weight_kg: 19360
    - container_number: "ACSU6619402"
      packages: 300
      gross_weight_kg: 18150
  faults:
  - name: 'swapped: consignee and shipper'
    set:
      /shipper: Foghorn Roasters Inc
      /consignee: Cafe Serrano Ltda
    field: /shipper
  - name: wrong value in bl_number
    set:
      /bl_number: "BK-771405"
    field: /bl_number
  - name: wrong value in shipped_date
    set:
      /shipped_date: "2026-10-06"
    field: /shipped_date
  - name: shifted date shipped_date
    set:
      /shipped_date: "2025-10-03"
    field: /shipped_date
  - name: "wrong scale containers/1/packages"
    set:
      "/containers/1/packages": 3000
    field: "/containers/1/packages"
  - name: misspelt port_of_loading
    set:
      /port_of_loading: Sannos
    field: /port_of_loading
  - name: row dropped
    remove:
    - "/containers/1"
    field: /containers
  also:
  - name: upper case
    set:
      /vessel: PETREL BAY
- id: "bill-of-lading-3"
  spec: *id001
  options:
    locale: en-GB
  text: |
    # Skerry Marine: Bill of Lading SKM/4417

    Shipped by Norrvik Papper AB on 22 June 2026 in apparent good
    order aboard the vessel Elin Star at Gothenburg, for carriage
    to Alexandria and delivery to Delta Print House.
    On arrival notify Karnak Clearing Services.

    | Gross weight | Reels | Container |
    |---|---|---|
    | 23,880 kg | 18 | SKMU1187253 |
    | 21,240 kg | 16 | SKMU3340968 |
    | 15,930 kg | 12 | SKMU7702541 |

    Freight prepaid. Three (3) originals signed.
    For the master: L. Ostrand
  record:
    bl_number: "SKM/4417"
    shipper: Norrvik Papper AB
    consignee: Delta Print House
    notify_party: Karnak Clearing Services
    vessel: Elin Star
    port_of_loading: Gothenburg
    port_of_discharge: Alexandria
    shipped_date: "2026-06-22"
    freight_terms: prepaid
    containers:
    - container_number: "SKMU1187253"
      packages: 18
      gross_weight_kg: 23880
    - container_number: "SKMU3340968"
      packages: 16
      gross_weight_kg: 21240
    - container_number: "SKMU7702541"
      packages: 12
      gross_weight_kg: 15930
  faults:
  - name: 'swapped: notify_party and consignee'
    set:
      /consignee: Karnak Clearing Services
      /notify_party: Delta Print House
    field: /consignee
  - name: "swapped: containers/2/packages and containers/0/packages"
    set:
      "/containers/0/packages": 12
      "/containers/2/packages": 18
    field: /containers
  - name: wrong value in vessel
    set:
      /vessel: Elin Spirit
    field: /vessel
  - name: shifted date shipped_date
    set:
      /shipped_date: "2025-06-22"
    field: /shipped_date
  - name: "digit slip containers/0/gross_weight_kg"
    set:
      "/containers/0/gross_weight_kg": 23830
    field: "/containers/0/gross_weight_kg"
  - name: identifier slip bl_number
    set:
      /bl_number: "SKM/4467"
    field: /bl_number
  - name: misspelt shipper
    set:
      /shipper: Nornvik Papper AB
    field: /shipper
  - name: row repeated
    append:
      /containers:
        container_number: "SKMU1187253"
        packages: 18
        gross_weight_kg: 23880
    field: /containers
  also:
  - name: upper case
    set:
      /shipper: NORRVIK PAPPER AB
