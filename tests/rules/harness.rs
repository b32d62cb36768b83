//! The vocabulary of these tests, and the only module that knows the domain's private types.
//!
//! ```text
//! given([submit("ana", payment("250")), expire("cho")])
//!     .when(approve("ben").at_version(1))
//!     .then_refused("version_conflict");
//! ```
//!
//! A history is written as commands, so it is always one that the ledger could have recorded. A [`Story`] is
//! a value: `when` leaves it as it was, so one story can be continued in several ways. Commands and checks are
//! about the current request, which is the last one to be submitted or named.

pub mod bank;
mod signing;

use std::collections::BTreeMap;

use uuid::Uuid;

pub use self::signing::*;
pub use crate::domain::{Flag, Outcome, SignIn, State::*, WarningKind::*};
use crate::{
    domain::{
        self, AdminCommand, AttemptId, Change, Controls, Cover, CredentialId, Decision, Digest, Event,
        Expected, Facts, Genesis, Intent, Name, Record, Refusal, Registration, Request, RequestId, Rules,
        Span, Stream, Terms, Timestamp, Transition, Version, WarningKind,
    },
    evidence::{Content, Json, PayeeText, Pepper},
};

pub type State = domain::State;

// Controls.

pub const PEOPLE: &str = include_str!("people.toml");
pub const OFFICE: &str = concat!(include_str!("people.toml"), include_str!("rules.toml"));

/// The controls with the first occurrence of `from` rewritten.
#[track_caller]
pub fn edited(controls: &str, from: &str, to: &str) -> String {
    assert!(controls.contains(from), "the controls do not hold {from:?}");
    controls.replacen(from, to, 1)
}

/// The controls with a person added, or given other roles. `roles` is a TOML list.
pub fn with_person(controls: &str, name: &str, roles: &str) -> String {
    let entry = format!("[principals]\n{name} = {{ kind = 'person', roles = {roles} }}");
    edited(&without(controls, name), "[principals]", &entry)
}

pub fn without(controls: &str, name: &str) -> String {
    let others = controls.lines().filter(|line| line.split(' ').next() != Some(name));
    others.map(|line| format!("{line}\n")).collect()
}

/// The message with which a controls document is refused, if it is.
pub fn check_controls(controls: &str) -> Result<(), String> {
    Controls::parse(controls).map(drop).map_err(|error| error.to_string())
}

// What is asked for.

#[derive(Debug, Clone, Default)]
pub struct Submission {
    terms: Terms,
    text: Content,
}

pub fn action(action: &str) -> Submission {
    Submission { terms: Terms { action: action.into(), ..Terms::default() }, ..Submission::default() }
}

/// A payment to ACME Ltd. It has no reference or account, and so draws no warning.
pub fn payment(pounds: &str) -> Submission {
    action("spend_money").amount(pounds, "GBP").payee("ACME Ltd")
}

/// What an agent wants to run, in the session "s1".
pub fn shell_command(pattern_keys: &[&str]) -> Submission {
    action("run_command").session("s1").pattern_keys(pattern_keys)
}

/// An agent's call of a tool, in the session "s1".
pub fn call(tool: &str, payload: serde_json::Value) -> Submission {
    let mut call = action(tool).session("s1");
    call.text.payload = Some(Json::holding(&payload));
    call
}

/// Defines builder methods that each take one text.
macro_rules! setters {
    ($($name:ident => $($field:ident).+),* $(,)?) => {$(
        pub fn $name(mut self, text: &str) -> Self {
            self.$($field).+ = Some(text.into());
            self
        }
    )*};
}

impl Submission {
    setters! {
        payee => text.payee,
        account => text.account,
        reference => text.reference,
        subject => terms.subject,
        run => terms.run,
        session => terms.session,
    }

    pub fn amount(mut self, amount: &str, currency: &str) -> Self {
        self.terms.amount = Some(domain::Money::parse(amount, currency).unwrap());
        self
    }

    pub fn label(mut self, name: &str, value: &str) -> Self {
        self.terms.labels.insert(name.into(), value.into());
        self
    }

    /// This long after the story begins.
    pub fn deadline(mut self, after: &str) -> Self {
        self.terms.expires_at = Some(start() + span(after));
        self
    }

