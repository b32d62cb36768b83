//! Which debit pays which request.

use super::*;

#[test]
fn our_reference_is_found_in_any_case_broken_over_lines_or_cut_to_sixteen() {
    let payments = [done("ACME", "250")];
    let whole = ours(&payments[0]);
    let (start, end) = whole.split_at(7);
    for text in [
        whole.to_lowercase(),
        format!("{start}\n{end}"),
        format!("116?20EREF+{start}?\n21{end}"),
        whole[..16].into(),
    ] {
        let found = compared(&[(11, "D250,", &text)], &payments);
        assert_eq!(counts(&found), "matched 1", "{text}");
        assert_eq!(
            (found.matched[0].by, &found.matched[0].requests),
            (Some(Basis::Reference), &vec![payments[0].id])
        );
    }
}

#[test]
fn the_reference_of_a_request_that_is_not_released_approves_nothing() {
    for state in [State::Pending, State::Approved, State::Retryable, State::Rejected, State::Withdrawn] {
        let payments = [Payment { state, attempt: None, ..done("ACME", "250") }];
        let found = compared(&[(11, "D250,", &ours(&payments[0]))], &payments);
        assert_eq!(counts(&found), "paid_without_approval 1", "{state}");
    }
}

#[test]
fn a_second_debit_is_paid_twice_whatever_the_first_rested_on() {
    let payments = [invoice("ACME Ltd", "INV-1", "250")];
    let texts = [ours(&payments[0]), "ACME LTD INV 1".into(), "ACME LIMITED".into()];
    for (first, second) in texts.iter().flat_map(|first| texts.iter().map(move |second| (first, second))) {
        let found = compared(&[(11, "D250,", first), (12, "D250,", second)], &payments);
        assert_eq!(counts(&found), "matched 1, paid_twice 1", "{first}, then {second}");
    }
}

#[test]
fn another_amount_is_one_finding_and_not_also_a_missing_payment() {
    let payments = [invoice("ACME", "INV-1", "662.65")];
    for text in [&ours(&payments[0]), "ACME INV-1"] {
        assert_eq!(counts(&compared(&[(11, "D626,65", text)], &payments)), "paid_another_amount 1");
    }
}

#[test]
fn the_right_amount_to_someone_else_is_reported_both_ways() {
    let payments = [Payment { run: Some("week-2".into()), ..invoice("ACME", "INV-1", "250") }];
    for text in ["MALLORY INV-1", "116?20ACME INV-1?32MALLORY", "PLACEMENT"] {
        let found = compared(&[(11, "D250,", text)], &payments);
        assert_eq!(counts(&found), "not_on_statement 1, paid_without_approval 1", "{text}");
    }
}

#[test]
fn our_reference_does_not_excuse_another_iban() {
    let payments = [Payment { account: Some("DE02 1203 0000 0000 2020 51".into()), ..done("ACME", "250") }];
    let to = |iban| compared(&[(11, "D250,", &format!("116?20{}?31{iban}", ours(&payments[0])))], &payments);
    assert_eq!(counts(&to("DE02120300000000202051")), "matched 1");
    assert_eq!(counts(&to("DE02500105170137075030")), "paid_without_approval 1");
}

#[test]
fn one_debit_can_pay_a_run_a_payee_or_the_invoices_that_it_cites() {
    let run = [in_run("w2", "ACME", "100"), in_run("w2", "ACME", "20"), in_run("w2", "Müller GmbH", "3")];
    assert_eq!(compared(&[(11, "D123,", "BACS")], &run).matched[0].by, Some(Basis::RunTotal));
    assert_eq!(counts(&compared(&[(11, "D120,", "ACME"), (11, "D3,", "MUELLER")], &run)), "matched 2");
    assert_eq!(counts(&compared(&[(11, "D3,", &ours(&run[2])), (11, "D120,", "BACS")], &run)), "matched 2");

    let invoices =
        [invoice("ACME", "INV-1", "1"), invoice("ACME", "INV-10", "2"), invoice("ACME", "INV-2", "4")];
    let found = compared(&[(11, "D6,", "ACME INV-10 INV-2")], &invoices);
    assert_eq!(counts(&found), "matched 1, not_on_statement 1");
    assert_eq!(found.not_on_statement[0].id, invoices[0].id);
}

