<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="platformer" tilewidth="16" tileheight="16" tilecount="56" columns="8">
 <image source="platformer.png" width="128" height="112"/>
 <tile id="0" type="Player">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="12" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="90"/>
   <frame tileid="1" duration="90"/>
   <frame tileid="2" duration="90"/>
   <frame tileid="3" duration="90"/>
   <frame tileid="4" duration="90"/>
  </animation>
 </tile>
 <tile id="5" type="Coin">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="2" width="12" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="5" duration="260"/>
   <frame tileid="6" duration="110"/>
   <frame tileid="7" duration="110"/>
   <frame tileid="6" duration="110"/>
  </animation>
 </tile>
 <tile id="8" type="Hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="11" width="12" height="5"/>
  </objectgroup>
 </tile>
 <tile id="9" type="Hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="7" width="8" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="9" duration="80"/>
   <frame tileid="10" duration="80"/>
  </animation>
 </tile>
 <tile id="11" type="Hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="10" width="16" height="6"/>
  </objectgroup>
  <animation>
   <frame tileid="11" duration="180"/>
   <frame tileid="12" duration="180"/>
   <frame tileid="13" duration="180"/>
   <frame tileid="14" duration="180"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="OneWay" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="5"/>
  </objectgroup>
 </tile>
 <tile id="17">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="19" type="Checkpoint">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="-40" width="12" height="72"/>
  </objectgroup>
 </tile>
 <tile id="20" type="Goal">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="-40" width="12" height="72"/>
  </objectgroup>
 </tile>
 <tile id="21" type="Sign"/>
 <tile id="44">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="45">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="48">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
