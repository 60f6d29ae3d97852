//! Where a place stands: in its cell and line, in the document or its row, and among the values of its sort.

use super::Place;
use crate::{checks::score::learned::surroundings::Item, locale::places::PLACES, read::party, spec::Sort, text::Run};

const TOP_LINES: usize = 8;
const FIRST_PAGE_TOKENS: usize = 400;
/// A list may fill a long sentence.
const SENTENCE_TOKENS: usize = 64;

pub fn add(place: &mut Place, sort: Sort) {
    in_its_line(place);
    among_its_sort(place, sort);
    among_fellow_items(place);
    match place.check.item_of(place.id) {
        Some(item) => in_its_item(place, item),
        None => in_the_document(place),
    }
}

fn in_its_line(place: &mut Place) {
    let (text, run) = (place.text, place.run);
    let is_wordless = |from: usize, to: usize| text.squeezed(Run::new(from, to.max(from))).is_empty();
    let starts_cell = is_wordless(text.cell(run.from).from, run.from);
    let ends_cell = is_wordless(run.to, text.cell_end(run.to - 1));
    let is_of_name = |at: usize| text.is_capitalised(at) || text.token(at).is_digits();
    place.stands("starts its line", is_wordless(text.line(place.line).from, run.from));
    place.stands("ends its line", is_wordless(run.to, text.line(text.before(run.to).line()).to));
    place.stands("starts its cell", starts_cell);
    place.stands("ends its cell", ends_cell);
    place.stands("fills its cell", (starts_cell || text.before(run.from).mark == b':') && ends_cell);
    place.stands("in a sentence", place.is_in_prose);
    place.stands("capitals lead up to it", !starts_cell && is_of_name(run.from - 1));
    place.stands("capitals go on after it", !ends_cell && is_of_name(run.to));
    let is_one_word = run.tokens().skip(1).all(|at| text.token(at).is_attached());
    let rest = text.squeezed(Run::new(run.to, text.cell_end(run.to - 1)));
    place.stands("one word of more", is_one_word && !place.is_in_prose && rest.len() > text.squeezed(run).len());
}

fn among_its_sort(place: &mut Place, sort: Sort) {
    let (document, text, run) = (place.check.document, place.text, place.hit.run);
    let line = text.line_around(run);
    let (earlier, before) = (Run::new(0, run.from), Run::new(line.from, run.from));
    match sort {
        Sort::Number => {
            let count = |run| document.numbers().within(run).iter().filter(|number| number.is_standalone()).count();
            place.stands_nth(count(before), "number of its line");
            place.stands_nth(count(Run::new(run.to, line.to.max(run.to))), "number from the end");
            place.stands("with a currency", place.run != run);
            let is_largest = place.hit.number.is_some_and(|own| Some(own.magnitude) == document.largest_amount());
            place.stands("the largest amount", is_largest);
        }
        Sort::Date => {
            place.stands_nth(document.dates_within(before).len(), "date of its line");
            place.stands_nth(document.dates_within(earlier).len(), "date");
        }
        Sort::Time => {
            place.stands_nth(document.times_within(before).len(), "time of its line");
            place.stands_nth(document.times_within(earlier).len(), "time");
        }
        Sort::Words => {
            let firm = || party::firm_in(text, Run::new(run.from, text.cell_end(run.from).min(run.to + 3)));
            place.stands("a firm", place.asks("a firm") && firm().is_some_and(|firm| firm.to.abs_diff(run.to) <= 1));
            let name = "a country or state";
            place.stands(name, place.asks(name) && PLACES.get(text.squeezed(run)).is_some());
            place.stands("on several lines", text.before(run.to).line() > place.line);
        }
        Sort::Duration | Sort::Code => {}
    }
}

fn among_fellow_items(place: &mut Place) {
    let (check, text, run) = (place.check, place.text, place.run);
    let items = check.fellow_items(place.id).iter().filter(|item| **item != place.id);
    let others = items.filter_map(|item| check.nodes[*item].place()).filter(|other| !other.overlaps(run));
    let gap = |other: &Run| other.from.max(run.from) - other.to.min(run.to);
    let Some(nearest) = others.min_by_key(gap) else { return };
    let lines = text.line_of(nearest).abs_diff(place.line);
    let is_in_line = (1..=2).contains(&lines) && text.columns(nearest).start == text.columns(run).start;
    place.stands("right beside another item", gap(&nearest) <= 2);
    place.stands("in line with another item", is_in_line);
    place.stands("in a sentence with another item", text.sentence(run, SENTENCE_TOKENS).overlaps(nearest));
    place.stands("far from the other items", lines > 2);
}

fn in_its_item(place: &mut Place, Item { id, row, between_rows }: Item) {
    let (check, text, line) = (place.check, place.text, place.line);
    let cell = text.cell_position(place.run.from);
    place.stands_nth(cell, "cell");
    place.stands_nth(text.cell_count(line).saturating_sub(cell + 1), "cell from the end");
    place.stands("on its row", line == row);
    if line != row {
        let side = if line > row { "line under its row" } else { "line over its row" };
        let mut passed = line.min(row) + 1..=line.max(row);
        place.stands_nth(line.abs_diff(row) - 1, side);
        place.stands(if between_rows.overlaps(place.run) { side } else { "past another row" }, true);
        place.stands("past an empty line", passed.any(|line| text.follows_blank_line(line)));
    }
    let others = check.nodes[id].children.iter().take(32).filter(|other| **other != place.id);
    let mut places = others.filter_map(|other| check.nodes[*other].place());
    place.stands("beside a value of its item", places.any(|other| text.line_of(other) == line));
}

fn in_the_document(place: &mut Place) {
    let (text, run, line) = (place.text, place.run, place.line);
    if line < 3 {
        place.stands_nth(line, "line");
    }
    place.stands("in the top lines", line < TOP_LINES);
    place.stands("on the first page", run.from < FIRST_PAGE_TOKENS);
    place.stands("in the last lines", line + TOP_LINES >= text.line_count());
    place.stands_nth(3 * run.from / text.len(), "third of the text");
    place.stands("after an empty line", text.follows_blank_line(line));
    place.stands("on an item's row", place.check.is_on_row(run));
    for (name, elsewhere) in
        [("printed before", Run::new(0, run.from)), ("printed again", Run::new(run.to, text.len()))]
    {
        place.stands(name, place.asks(name) && text.contains(text.squeezed(place.hit.run), elsewhere));
    }
}