    /// The row of a payment list that it was made from.
    pub fn row(mut self, row: &str) -> Self {
        self.terms.row = Some(Digest::of(row.as_bytes()).shorten());
        self
    }

    pub fn follows(mut self, request: &str) -> Self {
        self.terms.follows = Some(request_id(request));
        self
    }

    pub fn pattern_keys(mut self, keys: &[&str]) -> Self {
        self.text.pattern_keys = keys.iter().map(ToString::to_string).collect();
        self
    }

    pub fn carrying(mut self, Proposal(proposal): Proposal) -> Self {
        self.terms.proposal = Some(proposal);
        self
    }

    fn into_terms(mut self) -> Box<Terms> {
        self.text.disguise(&mut self.terms, &Pepper::new(b"pepper"));
        self.terms.into()
    }
}

/// A change to the ledger itself. [`Story::fill_in`] sets the version that it replaces or undoes.
#[derive(Debug, Clone)]
pub struct Proposal(domain::Proposal);

pub fn new_controls(controls: &str) -> Proposal {
    let controls = Controls::parse(controls).unwrap().into();
    Proposal(domain::Proposal::Controls { replaces: Version(0), controls })
}

pub fn unfreezing() -> Proposal {
    Proposal(domain::Proposal::Unfreeze { freeze: Version(0) })
}

pub fn reinstating(principal: &str) -> Proposal {
    Proposal(domain::Proposal::Reinstate { principal: name(principal), suspension: Version(0) })
}

pub fn enrolling(principal: &str) -> Proposal {
    Proposal(domain::Proposal::Token { principal: name(principal) })
}

pub fn erasing(request: &str) -> Proposal {
    Proposal(domain::Proposal::Erase { request: request_id(request) })
}

/// A version of a payee, for the register.
#[derive(Debug, Clone)]
pub struct Payee(PayeeText);

pub fn payee(name: &str, accounts: &[&str]) -> Payee {
    let accounts = accounts.iter().map(ToString::to_string).collect();
    Payee(PayeeText { name: name.into(), accounts, ..PayeeText::default() })
}

impl Payee {
    pub fn alias(mut self, alias: &str) -> Self {
        self.0.aliases.push(alias.into());
        self
    }

    pub fn address(self, address: &str) -> Self {
        Self(PayeeText { address: Some(address.into()), ..self.0 })
    }

    pub fn blocked(self) -> Self {
        Self(PayeeText { blocked: true, ..self.0 })
    }

    pub fn replacing(self, request: &str) -> Self {
        Self(PayeeText { replaces: Some(request_id(request)), ..self.0 })
    }
}

/// What a grant covers. [`Story::fill_in`] sets the request whose pattern keys those are.
#[derive(Debug, Clone)]
pub struct Scope(Cover);

pub fn for_the_session() -> Scope {
    Scope(Cover::Session { request: RequestId::NONE })
}

pub fn always() -> Scope {
    Scope(Cover::Always { request: RequestId::NONE })
}

pub fn similar() -> Scope {
    Scope(Cover::Similar { request: RequestId::NONE })
}

pub fn skip_all(session: &str) -> Scope {
    Scope(Cover::SkipAll { session: session.into() })
}

// Commands. Each begins with who gives it.

/// Unless it says otherwise, a command is for the current request, version and attempt.
#[derive(Debug, Clone)]
pub struct Command {
    inner: domain::Command,
    request: Option<RequestId>,
    expected: Option<Expected>,
    attempt: Option<usize>,
    /// The text of a call that has a payload, which is read under the controls of its moment.
    call: Option<Content>,
    /// The name of the key with which its caller signs it.
    key: Option<String>,
}

fn by_the_ledger(intent: Intent) -> Command {
    Command {
        inner: domain::Command::by_the_ledger(intent),
        request: None,
        expected: None,
        attempt: None,
        call: None,
        key: None,
    }
}

fn transition(who: &str, transition: Transition) -> Command {
    by_the_ledger(Intent::Transition {
        id: RequestId::NONE,
        expected: Expected::Stated(Version(0)),
        transition,
    })
    .by(who)
}

fn admin_command(command: AdminCommand) -> Command {
    by_the_ledger(Intent::Admin(command))
}

