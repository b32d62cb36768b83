//! Reads the files that order payments, and checks their control totals. It shares no code with their writers.

use roxmltree::{Document, Node};

use crate::simulation::world::{Account, Cents, Scheme, cents};

pub struct Order {
    /// What the file calls itself. A CSV has no place for that.
    pub id: String,
    pub transfers: Vec<Transfer>,
}

#[derive(Debug, Clone, Default)]
pub struct Transfer {
    /// The payer's id for it: the end-to-end id, or ACH's identification number.
    pub reference: String,
    pub name: String,
    pub account: String,
    pub amount: Cents,
    /// The text for the payee.
    pub remittance: String,
    /// Only ACH has one.
    pub trace: String,
}

impl Order {
    pub fn read(account: &Account, file: &str) -> Self {
        match account.scheme {
            Scheme::Sepa(version) => pain(account, version, file),
            Scheme::Ach => nacha(account, file),
            Scheme::FasterPayments => table(account, file),
        }
    }
}

pub fn total(transfers: &[Transfer]) -> Cents {
    transfers.iter().map(|transfer| transfer.amount).sum()
}

fn pain(account: &Account, version: &str, file: &str) -> Order {
    fn at<'a, 'x>(node: Node<'a, 'x>, path: &str) -> Node<'a, 'x> {
        path.split('/').fold(node, |node, name| {
            node.children().find(|it| it.tag_name().name() == name).unwrap_or_else(|| panic!("no {path}"))
        })
    }
    fn text(node: Node<'_, '_>, path: &str) -> String {
        at(node, path).text().unwrap().into()
    }

    let document = Document::parse(file).unwrap();
    assert!(document.root_element().tag_name().namespace().unwrap().ends_with(version));
    let [header, batch] =
        ["CstmrCdtTrfInitn/GrpHdr", "CstmrCdtTrfInitn/PmtInf"].map(|path| at(document.root_element(), path));
    assert_eq!(text(batch, "DbtrAcct/Id/IBAN"), account.number);
    let transfer = |node| {
        assert_eq!(at(node, "Amt/InstdAmt").attribute("Ccy"), Some(account.currency));
        Transfer {
            reference: text(node, "PmtId/EndToEndId"),
            name: text(node, "Cdtr/Nm"),
            account: text(node, "CdtrAcct/Id/IBAN"),
            amount: cents(&text(node, "Amt/InstdAmt")),
            remittance: text(node, "RmtInf/Ustrd"),
            trace: String::new(),
        }
    };
    let transfers =
        Vec::from_iter(batch.children().filter(|it| it.tag_name().name() == "CdtTrfTxInf").map(transfer));
    for level in [header, batch] {
        assert_eq!(text(level, "NbOfTxs"), transfers.len().to_string());
        assert_eq!(cents(&text(level, "CtrlSum")), total(&transfers));
    }
    assert_eq!(text(header, "MsgId"), text(batch, "PmtInfId"));
    Order { id: text(header, "MsgId"), transfers }
}

fn nacha(account: &Account, file: &str) -> Order {
    let (mut id, mut transfers) = (String::new(), Vec::<Transfer>::new());
    assert_eq!(file.lines().count() % 10, 0, "records come in blocks of ten");
    for record in file.lines().filter(|record| *record != "9".repeat(94)) {
        assert_eq!(record.len(), 94);
        let field = |first: usize, last: usize| record[first - 1..last].trim().to_owned();
        let number = |first, last| field(first, last).parse::<i64>().unwrap();
        match &record[..1] {
            "1" => assert_eq!(field(4, 13), account.bank_and_number().0),
            "5" => id = field(21, 40),
            "6" => {
                assert_eq!(field(2, 3), "22", "it credits a checking account");
                transfers.push(Transfer {
                    reference: field(40, 54),
                    name: field(55, 76),
                    account: format!("{} {}", field(4, 12), field(13, 29)),
                    amount: number(30, 39),
                    remittance: String::new(),
                    trace: field(80, 94),
                });
            }
            "7" => transfers.last_mut().unwrap().remittance = field(4, 83),
            "8" => assert_eq!(number(21, 32), 0, "it has no debits"),
            "9" => {
                let hash: i64 = transfers.iter().map(|it| it.account[..8].parse::<i64>().unwrap()).sum();
                assert_eq!((number(22, 31), number(44, 55)), (hash % 10_i64.pow(10), total(&transfers)));
            }
            other => panic!("no record starts with {other}"),
        }
    }
    Order { id, transfers }
}

fn table(account: &Account, file: &str) -> Order {
    let mut reader = csv::Reader::from_reader(file.as_bytes());
    let headers = reader.headers().unwrap().clone();
    let transfer = |row: csv::StringRecord| {
        let cell = |name| row[headers.iter().position(|header| header == name).unwrap()].to_owned();
        assert_eq!(cell("currency"), account.currency);
        Transfer {
            reference: cell("bank_reference"),
            name: cell("payee"),
            account: cell("account"),
            amount: cents(&cell("amount")),
            remittance: cell("reference"),
            trace: String::new(),
        }
    };
    Order { id: String::new(), transfers: reader.records().map(Result::unwrap).map(transfer).collect() }
}
