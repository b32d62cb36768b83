//! Lets a payer believe a witness, and not the server. It then acts only on a claim of its own that the witness has
//! cosigned, and only for the terms that were claimed.

use crate::api::{Particulars, ReleaseFile, ReleaseOrder, Request, Witnessed};
use crate::bank_files;
use crate::client::{Client, ClientError, for_each_terms};
use crate::domain::{Change, Digest, Event, PAYMENT, Release, Span, Timestamp};
use crate::evidence::proof::Proof;
use crate::evidence::{Checkpoint, WitnessPolicy};

/// How far a ledger's clock may be behind the payer's. A claim that is dated earlier could dodge a deadline.
const MAX_SKEW: Span = Span::minutes(5);

/// The witnesses whose word a payer takes. They should be ones that audit: any other cosigns a forged vote too.
#[derive(Debug, Clone)]
pub struct Trust(WitnessPolicy);

impl Trust {
    /// The policy must name the ledger in a `log` line, and have a quorum.
    pub fn new(policy: WitnessPolicy) -> Result<Self, ClientError> {
        if policy.logs().len() != 1 || !policy.asks_for_a_witness() {
            let problem =
                "to be trusted, a policy needs one `log` line, with the ledger's verifier key, and a quorum";
            return Err(ClientError::usage(problem));
        }
        Ok(Self(policy))
    }

    /// Finds out, before anything is claimed, whether the witnesses cosign the log as it stands.
    pub(crate) async fn ensure_they_cosign(&self, client: &dyn Client) -> Result<(), ClientError> {
        self.open(&client.witnessed(None).await?.checkpoint).map(drop)
    }

    fn open(&self, note: &str) -> Result<Checkpoint, ClientError> {
        let checkpoint = Checkpoint::unverified(note).ok().filter(|it| self.0.is_for(&it.origin));
        let checkpoint = checkpoint
            .ok_or_else(|| ClientError::untrusted("this is not the ledger that the policy names"))?;
        let lacking = "the witnesses that you trust have not cosigned the log; they are down, or have found \
            something, or the server runs without --witnesses";
        self.0.is_met_by(note).then_some(checkpoint).ok_or_else(|| ClientError::unavailable(lacking))
    }

    /// The event that the command with this key made, and the ledger's origin. Nobody else knew the key at `ordered_at`.
    async fn event(
        &self,
        client: &dyn Client,
        key: &str,
        ordered_at: Timestamp,
    ) -> Result<(Event, String), ClientError> {
        let Witnessed { checkpoint: note, leaf, proof } = client.witnessed(Some(key)).await?;
        let checkpoint = self.open(&note)?;
        let is_included = |leaf: &String| {
            proof
                .as_deref()
                .and_then(Proof::parse)
                .is_some_and(|proof| proof.leads(leaf.as_bytes(), &checkpoint))
        };
        let event = leaf.filter(is_included).and_then(|leaf| Event::from_leaf(&leaf).ok());
        match event.filter(|event| event.idempotency.as_ref().is_some_and(|used| used.key == key)) {
            None => {
                Err(ClientError::untrusted("the log that the witnesses cosigned does not have this claim"))
            }
            Some(event) if event.at < ordered_at - MAX_SKEW => {
                Err(ClientError::untrusted("the claim is dated before it was made; check both clocks"))
            }
            Some(event) => Ok((event, checkpoint.origin)),
        }
    }

    /// `claimed` is the server's answer to the claim with this key, and is what will be carried out.
    pub(crate) async fn check_claim(
        &self,
        client: &dyn Client,
        (key, ordered_at): (&str, Timestamp),
        claimed: &Request,
    ) -> Result<(), ClientError> {
        let (event, origin) = self.event(client, key, ordered_at).await?;
        let Change::Claimed { digest: Some(approved), .. } = event.change else { return Err(differs()) };
        let shown = (approved, Particulars::of(claimed.clone()));
        let compare =
            |digest, particulars| ((digest, particulars) == shown).then_some(()).ok_or_else(differs);
        for_each_terms(client, &origin, &[(claimed.id, event.version)], compare).await
    }

    /// Writes the file again, from the witnessed release and the terms that it claimed.
    pub(crate) async fn check_release(
        &self,
        client: &dyn Client,
        (order, ordered_at): (&ReleaseOrder, Timestamp),
        made: &ReleaseFile,
    ) -> Result<(), ClientError> {
        let key = order.idempotency_key.as_deref().unwrap_or_default();
        let (event, origin) = self.event(client, key, ordered_at).await?;
        let Change::Released(release) = event.change else { return Err(differs()) };
        let (mut digests, mut payments) = (Vec::<Digest>::new(), Vec::new());
        for_each_terms(client, &origin, &release.payments, |digest, particulars| {
            digests.push(digest);
            payments.push(particulars.for_a_file());
            Ok(())
        })
        .await?;
        let is_ordered = |payment: &Particulars| {
            payment.action == order.action.as_deref().unwrap_or(PAYMENT)
                && (order.run.is_none() || payment.run == order.run)
                && bank_files::check(&release, payment).is_ok()
        };
        let holds = (release.from.as_ref().map(|(name, _)| name), &release.columns)
            == (order.account.as_ref(), &order.columns)
            && release.digests == Release::hash_of(digests)
            && payments.iter().all(is_ordered)
            && bank_files::write(&release, &payments).is_ok_and(|file| file == made.file);
        holds.then_some(()).ok_or_else(differs)
    }
}

fn differs() -> ClientError {
    ClientError::untrusted("what the server gave out is not what the witnessed log says was claimed")
}
