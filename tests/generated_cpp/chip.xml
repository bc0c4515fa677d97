<!-- SVD has no word for a signed field. -->
<extension>
  <peripheral name="SPI">
    <amend registers="CTRL"><amend fields="SKEW" signed="true"/></amend>
  </peripheral>
</extension>
