<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="shooter" tilewidth="32" tileheight="32" tilecount="56" columns="8">
 <image source="shooter.png" width="256" height="224"/>
 <tile id="24">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="Water"/>
 <tile id="33" type="Water"/>
 <tile id="34" type="Water"/>
 <tile id="35" type="Water"/>
 <tile id="36" type="Water"/>
 <tile id="37" type="Water"/>
 <tile id="38" type="Water"/>
 <tile id="39" type="Water"/>
 <tile id="40" type="Water"/>
 <tile id="41" type="Water"/>
 <tile id="42" type="Water"/>
 <tile id="43" type="Water"/>
 <tile id="44" type="Water"/>
 <tile id="45" type="Water"/>
 <tile id="46" type="Water"/>
 <tile id="47" type="Water"/>
 <tile id="48" type="Crate"/>
 <tile id="49" type="Barrel">
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="4" width="24" height="24"/>
  </objectgroup>
 </tile>
 <tile id="50" type="Nest"/>
 <tile id="51" type="Heart"/>
 <tile id="52" type="Seed"/>
 <tile id="53" type="Player"/>
 <tile id="54" type="Ant"/>
</tileset>