pub fn submit(who: &str, submission: Submission) -> Command {
    let call = Some(submission.text.clone()).filter(|text| text.payload.is_some());
    Command {
        call,
        ..by_the_ledger(Intent::Submit { id: RequestId::NONE, terms: submission.into_terms() }).by(who)
    }
}

pub fn propose(who: &str, proposal: Proposal) -> Command {
    submit(who, action(proposal.0.action()).carrying(proposal))
}

pub fn register(who: &str, Payee(payee): Payee) -> Command {
    let proposal = Proposal(domain::Proposal::Payee(Registration::default()));
    let mut submission = action(proposal.0.action()).carrying(proposal).payee(&payee.name);
    submission.text.payload = Some(Json::holding(&payee));
    submit(who, submission)
}

pub fn hand_over(who: &str, to: &str) -> Command {
    by_the_ledger(Intent::HandOver { id: RequestId::NONE, to: name(to) }).by(who)
}

/// From this long after the story begins, until that long.
pub fn delegate(who: &str, from: &str, until: &str) -> Command {
    let [from, until] = [from, until].map(|time| if time == "now" { start() } else { start() + span(time) });
    admin_command(AdminCommand::Delegate { principal: name(who), from, until, signature: None }).by(who)
}

pub fn end_delegation(who: &str) -> Command {
    admin_command(AdminCommand::EndDelegation { principal: name(who) }).by(who)
}

pub fn approve(who: &str) -> Command {
    transition(who, Transition::Approve { reasoned: false, signature: None })
}

pub fn approve_with_a_reason(who: &str) -> Command {
    transition(who, Transition::Approve { reasoned: true, signature: None })
}

pub fn reject(who: &str) -> Command {
    transition(who, Transition::Reject)
}

pub fn hold(who: &str) -> Command {
    transition(who, Transition::Hold)
}

pub fn unhold(who: &str) -> Command {
    transition(who, Transition::Unhold)
}

pub fn comment(who: &str) -> Command {
    by_the_ledger(Intent::Comment { id: RequestId::NONE }).by(who)
}

pub fn withdraw(who: &str) -> Command {
    transition(who, Transition::Withdraw)
}

pub fn expire(who: &str) -> Command {
    transition(who, Transition::Expire)
}

/// Replaces all of the terms.
pub fn amend(who: &str, to: Submission) -> Command {
    transition(who, Transition::Amend { terms: Some(to.into_terms()) })
}

/// An amendment whose changes do not add up to valid terms.
pub fn amend_into_nonsense(who: &str) -> Command {
    transition(who, Transition::Amend { terms: None })
}

/// With a lease of ten minutes.
pub fn claim(who: &str) -> Command {
    let (attempt, lease) = (attempt_id(0), Some(span("10m")));
    transition(who, Transition::Claim { attempt, digest: None, lease, may_go_unreported: false })
}

pub fn complete(who: &str) -> Command {
    transition(who, Transition::Complete { attempt: attempt_id(0) })
}

pub fn fail(who: &str, outcome: Outcome) -> Command {
    fail_with_code(who, outcome, "bank_down")
}

pub fn fail_with_code(who: &str, outcome: Outcome, code: &str) -> Command {
    transition(who, Transition::Fail { attempt: attempt_id(0), outcome, code: code.into() })
}

pub fn reconcile_as_delivered(who: &str) -> Command {
    transition(who, Transition::Reconcile { delivered: true })
}

pub fn reconcile_as_undelivered(who: &str) -> Command {
    transition(who, Transition::Reconcile { delivered: false })
}

pub fn sweep() -> Command {
    by_the_ledger(Intent::Sweep { id: RequestId::NONE })
}

pub fn grant(who: &str, Scope(cover): Scope) -> Command {
    by_the_ledger(Intent::Grant(cover)).by(who)
}

pub fn revoke_grant(who: &str, Scope(cover): Scope) -> Command {
    by_the_ledger(Intent::RevokeGrant(cover)).by(who)
}

pub fn record_a_run(who: &str) -> Command {
    by_the_ledger(Intent::Record(Record::Run { run: "june".into(), sha256: Digest::of(b"list") })).by(who)
}

pub fn record_a_statement(who: &str) -> Command {
    by_the_ledger(Intent::Record(Record::Statement { sha256: Digest::of(b"statement") })).by(who)
}

