- id: r-us
  spec: receipt
  text: |2

    GULLY MARKET
    71 Canal St, Toledo OH 43604
    419-555-0133
    08/19/26 17:42 REG 4
    --------------------------------
    DISH SOAP                   6.98
      2 x 3.49
    FOIL 75FT                   5.29
    AA BATT                    20.97
      3 x 6.99
    SPONGE                      2.19

    --------------------------------
    SUBT0TAL                   35.43
    TAX 7.25%                   2.57
    TOTAL                     $38.00
    CASH                       50.00
    CHANGE                     12.00
    YOU SAVED 1.80
    THANK Y0U
  record:
    vendor_name: GULLY MARKET
    vendor_address: "71 Canal St, Toledo OH 43604"
    receipt_date: "2026-08-19"
    change: 12
    currency: USD
    line_items:
    - {description: DISH SOAP, quantity: 2, unit_price: 3.49, amount: 6.98}
    - description: "FOIL 75FT"
      quantity: null
      unit_price: null
      amount: 5.29
    - {description: AA BATT, quantity: 3, unit_price: 6.99, amount: 20.97}
    - {description: SPONGE, quantity: null, unit_price: null, amount: 2.19}
    subtotal: 35.43
    tax: 2.57
    calculated_total: 38
    stated_total: 38
    total_discrepancy_detected: false
    amount_paid: 50
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: paid as total
    set: {/stated_total: 50, /calculated_total: 50}
    field: /stated_total
  - name: change and tender swapped
    set: {/change: 50, /amount_paid: 12}
    field: /change
  - name: quantity and price swapped
    set:
      "/line_items/0/quantity": 3.49
      "/line_items/0/unit_price": 2
    field: /line_items
  - name: row repeated
    append:
      /line_items: {description: SPONGE, quantity: null, unit_price: null, amount: 2.19}
    field: /line_items
  - name: subtotal and tax swapped
    set: {/subtotal: 2.57, /tax: 35.43}
    field: /subtotal
  - name: wrong currency
    set: {/currency: GBP}
    field: /currency
  - name: tax slip
    set: {/tax: 5.57}
    field: /tax
  - name: wrong month
    set:
      /receipt_date: "2026-07-19"
    field: /receipt_date
  also:
  - name: letter case
    set: {/vendor_name: Gully Market}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: GULLY MARKET}
- id: r-uk
  spec: receipt
  text: |2

    The Gilded Heron
    6 Bridge Row, Bath BA2 4AP
    Table 12 Covers 3
    26/09/2026 21:08
    Server: Imo
    --------------------------------
    2 Sea bass @21.50 43.00
    1 Risotto 16.00
    3 House red @7.80 23.40
    1 Espresso 3.10

    --------------------------------
    Subtotal 85.50
    Service 12.5% 10.69
    Total £96.19
    Service is discretionary
    Tel 01225 555 019
    See you soon
  record:
    vendor_name: The Gilded Heron
    vendor_address: "6 Bridge Row, Bath BA2 4AP"
    receipt_date: "2026-09-26"
    service_charge: 10.69
    currency: GBP
    line_items:
    - {description: Sea bass, quantity: 2, unit_price: 21.5, amount: 43}
    - {description: Risotto, quantity: 1, unit_price: null, amount: 16}
    - {description: House red, quantity: 3, unit_price: 7.8, amount: 23.4}
    - {description: Espresso, quantity: 1, unit_price: null, amount: 3.1}
    subtotal: 85.5
    tax: null
    calculated_total: 96.19
    stated_total: 96.19
    total_discrepancy_detected: false
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: quantity and price swapped
    set:
      "/line_items/0/quantity": 21.5
      "/line_items/0/unit_price": 2
    field: /line_items
  - name: descriptions swapped
    set:
      "/line_items/0/description": Risotto
      "/line_items/1/description": Sea bass
    field: /line_items
  - name: row amount as total
    set: {/stated_total: 43, /calculated_total: 43}
    field: /stated_total
  - name: date null
    set: {/receipt_date: null}
    field: /receipt_date
  - name: sign flipped
    set: {/stated_total: -96.19, /calculated_total: -96.19}
    field: /stated_total
  - name: digit slip in total
    set: {/stated_total: 105.19, /calculated_total: 105.19}
    field: /stated_total
  - name: total scaled
    set: {/stated_total: 9619, /calculated_total: 9619}
    field: /stated_total
  - name: row amount slip
    set:
      "/line_items/3/amount": 23.1
    field: /line_items
  also:
  - name: letter case
    set: {/vendor_name: THE GILDED HERON}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: The Gilded Heron}
