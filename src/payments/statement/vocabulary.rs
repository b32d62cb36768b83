//! The words that banks use of any payment, which therefore name nobody. All are folded, as [`Words`] has them.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::words::Words;

const LEGAL_FORMS: &str = "ltd limited plc llp llc inc incorporated corp corporation co company gmbh mbh ag kg ug \
    ohg gbr sa sas sarl eurl srl spa sl bv nv vof ab as aps oy oyj pty pvt pte lp cic";

const RETURNS: &str = "return returned rtn retd reversal reversed unpaid rejected recalled bounced unapplied retour \
    retoure ruckbuchung rueckbuchung ruckuberweisung rueckueberweisung ruckgabe rueckgabe storno stornering \
    terugboeking rejet rejete devolucion";

/// A tax return is no payment that came back.
const OTHER_RETURNS: &str = "tax vat gst annual investment capital deposit";

const CHARGES: &str =
    "fee fees charge charges chg commission entgelt gebuhr gebuehr gebuhren gebuehren kosten frais comision";

const BATCHES: &str = "batch bulk run nacha sammler sammeluberweisung sammelueberweisung sammelauftrag sammel \
    verzamelbetaling remise remesa";

/// The legal forms that are no other word, and that banks seldom have.
const PLAIN_FORMS: &str = "ltd limited llc llp inc gmbh bv sarl";

const OF_ANY_PAYMENT: &str = "the and for from via our your with ref reference payment pmt pymt paid pay transfer trf \
    tfr xfer credit debit direct faster fps fpo fpi chaps sepa sct swift wire bill online outgoing outward standing \
    order supplier vendor inv invoice invoices total items item entries count offset settlement orig ccd ppd bank \
    eref kref mref svwz remi trtp rtrn iban bic name nonref notprovided ntrf nmsc uberweisung ueberweisung zahlung \
    rechnung gutschrift anzahl datum uhr overboeking betaling factuur virement vir facture transferencia factura \
    fattura bonifico account acct closed invalid incorrect unknown number beneficiary funds reason blocked unable \
    locate not found konto erloschen aufgelost fehlerhaft rekening opgeheven compte clos jan feb mar apr may jun jul \
    aug sep oct nov dec bacs ach file payments suppliers payables week weekly month monthly";

const ACH_NAME_CHARS: usize = 22;

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub fn is_legal_form(word: &str) -> bool {
    is_in(LEGAL_FORMS, word)
}

/// Whether it is the start of one, as at the end of a name that was cut.
pub fn starts_a_legal_form(word: &str) -> bool {
    LEGAL_FORMS.split(' ').any(|form| form.starts_with(word))
}

/// Whether it could stand in the text of a payment to anybody.
pub fn is_commonplace(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
        [RETURNS, BATCHES, OF_ANY_PAYMENT].iter().flat_map(|list| list.split(' ')).collect()
    });
    word.len() <= 1 || word.contains(|c: char| c.is_ascii_digit()) || WORDS.contains(word)
}

pub fn speaks_of_a_batch(words: &Words) -> bool {
    words.each().any(|word| is_in(BATCHES, word))
}

pub fn speaks_of_a_charge(words: &Words) -> bool {
    words.each().any(|word| is_in(CHARGES, word))
}

pub fn speaks_of_a_return(words: &Words) -> bool {
    let before = [""].into_iter().chain(words.each());
    words.each().zip(before).any(|(word, before)| is_in(RETURNS, word) && !is_in(OTHER_RETURNS, before))
}

/// Whether it has some company's name, such as "Mallory Ltd".
pub fn speaks_of_a_company(words: &Words) -> bool {
    words
        .each()
        .zip(words.each().skip(1))
        .any(|(word, next)| is_in(PLAIN_FORMS, next) && !is_commonplace(word))
}

/// The name that an American bank's description gives as that of an ACH entry's receiver.
pub fn ach_receiver(description: &str) -> Option<String> {
    let (_, rest) = ["IND NAME:", "INDN:"].iter().find_map(|label| description.split_once(label))?;
    let mut words = Vec::from_iter(rest.split_whitespace().take_while(|word| !word.contains(':')));
    // The next label may have two words, as `IND ID:` does.
    words.pop_if(|word| is_in("IND CO PMT", word));
    Some(words.join(" ").chars().take(ACH_NAME_CHARS).collect())
}