pub fn save_a_profile(who: &str, is_for_statements: bool) -> Command {
    let kind =
        if is_for_statements { crate::domain::FileKind::Statement } else { crate::domain::FileKind::List };
    by_the_ledger(Intent::Record(Record::Profile { kind, name: "books".into() })).by(who)
}

pub fn freeze(who: &str) -> Command {
    admin_command(AdminCommand::Freeze).by(who)
}

pub fn suspend(who: &str, principal: &str) -> Command {
    admin_command(AdminCommand::Suspend { principal: name(principal) }).by(who)
}

/// Each principal starts with a token that is called by their own name.
pub fn revoke_token(who: &str, token: &str) -> Command {
    admin_command(AdminCommand::Revoke { credential: token_id(token) }).by(who)
}

pub fn rotate_token_to(who: &str, new_token: &str) -> Command {
    admin_command(AdminCommand::Rotate { credential: token_id(new_token) }).by(who)
}

pub fn invite(who: &str, principal: &str, half: &str) -> Command {
    admin_command(AdminCommand::Invite { principal: name(principal), credential: token_id(half) }).by(who)
}

/// It gives the token `joined`.
pub fn join(who: &str, half: &str, other_half: Option<&str>) -> Command {
    let (other_half, credential) = (other_half.map(token_id), token_id("joined"));
    admin_command(AdminCommand::Join { other_half, credential }).by(who).with_token(half)
}

pub fn collect_code(who: &str, code: &str) -> Command {
    admin_command(AdminCommand::Collect { request: RequestId::NONE, credential: token_id(code) }).by(who)
}

pub fn recover(principal: &str, new_token: &str) -> Command {
    let credentials = [(token_id(new_token), name(principal))].into();
    admin_command(AdminCommand::Recover { credentials, keys: Default::default(), signature: "signed".into() })
}

/// The ledger starts with the signing key "first key".
pub fn rotate_key(from: &str, to: &str) -> Command {
    admin_command(AdminCommand::RotateKey {
        replaces: from.into(),
        verifier_key: to.into(),
        signature: "signed".into(),
    })
}

pub fn restore_a_backup() -> Command {
    admin_command(AdminCommand::Restore { abandoned: None })
}

impl Command {
    pub fn by(mut self, who: &str) -> Self {
        self.inner.actor = Some(name(who));
        self
    }

    pub fn anonymously(mut self) -> Self {
        self.inner.actor = None;
        self
    }

    pub fn with_token(mut self, token: &str) -> Self {
        self.inner.credential = Some(token_id(token));
        self
    }

    pub fn signed_in_by(mut self, sign_in: SignIn) -> Self {
        self.inner.sign_in = Some(sign_in);
        self
    }

    /// Gives a new request a name, for [`Self::on`] and others.
    pub fn called(self, request: &str) -> Self {
        self.on(request)
    }

    pub fn on(self, request: &str) -> Self {
        Self { request: Some(request_id(request)), ..self }
    }

    /// The version that the caller states: of the request, or for a proposal, of what it replaces.
    pub fn at_version(self, version: u64) -> Self {
        Self { expected: Some(Expected::Stated(Version(version))), ..self }
    }

    /// The caller states no version, and the request had this one when the command arrived.
    pub fn arriving_at_version(self, version: u64) -> Self {
        Self { expected: Some(Expected::Read(Version(version))), ..self }
    }

    /// Attempts are numbered from 1.
    pub fn for_attempt(self, number: usize) -> Self {
        Self { attempt: Some(number), ..self }
    }

    pub fn with_digest(self, seen: Digest) -> Self {
        self.edit_claim(|digest, _, _| *digest = Some(seen))
    }

    pub fn without_a_lease(self) -> Self {
        self.edit_claim(|_, lease, _| *lease = None)
    }

    pub fn that_may_go_unreported(self) -> Self {
        self.edit_claim(|_, _, may_go_unreported| *may_go_unreported = true)
    }

    fn edit_claim(mut self, edit: impl FnOnce(&mut Option<Digest>, &mut Option<Span>, &mut bool)) -> Self {
        match &mut self.inner.intent {
            Intent::Transition {
                transition: Transition::Claim { digest, lease, may_go_unreported, .. },
                ..
            } => {
                edit(digest, lease, may_go_unreported);
            }
            other => panic!("{other:?} is not a claim"),
        }
        self
    }
}

