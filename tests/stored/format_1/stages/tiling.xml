<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 11: pieces that can be merged, and pieces that cannot. -->
<GameStage>
  <GameObject Type="TilingPlate" Scale="44, 24, 1" Rot="XM_PIDIV2, 0, 0" Pos="3, 0, 6"/>

  <!-- A road of four pieces. The third is the same shape, described sideways. -->
  <!-- [road] -->
  <GameObject Type="FrameBox" Scale="4, 0.5, 2" Pos="-6, 0.25, 3"/>
  <GameObject Type="FrameBox" Scale="4, 0.5, 2" Pos="-2, 0.25, 3"/>
  <GameObject Type="FrameBox" Scale="2, 0.5, 4" Pos="2, 0.25, 3" Rot="0, XM_PIDIV2, 0"/>
  <GameObject Type="FrameBox" Scale="4, 0.5, 2" Pos="6, 0.25, 3"/>
  <!-- [/road] -->

  <!-- A landing, which makes an L with the road. -->
  <GameObject Type="FrameBox" Scale="8, 0.5, 6" Pos="12, 0.25, 5"/>

  <!-- A yard of six, in no order. -->
  <GameObject Type="FrameBox" Scale="2, 0.5, 2" Pos="4, 0.25, 6"/>
  <GameObject Type="FrameBox" Scale="2, 0.5, 2" Pos="2, 0.25, 8"/>
  <GameObject Type="FrameBox" Scale="2, 0.5, 2" Pos="6, 0.25, 6"/>
  <GameObject Type="FrameBox" Scale="2, 0.5, 2" Pos="4, 0.25, 8"/>
  <GameObject Type="FrameBox" Scale="2, 0.5, 2" Pos="2, 0.25, 6"/>
  <GameObject Type="FrameBox" Scale="2, 0.5, 2" Pos="6, 0.25, 8"/>

  <!-- A wall of two pieces with different heights. -->
  <GameObject Type="FrameBox" Scale="4, 1, 1" Pos="-6, 0.5, 7"/>
  <GameObject Type="FrameBox" Scale="4, 1.5, 1" Pos="-2, 0.75, 7"/>

  <GameObject Type="Player" Pos="-7, 0.625, 3"/>
</GameStage>
