- id: 'payslip-1'
  spec: &id001
    type: object
    properties:
      employerName:
        type: string
      employeeName:
        type: string
      employeeId:
        anyOf:
        - type: string
        - type: 'null'
      payDate:
        type: string
        format: date
      grossPay:
        type: number
      netPay:
        type: number
      ytdGross:
        anyOf:
        - type: number
        - type: 'null'
      deductions:
        type: array
        items:
          type: object
          properties:
            name:
              type: string
            amount:
              type: number
          required:
          - name
          - amount
          additionalProperties: false
      payFrequency:
        type: string
        enum:
        - weekly
        - biweekly
        - monthly
    required:
    - employerName
    - employeeName
    - employeeId
    - payDate
    - grossPay
    - netPay
    - ytdGross
    - deductions
    - payFrequency
    additionalProperties: false
    $schema: 'https://json-schema.org/draft/2020-12/schema'
  options:
    locale: en-GB
  text: |
    BRACKEN & HOLT LTD                        PAY ADVICE

    Emp No.   Employee           Process Date   NI Number
    00417     MR T ADEYEMI       27/11/2026     QQ123456C

    Payments      Units   Rate    Amount | Deductions      Amount
    Salary         1.00 2900.00  2900.00 | PAYE Tax        406.40
    Overtime       8.00   22.50   180.00 | National Ins    162.56
                                         | Pension         154.00
                                         |

    This Period                   Year To Date
    Total Gross Pay   3080.00     Total Gross Pay TD   23920.00
    Gross for Tax     2926.00     Tax Paid TD           3107.20
    Employer Pension    92.40     National Ins TD       1242.88

    Tomi Adeyemi
    41 Larch Avenue
    Derby DE23 8PL

    Tax Code: 1257L   Tax Period: 8   Monthly
    Payment Method: BACS

                                           Net Pay
                                           2357.04
  record:
    employerName: Bracken & Holt Ltd
    employeeName: Tomi Adeyemi
    employeeId: '00417'
    payDate: '2026-11-27'
    grossPay: 3080
    netPay: 2357.04
    ytdGross: 23920
    deductions:
    - name: PAYE Tax
      amount: 406.4
    - name: National Ins
      amount: 162.56
    - name: Pension
      amount: 154
    payFrequency: monthly
  faults:
  - name: neighbouring value /grossPay
    set:
      /grossPay: 2926
    field: /grossPay
  - name: null for a printed value /employeeId
    set:
      /employeeId: null
    field: /employeeId
  - name: 'dropped row /deductions/2'
    remove:
    - '/deductions/2'
    field: /deductions
  - name: digit slip /netPay
    set:
      /netPay: 2375.04
    field: /netPay
- id: 'payslip-2'
  spec: *id001
  options:
    locale: en-US
  text: |
    Pinewater Dental Group LLC            Earnings Statement
    220 Commerce Dr, Tulsa OK
                                  Period Beginning: 10/05/2026
    MARISOL VEGA                  Period Ending:    10/18/2026
    Employee ID: E-20931          Pay Date:         10/23/2026

    Earnings     rate    hours   this period   year to date
    Regular     27.00    80.00      2,160.00      45,360.00
    Bonus                             150.00         600.00
            Gross Pay              $2,310.00      45,960.00

    Deductions  Statutory
      Federal Income Tax             -198.31       3,941.07
      Social Security Tax            -143.22       2,849.52
      Medicare Tax                    -33.50         666.42
                Other
      401(k)                         -115.50*      2,298.00

            Net Pay                $1,819.47

    * Excluded from federal taxable wages
    PTO balance 46.5 hrs

    Deposited to account xxxx7710       $1,819.47
    THIS IS NOT A CHECK
  record:
    employerName: Pinewater Dental Group LLC
    employeeName: Marisol Vega
    employeeId: 'E-20931'
    payDate: '2026-10-23'
    grossPay: 2310
    netPay: 1819.47
    ytdGross: 45960
    deductions:
    - name: Federal Income Tax
      amount: 198.31
    - name: Social Security Tax
      amount: 143.22
    - name: Medicare Tax
      amount: 33.5
    - name: '401(k)'
      amount: 115.5
    payFrequency: biweekly
  faults:
  - name: neighbouring value /payDate
    set:
      /payDate: '2026-10-18'
    field: /payDate
  - name: 'neighbouring value /deductions/2/amount'
    set:
      '/deductions/2/amount': 666.42
    field: '/deductions/2/amount'
  - name: null for a printed value /ytdGross
    set:
      /ytdGross: null
    field: /ytdGross
  - name: wrong scale /grossPay
    set:
      /grossPay: 231000
    field: /grossPay
