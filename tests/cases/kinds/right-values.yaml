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
- id: hours of a clinic
  spec:
    properties:
      start_time: {type: string}
      end_time: {type: string}
      doors_open: {type: string}
      pick_up_time: {type: string}
      last_entry: {type: string}
  text: "Appointment on 3 March 2027, 2:15–3:00 pm\nDoors open 7.30\nPick-up at noon\nLast entry 18h45"
  record: {start_time: "14:15", end_time: "15:00", doors_open: "07:30", pick_up_time: "12:00", last_entry: "18:45"}
  faults:
    - {name: other minutes, set: {/start_time: "14:45"}, field: /start_time}
- id: a range with one half of the day
  spec:
    properties:
      workshop_start: {type: string}
      workshop_end: {type: string}
      dinner_start: {type: string}
      dinner_end: {type: string}
  text: "Workshop, 9-11am\nDinner from 7 to 9:30 p.m."
  record: {workshop_start: "09:00", workshop_end: "11:00", dinner_start: "19:00", dinner_end: "21:30"}
- id: cheques in words
  spec: {properties: {payee: {type: string}, amount: {type: number}}}
  text: "Pay to the order of Lena Voss\nTwo thousand four hundred six and 35/100 dollars"
  record: {payee: Lena Voss, amount: 2406.35}
  faults:
    - {name: other cents, set: {/amount: 2406.53}, field: /amount}
- id: sums in words of other languages
  spec: {properties: {rent: {type: number}, deposit: {type: number}, penalty: {type: number}}}
  text: |
    Loyer : mille deux cent cinquante euros
    Kaution: dreitausendsechshundert Euro
    Multa: doscientos treinta euros
  record: {rent: 1250, deposit: 3600, penalty: 230}
  faults:
    - {name: another sum, set: {/deposit: 3060}, field: /deposit}
- id: a sum in Chinese capitals
  spec: {properties: {amount: {type: number}}}
  text: "收据\n金额（大写）：人民币壹万贰仟叁佰元整"
  record: {amount: 12300}
  faults:
    - {name: another sum, set: {/amount: 13200}, field: /amount}
- id: rupees in words and in short
  spec: {properties: {sale_price: {type: number}, loan: {type: number}, stamp_duty: {type: number}}}
  text: |
    Sale price: Rupees Forty Five Lakh Twenty Thousand only
    Loan: ₹1.2 Cr
    Stamp duty: Rs. 2.5 lakhs
  record: {sale_price: 4520000, loan: 12000000, stamp_duty: 250000}
  faults:
    - {name: as millions, set: {/stamp_duty: 2500000}, field: /stamp_duty}
- id: short forms in addresses and titles
  spec:
    properties:
      title: {type: string}
      department: {type: string}
      address: {type: string}
      origin: {type: string}
      dose: {type: string}
  text: |
    Robt. Lane Jr., Asst. Prof., Dept. of Chemistry
    18 N. Maple Ave., Apt 4, Ft. Worth, TX 76102
    Made in the U.A.E.
    Dose: 50 mcg
  record:
    title: Assistant Professor
    department: Department of Chemistry
    address: "18 North Maple Avenue, Apartment 4, Fort Worth, Texas 76102"
    origin: United Arab Emirates
    dose: "50 µg"
  faults:
    - {name: another unit, set: {/dose: "50 mg"}, field: /dose}
- id: short forms of streets abroad
  spec: {properties: {delivery_address: {type: string}, paris_office: {type: string}, murcia_office: {type: string}}}
  text: |
    Lieferadresse: Hauptstr. 12, 50667 Köln
    Adresse : 4 bd Voltaire, 75011 Paris
    Dirección: Avda. Libertad 9, Murcia
  record:
    delivery_address: "Hauptstraße 12, 50667 Köln"
    paris_office: "4 boulevard Voltaire, 75011 Paris"
    murcia_office: "Avenida Libertad 9, Murcia"
