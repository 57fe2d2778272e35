<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>fieldbook</groupId>
  <artifactId>fieldbook</artifactId>
  <version>1.2.0</version>
  <name>Fieldbook</name>
  <description>A Processing sketchbook of metaballs, lights, particles, ripples and marching cubes.</description>
  <licenses>
    <license><name>MIT</name></license>
  </licenses>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>
    <!-- The launcher builds elsewhere, so that a test run never disturbs an open window. -->
    <build.folder>${project.basedir}/target</build.folder>
    <processing.version>4.5.7</processing.version>
    <twelvemonkeys.version>3.15.0</twelvemonkeys.version>
    <skipTests>false</skipTests>
    <!-- Test processes. Each has a display of its own, and spends about a third of its time waiting. -->
    <forkCount>3</forkCount>
    <!-- A user's unfinished file in sketches/ breaks no build. CI turns this on. -->
    <sketches.checked>false</sketches.checked>
    <sketches.formatted>none</sketches.formatted>
    <jmh.version>1.37</jmh.version>
    <!-- Sketches have no package, as in Processing; and the bit packing reads best without extra brackets. -->
    <errorprone>-Xplugin:ErrorProne -Xep:DefaultPackage:OFF -Xep:OperatorPrecedence:OFF -XepExcludedPaths:.*/(generated-test-sources|lib/api)/.*</errorprone>
    <nullaway>-Xep:NullAway:ERROR -XepOpt:NullAway:OnlyNullMarked=true</nullaway>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.processing</groupId><artifactId>core</artifactId><version>${processing.version}</version>
      <exclusions>
        <exclusion><groupId>org.jetbrains.kotlin</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <!-- Processing asks for these only at run time, and we call them. -->
    <dependency><groupId>org.jogamp.jogl</groupId><artifactId>jogl-all-main</artifactId><version>2.6.0</version></dependency>
    <dependency><groupId>org.jogamp.gluegen</groupId><artifactId>gluegen-rt-main</artifactId><version>2.6.0</version></dependency>
    <!-- The preprocessor's POM names an artifact that Maven Central lacks; it needs only ANTLR. -->
    <dependency>
      <groupId>org.processing</groupId><artifactId>preprocessor</artifactId><version>${processing.version}</version>
      <optional>true</optional>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency><groupId>org.antlr</groupId><artifactId>antlr4-runtime</artifactId><version>4.13.2</version><optional>true</optional></dependency>
    <dependency><groupId>org.ow2.asm</groupId><artifactId>asm-tree</artifactId><version>9.9.1</version></dependency>
    <dependency><groupId>com.github.weisj</groupId><artifactId>jsvg</artifactId><version>2.2.0</version></dependency>
    <dependency><groupId>org.ow2.asm</groupId><artifactId>asm-analysis</artifactId><version>9.9.1</version><optional>true</optional></dependency>
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version><optional>true</optional></dependency>
    <dependency><groupId>org.commonmark</groupId><artifactId>commonmark</artifactId><version>0.33.0</version></dependency>
    <dependency><groupId>org.commonmark</groupId><artifactId>commonmark-ext-gfm-tables</artifactId><version>0.33.0</version></dependency>
    <!-- Its optional fonts are for Greek and Cyrillic prose, and the Greek ones are under the plain GPL. -->
    <dependency>
      <groupId>org.scilab.forge</groupId><artifactId>jlatexmath</artifactId><version>1.0.7</version>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-csv</artifactId><version>1.14.1</version><optional>true</optional></dependency>
    <dependency><groupId>commons-io</groupId><artifactId>commons-io</artifactId><version>2.20.0</version><optional>true</optional></dependency>
    <dependency><groupId>com.fifesoft</groupId><artifactId>rsyntaxtextarea</artifactId><version>3.5.4</version></dependency>
    <dependency><groupId>com.fifesoft</groupId><artifactId>autocomplete</artifactId><version>3.3.2</version><optional>true</optional></dependency>
    <dependency><groupId>com.formdev</groupId><artifactId>flatlaf</artifactId><version>3.7.2</version><optional>true</optional></dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.1</version></dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-databind</artifactId><version>2.23.0</version></dependency>
    <dependency><groupId>net.coobird</groupId><artifactId>thumbnailator</artifactId><version>0.4.21</version></dependency>
    <dependency><groupId>com.twelvemonkeys.imageio</groupId><artifactId>imageio-jpeg</artifactId><version>${twelvemonkeys.version}</version></dependency>
    <dependency><groupId>com.twelvemonkeys.imageio</groupId><artifactId>imageio-webp</artifactId><version>${twelvemonkeys.version}</version></dependency>
    <dependency><groupId>com.twelvemonkeys.imageio</groupId><artifactId>imageio-tiff</artifactId><version>${twelvemonkeys.version}</version></dependency>
    <dependency>
      <groupId>com.github.wendykierp</groupId><artifactId>JTransforms</artifactId><version>3.2</version>
      <exclusions>
        <exclusion><groupId>junit</groupId><artifactId>junit</artifactId></exclusion>
      </exclusions>
    </dependency>

    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>6.1.3</version><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version><scope>test</scope></dependency>
    <dependency><groupId>com.tngtech.archunit</groupId><artifactId>archunit</artifactId><version>1.5.1</version><scope>test</scope></dependency>
    <dependency><groupId>org.eclipse.jdt</groupId><artifactId>ecj</artifactId><version>3.16.0</version><scope>test</scope></dependency>
    <dependency><groupId>org.openjdk.jmh</groupId><artifactId>jmh-core</artifactId><version>${jmh.version}</version><scope>test</scope></dependency>
  </dependencies>

  <build>
    <directory>${build.folder}</directory>
    <sourceDirectory>lib/src</sourceDirectory>
    <testSourceDirectory>lib/test</testSourceDirectory>
    <resources>
      <resource>
        <directory>data</directory>
        <targetPath>fieldbook/data</targetPath>
        <includes>
          <include>fonts/**</include><include>images/**</include><include>shaders/**</include><include>page/**</include>
          <include>formats/**</include>
        </includes>
      </resource>
      <resource>
        <directory>lib/src</directory>
        <filtering>true</filtering>
        <includes><include>META-INF/**</include><include>**/*.txt</include></includes>
      </resource>
    </resources>
    <testResources>
      <testResource><directory>lib/test/resources</directory></testResource>
    </testResources>
    <plugins>
      <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
      <plugin><artifactId>maven-clean-plugin</artifactId><version>3.5.0</version></plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId><version>3.5.1</version>
        <configuration><excludes><exclude>*.class</exclude></excludes></configuration>
      </plugin>
      <plugin><artifactId>maven-install-plugin</artifactId><version>3.2.0</version></plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId><version>3.11.0</version>
        <executions>
          <execution>
            <id>jars</id><phase>process-resources</phase><goals><goal>copy-dependencies</goal></goals>
            <configuration><includeScope>runtime</includeScope><outputDirectory>${build.folder}/jars</outputDirectory></configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version>
        <configuration>

          <!-- The declarations in lib/api are read for their signatures, and never compiled. -->
          <implicit>none</implicit>
          <compilerArgs>
            <arg>-sourcepath</arg><arg>${project.basedir}/lib/api</arg><arg>-Xlint:-options</arg>
            <!-- Joining strings by method handles costs each start a tenth of a second. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <!-- Apart, so that nothing else can come to need the incubator module. -->
          <execution>
            <id>vector</id><phase>compile</phase><goals><goal>compile</goal></goals>
            <configuration>
              <compileSourceRoots><root>${project.basedir}/lib/vector</root></compileSourceRoots>
              <compilerArgs combine.children="append"><arg>--add-modules=jdk.incubator.vector</arg></compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId><artifactId>exec-maven-plugin</artifactId><version>3.6.4</version>
        <configuration><executable>${java.home}/bin/java</executable></configuration>
        <executions>
          <execution>
            <id>sketches</id><phase>process-classes</phase><goals><goal>exec</goal></goals>
            <configuration>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-cp</argument><classpath/><argument>fieldbook.internal.host.compile.Prebuilt</argument>
                <argument>sketches</argument><argument>${project.build.outputDirectory}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    <plugin>
        <artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version>
        <configuration>
          <argLine>@lib/release/java-options @lib/test/java-options -Xms512m -Djava.awt.headless=true</argLine>
          <excludes><exclude>**/jmh_generated/**</exclude><exclude>**/*$*</exclude></excludes>
          <environmentVariables><LC_ALL>C.UTF-8</LC_ALL></environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- No checks, and only the tests that start no process. Built apart, so that verify checks it all anew. -->
    <profile>
      <id>quick</id>
      <activation><property><name>quick</name></property></activation>
      <properties>
        <build.folder>${project.basedir}/target/quick</build.folder>
        <excludedGroups>process</excludedGroups>
      </properties>
    </profile>
    <profile>
      <id>strict</id>
      <activation><property><name>env.FIELDBOOK_NO_SKIPS</name></property></activation>
      <properties>
        <sketches.checked>true</sketches.checked>
        <sketches.formatted>sketches/**/*.java</sketches.formatted>
      </properties>
    </profile>
    <!-- Checks, tests and packages. The launcher passes -Dquick, and so runs none of this. -->
    <profile>
      <id>full</id>
      <activation><property><name>!quick</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId><artifactId>build-helper-maven-plugin</artifactId><version>3.6.2</version>
            <executions>
              <execution>
                <id>sketches</id><goals><goal>add-source</goal></goals>
                <configuration><sources><source>sketches</source></sources></configuration>
              </execution>
              <execution>
                <id>bench</id><goals><goal>add-test-source</goal></goals>
                <configuration><sources><source>lib/bench</source></sources></configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg><arg>--should-stop=ifError=FLOW</arg>
                <arg>-Xlint:rawtypes,unchecked</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path><groupId>com.google.errorprone</groupId><artifactId>error_prone_core</artifactId><version>2.42.0</version></path>
                <path><groupId>com.uber.nullaway</groupId><artifactId>nullaway</artifactId><version>0.14.4</version></path>
                <path><groupId>org.openjdk.jmh</groupId><artifactId>jmh-generator-annprocess</artifactId><version>${jmh.version}</version></path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <proc>none</proc>
                  <includes><include>fieldbook/**/*.java</include><include>processing/utils/*.java</include></includes>
                  <compilerArgs combine.children="append"><arg>-Werror</arg><arg>${errorprone} ${nullaway}</arg></compilerArgs>
                </configuration>
              </execution>
              <!-- As in Processing, sketches go without @Override. -->
              <execution>
                <id>sketches</id><phase>compile</phase><goals><goal>compile</goal></goals>
                <configuration>
                  <proc>none</proc>
                  <compileSourceRoots><root>${project.basedir}/sketches</root></compileSourceRoots>
                  <includes><include>*.java</include><include>algorithms/*.java</include></includes>
                  <failOnError>${sketches.checked}</failOnError>
                  <compilerArgs combine.children="append"><arg>-Werror</arg><arg>${errorprone} ${nullaway} -Xep:MissingOverride:OFF</arg></compilerArgs>
                </configuration>
              </execution>
              <!-- javac always warns of an incubator module, so -Werror cannot be used here. -->
              <execution>
                <id>vector</id>
                <configuration>
                  <proc>none</proc>
                  <compilerArgs combine.children="append"><arg>${errorprone} ${nullaway}</arg></compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append"><arg>-Werror</arg><arg>${errorprone} -Xep:NullAway:OFF -XepOpt:NullAway:OnlyNullMarked=true</arg></compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId><artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>processing-library</id><phase>prepare-package</phase><goals><goal>exec</goal></goals>
                <configuration>
                  <arguments>
                    <argument>-cp</argument><classpath/><argument>fieldbook.cli.ContributedLibrary</argument>
                    <argument>${build.folder}</argument>
                  </arguments>
                </configuration>
              </execution>
              <!-- For lib/bench/run. -->
              <execution>
                <id>benchmarks</id>
                <configuration>
                  <classpathScope>test</classpathScope>
                  <commandlineArgs>@lib/release/java-options -cp %classpath fieldbook.bench.Report</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId><version>3.8.0</version>
            <executions>
              <execution>
                <phase>package</phase><goals><goal>single</goal></goals>
                <configuration>
                  <descriptors><descriptor>lib/release/zip.xml</descriptor></descriptors>
                  <appendAssemblyId>false</appendAssemblyId><attach>false</attach>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId><version>3.6.1</version>
            <configuration>
              <skipITs>${skipTests}</skipITs>
              <argLine>@lib/release/java-options @lib/test/java-options -Xms512m -Djava.awt.headless=true</argLine>
              <environmentVariables><LC_ALL>C.UTF-8</LC_ALL></environmentVariables>
            </configuration>
            <executions>
              <execution><goals><goal>integration-test</goal><goal>verify</goal></goals></execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId><artifactId>spotless-maven-plugin</artifactId><version>3.11.0</version>
            <configuration>
              <java>
                <includes>
                  <include>lib/api/**/*.java</include><include>lib/bench/**/*.java</include><include>lib/src/**/*.java</include>
                  <include>lib/test/**/*.java</include><include>lib/vector/**/*.java</include>
                  <include>${sketches.formatted}</include>
                </includes>
                <googleJavaFormat><version>1.28.0</version></googleJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution><phase>process-test-classes</phase><goals><goal>check</goal></goals></execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
