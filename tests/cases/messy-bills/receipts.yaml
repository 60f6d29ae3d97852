- id: r-us-grocery
  spec: receipt
  text: |2
         HALVORSEN'S MARKET
      812 Grand Ave, Duluth MN 55807
    ST# 0418 OP# 22 TE# 07 TR# 5519
    MILK 2% GAL   007874235   3.89 F
    BANANAS       000004011
      2.41 lb @ 0.59 /lb      1.42 F
    GREEK YOGURT
      4 @ 1.25                5.00 F
    PAPER TOWEL 6R 003700074 11.49 T
      MFR COUPON              1.50-
            SUBTOTAL         20.30
      TAX 1  8.875 %          1.02
               TOTAL         21.32
           CASH TEND         40.00
          CHANGE DUE         18.68
       # ITEMS SOLD 7
    YOU SAVED $3.10 TODAY
    Take our survey: win $500!
       11/21/26   17:42:08
  record:
    vendor_name: HALVORSEN'S MARKET
    vendor_address: "812 Grand Ave, Duluth MN 55807"
    receipt_date: "2026-11-21"
    currency: USD
    line_items:
    - description: "MILK 2% GAL"
      quantity: null
      unit_price: null
      amount: 3.89
    - description: BANANAS
      quantity: 2.41
      unit_price: 0.59
      amount: 1.42
    - description: GREEK YOGURT
      quantity: 4
      unit_price: 1.25
      amount: 5
    - description: "PAPER TOWEL 6R"
      quantity: null
      unit_price: null
      amount: 11.49
    - description: MFR COUPON
      quantity: null
      unit_price: null
      amount: -1.5
    subtotal: 20.3
    discount: null
    service_charge: null
    tax: 1.02
    rounding: null
    calculated_total: 21.32
    stated_total: 21.32
    total_discrepancy_detected: false
    amount_paid: 40
    change: 18.68
    evidence:
    - field: /stated_total
      source_text: "TOTAL         21.32"
    - field: /vendor_name
      source_text: HALVORSEN'S MARKET
    missing_fields:
    - discount
    - service_charge
    - rounding
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "stated_total given as 40"
    set:
      /stated_total: 40
    field: /stated_total
  - name: row dropped
    remove:
    - "/line_items/1"
    field: /line_items
- id: r-square
  spec: receipt
  text: |
    Little Heron Coffee
    How was your experience?
    $21.58
    Oat Latte × 2        $11.50
      12 oz, Extra shot
      ($5.75 each)
    Cardamom Bun          $5.25
    Purchase Subtotal    $16.75
    Sales Tax (10.35%)    $1.73
    Tip                   $3.10
    Total                $21.58

    2204 NW Market St
    Seattle, WA 98107
    Visa 4418 (Contactless)     Dec 6 2026 at 8:14 AM
    #kT4x                       Auth code: 07731D
  record:
    vendor_name: Little Heron Coffee
    vendor_address: "2204 NW Market St, Seattle, WA 98107"
    receipt_date: "2026-12-06"
    currency: USD
    line_items:
    - description: Oat Latte
      quantity: 2
      unit_price: 5.75
      amount: 11.5
    - description: Cardamom Bun
      quantity: null
      unit_price: null
      amount: 5.25
    subtotal: 16.75
    discount: null
    service_charge: 3.1
    tax: 1.73
    rounding: null
    calculated_total: 21.58
    stated_total: 21.58
    total_discrepancy_detected: false
    amount_paid: null
    change: null
    evidence:
    - field: /stated_total
      source_text: "Total                $21.58"
    - field: /vendor_name
      source_text: Little Heron Coffee
    missing_fields:
    - discount
    - rounding
    - amount_paid
    - change
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "tax given as 3.10"
    set:
      /tax: 3.1
    field: /tax
  - name: "receipt_date given as 2026-06-12"
    set:
      /receipt_date: "2026-06-12"
    field: /receipt_date
