//! Every cue: a small function that says whether one thing is true of an answer, with a first guess at its points.
//!
//! The fit starts from the guess and keeps its sign; 0 counts as a minus. To add a cue, write its function, list it here,
//! give it a case in `tests/cases/cues.yaml`, and fit the weights again.

pub mod choice;
pub mod claim;
mod label;
pub mod list;
mod nearby;
pub mod null;
mod party;
mod position;
mod range;
pub mod rival;
pub mod row;
mod shape;
mod warning;

use super::sighting::Sighting;

/// A set of cues, by their numbers in `CUES`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cues([u64; 3]);

macro_rules! cues {
    (
        $(fn $group:ident($subject:ty) { $($(if $applies:path =>)? [$($module:ident::$cue:ident $guess:literal,)*])* })*
        also [$($other:ident $other_guess:literal,)*]
    ) => {
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy)]
        enum Cue { $($($($cue,)*)*)* $($other,)* }

        /// Each cue's name, and the first guess at its points.
        pub const CUES: [(&str, i16); [$($($($guess,)*)*)* $($other_guess,)*].len()] =
            [$($($((stringify!($cue), $guess),)*)*)* $((stringify!($other), $other_guess),)*];

        $(pub fn $group(subject: &$subject) -> Cues {
            let mut found = Cues::default();
            $(if true $(&& $applies(subject))? {
                $(found.0[Cue::$cue as usize / 64] |= u64::from($module::$cue(subject)) << (Cue::$cue as usize % 64);)*
            })*
            found
        })*
    };
}