- id: names that grammar bends
  spec: {properties: {school: {type: string}, city: {type: string}, holder: {type: string}}}
  text: |
    Zeugnis der Freien Hochschule Bremen
    Wohnhaft w Krakowie, wystawiono dla Anny Nowakowskiej
    Vystaveno v Praze
  record: {school: Freie Hochschule Bremen, city: "Kraków", holder: Anna Nowakowska}
  faults:
    - {name: another holder, set: {/holder: Anna Nowacka}, field: /holder}
- id: a bent name in Russian
  spec: {properties: {name: {type: string}, city: {type: string}}}
  text: "Договор заключён с Иваном Петровым в городе Москве"
  record: {name: "Иван Петров", city: "Москва"}
- id: prices on a shelf
  spec: {properties: {cheese: {type: number}, wine: {type: number}}}
  text: "Fromage   4€35\nVin       $12⁹⁹"
  record: {cheese: 4.35, wine: 12.99}
  faults:
    - {name: a hundredfold, set: {/wine: 1299}, field: /wine}
- id: soft hyphens in a balance and a day
  spec: {properties: {balance: {type: number}, date: {type: string, format: date}}}
  text: "Balance: \u00ad57.20\nDate: 2026\u00ad11\u00ad08"
  record: {balance: -57.2, date: "2026-11-08"}
  faults:
    - {name: a lost sign, set: {/balance: 57.2}, field: /balance}
- id: radicals in a name and a day
  spec: {properties: {issue_date: {type: string, format: date}, name: {type: string}}}
  text: "発⾏⽇ 2026年4⽉9⽇\n⽒名 ⼭⽥ ⼤介"
  record: {issue_date: "2026-04-09", name: "山田 大介"}
- id: more calendars
  spec:
    properties:
      thai: {type: string, format: date}
      japanese: {type: string, format: date}
      taiwanese: {type: string, format: date}
      persian: {type: string, format: date}
  text: "วันที่ 5 ก.พ. 2569\n交付 H31.4.26\n中華民國114年12月3日\nتاریخ ۱۴۰۴/۰۷/۱۵"
  record: {thai: "2026-02-05", japanese: "2019-04-26", taiwanese: "2025-12-03", persian: "2025-10-07"}
  faults:
    - {name: a day off, set: {/persian: "2025-10-08"}, field: /persian}
    - {name: another year, set: {/japanese: "2018-04-26"}, field: /japanese}
- id: days named from a letter
  spec:
    properties:
      shipped: {type: string, format: date}
      arrival: {type: string, format: date}
      call_date: {type: string, format: date}
  text: |
    Date: Tuesday 9 February 2027
    The parcel left yesterday, and will reach you the day after tomorrow. Please reply by next Friday. We will call in two weeks.
  record: {shipped: "2027-02-08", arrival: "2027-02-11", call_date: "2027-02-23"}
  faults:
    - {name: no such day, set: {/shipped: "2027-01-20"}, field: /shipped}
- id: tomorrow in German
  spec: {properties: {visit_date: {type: string, format: date}}}
  text: "Berlin, 14.01.2027\nDer Techniker kommt morgen."
  record: {visit_date: "2027-01-15"}
- id: minor units by description
  spec:
    properties:
      total: {type: integer, description: Total in the smallest unit of the currency}
      shipping: {type: integer, description: "Shipping, in US cents"}
  text: "Order 77\nShipping  $4.95\nTotal  $61.40"
  record: {total: 6140, shipping: 495}
  faults:
    - {name: in dollars times ten, set: {/total: 614}, field: /total}
- id: a page of glyph codes
  spec: {properties: {total: {type: number}}}
  text: |
    (cid:12)(cid:7)(cid:31)(cid:9) (cid:3)(cid:18)(cid:44)
    (cid:5)(cid:5)(cid:61) (cid:20)(cid:21)(cid:17)(cid:19)(cid:19)
  record: {total: 12}
  expect: {verdict: review}
