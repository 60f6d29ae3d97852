- id: "transcript-1"
  spec: &id001
    $defs:
      Course:
        properties:
          code:
            title: Code
            type: string
          title:
            title: Title
            type: string
          credits:
            title: Credits
            type: integer
          grade:
            title: Grade
            type: string
        required:
        - code
        - title
        - credits
        - grade
        title: Course
        type: object
      Student:
        properties:
          name:
            title: Name
            type: string
          student_id:
            title: Student Id
            type: string
        required:
        - name
        - student_id
        title: Student
        type: object
    properties:
      institution:
        title: Institution
        type: string
      student:
        $ref: '#/$defs/Student'
      program:
        title: Program
        type: string
      issue_date:
        format: date
        title: Issue Date
        type: string
      graduation_date:
        anyOf:
        - format: date
          type: string
        - type: 'null'
        default: null
        title: Graduation Date
      gpa:
        anyOf:
        - type: number
        - type: 'null'
        default: null
        title: Gpa
      total_credits:
        title: Total Credits
        type: integer
      courses:
        items:
          $ref: '#/$defs/Course'
        title: Courses
        type: array
    required:
    - institution
    - student
    - program
    - issue_date
    - total_credits
    - courses
    title: Transcript
    type: object
  options:
    locale: en-US
  text: |
    WESTHAVEN STATE COLLEGE              OFFICIAL TRANSCRIPT
    Office of the Registrar              Printed 06/15/2026

    Name: Aiden Kowalczyk                ID: 900418226
    Major: Environmental Science         Born: 02/27/2007

    Spring 2026
    Course     Title                   Hours   Grade   Points
    BIO 110    General Biology           4       A      16.0
    MAT 151    Calculus                  3       B       9.0
    ENG 102    College Writing           3       C       6.0

    Hours earned 10     Quality points 31.0     Cumulative GPA 3.10

    Good standing; currently enrolled.
    Registrar: Paula Demarest
  record:
    institution: Westhaven State College
    student:
      name: Aiden Kowalczyk
      student_id: "900418226"
    program: Environmental Science
    issue_date: "2026-06-15"
    graduation_date: null
    gpa: 3.1
    total_credits: 10
    courses:
    - code: "BIO 110"
      title: General Biology
      credits: 4
      grade: A
    - code: "MAT 151"
      title: Calculus
      credits: 3
      grade: B
    - code: "ENG 102"
      title: College Writing
      credits: 3
      grade: C
  faults:
  - name: "swapped: courses/2/grade and courses/0/grade"
    set:
      "/courses/0/grade": C
      "/courses/2/grade": A
    field: /courses
  - name: wrong value in gpa
    set:
      /gpa: 31
    field: /gpa
  - name: invented for null graduation_date
    set:
      /graduation_date: "2029-05-18"
    field: /graduation_date
  - name: "wrong value in courses/1/credits"
    set:
      "/courses/1/credits": 9
    field: "/courses/1/credits"
  - name: wrong value in student/name
    set:
      /student/name: Paula Demarest
    field: /student/name
  - name: shifted date issue_date
    set:
      /issue_date: "2026-06-25"
    field: /issue_date
  - name: identifier slip student/student_id
    set:
      /student/student_id: "900418276"
    field: /student/student_id
  - name: row dropped
    remove:
    - "/courses/1"
    field: /courses
  also:
  - name: upper case
    set:
      /student/name: AIDEN KOWALCZYK
