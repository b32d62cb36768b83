//! What the ledger remembers of a source's files: which were imported, how to read them, and what was noticed.

use serde_json::json;

use crate::import::Desk;

const LIST: &str = "Supplier,Their Reference,Net,Gross\nPaper Ltd,P-1,1000,1200\nSteel Ltd,S-1,500,600\n";

#[tokio::test]
async fn a_file_on_record_creates_nothing_when_it_reads_otherwise() {
    let desk = Desk::open().await;
    let first = desk.import(LIST, &["--map", "amount=Gross"]);
    let (run, better) = (first["run"].as_str().unwrap(), ["--map", "amount=Gross", "--map", "reference=2"]);

    let again = desk.import_as("ana", LIST, &better).exits(0);

    let result = again.json();
    assert_eq!(
        [&result["created"], &result["reused"], &result["run"]],
        [&json!(0), &json!(2), &first["run"]]
    );
    assert_eq!((&result["not_sent"], &result["left_standing"]), (&json!([2, 3]), &json!(2)));
    assert!(again.stderr.contains(&format!("--replaces {run}")), "{}", again.stderr);
    assert_eq!(desk.import_as("dev", LIST, &better).exits(0).json()["unseen"], 2);
    assert_eq!(desk.import(LIST, &[&better[..], &["--resubmit"]].concat())["created"], 0);
    assert_eq!(desk.requests().await.len(), 2);

    desk.shell("ana").json(&["withdraw", "--run", run, "--yes"]);
    assert_eq!(desk.import(LIST, &better)["created"], 0);
    assert_eq!(desk.import(LIST, &[&better[..], &["--resubmit"]].concat())["created"], 2);
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn each_sheet_of_a_workbook_is_a_list_of_its_own() {
    let desk = Desk::open().await;
    let ana = desk.shell("ana");
    ana.write(
        "runs.xlsx",
        crate::xlsx::workbook(&[("May", "Payee|Amount\nAcme|#5"), ("June", "Payee|Amount\nBell|#6")]),
    );

    for sheet in ["May", "June"] {
        assert_eq!(ana.json(&["import", "runs.xlsx", "--currency", "GBP", "--sheet", sheet])["created"], 1);
    }
}

#[tokio::test]
async fn a_profile_that_one_clerk_saves_serves_the_next() {
    let desk = Desk::open().await;
    desk.import(
        LIST,
        &["--dry-run", "--map", "amount=4", "--map", "subject=2", "--save-profile", "our \"books\""],
    );
    let dev = desk.shell("dev");
    let import = |list: &str| {
        dev.write("next.csv", list);
        dev.run(&["--json", "import", "next.csv", "--profile", "our \"books\""])
    };

    let next = import(LIST).exits(0);

    assert_eq!(next.json()["totals"], json!({ "GBP": "1800.00" }));
    assert!(next.stderr.contains("saved by ana"), "{}", next.stderr);
    assert_eq!(desk.requests().await[0].subject.as_deref(), Some("P-1"));
    let misfit = import(&LIST.replace("Net,Gross", "Gross,Net")).exits(1).problem();
    assert!(misfit["detail"].as_str().unwrap().contains("does not fit"), "{misfit}");
    let unknown = dev.refused(&["import", "next.csv", "--profile", "our"]);
    assert!(
        unknown["code"] == "not_found" && unknown["detail"].as_str().unwrap().contains("books"),
        "{unknown}"
    );
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn only_an_admin_saves_how_statements_are_read() {
    let desk = Desk::open().await;
    let read_as = |name, options: &[&str]| {
        let shell = desk.shell(name);
        shell.write("card.csv", "Date,Amount (GBP)\n2027-01-04,5.00\n");
        shell.run(&[&["--json", "statement", "card.csv", "--dry-run"], options].concat())
    };
    let save = ["--debits", "positive", "--save-profile", "card"];

    assert_eq!(read_as("ana", &save).exits(1).problem()["code"], "forbidden");
    read_as("ben", &save).exits(0);

    let result = read_as("eva", &["--profile", "card"]).exits(0).json();
    assert_eq!(result["debits"], json!({ "GBP": "5.00" }));
    assert!(result["notices"].to_string().contains("debits are read as positive"));
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn a_row_that_a_notice_is_about_stands_out_for_its_approver() {
    let desk = Desk::open().await;
    let list = |note: &str| {
        format!("Supplier,Invoice,Amount,Team\nPaper Ltd,P-1,700,IT\nSteel Ltd,S-1,800,{note}\n")
    };
    let imported = desk.import(&list("IT"), &[]);
    let run = imported["run"].as_str().unwrap();
    assert_eq!(desk.import(&list("On hold"), &["--replaces", run, "--yes"])["amended"], 1);

    let ran =
        desk.shell("ben").run(&["--json", "approve", "--run", run, "--yes", "--only-ordinary"]).exits(0);

    let result = ran.json();
    assert_eq!(
        (&result["accepted"], &result["stand_out"][0]["why"]),
        (&json!(1), &json!(["amended", "notice"]))
    );
    assert!(ran.stderr.contains("though \"Team\" (column 4) says \"On hold\""), "{}", ran.stderr);
}

#[tokio::test]
async fn a_corrected_file_that_makes_a_request_in_the_same_run_goes_on_record() {
    let desk = Desk::open().await;
    let list = |account| format!("Supplier,Account,Invoice,Amount\nPaper Ltd,{account},P-1,£1000\n");
    let first = desk.import(&list("11112222"), &[]);
    desk.office.ben.reject(&desk.requests().await[0]).await.unwrap();

    let [second, third] = [(); 2].map(|()| desk.import(&list("33334444"), &["--resubmit"]));

    assert_eq!(
        [&second["run"], &second["created"], &third["created"]],
        [&first["run"], &json!(1), &json!(0)]
    );
    assert_eq!(desk.records().await.len(), 2);
}