#[test]
fn a_choice_between_requests_or_runs_is_ambiguous_until_there_is_a_debit_for_each() {
    let twins = [done("ACME", "250"), done("ACME", "250")];
    let found = compared(&[(11, "D250,", "ACME")], &twins);
    assert_eq!((counts(&found).as_str(), found.ambiguous[0].requests.len()), ("ambiguous 1", 2));
    assert_eq!(counts(&compared(&[(11, "D250,", "ACME"), (12, "D250,", "Acme")], &twins)), "matched 2");

    let runs = [in_run("a", "P", "1"), in_run("a", "Q", "4"), in_run("b", "R", "2"), in_run("b", "S", "3")];
    assert_eq!(counts(&compared(&[(11, "D5,", "BACS")], &runs)), "ambiguous 1");
}

#[test]
fn a_request_does_not_cover_a_like_debit_from_before_its_release_or_long_after() {
    let rent = [done("Landlord", "900")];
    for day in [2, 28] {
        let found = compared(&[(day, "D900,", "LANDLORD")], &rent);
        assert_eq!(counts(&found), "not_on_statement 1, paid_without_approval 1");
    }
    assert_eq!(counts(&compared(&[(28, "D900,", &ours(&rent[0]))], &rent)), "ambiguous 1");
}

#[test]
fn the_debit_of_an_earlier_attempt_does_not_pay_a_later_one() {
    let payments = [Payment { state: State::Executing, number: 2, ..done("ACME", "250") }];
    assert_eq!(counts(&compared(&[(2, "D250,", &ours(&payments[0]))], &payments)), "paid_without_approval 1");
}

#[test]
fn a_payment_that_came_back_is_not_paid_until_it_is_sent_again() {
    let payments = [done("ACME", "250")];
    let text = ours(&payments[0]);
    let entries = [(10, "D250,", text.as_str()), (11, "C250,", &text), (12, "D250,", &text)];
    assert_eq!(counts(&compared(&entries[..2], &payments)), "returned 1");
    assert_eq!(counts(&compared(&entries[1..], &payments)), "matched 1, unexplained_returns 1");
    assert_eq!(counts(&compared(&entries, &payments)), "matched 1, returned 1");
    assert_eq!(counts(&compared(&[(3, "D9,", "SLIP"), (3, "RD9,", "SLIP")], &[])), "returned 1");
}

#[test]
fn a_return_out_of_a_run_leaves_the_rest_paid() {
    let run = [in_run("w2", "ACME", "100"), in_run("w2", "Brill", "20")];
    let found = compared(&[(11, "D120,", "BACS"), (13, "C20,", &ours(&run[1]))], &run);
    assert_eq!((&found.matched[0].requests, found.returned[0].requests[0]), (&vec![run[0].id], run[1].id));
}

#[test]
fn only_requests_of_the_period_and_currency_are_missed() {
    let december = NaiveDate::from_ymd_opt(2026, 12, 31).unwrap();
    let payments = [
        done("Missed", "1"),
        Payment { state: State::Executing, ..done("Open", "2") },
        Payment { state: State::Approved, ..done("Waiting", "3") },
        Payment { released_at: Timestamp::start_of(december), ..done("Earlier", "4") },
        Payment { money: Money::parse("5", "EUR").unwrap(), ..done("Abroad", "5") },
    ];
    let found = compared(&[], &payments);
    assert_eq!((counts(&found).as_str(), found.findings()), ("not_on_statement 1, still_open 1", 1));
}

