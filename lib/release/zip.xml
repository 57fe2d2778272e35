<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>release</id>
  <formats><format>zip</format></formats>
  <files>
    <file><source>fieldbook</source><fileMode>0755</fileMode></file>
    <file><source>fieldbook.cmd</source></file>
  </files>
  <fileSets>
    <!-- Named one by one: lib/ may also hold the builder's own libraries. -->
    <fileSet>
      <directory>.</directory>
      <includes>
        <include>README.md</include><include>CHANGELOG.md</include><include>LICENSE</include><include>licenses/**</include>
        <include>data/**</include><include>docs/**</include>
        <include>lib/release/java-options</include><include>lib/src/fieldbook/**</include>
        <include>sketches/*.java</include><include>sketches/algorithms/*.java</include>
      </includes>
    </fileSet>
    <fileSet><directory>${build.folder}/processing-library/Fieldbook/reference</directory><outputDirectory>reference</outputDirectory></fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <outputDirectory>jars</outputDirectory>
      <excludes><exclude>*:*:jar:natives-android*:*</exclude></excludes>
    </dependencySet>
  </dependencySets>
</assembly>