// Given.

/// A ledger in memory, and what its last command came to.
#[derive(Clone)]
pub struct Story {
    facts: Facts,
    log: Vec<Event>,
    now: Timestamp,
    current: RequestId,
    last: Decision,
    /// The last command, for the message of a check that fails.
    told: String,
}

/// A new ledger.
pub fn under(controls: &str) -> Story {
    begin(controls, Rules::CURRENT)
}

/// A ledger of the first release, until it is [upgraded](Story::upgraded).
pub fn in_the_first_release() -> Story {
    begin(&edited(OFFICE, "\"50000\"", "\"50000\"\nwindow = '30d'"), Rules::FIRST)
}

fn begin(controls: &str, rules: Rules) -> Story {
    let controls = Controls::parse(controls).unwrap();
    let tokens = controls.principals.keys().map(|name| (token_id(name.as_str()), name.clone()));
    let genesis = Genesis {
        origin: "rules".into(),
        verifier_key: "first key".into(),
        supplied_clock: true,
        enrols: false,
        credentials: BTreeMap::from_iter(tokens),
        controls: controls.into(),
    };
    let mut story = Story {
        facts: Facts { rules, ..Facts::default() },
        log: Vec::new(),
        now: start(),
        current: RequestId::NONE,
        last: Decision { events: Vec::new(), refusal: None },
        told: String::new(),
    };
    let genesis = Event::genesis(genesis, Digest::of(b"controls"), start());
    story.append(Event { format: rules.version, rules: rules.version, ..genesis });
    story
}

/// A new ledger under [`OFFICE`], after these commands.
#[track_caller]
pub fn given(history: impl IntoIterator<Item = Command>) -> Story {
    under(OFFICE).given(history)
}

/// A routine payment that ana asked for and ben approved.
pub fn an_approved_payment() -> [Command; 2] {
    [submit("ana", payment("250")), approve("ben")]
}

/// The same, claimed by the payer.
pub fn a_claimed_payment() -> [Command; 3] {
    [submit("ana", payment("250")), approve("ben"), claim("payer")]
}

impl Story {
    /// Each of these commands must be accepted.
    #[track_caller]
    pub fn given(&self, history: impl IntoIterator<Item = Command>) -> Self {
        let mut story = self.clone();
        for command in history {
            story = story.when(command).then_accepted();
        }
        story
    }

    pub fn after(&self, time: &str) -> Self {
        Self { now: self.now + span(time), ..self.clone() }
    }

    pub fn upgraded(&self) -> Self {
        let mut story = self.clone();
        story.facts.rules = Rules::CURRENT;
        story
    }

    /// Ben proposes it, and cho approves. The current request stays the same.
    #[track_caller]
    pub fn after_enacting(&self, proposal: Proposal) -> Self {
        let enacted = self.given([propose("ben", proposal)]).when(approve("cho")).then(Done);
        Self { current: self.current, ..enacted }
    }

    /// Makes another request the current one.
    pub fn about(&self, request: &str) -> Self {
        Self { current: request_id(request), ..self.clone() }
    }

    pub fn version(&self) -> u64 {
        self.request().version.0
    }

    pub fn digest(&self) -> Digest {
        self.request().digest
    }

    fn request(&self) -> &Request {
        self.facts.requests.get(&self.current).expect("the current request exists")
    }
}

// When.

/// A decision that has yet to be checked.
#[must_use]
pub struct Decided(Story);

impl Story {
    pub fn when(&self, command: Command) -> Decided {
        let id = match (command.request, &command.inner.intent) {
            (Some(id), _) => id,
            (None, Intent::Submit { .. }) => request_id(&self.facts.next.to_string()),
            (None, _) => self.current,
        };
        let command = self.fill_in_and_sign(command, id);
        let decision = domain::decide(&self.facts, &command, self.now);
        self.assert_repeatable(&command, &decision);

        let told =
            format!("{:?} gave {:?}, with the refusal {:?}", command.actor, command.intent, decision.refusal);
        let mut story = Self { current: id, told, last: decision.clone(), ..self.clone() };
        for event in decision.events {
            story.append(event);
        }
        Decided(story)
    }

