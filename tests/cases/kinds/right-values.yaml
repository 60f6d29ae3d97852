# Right values are not refused, and their wrong neighbours are.
- id: times
  spec: {properties: {starts: {type: string}, ends: {type: string}, doors: {type: string}, lunch: {type: string}}}
  text: "The talk runs 4-5:30pm. Doors open at 3:45, and we eat at noon."
  record: {starts: "16:00", ends: "17:30", doors: "15:45:00", lunch: "12:00"}
  also: [{name: with their halves, set: {/starts: "4:00 PM", /doors: "3:45 pm"}}]
  faults: [{name: the morning, set: {/ends: "05:30"}, field: /ends}, {name: another minute, set: {/doors: "15:15"}, field: /doors}]
- id: amounts in words
  spec: {properties: {price: {type: number}, deposit: {type: number}, rooms: {type: integer}}}
  text: The buyer pays Ninety-Four Thousand Five Hundred Dollars, of which one thousand two hundred and 50/100 dollars now, for eleven rooms.
  record: {price: 94500, deposit: 1200.5, rooms: 11}
  faults: [{name: a part of it, set: {/price: 94000}, field: /price}]
- id: a total in words
  spec: receipt
  options: {partial: true}
  text: "Quittung\nBetrag: vierhundertzwanzig Euro"
  record: {stated_total: 420}
- id: abbreviations
  spec: {properties: {title: {type: string}, office: {type: string}, state: {type: string}, made_in: {type: string}, dose: {type: string}, role: {type: string}, person: {type: string}}}
  text: |
    Title: Senior Account Manager
    Office: 40 North Juniper Drive, Suite 9, Salem, Oregon 97301
    Licensed in Nevada
    Made in the People's Republic of China
    Dose: 50 μg
    Role: Chief Financial Officer
    Person: Abel Stone Jr.
  record: {title: Sr. Account Mgr, office: "40 N Juniper Dr, Ste 9, Salem, OR 97301", state: NV, made_in: PRC, dose: 50 ug, role: CFO, person: Abel Stone Junior}
  also: [{name: micro in letters, set: {/dose: 50 mcg}}, {name: the micro sign, set: {/dose: 50 µg}}]
  faults:
    - {name: another state, set: {/state: NE}, field: /state}
    - {name: milli, set: {/dose: 50 mg}, field: /dose}
    - {name: junior, set: {/title: Jr. Account Mgr}, field: /title}
- id: abbreviations written out
  spec: {properties: {title: {type: string}, state: {type: string}, governing_law: {type: string}, street: {type: string}}}
  text: "Title: Sr. Engineer\nStreet: 12 Elm St\nMadison, WI 53703\nThis is governed by the laws of the PRC."
  record: {title: Senior Engineer, state: Wisconsin, governing_law: China, street: 12 Elm Street}
- id: lakh and crore
  spec: {properties: {price: {type: number}, salary: {type: number}, grant: {type: number}, fund: {type: number}}}
  text: "Price: Rs. 1.25 crores\nSalary: INR 18 lakh\nGrant: ₹4.5L\nFund: 12 Cr"
  record: {price: 12500000, salary: 1800000, grant: 450000, fund: 120000000}
  faults: [{name: as millions, set: {/salary: 18000000}, field: /salary}]
- id: cents set apart
  spec: {properties: {lamp: {type: number}, sofa: {type: number}, rug: {type: number}, vase: {type: number}}}
  text: "Lamp: £8⁵⁰\nSofa: 1 249€90\nRug: $1,120<sup>75</sup>\nVase: 19.²⁵"
  record: {lamp: 8.5, sofa: 1249.9, rug: 1120.75, vase: 19.25}
  faults: [{name: run together, set: {/lamp: 850}, field: /lamp}, {name: cents lost, set: {/vase: 19}, field: /vase}]
