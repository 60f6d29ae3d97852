- id: "expense-report-1"
  spec: &id001
    $defs:
      Employee:
        properties:
          name:
            title: Name
            type: string
          department:
            anyOf:
            - type: string
            - type: 'null'
            default: null
            title: Department
        required:
        - name
        title: Employee
        type: object
      Expense:
        properties:
          date:
            format: date
            title: Date
            type: string
          merchant:
            title: Merchant
            type: string
          category:
            enum:
            - travel
            - meals
            - lodging
            - other
            title: Category
            type: string
          amount:
            anyOf:
            - type: number
            - pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"
              type: string
            title: Amount
        required:
        - date
        - merchant
        - category
        - amount
        title: Expense
        type: object
    properties:
      report_id:
        title: Report Id
        type: string
      employee:
        $ref: '#/$defs/Employee'
      submitted_date:
        format: date
        title: Submitted Date
        type: string
      approver:
        anyOf:
        - type: string
        - type: 'null'
        default: null
        title: Approver
      total_amount:
        anyOf:
        - type: number
        - pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"
          type: string
        title: Total Amount
      advance:
        anyOf:
        - type: number
        - pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"
          type: string
        - type: 'null'
        default: null
        title: Advance
      expenses:
        items:
          $ref: '#/$defs/Expense'
        title: Expenses
        type: array
    required:
    - report_id
    - employee
    - submitted_date
    - total_amount
    - expenses
    title: ExpenseReport
    type: object
  options:
    locale: en-US
  text: |
    Veridane Instruments              EXPENSE REPORT ER-20417

    Employee: Joanna Pruitt           Department: Field Service
    Submitted: 10/19/2026             Approved by: Carl Mendenhall
    Purpose: Tulsa site visit         Cost center: 4410

    Date         Paid to              Type         Amount
    10/12/2026   Skyreach Air         Airfare      386.40
    10/13/2026   Dusty Boot Grill     Dinner        42.75
    10/14/2026   Redfork Suites       Hotel        298.00

                              Total expenses       727.15
                              Less cash advance   (200.00)
                              Due to employee      527.15

    Attach receipts for anything over $25.
  record:
    report_id: "ER-20417"
    employee:
      name: Joanna Pruitt
      department: Field Service
    submitted_date: "2026-10-19"
    approver: Carl Mendenhall
    total_amount: 727.15
    advance: 200
    expenses:
    - date: "2026-10-12"
      merchant: Skyreach Air
      category: travel
      amount: 386.4
    - date: "2026-10-13"
      merchant: Dusty Boot Grill
      category: meals
      amount: 42.75
    - date: "2026-10-14"
      merchant: Redfork Suites
      category: lodging
      amount: 298
  faults:
  - name: wrong value in total_amount
    set:
      /total_amount: 527.15
    field: /total_amount
  - name: 'swapped: approver and employee/name'
    set:
      /employee/name: Carl Mendenhall
      /approver: Joanna Pruitt
    field: /employee/name
  - name: null for printed advance
    set:
      /advance: null
    field: /advance
  - name: "swapped: expenses/2/amount and expenses/0/amount"
    set:
      "/expenses/0/amount": 298
      "/expenses/2/amount": 386.4
    field: /expenses
  - name: shifted date submitted_date
    set:
      /submitted_date: "2025-10-19"
    field: /submitted_date
  - name: digit slip total_amount
    set:
      /total_amount: 727.65
    field: /total_amount
  - name: identifier slip report_id
    set:
      /report_id: "ER-20447"
    field: /report_id
  - name: row dropped
    remove:
    - "/expenses/1"
    field: /expenses
  also:
  - name: upper case
    set:
      /employee/department: FIELD SERVICE