    /// Gives a command the ids and versions that its caller would have read from the ledger.
    fn fill_in(
        &self,
        Command { mut inner, expected: stated, attempt: number, call, .. }: Command,
        request: RequestId,
    ) -> domain::Command {
        let (authority, found) = (&self.facts.authority, self.facts.requests.get(&request));
        let attempts = found.map_or(0, |found| found.attempts.len());
        match &mut inner.intent {
            Intent::Submit { id, terms } => {
                *id = request;
                if let Some(mut text) = call {
                    terms.call =
                        text.read_call(terms, &Pepper::new(b"pepper")).map(|it| it.matched(&text, authority));
                }
                if self.facts.rules == Rules::FIRST {
                    terms.alike = Default::default();
                }
                match (&mut terms.proposal, stated) {
                    (Some(domain::Proposal::Controls { replaces, .. }), Some(Expected::Stated(version))) => {
                        *replaces = version
                    }
                    (Some(domain::Proposal::Controls { replaces, .. }), _) => {
                        *replaces = authority.controls_version
                    }
                    (Some(domain::Proposal::Unfreeze { freeze }), _) => {
                        *freeze = authority.frozen.unwrap_or_default()
                    }
                    (Some(domain::Proposal::Reinstate { principal, suspension }), _) => {
                        *suspension = authority.suspended.get(principal).copied().unwrap_or_default();
                    }
                    _ => {}
                }
            }
            Intent::Transition { id, expected, transition } => {
                *id = request;
                *expected =
                    stated.unwrap_or(Expected::Stated(found.map_or(Version(0), |found| found.version)));
                match transition {
                    Transition::Claim { attempt, .. } => {
                        *attempt = attempt_id(number.unwrap_or(attempts + 1))
                    }
                    Transition::Complete { attempt }
                    | Transition::Fail { attempt, .. }
                    | Transition::Return { attempt, .. } => {
                        let number = number.unwrap_or(attempts);
                        let known = found.and_then(|found| found.attempts.get(number.checked_sub(1)?));
                        *attempt = known.map_or(attempt_id(number), |known| known.id)
                    }
                    _ => {}
                }
            }
            Intent::Sweep { id }
            | Intent::HandOver { id, .. }
            | Intent::Comment { id }
            | Intent::Admin(AdminCommand::Collect { request: id, .. }) => *id = request,
            Intent::Grant(cover) | Intent::RevokeGrant(cover) => {
                if let Cover::Session { request: id }
                | Cover::Always { request: id }
                | Cover::Similar { request: id } = cover
                {
                    *id = request;
                }
            }
            Intent::Admin(_)
            | Intent::Record(_)
            | Intent::Release(_)
            | Intent::Download { .. }
            | Intent::Post(_) => {}
        }
        inner
    }

    /// Every decision must be the same for a writer, which loads only what the command says that it needs,
    /// and for a verifier, which reads the command back from its event.
    fn assert_repeatable(&self, command: &domain::Command, decision: &Decision) {
        let repeated = domain::decide(&self.loaded_for(command), command, self.now);
        assert_eq!(&repeated, decision, "deciding read something that it did not ask to have loaded");

        let is_sweep = matches!(command.intent, Intent::Sweep { .. });
        let expected = (!is_sweep && !decision.events.is_empty()).then(|| command.clone());
        assert_eq!(
            Vec::from_iter(decision.events.iter().filter_map(Event::command)),
            Vec::from_iter(expected)
        );
    }

    fn loaded_for(&self, command: &domain::Command) -> Facts {
        let Facts { rules, next, authority, requests, .. } = &self.facts;
        let mut loaded =
            Facts { rules: *rules, next: *next, authority: authority.clone(), ..Facts::default() };
        let own = command.intent.request();
        let (mut named, mut queries) =
            (Vec::from_iter(own.into_iter().chain(command.intent.other_requests())), Vec::new());
        loop {
            let known = loaded.requests.len();
            loaded.requests.extend(named.iter().filter_map(|id| Some((*id, requests.get(id)?.clone()))));
            if loaded.requests.len() == known && !queries.is_empty() {
                break;
            }
            let mut asked = Vec::new();
            named = domain::needs(&loaded, command, self.now, &mut |query| {
                asked.push(query.clone());
                self.facts.index.answer(&query, own)
            });
            queries.push(asked);
        }

        let is_asked = |key| queries.last().unwrap().iter().any(|query| query.keys().contains(&key));
        let entries = requests
            .values()
            .flat_map(|request| request.index_entries())
            .chain(self.log.iter().flat_map(Event::index_entries));
        loaded.index.in_memory.insert(entries.filter(|entry| is_asked(entry.key)));
        loaded
    }

