# Tables are read from the document: every row, each field in its column.
- id: a second page without headings, set further in
  spec: &stock {properties: {stock: {type: array, items: {properties: {article: {type: string}, shelf: {type: string}, units: {type: integer}}}}}}
  text: "Article       Shelf    Units\nTea towel     K-2         40\nEgg cup       K-5         12\n\nMoorgate Stores          printed 4 May 2026\n\f  Moorgate Stores\n\n    Oven glove    L-1          9\n    Ladle         L-3         31\n"
  record: &stock_record {stock: [{article: Tea towel, shelf: K-2, units: 40}, {article: Egg cup, shelf: K-5, units: 12}, {article: Oven glove, shelf: L-1, units: 9}, {article: Ladle, shelf: L-3, units: 31}]}
  faults: &stock_faults
    - {name: the second page, remove: [/stock/3, /stock/2], field: /stock}
    - {name: the first page, remove: [/stock/0, /stock/0], field: /stock}
    - {name: the last row, remove: [/stock/3], field: /stock}
    - {name: one row of nulls, set: {/stock: [{article: null, shelf: null, units: null}]}, field: /stock}
    - {name: another row's units, set: {/stock/1/units: 9}, field: /stock}
- id: blank lines and wrapped cells
  spec: *stock
  text: |
    Article          Shelf    Units

    Kitchen
    Tea towel        K-2         40
      (linen, blue)

    Egg cup          K-5         12


    Larder
    Oven glove       L-1          9

    Ladle            L-3         31
  record: *stock_record
  faults: *stock_faults
- id: Markdown over two pages
  spec: *stock
  text: |
    | Article | Shelf | Units |
    |:--|:--|--:|
    | **Tea towel** | K-2 | 40 |
    | Egg cup | K-5 | 12 |

    ---

    | Article | Shelf | Units |
    |:--|:--|--:|
    | Oven glove | L-1 | 9 |
    | Ladle | L-3 | 31 |
  record: *stock_record
  faults: *stock_faults
- id: HTML over two pages
  spec: *stock
  text: |
    <table>
      <thead><tr><th>Article</th><th>Shelf</th><th>Units</th></tr></thead>
      <tbody>
        <tr>
          <td>Tea<br>towel</td>
          <td>K-2</td>
          <td>40</td>
        </tr>
        <tr><td>Egg&nbsp;cup</td><td>K-5</td><td>12</td></tr>
      </tbody>
    </table>

    <!-- PageBreak -->

    <table><tr><td>Oven glove</td><td>L-1</td><td>9</td></tr><tr><td>Ladle</td><td>L-3</td><td>31</td></tr></table>
  record: *stock_record
  faults: *stock_faults
- id: one cell to a line
  spec: *stock
  text: "Moorgate Stores\nArticle\nShelf\nUnits\nTea towel\nK-2\n40\nEgg cup\nK-5\n12\nOven glove\nL-1\n9\nLadle\nL-3\n31\n"
  record: *stock_record
  faults: *stock_faults
- id: an order, one cell to a line
  spec: &order
    properties:
      order_number: {type: string}
      order_date: {type: string, format: date}
      delivery_date: {type: [string, "null"], format: date}
      lines: {type: array, items: {properties: {code: {type: string}, description: {type: string}, quantity: {type: number}, unit_price: {type: number}, amount: {type: number}}}}
      subtotal: {type: number}
      freight: {type: number}
      tax: {type: number}
      total: {type: number}
  text: |
    ORDER
    Order Number
    Order Date
    Delivery Date
    Terms
    WB-7710
    06/18/2026
    07/20/2026
    Net 30
    Code
    Description
    Qty
    UOM
    Unit Price
    Amount
    RP-10
    Rope, 10 mm
    30
    M
    $2.00
    $60.00
    SH-4
    Shackle
    8
    EA
    $15.00
    $120.00
    FN-2
    Fender, white,
    with line
    2
    EA
    $41.50
    $83.00
    Subtotal
    $263.00
    Freight
    $18.00
    Tax
    $21.04
    Total
    $302.04
  record: &order_record
    order_number: WB-7710
    order_date: "2026-06-18"
    delivery_date: "2026-07-20"
    lines:
      - {code: RP-10, description: "Rope, 10 mm", quantity: 30, unit_price: 2, amount: 60}
      - {code: SH-4, description: Shackle, quantity: 8, unit_price: 15, amount: 120}
      - {code: FN-2, description: "Fender, white, with line", quantity: 2, unit_price: 41.5, amount: 83}
    subtotal: 263
    freight: 18
    tax: 21.04
    total: 302.04
  faults: &order_faults
    - {name: dates swapped, set: {/order_date: "2026-07-20", /delivery_date: "2026-06-18"}}
    - {name: a date denied, set: {/delivery_date: null}, field: /delivery_date}
    - {name: a row dropped, remove: [/lines/1], field: /lines}
    - {name: quantity and price swapped, set: {/lines/1/quantity: 15, /lines/1/unit_price: 8}, field: /lines/1}
    - {name: another row's quantity, set: {/lines/0/quantity: 8}, field: /lines/0/quantity}
    - {name: codes swapped, set: {/lines/1/code: FN-2, /lines/2/code: SH-4}, field: /lines}
    - {name: freight and tax swapped, set: {/freight: 21.04, /tax: 18}}
    - {name: the subtotal as the total, set: {/total: 263}, field: /total}
- id: an order in HTML with spans
  spec: *order
  text: |
    <table><tr><td><b>Order Number</b></td><td>WB-7710</td><td><b>Order Date</b></td><td>06/18/2026</td></tr>
    <tr><td><b>Terms</b></td><td>Net 30</td><td><b>Delivery Date</b></td><td>07/20/2026</td></tr></table>
    <table border="1"><tr><th rowspan="2">Code</th><th rowspan="2">Description</th><th rowspan="2">Qty</th><th colspan="2">US$</th></tr>
    <tr><th>Unit Price</th><th>Amount</th></tr>
    <tr><td>RP-10</td><td>Rope, 10 mm</td><td>30</td><td>2.00</td><td>60.00</td></tr>
    <tr><td>SH-4</td><td>Shackle</td><td>8</td><td>15.00</td><td>120.00</td></tr>
    <tr><td>FN-2</td><td>Fender, white,<br/>with line</td><td>2</td><td>41.50</td><td>83.00</td></tr>
    <tr><td colspan="4">Subtotal</td><td>263.00</td></tr><tr><td colspan="4">Freight</td><td>18.00</td></tr>
    <tr><td colspan="4">Tax</td><td>21.04</td></tr><tr><td colspan="4">Total</td><td>302.04</td></tr></table>
  record: *order_record
  faults: *order_faults
- id: an order with stacked and offset headings
  spec: *order
  text: |
    Order Number: WB-7710
    Order Date: 06/18/2026          Delivery Date: 07/20/2026

    Item                                   Unit        Line
    Code    Description        Qty         Price       Amount
    RP-10   Rope, 10 mm               30         2.00          60.00
    SH-4    Shackle                    8        15.00         120.00
    FN-2    Fender, white,             2        41.50          83.00
            with line
                                             Subtotal         263.00
                                             Freight           18.00
                                             Tax               21.04
                                             Total            302.04
  record: *order_record
  faults: *order_faults
- id: an order in Markdown without outer bars
  spec: *order
  text: |
    **Order Number:** WB-7710
    **Order Date:** 06/18/2026
    **Delivery Date:** 07/20/2026

    Code | Description | Qty | Unit Price | Amount
    --- | --- | --- | --- | ---
    RP-10 | Rope, 10 mm | 30 | 2.00 | 60.00
    SH-4 | Shackle | 8 | 15.00 | 120.00
    FN-2 | Fender, white, with line | 2 | 41.50 | 83.00

    **Subtotal:** 263.00
    **Freight:** 18.00
    **Tax:** 21.04
    **Total:** 302.04
  record: *order_record
  faults: *order_faults
- id: a bill whose spaces were collapsed
  spec: invoice
  options: {partial: true}
  text: |
    Rechnung 2207
    Bezeichnung Menge Preis Betrag
    Kabel 3 4,00 12,00
    Stecker 10 1,50 15,00
    Übertrag 27,00
    Seite 1 von 2
    Elektro Sand GmbH
    Übertrag 27,00
    Schalter 2 9,00 18,00
    Dose 4 2,50 10,00
    Lampe 1 30,00 30,00
    Netto 85,00
    MwSt 19% 16,15
    Gesamt 101,15
  record:
    line_items: [{description: Kabel, amount: 12}, {description: Stecker, amount: 15}, {description: Schalter, amount: 18}, {description: Dose, amount: 10}, {description: Lampe, amount: 30}]
    subtotal: 85
    tax: 16.15
    stated_total: 101.15
  faults:
    - {name: the second page, remove: [/line_items/4, /line_items/3, /line_items/2], field: /line_items}
    - {name: the first page, remove: [/line_items/0, /line_items/0], field: /line_items}
    - {name: the sum carried for a page, set: {/line_items/0: {description: Übertrag, amount: 27}}, remove: [/line_items/1], field: /line_items}
    - {name: one row of nulls, set: {/line_items: [{description: null, quantity: null, unit_price: null, amount: null}]}, field: /line_items}
- id: lines that miss their subtotal, with no field for it
  spec: {properties: {charges: {type: array, items: {properties: {description: {type: string}, amount: {type: number}}}}}}
  text: "Description     Amount\nCleaning         80.00\nLinen            25.00\nSubtotal        150.00\nVAT              30.00"
  record: {charges: [{description: Cleaning, amount: 80}, {description: Linen, amount: 25}]}
  expect: {verdict: review, code: SOURCE_CONFLICT}
- id: one table, two lists
  spec: {properties: {deductions: {type: array, items: {properties: {description: {type: string}, amount: {type: number}}}}}}
  text: |
    Description         Amount
    Basic pay         2,000.00
    Overtime            150.00
    Total earnings    2,150.00
    Income tax          310.00
    Pension              86.00
    Total deductions    396.00
  record: {deductions: [{description: Income tax, amount: 310}, {description: Pension, amount: 86}]}
  faults: [{name: a row dropped, remove: [/deductions/1], field: /deductions}]
- id: this result and the last
  spec: {properties: {readings: {type: array, items: {properties: {analyte: {type: string}, value: {type: number}}}}}}
  text: |
    Analyte          Prior     Current    Unit
    Ferritin            41          58    ng/mL
    Total protein      6.9         7.2    g/dL
    Calcium            9.1         9.4    mg/dL
  record: {readings: [{analyte: Ferritin, value: 58}, {analyte: Total protein, value: 7.2}, {analyte: Calcium, value: 9.4}]}
  faults:
    - {name: one, set: {/readings/0/value: 41}, field: /readings/0/value}
    - {name: the whole column, set: {/readings/0/value: 41, /readings/1/value: 6.9, /readings/2/value: 9.1}, field: /readings}
    - {name: a test that starts with total, remove: [/readings/1], field: /readings}
- id: one year of two
  spec: {properties: {sales_2024: {type: number}, profit: {type: number, description: Profit for the year 2024}, sales_2025: {type: number}}}
  text: "Year ended 30 June\n                2025       2024\nSales          8,410      7,955\nProfit           612        540"
  record: {sales_2024: 7955, profit: 540, sales_2025: 8410}
  faults:
    - {name: by description, set: {/profit: 612}, field: /profit}
    - {name: by name, set: {/sales_2024: 8410, /sales_2025: 7955}, field: /sales_2024}
- id: this period and the year to date
  spec: {properties: {gross_pay: {type: number}, gross_pay_ytd: {type: number}}}
  text: "               This period    Year to date\nGross pay         2,150.00       19,350.00\nTax                 310.00        2,790.00"
  record: {gross_pay: 2150, gross_pay_ytd: 19350}
  faults: [{name: to date, set: {/gross_pay: 19350}, field: /gross_pay}]
- id: money out, newest first
  spec: &account
    properties:
      entries:
        type: array
        items:
          properties: {date: {type: string}, payee: {type: string}, amount: {type: number}, balance: {type: [number, "null"]}}
  text: |
    Date          Payee           Money out    Money in     Balance
    19 Jun 2026   Corner Shop         12.40                  902.60
    15 Jun 2026   Wages                          700.00      915.00
    11 Jun 2026   Water               35.00                  215.00
    02 Jun 2026   Gym                 50.00                  250.00
  record: &account_record
    entries:
      - {date: "2026-06-19", payee: Corner Shop, amount: -12.4, balance: 902.6}
      - {date: "2026-06-15", payee: Wages, amount: 700, balance: 915}
      - {date: "2026-06-11", payee: Water, amount: -35, balance: 215}
      - {date: "2026-06-02", payee: Gym, amount: -50, balance: 250}
  faults:
    - {name: one sign lost, set: {/entries/2/amount: 35}, field: /entries/2/amount}
    - {name: all signs lost, set: {/entries/0/amount: 12.4, /entries/2/amount: 35, /entries/3/amount: 50}, field: /entries}
    - {name: money in made negative, set: {/entries/1/amount: -700}, field: /entries/1/amount}
    - {name: the balance as the amount, set: {/entries/1/amount: 915}, field: /entries/1/amount}
- id: a balance that does not follow
  spec: *account
  text: |
    | Date | Payee | Amount | Balance |
    |---|---|---|---|
    | 2026-06-02 | Gym | -50.00 | 250.00 |
    | 2026-06-11 | Water | -35.00 | 275.00 |
    | 2026-06-15 | Wages | 700.00 | 915.00 |
    | 2026-06-19 | Corner Shop | -12.40 | 902.60 |
  record:
    entries:
      - {date: "2026-06-02", payee: Gym, amount: -50, balance: 250}
      - {date: "2026-06-11", payee: Water, amount: -35, balance: 275}
      - {date: "2026-06-15", payee: Wages, amount: 700, balance: 915}
      - {date: "2026-06-19", payee: Corner Shop, amount: -12.4, balance: 902.6}
  expect: {verdict: review, code: SOURCE_CONFLICT, field: /entries}
- id: a statement, one cell to a line
  spec: *account
  text: "Date\nDetails\nDebit\nCredit\nBalance\n02 Jun 2026\nGym\n50.00\n250.00\n11 Jun 2026\nWater\n35.00\n215.00\n15 Jun 2026\nWages\n700.00\n915.00\n19 Jun 2026\nCorner Shop\n12.40\n902.60"
  record:
    entries:
      - {date: "2026-06-02", payee: Gym, amount: -50, balance: 250}
      - {date: "2026-06-11", payee: Water, amount: -35, balance: 215}
      - {date: "2026-06-15", payee: Wages, amount: 700, balance: 915}
      - {date: "2026-06-19", payee: Corner Shop, amount: -12.4, balance: 902.6}
  faults:
    - {name: a sign lost, set: {/entries/1/amount: 35}, field: /entries/1/amount}
    - {name: a row dropped, remove: [/entries/3], field: /entries}
- id: a rule on the previous item
  spec:
    properties:
      start: {type: number}
      moves:
        type: array
        items:
          properties: {what: {type: string}, change: {type: number}, left: {type: number}}
          x-rules: [previous.left + change == left]
  text: "Start: 500.00\nWhat       Out      In      Left\nSeed      40.00            460.00\nSale              90.00    550.00\nTwine      5.50            544.50"
  record: {start: 500, moves: [{what: Seed, change: -40, left: 460}, {what: Sale, change: 90, left: 550}, {what: Twine, change: -5.5, left: 544.5}]}
  faults:
    - {name: a sign lost, set: {/moves/2/change: 5.5}, field: /moves/2/change}
    - {name: a row dropped, remove: [/moves/1], field: /moves}
- id: a rule on the sum, under headings that say nothing
  spec:
    properties: {start: {type: number}, finish: {type: number}, moves: {type: array, items: {properties: {what: {type: string}, change: {type: number}}}}}
    x-rules: [start + sum(moves.change) == finish]
  text: "Start: 500.00\nFinish: 544.50\nWhat       Menot    Tulot\nSeed       40.00\nSale                90.00\nTwine       5.50"
  record: {start: 500, finish: 544.5, moves: [{what: Seed, change: -40}, {what: Sale, change: 90}, {what: Twine, change: -5.5}]}
  faults: [{name: all signs lost, set: {/moves/0/change: 40, /moves/2/change: 5.5}}]
- id: items in two tables
  spec: {properties: {guests: {type: array, items: {properties: {name: {type: string}, room: {type: string}, amount: {type: number}}}}}}
  text: |
    No   Name           Room
    1    Ada Finch      Garden
    2    Omar Reyes     Tower
    3    Lise Holm      Attic

    No   Nights    Amount
    1         2    240.00
    2         3    405.00
    3         1     95.00
  record: {guests: [{name: Ada Finch, room: Garden, amount: 240}, {name: Omar Reyes, room: Tower, amount: 405}, {name: Lise Holm, room: Attic, amount: 95}]}
  faults: [{name: amounts swapped, set: {/guests/0/amount: 405, /guests/1/amount: 240}, field: /guests}]
- id: items as the columns of a second table
  spec: {properties: {boats: {type: array, items: {properties: {name: {type: string}, hull: {type: string}, premium: {type: number}}}}}}
  text: |
    Boat   Name       Hull
    A      Petrel     GB-20417
    B      Sanderling GB-88102

    Cover        Boat A    Boat B
    Storm        120.00     75.00
    Premium      310.00    198.00
  record: {boats: [{name: Petrel, hull: GB-20417, premium: 310}, {name: Sanderling, hull: GB-88102, premium: 198}]}
  faults: [{name: premiums swapped, set: {/boats/0/premium: 198, /boats/1/premium: 310}, field: /boats}]
- id: a balance that does not run is what is left of each row
  spec: {properties: {loans: {type: array, items: {properties: {borrower: {type: string}, still_owed: {type: number}}}}}}
  text: |
    Borrower       Lent    Repaid    Balance
    Ida Brandt   900.00    250.00     650.00
    Tom Okoro    480.00     60.00     420.00
  record: {loans: [{borrower: Ida Brandt, still_owed: 650}, {borrower: Tom Okoro, still_owed: 420}]}
- id: an opening reading stands under previous
  spec: {properties: {taps: {type: array, items: {properties: {name: {type: string}, opening_reading: {type: number}, used: {type: number}}}}}}
  text: |
    Name      Previous   Current   Used
    Kitchen      4,310     4,372     62
    Garden         918     1,003     85
  record: {taps: [{name: Kitchen, opening_reading: 4310, used: 62}, {name: Garden, opening_reading: 918, used: 85}]}
- id: debits and credits have a total each
  spec: {properties: {entries: {type: array, items: {properties: {description: {type: string}, amount: {type: number}}}}}}
  text: |
    Description        Debit     Credit
    Bakery             14.20
    Salary                     1,800.00
    Gas bill           73.00
    Total              87.20   1,800.00
  record: {entries: [{description: Bakery, amount: -14.2}, {description: Salary, amount: 1800}, {description: Gas bill, amount: -73}]}
- id: an average is no item
  spec: {properties: {subjects: {type: array, items: {properties: {subject: {type: string}, mark: {type: number}}}}}}
  text: |
    Subject            Mark
    Biology            71.5
    Mean streets       64.0
    History            80.5
    Class average      72.0
  record: {subjects: [{subject: Biology, mark: 71.5}, {subject: Mean streets, mark: 64}, {subject: History, mark: 80.5}]}
  faults: [{name: a row dropped, remove: [/subjects/1], field: /subjects}]
- id: debit and credit by one letter
  spec:
    properties:
      entries:
        type: array
        items: {properties: {date: {type: string, format: date}, text: {type: string}, amount: {type: number}}}
  text: |
    Umsätze
    Datum        Text                 Umsatz
    03.02.2027   Miete               720,00 S
    05.02.2027   Gehalt            2.310,40 H
    09.02.2027   Apotheke             18,95 S
  record:
    entries:
      - {date: "2027-02-03", text: Miete, amount: -720}
      - {date: "2027-02-05", text: Gehalt, amount: 2310.4}
      - {date: "2027-02-09", text: Apotheke, amount: -18.95}
  faults:
    - {name: one sign lost, set: {/entries/2/amount: 18.95}, field: /entries/2/amount}
    - {name: all signs lost, set: {/entries/0/amount: 720, /entries/2/amount: 18.95}, field: /entries}
- id: debit and credit by a column of letters
  spec: {properties: {entries: {type: array, items: {properties: {text: {type: string}, amount: {type: number}}}}}}
  text: |
    Data         Histórico        Valor   D/C
    02/03/2027   Tarifa           12,90   D
    15/03/2027   Salário       3.100,00   C
    19/03/2027   Mercado         245,10   D
  record: {entries: [{text: Tarifa, amount: -12.9}, {text: "Salário", amount: 3100}, {text: Mercado, amount: -245.1}]}
  faults:
    - {name: one sign lost, set: {/entries/2/amount: 245.1}, field: /entries/2/amount}
- id: af and bij
  spec: {properties: {entries: {type: array, items: {properties: {text: {type: string}, amount: {type: number}}}}}}
  text: |
    Datum        Omschrijving     Bedrag   Af/Bij
    13-03-2027   Huur             840,00   Af
    24-03-2027   Salaris        2.400,00   Bij
    26-03-2027   Bakker             6,20   Af
  record: {entries: [{text: Huur, amount: -840}, {text: Salaris, amount: 2400}, {text: Bakker, amount: -6.2}]}
  faults:
    - {name: one sign lost, set: {/entries/0/amount: 840}, field: /entries/0/amount}
- id: an account that goes overdrawn
  spec:
    properties:
      entries:
        type: array
        items: {properties: {payee: {type: string}, amount: {type: number}, balance: {type: number}}}
  text: |
    Payee           Out        In       Balance
    Grocer        40.00                   60.00
    Garage       210.00               150.00 OD
    Refund                  30.00     120.00 OD
    Pay                    700.00        580.00
  record:
    entries:
      - {payee: Grocer, amount: -40, balance: 60}
      - {payee: Garage, amount: -210, balance: -150}
      - {payee: Refund, amount: 30, balance: -120}
      - {payee: Pay, amount: 700, balance: 580}
  faults:
    - {name: a payment as income, set: {/entries/1/amount: 210}, field: /entries/1/amount}
    - {name: an overdraft as money, set: {/entries/2/balance: 120}, field: /entries/2/balance}
    - {name: a row, remove: [/entries/2], field: /entries}
- id: tests that are called total
  spec: {properties: {results: {type: array, items: {properties: {analyte: {type: string}, value: {type: number}}}}}}
  text: |
    Analyte              Value
    Albumin                 42
    Total bilirubin         11
    ALT                     27
    Total calcium         2.31
  record:
    results:
      - {analyte: Albumin, value: 42}
      - {analyte: Total bilirubin, value: 11}
      - {analyte: ALT, value: 27}
      - {analyte: Total calcium, value: 2.31}
  faults:
    - {name: in the middle, remove: [/results/1], field: /results}
    - {name: at the end, remove: [/results/3], field: /results}
- id: a named total that adds up
  spec: {properties: {funds: {type: array, items: {properties: {fund: {type: string}, amount: {type: number}}}}}}
  text: |
    Fund             Amount
    Roads            410.00
    Parks             95.50
    Libraries        120.00
    Total spending   625.50
  record: {funds: [{fund: Roads, amount: 410}, {fund: Parks, amount: 95.5}, {fund: Libraries, amount: 120}]}
  faults:
    - {name: the last, remove: [/funds/2], field: /funds}
- id: two tables side by side
  spec:
    properties:
      payments: {type: array, items: {properties: {name: {type: string}, amount: {type: number}}}}
      deductions: {type: array, items: {properties: {name: {type: string}, amount: {type: number}}}}
  text: |
    Payments          Amount     Deductions        Amount
    Salary          3,100.00     PAYE              412.60
    Bonus             250.00     NI                188.20
    On call            75.00     Student loan       64.00
                                 Union dues         14.50
    Total           3,425.00     Total             679.30
  record:
    payments: [{name: Salary, amount: 3100}, {name: Bonus, amount: 250}, {name: On call, amount: 75}]
    deductions:
      - {name: PAYE, amount: 412.6}
      - {name: NI, amount: 188.2}
      - {name: Student loan, amount: 64}
      - {name: Union dues, amount: 14.5}
  faults:
    - {name: alone on its line, remove: [/deductions/3], field: /deductions}
    - {name: beside a payment, remove: [/deductions/1], field: /deductions}
    - {name: beside a deduction, remove: [/payments/2], field: /payments}
    - {name: from across, set: {/payments/1/amount: 188.2}, field: /payments/1/amount}
- id: a rate beside its amount
  spec: {properties: {deductions: {type: array, items: {properties: {label: {type: string}, amount: {type: number}}}}}}
  text: |
    Concepto             Base      Tipo    Importe
    Contingencias     1.900,00     4,70      89,30
    Desempleo         1.900,00     1,55      29,45
    Formación         1.900,00     0,10       1,90
  record:
    deductions:
      - {label: Contingencias, amount: 89.3}
      - {label: Desempleo, amount: 29.45}
      - {label: "Formación", amount: 1.9}
  faults:
    - {name: the rate, set: {/deductions/1/amount: 1.55}, field: /deductions/1/amount}
    - {name: the base, set: {/deductions/0/amount: 1900}, field: /deductions/0/amount}
- id: a rate under headings that name no field
  spec:
    properties: {contributions: {type: array, items: {properties: {label: {type: string}, amount: {type: number}}}}}
  text: |
    Libellé            Assiette    Taux    Part salarié
    Retraite           2 000,00    4,00           80,00
    Chômage            2 000,00    2,40           48,00
    Prévoyance                                    21,00
  record:
    contributions: [{label: Retraite, amount: 80}, {label: "Chômage", amount: 48}, {label: "Prévoyance", amount: 21}]
  faults:
    - {name: the rate, set: {/contributions/0/amount: 4}, field: /contributions/0/amount}
    - {name: every rate, set: {/contributions/0/amount: 4, /contributions/1/amount: 2.4}, field: /contributions}
- id: years over their columns
  spec:
    properties:
      regions:
        type: array
        items: {properties: {region: {type: string}, before: {type: number}, after: {type: number}}}
  text: |
    Region     2025    2026
    North       310     344
    South       128     119
    West         76      90
  record:
    regions:
      - {region: North, before: 310, after: 344}
      - {region: South, before: 128, after: 119}
      - {region: West, before: 76, after: 90}
  faults:
    - {name: the first, remove: [/regions/0], field: /regions}
- id: an item for each year
  spec:
    properties:
      years: {type: array, items: {properties: {year: {type: number}, sales: {type: number}, ebit: {type: number}}}}
  text: |
    Key figures (€ m)      2026     2025     2024
    Sales                 912.4    870.1    802.6
    EBIT                   88.0     79.3     61.5
    Capex                  40.2     35.8     33.0
    Dividend               12.5     11.0      9.5
  record:
    years:
      - {year: 2026, sales: 912.4, ebit: 88.0}
      - {year: 2025, sales: 870.1, ebit: 79.3}
      - {year: 2024, sales: 802.6, ebit: 61.5}
  faults:
    - {name: from the next year, set: {/years/1/ebit: 61.5}, field: /years/1/ebit}
    - {name: a year, remove: [/years/2], field: /years}
- id: an item for each plan
  spec:
    properties:
      plans:
        type: array
        items: {properties: {name: {type: string}, monthly_price: {type: number}, seats: {type: number}}}
  text: |
    | | Basic | Plus | Max |
    |---|---|---|---|
    | Monthly price | 9.00 | 19.00 | 49.00 |
    | Seats | 2 | 10 | 50 |
    | Storage (GB) | 5 | 100 | 800 |
  record:
    plans:
      - {name: Basic, monthly_price: 9, seats: 2}
      - {name: Plus, monthly_price: 19, seats: 10}
      - {name: Max, monthly_price: 49, seats: 50}
  faults:
    - {name: of another plan, set: {/plans/1/seats: 50}, field: /plans/1/seats}
- id: only the flagged rows
  spec:
    properties: {failed_checks: {type: array, items: {properties: {check: {type: string}, reading: {type: number}}}}}
  text: |
    Check           Reading   Limit   Verdict
    Brakes               61      50   pass
    Lights               12      20   fail
    Tyres               3.1     1.6   pass
    Exhaust             0.9     0.3   fail
  record: {failed_checks: [{check: Lights, reading: 12}, {check: Exhaust, reading: 0.9}]}
  faults:
    - {name: the limit, set: {/failed_checks/0/reading: 20}, field: /failed_checks/0/reading}
- id: a delivery note over a form feed
  spec:
    properties:
      items:
        type: array
        items: {properties: {sku: {type: string}, item: {type: string}, quantity_shipped: {type: number}}}
  text: "Delivery note 4410\nArt.    Item               Ordered   Shipped\nK-10    Hinge, left             40        40\nK-11    Hinge, right            40        36\n\fDelivery note 4410, sheet 2\nArt.    Item               Ordered   Shipped\nM-02    Screw pack             200       150\nM-07    Dowel                   90        90"
  record:
    items:
      - {sku: "K-10", item: "Hinge, left", quantity_shipped: 40}
      - {sku: "K-11", item: "Hinge, right", quantity_shipped: 36}
      - {sku: "M-02", item: Screw pack, quantity_shipped: 150}
      - {sku: "M-07", item: Dowel, quantity_shipped: 90}
  faults:
    - {name: the second sheet, remove: [/items/3, /items/2], field: /items}
    - {name: the first sheet, remove: [/items/1, /items/0], field: /items}
    - {name: what was ordered, set: {/items/2/quantity_shipped: 200}, field: /items/2/quantity_shipped}
- id: a timesheet in HTML with a foot
  spec:
    properties:
      days: {type: array, items: {properties: {day: {type: string}, project: {type: string}, hours: {type: number}}}}
  text: |
    # Timesheet
    <table><thead><tr><th>Day</th><th>Project</th><th>Hours</th><th>Overtime</th></tr></thead><tbody><tr><td>Mon</td><td>Atlas</td><td>7.5</td><td>1.0</td></tr><tr><td>Tue</td><td>Borealis</td><td>6.0</td><td>0.5</td></tr><tr><td>Wed</td><td>Atlas</td><td>8.0</td><td>2.0</td></tr></tbody><tfoot><tr><td colspan="2">Total</td><td>21.5</td><td>3.5</td></tr></tfoot></table>
  record:
    days:
      - {day: Mon, project: Atlas, hours: 7.5}
      - {day: Tue, project: Borealis, hours: 6}
      - {day: Wed, project: Atlas, hours: 8}
  faults:
    - {name: a day, remove: [/days/1], field: /days}
    - {name: overtime, set: {/days/2/hours: 2}, field: /days/2/hours}
    - {name: another project, set: {/days/0/project: Borealis}, field: /days/0/project}
- id: "a transcript, one cell to a line"
  spec:
    properties:
      courses:
        type: array
        items: {properties: {course: {type: string}, credits: {type: number}, grade: {type: string}}}
  text: |
    Transcript
    Course
    Credits
    Grade
    Algebra I
    4
    B+
    World History
    3
    A-
    Organic Chemistry
    5
    C
    Drawing
    2
    A
  record:
    courses:
      - {course: Algebra I, credits: 4, grade: "B+"}
      - {course: World History, credits: 3, grade: "A-"}
      - {course: Organic Chemistry, credits: 5, grade: "C"}
      - {course: Drawing, credits: 2, grade: "A"}
  faults:
    - {name: the last, remove: [/courses/3], field: /courses}
    - {name: a lost minus, set: {/courses/1/grade: "A"}, field: /courses/1/grade}
    - {name: of the next row, set: {/courses/0/credits: 3}, field: /courses/0/credits}
- id: holdings with groups and subtotals
  spec:
    properties:
      holdings: {type: array, items: {properties: {name: {type: string}, units: {type: number}, value: {type: number}}}}
  text: |
    Holding                 Units      Price        Value
    Equities
      Alder plc               120      14.50     1,740.00
      Birch Inc                40      88.25     3,530.00
      Subtotal                                   5,270.00

    Bonds
      Treasury 2031            10      97.10       971.00
      Cedar 4% 2029             5     101.40       507.00
      Subtotal                                   1,478.00
    Total                                        6,748.00
  record:
    holdings:
      - {name: Alder plc, units: 120, value: 1740}
      - {name: Birch Inc, units: 40, value: 3530}
      - {name: Treasury 2031, units: 10, value: 971}
      - {name: "Cedar 4% 2029", units: 5, value: 507}
  faults:
    - {name: a group, remove: [/holdings/3, /holdings/2], field: /holdings}
    - {name: the price, set: {/holdings/1/value: 88.25}, field: /holdings/1/value}
- id: a meter with two readings
  spec:
    properties:
      meters:
        type: array
        items: {properties: {meter: {type: string}, current_reading: {type: number}, usage: {type: number}}}
  text: |
    Meter      Previous reading   Present reading   Used
    Day               41,220            41,655    435
    Night             18,004            18,190    186
  record:
    meters: [{meter: Day, current_reading: 41655, usage: 435}, {meter: Night, current_reading: 18190, usage: 186}]
  faults:
    - {name: the earlier, set: {/meters/1/current_reading: 18004}, field: /meters/1/current_reading}
- id: a loan schedule
  spec:
    properties:
      schedule:
        type: array
        items:
          properties:
            due_date: {type: string, format: date}
            interest: {type: number}
            principal: {type: number}
            balance: {type: number}
  text: |
    No.   Due date      Payment   Interest   Principal     Balance
    1     2027-02-01     500.00      50.00      450.00    9,550.00
    2     2027-03-01     500.00      47.75      452.25    9,097.75
    3     2027-04-01     500.00      45.49      454.51    8,643.24
  record:
    schedule:
      - {due_date: "2027-02-01", interest: 50, principal: 450, balance: 9550}
      - {due_date: "2027-03-01", interest: 47.75, principal: 452.25, balance: 9097.75}
      - {due_date: "2027-04-01", interest: 45.49, principal: 454.51, balance: 8643.24}
  faults:
    - {name: swapped, set: {/schedule/1/interest: 452.25, /schedule/1/principal: 47.75}, field: /schedule/1}
    - {name: the last, remove: [/schedule/2], field: /schedule}
- id: a balance alone shows the way
  spec: {properties: {entries: {type: array, items: {properties: {text: {type: string}, amount: {type: number}}}}}}
  text: |
    Opening balance                      900.00
    04 Jan  Florist          35.00       865.00
    06 Jan  Transfer        200.00     1,065.00
    11 Jan  Dentist         120.00       945.00
  record: {entries: [{text: Florist, amount: -35}, {text: Transfer, amount: 200}, {text: Dentist, amount: -120}]}
  faults:
    - {name: a lost sign, set: {/entries/2/amount: 120}, field: /entries/2/amount}
    - {name: the balance, set: {/entries/1/amount: 1065}, field: /entries/1/amount}
- id: claims with nulls for all
  spec:
    properties:
      services:
        type: array
        items:
          properties:
            service: {type: [string, "null"]}
            billed: {type: [number, "null"]}
            allowed: {type: [number, "null"]}
  text: |
    Service            Billed    Allowed   You owe
    Office visit       180.00     120.00     25.00
    Blood panel         95.00      40.00      8.00
  record:
    services: [{service: Office visit, billed: 180, allowed: 120}, {service: Blood panel, billed: 95, allowed: 40}]
  faults:
    - {name: one row of nulls, set: {/services: [{service: null, billed: null, allowed: null}]}, field: /services}
    - {name: billed as allowed, set: {/services/1/allowed: 95}, field: /services/1/allowed}
- id: a manifest in Chinese
  spec:
    properties:
      items:
        type: array
        items: {properties: {name: {type: string}, quantity: {type: number}, amount: {type: number}}}
  text: |
    品名      数量    单价      金额
    螺丝      200     0.50     100.00
    垫圈      150     0.20      30.00
    扳手        3    45.00     135.00
    合计                       265.00
  record:
    items:
      - {name: "螺丝", quantity: 200, amount: 100}
      - {name: "垫圈", quantity: 150, amount: 30}
      - {name: "扳手", quantity: 3, amount: 135}
  faults:
    - {name: a row, remove: [/items/1], field: /items}
    - {name: the price, set: {/items/2/amount: 45}, field: /items/2/amount}
- id: rows parted by tabs
  spec:
    properties:
      members: {type: array, items: {properties: {name: {type: string}, role: {type: string}, days: {type: number}}}}
  text: "Name\tRole\tDays\nIda Fors\tChair\t12\nTom Reyes\tClerk\t9\nSam Oduya\tMember\t4"
  record:
    members:
      - {name: Ida Fors, role: Chair, days: 12}
      - {name: Tom Reyes, role: Clerk, days: 9}
      - {name: Sam Oduya, role: Member, days: 4}
  faults:
    - {name: the first, remove: [/members/0], field: /members}
    - {name: another role, set: {/members/2/role: Clerk}, field: /members/2/role}
- id: a statement in Markdown over two pages
  spec:
    properties:
      transactions:
        type: array
        items: {properties: {date: {type: string, format: date}, description: {type: string}, amount: {type: number}}}
  text: |
    | Date | Details | Debit | Credit | Balance |
    |---|---|---|---|---|
    | 01/13/2027 | Rent | 800.00 | | 1,200.00 |
    | 01/15/2027 | Payroll | | 1,500.00 | 2,700.00 |

    Page 1 of 2

    ---

    | 01/20/2027 | Fuel | 45.10 | | 2,654.90 |
    |---|---|---|---|---|
    | 01/22/2027 | Books | 20.00 | | 2,634.90 |
  record:
    transactions:
      - {date: "2027-01-13", description: Rent, amount: -800}
      - {date: "2027-01-15", description: Payroll, amount: 1500}
      - {date: "2027-01-20", description: Fuel, amount: -45.1}
      - {date: "2027-01-22", description: Books, amount: -20}
  faults:
    - {name: the second page, remove: [/transactions/3, /transactions/2], field: /transactions}
    - {name: the row taken for a heading, remove: [/transactions/2], field: /transactions}
    - {name: a sign, set: {/transactions/3/amount: 20}, field: /transactions/3/amount}
    - {name: a balance, set: {/transactions/2/amount: 2654.9}, field: /transactions/2/amount}
- id: a French statement
  spec: {properties: {operations: {type: array, items: {properties: {label: {type: string}, amount: {type: number}}}}}}
  text: |
    Date      Libellé            Débit     Crédit
    14/01/27  Loyer             650,00
    16/01/27  Virement reçu               1 900,00
    21/01/27  Boulangerie         4,80
  record:
    operations:
      - {label: Loyer, amount: -650}
      - {label: "Virement reçu", amount: 1900}
      - {label: Boulangerie, amount: -4.8}
  faults:
    - {name: a sign, set: {/operations/2/amount: 4.8}, field: /operations/2/amount}
    - {name: the credit, remove: [/operations/1], field: /operations}
- id: a misprinted balance in HTML
  spec:
    properties:
      entries:
        type: array
        items: {properties: {details: {type: string}, amount: {type: number}, balance: {type: number}}}
  text: |
    <table><tr><th>Details</th><th>Withdrawals</th><th>Deposits</th><th>Balance</th></tr><tr><td>Tea</td><td>5.00</td><td></td><td>95.00</td></tr><tr><td>Bus</td><td>3.00</td><td></td><td>92.00</td></tr><tr><td>Gift</td><td></td><td>50.00</td><td>124.00</td></tr><tr><td>Cake</td><td>4.00</td><td></td><td>120.00</td></tr></table>
  record:
    entries:
      - {details: Tea, amount: -5, balance: 95}
      - {details: Bus, amount: -3, balance: 92}
      - {details: Gift, amount: 50, balance: 124}
      - {details: Cake, amount: -4, balance: 120}
  expect: {verdict: review}
- id: results by the day of the sample
  spec: {properties: {results: {type: array, items: {properties: {test: {type: string}, value: {type: number}}}}}}
  text: |
    Test          12 Mar 2027   04 Sep 2026   Unit
                  (current)     (previous)
    HbA1c                  48            53   mmol/mol
    LDL                   2.6           3.4   mmol/L
    TSH                  1.92          2.10   mU/L
  record: {results: [{test: HbA1c, value: 48}, {test: LDL, value: 2.6}, {test: TSH, value: 1.92}]}
  faults:
    - {name: all earlier, set: {/results/0/value: 53, /results/1/value: 3.4, /results/2/value: 2.1}, field: /results}
- id: "a year by description, in Markdown"
  spec:
    properties:
      net_sales: {type: number, description: "Net sales for fiscal 2025, in millions"}
      net_income: {type: number, description: "Net income for fiscal 2025, in millions"}
  text: |
    | (in $ millions) | FY2026 | FY2025 |
    |---|---|---|
    | Net sales | 5,120 | 4,870 |
    | Net income | 402 | 377 |
  record: {net_sales: 4870, net_income: 377}
  faults:
    - {name: the later year, set: {/net_sales: 5120}, field: /net_sales}
- id: budget against actual
  spec: {properties: {lines: {type: array, items: {properties: {line: {type: string}, actual: {type: number}}}}}}
  text: |
    Line         Budget     Actual   Variance
    Travel     4,000.00   4,610.00    -610.00
    Print      1,500.00     920.00     580.00
    Rent       9,000.00   9,000.00       0.00
  record: {lines: [{line: Travel, actual: 4610}, {line: Print, actual: 920}, {line: Rent, actual: 9000}]}
  faults:
    - {name: all of the budget, set: {/lines/0/actual: 4000, /lines/1/actual: 1500}, field: /lines}
    - {name: a row of equal figures, remove: [/lines/2], field: /lines}
- id: medicines with wrapped directions
  spec: {properties: {medications: {type: array, items: {properties: {name: {type: string}, dose: {type: string}}}}}}
  text: |
    Medication        Dose      Directions
    Metformin         500 mg    Twice daily with
                                meals
    Lisinopril        10 mg     Once daily

    Atorvastatin      20 mg     At night, avoid
                                grapefruit
  record:
    medications:
      - {name: Metformin, dose: "500 mg"}
      - {name: Lisinopril, dose: "10 mg"}
      - {name: Atorvastatin, dose: "20 mg"}
  faults:
    - {name: after the blank, remove: [/medications/2], field: /medications}
    - {name: another dose, set: {/medications/1/dose: "20 mg"}, field: /medications/1/dose}
- id: "a packing list, one cell to a line, over two pages"
  spec:
    properties:
      items:
        type: array
        items: {properties: {item: {type: string}, quantity: {type: number}, weight: {type: number}}}
  text: |
    Packing list
    Item
    Qty
    Weight
    Valve body
    12
    8.40
    Gasket set
    30
    1.25
    Page 1 of 2
    Item
    Qty
    Weight
    Hand wheel
    6
    4.10
    Stem nut
    48
    0.96
  record:
    items:
      - {item: Valve body, quantity: 12, weight: 8.4}
      - {item: Gasket set, quantity: 30, weight: 1.25}
      - {item: Hand wheel, quantity: 6, weight: 4.1}
      - {item: Stem nut, quantity: 48, weight: 0.96}
  faults:
    - {name: a page, remove: [/items/3, /items/2], field: /items}
    - {name: swapped, set: {/items/1/quantity: 1.25, /items/1/weight: 30}, field: /items/1}
- id: a till roll under a plain schema
  spec: {properties: {items: {type: array, items: {properties: {name: {type: string}, price: {type: number}}}}}}
  text: "CORNER SHOP\nMILK 2L 1.85\nBREAD 1.40\nEGGS 12 2.95\nJAM 2.10\nSUBTOTAL 8.30\nCARD 8.30"
  record:
    items:
      - {name: MILK 2L, price: 1.85}
      - {name: BREAD, price: 1.4}
      - {name: EGGS 12, price: 2.95}
      - {name: JAM, price: 2.1}
  faults:
    - {name: the last two, remove: [/items/3, /items/2], field: /items}
    - {name: the first, remove: [/items/0], field: /items}
- id: pupils in two tables
  spec:
    properties:
      pupils: {type: array, items: {properties: {name: {type: string}, class: {type: string}, maths: {type: number}}}}
  text: |
    No   Pupil          Class
    1    Ada Lind       7B
    2    Bo Marsh       7A
    3    Cy Noor        7B

    Pupil          Maths   French
    Ada Lind          81       64
    Bo Marsh          59       77
    Cy Noor           92       70
  record:
    pupils:
      - {name: Ada Lind, class: "7B", maths: 81}
      - {name: Bo Marsh, class: "7A", maths: 59}
      - {name: Cy Noor, class: "7B", maths: 92}
  faults:
    - {name: of another pupil, set: {/pupils/1/maths: 92}, field: /pupils/1/maths}
    - {name: of another subject, set: {/pupils/0/maths: 64}, field: /pupils/0/maths}
    - {name: a pupil, remove: [/pupils/2], field: /pupils}
- id: a rule that a lost row breaks
  spec:
    properties:
      opening: {type: number}
      closing: {type: number}
      rows: {type: array, items: {properties: {item: {type: string}, amount: {type: number}}}}
    x-rules: ["opening + sum(rows.amount) == closing"]
  text: |
    Opening 100.00
    Date     Item      Amount
    3 May    Pens       -8.00
    5 May    Sale       40.00

    Page 2
    9 May    Stamps    -12.00
    Closing 120.00
  record:
    opening: 100
    closing: 120
    rows: [{item: Pens, amount: -8}, {item: Sale, amount: 40}, {item: Stamps, amount: -12}]
  faults:
    - {name: the last page, remove: [/rows/2], field: /rows}
    - {name: a sign, set: {/rows/0/amount: 8}, field: /rows/0/amount}
- id: quarters as items
  spec:
    properties:
      quarters:
        type: array
        items: {properties: {quarter: {type: string}, orders: {type: number}, returns: {type: number}}}
  text: |
    Metric        Q1      Q2      Q3
    Orders       310     355     402
    Returns       12      19      15
    Margin %    31.5    29.8    33.0
  record:
    quarters:
      - {quarter: Q1, orders: 310, returns: 12}
      - {quarter: Q2, orders: 355, returns: 19}
      - {quarter: Q3, orders: 402, returns: 15}
  faults:
    - {name: of another quarter, set: {/quarters/1/returns: 15}, field: /quarters/1/returns}
- id: a rent roll with vacant units
  spec:
    properties:
      units: {type: array, items: {properties: {unit: {type: string}, tenant: {type: string}, rent: {type: number}}}}
  text: |
    Unit   Tenant           Rent      Paid
    1A     R. Osei        950.00    950.00
    1B     Vacant           0.00
    2A     L. Brandt    1,020.00    500.00
    2B     M. Achebe      990.00    990.00
  record:
    units:
      - {unit: "1A", tenant: "R. Osei", rent: 950}
      - {unit: "1B", tenant: Vacant, rent: 0}
      - {unit: "2A", tenant: "L. Brandt", rent: 1020}
      - {unit: "2B", tenant: "M. Achebe", rent: 990}
  faults:
    - {name: what was paid, set: {/units/2/rent: 500}, field: /units/2/rent}
    - {name: the last, remove: [/units/3], field: /units}
    - {name: another tenant, set: {/units/0/tenant: "L. Brandt"}, field: /units/0/tenant}
- id: a bill of lading with stacked headings
  spec:
    properties:
      containers:
        type: array
        items: {properties: {container_number: {type: string}, packages: {type: number}, gross_weight: {type: number}}}
  text: |
    Container       No. of     Gross         Net
    number          packages   weight kg     weight kg
    MSKU1234565           40     8,200.0       7,900.0
    TGHU7654321           12     3,150.5       3,010.0
  record:
    containers:
      - {container_number: MSKU1234565, packages: 40, gross_weight: 8200}
      - {container_number: TGHU7654321, packages: 12, gross_weight: 3150.5}
  faults:
    - {name: all net, set: {/containers/0/gross_weight: 7900, /containers/1/gross_weight: 3010}, field: /containers}
    - {name: one, remove: [/containers/1], field: /containers}
- id: HTML over three tables
  spec: {properties: {payments: {type: array, items: {properties: {payee: {type: string}, amount: {type: number}}}}}}
  text: |
    <table><tr><td>Date</td><td>Payee</td><td>Amount</td></tr><tr><td>2027-01-04</td><td>Alder</td><td>10.00</td></tr><tr><td>2027-01-05</td><td>Birch</td><td>22.50</td></tr></table>

    <!-- PageBreak -->

    <table><tr><td>2027-01-09</td><td>Cedar</td><td>7.25</td></tr></table>

    <!-- PageBreak -->

    <table><tr><td>2027-01-12</td><td>Elm</td><td>3.00</td></tr><tr><td>2027-01-15</td><td>Fir</td><td>41.00</td></tr></table>
  record:
    payments:
      - {payee: Alder, amount: 10}
      - {payee: Birch, amount: 22.5}
      - {payee: Cedar, amount: 7.25}
      - {payee: Elm, amount: 3}
      - {payee: Fir, amount: 41}
  faults:
    - {name: the middle, remove: [/payments/2], field: /payments}
    - {name: the last, remove: [/payments/4, /payments/3], field: /payments}
- id: "a statement by the day, with dates once"
  spec:
    properties:
      transactions: {type: array, items: {properties: {description: {type: string}, amount: {type: number}}}}
  text: |
    Date       Details            Paid out    Paid in     Balance
    02 Feb     Bakery                 4.20
               Chemist                9.99                 485.81
    05 Feb     Refund                           20.00
               Petrol                55.00                 450.81
  record:
    transactions:
      - {description: Bakery, amount: -4.2}
      - {description: Chemist, amount: -9.99}
      - {description: Refund, amount: 20}
      - {description: Petrol, amount: -55}
  faults:
    - {name: one without a date, remove: [/transactions/1], field: /transactions}
    - {name: a sign, set: {/transactions/3/amount: 55}, field: /transactions/3/amount}
    - {name: a balance, set: {/transactions/3/amount: -450.81}, field: /transactions/3/amount}
- id: deposits and withdrawals in sections
  spec:
    properties:
      transactions: {type: array, items: {properties: {description: {type: string}, amount: {type: number}}}}
  text: |
    Deposits
    03/14   Payroll          1,900.00
    03/28   Interest             0.42

    Withdrawals
    03/15   Rent             1,100.00
    03/19   Grocer              84.10
  record:
    transactions:
      - {description: Payroll, amount: 1900}
      - {description: Interest, amount: 0.42}
      - {description: Rent, amount: -1100}
      - {description: Grocer, amount: -84.1}
  faults:
    - {name: a sign, set: {/transactions/3/amount: 84.1}, field: /transactions/3/amount}
    - {name: a section, remove: [/transactions/3, /transactions/2], field: /transactions}
- id: a list of strings from a table
  spec: {properties: {attendees: {type: array, items: {properties: {name: {type: string}, firm: {type: string}}}}}}
  text: |
    Attendee        Firm
    Ann Reed        Koble
    Ben Shaw        Lumet
    Cara Diaz       Koble
    Dev Rao         Orbis
  record:
    attendees:
      - {name: Ann Reed, firm: Koble}
      - {name: Ben Shaw, firm: Lumet}
      - {name: Cara Diaz, firm: Koble}
      - {name: Dev Rao, firm: Orbis}
  faults:
    - {name: two, remove: [/attendees/3, /attendees/2], field: /attendees}
    - {name: another firm, set: {/attendees/1/firm: Orbis}, field: /attendees/1/firm}
- id: a payslip in Markdown
  spec:
    properties:
      earnings: {type: array, items: {properties: {type: {type: string}, amount: {type: number}}}}
      gross_pay: {type: number}
  text: |
    | Earnings | Hours | Rate | Current | YTD |
    |---|---|---|---|---|
    | Regular | 80 | 25.00 | 2,000.00 | 12,000.00 |
    | Overtime | 4 | 37.50 | 150.00 | 600.00 |
    | **Gross** | | | 2,150.00 | 12,600.00 |
  record: {earnings: [{type: Regular, amount: 2000}, {type: Overtime, amount: 150}], gross_pay: 2150}
  faults:
    - {name: to date, set: {/gross_pay: 12600}, field: /gross_pay}
    - {name: a row to date, set: {/earnings/1/amount: 600}, field: /earnings/1/amount}
    - {name: the rate, set: {/earnings/1/amount: 37.5}, field: /earnings/1/amount}
    - {name: a row, remove: [/earnings/1], field: /earnings}
- id: a result with its flag and range
  spec: {properties: {tests: {type: array, items: {properties: {name: {type: string}, result: {type: number}}}}}}
  text: |
    Test         Result  Flag   Reference     Prior
    Sodium          131  L      135 - 145       138
    Potassium       4.2         3.5 - 5.1       4.9
    Glucose         112  H      70 - 99         104
  record: {tests: [{name: Sodium, result: 131}, {name: Potassium, result: 4.2}, {name: Glucose, result: 112}]}
  faults:
    - {name: a bound, set: {/tests/1/result: 5.1}, field: /tests/1/result}
    - {name: the prior, set: {/tests/2/result: 104}, field: /tests/2/result}
    - {name: without a flag, remove: [/tests/1], field: /tests}
- id: "years in ascending order, in HTML"
  spec: {properties: {members_2026: {type: number}, income_2026: {type: number}}}
  text: |
    <table><tr><th></th><th>2025</th><th>2026</th></tr><tr><td>Members</td><td>1,204</td><td>1,377</td></tr><tr><td>Income</td><td>48,100</td><td>52,950</td></tr></table>
  record: {members_2026: 1377, income_2026: 52950}
  faults:
    - {name: the year before, set: {/members_2026: 1204}, field: /members_2026}
- id: an order whose lines are carried
  spec: {properties: {items: {type: array, items: {properties: {description: {type: string}, amount: {type: number}}}}}}
  text: |
    Pos  Artikel        Menge    Preis    Betrag
    1    Kabel             10     2,50     25,00
    2    Dose               4     3,00     12,00
                        Übertrag           37,00
    Seite 2
                        Übertrag           37,00
    3    Schalter           2     8,00     16,00
    Zwischensumme                          53,00
  record:
    items: [{description: Kabel, amount: 25}, {description: Dose, amount: 12}, {description: Schalter, amount: 16}]
  faults:
    - {name: the second page, remove: [/items/2], field: /items}
    - {name: the first page, remove: [/items/1, /items/0], field: /items}
    - {name: the carried sum as an item, set: {/items/0: {description: "Übertrag", amount: 37}}, remove: [/items/1], field: /items}
- id: a second table under its title
  spec: {properties: {plots: {type: array, items: {properties: {plot: {type: string}, crop: {type: string}, rent: {type: number}}}}}}
  text: |
    Plot    Crop        Sown
    P-3     Barley      2024
    P-7     Clover      2025
    P-9     Turnips     2023

    Leases
    Plot    Rent        Bond
    P-3     410.00       120
    P-7     385.00       150
    P-9     290.00        90
  record: {plots: [{plot: P-3, crop: Barley, rent: 410}, {plot: P-7, crop: Clover, rent: 385}, {plot: P-9, crop: Turnips, rent: 290}]}
  faults: [{name: a dropped row, remove: [/plots/2], field: /plots}]
- id: a carried sum is no item
  spec: invoice
  options: {partial: true}
  text: |
    Invoice 5512
    Description       Qty    Price    Amount
    Fence post         10     7.00     70.00
    Gate hinge          4     5.50     22.00
    Carried forward                    92.00
    Page 2
    Description       Qty    Price    Amount
    Brought forward                    92.00
    Wood stain          2    16.00     32.00
    Subtotal                          124.00
  record:
    line_items: [{description: Fence post, amount: 70}, {description: Gate hinge, amount: 22}, {description: Wood stain, amount: 32}]
    subtotal: 124
  faults:
    - {name: listed, append: {/line_items: {description: Carried forward, amount: 92}}, field: /line_items, code: TOTAL_MISMATCH}
- id: the longer of two wide tables side by side
  spec:
    properties:
      pay: {type: array, items: {properties: {name: {type: string}, amount: {type: number}}}}
      stoppages: {type: array, items: {properties: {name: {type: string}, amount: {type: number}}}}
  text: |
    Pay          Rate    Hours    Current        YTD     Stoppages     Current        YTD
    Basic       18.00    70.00   1,260.00   8,820.00     Income levy    131.20     918.40
    Sundays     27.00     4.00     108.00     540.00     Pension         68.40     468.00
                                                         Union dues       9.75      68.25
    Gross pay                    1,368.00   9,360.00     Total          209.35   1,454.65
  record:
    pay: [{name: Basic, amount: 1260}, {name: Sundays, amount: 108}]
    stoppages: [{name: Income levy, amount: 131.2}, {name: Pension, amount: 68.4}, {name: Union dues, amount: 9.75}]
  faults: [{name: the last row dropped, remove: [/stoppages/2], field: /stoppages, code: MISSED_VALUE}]

- id: from in a field's name is not last year
  spec: {properties: {fiscal_year: {type: integer}, revenue_from_sales: {type: number}}}
  text: |
    Fiscal year: 2025

                              2025         2024
    Revenue from sales    4,210.00     3,875.00
    Cost of sales         2,960.00     2,710.00
    Other income            115.00        98.00
  record: {fiscal_year: 2025, revenue_from_sales: 4210}
  faults:
    - {name: last year's, set: {/revenue_from_sales: 3875}, field: /revenue_from_sales}
