<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>fieldbook</groupId>
  <artifactId>fieldbook</artifactId>
  <version>1.0.0</version>
  <name>Fieldbook</name>
  <description>A Processing sketchbook of metaballs, lights, particles, ripples and marching cubes.</description>
  <licenses>
    <license><name>MIT</name></license>
  </licenses>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <!-- The launcher builds elsewhere, so that a test run never disturbs an open window. -->
    <build.folder>${project.basedir}/target</build.folder>
    <processing.version>4.5.7</processing.version>
    <twelvemonkeys.version>3.15.0</twelvemonkeys.version>
    <jmh.version>1.37</jmh.version>
    <errorprone>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode -XepExcludedPaths:.*/generated-test-sources/.*</errorprone>
    <nullaway>-Xep:NullAway:ERROR -XepOpt:NullAway:OnlyNullMarked=true</nullaway>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.processing</groupId><artifactId>core</artifactId><version>${processing.version}</version>
      <exclusions>
        <exclusion><groupId>org.jetbrains.kotlin</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <!-- The preprocessor's POM names an artifact that Maven Central lacks; it needs only ANTLR. -->
    <dependency>
      <groupId>org.processing</groupId><artifactId>preprocessor</artifactId><version>${processing.version}</version>
      <optional>true</optional>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency><groupId>org.antlr</groupId><artifactId>antlr4-runtime</artifactId><version>4.13.2</version><optional>true</optional></dependency>
    <dependency><groupId>org.ow2.asm</groupId><artifactId>asm</artifactId><version>9.9.1</version><optional>true</optional></dependency>
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version><optional>true</optional></dependency>
    <dependency><groupId>org.commonmark</groupId><artifactId>commonmark</artifactId><version>0.33.0</version></dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.1</version></dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-databind</artifactId><version>2.23.0</version></dependency>
    <dependency><groupId>net.coobird</groupId><artifactId>thumbnailator</artifactId><version>0.4.21</version></dependency>
    <dependency><groupId>com.twelvemonkeys.imageio</groupId><artifactId>imageio-jpeg</artifactId><version>${twelvemonkeys.version}</version></dependency>
    <dependency><groupId>com.twelvemonkeys.imageio</groupId><artifactId>imageio-webp</artifactId><version>${twelvemonkeys.version}</version></dependency>
    <dependency><groupId>com.twelvemonkeys.imageio</groupId><artifactId>imageio-tiff</artifactId><version>${twelvemonkeys.version}</version></dependency>
    <dependency><groupId>com.madgag</groupId><artifactId>animated-gif-lib</artifactId><version>1.4</version></dependency>

    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>6.1.3</version><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version><scope>test</scope></dependency>
    <dependency><groupId>com.tngtech.archunit</groupId><artifactId>archunit</artifactId><version>1.5.1</version><scope>test</scope></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-nop</artifactId><version>2.0.20</version><scope>test</scope></dependency>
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
          <include>fonts/**</include><include>images/**</include><include>palettes/**</include><include>shaders/**</include>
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
    </plugins>
  </build>
</project>