- id: r-uk-pub
  spec: receipt
  text: |
    THE DROVER'S REST
    18 Sheep Street, Skipton BD23 1JH
    Tbl 14/1   Chk 2207   Gst 3
    19Sep'26 20:41    Server: Niamh
    --------------------------------
    2 Fish & Chips @ 17.50     35.00
    1 Ribeye 10oz              28.00
        MED RARE
    3 Pint Bitter @ 5.20       15.60
    1 Sticky Toffee             7.40
    Subtotal                   86.00
    12.5% Discretionary Svc    10.75
    TOTAL                     £96.75
    Mastercard                 96.75
    VAT 20% incl. 14.33   Net 71.67
    Split 3 ways: 32.25 each
    VAT No 338 4410 27
  record:
    vendor_name: THE DROVER'S REST
    vendor_address: "18 Sheep Street, Skipton BD23 1JH"
    receipt_date: "2026-09-19"
    currency: GBP
    line_items:
    - description: Fish & Chips
      quantity: 2
      unit_price: 17.5
      amount: 35
    - description: "Ribeye 10oz"
      quantity: 1
      unit_price: null
      amount: 28
    - description: Pint Bitter
      quantity: 3
      unit_price: 5.2
      amount: 15.6
    - description: Sticky Toffee
      quantity: 1
      unit_price: null
      amount: 7.4
    subtotal: 86
    discount: null
    service_charge: 10.75
    tax: 14.33
    rounding: null
    calculated_total: 96.75
    stated_total: 96.75
    total_discrepancy_detected: false
    amount_paid: 96.75
    change: null
    evidence:
    - field: /stated_total
      source_text: "TOTAL                     £96.75"
    - field: /vendor_name
      source_text: THE DROVER'S REST
    missing_fields:
    - discount
    - rounding
    - change
    conflict_details: null
    conflict_detected: false
  faults:
  - name: service_charge given as null
    set:
      /service_charge: null
    field: /service_charge
  - name: "stated_total given as 32.25"
    set:
      /stated_total: 32.25
    field: /stated_total
- id: r-de-super
  spec: receipt
  text: |2
          FRISCHMARKT OTTE
      Bahnhofstr. 31, 34117 Kassel
           UID Nr.: DE271844109
                               EUR
    BIO VOLLMILCH            2,58 B
       2 Stk x   1,29
    TOMATEN RISPE            2,03 B
       0,678 kg x 2,99 EUR/kg
    MINERALWASSER            3,54 A
    PFAND                    1,50 A *
    LEERGUT                 -2,25 A *
    -------------------------------
    SUMME            EUR     7,40
    Geg. BAR         EUR    10,00
    Rückgeld BAR     EUR     2,60
    Steuer %   Netto  Steuer  Brutto
    A= 19,0%    2,34    0,45    2,79
    B=  7,0%    4,31    0,30    4,61
    Gesamtbetrag 6,65   0,75    7,40
    TSE-Signaturzähler: 1844102
    14.08.2026  18:03  Bon-Nr.:4418
  record:
    vendor_name: FRISCHMARKT OTTE
    vendor_address: "Bahnhofstr. 31, 34117 Kassel"
    receipt_date: "2026-08-14"
    currency: EUR
    line_items:
    - description: BIO VOLLMILCH
      quantity: 2
      unit_price: 1.29
      amount: 2.58
    - description: TOMATEN RISPE
      quantity: 0.678
      unit_price: 2.99
      amount: 2.03
    - description: MINERALWASSER
      quantity: null
      unit_price: null
      amount: 3.54
    - description: PFAND
      quantity: null
      unit_price: null
      amount: 1.5
    - description: LEERGUT
      quantity: null
      unit_price: null
      amount: -2.25
    subtotal: null
    discount: null
    service_charge: null
    tax: 0.75
    rounding: null
    calculated_total: 7.4
    stated_total: 7.4
    total_discrepancy_detected: false
    amount_paid: 10
    change: 2.6
    evidence:
    - field: /stated_total
      source_text: "SUMME            EUR     7,40"
    - field: /vendor_name
      source_text: FRISCHMARKT OTTE
    missing_fields:
    - subtotal
    - discount
    - service_charge
    - rounding
    conflict_details: null
    conflict_detected: false
  faults:
  - name: row dropped
    remove:
    - "/line_items/4"
    field: /line_items
  - name: "change given as 6.20"
    set:
      /change: 6.2
    field: /change
