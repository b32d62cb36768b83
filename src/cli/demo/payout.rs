//! The scenes of paying: a release makes the bank file, and the bank's statement shows that one payment went astray.

use chrono::Utc;
use serde::Serialize;

use super::bank::{self, Transfer};
use super::story::{Cast, Story, Tally, payment, refusal};
use super::{controls, ensure, unexpected};
use crate::api::Problem;
use crate::cli::{Fault, refusals, text};
use crate::client::Client;
use crate::files::DecimalMark;
use crate::files::statement::{self, Options};
use crate::payments::findings::Findings;
use crate::payments::statement::{Reconciliation, StatementOptions};
use crate::{Claim, Command, Currency, OpenFinding, Release, ReleaseOrder, Request, State};

/// These scenes' part of the result under `--json`.
#[derive(Default, Serialize)]
pub struct Told {
    releases: Vec<Release>,
    released: Tally,
    second_claim: Option<Problem>,
    done: Tally,
    findings: Vec<OpenFinding>,
}

/// What one of our accounts was told to pay.
struct Order {
    currency: Currency,
    transfers: Vec<Transfer>,
}

/// The thief takes the payment that the story has followed, unless no file could carry that.
pub async fn tell(story: &Story<'_>, followed: &Request) -> Result<Told, Fault> {
    let (Cast { payer, eva, .. }, mut told) = (&story.cast, Told::default());
    story.scene("7. The rest get their approvals. payer, a service, releases them into a bank file.");
    let mut orders = Vec::new();
    for &currency in story.import.list.totals.keys() {
        orders.push(release(story, currency, &mut told.releases).await?);
    }
    let transfers = orders.iter_mut().flat_map(|order| &mut order.transfers);
    let Some(transfer) = transfers.min_by_key(|it| it.bank_reference != followed.bank_reference) else {
        story.detail("Nothing can be released, so there is no file.");
        return Ok(told);
    };
    told.released = tally(story, State::Executing).await?;

    let victim = eva.request(eva.resolve(&transfer.bank_reference).await?).await?;
    let again = payer.run(Command::claim(victim.id, Claim::new())).await;
    let problem = refusal(again, "a second claim would be refused")?;
    ensure(problem.from == Some(State::Executing), "the release's claim would stand")?;
    story.detail("The file is on record, and nothing in it can be claimed for another:");
    story.refused("payer", &problem);
    told.second_claim = Some(problem);

    let changed = transfer.divert();
    story.scene(format!(
        "8. A thief changes one {changed} in the file. The bank pays, and ben loads its statement."
    ));
    for order in orders.iter().filter(|order| !order.transfers.is_empty()) {
        load_statement(story, order).await?;
    }
    (told.done, told.findings) =
        (tally(story, State::Done).await?, Findings::read(eva).await?.all().to_vec());
    ensure(told.done.payments + 1 == told.released.payments, "every other payment would be settled")?;
    let finding = match &told.findings[..] {
        [only] if only.requests == [victim.id] => only,
        _ => return Err(unexpected("the diverted payment would be the one finding")),
    };
    if told.done.payments > 0 {
        story.detail(format!("PAID      {}", text::tally(told.done.payments, "payment", &told.done.totals)));
    }
    story.detail(format!("FINDING   {} is not settled:", payment(&victim)));
    story.detail(format!("          {}", finding.reason));
    Ok(told)
}

/// Releases all that is due in a currency. A long list takes several files.
async fn release(story: &Story<'_>, currency: Currency, releases: &mut Vec<Release>) -> Result<Order, Fault> {
    let order = ReleaseOrder {
        account: Some(controls::account_for(story.import, currency).parse().map_err(Fault::invalid)?),
        run: Some(story.import.run.clone()),
        action: Some(story.import.options.action.clone()),
        ..ReleaseOrder::default()
    };
    let mut transfers = Vec::new();
    loop {
        let released = story.cast.payer.release(order.clone()).await?;
        if let Some(made) = released.made {
            let Release { id, format, payments, totals, .. } = &made.release;
            story.detail(format!("release {id}, {format}, {}", text::tally(*payments, "payment", totals)));
            transfers.extend(bank::read(&made.file)?);
            releases.push(made.release);
        }
        if !released.has_more {
            let left_out = released.left_out.into_iter().map(|left| (left.id, left.reason));
            refusals::by_reason("left out", left_out).into_iter().for_each(|line| story.detail(line));
            if released.not_due > 0 {
                story.detail(format!("{} not yet due", text::count(released.not_due, "payment")));
            }
            return Ok(Order { currency, transfers });
        }
    }
}

async fn load_statement(story: &Story<'_>, order: &Order) -> Result<(), Fault> {
    let (ben, file) = (&story.cast.ben, bank::statement(&order.transfers, Utc::now().date_naive())?);
    let mut reading = Options::default();
    (reading.currency, reading.decimal) = (Some(order.currency), Some(DecimalMark::Point));
    let statement = statement::read(&file, &reading).map_err(Fault::invalid)?;
    let mut planned = Reconciliation::plan(ben, &statement, StatementOptions::default()).await?;
    planned.record(ben, story.console.observer()).await?;
    planned.settle(ben, story.console.observer()).await.map_err(|stop| stop.error)?;
    Ok(())
}

async fn tally(story: &Story<'_>, state: State) -> Result<Tally, Fault> {
    let mut tally = Tally::default();
    story.cast.eva.list_pages(&story.in_state(&[state])).for_each(|request| tally.add(&request)).await?;
    Ok(tally)
}