#[test]
fn an_exclusion_starts_at_a_word_and_hides_nothing_that_concerns_a_request() {
    let payments = [Payment { state: State::Rejected, attempt: None, ..done("ACME", "7") }];
    let disguised = format!("FEE {}", ours(&payments[0]));
    let entries = [(3, "D5,", "Bank fees"), (3, "D6,", "COFFEE"), (11, "D7,", disguised.as_str())];
    assert_eq!(
        counts(&compare_excluding(&["fee"], &entries, &payments)),
        "excluded 1, paid_without_approval 2"
    );
    assert!(" - ".parse::<Exclusion>().is_err());
}

#[test]
fn every_debit_is_reported_once_and_no_request_is_matched_twice() {
    use rand::{RngExt, SeedableRng};
    for seed in 0..300 {
        let mut random = rand::rngs::StdRng::seed_from_u64(seed);
        let mut pick = |count: usize| random.random_range(0..count);
        let payments: Vec<_> = (0..6)
            .map(|_| Payment {
                state: [State::Done, State::Done, State::Executing, State::Rejected][pick(4)],
                run: Some(["a", "b"][pick(2)].into()),
                ..invoice(["ACME", "Brill"][pick(2)], ["INV-1", "INV-2"][pick(2)], &(1 + pick(3)).to_string())
            })
            .collect();
        let entries: Vec<_> = (0..6)
            .map(|_| {
                let detail = [ours(&payments[pick(6)]), "INV-1".into(), "INV-2".into(), String::new()];
                let text = format!("{} {}", ["ACME", "Brill", "BACS"][pick(3)], detail[pick(4)]);
                ([2, 11, 12, 25][pick(4)], format!("D{},", 1 + pick(5)), text)
            })
            .collect();
        let entries: Vec<_> = entries.iter().map(|(day, amount, text)| (*day, &**amount, &**text)).collect();

        let found = compared(&entries, &payments);

        assert_eq!(found.matched.len() + found.findings() - found.not_on_statement.len(), 6, "seed {seed}");
        let mut unpaid: Vec<_> = payments.iter().filter(|payment| payment.is_expected()).collect();
        for item in &found.matched {
            let paid: Vec<_> = unpaid.extract_if(.., |payment| item.requests.contains(&payment.id)).collect();
            let sum: rust_decimal::Decimal = paid.iter().map(|payment| payment.money.amount()).sum();
            assert_eq!((paid.len(), sum), (item.requests.len(), item.line.amount), "seed {seed}");
        }
    }
}

#[test]
fn included_charges_and_a_conversion_do_not_make_another_amount() {
    let pounds = [done("ACME", "250")];
    let debit = |codes, payments: &[Payment]| {
        compared(&[(11, "D255,", &format!("{} {codes}", ours(&payments[0])))], payments)
    };
    assert_eq!(counts(&debit("/OCMT/GBP250,//CHGS/GBP5,/", &pounds)), "matched 1, remarks 1");
    assert_eq!(counts(&debit("/OCMT/GBP250,/", &pounds)), "paid_another_amount 1");

    let dollars = [Payment { money: Money::parse("320", "USD").unwrap(), ..done("ACME", "1") }];
    assert_eq!(counts(&debit("/OCMT/USD320,/", &dollars)), "matched 1");
    assert_eq!(counts(&debit("/OCMT/USD321,/", &dollars)), "paid_another_amount 1");
}

#[test]
fn a_rate_matches_every_amount_that_it_converts_to_the_debit() {
    for (yen, expected) in
        [("20000", "matched 1"), ("20001", "matched 1"), ("20002", "paid_another_amount 1")]
    {
        let payments = [Payment { money: Money::parse(yen, "JPY").unwrap(), ..done("ACME", "1") }];
        let file = format!(
            "<OFX><STMTRS><CURDEF>GBP<STMTTRN><DTPOSTED>20270111<TRNAMT>-80.00<MEMO>{}\
             <ORIGCURRENCY><CURRATE>0.004<CURSYM>JPY</ORIGCURRENCY></STMTTRN></STMTRS></OFX>",
            ours(&payments[0])
        );
        assert_eq!(counts(&Desk::with(&payments).load(&file)), expected);
    }
}

