<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 2: two Characters, a and b, in a Field so small that you can count its pixels. -->
<Field Width="28" Height="20">
  <Character Left="1" Top="5" Right="6" Bottom="8"/>
  <Character Left="9" Top="7" Right="18" Bottom="12"/>
</Field>
