//! The words that banks use in tables: for columns, sides, statuses and rows that are not entries.

use crate::files::columns::VAGUE;
use crate::files::header::{self, MAX_HEADER_BYTES, is_listed, is_one_of, sign_of};
use crate::files::statement::{Field, Side};

/// Each field's headers, the surest first, without case, accents, punctuation or currency.
fn headers(field: Field) -> &'static [&'static str] {
    match field {
        Field::Date => &[
            "booking date, book date, booked, date booked, posting date, post date, posted date, date posted, \
             entry date, completed date, date completed, buchungstag, buchungsdatum, buchung, boekdatum, \
             boekingsdatum, date de comptabilisation, date comptable, data contabile, fecha contable, \
             bokforingsdag, bokforingsdatum, bogforingsdato, bokforingsdato, kirjauspaiva, data ksiegowania",
            "date, datum, fecha, data, dato",
            "transaction date, txn date, trans date, payment date, date operation, date d operation, \
             fecha operacion, data operazione, transactiedatum, date time, transaktionsdatum, transaktionsdag, \
             date processed, processed date, data operacji",
            "value date, effective date, valutadatum, wertstellung, date de valeur, fecha valor",
        ],
        Field::Amount => &[
            "billing amount, billed amount",
            "amount, betrag, umsatz, montant, bedrag, importe, importo, belopp, kwota, beløb, beløp, belob",
            "transaction amount, signed amount, net amount, transactiebedrag, buchungsbetrag",
            "value, valor, net, netto",
        ],
        Field::Debit => {
            &["debit, debits, debit amount, amount debit, amount debited, dr, dr amount, paid out, \
             money out, out, amount out, outflow, withdrawal, withdrawals, withdrawal amount, withdrawal amt, \
             payments, spent, soll, belastung, lastschrift, ausgang, af, debet, cargo, cargos, debe, addebiti, \
             uscite, dare"]
        }
        Field::Credit => &["credit, credits, credit amount, amount credit, amount credited, cr, cr amount, \
             paid in, money in, in, amount in, inflow, deposit, deposits, deposit amount, deposit amt, receipts, \
             received, haben, gutschrift, eingang, bij, abono, abonos, haber, accrediti, entrate, avere"],
        Field::Side => {
            &["debit credit, credit debit, debit or credit, credit or debit, dr cr, cr dr, d c, c d, \
             indicator, debit credit indicator, credit debit indicator, dr cr indicator, cdt dbt ind, side, \
             direction, sign, in out, af bij, soll haben, s h, soll haben kennzeichen, sens"]
        }
        Field::Currency => &[
            "billing currency, billed currency",
            "currency, currency code, ccy, wahrung, waehrung, devise, munt, muntsoort, moneda, divisa, \
             valutacode, waluta",
        ],
        Field::Payee => {
            &["payee, payee name, counterparty, counterparty name, beneficiary, beneficiary name, \
             recipient, creditor, creditor name, empfanger, zahlungsempfanger, zahlungsempfanger in, \
             begunstigter zahlungspflichtiger, beguenstigter zahlungspflichtiger, auftraggeber empfanger, \
             name zahlungsbeteiligter, naam tegenpartij, beneficiaire, beneficiario, partner name, \
             tegenrekeninghouder"]
        }
        Field::Balance => {
            &["balance, running balance, running bal, closing balance, account balance, saldo, \
             kontostand, saldo nach buchung, saldo na mutatie, saldo na trn, solde"]
        }
        Field::Status => &["status, transaction status, payment status, booking status, statut, outcome, \
             payment state, transaction state, payment result, transaction result"],
        Field::Fee => {
            &["fee, fees, total fees, fee amount, transaction fee, bank fee, commission, gebuhr, gebuhren, \
             frais, kosten, comision, commissione"]
        }
        Field::Account => {
            &["counterparty account, counterparty iban, counterparty account number, partner iban, \
             payee account, payee account number, payee iban, beneficiary account, beneficiary iban, recipient iban, \
             recipient account, creditor iban, creditor account, iban zahlungsbeteiligter, kontonummer iban, \
             gegenkonto, tegenrekening, tegenrekeningnummer, tegenrekening iban bban, rekeningnummer tegenpartij"]
        }
        Field::EndToEndId => &["end to end id, end to end reference, end to end ref, e2e id, eref, \
             kundenreferenz end to end, end to end referenz"],
        Field::Ordered => {
            &["original amount, foreign amount, local amount, instructed amount, amount foreign currency, \
             originalbetrag, ursprungsbetrag, oorspr bedrag, montant d origine"]
        }
        Field::OrderedCurrency => {
            &["original currency, foreign currency, local currency, instructed currency, \
             type foreign currency, originalwahrung, oorspr munt, devise d origine"]
        }
        Field::ReturnReason => {
            &["return reason, return code, return reason code, ruckgabegrund, reden retour"]
        }
    }
}

/// Headers that mean a field only if the cells below them agree. In German `Valuta` is a date, and in Swedish a currency.
const VAGUE_HEADERS: [(Field, &str); 3] = [
    (Field::Date, "valuta, created"),
    (Field::Currency, "valuta"),
    (Field::Status, "state, info, estado, stato, etat, result, type"),
];

