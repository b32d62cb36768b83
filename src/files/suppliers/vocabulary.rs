//! What the headers of a supplier list mean, beyond the names and bank details that payment lists have too.

use super::{Field, status};
use crate::files::account::OURS;
use crate::files::columns::{Field as _, VAGUE};
use crate::files::header::{MAX_HEADER_BYTES, is_in, is_one_of, words};
use crate::files::list;

/// Words that say whose name or address it is, and change nothing.
const WHOSE: &str =
    "supplier suppliers vendor payee creditor beneficiary s the of du de lieferant fournisseur";

/// A header that has one of the `telling` words, and besides them only words that may `go_with` them.
pub(super) struct Phrase {
    pub telling: &'static str,
    pub go_with: &'static str,
}

const NAME: Phrase =
    Phrase { telling: "legal registered official display business", go_with: "name entity company" };
const ALIAS: Phrase = Phrase {
    telling: "alias aliases aka dba trading trade doing known other alternative alternate former previous \
        handelsname handelsnaam enseigne commercial comercial",
    go_with: "name names as also business formerly nom nombre",
};
const ADDRESS: Phrase = Phrase {
    telling: "address addr street city town county state region province postcode postal post zip zipcode \
        country anschrift adresse strasse straße hausnummer plz postleitzahl ort stadt land rue ville pays \
        direccion calle ciudad provincia pais adres straat huisnummer plaats woonplaats indirizzo citta paese \
        poaddress pocity poregion popostal pocountry",
    go_with: "line code codigo billing mailing remit remittance to registered po",
};
const IBAN: Phrase = Phrase { telling: "iban", go_with: "bank account no nr number code" };
const ACCOUNT: Phrase =
    Phrase { telling: "bank", go_with: "account accounts acct acc a c no nr num number # details" };

impl Phrase {
    pub fn is(&self, words: &[String]) -> bool {
        let is_telling = |word: &String| is_in(self.telling, word);
        words.iter().any(is_telling) && words.iter().all(|word| is_telling(word) || is_in(self.go_with, word))
    }
}

/// The words of a header that count. A figure only numbers the column, as in `Address1`.
fn key(header: &str) -> Vec<String> {
    let unnumbered = words(header).into_iter().map(|word| word.trim_end_matches(char::is_numeric).to_owned());
    unnumbered.filter(|word| !word.is_empty() && !is_in(WHOSE, word)).collect()
}

/// The field that a header names, and how surely: the lowest rank is the surest.
pub(super) fn meaning(header: &str) -> Option<(Field, usize)> {
    if header.len() > MAX_HEADER_BYTES {
        return None;
    }
    let key = key(header);
    let has = |list: &str| key.iter().any(|word| is_in(list, word));
    let is_an_alias =
        ALIAS.is(&key) && (has("name names nom nombre as") || !has("other trade commercial previous"));
    match () {
        () if NAME.is(&key) && has("name entity") => Some((Field::Name, 0)),
        () if is_an_alias || key == ["t", "a"] => Some((Field::Alias, 0)),
        () if ADDRESS.is(&key) => Some((Field::Address, 0)),
        () if status::is_a_header(&key) => Some((Field::Status, 0)),
        () if IBAN.is(&key) => Some((Field::Iban, 0)),
        () if ACCOUNT.is(&key) && has("account accounts acct acc c details") => Some((Field::Account, 1)),
        () if has(OURS) => None,
        // What a supplier's bank calls the account need not be who the supplier is.
        () if has("holder kontoinhaber") => as_in_a_payment_list(header).map(|(field, _)| (field, VAGUE)),
        () => as_in_a_payment_list(header),
    }
}

/// Whether a cell is nothing but a usual header for the names, which no supplier is called.
pub(super) fn heads_the_names(text: &str) -> bool {
    is_one_of(
        text,
        "name, supplier, supplier name, vendor, vendor name, payee, payee name, lieferant, fournisseur",
    )
}

fn as_in_a_payment_list(header: &str) -> Option<(Field, usize)> {
    let (field, rank) = list::Field::named_by(header).pop()?;
    let field = match field {
        list::Field::Payee => Field::Name,
        list::Field::Account => Field::Account,
        list::Field::BankCode => Field::BankCode,
        list::Field::BranchCode => Field::BranchCode,
        list::Field::AccountSuffix => Field::AccountSuffix,
        _ => return None,
    };
    Some((field, rank))
}