- id: r-au-fuel
  spec: receipt
  text: |
    Mulga Flat Roadhouse
    220 Barrier Hwy, Cobar NSW 2835
    ABN 61 204 418 773
    TAX INVOICE
    23/07/2026 06:51  POS 2
    *Diesel Pump 4           $121.79
      62.81L @ $1.939/L
    *Meat Pie                  $6.50
    *Iced Coffee 600ml         $5.20
    Subtotal                 $133.49
    Rounding                   $0.01
    Total                    $133.50
    Cash                     $150.00
    Change                    $16.50
    GST included in total     $12.14
    * taxable item
    Save 4c/L when you spend $30 in store
  record:
    vendor_name: Mulga Flat Roadhouse
    vendor_address: "220 Barrier Hwy, Cobar NSW 2835"
    receipt_date: "2026-07-23"
    currency: AUD
    line_items:
    - description: "Diesel Pump 4"
      quantity: 62.81
      unit_price: 1.939
      amount: 121.79
    - description: Meat Pie
      quantity: null
      unit_price: null
      amount: 6.5
    - description: "Iced Coffee 600ml"
      quantity: null
      unit_price: null
      amount: 5.2
    subtotal: 133.49
    discount: null
    service_charge: null
    tax: 12.14
    rounding: 0.01
    calculated_total: 133.5
    stated_total: 133.5
    total_discrepancy_detected: false
    amount_paid: 150
    change: 16.5
    evidence:
    - field: /stated_total
      source_text: "Total                    $133.50"
    - field: /vendor_name
      source_text: Mulga Flat Roadhouse
    missing_fields:
    - discount
    - service_charge
    conflict_details: null
    conflict_detected: false
  faults:
  - name: currency given as USD
    set:
      /currency: USD
    field: /currency
  - name: tax given as null
    set:
      /tax: null
    field: /tax
- id: r-fr-pharma
  spec: receipt
  text: |
    PHARMACIE DES TILLEULS
    4 place Carnot, 21200 Beaune
    SIRET 44188220700018
    Ticket 118420 du 17/02/2026 à 10h32
    Désignation          Qté   PU   Montant
    PARACETAMOL 1G CPR 8   2  2,18    4,36
    SERUM PHY 40X5ML       1  3,90    3,90
    CREME MAINS 50ML       1  7,50    7,50
    TOTAL TTC                      15,76 €
    4 article(s)
    CB SANS CONTACT                15,76 €
    Taux     HT     TVA     TTC
    2,10    4,27   0,09    4,36
    5,50    3,70   0,20    3,90
    20,00   6,25   1,25    7,50
    Cagnotte fidélité : 4,20 € jusqu'au 31/12/2026
  record:
    vendor_name: PHARMACIE DES TILLEULS
    vendor_address: "4 place Carnot, 21200 Beaune"
    receipt_date: "2026-02-17"
    currency: EUR
    line_items:
    - description: "PARACETAMOL 1G CPR 8"
      quantity: 2
      unit_price: 2.18
      amount: 4.36
    - description: "SERUM PHY 40X5ML"
      quantity: 1
      unit_price: 3.9
      amount: 3.9
    - description: "CREME MAINS 50ML"
      quantity: 1
      unit_price: 7.5
      amount: 7.5
    subtotal: null
    discount: null
    service_charge: null
    tax: 1.54
    rounding: null
    calculated_total: 15.76
    stated_total: 15.76
    total_discrepancy_detected: false
    amount_paid: 15.76
    change: null
    evidence:
    - field: /stated_total
      source_text: "TOTAL TTC                      15,76 €"
    - field: /vendor_name
      source_text: PHARMACIE DES TILLEULS
    missing_fields:
    - subtotal
    - discount
    - service_charge
    - rounding
    - change
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "receipt_date given as 2026-12-31"
    set:
      /receipt_date: "2026-12-31"
    field: /receipt_date
  - name: "discount given as 4.20"
    set:
      /discount: 4.2
    field: /discount
