//! Takes out of a page what its styles hide.

use scraper::{ElementRef, Html, Node};

use super::{Display, css::Sheets, display, look::Look};
use crate::input::{Hidden, hidden::Stretches};

pub fn remove(page: &mut Html) -> Vec<Hidden> {
    let (mut sheets, mut hidden) = (Sheets::of(page), Stretches::default());
    let (mut removed, mut blanked) = (Vec::new(), Vec::new());
    let mut waiting = vec![(*page.root_element(), Look::PAGE)];
    while let Some((node, around)) = waiting.pop() {
        if let Node::Text(text) = node.value() {
            if !around.shows_text() {
                hidden.add(text);
                blanked.push(node.id());
            } else if text.trim().is_empty() {
                hidden.add(" ");
            } else {
                hidden.end();
            }
        }
        let Some(element) = ElementRef::wrap(node) else { continue };
        let display = display(element);
        if display == Display::Never {
            continue;
        }
        let look = around.within(element, &mut sheets);
        let is_unseen_box = match element.value().name() {
            "img" => !look.shows_boxes(),
            "input" => !look.shows_text(),
            _ => false,
        };
        if is_unseen_box {
            hidden.add(&format!(" {} ", element.attr("value").unwrap_or_default()));
        } else if display != Display::Inline || matches!(element.value().name(), "td" | "th" | "br") {
            hidden.add(" ");
        }
        // The tree must keep its root.
        if (is_unseen_box || look.is_removed) && element.value().name() != "html" {
            removed.push(node.id());
        }
        waiting.extend(node.children().rev().map(|child| (child, look.clone())));
    }

    for id in blanked {
        if let Some(mut node) = page.tree.get_mut(id)
            && let Node::Text(text) = node.value()
        {
            text.text = " ".into();
        }
    }
    for id in removed {
        page.tree.get_mut(id).iter_mut().for_each(|node| node.detach());
    }
    hidden.finish()
}
