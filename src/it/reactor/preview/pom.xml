<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.example</groupId>
    <artifactId>reactor</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>

  <artifactId>preview</artifactId>
  <description>Preview features, on a JDK that only Surefire's configuration selects.</description>

  <properties>
    <maven.compiler.release>${java.specification.version}</maven.compiler.release>
    <maven.compiler.enablePreview>true</maven.compiler.enablePreview>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>--enable-preview</argLine>
          <jdkToolchain>
            <vendor>marked</vendor>
          </jdkToolchain>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