- id: r-taxi-app
  spec: receipt
  text: |
    Zipwick                         October 9, 2026
    Thanks for riding, Anneke
    Total                               CA$31.64

    Trip fare                           CA$24.50
    Booking Fee                          CA$2.75
    Airport pickup surcharge             CA$4.75
    Promotion                           -CA$4.00
    HST                                  CA$3.64

    Payments
    Amex ••••1007                       CA$31.64
    10/9/26 11:52 PM
    A temporary hold of CA$35.10 was placed on your card and will be removed.
    You rode with Farid   4.93 Rating
    14.82 kilometers | 21 min
    11:29 PM | Arrivals, Ottawa, ON
    11:50 PM | 88 Cooper St, Ottawa, ON
  record:
    vendor_name: Zipwick
    vendor_address: null
    receipt_date: "2026-10-09"
    currency: CAD
    line_items:
    - description: Trip fare
      quantity: null
      unit_price: null
      amount: 24.5
    - description: Booking Fee
      quantity: null
      unit_price: null
      amount: 2.75
    - description: Airport pickup surcharge
      quantity: null
      unit_price: null
      amount: 4.75
    subtotal: null
    discount: 4
    service_charge: null
    tax: 3.64
    rounding: null
    calculated_total: 31.64
    stated_total: 31.64
    total_discrepancy_detected: false
    amount_paid: 31.64
    change: null
    evidence:
    - field: /stated_total
      source_text: "Total                               CA$31.64"
    - field: /vendor_name
      source_text: Zipwick
    missing_fields:
    - vendor_address
    - subtotal
    - service_charge
    - rounding
    - change
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "stated_total given as 35.10"
    set:
      /stated_total: 35.1
    field: /stated_total
  - name: row repeated
    append:
      /line_items:
        description: Booking Fee
        quantity: null
        unit_price: null
        amount: 2.75
    field: /line_items
- id: r-jp-konbini
  spec: receipt
  text: |
    ハレマート 三鷹南口店
    東京都三鷹市下連雀3-41-8
    登録番号 T7012401044188
    2026年 5月14日(木) 12:18  レジ2
            領 収 証
    手巻おにぎり 鮭
       @160 x 2          ¥320軽
    緑茶600ml            ¥151軽
    ボールペン           ¥165
    合 計                ¥636
     (10%対象            ¥165)
     ( 8%対象            ¥471)
     (内消費税等          ¥49)
    お預り             ¥1,000
    お 釣                ¥364
    軽印は軽減税率対象商品です
    ポイント残高 1,284P
  record:
    vendor_name: ハレマート 三鷹南口店
    vendor_address: "東京都三鷹市下連雀3-41-8"
    receipt_date: "2026-05-14"
    currency: JPY
    line_items:
    - description: 手巻おにぎり 鮭
      quantity: 2
      unit_price: 160
      amount: 320
    - description: "緑茶600ml"
      quantity: null
      unit_price: null
      amount: 151
    - description: ボールペン
      quantity: null
      unit_price: null
      amount: 165
    subtotal: null
    discount: null
    service_charge: null
    tax: 49
    rounding: null
    calculated_total: 636
    stated_total: 636
    total_discrepancy_detected: false
    amount_paid: 1000
    change: 364
    evidence:
    - field: /stated_total
      source_text: "合 計                ¥636"
    - field: /vendor_name
      source_text: ハレマート 三鷹南口店
    missing_fields:
    - subtotal
    - discount
    - service_charge
    - rounding
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "stated_total given as 1000"
    set:
      /stated_total: 1000
    field: /stated_total
  - name: row dropped
    remove:
    - "/line_items/2"
    field: /line_items
