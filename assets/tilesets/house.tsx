<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="house" tilewidth="64" tileheight="64" tilecount="208" columns="16">
 <image source="house.png" width="1024" height="832" />
 <tile id="0">
  <properties>
   <property name="label" value="boards" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="label" value="boards" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="label" value="boards" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="label" value="boards" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="label" value="carpet" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="label" value="carpet" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="label" value="carpet" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="label" value="carpet-green" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="label" value="carpet-green" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="label" value="carpet-green" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="label" value="kitchen-tile" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="label" value="kitchen-tile" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="label" value="kitchen-tile" />
  </properties>
 </tile>
 <tile id="13" probability="0.15">
  <properties>
   <property name="label" value="kitchen-tile" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="label" value="marble" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="label" value="marble" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="label" value="marble" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="label" value="flagstone" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="label" value="flagstone" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="label" value="flagstone" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="label" value="flagstone" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="label" value="grass" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="label" value="grass" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="label" value="grass" />
  </properties>
 </tile>
 <tile id="24" probability="0.15">
  <properties>
   <property name="label" value="grass" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="label" value="gravel" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="label" value="gravel" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="label" value="gravel" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="label" value="earth" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="label" value="earth" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="label" value="earth" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="label" value="earth" />
  </properties>
 </tile>
 <tile id="32" type="obstacle">
  <properties>
   <property name="label" value="pond" />
  </properties>
 </tile>
 <tile id="33" type="obstacle">
  <properties>
   <property name="label" value="pond" />
  </properties>
 </tile>
 <tile id="34" type="obstacle">
  <properties>
   <property name="label" value="pond" />
  </properties>
 </tile>
 <tile id="35" type="wall">
  <properties>
   <property name="label" value="plaster" />
  </properties>
 </tile>
 <tile id="36" type="wall">
  <properties>
   <property name="label" value="plaster" />
  </properties>
 </tile>
 <tile id="37" type="wall">
  <properties>
   <property name="label" value="plaster-face" />
  </properties>
 </tile>
 <tile id="38" type="wall">
  <properties>
   <property name="label" value="plaster-face" />
  </properties>
 </tile>
 <tile id="39" type="wall">
  <properties>
   <property name="label" value="plaster-face" />
  </properties>
 </tile>
 <tile id="40" type="wall" probability="0.15">
  <properties>
   <property name="label" value="plaster-face" />
  </properties>
 </tile>
 <tile id="41" type="wall">
  <properties>
   <property name="label" value="cellar-stone" />
  </properties>
 </tile>
 <tile id="42" type="wall">
  <properties>
   <property name="label" value="cellar-stone" />
  </properties>
 </tile>
 <tile id="43" type="wall">
  <properties>
   <property name="label" value="cellar-stone-face" />
  </properties>
 </tile>
 <tile id="44" type="wall">
  <properties>
   <property name="label" value="cellar-stone-face" />
  </properties>
 </tile>
 <tile id="45" type="wall">
  <properties>
   <property name="label" value="cellar-stone-face" />
  </properties>
 </tile>
 <tile id="46" type="wall">
  <properties>
   <property name="label" value="brick" />
  </properties>
 </tile>
 <tile id="47" type="wall">
  <properties>
   <property name="label" value="brick" />
  </properties>
 </tile>
 <tile id="48" type="wall">
  <properties>
   <property name="label" value="brick-face" />
  </properties>
 </tile>
 <tile id="49" type="wall">
  <properties>
   <property name="label" value="brick-face" />
  </properties>
 </tile>
 <tile id="50" type="wall">
  <properties>
   <property name="label" value="brick-face" />
  </properties>
 </tile>
 <tile id="51" type="wall">
  <properties>
   <property name="label" value="hedge" />
  </properties>
 </tile>
 <tile id="52" type="wall">
  <properties>
   <property name="label" value="hedge" />
  </properties>
 </tile>
 <tile id="53" type="wall">
  <properties>
   <property name="label" value="hedge-face" />
  </properties>
 </tile>
 <tile id="54" type="wall">
  <properties>
   <property name="label" value="hedge-face" />
  </properties>
 </tile>
 <tile id="55" type="obstacle">
  <properties>
   <property name="label" value="table" />
  </properties>
 </tile>
 <tile id="56" type="obstacle">
  <properties>
   <property name="label" value="table" />
  </properties>
 </tile>
 <tile id="57" type="obstacle">
  <properties>
   <property name="label" value="table" />
  </properties>
 </tile>
 <tile id="58" type="obstacle">
  <properties>
   <property name="label" value="table-long-0-0" />
  </properties>
 </tile>
 <tile id="59" type="obstacle">
  <properties>
   <property name="label" value="table-long-1-0" />
  </properties>
 </tile>
 <tile id="60" type="obstacle">
  <properties>
   <property name="label" value="table-long-2-0" />
  </properties>
 </tile>
 <tile id="61" type="obstacle">
  <properties>
   <property name="label" value="table-long-left-0-0" />
  </properties>
 </tile>
 <tile id="62" type="obstacle">
  <properties>
   <property name="label" value="table-long-right-0-0" />
  </properties>
 </tile>
 <tile id="63" type="obstacle">
  <properties>
   <property name="label" value="chair" />
  </properties>
 </tile>
 <tile id="64" type="obstacle">
  <properties>
   <property name="label" value="table-long-up-0-0" />
  </properties>
 </tile>
 <tile id="65" type="obstacle">
  <properties>
   <property name="label" value="table-long-up-1-0" />
  </properties>
 </tile>
 <tile id="66" type="obstacle">
  <properties>
   <property name="label" value="table-long-up-2-0" />
  </properties>
 </tile>
 <tile id="67" type="obstacle">
  <properties>
   <property name="label" value="chair-left" />
  </properties>
 </tile>
 <tile id="68" type="obstacle">
  <properties>
   <property name="label" value="chair-up" />
  </properties>
 </tile>
 <tile id="69" type="obstacle">
  <properties>
   <property name="label" value="chair-right" />
  </properties>
 </tile>
 <tile id="70" type="obstacle">
  <properties>
   <property name="label" value="armchair" />
  </properties>
 </tile>
 <tile id="71" type="obstacle">
  <properties>
   <property name="label" value="armchair-left" />
  </properties>
 </tile>
 <tile id="72" type="obstacle">
  <properties>
   <property name="label" value="armchair-up" />
  </properties>
 </tile>
 <tile id="73" type="obstacle">
  <properties>
   <property name="label" value="armchair-right" />
  </properties>
 </tile>
 <tile id="74" type="obstacle">
  <properties>
   <property name="label" value="sofa-0-0" />
  </properties>
 </tile>
 <tile id="75" type="obstacle">
  <properties>
   <property name="label" value="sofa-1-0" />
  </properties>
 </tile>
 <tile id="76" type="obstacle">
  <properties>
   <property name="label" value="sofa-left-0-0" />
  </properties>
 </tile>
 <tile id="77" type="obstacle">
  <properties>
   <property name="label" value="table-long-left-0-1" />
  </properties>
 </tile>
 <tile id="78" type="obstacle">
  <properties>
   <property name="label" value="table-long-right-0-1" />
  </properties>
 </tile>
 <tile id="79" type="obstacle">
  <properties>
   <property name="label" value="sofa-right-0-0" />
  </properties>
 </tile>
 <tile id="80" type="obstacle">
  <properties>
   <property name="label" value="sofa-up-0-0" />
  </properties>
 </tile>
 <tile id="81" type="obstacle">
  <properties>
   <property name="label" value="sofa-up-1-0" />
  </properties>
 </tile>
 <tile id="82" type="obstacle">
  <properties>
   <property name="label" value="bed-0-0" />
  </properties>
 </tile>
 <tile id="83" type="obstacle">
  <properties>
   <property name="label" value="bed-left-0-0" />
  </properties>
 </tile>
 <tile id="84" type="obstacle">
  <properties>
   <property name="label" value="bed-left-1-0" />
  </properties>
 </tile>
 <tile id="85" type="obstacle">
  <properties>
   <property name="label" value="bed-up-0-0" />
  </properties>
 </tile>
 <tile id="86" type="obstacle">
  <properties>
   <property name="label" value="bed-right-0-0" />
  </properties>
 </tile>
 <tile id="87" type="obstacle">
  <properties>
   <property name="label" value="bed-right-1-0" />
  </properties>
 </tile>
 <tile id="88" type="wall">
  <properties>
   <property name="label" value="shelves" />
  </properties>
 </tile>
 <tile id="89" type="wall">
  <properties>
   <property name="label" value="shelves" />
  </properties>
 </tile>
 <tile id="90" type="wall">
  <properties>
   <property name="label" value="shelves" />
  </properties>
 </tile>
 <tile id="91" type="wall">
  <properties>
   <property name="label" value="pantry-shelves" />
  </properties>
 </tile>
 <tile id="92" type="obstacle">
  <properties>
   <property name="label" value="sofa-left-0-1" />
  </properties>
 </tile>
 <tile id="93" type="obstacle">
  <properties>
   <property name="label" value="table-long-left-0-2" />
  </properties>
 </tile>
 <tile id="94" type="obstacle">
  <properties>
   <property name="label" value="table-long-right-0-2" />
  </properties>
 </tile>
 <tile id="95" type="obstacle">
  <properties>
   <property name="label" value="sofa-right-0-1" />
  </properties>
 </tile>
 <tile id="96" type="wall">
  <properties>
   <property name="label" value="pantry-shelves" />
  </properties>
 </tile>
 <tile id="97" type="wall">
  <properties>
   <property name="label" value="wine-rack" />
  </properties>
 </tile>
 <tile id="98" type="obstacle">
  <properties>
   <property name="label" value="bed-0-1" />
  </properties>
 </tile>
 <tile id="99" type="wall">
  <properties>
   <property name="label" value="wardrobe" />
  </properties>
 </tile>
 <tile id="100" type="obstacle">
  <properties>
   <property name="label" value="counter" />
  </properties>
 </tile>
 <tile id="101" type="obstacle">
  <properties>
   <property name="label" value="bed-up-0-1" />
  </properties>
 </tile>
 <tile id="102" type="obstacle">
  <properties>
   <property name="label" value="counter-left" />
  </properties>
 </tile>
 <tile id="103" type="obstacle">
  <properties>
   <property name="label" value="counter-up" />
  </properties>
 </tile>
 <tile id="104" type="obstacle">
  <properties>
   <property name="label" value="counter-right" />
  </properties>
 </tile>
 <tile id="105" type="obstacle">
  <properties>
   <property name="label" value="counter" />
  </properties>
 </tile>
 <tile id="106" type="obstacle">
  <properties>
   <property name="label" value="counter-left" />
  </properties>
 </tile>
 <tile id="107" type="obstacle">
  <properties>
   <property name="label" value="counter-up" />
  </properties>
 </tile>
 <tile id="108" type="obstacle">
  <properties>
   <property name="label" value="counter-right" />
  </properties>
 </tile>
 <tile id="109" type="obstacle">
  <properties>
   <property name="label" value="counter" />
  </properties>
 </tile>
 <tile id="110" type="obstacle">
  <properties>
   <property name="label" value="counter-left" />
  </properties>
 </tile>
 <tile id="111" type="obstacle">
  <properties>
   <property name="label" value="counter-up" />
  </properties>
 </tile>
 <tile id="112" type="obstacle">
  <properties>
   <property name="label" value="counter-right" />
  </properties>
 </tile>
 <tile id="113" type="obstacle">
  <properties>
   <property name="label" value="sink" />
  </properties>
 </tile>
 <tile id="114" type="obstacle">
  <properties>
   <property name="label" value="sink-left" />
  </properties>
 </tile>
 <tile id="115" type="obstacle">
  <properties>
   <property name="label" value="sink-up" />
  </properties>
 </tile>
 <tile id="116" type="obstacle">
  <properties>
   <property name="label" value="sink-right" />
  </properties>
 </tile>
 <tile id="117" type="obstacle">
  <properties>
   <property name="label" value="stove" />
  </properties>
 </tile>
 <tile id="118" type="obstacle">
  <properties>
   <property name="label" value="stove-left" />
  </properties>
 </tile>
 <tile id="119" type="obstacle">
  <properties>
   <property name="label" value="stove-up" />
  </properties>
 </tile>
 <tile id="120" type="obstacle">
  <properties>
   <property name="label" value="stove-right" />
  </properties>
 </tile>
 <tile id="121" type="obstacle">
  <properties>
   <property name="label" value="bath" />
  </properties>
 </tile>
 <tile id="122" type="obstacle">
  <properties>
   <property name="label" value="pew-0-0" />
  </properties>
 </tile>
 <tile id="123" type="obstacle">
  <properties>
   <property name="label" value="pew-1-0" />
  </properties>
 </tile>
 <tile id="124" type="obstacle">
  <properties>
   <property name="label" value="pew-left-0-0" />
  </properties>
 </tile>
 <tile id="125" type="obstacle">
  <properties>
   <property name="label" value="pew-up-0-0" />
  </properties>
 </tile>
 <tile id="126" type="obstacle">
  <properties>
   <property name="label" value="pew-up-1-0" />
  </properties>
 </tile>
 <tile id="127" type="obstacle">
  <properties>
   <property name="label" value="pew-right-0-0" />
  </properties>
 </tile>
 <tile id="128" type="obstacle">
  <properties>
   <property name="label" value="crates" />
  </properties>
 </tile>
 <tile id="129" type="obstacle">
  <properties>
   <property name="label" value="crates" />
  </properties>
 </tile>
 <tile id="130" type="obstacle">
  <properties>
   <property name="label" value="barrels" />
  </properties>
 </tile>
 <tile id="131" type="obstacle">
  <properties>
   <property name="label" value="barrels" />
  </properties>
 </tile>
 <tile id="132" type="screen">
  <properties>
   <property name="label" value="curtain" />
  </properties>
 </tile>
 <tile id="133" type="screen">
  <properties>
   <property name="label" value="curtain-left" />
  </properties>
 </tile>
 <tile id="134" type="screen">
  <properties>
   <property name="label" value="curtain-up" />
  </properties>
 </tile>
 <tile id="135" type="screen">
  <properties>
   <property name="label" value="curtain-right" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="label" value="candles" />
   <property name="light" type="int" value="3" />
   <property name="colour" value="#ffbf70" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="label" value="candles" />
   <property name="light" type="int" value="3" />
   <property name="colour" value="#ffbf70" />
  </properties>
 </tile>
 <tile id="138" type="obstacle">
  <properties>
   <property name="label" value="lamp" />
   <property name="light" type="int" value="5" />
   <property name="colour" value="#ffdca8" />
  </properties>
 </tile>
 <tile id="139" type="wall">
  <properties>
   <property name="label" value="fireplace" />
   <property name="light" type="int" value="5" />
   <property name="colour" value="#ff9a4d" />
  </properties>
 </tile>
 <tile id="140" type="obstacle">
  <properties>
   <property name="label" value="pew-left-0-1" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="label" value="blood" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="label" value="blood" />
  </properties>
 </tile>
 <tile id="143" type="obstacle">
  <properties>
   <property name="label" value="pew-right-0-1" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="label" value="rug-0-0" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="label" value="rug-1-0" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="label" value="rug-2-0" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="label" value="blood" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="label" value="chalk-circle-0-0" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="label" value="chalk-circle-1-0" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="label" value="chalk-circle-2-0" />
  </properties>
 </tile>
 <tile id="151" type="wall">
  <properties>
   <property name="label" value="tree" />
  </properties>
 </tile>
 <tile id="152" type="wall">
  <properties>
   <property name="label" value="tree" />
  </properties>
 </tile>
 <tile id="153" type="wall">
  <properties>
   <property name="label" value="tree" />
  </properties>
 </tile>
 <tile id="154" type="wall">
  <properties>
   <property name="label" value="tree-large-0-0" />
  </properties>
 </tile>
 <tile id="155" type="wall">
  <properties>
   <property name="label" value="tree-large-1-0" />
  </properties>
 </tile>
 <tile id="156" type="screen">
  <properties>
   <property name="label" value="bush" />
  </properties>
 </tile>
 <tile id="157" type="screen">
  <properties>
   <property name="label" value="bush" />
  </properties>
 </tile>
 <tile id="158" type="screen">
  <properties>
   <property name="label" value="bush" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="label" value="fallen-leaves" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="label" value="rug-0-1" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="label" value="rug-1-1" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="label" value="rug-2-1" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="label" value="fallen-leaves" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="label" value="chalk-circle-0-1" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="label" value="chalk-circle-1-1" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="label" value="chalk-circle-2-1" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="label" value="fallen-leaves" />
  </properties>
 </tile>
 <tile id="168" type="obstacle">
  <properties>
   <property name="label" value="fence" />
  </properties>
 </tile>
 <tile id="169" type="obstacle">
  <properties>
   <property name="label" value="fence-left" />
  </properties>
 </tile>
 <tile id="170" type="wall">
  <properties>
   <property name="label" value="tree-large-0-1" />
  </properties>
 </tile>
 <tile id="171" type="wall">
  <properties>
   <property name="label" value="tree-large-1-1" />
  </properties>
 </tile>
 <tile id="172" type="obstacle">
  <properties>
   <property name="label" value="fence-up" />
  </properties>
 </tile>
 <tile id="173" type="obstacle">
  <properties>
   <property name="label" value="fence-right" />
  </properties>
 </tile>
 <tile id="174" type="obstacle">
  <properties>
   <property name="label" value="gravestone" />
  </properties>
 </tile>
 <tile id="175" type="obstacle">
  <properties>
   <property name="label" value="gravestone" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="label" value="rug-0-2" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="label" value="rug-1-2" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="label" value="rug-2-2" />
  </properties>
 </tile>
 <tile id="179" type="wall">
  <properties>
   <property name="label" value="pillar" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="label" value="chalk-circle-0-2" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="label" value="chalk-circle-1-2" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="label" value="chalk-circle-2-2" />
  </properties>
 </tile>
 <tile id="183" type="obstacle">
  <properties>
   <property name="label" value="brazier" />
   <property name="light" type="int" value="5" />
   <property name="colour" value="#ff9f52" />
  </properties>
 </tile>
 <tile id="184" type="obstacle">
  <properties>
   <property name="label" value="lamp-post" />
   <property name="light" type="int" value="5" />
   <property name="colour" value="#dfe8ff" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="label" value="shade-n" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="label" value="shade-e" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="label" value="shade-w" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="label" value="shade-ne" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="label" value="shade-nw" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="label" value="shade-ew" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="label" value="shade-new" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="label" value="edge-n" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="label" value="edge-e" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="label" value="edge-s" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="label" value="edge-w" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="label" value="edge-ne" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="label" value="edge-ns" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="label" value="edge-nw" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="label" value="edge-es" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="label" value="edge-ew" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="label" value="edge-sw" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="label" value="edge-nes" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="label" value="edge-new" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="label" value="edge-nsw" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="label" value="edge-esw" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="label" value="edge-nesw" />
  </properties>
 </tile>
</tileset>
