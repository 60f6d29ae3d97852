- id: donation-receipt-1
  spec: &id001
    title: DonationReceipt
    type: object
    properties:
      charity_name:
        type: string
      charity_registration_number:
        type:
        - string
        - 'null'
      receipt_number:
        type: string
      receipt_date:
        type: string
        format: date
      donor_name:
        type: string
      donor_id:
        type:
        - string
        - 'null'
      gifts:
        type: array
        items:
          type: object
          properties:
            date:
              type: string
              format: date
            fund:
              type: string
            amount:
              type: number
          required:
          - date
          - fund
          - amount
          additionalProperties: false
      total_amount:
        type: number
      deductible_amount:
        type:
        - number
        - 'null'
    required:
    - charity_name
    - charity_registration_number
    - receipt_number
    - receipt_date
    - donor_name
    - donor_id
    - gifts
    - total_amount
    - deductible_amount
    additionalProperties: false
  text: |
    Larkmere River Conservancy                             DONATION RECEIPT
    418 Alder Street, Bend, OR 97701
    EIN 93-4172658                                Receipt No.:    DR-26-04817
                                                  Receipt Date:   11/06/2026
    Donor:     Marguerite Ostrander               Donor ID:       D-30952
               77 Juniper Court                   Member Since:   04/19/2018
               Sisters, OR 97759

    Gift Date      Fund                       Method                 Amount
    02/09/2026     Habitat Restoration        Check 1184            $250.00
    06/15/2026     Youth Programs             Visa 4471             $125.00
    10/24/2026     Autumn Gala                Visa 4471             $600.00

                              Total contributions                   $975.00
                              Value of goods received               $140.00
                              Tax-deductible amount                 $835.00

    Your lifetime giving is $6,420.00. Thank you!
    Please keep this receipt for your records.    giving@larkmere.example.com
  record:
    charity_name: Larkmere River Conservancy
    charity_registration_number: "93-4172658"
    receipt_number: DR-26-04817
    receipt_date: "2026-11-06"
    donor_name: Marguerite Ostrander
    donor_id: D-30952
    gifts:
    - date: "2026-02-09"
      fund: Habitat Restoration
      amount: 250
    - date: "2026-06-15"
      fund: Youth Programs
      amount: 125
    - date: "2026-10-24"
      fund: Autumn Gala
      amount: 600
    total_amount: 975
    deductible_amount: 835
  faults:
  - name: digit slip
    set:
      /receipt_number: DR-26-04871
    field: /receipt_number
  - name: invented value
    set:
      /donor_name: Margaret Olsen
    field: /donor_name
  - name: dropped row
    remove:
    - /gifts/1
    field: /gifts
  - name: neighbouring value under another label
    set:
      /deductible_amount: 140
    field: /deductible_amount
  - name: null for a printed value
    set:
      /donor_id: null
    field: /donor_id
  - name: repeated row
    append:
      /gifts:
        date: "2026-10-24"
        fund: Autumn Gala
        amount: 600
    field: /gifts
