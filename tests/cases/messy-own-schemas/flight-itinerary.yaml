- id: 'flight-itinerary-1'
  spec: &id001
    type: object
    properties:
      bookingReference:
        type: string
      passengers:
        type: array
        items:
          type: string
      bookedOn:
        anyOf:
        - type: string
          format: date
        - type: 'null'
      ticketNumber:
        anyOf:
        - type: string
        - type: 'null'
      segments:
        type: array
        items:
          type: object
          properties:
            flightNumber:
              type: string
            origin:
              type: string
            destination:
              type: string
            departureDate:
              type: string
              format: date
            departureTime:
              type: string
            seat:
              anyOf:
              - type: string
              - type: 'null'
          required:
          - flightNumber
          - origin
          - destination
          - departureDate
          - departureTime
          - seat
          additionalProperties: false
      totalPrice:
        type: number
      currency:
        type: string
      cabin:
        type: string
        enum:
        - economy
        - premium
        - business
    required:
    - bookingReference
    - passengers
    - bookedOn
    - ticketNumber
    - segments
    - totalPrice
    - currency
    - cabin
    additionalProperties: false
    $schema: 'https://json-schema.org/draft/2020-12/schema'
  text: |
    ELECTRONIC TICKET RECEIPT          NORDVIND AIR

    PASSENGER: LINDQVIST/EVA MS
    BOOKING REF: K7QX2M     DATE OF ISSUE: 18NOV26
    TICKET NUMBER: 991-2408817365

    FROM        TO          FLIGHT  CL DATE    DEP   ARR
    OSLO        LISBON      NV 612  Y  14FEB27 0715  1030
    OSL         LIS
                SEAT: 14C   BAG: 1PC

    LISBON      OSLO        NV 613  Y  21FEB27 1125  1635
    LIS         OSL
                SEAT: 22A   BAG: 1PC

    ENDORSEMENTS: NONREF/CHG FEE APPLIES
    PAYMENT: CC VI XXXX4402

    FARE        EUR 248.00
    TAXES       EUR 31.20YQ 18.45NO 14.10PT
    TOTAL       EUR 311.75

    CHECK-IN CLOSES 45 MINUTES BEFORE DEPARTURE

    THANK YOU FOR FLYING WITH US
  record:
    bookingReference: 'K7QX2M'
    passengers:
    - Eva Lindqvist
    bookedOn: '2026-11-18'
    ticketNumber: '991-2408817365'
    segments:
    - flightNumber: 'NV612'
      origin: OSL
      destination: LIS
      departureDate: '2027-02-14'
      departureTime: '07:15'
      seat: '14C'
    - flightNumber: 'NV613'
      origin: LIS
      destination: OSL
      departureDate: '2027-02-21'
      departureTime: '11:25'
      seat: '22A'
    totalPrice: 311.75
    currency: EUR
    cabin: economy
  faults:
  - name: neighbouring value /totalPrice
    set:
      /totalPrice: 248
    field: /totalPrice
  - name: 'neighbouring value /segments/0/departureTime'
    set:
      '/segments/0/departureTime': '10:30'
    field: '/segments/0/departureTime'
  - name: 'dropped row /segments/1'
    remove:
    - '/segments/1'
    field: /segments
  - name: digit slip /ticketNumber
    set:
      /ticketNumber: '991-2408817356'
    field: /ticketNumber
- id: 'flight-itinerary-2'
  spec: *id001
  options:
    locale: en-US
  text: |
    From: Juniper Airways <trips@juniper.example>
    Date: October 3, 2026
    Subject: You're booked! Confirmation HB4TZR

    Thanks for booking today.

    Travelers
    Colin Reyes
    Dana Reyes

    Friday, November 20, 2026
    Flight JP 1448 - Economy
    Denver (DEN)     ->   Nashville (BNA)
    2:35 PM               6:05 PM
    Seats assigned at check-in

    Sunday, November 29, 2026
    Flight JP 907 - Economy
    Nashville (BNA)  ->   Denver (DEN)
    8:10 AM               10:02 AM
    Seats assigned at check-in

    Per traveler    $318.40
    Bags             $70.00
    Total charged   $706.80
  record:
    bookingReference: 'HB4TZR'
    passengers:
    - Colin Reyes
    - Dana Reyes
    bookedOn: '2026-10-03'
    ticketNumber: null
    segments:
    - flightNumber: 'JP1448'
      origin: DEN
      destination: BNA
      departureDate: '2026-11-20'
      departureTime: '14:35'
      seat: null
    - flightNumber: 'JP907'
      origin: BNA
      destination: DEN
      departureDate: '2026-11-29'
      departureTime: '08:10'
      seat: null
    totalPrice: 706.8
    currency: USD
    cabin: economy
  faults:
  - name: 'invented value /segments/0/seat'
    set:
      '/segments/0/seat': '12A'
    field: '/segments/0/seat'
  - name: 'shifted date /segments/1/departureDate'
    set:
      '/segments/1/departureDate': '2026-11-28'
    field: '/segments/1/departureDate'
  - name: neighbouring value /totalPrice
    set:
      /totalPrice: 318.4
    field: /totalPrice
  - name: 'dropped row /passengers/1'
    remove:
    - '/passengers/1'
    field: /passengers
