//! What a field's lesson says of a value: does it stand where this user's documents print it, and does nothing else?
//!
//! Each place gets the points of its `traits`. The record's value then competes with the other `places`, and a null
//! or a list with whatever it leaves out. That joins what the cues said, under the lesson's own threshold.

mod errors;
mod places;
mod surroundings;
mod traits;

pub use errors::{into_doubt, soften};
pub use traits::{Trait, TraitScorer};

use super::{
    Cues, Judgement, POINTS, cues,
    judgement::{confidence, together},
};
use crate::{
    checks::{
        context::Check,
        lookup::Standing,
        record::{Content, Hit},
    },
    order::sorted_by,
    spec::{
        Sort,
        lesson::{Authority, GROUPS, Holds, Lesson},
    },
    text::Run,
    wire::{Confidence, Reason},
};
use traits::Score;

/// What the model's word is worth before the lesson is heard.
const MODELS_WORD: i32 = 280;
/// The cues and the traits often say the same, so the cues count for half, and only up to this.
const CUES_AT_MOST: i32 = 600;
/// A place with so many points is the field's, and no search for a better one is worth its time.
const SURE: i32 = 150;
/// So many other places are weighed.
const OTHERS: usize = 12;
/// For a null, so many of them are taken from the first values of its sort.
const LEFT_OVER: usize = 4;
const LOOKED_AT: usize = 60;
/// The words around a rival have so many points against them if the examples have shown them to be another value's.
const KNOWN_RIVAL: i32 = -25;
/// And so many for them if they are the field's.
const KNOWN_WORDS: i32 = 50;

pub struct Learned {
    pub confidence: Confidence,
    pub threshold: Confidence,
    /// The other place that is most like the field's.
    pub rival: Option<Run>,
    pub familiarity: Familiarity,
    /// Only where they were asked for.
    pub reasons: Vec<Reason>,
}

/// How well the examples know the place of a value.
#[derive(Clone, Copy, PartialEq)]
pub enum Familiarity {
    /// It is not like any of theirs.
    Strange,
    /// It rests on the document being laid out like them. So does every null.
    Layout,
    /// It has their words around it.
    Words,
}

type Scored<'a> = (Hit<'a>, Score);

pub fn revise(check: &mut Check, judgement: &mut Judgement) {
    let (id, node) = (judgement.id, &check.nodes[judgement.id]);
    let Some(lesson) = &node.field.lesson else { return };
    let Authority { threshold: Some(threshold), overrules } = lesson.says[usize::from(!node.has_value())] else {
        return;
    };
    let was_confirmed = judgement.confidence >= Confidence::LIKELY && !node.is_faulty;
    let is_misprinted = node.has_value() && (node.hits.is_empty() || cues::claim::is_turned(node));
    let warnings = judgement.own.cues.without(if lesson.may_be_outdated { cues::OUTDATED } else { Cues::default() });
    if (was_confirmed && !overrules) || is_misprinted || warnings.meets(cues::BEYOND_LEARNING) {
        return;
    }
    let scorer = TraitScorer { check, id, holds: lesson.holds, lesson: Some(lesson) };
    let own = best_by_traits(&scorer);
    let others = other_places(&scorer, lesson, judgement, own.is_some_and(|(_, own)| own.points >= SURE));
    let best = others.iter().max_by_key(|(_, score)| score.points).filter(|(_, score)| score.points > 0);

    // A layout that the examples did not show keeps what the cues say of it, for the value and against it.
    let is_unfamiliar = own.is_some_and(|(_, own)| own.points <= 0) && best.is_none();
    let is_labelled = !node.field.is_inferred || judgement.own.naming.standing() >= Standing::General;
    let keeps_cues = match was_confirmed {
        true => is_unfamiliar && is_labelled && !lesson.gives_meaning,
        false => has_unknown_rival(check, judgement, &others),
    };
    if keeps_cues {
        return;
    }

    let of_cues = (judgement.own.points - judgement.points_against()).clamp(-CUES_AT_MOST, CUES_AT_MOST) / 2;
    let of_own = own.map_or_else(|| points_of_absence(lesson, node.children.len()), |(_, own)| own.points);
    let against = together(others.iter().map(|(_, score)| score.points));
    let (confidence, rival) = (confidence(MODELS_WORD + of_cues + of_own - against), best.map(|(hit, _)| hit.run));
    let familiarity = match own {
        Some((_, own)) if own.points < 0 => Familiarity::Strange,
        Some((_, own)) if own.points >= SURE && own.of_words >= KNOWN_WORDS => Familiarity::Words,
        _ => Familiarity::Layout,
    };

    let mut reasons = Vec::new();
    if check.settings.explain {
        let mut traits = Vec::new();
        own.into_iter().for_each(|(hit, _)| _ = scorer.score(hit, Some(&mut traits)));
        let base = if own.is_some() { lesson.base } else { of_own };
        let mut add = |cue: String, points| reasons.extend((points != 0).then_some(Reason { cue, points }));
        for (cue, points) in [("cues", of_cues), ("base", MODELS_WORD + base), ("rivals", -against)] {
            add(cue.into(), points);
        }
        for Trait { group, name, points } in traits {
            add(format!("{} \"{}\"", GROUPS[group as usize].0, str::from_utf8(&name).unwrap_or_default()), points);
        }
    }
    judgement.learned = Some(Learned { confidence, threshold, rival, familiarity, reasons });
    if judgement.is_favoured() {
        if let Some((best, _)) = own {
            let hits = &mut check.nodes[id].hits;
            hits.retain(|hit| hit.run != best.run);
            hits.insert(0, best);
        }
        // Which lines make an item is a guess from the layout, which the examples know better.
        errors::take_back(check, id, &|error| error.rule == "rows");
    }
}

