//! What headers call each field, in English, French, German, Spanish, Dutch and Italian.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Field;
use crate::files::account::OURS;
use crate::files::columns::VAGUE;
use crate::files::header::{self, MAX_HEADER_BYTES, is_in, sign_of};

const FILLERS: &str = "of the in s de du des d la le l der van di del della en";
const NUMBER: &str = "number numbers num nr n nbr nummer numero id #";
const NAME: &str = "nom nombre naam nome";

/// Words that make a header describe a thing, and not be it: `Supplier type`, `Value date`.
const ATTRIBUTES: &str = "no code type date datum fecha data ref reference category group class status method \
    terms description address postcode post zip city country email phone account bank iban site contact \
    count % rate limit flag band centre center siret siren nif cif";

pub(super) const TAXES: &str = "vat tax gst tva mwst mw ust iva btw discount";
const WITH_OR_WITHOUT: &str = "inc incl including inclusive ex exc excl excluding exclusive net gross before \
    after with without hors inkl exkl ohne mit con sin senza";

const AROUND_A_TAX: &str = "includes included excludes excluded inclusief exclusief zzgl plus less";

/// These may name the payee, or the publisher of the list.
const VAGUE_PAYEES: &str = "company organisation organization provider partner trader employee claimant firma \
    unternehmen societe entreprise empresa bedrijf";

/// The rank of a header that is not listed, but holds a telling word.
const LOOSE: usize = 50;

struct Names {
    /// Whole headers between commas, best rank first. Word order and fillers do not matter.
    ranks: &'static [&'static str],
    /// Telling words. One with a `*` may end a compound, as in `Rechnungsbetrag`.
    words: &'static str,
}

fn names(field: Field) -> Names {
    match field {
        Field::Amount => Names {
            ranks: &["paid, payment, payments, pay, to pay, payable, due, spend, spent, expenditure, cost, \
                price, debit, credit, net, gross, money out, paid out, balance due, netto, brutto, bruto, ht, \
                ttc, a payer, te betalen, zahlung, umsatz"],
            words: "amount amounts amt value total sum gross montant somme *betrag *summe wert importe monto \
                valor cuantia *bedrag totaal importo ammontare totale",
        },
        Field::Payee => Names {
            ranks: &[
                "payee name, beneficiary name, recipient name, beneficiaire name, beneficiario name, \
                 empfanger name, zahlungsempfanger name, begunstigde name",
                "payee, beneficiary, recipient, pay to, paid to, beneficiaire, beneficiario, empfanger, \
                 empfaenger, zahlungsempfanger, begunstigter, begunstigde, ontvanger",
                "supplier name, suppliers name, vendor name, creditor name, merchant name, fournisseur name, \
                 lieferant name, lieferantenname, kreditor name, kreditorname, proveedor name, leverancier name, \
                 crediteur name, fornitore name, counterparty name",
                "supplier, suppliers, vendor, creditor, merchant, counterparty, fournisseur, creancier, \
                 lieferant, kreditor, proveedor, acreedor, leverancier, crediteur, fornitore, creditore",
                "name, full name, company name, account holder, account holder name, employee name, \
                 kontoinhaber, raison sociale, razon social, ragione sociale",
            ],
            words: "payee beneficiary recipient supplier vendor creditor merchant contractor grantee beneficiaire \
                fournisseur *empfanger lieferant proveedor beneficiario leverancier begunstigde fornitore",
        },
        Field::Account => Names {
            ranks: &[
                "iban, iban no, payee iban, beneficiary iban, supplier iban, empfanger iban",
                "bank account, bank account no, payee account, payee account no, beneficiary account, \
                 beneficiary account no, supplier bank account, compte bancaire, rib, bankkonto, \
                 bankverbindung, cuenta bancaria, bankrekening, conto corrente",
                "account no, acct no, compte no, kontonummer, konto no, cuenta no, rekeningnummer, conto no",
                "account, compte, konto, cuenta, rekening, conto",
            ],
            words: "",
        },
        Field::Reference => Names {
            ranks: &[
                "reference, ref, reference no, ref no, referenz, referencia, referentie, kenmerk, riferimento",
                "invoice no, inv no, invoice ref, invoice reference, supplier invoice no, facture no, \
                 rechnungsnummer, rechnungsnr, rechnung no, rechnungs no, factura no, factuurnummer, \
                 factuurnr, factuur no, fattura no",
                "invoice, facture, rechnung, factura, factuur, fattura",
                "payment reference, payment ref, betalingskenmerk, zahlungsreferenz",
                "transaction no, transactions no, trans no, txn no, transno, transaction reference, \
                 transaction ref, trans ref",
                "payment no, document no, doc no, voucher no, bill no, piece no, belegnummer, belegnr, beleg no",
                "transaction, voucher, document, beleg, our ref, your ref, internal ref, internal reference",
            ],
            words: "invoice transaction voucher",
        },
        Field::Date => Names {
            ranks: &[
                "payment date, paid date, pay date, paid on, execution date, date paiement, date reglement, \
                 zahlungsdatum, zahldatum, fecha pago, betaaldatum, data pagamento",
                "date, datum, fecha, data",
                "transaction date, trans date, posting date, posted date, value date, buchungsdatum, buchungstag",
                "invoice date, document date, date facture, rechnungsdatum, belegdatum, fecha factura, \
                 factuurdatum, data fattura",
                "due date, echeance, date echeance, falligkeit, fallig am, vencimiento, vervaldatum, scadenza",
            ],
            words: "date *datum fecha",
        },
        Field::Currency => Names {
            ranks: &[
                "payment currency",
                "currency, currency code, ccy, cur, curr, devise, monnaie, wahrung, waehrung, moneda, divisa, \
                 valuta, munt",
                "invoice currency, transaction currency",
            ],
            words: "",
        },
        Field::Reason => Names {
            ranks: &[
                "reason, purpose, motif, objet, verwendungszweck, zweck, concepto, motivo, causale",
                "description, libelle, beschreibung, descripcion, omschrijving, descrizione",
                "memo, narrative, details, buchungstext",
                "note, notes, comment, comments, remarks, bemerkung",
            ],
            words: "description purpose narrative",
        },
        Field::BankCode => Names {
            ranks: &[
                "sort code, bank code, bank key, bank no, institution no, code banque, clearing no, clearingnummer, abi",
                "bic, bic code, swift, swift code, swift bic, bank bic, beneficiary bic, payee bic",
            ],
            words: "sort sortcode routing aba rtn blz bankleitzahl bsb ifsc",
        },
        Field::BranchCode => {
            Names { ranks: &["branch code, branch no, transit, transit no, code guichet, cab"], words: "" }
        }
        Field::AccountSuffix => Names { ranks: &["suffix, account suffix, cle rib"], words: "" },
        Field::Status => Names {
            ranks: &[
                "status, payment status, invoice status, approval status, document status, transaction status, \
                bill status, zahlstatus, zahlungsstatus, statut, betaalstatus",
            ],
            words: "status state estado stato etat",
        },
        Field::Subject | Field::Due => Names { ranks: &[], words: "" },
    }
}

