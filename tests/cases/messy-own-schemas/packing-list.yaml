- id: 'packing-list-1'
  spec: &id001
    type: object
    properties:
      document_number:
        type: string
        title: Document Number
      date:
        type: string
        format: date
        title: Date
      shipper:
        type: string
        title: Shipper
      consignee:
        type: string
        title: Consignee
      container_number:
        anyOf:
        - type: string
        - type: 'null'
        title: Container Number
        default: null
      total_packages:
        type: integer
        title: Total Packages
      total_gross_weight_kg:
        type: number
        title: Total Gross Weight Kg
      total_net_weight_kg:
        anyOf:
        - type: number
        - type: 'null'
        title: Total Net Weight Kg
        default: null
      items:
        type: array
        items:
          $ref: '#/$defs/Item'
        title: Items
    required:
    - document_number
    - date
    - shipper
    - consignee
    - total_packages
    - total_gross_weight_kg
    - items
    title: PackingList
    $defs:
      Item:
        type: object
        properties:
          description:
            type: string
            title: Description
          quantity:
            type: integer
            title: Quantity
          gross_weight_kg:
            anyOf:
            - type: number
            - type: 'null'
            title: Gross Weight Kg
            default: null
        required:
        - description
        - quantity
        title: Item
  text: |2
            NINGBO HAIYUE HOUSEWARES CO.,LTD
            NO.88 JINHE ROAD,NINGBO,CHINA

                    PACKING LIST

    TO: FENMORE TRADING LTD        NO.: HY26-1107
        FELIXSTOWE,UK              DATE: NOV.07,2026
                                   S/C NO.: SC26-0915
    FROM NINGBO TO FELIXSTOWE BY SEA

    MARKS  DESCRIPTION       QTY      CTNS  N.W.     G.W.
    N/M    BAMBOO CUTTING    2400PCS  200   1680KGS  1840KGS
           BOARD
           GLASS JAR 1L      3600PCS  150   1980KGS  2205KGS
           STEEL WHISK       5000PCS  50    410KGS   455KGS
    -------------------------------------------------------
    TOTAL:                   11000PCS 400   4070KGS  4500KGS

    SAY FOUR HUNDRED CARTONS ONLY
    MEASUREMENT: 26.4CBM

    CNTR/SEAL: HYCU4418203/CN882140

    NO SOLID WOOD PACKING MATERIAL
    MADE IN CHINA
  record:
    document_number: 'HY26-1107'
    date: '2026-11-07'
    shipper: Ningbo Haiyue Housewares Co., Ltd
    consignee: Fenmore Trading Ltd
    container_number: 'HYCU4418203'
    total_packages: 400
    total_gross_weight_kg: 4500
    total_net_weight_kg: 4070
    items:
    - description: Bamboo cutting board
      quantity: 2400
      gross_weight_kg: 1840
    - description: 'Glass jar 1L'
      quantity: 3600
      gross_weight_kg: 2205
    - description: Steel whisk
      quantity: 5000
      gross_weight_kg: 455
  faults:
  - name: neighbouring value /total_gross_weight_kg
    set:
      /total_gross_weight_kg: 4070
    field: /total_gross_weight_kg
  - name: 'neighbouring value /items/1/quantity'
    set:
      '/items/1/quantity': 150
    field: '/items/1/quantity'
  - name: 'dropped row /items/2'
    remove:
    - '/items/2'
    field: /items
  - name: digit slip /container_number
    set:
      /container_number: 'HYCU4418230'
    field: /container_number
- id: 'packing-list-2'
  spec: *id001
  options:
    locale: en-US
  text: |
    PACKING SLIP                             Page 1 of 1

    Ship From                    Ship To
    Arden Optics Inc.            Clinica Vista Norte
    41 Lens Way                  Av. Roble 220
    Rochester NY                 Monterrey, Mexico

    Slip #        Ship Date      Customer PO     Carrier
    PS-300871     08/12/2026     7741            Air

    Item     Description          Ordered  Shipped  B/O
    SL-200   Slit lamp                  2        2    0
             S/N 44810, 44811
    TL-66    Trial lens set             6        4    2
    CR-10    Chin rest paper           40       40    0

    Box 1   24x20x18 in
    Box 2   24x20x18 in
    Box 3   18x12x12 in

    No. of boxes: 3
    Gross weight: 141 lb (64.0 kg)

    Packed by: JM     Checked by: RT
    Report shortages within 10 days.
  record:
    document_number: 'PS-300871'
    date: '2026-08-12'
    shipper: Arden Optics Inc.
    consignee: Clinica Vista Norte
    container_number: null
    total_packages: 3
    total_gross_weight_kg: 64
    total_net_weight_kg: null
    items:
    - description: Slit lamp
      quantity: 2
      gross_weight_kg: null
    - description: Trial lens set
      quantity: 4
      gross_weight_kg: null
    - description: Chin rest paper
      quantity: 40
      gross_weight_kg: null
  faults:
  - name: neighbouring value /total_gross_weight_kg
    set:
      /total_gross_weight_kg: 141
    field: /total_gross_weight_kg
  - name: 'neighbouring value /items/1/quantity'
    set:
      '/items/1/quantity': 6
    field: '/items/1/quantity'
  - name: invented value /total_net_weight_kg
    set:
      /total_net_weight_kg: 58
    field: /total_net_weight_kg
  - name: shifted date /date
    set:
      /date: '2026-12-08'
    field: /date
