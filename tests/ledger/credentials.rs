//! Tokens: how they are rotated, revoked, granted and recovered.

use countersign::{Act, Database, Error, Keys, Proposal, Session, Setup, Token};
use tempfile::TempDir;

use crate::{
    office::{Office, controls, new_database, payment},
    story::{code, name, span, with_person},
};

async fn session(office: &Office, token: &str) -> Session {
    office.database.session(token).await.unwrap()
}

/// Whose the token is, if it works.
async fn holder(office: &Office, token: &str) -> Result<String, &'static str> {
    let identity = async { office.database.session(token).await?.identity().await }.await;
    identity.map(|identity| identity.name.to_string()).map_err(|error| error.code())
}

/// Ben asks, cho agrees, and ben collects.
async fn enrolment_code(office: &Office, principal: &str) -> Token {
    let request = office.ben.propose(Proposal::token(name(principal))).await.unwrap();
    office.cho.approve(&request).await.unwrap();
    office.ben.collect_enrolment_code(request.id).await.unwrap()
}

#[tokio::test]
async fn a_token_names_its_principal_and_its_use_is_on_record() {
    let office = Office::open().await;
    let ana = session(&office, office.token("ana")).await;

    let request = ana.submit(payment("250")).await.unwrap();

    let event = ana.history(request.id).await.unwrap().events.remove(0);
    assert_eq!((event.actor, event.credential), (Some(name("ana")), Some(ana.tokens().await.unwrap()[0].id)));
    let token = office.token("ana");
    for wrong in
        ["", "ana", "cs_main_", "cs_\0_0", &token[..token.len() - 1], &token.replace("main", "other")]
    {
        assert_eq!(holder(&office, wrong).await, Err("unauthenticated"), "{wrong:?}");
    }
}

#[tokio::test]
async fn a_rotation_ends_the_old_token_and_neither_is_stored() {
    let office = Office::open().await;
    let old = session(&office, office.token("eva")).await;

    let (first, second) = tokio::join!(old.rotate_token(), old.rotate_token());

    let (new, error) = (first.unwrap(), second.unwrap_err());
    assert_eq!(error.code(), "unauthenticated");
    assert_eq!(holder(&office, office.token("eva")).await, Err("unauthenticated"));
    assert_eq!(holder(&office, new.as_str()).await.unwrap(), "eva");
    let everything = "SELECT schema_to_xml('countersign', true, false, '')::text";
    let stored: String = office.sql().await.query_one(everything, &[]).await.unwrap().get(0);
    assert!(stored.contains("token_rotated"));
    for token in [office.token("eva"), new.as_str()] {
        assert!(!stored.contains(token.rsplit('_').next().unwrap()));
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn a_token_is_revoked_by_its_holder_or_by_one_admin() {
    let office = Office::open().await;
    for (owner, revoker) in [("ana", &office.ana), ("cho", &office.ben)] {
        let in_use = session(&office, office.token(owner)).await;
        let revocation = Act::revoke_token(in_use.identity().await.unwrap().credential.unwrap());
        for bystander in [&office.dev, &office.eva, &office.bot] {
            assert_eq!(code(bystander.act(revocation.clone()).await), "forbidden");
        }

        revoker.act(revocation).await.unwrap();

        assert_eq!(code(in_use.submit(payment("1")).await), "unauthenticated");
        assert_eq!(code(in_use.rotate_token().await), "unauthenticated");
    }
    let left = office.eva.tokens().await.unwrap();
    assert_eq!(
        Vec::from_iter(left.iter().map(|token| token.principal.as_str())),
        ["ben", "bot", "dev", "eva", "payer"]
    );
    assert_eq!(office.dev.tokens().await.unwrap(), left[2..3]);
    office.assert_sound().await;
}

#[tokio::test]
async fn no_admin_alone_obtains_the_token_of_another() {
    let office = Office::open().await;
    let request = office.ben.propose(Proposal::token(name("cho"))).await.unwrap();
    assert_eq!(code(office.ben.collect_enrolment_code(request.id).await), "forbidden");
    assert_eq!(code(office.ben.approve(&request).await), "self_approval");
    assert_eq!(code(office.ben.propose(Proposal::token(name("nobody"))).await), "invalid_input");

    office.cho.approve(&request).await.unwrap();

    assert_eq!(code(office.cho.collect_enrolment_code(request.id).await), "forbidden");
    assert_eq!(code(office.ben.collect_enrolment_code(request.id).await), "ok");
    assert_eq!(code(office.ben.collect_enrolment_code(request.id).await), "forbidden");
    office.assert_sound().await;
}

#[tokio::test]
async fn an_enrolment_code_buys_one_token_within_a_week_and_nothing_else() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    office.change_controls(&with_person(&controls(), "fay", r#"["clerk"]"#)).await;
    let fresh = session(&office, enrolment_code(&office, "fay").await.as_str()).await;
    let forgotten = session(&office, enrolment_code(&office, "fay").await.as_str()).await;
    assert_eq!(
        [code(fresh.submit(payment("1")).await), code(fresh.identity().await)],
        ["unauthenticated"; 2]
    );

    clock.advance(span("6d"));
    let token = fresh.rotate_token().await.unwrap();
    assert_eq!(code(fresh.rotate_token().await), "unauthenticated");
    clock.advance(span("1d"));

    assert_eq!(code(forgotten.rotate_token().await), "unauthenticated");
    assert_eq!(holder(&office, token.as_str()).await.unwrap(), "fay");
    office.assert_sound().await;
}

#[tokio::test]
async fn recovery_ends_a_lock_out_with_the_signing_key_and_on_record() {
    let office = Office::open().await;
    office.ben.act(Act::suspend(name("cho"))).await.unwrap();
    office.ben.act(Act::suspend(name("ben"))).await.unwrap();
    let other_folder = TempDir::new().unwrap();
    let other_keys = Keys::in_data_dir(&other_folder);
    assert!(matches!(office.ledger.recover(&other_keys, &[], "no key").await, Err(Error::Key(_))));
    let other_database = Database::connect(&new_database().await).await.unwrap();
    other_database.create_ledger(Setup::new("main", controls()), &other_keys).await.unwrap();
    assert!(matches!(office.ledger.recover(&other_keys, &[], "wrong key").await, Err(Error::Key(_))));
    assert_eq!(code(office.ledger.recover(&office.keys, &[name("nobody")], "typo").await), "invalid_input");

    let tokens = office.ledger.recover(&office.keys, &[], "both admins were suspended").await.unwrap();

    assert_eq!(Vec::from_iter(tokens.keys().map(|name| name.as_str())), ["ben", "cho"]);
    for (admin, token) in &tokens {
        assert_eq!(holder(&office, token.as_str()).await.unwrap(), admin.as_str());
        assert_eq!(holder(&office, office.token(admin.as_str())).await, Err("unauthenticated"));
    }
    assert_eq!(holder(&office, office.token("ana")).await.unwrap(), "ana");
    let record = office.eva.events(None, None).await.unwrap().items.pop().unwrap();
    assert!(
        record.kind == "recovered" && record.content.unwrap().as_str().contains("both admins were suspended")
    );
    office.assert_sound().await;
}
