//! Files made from a real list, held against the schemas and read by programs that others wrote.

use std::{fs, path::Path, process::Command as Program};

use countersign::{Command, Submission, files::list};

use super::{ACCOUNTS_AND_RULES, data, order, payment};
use crate::office::{Office, PEOPLE};

const AWKWARD: [&str; 6] = [
    "Müller & Söhne <GmbH> ]]>",
    "O’Brien \"Łódź\" Sp. z o.o.",
    "Ελληνικά Πετρέλαια Α.Ε.",
    "=SUM(A1) 株式会社 🙂",
    "/Straßenbau//Gesellschaft für außergewöhnlich große Maßnahmen mit beschränkter Haftung/",
    "Щ",
];

/// A made-up account whose check digits hold.
fn account(currency: &str, number: u128) -> String {
    if currency == "USD" {
        return format!("{} {number:017}", ["021000021", "121042882", "231380104"][(number % 3) as usize]);
    }
    let domestic = 37_040_044 * 10_u128.pow(10) + number;
    format!("DE{:02}{domestic}", 98 - (domestic * 1_000_000 + 131_400) % 97)
}

fn submission(index: usize, row: &list::Payment, currency: &str) -> Submission {
    let awkward = AWKWARD.get(index % 20).copied();
    let submission = payment(&row.amount.amount().to_string(), currency)
        .payee(awkward.unwrap_or(&row.payee))
        .account(account(currency, index as u128 + 1))
        .reference(format!("{} {}", row.reference.as_deref().unwrap(), awkward.unwrap_or_default()).trim());
    match index % 7 {
        0 => submission.label("bic", "COBADEFF").label("entry_class", "PPD"),
        1 => submission.label("town", AWKWARD[4]).label("country", "DE").label("account_type", "savings"),
        _ => submission,
    }
}

fn output_of(program: &mut Program) -> String {
    let output = program.output().unwrap_or_else(|error| panic!("{program:?}: {error}; run .ci/install"));
    assert!(output.status.success(), "{program:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test]
#[ignore = "needs the public data set"]
async fn a_real_list_passes_the_schemas_and_others_read_the_same_total() {
    let mut options = list::Options::default();
    (options.currency, options.credits) = ("GBP".parse().ok(), "skip".parse().ok());
    let rows =
        list::read(&fs::read(data("payments/uk-decc-2011-04.csv")).unwrap(), &options).unwrap().payments;
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));

    for (name, currency, format, schemas) in [
        ("euro", "EUR", "pain.001.001.09", &["pain.001.001.09", "pain.001.001.09_GBIC_5"][..]),
        ("euro", "EUR", "pain.001.001.03", &["pain.001.001.03"]),
        ("pounds", "GBP", "pain.001.001.09", &["pain.001.001.09"]),
        ("pounds", "GBP", "pain.001.001.03", &["pain.001.001.03"]),
        ("dollars", "USD", "nacha", &[]),
    ] {
        let version = if format == "nacha" { "pain.001.001.09" } else { format };
        let controls =
            ACCOUNTS_AND_RULES.replace("pain.001.001.09", version).replace("pain.001.001.03", version);
        let office = Office::under(&format!("{PEOPLE}{controls}")).await;
        let submit = |(index, row)| Command::submit(submission(index, row, currency));
        let submitted =
            office.ana.run_all(Vec::from_iter(rows.iter().enumerate().map(submit))).await.unwrap();
        let votes = submitted.into_iter().map(|it| Command::approve(&it.unwrap().request).reason("checked"));
        office.ben.run_all(Vec::from_iter(votes)).await.unwrap();

        let released = order(&office, name).await;

        assert_eq!(released.left_out, []);
        let path = office.folder.path().join("bank-file");
        fs::write(&path, released.made.unwrap().file).unwrap();
        for schema in schemas {
            let schema = data(&format!("bank/xsd/{schema}.xsd"));
            output_of(
                Program::new("xmllint").args(["--noout", "--nonet", "--schema"]).args([&schema, &path]),
            );
        }
        let mut reader = Program::new(project.join("target/python-tools/bin/python"));
        let read =
            output_of(reader.arg(project.join("tests/peers/read_bank_file.py")).arg(format).arg(&path));
        assert_eq!(read, "508 71831123.13\n", "{format} in {currency}");
    }
}
