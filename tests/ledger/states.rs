//! Each move of the state table is stored and projected, and the sweep finds what is due.

use countersign::{Amendment, Claim, Command, Outcome, Request, Session, State, State::*, Submission};

use crate::{
    office::{Office, controls, payment},
    story::{code, failure, pounds, span},
};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Step {
    Approve,
    Reject,
    Withdraw,
    Expire,
    Amend,
    Claim,
    Complete,
    Fail(Outcome),
    Reconcile { delivered: bool },
}

const BEFORE_A_CLAIM: &[State] = &[Pending, Approved, Retryable];

/// Each step, the states that it may start from, and the state that it asks for.
const TABLE: [(Step, &[State], State); 12] = [
    (Step::Approve, &[Pending], Approved),
    (Step::Reject, BEFORE_A_CLAIM, Rejected),
    (Step::Withdraw, BEFORE_A_CLAIM, Withdrawn),
    (Step::Expire, BEFORE_A_CLAIM, Expired),
    (Step::Amend, BEFORE_A_CLAIM, Pending),
    (Step::Claim, &[Approved, Retryable], Executing),
    (Step::Complete, &[Executing, Retryable, ReconciliationRequired], Done),
    // Here the outcome is unknown on the claimant's own word. After a lapsed lease it may still report this.
    (Step::Fail(Outcome::Retryable), &[Executing], Retryable),
    (Step::Fail(Outcome::Terminal), &[Executing, ReconciliationRequired], Failed),
    (Step::Fail(Outcome::Unknown), &[Executing], ReconciliationRequired),
    (Step::Reconcile { delivered: true }, &[ReconciliationRequired], Done),
    (Step::Reconcile { delivered: false }, &[ReconciliationRequired], Retryable),
];

impl Step {
    /// The command, and someone who is entitled to it.
    fn on<'a>(self, request: &Request, office: &'a Office) -> (&'a Session, Command) {
        let attempt = request.attempt.as_ref().map_or(uuid::Uuid::nil().into(), |attempt| attempt.id);
        match self {
            Self::Approve => (&office.ben, Command::approve(request)),
            Self::Reject => (&office.ben, Command::reject(request)),
            Self::Withdraw => (&office.ana, Command::withdraw(request)),
            Self::Expire => (&office.cho, Command::expire(request)),
            Self::Amend => (&office.ana, Command::amend(request, Amendment::new().amount(pounds("300")))),
            Self::Claim => (&office.payer, Command::claim(request, Claim::new())),
            Self::Complete => (&office.payer, Command::complete(request, attempt, None)),
            Self::Fail(outcome) => (&office.payer, Command::fail(request, attempt, outcome, failure())),
            Self::Reconcile { delivered } => {
                (&office.cho, Command::reconcile(request, delivered, "asked the bank"))
            }
        }
    }
}

async fn brought_to(state: State, submission: Submission, office: &Office) -> Request {
    let claimed = [Step::Approve, Step::Claim];
    let steps = match state {
        Pending => vec![],
        Approved => vec![Step::Approve],
        Executing => claimed.into(),
        Retryable => [&claimed[..], &[Step::Fail(Outcome::Retryable)]].concat(),
        ReconciliationRequired => [&claimed[..], &[Step::Fail(Outcome::Unknown)]].concat(),
        Done => [&claimed[..], &[Step::Complete]].concat(),
        Failed => [&claimed[..], &[Step::Fail(Outcome::Terminal)]].concat(),
        Rejected => vec![Step::Reject],
        Expired => vec![Step::Expire],
        Withdrawn => vec![Step::Withdraw],
        _ => panic!("the table has no row for {state}"),
    };
    let mut request = office.ana.submit(submission).await.unwrap();
    for step in steps {
        let (session, command) = step.on(&request, office);
        request = session.run(command).await.unwrap().request;
    }
    assert_eq!(request.state, state);
    request
}

#[tokio::test]
async fn each_move_in_the_table_adds_exactly_one_event() {
    let office = Office::open().await;
    for (step, sources, to) in TABLE {
        for &from in sources {
            let before = brought_to(from, payment("250"), &office).await;
            let (session, command) = step.on(&before, &office);

            let after =
                session.run(command).await.unwrap_or_else(|error| panic!("{step:?} from {from}: {error}"));

            let after = after.request;
            assert_eq!((after.state, after.version.0), (to, before.version.0 + 1), "{step:?} from {from}");
            assert_eq!(office.request(after.id).await, after);
        }
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn a_sweep_records_what_time_has_done_and_no_more() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let mut requests = Vec::new();
    for &state in State::ALL {
        requests.push(brought_to(state, payment("250").expires_at(clock.now() + span("10m")), &office).await);
    }
    let open_ended = office.approved("250").await;

    clock.advance(span("599s"));
    assert_eq!(office.ledger.sweep().await.unwrap(), 0);
    clock.advance(span("1s"));
    assert_eq!(office.ledger.sweep().await.unwrap(), 4);
    assert_eq!(office.ledger.sweep().await.unwrap(), 0);

    for before in &requests {
        let expected = match before.state {
            Pending | Approved | Retryable => Expired,
            Executing => ReconciliationRequired,
            unchanged => unchanged,
        };
        assert_eq!(office.state_of(before).await, expected, "from {}", before.state);
    }
    assert_eq!(office.request(open_ended.id).await, open_ended);
    let expiry = office.ana.history(requests[0].id).await.unwrap().events.pop().unwrap();
    assert_eq!((expiry.kind.as_str(), expiry.actor, expiry.at), ("expired", None, clock.now()));
    office.assert_sound().await;
}

#[tokio::test]
async fn a_sweep_gets_through_more_requests_than_one_batch_holds() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let submit = Command::submit(Submission::new("spend_money").expires_at(clock.now() + span("1h")));
    for count in [countersign::MAX_BATCH, 1] {
        office.ana.run_all(vec![submit.clone(); count]).await.unwrap();
    }

    clock.advance(span("1h"));

    assert_eq!(office.ledger.sweep().await.unwrap(), countersign::MAX_BATCH + 1);
}

#[tokio::test]
async fn setting_the_clock_back_revives_nothing() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let start = clock.now();
    let request = office.ana.submit(payment("250").expires_at(start + span("1h"))).await.unwrap();
    clock.advance(span("2h"));
    let later = office.ana.submit(payment("250")).await.unwrap();

    clock.set(start);

    assert_eq!(code(office.ben.approve(&request).await), "invalid_transition");
    assert_eq!(office.ben.approve(&later).await.unwrap().updated_at, later.created_at);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_sweep_finds_an_approval_that_was_not_used_in_time() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let id = office.ana.submit(payment("60000").expires_at(clock.now() + span("30d"))).await.unwrap().id;
    for voter in [&office.ben, &office.cho, &office.dev] {
        voter.approve(id).await.unwrap();
    }

    for (wait, expired) in [("6d", 0), ("1d", 1)] {
        clock.advance(span(wait));
        assert_eq!(office.ledger.sweep().await.unwrap(), expired);
    }
    office.assert_sound().await;
}
