<!-- SVD has no word for a signed field or a layout, and MUX spells two arrays out. -->
<extension>
  <peripheral name="SPI">
    <amend registers="CTRL"><amend fields="SKEW" signed="true"/></amend>
  </peripheral>
  <peripheral name="MUX">
    <gather registers="SEL%s"/>
    <amend registers="ORDER"><gather fields="N%s"/></amend>
  </peripheral>
  <layout name="TRANSFER" alignment="32">
    One step of a chain, for a DMA engine with 64-bit addresses.
    <word name="SOURCE" size="64"><field name="ADDRESS" bits="63:0" holdsAddress="true"/></word>
    <word name="NEXT" size="64">
      <field name="CHAINED" bits="0"/>
      <field name="ADDRESS" bits="63:5" holdsAddress="true"/>
    </word>
    <word name="CONTROL" default="0x10000">
      <field name="LENGTH" bits="11:0"/>
      <field name="WIDTH" bits="17:16"><value name="BYTE" number="0"/><value name="WORD" number="1"/></field>
      <field name="FAILED" bits="30" access="read-only"/>
      <field name="OWN" bits="31"/>
    </word>
    <word name="TARGET"><field name="ADDRESS" bits="31:2" holdsAddress="true"/></word>
    <word name="TAG" offset="26" size="16"/>
    <word name="RESULT" viewOf="TAG"><field name="CODE" bits="15:12"/></word>
  </layout>
</extension>