static LISTED: LazyLock<HashMap<Vec<String>, (Field, usize)>> = LazyLock::new(|| {
    let mut listed = HashMap::new();
    for field in Field::ALL {
        for (rank, headers) in names(field).ranks.iter().enumerate() {
            listed.extend(headers.split(',').map(|header| (key(header), (field, rank))));
        }
    }
    listed
});

/// The field that a header names, and how surely: the lowest rank is the surest.
pub(super) fn meaning(header: &str) -> Option<(Field, usize)> {
    if header.len() > MAX_HEADER_BYTES {
        return None;
    }
    let all = key(header);
    let mut words = all.clone();
    words.retain(|word| sign_of(word).is_none());
    if words.len() < all.len() && words.is_empty() {
        return Some((Field::Amount, 0));
    }
    let has = |list: &str| words.iter().any(|word| is_in(list, word));
    let is_told = |&field: &Field| {
        let is_telling = has(names(field).words);
        match field {
            Field::Amount if has(TAXES) => has(WITH_OR_WITHOUT) && !has(ATTRIBUTES),
            Field::Amount | Field::Payee => is_telling && !has(ATTRIBUTES) && !has(TAXES),
            Field::Reference => is_telling && has("no ref reference") && !has("line lines"),
            _ => is_telling,
        }
    };
    let loosely =
        [Field::Date, Field::Amount, Field::Payee, Field::Reason, Field::Reference].into_iter().find(is_told);
    let vaguely = || match () {
        () if has(names(Field::BankCode).words) && !has(OURS) && !has("order key") => {
            Some((Field::BankCode, 0))
        }
        () if has(names(Field::Status).words) => Some((Field::Status, VAGUE)),
        () if words == ["contact", "name"] => Some((Field::Payee, VAGUE)),
        () if has(ATTRIBUTES) => None,
        () if has(names(Field::Amount).words) && has(TAXES) && has(AROUND_A_TAX) => {
            Some((Field::Amount, VAGUE))
        }
        () => (has(VAGUE_PAYEES) && words.len() <= 2).then_some((Field::Payee, VAGUE)),
    };
    match LISTED.get(&words).copied().or(loosely.map(|field| (field, LOOSE))) {
        // No header outranks another for the amount: `Net` beside `Total` is for a person to settle.
        Some((Field::Amount, _)) => Some((Field::Amount, 0)),
        meaning => meaning.or_else(vaguely),
    }
}

/// Whether a header describes a thing, as `VAT number` does, and is not the thing itself.
pub(super) fn is_an_attribute(header: &str) -> bool {
    key(header).iter().any(|word| is_in(ATTRIBUTES, word) || is_in("registration reg name", word))
}

fn key(header: &str) -> Vec<String> {
    // A figure numbers the column, or points to a footnote.
    let counts = |word: &String| !is_in(FILLERS, word) && word.parse::<u8>().is_err();
    let words = header::words(header).into_iter().filter(counts);
    let canonical = |word: String| match word {
        _ if is_in(NUMBER, &word) => "no".to_owned(),
        _ if is_in(NAME, &word) => "name".to_owned(),
        word => word,
    };
    let mut words: Vec<_> = words.map(canonical).collect();
    words.sort();
    words
}
