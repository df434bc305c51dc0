<?xml version="1.0" encoding="utf-8"?>
<!-- A walled arena with two pairs of boxes that differ only in their tags. -->
<GameStage>
  <GameObject Type="TilingPlate" Scale="40, 40, 1" Rot="XM_PIDIV2, 0, 0" Pos="0, 0, 0"/>

  <GameObject Type="TilingFixedBox" Scale="1, 1, 40" Pos="-19.5, 0.5, 0"/>
  <GameObject Type="TilingFixedBox" Scale="1, 1, 40" Pos="19.5, 0.5, 0"/>
  <GameObject Type="TilingFixedBox" Scale="40, 1, 1" Pos="0, 0.5, -19.5"/>
  <GameObject Type="TilingFixedBox" Scale="40, 1, 1" Pos="0, 0.5, 19.5"/>

  <!-- [pairs] -->
  <!-- The near pair -->
  <GameObject Type="FrameBox" Scale="5, 0.5, 2" Pos="-2.5, 0.25, 5"/>
  <GameObject Type="FrameBox" Scale="5, 0.5, 2" Pos="2.5, 0.25, 5"/>
  <!-- The far pair -->
  <GameObject Type="FrameBox" Scale="5, 0.5, 2" Pos="-2.5, 0.25, 10" AddTag="true"/>
  <GameObject Type="FrameBox" Scale="5, 0.5, 2" Pos="2.5, 0.25, 10" AddTag="true"/>
  <!-- [/pairs] -->

  <GameObject Type="Player" Pos="-3, 0.625, 5"/>
</GameStage>