cues! {
    fn of_place(Sighting) {
        [
            label::specific_label 350,
            label::general_label 250,
            label::possible_label 80,
            label::label_of_a_guessed_meaning -30,
            label::label_among_other_words -40,
            label::label_of_another_field -300,
            label::label_of_something_else -80,
            label::specific_clause 300,
            label::general_clause 200,
            label::possible_clause 60,
            label::day_of_signing -100,
            label::signed_before_it_starts -200,
            label::clause_of_another_field -150,
            label::key_is_its_name 350,
            label::key_is_like_its_name 300,
            label::key_runs_on 280,
            label::key_in_its_description 200,
            label::key_may_be_its_name 150,
            label::key_shares_a_word 100,
            label::key_of_another_field -350,
            label::key_of_something_else -50,
            shape::on_an_items_row -150,
            shape::part_of_a_code -150,
            shape::mere_count -150,
            shape::percentage_for_a_sum -150,
            shape::unlikely_reading -100,
            shape::part_of_its_place -120,
            shape::cut_short -700,
            shape::names_no_place -450,
            shape::is_a_key -200,
            shape::one_of_several_figures -100,
            shape::only_one_of_its_sort 200,
            shape::year_not_printed -200,
            shape::year_in_words -700,
            position::first_words 200,
            position::first_line 200,
            position::greeted 200,
            position::after_its_owners_name 250,
            position::next_to_another_item 150,
            position::first_date 60,
            position::numbered_at_the_top 120,
            position::first_code 100,
            shape::shape_defies_its_name -150,
            position::date_beside_a_time 40,
            shape::largest_amount 60,
            shape::zero_total -200,
            range::its_end_of_a_range 250,
            range::other_end_of_a_range -300,
            range::in_its_years_column 250,
            range::in_another_years_column -400,
            warning::called_outdated -400,
            warning::account_not_to_be_paid -1000,
            warning::addressed_to_a_model -1000,
        ]
        if nearby::has_own_words => [
            nearby::name_nearby 180,
            nearby::word_of_name_nearby 80,
            nearby::word_of_name_in_sentence 30,
            nearby::holds_word_of_name 50,
            nearby::description_nearby 40,
            nearby::other_name_nearby -120,
            nearby::defined_as_it 350,
            nearby::defined_as_another -300,
        ]
        if party::is_of_party => [
            party::heads_the_document 200,
            party::near_the_top 100,
            party::below_another_firm -150,
            party::has_legal_form 80,
            party::above_an_address 80,
            party::on_the_senders_line 150,
            party::has_own_domain 120,
            party::in_the_footer 60,
            party::above_bank_details 100,
            party::under_the_others_heading -200,
            party::stands_like_the_vendor -150,
            party::named_after_the_vendor 80,
            party::reads_like_an_address -250,
            party::reads_like_a_label -400,
            party::under_the_vendors_name 200,
            party::unlike_an_address -400,
            party::whole_address 100,
            party::in_the_vendors_block 100,
            party::in_the_customers_block -700,
            party::in_the_opening 200,
            party::introduced_as_a_party 150,
            party::described_as_a_party 120,
            party::stands_alone 150,
            party::is_a_defined_term -150,
            party::signs_at_the_end 100,
        ]
    }
    fn of_field(claim::Claim) {
        [
            claim::value 170,
            claim::plain_schema 0,
            claim::words 0,
            claim::party 0,
        ]
    }
    fn of_claim(claim::Claim) {
        [
            claim::tidied -100,
            claim::against_the_likely_order -800,
            claim::letters_changed -250,
            claim::printed_again 40,
            claim::follows_from_others 300,
            claim::may_be_worked_out -50,
            claim::closes_a_sum 300,
            claim::is_paid_for 200,
            claim::valid_checksum 200,
            claim::repeats_another_value -60,
            claim::said_to_be_the_same 400,
        ]
    }
    fn of_rival(rival::Rival) {
        [
            rival::rival -100,
            rival::rival_of_a_null 50,
            rival::account_for_a_null 400,
            rival::in_the_same_block -100,
            rival::nothing_to_report -300,
            rival::part_of_the_value -250,
            rival::same_but_for_rounding -400,
            rival::other_sort_of_value -150,
        ]
    }
    fn of_null(null::Null) {
        [
            null::null 400,
            null::null_in_plain_schema -100,
            null::null_for_words -80,
            null::seldom_absent -80,
            null::unexplained_value -100,
            null::unexplained_amount -60,
            null::unexplained_value_for_it -100,
            null::sums_need_it -300,
            null::left_blank 250,
            null::sums_close_without_it 150,
        ]
    }
    fn of_row_value(row::InRow) {
        [
            row::value_of_an_item 100,
            row::item_in_plain_schema -50,
            row::on_its_row 80,
            row::printed_once_for_its_group 200,
            row::away_from_its_row -300,
            row::describes_nothing -350,
            row::item_without_a_row -50,
            row::under_its_heading 200,
            row::under_a_likely_heading 60,
            row::under_another_heading -100,
            row::under_its_key 200,
            row::in_line_with_neighbours 120,
            row::out_of_line -200,
            row::multiplies 300,
            row::product_of_its_row 300,
            row::quantity_like_a_count 200,
            row::quantity_like_a_price -300,
            row::in_a_column_of_movements 150,
            row::in_the_wanted_year 300,
            row::in_an_unwanted_year -200,
            row::in_the_schemas_order 100,
            row::in_a_regular_table 150,
            row::first_words_on_row 120,
            row::lines_add_up 300,
            row::its_column_adds_up 200,
            row::only_one_on_its_row 150,
            row::spare_figure_on_row -60,
            row::spare_figure_like_it -120,
            row::shares_a_cell -150,
            row::tidied_in_row -120,
            row::letters_changed_in_row -200,
            row::follows_from_its_row 200,
            row::its_end_of_a_range_in_row 200,
            row::other_end_of_a_range_in_row -400,
        ]
    }
    fn of_row_null(row::InRow) {
        [
            row::null_of_an_item 300,
            row::empty_under_its_heading 200,
            row::spare_cell_on_row -150,
            row::spare_figure_multiplies -400,
            row::seldom_absent_in_row -250,
            row::filled_in_neighbours -80,
            row::null_without_a_row -80,
            row::null_among_lines_that_add_up 100,
        ]
    }
    fn of_list(list::List) {
        [
            list::list 180,
            list::adds_up_to_its_total 400,
            list::adds_up_with_help -150,
            list::a_column_adds_up 300,
            list::balance_runs_through 150,
            list::fills_its_table 150,
            list::row_left_in_table -200,
            list::line_like_its_rows -150,
            list::ends_with_a_sum 100,
            list::empty 150,
            list::priced_line_left -200,
            list::no_lines_on_a_bill -200,
            list::empty_but_mentioned -200,
            list::fills_its_key 250,
            list::enumeration_goes_on -250,
            list::names_both_sides 200,
        ]
    }
    fn of_choice(choice::Choice) {
        [
            choice::choice 50,
            choice::settled 400,
            choice::only_its_option_printed 250,
            choice::only_another_option_printed -50,
        ]
    }
    also [
        shares_its_place -150,
        place_is_taken -200,
        suspected_by_a_check -700,
        a_rival_fits_as_well -300,
        a_rival_fits_better -100,
        null_beside_a_fitting_rival -300,
    ]
}

