<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented record, laid out as in HGV. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader><fileDesc>
    <publicationStmt><idno type="filename">sample1</idno></publicationStmt>
    <sourceDesc><msDesc><history><origin>
      <origDate notBefore="0201" notAfter="0300">III</origDate>
    </origin></history></msDesc></sourceDesc>
  </fileDesc></teiHeader>
</TEI>
