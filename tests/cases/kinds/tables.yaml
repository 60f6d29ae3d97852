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
