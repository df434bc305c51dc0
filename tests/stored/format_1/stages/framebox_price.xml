<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 10: what the cure costs. Every FrameBox here is tagged. -->
<GameStage>
  <GameObject Type="TilingPlate" Scale="30, 24, 1" Rot="XM_PIDIV2, 0, 0" Pos="0, 0, 4"/>

  <!-- A wall that stands on a tagged pair, too high to jump -->
  <GameObject Type="FrameBox" Scale="5, 0.5, 2" Pos="-2.5, 0.25, 0" AddTag="true"/>
  <GameObject Type="FrameBox" Scale="5, 0.5, 2" Pos="2.5, 0.25, 0" AddTag="true"/>
  <GameObject Type="TilingFixedBox" Scale="0.3, 1, 1.2" Pos="1.5, 1, 0.2"/>

  <!-- A ramp of two, which rises 1 in 5 -->
  <GameObject Type="FrameBox" Scale="5.099019513592785, 0.5, 2" Rot="0, 0, 0.19739555984988078"
              Pos="-2.5, 0.2, 4" AddTag="true"/>
  <GameObject Type="FrameBox" Scale="5.099019513592785, 0.5, 2" Rot="0, 0, 0.19739555984988078"
              Pos="2.5, 1.2, 4" AddTag="true"/>

  <!-- A wall of two -->
  <GameObject Type="FrameBox" Scale="5, 1, 0.5" Pos="-2.5, 0.5, 9" AddTag="true"/>
  <GameObject Type="FrameBox" Scale="5, 1, 0.5" Pos="2.5, 0.5, 9" AddTag="true"/>

  <GameObject Type="Player" Pos="-1, 0.625, 0" MaxSpeed="5"/>
</GameStage>
