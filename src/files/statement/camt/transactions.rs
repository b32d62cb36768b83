//! Reads what a camt entry is made of: its transactions, their parties, references and marks of a return.

use roxmltree::Node;
use rust_decimal::Decimal;

use super::amounts::{self, amounts_in};
use super::xml::{at, flag_at, text_at, texts, within};
use crate::domain::Currency;
use crate::files::statement::entry::{self, given, joined};
use crate::files::statement::page::compact;
use crate::files::statement::{Entry, Side, Transaction};

/// The elements that hold a transaction's references and descriptions, the most readable first.
const TEXTS: [&str; 7] = ["Ustrd", "Ref", "Nb", "AddtlRmtInf", "AddtlTxInf", "EndToEndId", "InstrId"];
/// Those that speak of an entry as a whole.
const ENTRY_TEXTS: [&str; 4] = ["AddtlNtryInf", "NtryRef", "PmtInfId", "MsgId"];
/// The sub-families of bank transaction codes for returns, reversals and unpaid items.
const RETURN_CODES: [&str; 8] = ["RRTN", "RPCR", "ARET", "AREV", "UPDD", "PRDD", "RCDD", "UPCQ"];

/// Whose statement it is.
pub(super) struct Owner<'a> {
    pub account: String,
    pub name: Option<&'a str>,
}

/// Gives an entry its id and its transactions. `details` are its `TxDtls`, each with its line.
pub(super) fn fill(
    entry: &mut Entry,
    node: Node<'_, '_>,
    details: &[(u32, Node<'_, '_>)],
    owner: &Owner<'_>,
) {
    let only = if let [(_, only)] = details { Some(*only) } else { None };
    entry.is_reversal = flag_at(node, "RvslInd") == Some(true);
    entry.bank_id =
        text_at(node, "AcctSvcrRef").or_else(|| text_at(only?, "Refs/AcctSvcrRef")).and_then(given);
    let is_return = entry.is_reversal || has_return_code(node);

    let mut whole =
        Transaction { is_return, ..Transaction::new(entry.line, entry.side, entry.amount, String::new()) };
    if let Some(only) = only {
        describe(&mut whole, only, owner);
    }
    if details.len() <= 1 {
        price(&mut whole, &Vec::from_iter(only.into_iter().chain([node])), entry.currency);
    }
    // Charges that the file accounts for stay with their payment.
    let parts = if whole.charges.is_some() { None } else { split(entry, node, details, is_return, owner) };
    if let Some(parts) = parts {
        (entry.text, entry.transactions) = (texts(node, &ENTRY_TEXTS), parts);
    } else {
        whole.text = joined([texts(node, &TEXTS).as_str(), &texts(node, &ENTRY_TEXTS)]);
        if details.len() > 1 {
            let role = if entry.side == Side::Debit { "Cdtr" } else { "Dbtr" };
            whole.accounts_within = details.iter().map(|&(_, it)| Party::of(it, role).account).collect();
        }
        entry.transactions = vec![whole];
    }
}

/// The entry as its separate transactions, with whatever they leave of it as one more. `None` if it is just
/// one, or if their amounts do not explain it.
fn split(
    entry: &Entry,
    node: Node<'_, '_>,
    details: &[(u32, Node<'_, '_>)],
    is_return: bool,
    owner: &Owner<'_>,
) -> Option<Vec<Transaction>> {
    let currency = entry.currency;
    let part = |&(line, details): &(u32, Node<'_, '_>)| {
        let amount = entry::in_minor_units(line, amounts_in(details, currency).next()?, currency).ok()?;
        let side = amounts::side(details).unwrap_or(entry.side);
        Some(Transaction { is_return, ..Transaction::new(line, side, amount, texts(details, &TEXTS)) })
    };
    let mut parts: Vec<_> = details.iter().map(part).collect::<Option<_>>()?;
    let rest_of = |parts: &[Transaction]| {
        entry.change() - parts.iter().map(|part| part.side.signed(part.amount)).sum::<Decimal>()
    };
    // Some banks give each transaction before its charges, and the entry after them.
    let charged = |&(_, details): &(u32, _)| amounts::charges(details, currency).map(|it| it.amount);
    let charges = Vec::from_iter(details.iter().map(charged));
    let are_before_charges = -rest_of(&parts) == charges.iter().flatten().sum::<Decimal>();
    for ((part, &(_, details)), charges) in parts.iter_mut().zip(details).zip(charges) {
        if let Some(charges) = charges.filter(|_| are_before_charges) {
            let change = part.side.signed(part.amount) - charges;
            (part.side, part.amount) = (Side::of(change), change.abs());
        }
        describe(part, details, owner);
        price(part, &[details], currency);
    }
    let (rest, has_charges) = (rest_of(&parts), within(node, "Chrgs").next().is_some());
    if rest.is_zero() || parts.is_empty() {
        return (parts.len() > 1).then_some(parts);
    }
    if Side::of(rest) != entry.side || (parts.len() == 1 && !has_charges) {
        return None;
    }
    let text = if has_charges { "charges within the entry" } else { "the rest of the batch" };
    let charges = amounts::charges(node, currency).map(|it| it.amount).filter(|&amount| amount == -rest);
    parts.push(Transaction { charges, ..Transaction::new(entry.line, entry.side, rest.abs(), text.into()) });
    Some(parts)
}