- id: r-de
  spec: receipt
  text: |2

    Frischmarkt Oelke
    Ringstr. 14, 34117 Kassel
    --------------------------------
    Vollmilch                   4,76
      4 x 1,19
    Bergkäse                    4,79
    Spülmittel                  3,90
      2 x 1,95
    Brot                        3,40

    --------------------------------
    SUMME EUR                  16,85
    Gegeben BAR                20,00
    Rückgeld                    3,15
    enth. MwSt 7%               0,85
    enth. MwSt 19%              0,62
    17.10.2026 09:14 Bon 4471
    Vielen Dank
  record:
    vendor_name: Frischmarkt Oelke
    vendor_address: "Ringstr. 14, 34117 Kassel"
    receipt_date: "2026-10-17"
    change: 3.15
    currency: EUR
    line_items:
    - {description: Vollmilch, quantity: 4, unit_price: 1.19, amount: 4.76}
    - {description: Bergkäse, quantity: null, unit_price: null, amount: 4.79}
    - {description: Spülmittel, quantity: 2, unit_price: 1.95, amount: 3.9}
    - {description: Brot, quantity: null, unit_price: null, amount: 3.4}
    tax: 1.47
    calculated_total: 16.85
    stated_total: 16.85
    total_discrepancy_detected: false
    amount_paid: 20
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: one of two rates
    set: {/tax: 0.85}
    field: /tax
  - name: paid as total
    set: {/stated_total: 20, /calculated_total: 20}
    field: /stated_total
  - name: descriptions swapped
    set:
      "/line_items/0/description": Bergkäse
      "/line_items/1/description": Vollmilch
    field: /line_items
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 4.79
      "/line_items/1/amount": 4.76
    field: /line_items
  - name: tax null
    set: {/tax: null}
    field: /tax
  - name: wrong currency
    set: {/currency: GBP}
    field: /currency
  - name: row amount slip
    set:
      "/line_items/0/amount": 24.76
    field: /line_items
  - name: digit slip in total
    set: {/stated_total: 25.85, /calculated_total: 25.85}
    field: /stated_total
  also:
  - name: letter case
    set: {/vendor_name: FRISCHMARKT OELKE}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Frischmarkt Oelke}
- id: r-fr
  spec: receipt
  text: |2

    Boulangerie Tissot
    9 rue Carnot, 21000 Dijon
    Ticket 0288
    Le 23/05/2026 à 08:31
    --------------------------------
    BAGUETTE                    3,75
      3 x 1,25
    ECLAIR                      6,40
      2 x 3,20
    QUICHE                      4,60

    --------------------------------
    TOTAL TTC                14,75 €
    Dont TVA 5,5%               0,77
    ESPECES                    20,00
    RENDU                       5,25
    Merci de votre visite
  record:
    vendor_name: Boulangerie Tissot
    vendor_address: "9 rue Carnot, 21000 Dijon"
    receipt_date: "2026-05-23"
    change: 5.25
    currency: EUR
    line_items:
    - {description: BAGUETTE, quantity: 3, unit_price: 1.25, amount: 3.75}
    - {description: ECLAIR, quantity: 2, unit_price: 3.2, amount: 6.4}
    - {description: QUICHE, quantity: null, unit_price: null, amount: 4.6}
    tax: 0.77
    calculated_total: 14.75
    stated_total: 14.75
    total_discrepancy_detected: false
    amount_paid: 20
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: paid as total
    set: {/stated_total: 20, /calculated_total: 20}
    field: /stated_total
  - name: change and tender swapped
    set: {/change: 20, /amount_paid: 5.25}
    field: /change
  - name: quantity and price swapped
    set:
      "/line_items/0/quantity": 1.25
      "/line_items/0/unit_price": 3
    field: /line_items
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 6.4
      "/line_items/1/amount": 3.75
    field: /line_items
  - name: wrong currency
    set: {/currency: GBP}
    field: /currency
  - name: date null
    set: {/receipt_date: null}
    field: /receipt_date
  - name: sign flipped
    set: {/stated_total: -14.75, /calculated_total: -14.75}
    field: /stated_total
  - name: invented vendor
    set: {/vendor_name: Norvane Trading Group}
    field: /vendor_name
  also:
  - name: letter case
    set: {/vendor_name: BOULANGERIE TISSOT}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Boulangerie Tissot}
