//! The bytes of each format, which never change, and what each leaves out.

use countersign::{Request, State, Submission};

use super::{approved, open, order, payment, release, states};
use crate::office::Office;

const PAIN_09: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:pain.001.001.09">
  <CstmrCdtTrfInitn>
    <GrpHdr>
      <MsgId>RELEASE</MsgId>
      <CreDtTm>2027-01-04T12:00:00Z</CreDtTm>
      <NbOfTxs>1</NbOfTxs>
      <CtrlSum>1250.50</CtrlSum>
      <InitgPty><Nm>Muller + Sohne GmbH</Nm></InitgPty>
    </GrpHdr>
    <PmtInf>
      <PmtInfId>RELEASE</PmtInfId>
      <PmtMtd>TRF</PmtMtd>
      <NbOfTxs>1</NbOfTxs>
      <CtrlSum>1250.50</CtrlSum>
      <PmtTpInf><SvcLvl><Cd>SEPA</Cd></SvcLvl></PmtTpInf>
      <ReqdExctnDt><Dt>2027-01-04</Dt></ReqdExctnDt>
      <Dbtr>
        <Nm>Muller + Sohne GmbH</Nm>
      </Dbtr>
      <DbtrAcct><Id><IBAN>DE89370400440532013000</IBAN></Id></DbtrAcct>
      <DbtrAgt><FinInstnId><BICFI>COBADEFFXXX</BICFI></FinInstnId></DbtrAgt>
      <ChrgBr>SLEV</ChrgBr>
      <CdtTrfTxInf>
        <PmtId><EndToEndId>REFERENCE</EndToEndId></PmtId>
        <Amt><InstdAmt Ccy="EUR">1250.50</InstdAmt></Amt>
        <CdtrAgt><FinInstnId><BICFI>PSSTFRPP</BICFI></FinInstnId></CdtrAgt>
        <Cdtr>
          <Nm>Cafe /Nm + Fils</Nm>
          <PstlAdr>
            <TwnNm>Besancon</TwnNm>
            <Ctry>FR</Ctry>
          </PstlAdr>
        </Cdtr>
        <CdtrAcct><Id><IBAN>FR1420041010050500013M02606</IBAN></Id></CdtrAcct>
        <RmtInf><Ustrd>INV-7</Ustrd></RmtInf>
      </CdtTrfTxInf>
    </PmtInf>
  </CstmrCdtTrfInitn>
</Document>
"#;

async fn awkward(office: &Office, currency: &str) -> Request {
    let submission = payment("1250.5", currency).payee("Café </Nm> & Fils").reference("INV_7");
    approved(office, submission.label("bic", "psstfrpp").label("town", "Besançon").label("country", "fr"))
        .await
}

#[tokio::test]
async fn pain_09_is_written_just_so_and_again_on_a_later_day() {
    let (office, clock) = open().await;
    let request = awkward(&office, "EUR").await;

    let made = release(&office, "euro").await;

    let expected = PAIN_09.replace("RELEASE", &made.release.id.to_string());
    assert_eq!(made.file, expected.replace("REFERENCE", &request.bank_reference));
    clock.advance("3d".parse().unwrap());
    assert_eq!(office.payer.download(made.release.id).await.unwrap().file, made.file);
    office.assert_sound().await;
}

#[tokio::test]
async fn pain_03_has_its_own_names_and_only_euros_are_sepa() {
    let (office, _) = open().await;
    awkward(&office, "GBP").await;

    let file = release(&office, "pounds").await.file;

    for part in [
        "xsd:pain.001.001.03\">",
        "<ReqdExctnDt>2027-01-04</ReqdExctnDt>",
        "<DbtrAgt><FinInstnId><Othr><Id>NOTPROVIDED</Id></Othr></FinInstnId></DbtrAgt>",
        "<BIC>PSSTFRPP</BIC>",
        r#"<InstdAmt Ccy="GBP">1250.50</InstdAmt>"#,
    ] {
        assert!(file.contains(part), "{part} is not in {file}");
    }
    assert!(!file.contains("SEPA") && !file.contains("SLEV"), "{file}");
}