- id: times on a ticket
  spec:
    properties:
      departure_time: {type: string}
      arrival_time: {type: string}
      check_in_from: {type: string}
      quiet_from: {type: string}
      doors: {type: string}
      show: {type: string}
  text: |
    Dep 0645  Arr 11.20am
    Check-in 3-8 PM
    Quiet hours 10pm to 7am
    Einlass 19 Uhr, Beginn 20.30 Uhr
  record:
    departure_time: "06:45"
    arrival_time: "11:20"
    check_in_from: "15:00"
    quiet_from: "22:00"
    doors: "19:00"
    show: "20:30"
- id: times in words and in Japanese
  spec: {properties: {begin: {type: string}, finish: {type: string}}}
  text: "開始 午後3時15分\nEnds at midnight"
  record: {begin: "15:15", finish: "00:00"}
- id: counts and sums in words
  spec: {properties: {rent: {type: number}, keys: {type: number}, interest_rate: {type: number}}}
  text: |
    The tenant pays fifteen hundred dollars a month, a deposit of one and a half thousand, and keeps a dozen keys. The price is three quarters of a million dollars. Interest is four and one-half percent.
  record: {rent: 1500, keys: 12, interest_rate: 4.5}
- id: more short forms
  spec:
    properties:
      hospital: {type: string}
      title: {type: string}
      company: {type: string}
      state: {type: string}
      country: {type: string}
  text: |
    Mt. Sinai Med. Ctr., 1 Gustave Pl, NYC
    Jos. Marlow, VP Eng., Acme Intl Corp.
    St. Paul, Minn.
    Origin: P.R. China
  record:
    hospital: Mount Sinai Medical Center
    title: Vice President Engineering
    company: Acme International Corporation
    state: Minnesota
    country: China
- id: provinces and states by their codes
  spec: {properties: {ship_to_province: {type: string}, bill_to_state: {type: string}}}
  text: "Ship to: 9 King St W, Hamilton, ON L8P 1A1\nBill to: 4 George St, Sydney NSW 2000"
  record: {ship_to_province: Ontario, bill_to_state: New South Wales}
- id: Greek mu and the micro sign
  spec: {properties: {dose: {type: string}, unit: {type: string}}}
  text: "Vitamin D 25 μg\nCreatinine 80 umol/L"
  record: {dose: "25 µg", unit: "µmol/L"}
- id: crores in a notice
  spec: {properties: {cost: {type: number}, emd: {type: number}, fee: {type: number}}}
  text: "Project cost Rs 12.75 crore; EMD of ₹ 8,50,000/-; fee 1.5 Lac"
  record: {cost: 127500000, emd: 850000, fee: 150000}
  faults:
    - {name: a tenth, set: {/cost: 12750000}, field: /cost}
- id: cents in a superscript tag
  spec: {properties: {price: {type: number}, promo: {type: number}}}
  text: "Price: $24<sup>99</sup>\nPromo 3€05"
  record: {price: 24.99, promo: 3.05}
- id: eras in short
  spec:
    properties:
      a: {type: string, format: date}
      b: {type: string, format: date}
      c: {type: string, format: date}
      d: {type: string, format: date}
  text: "領収日 R6/3/5\n民國 113.07.09\nลงวันที่ 12/08/2567\n令和元年5月1日"
  record: {a: "2024-03-05", b: "2024-07-09", c: "2024-08-12", d: "2019-05-01"}
- id: a Persian month by name
  spec: {properties: {issue_date: {type: string, format: date}}}
  text: "تاریخ صدور: ۲۵ اسفند ۱۴۰۳"
  record: {issue_date: "2025-03-15"}
- id: a date that wraps beside a column
  spec: {properties: {hearing_date: {type: string, format: date}}}
  text: |
    The hearing is set for 17        Parking is free for all
    September 2027 in room 4.        visitors after six.
  record: {hearing_date: "2027-09-17"}
