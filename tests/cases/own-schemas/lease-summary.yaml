- id: "lease-summary-1"
  spec: &id001
    properties:
      landlord:
        title: Landlord
        type: string
      tenant:
        title: Tenant
        type: string
      property_address:
        title: Property Address
        type: string
      lease_type:
        enum:
        - residential
        - commercial
        title: Lease Type
        type: string
      start_date:
        format: date
        title: Start Date
        type: string
      end_date:
        format: date
        title: End Date
        type: string
      monthly_rent:
        anyOf:
        - type: number
        - pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"
          type: string
        title: Monthly Rent
      security_deposit:
        anyOf:
        - type: number
        - pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"
          type: string
        - type: 'null'
        default: null
        title: Security Deposit
      notice_period_days:
        anyOf:
        - type: integer
        - type: 'null'
        default: null
        title: Notice Period Days
    required:
    - landlord
    - tenant
    - property_address
    - lease_type
    - start_date
    - end_date
    - monthly_rent
    title: LeaseSummary
    type: object
  options:
    locale: en-US
  text: |
    LEASE ABSTRACT                              Prepared 05/19/2026
    Prepared by Ostrander Realty Advisors       File 26-118

    Lessor:            Granite Row Holdings LLC
    Lessee:            Bright Molar Dental PC
    Premises:          2200 Fenwick Avenue, Suite 310
    Use:               Commercial, dental office, 2,150 sq ft

    Executed           Commencement        Expiration
    05/12/2026         07/01/2026          06/30/2031

    Base rent          $4,300.00 per month ($51,600.00 per year)
    CAM estimate       $537.50 per month
    Security deposit   $8,600.00
    Termination        180 days' written notice
    Late fee           5% after 10 days

    This abstract does not amend the lease.
  record:
    landlord: Granite Row Holdings LLC
    tenant: Bright Molar Dental PC
    property_address: "2200 Fenwick Avenue, Suite 310"
    lease_type: commercial
    start_date: "2026-07-01"
    end_date: "2031-06-30"
    monthly_rent: 4300
    security_deposit: 8600
    notice_period_days: 180
  faults:
  - name: 'swapped: tenant and landlord'
    set:
      /landlord: Bright Molar Dental PC
      /tenant: Granite Row Holdings LLC
    field: /landlord
  - name: wrong value in monthly_rent
    set:
      /monthly_rent: 51600
    field: /monthly_rent
  - name: wrong value in start_date
    set:
      /start_date: "2026-05-12"
    field: /start_date
  - name: wrong value in notice_period_days
    set:
      /notice_period_days: 10
    field: /notice_period_days
  - name: null for printed security_deposit
    set:
      /security_deposit: null
    field: /security_deposit
  - name: shifted date end_date
    set:
      /end_date: "2031-06-24"
    field: /end_date
  - name: digit slip security_deposit
    set:
      /security_deposit: 8630
    field: /security_deposit
  - name: identifier slip property_address
    set:
      /property_address: "2200 Fenwick Avenue, Suite 360"
    field: /property_address
  also:
  - name: upper case
    set:
      /tenant: BRIGHT MOLAR DENTAL PC
- id: "lease-summary-2"
  spec: *id001
  options:
    locale: en-GB
  text: |
    Tolland & Finch Lettings
    4 Market Hill, Sudbury

    24 August 2026

    Dear Ms Adeyemi,

    Your tenancy in brief

    Rupert Ellingham has agreed to let the flat at 17 Cordwainer Street
    to you, Folake Adeyemi, as your home. The tenancy begins on
    5 September 2026 and ends on 4 September 2027.

    You will pay £975 each calendar month. No deposit is being taken.
    Either side may end the tenancy by giving sixty (60) days' notice.
    Lost keys are replaced at £35 a set.

    Yours sincerely,
    Martin Finch
  record:
    landlord: Rupert Ellingham
    tenant: Folake Adeyemi
    property_address: "17 Cordwainer Street"
    lease_type: residential
    start_date: "2026-09-05"
    end_date: "2027-09-04"
    monthly_rent: 975
    security_deposit: null
    notice_period_days: 60
  faults:
  - name: wrong value in landlord
    set:
      /landlord: Martin Finch
    field: /landlord
  - name: invented for null security_deposit
    set:
      /security_deposit: 1125
    field: /security_deposit
  - name: 'swapped: end_date and start_date'
    set:
      /start_date: "2027-09-04"
      /end_date: "2026-09-05"
    field: /start_date
  - name: wrong value in notice_period_days
    set:
      /notice_period_days: 30
    field: /notice_period_days
  - name: wrong value in monthly_rent
    set:
      /monthly_rent: 35
    field: /monthly_rent
  - name: shifted date start_date
    set:
      /start_date: "2026-08-30"
    field: /start_date
  - name: wrong scale monthly_rent
    set:
      /monthly_rent: 9750
    field: /monthly_rent
  - name: misspelt landlord
    set:
      /landlord: Rupnrt Ellingham
    field: /landlord
  also:
  - name: upper case
    set:
      /tenant: FOLAKE ADEYEMI
- id: "lease-summary-3"
  spec: *id001
  options:
    locale: de-DE
  text: |
    # Mietvertrag über Wohnraum: Übersicht
    Stand: 16.03.2026

    | Punkt | Vereinbarung |
    |---|---|
    | Vermieter | Wohnbau Erlengrund GmbH |
    | Mieterin | Katrin Obermeller |
    | Mietobjekt | Färbergasse 14, 86150 Augsburg |
    | Wohnfläche | 68,5 m² |
    | Mietbeginn | 01.05.2026 |
    | Mietende | 30.04.2029 |
    | Monatsmiete | 1.040,00 € |
    | Kaution | 3.120,00 € |

    Befristet wegen geplanten Umbaus.
    Hausverwaltung: Dieter Sandvoss, Tel. 0821 330417
  record:
    landlord: Wohnbau Erlengrund GmbH
    tenant: Katrin Obermeller
    property_address: "Färbergasse 14, 86150 Augsburg"
    lease_type: residential
    start_date: "2026-05-01"
    end_date: "2029-04-30"
    monthly_rent: 1040
    security_deposit: 3120
    notice_period_days: null
  faults:
  - name: 'swapped: security_deposit and monthly_rent'
    set:
      /monthly_rent: 3120
      /security_deposit: 1040
    field: /monthly_rent
  - name: invented for null notice_period_days
    set:
      /notice_period_days: 90
    field: /notice_period_days
  - name: wrong value in tenant
    set:
      /tenant: Dieter Sandvoss
    field: /tenant
  - name: wrong value in property_address
    set:
      /property_address: "Färbergasse 41, 86150 Augsburg"
    field: /property_address
  - name: wrong value in monthly_rent
    set:
      /monthly_rent: 1.04
    field: /monthly_rent
  - name: shifted date end_date
    set:
      /end_date: "2029-04-24"
    field: /end_date
  - name: digit slip security_deposit
    set:
      /security_deposit: 3150
    field: /security_deposit
  - name: misspelt landlord
    set:
      /landlord: Wohrbau Erlengrund GmbH
    field: /landlord
  also:
  - name: upper case
    set:
      /tenant: KATRIN OBERMELLER