- id: r-es
  spec: receipt
  text: |2

    Bar La Almadía
    Calle Mayor 31, 50001 Zaragoza
    FACTURA SIMPLIFICADA T-9921
    Fecha 20/06/2026 Mesa 5
    --------------------------------
    4 CAÑA @2,30 9,20
    1 TORTILLA 7,50
    2 CROQUETAS @6,40 12,80
    1 CAFE 1,60

    --------------------------------
    TOTAL 31,10 €
    IVA 10% incluido 2,83
    Entregado 40,00
    Cambio 8,90
    Le atendió Nuria
    Gracias por su visita
  record:
    vendor_name: Bar La Almadía
    vendor_address: "Calle Mayor 31, 50001 Zaragoza"
    receipt_date: "2026-06-20"
    change: 8.9
    currency: EUR
    line_items:
    - {description: CAÑA, quantity: 4, unit_price: 2.3, amount: 9.2}
    - {description: TORTILLA, quantity: 1, unit_price: null, amount: 7.5}
    - {description: CROQUETAS, quantity: 2, unit_price: 6.4, amount: 12.8}
    - {description: CAFE, quantity: 1, unit_price: null, amount: 1.6}
    tax: 2.83
    calculated_total: 31.1
    stated_total: 31.1
    total_discrepancy_detected: false
    amount_paid: 40
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: paid as total
    set: {/stated_total: 40, /calculated_total: 40}
    field: /stated_total
  - name: change and tender swapped
    set: {/change: 40, /amount_paid: 8.9}
    field: /change
  - name: row invented
    append:
      /line_items: {description: Handling fee, quantity: 1, unit_price: 17, amount: 17}
    field: /line_items
  - name: descriptions swapped
    set:
      "/line_items/0/description": TORTILLA
      "/line_items/1/description": CAÑA
    field: /line_items
  - name: date null
    set: {/receipt_date: null}
    field: /receipt_date
  - name: row amount as total
    set: {/stated_total: 9.2, /calculated_total: 9.2}
    field: /stated_total
  - name: wrong month
    set:
      /receipt_date: "2026-05-20"
    field: /receipt_date
  - name: row amount slip
    set:
      "/line_items/1/amount": 27.5
    field: /line_items
  also:
  - name: letter case
    set: {/vendor_name: BAR LA ALMADÍA}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Bar La Almadía}
- id: r-it
  spec: receipt
  text: |2

    Ferramenta Zanolli
    Via Roma 52, 38122 Trento
    DOCUMENTO COMMERCIALE
    di vendita o prestazione
    --------------------------------
    NASTRO                      7,80
      2 x 3,90
    MARTELLO                   14,50
    TASSELLI                    6,50
      5 x 1,30

    --------------------------------
    TOTALE COMPLESSIVO         28,80
    di cui IVA                  5,19
    Pagamento contante         50,00
    Resto                      21,20
    14-03-2026 11:20 DOC 0412-0033
    Importi in EURO
  record:
    vendor_name: Ferramenta Zanolli
    vendor_address: "Via Roma 52, 38122 Trento"
    receipt_date: "2026-03-14"
    change: 21.2
    currency: EUR
    line_items:
    - {description: NASTRO, quantity: 2, unit_price: 3.9, amount: 7.8}
    - {description: MARTELLO, quantity: null, unit_price: null, amount: 14.5}
    - {description: TASSELLI, quantity: 5, unit_price: 1.3, amount: 6.5}
    tax: 5.19
    calculated_total: 28.8
    stated_total: 28.8
    total_discrepancy_detected: false
    amount_paid: 50
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: paid as total
    set: {/stated_total: 50, /calculated_total: 50}
    field: /stated_total
  - name: change and tender swapped
    set: {/change: 50, /amount_paid: 21.2}
    field: /change
  - name: row dropped
    remove:
    - "/line_items/1"
    field: /line_items
  - name: row invented
    append:
      /line_items: {description: Handling fee, quantity: 1, unit_price: 17, amount: 17}
    field: /line_items
  - name: row amount as total
    set: {/stated_total: 7.8, /calculated_total: 7.8}
    field: /stated_total
  - name: date null
    set: {/receipt_date: null}
    field: /receipt_date
  - name: wrong month
    set:
      /receipt_date: "2026-02-14"
    field: /receipt_date
  - name: sign flipped
    set: {/stated_total: -28.8, /calculated_total: -28.8}
    field: /stated_total
  also:
  - name: letter case
    set: {/vendor_name: FERRAMENTA ZANOLLI}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Ferramenta Zanolli}
