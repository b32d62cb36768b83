//! Applies a bank's status report, or its returns, to the attempts of the releases that it speaks of.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::lookup::{Found, Lookup};
use crate::api::{Command, Failure, ReleasedPayment};
use crate::client::{Client, ClientError, send_all};
use crate::domain::{Digest, Outcome, Refusal, ReleaseId, RequestId, State};
use crate::evidence::Json;
use crate::files::status::{self, Answer, Batch, Status};

const DOUBT: &str =
    "it was given up, and the bank may have paid it; it is not released again until it is reconciled";

/// A report that has been read and compared with the ledger.
#[derive(Debug)]
pub struct StatusReport {
    summary: StatusSummary,
    /// Each with the index of its payment in the summary.
    commands: Vec<(usize, ReleaseId, Command)>,
}

/// What a report says, and what comes of it.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct StatusSummary {
    /// `pain.002` or `NACHA`.
    pub format: &'static str,
    /// Of the report's bytes.
    pub sha256: Digest,
    /// Whether nothing has been written.
    pub dry_run: bool,
    /// Ours that it speaks of, each attempt once.
    pub payments: Vec<ReportedPayment>,
    /// The files and payments that it speaks of, and that were not found among ours.
    pub unknown: Vec<NotOurs>,
}

/// What a report says of one attempt.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ReportedPayment {
    /// Its request.
    pub id: RequestId,
    /// The release that started the attempt.
    pub release: ReleaseId,
    /// The bank's code and its reasons.
    pub answer: String,
    /// What is recorded, or in a dry run would be.
    pub effect: StatusEffect,
    /// That of its request afterwards; in a dry run, now.
    pub state: State,
    /// What a person should know, such as the result of Verification of Payee.
    pub warning: Option<String>,
    /// How the bank's word contradicts the ledger's.
    pub problem: Option<String>,
}

/// What a report does to an attempt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StatusEffect {
    /// It is completed.
    Paid,
    /// It fails, and its payment may be released again.
    Rejected,
    /// Its outcome is unknown, and a person must reconcile it.
    Duplicate,
    /// It was given up, and the bank may have paid it. Its next claim sends it to be reconciled instead.
    Doubted,
    /// It is marked as returned.
    Returned,
    /// Nothing.
    Unchanged,
}

/// A part of a report that names nothing of ours for certain.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct NotOurs {
    /// How the report names it.
    pub name: String,
    /// The bank's code and its reasons.
    pub answer: String,
    /// Why it was not found.
    pub problem: String,
}

/// All that a report says of one attempt.
struct Said {
    payment: ReleasedPayment,
    /// The one that says the most.
    answer: Answer,
    statuses: BTreeSet<Status>,
    has_another_amount: bool,
}

#[derive(Default)]
struct Reading {
    said: BTreeMap<(ReleaseId, RequestId), Said>,
    unknown: Vec<NotOurs>,
}

impl StatusReport {
    /// Reads a report, and finds what it would change. Nothing is written.
    pub async fn plan(client: &dyn Client, bytes: &[u8]) -> Result<Self, ClientError> {
        let (report, sha256) = (status::read(bytes).map_err(ClientError::invalid)?, Digest::of(bytes));
        let Reading { said, unknown } = Reading::of(&report.batches, &mut Lookup::new(client)).await?;
        let (mut payments, mut commands) = (Vec::new(), Vec::new());
        for ((release, id), said) in said {
            let (effect, problem) = match said.effect() {
                Ok(effect) => (effect, (effect == StatusEffect::Doubted).then(|| DOUBT.into())),
                Err(problem) => (StatusEffect::Unchanged, Some(problem.into())),
            };
            commands.extend(said.command(effect, sha256).map(|command| (payments.len(), release, command)));
            let (answer, state, warning) = (said.answer.to_string(), said.payment.state, said.warning());
            payments.push(ReportedPayment { id, release, answer, effect, state, warning, problem });
        }
        let summary = StatusSummary { format: report.format, sha256, dry_run: true, payments, unknown };
        Ok(Self { summary, commands })
    }

    /// What executing it would do.
    pub fn summary(&self) -> &StatusSummary {
        &self.summary
    }