#[test]
fn another_iban_is_seen_in_a_dutch_narrative() {
    let payments = [Payment { account: Some("NL00TEST0000000002".into()), ..done("Linde", "250") }];
    let to = |iban| {
        let text = format!("/TRTP/SEPA/IBAN/{iban}/NAME/\nLinde/REMI/7/EREF/{}", ours(&payments[0]));
        counts(&compared(&[(11, "D250,", &text)], &payments))
    };
    assert_eq!(
        [to("NL00TEST0000000002"), to("NL00TEST0000000003")],
        ["matched 1", "paid_without_approval 1"]
    );
}

#[test]
fn another_account_is_seen_in_every_format_and_the_checks_are_counted() {
    let payments = [Payment { account: Some(APPROVED.into()), ..in_flight("Linde", "250") }];
    let ours = ours(&payments[0]);
    let files = |iban: &str| {
        let (start, end) = iban.split_at(10);
        [
            format!(
                "Date,Amount,Currency,Counterparty IBAN,Description\n2027-01-11,-250.00,GBP,{iban},{ours}\n"
            ),
            mt940(&[(11, "D250,", &format!("/EREF/{ours}//CNTP/{iban}/COBADEFF/Linde/Bonn/"))]),
            mt940(&[(11, "D250,", &format!("116?20{ours}?38{start}\n{end}"))]),
            camt(&[ntry(11, "250", "DBIT", &transaction("", &ours, "Linde", iban))]),
        ]
    };
    for (honest, diverted) in files(APPROVED).iter().zip(files(OTHER)) {
        let found = Desk::with(&payments).load(honest);
        assert_eq!((counts(&found).as_str(), found.accounts_checked), ("matched 1", 1), "{honest}");
        let mut desk = Desk::with(&payments);
        assert_eq!(counts(&desk.load(&diverted)), "paid_without_approval 1", "{diverted}");
        assert_eq!(desk.proven, []);
    }
    assert_eq!(compared(&[(11, "D250,", &ours)], &payments).accounts_checked, 0);
}

#[test]
fn another_account_is_seen_in_a_batch_with_no_amounts() {
    let payments = [
        Payment { account: Some(APPROVED.into()), ..done("Linde", "200") },
        Payment { account: Some("NL91ABNA0417164300".into()), ..done("Ceder", "50") },
    ];
    let batch = |iban| {
        let first = transaction("", &ours(&payments[0]), "Linde", iban);
        let second = transaction("", &ours(&payments[1]), "Ceder", "NL91ABNA0417164300");
        Desk::with(&payments).load(&camt(&[ntry(11, "250", "DBIT", &(first + &second))]))
    };
    assert_eq!(
        (batch(APPROVED).accounts_checked, counts(&batch(OTHER)).as_str()),
        (1, "paid_without_approval 1")
    );
}

#[test]
fn a_national_number_is_the_same_account_as_its_iban() {
    use crate::payments::statement::account_numbers::is_same;
    for (ours, theirs, verdict) in [
        (APPROVED, "37040044/532013000", Some(true)),
        ("GB29NWBK60161331926819", "60-16-13 31926819", Some(true)),
        ("021000021 123456789", "123456789", Some(true)),
        ("021000021 123456789", "021000021 123456780", Some(false)),
        ("60-16-13 31926819", "20-00-00 31926819", Some(false)),
        (APPROVED, "****3000", None),
        (APPROVED, "****3001", Some(false)),
        (APPROVED, "Savings", None),
    ] {
        assert_eq!(is_same(ours, theirs), verdict, "{ours} and {theirs}");
    }
}

fn paid_to(party: &str, text: &str, amount: &str) -> String {
    format!("Date,Amount,Currency,Payee,Description\n2027-01-11,-{amount},GBP,\"{party}\",{text}\n")
}