- id: 'payslip-3'
  spec: *id001
  text: |
    BULLETIN DE PAIE

    ATELIERS MORVANNE SAS           Période : septembre 2026
    12 quai des Tanneurs            Matricule : 0882
    44000 Nantes
                                    Mme Céline DAUBRAY
    Emploi : Technicienne           5 rue Haute, 44400 Rezé

    Rubrique                 Base      Taux    Salarié  Employeur
    Salaire de base        151,67   17,1425   2 600,00
    Prime d'ancienneté                          130,00
    SALAIRE BRUT                              2 730,00

    Mutuelle                                     32,00      48,00
    Retraite             2 730,00    11,31      308,76     450,18
    CSG/CRDS             2 730,23     9,70      264,83
    Total des cotisations                       605,59     498,18

    Net à payer avant impôt                   2 124,41
    Impôt sur le revenu  2 251,59     4,00       90,06

    NET PAYÉ                                  2 034,35 €
    Payé le 30/09/2026 par virement

    Cumul brut 24 570,00      Cumul imposable 20 264,31
  record:
    employerName: Ateliers Morvanne SAS
    employeeName: Céline Daubray
    employeeId: '0882'
    payDate: '2026-09-30'
    grossPay: 2730
    netPay: 2034.35
    ytdGross: 24570
    deductions:
    - name: Mutuelle
      amount: 32
    - name: Retraite
      amount: 308.76
    - name: CSG/CRDS
      amount: 264.83
    - name: Impôt sur le revenu
      amount: 90.06
    payFrequency: monthly
  faults:
  - name: neighbouring value /netPay
    set:
      /netPay: 2124.41
    field: /netPay
  - name: wrong scale /ytdGross
    set:
      /ytdGross: 24.57
    field: /ytdGross
  - name: shifted date /payDate
    set:
      /payDate: '2026-09-03'
    field: /payDate
  - name: 'dropped row /deductions/1'
    remove:
    - '/deductions/1'
    field: /deductions
- id: 'payslip-4'
  spec: *id001
  options:
    locale: en-IN
  text: |
    From: payroll@sundaralabs.example
    To: r.iyer@sundaralabs.example
    Subject: Payslip for July 2026

    Dear Rohan Iyer,

    Your salary was credited on 31-Jul-2026. Details below.

    Designation : Lead Engineer     Days paid : 31
    Location    : Pune              LOP days  : 0

    EARNINGS           INR          DEDUCTIONS          INR
    Basic           80,000          Provident Fund    9,600
    HRA             40,000          Professional Tax    200
    Special Allow.  45,500          TDS              21,340
    -------------------------------------------------------
    Total Earnings 1,65,500         Total Deductions 31,140

    Take home: Rs. 1,34,360/-
    (Rupees One Lakh Thirty Four Thousand Three Hundred Sixty Only)

    This is system generated and needs no signature.

    Payroll Team
    Sundara Labs Pvt. Ltd.
  record:
    employerName: Sundara Labs Pvt. Ltd.
    employeeName: Rohan Iyer
    employeeId: null
    payDate: '2026-07-31'
    grossPay: 165500
    netPay: 134360
    ytdGross: null
    deductions:
    - name: Provident Fund
      amount: 9600
    - name: Professional Tax
      amount: 200
    - name: TDS
      amount: 21340
    payFrequency: monthly
  faults:
  - name: invented value /ytdGross
    set:
      /ytdGross: 662000
    field: /ytdGross
  - name: wrong scale /grossPay
    set:
      /grossPay: 1655000
    field: /grossPay
  - name: invented value /employeeId
    set:
      /employeeId: 'SL-1042'
    field: /employeeId
  - name: 'digit slip /deductions/2/amount'
    set:
      '/deductions/2/amount': 21430
    field: '/deductions/2/amount'
