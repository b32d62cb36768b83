//! The form for a new request.

use countersign::Filter;

use super::Site;

const TYPED: [(&str, &str); 6] = [
    ("payee", "ACME Ltd"),
    ("amount", "1250"),
    ("currency", "gbp"),
    ("labels", "cost_centre = it\r\n\r\nteam=a=b"),
    ("payload", r#"{"order": 9007199254740993}"#),
    ("expires_at", "2999-01-31T17:00"),
];

#[tokio::test]
async fn a_form_that_is_sent_twice_makes_one_request() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;
    let form = ana.get("/new").await;

    let (first, second) =
        tokio::join!(ana.send_form(&form, "/new", &TYPED), ana.send_form(&form, "/new", &TYPED));

    assert_eq!(first.location(), second.location());
    let page = ana.follow(first).await;
    page.says("Your request is in.").says("1,250.00 GBP").says("cost_centre: itteam: a=b");
    page.says("9007199254740993").says("31 Jan 2999, 17:00 UTC");

    let edited = [&[("amount", "99")], &TYPED[..]].concat();
    ana.send_form(&form, "/new", &edited).await.says("This form has already made a request");
    assert_eq!(site.office.eva.list(&Filter::default()).await.unwrap().items.len(), 1);
}

#[tokio::test]
async fn a_mistake_is_named_and_nothing_that_was_typed_is_lost() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;
    let (form, size) = (ana.get("/new").await, site.office.log_size().await);

    for (mistake, problem) in [
        (("amount", "1.234"), "more decimals than GBP"),
        (("payee", ""), "it is missing"),
        (("currency", "pounds"), "is not an ISO 4217 currency code"),
        (("labels", "it"), "write a name, = and its value"),
        (("payload", "[1]"), "expected a JSON object"),
        (("expires_at", "2001-01-31T17:00"), "in the future"),
    ] {
        let back =
            ana.send_form(&form, "/new", &[&[mistake, ("account", "5577")], &TYPED[..]].concat()).await;
        assert_eq!(back.says(problem).status, 400);
        assert!(back.inputs().contains(&("account".into(), "5577".into())));
    }
    assert_eq!(site.office.log_size().await, size);
}

#[tokio::test]
async fn an_amount_may_have_thousands_groups_where_they_can_mean_nothing_else() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;

    for (amount, status) in
        [("1,250.00", 303), ("12,500", 303), ("12,50", 400), ("12,50.00", 400), ("1.250,00", 400)]
    {
        let (form, typed) = (ana.get("/new").await, [&[("amount", amount)], &TYPED[..]].concat());
        assert_eq!(ana.send_form(&form, "/new", &typed).await.status, status, "{amount}");
    }
    ana.get("/requests").await.says("1,250.00 GBP").says("12,500.00 GBP");
}

#[tokio::test]
async fn a_comma_that_could_be_a_decimal_mark_is_refused() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;
    let typed = [&[("amount", "12,500"), ("currency", "KWD")], &TYPED[..]].concat();

    assert_eq!(ana.send_form(&ana.get("/new").await, "/new", &typed).await.status, 400);
}

#[tokio::test]
async fn a_deadline_is_in_the_zone_that_its_form_named() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;
    ana.post("/time-zone", &[("zone", "Asia/Tokyo")]).await.location();
    let form = ana.get("/new").await;
    ana.post("/time-zone", &[("zone", "UTC")]).await.location();

    let answer = ana.send_form(form.says("in Asia/Tokyo"), "/new", &TYPED).await;

    ana.follow(answer).await.says("31 Jan 2999, 08:00 UTC");
}

#[tokio::test]
async fn a_request_that_is_denied_at_once_is_not_said_to_be_in_and_an_auditor_gets_no_form() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;

    let answer = ana.send_form(&ana.get("/new").await, "/new", &[("action", "no_rule_has_this")]).await;

    ana.follow(answer).await.says("The controls rejected your request.").omits("is in.");
    site.visitor("eva").await.get("/new").await.says("do not let you make requests").omits("Payee");
}
