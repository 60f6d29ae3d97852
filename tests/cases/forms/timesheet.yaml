- id: timesheet-1
  spec: &id001
    title: Timesheet
    type: object
    properties:
      employee_name:
        type: string
        x-labels:
        - Employee
        - Worker
        - Consultant
      employee_id:
        type: string
        x-labels:
        - Employee No
        - Payroll ref
        - Staff ID
      client:
        type:
        - string
        - 'null'
      week_ending:
        type: string
        format: date
        x-labels:
        - Week ending
        - Period end
      entries:
        type: array
        items:
          type: object
          properties:
            date:
              type: string
              format: date
            task:
              type: string
            hours:
              type: number
          required:
          - date
          - task
          - hours
          additionalProperties: false
      total_hours:
        type: number
      hourly_rate:
        type:
        - number
        - 'null'
        x-labels:
        - Pay rate
        - Rate
      approved_by:
        type:
        - string
        - 'null'
        x-labels:
        - Approved by
        - Authorised by
      approval_date:
        type:
        - string
        - 'null'
        format: date
        x-labels:
        - Approved on
        - Date authorised
    required:
    - employee_name
    - employee_id
    - client
    - week_ending
    - entries
    - total_hours
    - hourly_rate
    - approved_by
    - approval_date
    additionalProperties: false
    x-rules:
    - sum(entries.hours) == total_hours
    - all(entries, date <= week_ending)
  text: |
    Brightwater Staffing LLC                                WEEKLY TIMESHEET

    Employee:      Tobias Renquist              Employee No:    E-20476
    Client:        Halvard Logistics Inc.       Assignment:     A-77310
    Week Starting: 03/02/2026                   Week Ending:    03/08/2026
    Pay Rate:      $27.50/hr                    Bill Rate:      $41.25/hr

    Day   Date         Task                 In       Out      Break    Hours
    Mon   03/02/2026   Receiving            07:00    15:30    0:30      8.00
    Tue   03/03/2026   Cycle count          07:00    15:00    0:30      7.50
    Wed   03/04/2026   Order picking        06:30    16:15    0:30      9.25
    Thu   03/05/2026   Returns desk         08:00    14:30    0:30      6.00
                                                     Total Hours       30.75

    Approved by: Lenora Quill                   Approved on: 03/10/2026

    Printed 03/11/2026 09:14          Questions: payroll@brightwater.example.com
  record:
    employee_name: Tobias Renquist
    employee_id: E-20476
    client: Halvard Logistics Inc.
    week_ending: "2026-03-08"
    entries:
    - date: "2026-03-02"
      task: Receiving
      hours: 8
    - date: "2026-03-03"
      task: Cycle count
      hours: 7.5
    - date: "2026-03-04"
      task: Order picking
      hours: 9.25
    - date: "2026-03-05"
      task: Returns desk
      hours: 6
    total_hours: 30.75
    hourly_rate: 27.5
    approved_by: Lenora Quill
    approval_date: "2026-03-10"
  faults:
  - name: neighbouring value under another label
    set:
      /hourly_rate: 41.25
    field: /hourly_rate
  - name: null for a printed value
    set:
      /approved_by: null
    field: /approved_by
  - name: repeated row
    append:
      /entries:
        date: "2026-03-03"
        task: Cycle count
        hours: 7.5
    field: /entries
  - name: two fields swapped
    set:
      /employee_name: Lenora Quill
      /approved_by: Tobias Renquist
    field: /employee_name
  - name: wrong scale
    set:
      /total_hours: 3075
    field: /total_hours
  - name: day and month swapped
    set:
      /approval_date: "2026-10-03"
    field: /approval_date