- id: "expense-report-2"
  spec: *id001
  options:
    locale: en-GB
  text: |
    From: Idris Fairclough
    To: Accounts, Lowther Heritage Trust
    Date: 29 June 2026
    Subject: Expenses claim CLM-0883

    Hello,

    Here is what I spent at the archives conference:

    On 22 June 2026 I paid Pennine Rail £112.30 for a return ticket.
    On 23 June 2026 lunch at Cobble Kitchen was £14.85.
    On 24 June 2026 I settled £176.00 at Minster Lodge for two nights.

    That makes £303.15. Nobody has signed it off yet.
    Please use my account ending 4471.

    Idris
  record:
    report_id: "CLM-0883"
    employee:
      name: Idris Fairclough
      department: null
    submitted_date: "2026-06-29"
    approver: null
    total_amount: 303.15
    advance: null
    expenses:
    - date: "2026-06-22"
      merchant: Pennine Rail
      category: travel
      amount: 112.3
    - date: "2026-06-23"
      merchant: Cobble Kitchen
      category: meals
      amount: 14.85
    - date: "2026-06-24"
      merchant: Minster Lodge
      category: lodging
      amount: 176
  faults:
  - name: invented for null approver
    set:
      /approver: Susan Whitlock
    field: /approver
  - name: "swapped: expenses/2/merchant and expenses/0/merchant"
    set:
      "/expenses/0/merchant": Minster Lodge
      "/expenses/2/merchant": Pennine Rail
    field: /expenses
  - name: invented for null advance
    set:
      /advance: 100
    field: /advance
  - name: wrong value in submitted_date
    set:
      /submitted_date: "2026-06-24"
    field: /submitted_date
  - name: "shifted date expenses/0/date"
    set:
      "/expenses/0/date": "2026-06-27"
    field: "/expenses/0/date"
  - name: "wrong scale expenses/2/amount"
    set:
      "/expenses/2/amount": 1760
    field: "/expenses/2/amount"
  - name: misspelt employee/name
    set:
      /employee/name: Idris Fainclough
    field: /employee/name
  - name: row repeated
    append:
      /expenses:
        date: "2026-06-24"
        merchant: Minster Lodge
        category: lodging
        amount: 176
    field: /expenses
  also:
  - name: upper case
    set:
      /employee/name: IDRIS FAIRCLOUGH
- id: "expense-report-3"
  spec: *id001
  options:
    locale: fr-FR
  text: |
    # Note de frais NF-2026-148
    Sorbier Ingénierie SAS

    Collaborateur : Mathis Delacourt
    Service : Achats
    Remise le : 28/09/2026
    Validée par : Agnès Villeroux

    | Date | Fournisseur | Nature | dont TVA | Montant TTC |
    |---|---|---|---|---|
    | 21/09/2026 | Taxis Garonne | Transport | 3,50 | 38,50 |
    | 22/09/2026 | Brasserie Augustine | Repas | 2,70 | 29,70 |
    | 23/09/2026 | Hôtel des Violettes | Nuitées | 21,00 | 231,00 |

    Total des frais : 299,20 €
    Avance reçue : 150,00 €
    Reste à rembourser : 149,20 €
  record:
    report_id: "NF-2026-148"
    employee:
      name: Mathis Delacourt
      department: Achats
    submitted_date: "2026-09-28"
    approver: Agnès Villeroux
    total_amount: 299.2
    advance: 150
    expenses:
    - date: "2026-09-21"
      merchant: Taxis Garonne
      category: travel
      amount: 38.5
    - date: "2026-09-22"
      merchant: Brasserie Augustine
      category: meals
      amount: 29.7
    - date: "2026-09-23"
      merchant: Hôtel des Violettes
      category: lodging
      amount: 231
  faults:
  - name: "wrong value in expenses/2/amount"
    set:
      "/expenses/2/amount": 21
    field: "/expenses/2/amount"
  - name: "swapped: expenses/1/date and expenses/0/date"
    set:
      "/expenses/0/date": "2026-09-22"
      "/expenses/1/date": "2026-09-21"
    field: /expenses
  - name: wrong value in advance
    set:
      /advance: 149.2
    field: /advance
  - name: "shifted date expenses/1/date"
    set:
      "/expenses/1/date": "2026-10-02"
    field: "/expenses/1/date"
  - name: "digit slip expenses/2/amount"
    set:
      "/expenses/2/amount": 281
    field: "/expenses/2/amount"
  - name: identifier slip report_id
    set:
      /report_id: "NF-2026-178"
    field: /report_id
  - name: misspelt employee/name
    set:
      /employee/name: Matnis Delacourt
    field: /employee/name
  - name: row dropped
    remove:
    - "/expenses/1"
    field: /expenses
  also:
  - name: upper case
    set:
      /employee/department: ACHATS