- id: 'flight-itinerary-3'
  spec: *id001
  text: |
    Viaggi Bellarco S.r.l.
    Via Po 28, Torino

    CONFERMA DI PRENOTAZIONE

    Codice prenotazione: R9LM3D
    Data prenotazione: 22/09/2026
    Passeggero: Sig. Matteo Ferrandi
    Biglietto n. 874 5510293846

    ANDATA   lun 12 ottobre 2026
    Volo AQ 331   Classe economica
    Partenza 09:40  Torino (TRN)
    Arrivo   11:25  Palermo (PMO)
    Posto 7F

    RITORNO  gio 15 ottobre 2026
    Volo AQ 338   Classe economica
    Partenza 19:05  Palermo (PMO)
    Arrivo   20:55  Torino (TRN)

    Tariffa       € 164,00
    Tasse         €  42,90
    Diritti       €  15,00
    Totale        € 221,90
  record:
    bookingReference: 'R9LM3D'
    passengers:
    - Matteo Ferrandi
    bookedOn: '2026-09-22'
    ticketNumber: '8745510293846'
    segments:
    - flightNumber: 'AQ331'
      origin: TRN
      destination: PMO
      departureDate: '2026-10-12'
      departureTime: '09:40'
      seat: '7F'
    - flightNumber: 'AQ338'
      origin: PMO
      destination: TRN
      departureDate: '2026-10-15'
      departureTime: '19:05'
      seat: null
    totalPrice: 221.9
    currency: EUR
    cabin: economy
  faults:
  - name: wrong scale /totalPrice
    set:
      /totalPrice: 22190
    field: /totalPrice
  - name: 'null for a printed value /segments/0/seat'
    set:
      '/segments/0/seat': null
    field: '/segments/0/seat'
  - name: 'digit slip /segments/1/flightNumber'
    set:
      '/segments/1/flightNumber': 'AQ383'
    field: '/segments/1/flightNumber'
  - name: neighbouring value /bookedOn
    set:
      /bookedOn: '2026-10-12'
    field: /bookedOn
- id: 'flight-itinerary-4'
  spec: *id001
  text: |
    # Trip to Singapore
    Prepared by Meridale Corporate Travel

    **Traveller:** Dr Amara Nwosu
    **Record locator:** `ZP82WE`
    **Cost centre:** 4410

    ## Flights (Business)

    | Date | Flight | Route | Departs | Arrives | Seat |
    |---|---|---|---|---|---|
    | 11 Jan 2027 | OR 18 | MAN–DOH | 14:20 | 00:15 +1 | 3A |
    | 12 Jan 2027 | OR 944 | DOH–SIN | 02:30 | 15:10 | 5K |
    | 19 Jan 2027 | OR 71 | SIN–MAN | 23:55 | 06:20 +1 | 2D |

    ## Cost

    | Item | GBP |
    |---|---|
    | Air fare | 3,610.00 |
    | Taxes | 488.62 |
    | **Total** | **4,098.62** |

    Not yet ticketed. Fare held until 5 Jan 2027.
    Lowest fare offered: GBP 3,420.00 (declined).
  record:
    bookingReference: 'ZP82WE'
    passengers:
    - Amara Nwosu
    bookedOn: null
    ticketNumber: null
    segments:
    - flightNumber: 'OR18'
      origin: MAN
      destination: DOH
      departureDate: '2027-01-11'
      departureTime: '14:20'
      seat: '3A'
    - flightNumber: 'OR944'
      origin: DOH
      destination: SIN
      departureDate: '2027-01-12'
      departureTime: '02:30'
      seat: '5K'
    - flightNumber: 'OR71'
      origin: SIN
      destination: MAN
      departureDate: '2027-01-19'
      departureTime: '23:55'
      seat: '2D'
    totalPrice: 4098.62
    currency: GBP
    cabin: business
  faults:
  - name: 'dropped row /segments/1'
    remove:
    - '/segments/1'
    field: /segments
  - name: 'neighbouring value /segments/1/departureDate'
    set:
      '/segments/1/departureDate': '2027-01-11'
    field: '/segments/1/departureDate'
  - name: invented value /ticketNumber
    set:
      /ticketNumber: '157-2233445566'
    field: /ticketNumber
  - name: digit slip /totalPrice
    set:
      /totalPrice: 4089.62
    field: /totalPrice
