<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 9: a floor of two boxes, and a wall of four. -->
<GameStage>
  <GameObject Type="TilingPlate" Scale="30, 20, 1" Rot="XM_PIDIV2, 0, 0" Pos="0, 0, 4"/>

  <!-- [pair] -->
  <GameObject Type="FrameBox" Scale="8, 0.5, 2" Pos="-4, 0.25, 3"/>
  <GameObject Type="FrameBox" Scale="8, 0.5, 2" Pos="4, 0.25, 3"/>
  <!-- [/pair] -->

  <GameObject Type="FrameBox" Scale="4, 1, 0.5" Pos="-6, 0.5, 7.25"/>
  <GameObject Type="FrameBox" Scale="4, 1, 0.5" Pos="-2, 0.5, 7.25"/>
  <GameObject Type="FrameBox" Scale="4, 1, 0.5" Pos="2, 0.5, 7.25"/>
  <GameObject Type="FrameBox" Scale="4, 1, 0.5" Pos="6, 0.5, 7.25"/>

  <GameObject Type="Player" Pos="-6, 0.625, 3"/>
</GameStage>
