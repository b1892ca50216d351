<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.lifebench</groupId>
    <artifactId>org.lifebench.parent</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.lifebench.bundles</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>org.lifebench.core</module>
    <module>org.lifebench.rules</module>
    <module>org.lifebench.formats</module>
    <module>org.lifebench.engine</module>
    <module>org.lifebench.registry</module>
    <module>org.lifebench.cli</module>
    <module>org.lifebench.boot</module>
    <module>org.lifebench.simulation</module>
    <module>org.lifebench.analysis</module>
    <module>org.lifebench.render</module>
    <module>org.lifebench.buffers</module>
    <module>org.lifebench.ui</module>
    <module>org.lifebench.ui.board</module>
    <module>org.lifebench.ui.magnifier</module>
    <module>org.lifebench.ui.buffers</module>
    <module>org.lifebench.ui.analysis</module>
    <module>org.lifebench.ui.keys</module>
    <module>org.lifebench.app</module>
  </modules>

  <!-- For the plain (non-OSGi) unit tests in each bundle's test/ folder. -->
  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <testSourceDirectory>test</testSourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>14.4.0</version>
          </dependency>
        </dependencies>
        <configuration>
          <configLocation>${maven.multiModuleProjectDirectory}/releng/checkstyle.xml</configLocation>
          <sourceDirectories>
            <dir>src</dir>
            <dir>test</dir>
          </sourceDirectories>
          <consoleOutput>true</consoleOutput>
        </configuration>
        <executions>
          <execution><goals><goal>check</goal></goals></execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-compiler-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <compilerArgs>
            <arg>--add-modules</arg>
            <arg>jdk.incubator.vector</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <!-- The null checker reads src/ alone. -->
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-properties</arg>
                <arg>${maven.multiModuleProjectDirectory}/releng/ecj.prefs</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <argLine>--add-modules=jdk.incubator.vector -Xmx1g -Xss16m</argLine>
        </configuration>
        <executions>
          <!-- Tycho compiles test/ but binds nothing to run it: without this no unit test runs. -->
          <execution>
            <id>unit-tests</id>
            <goals><goal>test</goal></goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
