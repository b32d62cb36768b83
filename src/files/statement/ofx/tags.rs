//! Turns OFX of either version into a stream of tags, each with the text that follows it.

use crate::files::statement::Lines;

pub(super) struct Tag {
    pub line: u32,
    /// In upper case, with the slash of a closing tag.
    pub name: String,
    pub text: String,
}

pub(super) fn tags(text: &str) -> Vec<Tag> {
    let (mut tags, mut lines, mut rest) = (Vec::<Tag>::new(), Lines::of(text), text);
    while let Some((before, after)) = rest.split_once('<') {
        let mut content = unescape(before);
        let mut next = None;
        if let Some(inside) = after.strip_prefix("![CDATA[") {
            let (data, after) = inside.split_once("]]>").unwrap_or((inside, ""));
            content.push_str(data);
            rest = after;
        } else if let Some(inside) = after.strip_prefix("!--") {
            rest = inside.split_once("-->").map_or("", |(_, after)| after);
        } else if let Some((name, after)) = tag_name(after) {
            let line = lines.at(text.len() - after.len());
            next = Some(Tag { line, name: name.to_ascii_uppercase(), text: String::new() });
            rest = after;
        } else {
            // SGML files often leave a `<` in a memo unescaped.
            content.push('<');
            rest = after;
        }
        if let Some(last) = tags.last_mut() {
            last.text.push_str(&content);
        }
        tags.extend(next);
    }
    tags.iter_mut().for_each(|tag| tag.text = tag.text.trim().to_owned());
    tags
}

/// The name of the tag that the text is the inside of, and what follows the tag.
fn tag_name(text: &str) -> Option<(&str, &str)> {
    let (inside, after) = text.split_at(text.find(['<', '>'])?);
    let name = inside.split_whitespace().next().filter(|name| inside.starts_with(name))?;
    let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || "/._-:".contains(c));
    Some((name.trim_end_matches('/'), after.strip_prefix('>')?)).filter(|_| is_name)
}

/// Resolves entities. An ampersand that starts none is itself.
fn unescape(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let resolved = piece.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest)));
        let (first, rest) = resolved.unwrap_or(('&', piece));
        plain.push(first);
        plain.push_str(rest);
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        "nbsp" => Some(' '),
        _ => char::from_u32(match name.strip_prefix("#x") {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => name.strip_prefix('#')?.parse().ok()?,
        }),
    }
}
