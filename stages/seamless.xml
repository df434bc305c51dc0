<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 12: a yard with a wall to lean on, a ramp, an arch and a wedge. -->
<GameStage>
  <!-- The floor, the long wall, and low walls on two sides -->
  <GameObject Type="TilingFixedBox" Scale="3.4, 0.5, 12" Pos="0, -0.25, 0"/>
  <GameObject Type="TilingFixedBox" Scale="0.4, 1.25, 12" Pos="1.9, 0.125, 0"/>
  <GameObject Type="TilingFixedBox" Scale="0.2, 0.8, 12" Pos="-1.8, -0.1, 0"/>
  <GameObject Type="TilingFixedBox" Scale="4, 0.8, 0.2" Pos="0.1, -0.1, -6.1"/>

  <!-- A terrace, and a ramp of 1 in 4 that leads up to it -->
  <GameObject Type="TilingFixedBox" Scale="4, 1.25, 2" Pos="0.1, 0.125, 7"/>
  <GameObject Type="TilingFixedBox" Scale="1.6, 0.4, 3.4" Rot="-0.244979, 0, 0" Pos="-0.9, 0.1436, 4.399"/>

  <!-- The arch, and the wall behind it -->
  <GameObject Type="TilingFixedBox" Scale="0.4, 0.9, 0.6" Pos="0.1, 1.2, 6.6"/>
  <GameObject Type="TilingFixedBox" Scale="0.4, 0.9, 0.6" Pos="-1.7, 1.2, 6.6"/>
  <GameObject Type="TilingFixedBox" Scale="2.2, 0.35, 0.6" Pos="-0.8, 1.825, 6.6"/>
  <GameObject Type="TilingFixedBox" Scale="4, 1.7, 0.3" Pos="0.1, 0.35, 8.15"/>

  <!-- A board that meets the long wall at 20 degrees -->
  <GameObject Type="TilingFixedBox" Scale="0.1, 0.4, 2.1" Rot="0, 0.349066, 0" Pos="1.31, 0.1, 4.95"/>

  <GameObject Type="Player" Pos="0.6, 0.15, 5.6" Radius="0.15" MaxSpeed="12" Inertia="0.15" JumpSpeed="6" Gravity="20"/>
</GameStage>