- id: r-my-kopitiam
  spec: receipt
  text: |
    RESTORAN SERI KENARI SDN BHD
    (1184420-K)
    No 18, Jalan SS2/61, 47300 Petaling Jaya
    SST ID: B16-1808-32000418
    Bill: 004418   Table: A7   Pax: 2
    Date: 26/03/2026 13:07
    Item             Qty  U.P     RM
    Nasi Lemak Ayam    2  14.90  29.80
    Teh Tarik          2   3.80   7.60
      - kurang manis
    Cendol             1   6.50   6.50
    Total Qty: 5    Sub Total    43.90
    Service Charge 10%            4.39
    SST 6%                        2.63
    Rounding Adj                 -0.02
    NET TOTAL                 RM 50.90
    CASH                        100.00
    CHANGE                       49.10
  record:
    vendor_name: RESTORAN SERI KENARI SDN BHD
    vendor_address: "No 18, Jalan SS2/61, 47300 Petaling Jaya"
    receipt_date: "2026-03-26"
    currency: MYR
    line_items:
    - description: Nasi Lemak Ayam
      quantity: 2
      unit_price: 14.9
      amount: 29.8
    - description: Teh Tarik
      quantity: 2
      unit_price: 3.8
      amount: 7.6
    - description: Cendol
      quantity: 1
      unit_price: 6.5
      amount: 6.5
    subtotal: 43.9
    discount: null
    service_charge: 4.39
    tax: 2.63
    rounding: -0.02
    calculated_total: 50.9
    stated_total: 50.9
    total_discrepancy_detected: false
    amount_paid: 100
    change: 49.1
    evidence:
    - field: /stated_total
      source_text: "NET TOTAL                 RM 50.90"
    - field: /vendor_name
      source_text: RESTORAN SERI KENARI SDN BHD
    missing_fields:
    - discount
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "rounding given as 0.02"
    set:
      /rounding: 0.02
    field: /rounding
  - name: "tax given as 4.39"
    set:
      /tax: 4.39
    field: /tax
- id: r-it-commerciale
  spec: receipt
  text: |
    FERRAMENTA GALLIZIO SNC
    Via Roma 41, 12051 Alba (CN)
    P.I. 02844180044
    DOCUMENTO COMMERCIALE
    di vendita o prestazione
    DESCRIZIONE        IVA   Prezzo(€)
    3 x 2,50
    COPIA CHIAVE       22%       7,50
    LUCCHETTO 40MM     22%      12,90
    NASTRO TELATO      22%       5,60
    SUBTOTALE                   26,00
    SCONTO 10%                  -2,60
    TOTALE COMPLESSIVO          23,40
    di cui IVA                   4,22
    Pagamento contante          30,00
    Resto                        6,60
    Importo pagato              23,40
    20-06-2026 09:48
    DOCUMENTO N. 1184-0022
    RT 99MEY044188
  record:
    vendor_name: FERRAMENTA GALLIZIO SNC
    vendor_address: "Via Roma 41, 12051 Alba (CN)"
    receipt_date: "2026-06-20"
    currency: EUR
    line_items:
    - description: COPIA CHIAVE
      quantity: 3
      unit_price: 2.5
      amount: 7.5
    - description: "LUCCHETTO 40MM"
      quantity: null
      unit_price: null
      amount: 12.9
    - description: NASTRO TELATO
      quantity: null
      unit_price: null
      amount: 5.6
    subtotal: 26
    discount: 2.6
    service_charge: null
    tax: 4.22
    rounding: null
    calculated_total: 23.4
    stated_total: 23.4
    total_discrepancy_detected: false
    amount_paid: 30
    change: 6.6
    evidence:
    - field: /stated_total
      source_text: "TOTALE COMPLESSIVO          23,40"
    - field: /vendor_name
      source_text: FERRAMENTA GALLIZIO SNC
    missing_fields:
    - service_charge
    - rounding
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "stated_total given as 26"
    set:
      /stated_total: 26
    field: /stated_total
  - name: discount given as null
    set:
      /discount: null
    field: /discount