- id: donation-receipt-2
  spec: *id001
  text: |2
                         THE WRENFIELD HOSPICE TRUST
                     Orchard Lane, Ludlow, Shropshire SY8 2QT

    Mr Idris Pennycook                              Date of issue   08/04/2026
    12 Tanners Row                                  Our receipt     WH/009264
    Ludlow SY8 1LP                                  Supporter no.   558103

    Dear Mr Pennycook,
    Thank you for your gifts in the tax year 06/04/2025 to 05/04/2026.

      Received      Appeal                     Donation     Gift Aid claimed
      03/06/2025    Night Nurses                 £80.00               £20.00
      11/09/2025    Garden Room                 £200.00               £50.00
      15/12/2025    Tree of Lights               £36.00                £9.00
      02/03/2026    Family Support              £120.00               £30.00
      Total                                     £436.00              £109.00

    With Gift Aid, your support is worth £545.00 to us.

    Celia Harbottle, Head of Fundraising
    Registered charity no. 1187342   Company no. 08841276   wrenfield.example.com
  record:
    charity_name: The Wrenfield Hospice Trust
    charity_registration_number: "1187342"
    receipt_number: WH/009264
    receipt_date: "2026-04-08"
    donor_name: Idris Pennycook
    donor_id: "558103"
    gifts:
    - date: "2025-06-03"
      fund: Night Nurses
      amount: 80
    - date: "2025-09-11"
      fund: Garden Room
      amount: 200
    - date: "2025-12-15"
      fund: Tree of Lights
      amount: 36
    - date: "2026-03-02"
      fund: Family Support
      amount: 120
    total_amount: 436
    deductible_amount: null
  faults:
  - name: neighbouring value under another label
    set:
      /charity_registration_number: "08841276"
    field: /charity_registration_number
  - name: null for a printed value
    set:
      /donor_id: null
    field: /donor_id
  - name: invented row
    append:
      /gifts:
        date: "2026-01-20"
        fund: Winter Appeal
        amount: 65
    field: /gifts
  - name: two fields swapped
    set:
      /receipt_number: "558103"
      /donor_id: WH/009264
    field: /receipt_number
  - name: wrong scale
    set:
      /total_amount: 43600
    field: /total_amount
  - name: day and month swapped
    set:
      /receipt_date: "2026-08-04"
    field: /receipt_date
- id: donation-receipt-3
  spec: *id001
  text: |
    Kinderhilfe Sonnenrain e.V. · Mühlgasse 14 · 79098 Freiburg

    Sammelbestätigung über Geldzuwendungen

    Bestätigung Nr.        Ausgestellt am        Zeitraum
    ZB-2025-1736           05.02.2026            01.01.2025 - 31.12.2025

    Name und Anschrift des Zuwendenden:
    Annegret Wohlfahrt, Lerchenweg 3, 79117 Freiburg

    Datum          Verwendungszweck         Verzicht auf Erstattung        Betrag
    07.03.2025     Schulspeisung            nein                         300,00 €
    18.07.2025     Ferienfreizeit           nein                         175,50 €
    09.12.2025     Winterhilfe              nein                       1.200,00 €

    Gesamtbetrag der Zuwendung                                         1.675,50 €

    Wir sind nach dem Freistellungsbescheid vom 21.08.2024 von der
    Körperschaftsteuer befreit.

    Vorstand: Hartmut Eschweiler    Vereinsregister: VR 702918
    spenden@sonnenrain.example.com                                  Seite 1 von 1
  record:
    charity_name: Kinderhilfe Sonnenrain e.V.
    charity_registration_number: VR 702918
    receipt_number: ZB-2025-1736
    receipt_date: "2026-02-05"
    donor_name: Annegret Wohlfahrt
    donor_id: null
    gifts:
    - date: "2025-03-07"
      fund: Schulspeisung
      amount: 300
    - date: "2025-07-18"
      fund: Ferienfreizeit
      amount: 175.5
    - date: "2025-12-09"
      fund: Winterhilfe
      amount: 1200
    total_amount: 1675.5
    deductible_amount: null
  faults:
  - name: digit slip
    set:
      /gifts/1/amount: 157.5
    field: /gifts/1/amount
  - name: invented value
    set:
      /donor_id: SP-44810
    field: /donor_id
  - name: dropped row
    remove:
    - /gifts/0
    field: /gifts
  - name: two fields swapped
    set:
      /charity_name: Annegret Wohlfahrt
      /donor_name: Kinderhilfe Sonnenrain e.V.
    field: /charity_name
  - name: wrong scale
    set:
      /gifts/2/amount: 1.2
    field: /gifts/2/amount
  - name: day and month swapped
    set:
      /gifts/0/date: "2025-07-03"
    field: /gifts/0/date
