- id: event-ticket-order-1
  spec: &id001
    title: EventTicketOrder
    type: object
    properties:
      order_number:
        type: string
        x-labels:
        - Order
        - Booking reference
        - Confirmation
      order_date:
        type: string
        format: date
        x-labels:
        - Ordered
        - Booked on
        - Purchased
      buyer_name:
        type: string
        x-labels:
        - Customer
        - Booked by
      event_name:
        type: string
      event_date:
        type: string
        format: date
        x-labels:
        - Event date
        - Performance
        - When
      venue:
        type: string
        x-labels:
        - Where
      tickets:
        type: array
        items:
          type: object
          properties:
            ticket_type:
              type: string
            quantity:
              type: integer
            unit_price:
              type: number
            amount:
              type: number
          required:
          - ticket_type
          - quantity
          - unit_price
          - amount
          additionalProperties: false
      booking_fee:
        type:
        - number
        - 'null'
        x-labels:
        - Service fee
        - Booking fee
      promo_code:
        type:
        - string
        - 'null'
        x-labels:
        - Promo code
        - Access code
      total:
        type: number
    required:
    - order_number
    - order_date
    - buyer_name
    - event_name
    - event_date
    - venue
    - tickets
    - booking_fee
    - promo_code
    - total
    additionalProperties: false
    x-rules:
    - sum(tickets.amount) + booking_fee == total
    - order_date <= event_date
  text: |
    StubHarbor                                          Order Confirmation

    Order #: 48-20917-SH                        Ordered: 04/03/2026
    Customer: Desmond Achterberg                Account #: 7730415

    Event:       The Paper Lanterns Live
    Venue:       Millrace Amphitheater
    Event date:  08/07/2026    Doors 6:30 PM    Rain date: 08/09/2026

    Ticket type                     Qty          Price          Amount
    Reserved Orchestra                2         $89.00         $178.00
    General Lawn                      3         $42.00         $126.00
    Child Lawn                        1         $18.00          $18.00
                                          Subtotal             $322.00
                                          Service fee           $38.64
                                          Order total          $360.64

    Promo code: EARLYBIRD26          Paid with Mastercard ending 8826
    All sales are final. Reprints cost $5.00.    support@stubharbor.example.com
  record:
    order_number: "48-20917-SH"
    order_date: "2026-04-03"
    buyer_name: Desmond Achterberg
    event_name: The Paper Lanterns Live
    event_date: "2026-08-07"
    venue: Millrace Amphitheater
    tickets:
    - ticket_type: Reserved Orchestra
      quantity: 2
      unit_price: 89
      amount: 178
    - ticket_type: General Lawn
      quantity: 3
      unit_price: 42
      amount: 126
    - ticket_type: Child Lawn
      quantity: 1
      unit_price: 18
      amount: 18
    booking_fee: 38.64
    promo_code: EARLYBIRD26
    total: 360.64
  faults:
  - name: digit slip
    set:
      /order_number: "48-20971-SH"
    field: /order_number
  - name: invented value
    set:
      /venue: Riverside Arena
    field: /venue
  - name: dropped row
    remove:
    - /tickets/2
    field: /tickets
  - name: neighbouring value under another label
    set:
      /event_date: "2026-08-09"
    field: /event_date
  - name: null for a printed value
    set:
      /promo_code: null
    field: /promo_code
  - name: repeated row
    append:
      /tickets:
        ticket_type: General Lawn
        quantity: 3
        unit_price: 42
        amount: 126
    field: /tickets
