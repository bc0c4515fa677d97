<!-- SVD has no word for a signed field, and MUX spells two arrays out. -->
<extension>
  <peripheral name="SPI">
    <amend registers="CTRL"><amend fields="SKEW" signed="true"/></amend>
  </peripheral>
  <peripheral name="MUX">
    <gather registers="SEL%s"/>
    <amend registers="ORDER"><gather fields="N%s"/></amend>
  </peripheral>
</extension>