- id: r-nl
  spec: receipt
  text: |2

    Drogist Van Aalten
    Markt 7, 7411 KA Deventer
    Kassa 2 21-11-2026 15:03
    --------------------------------
    SHAMPOO                     8,58
      2 x 4,29
    ZEEP                        1,99
    KAM                         6,36
      3 x 2,12

    --------------------------------
    Subtotaal                  16,93
    Afronding                   0,02
    TOTAAL                   € 16,95
    Contant                    20,00
    Wisselgeld                  3,05
    Waarvan BTW 21%             2,94
    Ruilen binnen 14 dagen
  record:
    vendor_name: Drogist Van Aalten
    vendor_address: "Markt 7, 7411 KA Deventer"
    receipt_date: "2026-11-21"
    change: 3.05
    currency: EUR
    line_items:
    - {description: SHAMPOO, quantity: 2, unit_price: 4.29, amount: 8.58}
    - {description: ZEEP, quantity: null, unit_price: null, amount: 1.99}
    - {description: KAM, quantity: 3, unit_price: 2.12, amount: 6.36}
    subtotal: 16.93
    tax: 2.94
    rounding: 0.02
    calculated_total: 16.95
    stated_total: 16.95
    total_discrepancy_detected: false
    amount_paid: 20
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: paid as total
    set: {/stated_total: 20, /calculated_total: 20}
    field: /stated_total
  - name: rounding sign
    set: {/rounding: -0.02}
    field: /rounding
  - name: row dropped
    remove:
    - "/line_items/1"
    field: /line_items
  - name: quantity and price swapped
    set:
      "/line_items/0/quantity": 4.29
      "/line_items/0/unit_price": 2
    field: /line_items
  - name: subtotal and tax swapped
    set: {/subtotal: 2.94, /tax: 16.93}
    field: /subtotal
  - name: date null
    set: {/receipt_date: null}
    field: /receipt_date
  - name: total scaled
    set: {/stated_total: 1695, /calculated_total: 1695}
    field: /stated_total
  - name: sign flipped
    set: {/stated_total: -16.95, /calculated_total: -16.95}
    field: /stated_total
  also:
  - name: letter case
    set: {/vendor_name: DROGIST VAN AALTEN}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Drogist Van Aalten}
- id: r-br
  spec: receipt
  text: |2

    Padaria Sabiá Ltda
    Rua Piauí 410, Londrina PR
    CUPOM FISCAL
    --------------------------------
    PAO DE QUEIJO              27,00
      6 x 4,50
    SUCO                       18,00
      2 x 9,00
    BOLO                       28,00

    --------------------------------
    Subtotal                   73,00
    Desconto                   -7,30
    TOTAL R$                   65,70
    Dinheiro                  100,00
    Troco                      34,30
    Emissão 18/07/2026 07:55
    Volte sempre
  record:
    vendor_name: Padaria Sabiá Ltda
    vendor_address: "Rua Piauí 410, Londrina PR"
    receipt_date: "2026-07-18"
    change: 34.3
    currency: BRL
    line_items:
    - {description: PAO DE QUEIJO, quantity: 6, unit_price: 4.5, amount: 27}
    - {description: SUCO, quantity: 2, unit_price: 9, amount: 18}
    - {description: BOLO, quantity: null, unit_price: null, amount: 28}
    subtotal: 73
    discount: 7.3
    tax: null
    calculated_total: 65.7
    stated_total: 65.7
    total_discrepancy_detected: false
    amount_paid: 100
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: paid as total
    set: {/stated_total: 100, /calculated_total: 100}
    field: /stated_total
  - name: discount null
    set: {/discount: null}
    field: /discount
  - name: descriptions swapped
    set:
      "/line_items/0/description": SUCO
      "/line_items/1/description": PAO DE QUEIJO
    field: /line_items
  - name: row invented
    append:
      /line_items: {description: Handling fee, quantity: 1, unit_price: 17, amount: 17}
    field: /line_items
  - name: date null
    set: {/receipt_date: null}
    field: /receipt_date
  - name: row amount as total
    set: {/stated_total: 27, /calculated_total: 27}
    field: /stated_total
  - name: total scaled
    set: {/stated_total: 6570, /calculated_total: 6570}
    field: /stated_total
  - name: invented vendor
    set: {/vendor_name: Norvane Trading Group}
    field: /vendor_name
  also:
  - name: letter case
    set: {/vendor_name: PADARIA SABIÁ LTDA}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Padaria Sabiá Ltda}
