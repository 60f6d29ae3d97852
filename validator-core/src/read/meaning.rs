//! What a label can mean, in any language.

macro_rules! meanings {
    ($($variant:ident $name:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Meaning { $($variant,)* }

        /// By the names that label files and `x-meaning` use.
        pub const MEANINGS: &[(&str, Meaning)] = &[$(($name, Meaning::$variant),)*];
    };
}

meanings! {
    Total "total", Subtotal "subtotal", Tax "tax", Discount "discount", Shipping "shipping",
    ServiceCharge "service_charge", Rounding "rounding", Paid "amount_paid", Due "amount_due", Change "change",
    Adjustment "adjustment", OtherAmount "other_amount", Net "net", Gross "gross",
    Quantity "quantity", UnitPrice "unit_price", LineAmount "line_amount", Description "description",
    IssueDate "issue_date", DueDate "due_date", OtherDate "other_date",
    EffectiveDate "effective_date", SigningDate "signing_date", EndDate "end_date", RenewalDate "renewal_date",
    DocumentNumber "document_number", PurchaseOrder "purchase_order", TaxId "tax_id", Iban "iban",
    OtherCode "other_code", Vendor "vendor", Customer "customer", Addressee "addressee", Party "party",
    PaymentTerms "payment_terms", EarlyPayment "early_payment", OnReceipt "on_receipt", EndOfMonth "end_of_month",
    Term "term", Notice "notice", Renewal "renewal", OtherPeriod "other_period", Ahead "ahead", Definition "definition",
    GoverningLaw "governing_law", Incorporation "incorporation",
    Invoice "invoice", CreditNote "credit_note", Receipt "receipt", Contract "contract",
    OtherDocument "other_document", Reference "reference", Annex "annex", Pricing "pricing",
    Illegible "illegible", Currency "currency", Filler "filler",
}

impl Meaning {
    pub fn named(name: &str) -> Option<Self> {
        MEANINGS.iter().find(|(known, _)| *known == name).map(|(_, meaning)| *meaning)
    }
}

/// A set of meanings.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Meanings(u64);

impl Meanings {
    pub const NONE: Self = Self(0);

    pub const fn of(meanings: &[Meaning]) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < meanings.len() {
            bits |= 1 << meanings[index] as u64;
            index += 1;
        }
        Self(bits)
    }

    pub fn has(self, meaning: Meaning) -> bool {
        self.meets(meaning.into())
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Meaning> {
        MEANINGS.iter().map(|(_, meaning)| *meaning).filter(move |meaning| self.has(*meaning))
    }
}

impl From<Meaning> for Meanings {
    fn from(meaning: Meaning) -> Self {
        Self(1 << meaning as u64)
    }
}

/// How surely a label names a meaning. The weakest comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// It may mean something else: "Amount" for the total.
    Possible,
    /// "Total".
    General,
    /// It goes before a general label elsewhere in the document: "Grand total".
    Specific,
}

/// The meanings of a phrase or a label. Each set holds the stronger ones too.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Senses {
    pub possible: Meanings,
    pub general: Meanings,
    pub specific: Meanings,
}

impl Senses {
    pub fn new(meanings: impl Into<Meanings>, strength: Strength) -> Self {
        let meanings = meanings.into();
        let from = |least| if strength >= least { meanings } else { Meanings::NONE };
        Self { possible: meanings, general: from(Strength::General), specific: from(Strength::Specific) }
    }

    pub fn strength(self, meaning: Meaning) -> Option<Strength> {
        [(self.specific, Strength::Specific), (self.general, Strength::General), (self.possible, Strength::Possible)]
            .into_iter()
            .find_map(|(meanings, strength)| meanings.has(meaning).then_some(strength))
    }

    pub fn is_empty(self) -> bool {
        self.possible.is_empty()
    }

    pub fn union(self, other: Self) -> Self {
        let (possible, general) = (self.possible.union(other.possible), self.general.union(other.general));
        Self { possible, general, specific: self.specific.union(other.specific) }
    }

    pub fn intersection(self, kept: Meanings) -> Self {
        Self {
            possible: self.possible.intersection(kept),
            general: self.general.intersection(kept),
            specific: self.specific.intersection(kept),
        }
    }

    pub fn without(self, dropped: impl Into<Meanings>) -> Self {
        self.intersection(self.possible.without(dropped.into()))
    }

    /// The same meanings, none of them more than possible.
    pub fn at_most_possible(self) -> Self {
        Self::new(self.possible, Strength::Possible)
    }
}

/// The kinds of value that labels are read for. A label means something only within its value's family.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Amount,
    /// The dates of a form: issued, due.
    Date,
    /// The dates of an agreement: effective, ending.
    ClauseDate,
    Code,
    Words,
    Duration,
    Law,
}

impl Family {
    pub const ALL: [Family; 7] =
        [Self::Amount, Self::Date, Self::ClauseDate, Self::Code, Self::Words, Self::Duration, Self::Law];

    pub const fn meanings(self) -> Meanings {
        use Meaning::*;
        match self {
            Self::Amount => Meanings::of(&[
                Total,
                Subtotal,
                Tax,
                Discount,
                Shipping,
                ServiceCharge,
                Rounding,
                Paid,
                Due,
                Change,
                Adjustment,
                OtherAmount,
                Net,
                Gross,
                Quantity,
                UnitPrice,
                LineAmount,
            ]),
            Self::Date => Meanings::of(&[IssueDate, DueDate, OtherDate]),
            Self::ClauseDate => Meanings::of(&[EffectiveDate, SigningDate, EndDate, RenewalDate]),
            Self::Code => Meanings::of(&[DocumentNumber, PurchaseOrder, TaxId, Iban, OtherCode]),
            Self::Words => Meanings::of(&[Vendor, Customer, Party, Description]),
            Self::Duration => Meanings::of(&[PaymentTerms, EarlyPayment, Term, Notice, Renewal, OtherPeriod]),
            Self::Law => Meanings::of(&[GoverningLaw, Incorporation]),
        }
    }

    pub fn of(meaning: Meaning) -> Option<Self> {
        Self::ALL.into_iter().find(|family| family.meanings().has(meaning))
    }
}