/// One value in a strange place suggests a layout that the examples did not show, where their other habits may not
/// hold either. The document needs a second reading anyway, so that reading also gets what rests on those habits.
pub fn distrust_strange_layout(check: &mut Check) {
    let is_confirmed = |check: &Check, it: &Judgement| it.final_confidence() >= super::threshold(check, it);
    let has =
        |it: &Judgement, familiarity| it.learned.as_ref().is_some_and(|learned| learned.familiarity == familiarity);
    if check.judgements.iter().any(|it| has(it, Familiarity::Strange) && !is_confirmed(check, it)) {
        for at in 0..check.judgements.len() {
            if !has(&check.judgements[at], Familiarity::Words) && is_confirmed(check, &check.judgements[at]) {
                check.judgements[at].learned = None;
            }
        }
    }
}

fn best_by_traits<'a>(scorer: &TraitScorer<'_, 'a>) -> Option<Scored<'a>> {
    let node = &scorer.check.nodes[scorer.id];
    let mut best = node.hits.first().filter(|_| node.has_value()).map(|hit| (*hit, scorer.score(*hit, None)))?;
    let first = best.0.run;
    for hit in if best.1.points < SURE { scorer.check.own_places(scorer.id) } else { Vec::new() } {
        if hit.run != first && best.1.points < SURE {
            let score = scorer.score(hit, None);
            best = if score.points > best.1.points { (hit, score) } else { best };
        }
    }
    Some(best)
}

/// The places that may be the field's and are not the record's.
fn other_places<'a>(
    scorer: &TraitScorer<'_, 'a>,
    lesson: &Lesson,
    judgement: &Judgement,
    is_sure: bool,
) -> Vec<Scored<'a>> {
    let (check, id, node) = (scorer.check, scorer.id, &scorer.check.nodes[scorer.id]);
    if lesson.holds == Holds::Rows {
        return check.lines_like_rows(id).into_iter().map(|line| (line, scorer.score(line, None))).collect();
    }
    let rivals = judgement.rivals.iter().map(|rival| &check.candidates(node.field)[rival.candidate]);
    let labelled = rivals.filter(|rival| rival.standing >= Standing::General);
    let mut places: Vec<Hit> = labelled.map(|rival| check.hit_at(node.field, rival)).collect();
    match check.item_of(id) {
        _ if is_sure => {}
        Some(item) => check.add_places(lesson.holds, item.between_rows, OTHERS, &mut places),
        None => {
            places.append(&mut if node.content == Content::Null { left_over(scorer) } else { Vec::new() });
            // Each item of a list leads to places, which are more than can be weighed.
            let led_to = check.places_led_to(id, lesson);
            places.append(&mut if node.content == Content::List { by_shape(scorer, &led_to) } else { led_to });
        }
    }
    // Two values may have changed places, but what another field holds is nothing that a null has missed.
    let may_be_anothers = node.has_value() && !node.field.is_in_list;
    let mut others: Vec<Scored> = Vec::new();
    for place in places {
        let is_new = others.len() < OTHERS && others.iter().all(|(known, _)| known.run != place.run);
        if is_new && !check.is_own_place(id, place.run) && (may_be_anothers || !check.is_anothers_place(id, place.run))
        {
            others.push((place, scorer.score(place, None)));
        }
    }
    others
}

/// The values that no field holds and that are written most like this one's. They may have a label that no example had.
fn left_over<'a>(scorer: &TraitScorer<'_, 'a>) -> Vec<Hit<'a>> {
    let (check, mut places) = (scorer.check, Vec::new());
    if scorer.holds != Holds::Values(Sort::Words) {
        check.add_places(scorer.holds, check.text.all(), LOOKED_AT, &mut places);
    }
    places.retain(|place| !check.is_explained(place.run) && !check.is_on_row(place.run));
    let mut places = by_shape(scorer, &places);
    places.truncate(LEFT_OVER);
    places
}

fn by_shape<'a>(scorer: &TraitScorer<'_, 'a>, places: &[Hit<'a>]) -> Vec<Hit<'a>> {
    sorted_by(places, |place| (i32::from(i16::MAX) - scorer.shape(*place)).max(0) as usize)
}

/// A value that stands plainly under the field's label counts, until the examples have shown it to be another.
fn has_unknown_rival(check: &Check, judgement: &Judgement, others: &[Scored]) -> bool {
    let mut free = judgement.rivals.iter().filter(|rival| !rival.cues.meets(cues::TAKEN.union(cues::BOTH_TRUE)));
    free.any(|rival| {
        let printed = &check.candidates(check.nodes[judgement.id].field)[rival.candidate];
        let is_unknown = |(hit, score): &Scored| hit.run == printed.run && score.of_words > KNOWN_RIVAL;
        printed.standing >= Standing::General && others.iter().any(is_unknown)
    })
}

/// For a null, or for a list that ends after so many items.
fn points_of_absence(lesson: &Lesson, items: usize) -> i32 {
    let share = lesson.absent.get(items).or(lesson.absent.last()).copied().unwrap_or_default().share() as f32;
    (libm::logf((share + 0.001) / (1.001 - share)) * POINTS) as i32
}