#[tokio::test]
async fn nacha_has_a_batch_for_each_class_and_description() {
    let (office, _) = open().await;
    let wages = payment("2000", "USD").payee("Zoë Featherstonehaugh-Jones").label("entry_class", "ppd");
    let wages = wages.label("entry_description", "payroll").label("account_type", "savings");
    let wages = approved(&office, wages).await.bank_reference;
    let invoice = approved(&office, payment("12.34", "USD").reference("INV-7")).await.bank_reference;
    let serial = office.log_size().await;

    let made = release(&office, "dollars").await;

    let (id, first, second) = (made.release.id, serial + 1, serial + 2);
    let modifier = char::from(b'A' + u8::try_from(serial).unwrap());
    let records = [
        format!("101 12104288212345678902701041200{modifier}094101{:23}EXAMPLE MANUFACTURING I", ""),
        format!("5220EXAMPLE MANUFACT{id}    1234567890CCDPAYMENT         270104   1121042880000001"),
        format!("6220210000210012345678       0000001234{invoice:.15}{:24}112104288{second:07}", "ACME"),
        format!("705INV-7 {invoice:74}0001{second:07}"),
        format!("82200000020002100002000000000000000000001234{:35}121042880000001", "1234567890"),
        format!("5220EXAMPLE MANUFACT{id}    1234567890PPDPAYROLL         270104   1121042880000002"),
        format!(
            "6320210000210012345678       0000200000{wages:.15}ZOE FEATHERSTONEHAUGH-  112104288{first:07}"
        ),
        format!("705{wages:80}0001{first:07}"),
        format!("82200000020002100002000000000000000000200000{:35}121042880000002", "1234567890"),
        "9000002000001000000040004200004000000000000000000201234".into(),
    ];
    assert_eq!(made.file, String::from_iter(records.iter().map(|record| format!("{record:94}\n"))));
    assert_eq!(made.file.len(), 10 * 95);
    let items = office.payer.release_contents(id).await.unwrap().items;
    assert_eq!(items[1].trace, Some(format!("12104288{second:07}")));
}

#[tokio::test]
async fn what_a_format_cannot_carry_is_left_out_with_its_reason() {
    let (office, _) = open().await;
    let (euros, dollars) = (|| payment("1", "EUR"), || payment("1", "USD"));
    let bare = || Submission::new("spend_money").amount(countersign::Money::parse("1", "EUR").unwrap());
    let cases = [
        ("euro", euros().account("DE89370400440532013001"), "not a valid IBAN"),
        ("euro", bare().payee("ACME"), "has no account"),
        ("euro", euros().payee("株式会社"), "cannot be spelt"),
        ("euro", payment("1000000000", "EUR"), "more than 999999999.99"),
        ("euro", euros().label("bic", "COBADE"), "`bic`"),
        ("euro", euros().label("town", "Bern"), "without `country`"),
        ("euro", euros().label("town", "Bern").label("country", "Swiss"), "`country` that is not"),
        ("dollars", dollars().account("021000022 1"), "routing number"),
        ("dollars", dollars().account("021000021 123456789012345678"), "up to 17 digits"),
        ("dollars", payment("100000000", "USD"), "more than 99999999.99"),
        ("dollars", dollars().label("account_type", "loan"), "checking or savings"),
        ("dollars", dollars().label("entry_class", "WEB"), "CCD or PPD"),
    ];
    for (account, submission, reason) in cases {
        let request = approved(&office, submission).await;

        let released = order(&office, account).await;

        let left = released.left_out.iter().find(|left| left.id == request.id).expect(reason);
        assert!(left.is_unfit && left.reason.contains(reason) && released.made.is_none(), "{left:?}");
        assert_eq!(states(&office, &[request]).await, [State::Approved]);
    }
}

#[tokio::test]
async fn a_nacha_file_is_full_before_its_total_overflows() {
    let (office, _) = open().await;
    for _ in 0..101 {
        approved(&office, payment("99999999.99", "USD")).await;
    }

    let (first, second) = (order(&office, "dollars").await, order(&office, "dollars").await);

    assert_eq!(
        [(first.payments, first.has_more), (second.payments, second.has_more)],
        [(100, true), (1, false)]
    );
    assert!(first.made.unwrap().file.lines().all(|record| record.len() == 94));
}