    /// Records the bank's word. After an error, plan and execute the same report again to finish it.
    pub async fn execute(self, client: &dyn Client) -> Result<StatusSummary, ClientError> {
        let mut summary = StatusSummary { dry_run: false, ..self.summary };
        send_all(
            client,
            &self.commands,
            |(_, release, _)| Some(*release),
            |(_, _, command)| command.clone(),
            |(index, ..), answer| {
                let payment = &mut summary.payments[*index];
                match answer {
                    Ok(accepted) => payment.state = accepted.request.state,
                    // A late report is refused, and the record of that is what stops the next claim.
                    Err(Refusal::Transition(_)) if payment.effect == StatusEffect::Doubted => {}
                    Err(refusal) => {
                        (payment.effect, payment.problem) =
                            (StatusEffect::Unchanged, Some(refusal.to_string()));
                    }
                }
                Ok(())
            },
        )
        .await?;
        Ok(summary)
    }
}

impl StatusSummary {
    /// Whether all of the report is about our payments, and the ledger can take its word for each.
    pub fn is_clean(&self) -> bool {
        self.unknown.is_empty() && self.payments.iter().all(|payment| payment.problem.is_none())
    }
}

impl Reading {
    /// The lowest level decides, so a batch speaks only for the payments that no part of the report lists.
    async fn of(batches: &[Batch], lookup: &mut Lookup<'_>) -> Result<Self, ClientError> {
        let (mut reading, mut wholes, mut unclear) =
            (Self::default(), BTreeMap::<_, Vec<_>>::new(), BTreeSet::new());
        for batch in batches {
            let named = batch.ids.iter().find_map(|id| id.parse::<ReleaseId>().ok());
            for payment in &batch.payments {
                match lookup.payment(named, payment).await? {
                    Ok(found) => {
                        let differs = payment.amount.is_some_and(|amount| amount != found.1.amount);
                        reading.hear(found, &payment.answer).has_another_amount |= differs;
                    }
                    Err(problem) => {
                        let name = payment.reference.as_ref().or(payment.trace.as_ref());
                        reading.miss("payment", name, &payment.answer, problem);
                        unclear.extend(named);
                    }
                }
            }
            let Some(answer) = &batch.rest else { continue };
            // A release is one batch. One under another id is an unknown part of the file, unless it is the only one.
            let is_whole = batches.len() == 1 || batch.ids.first().is_some_and(|id| id.parse().ok() == named);
            match named.filter(|_| is_whole) {
                Some(id) if lookup.release(id).await?.is_some() => wholes.entry(id).or_default().push(answer),
                _ => reading.miss("batch", batch.ids.first(), answer, "it is no release that you may see"),
            }
        }
        for (id, mut answers) in wholes {
            // A listed payment that was not found could be any of the rest, so those are only ever put in doubt.
            answers.retain(|answer| !unclear.contains(&id) || answer.status == Status::Duplicate);
            if let Some(release) = lookup.release(id).await? {
                reading.hear_of_the_rest(id, &release.payments, answers);
            }
        }
        Ok(reading)
    }

    fn hear_of_the_rest(
        &mut self,
        release: ReleaseId,
        payments: &[ReleasedPayment],
        mut answers: Vec<&Answer>,
    ) {
        let listed = payments.iter().filter_map(|payment| self.said.get(&(release, payment.id)));
        // Several batches can speak of one release. It was rejected whole only if none of them says otherwise.
        if listed.map(|said| said.answer.status).any(|status| status != Status::Rejected) {
            answers.retain(|answer| answer.status != Status::Rejected);
        }
        answers.sort_by_key(|answer| answer.status);
        answers.dedup_by_key(|answer| answer.status);
        for payment in payments {
            if !self.said.contains_key(&(release, payment.id)) {
                for answer in &answers {
                    self.hear((release, payment.clone()), answer);
                }
            }
        }
    }

    fn hear(&mut self, (release, payment): Found, answer: &Answer) -> &mut Said {
        let said = self.said.entry((release, payment.id)).or_insert_with(|| Said {
            payment,
            answer: answer.clone(),
            statuses: BTreeSet::new(),
            has_another_amount: false,
        });
        if answer.status > said.answer.status {
            said.answer = answer.clone();
        }
        said.statuses.insert(answer.status);
        said
    }

