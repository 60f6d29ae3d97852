- id: "meeting-email-1"
  spec: &id001
    $schema: "https://json-schema.org/draft/2020-12/schema"
    type: object
    properties:
      title:
        type: string
      organizer:
        type: object
        properties:
          name:
            type: string
          email:
            type: string
        required:
        - name
        - email
        additionalProperties: false
      date:
        type: string
        format: date
        pattern: "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\\
          d|2[0-8])))$"
      startTime:
        type: string
      endTime:
        anyOf:
        - type: string
        - type: 'null'
      location:
        anyOf:
        - type: string
        - type: 'null'
      format:
        type: string
        enum:
        - in_person
        - online
        - hybrid
      rsvpBy:
        anyOf:
        - type: string
          format: date
          pattern: "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\\
            d|2[0-8])))$"
        - type: 'null'
      attendees:
        type: array
        items:
          type: object
          properties:
            name:
              type: string
          required:
          - name
          additionalProperties: false
    required:
    - title
    - organizer
    - date
    - startTime
    - endTime
    - location
    - format
    - rsvpBy
    - attendees
    additionalProperties: false
  options:
    locale: en-GB
  text: |
    From: Miriam Oakes <m.oakes@example.org>
    To: Tom Haverill; Sunita Rao; Pavel Dunmore
    Sent: 14 December 2026 09:12
    Subject: Budget review

    Hi all,

    The session we had pencilled in for 12 January 2027 has moved.
    We will now meet on Thursday 21 January 2027 from 14:00 to 15:30
    in the Linden Room, as the Cedar Room is being painted.

    Please tell me by 8 January 2027 whether you can come.
    Bring your figures for the third quarter.

    Thanks,
    Miriam
    Finance Office, ext. 2241
  record:
    title: Budget review
    organizer:
      name: Miriam Oakes
      email: m.oakes@example.org
    date: "2027-01-21"
    startTime: "14:00"
    endTime: "15:30"
    location: Linden Room
    format: in_person
    rsvpBy: "2027-01-08"
    attendees:
    - name: Tom Haverill
    - name: Sunita Rao
    - name: Pavel Dunmore
  faults:
  - name: wrong value in date
    set:
      /date: "2027-01-12"
    field: /date
  - name: 'swapped: endTime and startTime'
    set:
      /startTime: "15:30"
      /endTime: "14:00"
    field: /startTime
  - name: wrong value in location
    set:
      /location: Cedar Room
    field: /location
  - name: null for printed rsvpBy
    set:
      /rsvpBy: null
    field: /rsvpBy
  - name: shifted date rsvpBy
    set:
      /rsvpBy: "2027-01-13"
    field: /rsvpBy
  - name: identifier slip endTime
    set:
      /endTime: "15:60"
    field: /endTime
  - name: row dropped
    remove:
    - "/attendees/2"
    field: /attendees
  also:
  - name: upper case
    set:
      "/attendees/1/name": SUNITA RAO
- id: "meeting-email-2"
  spec: *id001
  options:
    locale: en-US
  text: |
    You have been invited to an event

    **Vendor onboarding kickoff**

    When
    Tuesday, February 9, 2027, 10:30 AM (Central)

    Organizer
    Grant Isley (gisley@example.com)

    Guests
    - Wanda Kessler
    - Luis Arriaga
    - Bao Tranter

    Video call only. Meeting ID 884 2170 5531
    Invitation sent December 18, 2026. Help: support@example.com
  record:
    title: Vendor onboarding kickoff
    organizer:
      name: Grant Isley
      email: gisley@example.com
    date: "2027-02-09"
    startTime: "10:30"
    endTime: null
    location: null
    format: online
    rsvpBy: null
    attendees:
    - name: Wanda Kessler
    - name: Luis Arriaga
    - name: Bao Tranter
  faults:
  - name: wrong value in organizer/email
    set:
      /organizer/email: support@example.com
    field: /organizer/email
  - name: invented for null endTime
    set:
      /endTime: "11:30"
    field: /endTime
  - name: wrong value in date
    set:
      /date: "2026-12-18"
    field: /date
  - name: wrong value in organizer/name
    set:
      /organizer/name: Wanda Kessler
    field: /organizer/name
  - name: shifted date date
    set:
      /date: "2027-02-03"
    field: /date
  - name: "misspelt attendees/1/name"
    set:
      "/attendees/1/name": Luis Arrnaga
    field: "/attendees/1/name"
  - name: row dropped
    remove:
    - "/attendees/2"
    field: /attendees
  also:
  - name: upper case
    set:
      "/attendees/1/name": LUIS ARRIAGA
- id: "meeting-email-3"
  spec: *id001
  options:
    locale: fr-FR
  text: |
    De : Corinne Valadier <c.valadier@example.fr>
    Envoyé : 21 décembre 2026
    Objet : Assemblée générale annuelle

    Bonjour à tous,

    Date :          28 janvier 2027
    Début :         18:30
    Fin :           20:45
    Lieu :          Salle des Tilleuls (ou en visioconférence)
    Participants :  Hugo Brémont, Salomé Tessier, Yanis Belkacem

    Merci de répondre avant le 15 janvier 2027.
    Le compte rendu du 29 janvier 2026 est joint.

    Bien cordialement,
    Corinne
  record:
    title: Assemblée générale annuelle
    organizer:
      name: Corinne Valadier
      email: c.valadier@example.fr
    date: "2027-01-28"
    startTime: "18:30"
    endTime: "20:45"
    location: Salle des Tilleuls
    format: hybrid
    rsvpBy: "2027-01-15"
    attendees:
    - name: Hugo Brémont
    - name: Salomé Tessier
    - name: Yanis Belkacem
  faults:
  - name: 'swapped: rsvpBy and date'
    set:
      /date: "2027-01-15"
      /rsvpBy: "2027-01-28"
    field: /date
  - name: wrong value in startTime
    set:
      /startTime: "18:00"
    field: /startTime
  - name: "wrong value in attendees/1/name"
    set:
      "/attendees/1/name": Sandrine Moreau
    field: "/attendees/1/name"
  - name: null for printed endTime
    set:
      /endTime: null
    field: /endTime
  - name: shifted date rsvpBy
    set:
      /rsvpBy: "2027-01-25"
    field: /rsvpBy
  - name: identifier slip startTime
    set:
      /startTime: "18:80"
    field: /startTime
  - name: misspelt organizer/name
    set:
      /organizer/name: Cornnne Valadier
    field: /organizer/name
  - name: row dropped
    remove:
    - "/attendees/0"
    field: /attendees
  also:
  - name: upper case
    set:
      "/attendees/2/name": YANIS BELKACEM
