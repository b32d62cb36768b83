<?xml version="1.0"?>
<Document><BkToCstmrStmt><Stmt><StmtPgntn><LastPgInd>true</LastPgInd></StmtPgntn>
<FrToDt><FrDtTm>2027-01-01T00:00:00</FrDtTm><ToDtTm>2027-01-31T23:59:59</ToDtTm></FrToDt><Acct><Id><IBAN>DE02</IBAN></Id></Acct>
<Bal><Tp><CdOrPrtry><Cd>OPBD</Cd></CdOrPrtry></Tp><Amt Ccy="EUR">100</Amt><CdtDbtInd>CRDT</CdtDbtInd><Dt><Dt>2027-01-01</Dt></Dt></Bal>
<Bal><Tp><Cd>CLBD</Cd></Tp><Amt Ccy="EUR">89.50</Amt><CdtDbtInd>CRDT</CdtDbtInd><Dt><Dt>2027-01-31</Dt></Dt></Bal>
<Ntry><Amt Ccy="EUR">10.50</Amt><CdtDbtInd>DBIT</CdtDbtInd><RvslInd>false</RvslInd><Sts>BOOK</Sts><BookgDt><Dt>2027-01-04</Dt></BookgDt><Chrgs/><NtryDtls>
<TxDtls><Amt Ccy="EUR">4</Amt><RltdPties><Cdtr><Pty><Nm>Acme</Nm></Pty></Cdtr><CdtrAcct><Id><IBAN>GB33</IBAN></Id></CdtrAcct></RltdPties><RmtInf><Ustrd>INV 1</Ustrd></RmtInf></TxDtls>
<TxDtls><AmtDtls><InstdAmt><Amt Ccy="USD">7</Amt></InstdAmt><TxAmt><Amt Ccy="EUR">6</Amt></TxAmt></AmtDtls></TxDtls>
</NtryDtls></Ntry>
<Ntry><Amt Ccy="EUR">9</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts><Cd>PDNG</Cd></Sts><ValDt><Dt>2027-01-05</Dt></ValDt></Ntry>
</Stmt></BkToCstmrStmt></Document>