/// The fields that a header may name, and how surely: the lowest rank is the surest.
pub(super) fn meanings(header: &str) -> Vec<(Field, usize)> {
    // Every cell of a table's first rows is tried, and nearly all fail here.
    if header.len() > MAX_HEADER_BYTES || !header.contains(char::is_alphabetic) {
        return Vec::new();
    }
    let is_a_unit = |word: &String| {
        sign_of(word).is_some() || header::unit(word).is_some() || header::is_in("units utc gmt", word)
    };
    let key: String = header::words(header).into_iter().filter(|word| !is_a_unit(word)).collect();
    // `Betrag in EUR` has lost its currency by now.
    let listed = [key.as_str(), key.strip_suffix("in").unwrap_or(&key)].into_iter().find_map(|key| {
        let rank = |field| headers(field).iter().position(|names| is_listed(names, key));
        Field::ALL.into_iter().find_map(|field| Some((field, rank(field)?)))
    });
    let vague = VAGUE_HEADERS.into_iter().filter(|(_, names)| is_listed(names, &key));
    let telling = [
        (Field::Date, "date *datum fecha"),
        (Field::Fee, "fee fees charges avgift gebyr *gebuhr"),
        (Field::Status, "status state outcome result"),
    ];
    let told = telling.into_iter().find(|(_, words)| listed.is_none() && header::has_word(header, words));
    let is_an_account =
        header::has_word(header, "counterparty beneficiary recipient creditor payee destination to")
            && header::has_word(header, "account acct iban")
            && !header::has_word(header, "name holder type currency");
    let listed = listed.or(is_an_account.then_some((Field::Account, 1)));
    listed.into_iter().chain(vague.chain(told).map(|(field, _)| (field, VAGUE))).collect()
}

pub(super) fn side(text: &str) -> Option<Side> {
    const DEBITS: &str = "d, dr, db, dbit, debit, debet, out, outgoing, withdrawal, expense, s, soll, belastung, \
        ausgang, af, uttag, cargo, addebito";
    const CREDITS: &str = "c, cr, crdt, credit, kredit, in, incoming, deposit, income, h, haben, gutschrift, eingang, \
        bij, insattning, abono, accredito";
    match (text, header::words(text).concat()) {
        ("-", _) => Some(Side::Debit),
        ("+", _) => Some(Side::Credit),
        (_, key) if is_listed(DEBITS, &key) => Some(Side::Debit),
        (_, key) => is_listed(CREDITS, &key).then_some(Side::Credit),
    }
}

/// The side that a cell suggests, by a whole word for one or by the words with which a card's repayment is booked.
pub(super) fn suggested_side(text: &str) -> Option<Side> {
    const DEBITS: [&str; 7] = ["debit", "dr", "withdrawal", "purchase", "charge", "fee", "lastschrift"];
    const CREDITS: [&str; 5] = ["credit", "cr", "deposit", "refund", "gutschrift"];
    let is = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    let lower = text.to_ascii_lowercase();
    let is_repayment =
        lower.contains("payment") && ["thank you", "received", "autopay"].iter().any(|it| lower.contains(it));
    if is(&DEBITS) { Some(Side::Debit) } else { (is(&CREDITS) || is_repayment).then_some(Side::Credit) }
}

pub(super) fn is_booked(status: &str) -> bool {
    let statuses = "booked, book, posted, completed, complete, cleared, settled, executed, processed, reconciled, unreconciled, \
                    success, successful, succeeded, paid, done, gebucht, umsatz gebucht, abgeschlossen, \
                    ausgefuhrt, comptabilise, termine, geboekt, voltooid, contabilizado, contabilizzato, completado, eseguito";
    is_one_of(status, statuses)
}

pub(super) fn is_unbooked(status: &str) -> bool {
    let statuses = "pending, pdng, scheduled, declined, denied, failed, rejected, cancelled, canceled, reverted, void, \
                    voided, expired, reserved, blocked, stopped, on hold, awaiting authorisation, \
                    awaiting authorization, awaiting approval, vorgemerkt, umsatz vorgemerkt, abgelehnt, en attente, refuse, reserverat";
    is_one_of(status, statuses)
}

/// Whether a cell under this header says that its row moved no money, as `Pending` does with `true`.
pub(super) fn unbooked_flag(header: &str) -> Option<fn(&str) -> bool> {
    match header {
        _ if is_one_of(header, "pending, is pending, declined") => {
            Some(|cell| is_one_of(cell, "true, yes, y, 1"))
        }
        _ if is_one_of(header, "balance impact") => Some(|cell| is_one_of(cell, "memo")),
        _ if is_one_of(header, "decline reason") => Some(|_| true),
        _ => None,
    }
}

/// Whether a cell is, in full, the label of a balance.
pub(super) fn is_balance_label(text: &str) -> bool {
    let labels = "closing balance, ending balance, balance carried forward, carried forward, endsaldo, schlusssaldo, \
                  kontostand, solde final, eindsaldo";
    is_opening_label(text) || is_one_of(text, labels)
}

pub(super) fn is_opening_label(text: &str) -> bool {
    let labels = "opening balance, beginning balance, balance brought forward, brought forward, anfangssaldo, \
                  solde initial, beginsaldo";
    is_one_of(text, labels)
}

/// Whether a cell speaks of a total or a balance.
pub(super) fn is_summary(text: &str) -> bool {
    let words = "total, totals, subtotal, sum, summe, gesamt, totaal, totale, balance, saldo, solde";
    is_balance_label(text) || header::words(text).iter().any(|word| is_listed(words, word))
}