- id: "transcript-2"
  spec: *id001
  options:
    locale: en-GB
  text: |
    # University of Aldermouth
    ## Record of academic achievement

    This certifies that Hana Wojcik (student number 24077153) was
    awarded the MSc Urban Planning on 18 November 2026.

    | Module | Code | Result | Credits |
    |---|---|---|---|
    | Planning Law | UP7012 | Merit | 30 |
    | Transport Systems | UP7045 | Pass | 40 |
    | Design Studio | UP7061 | Merit | 50 |
    | Dissertation | UP7900 | Distinction | 60 |

    180 credits achieved, equal to 90 ECTS.
    Issued on 2 December 2026 by Student Records.
  record:
    institution: University of Aldermouth
    student:
      name: Hana Wojcik
      student_id: "24077153"
    program: MSc Urban Planning
    issue_date: "2026-12-02"
    graduation_date: "2026-11-18"
    gpa: null
    total_credits: 180
    courses:
    - code: "UP7012"
      title: Planning Law
      credits: 30
      grade: Merit
    - code: "UP7045"
      title: Transport Systems
      credits: 40
      grade: Pass
    - code: "UP7061"
      title: Design Studio
      credits: 50
      grade: Merit
    - code: "UP7900"
      title: Dissertation
      credits: 60
      grade: Distinction
  faults:
  - name: 'swapped: graduation_date and issue_date'
    set:
      /issue_date: "2026-11-18"
      /graduation_date: "2026-12-02"
    field: /issue_date
  - name: invented for null gpa
    set:
      /gpa: 3.5
    field: /gpa
  - name: "wrong value in courses/1/grade"
    set:
      "/courses/1/grade": Merit
    field: "/courses/1/grade"
  - name: wrong value in total_credits
    set:
      /total_credits: 90
    field: /total_credits
  - name: shifted date graduation_date
    set:
      /graduation_date: "2026-11-23"
    field: /graduation_date
  - name: wrong scale total_credits
    set:
      /total_credits: 1800
    field: /total_credits
  - name: misspelt program
    set:
      /program: MSc Urban Plarning
    field: /program
  - name: row dropped
    remove:
    - "/courses/2"
    field: /courses
  also:
  - name: upper case
    set:
      /student/name: HANA WOJCIK
- id: "transcript-3"
  spec: *id001
  options:
    locale: es-ES
  text: |
    Universidad de Valdeolmos
    CERTIFICACIÓN ACADÉMICA PERSONAL

    Alumna: Nerea Castañar
    N.º de estudiante: 20251187
    Titulación: Experto en Comercio Exterior
    Fecha de graduación: 26/06/2026

    Código   Asignatura               Créditos   Calificación
    41102    Derecho Aduanero            6       Notable
    41107    Logística Marítima          6       Sobresaliente
    41115    Proyecto Final             12       Aprobado

    Créditos superados: 24
    Nota media: 7,50
    Expedido en Valdeolmos, a 14 de julio de 2026
  record:
    institution: Universidad de Valdeolmos
    student:
      name: Nerea Castañar
      student_id: "20251187"
    program: Experto en Comercio Exterior
    issue_date: "2026-07-14"
    graduation_date: "2026-06-26"
    gpa: 7.5
    total_credits: 24
    courses:
    - code: "41102"
      title: Derecho Aduanero
      credits: 6
      grade: Notable
    - code: "41107"
      title: Logística Marítima
      credits: 6
      grade: Sobresaliente
    - code: "41115"
      title: Proyecto Final
      credits: 12
      grade: Aprobado
  faults:
  - name: null for printed gpa
    set:
      /gpa: null
    field: /gpa
  - name: "swapped: courses/1/code and courses/0/code"
    set:
      "/courses/0/code": "41107"
      "/courses/1/code": "41102"
    field: /courses
  - name: "wrong value in courses/2/credits"
    set:
      "/courses/2/credits": 6
    field: "/courses/2/credits"
  - name: wrong value in gpa
    set:
      /gpa: 75
    field: /gpa
  - name: shifted date issue_date
    set:
      /issue_date: "2025-07-14"
    field: /issue_date
  - name: "identifier slip courses/2/code"
    set:
      "/courses/2/code": "41145"
    field: "/courses/2/code"
  - name: misspelt institution
    set:
      /institution: Uninersidad de Valdeolmos
    field: /institution
  - name: row repeated
    append:
      /courses:
        code: "41115"
        title: Proyecto Final
        credits: 12
        grade: Aprobado
    field: /courses
  also:
  - name: upper case
    set:
      /institution: UNIVERSIDAD DE VALDEOLMOS