- id: "weekdays from an e-mail"
  spec:
    properties:
      meeting_date: {type: string, format: date}
      report_due: {type: string, format: date}
      flight_date: {type: string, format: date}
      invoice_on: {type: string, format: date}
  text: |
    Sent: Monday, March 8, 2027 9:02 AM
    Can we meet this Thursday? The report is due next Monday, and I fly tonight. Invoice follows in 3 days.
  record: {meeting_date: "2027-03-11", report_due: "2027-03-15", flight_date: "2027-03-08", invoice_on: "2027-03-11"}
- id: tomorrow in French and Spanish
  spec: {properties: {delivery_date: {type: string, format: date}}}
  text: "Paris, le 2 avril 2027\nLa livraison aura lieu demain."
  record: {delivery_date: "2027-04-03"}
- id: a rent for the year
  spec: {properties: {monthly_rent: {type: number}, annual_rent: {type: number}}}
  text: "Monthly rent: $1,150\nTerm: 12 months"
  record: {monthly_rent: 1150, annual_rent: 13800}
- id: nights worked out
  spec:
    properties:
      check_in: {type: string, format: date}
      check_out: {type: string, format: date}
      nights: {type: number}
  text: "Check-in 4 May 2027\nCheck-out 9 May 2027"
  record: {check_in: "2027-05-04", check_out: "2027-05-09", nights: 5}
- id: opening hours in short
  spec:
    properties:
      weekday_open: {type: string}
      weekday_close: {type: string}
      saturday_close: {type: string}
      lunch_end: {type: string}
  text: "Open Mon–Fri 9–5\nSat 10am–1.30pm\nLunch 12:30–1:15"
  record: {weekday_open: "09:00", weekday_close: "17:00", saturday_close: "13:30", lunch_end: "13:15"}
- id: a time with seconds and a zone
  spec: {properties: {logged: {type: string}, kick_off: {type: string}}}
  text: "Logged 4:05:09 PM EST\nKick-off at 7 o'clock in the evening"
  record: {logged: "16:05:09", kick_off: "19:00"}
- id: sums in words on a deed
  spec: {properties: {price: {type: number}, fee: {type: number}, german: {type: number}, italian: {type: number}}}
  text: |
    for the sum of ONE HUNDRED TWENTY-FIVE THOUSAND AND NO/100 DOLLARS
    and a fee of Ninety-Nine Pounds and Fifty Pence
    und zwölftausendfünfhundert Euro
    e duemilatrecento euro
  record: {price: 125000, fee: 99.5, german: 12500, italian: 2300}
- id: degrees and firms in short
  spec:
    properties:
      title: {type: string}
      role: {type: string}
      company: {type: string}
      state: {type: string}
      school: {type: string}
  text: |
    Dr. Wm. Ames, Sr. Software Dev., Univ. of Wisc.
    Gen. Mgr., Northern Elec. Co.
    P.O. Box 12, Sault Ste. Marie, MI
  record:
    title: Senior Software Developer
    role: General Manager
    company: Northern Electric Company
    state: Michigan
    school: University of Wisconsin
- id: countries by their initials
  spec:
    properties:
      origin_country: {type: string}
      destination_country: {type: string}
      transit_country: {type: string}
      buyer_country: {type: string}
  text: "Origin: ROK\nDestination: U.K.\nTransit: UAE\nBuyer in the PRC"
  record:
    origin_country: South Korea
    destination_country: United Kingdom
    transit_country: United Arab Emirates
    buyer_country: China
- id: thousands by a letter
  spec:
    properties:
      salary: {type: number}
      budget: {type: number}
      grant: {type: number}
      fund: {type: number}
      sales: {type: number}
  text: "Salary: $85k\nBudget: €1.2M\nGrant: 3,5 Mio. EUR\nFund: £2bn\n売上 3億2000万円"
  record: {salary: 85000, budget: 1200000, grant: 3500000, fund: 2000000000, sales: 320000000}
- id: a dash for no cents
  spec: {properties: {price: {type: number}, deposit: {type: number}, fee: {type: number}}}
  text: "Preis: 49,– €\nDepot Fr. 120.–\nRs. 4,500/-"
  record: {price: 49, deposit: 120, fee: 4500}
