//! The rules for a release, and for having its file again.

use std::collections::{BTreeMap, BTreeSet};

use super::{Draft, require, transitions, validate};
use crate::domain::controls::{ADMIN, EXECUTOR};
use crate::domain::index::{Ask, has_any, latest};
use crate::domain::{
    Change, Expected, MAX_PAYMENTS, Name, OwnAccount, Refusal, Release, ReleaseId, RequestId, State, Stream,
    Transition, Version, add_to_totals, keys,
};

/// Claims every payment, or none: the file was written for just these.
pub fn release(draft: &mut Draft<'_>, release: &Release) -> Result<(), Refusal> {
    let (caller, _) = draft.caller()?;
    validate(!is_on_record(release.id, &mut draft.asker(RequestId::NONE)), "release", "is taken")?;
    let count = BTreeSet::from_iter(release.requests()).len();
    let is_a_set = count == release.payments.len() && (1..=MAX_PAYMENTS).contains(&count);
    validate(is_a_set, "payments", format_args!("name from 1 to {MAX_PAYMENTS} requests, each once"))?;
    let accounts = &draft.authority().controls.accounts;
    let is_current = release.from.iter().all(|(name, account)| accounts.get(name) == Some(account));
    validate(is_current, "account", "the controls have just changed it; try again")?;

    // Each is looked at even after a refusal, so that one try records all that has lapsed.
    let admit = |&(id, version): &(RequestId, Version)| {
        let claim = Transition::Claim {
            attempt: release.id.attempt(id),
            digest: None,
            lease: None,
            may_go_unreported: false,
        };
        transitions::admit(draft, id, Expected::Stated(version), &claim)
    };
    let admitted = Vec::from_iter(release.payments.iter().map(admit));
    let (mut totals, mut digests) = (BTreeMap::new(), Vec::new());
    for (request, review) in admitted.into_iter().collect::<Result<Vec<_>, _>>()? {
        let from = release.from.as_ref();
        let money =
            request.terms.amount.filter(|money| from.is_none_or(|(_, it)| it.currency == money.currency()));
        let money = money
            .filter(|_| request.terms.pay_from.iter().all(|it| from.is_some_and(|(name, _)| name == it)));
        let money = money
            .ok_or_else(|| Refusal::invalid("payments", format!("this account cannot pay {}", request.id)))?;
        add_to_totals(&mut totals, money.currency(), money.amount());
        digests.push(request.digest);
        let change = Change::Claimed {
            attempt: release.id.attempt(request.id),
            digest: None,
            lease: None,
            may_go_unreported: false,
            release: Some(release.id),
            from: release.account().map(OwnAccount::number),
            review,
        };
        let event = draft.note(Stream::Request(request.id), request.version.next(), change);
        (event.actor, event.state) = (Some(caller.clone()), Some(State::Executing));
    }
    validate(totals == release.totals, "totals", "are not those of its payments")?;
    validate(Release::hash_of(digests) == release.digests, "digests", "are not those of its payments")?;
    draft.answer(Stream::Release(release.id), Version(1), Change::Released(release.clone().into()));
    Ok(())
}

pub fn download(draft: &mut Draft<'_>, release: ReleaseId) -> Result<(), Refusal> {
    let (name, principal) = draft.caller()?;
    let Standing { is_on_record, is_theirs, is_spoilt } =
        standing(release, name, &mut draft.asker(RequestId::NONE));
    validate(is_on_record, "release", "there is no such release")?;
    let may_have_it =
        principal.acts_as(EXECUTOR) || principal.acts_as(ADMIN) || (is_theirs && !principal.is_auditor());
    require(may_have_it, "only whoever made a release, an executor or an admin may have its file")?;
    if draft.authority().frozen.is_some() {
        return Err(Refusal::Frozen);
    }
    require(
        !is_spoilt,
        "one of its payments has since been stopped, changed, released again or erased, so its file is not given out",
    )?;
    draft.answer(Stream::Record(draft.next_position()), Version(1), Change::Downloaded { release });
    Ok(())
}

pub(super) struct Standing {
    is_on_record: bool,
    is_theirs: bool,
    is_spoilt: bool,
}

pub(super) fn standing(release: ReleaseId, caller: &Name, ask: Ask<'_>) -> Standing {
    Standing {
        is_on_record: is_on_record(release, ask),
        is_theirs: latest(keys::release(release, Some(caller)), ask).is_some(),
        is_spoilt: latest(keys::spoilt(release), ask).is_some(),
    }
}

pub(super) fn is_on_record(release: ReleaseId, ask: Ask<'_>) -> bool {
    has_any([keys::siblings(keys::release(release, None))], ask)
}
