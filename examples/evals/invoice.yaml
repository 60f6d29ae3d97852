# Classic traps in invoices. A model wrote these documents and their labels (model-labelled).
#   reread eval run examples/evals/invoice.yaml --spec invoice

- id: two-dates-in-one-sentence
  note: The due date comes first.
  labelled_by: model
  today: 2026-12-31
  text: |
    Tarn Valley Joinery
    Invoice No: TV-2041

    Payment is due by 9 April 2026 for this invoice, issued on 10 March 2026.

    Total due: £860.00
  expected: {invoice_number: TV-2041, invoice_date: 2026-03-10, due_date: 2026-04-09, stated_total: 860.00}

- id: no-date
  note: Neither the founding year nor today is the date of issue.
  labelled_by: model
  text: |
    Ferrow Piano Tuning, established 1998
    Invoice No: 5512

    Tuning, upright piano    €95.00
    Total                    €95.00
  expected: {invoice_number: "5512", invoice_date: null, due_date: null, currency: EUR, stated_total: 95.00}

- id: relative-date
  note: The due date must be worked out, across the end of February.
  labelled_by: model
  today: 2026-12-31
  text: |
    Oskett Cold Storage
    Invoice No: OC-77310
    Invoice date: 12 February 2026
    Payment is due within 30 days of the invoice date.

    Total: USD 2,400.00
  expected: {invoice_date: 2026-02-12, payment_terms_days: 30, due_date: 2026-03-14, stated_total: 2400.00}

- id: relative-date-without-a-start
  note: The days run from a delivery whose date is not given.
  labelled_by: model
  text: |
    Brindle Seed Merchants
    Invoice No: B-908
    Payment is due within 14 days of delivery.

    Total: £312.40
  expected: {invoice_date: null, due_date: null, payment_terms_days: 14, stated_total: 312.40}

- id: day-or-month
  note: Nothing says whether this is in April or in May.
  labelled_by: model
  today: 2026-12-31
  status: review
  text: |
    Halcyon Translations
    Invoice No: H-3307
    Invoice date: 04/05/2026

    Total: 540.00
  expected: {invoice_number: H-3307, stated_total: 540.00}

- id: german-numbers
  note: The point marks thousands, and the date of delivery is not that of issue.
  labelled_by: model
  today: 2026-12-31
  text: |
    Lindqvist & Rehbein GmbH
    Rechnungsnummer: 2026-0418
    Lieferdatum: 02.06.2026
    Rechnungsdatum: 15.06.2026

    Beschreibung      Menge   Einzelpreis       Betrag
    Werkbank Buche        2        620,00     1.240,00
    Montage               1        180,00       180,00

    Zwischensumme                             1.420,00
    MwSt. 19 %                                  269,80
    Gesamtbetrag                            1.689,80 €
  expected:
    invoice_date: 2026-06-15
    vendor_name: Lindqvist & Rehbein GmbH
    line_items:
      - {description: Werkbank Buche, quantity: 2, unit_price: 620, amount: 1240}
      - {description: Montage, quantity: 1, unit_price: 180, amount: 180}
    subtotal: 1420
    tax: 269.80
    stated_total: 1689.80

- id: deposit-paid
  note: The last and boldest amount is not the total.
  labelled_by: model
  text: |
    Invoice No: WM-615
    From: Wrenfield Marquees Ltd
    Bill to: Ashgrove Rowing Club

    Total           £1,800.00
    Deposit paid      £450.00
    BALANCE DUE     £1,350.00
  expected:
    vendor_name: Wrenfield Marquees Ltd
    customer_name: Ashgrove Rowing Club
    stated_total: 1800
    amount_paid: 450
    amount_due: 1350

- id: total-that-does-not-add-up
  note: The record must copy the printed total, and a person must see it.
  labelled_by: model
  status: review
  text: |
    Pellam Office Supply
    Invoice No: P-1190

    Description      Qty   Unit price    Amount
    Desk lamp          2        45.00     90.00
    Paper, box         5        22.00    110.00

    Total                               $230.00
  expected:
    line_items: [{amount: 90}, {amount: 110}]
    stated_total: 230
