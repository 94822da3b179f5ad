<worksheet><sheetData><row r="1"><c r="A1" t="s"><v>0</v></c><c t="inlineStr"><is><t>time</t></is></c></row>
<row><c><v>1</v></c><c s="1"><v>0.25</v></c></row></sheetData></worksheet>
