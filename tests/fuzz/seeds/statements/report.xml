<Document><BkToCstmrAcctRpt><Rpt><RptPgntn><PgNb>1</PgNb><LastPgInd>true</LastPgInd></RptPgntn>
<Acct><Id><IBAN>DE00100000000000000001</IBAN></Id></Acct>
<Bal><Tp><Cd>OPBD</Cd></Tp><Amt Ccy="EUR">200</Amt><CdtDbtInd>CRDT</CdtDbtInd><Dt>2027-01-04</Dt></Bal>
<Bal><Tp><Cd>CLBD</Cd></Tp><Amt Ccy="EUR">95</Amt><CdtDbtInd>CRDT</CdtDbtInd><Dt>2027-01-04</Dt></Bal>
<TxsSummry><TtlDbtNtries><NbOfNtries>1</NbOfNtries><Sum>105</Sum></TtlDbtNtries></TxsSummry>
<Ntry><Amt Ccy="EUR">105</Amt><CdtDbtInd>DBIT</CdtDbtInd><AcctSvcrRef>B1</AcctSvcrRef><TxDtls>
<AmtDtls><InstdAmt><Amt Ccy="EUR">100</Amt></InstdAmt></AmtDtls>
<Chrgs><Rcrd><Amt Ccy="EUR">5</Amt><ChrgInclInd>true</ChrgInclInd></Rcrd></Chrgs>
<RtrInf><Rsn><Cd>AC04</Cd></Rsn></RtrInf></TxDtls></Ntry>
</Rpt></BkToCstmrAcctRpt></Document>