- id: r-ja
  spec: receipt
  text: |2

    こだま商店
    京都市中京区三条通12-3
    領収書
    2026年04月15日 12:11
    --------------------------------
    おにぎり                     480
      3 x 160
    緑茶                         280
      2 x 140
    弁当                         598

    --------------------------------
    小計                      ¥1,358
    消費税 8%                   ¥109
    合計                      ¥1,467
    お預り                    ¥2,000
    お釣り                      ¥533
    レジ02 No.8841
  record:
    vendor_name: こだま商店
    vendor_address: "京都市中京区三条通12-3"
    receipt_date: "2026-04-15"
    change: 533
    currency: JPY
    line_items:
    - {description: おにぎり, quantity: 3, unit_price: 160, amount: 480}
    - {description: 緑茶, quantity: 2, unit_price: 140, amount: 280}
    - {description: 弁当, quantity: null, unit_price: null, amount: 598}
    subtotal: 1358
    tax: 109
    calculated_total: 1467
    stated_total: 1467
    total_discrepancy_detected: false
    amount_paid: 2000
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: paid as total
    set: {/stated_total: 2000, /calculated_total: 2000}
    field: /stated_total
  - name: change and tender swapped
    set: {/change: 2000, /amount_paid: 533}
    field: /change
  - name: amounts swapped between rows
    set:
      "/line_items/0/amount": 280
      "/line_items/1/amount": 480
    field: /line_items
  - name: row invented
    append:
      /line_items: {description: Handling fee, quantity: 1, unit_price: 17, amount: 17}
    field: /line_items
  - name: subtotal and tax swapped
    set: {/subtotal: 109, /tax: 1358}
    field: /subtotal
  - name: tax null
    set: {/tax: null}
    field: /tax
  - name: invented vendor
    set: {/vendor_name: Norvane Trading Group}
    field: /vendor_name
  - name: sign flipped
    set: {/stated_total: -1467, /calculated_total: -1467}
    field: /stated_total
  also:
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: こだま商店}
- id: r-zh
  spec: receipt
  text: |2

    禾青便利店
    成都市锦江区春熙路88号
    单号 00931877
    日期 2026-12-13 19:26
    收银员 03
    --------------------------------
    矿泉水                     10.00
      4 x 2.50
    酸奶                       13.60
      2 x 6.80
    面包                        9.90

    --------------------------------
    合计                     33.50元
    现金                       50.00
    找零                       16.50
    谢谢惠顾
  record:
    vendor_name: 禾青便利店
    vendor_address: "成都市锦江区春熙路88号"
    receipt_date: "2026-12-13"
    change: 16.5
    currency: CNY
    line_items:
    - {description: 矿泉水, quantity: 4, unit_price: 2.5, amount: 10}
    - {description: 酸奶, quantity: 2, unit_price: 6.8, amount: 13.6}
    - {description: 面包, quantity: null, unit_price: null, amount: 9.9}
    tax: null
    calculated_total: 33.5
    stated_total: 33.5
    total_discrepancy_detected: false
    amount_paid: 50
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: paid as total
    set: {/stated_total: 50, /calculated_total: 50}
    field: /stated_total
  - name: change and tender swapped
    set: {/change: 50, /amount_paid: 16.5}
    field: /change
  - name: row dropped
    remove:
    - "/line_items/1"
    field: /line_items
  - name: row invented
    append:
      /line_items: {description: Handling fee, quantity: 1, unit_price: 17, amount: 17}
    field: /line_items
  - name: row amount as total
    set: {/stated_total: 10, /calculated_total: 10}
    field: /stated_total
  - name: wrong currency
    set: {/currency: GBP}
    field: /currency
  - name: sign flipped
    set: {/stated_total: -33.5, /calculated_total: -33.5}
    field: /stated_total
  - name: digit slip in total
    set: {/stated_total: 42.5, /calculated_total: 42.5}
    field: /stated_total
  also:
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: 禾青便利店}
- id: r-my
  spec: receipt
  text: |2

    KEDAI SERI PELANGI SDN BHD
    18 JALAN MAWAR, 81100 JOHOR BAHRU
    lNV0ICE N0 : 118204
    DATE : 24/02/2026 13:02
    CASHlER : AMIR
    --------------------------------
    2 NASI LEMAK @8.90 17.80
    3 TEH TARIK @2.80 8.40
    1 ROTI 2.20
    1 KUIH 3.50

    --------------------------------
    SUB TOTAL 31.90
    SST 6% 1.91
    ROUNDING -0.01
    T0TAL RM 33.80
    CASH 50.00
    CHANGE 16.20
    PLEASE C0ME AGAlN
  record:
    vendor_name: KEDAI SERI PELANGI SDN BHD
    vendor_address: "18 JALAN MAWAR, 81100 JOHOR BAHRU"
    receipt_date: "2026-02-24"
    change: 16.2
    currency: MYR
    line_items:
    - {description: NASI LEMAK, quantity: 2, unit_price: 8.9, amount: 17.8}
    - {description: TEH TARIK, quantity: 3, unit_price: 2.8, amount: 8.4}
    - {description: ROTI, quantity: 1, unit_price: null, amount: 2.2}
    - {description: KUIH, quantity: 1, unit_price: null, amount: 3.5}
    subtotal: 31.9
    tax: 1.91
    rounding: -0.01
    calculated_total: 33.8
    stated_total: 33.8
    total_discrepancy_detected: false
    amount_paid: 50
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: paid as total
    set: {/stated_total: 50, /calculated_total: 50}
    field: /stated_total
  - name: rounding sign
    set: {/rounding: 0.01}
    field: /rounding
  - name: descriptions swapped
    set:
      "/line_items/0/description": TEH TARIK
      "/line_items/1/description": NASI LEMAK
    field: /line_items
  - name: row repeated
    append:
      /line_items: {description: KUIH, quantity: 1, unit_price: null, amount: 3.5}
    field: /line_items
  - name: date null
    set: {/receipt_date: null}
    field: /receipt_date
  - name: tax null
    set: {/tax: null}
    field: /tax
  - name: total scaled
    set: {/stated_total: 3380, /calculated_total: 3380}
    field: /stated_total
  - name: row amount slip
    set:
      "/line_items/3/amount": 23.5
    field: /line_items
  also:
  - name: letter case
    set: {/vendor_name: Kedai Seri Pelangi Sdn Bhd}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: KEDAI SERI PELANGI SDN BHD}