    fn miss(&mut self, kind: &str, name: Option<&String>, answer: &Answer, problem: &str) {
        let name = name.map_or_else(|| format!("a {kind} with no id"), |name| format!("{kind} {name}"));
        self.unknown.push(NotOurs { name, answer: answer.to_string(), problem: problem.into() });
    }
}

impl Said {
    /// What is left to record, or why the ledger cannot take the bank's word. Whatever was recorded before is
    /// unchanged, so a report can be loaded twice.
    fn effect(&self) -> Result<StatusEffect, &'static str> {
        let ReleasedPayment { state, is_superseded, is_booked, is_returned, .. } = self.payment;
        let is_latest_and = |wanted| !is_superseded && state == wanted;
        let is_paid = is_booked || is_latest_and(State::Done);
        let (is_open, is_in_doubt) =
            (is_latest_and(State::Executing), is_latest_and(State::ReconciliationRequired));
        match self.answer.status {
            Status::Accepted | Status::Corrected | Status::PayeeInDoubt => Ok(StatusEffect::Unchanged),
            _ if self.has_another_amount => {
                Err("the report has another amount than the release; ask the bank")
            }
            Status::Unknown => Err("this status does not say what became of it; ask the bank"),
            _ if is_returned => Ok(StatusEffect::Unchanged),
            Status::Returned => Ok(StatusEffect::Returned),

            Status::Settled if self.statuses.contains(&Status::Rejected) => {
                Err("the report has it as both paid and rejected; ask the bank")
            }
            Status::Settled if is_open || is_in_doubt || (!is_superseded && state.is_claimable()) => {
                Ok(StatusEffect::Paid)
            }
            Status::Settled | Status::Duplicate if is_paid => Ok(StatusEffect::Unchanged),
            Status::Settled | Status::Duplicate if state.is_unclaimed() => Ok(StatusEffect::Doubted),
            Status::Settled => {
                Err("the bank paid an attempt that was given up; see that it is not paid twice")
            }

            Status::Duplicate if is_open => Ok(StatusEffect::Duplicate),
            Status::Duplicate if is_in_doubt => Ok(StatusEffect::Unchanged),
            Status::Duplicate => {
                Err("it was given up, and the bank may have paid its first copy; ask the bank")
            }

            Status::Rejected if is_paid => {
                Err("the bank rejects a payment that is on record as paid; ask the bank")
            }
            Status::Rejected if is_open => Ok(StatusEffect::Rejected),
            Status::Rejected => Ok(StatusEffect::Unchanged),
        }
    }

    fn warning(&self) -> Option<String> {
        let is_in_doubt = !self.payment.is_superseded && self.payment.state == State::ReconciliationRequired;
        let warning = if self.statuses.contains(&Status::PayeeInDoubt) {
            "Verification of Payee did not confirm that the account is the payee's"
        } else if self.statuses.contains(&Status::Corrected) {
            "the payee's bank asks for other details next time; confirm them with the payee"
        } else if self.answer.status == Status::Rejected && is_in_doubt {
            "its outcome was already in doubt, so it waits for `reconcile`"
        } else {
            return None;
        };
        Some(warning.into())
    }

    /// It names the attempt, so the ledger lets it touch no other.
    fn command(&self, effect: StatusEffect, report: Digest) -> Option<Command> {
        #[derive(Serialize)]
        struct Receipt<'a> {
            status: &'a str,
            report: Digest,
        }

        let (ReleasedPayment { id, attempt, .. }, answer) = (&self.payment, &self.answer);
        let source = format!("{answer}, in the bank's report {report}");
        let fail = |outcome, code| Command::fail(*id, *attempt, outcome, Failure::new(code, &source));
        Some(match effect {
            StatusEffect::Paid => Command::complete(
                *id,
                *attempt,
                Some(Json::holding(&Receipt { status: &answer.code, report })),
            ),
            StatusEffect::Rejected => fail(Outcome::Retryable, "bank_rejected"),
            StatusEffect::Duplicate => fail(Outcome::Unknown, "bank_duplicate"),
            StatusEffect::Doubted => fail(Outcome::Unknown, "bank_may_have_paid"),
            StatusEffect::Returned => Command::returned(*id, *attempt, &answer.code).reason(&source),
            StatusEffect::Unchanged => return None,
        })
    }
}
