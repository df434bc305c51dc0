<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 4: a floor and a wall made of tiles. -->
<Field Width="320" Height="208">
  <Player Left="130" Top="176" Right="142" Bottom="192" MaxSpeed="120" JumpSpeed="480" Gravity="1800"/>
  <!-- The floor, from left to right. -->
  <Block Left="0" Top="192" Right="16" Bottom="208"/>
  <Block Left="16" Top="192" Right="32" Bottom="208"/>
  <Block Left="32" Top="192" Right="48" Bottom="208"/>
  <Block Left="48" Top="192" Right="64" Bottom="208"/>
  <Block Left="64" Top="192" Right="80" Bottom="208"/>
  <Block Left="80" Top="192" Right="96" Bottom="208"/>
  <Block Left="96" Top="192" Right="112" Bottom="208"/>
  <Block Left="112" Top="192" Right="128" Bottom="208"/>
  <Block Left="128" Top="192" Right="144" Bottom="208"/>
  <Block Left="144" Top="192" Right="160" Bottom="208"/>
  <Block Left="160" Top="192" Right="176" Bottom="208"/>
  <Block Left="176" Top="192" Right="192" Bottom="208"/>
  <Block Left="192" Top="192" Right="208" Bottom="208"/>
  <Block Left="208" Top="192" Right="224" Bottom="208"/>
  <Block Left="224" Top="192" Right="240" Bottom="208"/>
  <Block Left="240" Top="192" Right="256" Bottom="208"/>
  <Block Left="256" Top="192" Right="272" Bottom="208"/>
  <Block Left="272" Top="192" Right="288" Bottom="208"/>
  <Block Left="288" Top="192" Right="304" Bottom="208"/>
  <Block Left="304" Top="192" Right="320" Bottom="208"/>
  <!-- The wall, from the bottom up. -->
  <Block Left="272" Top="176" Right="288" Bottom="192"/>
  <Block Left="272" Top="160" Right="288" Bottom="176"/>
  <Block Left="272" Top="144" Right="288" Bottom="160"/>
  <Block Left="272" Top="128" Right="288" Bottom="144"/>
  <Block Left="272" Top="112" Right="288" Bottom="128"/>
  <Block Left="272" Top="96" Right="288" Bottom="112"/>
  <!-- A ledge in one piece, and a plank. -->
  <Block Left="0" Top="144" Right="48" Bottom="160"/>
  <Block Left="64" Top="160" Right="112" Bottom="162"/>
</Field>
