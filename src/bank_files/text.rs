//! Spells free text in the few characters that banks pass on.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

/// What SEPA allows beside letters and digits. ACH allows these too.
const MARKS: &str = "/-?:().,'+";

/// Where Unicode adds no more characters that decompose, so that a later version of it changes no file: Latin, Greek,
/// Cyrillic, Latin ligatures and full-width ASCII.
const DECOMPOSED: [RangeInclusive<char>; 4] =
    ['\u{a0}'..='\u{4ff}', '\u{1e00}'..='\u{1fff}', '\u{fb00}'..='\u{fb06}', '\u{ff01}'..='\u{ff5e}'];

/// Accents, and characters that take no room.
const DROPPED: [RangeInclusive<char>; 3] =
    ['\u{300}'..='\u{36f}', '\u{ad}'..='\u{ad}', '\u{200b}'..='\u{200f}'];

/// Each is a small letter or a mark, and then its spelling.
const SPELLINGS: &str = "&+ _- –- —- ‐- ‑- −- ;, [( ]) {( }) \\/ \"' `' ‘' ’' “' ”' €EUR £GBP $USD \
                         ßss æae œoe øo łl đd ðd þth ıi ħh ŋn ŧt \
                         αa βv γg δd εe ζz ηi θth ιi κk λl μm νn ξx οo πp ρr σs ςs τt υy φf χch ψps ωo \
                         аa бb вv гg дd еe жzh зz иi кk лl мm нn оo пp рr сs тt уu фf хh цts чch шsh щsht ъa ыy ь \
                         эe юyu яya іi єye ґg јj љlj њnj ђdj ћc џdz ѕdz";

/// At most `width` characters of ASCII, on one line. A character with no spelling becomes a space. There is no result
/// if no letter or digit is left.
pub fn spell(text: &str, width: usize) -> Option<String> {
    let mut plain = String::new();
    for c in text.chars() {
        if DECOMPOSED.iter().any(|block| block.contains(&c)) {
            c.nfkd().for_each(|part| push(&mut plain, part));
        } else {
            push(&mut plain, c);
        }
    }
    let mut line = Vec::from_iter(plain.split_whitespace()).join(" ");
    line.truncate(width);
    line.contains(|c: char| c.is_ascii_alphanumeric()).then(|| line.trim_end().into())
}

fn push(plain: &mut String, c: char) {
    if c.is_ascii_alphanumeric() || c == ' ' || MARKS.contains(c) {
        plain.push(c);
    } else if !DROPPED.iter().any(|block| block.contains(&c)) {
        let small = c.to_lowercase().next().unwrap_or(c);
        let spelling = SPELLINGS.split(' ').find_map(|pair| pair.strip_prefix(small)).unwrap_or(" ");
        *plain += &if small == c { spelling.into() } else { spelling.to_ascii_uppercase() };
    }
}

/// The name of a party to a payment, such as `payee`, or why there is none.
pub fn name(party: &str, name: Option<&str>, width: usize) -> Result<String, String> {
    spell(name.ok_or_else(|| format!("has no {party}"))?, width)
        .ok_or_else(|| format!("has a {party} whose name cannot be spelt in Latin letters"))
}

#[cfg(test)]
mod tests {
    use super::spell;

    #[test]
    fn names_keep_what_a_person_would_know_them_by() {
        for (given, spelt) in [
            ("Müller & Söhne <GmbH>", "Muller + Sohne GmbH"),
            ("Mu\u{308}ller\r\n\tStraße", "Muller Strasse"),
            ("Łódź Ærø O’Brien", "Lodz AEro O'Brien"),
            ("Αθήνα София", "Athina Sofiya"),
            ("ＡＣＭＥ 株式会社 Of\u{ad}ﬁce", "ACME Office"),
        ] {
            assert_eq!(spell(given, 70).as_deref(), Some(spelt));
        }
    }

    #[test]
    fn text_is_cut_after_it_is_spelt() {
        assert_eq!(spell("ßß ßß", 5).as_deref(), Some("ssss"));
        assert_eq!(spell("株式会社 (-)", 70), None);
    }
}