- id: timesheet-2
  spec: *id001
  text: |
    TIME RECORD                                       Oakhollow Care Agency Ltd
    Sheet 118204

    Worker                    Payroll ref           Period end
    Priyanka Dunmore          OC5831                07/06/2026

    Placement: Fernlea Residential Home

    Shift date     Duty                       Hours worked     Mileage
    01/06/2026     Early shift                        7.25          14
    02/06/2026     Late shift                         7.75          14
    04/06/2026     Waking night                      10.00          18
    06/06/2026     Hospital escort                    4.50          32
    Totals                                           29.50          78

    Holiday accrued to date: 41.20 hours

    Authorised by     Graham Tolliver (Home Manager)
    Date authorised   08/06/2026

    Sheets received by 09/06/2026 are paid on 12/06/2026.  oakhollow.example.com
  record:
    employee_name: Priyanka Dunmore
    employee_id: OC5831
    client: Fernlea Residential Home
    week_ending: "2026-06-07"
    entries:
    - date: "2026-06-01"
      task: Early shift
      hours: 7.25
    - date: "2026-06-02"
      task: Late shift
      hours: 7.75
    - date: "2026-06-04"
      task: Waking night
      hours: 10
    - date: "2026-06-06"
      task: Hospital escort
      hours: 4.5
    total_hours: 29.5
    hourly_rate: null
    approved_by: Graham Tolliver
    approval_date: "2026-06-08"
  faults:
  - name: digit slip
    set:
      /employee_id: OC5381
    field: /employee_id
  - name: invented value
    set:
      /hourly_rate: 13.85
    field: /hourly_rate
  - name: dropped row
    remove:
    - /entries/3
    field: /entries
  - name: two fields swapped
    set:
      /week_ending: "2026-06-08"
      /approval_date: "2026-06-07"
    field: /week_ending
  - name: wrong scale
    set:
      /entries/0/hours: 725
    field: /entries/0/hours
  - name: day and month swapped
    set:
      /entries/1/date: "2026-02-06"
    field: /entries/1/date
- id: timesheet-3
  spec: *id001
  text: |
    Kestrel & Vane Consulting              Time Detail Report
    Run on 21 Sep 2026 by sysadmin

    Consultant ........ Okonkwo-Hale, Miriam
    Staff ID .......... 004912
    Cost centre ....... 6200
    Customer .......... Dunlin Water Services
    Period ............ 14 Sep 2026 to 20 Sep 2026
    Rate .............. 145.00 per hour
    Status ............ Submitted, awaiting approval

    Date           Activity                          Hrs           Value
    14 Sep 2026    Requirements workshop             6.5          942.50
    15 Sep 2026    Data migration plan               8.0        1,160.00
    17 Sep 2026    Steering group meeting            2.5          362.50
    18 Sep 2026    Test script review                5.0          725.00
                   Total for period                 22.0        3,190.00

    Contracted hours 37.5      Utilisation 58.7%
    time@kestrelvane.example.com                               Page 1 of 1
  record:
    employee_name: Miriam Okonkwo-Hale
    employee_id: "004912"
    client: Dunlin Water Services
    week_ending: "2026-09-20"
    entries:
    - date: "2026-09-14"
      task: Requirements workshop
      hours: 6.5
    - date: "2026-09-15"
      task: Data migration plan
      hours: 8
    - date: "2026-09-17"
      task: Steering group meeting
      hours: 2.5
    - date: "2026-09-18"
      task: Test script review
      hours: 5
    total_hours: 22
    hourly_rate: 145
    approved_by: null
    approval_date: null
  faults:
  - name: digit slip
    set:
      /hourly_rate: 154
    field: /hourly_rate
  - name: invented value
    set:
      /approved_by: Stephen Marlow
    field: /approved_by
  - name: dropped row
    remove:
    - /entries/2
    field: /entries
  - name: neighbouring value under another label
    set:
      /employee_id: "6200"
    field: /employee_id
  - name: null for a printed value
    set:
      /client: null
    field: /client
  - name: invented row
    append:
      /entries:
        date: "2026-09-16"
        task: Project administration
        hours: 3
    field: /entries