#[test]
fn our_reference_does_not_excuse_a_strangers_name_and_a_banks_spelling_is_no_stranger() {
    for (payee, party, is_theirs) in [
        ("Fern Ltd", "FERN LIMITED", true),
        ("Fern Ltd", "FERN", true),
        ("Fern Ltd", "BACS FERN LTD 12 HIGH STREET", true),
        ("Fern Ltd", "FASTER PAYMENT", true),
        ("Fern Ltd", "Greenleaf Trading", true),
        ("Northumberland Water Services Ltd", "NORTHUMBERLAND WAT", true),
        ("Müller & Söhne GmbH & Co. KG", "MUELLER + SOEHNE GMBH", true),
        ("Søren Łukasz ApS", "SOREN LUKASZ APS", true),
        ("Berkhout BV", "Berkhout B.V.", true),
        ("John Smith", "SMITH, J", true),
        ("ООО Ромашка", "OOO ROMASHKA", true),
        ("Fern Ltd", "Fern Valley Casino", false),
        ("Fern Ltd", "Golden Fern Ltd", false),
        ("Fern Ltd", "Mallory", false),
        ("John Smith", "Jane Smith", false),
    ] {
        let payments = [in_flight(payee, "250")];
        let mut desk = Desk::with(&payments);
        desk.register = vec![vec!["Fern Ltd".into(), "Greenleaf Trading".into()]];
        let found = desk.load(&paid_to(party, &ours(&payments[0]), "250.00"));
        let expected = if is_theirs { ("matched 1", 1) } else { ("paid_without_approval 1", 0) };
        assert_eq!((counts(&found).as_str(), desk.proven.len()), expected, "{party} for {payee}");
    }
}

#[test]
fn a_description_contradicts_our_reference_only_with_another_companys_name() {
    let payments = [done("Fern Ltd", "250")];
    for (text, expected) in [
        ("MALLORY LTD", "paid_without_approval 1"),
        ("FERN LTD VIA FACTORS LTD", "matched 1"),
        ("GARDEN WORK", "matched 1"),
        ("FERN", "matched 1"),
        ("FERN VALLEY CASINO", "paid_without_approval 1"),
        ("FERN HOLDINGS LTD", "paid_without_approval 1"),
    ] {
        let found = compared(&[(11, "D250,", &format!("{text} {}", ours(&payments[0])))], &payments);
        assert_eq!(counts(&found), expected, "{text}");
    }
}

#[test]
fn a_longer_name_or_a_strangers_does_not_match_by_an_amount() {
    let run = [in_run("w2", "Fern Ltd", "300"), in_run("w2", "Hazel Ltd", "200")];
    for (name, amount) in [("Fern Valley Casino", "300.00"), ("BACS Stranger Holdings", "500.00")] {
        for file in [paid_to(name, "Consulting", amount), paid_to("", name, amount)] {
            assert_eq!(counts(&Desk::with(&run).load(&file)), "paid_without_approval 1", "{file}");
        }
    }
}

#[test]
fn our_reference_is_no_part_of_a_name_whatever_it_starts_with() {
    for start in ["1", "a", "fed"] {
        let id = format!("{start:1<8}-1111-4111-8111-111111111111").parse().unwrap();
        let payments = [Payment { id, ..in_flight("Fern Ltd", "250") }];
        let text = format!("FERN {}", ours(&payments[0]));
        assert_eq!(counts(&compared(&[(11, "D250,", &text)], &payments)), "matched 1", "{text}");
    }
}

#[test]
fn a_longer_name_does_not_match_by_the_invoice_either() {
    let payments = [Payment { reference: Some("ABC-9".into()), ..in_flight("Fern Ltd", "250") }];
    for (text, expected) in
        [("FERN ABC-9", "matched 1"), ("FERN VALLEY CASINO ABC-9", "paid_without_approval 1")]
    {
        assert_eq!(counts(&compared(&[(11, "D250,", text)], &payments)), expected, "{text}");
    }
}