/// Adds the amount ordered and the charges, from the first of the elements that gives each.
fn price(part: &mut Transaction, nodes: &[Node<'_, '_>], currency: Currency) {
    part.instructed = nodes.iter().find_map(|&node| amounts::instructed(node, part.amount, currency));
    let stated = || nodes.iter().flat_map(|&node| amounts_in(node, currency));
    let mut charges = nodes.iter().filter_map(|&node| amounts::charges(node, currency));
    let included = charges.find(|charges| {
        let before = part.amount + part.side.signed(charges.amount);
        // The mark is enough, unless another amount that is stated leaves more to explain.
        let is_marked = charges.are_marked_included && stated().all(|amount| amount == part.amount);
        before >= Decimal::ZERO && (is_marked || stated().any(|amount| amount == before))
    });
    part.charges = included.map(|charges| charges.amount);
}

fn describe(part: &mut Transaction, details: Node<'_, '_>, owner: &Owner<'_>) {
    part.end_to_end_id = text_at(details, "Refs/EndToEndId").and_then(given);
    part.is_return |= at(details, "RtrInf").is_some() || has_return_code(details);
    let reasons = ["RtrInf/Rsn/Cd", "RtrInf/Rsn/Prtry", "RtrInf/RtrRsn/Cd"];
    part.return_reason = reasons.into_iter().find_map(|path| text_at(details, path)).and_then(given);

    let [usual, opposite] = if part.side == Side::Debit { ["Cdtr", "Dbtr"] } else { ["Dbtr", "Cdtr"] };
    let mut party = Party::of(details, usual);
    if part.is_return {
        // A return should keep the roles of the payment that it undoes, but some banks swap them.
        let original = Party::of(details, opposite);
        let is_given = original.name.is_some() || original.account.is_some();
        let is_swapped = original.account.is_none() && party.account.is_some() && !party.is(owner);
        if is_given && !original.is(owner) && !is_swapped {
            party = original;
        }
    }
    (part.party, part.account) = (party.name, party.account);
}

fn has_return_code(node: Node<'_, '_>) -> bool {
    // German banks give MT940's type and their own business code, as in `NTRF+159+00931`.
    let mut own = text_at(node, "BkTxCd/Prtry/Cd").unwrap_or_default().split('+');
    text_at(node, "BkTxCd/Domn/Fmly/SubFmlyCd").is_some_and(|code| RETURN_CODES.contains(&code))
        || own.next() == Some("NRTI")
        || own.next().is_some_and(entry::is_german_return_code)
}

struct Party {
    name: Option<String>,
    account: Option<String>,
}

impl Party {
    /// From version 7 on, a name is one level deeper.
    fn of(details: Node<'_, '_>, role: &str) -> Self {
        let party = |element: String| at(details, &format!("RltdPties/{element}"));
        let names = [role.to_owned(), format!("Ultmt{role}")].into_iter().filter_map(party);
        let name = joined(names.filter_map(|node| text_at(node, "Nm").or_else(|| text_at(node, "Pty/Nm"))));
        let id = party(format!("{role}Acct/Id"));
        let account = id.and_then(|id| text_at(id, "IBAN").or_else(|| text_at(id, "Othr/Id")));
        Self { name: given(&name), account: account.and_then(given) }
    }

    fn is(&self, owner: &Owner<'_>) -> bool {
        match (&self.account, self.name.as_deref().zip(owner.name)) {
            (Some(account), _) => compact(account) == owner.account,
            (None, names) => names.is_some_and(|(name, owner)| name.eq_ignore_ascii_case(owner)),
        }
    }
}
