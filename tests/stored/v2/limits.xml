<extension><constant name="MOST_BOXES" number="2"/></extension>
