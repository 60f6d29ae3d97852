- id: "delivery-note-1"
  spec: &id001
    $schema: "https://json-schema.org/draft/2020-12/schema"
    type: object
    properties:
      deliveryNoteNumber:
        type: string
      deliveryDate:
        type: string
        format: date
        pattern: "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\\
          d|2[0-8])))$"
      orderNumber:
        anyOf:
        - type: string
        - type: 'null'
      sender:
        type: object
        properties:
          name:
            type: string
        required:
        - name
        additionalProperties: false
      recipient:
        type: object
        properties:
          name:
            type: string
        required:
        - name
        additionalProperties: false
      carrier:
        anyOf:
        - type: string
        - type: 'null'
      items:
        type: array
        items:
          type: object
          properties:
            sku:
              type: string
            description:
              type: string
            quantityDelivered:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
          - sku
          - description
          - quantityDelivered
          additionalProperties: false
    required:
    - deliveryNoteNumber
    - deliveryDate
    - orderNumber
    - sender
    - recipient
    - carrier
    - items
    additionalProperties: false
  options:
    locale: en-GB
  text: |
    Penhallow Fixings Ltd                     DELIVERY NOTE
    Unit 6, Tregony Park, Truro

    Deliver to                     Note no.      DN-604418
    Kestrel Shopfitters            Your order    KS-3392
    2 Quay Road, Falmouth          Ordered       09/11/2026
                                   Delivered     13/11/2026
    Carrier: Westaway Parcels

    Code       Description           Ordered   Delivered   To follow
    WS-4050    Wood screws               500         500           0
    AB-1210    Anchor bolts              200         140          60
    HB-0075    Brass hinges               48          36          12

    Shortages must be reported within 3 days.
    Received by: J. Trewin
  record:
    deliveryNoteNumber: "DN-604418"
    deliveryDate: "2026-11-13"
    orderNumber: "KS-3392"
    sender:
      name: Penhallow Fixings Ltd
    recipient:
      name: Kestrel Shopfitters
    carrier: Westaway Parcels
    items:
    - sku: "WS-4050"
      description: Wood screws
      quantityDelivered: 500
    - sku: "AB-1210"
      description: Anchor bolts
      quantityDelivered: 140
    - sku: "HB-0075"
      description: Brass hinges
      quantityDelivered: 36
  faults:
  - name: "wrong value in items/1/quantityDelivered"
    set:
      "/items/1/quantityDelivered": 200
    field: "/items/1/quantityDelivered"
  - name: 'swapped: orderNumber and deliveryNoteNumber'
    set:
      /deliveryNoteNumber: "KS-3392"
      /orderNumber: "DN-604418"
    field: /deliveryNoteNumber
  - name: wrong value in deliveryDate
    set:
      /deliveryDate: "2026-11-09"
    field: /deliveryDate
  - name: null for printed carrier
    set:
      /carrier: null
    field: /carrier
  - name: shifted date deliveryDate
    set:
      /deliveryDate: "2025-11-13"
    field: /deliveryDate
  - name: "digit slip items/0/quantityDelivered"
    set:
      "/items/0/quantityDelivered": 550
    field: "/items/0/quantityDelivered"
  - name: "identifier slip items/1/sku"
    set:
      "/items/1/sku": "AB-1240"
    field: "/items/1/sku"
  - name: row dropped
    remove:
    - "/items/1"
    field: /items
  also:
  - name: Limited for Ltd
    set:
      /sender/name: Penhallow Fixings Limited
