<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented text, laid out as in the DDbDP. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader><fileDesc><publicationStmt>
    <idno type="filename">p.sample.1</idno>
    <idno type="HGV">sample1</idno>
  </publicationStmt></fileDesc></teiHeader>
  <text><body><div type="edition" xml:lang="grc"><ab>
    <lb n="1"/><expan>Αὐρ<ex>ήλιος</ex></expan> Σαρα
    <lb n="2" break="no"/>πίων <supplied reason="lost">χαί</supplied>ρειν.
  </ab></div></body></text>
</TEI>
