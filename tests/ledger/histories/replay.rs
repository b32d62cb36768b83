//! Turns each event of a log into the command that it stands for, at the time that it happened.

use std::collections::BTreeMap;

use countersign::{
    Amendment, Claim, Clock, Error, Ledger, Request, RequestId, Setup, State, Submission, Target, Timestamp,
};
use futures_util::future::join_all;

use super::xes::{Activity, Case};
use crate::{office::Office, story::attempt};

/// In the order in which they vote.
const REVIEWERS: [&str; 5] = ["administration", "pre_approver", "budget_owner", "supervisor", "director"];

/// The log names only roles, so each role is one person. `missing` stands for whoever it could not name.
const PEOPLE: &str = r#"
[principals]
employee       = { kind = "person" }
administration = { kind = "person", roles = ["administration"] }
pre_approver   = { kind = "person", roles = ["pre_approver"] }
budget_owner   = { kind = "person", roles = ["budget_owner"] }
supervisor     = { kind = "person", roles = ["supervisor"] }
director       = { kind = "person", roles = ["director"] }
missing        = { kind = "person", roles = ["supervisor"] }
system         = { kind = "service", roles = ["executor"] }
ben            = { kind = "person", roles = ["admin"] }
cho            = { kind = "person", roles = ["admin"] }
"#;

/// No route is without the supervisor, whatever a case did.
fn route(is_on_it: impl Fn(usize, &str) -> bool) -> Vec<&'static str> {
    let seats = REVIEWERS.into_iter().enumerate();
    seats.filter(|(nth, role)| *role == "supervisor" || is_on_it(*nth, role)).map(|(_, role)| role).collect()
}

fn controls() -> String {
    let routes = (0..1 << REVIEWERS.len()).map(|bits| route(|nth, _| bits >> nth & 1 == 1));
    let rules = BTreeMap::from_iter(routes.map(|seats| (seats.join("+"), seats))).into_iter();
    rules.fold(PEOPLE.into(), |controls, (name, seats)| {
        let seats = Vec::from_iter(seats.iter().map(|role| format!("{{ role = {role:?} }}"))).join(", ");
        format!(
            "{controls}\n[[rules]]\nname = {name:?}\naction = \"spend_money\"\n\
             when = {{ route = [{name:?}] }}\napprovals = [{seats}]\nordered = true\n"
        )
    })
}

/// One case on its way through a ledger.
pub struct Replayed<'a> {
    pub case: &'a Case,
    /// Its latest request.
    pub request: Option<Request>,
    /// The activity that was refused, and the refusal's code. Nothing after it is sent.
    pub stopped: Option<(&'a Activity, &'static str)>,
    next: usize,
}

/// Runs cases through one ledger in the order of their times, and checks its projection and its export.
pub async fn replay(cases: Vec<&Case>) -> Vec<Replayed<'_>> {
    let mut moments = BTreeMap::<Timestamp, Vec<usize>>::new();
    for (index, case) in cases.iter().enumerate() {
        for same_time in case.events.chunk_by(|a, b| a.0 == b.0) {
            moments.entry(same_time[0].0).or_default().push(index);
        }
    }
    let clock = Clock::at(*moments.keys().next().unwrap());
    let office = Office::set_up(Setup::new("main", controls()).clock(clock.clone())).await;
    let start = |case| Some(Replayed { case, request: None, stopped: None, next: 0 });
    let mut replayed = Vec::from_iter(cases.into_iter().map(start));
    for (now, due) in moments {
        clock.set(now);
        let steps = due.iter().map(|index| replayed[*index].take().unwrap().up_to(now, &office.ledger));
        for (index, case) in due.iter().zip(join_all(steps).await) {
            replayed[*index] = Some(case);
        }
    }
    office.assert_sound().await;
    replayed.into_iter().flatten().collect()
}

impl Replayed<'_> {
    async fn up_to(mut self, now: Timestamp, ledger: &Ledger) -> Self {
        while let Some((at, activity)) = self.case.events.get(self.next)
            && *at <= now
            && self.stopped.is_none()
        {
            match self.send(activity, ledger).await {
                Ok(None) => {}
                Ok(Some(request)) => {
                    assert_eq!(request.updated_at, *at, "{}", self.case.id);
                    self.request = Some(request);
                }
                Err(Error::Refused(refusal)) => self.stopped = Some((activity, refusal.code())),
                Err(error) => panic!("{}: {error}", self.case.id),
            }
            self.next += 1;
        }
        self
    }

    /// `None` for an activity that asks nothing of a ledger.
    async fn send(&self, activity: &Activity, ledger: &Ledger) -> Result<Option<Request>, Error> {
        let (employee, system) = (ledger.acting_as("employee")?, ledger.acting_as("system")?);
        let seen = self.request.as_ref();
        // To pay a draft is to claim a request that does not exist.
        let target = seen.map_or(RequestId::from(uuid::Uuid::nil()).into(), Target::from);
        let claimed = seen.filter(|request| request.attempt.is_some());
        let claim = || system.claim(target, Claim::new().without_lease());
        Ok(Some(match (activity, seen) {
            (Activity::Saved | Activity::Forwarded(_), _) => return Ok(None),
            (Activity::Submitted, None) => employee.submit(self.submission()).await?,
            (Activity::Submitted, Some(ended)) if ended.state.has_ended() => {
                employee.submit(self.submission().follows(ended.id)).await?
            }
            (Activity::Submitted, Some(_)) => {
                employee.amend(target, Amendment::to(self.submission())).await?
            }
            (Activity::Approved { role, .. }, _) => ledger.acting_as(role)?.approve(target).await?,
            (Activity::Rejected(role), _) => ledger.acting_as(role)?.reject(target).await?,
            (Activity::RejectedByEmployee, Some(Request { state: State::Rejected, .. })) => return Ok(None),
            (Activity::RejectedByEmployee, _) => employee.withdraw(target).await?,
            (Activity::PaymentRequested, _) if claimed.is_some() => return Ok(None),
            (Activity::PaymentRequested, _) => claim().await?,
            (Activity::Paid, _) => {
                let claimed = match claimed {
                    Some(claimed) => claimed.clone(),
                    None => claim().await?,
                };
                system.complete(&claimed, attempt(&claimed), None).await?
            }
        }))
    }

    fn submission(&self) -> Submission {
        let seats = route(|_, role| self.case.reviewers(self.next).any(|reviewer| reviewer == role));
        let submission =
            Submission::new("spend_money").reference(&self.case.id).label("route", seats.join("+"));
        self.case.amount.into_iter().fold(submission, Submission::amount)
    }
}
