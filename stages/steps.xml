<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 14: steps of 0.1 to 0.5 m, each 0.05 m higher than the one before. -->
<GameStage>
  <GameObject Type="TilingFixedBox" Scale="30, 2, 3" Pos="7, -1, 0"/>
  <GameObject Type="TilingFixedBox" Scale="16, 0.10, 3" Pos="9, 0.050, 0"/>
  <GameObject Type="TilingFixedBox" Scale="14.5, 0.15, 3" Pos="9.75, 0.175, 0"/>
  <GameObject Type="TilingFixedBox" Scale="13, 0.20, 3" Pos="10.5, 0.350, 0"/>
  <GameObject Type="TilingFixedBox" Scale="11.5, 0.25, 3" Pos="11.25, 0.575, 0"/>
  <GameObject Type="TilingFixedBox" Scale="10, 0.30, 3" Pos="12, 0.850, 0"/>
  <GameObject Type="TilingFixedBox" Scale="8.5, 0.35, 3" Pos="12.75, 1.175, 0"/>
  <GameObject Type="TilingFixedBox" Scale="7, 0.40, 3" Pos="13.5, 1.550, 0"/>
  <GameObject Type="TilingFixedBox" Scale="5.5, 0.45, 3" Pos="14.25, 1.975, 0"/>
  <GameObject Type="TilingFixedBox" Scale="4, 0.50, 3" Pos="15, 2.450, 0"/>
  <GameObject Type="TilingFixedBox" Scale="1, 7, 3" Pos="17.5, 3.5, 0"/>
  <GameObject Type="Player" Pos="-1, 0.5, 0" Radius="0.5" MaxSpeed="4" Inertia="0"
              JumpSpeed="8" Gravity="20" SlopeLimit="45" StepHeight="0.3"/>
</GameStage>
