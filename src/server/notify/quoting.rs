//! Users' text in plain mail. It cannot hide anything, start a line or a header, or become a link.

use crate::audit::text::visible;

/// Short enough that a mail program has no need to wrap it, which would start a line without the mark.
const WIDTH: usize = 56;
const LABEL_WIDTH: usize = 11;

/// On one line, with brackets in whatever a mail program would make a link of, or decode in a header.
pub fn inert(text: &str) -> String {
    let text = visible(text).replace(":/", "[:]/").replace("=?", "[=]?").replace(r"\\", r"\[\]");
    let (mut shown, mut rest) = (String::new(), text.chars().peekable());
    while let Some(c) = rest.next() {
        // Browsers take the ideographic and full-width stops for dots too.
        let joins_a_host = matches!(c, '.' | '。' | '．' | '｡')
            && shown.ends_with(char::is_alphanumeric)
            && rest.peek().is_some_and(|next| next.is_alphabetic());
        if joins_a_host { shown.extend(['[', c, ']']) } else { shown.push(c) }
    }
    shown
}

/// The whole of a text, on lines that each start with `>`, as none of our own does.
pub fn quoted(label: &str, text: &str) -> Vec<String> {
    let (text, mut lines) = (inert(text), Vec::new());
    let (mut label, mut rest) = (format!("{label}:"), text.as_str());
    while !rest.is_empty() {
        let end = match rest.char_indices().nth(WIDTH) {
            Some((limit, _)) => rest[..limit].rfind(' ').map_or(limit, |space| space + 1),
            None => rest.len(),
        };
        lines.push(format!("> {:LABEL_WIDTH$}{}", std::mem::take(&mut label), &rest[..end]));
        rest = &rest[end..];
    }
    lines
}