#[test]
fn another_account_is_seen_under_any_header_and_within_a_description() {
    let payments = [Payment { account: Some(APPROVED.into()), ..in_flight("Linde", "250") }];
    let verdict = |header: &str, cell: &str| {
        let rows =
            format!("2027-01-11,-250.00,GBP,{},{cell}\n2027-01-11,9.00,GBP,SALE,\n", ours(&payments[0]));
        counts(&Desk::with(&payments).load(&format!("Date,Amount,Currency,Description,{header}\n{rows}")))
    };
    for header in ["Beneficiary account number", "To account", "IBAN", "Notes"] {
        assert_eq!(
            [APPROVED, OTHER].map(|it| verdict(header, it)),
            ["matched 1", "paid_without_approval 1"],
            "{header}"
        );
    }
    assert_eq!(verdict("Notes", "to DE02 5001 0517 0137 0750 30 today"), "paid_without_approval 1");
    assert_eq!(verdict("Notes", "RF18 5390 0754 7034"), "matched 1");

    let ours = ours(&payments[0]);
    let own = format!("IBAN,Date,Amount,Currency,Description\n{OTHER},2027-01-11,-250.00,GBP,{ours}\n");
    assert_eq!(counts(&Desk::with(&payments).load(&own)), "matched 1");
}

#[test]
fn a_run_that_went_out_in_two_files_matches_each_release() {
    let [first, second] = ["R270110000000001", "R270110000000002"];
    let released = |release: &str, payee, amount| Payment {
        release: release.parse().ok(),
        ..in_run("w2", payee, amount)
    };
    let run = [
        released(first, "A", "1"),
        released(first, "B", "4"),
        released(second, "C", "2"),
        released(second, "D", "7"),
    ];
    let found = compared(&[(11, "D5,", "BACS"), (11, "D9,", "BACS")], &run);
    assert_eq!((counts(&found).as_str(), found.matched[1].by), ("matched 2", Some(Basis::ReleaseTotal)));

    let equal = [run[0].clone(), run[1].clone(), run[2].clone(), released(second, "D", "3")];
    assert_eq!(counts(&compared(&[(11, "D5,", "BACS")], &equal)), "ambiguous 1");
    assert_eq!(compared(&[(11, "D5,", second)], &equal).matched[0].requests, [equal[2].id, equal[3].id]);
}

#[test]
fn equal_debits_to_one_payee_go_by_their_accounts() {
    let payments = [APPROVED, OTHER].map(|it| Payment { account: Some(it.into()), ..done("Linde", "5") });
    let debit = |iban| ntry(11, "5", "DBIT", &transaction("", "", "Linde", iban));
    let found = Desk::with(&payments).load(&camt(&[debit(OTHER), debit(APPROVED)]));
    assert_eq!((counts(&found).as_str(), found.accounts_checked), ("matched 2", 2));
}

#[test]
fn many_requests_with_one_payee_and_one_reference_all_match() {
    let payments =
        Vec::from_iter((0..2_000).map(|at| invoice("ACME", "RENT", &(1 + at % 2 * at).to_string())));
    let amounts =
        Vec::from_iter(payments.iter().map(|it| format!("D{}", it.money.amount()).replace('.', ",")));
    let entries = Vec::from_iter(amounts.iter().map(|amount| (11, amount.as_str(), "ACME RENT")));
    assert_eq!(counts(&compared(&entries, &payments)), "matched 2000");
}

#[test]
fn a_debit_for_an_attempt_that_was_given_up_is_still_its_payment() {
    let payments = [Payment { state: State::Retryable, ..done("ACME", "250") }];
    assert_eq!(counts(&compared(&[(11, "D250,", &ours(&payments[0]))], &payments)), "matched 1, remarks 1");
}

