<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 17: a house with its front taken off. The way through it is along +x. -->
<GameStage>
  <GameObject Type="Player" Pos="0, 0.9, 0" Radius="0.3" Height="1.8" MaxSpeed="3" Inertia="0.08"
              JumpSpeed="7" Gravity="20" StepHeight="0.2"/>
  <GameObject Type="TilingFixedBox" Scale="36, 0.6, 7" Pos="12, -0.3, -2"/>
  <GameObject Type="TilingFixedBox" Scale="36, 6, 0.3" Pos="12, 3, 1.35" UPic="2" VPic="2"/>

  <!-- A beam, 1.35 m above the floor. -->
  <GameObject Type="FrameBox" Scale="0.3, 0.3, 2.2" Pos="3, 1.5, 0.1"/>

  <!-- A crawlway, 1.2 m high. -->
  <GameObject Type="FrameBox" Scale="3, 0.15, 2.2" Pos="7.5, 1.275, 0.1"/>

  <!-- A rail at the height of the waist. -->
  <GameObject Type="FrameBox" Scale="0.08, 0.08, 2.2" Pos="12, 0.9, 0.1"/>

  <!-- A doorway, 2 m by 0.8 m. -->
  <GameObject Type="FrameBox" Scale="0.2, 2, 0.8" Pos="15.5, 1, 0.8"/>
  <GameObject Type="FrameBox" Scale="0.2, 2, 0.2" Pos="15.5, 1, -0.5"/>
  <GameObject Type="FrameBox" Scale="0.2, 0.5, 1.8" Pos="15.5, 2.25, 0.3"/>

  <!-- Stairs, each 180 mm high and 250 mm deep, and a loft under a sloping roof. -->
  <GameObject Type="TilingFixedBox" Scale="0.25, 0.18, 2.2" Pos="17.375, 0.09, 0.1"/>
  <GameObject Type="TilingFixedBox" Scale="0.25, 0.36, 2.2" Pos="17.625, 0.18, 0.1"/>
  <GameObject Type="TilingFixedBox" Scale="0.25, 0.54, 2.2" Pos="17.875, 0.27, 0.1"/>
  <GameObject Type="TilingFixedBox" Scale="0.25, 0.72, 2.2" Pos="18.125, 0.36, 0.1"/>
  <GameObject Type="TilingFixedBox" Scale="0.25, 0.90, 2.2" Pos="18.375, 0.45, 0.1"/>
  <GameObject Type="TilingFixedBox" Scale="0.25, 1.08, 2.2" Pos="18.625, 0.54, 0.1"/>
  <GameObject Type="TilingFixedBox" Scale="7, 1.26, 2.2" Pos="22.25, 0.63, 0.1"/>
  <GameObject Type="FrameBox" Scale="5.6, 0.15, 2.2" Pos="23.2, 2.75, 0.1" Rot="0, 0, -0.45"/>
</GameStage>