- id: event-ticket-order-2
  spec: *id001
  text: |2
                            GLASSMARKET BOX OFFICE
                              Your booking

    Booking reference     Booked on        Booked by              Patron no.
    GM6K4418              02/10/2026       Harriet Penhallow      290374

    A Winter of Foxes
    Performance: Saturday 05/12/2026 at 19:30
    Where: Corn Exchange Playhouse

      2 x Stalls Adult        Row F 11-12      @ £34.50             £69.00
      1 x Stalls Senior       Row F 13         @ £28.00             £28.00
      2 x Circle Student      Row B 4-5        @ £16.50             £33.00

      Booking fee                                                    £3.75
      Total paid                                                   £133.75
      Includes VAT of £22.29

    Tickets may be exchanged until 28/11/2026 for £2.00 each.
    VAT no. 284 6617 09                     tickets@glassmarket.example.com
  record:
    order_number: GM6K4418
    order_date: "2026-10-02"
    buyer_name: Harriet Penhallow
    event_name: A Winter of Foxes
    event_date: "2026-12-05"
    venue: Corn Exchange Playhouse
    tickets:
    - ticket_type: Stalls Adult
      quantity: 2
      unit_price: 34.5
      amount: 69
    - ticket_type: Stalls Senior
      quantity: 1
      unit_price: 28
      amount: 28
    - ticket_type: Circle Student
      quantity: 2
      unit_price: 16.5
      amount: 33
    booking_fee: 3.75
    promo_code: null
    total: 133.75
  faults:
  - name: neighbouring value under another label
    set:
      /order_number: "290374"
    field: /order_number
  - name: null for a printed value
    set:
      /booking_fee: null
    field: /booking_fee
  - name: invented row
    append:
      /tickets:
        ticket_type: Circle Child
        quantity: 1
        unit_price: 12
        amount: 12
    field: /tickets
  - name: two fields swapped
    set:
      /tickets/0/unit_price: 69
      /tickets/0/amount: 34.5
    field: /tickets/0/unit_price
  - name: wrong scale
    set:
      /total: 13375
    field: /total
  - name: day and month swapped
    set:
      /event_date: "2026-05-12"
    field: /event_date
- id: event-ticket-order-3
  spec: *id001
  text: |
    Entradas Mirlo S.L.                              RESUMEN DEL PEDIDO
    Calle del Almendro 21, 46003 Valencia

    N.º de pedido:     EM-3058826         Fecha de compra:   06/03/2026
    Comprador:         Nuria Valdecasas Roig
    Evento:            Festival Luz de Levante
    Recinto:           Auditorio Las Salinas
    Fecha del evento:  11/07/2026         Apertura de puertas: 18:00

    Tipo de entrada             Precio       Cantidad          Importe
    Entrada general            55,00 €              4         220,00 €
    Palco preferente          120,00 €              2         240,00 €
    Entrada infantil           15,50 €              2          31,00 €

                                Base imponible                446,36 €
                                IVA 10 %                       44,64 €
                                Total pagado                  491,00 €

    Cambio de titular permitido hasta el 01/07/2026.
    Documento generado el 09/03/2026          ayuda@mirlo.example.com
  record:
    order_number: EM-3058826
    order_date: "2026-03-06"
    buyer_name: Nuria Valdecasas Roig
    event_name: Festival Luz de Levante
    event_date: "2026-07-11"
    venue: Auditorio Las Salinas
    tickets:
    - ticket_type: Entrada general
      quantity: 4
      unit_price: 55
      amount: 220
    - ticket_type: Palco preferente
      quantity: 2
      unit_price: 120
      amount: 240
    - ticket_type: Entrada infantil
      quantity: 2
      unit_price: 15.5
      amount: 31
    booking_fee: null
    promo_code: null
    total: 491
  faults:
  - name: digit slip
    set:
      /total: 419
    field: /total
  - name: invented value
    set:
      /promo_code: VERANO10
    field: /promo_code
  - name: dropped row
    remove:
    - /tickets/0
    field: /tickets
  - name: two fields swapped
    set:
      /event_name: Auditorio Las Salinas
      /venue: Festival Luz de Levante
    field: /event_name
  - name: wrong scale
    set:
      /tickets/2/unit_price: 1550
    field: /tickets/2/unit_price
  - name: day and month swapped
    set:
      /order_date: "2026-06-03"
    field: /order_date
