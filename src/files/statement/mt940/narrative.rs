//! Reads MT940's field 86, which is free text or one of several national forms. Lines break anywhere in them.

use crate::files::statement::Side;
use crate::files::statement::entry::{given, is_german_return_code, joined};
use crate::files::statement::page::is_iban;

/// The codes of the form that Dutch banks and others use, each between slashes.
const SLASHED: &[&str] = &[
    "/ACCW/",
    "/ADDR/",
    "/BENM/",
    "/BIC/",
    "/CDTRREF/",
    "/CDTRREFTP/",
    "/CHGS/",
    "/CNTP/",
    "/CREF/",
    "/CSID/",
    "/EREF/",
    "/EXCH/",
    "/IBAN/",
    "/ID/",
    "/IREF/",
    "/ISDT/",
    "/MARF/",
    "/NAME/",
    "/NRTX/",
    "/OCMT/",
    "/ORDP/",
    "/PREF/",
    "/PURP/",
    "/REMI/",
    "/RTRN/",
    "/RTYP/",
    "/SVCL/",
    "/SWOC/",
    "/TRCD/",
    "/TRTP/",
    "/ULTB/",
    "/ULTC/",
    "/ULTD/",
];
/// Those of them that say whose name follows.
const ROLES: [&str; 5] = ["/BENM/", "/ORDP/", "/ULTB/", "/ULTC/", "/ULTD/"];
/// The labels of the older Dutch form, which is laid out for people.
const LABELS: &[&str] =
    &["IBAN:", "BIC:", "NAAM:", "OMSCHRIJVING:", "KENMERK:", "MACHTIGING:", "INCASSANT:", "VOOR:"];
/// The keywords within a German purpose.
const KEYWORDS: &[&str] = &[
    "EREF+", "KREF+", "MREF+", "CRED+", "DEBT+", "COAM+", "OAMT+", "SVWZ+", "ABWA+", "ABWE+", "IBAN+",
    "BIC+", "PURP+", "MTLG:",
];

/// What field 86 says.
#[derive(Default)]
pub(super) struct Narrative {
    pub text: String,
    /// The same with its lines and subfields run together, for finding a code.
    pub unbroken: String,
    pub name: Option<String>,
    pub account: Option<String>,
    pub end_to_end_id: Option<String>,
    pub is_return: bool,
    pub return_reason: Option<String>,
}