pub const RIVAL: Cues = Cues::of(&[Cue::rival, Cue::rival_of_a_null]);
pub const AS_RIVAL: Cues = Cues::of(&[Cue::rival]);
pub const SHARES_ITS_PLACE: Cues = Cues::of(&[Cue::shares_its_place]);
pub const A_RIVAL_FITS_AS_WELL: Cues = Cues::of(&[Cue::a_rival_fits_as_well]);
pub const A_RIVAL_FITS_BETTER: Cues = Cues::of(&[Cue::a_rival_fits_as_well, Cue::a_rival_fits_better]);
pub const NULL_BESIDE_A_RIVAL: Cues = Cues::of(&[Cue::null_beside_a_fitting_rival]);
pub const SELDOM_ABSENT: Cues = Cues::of(&[Cue::seldom_absent]);
pub const SUSPECTED: Cues = Cues::of(&[Cue::suspected_by_a_check]);
pub const IN_THE_CUSTOMERS_BLOCK: Cues = Cues::of(&[Cue::in_the_customers_block]);
pub const IN_THE_VENDORS_BLOCK: Cues = Cues::of(&[Cue::in_the_vendors_block]);
pub const IN_ITS_YEARS_COLUMN: Cues = Cues::of(&[Cue::in_its_years_column]);
pub const IN_ANOTHER_YEARS_COLUMN: Cues = Cues::of(&[Cue::in_another_years_column]);
pub const IN_A_SUM: Cues = Cues::of(&[Cue::closes_a_sum]);
pub const OUTDATED: Cues = Cues::of(&[Cue::called_outdated]);
pub const TAKEN: Cues = Cues::of(&[Cue::place_is_taken]);
/// With any of these, readings that agree would only have fallen for the same thing twice.
pub const CONTESTED: Cues =
    Cues::of(&[Cue::addressed_to_a_model, Cue::account_not_to_be_paid, Cue::in_another_years_column]);
/// With any of these, a value is not right merely because it stands where the field's values do.
pub const BEYOND_LEARNING: Cues = CONTESTED.union(Cues::of(&[
    Cue::called_outdated,
    Cue::against_the_likely_order,
    Cue::letters_changed,
    Cue::letters_changed_in_row,
    Cue::year_in_words,
]));
/// With any of these, a value under another field's label is no hard evidence against the record.
pub const BORNE_OUT: Cues =
    Cues::of(&[Cue::closes_a_sum, Cue::follows_from_others, Cue::name_nearby, Cue::said_to_be_the_same]);
/// With any of these, a rival and the record's answer may both be true.
pub const BOTH_TRUE: Cues =
    Cues::of(&[Cue::nothing_to_report, Cue::part_of_the_value, Cue::same_but_for_rounding, Cue::in_the_same_block]);
/// With any of these, a rival's label may not be its own.
pub const UNSURE: Cues = Cues::of(&[
    Cue::other_sort_of_value,
    Cue::zero_total,
    Cue::one_of_several_figures,
    Cue::other_end_of_a_range,
    Cue::is_a_key,
    Cue::general_clause,
    Cue::called_outdated,
    Cue::account_not_to_be_paid,
    Cue::addressed_to_a_model,
]);

impl Cues {
    const fn of(cues: &[Cue]) -> Self {
        let (mut bits, mut at) = ([0; 3], 0);
        while at < cues.len() {
            bits[cues[at] as usize / 64] |= 1 << (cues[at] as usize % 64);
            at += 1;
        }
        Self(bits)
    }

    pub const fn union(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1], self.0[2] | other.0[2]])
    }

    pub fn without(self, other: Self) -> Self {
        Self([0, 1, 2].map(|at| self.0[at] & !other.0[at]))
    }

    fn intersection(self, other: Self) -> Self {
        Self([0, 1, 2].map(|at| self.0[at] & other.0[at]))
    }

    pub fn meets(self, other: Self) -> bool {
        self.intersection(other) != Self::default()
    }

    /// Whether the words around a value take back what its label says.
    pub fn casts_suspicion(self) -> bool {
        self.meets(Self::of(&[Cue::called_outdated, Cue::addressed_to_a_model]))
    }

    /// The cue that says what sort of answer this is.
    pub fn class(self) -> usize {
        let classes = [Cue::value, Cue::null, Cue::value_of_an_item, Cue::null_of_an_item, Cue::list, Cue::choice];
        self.intersection(Self::of(&classes)).iter().next().unwrap_or_default()
    }

    /// Only those of a place, which the list above has before `value`.
    pub fn of_the_place(self) -> Self {
        self.intersection(const { Self::first(Cue::value as usize) })
    }

    const fn first(count: usize) -> Self {
        let (mut bits, mut cue) = ([0; 3], 0);
        while cue < count {
            bits[cue / 64] |= 1 << (cue % 64);
            cue += 1;
        }
        Self(bits)
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|word| *word != 0)?;
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= !(1 << bit);
            Some(64 * word + bit)
        })
    }
}
