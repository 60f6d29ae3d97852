- id: 'court-notice-1'
  spec: &id001
    type: object
    properties:
      court:
        type: string
      caseNumber:
        type: string
      plaintiffs:
        type: array
        items:
          type: string
      defendants:
        type: array
        items:
          type: string
      judge:
        anyOf:
        - type: string
        - type: 'null'
      noticeDate:
        type: string
        format: date
      hearing:
        type: object
        properties:
          date:
            type: string
            format: date
          time:
            type: string
          room:
            anyOf:
            - type: string
            - type: 'null'
        required:
        - date
        - time
        - room
        additionalProperties: false
      responseDeadline:
        anyOf:
        - type: string
          format: date
        - type: 'null'
      amountClaimed:
        anyOf:
        - type: number
        - type: 'null'
      summary:
        type: string
    required:
    - court
    - caseNumber
    - plaintiffs
    - defendants
    - judge
    - noticeDate
    - hearing
    - responseDeadline
    - amountClaimed
    - summary
    additionalProperties: false
    $schema: 'https://json-schema.org/draft/2020-12/schema'
  options:
    locale: en-US
  text: |2
            DISTRICT COURT OF HARLOW COUNTY
                  STATE OF COLORADO

    BRIGHTWELL SUPPLY, INC.,     )
                                 )  Case No. 2026-CV-03318
              Plaintiff,         )
    v.                           )  Hon. Ruth Okafor
                                 )
    DEAN MASSEY and MASSEY       )  NOTICE OF HEARING
    BUILDERS LLC,                )
              Defendants.        )

    PLEASE TAKE NOTICE that the motion for summary judgment
    filed October 30, 2026, seeking $48,215.60 plus fees of
    $3,900.00, will be heard on January 21, 2027 at 1:30 p.m.
    in Courtroom 4B.

    Any opposition must be filed no later than January 7,
    2027.

    DATED this 4th day of December, 2026.

    /s/ Paul Ferrin
    Paul Ferrin, No. 41877
    Attorney for Plaintiff
  record:
    court: District Court of Harlow County
    caseNumber: '2026-CV-03318'
    plaintiffs:
    - Brightwell Supply, Inc.
    defendants:
    - Dean Massey
    - Massey Builders LLC
    judge: Ruth Okafor
    noticeDate: '2026-12-04'
    hearing:
      date: '2027-01-21'
      time: '13:30'
      room: '4B'
    responseDeadline: '2027-01-07'
    amountClaimed: 48215.6
    summary: A summary judgment motion against a builder is set for hearing.
  faults:
  - name: neighbouring value /hearing/date
    set:
      /hearing/date: '2027-01-07'
    field: /hearing/date
  - name: digit slip /amountClaimed
    set:
      /amountClaimed: 48251.6
    field: /amountClaimed
  - name: neighbouring value /judge
    set:
      /judge: Paul Ferrin
    field: /judge
  - name: null for a printed value /responseDeadline
    set:
      /responseDeadline: null
    field: /responseDeadline
- id: 'court-notice-2'
  spec: *id001
  options:
    locale: en-GB
  text: |
    Notice of Allocation to      In the County Court at Marlbury
    the Small Claims Track
                                 Claim Number   M4QZ81K7
                                 Date           9 November 2026

    MRS JUNE ASHWORTH            1st Claimant
                                 Ref JA/22
    SWIFTFIT KITCHENS LTD        1st Defendant
                                 Ref

    DISTRICT JUDGE HALE has considered the statements of case
    and allocated the claim to the small claims track.

    The hearing will take place at 10:00 AM on 16 February 2027
    at Castle Street, Marlbury and should take no longer than
    2 hours.

    Unless the claimant pays the trial fee of £335.00 the
    claim will be struck out.

    Each party must bring the originals of all documents.

    The court office is open between 9am and 2pm.

    N157
  record:
    court: County Court at Marlbury
    caseNumber: 'M4QZ81K7'
    plaintiffs:
    - June Ashworth
    defendants:
    - Swiftfit Kitchens Ltd
    judge: District Judge Hale
    noticeDate: '2026-11-09'
    hearing:
      date: '2027-02-16'
      time: '10:00'
      room: null
    responseDeadline: null
    amountClaimed: null
    summary: A small claim against a kitchen fitter is listed for trial.
  faults:
  - name: neighbouring value /amountClaimed
    set:
      /amountClaimed: 335
    field: /amountClaimed
  - name: shifted date /hearing/date
    set:
      /hearing/date: '2026-02-16'
    field: /hearing/date
  - name: digit slip /caseNumber
    set:
      /caseNumber: 'M4QZ18K7'
    field: /caseNumber
  - name: invented value /hearing/room
    set:
      /hearing/room: 'Courtroom 7'
    field: /hearing/room
