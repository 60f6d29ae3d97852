- id: 'purchase-order-1'
  spec: &id001
    type: object
    properties:
      po_number:
        type: string
        title: Po Number
      order_date:
        type: string
        format: date
        title: Order Date
      delivery_date:
        anyOf:
        - type: string
          format: date
        - type: 'null'
        title: Delivery Date
        default: null
      buyer:
        type: string
        title: Buyer
      supplier:
        $ref: '#/$defs/Party'
      payment_terms:
        anyOf:
        - type: string
        - type: 'null'
        title: Payment Terms
        default: null
      items:
        type: array
        items:
          $ref: '#/$defs/Item'
        title: Items
      total:
        type: number
        title: Total
      currency:
        type: string
        title: Currency
    required:
    - po_number
    - order_date
    - buyer
    - supplier
    - items
    - total
    - currency
    title: PurchaseOrder
    $defs:
      Party:
        type: object
        properties:
          name:
            type: string
            title: Name
          email:
            anyOf:
            - type: string
            - type: 'null'
            title: Email
            default: null
        required:
        - name
        title: Party
      Item:
        type: object
        properties:
          sku:
            anyOf:
            - type: string
            - type: 'null'
            title: Sku
            default: null
          description:
            type: string
            title: Description
          quantity:
            type: number
            title: Quantity
          unit_price:
            type: number
            title: Unit Price
        required:
        - description
        - quantity
        - unit_price
        title: Item
  options:
    locale: en-US
  text: |
    HALVORSEN MARINE INC.                   PURCHASE ORDER
    90 Dock St, Duluth MN                   No. 4500018827

    VENDOR                        SHIP TO
    Corbett Fastener Co.          Halvorsen Marine, Bay 4
    18 Mill Rd, Akron OH          90 Dock St
    sales@corbett.example         ap@halvorsen.example

    P.O. DATE    REQUIRED BY   SHIP VIA    TERMS
    11/09/2026   12/01/2026    Ground      Net 45

    Ln  Part        Description          Qty  UM   Price      Ext
    10  HB-3816     Hex bolt 3/8-16      500  EA    0.62   310.00
                    316 stainless
    20  NL-3816     Nylon lock nut       500  EA    0.18    90.00
    30  TL-242      Threadlocker 50 ml    12  BT   14.25   171.00

                                       Subtotal            571.00
                                       Freight              38.00
                                       TOTAL USD           609.00

    Show our order number on all cartons.
    Ref. your quotation Q-7731 of 11/02/2026.

    Authorized: K. Lindgren
  record:
    po_number: '4500018827'
    order_date: '2026-11-09'
    delivery_date: '2026-12-01'
    buyer: Halvorsen Marine Inc.
    supplier:
      name: Corbett Fastener Co.
      email: sales@corbett.example
    payment_terms: 'Net 45'
    items:
    - sku: 'HB-3816'
      description: 'Hex bolt 3/8-16 316 stainless'
      quantity: 500
      unit_price: 0.62
    - sku: 'NL-3816'
      description: Nylon lock nut
      quantity: 500
      unit_price: 0.18
    - sku: 'TL-242'
      description: 'Threadlocker 50 ml'
      quantity: 12
      unit_price: 14.25
    total: 609
    currency: USD
  faults:
  - name: neighbouring value /total
    set:
      /total: 571
    field: /total
  - name: digit slip /po_number
    set:
      /po_number: '4500018872'
    field: /po_number
  - name: null for a printed value /delivery_date
    set:
      /delivery_date: null
    field: /delivery_date
  - name: 'dropped row /items/1'
    remove:
    - '/items/1'
    field: /items
- id: 'purchase-order-2'
  spec: *id001
  options:
    locale: en-GB
  text: |
    From: Priya Nand <priya@oakhurst.example>
    Sent: 14 October 2026 09:12
    To: orders@penfold.example
    Subject: Order OAK/26/311

    Hi Gareth,

    Please treat this as our official order to Penfold
    Educational Ltd:

    - 30 x A4 sketchbooks @ £2.40
    - 6 x acrylic paint sets @ £18.50
    - 1 x drying rack @ £129

    That should come to £312.00 in all. We need it here by
    2 November, as we're shut the week before.

    Goods go to the side gate, please.

    Thanks,
    Priya

    Priya Nand | Bursar
    Oakhurst Academy
    01632 960 441
  record:
    po_number: 'OAK/26/311'
    order_date: '2026-10-14'
    delivery_date: '2026-11-02'
    buyer: Oakhurst Academy
    supplier:
      name: Penfold Educational Ltd
      email: orders@penfold.example
    payment_terms: null
    items:
    - sku: null
      description: 'A4 sketchbooks'
      quantity: 30
      unit_price: 2.4
    - sku: null
      description: Acrylic paint sets
      quantity: 6
      unit_price: 18.5
    - sku: null
      description: Drying rack
      quantity: 1
      unit_price: 129
    total: 312
    currency: GBP
  faults:
  - name: invented value /payment_terms
    set:
      /payment_terms: 'Net 60'
    field: /payment_terms
  - name: shifted date /delivery_date
    set:
      /delivery_date: '2026-11-12'
    field: /delivery_date
  - name: 'wrong scale /items/1/unit_price'
    set:
      '/items/1/unit_price': 185
    field: '/items/1/unit_price'
  - name: 'dropped row /items/2'
    remove:
    - '/items/2'
    field: /items