    /// Every event must leave no gap, survive being stored, and keep to the state table.
    fn append(&mut self, event: Event) {
        let in_its_stream = self.log.iter().filter(|earlier| earlier.stream == event.stream).count();
        assert_eq!((event.position.0, event.version.0), (self.log.len() as u64, in_its_stream as u64 + 1));
        assert_eq!(Event::from_leaf(&event.to_leaf()).as_ref(), Ok(&event));
        if let Stream::Request(id) = event.stream
            && let (Some(before), Some(to)) = (self.facts.requests.get(&id), event.state)
        {
            assert!(before.state == to || before.state.can_become(to), "{} became {to}", before.state);
        }
        domain::evolve(&mut self.facts, &event);
        self.log.push(event);
    }
}

// Then.

impl Decided {
    #[track_caller]
    pub fn then_accepted(self) -> Story {
        self.then_answered("ok")
    }

    /// The command is accepted, and leaves the request in this state.
    #[track_caller]
    pub fn then(self, state: State) -> Story {
        self.then_accepted().and_state(state)
    }

    #[track_caller]
    pub fn then_refused(self, code: &str) -> Story {
        self.then_answered(code)
    }

    /// The command is refused as an invalid transition, because the request is now in this state.
    #[track_caller]
    pub fn then_refused_as(self, state: State) -> Story {
        let story = self.then_refused("invalid_transition").and_state(state);
        let Some(Refusal::Transition(error)) = story.last.refusal else { unreachable!() };
        story.check((error.request_id, error.from), (story.current, state))
    }

    #[track_caller]
    pub fn then_refused_as_imported_by(self, holder: &str) -> Story {
        let Self(story) = self;
        story.check(story.last.refusal.clone(), Some(Refusal::AlreadyImported(request_id(holder))))
    }

    /// `answer` is "ok", or the code of a refusal.
    #[track_caller]
    pub fn then_answered(self, answer: &str) -> Story {
        let Self(story) = self;
        story.check(story.last.refusal.as_ref().map_or("ok", Refusal::code), answer)
    }
}

impl Story {
    #[track_caller]
    fn check<T: PartialEq + std::fmt::Debug>(&self, found: T, expected: T) -> Self {
        assert_eq!(found, expected, "after {}", self.told);
        self.clone()
    }

    /// The refusal's message holds these words.
    #[track_caller]
    pub fn saying(&self, words: &str) -> Self {
        let message = self.last.refusal.as_ref().map(Refusal::to_string).unwrap_or_default();
        assert!(message.contains(words), "{message:?} lacks {words:?}");
        self.clone()
    }

    /// The refusal is of a transition, and names this as the state that was asked for.
    #[track_caller]
    pub fn having_asked_for(&self, state: State) -> Self {
        let asked_for =
            if let Some(Refusal::Transition(error)) = self.last.refusal { Some(error.to) } else { None };
        self.check(asked_for, Some(state))
    }

    /// The types of the events that the last command added to the log.
    #[track_caller]
    pub fn and_events(&self, expected: &[&str]) -> Self {
        let type_of =
            |change: &Change| serde_json::to_value(change).unwrap()["type"].as_str().unwrap().to_owned();
        let types = Vec::from_iter(self.last.events.iter().map(|event| type_of(&event.change)));
        self.check(types.join(", "), expected.join(", "))
    }

    #[track_caller]
    pub fn and_state(&self, state: State) -> Self {
        self.check(self.request().state, state)
    }

    #[track_caller]
    pub fn and_rule(&self, rule: &str) -> Self {
        self.check(self.request().routing.rule.as_deref().unwrap_or("no rule"), rule)
    }