- id: r-br-nfce
  spec: receipt
  text: |
    MERCADINHO BOA SAFRA LTDA
    CNPJ: 18.441.882/0001-07
    Rua das Acácias, 418, Londrina, PR
    Documento Auxiliar da Nota Fiscal de Consumidor Eletrônica
    # CÓD  DESCRIÇÃO      QTD UN  VL UNIT  VL TOTAL
    001 7891 ARROZ T1 5KG   1 UN x 27,90     27,90
    002 0214 QUEIJO MINAS 0,450 KG x 48,00   21,60
    003 7896 CAFE 500G      2 UN x 24,49     48,98
    Qtd. total de itens                          3
    Valor total R$                           98,48
    Desconto R$                               3,48
    Valor a Pagar R$                         95,00
    FORMA PAGAMENTO                  VALOR PAGO R$
    Dinheiro                                100,00
    Troco R$                                  5,00
    4126 0918 4418 8200 0107 6500 1000 0441 8810
    CONSUMIDOR NÃO IDENTIFICADO
    NFC-e nº 44188 Série 1 28/09/2026 19:12:40
  record:
    vendor_name: MERCADINHO BOA SAFRA LTDA
    vendor_address: "Rua das Acácias, 418, Londrina, PR"
    receipt_date: "2026-09-28"
    currency: BRL
    line_items:
    - description: "ARROZ T1 5KG"
      quantity: 1
      unit_price: 27.9
      amount: 27.9
    - description: QUEIJO MINAS
      quantity: 0.45
      unit_price: 48
      amount: 21.6
    - description: "CAFE 500G"
      quantity: 2
      unit_price: 24.49
      amount: 48.98
    subtotal: 98.48
    discount: 3.48
    service_charge: null
    tax: null
    rounding: null
    calculated_total: 95.0
    stated_total: 95
    total_discrepancy_detected: false
    amount_paid: 100
    change: 5
    evidence:
    - field: /stated_total
      source_text: "Valor a Pagar R$                         95,00"
    - field: /vendor_name
      source_text: MERCADINHO BOA SAFRA LTDA
    missing_fields:
    - service_charge
    - tax
    - rounding
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "line_items/2/amount given as 24.49"
    set:
      "/line_items/2/amount": 24.49
    field: "/line_items/2/amount"
  - name: receipt_date given as null
    set:
      /receipt_date: null
    field: /receipt_date
- id: r-id-warung
  spec: receipt
  options:
    locale: id-ID
  text: |
    Kedai Rindu Senja
    Jl. Kaliurang Km 5 No. 18, Yogyakarta
    08/11/2026 19:22     Kasir: Wulan
    Dine In / Meja 6
    Nasi Goreng Kampung
    2 x 32.000              64.000
    Sate Ayam
    1 x 38.000              38.000
    Es Jeruk
    3 x 12.000              36.000
    Subtotal               138.000
    Service 5%               6.900
    PB1 10%                 14.490
    Pembulatan                 -90
    Total               Rp 159.300
    Tunai               Rp 200.000
    Kembali              Rp 40.700
    Terima kasih
  record:
    vendor_name: Kedai Rindu Senja
    vendor_address: "Jl. Kaliurang Km 5 No. 18, Yogyakarta"
    receipt_date: "2026-11-08"
    currency: IDR
    line_items:
    - description: Nasi Goreng Kampung
      quantity: 2
      unit_price: 32000
      amount: 64000
    - description: Sate Ayam
      quantity: 1
      unit_price: 38000
      amount: 38000
    - description: Es Jeruk
      quantity: 3
      unit_price: 12000
      amount: 36000
    subtotal: 138000
    discount: null
    service_charge: 6900
    tax: 14490
    rounding: -90
    calculated_total: 159300
    stated_total: 159300
    total_discrepancy_detected: false
    amount_paid: 200000
    change: 40700
    evidence:
    - field: /stated_total
      source_text: "Total               Rp 159.300"
    - field: /vendor_name
      source_text: Kedai Rindu Senja
    missing_fields:
    - discount
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "receipt_date given as 2026-08-11"
    set:
      /receipt_date: "2026-08-11"
    field: /receipt_date
  - name: "stated_total given as 159.3"
    set:
      /stated_total: 159.3
    field: /stated_total
