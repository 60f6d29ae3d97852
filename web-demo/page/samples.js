// Invented documents, each with a record that is valid against the schema. Only the last record is right.

/**
 * A whole invoice record as JSON text. Amounts are given as strings here, so that they keep their zeros.
 * @param {Record<string, unknown>} fields
 */
function invoice(fields) {
  const record = {
    tax: null,
    calculated_total: null,
    ...fields,
    total_discrepancy_detected: false,
    conflict_detected: false,
    missing_fields: [],
    evidence: [],
  };
  return JSON.stringify(record).replace(/"(\d+\.\d\d)"/g, "$1");
}

/** @param {...[string, number, string, string]} rows */
function lineItems(...rows) {
  return rows.map(([description, quantity, unit_price, amount]) => ({ description, quantity, unit_price, amount }));
}

export const SAMPLES = [
  {
    title: "A misread total",
    name: "inkwell-4417.txt",
    spec: "invoice",
    text: `Inkwell Yard Print Works Ltd
14 Foundry Lane, Sheffield S3 8AL, United Kingdom

INVOICE

Invoice number:  IYP-4417
Invoice date:    9 March 2026
Due date:        8 April 2026

Bill to:
Osprey Ridge Coffee Ltd

Description              Qty   Unit price      Amount
Menu cards, letterpress  400         1.35      540.00
Kraft bag labels        2500         0.18      450.00
Window lettering           1       385.00      385.00

                               Subtotal      1,375.00
                               Shipping         22.00
                               VAT 20%         279.40
                               Total        £1,676.40

Thank you for your order.
`,
    record: invoice({
      invoice_number: "IYP-4417",
      invoice_date: "2026-03-09",
      due_date: "2026-04-08",
      currency: "GBP",
      vendor_name: "Inkwell Yard Print Works Ltd",
      vendor_country: "GB",
      customer_name: "Osprey Ridge Coffee Ltd",
      line_items: lineItems(
        ["Menu cards, letterpress", 400, "1.35", "540.00"],
        ["Kraft bag labels", 2500, "0.18", "450.00"],
        ["Window lettering", 1, "385.00", "385.00"],
      ),
      subtotal: "1375.00",
      shipping: "22.00",
      tax: "279.40",
      calculated_total: "1676.40",
      stated_total: "1767.40",
    }),
  },
  {
    title: "A misplaced date",
    name: "tidewater-20931.txt",
    spec: "invoice",
    text: `Tidewater Marine Supply Inc.
220 Wharf Street, Portland, ME 04101, USA

Invoice No.    Invoice Date       Due Date
TMS-20931      May 4, 2026        June 3, 2026

Bill to: Gull Point Charters LLC

Description              Qty   Unit price      Amount
Dock line, 25 ft           6        31.50      189.00
Bilge pump                 2       142.00      284.00

                               Subtotal        473.00
                               Sales tax        26.02
                               Total          $499.02
`,
    record: invoice({
      invoice_number: "TMS-20931",
      invoice_date: "2026-06-03",
      due_date: "2026-06-03",
      currency: "USD",
      vendor_name: "Tidewater Marine Supply Inc.",
      vendor_country: "US",
      customer_name: "Gull Point Charters LLC",
      line_items: lineItems(["Dock line, 25 ft", 6, "31.50", "189.00"], ["Bilge pump", 2, "142.00", "284.00"]),
      subtotal: "473.00",
      tax: "26.02",
      calculated_total: "499.02",
      stated_total: "499.02",
    }),
  },
  {
    title: "A self-contradicting invoice",
    name: "fernhill-0782.txt",
    spec: "invoice",
    text: `Fernhill Garden Services LLC
61 Orchard Road, Eugene, OR 97401, USA

Invoice number:  FG-0782
Invoice date:    July 17, 2026

Bill to: Willow Court Apartments

Description              Qty   Unit price      Amount
Hedge trimming             8        55.00      440.00
Bark mulch                12        38.00      456.00
Irrigation repair          1       210.00      210.00

                               Total        $1,160.00
`,
    record: invoice({
      invoice_number: "FG-0782",
      invoice_date: "2026-07-17",
      currency: "USD",
      vendor_name: "Fernhill Garden Services LLC",
      vendor_country: "US",
      customer_name: "Willow Court Apartments",
      line_items: lineItems(
        ["Hedge trimming", 8, "55.00", "440.00"],
        ["Bark mulch", 12, "38.00", "456.00"],
        ["Irrigation repair", 1, "210.00", "210.00"],
      ),
      calculated_total: "1106.00",
      stated_total: "1160.00",
    }),
  },
  {
    title: "A missing appendix",
    name: "norland-1158.txt",
    spec: "invoice",
    text: `Norland Survey Partners LLC
900 Summit Avenue, Duluth, MN 55802, USA

Invoice number:  NSP-1158
Invoice date:    September 14, 2026

Bill to: Cedar Bay Builders Inc.

The services and their prices are itemized
in Appendix C.

Total:  $8,450.00
`,
    record: invoice({
      invoice_number: "NSP-1158",
      invoice_date: "2026-09-14",
      currency: "USD",
      vendor_name: "Norland Survey Partners LLC",
      vendor_country: "US",
      customer_name: "Cedar Bay Builders Inc.",
      line_items: [],
      stated_total: "8450.00",
    }),
  },
  {
    title: "A right record",
    name: "lindqvist-0356.txt",
    spec: "invoice",
    text: `Tischlerei Lindqvist GmbH
Am Sägewerk 7, 24143 Kiel, Deutschland

Rechnungsnummer    Rechnungsdatum    Fällig am
RE-2026-0356       21.10.2026        20. November 2026

Kunde: Buchhandlung Morgenrot KG

Bezeichnung          Menge   Einzelpreis        Betrag
Regal aus Eiche          3      640,00 €    1.920,00 €
Montage                  4       62,50 €      250,00 €

Nettobetrag                                 2.170,00 €
MwSt. 19 %                                    412,30 €
Rechnungsbetrag                             2.582,30 €
`,
    record: invoice({
      invoice_number: "RE-2026-0356",
      invoice_date: "2026-10-21",
      due_date: "2026-11-20",
      currency: "EUR",
      vendor_name: "Tischlerei Lindqvist GmbH",
      vendor_country: "DE",
      customer_name: "Buchhandlung Morgenrot KG",
      line_items: lineItems(["Regal aus Eiche", 3, "640.00", "1920.00"], ["Montage", 4, "62.50", "250.00"]),
      subtotal: "2170.00",
      tax: "412.30",
      calculated_total: "2582.30",
      stated_total: "2582.30",
    }),
  },
];
