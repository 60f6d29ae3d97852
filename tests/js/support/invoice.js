// A small invoice, with its right record and a misreading.

export const TEXT = `Quillon Stationers Ltd
Invoice number: QS-7731
Invoice date: 14 April 2026

Description        Qty   Unit price    Amount
Ledger, A4           3        14.50     43.50
Fountain pen         2        61.00    122.00

Subtotal                               165.50
Tax                                     33.10
Total                                 £198.60
`;

export const RIGHT = {
  invoice_number: "QS-7731",
  invoice_date: "2026-04-14",
  currency: "GBP",
  vendor_name: "Quillon Stationers Ltd",
  line_items: [
    { description: "Ledger, A4", quantity: 3, unit_price: 14.5, amount: 43.5 },
    { description: "Fountain pen", quantity: 2, unit_price: 61, amount: 122 },
  ],
  subtotal: 165.5,
  tax: 33.1,
  calculated_total: 198.6,
  stated_total: 198.6,
  total_discrepancy_detected: false,
  conflict_detected: false,
  missing_fields: [],
  evidence: [],
};

export const MISREAD = { ...RIGHT, invoice_number: "QS-7137" };