#[test]
fn an_ach_description_names_the_receiver_of_our_own_order() {
    let payments = [done("O'Brien Haulage", "250")];
    for (receiver, expected) in [
        ("IND NAME: O'BRIEN HAULAGE IND ID:", "matched 1"),
        ("INDN:OBRIEN HAULAGE CO ID:", "matched 1"),
        ("IND NAME: VANTAGE HOLDINGS IND ID:", "paid_without_approval 1"),
        ("INDN:VANTAGE HOLDINGS PMT INFO:O'BRIEN", "paid_without_approval 1"),
    ] {
        let file = paid_to("", &format!("ORIG CO NAME:EXAMPLE {receiver} {}", ours(&payments[0])), "250.00");
        assert_eq!(counts(&Desk::with(&payments).load(&file)), expected, "{receiver}");
    }
    let pulled = paid_to("", "ORIG CO NAME:O'BRIEN HAULAGE IND NAME:EXAMPLE", "250.00");
    assert_eq!(counts(&Desk::with(&payments).load(&pulled)), "matched 1");
}

#[test]
fn a_description_without_the_payee_is_a_finding_where_the_bank_usually_names_them() {
    let payments = [done("Linde", "1"), done("Ceder", "2"), done("O'Brien", "3")];
    let text = |at: usize, name| format!("{name} {}", ours(&payments[at]));
    for (name, expected) in
        [("OBRIEN", "matched 3"), ("VANTAGE HOLDINGS", "matched 2, paid_without_approval 1")]
    {
        let entries =
            [(11, "D1,", &*text(0, "LINDE")), (11, "D2,", &text(1, "CEDER")), (11, "D3,", &text(2, name))];
        assert_eq!(counts(&compared(&entries, &payments)), expected);
    }
}

fn in_one_release() -> [Payment; 2] {
    [("Linde", "100"), ("Ceder", "20")]
        .map(|(payee, amount)| Payment { release: "R270110000000001".parse().ok(), ..done(payee, amount) })
}

#[test]
fn a_repeat_of_one_payment_of_a_batch_is_the_finding_and_the_batch_is_not() {
    let release = in_one_release();
    let found = compared(&[(11, "D120,", "BACS"), (13, "D20,", &ours(&release[1]))], &release);
    assert_eq!(
        (counts(&found).as_str(), found.paid_twice[0].line.date),
        ("matched 1, paid_twice 1", january(13))
    );
}

#[test]
fn a_charge_that_quotes_our_reference_is_a_charge_once_the_payment_itself_is_shown() {
    let release = in_one_release();
    let fee = format!("RETURNED ITEM FEE {}", ours(&release[1]));
    let excluding_fees = |entries: &[Row<'_>]| counts(&compare_excluding(&["fee"], entries, &release));
    assert_eq!(excluding_fees(&[(11, "D120,", "BACS"), (11, "D5,", &fee)]), "excluded 1, matched 1");
    assert_eq!(excluding_fees(&[(11, "D120,", "BACS"), (12, "D20,", &fee)]), "matched 1, paid_twice 1");
    assert_eq!(
        excluding_fees(&[(11, "D100,", "LINDE"), (11, "D5,", &fee)]),
        "matched 1, paid_another_amount 1"
    );
}

#[test]
fn only_a_status_that_means_booked_pays_a_request() {
    let payments = [in_flight("Linde", "250")];
    for status in ["Blocked", "Reversed", "Denied", "Awaiting authorisation", "Completed"] {
        let others = ["", "2027-01-11,9.00,GBP,SALE,Completed\n"];
        for (header, other_rows) in
            ["Status", "Payment state", "Outcome"].into_iter().flat_map(|it| others.map(|rows| (it, rows)))
        {
            let row = format!("2027-01-11,-250.00,GBP,{},{status}\n", ours(&payments[0]));
            let file = format!("Date,Amount,Currency,Description,{header}\n{other_rows}{row}");
            let mut desk = Desk::with(&payments);
            if statement::read(file.as_bytes(), &Options::default()).is_ok() {
                desk.load(&file);
            }
            assert_eq!(desk.proven.len(), usize::from(status == "Completed"), "{file}");
        }
    }
}
