- id: "hotel-booking-1"
  spec: &id001
    $schema: "https://json-schema.org/draft/2020-12/schema"
    type: object
    properties:
      confirmationNumber:
        type: string
      hotel:
        type: object
        properties:
          name:
            type: string
          city:
            type: string
        required:
        - name
        - city
        additionalProperties: false
      guestName:
        type: string
      checkIn:
        type: string
        format: date
        pattern: "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\\
          d|2[0-8])))$"
      checkOut:
        type: string
        format: date
        pattern: "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\\
          d|2[0-8])))$"
      nights:
        type: integer
        minimum: -9007199254740991
        maximum: 9007199254740991
      totalPrice:
        type: number
      currency:
        type: string
        enum:
        - EUR
        - GBP
        - USD
      freeCancellationUntil:
        anyOf:
        - type: string
          format: date
          pattern: "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\\
            d|2[0-8])))$"
        - type: 'null'
    required:
    - confirmationNumber
    - hotel
    - guestName
    - checkIn
    - checkOut
    - nights
    - totalPrice
    - currency
    - freeCancellationUntil
    additionalProperties: false
  options:
    locale: en-US
  text: |
    Your stay is confirmed!
    The Juniper House, 88 Canal St, Savannah

    Confirmation #        Rewards member #
    73019462              55820117

    Guest                 Room
    Renata Kowalik        King, 2 adults

    Arrival               Departure            Nights
    Feb 11, 2027          Feb 14, 2027         3

    Room $189.00 per night, taxes $73.71
    Total for stay $640.71
    Cancel free of charge until Feb 9, 2027.
  record:
    confirmationNumber: "73019462"
    hotel:
      name: The Juniper House
      city: Savannah
    guestName: Renata Kowalik
    checkIn: "2027-02-11"
    checkOut: "2027-02-14"
    nights: 3
    totalPrice: 640.71
    currency: USD
    freeCancellationUntil: "2027-02-09"
  faults:
  - name: 'swapped: checkOut and checkIn'
    set:
      /checkIn: "2027-02-14"
      /checkOut: "2027-02-11"
    field: /checkIn
  - name: wrong value in confirmationNumber
    set:
      /confirmationNumber: "55820117"
    field: /confirmationNumber
  - name: wrong value in totalPrice
    set:
      /totalPrice: 189
    field: /totalPrice
  - name: null for printed freeCancellationUntil
    set:
      /freeCancellationUntil: null
    field: /freeCancellationUntil
  - name: shifted date checkOut
    set:
      /checkOut: "2027-02-19"
    field: /checkOut
  - name: digit slip totalPrice
    set:
      /totalPrice: 640.21
    field: /totalPrice
  - name: identifier slip confirmationNumber
    set:
      /confirmationNumber: "73019412"
    field: /confirmationNumber
  also:
  - name: upper case
    set:
      /hotel/name: THE JUNIPER HOUSE
- id: "hotel-booking-2"
  spec: *id001
  options:
    locale: en-GB
  text: |
    From: stay@example.co.uk
    Sent: 3 December 2026

    Dear Angus Merriman,

    We look forward to welcoming you to the Old Ferry Inn in Oban
    on 19 March 2027 for four nights, leaving on 23 March 2027.
    Please quote OF-88213 when you arrive.

    The price is £472.00 in all, of which you have paid £100.00;
    £372.00 remains. This rate cannot be cancelled or refunded.
    Breakfast is served from 7.30.

    Warm wishes,
    Morag Tulloch, Reception
  record:
    confirmationNumber: "OF-88213"
    hotel:
      name: Old Ferry Inn
      city: Oban
    guestName: Angus Merriman
    checkIn: "2027-03-19"
    checkOut: "2027-03-23"
    nights: 4
    totalPrice: 472
    currency: GBP
    freeCancellationUntil: null
  faults:
  - name: wrong value in totalPrice
    set:
      /totalPrice: 372
    field: /totalPrice
  - name: wrong value in guestName
    set:
      /guestName: Morag Tulloch
    field: /guestName
  - name: invented for null freeCancellationUntil
    set:
      /freeCancellationUntil: "2027-03-17"
    field: /freeCancellationUntil
  - name: shifted date checkOut
    set:
      /checkOut: "2027-03-17"
    field: /checkOut
  - name: wrong scale totalPrice
    set:
      /totalPrice: 4720
    field: /totalPrice
  - name: misspelt guestName
    set:
      /guestName: Angus Merniman
    field: /guestName
  also:
  - name: upper case
    set:
      /guestName: ANGUS MERRIMAN
- id: "hotel-booking-3"
  spec: *id001
  options:
    locale: es-ES
  text: |
    # Hotel Mirador del Tajo
    Calle Alfareros 9, Toledo

    | Reserva | |
    |---|---|
    | Localizador | MT7K4420 |
    | Huésped | Íñigo Larrabe |
    | Reservado el | 14/12/2026 |
    | Entrada | 22/01/2027 |
    | Salida | 24/01/2027 |
    | Noches | 2 |
    | Precio total | 231,00 € |

    Cancelación gratuita hasta el 20/01/2027.
    Aparcamiento opcional: 18,00 € al día.
  record:
    confirmationNumber: "MT7K4420"
    hotel:
      name: Hotel Mirador del Tajo
      city: Toledo
    guestName: Íñigo Larrabe
    checkIn: "2027-01-22"
    checkOut: "2027-01-24"
    nights: 2
    totalPrice: 231
    currency: EUR
    freeCancellationUntil: "2027-01-20"
  faults:
  - name: wrong value in checkIn
    set:
      /checkIn: "2026-12-14"
    field: /checkIn
  - name: wrong value in totalPrice
    set:
      /totalPrice: 18
    field: /totalPrice
  - name: 'swapped: freeCancellationUntil and checkOut'
    set:
      /checkOut: "2027-01-20"
      /freeCancellationUntil: "2027-01-24"
    field: /checkOut
  - name: shifted date checkOut
    set:
      /checkOut: "2027-01-18"
    field: /checkOut
  - name: digit slip totalPrice
    set:
      /totalPrice: 261
    field: /totalPrice
  - name: identifier slip confirmationNumber
    set:
      /confirmationNumber: "MT7K4450"
    field: /confirmationNumber
  - name: misspelt guestName
    set:
      /guestName: Íñigo Larnabe
    field: /guestName
  also:
  - name: upper case
    set:
      /hotel/city: TOLEDO
