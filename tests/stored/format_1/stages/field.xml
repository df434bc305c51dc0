<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 1: Characters that take no notice of each other. -->
<!-- [field] -->
<Field Width="640" Height="224">
  <Character Left="10" Top="40" Right="41" Bottom="71" Speed="2"/>
  <Character Left="440" Top="32" Right="503" Bottom="95" Speed="-1"/>
  <Character Left="96" Top="140" Right="143" Bottom="187" Speed="1"/>
  <Character Left="580" Top="176" Right="603" Bottom="199" Speed="-3"/>
</Field>
<!-- [/field] -->