- id: r-sv
  spec: receipt
  text: |2

    Lindö Livs AB
    Hamngatan 5, 602 24 Norrköping
    Kvitto 7712 Kassa 1
    2026-01-17 16:40
    --------------------------------
    KAFFE                     129,80
      2 x 64,90
    SMÖR                       52,50
    ÄGG                       110,85
      3 x 36,95

    --------------------------------
    ATT BETALA SEK            293,15
    Varav moms 12%             31,41
    Kontant                   300,00
    Växel                       6,85
    Välkommen åter
  record:
    vendor_name: Lindö Livs AB
    vendor_address: "Hamngatan 5, 602 24 Norrköping"
    receipt_date: "2026-01-17"
    change: 6.85
    currency: SEK
    line_items:
    - {description: KAFFE, quantity: 2, unit_price: 64.9, amount: 129.8}
    - {description: SMÖR, quantity: null, unit_price: null, amount: 52.5}
    - {description: ÄGG, quantity: 3, unit_price: 36.95, amount: 110.85}
    tax: 31.41
    calculated_total: 293.15
    stated_total: 293.15
    total_discrepancy_detected: false
    amount_paid: 300
    evidence: []
    missing_fields: []
    conflict_detected: false
  faults:
  - name: row repeated
    append:
      /line_items: {description: KAFFE, quantity: 2, unit_price: 64.9, amount: 129.8}
    field: /line_items
  - name: row dropped
    remove:
    - "/line_items/0"
    field: /line_items
  - name: tax slip
    set: {/tax: 34.41}
    field: /tax
  - name: invented vendor
    set: {/vendor_name: Norvane Trading Group}
    field: /vendor_name
  - name: wrong month
    set:
      /receipt_date: "2025-02-17"
    field: /receipt_date
  - name: sign flipped
    set: {/stated_total: -293.15, /calculated_total: -293.15}
    field: /stated_total
  - name: row amount slip
    set:
      "/line_items/0/amount": 149.8
    field: /line_items
  also:
  - name: letter case
    set: {/vendor_name: LINDÖ LIVS AB}
  - name: quote given
    set:
      /evidence:
      - {field: /vendor_name, source_text: Lindö Livs AB}
