<w><si><t>Nombre</t><rPh><t>x</t></rPh></si><sheetData><row r='2'><c r='B2' t='s'><v>0</v></c></row><row><c><v>1</v></c><c t='inlineStr'><is><t>Ana_x0020_Sol</t></is></c></row></sheetData></w>
