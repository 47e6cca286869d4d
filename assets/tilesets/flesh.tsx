<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="flesh" tilewidth="64" tileheight="64" tilecount="256" columns="16">
 <image source="flesh.png" width="1024" height="1024" />
 <tile id="0">
  <properties>
   <property name="label" value="asphalt" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="label" value="asphalt" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="label" value="asphalt" />
  </properties>
 </tile>
 <tile id="3" probability="0.15">
  <properties>
   <property name="label" value="asphalt" />
  </properties>
 </tile>
 <tile id="4" probability="0.15">
  <properties>
   <property name="label" value="asphalt" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="label" value="pavement" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="label" value="pavement" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="label" value="pavement" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="label" value="pavement" />
  </properties>
 </tile>
 <tile id="9" probability="0.15">
  <properties>
   <property name="label" value="pavement" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="label" value="lawn" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="label" value="lawn" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="label" value="lawn" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="label" value="lawn" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="label" value="boards" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="label" value="boards" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="label" value="boards" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="label" value="boards" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="label" value="carpet" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="label" value="carpet" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="label" value="carpet" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="label" value="lino" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="label" value="lino" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="label" value="lino" />
  </properties>
 </tile>
 <tile id="24" probability="0.15">
  <properties>
   <property name="label" value="lino" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="label" value="ward-tile" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="label" value="ward-tile" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="label" value="ward-tile" />
  </properties>
 </tile>
 <tile id="28" probability="0.15">
  <properties>
   <property name="label" value="ward-tile" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="label" value="parquet" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="label" value="parquet" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="label" value="parquet" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="label" value="parquet" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="label" value="sutures" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="label" value="sutures" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="label" value="sutures" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="label" value="sutures" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="label" value="sand" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="label" value="sand" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="label" value="sand" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="label" value="sand" />
  </properties>
 </tile>
 <tile id="41" type="obstacle">
  <properties>
   <property name="label" value="sea" />
  </properties>
 </tile>
 <tile id="42" type="obstacle">
  <properties>
   <property name="label" value="sea" />
  </properties>
 </tile>
 <tile id="43" type="obstacle">
  <properties>
   <property name="label" value="sea" />
  </properties>
 </tile>
 <tile id="44" type="obstacle">
  <properties>
   <property name="label" value="sea" />
  </properties>
 </tile>
 <tile id="45" type="obstacle">
  <properties>
   <property name="label" value="sea" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="label" value="meat" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="label" value="meat" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="label" value="meat" />
  </properties>
 </tile>
 <tile id="49" probability="0.15">
  <properties>
   <property name="label" value="meat" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="label" value="membrane" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="label" value="membrane" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="label" value="membrane" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="label" value="unbuilt" />
  </properties>
 </tile>
 <tile id="54" type="wall">
  <properties>
   <property name="label" value="gut" />
  </properties>
 </tile>
 <tile id="55" type="wall">
  <properties>
   <property name="label" value="gut" />
  </properties>
 </tile>
 <tile id="56" type="wall" probability="0.15">
  <properties>
   <property name="label" value="gut" />
  </properties>
 </tile>
 <tile id="57" type="wall">
  <properties>
   <property name="label" value="roof" />
  </properties>
 </tile>
 <tile id="58" type="wall">
  <properties>
   <property name="label" value="roof" />
  </properties>
 </tile>
 <tile id="59" type="wall">
  <properties>
   <property name="label" value="roof" />
  </properties>
 </tile>
 <tile id="60" type="wall">
  <properties>
   <property name="label" value="gut-face" />
  </properties>
 </tile>
 <tile id="61" type="wall">
  <properties>
   <property name="label" value="gut-face" />
  </properties>
 </tile>
 <tile id="62" type="wall">
  <properties>
   <property name="label" value="gut-face" />
  </properties>
 </tile>
 <tile id="63" type="wall" probability="0.15">
  <properties>
   <property name="label" value="gut-face" />
  </properties>
 </tile>
 <tile id="64" type="wall">
  <properties>
   <property name="label" value="brick-face" />
  </properties>
 </tile>
 <tile id="65" type="wall">
  <properties>
   <property name="label" value="brick-face" />
  </properties>
 </tile>
 <tile id="66" type="wall">
  <properties>
   <property name="label" value="brick-face" />
  </properties>
 </tile>
 <tile id="67" type="wall">
  <properties>
   <property name="label" value="window-face" />
  </properties>
 </tile>
 <tile id="68" type="wall">
  <properties>
   <property name="label" value="window-face" />
  </properties>
 </tile>
 <tile id="69" type="wall">
  <properties>
   <property name="label" value="window-face" />
  </properties>
 </tile>
 <tile id="70" type="wall">
  <properties>
   <property name="label" value="wallpaper-face" />
  </properties>
 </tile>
 <tile id="71" type="wall">
  <properties>
   <property name="label" value="wallpaper-face" />
  </properties>
 </tile>
 <tile id="72" type="wall">
  <properties>
   <property name="label" value="wallpaper-face" />
  </properties>
 </tile>
 <tile id="73" type="wall" probability="0.15">
  <properties>
   <property name="label" value="wallpaper-face" />
  </properties>
 </tile>
 <tile id="74" type="wall">
  <properties>
   <property name="label" value="painted-face" />
  </properties>
 </tile>
 <tile id="75" type="wall">
  <properties>
   <property name="label" value="painted-face" />
  </properties>
 </tile>
 <tile id="76" type="wall">
  <properties>
   <property name="label" value="painted-face" />
  </properties>
 </tile>
 <tile id="77" type="wall" probability="0.15">
  <properties>
   <property name="label" value="painted-face" />
  </properties>
 </tile>
 <tile id="78" type="wall">
  <properties>
   <property name="label" value="ribs-face" />
  </properties>
 </tile>
 <tile id="79" type="wall">
  <properties>
   <property name="label" value="ribs-face" />
  </properties>
 </tile>
 <tile id="80" type="screen">
  <properties>
   <property name="label" value="hedge" />
  </properties>
 </tile>
 <tile id="81" type="screen">
  <properties>
   <property name="label" value="hedge" />
  </properties>
 </tile>
 <tile id="82" type="screen">
  <properties>
   <property name="label" value="hedge" />
  </properties>
 </tile>
 <tile id="83" type="wall">
  <properties>
   <property name="label" value="tree" />
  </properties>
 </tile>
 <tile id="84" type="wall">
  <properties>
   <property name="label" value="tree" />
  </properties>
 </tile>
 <tile id="85" type="obstacle">
  <properties>
   <property name="label" value="street-lamp" />
   <property name="light" type="int" value="4" />
   <property name="colour" value="#ffc890" />
  </properties>
 </tile>
 <tile id="86" type="obstacle">
  <properties>
   <property name="label" value="lamp" />
   <property name="light" type="int" value="4" />
   <property name="colour" value="#ffb890" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="label" value="fingers" />
   <property name="light" type="int" value="2" />
   <property name="colour" value="#ffc070" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="label" value="fingers" />
   <property name="light" type="int" value="2" />
   <property name="colour" value="#ffc070" />
  </properties>
 </tile>
 <tile id="89" type="obstacle">
  <properties>
   <property name="label" value="car-0-0" />
  </properties>
 </tile>
 <tile id="90" type="obstacle">
  <properties>
   <property name="label" value="car-1-0" />
  </properties>
 </tile>
 <tile id="91" type="obstacle">
  <properties>
   <property name="label" value="car-0-0" />
  </properties>
 </tile>
 <tile id="92" type="obstacle">
  <properties>
   <property name="label" value="car-1-0" />
  </properties>
 </tile>
 <tile id="93" type="obstacle">
  <properties>
   <property name="label" value="car-0-0" />
  </properties>
 </tile>
 <tile id="94" type="obstacle">
  <properties>
   <property name="label" value="car-1-0" />
  </properties>
 </tile>
 <tile id="95" type="obstacle">
  <properties>
   <property name="label" value="ward-bed-0-0" />
  </properties>
 </tile>
 <tile id="96" type="obstacle">
  <properties>
   <property name="label" value="ward-bed-0-0" />
  </properties>
 </tile>
 <tile id="97" type="obstacle">
  <properties>
   <property name="label" value="dining-table-0-0" />
  </properties>
 </tile>
 <tile id="98" type="obstacle">
  <properties>
   <property name="label" value="dining-table-1-0" />
  </properties>
 </tile>
 <tile id="99" type="obstacle">
  <properties>
   <property name="label" value="dining-table-2-0" />
  </properties>
 </tile>
 <tile id="100" type="obstacle">
  <properties>
   <property name="label" value="chair" />
  </properties>
 </tile>
 <tile id="101" type="obstacle">
  <properties>
   <property name="label" value="chair-left" />
  </properties>
 </tile>
 <tile id="102" type="obstacle">
  <properties>
   <property name="label" value="chair-up" />
  </properties>
 </tile>
 <tile id="103" type="obstacle">
  <properties>
   <property name="label" value="chair-right" />
  </properties>
 </tile>
 <tile id="104" type="obstacle">
  <properties>
   <property name="label" value="sofa-0-0" />
  </properties>
 </tile>
 <tile id="105" type="obstacle">
  <properties>
   <property name="label" value="sofa-1-0" />
  </properties>
 </tile>
 <tile id="106" type="obstacle">
  <properties>
   <property name="label" value="sofa-left-0-0" />
  </properties>
 </tile>
 <tile id="107" type="obstacle">
  <properties>
   <property name="label" value="sofa-up-0-0" />
  </properties>
 </tile>
 <tile id="108" type="obstacle">
  <properties>
   <property name="label" value="sofa-up-1-0" />
  </properties>
 </tile>
 <tile id="109" type="obstacle">
  <properties>
   <property name="label" value="sofa-right-0-0" />
  </properties>
 </tile>
 <tile id="110" type="obstacle">
  <properties>
   <property name="label" value="counter" />
  </properties>
 </tile>
 <tile id="111" type="obstacle">
  <properties>
   <property name="label" value="ward-bed-0-1" />
  </properties>
 </tile>
 <tile id="112" type="obstacle">
  <properties>
   <property name="label" value="ward-bed-0-1" />
  </properties>
 </tile>
 <tile id="113" type="obstacle">
  <properties>
   <property name="label" value="counter" />
  </properties>
 </tile>
 <tile id="114" type="obstacle">
  <properties>
   <property name="label" value="school-desk" />
  </properties>
 </tile>
 <tile id="115" type="obstacle">
  <properties>
   <property name="label" value="school-desk" />
  </properties>
 </tile>
 <tile id="116" type="wall">
  <properties>
   <property name="label" value="lockers" />
  </properties>
 </tile>
 <tile id="117" type="wall">
  <properties>
   <property name="label" value="lockers" />
  </properties>
 </tile>
 <tile id="118" type="screen">
  <properties>
   <property name="label" value="coats" />
  </properties>
 </tile>
 <tile id="119" type="screen">
  <properties>
   <property name="label" value="coats" />
  </properties>
 </tile>
 <tile id="120" type="screen">
  <properties>
   <property name="label" value="curtain" />
  </properties>
 </tile>
 <tile id="121" type="screen">
  <properties>
   <property name="label" value="curtain-left" />
  </properties>
 </tile>
 <tile id="122" type="obstacle">
  <properties>
   <property name="label" value="sofa-left-0-1" />
  </properties>
 </tile>
 <tile id="123" type="screen">
  <properties>
   <property name="label" value="curtain-up" />
  </properties>
 </tile>
 <tile id="124" type="screen">
  <properties>
   <property name="label" value="curtain-right" />
  </properties>
 </tile>
 <tile id="125" type="obstacle">
  <properties>
   <property name="label" value="sofa-right-0-1" />
  </properties>
 </tile>
 <tile id="126" type="screen">
  <properties>
   <property name="label" value="windbreak" />
  </properties>
 </tile>
 <tile id="127" type="screen">
  <properties>
   <property name="label" value="windbreak-left" />
  </properties>
 </tile>
 <tile id="128" type="screen">
  <properties>
   <property name="label" value="windbreak-up" />
  </properties>
 </tile>
 <tile id="129" type="screen">
  <properties>
   <property name="label" value="windbreak-right" />
  </properties>
 </tile>
 <tile id="130" type="obstacle">
  <properties>
   <property name="label" value="pew-0-0" />
  </properties>
 </tile>
 <tile id="131" type="obstacle">
  <properties>
   <property name="label" value="pew-1-0" />
  </properties>
 </tile>
 <tile id="132" type="obstacle">
  <properties>
   <property name="label" value="pew-2-0" />
  </properties>
 </tile>
 <tile id="133" type="wall">
  <properties>
   <property name="label" value="pillar" />
  </properties>
 </tile>
 <tile id="134" type="wall">
  <properties>
   <property name="label" value="molar" />
  </properties>
 </tile>
 <tile id="135" type="wall">
  <properties>
   <property name="label" value="molar" />
  </properties>
 </tile>
 <tile id="136" type="obstacle">
  <properties>
   <property name="label" value="drawers" />
  </properties>
 </tile>
 <tile id="137" type="obstacle">
  <properties>
   <property name="label" value="lighthouse-0-0" />
  </properties>
 </tile>
 <tile id="138" type="obstacle">
  <properties>
   <property name="label" value="lighthouse-1-0" />
  </properties>
 </tile>
 <tile id="139" type="obstacle">
  <properties>
   <property name="label" value="lighthouse-2-0" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="label" value="road-line" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="label" value="road-line" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="label" value="lash-line" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="label" value="lash-line" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="label" value="lash-line" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="label" value="puddle" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="label" value="puddle" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="label" value="puddle" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="label" value="growth" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="label" value="growth" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="label" value="growth" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="label" value="drain" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="label" value="shade-n" />
  </properties>
 </tile>
 <tile id="153" type="obstacle">
  <properties>
   <property name="label" value="lighthouse-0-1" />
  </properties>
 </tile>
 <tile id="154" type="obstacle">
  <properties>
   <property name="label" value="lighthouse-1-1" />
   <property name="light" type="int" value="6" />
   <property name="colour" value="#d0e4ff" />
  </properties>
 </tile>
 <tile id="155" type="obstacle">
  <properties>
   <property name="label" value="lighthouse-2-1" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="label" value="shade-e" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="label" value="shade-w" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="label" value="shade-ne" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="label" value="shade-nw" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="label" value="shade-ew" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="label" value="shade-new" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="label" value="edge-n" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="label" value="edge-e" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="label" value="edge-s" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="label" value="edge-w" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="label" value="edge-ne" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="label" value="edge-ns" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="label" value="edge-nw" />
  </properties>
 </tile>
 <tile id="169" type="obstacle">
  <properties>
   <property name="label" value="lighthouse-0-2" />
  </properties>
 </tile>
 <tile id="170" type="obstacle">
  <properties>
   <property name="label" value="lighthouse-1-2" />
  </properties>
 </tile>
 <tile id="171" type="obstacle">
  <properties>
   <property name="label" value="lighthouse-2-2" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="label" value="edge-es" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="label" value="edge-ew" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="label" value="edge-sw" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="label" value="edge-nes" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="label" value="edge-new" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="label" value="edge-nsw" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="label" value="edge-esw" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="label" value="edge-nesw" />
  </properties>
 </tile>
 <tile id="180" type="obstacle">
  <properties>
   <property name="label" value="iris-0-0" />
  </properties>
 </tile>
 <tile id="181" type="obstacle">
  <properties>
   <property name="label" value="iris-1-0" />
  </properties>
 </tile>
 <tile id="182" type="obstacle">
  <properties>
   <property name="label" value="iris-2-0" />
  </properties>
 </tile>
 <tile id="183" type="obstacle">
  <properties>
   <property name="label" value="iris-3-0" />
  </properties>
 </tile>
 <tile id="184" type="obstacle">
  <properties>
   <property name="label" value="iris-4-0" />
  </properties>
 </tile>
 <tile id="185" type="obstacle">
  <properties>
   <property name="label" value="pool" />
  </properties>
 </tile>
 <tile id="186" type="obstacle">
  <properties>
   <property name="label" value="pool" />
  </properties>
 </tile>
 <tile id="187" type="obstacle">
  <properties>
   <property name="label" value="pool" />
  </properties>
 </tile>
 <tile id="188" type="obstacle">
  <properties>
   <property name="label" value="rails" />
  </properties>
 </tile>
 <tile id="189" type="obstacle">
  <properties>
   <property name="label" value="rails" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="label" value="dusk" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="label" value="dusk" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="label" value="dusk" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="label" value="rime" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="label" value="rime" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="label" value="rime" />
  </properties>
 </tile>
 <tile id="196" type="obstacle">
  <properties>
   <property name="label" value="iris-0-1" />
  </properties>
 </tile>
 <tile id="197" type="obstacle">
  <properties>
   <property name="label" value="iris-1-1" />
  </properties>
 </tile>
 <tile id="198" type="obstacle">
  <properties>
   <property name="label" value="iris-2-1" />
  </properties>
 </tile>
 <tile id="199" type="obstacle">
  <properties>
   <property name="label" value="iris-3-1" />
  </properties>
 </tile>
 <tile id="200" type="obstacle">
  <properties>
   <property name="label" value="iris-4-1" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="label" value="ash" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="label" value="ash" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="label" value="ash" />
  </properties>
 </tile>
 <tile id="204" type="obstacle">
  <properties>
   <property name="label" value="bars" />
  </properties>
 </tile>
 <tile id="205" type="wall">
  <properties>
   <property name="label" value="shelves" />
  </properties>
 </tile>
 <tile id="206" type="wall">
  <properties>
   <property name="label" value="shelves" />
  </properties>
 </tile>
 <tile id="207" type="wall">
  <properties>
   <property name="label" value="shelves" />
  </properties>
 </tile>
 <tile id="208" type="screen">
  <properties>
   <property name="label" value="washing" />
  </properties>
 </tile>
 <tile id="209" type="screen">
  <properties>
   <property name="label" value="washing" />
  </properties>
 </tile>
 <tile id="210" type="screen">
  <properties>
   <property name="label" value="washing" />
  </properties>
 </tile>
 <tile id="212" type="obstacle">
  <properties>
   <property name="label" value="iris-0-2" />
  </properties>
 </tile>
 <tile id="213" type="obstacle">
  <properties>
   <property name="label" value="iris-1-2" />
  </properties>
 </tile>
 <tile id="214" type="obstacle">
  <properties>
   <property name="label" value="iris-2-2" />
  </properties>
 </tile>
 <tile id="215" type="obstacle">
  <properties>
   <property name="label" value="iris-3-2" />
  </properties>
 </tile>
 <tile id="216" type="obstacle">
  <properties>
   <property name="label" value="iris-4-2" />
  </properties>
 </tile>
 <tile id="228" type="obstacle">
  <properties>
   <property name="label" value="iris-0-3" />
  </properties>
 </tile>
 <tile id="229" type="obstacle">
  <properties>
   <property name="label" value="iris-1-3" />
  </properties>
 </tile>
 <tile id="230" type="obstacle">
  <properties>
   <property name="label" value="iris-2-3" />
  </properties>
 </tile>
 <tile id="231" type="obstacle">
  <properties>
   <property name="label" value="iris-3-3" />
  </properties>
 </tile>
 <tile id="232" type="obstacle">
  <properties>
   <property name="label" value="iris-4-3" />
  </properties>
 </tile>
 <tile id="244" type="obstacle">
  <properties>
   <property name="label" value="iris-0-4" />
  </properties>
 </tile>
 <tile id="245" type="obstacle">
  <properties>
   <property name="label" value="iris-1-4" />
  </properties>
 </tile>
 <tile id="246" type="obstacle">
  <properties>
   <property name="label" value="iris-2-4" />
  </properties>
 </tile>
 <tile id="247" type="obstacle">
  <properties>
   <property name="label" value="iris-3-4" />
  </properties>
 </tile>
 <tile id="248" type="obstacle">
  <properties>
   <property name="label" value="iris-4-4" />
  </properties>
 </tile>
</tileset>
