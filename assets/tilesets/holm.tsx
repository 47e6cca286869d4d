<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="holm" tilewidth="64" tileheight="64" tilecount="64" columns="16">
 <image source="holm.png" width="1024" height="256" />
 <tile id="0">
  <properties>
   <property name="label" value="sand" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="label" value="sand" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="label" value="sand" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="label" value="sand" />
  </properties>
 </tile>
 <tile id="4" type="obstacle">
  <properties>
   <property name="label" value="tide" />
  </properties>
 </tile>
 <tile id="5" type="obstacle">
  <properties>
   <property name="label" value="tide" />
  </properties>
 </tile>
 <tile id="6" type="obstacle">
  <properties>
   <property name="label" value="tide" />
  </properties>
 </tile>
 <tile id="7" type="obstacle">
  <properties>
   <property name="label" value="tide" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="label" value="setts" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="label" value="setts" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="label" value="setts" />
  </properties>
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="label" value="slates" />
  </properties>
 </tile>
 <tile id="12" type="wall">
  <properties>
   <property name="label" value="slates" />
  </properties>
 </tile>
 <tile id="13" type="wall">
  <properties>
   <property name="label" value="limewash-face" />
  </properties>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="label" value="limewash-face" />
  </properties>
 </tile>
 <tile id="15" type="wall">
  <properties>
   <property name="label" value="limewash-face" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="label" value="damask" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="label" value="damask" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="label" value="damask" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="label" value="rafter" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="label" value="rafter" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="label" value="rafter" />
  </properties>
 </tile>
 <tile id="22" type="obstacle">
  <properties>
   <property name="label" value="trestle" />
  </properties>
 </tile>
 <tile id="23" type="obstacle">
  <properties>
   <property name="label" value="trestle" />
  </properties>
 </tile>
 <tile id="24" type="obstacle">
  <properties>
   <property name="label" value="trestle" />
  </properties>
 </tile>
 <tile id="25" type="obstacle">
  <properties>
   <property name="label" value="diner-down" />
  </properties>
 </tile>
 <tile id="26" type="obstacle">
  <properties>
   <property name="label" value="diner-down" />
  </properties>
 </tile>
 <tile id="27" type="obstacle">
  <properties>
   <property name="label" value="diner-down" />
  </properties>
 </tile>
 <tile id="28" type="obstacle">
  <properties>
   <property name="label" value="diner-down" />
  </properties>
 </tile>
 <tile id="29" type="obstacle">
  <properties>
   <property name="label" value="diner-up" />
  </properties>
 </tile>
 <tile id="30" type="obstacle">
  <properties>
   <property name="label" value="diner-up" />
  </properties>
 </tile>
 <tile id="31" type="obstacle">
  <properties>
   <property name="label" value="diner-up" />
  </properties>
 </tile>
 <tile id="32" type="obstacle">
  <properties>
   <property name="label" value="diner-up" />
  </properties>
 </tile>
 <tile id="33" type="obstacle">
  <properties>
   <property name="label" value="sleeper" />
  </properties>
 </tile>
 <tile id="34" type="obstacle">
  <properties>
   <property name="label" value="sleeper" />
  </properties>
 </tile>
 <tile id="35" type="obstacle">
  <properties>
   <property name="label" value="sleeper" />
  </properties>
 </tile>
 <tile id="36" type="obstacle">
  <properties>
   <property name="label" value="great-candle" />
   <property name="light" type="int" value="3" />
   <property name="colour" value="#ffd8a0" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="label" value="shade-n" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="label" value="shade-e" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="label" value="shade-w" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="label" value="shade-ne" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="label" value="shade-nw" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="label" value="shade-ew" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="label" value="shade-new" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="label" value="edge-n" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="label" value="edge-e" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="label" value="edge-s" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="label" value="edge-w" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="label" value="edge-ne" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="label" value="edge-ns" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="label" value="edge-nw" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="label" value="edge-es" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="label" value="edge-ew" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="label" value="edge-sw" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="label" value="edge-nes" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="label" value="edge-new" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="label" value="edge-nsw" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="label" value="edge-esw" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="label" value="edge-nesw" />
  </properties>
 </tile>
</tileset>