- id: "delivery-note-2"
  spec: *id001
  options:
    locale: en-US
  text: |
    # Packing slip 8841207
    **Hollis Creek Nursery**, 900 Orchard Way, Salem OR

    Ship to:
    Greenbriar Landscapes
    51 Tenth St, Eugene OR

    Dropped off April 21, 2026. Customer no. 11873.

    - 24 x English lavender (item LAV-01)
    - 150 x Boxwood plugs (item BOX-17)
    - 6 x Japanese maple (item ACE-42)

    180 plants on 2 pallets. Water on arrival.
    This is not a bill.
  record:
    deliveryNoteNumber: "8841207"
    deliveryDate: "2026-04-21"
    orderNumber: null
    sender:
      name: Hollis Creek Nursery
    recipient:
      name: Greenbriar Landscapes
    carrier: null
    items:
    - sku: "LAV-01"
      description: English lavender
      quantityDelivered: 24
    - sku: "BOX-17"
      description: Boxwood plugs
      quantityDelivered: 150
    - sku: "ACE-42"
      description: Japanese maple
      quantityDelivered: 6
  faults:
  - name: 'swapped: recipient/name and sender/name'
    set:
      /sender/name: Greenbriar Landscapes
      /recipient/name: Hollis Creek Nursery
    field: /sender/name
  - name: invented for null orderNumber
    set:
      /orderNumber: "PO-55120"
    field: /orderNumber
  - name: "swapped: items/2/sku and items/0/sku"
    set:
      "/items/0/sku": "ACE-42"
      "/items/2/sku": "LAV-01"
    field: /items
  - name: "wrong value in items/1/quantityDelivered"
    set:
      "/items/1/quantityDelivered": 180
    field: "/items/1/quantityDelivered"
  - name: shifted date deliveryDate
    set:
      /deliveryDate: "2025-04-21"
    field: /deliveryDate
  - name: "wrong scale items/1/quantityDelivered"
    set:
      "/items/1/quantityDelivered": 1500
    field: "/items/1/quantityDelivered"
  - name: misspelt sender/name
    set:
      /sender/name: Holnis Creek Nursery
    field: /sender/name
  - name: row dropped
    remove:
    - "/items/1"
    field: /items
  also:
  - name: upper case
    set:
      /sender/name: HOLLIS CREEK NURSERY
- id: "delivery-note-3"
  spec: *id001
  options:
    locale: de-DE
  text: |
    Brenneke Bürobedarf GmbH · Hafenweg 3 · 48155 Münster

    Kanzlei Overbeck und Partner
    Domstraße 21
    48143 Münster

    LIEFERSCHEIN
    Lieferschein-Nr.   Lieferdatum   Bestell-Nr.   Kunden-Nr.
    LS-2026-7315       22.10.2026    B-90446       20781

    Pos.  Art.-Nr.   Bezeichnung          Menge
    1     310482     Kopierpapier           120 Pack
    2     550917     Ordner schmal           45 Stück
    3     728063     Toner schwarz            4 Stück

    Versand durch Emsland Kurier
    Die Ware bleibt bis zur Bezahlung unser Eigentum.
  record:
    deliveryNoteNumber: "LS-2026-7315"
    deliveryDate: "2026-10-22"
    orderNumber: "B-90446"
    sender:
      name: Brenneke Bürobedarf GmbH
    recipient:
      name: Kanzlei Overbeck und Partner
    carrier: Emsland Kurier
    items:
    - sku: "310482"
      description: Kopierpapier
      quantityDelivered: 120
    - sku: "550917"
      description: Ordner schmal
      quantityDelivered: 45
    - sku: "728063"
      description: Toner schwarz
      quantityDelivered: 4
  faults:
  - name: "wrong value in items/2/quantityDelivered"
    set:
      "/items/2/quantityDelivered": 3
    field: "/items/2/quantityDelivered"
  - name: wrong value in orderNumber
    set:
      /orderNumber: "20781"
    field: /orderNumber
  - name: "swapped: items/1/quantityDelivered and items/0/quantityDelivered"
    set:
      "/items/0/quantityDelivered": 45
      "/items/1/quantityDelivered": 120
    field: /items
  - name: shifted date deliveryDate
    set:
      /deliveryDate: "2025-10-22"
    field: /deliveryDate
  - name: "digit slip items/0/quantityDelivered"
    set:
      "/items/0/quantityDelivered": 150
    field: "/items/0/quantityDelivered"
  - name: identifier slip orderNumber
    set:
      /orderNumber: "B-90476"
    field: /orderNumber
  - name: misspelt recipient/name
    set:
      /recipient/name: Kannlei Overbeck und Partner
    field: /recipient/name
  - name: row repeated
    append:
      /items:
        sku: "550917"
        description: Ordner schmal
        quantityDelivered: 45
    field: /items
  also:
  - name: upper case
    set:
      /sender/name: BRENNEKE BÜROBEDARF GMBH