- id: 'packing-list-3'
  spec: *id001
  text: |
    Drewpol Meble Sp. z o.o.
    ul. Tartaczna 9, 63-600 Kępno

    LISTA PAKOWA nr LP/214/2026
    Data: 23.06.2026

    Odbiorca:
    Hemvik Möbler AB
    Industrigatan 4, Växjö

    Samochód: PKE 4471A

    Lp. Nazwa towaru         Ilość   Palety   Waga brutto
    1   Krzesło dębowe       240 szt.   10    1 512,0 kg
    2   Stół rozkładany       36 szt.    6    1 746,5 kg
        160/200 cm
    3   Półka ścienna        120 szt.    2      388,0 kg

    Liczba palet:       18
    Waga netto:         3 250,5 kg
    Waga brutto:        3 646,5 kg

    Nie piętrować.

    Wystawił: Marek Sowa
  record:
    document_number: 'LP/214/2026'
    date: '2026-06-23'
    shipper: Drewpol Meble Sp. z o.o.
    consignee: Hemvik Möbler AB
    container_number: null
    total_packages: 18
    total_gross_weight_kg: 3646.5
    total_net_weight_kg: 3250.5
    items:
    - description: Krzesło dębowe
      quantity: 240
      gross_weight_kg: 1512
    - description: 'Stół rozkładany 160/200 cm'
      quantity: 36
      gross_weight_kg: 1746.5
    - description: Półka ścienna
      quantity: 120
      gross_weight_kg: 388
  faults:
  - name: 'digit slip /items/0/gross_weight_kg'
    set:
      '/items/0/gross_weight_kg': 1521
    field: '/items/0/gross_weight_kg'
  - name: null for a printed value /total_net_weight_kg
    set:
      /total_net_weight_kg: null
    field: /total_net_weight_kg
  - name: wrong scale /total_gross_weight_kg
    set:
      /total_gross_weight_kg: 36465
    field: /total_gross_weight_kg
  - name: 'dropped row /items/1'
    remove:
    - '/items/1'
    field: /items
- id: 'packing-list-4'
  spec: *id001
  options:
    locale: en-IN
  text: |
    +--------------------------+---------------------------+
    | Exporter                 | Packing List No. & Date   |
    | Malabar Crest Spices     | MCS/88/26-27 dt 09.10.2026|
    | Kochi, India             | IEC 1099004412            |
    +--------------------------+---------------------------+
    | Consignee                | Notify party              |
    | Zaytun Foodstuff LLC     | Gulfgate Clearing         |
    | Dubai, UAE               | Jebel Ali                 |
    +--------------------------+---------------------------+
    | Port of loading          | Container No.             |
    | Cochin                   | MCRU 730915-4             |
    +--------------------------+---------------------------+

    Bag nos.  Goods              Bags    Net kg    Gross kg
    1-320     Black pepper        320  8,000.000  8,064.000
              550 GL, 25 kg each
    321-480   Turmeric fingers    160  4,000.000  4,032.000
              25 kg each

    Total packages : 480 bags
    Total net wt   : 12,000.000 kg
    Total gross wt : 12,096.000 kg

    For Malabar Crest Spices
    Authorised signatory
  record:
    document_number: 'MCS/88/26-27'
    date: '2026-10-09'
    shipper: Malabar Crest Spices
    consignee: Zaytun Foodstuff LLC
    container_number: 'MCRU7309154'
    total_packages: 480
    total_gross_weight_kg: 12096
    total_net_weight_kg: 12000
    items:
    - description: 'Black pepper 550 GL'
      quantity: 320
      gross_weight_kg: 8064
    - description: Turmeric fingers
      quantity: 160
      gross_weight_kg: 4032
  faults:
  - name: neighbouring value /consignee
    set:
      /consignee: Gulfgate Clearing
    field: /consignee
  - name: wrong scale /total_net_weight_kg
    set:
      /total_net_weight_kg: 12000000
    field: /total_net_weight_kg
  - name: null for a printed value /container_number
    set:
      /container_number: null
    field: /container_number
  - name: shifted date /date
    set:
      /date: '2026-09-10'
    field: /date
