<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 13: a firing range, divided by a plate with no thickness. -->
<GameStage>
  <GameObject Type="TilingFixedBox" Scale="8, 1, 4" Pos="0, -0.5, 0"/>
  <GameObject Type="TilingFixedBox" Scale="1, 1.5, 5.6" Pos="-4.5, -0.25, 0.2"/>
  <GameObject Type="TilingFixedBox" Scale="1, 1.5, 5.6" Pos="4.5, -0.25, 0.2"/>
  <GameObject Type="TilingFixedBox" Scale="8, 1.5, 1" Pos="0, -0.25, 2.5"/>
  <GameObject Type="TilingFixedBox" Scale="8, 1.2, 0.6" Pos="0, -0.4, -2.3"/>

  <GameObject Type="TilingPlate" Scale="4, 0.7, 1" Rot="0, XM_PIDIV2, 0" Pos="1, 0.35, 0"/>

  <!-- The player starts inside this block, just to the right of its seam. -->
  <GameObject Type="FrameBox" Scale="0.6, 0.5, 1.2" Pos="-2.8, 0.25, 0.6"/>
  <GameObject Type="FrameBox" Scale="0.6, 0.5, 1.2" Pos="-2.2, 0.25, 0.6"/>

  <GameObject Type="Player" Pos="-2.45, 0.2, 0.6" MaxSpeed="2000" Inertia="0"/>
</GameStage>
