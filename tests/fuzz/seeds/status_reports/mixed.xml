<?xml version="1.0" encoding="UTF-8"?>
<p:Document xmlns:p="urn:iso:std:iso:20022:tech:xsd:pain.002.001.10"><p:CstmrPmtStsRpt>
<p:OrgnlGrpInfAndSts><p:OrgnlMsgId>FILE</p:OrgnlMsgId><p:GrpSts>ACTC</p:GrpSts></p:OrgnlGrpInfAndSts>
<p:OrgnlPmtInfAndSts><p:OrgnlPmtInfId>BATCH</p:OrgnlPmtInfId><p:PmtInfSts>RJCT</p:PmtInfSts>
<p:TxInfAndSts><p:OrgnlEndToEndId> ONE </p:OrgnlEndToEndId><p:TxSts>RJCT</p:TxSts>
<p:StsRsnInf><p:Rsn><p:Cd>AC01</p:Cd></p:Rsn><p:AddtlInf><![CDATA[IBAN ungültig]]></p:AddtlInf></p:StsRsnInf>
<p:OrgnlTxRef><p:Amt><p:InstdAmt Ccy="EUR">12.50</p:InstdAmt></p:Amt></p:OrgnlTxRef></p:TxInfAndSts>
<p:TxInfAndSts><p:OrgnlEndToEndId>TWO</p:OrgnlEndToEndId><p:TxSts>ACSP</p:TxSts></p:TxInfAndSts>
</p:OrgnlPmtInfAndSts>
</p:CstmrPmtStsRpt></p:Document>
