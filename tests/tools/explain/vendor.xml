<extension>
  <peripheral name="DMA0">
    <amend registers="ID" size="32"/>
  </peripheral>
</extension>