- id: r-es-bar
  spec: receipt
  text: |
    BAR LA ALMADRABA
    C/ Plocia 14, 11006 Cádiz
    NIF 31844182K
    FACTURA SIMPLIFICADA T02-18841
    Mesa T4   15/08/2026 14:55
    UDS DESCRIPCION       PVP  IMPORTE
     4  CAÑA             2,20     8,80
     1  1/2 CAZON ADOBO  8,50     8,50
     2  TORTILLITA       3,00     6,00
     2  PAN Y PICOS      0,90     1,80
    BASE 22,82   IVA 10%   CUOTA 2,28
    TOTAL (Impuestos incl.)    25,10 €
    Entregado                  30,10
    Cambio                      5,00
    LE ATENDIO: CURRO
  record:
    vendor_name: BAR LA ALMADRABA
    vendor_address: "C/ Plocia 14, 11006 Cádiz"
    receipt_date: "2026-08-15"
    currency: EUR
    line_items:
    - description: CAÑA
      quantity: 4
      unit_price: 2.2
      amount: 8.8
    - description: "1/2 CAZON ADOBO"
      quantity: 1
      unit_price: 8.5
      amount: 8.5
    - description: TORTILLITA
      quantity: 2
      unit_price: 3
      amount: 6
    - description: PAN Y PICOS
      quantity: 2
      unit_price: 0.9
      amount: 1.8
    subtotal: 22.82
    discount: null
    service_charge: null
    tax: 2.28
    rounding: null
    calculated_total: 25.1
    stated_total: 25.1
    total_discrepancy_detected: false
    amount_paid: 30.1
    change: 5
    evidence:
    - field: /stated_total
      source_text: "TOTAL (Impuestos incl.)    25,10 €"
    - field: /vendor_name
      source_text: BAR LA ALMADRABA
    missing_fields:
    - discount
    - service_charge
    - rounding
    conflict_details: null
    conflict_detected: false
  faults:
  - name: vendor_name given as CURRO
    set:
      /vendor_name: CURRO
    field: /vendor_name
  - name: row dropped
    remove:
    - "/line_items/3"
    field: /line_items
- id: r-in-restaurant
  spec: receipt
  text: |
    Annapoorni Tiffin House
    41, 4th Block Jayanagar, Bengaluru 560011
    GSTIN 29AAJFA4418K1Z2
    FSSAI 11221334000418
    Date: 18/10/26   Dine In: 9
    Cashier: biller  Bill No.: 22071
    Item            Qty.  Price   Amount
    Masala Dosa       2  110.00   220.00
    Idli Vada         1   85.00    85.00
    Filter Coffee     3   42.00   126.00
    Total Qty: 6   Sub Total      431.00
              CGST 2.5%            10.78
              SGST 2.5%            10.78
              Round off            +0.44
           Grand Total          ₹ 453.00
    Paid via UPI
    Thank You Visit Again
  record:
    vendor_name: Annapoorni Tiffin House
    vendor_address: "41, 4th Block Jayanagar, Bengaluru 560011"
    receipt_date: "2026-10-18"
    currency: INR
    line_items:
    - description: Masala Dosa
      quantity: 2
      unit_price: 110
      amount: 220
    - description: Idli Vada
      quantity: 1
      unit_price: 85
      amount: 85
    - description: Filter Coffee
      quantity: 3
      unit_price: 42
      amount: 126
    subtotal: 431
    discount: null
    service_charge: null
    tax: 21.56
    rounding: 0.44
    calculated_total: 453.0
    stated_total: 453
    total_discrepancy_detected: false
    amount_paid: null
    change: null
    evidence:
    - field: /stated_total
      source_text: "Grand Total          ₹ 453.00"
    - field: /vendor_name
      source_text: Annapoorni Tiffin House
    missing_fields:
    - discount
    - service_charge
    - amount_paid
    - change
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "tax given as 10.78"
    set:
      /tax: 10.78
    field: /tax
  - name: "line_items/0/quantity given as 6"
    set:
      "/line_items/0/quantity": 6
    field: "/line_items/0/quantity"
