- id: "purchase-order-1"
  spec: &id001
    $defs:
      Buyer:
        properties:
          name:
            title: Name
            type: string
        required:
        - name
        title: Buyer
        type: object
      Item:
        properties:
          description:
            title: Description
            type: string
          quantity:
            title: Quantity
            type: integer
          unit_price:
            anyOf:
            - type: number
            - pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"
              type: string
            title: Unit Price
          line_total:
            anyOf:
            - type: number
            - pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"
              type: string
            title: Line Total
        required:
        - description
        - quantity
        - unit_price
        - line_total
        title: Item
        type: object
      Supplier:
        properties:
          name:
            title: Name
            type: string
        required:
        - name
        title: Supplier
        type: object
    properties:
      po_number:
        title: Po Number
        type: string
      order_date:
        format: date
        title: Order Date
        type: string
      delivery_date:
        anyOf:
        - format: date
          type: string
        - type: 'null'
        default: null
        title: Delivery Date
      buyer:
        $ref: '#/$defs/Buyer'
      supplier:
        $ref: '#/$defs/Supplier'
      currency:
        enum:
        - EUR
        - GBP
        - USD
        title: Currency
        type: string
      total:
        anyOf:
        - type: number
        - pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"
          type: string
        title: Total
      items:
        items:
          $ref: '#/$defs/Item'
        title: Items
        type: array
    required:
    - po_number
    - order_date
    - buyer
    - supplier
    - currency
    - total
    - items
    title: PurchaseOrder
    type: object
  options:
    locale: en-US
  text: |
    Tamarack Cycle Works                 PURCHASE ORDER
    410 Mill St, Duluth MN               PO # 45008812
                                         Date 08/14/2026
    Vendor:                              Required by 09/02/2026
    Norvik Bearings LLC
    77 Dock Rd, Toledo OH                Quote ref Q-7719

    Item                    Qty    Unit cost    Extended
    Sealed hub bearing      120         4.35      522.00
    Headset cup              40        11.20      448.00
    Crank spindle            15        27.90      418.50

                                     Total     $1,388.50

    Show our PO number on all cartons.
  record:
    po_number: "45008812"
    order_date: "2026-08-14"
    delivery_date: "2026-09-02"
    buyer:
      name: Tamarack Cycle Works
    supplier:
      name: Norvik Bearings LLC
    currency: USD
    total: 1388.5
    items:
    - description: Sealed hub bearing
      quantity: 120
      unit_price: 4.35
      line_total: 522
    - description: Headset cup
      quantity: 40
      unit_price: 11.2
      line_total: 448
    - description: Crank spindle
      quantity: 15
      unit_price: 27.9
      line_total: 418.5
  faults:
  - name: 'swapped: supplier/name and buyer/name'
    set:
      /buyer/name: Norvik Bearings LLC
      /supplier/name: Tamarack Cycle Works
    field: /buyer/name
  - name: wrong value in po_number
    set:
      /po_number: "Q-7719"
    field: /po_number
  - name: "swapped: items/1/line_total and items/1/unit_price"
    set:
      "/items/1/unit_price": 448
      "/items/1/line_total": 11.2
    field: /items
  - name: shifted date order_date
    set:
      /order_date: "2025-08-14"
    field: /order_date
  - name: "digit slip items/1/line_total"
    set:
      "/items/1/line_total": 498
    field: "/items/1/line_total"
  - name: identifier slip po_number
    set:
      /po_number: "45008842"
    field: /po_number
  - name: row dropped
    remove:
    - "/items/2"
    field: /items
  also:
  - name: upper case
    set:
      /buyer/name: TAMARACK CYCLE WORKS