    /// Those whose votes stand, in order.
    #[track_caller]
    pub fn and_voters(&self, voters: &[&str]) -> Self {
        self.check(&*Vec::from_iter(self.request().votes.iter().map(|vote| vote.by.as_str())), voters)
    }

    /// The roles of the open seats.
    #[track_caller]
    pub fn and_waiting_for(&self, roles: &[&str]) -> Self {
        let open = self.request().open_seats(&self.facts.authority);
        self.check(Vec::from_iter(open.iter().map(ToString::to_string)).join(", "), roles.join(", "))
    }

    #[track_caller]
    pub fn and_resolved_by(&self, who: &str) -> Self {
        let resolver = self.request().resolution.as_ref().and_then(|resolution| resolution.by.as_ref());
        self.check(resolver.map_or("nobody", Name::as_str), who)
    }

    /// Each kind of warning, with the name of the earlier request.
    #[track_caller]
    pub fn and_warnings(&self, warnings: &[(WarningKind, &str)]) -> Self {
        let found = self.request().routing.warnings.iter().map(|warning| (warning.kind, warning.request_id));
        let expected = warnings.iter().map(|(kind, request)| (*kind, request_id(request)));
        self.check(Vec::from_iter(found), Vec::from_iter(expected))
    }

    /// All of its flags, in their order.
    #[track_caller]
    pub fn and_flags(&self, flags: &[Flag]) -> Self {
        self.check(&*Vec::from_iter(self.request().routing.all_flags()), flags)
    }

    #[track_caller]
    pub fn and_flagged(&self, flag: Flag, is_flagged: bool) -> Self {
        self.check((flag, self.request().routing.all_flags().contains(&flag)), (flag, is_flagged))
    }

    /// Each vote, as "ben as manager", "fay for ben as manager" or "joe as ceo for the seat cfo".
    #[track_caller]
    pub fn and_votes(&self, votes: &[&str]) -> Self {
        let told = |domain::Vote { by, ballot, .. }: &domain::Vote| {
            let absent = ballot.on_behalf_of.as_ref().map(|name| format!(" for {name}")).unwrap_or_default();
            let seat =
                ballot.fallback_in.as_ref().map(|seat| format!(" for the seat {seat}")).unwrap_or_default();
            format!("{by}{absent} as {}{seat}", ballot.seat)
        };
        self.check(Vec::from_iter(self.request().votes.iter().map(told)).join(", "), votes.join(", "))
    }

    /// The open seats that nobody can fill.
    #[track_caller]
    pub fn and_vacancies(&self, roles: &[&str]) -> Self {
        let vacant = self.request().vacant_seats(&self.facts.authority);
        self.check(Vec::from_iter(vacant.iter().map(ToString::to_string)).join(", "), roles.join(", "))
    }

    /// Everyone who may see the request, in alphabetical order.
    #[track_caller]
    pub fn and_visible_to(&self, names: &[&str]) -> Self {
        let authority = &self.facts.authority;
        let viewers = authority
            .controls
            .principals
            .keys()
            .filter(|name| self.request().is_visible_to(name, authority, self.now));
        self.check(&*Vec::from_iter(viewers.map(Name::as_str)), names)
    }

    /// The version of the controls in force.
    #[track_caller]
    pub fn and_controls_version(&self, version: u64) -> Self {
        self.check(self.facts.authority.controls_version, Version(version))
    }

    /// Tries one command as several principals, each from this point of the story. `answers` pairs "ok", or the
    /// code of a refusal, with those who get it.
    #[track_caller]
    pub fn answers(&self, command: Command, answers: &[(&str, &[&str])]) {
        for (answer, principals) in answers {
            for who in *principals {
                self.when(command.clone().by(who)).then_answered(answer);
            }
        }
    }
}

// Values, from the words for them.

fn start() -> Timestamp {
    "2027-01-04T12:00:00Z".parse().unwrap()
}

fn span(text: &str) -> Span {
    text.parse().unwrap()
}

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn request_id(name: &str) -> RequestId {
    Uuid::from_bytes(Digest::of(name.as_bytes()).shorten().0).into()
}

fn attempt_id(number: usize) -> AttemptId {
    Uuid::from_u128(number as u128).into()
}

fn token_id(name: &str) -> CredentialId {
    Digest::of(name.as_bytes()).to_string()[..16].parse().unwrap()
}