- id: r-ocr-diner
  spec: receipt
  text: "   RUBY LANTERN DINER\n 77 Route 66, Gallup NM 87301\nServer: Jo        O4/ Tab1e 12\n04/25/2026 9:14 AM   Guests: 2\n1 Huevos Rancheros      13.50\n1  Short Stack        9.25\n    Add Bacon            3.00\n2 Coffee                6.50\n . \nSubtota1               32.25\nTax                     2.60\nT0TAL               $34.85\nVISA xxxx2207          34.85\nSuggested Gratuity:\n18% (Tip $5.81  Total $40.66)\n20% (Tip $6.45  Total $41.30)\nTip ________  Total ________\n  CUST0MER C0PY\n"
  record:
    vendor_name: RUBY LANTERN DINER
    vendor_address: "77 Route 66, Gallup NM 87301"
    receipt_date: "2026-04-25"
    currency: USD
    line_items:
    - description: Huevos Rancheros
      quantity: 1
      unit_price: null
      amount: 13.5
    - description: Short Stack
      quantity: 1
      unit_price: null
      amount: 9.25
    - description: Add Bacon
      quantity: null
      unit_price: null
      amount: 3
    - description: Coffee
      quantity: 2
      unit_price: null
      amount: 6.5
    subtotal: 32.25
    discount: null
    service_charge: null
    tax: 2.6
    rounding: null
    calculated_total: 34.85
    stated_total: 34.85
    total_discrepancy_detected: false
    amount_paid: 34.85
    change: null
    evidence:
    - field: /stated_total
      source_text: "T0TAL               $34.85"
    - field: /vendor_name
      source_text: RUBY LANTERN DINER
    missing_fields:
    - discount
    - service_charge
    - rounding
    - change
    conflict_details: null
    conflict_detected: false
  faults:
  - name: "stated_total given as 41.30"
    set:
      /stated_total: 41.3
    field: /stated_total
  - name: "service_charge given as 5.81"
    set:
      /service_charge: 5.81
    field: /service_charge
- id: r-no-bygg
  spec: receipt
  text: |
    Fjordbygg Handel AS
    Strandgata 18, 6905 Florø
    Org.nr 918 441 882 MVA
    Salgskvittering 44188   29.05.2026 15:37
    Terrassebeis 3L              449,00
    Pensel 70mm
      2 stk à 79,90              159,80
    Treskrue 4,2x55              189,00
    Bærepose                       6,20
    Totalt (5 artikler)      NOK 804,00
    Bank                         804,00
    Mva%   Grunnlag    Mva     Totalt
    25       643,20  160,80    804,00
    BankAxept ****4418  GODKJENT
    Åpent kjøp i 30 dager, til 28.06.2026
  record:
    vendor_name: Fjordbygg Handel AS
    vendor_address: "Strandgata 18, 6905 Florø"
    receipt_date: "2026-05-29"
    currency: NOK
    line_items:
    - description: "Terrassebeis 3L"
      quantity: null
      unit_price: null
      amount: 449
    - description: "Pensel 70mm"
      quantity: 2
      unit_price: 79.9
      amount: 159.8
    - description: "Treskrue 4,2x55"
      quantity: null
      unit_price: null
      amount: 189
    - description: Bærepose
      quantity: null
      unit_price: null
      amount: 6.2
    subtotal: null
    discount: null
    service_charge: null
    tax: 160.8
    rounding: null
    calculated_total: 804.0
    stated_total: 804
    total_discrepancy_detected: false
    amount_paid: 804
    change: null
    evidence:
    - field: /stated_total
      source_text: "Totalt (5 artikler)      NOK 804,00"
    - field: /vendor_name
      source_text: Fjordbygg Handel AS
    missing_fields:
    - subtotal
    - discount
    - service_charge
    - rounding
    - change
    conflict_details: null
    conflict_detected: false
  faults:
  - name: currency given as SEK
    set:
      /currency: SEK
    field: /currency
  - name: "receipt_date given as 2026-06-28"
    set:
      /receipt_date: "2026-06-28"
    field: /receipt_date