- id: "purchase-order-2"
  spec: *id001
  options:
    locale: en-GB
  text: |
    Wrenfield Academy Trust
    Bursary, Chapel Road, Thirsk

    6 May 2026

    To: Ashgrove Furnishings Ltd

    Dear Sirs,
    Please accept this letter as our order WAT/2291 for:
    - 30 stacking chairs at £24.50 each, £735.00
    - 6 folding tables at £89.00 each, £534.00
    The order comes to £1,269.00, as in your quotation of 21 April 2026.
    Please telephone to agree a day for delivery.

    Helen Corbould, Bursar
  record:
    po_number: "WAT/2291"
    order_date: "2026-05-06"
    delivery_date: null
    buyer:
      name: Wrenfield Academy Trust
    supplier:
      name: Ashgrove Furnishings Ltd
    currency: GBP
    total: 1269
    items:
    - description: stacking chairs
      quantity: 30
      unit_price: 24.5
      line_total: 735
    - description: folding tables
      quantity: 6
      unit_price: 89
      line_total: 534
  faults:
  - name: wrong value in order_date
    set:
      /order_date: "2026-04-21"
    field: /order_date
  - name: invented for null delivery_date
    set:
      /delivery_date: "2026-05-20"
    field: /delivery_date
  - name: "swapped: items/1/quantity and items/0/quantity"
    set:
      "/items/0/quantity": 6
      "/items/1/quantity": 30
    field: /items
  - name: shifted date order_date
    set:
      /order_date: "2026-05-11"
    field: /order_date
  - name: wrong scale total
    set:
      /total: 12690
    field: /total
  - name: misspelt supplier/name
    set:
      /supplier/name: Ashnrove Furnishings Ltd
    field: /supplier/name
  - name: row dropped
    remove:
    - "/items/0"
    field: /items
  also:
  - name: Limited for Ltd
    set:
      /supplier/name: Ashgrove Furnishings Limited
- id: "purchase-order-3"
  spec: *id001
  options:
    locale: es-ES
  text: |
    # Orden de compra OC-26-0574

    Comprador: Conservas Almadía S.L.
    Proveedor: Envases Turienzo S.A.
    Fecha del pedido: 17/06/2026
    Fecha de entrega: 08/07/2026

    | Artículo | Cantidad | Precio | Importe |
    |---|---|---|---|
    | Tarro de vidrio | 5.000 | 0,32 | 1.600,00 |
    | Tapa dorada | 5.200 | 0,07 | 364,00 |
    | Caja de cartón | 420 | 0,85 | 357,00 |

    **Total: 2.321,00 €** (IVA no incluido)
    Descarga en muelle 3, de 8 a 14 h.
  record:
    po_number: "OC-26-0574"
    order_date: "2026-06-17"
    delivery_date: "2026-07-08"
    buyer:
      name: Conservas Almadía S.L.
    supplier:
      name: Envases Turienzo S.A.
    currency: EUR
    total: 2321
    items:
    - description: Tarro de vidrio
      quantity: 5000
      unit_price: 0.32
      line_total: 1600
    - description: Tapa dorada
      quantity: 5200
      unit_price: 0.07
      line_total: 364
    - description: Caja de cartón
      quantity: 420
      unit_price: 0.85
      line_total: 357
  faults:
  - name: 'swapped: delivery_date and order_date'
    set:
      /order_date: "2026-07-08"
      /delivery_date: "2026-06-17"
    field: /order_date
  - name: "wrong value in items/0/quantity"
    set:
      "/items/0/quantity": 5
    field: "/items/0/quantity"
  - name: null for printed delivery_date
    set:
      /delivery_date: null
    field: /delivery_date
  - name: shifted date order_date
    set:
      /order_date: "2026-06-11"
    field: /order_date
  - name: "digit slip items/2/quantity"
    set:
      "/items/2/quantity": 470
    field: "/items/2/quantity"
  - name: identifier slip po_number
    set:
      /po_number: "OC-26-0504"
    field: /po_number
  - name: misspelt buyer/name
    set:
      /buyer/name: Connervas Almadía S.L.
    field: /buyer/name
  - name: row dropped
    remove:
    - "/items/2"
    field: /items
  also:
  - name: upper case
    set:
      /supplier/name: ENVASES TURIENZO S.A.
