//! Says what an import would do on a ledger as it stands: which rows are new, and where the others are.

use std::collections::{BTreeMap, HashSet};

use rust_decimal::Decimal;

use super::importer::Importer;
use super::{Import, Summary};
use crate::api::Request;
use crate::client::ClientError;
use crate::domain::{Currency, add_to_totals};
use crate::ledger::Session;
use crate::payments::Progress;

pub struct Outlook {
    /// As the import would give it, but for how the new requests are routed.
    pub summary: Summary,
    /// The lines of the payments that would become requests.
    pub new: HashSet<u32>,
    pub new_totals: BTreeMap<Currency, Decimal>,
}

impl Import {
    /// Writes nothing.
    pub(crate) async fn outlook(&self, session: &Session) -> Result<Outlook, ClientError> {
        let mut observer = |_: Progress| {};
        let mut importer = Importer::new(session, self, &mut observer);
        let rows = importer.rows_to_send().await?;
        let identities = Vec::from_iter(rows.iter().map(|row| row.payment.identity.to_string()));
        let mut new = HashSet::from_iter(rows.iter().map(|row| row.payment.line()));
        let meet = |index: usize, holder: Option<&Request>| {
            match holder {
                Some(holder) if importer.meet(rows[index], holder).is_some() => return,
                Some(_) => {}
                None => importer.summary.unseen(1),
            }
            new.remove(&rows[index].payment.line());
        };
        session.for_each_holder(&identities, meet).await?;
        let mut new_totals = BTreeMap::new();
        for payment in self.list.payments.iter().filter(|payment| new.contains(&payment.line())) {
            add_to_totals(&mut new_totals, payment.amount.currency(), payment.amount.amount());
        }
        (importer.summary.created, importer.summary.dry_run) = (new.len(), true);
        Ok(Outlook { summary: importer.summary.finished(), new, new_totals })
    }
}