impl Narrative {
    pub fn of(lines: &[&str], side: Side) -> Self {
        let whole = lines.concat();
        if let [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', mark, b'0'..=b'9', b'0'..=b'9', ..] = whole.as_bytes()
            && b"?>^~<".contains(mark)
        {
            return Self::numbered(&whole, char::from(*mark));
        }
        let start = whole.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let parts = if SLASHED.iter().any(|code| start.starts_with(code)) {
            Self::slashed(&split(start, SLASHED), side)
        } else if start.starts_with("SEPA ") {
            Self::labelled(&split(start, LABELS))
        } else if let Some((account, name)) =
            whole.rsplit_once("REK: ").and_then(|(_, last)| last.split_once("/NAAM:"))
        {
            Self { name: given(name), account: given(account), ..Self::default() }
        } else {
            Self::default()
        };
        Self { text: joined(lines.iter().copied()), unbroken: whole, ..parts }
    }

    /// A code of three digits, then subfields that each start with a mark and two digits.
    fn numbered(whole: &str, mark: char) -> Self {
        let (mut texts, mut name, mut purpose) = (Vec::new(), String::new(), String::new());
        let (mut account, mut reason) = (None, None);
        for subfield in whole.split(mark).skip(1) {
            let numbered =
                subfield.split_at_checked(2).and_then(|(n, text)| Some((n.parse::<u8>().ok()?, text)));
            // Only the German form, with its question marks, agrees between banks on what each number holds.
            match (mark, numbered) {
                ('?', Some((32 | 33, part))) => name.push_str(part),
                ('?', Some((31, number))) => account = given(number),
                (_, Some((number, text))) => {
                    texts.push(text);
                    match (mark, number) {
                        ('?', 20..=29 | 60..=63) => purpose.push_str(text),
                        ('?', 34) => reason = given(text),
                        ('?', 38) if account.is_none() && is_iban(text.trim()) => account = given(text),
                        _ => {}
                    }
                }
                (_, None) => texts.push(subfield),
            }
        }
        let is_return = mark == '?' && whole.get(..3).is_some_and(is_german_return_code);
        Self {
            unbroken: texts.concat(),
            text: joined(texts),
            name: given(&name),
            account,
            end_to_end_id: value(&split(&purpose, KEYWORDS), "EREF+", "SVWZ+").and_then(given),
            is_return,
            return_reason: reason.filter(|_| is_return),
        }
    }

    fn slashed(parts: &[Part<'_>], side: Side) -> Self {
        let get = |code| value(parts, code, "/REMI/").map(|text| text.trim_end().trim_end_matches('/'));
        let is_return = get("/RTRN/").is_some();
        let (name, account) = match get("/CNTP/") {
            // The account, the bank, the name and the town.
            Some(party) => {
                let mut pieces = party.split('/');
                let account = pieces.next();
                (pieces.nth(1), account)
            }
            None => (name(parts, side, is_return), get("/IBAN/").and_then(|text| text.split('/').next())),
        };
        Self {
            name: name.and_then(given),
            account: account.and_then(|account| given(&account.replace(' ', ""))),
            end_to_end_id: get("/EREF/").and_then(given),
            is_return,
            return_reason: get("/RTRN/").and_then(|text| text.split(['/', ' ']).next()).and_then(given),
            ..Self::default()
        }
    }

    fn labelled(parts: &[Part<'_>]) -> Self {
        let get = |label| value(parts, label, "OMSCHRIJVING:");
        Self {
            name: get("NAAM:").and_then(given),
            account: get("IBAN:").map(|text| text.replace(' ', "")).filter(|text| is_iban(text)),
            end_to_end_id: get("KENMERK:").and_then(given),
            ..Self::default()
        }
    }
}

/// A code, and the text from it to the next.
type Part<'a> = (&'static str, &'a str);

fn split<'a>(text: &'a str, codes: &[&'static str]) -> Vec<Part<'a>> {
    let found = codes.iter().flat_map(|&code| text.match_indices(code).map(move |(at, _)| (at, code)));
    let mut found = Vec::from_iter(found);
    found.sort_unstable();
    let ends = found.iter().skip(1).map(|&(at, _)| at).chain([text.len()]);
    // Two codes may share a slash, and then the first has no text.
    let part = |(&(at, code), end): (&(usize, &'static str), usize)| {
        (code, text.get(at + code.len()..end).unwrap_or_default())
    };
    found.iter().zip(ends).map(part).collect()
}

/// A payer writes what follows `free`, and may put codes in it. So the bank's own is the first before that
/// text, or else the last after it.
fn value<'a>(parts: &[Part<'a>], code: &str, free: &str) -> Option<&'a str> {
    let (before, after) = parts.split_at(parts.iter().position(|part| part.0 == free).unwrap_or(parts.len()));
    before.iter().chain(after.iter().rev()).find(|part| part.0 == code).map(|part| part.1)
}

/// The name of the other party, where a narrative may name both and those whom they act for.
fn name<'a>(parts: &[Part<'a>], side: Side, is_return: bool) -> Option<&'a str> {
    let [other, own] = if side == Side::Debit { ["/BENM/", "/ORDP/"] } else { ["/ORDP/", "/BENM/"] };
    let (mut role, mut named) = ("/NAME/", Vec::new());
    for &(code, text) in parts {
        match code {
            "/NAME/" => named.push((std::mem::replace(&mut role, "/NAME/"), text)),
            "/REMI/" => named.push((code, text)),
            _ if ROLES.contains(&code) => role = code,
            _ => {}
        }
    }
    // A return keeps the roles of the payment that it undoes.
    let mut roles = is_return.then_some(own).into_iter().chain(["/NAME/", other]);
    roles.find_map(|role| value(&named, role, "/REMI/")).map(|name| name.trim_end().trim_end_matches('/'))
}