- id: 'court-notice-3'
  spec: *id001
  text: |
    Amtsgericht Lindenau
    Abteilung für Zivilsachen

    Aktenzeichen: 14 C 392/26        Datum: 24.11.2026

    Ladung

    In dem Rechtsstreit
    Wohnbau Erlengrund GmbH          - Klägerin -
    gegen
    Tobias Kranich                   - Beklagter -

    wegen Mietrückstands in Höhe von 3.840,00 €

    ist Termin zur mündlichen Verhandlung bestimmt auf

    Wochentag und Datum      Uhrzeit     Saal
    Dienstag, 09.02.2027     9.15 Uhr    112

    Sie können bis zum 18.12.2026 auf die Klage erwidern.
    Bei Ausbleiben droht ein Ordnungsgeld bis zu 1.000 €.

    Dr. Seibold
    Richterin am Amtsgericht
    Beglaubigt: Mertens, Justizangestellte
  record:
    court: Amtsgericht Lindenau
    caseNumber: '14 C 392/26'
    plaintiffs:
    - Wohnbau Erlengrund GmbH
    defendants:
    - Tobias Kranich
    judge: Dr. Seibold
    noticeDate: '2026-11-24'
    hearing:
      date: '2027-02-09'
      time: '09:15'
      room: '112'
    responseDeadline: '2026-12-18'
    amountClaimed: 3840
    summary: A tenant is summoned over rent arrears.
  faults:
  - name: shifted date /hearing/date
    set:
      /hearing/date: '2027-09-02'
    field: /hearing/date
  - name: wrong scale /amountClaimed
    set:
      /amountClaimed: 3.84
    field: /amountClaimed
  - name: null for a printed value /hearing/room
    set:
      /hearing/room: null
    field: /hearing/room
  - name: neighbouring value /noticeDate
    set:
      /noticeDate: '2026-12-18'
    field: /noticeDate
- id: 'court-notice-4'
  spec: *id001
  options:
    locale: en-US
  text: |
    From: efile@courts.example
    Subject: Activity in Case 3:26-cv-00871

    This is an automatic message. Do not reply.

    Superior Court of Tamarack County

    Notice of Electronic Filing

    The following was entered on 12/10/2026 at 3:47 PM.

    Case Name:       Ortiz et al v. Pelham Transit Corp.
    Case Number:     3:26-cv-00871
    Document Number: 19

    Plaintiffs: Lena Ortiz; Samuel Ortiz
    Defendant:  Pelham Transit Corp.

    Docket Text:
    ORDER Setting Hearing on [15] MOTION to Dismiss.
    Responses due by 1/4/2027. Replies due by 1/11/2027.
    Motion Hearing set for 2/3/2027 09:30 AM by video
    before Judge Martin E. Yoo. (klb)

    Notice has been mailed to: Gail Rudd, Tom Ibsen
  record:
    court: Superior Court of Tamarack County
    caseNumber: '3:26-cv-00871'
    plaintiffs:
    - Lena Ortiz
    - Samuel Ortiz
    defendants:
    - Pelham Transit Corp.
    judge: Martin E. Yoo
    noticeDate: '2026-12-10'
    hearing:
      date: '2027-02-03'
      time: '09:30'
      room: null
    responseDeadline: '2027-01-04'
    amountClaimed: null
    summary: The court schedules a video hearing on a motion to dismiss.
  faults:
  - name: neighbouring value /responseDeadline
    set:
      /responseDeadline: '2027-01-11'
    field: /responseDeadline
  - name: 'dropped row /plaintiffs/1'
    remove:
    - '/plaintiffs/1'
    field: /plaintiffs
  - name: invented value /amountClaimed
    set:
      /amountClaimed: 75000
    field: /amountClaimed
  - name: shifted date /hearing/date
    set:
      /hearing/date: '2027-03-02'
    field: /hearing/date