- id: days of the week in passing
  spec:
    properties:
      failed_on: {type: string, format: date}
      visit: {type: string, format: date}
      part_due: {type: string, format: date}
      bill_due: {type: string, format: date}
  text: |
    Wednesday, 10 March 2027
    The boiler failed last Friday and again this morning. An engineer comes on Monday; the part is due a week from today, and the bill at the end of the month.
  record: {failed_on: "2027-03-05", visit: "2027-03-15", part_due: "2027-03-17", bill_due: "2027-03-31"}
- id: an era by its initial with slashes
  spec: {properties: {issue_date: {type: string, format: date}, birth_date: {type: string, format: date}}}
  text: "発行日 R07/04/01\n有効期限 令和9年3月末日\n生年月日 S58.12.3"
  record: {issue_date: "2025-04-01", birth_date: "1983-12-03"}
- id: a Thai year by two names
  spec: {properties: {issue_date: {type: string, format: date}, expiry_date: {type: string, format: date}}}
  text: "ออกให้ ณ วันที่ ๑๕ มกราคม พ.ศ. ๒๕๖๘\nExpires 14 Jan B.E. 2573"
  record: {issue_date: "2025-01-15", expiry_date: "2030-01-14"}
- id: the state of an address
  spec: {properties: {site_address: {type: string}, office_address: {type: string}}}
  text: "Site address: 88 Mill Road, Salem, Oregon 97301\nOffice address: 5 Pier Avenue, Dover, NH"
  record: {site_address: "88 Mill Rd, Salem, OR 97301", office_address: "5 Pier Ave, Dover, New Hampshire"}
  also: [{name: left out, set: {/site_address: "88 Mill Rd, Salem 97301"}}]
  faults:
    - {name: another code, set: {/site_address: "88 Mill Rd, Salem, MA 97301"}, field: /site_address}
    - {name: another name, set: {/office_address: "5 Pier Ave, Dover, Delaware"}, field: /office_address}
- id: two codes under a double key
  spec: {properties: {trailer: {type: string}, seal: {type: string}, invoice_number: {type: string}}}
  text: "Invoice/Rechnung: RE-2026/004417\nTrailer/Seal: TRLU5520917/ZK401186"
  record: {trailer: TRLU5520917, seal: ZK401186, invoice_number: RE-2026/004417}
  faults:
    - {name: half of one identifier, set: {/invoice_number: RE-2026}, field: /invoice_number}
    - {name: a part of one code, set: {/seal: "401186"}, field: /seal}
- id: an amount is no code, reason or address
  spec: {properties: {rebate_code: {type: [string, "null"]}, surcharge_reason: {type: [string, "null"]}, tariff_code: {type: [string, "null"]}}}
  text: "Rebate   4.00\nSurcharge   $12\nTariff code: 8471.30"
  record: {rebate_code: null, surcharge_reason: null, tariff_code: "8471.30"}
  faults: [{name: a code that looks like an amount, set: {/tariff_code: null}, field: /tariff_code}]
- id: a rate for the days between two dates
  spec: {properties: {charge: {type: number}, collected: {type: string, format: date}, returned: {type: string, format: date}, daily_rate: {type: number}}}
  text: "Van hire\nCollected 9 March 2026\nReturned 13 March 2026\nDaily rate 62.00"
  record: {charge: 248, collected: 2026-03-09, returned: 2026-03-13, daily_rate: 62}
  faults: [{name: follows from nothing, set: {/charge: 284}, field: /charge}]
- id: another period on the line of the terms
  spec: {properties: {payment_terms_days: {type: integer}}}
  text: "Payment terms: 21 days. Breakages must be notified within 5 days."
  record: {payment_terms_days: 21}
  faults: [{name: the other period, set: {/payment_terms_days: 5}, field: /payment_terms_days}]
- id: another period in the sentence of the terms
  spec: {properties: {payment_terms_days: {type: integer}}}
  text: "Payment terms: 21 days; breakages to be notified within 5 days"
  record: {payment_terms_days: 21}