- id: soft hyphens
  spec: {properties: {change: {type: number}, valid_from: {type: string, format: date}, part: {type: string}}}
  text: "Change: \u00ad€7.20\nValid from: 28\u00ad02\u00ad2026\nPart: Dreh\u00admoment\u00adschlüssel"
  record: {change: -7.2, valid_from: "2026-02-28", part: Drehmomentschlüssel}
- id: radicals
  spec: invoice
  options: {partial: true}
  text: "株式会社⼭⽥⼯業\n発⾏⽇ 2026年9⽉2⽇\n合計⾦額 8,800円"
  record: {vendor_name: 株式会社山田工業, invoice_date: "2026-09-02", stated_total: 8800}
- id: calendars
  spec: {properties: {days: {type: array, items: {type: string, format: date}}}}
  text: |
    วันที่ ๕ มกราคม ๒๕๖๙
    ครบกำหนด 21/07/69
    支払期限 H31/4/26
    納品日 R6年12月3日
    契約日 令和七年三月十五日
    民國 114.11.30
    تاریخ ۲۲ بهمن ۱۴۰۴
    سررسید 30/07/1404
  record: {days: ["2026-01-05", "2026-07-21", "2019-04-26", "2024-12-03", "2025-03-15", "2025-11-30", "2026-02-11", "2025-10-22"]}
  faults: [{name: an era as a year, set: {/days/3: "2006-12-03"}, field: /days/3}]
- id: dates wrapped in columns
  spec: {properties: {signed: {type: string, format: date}, opens: {type: string, format: date}, closes: {type: string, format: date}}}
  text: |
    The parties signed this on 9        The shop is to be open by March
    February 2026 in the town hall.     16, 2027 and is to close on 3 June
    Each keeps one copy of it.          2031 at the latest.
  record: {signed: "2026-02-09", opens: "2027-03-16", closes: "2031-06-03"}
  faults: [{name: another year, set: {/closes: "2027-06-03"}, field: /closes}]
- id: days from the document's own
  spec: {properties: {visit: {type: string, format: date}, review: {type: string, format: date}, call: {type: string, format: date}}}
  text: "Sent: Tuesday, 12 May 2026\nI will come tomorrow, ring you on Friday, and we can go over it in two weeks."
  record: {visit: "2026-05-13", review: "2026-05-26", call: "2026-05-15"}
  faults: [{name: no such day, set: {/visit: "2026-05-14"}, field: /visit}]
- id: cents by description
  spec: {properties: {charge: {type: integer, description: "The charge, in minor units"}, tip: {type: integer, description: Tip (cents)}, fee: {type: number, description: Dollars and cents}}}
  text: "Charge: $19.99\nTip: $3.00\nFee: $2.50"
  record: {charge: 1999, tip: 300, fee: 2.5}
  faults: [{name: in dollars, set: {/tip: 3}, field: /tip}]
- id: worked out
  spec: {properties: {nights: {type: integer}, check_in: {type: string}, check_out: {type: string}, rate: {type: number}, guests: {type: integer}, cost_of_stay: {type: number}}}
  text: "Check in: 3 March 2026\nCheck out: 7 March 2026\nRate: 85.00\nGuests: 2"
  record: {nights: 4, check_in: "2026-03-03", check_out: "2026-03-07", rate: 85, guests: 2, cost_of_stay: 170}
  faults: [{name: from nothing, set: {/cost_of_stay: 412}, field: /cost_of_stay}]
- id: codes for glyphs
  spec: {properties: {name: {type: string}}}
  text: "(cid:51)(cid:68)(cid:92) (cid:20)(cid:19)\n(cid:55)(cid:82) Page 1"
  record: {name: Alba}
  expect: {verdict: review, code: ILLEGIBLE}
- id: one glyph lost
  spec: {properties: {name: {type: string}}}
  text: "(cid:127) Name: Alba\n(cid:127) Joined in spring"
  record: {name: Alba}
