- id: customs-declaration-1
  spec: &id001
    title: CustomsDeclaration
    type: object
    properties:
      declaration_number:
        type: string
      declaration_date:
        type: string
        format: date
      exporter:
        type: string
      consignee:
        type: string
      tracking_number:
        type:
        - string
        - 'null'
      items:
        type: array
        items:
          type: object
          properties:
            description:
              type: string
            hs_code:
              type: string
            quantity:
              type: integer
            value:
              type: number
          required:
          - description
          - hs_code
          - quantity
          - value
          additionalProperties: false
      gross_weight_kg:
        type: number
      total_value:
        type: number
      freight_cost:
        type:
        - number
        - 'null'
    required:
    - declaration_number
    - declaration_date
    - exporter
    - consignee
    - tracking_number
    - items
    - gross_weight_kg
    - total_value
    - freight_cost
    additionalProperties: false
  text: |
    EXPORT DECLARATION - TRADER COPY               Tidewell Customs Brokers Ltd

    Declaration no.  EX26-5520931           Declaration date   09/02/2026
    Air waybill      618-40271935           Departure date     11/02/2026

    Exporter                                Consignee
    Marlbrook Instruments Ltd               Southgale Marine Pty Ltd
    Unit 4, Quay Road, Poole                28 Wharf Parade, Fremantle
    United Kingdom                          Australia

    Item  Description of goods      Commodity code    Qty    Net kg    Value GBP
    1     Marine compasses          90141000           24      19.2     2,880.00
    2     Brass barometers          90258020           10       8.5       950.00
    3     Mounting brackets         83025000           60      12.0       390.00

    Total net mass (kg)      39.7           Total goods value           4,220.00
    Total gross mass (kg)    46.3           Freight                       385.00
    Packages                 3              Insurance                      42.00

    Declarant: Rowan Astley                 entries@tidewell.example.com
  record:
    declaration_number: EX26-5520931
    declaration_date: "2026-02-09"
    exporter: Marlbrook Instruments Ltd
    consignee: Southgale Marine Pty Ltd
    tracking_number: "618-40271935"
    items:
    - description: Marine compasses
      hs_code: "90141000"
      quantity: 24
      value: 2880
    - description: Brass barometers
      hs_code: "90258020"
      quantity: 10
      value: 950
    - description: Mounting brackets
      hs_code: "83025000"
      quantity: 60
      value: 390
    gross_weight_kg: 46.3
    total_value: 4220
    freight_cost: 385
  faults:
  - name: digit slip
    set:
      /items/1/hs_code: "90258200"
    field: /items/1/hs_code
  - name: invented value
    set:
      /tracking_number: "125-88306142"
    field: /tracking_number
  - name: dropped row
    remove:
    - /items/2
    field: /items
  - name: two fields swapped
    set:
      /exporter: Southgale Marine Pty Ltd
      /consignee: Marlbrook Instruments Ltd
    field: /exporter
  - name: wrong scale
    set:
      /gross_weight_kg: 463
    field: /gross_weight_kg
  - name: day and month swapped
    set:
      /declaration_date: "2026-09-02"
    field: /declaration_date
- id: customs-declaration-2
  spec: *id001
  text: |
    Parcelwing International                  CUSTOMS DECLARATION

    From:  Cedar Loom Textiles LLC            Declaration ID:  CD7740218
           905 Mill Ave, Lowell, MA           Tracking #:      PW482913706US
    To:    Freya Lindqvarn                    Order #:         100583
           Ekgatan 8, Uppsala, Sweden         Category:        Sale of goods

    Qty   Contents                  HS Tariff #    Origin    Weight    Value (USD)
     2    Wool throw blanket        6301.20        US        2.4 kg         236.00
     4    Linen napkin set          6302.59        US        0.8 kg         112.00
     1    Cotton tote bag           4202.92        IN        0.3 kg          24.50

    Gross weight: 3.9 kg                      Total declared value:         372.50
                                              Shipping charges:              68.40

    I certify that the particulars given in this declaration are correct.
    Signed: H. Prewitt          Date: 07/22/2026

    Form PW-23 (rev. 01/15/2024)              help@parcelwing.example.com
  record:
    declaration_number: CD7740218
    declaration_date: "2026-07-22"
    exporter: Cedar Loom Textiles LLC
    consignee: Freya Lindqvarn
    tracking_number: PW482913706US
    items:
    - description: Wool throw blanket
      hs_code: "6301.20"
      quantity: 2
      value: 236
    - description: Linen napkin set
      hs_code: "6302.59"
      quantity: 4
      value: 112
    - description: Cotton tote bag
      hs_code: "4202.92"
      quantity: 1
      value: 24.5
    gross_weight_kg: 3.9
    total_value: 372.5
    freight_cost: 68.4
  faults:
  - name: digit slip
    set:
      /total_value: 327.5
    field: /total_value
  - name: invented value
    set:
      /consignee: Frida Lundgren
    field: /consignee
  - name: dropped row
    remove:
    - /items/1
    field: /items
  - name: neighbouring value under another label
    set:
      /declaration_number: "100583"
    field: /declaration_number
  - name: null for a printed value
    set:
      /tracking_number: null
    field: /tracking_number
  - name: repeated row
    append:
      /items:
        description: Wool throw blanket
        hs_code: "6301.20"
        quantity: 2
        value: 236
    field: /items
- id: customs-declaration-3
  spec: *id001
  text: |
    Transits Valmorin SAS                 DÉCLARATION EN DOUANE - EXPORTATION

    N° de déclaration : 2604418873             Dossier : TV-9152
    Date de déclaration : 04/05/2026           Facture du : 28/04/2026

    Exportateur :    Savonnerie des Aubrelles SARL, 13300 Salon-de-Provence
    Destinataire :   Boutique Clairvent Inc., Montréal, Canada

    Désignation               Nomenclature    Quantité   Prix unit.    Valeur EUR
    Savons de toilette        34011100             800         2,15      1 720,00
    Bougies parfumées         34060000             150         7,40      1 110,00
    Eau de lavande            33019030              90         5,20        468,00

    Masse nette : 164,0 kg                     Valeur totale :           3 298,00
    Masse brute : 187,5 kg                     Frais de transport :        512,00
    Nombre de colis : 12                       Valeur statistique :      3 410,00

    Bureau de sortie : Marseille Port          douane@valmorin.example.com
  record:
    declaration_number: "2604418873"
    declaration_date: "2026-05-04"
    exporter: Savonnerie des Aubrelles SARL
    consignee: Boutique Clairvent Inc.
    tracking_number: null
    items:
    - description: Savons de toilette
      hs_code: "34011100"
      quantity: 800
      value: 1720
    - description: Bougies parfumées
      hs_code: "34060000"
      quantity: 150
      value: 1110
    - description: Eau de lavande
      hs_code: "33019030"
      quantity: 90
      value: 468
    gross_weight_kg: 187.5
    total_value: 3298
    freight_cost: 512
  faults:
  - name: neighbouring value under another label
    set:
      /gross_weight_kg: 164
    field: /gross_weight_kg
  - name: null for a printed value
    set:
      /freight_cost: null
    field: /freight_cost
  - name: invented row
    append:
      /items:
        description: Huile de massage
        hs_code: "33049900"
        quantity: 40
        value: 320
    field: /items
  - name: two fields swapped
    set:
      /items/1/quantity: 1110
      /items/1/value: 150
    field: /items/1/quantity
  - name: wrong scale
    set:
      /total_value: 3.298
    field: /total_value
  - name: day and month swapped
    set:
      /declaration_date: "2026-04-05"
    field: /declaration_date