- id: 'purchase-order-3'
  spec: *id001
  text: |
    CONSERVAS ALBORÁN, S.L.
    Pol. Ind. La Vega, nave 8, Málaga

    PEDIDO DE COMPRA            Proveedor:
    Nº pedido: PC-26-0954       Envases Turia, S.A.
    Fecha: 21/09/2026           Camí Vell 40, Valencia
    Entrega: 05/10/2026         Tel. 960 000 412

    Código   Artículo              Cantidad   Precio    Importe
    ------------------------------------------------------------
    T370     Tarro vidrio 370 ml     12.000    0,215   2.580,00
    C63      Tapa dorada 63 mm       12.500    0,048     600,00
             (con botón de seguridad)
    PAL      Palet europeo                8    11,00      88,00
    ------------------------------------------------------------

    Base imponible     IVA 21%       Total pedido
    3.268,00           686,28        3.954,28 €

    Forma de pago: Transferencia 60 días

    Horario de descarga de 7:00 a 14:00.

    Aprobado: Inés Carrión
    Página 1/1
  record:
    po_number: 'PC-26-0954'
    order_date: '2026-09-21'
    delivery_date: '2026-10-05'
    buyer: Conservas Alborán, S.L.
    supplier:
      name: Envases Turia, S.A.
      email: null
    payment_terms: 'Transferencia 60 días'
    items:
    - sku: 'T370'
      description: 'Tarro vidrio 370 ml'
      quantity: 12000
      unit_price: 0.215
    - sku: 'C63'
      description: 'Tapa dorada 63 mm'
      quantity: 12500
      unit_price: 0.048
    - sku: PAL
      description: Palet europeo
      quantity: 8
      unit_price: 11
    total: 3954.28
    currency: EUR
  faults:
  - name: 'wrong scale /items/0/quantity'
    set:
      '/items/0/quantity': 12
    field: '/items/0/quantity'
  - name: shifted date /delivery_date
    set:
      /delivery_date: '2026-05-10'
    field: /delivery_date
  - name: invented value /supplier/email
    set:
      /supplier/email: ventas@turia.example
    field: /supplier/email
  - name: null for a printed value /payment_terms
    set:
      /payment_terms: null
    field: /payment_terms
- id: 'purchase-order-4'
  spec: *id001
  text: |
    Township of Elmsvale             Purchase Order PO-008812
    Ontario                          Page 1 of 2

    Issued 2026-06-17                Supplier 10442
    Terms  2% 10, Net 30             NORTHGATE ROAD SUPPLY
    All amounts in CAD               bids@northgate.example

    Item / Description
        Quantity        Unit cost          Amount
    CP-25  Cold patch asphalt, 25 kg
        120 BAG         19.75              2,370.00
    SG-60  Stop sign 60 cm
        14 EA           88.00              1,232.00
                        Carried forward    3,602.00

    Township of Elmsvale             Purchase Order PO-008812
    Ontario                          Page 2 of 2

    UP-10  U-channel post
        16 EA           41.50                664.00

                        Net                4,266.00
                        HST 13%              554.58
                        Order total        4,820.58
    Delivery: to be arranged with the yard.
  record:
    po_number: 'PO-008812'
    order_date: '2026-06-17'
    delivery_date: null
    buyer: Township of Elmsvale
    supplier:
      name: Northgate Road Supply
      email: bids@northgate.example
    payment_terms: '2% 10, Net 30'
    items:
    - sku: 'CP-25'
      description: 'Cold patch asphalt, 25 kg'
      quantity: 120
      unit_price: 19.75
    - sku: 'SG-60'
      description: 'Stop sign 60 cm'
      quantity: 14
      unit_price: 88
    - sku: 'UP-10'
      description: U-channel post
      quantity: 16
      unit_price: 41.5
    total: 4820.58
    currency: CAD
  faults:
  - name: 'dropped row /items/2'
    remove:
    - '/items/2'
    field: /items
  - name: 'neighbouring value /items/1/unit_price'
    set:
      '/items/1/unit_price': 1232
    field: '/items/1/unit_price'
  - name: invented value /delivery_date
    set:
      /delivery_date: '2026-07-17'
    field: /delivery_date
  - name: digit slip /total
    set:
      /total: 4802.58
    field: /total
