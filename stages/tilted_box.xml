<?xml version="1.0" encoding="utf-8"?>
<!-- The box of chapter 7's worked numbers. Its angle has a cosine of 0.8 and a sine of 0.6. -->
<GameStage>
  <GameObject Type="TilingPlate" Scale="10, 6, 1" Rot="90deg, 0, 0" Pos="4, 0, 2"/>
  <GameObject Type="FrameBox" Scale="5, 2, 2" Rot="0, 0, 0.6435011088" Pos="4, 3, 2"/>
  <GameObject Type="Player" Pos="0, 0.3, 2" Radius="0.3"/>
</GameStage>
