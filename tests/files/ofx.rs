//! Reading OFX, as banks bend it.

use crate::statements::{assert_refused_if_cut_anywhere, changes, read};

const OFX: &str = "OFXHEADER:100\nDATA:OFXSGML\n\n<OFX><STMTRS><CURDEF>USD<BANKTRANLIST>\n\
    <DTSTART>20270101<DTEND>20270131120000[-5:EST]\n\
    <STMTTRN><TRNTYPE>DEBIT<DTPOSTED>20270104<TRNAMT>-12,50<NAME>AT&T &amp; <![CDATA[<Co>]]><MEMO>a < b</STMTTRN>\n\
    <STMTTRN><TRNTYPE>DEBIT</TRNTYPE><DTPOSTED>20270105</DTPOSTED><TRNAMT>+3.000</TRNAMT><MEMO/></STMTTRN>\n\
    </BANKTRANLIST></STMTRS></OFX>";

#[test]
fn ofx_reads_open_and_closed_tags_and_goes_by_the_sign() {
    let statement = read(OFX).unwrap();
    assert_eq!(changes(&statement), "-12.50 +3.00");
    assert_eq!(statement.entries[0].transactions[0].text, "AT&T & <Co> a < b");
    assert_eq!(statement.periods[&"USD".parse().unwrap()].to.to_string(), "2027-01-31");

    assert_eq!(changes(&read(&OFX.replace("-12,50", "12.5")).unwrap()), "-12.50 -3.00");
    assert!(read(&OFX.replace("-12,50", "-1,650")).is_err());
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    assert_refused_if_cut_anywhere(OFX);
}
