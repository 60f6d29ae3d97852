- id: school-report-1
  spec: &id001
    title: SchoolReport
    type: object
    properties:
      school_name:
        type: string
      student_name:
        type: string
        x-labels:
        - Student
        - Pupil
      student_id:
        type: string
        x-labels:
        - Student ID
        - Admission no
      date_of_birth:
        type:
        - string
        - 'null'
        format: date
        x-labels:
        - DOB
        - Born
      issue_date:
        type: string
        format: date
        x-labels:
        - Issued
        - Report date
      class_teacher:
        type:
        - string
        - 'null'
        x-labels:
        - Homeroom teacher
        - Form tutor
      subjects:
        type: array
        items:
          type: object
          properties:
            subject:
              type: string
            teacher:
              type:
              - string
              - 'null'
            score:
              type: number
          required:
          - subject
          - teacher
          - score
          additionalProperties: false
      overall_average:
        type:
        - number
        - 'null'
        x-labels:
        - Term average
        - Average
      days_absent:
        type:
        - integer
        - 'null'
        x-labels:
        - Days absent
        - Absences
    required:
    - school_name
    - student_name
    - student_id
    - date_of_birth
    - issue_date
    - class_teacher
    - subjects
    - overall_average
    - days_absent
    additionalProperties: false
    x-rules:
    - date_of_birth < issue_date
    - all(subjects, score >= 0 and score <= 100)
  text: |
    Heron Ridge Middle School                          REPORT CARD
    2200 Quarry Road, Dayton, OH                       2025-26, Semester 2

    Student: Elias Thornquist              Student ID: 2041877
    DOB: 09/04/2012                        Locker: 318
    Homeroom teacher: Dana Whitcombe       Issued: 06/05/2026

    Course               Teacher             Semester 1     Semester 2 score
    English              R. Alcott                   84                   88
    Pre-Algebra          S. Nakamori                 79                   82
    Life Science         J. Ferreby                  90                   93
    World History        T. Obuya                    86                   85

    Term average: 87.0                     Cumulative average: 85.9
    Days present: 84       Days absent: 4       Times tardy: 2

    Principal: Lorraine Haskett            Classes resume 08/19/2026.
    office@heronridge.example.com
  record:
    school_name: Heron Ridge Middle School
    student_name: Elias Thornquist
    student_id: "2041877"
    date_of_birth: "2012-09-04"
    issue_date: "2026-06-05"
    class_teacher: Dana Whitcombe
    subjects:
    - subject: English
      teacher: R. Alcott
      score: 88
    - subject: Pre-Algebra
      teacher: S. Nakamori
      score: 82
    - subject: Life Science
      teacher: J. Ferreby
      score: 93
    - subject: World History
      teacher: T. Obuya
      score: 85
    overall_average: 87
    days_absent: 4
  faults:
  - name: neighbouring value under another label
    set:
      /subjects/1/score: 79
    field: /subjects/1/score
  - name: null for a printed value
    set:
      /days_absent: null
    field: /days_absent
  - name: repeated row
    append:
      /subjects:
        subject: World History
        teacher: T. Obuya
        score: 85
    field: /subjects
  - name: two fields swapped
    set:
      /student_name: Dana Whitcombe
      /class_teacher: Elias Thornquist
    field: /student_name
  - name: wrong scale
    set:
      /overall_average: 8.7
    field: /overall_average
  - name: day and month swapped
    set:
      /date_of_birth: "2012-04-09"
    field: /date_of_birth
- id: school-report-2
  spec: *id001
  text: |2
                            Thistlewood Academy
                         Autumn Term Report, Year 9

    Pupil                 Admission no      Form tutor           Report date
    Amara Fenwick         016482            Owen Pritchett       11/12/2026

    Subject            Exam %    Year median    Effort       Taught by
    Mathematics            74             63    Excellent    Mrs Galloway
    French                 58             61    Good         Mr Desrosier
    Chemistry              81             66    Excellent    Dr Imrie
    Geography              69             64    Good         Ms Tarrant
    Music                  77             70    Good         Mr Bellweather

    Attendance 95.7%         Days absent 3         House points 42

    Tutor's comment
    Amara has had a settled term and should now work on her French vocabulary.

    Parents' evening is on 21/01/2027.             thistlewood.example.com
  record:
    school_name: Thistlewood Academy
    student_name: Amara Fenwick
    student_id: "016482"
    date_of_birth: null
    issue_date: "2026-12-11"
    class_teacher: Owen Pritchett
    subjects:
    - subject: Mathematics
      teacher: Mrs Galloway
      score: 74
    - subject: French
      teacher: Mr Desrosier
      score: 58
    - subject: Chemistry
      teacher: Dr Imrie
      score: 81
    - subject: Geography
      teacher: Ms Tarrant
      score: 69
    - subject: Music
      teacher: Mr Bellweather
      score: 77
    overall_average: null
    days_absent: 3
  faults:
  - name: digit slip
    set:
      /student_id: "016428"
    field: /student_id
  - name: invented value
    set:
      /date_of_birth: "2013-03-17"
    field: /date_of_birth
  - name: dropped row
    remove:
    - /subjects/3
    field: /subjects
  - name: two fields swapped
    set:
      /subjects/0/score: 58
      /subjects/1/score: 74
    field: /subjects/0/score
  - name: wrong scale
    set:
      /subjects/2/score: 8.1
    field: /subjects/2/score
  - name: day and month swapped
    set:
      /issue_date: "2026-11-12"
    field: /issue_date
- id: school-report-3
  spec: *id001
  text: |
    STATEMENT OF RESULTS                    Coral Bay International School

    Name of student ..... VASQUEZ-LIND, Teodor
    Student number ...... S-23-0954
    Family code ......... F-6610
    Born ................ 23 February 2011
    Enrolled ............ 28 August 2023
    Class teacher ....... Ingrid Solheim

    Code     Subject                         Final mark      Grade
    BIO10    Biology                               72.5      B
    ECO10    Economics                             66.0      C
    MAT10    Extended Mathematics                  91.5      A
    ART10    Visual Arts                           80.0      A
             Average                               77.5
             Class average                         71.3

    Absences: 6 days of 182

    Issued on 26 June 2026 by Felix Amankwah, Registrar
    The pass mark is 50.                    registrar@coralbay.example.com
  record:
    school_name: Coral Bay International School
    student_name: Teodor Vasquez-Lind
    student_id: S-23-0954
    date_of_birth: "2011-02-23"
    issue_date: "2026-06-26"
    class_teacher: Ingrid Solheim
    subjects:
    - subject: Biology
      teacher: null
      score: 72.5
    - subject: Economics
      teacher: null
      score: 66
    - subject: Extended Mathematics
      teacher: null
      score: 91.5
    - subject: Visual Arts
      teacher: null
      score: 80
    overall_average: 77.5
    days_absent: 6
  faults:
  - name: digit slip
    set:
      /subjects/0/score: 75.2
    field: /subjects/0/score
  - name: invented value
    set:
      /subjects/1/teacher: Mr Halloran
    field: /subjects/1/teacher
  - name: dropped row
    remove:
    - /subjects/0
    field: /subjects
  - name: neighbouring value under another label
    set:
      /overall_average: 71.3
    field: /overall_average
  - name: null for a printed value
    set:
      /date_of_birth: null
    field: /date_of_birth
  - name: invented row
    append:
      /subjects:
        subject: Physics
        teacher: null
        score: 68
    field: /subjects
